#include "solver_driver/generate/kinds.hpp"

#include "encoder/base/refuse.hpp"
#include "solver_driver/queries/drafting/offers.hpp"
#include "solver_driver/search/random_solution.hpp"

namespace nobodyhome {
namespace {

constexpr int longest_generated = 4;
constexpr int most_moves = 100;
// A sparse killer can take minutes to prove unique, and would be no joy to solve.
constexpr int conflicts_per_drop = 3000;

// Under a negative rule the clues are placed afterwards, so no place may count as a gap yet.
Solution random_solution_of(const Blueprint& blueprint, const std::vector<Offer>& offers,
                            const std::set<const Rule*>& for_gaps, Random& random,
                            const Cancellation& cancellation) {
  Puzzle open = blueprint.base;
  for (const Offer& offer : offers) {
    if (!for_gaps.contains(offer.clue.rule)) continue;
    open.clues.push_back(offer.clue);
    open.clues.back().muted = true;
  }
  Literals facts = blueprint.pinned();
  Search search(open, cancellation, facts);
  Found found = find_near_random_digits(search, open.layout, random);
  if (found.unknown()) throw Stopped();
  if (found.none())
    refuse(Code::cannot_generate, "these rules and clues have no solution to put further clues on");
  return std::move(found.solution);
}

// In a random order in which each kind, and each length, has the same chance to come early.
std::vector<Clue> true_clues(const Puzzle& base, std::vector<Offer>& offers,
                             const Solution& solution, Random& random) {
  std::vector<Clue> clues;
  Checker(base).look_at(solution, [&](const Board& board) {
    for (Offer& offer : offers)
      offer.for_each_true(board, [&](const Clue& clue) { clues.push_back(clue); });
  });
  std::map<std::pair<const Rule*, std::size_t>, int> alike;
  for (const Clue& clue : clues) ++alike[{clue.rule, clue.cells.size()}];
  std::multimap<double, const Clue*> order;
  for (const Clue& clue : clues) {
    // Short lines say little.
    const bool is_a_line = clue.rule->shape == Shape::line;
    const double turn = random.fraction() * alike[{clue.rule, clue.cells.size()}];
    order.emplace(is_a_line ? turn / std::pow(100.0, clue.cells.size()) : turn, &clue);
  }
  std::vector<Clue> shuffled;
  shuffled.reserve(clues.size());
  for (const auto& [turn, clue] : order) shuffled.push_back(*clue);
  return shuffled;
}

// Lines such as whispers read the same when the digits are turned round, 1 for 9 and 2 for 8.
bool fit_the_mirror_image(const Puzzle& base, const std::vector<Clue>& clues,
                          const Solution& solution) {
  Solution image = solution;
  for (Digit& digit : image.digits)
    digit = base.layout.digits().least + base.layout.digits().most - digit;
  return image != solution && Checker(with_groups(base, {&clues, 1})).accepts(image);
}

void fill_in(std::vector<Clue>& chosen, const std::vector<Clue>& pool) {
  for (const Clue& clue : pool) {
    if (std::ranges::none_of(chosen, [&](const Clue& other) { return overlap(clue, other); }))
      chosen.push_back(clue);
  }
}

}  // namespace

std::optional<Pared> from_kinds(const Blueprint& blueprint, const std::vector<Named>& kinds,
                                Random& random, const Cancellation& cancellation) {
  const Puzzle& base = blueprint.base;
  std::vector<Offer> offers;
  std::set<const Rule*> for_gaps;
  for (const Named kind : kinds) {
    std::vector<Offer> own = offers_of(base, kind, longest_generated, cancellation);
    if (!own.empty() && fills_a_gap(base, own.front().clue)) for_gaps.insert(own.front().clue.rule);
    std::ranges::move(own, std::back_inserter(offers));
  }
  cancellation.report_progress("choosing a solution");
  const Solution solution = random_solution_of(blueprint, offers, for_gaps, random, cancellation);
  const std::vector<Clue> pool = true_clues(base, offers, solution, random);

  if (fit_the_mirror_image(base, pool, solution)) return std::nullopt;
  std::vector<Clue> chosen;
  for (int moves = 0;; ++moves) {
    fill_in(chosen, pool);
    cancellation.report_progress(fmt::format("placing clues, {} so far", chosen.size()));
    const Puzzle puzzle = with_groups(base, {&chosen, 1});
    if (moves == most_moves || !Checker(puzzle).accepts(solution)) return std::nullopt;
    Search search(puzzle, cancellation);
    search.block(solution);
    const Found other = search.find();
    if (other.unknown()) throw Stopped();
    if (other.none()) break;
    std::vector<const Clue*> cures;
    search.checker().look_at(other.solution, [&](const Board& board) {
      for (const Clue& clue : pool) {
        if (!clue.rule->check.holds(board, clue)) cures.push_back(&clue);
      }
    });
    if (cures.empty()) return std::nullopt;
    const Clue& cure = *cures[random.below(std::min<std::size_t>(cures.size(), longest_generated))];
    std::erase_if(chosen, [&](const Clue& clue) { return overlap(clue, cure); });
    chosen.push_back(cure);
  }

  // Givens are dropped first, so that the other kinds carry the puzzle.
  random.shuffle(chosen);
  std::stable_partition(chosen.begin(), chosen.end(),
                        [](const Clue& clue) { return clue.rule == &rules::given; });
  ClueGroups fixed;
  ClueGroups loose;
  for (const Clue& clue : chosen) (for_gaps.contains(clue.rule) ? fixed : loose).push_back({clue});
  return pare_down(with_groups(base, fixed), loose, solution, conflicts_per_drop, cancellation);
}

}  // namespace nobodyhome
