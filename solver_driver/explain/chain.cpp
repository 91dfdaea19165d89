#include "solver_driver/explain/chain.hpp"

#include <deque>

#include "solver_driver/explain/trial.hpp"

namespace nobodyhome::explain {
namespace {

// Keeps each premise arc consistent, breadth first, and then walks back from the contradiction to
// see what was needed.
class Tracer {
 public:
  Tracer(Premises& premises, const Uses& uses, const Notes& notes, const Cancellation& cancellation)
      : premises_(premises), uses_(uses), start_(notes) {
    for (const Use& use : uses) trials_.emplace_back(premises, Uses{use}, notes, cancellation);
  }

  std::optional<Chain> against(Literal candidate) {
    Branch trunk = suppose({start_, {}, candidate});
    std::vector<Branch> cases;
    if (!trunk.broken) cases = split(trunk);
    if (!trunk.broken && cases.empty()) return std::nullopt;
    std::set<Literal> needed;
    std::vector<Chain> chains;
    for (const Branch& branch : cases) {
      std::set<Literal> own;
      chains.push_back(walk_back(branch, trunk.losses.size(), own));
      needed.merge(own);
      const int slot = slot_of(branch.supposed);
      std::ranges::set_difference(start_.candidates(slot), trunk.notes.candidates(slot),
                                  std::inserter(needed, needed.end()));
    }
    Chain chain = walk_back(trunk, 0, needed);
    chain.cases = std::move(chains);
    return chain;
  }

 private:
  struct Loss {
    Literal candidate;
    /// With none, it was supposed.
    std::optional<std::size_t> use;
    /// How many losses were known when it was found.
    std::size_t after;
  };
  struct Branch {
    Notes notes;
    std::vector<Loss> losses;
    Literal supposed;
    std::optional<std::size_t> broken{};
  };

  [[nodiscard]] int slot_of(Literal candidate) const {
    return start_.variables().slot_of(candidate);
  }
  [[nodiscard]] const Slots& slots_of(std::size_t use) const {
    return premises_[uses_[use].premise].slots;
  }

  // What has been lost so far, as far as a premise speaks of it.
  [[nodiscard]] Literals cube_for(std::size_t use, std::span<const Loss> losses) const {
    Literals cube;
    for (const Loss& loss : losses) {
      if (std::ranges::binary_search(premises_.about(slot_of(loss.candidate)), uses_[use].premise))
        cube.push_back(~loss.candidate);
    }
    return cube;
  }

  Literals forbidden_by(std::size_t use, const Branch& branch, Literals cube) {
    Literals forbidden;
    Literals doubtful = branch.notes.open_candidates(slots_of(use));
    cube.push_back(always);
    while (!doubtful.empty()) {
      cube.back() = doubtful.back();
      doubtful.pop_back();
      if (trials_[use].allows(cube, Trial::glance, doubtful) == Outcome::unsatisfiable)
        forbidden.push_back(cube.back());
      std::erase_if(doubtful, [&](Literal one) {
        return std::ranges::binary_search(trials_[use].filling(), one);
      });
    }
    return forbidden;
  }

  Branch suppose(Branch branch) {
    for (const Literal other : branch.notes.candidates(slot_of(branch.supposed))) {
      if (other == branch.supposed) continue;
      branch.notes.remove(other);
      branch.losses.push_back({other, std::nullopt, 0});
    }
    std::vector<int> seen_at(uses_.size(), -1);
    for (std::size_t known = 0; known < branch.losses.size();) {
      known = branch.losses.size();
      std::vector<std::size_t> woken;
      for (std::size_t use = 0; use < uses_.size(); ++use) {
        if (branch.notes.last_change(slots_of(use)) > seen_at[use]) woken.push_back(use);
      }
      // A round looks for a contradiction first, and again before each premise has its turn.
      for (const bool draws : {false, true}) {
        for (const std::size_t use : woken) {
          const Literals cube = cube_for(use, branch.losses);
          if (trials_[use].allows(cube, Trial::glance) == Outcome::unsatisfiable) {
            branch.broken = use;
            return branch;
          }
          if (!draws) continue;
          const std::size_t after = branch.losses.size();
          for (const Literal one : forbidden_by(use, branch, cube)) {
            branch.notes.remove(one);
            branch.losses.push_back({one, use, after});
          }
          seen_at[use] = branch.notes.last_change(slots_of(use));
        }
      }
    }
    return branch;
  }

  std::vector<Branch> split(const Branch& trunk) {
    constexpr int most_cases = 3;
    constexpr std::size_t most_slots_tried = 8;
    Slots slots = premises_.slots_of(uses_);
    std::erase_if(slots, [&](int slot) {
      return !trunk.notes.is_open(slot) || trunk.notes.count(slot) > most_cases;
    });
    const auto mentions = [&](int slot) {
      return std::ranges::count_if(uses_, [&](const Use& use) {
        return std::ranges::binary_search(premises_.about(slot), use.premise);
      });
    };
    std::ranges::stable_sort(slots, {},
                             [&](int slot) { return trunk.notes.count(slot) - mentions(slot); });
    slots.resize(std::min(slots.size(), most_slots_tried));
    for (const int slot : slots) {
      std::vector<Branch> cases;
      for (const Literal candidate : trunk.notes.candidates(slot)) {
        cases.push_back(suppose({trunk.notes, trunk.losses, candidate}));
        if (!cases.back().broken) break;
      }
      if (cases.back().broken) return cases;
    }
    return {};
  }

