#include "solver_driver/sat/solver.hpp"

#include <cadical.hpp>
#include <limits>
#include <mutex>

namespace nobodyhome {
namespace {

constexpr int decided_true = std::numeric_limits<int>::max();
constexpr int decided_false = -decided_true;
constexpr std::size_t clauses_between_looks = 1U << 14U;
constexpr int longest_shared_lemma = 16;

// A little more than an empty 16x16 has.
constexpr std::size_t most_candidates_of_a_tight_formula = 5000;

struct Option {
  const char* name;
  int value;
};

// A version that lacks an option just ignores it.
constexpr Option options[] = {
    {"quiet", 1},    // Or 1.5.3 prints.
    {"factor", 0},   // Or 3.x aborts on a variable that was not declared.
    {"profile", 0},  // Its timers cost a system call each.
    // These formulas do best with few restarts, and with little time spent on anything but search.
    {"stabilizeonly", 1},
    {"scorefactor", 900},
    {"lucky", 0},
    {"walk", 0},
    {"rephase", 0},
    {"chrono", 0},
    {"eagersubsume", 0},
    {"elim", 0},
    // Proofs are DRAT, as text, whatever the environment says.
    {"binary", 0},
    {"lrat", 0},
    {"frat", 0},
    {"veripb", 0},
    {"idrup", 0},
    {"lidrup", 0},
};

// What helpers do differently, in turn, besides having a seed of their own.
constexpr Option variations[] = {{"scorefactor", 950}, {"stabilizeonly", 0}, {"scorefactor", 850}};

}  // namespace

class CancellableCadical : private CaDiCaL::Terminator, private CaDiCaL::Learner {
 public:
  explicit CancellableCadical(Cancellation cancellation, PortfolioRole role = {})
      : cancellation_(std::move(cancellation)), role_(role) {
    // Up to 2.2 the constructor writes a static table, which `set` reads.
    static std::mutex option_table;
    const std::scoped_lock lock(option_table);
    solver_ = std::make_unique<CaDiCaL::Solver>();
    for (const Option& option : options) solver_->set(option.name, option.value);

    if (role.member > 0) {
      const Option& variation = variations[(role.member - 1) % std::size(variations)];
      solver_->set(variation.name, variation.value);
      solver_->set("seed", role.member);
      solver_->set("reverse", role.member % 2);
    }
    if (role.exchange != nullptr) solver_->connect_learner(this);
    solver_->connect_terminator(this);
  }

  CaDiCaL::Solver* operator->() { return solver_.get(); }

  /// Before the first clause. In a tight formula, deciding "this digit goes here" tells far more
  /// than its opposite. A large and open one is filled far sooner by keeping the best assignment so
  /// far.
  void choose_phases(bool wide_open) {
    solver_->set("target", wide_open ? 1 : 0);
    solver_->set("phase", wide_open ? 0 : 1);
    always_true_ = !wide_open;
  }

  /// Returns false if the cancellation stopped it.
  template <class Add>
  bool load(const Cnf& cnf, int variables, Add add) {
    for (std::size_t i = 0; i < cnf.size(); ++i) {
      if (i % clauses_between_looks == 0 && cancellation_.should_stop()) return false;
      add(cnf[i]);
    }
    // The option `forcephase` would do the same, but in 1.5.3 it overrides `Solver::prefer`.
    for (int variable = 1; always_true_ && variable <= variables; ++variable)
      solver_->phase(variable);
    return true;
  }

  Outcome solve() {
    constexpr int satisfiable = 10;
    constexpr int unsatisfiable = 20;
    const int result = solver_->solve();
    if (result == satisfiable) return Outcome::satisfiable;
    return result == unsatisfiable ? Outcome::unsatisfiable : Outcome::unknown;
  }

  bool terminate() override { return cancellation_.should_stop(); }

  [[nodiscard]] bool takes_lemmas() const { return role_.takes_lemmas; }
  void take_lemmas() {
    for (const LemmaExchange::Lemma& lemma : role_.exchange->take(role_.member, bookmark_)) {
      for (const int literal : lemma) solver_->add(literal);
      solver_->add(0);
    }
  }

 private:
  bool learning(int size) override { return size <= longest_shared_lemma; }
  void learn(int literal) override {
    if (literal != 0) return lemma_.push_back(literal);
    role_.exchange->offer(role_.member, lemma_);
    lemma_.clear();
  }

