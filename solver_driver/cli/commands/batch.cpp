#include <map>

#include "encoder/base/json_input.hpp"
#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/text/record.hpp"
#include "encoder/formats/text/text.hpp"
#include "encoder/formats/wrappers.hpp"
#include "encoder/rules/catalog.hpp"
#include "solver_driver/cli/answers.hpp"
#include "solver_driver/cli/commands.hpp"
#include "solver_driver/cli/reports.hpp"
#include "solver_driver/files/input.hpp"
#include "solver_driver/queries/pipeline.hpp"

namespace nobodyhome::cli {
namespace {

// Enough that one slow puzzle does not idle the other jobs, and still a fixed amount of memory.
constexpr std::size_t lines_in_flight_per_job = 64;

struct LineResult {
  long long line;
  Exit exit = Exit::yes;
  std::size_t cells = 0;
  std::string output{};
  std::string error{};
  std::vector<std::string> warnings{};
  std::optional<Answer> id{};

  [[nodiscard]] Answer start_of_answer() const {
    Answer json{{"line", line}};
    if (id) json["id"] = *id;
    return json;
  }
};

// A record such as {"id": 7, "puzzle": "..."} lets a text puzzle with keys stand on one line.
std::string puzzle_on(const std::string& line, LineResult& result) {
  if (line.size() > max_puzzle_bytes || !trimmed(line).starts_with('{') ||
      (line.find("\"puzzle\"") == npos && line.find("\"id\"") == npos))
    return line;
  Json record = parse_json(trimmed(line));
  if (record.contains("id")) result.id = record["id"];
  record.erase("id");
  if (!record.contains("puzzle") || record.contains("grid") || record.contains("formatVersion"))
    return record.dump();
  std::vector<std::string> others;
  for (const auto& field : record.items()) {
    if (field.key() != "puzzle") others.push_back(field.key());
  }
  if (!others.empty())
    result.warnings.push_back("only the record's puzzle was read, not " +
                              in_quotes(joined(others, ", ")));
  return record["puzzle"].is_object() ? record["puzzle"].dump() : text_of(record["puzzle"]);
}

void solve_line(const Invocation& invocation, const std::string& text, const Watch& watch,
                LineResult& result) {
  const Options& options = invocation.options();
  Reading reading = read_puzzle(puzzle_on(text, result), options.read);
  const Puzzle& puzzle = reading.puzzle;
  result.cells = puzzle.layout.cells().size();
  std::ranges::move(reading.warnings, std::back_inserter(result.warnings));
  const auto [verdict, ms] = timed_solve(puzzle, watch.limited_to(options.time_limit));
  std::ranges::move(verdict_warnings(puzzle, verdict), std::back_inserter(result.warnings));
  result.exit = invocation.exit_for(verdict.status);
  if (options.json) {
    Answer json = result.start_of_answer();
    json.update(json_of(puzzle, verdict));
    json["ms"] = ms;
    json["warnings"] = result.warnings;
    result.output = json_line(json);
  } else {
    result.output = fmt::format(
        "line {}: {} ({}){}\n", result.line, name_of(verdict.status),
        joined(rule_names(puzzle), ", "),
        verdict.status == Status::unique ? " " + solution_in_a_line(verdict.solutions[0]) : "");
  }
}

LineResult result_for(const Invocation& invocation, long long line, const std::string& text,
                      std::stop_token cancel) {
  LineResult result{line};
  try {
    solve_line(invocation, text, {{}, invocation.streams().interrupt, std::move(cancel)}, result);
    return result;
  } catch (const InputError& error) {
    result.exit = Exit::bad_input;
    result.error = error.what();
    if (result.error.starts_with("line 1: ")) result.error.erase(0, result.error.find(':') + 2);
  } catch (const InternalError& error) {
    result.exit = Exit::internal_error;
    result.error = fmt::format("internal error: {}", error.what());
  }
  Answer json = result.start_of_answer();
  json.update({{"status", "error"}, {"error", result.error}, {"warnings", result.warnings}});
  result.output =
      invocation.options().json ? json_line(json) : fmt::format("line {}: error\n", line);
  return result;
}

// Prints each result as soon as those before it are out, whichever thread it comes from.
class InOrder {
 public:
  explicit InOrder(Console& console) : console_(console) {}

