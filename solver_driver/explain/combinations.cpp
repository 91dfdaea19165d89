#include "solver_driver/explain/combinations.hpp"

#include "solver_driver/explain/patterns.hpp"

namespace nobodyhome::explain {
namespace {

int total_of_a_unit(const Premises& premises) {
  const Range digits = premises.puzzle().layout.digits();
  return digits.count() * (digits.least + digits.most) / 2;
}

void add_to(Multiples& multiples, int place, int times) {
  if ((multiples[place] += times) == 0) multiples.erase(place);
}

// A hill climb from one combination.
class Climber {
 public:
  Climber(const std::vector<StatedSum>& sums, const Premises& premises, const Notes& notes,
          std::set<Combination>& found)
      : sums_(sums), premises_(premises), notes_(notes), found_(found), sums_at_(notes.cells()) {
    for (int sum = 0; sum < std::ssize(sums); ++sum) {
      for (const Addend addend : sums[sum].equation.addends) {
        if (notes.count(addend.slot) > 1) sums_at_[addend.slot].push_back(sum);
      }
    }
  }

  void from_units(const Multiples& units) {
    start(Combination{units});
    if (combination_.compares_sets()) found_.insert(combination_);
    while (take_the_best([&](int sum, int times) { return open_cells_after(sum, times); }, 0)) {
      if (open_cells() <= few_cells) found_.insert(combination_);
    }
    climb();
  }

  // The sums that have so many of these cells, each the way round in which it adds them.
  void from_sums_on(const Slots& cells, int fewest_shared) {
    Combination all{{}};
    for (const int sum : sums_touching(cells)) {
      int shared = 0;
      for (const auto [slot, times] : sums_[sum].equation.addends)
        shared += is_among(slot, cells) ? times : 0;
      if (std::abs(shared) >= fewest_shared) all.sums[sum] = shared > 0 ? 1 : -1;
    }
    if (all.sums.size() < 2 || !tried_.insert(all).second) return;
    start(all);
    climb();
  }

  // Each sum with each that shares an open cell with it, so that the cell cancels.
  void from_pairs() {
    for (int cell = 0; cell < notes_.cells(); ++cell) {
      const auto times_in = [&](int sum) {
        return std::ranges::find(sums_[sum].equation.addends, cell, &Addend::slot)->times;
      };
      for (const int a : sums_at_[cell]) {
        for (const int b : sums_at_[cell]) {
          if (a < b && sums_at_[cell].size() <= most_sums_paired)
            found_.insert(Combination{{}, {{a, 1}, {b, times_in(a) * times_in(b) > 0 ? -1 : 1}}});
        }
      }
    }
  }

 private:
  static constexpr int few_cells = 5;
  static constexpr std::size_t most_sums_paired = 8;

  void start(const Combination& combination) {
    combination_ = combination;
    const Equation equation = equation_of(combination, sums_, premises_);
    times_.assign(notes_.cells(), 0);
    for (const auto [slot, times] : equation.addends) times_[slot] = times;
    total_ = equation.total;
  }

  void add(int sum, int times) {
    add_to(combination_.sums, sum, times);
    for (const Addend addend : sums_[sum].equation.addends)
      times_[addend.slot] += times * addend.times;
    total_ += times * sums_[sum].equation.total;
  }

  [[nodiscard]] Equation equation() const {
    Equation own{{}, total_};
    for (int cell = 0; cell < notes_.cells(); ++cell) {
      if (times_[cell] != 0) own.addends.push_back({cell, times_[cell]});
    }
    return own;
  }

  [[nodiscard]] std::vector<int> sums_touching(const Slots& cells) const {
    std::vector<int> touching;
    for (const int cell : cells) std::ranges::copy(sums_at_[cell], std::back_inserter(touching));
    return as_a_set(std::move(touching));
  }

  [[nodiscard]] int open_cells() const {
    return static_cast<int>(open_among(slots_in(equation().addends), notes_.marks()).size());
  }

