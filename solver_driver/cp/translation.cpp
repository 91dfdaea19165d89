#include "solver_driver/cp/translation.hpp"

#include "solver_driver/cp/implied.hpp"

namespace nobodyhome::cp {
namespace {

// Beyond these a search that learns nothing is hopeless, or its filters take too long to make.
constexpr std::size_t most_constraints = 3000;
constexpr int most_auxiliary_variables = 1000;
constexpr std::size_t most_moves = 5'000'000;

class TooManyMoves : public std::exception {};

class Translator {
 public:
  Translator(const Model& model, int slots, const Differences& differences)
      : model_(model), differences_(differences), ids_(model.variables(), unmade) {
    for (int slot = 0; slot < slots; ++slot) ids_[slot] = add_variable(model.range_of(Var{slot}));
    constant_ = store_.add(only(0));
  }

  std::optional<Network> translate(Truth assumed, Passes passes) && {
    require(test_of(assumed));
    // What is known of single variables makes the other filters smaller, so it comes first.
    for (const bool singles : {true, false}) {
      for (const Constraint& constraint : model_.constraints()) {
        if (!has_filters_) return std::nullopt;
        if (singles == is_on_one_variable(constraint)) add(constraint);
      }
    }
    if (!has_filters_) return std::nullopt;
    add_implied_filters(model_, differences_, passes, store_, filters_);
    return Network(std::move(store_), std::move(filters_), differences_);
  }

 private:
  static constexpr Id unmade = -1;

  static bool is_on_one_variable(const Constraint& constraint) {
    const auto* any = std::get_if<AnyOf>(&constraint.kind);
    const auto* relation = std::get_if<Relation>(&constraint.kind);
    return constraint.always_holds() && ((any != nullptr && any->truths.size() == 1) ||
                                         (relation != nullptr && relation->vars.size() == 1));
  }

  [[nodiscard]] Test truly() const { return {constant_, only(0)}; }
  [[nodiscard]] FilterPtr failing() const { return count_filter({!truly()}, at_least(1)); }
  FilterPtr missing() {
    has_filters_ = false;
    return failing();
  }

  Id add_variable(Range range) {
    const bool fits = range.count() > 0 && overlap(range, possible_values) == range;
    has_filters_ = has_filters_ && fits;
    // A variable with one value gets a second that goes at once, so that its peers hear of it.
    const Id id = store_.add(fits ? within(range) | only(range.least == 0 ? 1 : 0) : only(0));
    if (fits) require({id, within(range)});
    return id;
  }

  void require(Test test) {
    if (!store_.keep(test)) filters_.push_back(failing());
  }

  void add(const Constraint& constraint) {
    const auto* different = std::get_if<AllDifferent>(&constraint.kind);
    if (different != nullptr && constraint.always_holds() && is_left_to_peers(different->vars))
      return;
    if (!is_on_one_variable(constraint))
      return add_under(test_of(constraint.condition), constraint.kind, !constraint.negated);
    const auto* any = std::get_if<AnyOf>(&constraint.kind);
    require(any != nullptr ? test_of(any->truths.front())
                           : test_of(std::get<Relation>(constraint.kind)));
  }

  void add_under(Test condition, const Kind& kind, bool holds) {
    if (!store_.can_pass(condition)) return;
    FilterPtr filter = std::visit([&](const auto& form) { return filter_for(form, holds); }, kind);
    filters_.push_back(store_.must_pass(condition)
                           ? std::move(filter)
                           : conditional_filter(condition, std::move(filter)));
  }

  // With values to spare there are no hidden singles to look for.
  bool is_left_to_peers(const Vars& vars) {
    Mask values = 0;
    for (const Var var : vars) values |= store_[id_of(var)];
    return size_of(values) > std::ssize(vars) && differences_.all_differ(vars);
  }

  Id id_of(Var var) {
    if (ids_[var.id] != unmade) return ids_[var.id];
    const Id id = ids_[var.id] = add_variable(model_.range_of(var));
    if (has_filters_)
      std::visit([&](const auto& form) { define(var, form); }, model_.definition_of(var));
    return id;
  }
  Ids ids_of(const Vars& vars) {
    Ids ids;
    ids.reserve(vars.size());
    for (const Var var : vars) ids.push_back(id_of(var));
    return ids;
  }

