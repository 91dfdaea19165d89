#include "solver_driver/queries/counting/count.hpp"

#include <fmt/format.h>

#include <cmath>

#include "encoder/base/refuse.hpp"
#include "encoder/formats/text/text.hpp"
#include "solver_driver/api/answers.hpp"
#include "solver_driver/api/commands.hpp"
#include "solver_driver/queries/counting/estimate.hpp"
#include "solver_driver/queries/counting/merge.hpp"
#include "solver_driver/report/counting.hpp"

namespace nobodyhome::api {
namespace {

constexpr std::chrono::seconds usual_time_to_estimate(2);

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
    refuse(Code::bad_option,
           "--estimate does not go with --limit, --list, --part or --recheck-all");
  const Puzzle& puzzle = invocation.load_puzzle();
  const Estimate found =
      estimate(puzzle, options.time_limit.value_or(usual_time_to_estimate),
               options.seed.value_or(1), options.effort(), invocation.cancellation());
  if (found.tally.is_none()) invocation.warn_of({Status::none, {}});
  Message json = figures_of(found);
  if (!found.tally.complete && !found.samples.interval()) {
    invocation.warn(diagnose(Code::rough_estimate,
                             "{} for an estimate that can be trusted ({} of {} reached a solution)",
                             fault_of(found.samples), found.samples.hits(), found.samples.size()));
  }
  json.update(invocation.about());
  invocation.answer(json, [&] { return report::estimate_report(invocation.context(), found); });
  return !found.tally.complete && invocation.cut_short() == Exit::interrupted ? Exit::interrupted
                                                                              : Exit::yes;
}

}  // namespace

Exit run_count(Invocation& invocation) {
  const Options& options = invocation.options();
  if (options.estimate) return run_estimate(invocation);
  if (options.seed) refuse(Code::bad_option, "--seed goes only with --estimate");
  const Puzzle& puzzle = invocation.load_puzzle();
  CountRequest request{options.limit, options.part.value_or(Part()), options.effort(),
                       options.recheck_all};
  if (options.list) {
    request.on_solution = [&](const Solution& solution) {
      invocation.add_item(json_of(puzzle.layout, solution),
                          [&] { return solution_in_a_line(puzzle.layout, solution) + '\n'; });
    };
  }
  const Tally result = count(puzzle, request, invocation.cancellation());
  if (request.part.count == 1 && result.is_none()) {
    invocation.warn_of({Status::none, {}});
    invocation.try_as_classic();
  }

  const std::string part = fmt::format("{}/{}", request.part.index, request.part.count);
  Message json{{"count", result.solutions}, {"complete", result.complete}};
  const bool all_rechecked =
      options.list || options.recheck_all || result.solutions <= always_rechecked;
  json["rechecked"] = all_rechecked ? "all" : "sample";
  if (options.part) json.update({{"part", part}, {"fingerprint", fingerprint_of(puzzle)}});
  json.update(invocation.about());
  invocation.answer(json, [&] {
    return report::count_report(invocation.context(), result, request.part, options.limit);
  });
  return result.complete ? Exit::yes : invocation.cut_short();
}

Exit run_merge(Invocation& invocation) {
  const Puzzle& puzzle = invocation.load_puzzle();
  const std::uint64_t total = total_of_parts(puzzle, invocation.text("parts"));
  Message json{{"count", total}, {"complete", true}};
  json.update(invocation.about());
  invocation.answer(json, [&] {
    return report::count_report(invocation.context(), {total, true}, {}, {});
  });
  return Exit::yes;
}

}  // namespace nobodyhome::api
