#pragma once

#include "solver_driver/explain/parts.hpp"
#include "solver_driver/explain/telling.hpp"

// Puts what parts rule out into words.

namespace nobodyhome::explain {

// clue_words.cpp

/// The text of a step that rests on the parts of just this premise, in that clue's own terms.
std::string words_on_a_premise(Telling& telling, const Parts& parts, int premise);

// sum_words.cpp

/// The reason for a step on a clue that is made of sums. Nothing if its sums do not show it.
std::string words_on_sums(const Telling& telling, const Part& whole);
/// The ways to fill a table's addends: "3+9 or 4+8", "8=1+7 or 9=2+7". Nothing if there are many.
std::string few_ways(const Telling& telling, const Fillings& table, const Addends& addends,
                     std::string_view sign);
/// The same for the digits of a part on cells of the grid: "125 or 134".
std::string few_sets_of(const Telling& telling, const Part& part);

// part_words.cpp

/// The text of a step that rests on just this face or fact.
std::string words_on_a_part(Telling& telling, const Part& part);
/// What a solver cites it as: "the 7 cage at r1c1", "row 3", "step 5".
std::string name_of(const Telling& telling, const Part& part);
/// The same where it takes these values from a slot: "the 12 pair in row 3".
std::string name_of(const Telling& telling, const Part& part, const Marks& marks, int slot,
                    Mask lost);
/// How the marks break it: "row 3 has no place for 5".
std::string words_on_a_breach(const Telling& telling, const Part& part, const Marks& marks);
/// What a premise's rule has to say against a value in a slot, among the known values of its other
/// slots. It may be nothing.
std::string objection_to(const Telling& telling, int premise, Marks marks, int slot, int bit);
/// Of a piece: "shaded".
std::string what_is_joined(const Telling& telling, const Part& piece);
/// The values with which a slot belongs to it.
Mask values_joined(const Part& piece, const Premises& premises);

/// A few of some cells that must differ, if they have too few digits between them.
Slots crowded_among(const Slots& cells, const Marks& marks);
/// "only 1 and 2 for r1c1-r1c3".
std::string words_on_a_crowd(const Telling& telling, const Slots& crowd, const Marks& marks);

/// Widens the marks of the premises' slots as far as they still forbid the candidates, or with
/// none, still clash. It asks a solver at most so many times.
Marks widest_grounds(Premises& premises, Uses uses, bool with_differences, Marks marks,
                     const Literals& forbidden, int trials);

}  // namespace nobodyhome::explain
