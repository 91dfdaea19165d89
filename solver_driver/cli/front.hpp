#pragma once

#include "solver_driver/cli/console.hpp"
#include "solver_driver/cli/options.hpp"

namespace nobodyhome::cli {

/// Reads the files that a command line names, asks for the answer, and prints or saves it. Both
/// throw InputError and Stopped.
api::Exit run_command(const api::Command& command, CommandLine line, const Streams& streams,
                      Console& console);
api::Exit run_batch(const CommandLine& line, const Streams& streams, Console& console);

}  // namespace nobodyhome::cli
