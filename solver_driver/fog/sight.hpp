#pragma once

#include "encoder/formula/formula.hpp"
#include "solver_driver/explain/sight.hpp"
#include "solver_driver/fog/view.hpp"

namespace nobodyhome::fog {

/// What a player sees, for the steps of a solve. The document and its puzzle must outlive it.
class PlayersSight : public explain::Sight {
 public:
  PlayersSight(const Document& document, const Puzzle& puzzle)
      : puzzle_(as_drawn(puzzle)), view_(document, puzzle_), light_(document, puzzle) {}

  [[nodiscard]] const Puzzle& puzzle() const override { return puzzle_; }
  [[nodiscard]] bool is_lit(Cell cell) const override { return light_.is_lit(cell); }
  [[nodiscard]] bool is_all_lit() const override { return light_.is_all_lit(); }

  [[nodiscard]] bool knows(int clue, Reach reach) const override {
    return reach == Reach::all || view_.shows_all_of(clue, light_) ||
           (reach == Reach::half_hidden && view_.shows_some_of(clue, light_));
  }

  void state(Scope& scope, Reach reach) const override {
    if (reach == Reach::all) return state_puzzle(scope, puzzle_);
    for (int clue = 0; clue < std::ssize(puzzle_.clues); ++clue) {
      if (!knows(clue, reach)) scope.set_switch(puzzle_.clues[clue], !surely);
    }
    if (reach == Reach::lit) return view_.state(scope, light_);
    scope.hide_edges_among(light_.dark());
    state_puzzle(scope, puzzle_);
  }

  Cells type(Cell cell) override { return light_.type({cell}); }

 private:
  Puzzle puzzle_;
  View view_;
  Light light_;
};

}  // namespace nobodyhome::fog
