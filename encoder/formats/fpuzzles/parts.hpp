#pragma once

#include <initializer_list>
#include <map>
#include <set>

#include "encoder/base/json_input.hpp"
#include "encoder/formats/fpuzzles/keys.hpp"
#include "encoder/formats/read.hpp"

// The parts of `read_fpuzzles`. All throw InputError.
namespace nobodyhome {

/// Reads `grid`: the regions, the givens and the allowed digits.
Puzzle read_fpuzzles_grid(const Json& root, const ReadOptions& options);

/// Reads `solution`, which at worst earns a warning, since it cannot change the answer.
void read_embedded_solution(Reading& reading, const Json& solution);

/// Reads one object from the list under a rule's key.
void read_fpuzzles_entry(Reading& reading, const FpuzzlesKey& key, const Json& entry);

bool is_cosmetic_key(std::string_view key);

/// The cells that are named under each rule's key, and under ours.
using StatedCells = std::map<std::string, std::set<Cell>, std::less<>>;
StatedCells stated_cells(const Json& root);

/// Reads one object from the list under a cosmetic key.
void read_cosmetic(Reading& reading, const StatedCells& stated, const std::string& key,
                   const Json& entry, const ReadOptions& options);

/// The cells named in a list; none if there is no list.
Cells cells_of(const Json* names);

/// Whether a value is null, false or empty, and so cannot be a constraint.
bool says_nothing(const Json& value);

inline bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

}  // namespace nobodyhome
