#include "solver_driver/queries/counting/parts.hpp"

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formula/variables.hpp"
#include "encoder/puzzle/peers.hpp"
#include "encoder/rules/checker.hpp"

namespace nobodyhome {
namespace {

// Several cubes a part even out their sizes.
constexpr long long cubes_per_part = 8;

// For each open cell, the digits that no given rules out. Along the diagonals, so that few of the
// first cells share a row or column.
std::vector<Literals> choices_by_cell(const Puzzle& puzzle) {
  const Layout& layout = puzzle.layout;
  const Variables variables(puzzle);
  const auto [rows, columns] = layout.grid_size();
  const Solution givens = givens_of(puzzle);
  const Peers peers(layout);
  std::vector<Literals> all;
  for (int i = 0; i < rows * columns; ++i) {
    const Cell cell{(i + 1) % rows + 1, ((i + 1) % rows + i / rows) % columns + 1};
    if (!layout.contains(cell) || digit_in(givens, layout, cell) != blank) continue;
    std::set<Digit> seen;
    for (const Cell other : peers.of(cell)) seen.insert(digit_in(givens, layout, other));
    Literals& choices = all.emplace_back();
    for (Digit digit = layout.digits().least; digit <= layout.digits().most; ++digit) {
      if (!seen.contains(digit) || layout.stands_for_empty(digit))
        choices.push_back(variables.holds(cell, digit));
    }
  }
  return all;
}

}  // namespace

Part read_part(std::string_view text) {
  const std::vector<std::string_view> numbers = split_at(text, "/");
  const Part part{parse_number(numbers.front()).value_or(0),
                  parse_number(numbers.back()).value_or(0)};
  if (numbers.size() != 2 || part.index < 1 || part.index > part.count || part.count > max_parts)
    refuse(Code::bad_option, "{} is not I/K, such as 1/4, with I from 1 to K and K at most {}",
           in_quotes(text), max_parts);
  return part;
}

std::vector<Literals> cubes_of(const Puzzle& puzzle, Part part) {
  if (part.count == 1) return {Literals()};
  std::vector<Literals> cells;
  long long total = 1;
  for (Literals& choices : choices_by_cell(puzzle)) {
    if (total >= cubes_per_part * part.count) break;
    total *= std::ssize(choices);
    cells.push_back(std::move(choices));
  }
  std::vector<Literals> cubes;
  for (long long number = part.index - 1; number < total; number += part.count) {
    Literals& cube = cubes.emplace_back();
    long long rest = number;
    for (const Literals& choices : cells) {
      cube.push_back(choices[rest % std::ssize(choices)]);
      rest /= std::ssize(choices);
    }
  }
  return cubes;
}

}  // namespace nobodyhome
