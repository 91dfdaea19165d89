#include "solver_driver/explain/walker.hpp"

#include "encoder/rules/wording.hpp"
#include "solver_driver/explain/patterns.hpp"
#include "solver_driver/explain/telling.hpp"

namespace nobodyhome::explain {
namespace {

Finding finding_for_a_given(Literal given, Finding::Given how, const Notes& notes) {
  const int cell = notes.variables().slot_of(given);
  Finding finding{.technique = "given",
                  .forbidden = notes.candidates(cell),
                  .single = given,
                  .given = how,
                  .looks_at = {cell}};
  std::erase(finding.forbidden, given);
  finding.tell = [cell, how, digit = a_digit(notes.variables().value_of(given))](Telling& telling) {
    if (how == Finding::Given::come_to_light)
      return fmt::format("The fog has lifted from {} in {}.", digit, telling.cells({cell}));
    return fmt::format("Nothing else goes further, but the fog hides {} in {}.", digit,
                       telling.cells({cell}));
  };
  return finding;
}

}  // namespace

Walker::Stage::Stage(const Walker& walker, Sight::Reach own_reach)
    : reach(own_reach),
      premises(walker.sight_ != nullptr ? walker.sight_->puzzle() : walker.puzzle_,
               walker.cancellation_, walker.start_.turn(), walker.sight_, reach),
      explainer(premises, walker.start_, walker.solution_, walker.unwanted_, walker.ideas_) {}

Walker::Walker(const Puzzle& puzzle, Sight* sight, Turn turn, const Literals& solution,
               const Literals& unwanted, const Cancellation& cancellation,
               const Literals& ruled_out)
    : puzzle_(puzzle),
      sight_(sight),
      cancellation_(cancellation),
      start_(puzzle, std::move(turn)),
      notes_(start_) {
  for (const Literal one : solution) solution_.push_back(start_.turned(one));
  for (const Literal one : unwanted) unwanted_.push_back(start_.turned(one));
  for (const Clue& clue : puzzle.clues) {
    if (is_placed_outright(puzzle, clue))
      givens_.emplace_back(clue.cell(), start_.turned(start_.variables().holds(
                                            puzzle.layout.slot(clue.cell()), clue.value())));
  }
  std::ranges::sort(givens_, {}, &std::pair<Cell, Literal>::second);
  const auto enter = [&](Literal one) {
    notes_.place(one);
    type(one);
    std::erase_if(givens_, [&](const auto& given) { return given.second == one; });
  };
  for (const Literal one : left_alone(as_a_set(ruled_out), start_)) enter(start_.turned(one));
  for (const Literal one : ruled_out) notes_.remove(start_.turned(one));
  while (const std::optional<Literal> given = given_in_view()) enter(*given);
  start_ = notes_;
}

std::optional<Literal> Walker::given_in_view() const {
  const auto found = std::ranges::find_if(
      givens_, [&](const auto& given) { return sight_ == nullptr || sight_->is_lit(given.first); });
  return found == givens_.end() ? std::nullopt : std::optional(found->second);
}

// Nothing is typed into a cell that stays empty.
Cells Walker::type(Literal placed) {
  const Layout& layout = puzzle_.layout;
  const int slot = notes_.variables().slot_of(placed);
  if (sight_ == nullptr || slot >= notes_.cells() ||
      layout.stands_for_empty(notes_.variables().value_of(placed)))
    return {};
  Cells lit = sight_->type(layout.cells()[notes_.turn().real(slot)]);
  has_more_in_view_ = has_more_in_view_ || !lit.empty();
  return lit;
}

Find Walker::find_a_step() {
  using enum Sight::Reach;
  if (stages_.empty()) {
    stages_.emplace_back(*this, lit);
    has_more_in_view_ = false;
  }
  std::erase_if(givens_, [&](const auto& given) {
    return notes_.is_placed(notes_.variables().slot_of(given.second));
  });
  if (const std::optional<Literal> given = given_in_view())
    return finding_for_a_given(*given, Finding::Given::come_to_light, notes_);
  if (has_more_in_view_) {
    if (Find single = find_single(stages_.back().premises, notes_)) return single;
    stages_.emplace_back(*this, lit);
    has_more_in_view_ = false;
  }
  while (true) {
    if (Find found = stages_.back().explainer.next(notes_)) return found;
    const Sight::Reach reach = stages_.back().reach;
    if (sight_ == nullptr || sight_->is_all_lit() || notes_.is_solved()) return std::nullopt;
    if (reach == all) break;
    stages_.emplace_back(*this, reach == lit ? half_hidden : all);
  }
  // Only a given that is still hidden can help.
  if (givens_.empty()) return std::nullopt;
  return finding_for_a_given(givens_.front().second, Finding::Given::still_hidden, notes_);
}

std::optional<Taken> Walker::next() {
  Find found = is_at_an_end_ ? std::nullopt : find_a_step();
  is_at_an_end_ = !found || found->is_fatal;
  if (!found) return std::nullopt;
  Taken taken{std::move(*found), &stages_.back().premises};
  for (const Literal one : placed_by(taken.finding, notes_))
    taken.lit = united(std::move(taken.lit), type(one));
  apply(taken.finding, notes_);
  return taken;
}

}  // namespace nobodyhome::explain
