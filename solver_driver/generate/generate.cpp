#include "solver_driver/generate/generate.hpp"

#include <fmt/format.h>

#include "encoder/base/pipeline.hpp"
#include "encoder/base/refuse.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/checker.hpp"
#include "solver_driver/generate/walk.hpp"
#include "solver_driver/queries/solve.hpp"
#include "solver_driver/queries/switchboard.hpp"

namespace nobodyhome {
namespace {

int givens_in(const Puzzle& puzzle) {
  return static_cast<int>(std::ranges::count(puzzle.clues, &rules::given, &Clue::rule));
}

Blueprint blueprint_for(const Puzzle& base, const GenerateRequest& request) {
  Blueprint blueprint{base, orbits(base.layout, request.symmetry), request.clued_digit};
  blueprint.base.embedded_solution.clear();
  const Solution givens = givens_of(base);
  for (Cells& group : blueprint.groups) {
    std::erase_if(group, [&](Cell cell) { return givens.at(cell.row, cell.column) != blank; });
  }
  std::erase(blueprint.groups, Cells());
  return blueprint;
}

std::optional<std::string> known_bound_against(const Puzzle& base, int max_givens,
                                               const Watch& watch) {
  const int own = givens_in(base);
  if (own > max_givens) return fmt::format("the template alone has {} givens", own);
  if (own == max_givens && solve(base, watch).status == Status::multiple) {
    return "the puzzle has several solutions unless a given is added";
  }
  if (own < std::ssize(base.clues) || !base.layout.is_ordinary() || base.layout.is_raw())
    return std::nullopt;
  // Two digits that are never given can swap. For 9x9: McGuire, Tugemann and Civario, 2012.
  const int least = base.layout == Layout(9) ? 17 : base.layout.rows() - 1;
  if (max_givens >= least) return std::nullopt;
  return fmt::format("an ordinary sudoku of this size needs at least {} givens", least);
}

Puzzle puzzle_of(const Draft& draft, const Blueprint& blueprint) {
  Puzzle puzzle = blueprint.base;
  for (const std::size_t group : draft.groups) {
    for (const Cell cell : blueprint.groups[group]) {
      puzzle.clues.push_back({&rules::given, {cell}, {draft.solution.at(cell.row, cell.column)}});
    }
  }
  sort_clues(puzzle);
  return puzzle;
}

// Where cells may have two digits, a given is no literal of a solution, and so needs a switch.
// Nothing if all the digits together leave an unknown open.
std::optional<Puzzle> with_switched_givens(const Draft& draft, const Blueprint& blueprint,
                                           Random& random, const Watch& watch) {
  Puzzle full = blueprint.base;
  const Worth worth = Checker(full).worth_of(draft.solution);
  std::vector<ClueSet> groups;
  for (const Cells& cells : blueprint.groups) {
    ClueSet& group = groups.emplace_back();
    for (const Cell cell : cells) {
      for (const Digit digit :
           {draft.solution.at(cell.row, cell.column), worth.seconds[full.layout.index(cell)]}) {
        if (digit == no_second) continue;
        group.push_back(full.clues.size());
        full.clues.push_back({&rules::given, {cell}, {digit}});
      }
    }
  }
  Switchboard board(full, watch);
  board.block(draft.solution);
  const auto is_unique = [&](const ClueSet& clues) {
    const Found other = board.find(clues).found;
    if (other.unknown()) throw Stopped();
    return other.none();
  };
  ClueSet kept = local_clues(full);
  if (!is_unique(kept)) return std::nullopt;
  random.shuffle(groups);
  // The cells with two digits go first, since a grid cannot show both.
  std::ranges::stable_sort(groups, std::greater(), &ClueSet::size);
  for (const ClueSet& group : groups) {
    ClueSet fewer;
    std::ranges::set_difference(kept, group, std::back_inserter(fewer));
    if (is_unique(fewer)) kept = std::move(fewer);
  }
  Puzzle puzzle = blueprint.base;
  for (const std::size_t clue : kept) {
    if (clue >= blueprint.base.clues.size()) puzzle.clues.push_back(full.clues[clue]);
  }
  sort_clues(puzzle);
  return puzzle;
}

// Nothing if there is no such puzzle. Throws Stopped if there was no time for any.
std::optional<Generated> generate_one(const Blueprint& blueprint, std::uint64_t seed,
                                      std::optional<int> max_givens, int jobs, const Watch& watch) {
  watch.throw_if_stopped();
  Random random(seed);
  std::optional<Draft> draft = random_draft(blueprint, random, watch);
  if (!draft) return std::nullopt;
  const bool by_switches = has_second_digits(blueprint.base);
  bool complete = by_switches || minimize(*draft, blueprint, random, watch);
  if (complete && max_givens) {
    const std::size_t most = *max_givens - givens_in(blueprint.base);
    if (draft->givens(blueprint).size() > most) {
      draft = walk_to_fewer_givens(*draft, blueprint, most, random, jobs, watch);
      complete =
          draft->givens(blueprint).size() <= most && minimize(*draft, blueprint, random, watch);
    }
  }
  std::optional<Puzzle> made = by_switches ? with_switched_givens(*draft, blueprint, random, watch)
                                           : puzzle_of(*draft, blueprint);
  if (!made)
    refuse("even all the digits of a grid left an unknown open; add clues on the unknowns");
  Puzzle& puzzle = *made;
  const Verdict verdict = solve(puzzle, watch);
  const auto is_the_draft = [&](const Solution& found) {
    return blueprint.variables.identity_of(found) ==
           blueprint.variables.identity_of(draft->solution);
  };
  if (verdict.status != Status::unknown &&
      (verdict.status != Status::unique || !is_the_draft(verdict.solutions.front()))) {
    throw InternalError("a generated puzzle is not unique");
  }
  const int givens = givens_in(puzzle);
  return Generated{std::move(puzzle), draft->solution, seed, givens, complete};
}

}  // namespace

GenerateResult generate(const Puzzle& base, const GenerateRequest& request,
                        const std::function<void(const Generated&)>& on_puzzle,
                        const Watch& watch) {
  if (has_second_digits(base) && request.max_givens)
    refuse("where cells may have two digits, generate does not take --max-givens");
  if (request.max_givens) {
    if (auto reason = known_bound_against(base, *request.max_givens, watch))
      return {true, std::move(reason)};
  }
  const Blueprint blueprint = blueprint_for(base, request);
  // A walk keeps all the jobs busy by itself.
  const int at_once = request.max_givens || request.puzzles == 1 ? 1 : request.jobs;
  Pipeline<std::optional<Generated>> pipeline(at_once);
  try {
    for (std::uint64_t started = 0, done = 0; done < request.puzzles; ++done) {
      for (; started < request.puzzles && pipeline.pending() < std::size_t{8} * at_once;
           ++started) {
        pipeline.submit([&, seed = request.seed + started](const std::atomic<bool>& called_off) {
          return generate_one(blueprint, seed, request.max_givens, request.jobs,
                              at_once == 1 ? watch : watch.for_worker(called_off));
        });
      }
      const std::optional<Generated> generated = pipeline.next();
      if (!generated && !request.clued_digit && base.layout.unknown_numbers() > 0 &&
          !base.digits_only)
        return {
            true,
            "no givens in the grid leave just one solution; if unknowns stay open, add clues on "
            "them or use --digits-only"};
      if (!generated) {
        return {true, request.clued_digit ? fmt::format("no unique solution has the clued digit {}",
                                                        *request.clued_digit)
                                          : "these rules and clues allow no unique solution"};
      }
      on_puzzle(*generated);
      if (!generated->complete) return {};
      watch.report(fmt::format("{} puzzles made", done + 1));
    }
  } catch (const Stopped&) {
    return {};
  }
  return {true};
}

}  // namespace nobodyhome
