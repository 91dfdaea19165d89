#pragma once

#include "encoder/formula/variables.hpp"
#include "encoder/rules/checker.hpp"
#include "solver_driver/queries/candidates.hpp"

namespace nobodyhome {

/// What is known so far of each candidate: that it is found, impossible or still open. All that it
/// is given must outlive it.
class CandidateLedger {
 public:
  CandidateLedger(const Puzzle& puzzle, const Cancellation& cancellation,
                  const CandidateOptions& options);

  [[nodiscard]] const Variables& variables() const { return variables_; }
  [[nodiscard]] bool is_open(Literal candidate) const {
    return states_[candidate.variable()] == State::open;
  }
  [[nodiscard]] const Literals& open() const { return open_; }
  [[nodiscard]] Literals found() const { return all_that_are(State::found); }
  [[nodiscard]] Literals impossible() const { return all_that_are(State::impossible); }
  [[nodiscard]] bool has_a_solution() const { return known_.solutions_seen > 0; }

  /// Of those that are open, rules out each that passes the test.
  template <class Test>
  void rule_out_if(Test test) {
    for (const Literal candidate : open_) {
      if (test(candidate)) states_[candidate.variable()] = State::impossible;
    }
    update();
  }
  void rule_out_the_rest() {
    rule_out_if([](Literal /*candidate*/) { return true; });
  }

  /// For a solution that has been checked. Returns the candidates that are new.
  Literals note(const Solution& solution);
  void note_model(const Literals& true_variables);
  /// Notes it if it is a solution.
  void try_out(const Solution& grid);

  [[nodiscard]] Candidates result() const;
  /// Without a fingerprint.
  [[nodiscard]] Carryover carryover() const;

 private:
  enum class State : std::uint8_t { open, found, impossible };

  [[nodiscard]] Literals all_that_are(State state) const;
  bool note_held_digits(const Solution& solution);
  void update();
  void report();

  Variables variables_;
  Checker checker_;
  bool has_seconds_;
  const Cancellation& cancellation_;
  const CandidateOptions& options_;
  /// By variable.
  std::vector<State> states_;
  Literals open_;
  Candidates known_;
  /// Those that showed something new, if they are wanted.
  std::vector<Solution> witnesses_;
  bool has_news_ = false;
  Cancellation::Clock::time_point last_report_ = Cancellation::Clock::now();
};

}  // namespace nobodyhome
