#pragma once

#include <string_view>
#include <vector>

#include "encoder/base/cancellation.hpp"
#include "encoder/cnf/cnf.hpp"
#include "encoder/formula/variables.hpp"
#include "encoder/model/constraints.hpp"
#include "encoder/model/passes.hpp"
#include "encoder/puzzle/puzzle.hpp"
#include "encoder/puzzle/scope.hpp"

namespace nobodyhome {

/// Raise this whenever the plain formula of any puzzle changes: certificates record it.
inline constexpr int encoding_version = 3;

struct Formula {
  /// A run of clauses that says one thing.
  struct Section {
    std::string_view name;
    std::size_t end;
  };

  Cnf cnf;
  Variables variables;
  std::vector<Section> sections{};
  /// For each clue of the puzzle, the literal under which it binds.
  Literals switches{};

  /// Forbids one solution.
  void block(const Solution& solution);
};

/// The sources of a model's constraints, other than the clues, which have their places as numbers.
/// Those of the houses count down from the first.
enum Source : int { from_implied_sums = -1, from_unknown_regions = -2, from_first_house = -3 };

/// States the houses and each clue that is switched on.
void state_puzzle(Scope& scope, const Puzzle& puzzle);

/// A puzzle with its model. The puzzle must outlive it.
struct StatedPuzzle {
  enum class Switches { none, on_each_clue };

  /// Throws Stopped.
  StatedPuzzle(const Puzzle& source, const Cancellation& cancellation,
               Switches wanted = Switches::none);
  StatedPuzzle(const StatedPuzzle&) = delete;
  StatedPuzzle& operator=(const StatedPuzzle&) = delete;
  ~StatedPuzzle() = default;

  const Puzzle& puzzle;
  Switches switches;
  Model model;
  Scope scope;
};

/// Lowers the model in the scope, which has no other solutions than those that agree with `facts`.
/// The literals of any further switches follow those of the clues.
Formula formula_of(Scope& scope, const Puzzle& puzzle, Cnf::Style style, const Literals& facts = {},
                   Passes passes = Passes::all(), const Truths& further_switches = {});

// These throw Stopped if the cancellation says so while they work.

/// Those that the formula of `encode` has.
inline constexpr Passes plain_passes{Pass::innies};

/// The formula that files hold. Its models, projected on `variables`, are exactly the solutions.
Formula encode_plain(const Puzzle& puzzle, const Cancellation& cancellation = {},
                     Passes passes = plain_passes);

/// The same solutions, less those that contradict `facts`, in only the clauses left open.
Formula encode_reduced(const Puzzle& puzzle, const Literals& facts = {},
                       Passes passes = Passes::all(), const Cancellation& cancellation = {});
/// The passes add to the model.
Formula encode_reduced(StatedPuzzle& stated, const Literals& facts, Passes passes);

/// The same as well, but a clue binds only while its switch is assumed. Rules on the whole grid
/// always bind.
Formula encode_switchable(const Puzzle& puzzle, Passes passes = Passes::all(),
                          const Cancellation& cancellation = {});

}  // namespace nobodyhome
