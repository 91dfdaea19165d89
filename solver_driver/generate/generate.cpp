#include "solver_driver/generate/generate.hpp"

#include <fmt/format.h>

#include <variant>

#include "encoder/base/pipeline.hpp"
#include "encoder/base/refuse.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/checker.hpp"
#include "solver_driver/explain/sites.hpp"
#include "solver_driver/generate/kinds.hpp"
#include "solver_driver/generate/walk.hpp"
#include "solver_driver/queries/solve.hpp"

namespace nobodyhome {
namespace {

int givens_in(const Puzzle& puzzle) {
  return static_cast<int>(std::ranges::count(puzzle.clues, &rules::given, &Clue::rule));
}

Blueprint blueprint_for(const Puzzle& base, const GenerateRequest& request) {
  Blueprint blueprint{base, orbits(base.layout, request.symmetry), request.pin};
  const Solution givens = givens_of(base);
  for (Cells& group : blueprint.groups) {
    std::erase_if(group, [&](Cell cell) { return digit_in(givens, base.layout, cell) != blank; });
  }
  std::erase(blueprint.groups, Cells());
  return blueprint;
}

std::optional<std::string> known_bound_against(const Puzzle& base, int max_givens,
                                               const Cancellation& cancellation) {
  const int own = givens_in(base);
  if (own > max_givens) return fmt::format("the template alone has {} givens", own);
  if (own == max_givens && solve(base, cancellation).status == Status::multiple) {
    return "the puzzle has several solutions unless a given is added";
  }
  if (own < std::ssize(base.clues) || !base.layout.is_ordinary() || base.layout.is_raw())
    return std::nullopt;
  // Two digits that are never given can swap. For 9x9: McGuire, Tugemann and Civario, 2012.
  const int least = base.layout == Layout(9) ? 17 : base.layout.rows() - 1;
  if (max_givens >= least) return std::nullopt;
  return fmt::format("an ordinary sudoku of this size needs at least {} givens", least);
}

// For each of the blueprint's groups, its givens. A cell with two digits takes two.
ClueGroups givens_for(const Solution& solution, const Blueprint& blueprint) {
  const Worth worth = Checker(blueprint.base).worth_of(solution);
  ClueGroups groups;
  for (const Cells& cells : blueprint.groups) {
    std::vector<Clue>& group = groups.emplace_back();
    for (const Cell cell : cells) {
      group.push_back({&rules::given, {cell}, {digit_in(solution, blueprint.base.layout, cell)}});
      const Digit second =
          worth.seconds.empty() ? no_second : worth.seconds[blueprint.base.layout.index(cell)];
      if (second != no_second) group.push_back({&rules::given, {cell}, {second}});
    }
  }
  return groups;
}

// Where cells may have two digits, a given is no literal of a solution, and so needs a switch.
Pared with_switched_givens(const Solution& solution, const Blueprint& blueprint, Random& random,
                           const Cancellation& cancellation) {
  ClueGroups groups = givens_for(solution, blueprint);
  random.shuffle(groups);
  // The cells with two digits go first, since a grid cannot show both.
  std::ranges::stable_sort(groups, std::greater(), &std::vector<Clue>::size);
  std::optional<Pared> pared =
      pare_down(blueprint.base, groups, solution, std::nullopt, cancellation);
  if (!pared)
    refuse(Code::unknowns_open,
           "even all the digits of a grid left an unknown open; add clues on the unknowns");
  return std::move(*pared);
}

// Nothing if there is no such puzzle. It clears `complete` if it was stopped with one in hand.
std::optional<Pared> from_givens(const Blueprint& blueprint, const GenerateRequest& request,
                                 Random& random, bool& complete, const Cancellation& cancellation) {
  std::optional<Draft> draft = random_draft(blueprint, random, cancellation);
  if (!draft) return std::nullopt;
  if (has_second_digits(blueprint.base))
    return with_switched_givens(draft->solution, blueprint, random, cancellation);
  complete = minimize(*draft, blueprint, random, cancellation);
  if (complete && request.max_givens) {
    const std::size_t most = *request.max_givens - givens_in(blueprint.base);
    if (draft->givens(blueprint).size() > most) {
      draft = walk_to_fewer_givens(*draft, blueprint, most, random, request.jobs, cancellation);
      complete = draft->givens(blueprint).size() <= most &&
                 minimize(*draft, blueprint, random, cancellation);
    }
  }
  ClueGroups kept;
  ClueGroups spare;
  const ClueGroups groups = givens_for(draft->solution, blueprint);
  for (std::size_t group = 0; group < groups.size(); ++group)
    (std::ranges::count(draft->groups, group) > 0 ? kept : spare).push_back(groups[group]);
  return Pared{with_groups(blueprint.base, kept), draft->solution, std::move(spare)};
}

void require_unique(const Puzzle& puzzle, const Solution& solution,
                    const Cancellation& cancellation) {
  const Verdict verdict = solve(puzzle, cancellation);
  const Variables variables(puzzle);
  if (verdict.status != Status::unknown &&
      (verdict.status != Status::unique ||
       variables.identity_of(verdict.solutions.front()) != variables.identity_of(solution)))
    throw InternalError("a generated puzzle is not unique");
}

/// A puzzle, or why there is none.
using Attempt = std::variant<Generated, GenerateResult>;

Diagnostic why_no_givens_will_do(const Blueprint& blueprint) {
  if (blueprint.pin)
    return diagnose(Code::cannot_generate, "no unique solution has {} {}",
                    explain::slot_name(blueprint.base.layout, blueprint.pin->slot),
                    blueprint.pin->value);
  if (blueprint.base.layout.unknown_numbers() == 0 || blueprint.base.digits_only)
    return diagnose(Code::cannot_generate, "these rules and clues allow no unique solution");
  return diagnose(
      Code::unknowns_open,
      "no givens in the grid leave just one solution; if unknowns stay open, add clues on them");
}

// Throws Stopped if there was no time for any.
Attempt generate_one(const Blueprint& blueprint, const GenerateRequest& request, std::uint64_t seed,
                     const Cancellation& cancellation) {
  constexpr int most_grids = 300;
  Random random(seed);
  bool any_was_unique = false;
  for (int grids = 0; grids < most_grids; ++grids) {
    cancellation.throw_if_stopped();
    Cancellation on_this_grid = cancellation;
    on_this_grid.on_progress = [&](const std::string& progress) {
      cancellation.report_progress(
          grids == 0 ? progress
                     : fmt::format("grid {} of at most {}: {}", grids + 1, most_grids, progress));
    };
    bool complete = true;
    const std::optional<Pared> pared =
        request.kinds.empty() ? from_givens(blueprint, request, random, complete, on_this_grid)
                              : from_kinds(blueprint, request.kinds, random, on_this_grid);
    if (!pared && request.kinds.empty())
      return GenerateResult{true, why_no_givens_will_do(blueprint)};
    if (!pared) continue;
    any_was_unique = true;
    std::optional<Puzzle> puzzle =
        request.level ? at_level(*pared, *request.level, random, cancellation) : pared->puzzle;
    if (!puzzle) continue;
    const int givens = givens_in(*puzzle);
    if (complete && givens > request.max_givens.value_or(givens)) continue;
    require_unique(*puzzle, pared->solution, cancellation);
    return Generated{std::move(*puzzle), pared->solution, seed, givens, complete};
  }
  const Diagnostic tried =
      any_was_unique ? diagnose(Code::gave_up, "none of {} grids gave a puzzle of that level{}",
                                most_grids, request.max_givens ? " with so few givens" : "")
                     : diagnose(with_fact(Code::gave_up, "kind", rules::given.name),
                                "clues of those kinds made none of {} grids unique", most_grids);
  return GenerateResult{.complete = true, .not_found = tried};
}

}  // namespace

GenerateResult generate(const Puzzle& base, const GenerateRequest& request,
                        const std::function<void(const Generated&)>& on_puzzle,
                        const Cancellation& cancellation) {
  if (has_second_digits(base) && request.max_givens)
    refuse(with_fact(Code::bad_option, "option", "max-givens"),
           "it cannot be used where cells may have two digits");
  if (!request.kinds.empty() && (request.max_givens || request.symmetry != Symmetry::none))
    refuse(with_fact(Code::bad_option, "option", "kinds"),
           "a symmetry or a most number of givens is for givens alone, and does not go with other "
           "kinds");
  if (request.max_givens) {
    if (auto reason = known_bound_against(base, *request.max_givens, cancellation))
      return {true, Diagnostic{Code::cannot_generate, std::move(*reason)}};
  }
  const Blueprint blueprint = blueprint_for(base, request);
  // A walk keeps all the jobs busy by itself.
  const int at_once = request.max_givens || request.puzzles == 1 ? 1 : request.jobs;
  Pipeline<Attempt> pipeline(at_once);
  try {
    for (std::uint64_t started = 0, done = 0; done < request.puzzles; ++done) {
      for (; started < request.puzzles && pipeline.pending() < std::size_t{8} * at_once;
           ++started) {
        pipeline.submit([&, seed = request.seed + started](const std::atomic<bool>& called_off) {
          return generate_one(blueprint, request, seed,
                              at_once == 1 ? cancellation : cancellation.for_worker(called_off));
        });
      }
      const Attempt attempt = pipeline.next();
      const auto* generated = std::get_if<Generated>(&attempt);
      if (generated == nullptr) return std::get<GenerateResult>(attempt);
      on_puzzle(*generated);
      if (!generated->complete) return {};
      cancellation.report_progress(fmt::format("{} puzzles made", done + 1));
    }
  } catch (const Stopped&) {
    return {};
  }
  return {true};
}

}  // namespace nobodyhome
