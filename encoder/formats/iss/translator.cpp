#include "encoder/formats/iss/spelling.hpp"
#include "encoder/formats/iss/walker.hpp"
#include "encoder/puzzle/puzzle.hpp"
#include "encoder/puzzle/scope.hpp"

namespace nobodyhome::iss {
namespace {

using Items = std::vector<std::string>;

constexpr std::string_view truth = ".And.End";
constexpr std::string_view falsehood = ".Or.End";

// An item for "any of these" or, by De Morgan's law, for "all of these".
std::string joined_by(bool any, Items items) {
  if (std::ranges::count(items, any ? truth : falsehood) > 0)
    return std::string(any ? truth : falsehood);
  std::erase(items, any ? falsehood : truth);
  return any && items.size() != 1 ? ".Or" + joined(items, "") + ".End" : all_of(items);
}

}  // namespace

// A variable that is no cell of the puzzle is written out by its definition wherever it is used.
class Translator::State {
 public:
  State(const Puzzle& puzzle, const Names& names, const Cancellation& cancellation)
      : layout_(puzzle.layout),
        model_(cancellation),
        stop_check_(cancellation),
        scope_(puzzle, model_) {
    for (const Cells* cells : {&layout_.cells(), &layout_.extra_cells()}) {
      for (const Cell cell : *cells) cells_[scope_.digit(cell)] = names.of(cell);
    }
    cells_[Var{layout_.clued_digit().slot}] = names.clued_digit();
  }

  Items items_for(const Clue& clue) {
    const std::size_t first = model_.constraints().size();
    clue.rule->state(scope_, clue);
    const std::vector<Constraint> made(
        model_.constraints().begin() + static_cast<std::ptrdiff_t>(first),
        model_.constraints().end());
    for (const Constraint& constraint : made) {
      if (is_option(constraint.condition.var))
        options_[constraint.condition.var].push_back(constraint);
    }
    Items items;
    for (const Constraint& constraint : made) {
      if (!is_option(constraint.condition.var))
        items.push_back(joined_by(
            true, {item(!constraint.condition), item(constraint.kind, !constraint.negated)}));
    }
    std::erase(items, truth);
    return items;
  }

 private:
  [[nodiscard]] bool is_constant(Var var) const {
    return !cells_.contains(var) && model_.range_of(var).count() == 1;
  }
  [[nodiscard]] bool is_option(Var var) const {
    return var.id >= 0 && !cells_.contains(var) && !is_constant(var) &&
           std::holds_alternative<std::monostate>(model_.definition_of(var));
  }
  [[nodiscard]] std::string names_of(const Vars& vars) const {
    std::string text;
    for (const Var var : vars) (text += '~') += cells_.at(var);
    return text;
  }

  std::string item(Truth test) {
    if (test.var.id < 0 || is_constant(test.var))
      return std::string(
          (test.var.id < 0 ? !test.negated : passes_test(test, model_.range_of(test.var).least))
              ? truth
              : falsehood);
    if (is_option(test.var)) {
      if (test != is(test.var, 1)) throw InternalError("an option was negated");
      Items parts;
      for (const Constraint& constraint : options_[test.var])
        parts.push_back(item(constraint.kind, !constraint.negated));
      return joined_by(false, parts);
    }
    const auto* defined = std::get_if<TruthOf>(&model_.definition_of(test.var));
    if (defined != nullptr && passes_test(test, 0) != passes_test(test, 1))
      return item(defined->kind, passes_test(test, 1));
    return item(passes(test.var, [test](int value) { return passes_test(test, value); }), true);
  }

  std::string item(const Kind& kind, bool wanted) {
    // A part that is used twice is written twice, so the string can double with each level.
    constexpr std::size_t most_written = std::size_t{64} << 20U;
    std::string text = std::visit([&](const auto& own) { return item_for(own, wanted); }, kind);
    stop_check_.after(text.size());
    if ((written_ += text.size()) > most_written)
      refuse(Code::cannot_convert, "the string would be many megabytes long");
    return text;
  }

