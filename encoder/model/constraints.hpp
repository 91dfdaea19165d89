#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <variant>
#include <vector>

#include "encoder/base/range.hpp"

// The few words in which every rule is stated. Nothing here knows of grids or of clauses.

namespace nobodyhome {

/// A whole number that is to be found.
struct Var {
  int id = -1;

  friend constexpr auto operator<=>(Var, Var) = default;
};
using Vars = std::vector<Var>;

/// A test of one variable, or with no variable a constant. `!` is "not".
struct Truth {
  enum class Test : std::uint8_t { equals, at_least };

  Var var{};
  int value = 0;
  Test test = Test::equals;
  bool negated = false;

  constexpr Truth operator!() const { return {var, value, test, !negated}; }
  friend constexpr bool operator==(Truth, Truth) = default;
};
using Truths = std::vector<Truth>;

inline constexpr Truth surely{};
constexpr Truth is(Var var, int value) { return {var, value}; }
constexpr Truth is_at_least(Var var, int value) { return {var, value, Truth::Test::at_least}; }
constexpr Truth is_at_most(Var var, int value) { return !is_at_least(var, value + 1); }

struct AnyOf {
  Truths truths;
};

struct AllOf {
  Truths truths;
};

/// The number of truths that hold is in the range.
struct Count {
  Truths truths;
  Range range;
};

struct AllDifferent {
  Vars vars;
};

struct Term {
  Var var;
  int coefficient = 1;
  /// The term counts only if this holds.
  Truth guard = surely;
};
using Terms = std::vector<Term>;

/// The sum of the terms is in the range.
struct Linear {
  /// What other constraints make sure of the terms that count. It adds no meaning.
  struct Counted {
    Var how_many;
    Range values;
  };

  Terms terms;
  Range range;
  std::optional<Counted> counted{};
};

/// A table of a few variables, given by a test of their values.
struct Relation {
  Vars vars;
  std::function<bool(std::span<const int>)> allows;
};

/// The values are one of the rows.
struct Table {
  Vars vars;
  std::vector<std::vector<int>> rows;
};

/// A deterministic automaton, which starts in state 0, reads the values in turn and accepts.
struct Automaton {
  using State = std::int64_t;  ///< Never negative.

  Vars vars;
  /// Nothing if the value may not come there.
  std::function<std::optional<State>(int step, State state, int value)> next;
  std::function<bool(State)> accepts = [](State) { return true; };

  /// `next` adds to `found` each state that may follow one.
  struct Nondeterministic {
    std::vector<int> starts;
    std::function<void(int state, int value, std::vector<int>& found)> next;
    std::function<bool(int state)> accepts;
  };
  /// One that accepts the same words, and may be far smaller. It adds no meaning.
  std::shared_ptr<const Nondeterministic> original{};
};

/// The list has an item at `index`, counted from 1, and it equals `item`.
struct Element {
  Var index;
  Vars list;
  Var item;
};

/// The nodes that hold form one piece, or there are none.
struct Connected {
  Truths nodes;
  std::vector<std::pair<int, int>> edges;
  // The rest adds no meaning.

  /// How many nodes other constraints let hold.
  Range size = at_least(0);
  /// None, or a variable for each node. Other constraints keep those of the piece different.
  Vars distinct{};
  /// If the graph is drawn in the plane with no crossings: the nodes around some of its faces.
  std::vector<std::vector<int>> faces{};

  [[nodiscard]] std::vector<std::vector<int>> neighbours() const {
    std::vector<std::vector<int>> lists(nodes.size());
    for (const auto& [a, b] : edges) {
      lists[a].push_back(b);
      lists[b].push_back(a);
    }
    return lists;
  }
};

using Kind = std::variant<AnyOf, AllOf, Count, AllDifferent, Linear, Relation, Table, Automaton,
                          Element, Connected>;

struct Constraint {
  Kind kind;
  /// Whether it must fail instead.
  bool negated = false;
  /// It binds only if this holds.
  Truth condition = surely;
  /// What it came from, such as a clue. The maker of the model gives the numbers.
  int source = 0;
  /// Constraints with the same number say one thing together: see `Model::instance`.
  int instance = 0;

  [[nodiscard]] bool always_holds() const { return !negated && condition == surely; }
};

// Definitions give a new variable one value for any values of the older ones. So they restrict
// nothing, and stay true under any condition or negation.

/// 1 if the constraint holds, and else 0.
struct TruthOf {
  Kind kind;
};

struct FunctionOf {
  Vars vars;
  std::function<int(std::span<const int>)> value;
};

struct SumOf {
  Terms terms;
};

struct ExtremeOf {
  Vars vars;
  bool largest = true;
};

/// The place, from 0, of the first truth that holds, or else their number.
struct FirstOf {
  Truths truths;
  /// Whether constraints that always bind make exactly one of them hold.
  bool just_one = false;
};

/// 1 if one of the variables has the value, and else 0.
struct UseOf {
  Vars vars;
  int value;
};

/// The variable whose truth holds. Exactly one does, whatever the values of the older variables.
struct ChoiceOf {
  Truths truths;
  Vars vars;
};

/// A free variable has none.
using Definition =
    std::variant<std::monostate, TruthOf, FunctionOf, SumOf, ExtremeOf, FirstOf, UseOf, ChoiceOf>;

/// Each variable as a term of its own.
inline Terms terms_of(const Vars& vars, int coefficient = 1) {
  Terms terms;
  terms.reserve(vars.size());
  for (const Var var : vars) terms.push_back({var, coefficient});
  return terms;
}

/// For each variable, whether it has the value.
inline Truths each_is(const Vars& vars, int value) {
  Truths truths;
  truths.reserve(vars.size());
  for (const Var var : vars) truths.push_back(is(var, value));
  return truths;
}

}  // namespace nobodyhome
