// What a player may conclude from the lit parts of cages.

#include "encoder/rules/catalog.hpp"
#include "encoder/rules/guessed_lines.hpp"
#include "solver_driver/fog/family.hpp"

namespace nobodyhome::fog {
namespace {

// Lit cells of one cage that edges join.
struct Patch {
  const Clue* clue;
  Cells lit;
  /// The dark cells into which its outline is open, and those against which it is closed.
  Cells open_to{};
  Cells closed_to{};
  bool shows_its_total = false;

  [[nodiscard]] Cells sure_cells() const {
    Cells cells = lit;
    cells.insert(cells.end(), open_to.begin(), open_to.end());
    return distinct(cells);
  }
};

std::vector<Patch> patches_of(const Layout& layout, const Family& family, const Light& light) {
  std::vector<Patch> patches;
  for (const Portrait* portrait : family) {
    const Cells cells = distinct(portrait->clue->cells);
    if (light.are_lit(cells)) continue;
    Cells lit = cells;
    std::erase_if(lit, [&](Cell cell) { return !light.is_lit(cell); });
    for (Cells& part : joined_parts(lit)) {
      Patch& patch = patches.emplace_back(Patch{portrait->clue, std::move(part)});
      patch.shows_its_total = shows_its_label(*portrait, patch.lit, light);
      for (const Cell cell : patch.lit) {
        for (const Cell next : layout.neighbours(cell)) {
          if (light.is_lit(next)) continue;
          (std::ranges::binary_search(cells, next) ? patch.open_to : patch.closed_to)
              .push_back(next);
        }
      }
    }
  }
  return patches;
}

// Gives each patch a whole cage that is to be found, of dark cells and other patches.
class CageGuesser {
 public:
  CageGuesser(Scope& scope, const Family& family, const std::vector<Patch>& patches,
              const Light& light)
      : scope_(scope), model_(scope.model()), patches_(patches), dark_(light.dark()) {
    std::set<Cell> covered;
    for (const Portrait* portrait : family) {
      const Clue& clue = *portrait->clue;
      const bool is_a_killer = clue.rule == &rules::cage;
      all_have_totals_ = all_have_totals_ && is_a_killer && !clue.values.empty();
      for (const Cell cell : clue.cells)
        lie_apart_ = covered.insert(cell).second && is_a_killer && lie_apart_;
    }
    for (std::size_t patch = 0; patch < patches.size(); ++patch) guesses_.push_back(guess(patch));
  }

  void state(std::size_t patch) {
    require_a_shape(patch);
    require_the_rule(patch);
    for (std::size_t other = 0; lie_apart_ && other < patch; ++other) require_apart(patch, other);
  }

 private:
  struct Guess {
    std::map<Cell, Truth> dark{};
    /// For each patch.
    Truths patches{};

    [[nodiscard]] Truth has(Cell cell) const {
      const auto found = dark.find(cell);
      return found == dark.end() ? !surely : found->second;
    }
  };

  // A cage has no more cells than there are digits, and none before its total.
  Guess guess(std::size_t place) {
    const Layout& layout = scope_.layout();
    const Patch& own = patches_[place];
    const Cells sure = own.sure_cells();
    const auto room = layout.has_empty_cells() ? std::ssize(layout.cells())
                                               : layout.digits().count() - std::ssize(sure);
    const auto is_in_reach = [&](Cell cell) {
      return !(own.shows_its_total && cell < own.lit.front()) &&
             std::ranges::any_of(sure, [&](Cell from) {
               return std::abs(cell.row - from.row) + std::abs(cell.column - from.column) <= room;
             });
    };
    Guess guess;
    for (const Cell cell : dark_) {
      if (std::ranges::binary_search(sure, cell)) {
        guess.dark[cell] = surely;
      } else if (is_in_reach(cell) && std::ranges::count(own.closed_to, cell) == 0) {
        guess.dark[cell] = model_.add_truth();
      }
    }
    for (const Patch& other : patches_) {
      // Lit cells side by side would show that they are in one cage.
      Cells both = other.lit;
      both.insert(both.end(), own.lit.begin(), own.lit.end());
      const bool may_join = !other.shows_its_total || other.lit.front() < own.lit.front();
      const bool fits =
          may_join && std::ranges::all_of(other.lit, is_in_reach) && joined_parts(both).size() > 1;
      guess.patches.push_back(&other == &own ? surely : (fits ? model_.add_truth() : !surely));
    }
    return guess;
  }

  // Each cell that the cage may have, with whether it does.
  std::map<Cell, Truth> members_of(std::size_t place) {
    std::map<Cell, Truth> members = guesses_[place].dark;
    for (std::size_t other = 0; other < patches_.size(); ++other) {
      const Truth joins = guesses_[place].patches[other];
      for (const Cell cell : joins == !surely ? Cells() : patches_[other].lit) {
        Truth& member = members.try_emplace(cell, !surely).first->second;
        member = model_.any_of({member, joins});
      }
    }
    return members;
  }

