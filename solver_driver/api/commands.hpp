#pragma once

#include "solver_driver/api/invocation.hpp"

namespace nobodyhome::api {

Exit run_solve(Invocation& invocation);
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
Exit run_suggest(Invocation& invocation);
Exit run_steps(Invocation& invocation);
Exit run_hint(Invocation& invocation);
Exit run_rate(Invocation& invocation);
Exit run_fog(Invocation& invocation);
Exit run_generate(Invocation& invocation);
Exit run_render(Invocation& invocation);
Exit run_rules(Invocation& invocation);
Exit run_draft(Invocation& invocation);
Exit run_tools(Invocation& invocation);
Exit run_requirements(Invocation& invocation);
Exit run_mends(Invocation& invocation);
Exit run_simple(Invocation& invocation);
Exit run_play(Invocation& invocation);

}  // namespace nobodyhome::api
