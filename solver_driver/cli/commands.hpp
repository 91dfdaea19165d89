#pragma once

#include "solver_driver/cli/invocation.hpp"

namespace nobodyhome::cli {

Exit run_solve(Invocation& invocation);
Exit run_batch(Invocation& invocation);
Exit run_count(Invocation& invocation);
Exit run_merge(Invocation& invocation);
Exit run_check(Invocation& invocation);
Exit run_encode(Invocation& invocation);
Exit run_decode(Invocation& invocation);
Exit run_prove(Invocation& invocation);
Exit run_verify(Invocation& invocation);
Exit run_convert(Invocation& invocation);
Exit run_candidates(Invocation& invocation);
Exit run_why(Invocation& invocation);
Exit run_redundant(Invocation& invocation);
Exit run_generate(Invocation& invocation);
Exit run_render(Invocation& invocation);

/// A verdict, with the milliseconds that it took.
struct TimedVerdict {
  Verdict verdict;
  double ms;
};
TimedVerdict timed_solve(const Puzzle& puzzle, const Watch& watch);

}  // namespace nobodyhome::cli