  void require_a_shape(std::size_t place) {
    const Guess& own = guesses_[place];
    for (std::size_t other = 0; other < patches_.size(); ++other) {
      const Truth joins = own.patches[other];
      if (other == place || joins == !surely) continue;
      for (const Cell cell : patches_[other].open_to)
        model_.require(AnyOf{{!joins, own.has(cell)}});
      for (const Cell cell : patches_[other].closed_to)
        model_.require(AnyOf{{!joins, !own.has(cell)}});
    }
    Connected area;
    std::map<Cell, int> nodes;
    AnyOf has_an_earlier_cell;
    for (const auto& [cell, member] : members_of(place)) {
      const int node = nodes[cell] = static_cast<int>(area.nodes.size());
      area.nodes.push_back(member);
      for (const Cell earlier : {cell + Step{-1, 0}, cell + Step{0, -1}}) {
        if (nodes.contains(earlier)) area.edges.emplace_back(nodes[earlier], node);
      }
      if (cell < patches_[place].lit.front()) has_an_earlier_cell.truths.push_back(member);
    }
    if (!scope_.layout().has_empty_cells()) area.size.most = scope_.layout().digits().count();
    model_.require(std::move(area));
    if (all_have_totals_ && !patches_[place].shows_its_total)
      model_.require(std::move(has_an_earlier_cell));
  }

  void require_the_rule(std::size_t place) {
    const Layout& layout = scope_.layout();
    const std::map<Cell, Truth> members = members_of(place);
    Terms sum;
    for (Digit digit = layout.written_digits().least; digit <= layout.digits().most; ++digit) {
      Truths holders;
      for (const auto& [cell, member] : members)
        holders.push_back(model_.all_of({member, scope_.holds(cell, digit)}));
      if (!layout.has_values()) sum.push_back({model_.constant(1), digit, model_.any_of(holders)});
      model_.require(Count{std::move(holders), at_most(1)});
    }
    if (!patches_[place].shows_its_total || patches_[place].clue->values.empty()) return;
    for (const auto& [cell, member] : members) {
      if (layout.has_values()) sum.push_back({scope_.value(cell), 1, member});
    }
    model_.require(Linear{std::move(sum), exactly(patches_[place].clue->value())});
  }

  // Two cages that share a cell are one and the same.
  void require_apart(std::size_t a, std::size_t b) {
    const Truth are_one = guesses_[a].patches[b];
    const auto relate = [&](Truth in_a, Truth in_b) {
      if (in_a == !surely && in_b == !surely) return;
      model_.require(AnyOf{{!in_a, !in_b, are_one}});
      model_.require(AnyOf{{!are_one, !in_a, in_b}});
      model_.require(AnyOf{{!are_one, in_a, !in_b}});
    };
    for (const Cell cell : dark_) relate(guesses_[a].has(cell), guesses_[b].has(cell));
    for (std::size_t patch = 0; patch < patches_.size(); ++patch)
      relate(guesses_[a].patches[patch], guesses_[b].patches[patch]);
  }

  Scope& scope_;
  Model& model_;
  const std::vector<Patch>& patches_;
  Cells dark_;
  bool all_have_totals_ = true;
  bool lie_apart_ = true;
  std::vector<Guess> guesses_;
};

// This follows from the guess at its shape, but a solver sees it without one.
void state_the_sure_cells(Scope& scope, const Patch& patch) {
  const Cells cells = patch.sure_cells();
  scope.require_no_repeats(cells);
  if (patch.shows_its_total && !patch.clue->values.empty() && values_in_the_grid(scope).least >= 0)
    scope.require(Linear{terms_of(scope.values(cells)), at_most(patch.clue->value())});
}

}  // namespace

bool are_cages(const Family& family) {
  return std::ranges::all_of(family, [](const Portrait* portrait) {
    const Clue& clue = *portrait->clue;
    return portrait->style == Look::Style::cage && clue.origin.empty() && clue.breaks.empty() &&
           !has_extra_cells(clue) && joined_parts(clue.cells).size() == 1;
  });
}

void state_lit_cages(Scope& scope, const Family& family, const Light& light, const Blame& blame) {
  const std::vector<Patch> patches = patches_of(scope.layout(), family, light);
  const bool is_one_kind = std::ranges::all_of(family, [&](const Portrait* portrait) {
    return portrait->clue->rule == family.front()->clue->rule;
  });
  std::optional<CageGuesser> guesser;
  for (std::size_t place = 0; place < patches.size(); ++place) {
    const Patch& patch = patches[place];
    const Rule& rule = *patch.clue->rule;
    blame(*patch.clue);
    if (rule.in_fog.parts == RuleInFog::Parts::killer_cage) {
      if (!is_one_kind && !patch.shows_its_total) continue;
      if (!guesser) guesser.emplace(scope, family, patches, light);
      guesser->state(place);
      state_the_sure_cells(scope, patch);
    } else if (rule.in_fog.parts == RuleInFog::Parts::subsets_obey &&
               (patch.shows_its_total || are_alike(family))) {
      Clue part = *patch.clue;
      part.cells = patch.sure_cells();
      rule.state(scope, part);
    }
  }
}

}  // namespace nobodyhome::fog
