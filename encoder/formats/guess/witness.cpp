#include "encoder/formats/guess/witness.hpp"

#include <cmath>
#include <numeric>

#include "encoder/base/random.hpp"
#include "encoder/rules/checker.hpp"

namespace nobodyhome::guess {
namespace {

// The numbers from 0 in a random order that keeps each band of so many together.
std::vector<int> shuffled_in_bands(int count, int band, Random& random) {
  const auto order_of = [&](int size) {
    std::vector<int> order(size);
    std::iota(order.begin(), order.end(), 0);
    random.shuffle(order);
    return order;
  };
  std::vector<int> all;
  for (const int first : order_of(count / band)) {
    for (const int place : order_of(band)) all.push_back(first * band + place);
  }
  return all;
}

// With other digits, and the rows and columns of the first grid in another order.
Solution shuffled(const Solution& solution, const Layout& layout, Random& random) {
  const Block grid = layout.subgrids().front();
  const GridSize boxes = layout.boxes().value_or(grid.size());
  const std::vector<int> rows = shuffled_in_bands(grid.size().rows, boxes.rows, random);
  const std::vector<int> columns = shuffled_in_bands(grid.size().columns, boxes.columns, random);
  const std::vector<int> digits = shuffled_in_bands(layout.digits().count(), 1, random);
  Solution other = solution;
  for (const Cell cell : layout.cells()) {
    const Step place = cell - grid.first;
    const Cell from =
        grid.contains(cell) ? grid.first + Step{rows[place.rows], columns[place.columns]} : cell;
    const Digit digit = digit_in(solution, layout, layout.contains(from) ? from : cell);
    digit_in(other, layout, cell) =
        digit == blank ? blank : layout.digits().least + digits[digit - layout.digits().least];
  }
  return other;
}

}  // namespace

Witness::Witness(const Layout& layout, std::vector<Digit> digits)
    : solution_(blank_solution(layout)) {
  constexpr int copies = 32;
  solution_.digits = std::move(digits);
  const Puzzle houses{layout};
  Random random(1);
  for (int i = 0; i < copies; ++i) {
    shuffled_.push_back(shuffled(solution_, layout, random));
    faults_in_houses_.push_back(
        static_cast<int>(Checker(houses).violations(shuffled_.back()).size()));
  }
}

bool Witness::obeys(const Puzzle& trial) const {
  const auto is_blank = [&](Cell cell) {
    return trial.layout.contains(cell) && digit_in(solution_, trial.layout, cell) == blank;
  };
  const auto meets_a_blank = [&](const Clue& clue) {
    return std::ranges::any_of(clue.cells.empty() ? trial.layout.cells() : clue.cells, is_blank) ||
           std::ranges::any_of(clue.origin, is_blank);
  };
  return std::ranges::none_of(trial.clues, meets_a_blank) &&
         Checker(trial).violations(solution_).empty();
}

std::vector<int> Witness::faults_by_chance(const Puzzle& trial) const {
  const Checker checker(trial);
  std::vector<int> faults;
  for (const Solution& grid : shuffled_)
    faults.push_back(static_cast<int>(checker.violations(grid).size()) -
                     faults_in_houses_[faults.size()]);
  return faults;
}

double surprise_of(const std::vector<int>& faults, std::optional<std::size_t> clues) {
  const double mean =
      std::accumulate(faults.begin(), faults.end(), 0.0) / static_cast<double>(faults.size() + 1);
  if (!clues) return mean / std::log(2);
  const auto count = static_cast<double>(*clues);
  return -count * std::log2(std::max(1 - mean / count, 0.01));
}

}  // namespace nobodyhome::guess