  std::string item_for(const AnyOf& any, bool wanted) {
    Items items;
    for (const Truth test : any.truths) items.push_back(item(wanted ? test : !test));
    return joined_by(wanted, items);
  }

  std::string item_for(const AllOf& all, bool wanted) {
    AnyOf fails;
    for (const Truth test : all.truths) fails.truths.push_back(!test);
    return item_for(fails, !wanted);
  }

  std::string item_for(const AllDifferent& different, bool wanted) {
    const Vars& vars = different.vars;
    if (wanted && std::set(vars.begin(), vars.end()).size() == vars.size() &&
        std::ranges::all_of(vars, [&](Var var) { return cells_.contains(var); }))
      return vars.size() < 2 ? std::string(truth) : ".AllDifferent" + names_of(vars);
    AllOf pairs;
    for (std::size_t a = 0; a < vars.size(); ++a) {
      for (std::size_t b = 0; b < a; ++b)
        pairs.truths.push_back(model_.truth_of(related(vars[a], vars[b], std::not_equal_to())));
    }
    return item_for(pairs, wanted);
  }

  std::string item_for(const Linear& linear, bool wanted) {
    Vars vars;
    std::vector<int> weights;
    // Doubled, a sum is none of those from which ISS reckons a total for the grid.
    const int factor = has_spare_digits(layout_) ? 2 : 1;
    for (const Term& term : linear.terms) {
      vars.push_back(term.var);
      weights.push_back(factor * term.coefficient);
    }
    const auto is_plain = [&](const Term& term) {
      return term.guard == surely && cells_.contains(term.var) && term.coefficient != 0 &&
             factor * std::abs(term.coefficient) <= 100;
    };
    if (wanted && vars.size() > 2 && linear.range.count() == 1 &&
        std::ranges::all_of(linear.terms, is_plain))
      return fmt::format(".Sum~{}_=_{}{}", factor * linear.range.least, fmt::join(weights, "_"),
                         names_of(vars));

    return item_for(walker_on_cells(model_, linear, static_cast<int>(cells_.size())), wanted);
  }

  template <class Other>
  std::string item_for(const Other& other, bool wanted) {
    return item_for(walker_on_cells(model_, other, static_cast<int>(cells_.size())), wanted);
  }

  std::string item_for(const Walker& walker, bool wanted) {
    const Vars& vars = walker.vars;
    const Range digits = layout_.digits();
    const auto allows = [&](int a, int b) {
      Memory memory = walker.start;
      bool alive = true;
      for (int step = 0; alive && step < std::ssize(vars); ++step)
        alive = walker.read(step, memory, vars[step] == vars.front() ? a : b);
      return (alive && walker.holds(memory)) == wanted;
    };
    const std::set<Var> cells(vars.begin(), vars.end());
    if (cells.empty()) return std::string(allows(0, 0) ? truth : falsehood);
    if (cells.size() > 2)
      return fmt::format(
          ".NFA~{}~_{}",
          nfa_code(numbered(walker, wanted), vars.size(), digits, model_.cancellation()),
          names_of(vars));
    if (cells.size() == 2)
      return fmt::format(".Pair~{}~_{}", pair_key(digits, allows),
                         names_of({vars.front(), *cells.begin() == vars.front() ? *cells.rbegin()
                                                                                : *cells.begin()}));
    std::string given;
    for (Digit digit = digits.least; digit <= digits.most; ++digit)
      given += allows(digit, digit) ? fmt::format("_{}", digit) : "";
    return given.empty() ? std::string(falsehood) : "." + names_of({vars.front()}) + given;
  }

  const Layout& layout_;
  Model model_;
  StopCheck stop_check_;
  /// Of all the items so far, however they are nested.
  std::size_t written_ = 0;
  Scope scope_;
  std::map<Var, std::string> cells_;
  std::map<Var, std::vector<Constraint>> options_;
};

Translator::Translator(const Puzzle& puzzle, const Names& names, const Cancellation& cancellation)
    : state_(std::make_unique<State>(puzzle, names, cancellation)) {}
Translator::~Translator() = default;

std::vector<std::string> Translator::items_for(const Clue& clue) { return state_->items_for(clue); }

}  // namespace nobodyhome::iss
