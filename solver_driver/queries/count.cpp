#include "solver_driver/queries/count.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <limits>

#include "encoder/base/pipeline.hpp"
#include "solver_driver/queries/search.hpp"

// No solver ever holds more than a few blocking clauses. When it has its fill, what is left of its
// share of the search is split into smaller cubes, and each gets a fresh and smaller solver.
namespace nobodyhome {
namespace {

constexpr std::size_t most_blocked = 64;
// Fixed, since the order of the solutions depends on it.
constexpr std::size_t cubes_in_flight = 32;
constexpr int conflicts_to_show_emptiness = 100;

// The solutions that agree with `facts`, of which `counted` are already known.
struct Cube {
  Literals facts;
  std::vector<Solution> counted{};
};

struct Harvest {
  std::vector<Solution> solutions;
  std::vector<Cube> rest;
  bool stopped = false;
};

Cube narrowed(const Literals& facts, Literal fact) {
  Cube cube{facts};
  cube.facts.push_back(fact);
  return cube;
}

// Facts that all the known solutions share each split off a cube with none of them. Then the fact
// that divides them most evenly splits the rest.
std::vector<Cube> split(Search& search, Cube cube) {
  const Variables& variables = search.variables();
  std::vector<Literals> identities;
  std::vector<int> times_true(variables.count() + 1);
  for (const Solution& solution : cube.counted) {
    for (const Literal fact : identities.emplace_back(variables.identity_of(solution)))
      ++times_true[fact.variable()];
  }
  std::vector<Cube> cubes;
  const int known = static_cast<int>(cube.counted.size());
  for (int variable = 1; variable <= variables.count(); ++variable) {
    if (times_true[variable] != known) continue;
    const Literal shared = Literal::of_variable(variable);
    if (std::ranges::count(cube.facts, shared) > 0) continue;
    const Literal other = ~shared;
    if (!search.find({&other, 1}, conflicts_to_show_emptiness).none())
      cubes.push_back(narrowed(cube.facts, other));
    search.require({&shared, 1});
    cube.facts.push_back(shared);
  }
  const auto evenest = std::ranges::min_element(
      times_true, {}, [&](int times) { return std::abs(2 * times - known); });
  const Literal divider = Literal::of_variable(static_cast<int>(evenest - times_true.begin()));
  Cube with = narrowed(cube.facts, divider);
  Cube without = narrowed(cube.facts, ~divider);
  for (std::size_t i = 0; i < identities.size(); ++i) {
    (std::ranges::binary_search(identities[i], divider) ? with : without)
        .counted.push_back(std::move(cube.counted[i]));
  }
  cubes.push_back(std::move(without));
  cubes.push_back(std::move(with));
  return cubes;
}

// `wanted` is how many more solutions would pass the caller's limit.
Harvest explore(const Puzzle& puzzle, Cube cube, std::uint64_t wanted, const Watch& watch) {
  if (watch.should_stop()) return {{}, {}, true};
  Search search(puzzle, watch, cube.facts);
  for (const Solution& solution : cube.counted) search.block(solution);
  Harvest harvest;
  const std::size_t room = most_blocked - cube.counted.size();
  const Outcome outcome = search.collect(harvest.solutions, std::min<std::uint64_t>(room, wanted));
  harvest.stopped = outcome == Outcome::unknown;
  if (outcome == Outcome::satisfiable && room < wanted) {
    cube.counted.insert(cube.counted.end(), harvest.solutions.begin(), harvest.solutions.end());
    harvest.rest = split(search, std::move(cube));
  }
  return harvest;
}

}  // namespace

Tally count(const Puzzle& puzzle, const CountRequest& request, const Watch& watch) {
  constexpr std::uint64_t endless = std::numeric_limits<std::uint64_t>::max() - 1;
  const std::uint64_t limit = std::min(request.limit.value_or(endless), endless);
  std::vector<Cube> stack;
  for (Literals& facts : cubes_of(puzzle, request.part)) stack.push_back({std::move(facts)});

  Tally result{0, true};
  Pipeline<Harvest> pipeline(request.jobs);
  while (pipeline.pending() > 0 || (result.complete && !stack.empty())) {
    while (result.complete && !stack.empty() && pipeline.pending() < cubes_in_flight) {
      pipeline.submit(
          [&puzzle, &watch, cube = std::move(stack.back()),
           wanted = limit + 1 - result.solutions](const std::atomic<bool>& called_off) mutable {
            return explore(puzzle, std::move(cube), wanted, watch.for_worker(called_off));
          });
      stack.pop_back();
    }
    Harvest harvest = pipeline.next();
    for (const Solution& solution : harvest.solutions) {
      if (result.solutions == limit) return {limit, false};
      ++result.solutions;
      if (request.on_solution) request.on_solution(solution);
    }
    if (harvest.stopped) result.complete = false;
    std::move(harvest.rest.begin(), harvest.rest.end(), std::back_inserter(stack));
    watch.report(fmt::format("{} solutions so far", result.solutions));
  }
  return result;
}

}  // namespace nobodyhome
