#include "solver_driver/cli/run.hpp"

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/rules/catalog.hpp"
#include "solver_driver/cli/answers.hpp"
#include "solver_driver/cli/commands.hpp"
#include "solver_driver/sat/solver.hpp"

namespace nobodyhome::cli {
namespace {

struct Command {
  std::string_view name;
  /// A word for each argument; in brackets if it may be left out.
  std::string_view arguments;
  std::string_view summary;
  std::string_view own_options;
  Exit (*run)(Invocation&);

  [[nodiscard]] std::string options() const {
    const bool reads_a_puzzle = arguments != "DIR";
    return fmt::format("{} json time-limit jobs {}", own_options,
                       reads_a_puzzle ? "rules ignore rooms-from-text" : "");
  }
};

constexpr auto commands = std::to_array<Command>({
    {"solve", "PUZZLE", "solve, and test whether the solution is unique", "batch", run_solve},
    {"count", "PUZZLE", "count or list the solutions", "limit list part", run_count},
    {"merge", "PUZZLE PARTS", "add up the JSON answers of count --part, one a line", "", run_merge},
    {"check", "PUZZLE SOLUTION", "check a filled grid against the rules, with no SAT", "",
     run_check},
    {"encode", "PUZZLE", "write the formula as DIMACS", "output block-solution", run_encode},
    {"decode", "PUZZLE MODEL", "read a SAT solver's answer and re-check it", "", run_decode},
    {"prove", "PUZZLE", "write a certificate of uniqueness, or of no solution, into -o DIR",
     "output", run_prove},
    {"verify", "DIR", "check a certificate", "", run_verify},
    {"convert", "PUZZLE", "rewrite as text, f-puzzles JSON or a link", "to output with-solution",
     run_convert},
    {"candidates", "PUZZLE", "show the digits that each cell holds in some solution", "",
     run_candidates},
    {"why", "PUZZLE", "name clues that contradict each other", "", run_why},
    {"redundant", "PUZZLE", "name the clues that are not needed", "minimize", run_redundant},
    {"generate", "[TEMPLATE]", "make a unique puzzle, or add givens to a template",
     "size seed max-givens clued-digit symmetry count output", run_generate},
    {"render", "PUZZLE", "draw as SVG", "output solution", run_render},
});

constexpr std::string_view puzzle_help =
    "A puzzle is a file, - for standard input, or the puzzle itself: a one-line grid, an f-puzzles "
    "or\n"
    "SudokuPad link, or f-puzzles JSON. A bare grid is taken as Nobody Home.\n";

std::string general_help() {
  constexpr std::size_t line_length = 80;
  std::string text =
      "Solves variant sudoku by SAT and proves its answers.\n\nUsage: nobodyhome COMMAND "
      "[ARGUMENTS] [OPTIONS]\n\n";
  for (const Command& command : commands) {
    text += fmt::format("  {:<23}{}\n", fmt::format("{} {}", command.name, command.arguments),
                        command.summary);
  }
  text += fmt::format("\n{}\nRules for --rules:\n ", puzzle_help);
  for (const std::string_view name : rule_list_names()) {
    if (text.size() - text.rfind('\n') > line_length) text += "\n ";
    text += fmt::format(" {}", name);
  }
  return text +
         "\n\nExit status: 0 yes, 1 no, 2 bad input, 3 a limit was reached, 70 internal error, 130 "
         "interrupted.\n"
         "`nobodyhome COMMAND --help` lists a command's options; `nobodyhome --version` gives the "
         "version.\n";
}

const Command& find_command(std::string_view name) {
  const auto* const command = std::ranges::find(commands, name, &Command::name);
  if (command != commands.end()) return *command;
  std::vector<std::string_view> names;
  std::ranges::transform(commands, std::back_inserter(names), &Command::name);
  const std::string hint = suggestion(name, names);
  refuse("unknown command {}{}", in_quotes(name), hint.empty() ? "; see nobodyhome --help" : hint);
}

Exit dispatch(std::span<const std::string> arguments, const Streams& streams, Console& console) {
  if (arguments.empty())
    refuse("a command is needed, as in `nobodyhome solve PUZZLE`; see nobodyhome --help");
  const std::string& first = arguments.front();
  if (first == "help" && arguments.size() > 1) {
    return dispatch(std::array<std::string, 2>{arguments[1], "--help"}, streams, console);
  }
  if (first == "--help" || first == "-h" || first == "help" || first == "--version") {
    console.print(first == "--version"
                      ? fmt::format("nobodyhome {} ({})\n", NOBODYHOME_VERSION, solver_signature())
                      : general_help());
    return Exit::yes;
  }
  const Command& command = find_command(first);
  Options options = parse_options(arguments.subspan(1), command.options());
  const std::string usage =
      fmt::format("nobodyhome {} {} [OPTIONS]", command.name, command.arguments);
  if (options.help) {
    console.print(fmt::format("Usage: {}\n\nTo {}.\n{}\n{}", usage, command.summary,
                              command.arguments == "DIR" ? "" : puzzle_help,
                              describe_options(command.options())));
    return Exit::yes;
  }
  const std::size_t most = words_of(command.arguments).size();
  if (options.arguments.size() > most)
    refuse("too many arguments (a grid or link needs quotes); usage: {}", usage);
  if (options.arguments.size() < most && !command.arguments.starts_with('['))
    refuse("an argument is missing; usage: {}", usage);

  Invocation invocation(std::move(options), streams, console);
  try {
    return command.run(invocation);
  } catch (const Stopped&) {
    console.tell(invocation.incomplete());
    return invocation.cut_short();
  }
}

}  // namespace

int run(std::span<const std::string> arguments, const Streams& streams) {
  Console console(streams);
  const auto fail = [&](Exit exit, const std::string& message) {
    console.tell(message);
    const auto options_end = std::ranges::find(arguments, "--");
    if (std::find(arguments.begin(), options_end, "--json") != options_end)
      console.print(
          json_line({{"status", "error"}, {"error", message}, {"warnings", Answer::array()}}));
    return exit;
  };
  const auto earn = [&] {
    try {
      return dispatch(arguments, streams, console);
    } catch (const InputError& error) {
      return fail(Exit::bad_input, error.what());
    } catch (const std::bad_alloc&) {
      return fail(Exit::bad_input, "out of memory: the puzzle is too large for this machine");
    } catch (const Stopped&) {
      return Exit::interrupted;
    } catch (const std::exception& error) {
      return fail(Exit::internal_error, fmt::format("internal error: {}", error.what()));
    }
  };
  try {
    const Exit exit = earn();
    console.flush();
    return static_cast<int>(exit);
  } catch (const InputError& error) {
    console.tell(error.what());
    return static_cast<int>(Exit::bad_input);
  } catch (const Stopped&) {
    return static_cast<int>(Exit::interrupted);
  }
}

}  // namespace nobodyhome::cli
