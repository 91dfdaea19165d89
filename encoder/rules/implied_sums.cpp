#include "encoder/rules/implied_sums.hpp"

#include <array>
#include <set>

#include "encoder/rules/catalog.hpp"
#include "encoder/rules/digit_sets.hpp"

namespace nobodyhome {
namespace {

// Sums over more cells than this slow the solver down.
constexpr std::size_t most_cells = 4;

struct Cage {
  const Clue* clue;
  Literal on;
};

// Cages with totals, none of which overlap.
std::vector<Cage> disjoint_cages(const Puzzle& puzzle, const Literals& switches) {
  std::vector<Cage> cages;
  std::set<Cell> taken;
  for (std::size_t i = 0; i < puzzle.clues.size(); ++i) {
    const Clue& clue = puzzle.clues[i];
    if (clue.rule != &rules::cage || clue.values.empty() || switches[i] == never ||
        std::ranges::any_of(clue.cells, [&](Cell cell) { return taken.contains(cell); })) {
      continue;
    }
    taken.insert(clue.cells.begin(), clue.cells.end());
    cages.push_back({&clue, switches[i]});
  }
  return cages;
}

// The innies add up to the outies plus `surplus`, if the cages are on.
struct Balance {
  Cells innies;
  Cells outies{};
  int surplus = 0;
  Literals cages_off{};
};

// Which cages are counted with an area.
enum class Taking { inside, mostly_inside, touching };

// `area` is some whole houses, in reading order.
Balance balance_of(const Cells& area, int size, const std::vector<Cage>& cages, Taking taking) {
  Balance balance{{}, {}, static_cast<int>(area.size()) * (size + 1) / 2};
  Cells covered;
  for (const Cage& cage : cages) {
    const Cells& cells = cage.clue->cells;
    const auto in_area = [&](Cell cell) { return std::ranges::binary_search(area, cell); };
    const std::size_t inside = std::ranges::count_if(cells, in_area);
    const std::size_t needed = taking == Taking::inside ? cells.size() : cells.size() / 2 + 1;
    if (inside < (taking == Taking::touching ? 1 : needed)) continue;
    std::partition_copy(cells.begin(), cells.end(), std::back_inserter(covered),
                        std::back_inserter(balance.outies), in_area);
    balance.surplus -= cage.clue->value();
    balance.cages_off.push_back(~cage.on);
  }
  std::ranges::set_difference(area, distinct(covered), std::back_inserter(balance.innies));
  std::ranges::sort(balance.outies);
  return balance;
}

// Each house, and each run of neighbouring rows or columns.
std::vector<Cells> areas_of(const Layout& layout) {
  std::vector<Cells> areas(layout.regions().begin(), layout.regions().end());
  for (const auto line : {&Layout::row, &Layout::column}) {
    for (int first = 1; first <= layout.size(); ++first) {
      Cells area;
      for (int last = first; last <= layout.size(); ++last) {
        Cells wider;
        std::ranges::merge(area, (layout.*line)(last), std::back_inserter(wider));
        area = areas.emplace_back(std::move(wider));
      }
    }
  }
  return areas;
}

bool all_see_each_other(const Layout& layout, std::span<const Cell> cells) {
  return cells.empty() || (layout.sees_all(cells.front(), cells.subspan(1)) &&
                           all_see_each_other(layout, cells.subspan(1)));
}

void encode_balance(Encoder& encoder, const Balance& balance) {
  const Cnf::Condition cages_on(encoder.cnf(), ~encoder.cnf().any_of(balance.cages_off));
  const bool one_sided = balance.innies.empty() || balance.outies.empty();
  const Cells& side = balance.outies.empty() ? balance.innies : balance.outies;
  if (one_sided && all_see_each_other(encoder.layout(), side)) {
    different_digits_sum_to(encoder, side,
                            balance.outies.empty() ? balance.surplus : -balance.surplus);
    return;
  }
  std::array sums{encoder.numbers(balance.innies), encoder.numbers(balance.outies)};
  sums[1].emplace_back(balance.surplus);
  require_equal_sums(encoder.cnf(), sums);
}

}  // namespace

void encode_implied_sums(Encoder& encoder, const Puzzle& puzzle, const Literals& switches) {
  const std::vector<Cage> cages = disjoint_cages(puzzle, switches);
  if (cages.empty()) return;
  std::set<std::pair<Cells, Cells>> stated;
  for (const Cells& area : areas_of(encoder.layout())) {
    for (const Taking taking : {Taking::inside, Taking::mostly_inside, Taking::touching}) {
      const Balance balance = balance_of(area, encoder.size(), cages, taking);
      const bool small = balance.innies.size() + balance.outies.size() <= most_cells;
      if (small && !balance.cages_off.empty() &&
          stated.emplace(balance.innies, balance.outies).second) {
        encode_balance(encoder, balance);
      }
    }
  }
}

}  // namespace nobodyhome
