#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <ostream>
#include <set>
#include <string>
#include <vector>

#include "encoder/formats/read.hpp"
#include "encoder/formula/formula.hpp"
#include "encoder/puzzle/board.hpp"

namespace nobodyhome {

inline void PrintTo(const Solution& solution, std::ostream* out) {
  for (const int digit : solution.digits) *out << digit << ' ';
  *out << "/ " << solution.clued_digit.value_or(0);
}

namespace test {

std::filesystem::path source_path(const std::string& relative);
std::string contents_of(const std::filesystem::path& path);

std::string empty_grid(int size);
Document document_of(const std::string& text);
Puzzle puzzle_of(const std::string& text);
std::string text_of(const Puzzle& puzzle);
/// Classic rules, these lines and an empty grid.
Puzzle puzzle_with(const std::string& lines, int size);
/// f-puzzles JSON for an empty grid; `keys` is spliced in after it.
std::string fpuzzles_with(const std::string& keys, int size = 4);

/// As the command line words them.
std::vector<std::string> in_words(const Diagnostics& warnings);
std::vector<std::string> warnings_of(const std::string& input, const ReadOptions& options = {});

/// The InputError that `act` throws as the command line words it, or "no error".
std::string refusal_of(const std::function<void()>& act);
std::string refusal_of(const std::string& input, const ReadOptions& options = {});

/// Solutions in a form that compares as a set.
using Solutions = std::multiset<std::string>;
Solutions as_set(const std::vector<Solution>& solutions);

/// Every filled grid that obeys the houses and the givens, by backtracking.
std::vector<Solution> sudoku_grids(const Puzzle& puzzle);
/// Every solution, by the plain checks and no SAT. If only digits count, it has no unknowns.
std::vector<Solution> brute_force(const Puzzle& puzzle);
/// Every model of the formula, projected, and not re-checked.
Solutions models_of(const Formula& formula);
/// Every solution by the search with filters, if the puzzle's constraints all have one and
/// they soon get to the end.
std::optional<Solutions> filtered_solutions_of(const Puzzle& puzzle);

}  // namespace test
}  // namespace nobodyhome
