#pragma once

#include <array>
#include <string_view>

#include "solver_driver/explain/finding.hpp"

namespace nobodyhome::explain {

enum class Level { easy, medium, hard, fiendish, extreme };
inline constexpr auto level_names =
    std::to_array<std::string_view>({"easy", "medium", "hard", "fiendish", "extreme"});

Level level_of(double rating);
/// Throws InputError.
Level read_level(std::string_view word);
inline std::string_view name_of(Level level) {
  return level_names.at(static_cast<std::size_t>(level));
}

/// Adds up how long a person would look for each step.
class Rater {
 public:
  /// For a solver with no pencil marks, and for one with them.
  struct SinglesTime {
    double bare = 0;
    double marked = 0;
  };

  /// Sees each step in turn, with the notes before it.
  void add(const Finding& finding, const Premises& premises, const Notes& notes);
  /// To two places.
  [[nodiscard]] double rating() const;

 private:
  /// The steps up to a digit, and the singles that follow from it.
  struct Stage {
    SinglesTime singles{};
    double hardest = 0;
    double all_steps = 0;
    bool uses_a_clue = false;
    /// Whether an earlier one did.
    bool has_marks = false;
    bool has_placed = false;

    [[nodiscard]] double time() const;
  };

  double total_ = 0;
  Stage stage_;
  bool among_singles_ = false;
};

}  // namespace nobodyhome::explain
