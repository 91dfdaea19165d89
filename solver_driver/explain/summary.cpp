#include "solver_driver/explain/summary.hpp"

namespace nobodyhome::explain {

// The steps that count are those with an idea in them. The break-in is the first of them, or a far
// harder one soon after, if the grid is still mostly blank by then.
Summary summary_of(const std::vector<Deduction>& steps) {
  constexpr double least_effort = 4.5;
  constexpr std::size_t most_others = 3;
  const auto is_a_single = [](const Deduction& step) { return !step.brief.empty(); };
  Summary summary{static_cast<int>(steps.size()),
                  static_cast<int>(std::ranges::count_if(steps, is_a_single))};
  std::size_t to_place = 0;
  for (const Deduction& step : steps) to_place += step.places.size();
  std::vector<const Deduction*> notable;
  std::size_t placed = 0;
  for (const Deduction& step : steps) {
    const bool concludes = !step.places.empty() || !step.removes.empty();
    if (concludes && (step.effort >= least_effort || step.has_an_idea)) {
      notable.push_back(&step);
      const bool is_early =
          10 * placed <= to_place || (!summary.break_in && 3 * placed <= to_place);
      if (is_early && (!summary.break_in || step.effort > 1.5 * summary.break_in->effort))
        summary.break_in = step;
    }
    placed += step.places.size();
    if (!summary.first_to_lean && !step.leans_on.empty()) summary.first_to_lean = step.number;
  }
  std::erase_if(notable, [&](const Deduction* step) {
    return summary.break_in && step->number == summary.break_in->number;
  });
  std::ranges::stable_sort(notable, std::greater(), &Deduction::effort);
  notable.resize(std::min(notable.size(), most_others));
  std::ranges::sort(notable, {}, &Deduction::number);
  for (const Deduction* step : notable) summary.others.push_back(*step);
  return summary;
}

}  // namespace nobodyhome::explain
