#include "solver_driver/queries/drafting/clue_values.hpp"

#include "encoder/cnf/lowering.hpp"
#include "encoder/formula/formula.hpp"
#include "encoder/language/as_rule.hpp"
#include "encoder/puzzle/direction.hpp"
#include "encoder/rules/clues.hpp"
#include "nobodyhome/error.hpp"

namespace nobodyhome {
namespace {

int bounded(long long value) {
  return static_cast<int>(std::clamp<long long>(value, -max_clue_value, max_clue_value));
}

Range sums_of(const Layout& layout, const Clue& clue, Range worth) {
  if (clue.rule->values == Values::digit) return layout.digits();
  const long long cells = clue.cells.empty() ? layout.longer_side() : std::ssize(clue.cells);
  Range sums{bounded(std::min(0LL, cells * worth.least)), bounded(cells * worth.most)};
  // A rank counts the lines, from each end.
  if (clue.rule == &rules::full_rank || clue.rule == &rules::tied_rank)
    sums.most = 4 * layout.longer_side();
  return sums;
}

std::set<int> products_of(std::size_t factors, Range worth) {
  std::set<int> products{1};
  for (; factors > 0; --factors) {
    std::set<int> larger;
    for (const long long product : products) {
      for (int factor = worth.least; factor <= worth.most; ++factor) {
        if (std::llabs(product * factor) <= max_clue_value)
          larger.insert(bounded(product * factor));
      }
    }
    products = std::move(larger);
  }
  return products;
}

std::vector<Clue> valued(const Layout& layout, const Clue& clue, const std::set<int>& values) {
  std::vector<Clue> clues;
  for (const int value : values) {
    if (std::optional<Clue> whole = with_values(layout, clue, {value}))
      clues.push_back(std::move(*whole));
  }
  return clues;
}

std::set<int> range_and_products(const Clue& clue, Range range, Range worth) {
  const Rule& rule = *clue.rule;
  if (rule.values == Values::x_or_v) return {read_value(rule, "v"), read_value(rule, "x")};
  std::set<int> values = products_of(
      rule.statement != nullptr && rule.shape != Shape::outside ? clue.cells.size() : 0, worth);
  for (int value = range.least; value <= range.most; ++value) values.insert(value);
  return values;
}

// Lowering a variable lists just the values that its definition can give.
std::optional<std::set<int>> values_in_the_model(const Puzzle& puzzle, const Clue& clue,
                                                 const Cancellation& cancellation) try {
  Model model(cancellation);
  Scope scope(puzzle, model);
  state_puzzle(scope, puzzle);
  const std::optional<Var> var = language::variable_for_value(scope, clue);
  if (!var) return std::nullopt;
  const Variables variables(puzzle);
  const Differences differences(model, variables.digit_slots());
  Cnf cnf(variables.count(), Cnf::Style::reduced);
  cnf.obey(cancellation);
  Lowering lowering(model, differences, cnf, variables.first_literals());
  std::set<int> values;
  for (const Choice& choice : lowering.choices(*var)) values.insert(choice.value);
  return values;
} catch (const InputError&) {
  // There may be too many to list, though the clue with any one of them is small.
  return std::nullopt;
}

}  // namespace

Range worth_in(const Puzzle& puzzle, const Cancellation& cancellation) {
  if (!puzzle.layout.has_values()) return puzzle.layout.digits();
  Model model(cancellation);
  Scope scope(puzzle, model);
  state_puzzle(scope, puzzle);
  return model.range_of(scope.values(puzzle.layout.cells()));
}

std::optional<Clue> with_values(const Layout& layout, Clue clue, std::vector<int> values) {
  clue.values = std::move(values);
  try {
    return completed(layout, std::move(clue));
  } catch (const InputError&) {
    return std::nullopt;
  }
}

std::vector<Clue> with_likely_values(const Layout& layout, const Clue& clue, Range worth) {
  return valued(layout, clue, range_and_products(clue, sums_of(layout, clue, worth), worth));
}

ValuedClues with_each_value(const Puzzle& puzzle, const Clue& clue,
                            const Cancellation& cancellation) {
  const Layout& layout = puzzle.layout;
  const Statement* statement = clue.rule->statement;
  if (statement != nullptr && statement->takes_a_direction_at(0)) {
    std::set<int> ways;
    for (int way = all_directions.least; way <= all_directions.most; ++way) ways.insert(way);
    return {valued(layout, clue, ways), all_directions, true};
  }
  if (const auto values =
          statement != nullptr ? values_in_the_model(puzzle, clue, cancellation) : std::nullopt) {
    const Range all{*values->begin(), *values->rbegin()};
    const Range covered{bounded(all.least), bounded(all.most)};
    return {valued(layout, clue, *values), covered, covered == all};
  }
  constexpr int three_digits = 999;
  const Range worth = worth_in(puzzle, cancellation);
  Range range = sums_of(layout, clue, worth);
  // The library has a cage that is off by one.
  if (statement != nullptr && statement->line == 0) range = {range.least - 1, range.most + 1};
  if (statement != nullptr && statement->line > 0)
    range = {std::min(range.least, -range.most), std::max(range.most, three_digits)};
  return {valued(layout, clue, range_and_products(clue, range, worth)), range,
          statement == nullptr};
}

}  // namespace nobodyhome
