#include <map>

#include "encoder/formats/sudokumaker/entries.hpp"

namespace nobodyhome::sudokumaker {
namespace {

Cells cells_at_edge(const Layout& layout, int id) {
  const int width = layout.columns();
  const Cell cell{id / (2 * width) + 1, id % width + 1};
  const Cell other = cell + (id % (2 * width) < width ? Step{0, -1} : Step{1, 0});
  if (id < 0 || !layout.contains(cell) || !layout.contains(other))
    refuse(Code::bad_field, "{} is not an edge between two cells", id);
  return distinct({cell, other});
}

bool meets(const Rule* rule, int value, Digit a, Digit b) {
  if (rule == &rules::difference) return std::abs(a - b) == value;
  return rule == &rules::ratio ? a == value * b || b == value * a : a + b == value;
}

std::set<std::pair<Digit, Digit>> pairs_that_meet(const Rule* rule, const std::set<int>& values,
                                                  Range digits) {
  std::set<std::pair<Digit, Digit>> pairs;
  for (Digit a = digits.least; a <= digits.most; ++a) {
    for (Digit b = digits.least; b <= digits.most; ++b) {
      if (std::ranges::any_of(values, [&](int value) { return meets(rule, value, a, b); }))
        pairs.emplace(a, b);
    }
  }
  return pairs;
}

std::set<int> v_and_x() { return {5, 10}; }

// SudokuMaker stores an XV mark of another value, but does not enforce it.
bool is_enforced(const Clue& mark) {
  return mark.rule != &rules::xv || v_and_x().contains(mark.value());
}

}  // namespace

bool Edges::add(Puzzle& puzzle, const Json& entry) {
  constexpr std::size_t most_entries = 100;
  const std::map<int, const Rule*> marks{
      {15, &rules::difference}, {200, &rules::difference}, {201, &rules::ratio}, {202, &rules::xv}};
  const int type = number_at(entry, "type");
  if (!marks.contains(type)) return false;
  if (entries_.size() == most_entries)
    refuse(Code::too_large, "there are more than {} entries of dots and sums", most_entries);
  Entry& own = entries_.emplace_back(Entry{marks.at(type)});
  if (type == 15) {
    own.negative = {1};
    return true;
  }
  own.overrides =
      flag_at(entry, type == 200 ? "overrideNegativeRatios" : "overrideNegativeDifferences", true);
  for (const Json& value : list_at(entry, "negative")) own.negative.insert(number_of(value));
  for (const Json& mark : list_at(entry, "clues")) {
    own.marks.push_back({own.rule,
                         cells_at_edge(puzzle.layout, number_at(mark, "edge")),
                         {number_at(mark, "value")}});
    if (is_enforced(own.marks.back())) add_clue(puzzle, own.marks.back());
  }
  return true;
}

bool Edges::lists(const Rule& rule, int value) const {
  return std::ranges::any_of(entries_, [&](const Entry& entry) {
    return entry.rule == &rule && entry.negative.contains(value);
  });
}

bool Edges::lifts(const Entry& owner, const Clue& mark, const Entry& list, Range digits) {
  if (&owner == &list) return true;
  if (owner.rule == &rules::difference && list.rule == &rules::difference)
    return mark.value() == 1 && list.negative.contains(1);
  if (owner.rule == &rules::difference) return list.rule == &rules::ratio && owner.overrides;
  if (owner.rule != &rules::ratio || list.rule != &rules::difference || !owner.overrides ||
      mark.value() < 1)
    return false;
  for (int low = 1; low <= digits.most / mark.value(); ++low) {
    if (list.negative.contains(low * (mark.value() - 1))) return true;
  }
  return false;
}

// Adds our own negative rule where it forbids no more than the lists do, and returns what it
// forbids on an edge with no mark.
Edges::Digits Edges::add_named_negatives(Puzzle& puzzle, const Rule& family) const {
  std::set<int> values{&family == &rules::difference ? 1 : 2};
  const Rule* negative =
      &family == &rules::difference ? &rules::non_consecutive : &rules::negative_ratio;
  if (&family == &rules::xv) {
    values = v_and_x();
    negative = &rules::negative_xv;
  }
  for (const Entry& entry : entries_) {
    const auto is_unusual = [&](const Clue& mark) { return !values.contains(mark.value()); };
    if (entry.rule == &family && &family != &rules::difference &&
        std::ranges::any_of(entry.marks, is_unusual))
      return {};
  }
  if (!std::ranges::all_of(values, [&](int value) { return lists(family, value); })) return {};
  add_clue(puzzle, {negative});
  return pairs_that_meet(&family, values, puzzle.layout.digits());
}

void Edges::finish(Puzzle& puzzle) const {
  const Range digits = puzzle.layout.digits();
  Digits undotted = add_named_negatives(puzzle, rules::difference);
  undotted.merge(add_named_negatives(puzzle, rules::ratio));
  const Digits unsummed = add_named_negatives(puzzle, rules::xv);

  std::map<Cells, std::vector<std::pair<const Entry*, const Clue*>>> marks_at;
  std::vector<Digits> listed;
  for (const Entry& entry : entries_) {
    for (const Clue& mark : entry.marks) marks_at[mark.cells].emplace_back(&entry, &mark);
    listed.push_back(pairs_that_meet(entry.rule, entry.negative, digits));
  }
  for (const auto& [first, second] : puzzle.layout.dominoes()) {
    Clue table{&rules::pair_table, distinct({first, second})};
    const auto& marks = marks_at[table.cells];
    Digits forbidden;
    for (const Entry& list : entries_) {
      const Digits& pairs = listed[&list - entries_.data()];
      if (std::ranges::none_of(
              marks, [&](auto mark) { return lifts(*mark.first, *mark.second, list, digits); }))
        forbidden.insert(pairs.begin(), pairs.end());
    }
    const auto sums =
        std::ranges::count_if(marks, [](auto mark) { return mark.second->rule == &rules::xv; });
    const auto is_said = [&](std::pair<Digit, Digit> pair) {
      const auto excludes = [&](auto mark) {
        return !meets(mark.second->rule, mark.second->value(), pair.first, pair.second);
      };
      return (sums == std::ssize(marks) && undotted.contains(pair)) ||
             (sums == 0 && unsummed.contains(pair)) || std::ranges::any_of(marks, [&](auto mark) {
               return is_enforced(*mark.second) && excludes(mark);
             });
    };
    if (std::ranges::all_of(forbidden, is_said)) continue;
    for (Digit a = digits.least; a <= digits.most; ++a) {
      for (Digit b = digits.least; b <= digits.most; ++b) {
        if (!forbidden.contains({a, b})) table.values.insert(table.values.end(), {a, b});
      }
    }
    add_clue(puzzle, std::move(table));
  }
}

}  // namespace nobodyhome::sudokumaker
