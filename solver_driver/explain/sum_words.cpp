#include <fmt/ranges.h>

#include <numeric>

#include "encoder/base/strings.hpp"
#include "encoder/rules/wording.hpp"
#include "solver_driver/explain/reckoning.hpp"
#include "solver_driver/explain/words.hpp"

namespace nobodyhome::explain {
namespace {

bool has_no_multiples(const Equation& sum) {
  return std::ranges::all_of(sum.addends, [](Addend one) { return std::abs(one.times) == 1; });
}

class SumTeller {
 public:
  SumTeller(const Telling& telling, const Part& whole)
      : telling_(telling),
        premises_(telling.premises()),
        notes_(telling.notes()),
        finding_(telling.finding()),
        whole_(whole),
        name_(telling.name(whole.premise())),
        sums_(sums_in(premises_, whole.premise())) {}

  [[nodiscard]] std::string reason() const {
    if (sums_.empty()) return "";
    if (std::string equal = by_equal_cells(); !equal.empty()) return equal;
    if (!finding_.is_fatal) {
      if (open_among(whole_.slots, notes_.marks()).size() <= 2 ||
          std::ranges::all_of(sums_, [](const Equation& sum) { return sum.addends.size() <= 2; }))
        return "";
      if (std::string ways = by_its_ways(); !ways.empty()) return ways;
      if (std::string bound = by_all_but_one(); !bound.empty()) return bound;
    }
    for (const Equation& sum : sums_) {
      if (const std::string bounds = by_bounds(sum); !bounds.empty())
        return fmt::format("on {}, {}", name_, bounds);
    }
    return finding_.is_fatal ? "" : by_their_total();
  }

 private:
  /// Cells, each with the totals that they can make by themselves.
  using Runs = std::map<Slots, std::vector<int>>;

  // As on a palindrome.
  [[nodiscard]] std::string by_equal_cells() const {
    std::vector<std::string> pairs;
    Slots paired;
    for (const Equation& sum : sums_) {
      const Slots cells = slots_in(sum.addends);
      if (cells.size() != 2 || sum.total != 0 || sum.addends[0].times != -sum.addends[1].times)
        return "";
      const std::optional<int> apart = premises_.apart(cells[0], cells[1]);
      if (finding_.is_fatal && apart)
        return fmt::format("by {}, {} are equal, but by {} they differ", name_,
                           telling_.cells(cells), telling_.name(*apart));
      const Mask common = notes_.mask(cells[0]) & notes_.mask(cells[1]);
      const Literals lost = notes_.candidates_among(cells, ~common);
      if (finding_.is_fatal ? common != 0 : in_both(cells, telling_.losers()).empty()) continue;
      pairs.push_back(
          fmt::format("{} equals {}", telling_.cells({cells[0]}), telling_.cells({cells[1]})));
      for (const Literal one : lost) paired.push_back(one.variable());
    }
    const auto is_shown = [&](Literal one) {
      return std::ranges::count(paired, one.variable()) > 0;
    };
    if (pairs.empty() || !std::ranges::all_of(finding_.forbidden, is_shown)) return "";
    return fmt::format("by {}, {}{}", name_, listed(pairs, "and"),
                       finding_.is_fatal ? ", but they have no digit in common" : "");
  }

  [[nodiscard]] std::string by_its_ways() const {
    const Fillings* table = whole_.table(notes_.marks());
    const Equation& sum = sums_.front();
    if (sums_.size() > 1 || table == nullptr || slots_in(sum.addends) != table->slots() ||
        (sum.total != 0 && !only_adds(sum.addends)))
      return "";
    const std::string ways = few_ways(telling_, *table, sum.addends, "+");
    return ways.empty() ? "" : fmt::format("{} can only be {}", name_, ways);
  }

  // Of a cage: what any cell is left by the least or the greatest digits in the others.
  [[nodiscard]] std::string by_all_but_one() const {
    const Equation& sum = sums_.front();
    const Slots cells = slots_in(sum.addends);
    const auto has_them = [&](const Unit& unit) {
      return std::ranges::includes(unit.cells, cells);
    };
    const std::vector<Digit> digits = notes_.digits_in(union_of(cells, notes_.marks()));
    const auto others = std::ssize(cells) - 1;
    if (sums_.size() > 1 || std::ranges::none_of(premises_.units(), has_them) ||
        std::ssize(digits) <= others || !only_adds(sum.addends))
      return "";
    const int least = std::accumulate(digits.begin(), digits.begin() + others, 0);
    const int most = std::accumulate(digits.end() - others, digits.end(), 0);
    const std::vector<Digit> lost = notes_.digits_in(telling_.lost());
    const bool is_too_high = lost.front() + least > sum.total;
    if (!is_too_high && lost.back() + most >= sum.total) return "";
    return fmt::format("any {} cells of {} make at {} {}", others, name_,
                       is_too_high ? "least" : "most", is_too_high ? least : most);
  }

  // The bounds of one sum, where those show all.
  [[nodiscard]] std::string by_bounds(const Equation& sum) const {
    Marks marks = notes_.marks();
    std::vector<std::string> reasons;
    const auto shows_all = [&](const Marks& own) {
      return !finding_.is_fatal &&
             std::ranges::includes(notes_.lost_in(own, slots_in(sum.addends)), finding_.forbidden);
    };
    for (const Reckoning::Way way : {Reckoning::Way::least, Reckoning::Way::most}) {
      const Reckoning reckoning(sum, way, 0, premises_, notes_, {}, whole_.premise());
      Marks own = notes_.marks();
      if (!reckoning.narrow(own))
        return finding_.is_fatal && reckoning.slack(notes_.marks()) < 0 ? reckoning.words(telling_)
                                                                        : "";
      if (shows_all(own)) return reckoning.words(telling_);
      for (const Addend addend : sum.addends) marks[addend.slot] &= own[addend.slot];
      reasons.push_back(reckoning.words(telling_));
    }
    return shows_all(marks) ? joined(reasons, "; also ") : "";
  }

