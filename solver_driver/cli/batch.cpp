#include <deque>
#include <map>
#include <set>

#include "encoder/base/cancellation.hpp"
#include "encoder/base/pipeline.hpp"
#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/batch/batch_lines.hpp"
#include "solver_driver/cli/advice.hpp"
#include "solver_driver/cli/front.hpp"
#include "solver_driver/cli/input.hpp"

namespace nobodyhome::cli {
namespace {

using api::Exit;
using api::Message;

// Enough that one slow puzzle does not idle the other jobs, and still a fixed amount of memory.
constexpr std::size_t lines_in_flight_per_job = 64;

struct LineResult {
  long long line;
  Exit exit = Exit::yes;
  std::size_t length = 0;
  std::string output{};
  Diagnostics errors{};
  Diagnostics warnings{};
};

// The batch's own line number says enough of a puzzle that has only one line.
Diagnostic within_the_line(Diagnostic diagnostic) {
  if (diagnostic.place.line == 1) diagnostic.place.line = 0;
  return diagnostic;
}

LineResult solve_line(const CommandLine& command, long long number, BatchLine line,
                      api::Host host) {
  LineResult result{.line = number, .exit = Exit::bad_input, .warnings = std::move(line.warnings)};
  result.length = std::ranges::count_if(line.puzzle, [](char c) {
    return std::string_view(" \t,;|").find(c) == std::string_view::npos;
  });
  host.word = [](const Diagnostic& diagnostic) {
    return in_our_words(within_the_line(diagnostic));
  };
  host.on_warning = [&](const Diagnostic& warning) {
    result.warnings.push_back(within_the_line(warning));
  };
  host.on_message = [&](const Diagnostic& message) {
    if (message.code != Code::incomplete) result.errors.push_back(within_the_line(message));
  };
  Message answer;
  if (line.error) {
    host.on_message(*line.error);
    answer["result"] = api::error_result(*line.error, host.word(*line.error));
  } else {
    Message request = command.request;
    request.update({{"puzzle", std::move(line.puzzle)},
                    {"record", true},
                    {"report", !command.json},
                    {"jobs", 1}});
    answer = api::answer(request, host);
    result.exit = answer["exit"];
  }
  if (!command.json) {
    result.output = fmt::format("line {}: {}", number, answer.value("report", "error\n"));
    return result;
  }
  Message& found = answer["result"];
  found["warnings"] = Message::array();
  for (const Diagnostic& warning : result.warnings)
    found["warnings"].push_back(in_our_words(warning));
  // Here `line` is the batch's, so a column counts only if the puzzle is that one line.
  if (found.value("line", 1) != 1) found.erase("column");
  found.erase("line");
  Message json{{"line", number}};
  if (line.id) json["id"] = *line.id;
  for (const auto& field : found.items()) json[field.key()] = std::move(field.value());
  result.output = api::json_line(json);
  return result;
}

// The reader knows only the usual line ends. JSON may have the others in its strings.
std::deque<std::string> lines_in(const std::optional<std::string>& text) {
  if (!text) return {};
  if (text->empty() || text->size() > api::max_puzzle_size || trimmed(*text).starts_with('{'))
    return {*text};
  std::deque<std::string> lines;
  for (std::string_view rest = *text; !rest.empty();) lines.emplace_back(take_line(rest));
  return lines;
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
    console_.set_progress(fmt::format("puzzles done: {}", printed_));
  }

  [[nodiscard]] Exit worst() const { return worst_; }
  /// Nine lines of nine cells are more likely one 9x9 than nine 3x3s.
  [[nodiscard]] bool looks_like_one_grid() const {
    return longest_ == printed_ && printed_ > 1 && printed_ <= 36;
  }

 private:
  void print(const LineResult& result) {
    constexpr std::array by_weight{
        Exit::yes, Exit::no, Exit::limit, Exit::bad_input, Exit::internal_error, Exit::interrupted};
    longest_ = std::max(longest_, result.length);
    worst_ =
        *std::max(std::ranges::find(by_weight, worst_), std::ranges::find(by_weight, result.exit));
    for (const Diagnostic& warning : result.warnings) {
      const bool is_routine =
          warning.code == Code::rules_assumed || warning.code == Code::record_fields;
      if (!is_routine || said_.insert(warning.code).second)
        console_.tell(fmt::format("warning: line {}: ", result.line), warning);
    }
    for (const Diagnostic& error : result.errors)
      console_.tell(fmt::format("line {}: ", result.line), error);
    console_.print(result.output);
  }

  Console& console_;
  std::mutex mutex_;
  std::map<std::size_t, LineResult> waiting_;
  std::size_t printed_ = 0;
  std::size_t longest_ = 0;
  Exit worst_ = Exit::yes;
  std::set<Code> said_;
};

}  // namespace

Exit run_batch(const CommandLine& line, const Streams& streams, Console& console) {
  const std::string& name = line.arguments.front();
  const File file = name == "-" ? nullptr : open_for_reading(name);
  LineReader input(file ? file.get() : streams.in, name, api::max_puzzle_size);
  const int jobs = std::stoi(line.request["jobs"].front().get<std::string>());

  BatchLines lines;
  InOrder output(console);
  Pipeline<void> pipeline(jobs);
  std::size_t puzzles = 0;
  std::deque<std::string> waiting;
  for (long long number = 1; !streams.interrupted(); ++number) {
    if (waiting.empty()) waiting = lines_in(input.next());
    if (waiting.empty()) break;
    Diagnostics warnings;
    std::optional<BatchLine> puzzle = lines.read(std::move(waiting.front()), warnings);
    waiting.pop_front();
    for (const Diagnostic& warning : warnings)
      console.tell(fmt::format("warning: line {}: ", number), warning);
    if (!puzzle) continue;
    pipeline.submit([&, number, position = puzzles++,
                     own = std::move(*puzzle)](const std::atomic<bool>& called_off) mutable {
      output.deliver(position, solve_line(line, number, std::move(own),
                                          {[&] { return called_off || streams.interrupted(); }}));
    });
    if (jobs == 1 || pipeline.pending() >= lines_in_flight_per_job * jobs) pipeline.next();
  }
  // After an interrupt, the lines that are waiting are left out.
  while (pipeline.pending() > 0 && !streams.interrupted()) pipeline.next();
  if (streams.interrupted()) throw Stopped();
  if (puzzles == 0) console.tell("warning: the batch holds no puzzle");
  if (output.looks_like_one_grid())
    console.tell(
        "warning: each line was taken as a puzzle; if they are the rows of one grid, leave out "
        "--batch");
  return output.worst();
}

}  // namespace nobodyhome::cli
