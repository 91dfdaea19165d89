#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <string>
#include <string_view>
#include <vector>

#include "solver_driver/cli/run.hpp"

namespace {

std::atomic<bool> interrupted = false;

void catch_signals() {
  struct sigaction action {};
  // Without SA_RESTART, so that a read which is waiting for input ends too.
  action.sa_handler = [](int /*signal*/) { interrupted = true; };
  for (const int signal : {SIGINT, SIGTERM}) sigaction(signal, &action, nullptr);
  // Then a file past the size limit is a failed write, which is cleaned up.
  action.sa_handler = SIG_IGN;
  sigaction(SIGXFSZ, &action, nullptr);
}

// CADICAL_* variables would change the solver's options, and can make it abort.
void clear_solver_environment() {
  std::vector<std::string> names;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view setting = *entry;
    if (setting.starts_with("CADICAL")) names.emplace_back(setting.substr(0, setting.find('=')));
  }
  for (const std::string& name : names) unsetenv(name.c_str());
}

std::string_view setting(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

bool is_terminal(int descriptor) { return isatty(descriptor) == 1 && setting("TERM") != "dumb"; }

}  // namespace

int main(int argc, char** argv) {
  clear_solver_environment();
  catch_signals();

  const std::vector<std::string> arguments(argv + 1, argv + argc);
  return nobodyhome::cli::run(arguments,
                              {.in = stdin,
                               .out = stdout,
                               .err = stderr,
                               .colour = is_terminal(STDOUT_FILENO) && setting("NO_COLOR").empty(),
                               .show_progress = is_terminal(STDERR_FILENO),
                               .interrupt = &interrupted});
}
