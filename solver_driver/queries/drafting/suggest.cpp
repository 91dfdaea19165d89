#include "solver_driver/queries/drafting/suggest.hpp"

#include <fmt/format.h>

#include "solver_driver/queries/drafting/clue_values.hpp"
#include "solver_driver/queries/drafting/offers.hpp"
#include "solver_driver/search/random_solution.hpp"

namespace nobodyhome {
namespace {

constexpr int longest_suggested = 3;

Tally count_with(Puzzle puzzle, const Clue& clue, std::uint64_t limit, const Effort& effort,
                 const Cancellation& cancellation) {
  puzzle.clues.push_back(clue);
  sort_clues(puzzle);
  return count(puzzle, {.limit = limit, .effort = effort},
               {cancellation.deadline, cancellation.cancelled});
}

// Kinds take turns among those that leave as many, so that one kind does not crowd out the rest.
void keep_the_best(std::vector<Suggestion>& suggestions, std::size_t most) {
  using Merit = std::tuple<bool, std::uint64_t>;
  std::map<std::pair<Merit, const Rule*>, int> turns;
  std::vector<std::tuple<Merit, int, std::size_t>> order;
  order.reserve(suggestions.size());
  for (const Suggestion& one : suggestions) {
    const Merit merit{!one.left.complete, one.left.complete || !one.hits
                                              ? one.left.solutions
                                              : static_cast<std::uint64_t>(*one.hits)};
    order.emplace_back(merit, turns[{merit, one.clue.rule}]++, order.size());
  }
  std::ranges::sort(order);
  order.resize(std::min(order.size(), most));
  std::vector<Suggestion> best;
  best.reserve(order.size());
  for (const auto& [merit, turn, place] : order) best.push_back(std::move(suggestions[place]));
  suggestions = std::move(best);
}

std::vector<Named> usual_kinds(const Puzzle& puzzle, bool to_mend) {
  std::vector<Named> kinds{{&rules::given}};
  const auto add = [&](const Rule* rule) {
    if (rule != nullptr && can_be_offered(*rule) &&
        std::ranges::count(kinds, rule, &Named::rule) == 0)
      kinds.push_back({rule});
  };
  for (const Clue& clue : puzzle.clues) {
    add(clue.rule);
    if (to_mend) std::ranges::for_each(clue.rule->needs.gaps_of, add);
  }
  return kinds;
}

/// Of a clue: how many of the solutions it is true of, and a hash of which.
struct Hits {
  int count = 0;
  std::uint64_t hash = 0;
};

class Adviser {
 public:
  Adviser(const Puzzle& puzzle, const SuggestRequest& request, const Cancellation& cancellation)
      : puzzle_(puzzle), request_(request), cancellation_(cancellation) {}

  Suggestions run() {
    const auto keep = [&](const Solution& solution) { solutions_.push_back(solution); };
    result_.before = count(puzzle_,
                           {.limit = std::max<std::uint64_t>(request_.limit, 2),
                            .effort = request_.effort,
                            .on_solution = keep},
                           cancellation_);
    result_.gaps_matter = std::ranges::any_of(
        puzzle_.clues, [](const Clue& clue) { return clue.rule->needs.gaps_of[0] != nullptr; });
    try {
      cancellation_.throw_if_stopped();
      const std::size_t affordable = list_offers();
      if (!result_.before.complete) draw_samples();
      if (solutions_.size() > affordable) {
        Random(1).shuffle(solutions_);
        solutions_.resize(affordable);
        result_.samples = static_cast<int>(affordable);
      }
      if (solutions_.size() > 1) rank_by_solutions();
      if (solutions_.size() != 1) count_each_in_a_gap();
      result_.complete = true;
    } catch (const Stopped&) {
      result_.complete = false;
    }
    keep_the_best(result_.best, request_.most);
    return std::move(result_);
  }

 private:
  // Returns how many solutions they can all be checked against in a few seconds.
  std::size_t list_offers() {
    constexpr std::size_t most_checks = 30'000'000;
    constexpr std::size_t cost_in_the_language = 100;
    constexpr std::size_t fewest_solutions = 10;
    std::size_t checks = 1;
    for (const Named kind :
         request_.kinds.empty() ? usual_kinds(puzzle_, solutions_.empty()) : request_.kinds) {
      std::vector<Offer> offers = offers_of(puzzle_, kind, longest_suggested, cancellation_);
      const bool for_gaps = !offers.empty() && fills_a_gap(puzzle_, offers.front().clue);
      for (const Offer& offer : offers) {
        if (!for_gaps)
          checks += (kind.rule->form.value_is_a_total ? 2 : offer.choices.size()) *
                    (kind.rule->statement != nullptr ? cost_in_the_language : 1);
      }
      std::ranges::move(offers, std::back_inserter(for_gaps ? gap_offers_ : offers_));
    }
    return std::max(most_checks / checks, fewest_solutions);
  }

  [[nodiscard]] Cancellation half_the_time() const {
    return cancellation_.deadline ? cancellation_.limited_to(
                                        (*cancellation_.deadline - Cancellation::Clock::now()) / 2)
                                  : cancellation_;
  }

