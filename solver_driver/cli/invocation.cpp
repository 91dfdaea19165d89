#include "solver_driver/cli/invocation.hpp"

#include <utility>

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/link.hpp"
#include "encoder/formats/text/record.hpp"
#include "solver_driver/cli/answers.hpp"
#include "solver_driver/cli/overwriting.hpp"
#include "solver_driver/files/output.hpp"

namespace nobodyhome::cli {
namespace {

bool is_existing_path(const std::string& argument) {
  std::error_code too_long;
  return std::filesystem::exists(argument, too_long);
}

// A grid with a stray letter counts, so that the message can name the letter.
bool is_puzzle_itself(std::string_view argument) {
  constexpr std::ptrdiff_t smallest_grid = 9;
  const auto letters =
      std::ranges::count_if(lower_case(argument), [](char c) { return c >= 'a' && c <= 'z'; });
  return trimmed(argument).starts_with('{') || is_link(trimmed(argument)) ||
         argument.find('\n') != std::string_view::npos || argument.starts_with("size:") ||
         std::ranges::any_of(words_of(argument, ",;"), is_whole_grid) ||
         std::ssize(argument) >= smallest_grid + 8 * letters;
}

}  // namespace

Invocation::Invocation(Options options, const Streams& streams, Console& console)
    : options_(std::move(options)), streams_(streams), console_(console) {
  if (writes_to_file()) require_a_name_for_text(*options_.output);
  watch_.interrupt = streams.interrupt;
  if (streams.show_progress) {
    watch_.on_progress = [&console](std::string progress) {
      console.set_progress(std::move(progress));
    };
  }
  watch_ = watch_.limited_to(options_.time_limit);
}

std::string Invocation::read_file_argument(const std::string& argument, std::size_t limit) {
  if (argument != "-") return read_file(argument, limit);
  if (std::exchange(used_standard_input_, true)) refuse("only one argument can be standard input");
  // Someone may be typing.
  console_.set_progress("");
  std::string text = read_all(streams_.in, "standard input", limit);
  console_.set_progress("working");
  return text;
}

std::string Invocation::read_grid_argument(const std::string& argument) {
  if (!is_existing_path(argument) && is_puzzle_itself(argument)) return argument;
  return read_file_argument(argument, max_puzzle_bytes);
}

Puzzle Invocation::load_puzzle() {
  const std::string& argument = options_.arguments.front();
  puzzle_text_ = read_grid_argument(argument);
  const auto read = [&] { return read_puzzle(puzzle_text_, options_.read); };
  Reading result = is_existing_path(argument) ? reading(argument, read) : read();
  for (const std::string& warning : result.warnings) warn(warning);
  return std::move(result.puzzle);
}

void Invocation::warn(const std::string& warning) {
  console_.tell("warning: " + warning);
  warnings_.push_back(warning);
}

void Invocation::answer(Answer json) {
  json["warnings"] = warnings_;
  print(json_line(json));
}

void Invocation::write_output(
    const std::function<void(const std::function<void(std::string_view)>&)>& produce) {
  std::optional<OutputFile> file;
  if (writes_to_file()) file.emplace(options_.output.value(), streams_.interrupt);
  produce([&](std::string_view text) {
    watch_.throw_if_stopped();
    if (file) {
      file->write(text);
    } else {
      print(text);
    }
  });
  if (file) file->commit();
}

void Invocation::protect_input(const std::filesystem::path& path,
                               const std::optional<std::string>& new_text) const {
  if (options_.arguments.empty() || !is_the_input(path, options_.arguments.front(), streams_.in))
    return;
  if (new_text && options_.read.ignore.empty()) {
    const Puzzle before = read_puzzle(puzzle_text_, options_.read).puzzle;
    Puzzle after = read_puzzle(*new_text).puzzle;
    if (before.embedded_solution.empty()) after.embedded_solution.clear();
    after.explained = before.explained;
    if (after == before) return;
  }
  refuse("{} is the puzzle itself, and would be lost; choose another name for -o",
         printable(path.native()));
}

std::string Invocation::incomplete() const {
  return interrupted() ? "incomplete: interrupted" : "incomplete: the time limit was reached";
}

Exit Invocation::exit_for(Status status) const {
  if (status == Status::unknown) return cut_short();
  return status == Status::unique ? Exit::yes : Exit::no;
}

}  // namespace nobodyhome::cli
