#include <unistd.h>

#include <cstdlib>
#include <string>
#include <string_view>
#include <vector>

#include "solver_driver/cli/process.hpp"
#include "solver_driver/cli/run.hpp"

namespace {

std::string_view setting(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

bool is_terminal(int descriptor) { return isatty(descriptor) == 1 && setting("TERM") != "dumb"; }

}  // namespace

int main(int argc, char** argv) {
  const std::atomic<bool>& interrupted = nobodyhome::cli::prepare_process();

  const std::vector<std::string> arguments(argv + 1, argv + argc);
  return nobodyhome::cli::run(arguments,
                              {.in = stdin,
                               .out = stdout,
                               .err = stderr,
                               .colour = is_terminal(STDOUT_FILENO) && setting("NO_COLOR").empty(),
                               .show_progress = is_terminal(STDERR_FILENO),
                               .interrupt = &interrupted});
}