  Test test_of(Truth truth) {
    Test test = truly();
    if (truth.var != Var())
      test = {id_of(truth.var), truth.test == Truth::Test::equals ? only(truth.value)
                                                                  : within(at_least(truth.value))};
    return truth.negated ? !test : test;
  }
  Tests tests_of(const Truths& truths) {
    Tests tests;
    tests.reserve(truths.size());
    for (const Truth truth : truths) tests.push_back(test_of(truth));
    return tests;
  }
  Test test_of(const Relation& relation) {
    Test test{id_of(relation.vars.front()), 0};
    for_each_value(store_[test.id], [&](int value) {
      if (has_filters_ && relation.allows({&value, 1})) test.values |= only(value);
    });
    return test;
  }

  void define(Var /*var*/, std::monostate /*none*/) {}
  void define(Var var, const TruthOf& definition) {
    const Test truth = test_of(is(var, 1));
    if (const auto* any = std::get_if<AnyOf>(&definition.kind))
      return filters_.push_back(or_filter(truth, tests_of(any->truths)));
    add_under(truth, definition.kind, true);
    add_under(!truth, definition.kind, false);
  }
  void define(Var var, const UseOf& definition) {
    filters_.push_back(
        or_filter(test_of(is(var, 1)), tests_of(each_is(definition.vars, definition.value))));
  }
  void define(Var var, const FunctionOf& definition) {
    Relation graph{definition.vars, [&](std::span<const int> values) {
                     return definition.value(values.first(values.size() - 1)) == values.back();
                   }};
    graph.vars.push_back(var);
    filters_.push_back(filter_for(graph, true));
  }
  void define(Var var, const SumOf& definition) {
    Linear equation{definition.terms, exactly(0)};
    equation.terms.push_back({var, -1});
    filters_.push_back(filter_for(equation, true));
  }
  template <class Other>
  void define(Var /*var*/, const Other& /*definition*/) {
    has_filters_ = false;
  }

  FilterPtr filter_for(const AnyOf& any, bool holds) {
    return count_filter(tests_of(any.truths), holds ? at_least(1) : at_most(0));
  }
  FilterPtr filter_for(const AllOf& all, bool holds) {
    const auto size = static_cast<int>(all.truths.size());
    return count_filter(tests_of(all.truths), holds ? at_least(size) : at_most(size - 1));
  }
  FilterPtr filter_for(const Count& count, bool holds) {
    const std::optional<Range> range = holds ? count.range : outside_of(count.range);
    return range ? count_filter(tests_of(count.truths), *range) : missing();
  }
  FilterPtr filter_for(const AllDifferent& different, bool holds) {
    return holds ? distinct_filter(ids_of(different.vars)) : missing();
  }
  FilterPtr filter_for(const Element& element, bool holds) {
    const Id index = id_of(element.index);
    const Ids list = ids_of(element.list);
    return (holds ? element_filter : no_element_filter)(index, list, id_of(element.item));
  }
  FilterPtr filter_for(const Connected& /*connected*/, bool /*holds*/) { return missing(); }

  static std::optional<Range> outside_of(Range range) {
    if (range.least == -Range::endless) return at_least(range.most + 1);
    if (range.most == Range::endless) return at_most(range.least - 1);
    return std::nullopt;
  }

  FilterPtr filter_for(const Relation& relation, bool holds) {
    if (relation.vars.size() == 1) return count_filter({test_of(relation)}, exactly(holds ? 1 : 0));
    if (relation.vars.size() != 2) return filter_by_diagram(relation, holds);
    const Ids ids = ids_of(relation.vars);
    const bool differ = differences_.differ(relation.vars[0], relation.vars[1]);
    std::vector<Mask> partners(most_of(store_[ids[0]]) + 1);
    for_each_value(store_[ids[0]], [&](int a) {
      for_each_value(store_[ids[1]] & ~(differ ? only(a) : 0), [&](int b) {
        if (has_filters_ && relation.allows(std::array{a, b}) == holds) partners[a] |= only(b);
      });
    });
    return pair_filter(ids[0], ids[1], std::move(partners));
  }
  FilterPtr filter_for(const Automaton& automaton, bool holds) {
    return filter_by_diagram(automaton, holds);
  }

