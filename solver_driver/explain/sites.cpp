#include "solver_driver/explain/sites.hpp"

#include <fmt/format.h>

#include "encoder/base/strings.hpp"
#include "encoder/rules/checker.hpp"
#include "encoder/rules/wording.hpp"

namespace nobodyhome::explain {
namespace {

// A long straight run is named by its ends.
std::string briefly(const Cells& cells) {
  constexpr std::size_t shortest_run = 4;
  constexpr std::size_t most_named = 9;
  bool is_a_run = cells.size() >= shortest_run;
  for (std::size_t i = 2; is_a_run && i < cells.size(); ++i)
    is_a_run = std::abs(cells[i].row - cells[i - 1].row) <= 1 &&
               std::abs(cells[i].column - cells[i - 1].column) <= 1 &&
               cells[i] - cells[i - 1] == cells[1] - cells[0];
  if (is_a_run) return name_of(cells.front()) + '-' + name_of(cells.back());
  return cells.size() <= most_named
             ? names_of(cells)
             : fmt::format("{} cells from {}", cells.size(), name_of(cells.front()));
}

std::string clue_noun(const Rule& rule) {
  std::string noun = noun_for(rule);
  if (!rule.words.noun.empty() || rule.statement != nullptr) return noun;
  std::ranges::replace(noun, '-', ' ');
  if (rule.shape == Shape::line && !is_one_of(words_of(noun).back(), {"line", "arrow", "loop"}))
    return noun + " line";
  if (rule.shape == Shape::cell || rule.shape == Shape::pair) return noun + " mark";
  return rule.shape == Shape::outside ? noun + " clue" : noun;
}

std::string clue_name(Clue clue, const Layout& layout) {
  const Rule& rule = *clue.rule;
  if (rule.form.usual_value != nullptr && clue.values == std::vector{rule.form.usual_value(layout)})
    clue.values.clear();
  return "the " + clue_noun(rule) + clue_body(clue);
}

std::string rule_name(const Rule& rule) {
  return rule.statement == nullptr || rule.statement->within != nullptr ? noun_for(rule)
                                                                        : "the " + title_of(rule);
}

}  // namespace

Site site_of(const Layout& layout, int slot) {
  const int cells = static_cast<int>(layout.cells().size());
  if (slot < cells) return {"", {layout.cells()[slot]}};
  const Unknown unknown = unknown_at(layout, slot);
  const int place = slot - unknown.slot;
  Site site{unknown.name, {}, unknown.shift};
  if (unknown.site == Unknown::Site::extra_cells) {
    const Cell cell = layout.extra_cells()[unknown.first + place];
    const bool is_a_label =
        layout.has_unknown_regions() && cell.group == layout.region_labels().group;
    site.cells = {is_a_label ? layout.cells()[place] : cell};
  } else if (unknown.site == Unknown::Site::cell) {
    site.cells = {layout.cells()[place]};
  } else if (unknown.site == Unknown::Site::edge) {
    const auto [a, b] = layout.dominoes()[place];
    site.cells = {a, b};
  }
  return site;
}

Cells cells_of(const Layout& layout, const Slots& slots) {
  Cells cells;
  std::set<Cell> seen;
  for (const int slot : slots) {
    std::ranges::copy_if(site_of(layout, slot).cells, std::back_inserter(cells),
                         [&](Cell cell) { return seen.insert(cell).second; });
  }
  return cells;
}

std::string slot_name(const Layout& layout, int slot) {
  const Site site = site_of(layout, slot);
  if (site.cells.empty()) {
    const std::string_view noun = unknown_at(layout, slot).noun;
    return noun.empty() ? site.unknown : std::string(noun);
  }
  if (site.unknown.empty() || site.cells.front().is_extra()) return name_of(site.cells.front());
  return fmt::format("{}[{}]", site.unknown, names_of(site.cells));
}

std::string slot_names(const Layout& layout, const Slots& slots, std::string_view conjunction) {
  std::vector<std::string> names;
  for (const int slot : slots) names.push_back(slot_name(layout, slot));
  return listed(names, conjunction);
}

std::string values_listed(const std::vector<int>& values, std::string_view conjunction, int shift) {
  constexpr std::size_t shortest_range = 4;
  std::vector<std::string> words;
  for (std::size_t first = 0, end = 0; first < values.size(); first = end) {
    for (++end; end < values.size() && values[end] == values[end - 1] + 1;) ++end;
    if (end - first < shortest_range) end = first + 1;
    words.push_back(std::to_string(values[first] + shift));
    if (end > first + 1) words.back() += fmt::format(" to {}", values[end - 1] + shift);
  }
  return listed(words, conjunction);
}

std::string what_it_is(const Layout& layout, int slot, const std::vector<int>& left,
                       const std::vector<int>& lost) {
  const int shift = site_of(layout, slot).shift;
  const std::string is = values_listed(left, "or", shift);
  const std::string is_not = "not " + values_listed(lost, "or", shift);
  return is.size() <= is_not.size() ? is : is_not;
}

std::vector<std::string> statements_of(const Layout& layout,
                                       const std::map<int, std::string>& what_each_is) {
  std::vector<std::string> order;
  std::map<std::string, Slots> alike;
  for (const auto& [slot, words] : what_each_is) {
    if (!alike.contains(words)) order.push_back(words);
    alike[words].push_back(slot);
  }
  for (std::string& words : order)
    words = fmt::format("{} {} {}", slot_names(layout, alike[words]),
                        alike[words].size() == 1 ? "is" : "are", words);
  return order;
}

std::string noun_for(const Rule& rule) {
  const Statement* statement = rule.statement;
  if (statement != nullptr && !rule.is(StatementRole::kind) && statement->within != nullptr)
    return statement->within->name;
  return std::string(rule.words.noun.empty() ? rule.name : rule.words.noun);
}

std::string short_name(const Premises& premises, int premise) {
  const Premise& own = premises[premise];
  if (own.sort == Premise::Sort::instance && own.slots.size() == 2)
    return rule_name(*own.clue->rule);
  if (own.sort != Premise::Sort::clue || own.clue->cells.size() <= 2)
    return premise_name(premises, premise);
  const Clue& clue = *own.clue;
  const std::string noun = clue_noun(*clue.rule);
  const Cell first = clue.origin.empty() ? clue.cell() : clue.origin.front();
  if (clue.rule->shape != Shape::line && clue.rule->shape != Shape::arrow)
    return fmt::format("the {} at {}", noun, name_of(first));
  return fmt::format("the {} from {} to {}", noun, name_of(first), name_of(clue.cells.back()));
}

std::string premise_name(const Premises& premises, int premise) {
  const Layout& layout = premises.puzzle().layout;
  const Premise& own = premises[premise];
  if (own.sort == Premise::Sort::house) return name_of(layout, *own.house);
  const Rule& rule = *own.clue->rule;
  if (own.sort == Premise::Sort::clue) return clue_name(*own.clue, layout);
  std::string name = rule_name(rule);
  const Cells cells = cells_of(layout, own.slots);
  if (cells.empty()) return name;
  return cells.size() == layout.cells().size() ? name + " on the whole grid"
                                               : name + " at " + briefly(cells);
}

std::string premise_names(const Premises& premises, const Uses& uses) {
  std::vector<std::string> names;
  const Layout& layout = premises.puzzle().layout;
  std::map<std::pair<int, House::Kind>, std::set<int>> houses;
  for (const Use& use : uses) {
    if (const House* house = premises[use.premise].house) {
      if (house->subgrid) houses[{*house->subgrid, house->kind}].insert(house->number);
      if (!house->subgrid) names.push_back(name_of(layout, *house));
      continue;
    }
    // Several instances go by their rule's name.
    const Clue* clue = premises[use.premise].clue;
    const bool is_alone = std::ranges::count(uses, clue, [&](const Use& one) {
                            return premises[one.premise].clue;
                          }) == 1;
    std::string name = is_alone ? premise_name(premises, use.premise) : rule_name(*clue->rule);
    if (std::ranges::count(names, name) == 0) names.push_back(std::move(name));
  }
  for (const auto& [family, numbers] : houses) {
    const auto [subgrid, kind] = family;
    const std::string_view plural = kind == House::Kind::box ? "es" : "s";
    names.push_back(fmt::format("{}{} {}{}", name_of(kind), numbers.size() > 1 ? plural : "",
                                values_listed({numbers.begin(), numbers.end()}, "and"),
                                of_subgrid(layout, subgrid)));
  }
  return listed(names, "and");
}

}  // namespace nobodyhome::explain
