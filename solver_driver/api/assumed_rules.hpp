#pragma once

#include "solver_driver/api/invocation.hpp"

namespace nobodyhome::api {

/// For the verdict on a bare grid, which is taken as Nobody Home. Most such grids that have no
/// solution are classic sudoku, and their setters should not be told that they are broken.
class AsClassic {
 public:
  /// It solves the grid again, if Nobody Home was only assumed and `has_no_solution`.
  AsClassic(const Invocation& invocation, const Puzzle& puzzle, bool has_no_solution);

  /// Whether the classic sudoku has a solution. If not, the others add nothing.
  explicit operator bool() const { return status_.has_value(); }
  [[nodiscard]] Message added_to(Message result) const;
  /// The line of the verdict, or else `otherwise`.
  [[nodiscard]] std::string verdict_or(std::string otherwise) const;

 private:
  std::optional<Status> status_;
};

}  // namespace nobodyhome::api
