#pragma once

#include "solver_driver/queries/candidate_counts.hpp"
#include "solver_driver/queries/check.hpp"
#include "solver_driver/report/context.hpp"

namespace nobodyhome::report {

/// The boxed grid, with the unknowns below it.
std::string solution_report(const Puzzle& puzzle, const Solution& solution, bool colour,
                            const Cells& starred = {});

/// The solutions, where they differ, and the verdict on the last line.
std::string verdict_report(const Context& context, const Verdict& verdict);
/// The same on one line, as in a batch.
std::string verdict_record(const Context& context, const Verdict& verdict);
std::string check_report(const Context& context, const Findings& findings);

/// The boxed grid with what each cell may hold, and the same for the unknowns.
std::string pencil_marks(const Puzzle& puzzle, const Candidates& found);
/// Those, with any counts, which went up to `limit`.
std::string candidates_report(const Context& context, const Candidates& found,
                              const std::optional<CandidateCounts>& counts, std::uint64_t limit);

/// One clue a line, indented.
std::string clue_list(const std::vector<Clue>& clues);

/// For a certificate that rests on passes; otherwise nothing.
std::string passes_line(const std::vector<std::string>& passes);

}  // namespace nobodyhome::report