  // A few are enough where each is hard to find.
  void draw_samples() {
    constexpr std::size_t fewest_samples = 30;
    constexpr std::size_t cells_in_all_samples = 24'300;
    const std::size_t wanted =
        std::max(fewest_samples, cells_in_all_samples / puzzle_.layout.cells().size());
    Search search(puzzle_, half_the_time(),
                  encode_reduced(puzzle_, {}, Passes::all(), cancellation_));
    Random random(1);
    // The first few of the count stand in if there is no time for more.
    solutions_.resize(std::min<std::size_t>(solutions_.size(), 2));
    for (const Solution& solution : solutions_) search.block(solution);
    while (solutions_.size() < wanted) {
      cancellation_.report_progress(fmt::format("{} solutions sampled", solutions_.size()));
      for (const Cell cell : puzzle_.layout.cells()) {
        const Range digits = puzzle_.layout.digits();
        for (Digit digit = digits.least; digit <= digits.most; ++digit) {
          const Literal holds = search.variables().holds(cell, digit);
          search.prefer(random.below(3) == 0 ? holds : ~holds);
        }
      }
      Found found = find_near_random_digits(search, puzzle_.layout, random);
      if (!found) break;
      search.block(found.solution);
      solutions_.push_back(std::move(found.solution));
    }
    result_.samples = static_cast<int>(solutions_.size());
  }

  void rank_by_solutions() {
    std::vector<std::map<std::vector<int>, Hits>> hits(offers_.size());
    const Checker checker(puzzle_);
    const Cancellation ranking = half_the_time();
    Random random(1);
    int seen = 0;
    for (; seen < std::ssize(solutions_) && (seen < 2 || !ranking.should_stop()); ++seen) {
      const std::uint64_t mark = random.next();
      checker.look_at(solutions_[seen], [&](const Board& board) {
        for (std::size_t i = 0; i < offers_.size(); ++i) {
          offers_[i].for_each_true(board, [&](const Clue& clue) {
            Hits& own = hits[i][clue.values];
            own = {own.count + 1, own.hash ^ mark};
          });
        }
      });
    }
    if (seen < std::ssize(solutions_)) result_.samples = seen;
    // Many lines say the same in either direction.
    std::set<std::tuple<const Rule*, Cells, std::vector<int>, std::uint64_t>> offered;
    for (std::size_t i = 0; i < offers_.size(); ++i) {
      const Clue& clue = offers_[i].clue;
      for (const auto& [values, own] : hits[i]) {
        const int times = own.count;
        if (times == seen ||
            (clue.origin.empty() &&
             !offered.emplace(clue.rule, distinct(clue.cells), values, own.hash).second))
          continue;
        Suggestion& one = result_.best.emplace_back(
            Suggestion{clue, {static_cast<std::uint64_t>(times), result_.samples == 0}});
        one.clue.values = values;
        if (result_.samples > 0) one.hits = times;
      }
    }
    keep_the_best(result_.best, request_.most);
    // A plain check sees one value of each helper, though another might do.
    if (result_.samples == 0 &&
        std::ranges::none_of(puzzle_.layout.unknowns(), &Unknown::is_helper) &&
        !puzzle_.digits_only)
      return;
    for (Suggestion& one : result_.best) {
      const Tally left = count_left(one.clue, request_.limit);
      if (left.complete || left.solutions > one.left.solutions) one.left = left;
    }
  }

  // Such a clue lifts a negative rule from its place, so its solutions are not among the puzzle's.
  void count_each_in_a_gap() {
    std::uint64_t limit = request_.limit;
    for (Offer& offer : gap_offers_) {
      for (const std::vector<int>& values : offer.choices) {
        offer.clue.values = values;
        const Tally left = count_left(offer.clue, limit);
        if (left.solutions == 0 || (!left.complete && limit < request_.limit)) continue;
        result_.best.push_back({offer.clue, left});
        keep_the_best(result_.best, request_.most);
        if (const Tally worst = result_.best.back().left;
            result_.best.size() == request_.most && worst.complete)
          limit = std::min(limit, worst.solutions + 1);
      }
    }
  }

  Tally count_left(const Clue& clue, std::uint64_t limit) {
    cancellation_.throw_if_stopped();
    cancellation_.report_progress("counting with " + describe(clue));
    const Tally left = count_with(puzzle_, clue, limit, request_.effort, cancellation_);
    if (!left.complete) cancellation_.throw_if_stopped();
    return left;
  }

  const Puzzle& puzzle_;
  const SuggestRequest& request_;
  const Cancellation& cancellation_;
  std::vector<Offer> offers_;
  std::vector<Offer> gap_offers_;
  std::vector<Solution> solutions_;
  Suggestions result_;
};

}  // namespace

Suggestions suggest(const Puzzle& puzzle, const SuggestRequest& request,
                    const Cancellation& cancellation) {
  return Adviser(puzzle, request, cancellation).run();
}

Suggestions suggest_values(const Puzzle& puzzle, ItemId asked, const SuggestRequest& request,
                           const Cancellation& cancellation) {
  Puzzle rest = puzzle;
  const auto own = std::ranges::find(rest.clues, asked, &Clue::id);
  Clue question = *own;
  question.muted = false;
  question.id = ItemId::none;
  rest.clues.erase(own);
  const auto valued = unless_stopped([&] { return with_each_value(rest, question, cancellation); });
  if (!valued) return {};
  Suggestions result{.has_tried_all = valued->are_all, .complete = true};
  if (question.rule->statement != nullptr) result.tried = valued->covered;
  for (const Clue& clue : valued->clues) {
    cancellation.report_progress("counting with " + describe(clue));
    const Tally left = count_with(rest, clue, request.limit, request.effort, cancellation);
    if (left.solutions > 0) result.best.push_back({clue, left});
    result.complete = left.complete || left.solutions == request.limit;
    if (!result.complete) break;
  }
  keep_the_best(result.best, result.best.size());
  return result;
}

}  // namespace nobodyhome
