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

// People scan houses for a digit's place, and seldom notice a cell's last digit. So only hidden
// singles count as on offer, once for each house that shows them.
std::map<int, double> blanks_by_offer(const Premises& premises, const Notes& start) {
  constexpr int orders = 32;
  Random random(1);
  std::map<int, double> blanks;
  for (int order = 0; order < orders; ++order) {
    Notes notes = start;
    while (true) {
      const std::vector<Single> singles = singles_in(premises, notes);
      if (singles.empty()) break;
      const auto on_offer =
          std::ranges::count_if(singles, [](Single one) { return one.unit != nullptr; });
      blanks[static_cast<int>(on_offer)] += blank_share(notes) / orders;
      notes.place(random.pick(singles).candidate);
    }
  }
  return blanks;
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

// Singles lead to the same notes in any order, so each run of them is rated from its start.
void Rater::add(const Finding& finding, const Notes& notes) {
  const bool was_among_singles = std::exchange(among_singles_, finding.single.has_value());
  if (std::exchange(blank_cells_, notes.blank_cells()) != notes.blank_cells())
    total_ += std::exchange(hardest_, 0);
  if (!finding.single) {
    // Many steps lead nowhere, so of those before the next digit only the hardest counts. Pointing
    // is as much as a lone naked single, and what one clue shows is far less.
    hardest_ = std::max(hardest_, blank_share(notes) * std::max(finding.effort - 2, 0.1));
    plain_steps_ += finding.effort <= 2 ? 1 : 0;
  } else if (!was_among_singles) {
    total_ += time_for_last_singles();
    blanks_by_offer_ = blanks_by_offer(premises_, notes);
    plain_steps_ = 0;
  }
}

double Rater::time_for_last_singles() const {
  double time = 0;
  for (const auto& [on_offer, blanks] : blanks_by_offer_)
    time += blanks / (1 + on_offer + plain_steps_);
  return time;
}

double Rater::rating() const {
  return std::round((total_ + hardest_ + time_for_last_singles()) * 100) / 100;
}

}  // namespace nobodyhome::explain