  // Marks a minimal set of the earlier losses with which the premise forbids the goal. It keeps
  // the earliest, and those that are needed anyway.
  void justify(std::size_t use, std::span<const Loss> earlier, Literal goal,
               std::set<Literal>& needed) {
    Literals cube = cube_for(use, earlier);
    cube.insert(cube.begin(), goal);
    for (std::size_t i = cube.size() - 1; i > 0; --i) {
      const Literal lost = ~cube[i];
      if (needed.contains(lost)) continue;
      cube[i] = always;
      if (trials_[use].allows(cube, Trial::glance) == Outcome::unsatisfiable) continue;
      cube[i] = ~lost;
      needed.insert(lost);
    }
  }

  // A link that takes something from a slot also takes all else that goes on the same grounds.
  void round_off_links(std::span<const Loss> losses, std::size_t first, std::set<Literal>& needed) {
    for (const Loss& loss : losses.subspan(first)) {
      const auto is_needed_beside = [&](const Loss& other) {
        return other.use == loss.use && other.after == loss.after &&
               slot_of(other.candidate) == slot_of(loss.candidate) &&
               needed.contains(other.candidate);
      };
      if (!loss.use || needed.contains(loss.candidate) ||
          std::ranges::none_of(losses, is_needed_beside))
        continue;
      std::vector<Loss> told;
      std::ranges::copy_if(
          losses.first(loss.after), std::back_inserter(told),
          [&](const Loss& one) { return !one.use || needed.contains(one.candidate); });
      Literals cube = cube_for(*loss.use, told);
      cube.push_back(loss.candidate);
      if (trials_[*loss.use].allows(cube, Trial::glance) == Outcome::unsatisfiable)
        needed.insert(loss.candidate);
    }
  }

  Chain walk_back(const Branch& branch, std::size_t first, std::set<Literal>& needed) {
    const std::span<const Loss> losses = branch.losses;
    Chain chain{branch.supposed};
    if (branch.broken) {
      chain.broken = uses_[*branch.broken];
      justify(*branch.broken, losses, always, needed);
    }
    for (std::size_t i = losses.size(); i-- > first;) {
      const Loss& loss = losses[i];
      if (loss.use && needed.contains(loss.candidate))
        justify(*loss.use, losses.first(loss.after), loss.candidate, needed);
    }
    round_off_links(losses, first, needed);
    Notes told = start_;
    for (std::size_t i = 0; i < losses.size(); ++i) {
      const Loss& loss = losses[i];
      if (loss.use && !needed.contains(loss.candidate)) continue;
      told.remove(loss.candidate);
      if (!loss.use || i < first) continue;
      const int slot = slot_of(loss.candidate);
      if (chain.links.empty() || chain.links.back().slot != slot ||
          chain.links.back().use != uses_[*loss.use])
        chain.links.push_back({uses_[*loss.use], slot});
      Link& link = chain.links.back();
      const int value = start_.variables().value_of(loss.candidate);
      link.lost.insert(std::ranges::lower_bound(link.lost, value), value);
      link.left = told.values(slot);
    }
    if (chain.broken && premises_.is_house(chain.broken->premise))
      look_at_broken_house(chain, told);
    return chain;
  }

  void look_at_broken_house(Chain& chain, const Notes& notes) const {
    const Use& house = chain.broken.value();
    const Slots& cells = premises_[house.premise].slots;
    const Layout& layout = premises_.puzzle().layout;
    const Range digits = layout.written_digits();
    const bool is_full = std::ssize(cells) == digits.count() && !layout.has_empty_cells();
    for (Digit digit = digits.least; digit <= digits.most; ++digit) {
      if (house.digit.value_or(digit) != digit) continue;
      const auto may_hold = [&](int cell) {
        return cell < notes.cells() && (notes.mask(cell) & notes.bit(digit)) != 0;
      };
      const auto holds = [&](int cell) { return may_hold(cell) && notes.count(cell) == 1; };
      if (std::ranges::count_if(cells, holds) > 1) chain.repeated = digit;
      if (is_full && std::ranges::none_of(cells, may_hold)) chain.missing = digit;
    }
  }

  Premises& premises_;
  const Uses& uses_;
  const Notes& start_;
  std::deque<Trial> trials_;
};

}  // namespace

std::optional<Chain> chain_against(Literal candidate, Premises& premises, const Uses& uses,
                                   const Notes& notes, const Cancellation& cancellation) {
  return Tracer(premises, uses, notes, cancellation).against(candidate);
}

}  // namespace nobodyhome::explain
