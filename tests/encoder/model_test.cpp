// Each kind of constraint and definition alone, against a plain evaluation of all assignments.

#include <gmock/gmock.h>

#include <numeric>
#include <set>

#include "encoder/base/random.hpp"
#include "encoder/cnf/lowering.hpp"
#include "encoder/model/fingerprint.hpp"
#include "encoder/model/phrases.hpp"
#include "encoder/presolve/domains.hpp"
#include "solver_driver/cp/depth_first.hpp"
#include "solver_driver/cp/translation.hpp"
#include "solver_driver/sat/solver.hpp"

namespace nobodyhome::test {
namespace {

using Assignment = std::vector<int>;
using Meaning = std::function<bool(const Assignment&)>;

// A model with a few small variables, the last of which is a spare truth value.
class Bench {
 public:
  static constexpr int size = 5;
  static constexpr int seeds_with_negatives = 60;

  explicit Bench(int seed) : random_(seed), different_(seed % 3 == 0) {
    for (int i = 0; i < size - 1; ++i) {
      const int least = different_ ? seed % 2 : between(seed < seeds_with_negatives ? -2 : 0, 2);
      model.add_variable({least, least + (different_ ? 3 + seed % 4 / 2 : between(0, 3))});
    }
    model.add_variable({0, 1});
    if (different_) model.require(AllDifferent{{{0}, {1}, {2}, {3}}});
  }

  int between(int least, int most) {
    return least + static_cast<int>(random_.below(most - least + 1));
  }
  Var var() { return {between(0, size - 2)}; }
  Vars vars(int least, int most) {
    Vars some{{0}, {1}, {2}, {3}};
    random_.shuffle(some);
    some.resize(between(least, most));
    for (Var& one : some) one = one == Var() || between(0, 7) == 0 ? var() : one;
    return some;
  }
  Truths truths(int least, int most) {
    Truths some(between(least, most));
    for (Truth& one : some)
      one = {var(), between(-1, 4),
             between(0, 1) == 0 ? Truth::Test::equals : Truth::Test::at_least, between(0, 1) == 0};
    return some;
  }
  Range range(int least, int most) {
    const int start = between(least, most);
    return std::array{exactly(start), exactly(start), at_least(start), at_most(start),
                      Range{start, start + between(-1, 3)}}[between(0, 4)];
  }
  Terms terms() {
    const bool plain = between(0, 1) == 0;
    Terms some = terms_of(vars(0, 5));
    for (Term& term : some) {
      if (!plain) term = {term.var, between(-3, 7), between(0, 2) == 0 ? truths(1, 1)[0] : surely};
    }
    return some;
  }

  // Each assignment, and whether the meaning allows it.
  [[nodiscard]] std::map<Assignment, bool> truth_table(const Meaning& meaning) const {
    std::map<Assignment, bool> table;
    Assignment values;
    const std::function<void()> extend = [&] {
      if (values.size() == size) {
        table[values] =
            (!different_ || std::set(values.begin(), values.end() - 1).size() == size - 1) &&
            meaning(values);
        return;
      }
      const Range range = model.range_of(Var{static_cast<int>(values.size())});
      for (int value = range.least; value <= range.most; ++value) {
        values.push_back(value);
        extend();
        values.pop_back();
      }
    };
    extend();
    return table;
  }

  [[nodiscard]] std::set<Assignment> allowed_by(const Meaning& meaning) const {
    std::set<Assignment> allowed;
    for (const auto& [values, is_allowed] : truth_table(meaning)) {
      if (is_allowed) allowed.insert(values);
    }
    return allowed;
  }

  // The number of assignments that the meaning allows, after comparing all of them with the
  // clauses.
  [[nodiscard]] int compare(const Meaning& meaning, Cnf::Style style) const {
    Literals first;
    int variables = 0;
    for (int id = 0; id < size; ++id) {
      first.push_back(Literal::of_variable(variables + 1));
      variables += model.range_of(Var{id}).count();
    }
    Cnf cnf(variables, style);
    const Differences differences(model, size);
    Lowering lowering(model, differences, cnf, first,
                      style == Cnf::Style::reduced ? Passes::all() : Passes());
    Domains domains(model, size);
    if (style == Cnf::Style::reduced) domains.narrow(model);
    for (int id = 0; id < size; ++id) {
      for (int value = -2; value < 7; ++value) {
        if (!domains.has({id}, value)) cnf.add({~lowering.is({id}, value)});
      }
    }
    for (const Constraint& constraint : model.constraints()) lowering.lower(constraint);
    for (int id = 0; id < size; ++id) lowering.lower_domain({id});

    Solver solver(cnf, 0, {});
    int allowed = 0;
    for (const auto& [values, expected] : truth_table(meaning)) {
      Literals assumed;
      for (int id = 0; id < size; ++id) assumed.push_back(lowering.is({id}, values[id]));
      EXPECT_EQ(solver.solve(assumed).outcome == Outcome::satisfiable, expected)
          << testing::PrintToString(values);
      if (testing::Test::HasFailure()) break;
      allowed += expected ? 1 : 0;
    }
    return allowed;
  }

