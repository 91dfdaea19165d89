#include "solver_driver/search/two_solutions.hpp"

#include <limits>

#include "encoder/base/refuse.hpp"
#include "encoder/rules/catalog.hpp"
#include "solver_driver/sat/restarting_search.hpp"
#include "solver_driver/search/decoder.hpp"
#include "solver_driver/search/deterministic_portfolio.hpp"
#include "solver_driver/search/domain_search.hpp"
#include "solver_driver/search/solution_enumerator.hpp"

namespace nobodyhome {
namespace {

class TwoSolutions {
 public:
  TwoSolutions(const Puzzle& puzzle, const Effort& effort, const Cancellation& cancellation,
               std::vector<Solution>& solutions)
      : puzzle_(puzzle), effort_(effort), cancellation_(cancellation), solutions_(solutions) {}

  Outcome find() {
    for (const auto turn : {&TwoSolutions::start, &TwoSolutions::enumerate,
                            &TwoSolutions::search_with_restarts, &TwoSolutions::take_turns}) {
      const Outcome outcome = (this->*turn)();
      if (outcome != Outcome::unknown || cancellation_.should_stop()) return outcome;
    }
    return leave_to_cadical();
  }

 private:
  // Budgets are given in ticks for each conflict of patience.
  [[nodiscard]] std::uint64_t scaled(std::uint64_t ticks) const { return ticks * effort_.patience; }

  // The filters have about as long as it takes to make a formula. That is less where they get
  // nowhere, and more on sums or near the end.
  static std::uint64_t first_turn_of(const cp::DepthFirstSearch& engine) {
    if (engine.leans_on_sums()) return 5000;
    if (engine.progress() > 0.25) return 1000;
    return engine.progress() > 0.001 ? 400 : 100;
  }

  Outcome start() {
    StatedPuzzle stated(puzzle_, cancellation_);
    if (effort_.passes.has(Pass::filters) && effort_.patience > 0)
      domains_.emplace(stated, effort_.passes);
    const cp::DepthFirstSearch* const engine = domains_ ? domains_->engine() : nullptr;
    for (std::uint64_t ticks = 100; engine != nullptr; ticks *= 2) {
      const Outcome outcome = domains_->collect(solutions_, 2, scaled(ticks));
      if (outcome != Outcome::unknown) return outcome;
      if (ticks >= first_turn_of(*engine)) break;
    }
    constexpr double next_to_no_progress = 2e-5;
    suits_filters_ =
        engine != nullptr && engine->leans_on_sums() && engine->progress() > next_to_no_progress;
    try {
      formula_ = encode_reduced(stated, {}, effort_.passes);
    } catch (const Refusal& refusal) {
      if (engine == nullptr || refusal.diagnostic().code != Code::too_large) throw;
      return domains_->collect(solutions_, 2, std::numeric_limits<std::uint64_t>::max());
    }
    for (const Solution& solution : solutions_) formula_->block(solution);
    return Outcome::unknown;
  }

  void add(Solution solution) {
    formula_->block(solution);
    solutions_.push_back(std::move(solution));
  }

  Outcome enumerate() {
    // A large formula takes longer to hand over to CaDiCaL, and so is worth more patience.
    constexpr std::size_t ordinary_size = 12'000;
    const auto scale = std::clamp<std::size_t>(formula_->cnf.size() / ordinary_size, 1, 3);
    const int patience =
        suits_filters_ ? effort_.patience / 4 : effort_.patience * static_cast<int>(scale);
    SolutionEnumerator enumerator(puzzle_, *formula_, {.patience = patience}, cancellation_);
    while (solutions_.size() < 2) {
      const Outcome outcome = enumerator.next_if_easy();
      if (outcome != Outcome::satisfiable) return outcome;
      add(enumerator.solution());
    }
    return Outcome::satisfiable;
  }

  // Ours has the propagators, and is the faster on questions of middling difficulty. On unknown
  // regions it stays so for far longer.
  Outcome search_with_restarts() {
    if (suits_filters_) return Outcome::unknown;
    const std::uint64_t ticks = seeks_regions(puzzle_) ? 1'500'000 : 60'000;
    const Variables& variables = formula_->variables;
    const Checker checker(puzzle_);
    RestartingSearch search(formula_->cnf, variables.count(), cancellation_);
    while (solutions_.size() < 2) {
      const SatAnswer answer = search.solve({.budget = scaled(ticks)});
      if (answer.outcome != Outcome::satisfiable) return answer.outcome;
      add(decode(answer.true_variables, variables, checker));
      search.add(variables.blocking_clause(solutions_.back()));
    }
    return Outcome::satisfiable;
  }

  // On hard sums the filters are mostly the faster by far. CaDiCaL gets a small part of the time in
  // case they are not, and the larger part once they seem to get nowhere.
  Outcome take_turns() {
    constexpr std::uint64_t first_turn = 100'000;
    constexpr std::uint64_t last_turn = 32 * first_turn;
    constexpr std::uint64_t ticks_per_conflict = 12'000;
    constexpr double hopeless = 50.0 * first_turn;
    if (!suits_filters_) return Outcome::unknown;
    cp::DepthFirstSearch& engine = *domains_->engine();
    engine.restart_with_care();
    std::optional<Search> cadical;
    for (std::uint64_t turn = first_turn; turn <= last_turn; turn *= 2) {
      const std::size_t known = solutions_.size();
      Outcome outcome = domains_->collect(solutions_, 2, engine.ticks() + scaled(turn));
      if (outcome != Outcome::unknown || cancellation_.should_stop()) return outcome;
      if (!cadical) cadical.emplace(puzzle_, cancellation_, *formula_);
      if (solutions_.size() > known) {
        formula_->block(solutions_.back());
        cadical->block(solutions_.back());
      }
      const bool gets_somewhere = engine.progress() * hopeless > static_cast<double>(turn);
      const auto conflicts = static_cast<int>(scaled(turn) / ticks_per_conflict);
      const std::size_t blocked = solutions_.size();
      outcome = cadical->collect(solutions_, 2, gets_somewhere ? conflicts / 8 : 3 * conflicts);
      if (outcome != Outcome::unknown) return outcome;
      if (solutions_.size() > blocked) formula_->block(solutions_.back());
    }
    return Outcome::unknown;
  }

  Outcome leave_to_cadical() {
    const int jobs = portfolio_size_for(formula_->cnf, effort_.jobs);
    if (jobs > 1 && !effort_.race)
      return search_deterministically(puzzle_, *formula_, jobs, cancellation_, solutions_);
    return Search(puzzle_, cancellation_, *formula_, jobs).collect(solutions_, 2);
  }

  const Puzzle& puzzle_;
  const Effort& effort_;
  const Cancellation& cancellation_;
  std::vector<Solution>& solutions_;
  std::optional<DomainSearch> domains_;
  bool suits_filters_ = false;
  /// The solutions so far are blocked in it.
  std::optional<Formula> formula_;
};

}  // namespace

Outcome find_two(const Puzzle& puzzle, const Effort& effort, const Cancellation& cancellation,
                 std::vector<Solution>& solutions) {
  return TwoSolutions(puzzle, effort, cancellation, solutions).find();
}

}  // namespace nobodyhome
