#pragma once

#include <map>
#include <memory>

#include "encoder/cnf/integer.hpp"
#include "encoder/model/differences.hpp"
#include "encoder/model/passes.hpp"

namespace nobodyhome {

/// Turns a model into clauses. Each variable is encoded when it is first needed, in the way in
/// which it is needed.
class Lowering {
 public:
  /// The first variables of the model are those of a solution, and have literals already:
  /// `first_literals[i]` is that of variable i's least value, and the others follow it.
  Lowering(const Model& model, const Differences& differences, Cnf& cnf, Literals first_literals,
           Passes passes = {});

  /// Adds the clauses of one constraint of the model.
  void lower(const Constraint& constraint);
  /// Gives a variable of a solution exactly one value. It must be called for each of them.
  void lower_domain(Var var);

  Literal literal_of(Truth truth);
  Literals literals_of(const Truths& truths);

  // The rest is for the encodings of the kinds.

  [[nodiscard]] Cnf& cnf() { return cnf_; }
  [[nodiscard]] const Model& model() const { return model_; }
  [[nodiscard]] const Differences& differences() const { return differences_; }

  [[nodiscard]] Passes passes() const { return passes_; }

  Literal is(Var var, int value) {
    if (var.id >= std::ssize(first_literals_)) return is_auxiliary(var, value);
    const Range range = model_.range_of(var);
    return range.contains(value)
               ? Literal::of_variable(first_literals_[var.id].variable() + value - range.least)
               : never;
  }
  /// Less the values that were already ruled out when this was first asked.
  const Choices& choices(Var var);
  const Integer& number(Var var);
  /// For each value of the variables' range, whether one of them has it.
  const Literals& uses(Vars vars);
  /// Whether the two are equal.
  Literal equality(Var a, Var b);
  /// The sum of variables that always differ.
  const Integer& sum_of_group(Vars group);

  /// Whether no two of them can be equal where the constraint in hand binds.
  [[nodiscard]] bool all_differ(const Vars& vars);
  /// Whether other clauses keep the two apart already, for the all-different in hand.
  [[nodiscard]] bool kept_apart(Var a, Var b) const {
    return making_differences_ ? stated_.has(a, b) : differences_.differ(a, b);
  }

 private:
  struct Encoded {
    Choices choices;
    std::optional<Integer> number;
  };

  Literal is_auxiliary(Var var, int value);
  Encoded& encoded(Var var);
  void tie_to_houses(const Vars& group, Range values, const Literals& used);

  const Model& model_;
  const Differences& differences_;
  Cnf& cnf_;
  Literals first_literals_;
  Passes passes_;
  std::vector<Encoded> encoded_;
  std::map<Vars, Literals> uses_;
  std::map<Vars, Integer> group_sums_;
  std::map<std::pair<Var, Var>, Literal> equalities_;

  /// The condition of each all-different in the model. They are listed when first needed.
  std::optional<std::multimap<Vars, Truth>> all_differents_;

  /// The constraint that is being lowered, if any.
  const Constraint* in_hand_ = nullptr;
  /// Whether that is one of the constraints from which the differences are known.
  bool making_differences_ = false;
  PairSet stated_;
};

}  // namespace nobodyhome