  Cancellation cancellation_;
  PortfolioRole role_;
  LemmaExchange::Lemma lemma_;
  std::size_t bookmark_ = 0;
  bool always_true_ = true;
  std::unique_ptr<CaDiCaL::Solver> solver_;
};

Solver::Solver(const Cnf& cnf, int reported, Cancellation cancellation, PortfolioRole role)
    : cadical_(std::make_unique<CancellableCadical>(std::move(cancellation), role)),
      internal_(2 * (static_cast<std::size_t>(cnf.variables()) + 1)),
      propagators_(cnf) {
  if (!propagators_.empty()) decided_.emplace(cnf);
  int open = 0;
  for (int variable = 0; variable <= cnf.variables(); ++variable) {
    const Literal literal = Literal::of_variable(variable);
    int number = cnf.is_true(literal) ? decided_true : decided_false;
    if (!cnf.is_true(literal) && !cnf.is_false(literal)) number = ++open;
    internal_[literal.index()] = number;
    internal_[(~literal).index()] = -number;
  }
  for (int variable = 1; variable <= reported; ++variable) {
    if (!cnf.is_false(Literal::of_variable(variable)))
      reportable_.push_back(Literal::of_variable(variable));
  }
  cadical_->choose_phases(reportable_.size() > most_candidates_of_a_tight_formula);
  // A tautology makes all the variables at once, in a way that every version has.
  if (open > 0) {
    for (const int number : {open, -open, 0}) (*cadical_)->add(number);
  }
  loaded_ = cadical_->load(cnf, open, [&](Clause clause) { add(clause); });
}

Solver::~Solver() = default;

void Solver::add(Clause clause) {
  for (const Literal literal : clause) {
    if (internal(literal) == decided_true) return;
  }
  for (const Literal literal : clause) {
    if (internal(literal) != decided_false) (*cadical_)->add(internal(literal));
  }
  (*cadical_)->add(0);
}

void Solver::prefer(Literal literal) {
  if (std::abs(internal(literal)) != decided_true) (*cadical_)->phase(internal(literal));
}

bool Solver::cut_off_the_model() {
  if (!decided_) return false;
  Trail model = *decided_;
  for (const Literal variable : propagators_.variables()) {
    if (model.is_open(variable))
      model.assign((*cadical_)->val(internal(variable)) > 0 ? variable : ~variable,
                   Reason::decision);
  }
  const std::vector<Literals> cuts = propagators_.cuts_for(model);
  for (const Literals& cut : cuts) add(cut);
  return !cuts.empty();
}

Outcome Solver::solve_once(Clause assumptions, std::optional<int> conflict_limit) {
  // A round of cuts counts against the limit, so that one always ends.
  constexpr int conflicts_for_a_round = 5;
  while (true) {
    const Outcome outcome = solve_clauses(assumptions, conflict_limit);
    if (outcome != Outcome::satisfiable || !cut_off_the_model()) return outcome;
    if (cadical_->terminate() ||
        (conflict_limit && (*conflict_limit -= conflicts_for_a_round) <= 0))
      return Outcome::unknown;
  }
}

Outcome Solver::solve_clauses(Clause assumptions, std::optional<int> conflict_limit) {
  for (const Literal literal : assumptions) {
    if (internal(literal) != decided_true) (*cadical_)->assume(internal(literal));
  }
  if (conflict_limit) (*cadical_)->limit("conflicts", *conflict_limit);
  return cadical_->solve();
}

SatAnswer Solver::solve(Clause assumptions, std::optional<int> conflict_limit) {
  CancellableCadical& cadical = *cadical_;
  if (!loaded_ || cadical.terminate()) return {};
  for (const Literal literal : assumptions) {
    if (internal(literal) == decided_false) return {Outcome::unsatisfiable, {}, {literal}};
  }
  SatAnswer answer;
  if (conflict_limit || !cadical.takes_lemmas()) {
    answer.outcome = solve_once(assumptions, conflict_limit);
  } else {
    // Clauses can be added only between calls.
    constexpr int conflicts_between_exchanges = 1000;
    while (answer.outcome == Outcome::unknown && !cadical.terminate()) {
      cadical.take_lemmas();
      answer.outcome = solve_once(assumptions, conflicts_between_exchanges);
    }
  }
  if (answer.outcome == Outcome::satisfiable) {
    // `val` of a negative literal changed its meaning in 2.1, so only variables are asked for.
    for (const Literal variable : reportable_) {
      if (internal(variable) == decided_true || cadical->val(internal(variable)) > 0) {
        answer.true_variables.push_back(variable);
      }
    }
  } else if (answer.outcome == Outcome::unsatisfiable) {
    for (const Literal literal : assumptions) {
      if (internal(literal) != decided_true && cadical->failed(internal(literal)))
        answer.core.push_back(literal);
    }
  }
  return answer;
}

Outcome solve_with_proof(const Cnf& cnf, std::FILE* proof, const Cancellation& cancellation,
                         std::optional<int> conflict_limit) {
  CancellableCadical cadical(cancellation);
  cadical.choose_phases(false);
  if (proof != nullptr) cadical->trace_proof(proof, "proof");
  const bool loaded = cadical.load(cnf, cnf.variables(), [&](Clause clause) {
    for (const Literal literal : clause) cadical->add(literal.dimacs());
    cadical->add(0);
  });
  if (conflict_limit) cadical->limit("conflicts", *conflict_limit);
  const Outcome outcome = loaded ? cadical.solve() : Outcome::unknown;
  if (proof != nullptr) cadical->close_proof_trace();
  return outcome;
}

std::string solver_signature() { return CaDiCaL::Solver::signature(); }

}  // namespace nobodyhome