  [[nodiscard]] std::vector<int> totals_of(const Slots& cells, const Marks& marks) const {
    std::set<int> totals;
    const auto is_listed = fillings_of(cells, marks, premises_, [&](Fillings::Row row) {
      totals.insert(std::accumulate(row.begin(), row.end(), 0,
                                    [&](int sum, int bit) { return sum + notes_.digit_at(bit); }));
      return false;
    });
    return is_listed ? std::vector(totals.begin(), totals.end()) : std::vector<int>();
  }

  // Nothing unless the sums say that some runs all have one total.
  [[nodiscard]] Runs runs() const {
    Runs all;
    for (const Equation& sum : sums_) {
      std::array<Slots, 2> sides;
      for (const auto [slot, times] : sum.addends) sides[times > 0 ? 1 : 0].push_back(slot);
      const bool is_joined = all.empty() || all.contains(sides[0]) || all.contains(sides[1]);
      if (sum.total != 0 || !is_joined || sides[0].empty() || sides[1].empty() ||
          !has_no_multiples(sum))
        return {};
      for (const Slots& side : sides) all.emplace(side, totals_of(side, notes_.marks()));
    }
    std::erase_if(all, [](const auto& run) { return run.second.empty(); });
    return all;
  }

  static std::vector<int> common_to(const Runs& runs) {
    std::vector<int> totals = runs.begin()->second;
    for (const auto& [cells, own] : runs) totals = in_both(totals, own);
    return totals;
  }

  // It names the runs that settle which totals are left.
  [[nodiscard]] std::string by_their_total() const {
    Runs named = runs();
    const std::vector<int> totals = named.empty() ? std::vector<int>() : common_to(named);
    const auto fits_none = [&](Literal one) {
      Marks marks = notes_.marks();
      const int slot = notes_.variables().slot_of(one);
      marks[slot] = notes_.bit_of(one);
      return std::ranges::any_of(named, [&](const auto& run) {
        return is_among(slot, run.first) && in_both(totals_of(run.first, marks), totals).empty();
      });
    };
    if (totals.empty() || !std::ranges::all_of(finding_.forbidden, fits_none)) return "";
    std::vector<Slots> loosest_first;
    for (const auto& [cells, own] : named) loosest_first.push_back(cells);
    std::ranges::stable_sort(loosest_first, std::greater(),
                             [&](const Slots& cells) { return named[cells].size(); });
    for (const Slots& cells : loosest_first) {
      Runs rest = named;
      rest.erase(cells);
      if (!rest.empty() && common_to(rest) == totals) named = std::move(rest);
    }
    std::vector<std::string> reasons;
    for (const auto& [cells, own] : named)
      reasons.push_back(fmt::format("{} {} {}", telling_.cells(cells),
                                    cells.size() == 1 ? "is" : "make", values_listed(own, "or")));
    if (sums_.size() == 1 && named.size() == 1)
      return fmt::format("on {}, {}", name_, reasons.front());
    return fmt::format("{}, so each {} of {} makes {}", joined(reasons, ", and "),
                       sums_.size() == 1 ? "side" : "part", name_, values_listed(totals, "or"));
  }

  const Telling& telling_;
  const Premises& premises_;
  const Notes& notes_;
  const Finding& finding_;
  const Part& whole_;
  std::string name_;
  std::vector<Equation> sums_;
};

}  // namespace

std::string words_on_sums(const Telling& telling, const Part& whole) {
  return SumTeller(telling, whole).reason();
}

std::string few_ways(const Telling& telling, const Fillings& table, const Addends& addends,
                     std::string_view sign) {
  constexpr std::size_t most_named = 4;
  constexpr std::size_t most_rows_read = 6000;
  if (table.size_within(telling.marks()) > most_rows_read) return "";
  std::set<std::array<std::multiset<Digit>, 2>> ways;
  table.for_each_row(telling.marks(), [&](Fillings::Row row) {
    if (ways.size() > most_named) return;
    std::array<std::multiset<Digit>, 2> sides;
    for (const auto [slot, times] : addends) {
      const Digit digit = telling.notes().digit_at(row[place_in(table.slots(), slot)]);
      for (int i = 0;
           i < std::abs(times) && !telling.premises().puzzle().layout.stands_for_empty(digit); ++i)
        sides[times > 0 ? 1 : 0].insert(digit);
    }
    ways.insert(std::move(sides));
  });
  if (ways.size() > most_named) return "";
  std::vector<std::string> words;
  words.reserve(ways.size());
  for (const auto& [left, right] : ways)
    words.push_back(right.empty() ? "empty"
                                  : fmt::format("{}{}{}", fmt::join(left, sign),
                                                left.empty() ? "" : "=", fmt::join(right, sign)));
  return listed(words, "or");
}

std::string few_sets_of(const Telling& telling, const Part& part) {
  const Fillings* table = part.table(telling.marks());
  if (table == nullptr || part.slots.back() >= telling.notes().cells()) return "";

  const bool has_long_digits = telling.notes().variables().digits().most > 9;
  return few_ways(telling, *table, each_once(part.slots), has_long_digits ? "-" : "");
}

}  // namespace nobodyhome::explain
