#pragma once

#include "encoder/formats/read.hpp"
#include "nobodyhome/verdict.hpp"

// Answers as a person reads them in a terminal. Nothing but a person reads what this folder writes.

namespace nobodyhome::report {

/// What every report needs besides the answer itself.
struct Context {
  const Document& document;
  const Puzzle& puzzle;
  bool colour = false;
  /// The words for an answer that was cut short.
  std::string incomplete{};
  /// For a bare grid that has no solution as Nobody Home: how it fares as a classic sudoku, if that
  /// has one.
  std::optional<Status> as_classic{};

  /// The title, the author and the rules applied.
  [[nodiscard]] std::string heading() const;
  /// The verdict on such a bare grid, or else `otherwise`.
  [[nodiscard]] std::string as_classic_or(std::string otherwise) const;
};

}  // namespace nobodyhome::report
