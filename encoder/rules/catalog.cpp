#include "encoder/rules/catalog.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <tuple>

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/rules/areas.hpp"
#include "encoder/rules/checker.hpp"

namespace nobodyhome {
namespace {

constexpr std::array all_rules{
#define RULE(name) &rules::name,
#include "encoder/rules/list.inc"
#undef RULE
};

constexpr std::string_view classic = "classic";
constexpr std::string_view raw = "raw";
constexpr std::string_view nobody_home = "nobody-home";
constexpr std::string_view strict_kropki = "strict-kropki";
constexpr std::string_view windoku = "windoku";

// A clue takes an empty cell for a 0. A rule on all neighbours would do so too, which no setter
// means, so of the rules on the whole grid only the bans on repeats are left.
bool allows_for_empty_cells(const Rule& rule) {
  constexpr std::array bans{&rules::empty_cells,       &rules::anti_knight,
                            &rules::anti_king,         &rules::positive_diagonal,
                            &rules::negative_diagonal, &rules::disjoint_groups};
  return rule.shape == Shape::whole_grid ? std::ranges::count(bans, &rule) > 0
                                         : rule.shape != Shape::nowhere;
}

}  // namespace

std::span<const Rule* const> catalog() { return all_rules; }

Named look_up(std::string_view name) {
  static const std::map<std::string, Named> by_name = [] {
    std::map<std::string, Named> all;
    for (const Rule* rule : all_rules) {
      all[compact(rule->name)] = {rule};
      for (const std::string& alias : words_of(rule->spelling.aliases))
        all[compact(alias)] = {rule};
      for (const Preset& preset : rule->spelling.presets)
        all[compact(preset.name)] = {rule, &preset};
      if (!rule->spelling.fpuzzles.key.empty() &&
          rule->spelling.fpuzzles.form != FpuzzlesKey::Form::negative)
        all[compact(rule->spelling.fpuzzles.key)] = {rule};
    }
    return all;
  }();
  const auto found = by_name.find(compact(name));
  return found == by_name.end() ? Named() : found->second;
}

std::vector<std::string_view> clue_keys() {
  std::vector<std::string_view> keys;
  for (const Rule* rule : all_rules) {
    if (rule->shape == Shape::whole_grid) continue;
    keys.push_back(rule->name);
    for (const std::string_view alias : split_at(rule->spelling.aliases, " "))
      keys.push_back(alias);
    for (const Preset& preset : rule->spelling.presets) keys.push_back(preset.name);
  }
  std::erase(keys, "");
  return keys;
}

bool comes_before(const Clue& a, const Clue& b) {
  if (a.rule != b.rule && (a.rule->statement != nullptr || b.rule->statement != nullptr)) {
    const auto rank = [](const Rule& rule) {
      return std::pair(rule.statement == nullptr ? -1 : rule.statement->rank, rule.shape);
    };
    return rank(*a.rule) < rank(*b.rule);
  }
  if (a.rule != b.rule) {
    const auto rank = [](const Rule* rule) {
      return std::pair(std::ranges::find(all_rules, rule->plain != nullptr ? rule->plain : rule),
                       rule->plain != nullptr);
    };
    return rank(a.rule) < rank(b.rule);
  }
  const auto key = [](const Clue& clue) {
    return std::tie(clue.origin, clue.cells, clue.values, clue.breaks, clue.code.text);
  };
  return key(a) != key(b) || a.children.empty() + b.children.empty() == 2
             ? key(a) < key(b)
             : describe(a) < describe(b);
}

void sort_clues(Puzzle& puzzle) {
  const auto says_it_again = [](const Clue& a, const Clue& b) {
    return a == b && (a.rule->shape == Shape::whole_grid || a.rule == &rules::given);
  };
  auto& clues = puzzle.clues;
  std::sort(clues.begin(), clues.end(), comes_before);
  clues.erase(std::unique(clues.begin(), clues.end(), says_it_again), clues.end());
}

bool seeks_regions(const Puzzle& puzzle) {
  return puzzle.layout.has_unknown_regions() || puzzle.has(rules::chaos_construction);
}

bool has_second_digits(const Puzzle& puzzle) {
  return std::ranges::any_of(puzzle.clues,
                             [](const Clue& clue) { return clue.rule->is(StatementRole::second); });
}

Clue rule_on_regions(const Layout& layout) {
  return {&rules::chaos_construction, {}, {layout.digits().count()}};
}

void require_meaning(const Puzzle& puzzle) {
  const Layout& layout = puzzle.layout;
  if (!layout.is_raw() && !layout.has_empty_cells() &&
      layout.digits().count() < layout.longer_side()) {
    refuse(Code::bad_layout,
           "a line of {} cells cannot be filled from {} digits without a repeat; for a grid with "
           "repeats, add \"rules: raw\"",
           layout.longer_side(), layout.digits().count());
  }
  if (layout.has_empty_cells() && (layout.has_unknown_regions() || has_second_digits(puzzle)))
    refuse(with_fact(Code::meaningless_rule, "rule", rules::empty_cells.name),
           "cells cannot stay empty among unknown regions or second digits");
  const ClueIndex clues(puzzle);
  for (const Rule* rule : all_rules) {
    if (!clues.mentions(*rule)) continue;
    // As a part of Nobody Home, it goes by that name.
    const std::string name(rule == &rules::distinct_targets ? grid_rule_names(puzzle).front()
                                                            : rule->name);
    Cause meaningless = with_fact(Code::meaningless_rule, "rule", name);
    if (rule->needs.clued_digit || rule == &rules::distinct_targets)
      meaningless.facts["instead"] = classic;
    if (const std::string_view lack = rule->needs.lacks == nullptr ? "" : rule->needs.lacks(layout);
        !lack.empty())
      refuse(meaningless, "{} means nothing on this grid, since it needs {}", name, lack);
    if (layout.has_empty_cells() && !allows_for_empty_cells(*rule))
      refuse(meaningless, "{} means nothing where cells may stay empty", name);
    if (rule->needs.regions && layout.has_boxes_to_be_found())
      refuse(meaningless, "{} cannot go by the boxes of a deconstruction", name);
    if (rule->needs.regions && layout.regions_overlap())
      refuse(meaningless, "{} means nothing on this grid, since some cells are in two boxes", name);
    for (const Rule* needed : rule->needs.rules) {
      if (needed == nullptr || clues.has(*needed)) continue;
      if (needed == &rules::chaos_construction && layout.has_unknown_regions()) continue;
      refuse(with_fact(Code::rule_needed, "rule", needed->name), "{} needs the rule {}{}",
             describe(*clues.of(*rule).front()), needed->name,
             needed->needs.clued_digit ? " or nobody-home, which have a clued digit" : "");
    }
  }
}

std::vector<std::pair<std::string_view, std::string_view>> rule_bundles() {
  return {
      {classic, "There is nothing more to the puzzle than its grid and its clues."},
      {raw, "Digits may repeat in rows and columns, and there are no boxes unless some are named."},
      {nobody_home, "Both distinct-targets and hidden-digit."},
      {strict_kropki, "Both negative-difference and negative-ratio."},
      {windoku,
       "Digits do not repeat in the windows, which keep one cell away from each other and from the "
       "edge."}};
}

std::vector<std::string_view> rule_list_names() {
  std::vector<std::string_view> names;
  for (const auto& [name, meaning] : rule_bundles()) names.push_back(name);
  for (const Rule* rule : all_rules) {
    if (rule->shape == Shape::whole_grid) names.push_back(rule->name);
  }
  return names;
}

bool is_rule_list_name(std::string_view name) {
  if (const Rule* rule = find_rule(name)) return rule->shape == Shape::whole_grid;
  return is_one_of(name, {classic, raw, windoku}) ||
         is_one_of(compact(name), {compact(nobody_home), compact(strict_kropki)});
}

bool add_named_rules(Puzzle& puzzle, std::string_view name) {
  const Rule* rule = find_rule(name);
  if (compact(name) == compact(nobody_home) || rule == &rules::strict) {
    puzzle.clues.push_back({&rules::distinct_targets});
    puzzle.clues.push_back({&rules::hidden_digit});
  }
  if (rule != nullptr && rule->shape == Shape::whole_grid) {
    if (rule->needs.declare != nullptr) rule->needs.declare(puzzle.layout);
    puzzle.clues.push_back({rule});
    return true;
  }
  if (compact(name) == compact(strict_kropki)) {
    puzzle.clues.insert(puzzle.clues.end(),
                        {{&rules::negative_difference}, {&rules::negative_ratio}});
    return true;
  }
  if (name == windoku) {
    if (!puzzle.layout.is_one_grid())
      refuse(with_fact(Code::meaningless_rule, "rule", windoku),
             "windoku means nothing on this grid, since it needs {}", one_grid);
    const std::vector<Cells> windows = windows_of(puzzle.layout, puzzle.layout.digits().count());
    if (windows.empty())
      refuse(with_fact(Code::meaningless_rule, "rule", windoku),
             "windoku means nothing on this grid, since it has no room for windows");
    for (const Cells& window : windows) puzzle.clues.push_back({&rules::extra_region, window});
    return true;
  }
  if (name == raw) puzzle.layout.make_raw();
  return name == classic || name == raw || compact(name) == compact(nobody_home);
}

std::vector<std::string> grid_rule_names(const Puzzle& puzzle) {
  std::vector<std::string> names;
  if (puzzle.has(rules::strict)) {
    names.emplace_back(rules::strict.name);
  } else if (puzzle.has(rules::hidden_digit)) {
    names.emplace_back(puzzle.has(rules::distinct_targets) ? nobody_home
                                                           : rules::hidden_digit.name);
  } else {
    names.emplace_back(puzzle.has(rules::distinct_targets) ? rules::distinct_targets.name
                                                           : classic);
  }
  if (puzzle.layout.is_raw()) {
    std::erase(names, classic);
    names.emplace_back(raw);
  }
  for (const Rule* rule : all_rules) {
    const bool named =
        rule == &rules::strict || rule == &rules::hidden_digit || rule == &rules::distinct_targets;
    if (rule->shape == Shape::whole_grid && !named && puzzle.has(*rule)) {
      names.emplace_back(rule->name);
    }
  }
  for (const Clue& clue : puzzle.clues) {
    if (clue.rule->is(StatementRole::heading)) names.emplace_back(clue.rule->name);
  }
  return names;
}

std::vector<std::string> rule_names(const Puzzle& puzzle) {
  const ClueIndex clues(puzzle);
  std::vector<std::string> names = grid_rule_names(puzzle);
  for (const Rule* rule : all_rules) {
    if (rule->shape != Shape::whole_grid && clues.mentions(*rule) &&
        (rule->words.is_listed == nullptr || rule->words.is_listed(puzzle))) {
      names.emplace_back(rule->name);
    }
  }
  const auto add_once = [&](std::string_view name) {
    if (std::ranges::count(names, name) == 0) names.emplace_back(name);
  };
  if (puzzle.layout.has_unknown_regions()) add_once(rules::chaos_construction.name);
  for (const Rule* rule : clues.language_rules()) {
    const bool acts = rule->is(StatementRole::requirement) || rule->check.revalue != nullptr;
    if (rule->is(StatementRole::kind)) names.emplace_back(rule->name);
    if (acts && rule->statement->within == nullptr) add_once(rule->name);
  }
  return names;
}

}  // namespace nobodyhome