  template <class Words>
  FilterPtr filter_by_diagram(const Words& words, bool holds) {
    Ids ids = ids_of(words.vars);
    if (!has_filters_) return missing();
    Alphabets alphabets(ids.size());
    for (std::size_t i = 0; i < ids.size(); ++i)
      for_each_value(store_[ids[i]], [&](int value) { alphabets[i].push_back(value); });
    const auto charge = [&](std::size_t moves) {
      stop_check_.after(moves);
      if ((moves_ += moves) > most_moves) throw TooManyMoves();
    };
    const auto diagram = holds ? diagram_of(words, alphabets, charge)
                               : diagram_of(complement_of(words), alphabets, charge);
    return diagram ? diagram_filter(std::move(ids), *diagram, alphabets) : failing();
  }

  FilterPtr filter_for(const Table& table, bool holds) {
    if (!holds) return missing();
    if (table.rows.empty()) return failing();
    if (FilterPtr filter = filter_on_sets(table)) return filter;
    return table_filter(ids_of(table.vars), table.rows);
  }

  // A table that says, of each value, whether a group of different variables uses it.
  FilterPtr filter_on_sets(const Table& table) {
    std::vector<const UseOf*> uses;
    Mask values = 0;
    for (const Var var : table.vars) {
      const auto* use = uses.emplace_back(std::get_if<UseOf>(&model_.definition_of(var)));
      if (use == nullptr || use->vars != uses.front()->vars || (values & only(use->value)) != 0)
        return nullptr;
      values |= only(use->value);
    }
    if (uses.empty()) return nullptr;
    const Vars& group = uses.front()->vars;
    if (group.size() < 2 || table.rows.size() > most_sets_of_a_cage || !has_filters_ ||
        !differences_.all_differ(group) || values != within(model_.range_of(group)))
      return nullptr;
    std::vector<Mask> sets;
    for (const std::vector<int>& row : table.rows) {
      Mask set = 0;
      for (std::size_t i = 0; i < row.size(); ++i) set |= row[i] == 1 ? only(uses[i]->value) : 0;
      const bool is_yes_or_no = size_of(set) + std::ranges::count(row, 0) == std::ssize(row);
      if (is_yes_or_no && size_of(set) == std::ssize(group)) sets.push_back(set);
    }
    return cage_filter(ids_of(group), std::move(sets), store_, differences_);
  }

  FilterPtr filter_for(const Linear& linear, bool holds) {
    const Terms& terms = linear.terms;
    if (std::ranges::any_of(terms, [](const Term& term) { return term.guard != surely; }))
      return missing();
    if (terms.size() == 2) {
      const auto allows = [&](std::span<const int> values) {
        return linear.range.contains(terms[0].coefficient * values[0] +
                                     terms[1].coefficient * values[1]);
      };
      return filter_for(Relation{{terms[0].var, terms[1].var}, allows}, holds);
    }
    const std::optional<Range> range = holds ? linear.range : outside_of(linear.range);
    if (!range) return missing();
    std::map<Id, int> coefficients;
    for (const Term& term : terms) coefficients[id_of(term.var)] += term.coefficient;
    return linear_filter(coefficients, *range, store_, differences_);
  }

  const Model& model_;
  const Differences& differences_;
  StopCheck stop_check_{model_.cancellation()};
  Store store_;
  std::vector<FilterPtr> filters_;
  /// By the model's variable. One is made when it is first needed.
  Ids ids_;
  Id constant_ = 0;
  /// Once this is false, a domain may be a stand-in, whose values no function of the model may get.
  bool has_filters_ = true;
  std::size_t moves_ = 0;
};

}  // namespace

std::optional<Network> network_of(const Model& model, int slots, const Differences& differences,
                                  Truth assumed, Passes passes) {
  const auto has_no_filter = [](const Constraint& constraint) {
    return std::holds_alternative<Connected>(constraint.kind);
  };
  if (model.constraints().size() > most_constraints ||
      model.variables() > slots + most_auxiliary_variables ||
      std::ranges::any_of(model.constraints(), has_no_filter))
    return std::nullopt;
  try {
    return Translator(model, slots, differences).translate(assumed, passes);
  } catch (const TooManyMoves&) {
    return std::nullopt;
  }
}

}  // namespace nobodyhome::cp
