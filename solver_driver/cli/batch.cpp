#include <deque>
#include <map>
#include <set>

#include "encoder/base/pipeline.hpp"
#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/base/watch.hpp"
#include "solver_driver/api/batch_lines.hpp"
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
  std::string error{};
  std::vector<std::string> warnings{};
};

LineResult solve_line(const CommandLine& command, long long number, api::BatchLine line,
                      const api::Host& host) {
  LineResult result{number, Exit::bad_input, 0, "", "", std::move(line.warnings)};
  result.length = std::ranges::count_if(line.puzzle, [](char c) {
    return std::string_view(" \t,;|").find(c) == std::string_view::npos;
  });
  Message answer;
  if (line.error) {
    answer["result"] = {
        {"status", "error"}, {"error", *line.error}, {"warnings", Message::array()}};
  } else {
    Message request = command.request;
    request.update({{"puzzle", std::move(line.puzzle)},
                    {"record", true},
                    {"report", !command.json},
                    {"jobs", 1}});
    answer = api::answer(request, host);
    result.exit = answer["exit"];
  }
  Message& found = answer["result"];
  for (const Message& warning : found["warnings"]) result.warnings.push_back(warning);
  if (found.contains("error")) {
    result.error = found["error"];
    if (result.error.starts_with("line 1: "))
      found["error"] = result.error.erase(0, result.error.find(':') + 2);
  }
  if (!command.json) {
    result.output = fmt::format("line {}: {}", number, answer.value("report", "error\n"));
    return result;
  }
  found["warnings"] = result.warnings;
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
    for (const std::string& warning : result.warnings) {
      if (!api::BatchLines::is_routine(warning) || said_.insert(warning).second)
        console_.tell(fmt::format("warning: line {}: {}", result.line, warning));
    }
    if (!result.error.empty()) console_.tell(fmt::format("line {}: {}", result.line, result.error));
    console_.print(result.output);
  }

  Console& console_;
  std::mutex mutex_;
  std::map<std::size_t, LineResult> waiting_;
  std::size_t printed_ = 0;
  std::size_t longest_ = 0;
  Exit worst_ = Exit::yes;
  std::set<std::string> said_;
};

}  // namespace

Exit run_batch(const CommandLine& line, const Streams& streams, Console& console) {
  const std::string& name = line.arguments.front();
  const File file = name == "-" ? nullptr : open_for_reading(name);
  LineReader input(file ? file.get() : streams.in, name, api::max_puzzle_size);
  const int jobs = std::stoi(line.request["jobs"].front().get<std::string>());

  api::BatchLines lines;
  InOrder output(console);
  Pipeline<void> pipeline(jobs);
  std::size_t puzzles = 0;
  std::deque<std::string> waiting;
  for (long long number = 1; !streams.interrupted(); ++number) {
    if (waiting.empty()) waiting = lines_in(input.next());
    if (waiting.empty()) break;
    std::vector<std::string> warnings;
    std::optional<api::BatchLine> puzzle = lines.read(std::move(waiting.front()), warnings);
    waiting.pop_front();
    for (const std::string& warning : warnings)
      console.tell(fmt::format("warning: line {}: {}", number, warning));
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