  // None if some constraint has no filter.
  [[nodiscard]] std::optional<std::set<Assignment>> filtered() const {
    const Differences differences(model, size);
    std::optional<cp::Network> network =
        cp::network_of(model, size, differences, surely, Passes::all());
    if (!network) return std::nullopt;
    cp::DepthFirstSearch search(std::move(*network), size, {});
    std::set<Assignment> found;
    while (search.next(1U << 30U) == cp::DepthFirstSearch::Step::solution) {
      Assignment values(size);
      for (int id = 0; id < size; ++id) values[id] = search.value_of(id);
      found.insert(values);
    }
    return found;
  }

  Model model;

 private:
  Random random_;
  bool different_;
};

bool holds(Truth truth, const Assignment& values) {
  if (truth.var == Var()) return !truth.negated;
  return (truth.test == Truth::Test::equals ? values[truth.var.id] == truth.value
                                            : values[truth.var.id] >= truth.value) != truth.negated;
}

int how_many(const Truths& truths, const Assignment& values) {
  return static_cast<int>(
      std::ranges::count_if(truths, [&](Truth truth) { return holds(truth, values); }));
}

std::vector<int> values_of(const Vars& vars, const Assignment& values) {
  std::vector<int> found;
  for (const Var var : vars) found.push_back(values[var.id]);
  return found;
}

int sum_of_terms(const Terms& terms, const Assignment& values) {
  int sum = 0;
  for (const Term& term : terms)
    sum += holds(term.guard, values) ? term.coefficient * values[term.var.id] : 0;
  return sum;
}

int scrambled(std::span<const int> values, int salt) {
  return static_cast<int>(
      std::accumulate(values.begin(), values.end(), static_cast<unsigned>(salt),
                      [](unsigned hash, int value) { return (hash + value + 9) * 2654435761U; }) >>
      20U);
}

bool is_one_piece(const Connected& graph, const Assignment& values) {
  std::vector<int> piece(graph.nodes.size());
  std::iota(piece.begin(), piece.end(), 0);
  for (const auto& [a, b] : graph.edges) {
    if (holds(graph.nodes[a], values) && holds(graph.nodes[b], values))
      std::ranges::replace(piece, int{piece[a]}, int{piece[b]});
  }
  std::set<int> pieces;
  for (std::size_t i = 0; i < piece.size(); ++i) {
    if (holds(graph.nodes[i], values)) pieces.insert(piece[i]);
  }
  return pieces.size() <= 1;
}

struct Sample {
  Kind kind;
  Meaning meaning;
};

// A defined variable is tested through a constraint on it, in either encoding.
Sample on_defined(Bench& bench, Var defined, const std::function<int(const Assignment&)>& value) {
  const Var other = bench.var();
  if (bench.between(0, 1) == 0)
    return {rises(defined, other, 0), [=](auto& all) { return value(all) <= all[other.id]; }};
  return {related(defined, other, std::equal_to()),
          [=](auto& all) { return value(all) == all[other.id]; }};
}

const std::map<std::string, std::function<Sample(Bench&)>> samplers{
    {"AnyOf",
     [](Bench& b) {
       const Truths t = b.truths(0, 3);
       return Sample{AnyOf{t}, [=](auto& all) { return how_many(t, all) > 0; }};
     }},
    {"AllOf",
     [](Bench& b) {
       const Truths t = b.truths(0, 3);
       return Sample{nobodyhome::AllOf{t},
                     [=](auto& all) { return how_many(t, all) == std::ssize(t); }};
     }},
    {"Count",
     [](Bench& b) {
       const Count count{b.truths(0, 15), b.range(0, 5)};
       return Sample{count,
                     [=](auto& all) { return count.range.contains(how_many(count.truths, all)); }};
     }},
    {"AllDifferent",
     [](Bench& b) {
       const Vars vars = b.vars(0, 5);
       return Sample{AllDifferent{vars}, [=](auto& all) {
                       const std::vector<int> values = values_of(vars, all);
                       return std::set(values.begin(), values.end()).size() == values.size();
                     }};
     }},
    {"Linear",
     [](Bench& b) {
       const Linear linear{b.terms(), b.range(-2, 9)};
       return Sample{linear, [=](auto& all) {
                       return linear.range.contains(sum_of_terms(linear.terms, all));
                     }};
     }},
    {"Relation",
     [](Bench& b) {
       const Relation relation{b.vars(0, 4), [salt = b.between(0, 99)](auto values) {
                                 return scrambled(values, salt) % 3 == 0;
                               }};
       return Sample{relation,
                     [=](auto& all) { return relation.allows(values_of(relation.vars, all)); }};
     }},
    {"Table",
     [](Bench& b) {
       Table table{b.vars(1, 3), std::vector<std::vector<int>>(b.between(0, 12))};
       for (std::vector<int>& row : table.rows)
         std::generate_n(std::back_inserter(row), table.vars.size(),
                         [&] { return b.between(0, 3); });
       return Sample{table, [=](auto& all) {
                       return std::ranges::count(table.rows, values_of(table.vars, all)) > 0;
                     }};
     }},
    {"Automaton",
     [](Bench& b) {
       const auto next = [salt = b.between(0, 99)](int step, Automaton::State state, int value) {
         const Automaton::State to =
             scrambled(std::array{step % 2, static_cast<int>(state), value}, salt) % 6;
         return to == 5 ? std::nullopt : std::optional(to);
       };
       const Automaton automaton{b.vars(0, 6), next,
                                 [](Automaton::State state) { return state % 2 == 0; }};
       return Sample{automaton, [=](auto& all) {
                       std::optional<Automaton::State> state = 0;
                       for (int i = 0; i < std::ssize(automaton.vars) && state; ++i)
                         state = next(i, *state, all[automaton.vars[i].id]);
                       return state && *state % 2 == 0;
                     }};
     }},
    {"Element",
     [](Bench& b) {
       const Element element{b.var(), b.vars(0, 4), b.var()};
       return Sample{element, [=](auto& all) {
                       const int index = all[element.index.id];
                       return index >= 1 && index <= std::ssize(element.list) &&
                              all[element.list[index - 1].id] == all[element.item.id];
                     }};
     }},
    {"Connected",
     [](Bench& b) {
       Connected graph{b.truths(1, 8), {}};
       const int last = static_cast<int>(graph.nodes.size()) - 1;
       for (int i = 0; i < last + 3; ++i)
         graph.edges.emplace_back(
             std::min(i, last), b.between(0, 2) == 0 ? b.between(0, last) : std::min(i + 1, last));
       return Sample{graph, [=](auto& all) { return is_one_piece(graph, all); }};
     }},
    {"FunctionOf",
     [](Bench& b) {
       const FunctionOf function{b.vars(1, 3),
                                 [](auto values) { return scrambled(values, 1) % 4; }};
       return on_defined(b, b.model.define(function, {0, 3}),
                         [=](auto& all) { return function.value(values_of(function.vars, all)); });
     }},
    {"SumOf",
     [](Bench& b) {
       const Terms terms = b.terms();
       return on_defined(b, b.model.define(SumOf{terms}, b.model.range_of(terms)),
                         [=](auto& all) { return sum_of_terms(terms, all); });
     }},
    {"ExtremeOf",
     [](Bench& b) {
       const ExtremeOf extreme{b.vars(1, 3), b.between(0, 1) == 0};
       return on_defined(
           b, b.model.define(extreme, b.model.range_of(extreme.vars)), [=](auto& all) {
             const auto [least, most] = std::ranges::minmax(values_of(extreme.vars, all));
             return extreme.largest ? most : least;
           });
     }},
    {"FirstOf",
     [](Bench& b) {
       const Truths truths = b.truths(0, 4);
       return on_defined(b, b.model.define(FirstOf{truths}, {0, 4}), [=](auto& all) {
         return static_cast<int>(
             std::ranges::find_if(truths, [&](Truth truth) { return holds(truth, all); }) -
             truths.begin());
       });
     }},
    {"UseOf",
     [](Bench& b) {
       const UseOf use{b.vars(1, 4), b.between(0, 3)};
       return on_defined(b, b.model.define(use, {0, 1}), [=](auto& all) {
         return std::ranges::count(values_of(use.vars, all), use.value) > 0 ? 1 : 0;
       });
     }},
};

class EveryKind : public testing::TestWithParam<std::string> {};

constexpr std::size_t ways = 6;

// States a random one of the kind: plain, negated, under a condition, as an option or tied to a
// truth value.
Meaning state_sample(Bench& bench, const std::string& kind, std::size_t way) {
  const Truth spare = is({Bench::size - 1}, 1);
  Model& model = bench.model;
  const Sample sample = samplers.at(kind)(bench);
  const auto state = [&] { model.require(sample.kind); };
  const auto deny = [&] { model.forbid(sample.kind); };
  if (way == 0) state();
  if (way == 1) deny();
  if (way == 2) model.when(spare, state);
  if (way == 3) model.when(spare, deny);
  if (way == 4) model.require(AnyOf{{model.option(state), spare}});
  if (way == 5) model.require(equal(model.truth_of(sample.kind).var, spare.var));
  return [=](const Assignment& values) {
    const bool is_true = sample.meaning(values);
    const bool on = holds(spare, values);
    return std::array{is_true,         !is_true,      !on || is_true,
                      !on || !is_true, on || is_true, on == is_true}[way];
  };
}

TEST_P(EveryKind, MeansWhatItSaysPlainUnderAConditionNegatedAndTied) {
  std::array<int, ways> allowed{};
  for (int seed = 0; seed < Bench::seeds_with_negatives; ++seed) {
    for (std::size_t way = 0; way < ways; ++way) {
      SCOPED_TRACE(testing::Message() << "seed " << seed << ", way " << way);
      Bench bench(seed);
      allowed[way] += bench.compare(state_sample(bench, GetParam(), way),
                                    seed / 3 % 2 == 0 ? Cnf::Style::plain : Cnf::Style::reduced);
      if (HasFailure()) return;
    }
  }
  EXPECT_THAT(allowed, testing::Each(testing::Gt(0)));
}

TEST_P(EveryKind, HasAFilterThatMeansTheSameOrNone) {
  int compared = 0;
  for (int seed = 0; seed < 200; ++seed) {
    for (std::size_t way = 0; way < ways; ++way) {
      Bench bench(seed);
      const Meaning meaning = state_sample(bench, GetParam(), way);
      const std::optional<std::set<Assignment>> found = bench.filtered();
      if (!found) continue;
      ASSERT_EQ(*found, bench.allowed_by(meaning)) << "seed " << seed << ", way " << way;
      ++compared;
    }
  }
  const std::set<std::string> without_filters{"Connected", "ExtremeOf", "FirstOf"};
  EXPECT_EQ(compared > 100, !without_filters.contains(GetParam()));
}

TEST_P(EveryKind, HasTheFingerprintOfAnotherOnlyIfItMeansTheSame) {
  std::map<std::pair<std::uint64_t, std::vector<std::uint64_t>>, std::set<Assignment>> seen;
  int repeats = 0;
  for (int turn = 0; turn < 70; ++turn) {
    for (std::size_t way = 0; way < ways; ++way) {
      // The ranges are the same, so only the constraint tells these apart.
      Bench bench(0);
      for (int skipped = 0; skipped < turn % 60; ++skipped) bench.var();
      const std::set<Assignment> allowed = bench.allowed_by(state_sample(bench, GetParam(), way));
      const Fingerprint print = fingerprint_of(bench.model, Bench::size).value();
      const auto [entry, is_new] = seen.try_emplace({print.ranges, print.parts}, allowed);
      ASSERT_EQ(entry->second, allowed) << "turn " << turn << ", way " << way;
      repeats += is_new ? 0 : 1;
    }
  }
  EXPECT_GE(repeats, 10 * ways);
}

INSTANTIATE_TEST_SUITE_P(Model, EveryKind,
                         testing::Values("AnyOf", "AllOf", "Count", "AllDifferent", "Linear",
                                         "Relation", "Table", "Automaton", "Element", "Connected",
                                         "FunctionOf", "SumOf", "ExtremeOf", "FirstOf", "UseOf"),
                         [](const auto& instance) { return instance.param; });

}  // namespace
}  // namespace nobodyhome::test
