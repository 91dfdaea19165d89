#include "encoder/presolve/sum_combinations.hpp"

#include <cmath>
#include <set>

namespace nobodyhome {
namespace {

// Each two of these are compared several times.
constexpr std::size_t most_equations = 40;
constexpr std::size_t most_terms = 100;
constexpr std::size_t fewest_terms = 4;
constexpr Range small_values{-1000, 1000};
// The clauses of a sum grow as the square of this.
constexpr int widest_spread = 300;
constexpr double least_gain = 0.5;

struct Equation {
  /// None is 0.
  std::map<Var, int> coefficients{};
  int total = 0;
  Truths conditions{};
  /// The bounds of its left side.
  Range reach{};

  [[nodiscard]] int spread() const { return reach.most - reach.least; }
  /// How far the total is from the middle of its reach, as the square of a standard score. The
  /// variance of a sum of different digits is about their spread.
  [[nodiscard]] double strain() const {
    const double offset = total - (reach.least + reach.most) / 2.0;
    return offset * offset / std::max(spread(), 1);
  }
};

class Combiner {
 public:
  Combiner(const Model& model, const Differences& differences);

  void subtract_overlaps();
  void add_up_neighbours();
  std::vector<ImpliedSum> found() && { return std::move(found_); }

 private:
  [[nodiscard]] Equation measured(Equation equation) const;
  [[nodiscard]] Equation combined(Equation a, const Equation& b, int sign) const;
  void note(const Equation& equation);

  const Model& model_;
  const Differences& differences_;
  std::vector<Equation> equations_;
  std::set<std::map<Var, int>> stated_;
  std::vector<ImpliedSum> found_;
};

std::size_t shared_by(const Equation& a, const Equation& b) {
  return std::ranges::count_if(
      a.coefficients, [&](const auto& term) { return b.coefficients.contains(term.first); });
}

Combiner::Combiner(const Model& model, const Differences& differences)
    : model_(model), differences_(differences) {
  for (const Constraint& constraint : model.constraints()) {
    const auto* linear = std::get_if<Linear>(&constraint.kind);
    const auto is_plain = [&](const Term& term) {
      const Range values = model.range_of(term.var);
      return term.guard == surely && std::abs(term.coefficient) == 1 &&
             overlap(values, small_values) == values;
    };
    if (linear == nullptr || constraint.negated || linear->range.count() != 1 ||
        linear->terms.size() < fewest_terms || linear->terms.size() > most_terms ||
        !std::ranges::all_of(linear->terms, is_plain) ||
        !model.range_of(linear->terms).contains(linear->range.least))
      continue;
    Equation equation{.total = linear->range.least, .conditions = {constraint.condition}};
    for (const Term& term : linear->terms) equation.coefficients[term.var] += term.coefficient;
    equations_.push_back(std::move(equation));
  }
  std::ranges::stable_sort(equations_, std::greater(),
                           [](const Equation& equation) { return equation.coefficients.size(); });
  equations_.resize(std::min(equations_.size(), most_equations));
  for (Equation& equation : equations_) {
    equation = measured(std::move(equation));
    stated_.insert(equation.coefficients);
  }
}

Equation Combiner::measured(Equation equation) const {
  std::erase_if(equation.coefficients, [](const auto& term) { return term.second == 0; });
  Terms terms;
  for (const auto& [var, coefficient] : equation.coefficients) terms.push_back({var, coefficient});
  equation.reach = reach_of(terms, model_, differences_);
  return equation;
}

Equation Combiner::combined(Equation a, const Equation& b, int sign) const {
  for (const auto& [var, coefficient] : b.coefficients) a.coefficients[var] += sign * coefficient;
  a.total += sign * b.total;
  a.conditions.insert(a.conditions.end(), b.conditions.begin(), b.conditions.end());
  return measured(std::move(a));
}

void Combiner::note(const Equation& equation) {
  if (equation.spread() > widest_spread || !stated_.insert(equation.coefficients).second) return;
  Linear linear{{}, exactly(equation.total)};
  for (const auto& [var, coefficient] : equation.coefficients)
    linear.terms.push_back({var, coefficient});
  found_.push_back({std::move(linear), equation.conditions});
}

// Each sum less the shorter one that leaves least of it.
void Combiner::subtract_overlaps() {
  for (auto longer = equations_.begin(); longer != equations_.end(); ++longer) {
    std::optional<Equation> best;
    for (auto shorter = longer + 1; shorter != equations_.end(); ++shorter) {
      const std::size_t shared = shared_by(*shorter, *longer);
      if (shared < 3 || 2 * shared <= shorter->coefficients.size()) continue;
      for (const int sign : {-1, 1}) {
        Equation rest = combined(*longer, *shorter, sign);
        if (rest.coefficients.size() < (best ? *best : *longer).coefficients.size())
          best = std::move(rest);
      }
    }
    if (best) note(*best);
  }
}

// Agglomerative: two sums are joined while that strains them more than they are strained apart.
void Combiner::add_up_neighbours() {
  std::vector<Equation> pool = equations_;
  while (true) {
    double most_gain = least_gain;
    std::optional<Equation> best;
    std::pair<int, int> parts;
    for (int i = 0; i < std::ssize(pool); ++i) {
      for (int j = 0; j < i; ++j) {
        if (shared_by(pool[i], pool[j]) > 0) continue;
        Equation both = combined(pool[i], pool[j], 1);
        const double narrowing =
            (pool[i].spread() + pool[j].spread() + 1.0) / (std::max(both.spread(), 0) + 1);
        const double gain =
            both.strain() - pool[i].strain() - pool[j].strain() + std::log(narrowing);
        if (!(gain > most_gain) || both.spread() > widest_spread) continue;
        most_gain = gain;
        best = std::move(both);
        parts = {i, j};
      }
    }
    if (!best) break;
    pool.erase(pool.begin() + parts.first);
    note(*best);
    pool[parts.second] = std::move(*best);
  }
}

}  // namespace

std::vector<ImpliedSum> sum_combinations_in(const Model& model, const Differences& differences) {
  Combiner combiner(model, differences);
  combiner.subtract_overlaps();
  combiner.add_up_neighbours();
  return std::move(combiner).found();
}

}  // namespace nobodyhome
