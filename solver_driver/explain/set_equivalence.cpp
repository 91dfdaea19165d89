#include <numeric>

#include "solver_driver/explain/combinations.hpp"
#include "solver_driver/explain/patterns.hpp"
#include "solver_driver/explain/telling.hpp"

// Seeks rows, columns and boxes to add and take away. A cell that is left costs what it adds to the
// slack of the equation. For one set of rows, the stacks of boxes do not affect each other, so each
// set of rows gets its best columns and boxes at once.

namespace nobodyhome::explain {
namespace {

/// What a cell costs if it is left over once among those added, and among those taken away.
using CellCosts = std::vector<std::array<double, 2>>;

// A cell on a clue costs its share of the clue's extreme totals.
CellCosts costs_for_totals(const Parts& parts, const Notes& notes) {
  // Cells that are left over mostly share a house with a few others.
  constexpr double crowding = 1.25;
  const double mean = (notes.variables().digits().count() - 1) / 2.0;
  CellCosts costs(notes.cells());
  for (int cell = 0; cell < notes.cells(); ++cell) {
    const Mask mask = notes.mask(cell);
    const double inward = std::min(crowding, (most_of(mask) - least_of(mask)) / 4.0);
    costs[cell] = {mean - least_of(mask) - inward, most_of(mask) - inward - mean};
  }
  for (const Part* part : parts.all()) {
    const Fillings* table = part->table(notes.marks());
    if (part->sort != Part::Sort::clue || table == nullptr || part->slots.back() >= notes.cells())
      continue;
    std::array<double, 2> most{-mean, -mean};
    table->for_each_row(notes.marks(), [&](Fillings::Row row) {
      const double above =
          std::accumulate(row.begin(), row.end(), 0.0) / static_cast<double>(row.size()) - mean;
      most = {std::max(most[0], -above), std::max(most[1], above)};
    });
    for (const int cell : open_among(part->slots, notes.marks()))
      costs[cell] = {std::min(costs[cell][0], most[0]), std::min(costs[cell][1], most[1])};
  }
  // Of two that are as tight, the smaller is easier to see.
  for (std::array<double, 2>& cost : costs) cost = {cost[0] + 0.1, cost[1] + 0.1};
  return costs;
}

CellCosts costs_for_counts(Mask digits, const Notes& notes) {
  // Of two with no slack, that which rules more out is better.
  constexpr double reward = 0.002;
  const double mean = static_cast<double>(size_of(digits)) / notes.variables().digits().count();
  CellCosts costs(notes.cells());
  for (int cell = 0; cell < notes.cells(); ++cell) {
    const bool must = is_within(notes.mask(cell), digits);
    const bool may = (notes.mask(cell) & digits) != 0;
    costs[cell] = {mean - (must ? 1 : 0) + (may && !must ? -reward : reward / 4),
                   (may ? 1 : 0) - mean + reward / 4};
  }
  return costs;
}

class SetSeeker {
 public:
  /// Here `rows` are the lines of which each set is tried, whichever way they run.
  SetSeeker(const Premises& premises, std::vector<int> rows, std::vector<int> columns,
            const std::vector<int>& boxes)
      : units_(premises.units()), rows_(std::move(rows)), columns_(std::move(columns)) {
    row_of_.resize(premises.anything().cells());
    column_of_.resize(row_of_.size());
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      for (const int cell : units_[rows_[i]].cells) row_of_[cell] = bit_at(i);
      for (const int cell : units_[columns_[i]].cells) column_of_[cell] = bit_at(i);
    }
    stacks_ = stacks_of(boxes, column_of_);
    bands_ = stacks_of(boxes, row_of_);
  }

  /// Adds for each set of rows its cheapest, if that costs less than the bar.
  void seek(const CellCosts& costs, double bar, std::multimap<double, Multiples>& found) {
    choices_.assign(units_.size(), {});
    for (Mask rows = 1; rows + 1 < bit_at(rows_.size()); ++rows) {
      for (const int sign : {-1, 1}) {
        double cost = 0;
        std::vector<Mask> columns;
        for (const Stack& stack : stacks_) {
          const auto [own, least] = best_columns(stack, rows, sign, costs);
          columns.push_back(own);
          cost += least;
        }
        if (cost < bar) found.emplace(cost, multiples_for(rows, columns, sign, costs));
      }
    }
  }

