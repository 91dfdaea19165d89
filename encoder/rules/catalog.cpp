#include "encoder/rules/catalog.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <tuple>

#include "encoder/base/strings.hpp"

namespace nobodyhome {
namespace {

// Rules that narrow single cells come first, so that the rest need fewer clauses.
constexpr std::array all_rules{
    &rules::given,
    &rules::allowed,
    &rules::odd,
    &rules::even,
    &rules::clued_digit,
    &rules::numbered_room,
    &rules::mark,
    &rules::distinct_targets,
    &rules::hidden_digit,
    &rules::strict,
    &rules::positive_diagonal,
    &rules::negative_diagonal,
    &rules::anti_knight,
    &rules::anti_king,
    &rules::disjoint_groups,
    &rules::extra_region,
    &rules::thermo,
    &rules::slow_thermo,
    &rules::difference,
    &rules::ratio,
    &rules::xv,
    &rules::pair_sum,
    &rules::non_consecutive,
    &rules::negative_difference,
    &rules::negative_ratio,
    &rules::negative_xv,
    &rules::negative_sum,
    &rules::quadruple,
    &rules::cage,
    &rules::whispers,
    &rules::renban,
    &rules::nabner,
    &rules::minimum,
    &rules::maximum,
    &rules::clone,
    &rules::palindrome,
    &rules::row_indexer,
    &rules::column_indexer,
    &rules::box_indexer,
    &rules::entropic,
    &rules::modular,
    &rules::between,
    &rules::lockout,
    &rules::arrow,
    &rules::little_killer,
    &rules::double_arrow,
    &rules::zipper,
    &rules::region_sum,
    &rules::sandwich,
    &rules::x_sum,
    &rules::skyscraper,
};

constexpr std::string_view classic = "classic";
constexpr std::string_view nobody_home = "nobody-home";

}  // namespace

std::span<const Rule* const> catalog() { return all_rules; }

Named look_up(std::string_view name) {
  static const std::map<std::string, Named> by_name = [] {
    std::map<std::string, Named> all;
    for (const Rule* rule : all_rules) {
      all[compact(rule->name)] = {rule};
      for (const std::string& alias : words_of(rule->aliases)) all[compact(alias)] = {rule};
      for (const Preset& preset : rule->presets) all[compact(preset.name)] = {rule, &preset};
      if (!rule->fpuzzles.key.empty() && rule->fpuzzles.form != FpuzzlesKey::Form::negative)
        all[compact(rule->fpuzzles.key)] = {rule};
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
    for (const std::string_view alias : split_at(rule->aliases, " ")) keys.push_back(alias);
    for (const Preset& preset : rule->presets) keys.push_back(preset.name);
  }
  std::erase(keys, "");
  return keys;
}

void sort_clues(Puzzle& puzzle) {
  const auto before = [](const Clue& a, const Clue& b) {
    if (a.rule != b.rule) {
      return std::ranges::find(all_rules, a.rule) < std::ranges::find(all_rules, b.rule);
    }
    return std::tie(a.origin, a.cells, a.values) < std::tie(b.origin, b.cells, b.values);
  };
  const auto says_it_again = [](const Clue& a, const Clue& b) {
    return a == b && (a.rule->shape == Shape::whole_grid || a.rule == &rules::given);
  };
  auto& clues = puzzle.clues;
  std::sort(clues.begin(), clues.end(), before);
  clues.erase(std::unique(clues.begin(), clues.end(), says_it_again), clues.end());
}

std::vector<std::string_view> rule_list_names() {
  std::vector<std::string_view> names{classic, nobody_home};
  for (const Rule* rule : all_rules) {
    if (rule->shape == Shape::whole_grid) names.push_back(rule->name);
  }
  return names;
}

bool add_named_rules(Puzzle& puzzle, std::string_view name) {
  const Rule* rule = find_rule(name);
  if (compact(name) == compact(nobody_home) || rule == &rules::strict) {
    puzzle.clues.push_back({&rules::distinct_targets});
    puzzle.clues.push_back({&rules::hidden_digit});
  }
  if (rule != nullptr && rule->shape == Shape::whole_grid) {
    puzzle.clues.push_back({rule});
    return true;
  }
  return name == classic || compact(name) == compact(nobody_home);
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
  for (const Rule* rule : all_rules) {
    const bool named =
        rule == &rules::strict || rule == &rules::hidden_digit || rule == &rules::distinct_targets;
    if (rule->shape == Shape::whole_grid && !named && puzzle.has(*rule)) {
      names.emplace_back(rule->name);
    }
  }
  return names;
}

std::vector<std::string> rule_names(const Puzzle& puzzle) {
  std::vector<std::string> names = grid_rule_names(puzzle);
  for (const Rule* rule : all_rules) {
    const bool part_of_named_rule =
        rule == &rules::given || rule == &rules::mark || rule == &rules::clued_digit ||
        (rule == &rules::numbered_room && puzzle.has(rules::hidden_digit));
    if (rule->shape != Shape::whole_grid && !part_of_named_rule && puzzle.has(*rule)) {
      names.emplace_back(rule->name);
    }
  }
  return names;
}

}  // namespace nobodyhome
