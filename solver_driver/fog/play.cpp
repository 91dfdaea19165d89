#include "solver_driver/fog/play.hpp"

#include <fmt/format.h>

#include "encoder/formula/formula.hpp"
#include "nobodyhome/error.hpp"
#include "solver_driver/fog/view.hpp"
#include "solver_driver/sat/solver.hpp"

namespace nobodyhome::fog {
namespace {

/// Places among the puzzle's clues.
using ClueSet = std::set<int>;

// Says which cells a formula forces, while some of its clues are switched on.
class Backbone {
 public:
  Backbone(Formula formula, const Layout& layout, const Solution& solution,
           const Cancellation& cancellation)
      : formula_(std::move(formula)),
        layout_(layout),
        solution_(solution),
        solver_(formula_.cnf, formula_.variables.count(), cancellation) {
    const Literals facts = formula_.variables.facts_of(solution);
    if (solve(facts).outcome != Outcome::satisfiable)
      throw InternalError("what the fog shows has ruled out the solution");
    // A grid that is far from the solution clears many cells at once.
    for (const Literal fact : facts) solver_.prefer(~fact);
  }

  Cells among(Cells doubtful, const ClueSet& clues = {}) {
    Literals assumptions;
    for (const int clue : clues) assumptions.push_back(formula_.switches[clue]);
    Cells forced;
    while (!doubtful.empty()) {
      const Cell cell = doubtful.back();
      assumptions.push_back(~is_right(cell));
      const SatAnswer answer = solve(assumptions);
      if (answer.outcome == Outcome::unsatisfiable) {
        forced.push_back(cell);
        doubtful.pop_back();
        assumptions.back() = is_right(cell);
        continue;
      }
      assumptions.pop_back();
      std::erase_if(doubtful, [&](Cell other) {
        return !std::ranges::binary_search(answer.true_variables, is_right(other));
      });
    }
    return distinct(forced);
  }

 private:
  [[nodiscard]] Literal is_right(Cell cell) const {
    return formula_.variables.holds(cell, solution_.digits[layout_.index(cell)]);
  }

  SatAnswer solve(const Literals& assumptions) {
    SatAnswer answer = solver_.solve(assumptions);
    if (answer.outcome == Outcome::unknown) throw Stopped();
    return answer;
  }

  Formula formula_;
  const Layout& layout_;
  const Solution& solution_;
  Solver solver_;
};

class Player {
 public:
  Player(const Document& document, const Puzzle& puzzle, const Solution& solution,
         const Cancellation& cancellation, Play& play)
      : clues_(puzzle.clues),
        puzzle_(as_drawn(puzzle)),
        solution_(solution),
        cancellation_(cancellation),
        play_(play),
        view_(document, puzzle_),
        light_(document, puzzle) {}

  void run() {
    while (!play_.unplaced.empty()) {
      cancellation_.report_progress(
          fmt::format("stage {}, {} cells blank", play_.stages.size() + 1, play_.unplaced.size()));
      // With nothing new in view, nothing more is forced.
      const bool sees_more = play_.stages.empty() || !play_.stages.back().lit.empty();
      Cells forced = sees_more ? forced_cells() : Cells();
      if (forced.empty()) forced = forced_by_leaning();
      if (forced.empty()) break;
      place(forced);
    }
    play_.end = play_.leans.empty() ? Play::End::fair : Play::End::unsure;
    if (!play_.unplaced.empty()) play_.end = Play::End::stuck;
  }

 private:
  [[nodiscard]] bool knows(int clue) const {
    return leant_on_.contains(clue) || view_.shows_all_of(clue, light_);
  }

  Formula formula_with(const ClueSet& switchable) const {
    Model model(cancellation_);
    Scope scope(puzzle_, model);
    for (int clue = 0; clue < std::ssize(puzzle_.clues); ++clue) {
      if (!knows(clue))
        scope.set_switch(puzzle_.clues[clue],
                         switchable.contains(clue) ? model.add_truth() : !surely);
    }
    view_.state(scope, light_);
    return formula_of(scope, puzzle_, Cnf::Style::reduced, placed_);
  }

  [[nodiscard]] Cells forced_cells() const {
    if (light_.is_all_lit()) return play_.unplaced;
    return Backbone(formula_with({}), puzzle_.layout, solution_, cancellation_)
        .among(play_.unplaced);
  }

  // It keeps a minimal set of clues with which some cell is lit, or if none is, all are placed.
  Cells forced_by_leaning() {
    ClueSet needed;
    for (int clue = 0; clue < std::ssize(puzzle_.clues); ++clue) {
      if (!knows(clue) && view_.shows_some_of(clue, light_)) needed.insert(clue);
    }
    if (needed.empty()) return {};
    Backbone backbone(formula_with(needed), puzzle_.layout, solution_, cancellation_);
    Cells forced = backbone.among(play_.unplaced, needed);
    const auto lights_more = [&](const Cells& cells) {
      return !Light(light_).type(typed(cells)).empty();
    };
    const bool is_the_last = !lights_more(forced);
    for (const int clue : ClueSet(needed)) {
      needed.erase(clue);
      Cells fewer = backbone.among(forced, needed);
      if (is_the_last ? fewer == forced : lights_more(fewer)) {
        forced = std::move(fewer);
      } else {
        needed.insert(clue);
      }
    }
    for (const int clue : needed)
      play_.leans.push_back({clues_[clue], static_cast<int>(play_.stages.size()) + 1,
                             view_.dark_cells_of(clue, light_)});
    leant_on_.merge(needed);
    return forced;
  }

  [[nodiscard]] Digit digit_at(Cell cell) const {
    return solution_.digits[puzzle_.layout.index(cell)];
  }

  // Nothing is typed into a cell that stays empty.
  [[nodiscard]] Cells typed(Cells placed) const {
    std::erase_if(placed,
                  [&](Cell cell) { return puzzle_.layout.stands_for_empty(digit_at(cell)); });
    return placed;
  }

  void place(const Cells& cells) {
    const Variables variables(puzzle_);
    for (const Cell cell : cells) {
      placed_.push_back(variables.holds(cell, digit_at(cell)));
      std::erase(play_.unplaced, cell);
    }
    play_.stages.push_back({cells, light_.type(typed(cells))});
  }

  const std::vector<Clue>& clues_;
  Puzzle puzzle_;
  const Solution& solution_;
  const Cancellation& cancellation_;
  Play& play_;
  View view_;
  Light light_;
  Literals placed_;
  ClueSet leant_on_;
};

}  // namespace

std::string_view name_of(Play::End end) {
  constexpr auto names = std::to_array<std::string_view>({"fair", "unsure", "stuck", "unknown"});
  return names.at(static_cast<std::size_t>(end));
}

Play play(const Document& document, const Puzzle& puzzle, const Solution& solution,
          const Cancellation& cancellation) {
  Play result{.unplaced = puzzle.layout.cells()};
  try {
    Player(document, puzzle, solution, cancellation, result).run();
  } catch (const Stopped&) {
    result.end = Play::End::stopped;
  }
  return result;
}

}  // namespace nobodyhome::fog
