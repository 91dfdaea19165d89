#pragma once

#include <map>

#include "encoder/base/cancellation.hpp"
#include "encoder/model/constraints.hpp"

namespace nobodyhome {

/// Variables with finite domains, and constraints on them.
///
/// A statement is code that calls `require`. The same statement can be made plainly, under a
/// condition, or for its truth value. For that, all the variables that it makes must come from
/// `define` or `option`.
class Model {
 public:
  using Body = std::function<void()>;

  /// Past this many variables, constraints and mentions of variables, adding one throws InputError.
  static constexpr std::size_t max_size = 20'000'000;

  /// While it lives, the model has just these constraints. What is added meanwhile goes with it.
  class Excerpt {
   public:
    Excerpt(Model& model, std::vector<Constraint> constraints);
    ~Excerpt();
    Excerpt(const Excerpt&) = delete;
    Excerpt& operator=(const Excerpt&) = delete;

   private:
    Model& model_;
    std::vector<Constraint> set_aside_;
    int variables_;
    std::size_t size_;
  };

  /// Once the cancellation says so, adding to the model throws Stopped, and so does any long work
  /// on it.
  explicit Model(Cancellation cancellation = {}) : stop_check_(std::move(cancellation)) {}

  [[nodiscard]] const Cancellation& cancellation() const { return stop_check_.cancellation(); }

  Var add_variable(Range range);
  Truth add_truth() { return is(add_variable({0, 1}), 1); }
  Var constant(int value);
  /// The range must hold every value that the definition can give.
  Var define(Definition definition, Range range);

  /// Later constraints remember this number.
  void set_source(int source) { source_ = source; }

  void require(Kind kind) { add(std::move(kind), false); }
  void forbid(Kind kind) { add(std::move(kind), true); }
  void require(Truth truth) { require(AnyOf{{truth}}); }

  /// Makes the statement as one instance of its rule, such as the ban on one knight's move. An
  /// explanation cites an instance whole. A constraint outside any is an instance by itself, so
  /// this is needed only for several, and always for those that share an `option`.
  void instance(const Body& body);
  /// Makes the statement only where the condition holds.
  void when(Truth condition, const Body& body);
  /// Holds exactly when the statement does.
  Truth truth_of(const Body& body);
  Truth truth_of(Kind kind);
  /// Holds only when the statement does, and can hold then: a half-reification, which is cheaper.
  /// It is for the alternatives of an AnyOf that is required.
  Truth option(const Body& body);

  Truth any_of(Truths truths);
  Truth all_of(Truths truths);

  [[nodiscard]] int variables() const { return static_cast<int>(ranges_.size()); }
  [[nodiscard]] Range range_of(Var var) const { return ranges_[var.id]; }
  /// The least range that holds those of all.
  [[nodiscard]] Range range_of(const Vars& vars) const;
  /// Throws InputError if the sum could leave the numbers that are supported.
  [[nodiscard]] Range range_of(const Terms& terms) const;
  [[nodiscard]] const Definition& definition_of(Var var) const;
  [[nodiscard]] const std::vector<Constraint>& constraints() const { return constraints_; }

  /// Gives each of the first variables the number that the list has for it, which must be that of
  /// one with the same range.
  void renumber(const std::vector<int>& numbers);

  /// For presolve, which may add to what a constraint knows.
  [[nodiscard]] std::vector<Constraint>& constraints() { return constraints_; }

 private:
  void add(Kind kind, bool negated);
  void grow(std::size_t size);

  std::vector<Range> ranges_;
  std::map<int, Definition> definitions_;
  std::map<int, Var> constants_;
  std::vector<Constraint> constraints_;
  std::size_t size_ = 0;
  StopCheck stop_check_;

  int source_ = 0;
  int instances_ = 0;
  bool is_within_instance_ = false;
  Truth condition_ = surely;
  /// Within `truth_of`, what the statement has required so far.
  std::optional<Truths> collected_;
};

}  // namespace nobodyhome