  // By how many they grow.
  [[nodiscard]] int open_cells_after(int sum, int times) const {
    int growth = 0;
    for (const Addend addend : sums_[sum].equation.addends) {
      if (notes_.count(addend.slot) == 1) continue;
      const int before = times_[addend.slot];
      growth += (before + times * addend.times != 0 ? 1 : 0) - (before != 0 ? 1 : 0);
    }
    return growth;
  }

  // Adds the sum that is not yet in it and has the least cost, if that is below the bar.
  template <class Cost>
  bool take_the_best(Cost cost_of, int bar) {
    std::optional<std::pair<int, int>> best;
    for (const int sum : sums_touching(slots_in(equation().addends))) {
      for (const int times : {-1, 1}) {
        if (combination_.sums.contains(sum)) continue;
        const int cost = cost_of(sum, times);
        if (cost >= bar) continue;
        bar = cost;
        best = {sum, times};
      }
    }
    if (best) add(best->first, best->second);
    return best.has_value();
  }

  [[nodiscard]] int slack(Reckoning::Way way) const {
    return Reckoning(equation(), way, 0, premises_, notes_, {}).slack(notes_.marks());
  }

  void climb() {
    constexpr int most_moves = 3;
    constexpr int most_growth = 2;
    premises_.cancellation().throw_if_stopped();
    found_.insert(combination_);
    const Combination first = combination_;
    for (const Reckoning::Way way : {Reckoning::Way::least, Reckoning::Way::most}) {
      start(first);
      const auto slack_after = [&](int sum, int times) {
        if (!first.units.empty() && open_cells_after(sum, times) > most_growth)
          return Range::endless;
        add(sum, times);
        const int own = slack(way);
        add(sum, -times);
        return own;
      };
      for (int move = 0; move < most_moves && take_the_best(slack_after, slack(way)); ++move)
        found_.insert(combination_);
    }
    // Of sums alone, one may be too many.
    for (const auto& [sum, times] :
         first.units.empty() && first.sums.size() > 2 ? first.sums : Multiples()) {
      Combination fewer = first;
      fewer.sums.erase(sum);
      found_.insert(std::move(fewer));
    }
  }

  const std::vector<StatedSum>& sums_;
  const Premises& premises_;
  const Notes& notes_;
  std::set<Combination>& found_;
  /// For each open cell.
  std::vector<std::vector<int>> sums_at_;
  std::set<Combination> tried_;

