#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "encoder/puzzle/puzzle.hpp"
#include "encoder/puzzle/slots.hpp"

namespace nobodyhome {

namespace rules {
#define RULE(name) extern const Rule name;
#include "encoder/rules/list.inc"
#undef RULE
}  // namespace rules

/// Every rule, in the order in which clues are encoded and written.
std::span<const Rule* const> catalog();

/// Takes a name, an alias, a preset or an f-puzzles key, in any case and with or without hyphens.
Named look_up(std::string_view name);
/// The rule of any such name, or null.
inline const Rule* find_rule(std::string_view name) { return look_up(name).rule; }

/// The names, aliases and presets of the rules that have clues.
std::vector<std::string_view> clue_keys();

/// The order of `sort_clues`.
bool comes_before(const Clue& a, const Clue& b);
/// Puts the clues in the one order that does not depend on the format that they came in, and
/// states each rule on the whole grid once.
void sort_clues(Puzzle& puzzle);

bool has_second_digits(const Puzzle& puzzle);
/// Whether regions are to be found, in the place of the boxes or besides them.
bool seeks_regions(const Puzzle& puzzle);

/// What makes unknown regions what they are. Like the houses, it always binds.
Clue rule_on_regions(const Layout& layout);

/// Throws InputError, naming the rule, if one means nothing on this grid or without another.
void require_meaning(const Puzzle& puzzle);

/// The names that stand for no rule or for several, each with its meaning.
std::vector<std::pair<std::string_view, std::string_view>> rule_bundles();

/// Every built-in name that a `rules:` line takes.
std::vector<std::string_view> rule_list_names();

bool is_rule_list_name(std::string_view name);

/// Switches on what such a name stands for. Returns false if there is no such name.
[[nodiscard]] bool add_named_rules(Puzzle& puzzle, std::string_view name);

/// The rules on the whole grid, as a `rules:` line names them.
std::vector<std::string> grid_rule_names(const Puzzle& puzzle);

/// The same, followed by the kinds of clue in use: all that a verdict covers.
std::vector<std::string> rule_names(const Puzzle& puzzle);

}  // namespace nobodyhome
