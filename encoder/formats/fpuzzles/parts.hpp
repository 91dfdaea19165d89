#pragma once

#include <map>
#include <set>

#include "encoder/base/json_input.hpp"
#include "encoder/formats/fpuzzles/keys.hpp"
#include "encoder/formats/read.hpp"

// The parts of `read_fpuzzles`. All throw InputError.
namespace nobodyhome {

/// Reads `grid`: the regions, the givens and the allowed digits.
DocumentBuilder read_fpuzzles_grid(const Json& root, const ReadOptions& options);

/// The grid's digits, extra cells and whether it is raw, which our own key may state.
Layout read_own_layout(const Json& root, int size);

/// Reads `solution`, which at worst earns a warning, since it cannot change the answer.
void read_embedded_solution(DocumentBuilder& reading, const Json& solution);

/// Reads one object from the list under a rule's key.
void read_fpuzzles_entry(DocumentBuilder& reading, const Rule& rule, const Json& entry);

/// Of the entries that we drew.
std::string checksum_of_our_drawings(const Json& root);

bool is_cosmetic_key(std::string_view key);

/// The cells that are named under each rule's key, and under ours.
using StatedCells = std::map<std::string, std::set<Cell>, std::less<>>;
StatedCells stated_cells(const Json& root);

/// Every cell that is named anywhere in the value.
std::set<Cell> cells_named_in(const Json& json);

/// The key of the rule that a drawing's tag names: empty for a tag that names none, and nothing if
/// there is no tag.
std::optional<std::string> key_tagged_in(const Json& drawing);

/// The sorts of `Foreign` item that f-puzzles has. Their data is JSON.
enum Kept : int {
  kept_value,  ///< `place` is a JSON pointer.
  kept_style,  ///< The colours of the clue with the same cells under the key `place`.
  kept_twin,   ///< The setter's own drawing of a clue, under the key `place`.
};

/// Keeps what has no effect on the answer, so that a converted link still has it.
inline void keep(DocumentBuilder& builder, std::string place, const Json& value,
                 Kept sort = kept_value) {
  builder.add(Foreign{Format::fpuzzles, sort, std::move(place), value.dump()});
}

inline void add_to_ruleset(DocumentBuilder& builder, std::string_view text) {
  std::string& ruleset = builder.prose(Prose::Role::ruleset);
  (ruleset += ruleset.empty() || text.empty() ? "" : "\n") += text;
}

/// Reads one object from the list under a cosmetic key.
void read_cosmetic(DocumentBuilder& reading, const StatedCells& stated, const std::string& key,
                   const Json& entry, const ReadOptions& options);

/// The cells named in a list; none if there is no list.
Cells cells_of(const Json* names);

/// Whether a value is null, false or empty, and so cannot be a constraint.
bool says_nothing(const Json& value);

}  // namespace nobodyhome
