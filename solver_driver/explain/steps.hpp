#pragma once

#include <functional>

#include "encoder/base/cancellation.hpp"
#include "nobodyhome/verdict.hpp"
#include "solver_driver/explain/rating.hpp"
#include "solver_driver/explain/sites.hpp"
#include "solver_driver/search/effort.hpp"

namespace nobodyhome::explain {

/// A value of a cell or an unknown, as it is shown.
struct Entry {
  Site site;
  int value;
};

/// A clue, a house, or one instance of a rule.
struct Ground {
  /// With none, it is a house.
  std::optional<Clue> clue{};
  /// Of an instance.
  std::optional<Cells> cells{};
  /// In the puzzle's layout, and the one digit that matters in it.
  const House* house = nullptr;
  std::optional<Digit> digit{};
};

/// One step of a solve, as it is told.
struct Deduction {
  std::string technique;
  std::vector<Ground> uses{};
  std::vector<Entry> places{};
  /// From slots in which it places nothing.
  std::vector<Entry> removes{};
  std::string text{};
  /// Where to look, with nothing given away.
  std::string where{};
  double effort = 1;
  /// All that its uses speak of.
  Cells cells{};
};

/// Sees a step, and the notes before it.
using OnStep = std::function<void(const Deduction&, const Notes&)>;

struct Walk {
  enum class End { solved, stuck, no_solution, stopped };

  End end = End::stopped;
  int steps = 0;
  /// Of the steps so far.
  double rating = 0;
  /// The first of the hardest, and its number from 1.
  std::optional<Deduction> hardest{};
  int hardest_number = 0;
  /// As the last step left them.
  Notes notes;

  [[nodiscard]] Status status() const {
    constexpr std::array statuses{Status::unique, Status::multiple, Status::none, Status::unknown};
    return statuses.at(static_cast<std::size_t>(end));
  }
};

/// Whether it is a classic 9x9, since the rating was fitted to people's times on those alone.
bool is_calibrated(const Puzzle& puzzle);

/// Solves as a person would, for as long as anything follows. Without `on_step`, only the hardest
/// step is put into words. The puzzle must outlive the result.
Walk walk_through(const Puzzle& puzzle, const OnStep& on_step, const Cancellation& cancellation,
                  const Effort& effort = {});

/// The level of a unique puzzle with that solution, or once it is past `ceiling`, some level above
/// that. Throws Stopped.
Level level_up_to(const Puzzle& puzzle, const Solution& solution, Level ceiling,
                  const Cancellation& cancellation);

struct Hint {
  bool is_solvable = true;
  /// Slots whose entries are in no solution. If each is in some, a minimal set that clash.
  Slots mistakes{};
  bool mistakes_clash = false;
  /// None after a mistake, or if nothing more follows.
  std::optional<Deduction> step{};
  bool is_solved = false;
};

/// For a solver whose entries rule out these candidates. Where one is left, it counts as placed.
/// Throws Stopped.
Hint hint_for(const Puzzle& puzzle, const Literals& ruled_out, const Cancellation& cancellation,
              const Effort& effort = {});

}  // namespace nobodyhome::explain