  /// A run of rows against the regions that lie mostly within it: the law of leftovers.
  void add_leftovers(std::set<Multiples>& found) const {
    for (std::size_t first = 0; first < rows_.size(); ++first) {
      Mask run = 0;
      for (std::size_t last = first; last < rows_.size(); ++last) {
        run |= bit_at(last);
        Multiples all = lines_with(rows_, run, 1);
        for (const int box : boxes_in(stacks_)) {
          const auto inside = std::ranges::count_if(
              units_[box].cells, [&](int cell) { return (row_of_[cell] & run) != 0; });
          if (2 * inside > std::ssize(units_[box].cells)) all[box] = -1;
        }
        if (all.size() == 2 * (last - first + 1)) found.insert(simplest(all));
      }
    }
  }

 private:
  /// Boxes that share lines, with those lines.
  struct Stack {
    Mask lines;
    std::vector<int> boxes;
  };
  struct Choice {
    double cost = std::numeric_limits<double>::infinity();
    int times = 0;
  };

  static std::vector<int> boxes_in(const std::vector<Stack>& stacks) {
    std::vector<int> boxes;
    for (const Stack& stack : stacks) boxes = united(std::move(boxes), stack.boxes);
    return boxes;
  }

  static Multiples lines_with(const std::vector<int>& lines, Mask some, int times) {
    Multiples all;
    for_each_value(some, [&](int line) { all[lines[line]] = times; });
    return all;
  }

  [[nodiscard]] std::vector<Stack> stacks_of(const std::vector<int>& boxes,
                                             const Marks& line_of) const {
    std::vector<Stack> stacks;
    for (const int box : boxes) {
      Stack own{union_of(units_[box].cells, line_of), {box}};
      const auto takes_in = [&](const Stack& other) {
        if ((other.lines & own.lines) == 0) return false;
        own = {own.lines | other.lines, united(own.boxes, other.boxes)};
        return true;
      };
      std::erase_if(stacks, takes_in);
      stacks.push_back(std::move(own));
    }
    return stacks;
  }

  // How many times to add a box, given the lines through it.
  Choice choice_for(int box, Mask rows, Mask columns, int sign, const CellCosts& costs) {
    const Slots& cells = units_[box].cells;
    const Mask key =
        ((rows & union_of(cells, row_of_)) << rows_.size() | columns) * 2 + (sign > 0 ? 1 : 0);
    const auto [known, is_new] = choices_[box].try_emplace(key);
    for (int times = -2; is_new && times <= 1; ++times) {
      double cost = 0;
      for (const int cell : cells) {
        const int own = times + ((row_of_[cell] & rows) != 0 ? 1 : 0) +
                        ((column_of_[cell] & columns) != 0 ? sign : 0);
        cost += own > 0 ? own * costs[cell][0] : -own * costs[cell][1];
      }
      if (cost < known->second.cost) known->second = {cost, times};
    }
    return known->second;
  }

  std::pair<Mask, double> best_columns(const Stack& stack, Mask rows, int sign,
                                       const CellCosts& costs) {
    constexpr int widest_stack = 4;
    std::pair<Mask, double> best{0, Choice().cost};
    const Mask all = size_of(stack.lines) <= widest_stack ? stack.lines : 0;
    for (Mask columns = 0;; columns = (columns - all) & all) {
      double cost = 0;
      for (const int box : stack.boxes) cost += choice_for(box, rows, columns, sign, costs).cost;
      if (cost < best.second - 1e-9) best = {columns, cost};
      if (columns == all) return best;
    }
  }

  Multiples multiples_for(Mask rows, const std::vector<Mask>& columns, int sign,
                          const CellCosts& costs) {
    Multiples all = lines_with(rows_, rows, 1);
    for (std::size_t i = 0; i < stacks_.size(); ++i) {
      all.merge(lines_with(columns_, columns[i], sign));
      for (const int box : stacks_[i].boxes)
        all[box] = choice_for(box, rows, columns[i], sign, costs).times;
    }
    return simplest(std::move(all));
  }

