#include "solver_driver/queries/count.hpp"

#include <fmt/format.h>

#include <cmath>

#include "encoder/base/refuse.hpp"
#include "encoder/formats/text/text.hpp"
#include "solver_driver/api/answers.hpp"
#include "solver_driver/api/commands.hpp"
#include "solver_driver/api/reports.hpp"
#include "solver_driver/queries/estimate.hpp"
#include "solver_driver/queries/merge.hpp"

namespace nobodyhome::api {
namespace {

constexpr std::chrono::seconds usual_time_to_estimate(2);

void warn_if_unsolvable(Invocation& invocation, const Puzzle& puzzle, Tally tally) {
  if (!tally.complete || tally.solutions > 0) return;
  for (const std::string& warning : verdict_warnings(puzzle, {Status::none, {}}))
    invocation.warn(warning);
}

// A number that is not known, or too large for a double, is null.
Message figures_of(const Estimate& estimate) {
  const std::uint64_t found = estimate.tally.solutions;
  const bool exact = estimate.tally.complete;
  const std::optional<Interval> interval = estimate.samples.interval();
  Message json{{"count", found}, {"complete", exact}, {"reliable", exact || interval}};
  const auto put = [&](const char* key, std::optional<double> logarithm) {
    const double least = std::log10(static_cast<double>(found));
    if (exact || (logarithm && *logarithm <= least)) {
      json[key] = found;
      logarithm = least;
    } else {
      json[key] = logarithm ? std::round(std::pow(10, *logarithm)) : HUGE_VAL;
    }
    if (!std::isfinite(json[key].get<double>())) json[key] = nullptr;
    json["log10"][key] = logarithm && std::isfinite(*logarithm) ? Message(*logarithm) : Message();
  };
  put("estimate", estimate.samples.mean());
  put("low", interval ? interval->low : Samples::miss);
  put("high", interval ? std::optional(interval->high) : std::nullopt);
  json["samples"] = estimate.samples.size();
  json["hits"] = estimate.samples.hits();
  return json;
}

std::string_view fault_of(const Samples& samples) {
  if (samples.hits() >= Samples::fewest_effective) return "the samples are too uneven";
  return samples.hits() == samples.size() && samples.size() > 0 ? "too few samples were taken"
                                                                : "too few samples succeeded";
}

Exit run_estimate(Invocation& invocation) {
  const Options& options = invocation.options();
  if (options.limit || options.list || options.part || options.recheck_all)
    refuse("--estimate does not go with --limit, --list, --part or --recheck-all");
  const Puzzle puzzle = invocation.load_puzzle();
  const Estimate found = estimate(puzzle, options.time_limit.value_or(usual_time_to_estimate),
                                  options.seed.value_or(1), options.effort(), invocation.watch());
  warn_if_unsolvable(invocation, puzzle, found.tally);
  Message json = figures_of(found);
  if (json["reliable"] == false) {
    invocation.warn(
        fmt::format("{} for an estimate that can be trusted ({} of {} reached a solution); try a "
                    "longer --time-limit",
                    fault_of(found.samples), found.samples.hits(), found.samples.size()));
  }
  json.update(about(puzzle));
  invocation.answer(json, [&] {
    const auto figure = [&](const char* key) { return rounded_count(json["log10"][key]); };
    const std::string seen = counted(found.tally.solutions, "solution");
    if (found.tally.complete) return fmt::format("{}exactly {}\n", heading(puzzle), seen);
    if (json["reliable"] == true) {
      return fmt::format("{}about {} solutions (95% interval: {} to {})\n", heading(puzzle),
                         figure("estimate"), figure("low"), figure("high"));
    }
    return fmt::format(
        "{}no estimate that can be trusted; {} counted{}\n", heading(puzzle), seen,
        found.samples.hits() == 0
            ? ""
            : ", and the samples suggest " + figure("estimate") + ", which may be far too low");
  });
  return !found.tally.complete && invocation.cut_short() == Exit::interrupted ? Exit::interrupted
                                                                              : Exit::yes;
}

}  // namespace

Exit run_count(Invocation& invocation) {
  const Options& options = invocation.options();
  if (options.estimate) return run_estimate(invocation);
  if (options.seed) refuse("--seed goes only with --estimate");
  const Puzzle puzzle = invocation.load_puzzle();
  CountRequest request{options.limit, options.part.value_or(Part()), options.effort(),
                       options.recheck_all};
  if (options.list) {
    request.on_solution = [&](const Solution& solution) {
      invocation.add_item(json_of(puzzle.layout, solution),
                          [&] { return solution_in_a_line(puzzle.layout, solution) + '\n'; });
    };
  }
  const Tally result = count(puzzle, request, invocation.watch());
  if (request.part.count == 1) warn_if_unsolvable(invocation, puzzle, result);

  const std::string part = fmt::format("{}/{}", request.part.index, request.part.count);
  Message json{{"count", result.solutions}, {"complete", result.complete}};
  const bool all_rechecked =
      options.list || options.recheck_all || result.solutions <= always_rechecked;
  json["rechecked"] = all_rechecked ? "all" : "sample";
  if (options.part) json.update({{"part", part}, {"fingerprint", fingerprint_of(puzzle)}});
  json.update(about(puzzle));
  const AsClassic as_classic(invocation, puzzle,
                             result.complete && result.solutions == 0 && request.part.count == 1);
  invocation.answer(as_classic.added_to(json), [&] {
    std::string text =
        counted(result.solutions, "solution") + (request.part.count > 1 ? " in part " + part : "");
    if (!result.complete) {
      text = fmt::format("at least {} ({})", text,
                         result.solutions == options.limit ? "incomplete: the limit was reached"
                                                           : invocation.incomplete());
    }
    return heading(puzzle) + text + '\n' + as_classic.verdict_or("");
  });
  return result.complete ? Exit::yes : invocation.cut_short();
}

Exit run_merge(Invocation& invocation) {
  const Puzzle puzzle = invocation.load_puzzle();
  const std::uint64_t total = total_of_parts(puzzle, invocation.text("parts"));
  Message json{{"count", total}, {"complete", true}};
  json.update(about(puzzle));
  invocation.answer(json, [&] { return heading(puzzle) + counted(total, "solution") + '\n'; });
  return Exit::yes;
}

}  // namespace nobodyhome::api
