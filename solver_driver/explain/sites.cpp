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
    is_a_run =
        are_neighbours(cells[i], cells[i - 1]) && cells[i] - cells[i - 1] == cells[1] - cells[0];
  if (is_a_run) return name_of(cells.front()) + '-' + name_of(cells.back());
  return cells.size() <= most_named
             ? names_of(cells)
             : fmt::format("{} cells from {}", cells.size(), name_of(cells.front()));
}

std::string clue_name(Clue clue, const Layout& layout) {
  const Rule& rule = *clue.rule;
  if (rule.noun.empty()) return "the " + describe(clue);
  if (rule.usual_value != nullptr && clue.values == std::vector{rule.usual_value(layout)})
    clue.values.clear();
  return "the " + describe(clue).replace(0, rule.name.size(), rule.noun);
}

}  // namespace

Site site_of(const Layout& layout, int slot) {
  const int cells = static_cast<int>(layout.cells().size());
  if (slot < cells) return {"", {layout.cells()[slot]}};
  if (slot == cells) return {"clued-digit"};
  const int number = slot - cells - 1;
  const Unknown& unknown = *std::ranges::find_if(
      layout.unknowns(), [&](const Unknown& one) { return number < one.first + one.count; });
  const int place = number - unknown.first;
  Site site{unknown.name, {}, unknown.shift};
  if (unknown.site == Unknown::Site::extra_cells) {
    const Cell cell = layout.extra_cells()[number];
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
  if (slot == std::ssize(layout.cells())) return "the clued digit";
  if (site.cells.empty()) return site.unknown;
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

std::pair<std::string, int> house_parts(const Layout& layout, int house) {
  const std::vector<std::string> words = words_of(layout.house_name(house));
  return {words.front(), std::stoi(words.back())};
}

std::string premise_name(const Premises& premises, int premise) {
  const Layout& layout = premises.puzzle().layout;
  const Premise& own = premises[premise];
  if (own.sort == Premise::Sort::house) return layout.house_name(own.house);
  const Rule& rule = *own.clue->rule;
  if (own.sort == Premise::Sort::clue) return clue_name(*own.clue, layout);
  const std::string name = rule.written == nullptr           ? std::string(rule.name)
                           : rule.written->within != nullptr ? rule.written->within->name
                                                             : "the " + title_of(rule);
  const Cells cells = cells_of(layout, own.slots);
  if (cells.empty()) return name;
  return cells.size() == layout.cells().size() ? name + " on the whole grid"
                                               : name + " at " + briefly(cells);
}

std::string premise_names(const Premises& premises, const Uses& uses) {
  std::vector<std::string> names;
  std::map<std::string, std::set<int>> houses;
  for (const Use& use : uses) {
    if (premises.is_house(use.premise)) {
      const auto [word, number] =
          house_parts(premises.puzzle().layout, premises[use.premise].house);
      houses[word].insert(number);
    } else if (std::string name = premise_name(premises, use.premise);
               std::ranges::count(names, name) == 0) {
      names.push_back(std::move(name));
    }
  }
  for (const std::string word : {"row", "column", "box", "region"}) {
    if (!houses.contains(word)) continue;
    const std::string_view plural = word == "box" ? "es" : "s";
    names.push_back(fmt::format("{}{} {}", word, houses[word].size() > 1 ? plural : "",
                                listed(houses[word], "and")));
  }
  return listed(names, "and");
}

}  // namespace nobodyhome::explain