  // The lines of a stack are its boxes, so there are many ways to say the same.
  [[nodiscard]] Multiples simplest(Multiples all) const {
    const auto size_of_all = [](const Multiples& own) {
      return std::accumulate(own.begin(), own.end(), 0,
                             [](int sum, const auto& one) { return sum + std::abs(one.second); });
    };
    for (bool has_shrunk = true; std::exchange(has_shrunk, false);) {
      for (const auto& [stacks, lines] : {std::tie(stacks_, columns_), std::tie(bands_, rows_)}) {
        for (const Stack& stack : stacks) {
          for (const int times : {-1, 1}) {
            Multiples other = all;
            for (const auto& [line, own] : lines_with(lines, stack.lines, times))
              other[line] += own;
            for (const int box : stack.boxes) other[box] -= times;
            if (size_of_all(other) >= size_of_all(all)) continue;
            all = std::move(other);
            has_shrunk = true;
          }
        }
      }
    }
    std::erase_if(all, [](const auto& one) { return one.second == 0; });
    // The first line is added.
    const int sign = all.empty() || all.rbegin()->second > 0 ? 1 : -1;
    for (auto& [unit, times] : all) times *= sign;
    return all;
  }

  const std::vector<Unit>& units_;
  std::vector<int> rows_;
  std::vector<int> columns_;
  /// For each cell, the bit of its line.
  Marks row_of_;
  Marks column_of_;
  std::vector<Stack> stacks_;
  std::vector<Stack> bands_;
  std::vector<std::unordered_map<Mask, Choice>> choices_;
};

}  // namespace

std::vector<Multiples> comparable_units(const Parts& parts, const Notes& notes) {
  constexpr int longest_side = 10;
  constexpr std::size_t most_for_totals = 30;
  constexpr std::size_t most_for_counts = 3;
  const Premises& premises = parts.premises();
  const Layout& layout = premises.puzzle().layout;
  const auto lines =
      layout.is_one_grid() && layout.is_square() ? lines_in(premises, 0) : std::nullopt;
  std::vector<int> boxes;
  for (int unit = 0; unit < std::ssize(premises.units()); ++unit) {
    const House* house = premises[premises.units()[unit].premise].house;
    if (house != nullptr && !house->is_a_line() && premises.units()[unit].is_full)
      boxes.push_back(unit);
  }
  if (!lines || std::ssize(boxes) != layout.rows() || layout.digits().count() != layout.rows())
    return {};

  std::array seekers{SetSeeker(premises, lines->front(), lines->back(), boxes),
                     SetSeeker(premises, lines->back(), lines->front(), boxes)};
  std::set<Multiples> all;
  for (const SetSeeker& seeker : seekers) {
    if (!layout.boxes()) seeker.add_leftovers(all);
  }
  const auto keep_the_cheapest = [&](const CellCosts& costs, double bar, std::size_t most) {
    premises.cancellation().throw_if_stopped();
    std::multimap<double, Multiples> found;
    for (SetSeeker& seeker : seekers) seeker.seek(costs, bar, found);
    std::set<Multiples> kept;
    for (const auto& [cost, units] : found) {
      if (kept.size() < most && Combination{units}.compares_sets()) kept.insert(units);
    }
    all.merge(kept);
  };
  if (layout.rows() <= longest_side) {
    keep_the_cheapest(costs_for_totals(parts, notes), 2.5 * layout.rows(), most_for_totals);
    for (const Mask digits : digits_to_count(notes))
      keep_the_cheapest(costs_for_counts(digits, notes), 0, most_for_counts);
  }
  std::erase_if(all, [](const Multiples& units) { return !Combination{units}.compares_sets(); });
  return {all.begin(), all.end()};
}

std::vector<Mask> digits_to_count(const Notes& notes) {
  std::vector<Mask> all;
  for_each_value(notes.all_digits(), [&](int bit) { all.push_back(bit_at(bit)); });
  for (const Partition& partition : usual_partitions(notes)) {
    for (const DigitClass& one : partition) {
      if (!one.name.empty()) all.push_back(one.digits);
    }
  }
  return all;
}

}  // namespace nobodyhome::explain
