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
  explicit Rater(const Premises& premises) : premises_(premises) {}

  /// Sees each step in turn, with the notes before it.
  void add(const Finding& finding, const Notes& notes);
  /// To two places.
  [[nodiscard]] double rating() const;
  /// What further steps can only add to.
  [[nodiscard]] double at_least() const { return total_; }

 private:
  [[nodiscard]] double time_for_last_singles() const;

  const Premises& premises_;
  double total_ = 0;
  bool among_singles_ = false;
  /// Of the last run of singles: by how many were on offer, the shares of blank cells added up.
  std::map<int, double> blanks_by_offer_;
  /// The steps after them that one clue shows. They were on offer as well.
  int plain_steps_ = 0;
  /// Since the last digit was placed: how many cells are blank, and the time for the hardest step.
  int blank_cells_ = 0;
  double hardest_ = 0;
};

}  // namespace nobodyhome::explain
