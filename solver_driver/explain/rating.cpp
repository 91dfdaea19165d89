#include "solver_driver/explain/rating.hpp"

#include <fmt/ranges.h>

#include <cmath>

#include "encoder/base/random.hpp"
#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "solver_driver/explain/patterns.hpp"

namespace nobodyhome::explain {
namespace {

double blank_share(const Notes& notes) {
  return static_cast<double>(notes.blank_cells()) / notes.cells();
}

// On a bare grid people scan houses for a digit's place, and seldom notice a cell's last digit. So
// only hidden singles count as on offer, once for each house that shows them. With pencil marks the
// naked ones count too.
Rater::SinglesTime time_for_singles(const Premises& premises, const Notes& start) {
  // What is on offer where only an unmarked naked single is.
  constexpr double least_offer = 0.15;
  constexpr double for_one_single = 0.9;
  // Fewer orders do on a large grid, where each has many singles.
  const int orders = std::clamp(16'000 / start.cells(), 16, 200);
  Random random(1);
  Rater::SinglesTime time;
  std::vector<std::pair<int, int>> singles;
  for (int order = 0; order < orders; ++order) {
    Marks marks = start.marks();
    std::vector<std::uint8_t> is_placed(start.cells());
    for (int cell = 0; cell < start.cells(); ++cell)
      is_placed[cell] = start.is_placed(cell) ? 1 : 0;
    for (int blanks = start.blank_cells();; --blanks) {
      int on_offer = 0;
      singles.clear();
      for_each_single(
          premises, marks, [&](int cell) { return is_placed[cell] != 0; },
          [&](int cell, int bit, const Unit* unit) {
            singles.emplace_back(cell, bit);
            on_offer += unit != nullptr ? 1 : 0;
          });
      if (singles.empty()) break;
      const double share = for_one_single * blanks / start.cells() / orders;
      time.bare += share / (least_offer + on_offer);
      time.marked += share / (least_offer + static_cast<double>(singles.size()));
      const auto [cell, bit] = random.pick(singles);
      is_placed[cell] = 1;
      marks[cell] = bit_at(bit);
      if (premises.puzzle().layout.stands_for_empty(start.digit_at(bit))) continue;
      for (const int peer : start.peers_of(cell)) marks[peer] &= ~bit_at(bit);
    }
  }
  return time;
}

}  // namespace

Level level_of(double rating) {
  constexpr std::array bounds{1.25, 2.5, 8.0, 30.0};
  return static_cast<Level>(std::ranges::upper_bound(bounds, rating) - bounds.begin());
}

Level read_level(std::string_view word) {
  const auto known = std::ranges::find(level_names, lower_case(word));
  if (known == level_names.end())
    refuse(Code::bad_option, "{} is not one of {}", in_quotes(word), fmt::join(level_names, ", "));
  return static_cast<Level>(known - level_names.begin());
}

// Most of the time goes on the hardest step. A clue shows a solver where to look, and has them keep
// pencil marks.
double Rater::Stage::time() const {
  constexpr double share_of_the_others = 0.2;
  constexpr double with_a_clue = 0.2;
  const double steps = hardest + share_of_the_others * (all_steps - hardest);
  return (uses_a_clue || has_marks ? with_a_clue * singles.marked : singles.bare) +
         (uses_a_clue ? with_a_clue : 1) * steps;
}

// Singles lead to the same notes in any order, so each run of them is rated from its start. Those
// at the very start go with the first stage.
void Rater::add(const Finding& finding, const Premises& premises, const Notes& notes) {
  const bool is_a_single = finding.single && finding.given == Finding::Given::no;
  if (!std::exchange(among_singles_, is_a_single) && is_a_single) {
    const SinglesTime time = time_for_singles(premises, notes);
    stage_.singles = {stage_.singles.bare + time.bare, stage_.singles.marked + time.marked};
  }
  if (!finding.single && stage_.has_placed) {
    total_ += stage_.time();
    stage_ = {.has_marks = stage_.has_marks || stage_.uses_a_clue};
  }
  stage_.uses_a_clue =
      stage_.uses_a_clue || std::ranges::any_of(finding.all_it_uses(), [&](const Use& use) {
        return !premises.is_house(use.premise);
      });
  if (finding.single) {
    stage_.has_placed = stage_.all_steps > 0;
    return;
  }
  // Pointing is as much as a lone naked single, and what one clue shows is far less.
  const double time = blank_share(notes) * std::max(finding.effort - 2, 0.1);
  stage_.hardest = std::max(stage_.hardest, time);
  stage_.all_steps += time;
  stage_.has_placed = !placed_by(finding, notes).empty();
}

double Rater::rating() const { return std::round((total_ + stage_.time()) * 100) / 100; }

}  // namespace nobodyhome::explain
