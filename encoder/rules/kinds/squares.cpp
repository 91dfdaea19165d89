// Rules on every 2x2 square of the grid.

#include "encoder/rules/kit.hpp"

namespace nobodyhome {
namespace {

using Groups = std::vector<std::set<Digit>>;

std::vector<Cells> squares_of(const Layout& layout) {
  std::vector<Cells> squares;
  for (const auto& [first, last] : layout.pairs(std::array{Step{1, 1}}))
    squares.push_back({first, first + Step{0, 1}, first + Step{1, 0}, last});
  return squares;
}

Faults squares_that_lack_a_group(const Board& board, const Groups& groups) {
  Faults faults;
  for (const Cells& square : squares_of(board.layout())) {
    for (const std::set<Digit>& group : groups) {
      if (!board.filled(square) ||
          std::ranges::any_of(square, [&](Cell cell) { return group.contains(board[cell]); }))
        continue;
      faults.push_back(
          {square, fmt::format("{} hold no {}", names_of(square), listed(group, "or"))});
    }
  }
  return faults;
}

void require_each_group_in_each_square(Scope& scope, const Groups& groups) {
  const Layout& layout = scope.layout();
  for (const std::set<Digit>& group : groups) {
    Truths members;
    for (const Cell cell : layout.cells())
      members.push_back(is_among(scope.model(), scope.digit(cell), group));
    for (const Cells& square : squares_of(layout)) {
      AnyOf one;
      for (const Cell cell : square) one.truths.push_back(members[layout.index(cell)]);
      scope.require(std::move(one));
    }
  }
}

Groups thirds(const Layout& /*layout*/) { return {{1, 2, 3}, {4, 5, 6}, {7, 8, 9}}; }

Groups residues(const Layout& layout) {
  Groups groups(3);
  for (Digit digit = layout.digits().least; digit <= layout.digits().most; ++digit)
    groups[digit % 3].insert(digit);
  return groups;
}

template <Groups (*groups_for)(const Layout&)>
Faults global_faults(const Board& board) {
  return squares_that_lack_a_group(board, groups_for(board.layout()));
}

template <Groups (*groups_for)(const Layout&)>
void state_global(Scope& scope, const Clue& /*clue*/) {
  require_each_group_in_each_square(scope, groups_for(scope.layout()));
}

bool square_groups_hold(const Board& board, const Clue& clue) {
  return squares_that_lack_a_group(board, groups_of(clue)).empty();
}
void state_square_groups(Scope& scope, const Clue& clue) {
  require_each_group_in_each_square(scope, groups_of(clue));
}

std::string square_groups_say(const Puzzle& puzzle) {
  std::vector<std::string> lists;
  for (const Clue& clue : puzzle.clues) {
    for (const std::set<Digit>& group :
         clue.rule == &rules::square_groups ? groups_of(clue) : Groups())
      lists.push_back(fmt::format("one of ({})", fmt::join(group, ", ")));
  }
  return fmt::format("Each 2x2 square holds at least {}.", listed(lists, "and"));
}

}  // namespace

constinit const Rule rules::global_entropy{
    .name = "global-entropy",
    .meaning =
        "Each 2x2 square holds at least one of (1, 2, 3), one of (4, 5, 6) and one of (7, 8, 9).",
    .shape = Shape::whole_grid,
    .lacks = lacks_one_to_nine,
    .faults = global_faults<thirds>,
    .state = state_global<thirds>,
};

constinit const Rule rules::global_mod{
    .name = "global-mod",
    .meaning = "Each 2x2 square holds all three remainders after division by 3.",
    .shape = Shape::whole_grid,
    .faults = global_faults<residues>,
    .state = state_global<residues>,
};

constinit const Rule rules::square_groups{
    .name = "square-groups",
    .meaning = "Each 2x2 square holds a digit of each of these groups.",
    .example = "1 3 5 7 9 / 2 4 6 8",
    .says = square_groups_say,
    .shape = Shape::nowhere,
    .values = Values::digit_groups,
    .holds = square_groups_hold,
    .state = state_square_groups,
};

}  // namespace nobodyhome
