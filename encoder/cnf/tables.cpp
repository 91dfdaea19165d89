// Relations, tables and elements.

#include "encoder/cnf/kinds.hpp"

namespace nobodyhome {
namespace {

// The support encoding: each value of one variable needs a partner in the other.
void require_partners(Lowering& lowering, const Relation& relation, std::size_t own, bool wanted) {
  Cnf& cnf = lowering.cnf();
  const Choices& choices = lowering.choices(relation.vars[own]);
  const Choices& partners = lowering.choices(relation.vars[1 - own]);
  const bool must_differ = lowering.differences().differ(relation.vars[0], relation.vars[1]);
  cnf.charge(choices.size() * partners.size());
  Literals clause;
  std::array<int, 2> values{};
  for (const Choice& choice : choices) {
    if (cnf.is_false(choice.literal)) continue;
    values[own] = choice.value;
    clause.assign({~choice.literal});
    bool any_forbidden = false;
    for (const Choice& partner : partners) {
      if (cnf.is_false(partner.literal) || (must_differ && partner.value == choice.value)) continue;
      values[1 - own] = partner.value;
      if (relation.allows(values) == wanted) {
        clause.push_back(partner.literal);
      } else {
        any_forbidden = true;
      }
    }
    if (any_forbidden) cnf.add(clause);
  }
}

// Where `index` is `place`, whether the entry there could equal `value` at all.
bool can_hold(const Lowering& lowering, const Element& element, int place, int value) {
  const Var entry = element.list[place - 1];
  if (entry == element.index) return value == place;
  return value != place || !lowering.differences().differ(entry, element.index);
}

}  // namespace

void lower_kind(Lowering& lowering, const Relation& relation, Sense sense) {
  const bool wanted = sense == Sense::holds;
  if (relation.vars.size() == 1) {
    for (const Choice& choice : lowering.choices(relation.vars.front())) {
      if (relation.allows({&choice.value, 1}) != wanted) lowering.cnf().add({~choice.literal});
    }
  } else if (relation.vars.size() == 2) {
    for (const std::size_t own : {0, 1}) require_partners(lowering, relation, own, wanted);
  } else {
    lower_as_a_diagram(lowering, relation, sense);
  }
}

void require_one_row(Cnf& cnf, const std::vector<Choices>& columns,
                     const std::vector<std::vector<int>>& rows) {
  cnf.charge(rows.size() * columns.size());
  std::vector<const std::vector<int>*> live;
  for (const std::vector<int>& row : rows) {
    bool possible = true;
    for (std::size_t i = 0; i < columns.size(); ++i)
      possible = possible && !cnf.is_false(columns[i][row[i]].literal);
    if (possible) live.push_back(&row);
  }
  Literals selectors;
  for (std::size_t i = 0; i < live.size(); ++i)
    selectors.push_back(live.size() == 1 ? always : cnf.new_variable());
  cnf.add(selectors);

  Literals reasons;
  for (std::size_t column = 0; column < columns.size(); ++column) {
    for (int place = 0; place < std::ssize(columns[column]); ++place) {
      const Literal fact = columns[column][place].literal;
      reasons.assign({~fact});
      for (std::size_t i = 0; i < live.size(); ++i) {
        if ((*live[i])[column] == place) reasons.push_back(selectors[i]);
      }
      cnf.charge(live.size());
      // If all rows have this value, the others are ruled out outright.
      if (reasons.size() > live.size()) continue;
      for (const Literal selector : Clause(reasons).subspan(1)) cnf.add({~selector, fact});
      cnf.add(reasons);
    }
  }
}

void lower_kind(Lowering& lowering, const Table& table, Sense sense) {
  std::vector<Choices> columns;
  for (const Var var : table.vars) columns.push_back(lowering.choices(var));
  std::vector<std::vector<int>> rows;
  for (const std::vector<int>& values : table.rows) {
    std::vector<int> places;
    Literals another;
    for (std::size_t i = 0; i < columns.size(); ++i) {
      const auto found = std::ranges::find(columns[i], values[i], &Choice::value);
      if (found == columns[i].end()) break;
      places.push_back(static_cast<int>(found - columns[i].begin()));
      another.push_back(~found->literal);
    }
    if (places.size() < columns.size()) continue;
    if (sense == Sense::fails) lowering.cnf().add(another);
    rows.push_back(std::move(places));
  }
  if (sense == Sense::holds) require_one_row(lowering.cnf(), columns, rows);
}

void lower_kind(Lowering& lowering, const Element& element, Sense sense) {
  Cnf& cnf = lowering.cnf();
  const Choices& items = lowering.choices(element.item);
  const Range places{1, static_cast<int>(element.list.size())};
  if (sense == Sense::fails) {
    for (const Choice& index : lowering.choices(element.index)) {
      if (!places.contains(index.value) || cnf.is_false(index.literal)) continue;
      cnf.charge(items.size());
      for (const Choice& item : items) {
        const Literal there = lowering.is(element.list[index.value - 1], item.value);
        if (!cnf.is_false(there) && can_hold(lowering, element, index.value, item.value))
          cnf.add({~index.literal, there == index.literal ? never : ~there, ~item.literal});
      }
    }
    return;
  }

  for (const Choice& index : lowering.choices(element.index)) {
    if (!places.contains(index.value)) cnf.add({~index.literal});
  }
  // Among different entries, the item's place tells the index too.
  const bool entries_differ = lowering.all_differ(element.list);
  for (int place = 1; place <= places.most; ++place) {
    const Var entry = element.list[place - 1];
    const Literal here = lowering.is(element.index, place);
    for (const Choice& item : items) {
      const Literal there = lowering.is(entry, item.value);
      cnf.add({~item.literal, ~here, there});
      if (entries_differ) cnf.add({~item.literal, here, ~there});
    }
    if (entries_differ || items.size() == 1) continue;
    for (const Choice& held : lowering.choices(entry))
      cnf.add({~here, ~held.literal, lowering.is(element.item, held.value)});
  }
}

}  // namespace nobodyhome
