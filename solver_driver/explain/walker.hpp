#pragma once

#include <deque>

#include "solver_driver/explain/explainer.hpp"
#include "solver_driver/explain/trimming.hpp"

namespace nobodyhome::explain {

/// Takes the easiest step time after time, and in fog only with what is lit by then. Its arguments
/// must outlive it, and it must outlive the steps.
class Walker {
 public:
  /// The literals are those of the real numbering, as `Explainer` takes them. `ruled_out` is what a
  /// solver has entered: where that leaves one candidate, it counts as placed.
  Walker(const Puzzle& puzzle, Sight* sight, Turn turn, const Literals& solution,
         const Literals& unwanted, const Cancellation& cancellation,
         const Literals& ruled_out = {});

  /// With the givens that are in view placed.
  [[nodiscard]] const Notes& start() const { return start_; }
  [[nodiscard]] const Notes& notes() const { return notes_; }
  /// In the turned numbering.
  [[nodiscard]] const Literals& unwanted() const { return unwanted_; }

  [[nodiscard]] bool is_at_its_goal() const {
    return std::ranges::none_of(unwanted_, [&](Literal one) { return notes_.has(one); });
  }

  /// Before the first step.
  void keep_to(Ideas ideas) { ideas_ = std::move(ideas); }
  /// Nothing if no more follows. Throws Stopped.
  std::optional<Taken> next();

 private:
  /// What is known while the fog stays as it is.
  struct Stage {
    Stage(const Walker& walker, Sight::Reach own_reach);

    Sight::Reach reach;
    Premises premises;
    Explainer explainer;
  };

  [[nodiscard]] std::optional<Literal> given_in_view() const;
  Cells type(Literal placed);
  Find find_a_step();

  const Puzzle& puzzle_;
  Sight* sight_;
  const Cancellation& cancellation_;
  Notes start_;
  Notes notes_;
  Literals solution_;
  Literals unwanted_;
  Ideas ideas_ = all_ideas();
  /// Those that are not yet placed.
  std::vector<std::pair<Cell, Literal>> givens_;
  std::deque<Stage> stages_;
  bool has_more_in_view_ = false;
  bool is_at_an_end_ = false;
};

}  // namespace nobodyhome::explain