  Combination combination_;
  std::vector<int> times_;
  int total_ = 0;
};

// The full boxes or regions, each with those that it shares an edge with.
std::map<int, std::set<int>> neighbouring_boxes(const Premises& premises) {
  const Layout& layout = premises.puzzle().layout;
  const std::vector<Unit>& units = premises.units();
  const auto boxes_of = [&](Cell cell) {
    std::vector<int> boxes =
        premises.units_of(premises.anything().turn().turned(layout.index(cell)));
    std::erase_if(boxes, [&](int unit) {
      const House* house = premises[units[unit].premise].house;
      return !units[unit].is_full || house == nullptr || house->is_a_line();
    });
    return boxes;
  };
  std::map<int, std::set<int>> neighbours;
  for (const auto& [one, other] : layout.dominoes()) {
    for (const int a : boxes_of(one)) {
      for (const int b : boxes_of(other)) {
        if (!in_both(units[a].cells, units[b].cells).empty()) continue;
        neighbours[a].insert(b);
        neighbours[b].insert(a);
      }
    }
  }
  return neighbours;
}

}  // namespace

std::vector<StatedSum> stated_sums(const Parts& parts) {
  const Premises& premises = parts.premises();
  const Notes& start = parts.start();
  std::vector<StatedSum> all;
  for (int premise = 0; premise < premises.size(); ++premise) {
    std::vector<Equation> own = sums_in(premises, premise);
    const Slots& slots = premises[premise].slots;
    const Fillings* table = own.empty() && slots.size() == 2 && slots.back() < start.cells() &&
                                    !parts.of(premise).empty()
                                ? parts.of(premise).back()->table(start.marks())
                                : nullptr;
    if (table != nullptr && table->size() > 1) {
      const auto totals = table->spread(start.marks(), [&](Fillings::Row row) {
        return start.digit_at(row[0]) + start.digit_at(row[1]);
      });
      if (totals.size() == 1) own.push_back({{{slots[0]}, {slots[1]}}, totals.begin()->first});
    }
    for (Equation& equation : own) all.push_back({std::move(equation), premise});
  }
  return all;
}

bool Combination::compares_sets() const {
  return std::ranges::any_of(units, [](const auto& unit) { return unit.second < 0; });
}

Equation equation_of(const Combination& combination, const std::vector<StatedSum>& sums,
                     const Premises& premises) {
  std::vector<int> all(premises.anything().cells());
  Equation equation;
  for (const auto& [unit, times] : combination.units) {
    for (const int cell : premises.units()[unit].cells) all[cell] += times;
    equation.total += times * total_of_a_unit(premises);
  }
  for (const auto& [sum, times] : combination.sums) {
    for (const Addend addend : sums[sum].equation.addends) all[addend.slot] += times * addend.times;
    equation.total += times * sums[sum].equation.total;
  }
  for (int cell = 0; cell < std::ssize(all); ++cell) {
    if (all[cell] != 0) equation.addends.push_back({cell, all[cell]});
  }
  return equation;
}

std::vector<Multiples> nearby_units(const Premises& premises) {
  constexpr std::size_t most_lines = 4;
  constexpr std::size_t most_boxes = 4;
  constexpr std::size_t most_sets_of_boxes = 150;
  const std::vector<Unit>& units = premises.units();
  std::set<Multiples> all;
  for (int unit = 0; unit < std::ssize(units); ++unit) {
    if (units[unit].is_full) all.insert(Multiples{{unit, 1}});
  }
  for (int subgrid = 0; subgrid < std::ssize(premises.puzzle().layout.subgrids()); ++subgrid) {
    for (const std::vector<int>& lines :
         lines_in(premises, subgrid).value_or(std::array<std::vector<int>, 2>())) {
      for (std::size_t first = 0; first < lines.size() && units[lines[first]].is_full; ++first) {
        Multiples run;
        for (std::size_t last = first; last < std::min(lines.size(), first + most_lines); ++last) {
          run[lines[last]] = 1;
          all.insert(run);
        }
        all.insert(Multiples{{lines[first], 1}, {lines[lines.size() - 1 - first], 1}});
      }
    }
  }
  const std::map<int, std::set<int>> neighbours = neighbouring_boxes(premises);
  std::set<Multiples> sets;
  for (const auto& [box, others] : neighbours) sets.insert(Multiples{{box, 1}});
  for (std::size_t size = 2; size <= most_boxes; ++size) {
    std::set<Multiples> larger;
    for (const Multiples& set : sets) {
      for (const auto& [box, times] : set) {
        for (const int other : neighbours.at(box)) {
          Multiples own = set;
          if (own.emplace(other, 1).second) larger.insert(std::move(own));
        }
      }
    }
    if (larger.size() > most_sets_of_boxes) break;
    sets = std::move(larger);
    all.insert(sets.begin(), sets.end());
  }
  return {all.begin(), all.end()};
}

std::set<Combination> promising_combinations(const std::vector<Multiples>& starts, bool sums_alone,
                                             const std::vector<StatedSum>& sums,
                                             const Premises& premises, const Notes& notes) {
  std::set<Combination> found;
  Climber climber(sums, premises, notes, found);
  for (const Multiples& units : starts) climber.from_units(units);
  if (sums_alone) {
    for (const Unit& unit : premises.units()) {
      for (const int fewest_shared : {1, 2}) climber.from_sums_on(unit.cells, fewest_shared);
    }
    for (int cell = 0; cell < notes.cells(); ++cell) climber.from_sums_on({cell}, 1);
    climber.from_pairs();
  }
  std::erase_if(found,
                [](const Combination& one) { return one.sums.empty() && !one.compares_sets(); });
  return found;
}

}  // namespace nobodyhome::explain
