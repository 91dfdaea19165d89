#pragma once

#include <string>
#include <vector>

#include "solver_driver/api/assumed_rules.hpp"
#include "solver_driver/api/invocation.hpp"
#include "solver_driver/queries/candidates.hpp"

// The parts that answers for a person share.
namespace nobodyhome::api {

/// The title, the author and the rules applied.
std::string heading(const Puzzle& puzzle);

/// Row d of the solution, where d is its clued digit.
std::string solution_code(const Layout& layout, const Solution& solution);

/// The boxed grid, with the clued digit and the code.
std::string solution_report(const Puzzle& puzzle, const Solution& solution, bool colour,
                            const Cells& starred = {});

/// The solutions, where they differ, and the verdict on the last line.
std::string verdict_report(const Invocation& invocation, const Puzzle& puzzle,
                           const Verdict& verdict, const AsClassic& as_classic);

/// Givens that clash, and an embedded solution that is not the only one.
std::vector<std::string> verdict_warnings(const Puzzle& puzzle, const Verdict& verdict);

/// The boxed grid with what each cell may hold, and the same for the unknowns.
std::string pencil_marks(const Puzzle& puzzle, const Candidates& found);

/// One clue a line, indented.
std::string clue_list(const std::vector<Clue>& clues);

/// "1 clue", "2 clues".
std::string counted(std::size_t number, std::string_view noun);

}  // namespace nobodyhome::api
