#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "encoder/formats/read.hpp"
#include "encoder/formula/formula.hpp"

namespace nobodyhome {

/// Takes output piece by piece.
using Writer = std::function<void(std::string_view)>;

/// Writes a plain formula, with comments that explain it and its projection for model counters.
void write_dimacs(const Reading& reading, const Formula& formula, const Writer& write);

/// What a SAT solver printed.
struct SolverAnswer {
  enum class Status { satisfiable, unsatisfiable, unknown };

  Status status = Status::unknown;
  /// By variable; nothing for one that the answer leaves out.
  std::vector<std::optional<bool>> values;
};

/// Reads `s` and `v` lines, or minisat's result file. Throws InputError.
SolverAnswer read_solver_answer(std::string_view text, int variables);

}  // namespace nobodyhome
