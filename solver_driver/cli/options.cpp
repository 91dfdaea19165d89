#include "solver_driver/cli/options.hpp"

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <sstream>
#include <thread>

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"

namespace nobodyhome::cli {
namespace {

namespace po = boost::program_options;

constexpr std::string_view puzzle_help =
    "A puzzle is a file, - for standard input, or the puzzle itself: a one-line grid, an ISS\n"
    "string, or a link or JSON from f-puzzles, SudokuPad, SudokuMaker or ISS. A bare grid is\n"
    "taken as Nobody Home.\n";

std::string with_arguments(const api::Command& command) {
  std::string text = command.arguments == "files" ? "DIR" : std::string(command.arguments);
  for (char& c : text) c = static_cast<char>(std::toupper(c));
  return fmt::format("{} {}", command.name, text);
}

po::options_description description_of(const api::Command& command) {
  constexpr unsigned line_length = 100;
  std::vector<api::Option> options = command.options;
  if (is_one_of(command.name, {"solve", "rate"}))
    options.insert(options.begin(), {"batch", nullptr, "read one puzzle a line"});
  if (is_one_of(command.name, {"encode", "prove", "convert", "generate", "render"}))
    options.insert(options.begin(), {"output,o", "PATH", "where to write"});
  options.insert(options.end(),
                 {{"json", nullptr, "answer in JSON"}, {"help,h", nullptr, "show this help"}});

  po::options_description description("Options", line_length);
  for (const api::Option& option : options) {
    const std::string name(option.name);
    if (option.value == nullptr) {
      description.add_options()(name.c_str(), option.help);
    } else {
      description.add_options()(name.c_str(), po::value<std::string>()->value_name(option.value),
                                option.help);
    }
  }
  return description;
}

std::vector<po::option> split_into_options(const api::Command& command,
                                           std::span<const std::string> words) {
  // An abbreviation that works today could become ambiguous with the next option.
  constexpr int style = po::command_line_style::unix_style ^ po::command_line_style::allow_guessing;
  const po::options_description description = description_of(command);
  try {
    return po::command_line_parser({words.begin(), words.end()})
        .options(description)
        .style(style)
        .run()
        .options;
  } catch (const po::error& error) {
    refuse(Code::bad_option, "{}; see --help", error.what());
  }
}

}  // namespace

CommandLine parse_command_line(const api::Command& command, std::span<const std::string> words) {
  CommandLine line{{{"command", command.name}}};
  for (const po::option& given : split_into_options(command, words)) {
    const std::string& name = given.string_key;
    const std::string text = given.value.empty() ? "" : given.value.front();
    if (given.original_tokens.size() > 1 &&
        (text.starts_with("--") || text == "-h" || text == "-o"))
      refuse(Code::bad_option, "--{} needs a value, and {} is an option", name, in_quotes(text));
    if (name.empty()) {
      line.arguments.push_back(text);
    } else if (name == "output") {
      if (text.empty() || line.output)
        refuse(Code::bad_option, "--output {}", line.output ? "is given twice" : "needs a value");
      line.output = text;
    } else if (is_one_of(name, {"help", "json", "batch"})) {
      (name == "help" ? line.help : (name == "json" ? line.json : line.batch)) = true;
    } else if (given.value.empty()) {
      line.request[name] = true;
    } else {
      line.request[name].push_back(text);
    }
  }
  if (!line.request.contains("jobs"))
    line.request["jobs"].push_back(
        std::to_string(std::clamp(std::thread::hardware_concurrency(), 1U, 1024U)));
  api::require_good_options(line.request);
  return line;
}

std::string general_help() {
  constexpr std::size_t line_length = 80;
  std::string text =
      "Solves variant sudoku by SAT and proves its answers.\n\nUsage: nobodyhome COMMAND "
      "[ARGUMENTS] [OPTIONS]\n\n";
  for (const api::Command& command : api::commands())
    text += fmt::format("  {:<23}{}\n", with_arguments(command), command.summary);
  text += fmt::format("  {:<23}{}\n", "edit [PUZZLE]",
                      "draw a puzzle in the browser, with the solver beside it");
  text += fmt::format("\n{}\nRules for --rules:\n ", puzzle_help);
  for (const std::string_view name : api::rule_list()) {
    if (text.size() - text.rfind('\n') > line_length) text += "\n ";
    text += fmt::format(" {}", name);
  }
  return text +
         "\n\nExit status: 0 yes, 1 no, 2 bad input, 3 a limit was reached, 70 internal error, 130 "
         "interrupted.\n"
         "`nobodyhome COMMAND --help` lists a command's options; `nobodyhome --version` gives the "
         "version.\n";
}

std::string usage_of(const api::Command& command) {
  return fmt::format("nobodyhome {} [OPTIONS]", with_arguments(command));
}

std::string help_for(const api::Command& command) {
  std::ostringstream options;
  options << description_of(command);
  return fmt::format("Usage: {}\n\nTo {}.\n{}\n{}", usage_of(command), command.summary,
                     is_one_of(command.arguments, {"files", "[name]"}) ? "" : puzzle_help,
                     options.str());
}

}  // namespace nobodyhome::cli