  void deliver(std::size_t position, LineResult result) {
    const std::scoped_lock lock(mutex_);
    waiting_.emplace(position, std::move(result));
    while (auto next = waiting_.extract(printed_)) {
      print(next.mapped());
      ++printed_;
    }
    console_.flush();
    console_.set_progress(counted(printed_, "puzzle") + " done");
  }

  [[nodiscard]] Exit worst() const { return worst_; }

  /// Nine lines of nine cells are more likely one 9x9 than nine 3x3s.
  [[nodiscard]] bool looks_like_one_grid() const { return most_cells_ == printed_; }

 private:
  void print(LineResult& result) {
    most_cells_ = std::max(most_cells_, result.cells);
    constexpr std::array by_weight{
        Exit::yes, Exit::no, Exit::limit, Exit::bad_input, Exit::internal_error, Exit::interrupted};
    worst_ =
        *std::max(std::ranges::find(by_weight, worst_), std::ranges::find(by_weight, result.exit));
    for (const std::string& warning : result.warnings) {
      const bool said_before = (warning == assumed_rules_warning || warning == record_warning) &&
                               !said_.insert(warning).second;
      if (!said_before) console_.tell(fmt::format("warning: line {}: {}", result.line, warning));
    }
    if (!result.error.empty()) console_.tell(fmt::format("line {}: {}", result.line, result.error));
    console_.print(result.output);
  }

  Console& console_;
  std::mutex mutex_;
  std::map<std::size_t, LineResult> waiting_;
  std::size_t printed_ = 0;
  std::size_t most_cells_ = 0;
  Exit worst_ = Exit::yes;
  std::set<std::string> said_;
};

}  // namespace

Exit run_batch(Invocation& invocation) {
  const std::string& name = invocation.options().arguments.front();
  const File file = name == "-" ? nullptr : open_for_reading(name);
  LineReader lines(file ? file.get() : invocation.streams().in, name, max_puzzle_bytes);
  const int jobs = invocation.options().jobs;
  InOrder output(invocation.console());
  Pipeline<void> pipeline(jobs);
  std::size_t puzzles = 0;
  for (long long line = 1; !invocation.interrupted(); ++line) {
    std::optional<std::string> text = lines.next();
    if (!text) break;
    if (line == 1) require_no_utf16_mark(*text);
    if (text->size() <= max_puzzle_bytes &&
        (trimmed(*text).empty() || trimmed(*text).starts_with('#')))
      continue;
    if (puzzles == 0 && names_a_separator(*text)) continue;
    if (puzzles == 0 && names_columns(*text)) {
      invocation.warn(fmt::format("line {} was taken as the names of the columns", line));
      continue;
    }
    pipeline.submit(
        [&, line, position = puzzles++, puzzle = std::move(*text)](std::stop_token cancel) {
          output.deliver(position, result_for(invocation, line, puzzle, std::move(cancel)));
        });
    if (jobs == 1 || pipeline.pending() >= lines_in_flight_per_job * jobs) pipeline.next();
  }
  // After an interrupt, the lines that are waiting are left out.
  while (pipeline.pending() > 0 && !invocation.interrupted()) pipeline.next();
  if (invocation.interrupted()) throw Stopped();
  if (puzzles == 0) invocation.warn("the batch holds no puzzle");
  if (puzzles > 0 && puzzles <= max_size && output.looks_like_one_grid()) {
    invocation.warn(
        "each line was taken as a puzzle; if they are the rows of one grid, leave out --batch");
  }
  return output.worst();
}

}  // namespace nobodyhome::cli
