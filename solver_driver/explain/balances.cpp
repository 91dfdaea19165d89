#include <fmt/format.h>

#include "encoder/base/strings.hpp"
#include "solver_driver/explain/patterns.hpp"
#include "solver_driver/explain/sites.hpp"

namespace nobodyhome::explain {
namespace {

// Tries every way to fill the few innies and outies.
class Scales {
 public:
  Scales(const Balance& balance, const Uses& houses, const Premises& premises, const Notes& notes)
      : balance_(balance), notes_(notes) {
    for (const Vars* side : {&balance.innies, &balance.outies}) {
      for (const Var var : *side) cells_.push_back(var.id);
    }
    for (std::size_t i = 0; i < cells_.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) {
        const auto has_both = [&](const Use& house) {
          return std::ranges::binary_search(premises.about(cells_[i]), house.premise) &&
                 std::ranges::binary_search(premises.about(cells_[j]), house.premise);
        };
        if (std::ranges::any_of(houses, has_both)) apart_.emplace(i, j);
      }
    }
    fitting_.resize(cells_.size());
    fill(0);
  }

  [[nodiscard]] Literals forbidden() const {
    Literals found;
    for (std::size_t i = 0; i < cells_.size(); ++i) {
      for (const Digit digit : notes_.digits_in(notes_.mask(cells_[i]) & ~fitting_[i]))
        found.push_back(notes_.variables().holds(cells_[i], digit));
    }
    std::ranges::sort(found);
    return found;
  }

 private:
  void fill(int surplus) {
    const std::size_t next = digits_.size();
    if (next == cells_.size()) {
      for (std::size_t i = 0; i < next && surplus == balance_.surplus; ++i)
        fitting_[i] |= notes_.bit(digits_[i]);
      return;
    }
    DigitMask free = notes_.mask(cells_[next]);
    for (std::size_t i = 0; i < next; ++i)
      free &= apart_.contains({next, i}) ? ~notes_.bit(digits_[i]) : free;
    for (const Digit digit : notes_.digits_in(free)) {
      digits_.push_back(digit);
      fill(surplus + (next < balance_.innies.size() ? digit : -digit));
      digits_.pop_back();
    }
  }

  const Balance& balance_;
  const Notes& notes_;
  Slots cells_;
  std::set<std::pair<std::size_t, std::size_t>> apart_;
  std::vector<Digit> digits_;
  std::vector<DigitMask> fitting_;
};

std::string equation_of(const Balance& balance, const Layout& layout) {
  const auto sum = [&](const Vars& vars) {
    std::vector<std::string> names;
    for (const Var var : vars) names.push_back(slot_name(layout, var.id));
    return joined(names, " + ");
  };
  if (balance.innies.empty()) return fmt::format("{} = {}", sum(balance.outies), -balance.surplus);
  if (balance.outies.empty()) return fmt::format("{} = {}", sum(balance.innies), balance.surplus);
  const std::string sides = sum(balance.innies) + " = " + sum(balance.outies);
  return balance.surplus == 0 ? sides
                              : fmt::format("{} {} {}", sides, balance.surplus > 0 ? '+' : '-',
                                            std::abs(balance.surplus));
}

}  // namespace

Find find_balance(const Premises& premises, const Notes& notes) {
  const Layout& layout = premises.puzzle().layout;
  for (const auto& [balance, houses] : premises.balances()) {
    Finding finding{.uses = houses,
                    .forbidden = Scales(balance, houses, premises, notes).forbidden(),
                    .technique = "45 rule"};
    if (finding.forbidden.empty()) continue;
    Uses sums;
    for (const int source : balance.sources) sums.push_back({source});
    const Range digits = layout.digits();
    const int total = balance.houses.count() * digits.count() * (digits.least + digits.most) / 2;
    constexpr std::size_t most_named = 4;
    finding.reason =
        fmt::format("{} {} up to {}. Taking away {}, or {} in all, leaves {}",
                    premise_names(premises, houses), houses.size() == 1 ? "adds" : "add", total,
                    sums.size() <= most_named ? premise_names(premises, sums)
                                              : fmt::format("the {} sums there", sums.size()),
                    total - balance.surplus, equation_of(balance, layout));
    finding.uses.insert(finding.uses.end(), sums.begin(), sums.end());
    finding.effort = 3 + 0.5 * static_cast<double>(houses.size() + balance.innies.size() +
                                                   balance.outies.size());
    return finding;
  }
  return std::nullopt;
}

}  // namespace nobodyhome::explain
