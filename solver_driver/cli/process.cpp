#include "solver_driver/cli/process.hpp"

#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <vector>

#include "encoder/base/refuse.hpp"

namespace nobodyhome::cli {
namespace {

std::atomic<bool> signalled = false;

void catch_signals() {
  struct sigaction action {};
  // Without SA_RESTART, so that a read which is waiting for input ends too.
  action.sa_handler = [](int /*signal*/) { signalled = true; };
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

}  // namespace

const std::atomic<bool>& prepare_process() {
  clear_solver_environment();
  catch_signals();
  return signalled;
}

std::filesystem::path folder_of_the_program() {
  std::error_code no_such_link;
  return std::filesystem::read_symlink("/proc/self/exe", no_such_link).parent_path();
}

void hand_over_to_the_editor(std::span<const std::string> arguments) {
  std::vector<std::string> words{folder_of_the_program() / "nobodyhome-edit"};
  words.insert(words.end(), arguments.begin(), arguments.end());
  std::vector<char*> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
  execvp(pointers.front(), pointers.data());
  refuse(Code::bad_request,
         "this build has no editor; `./run.sh edit` makes one, and so does CMake with "
         "-DNOBODYHOME_EDITOR=ON");
}

}  // namespace nobodyhome::cli
