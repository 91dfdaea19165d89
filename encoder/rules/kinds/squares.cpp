// Rules on every 2x2 square of the grid.

#include "encoder/rules/kit.hpp"

namespace nobodyhome {
namespace {

using Groups = std::vector<std::set<Digit>>;

Faults squares_that_lack_a_group(const Board& board, const Groups& groups) {
  Faults faults;
  for (const Cells& square : board.layout().squares()) {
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
    for (const Cells& square : layout.squares()) {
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
    .shape = Shape::whole_grid,
    .words = {.meaning = "Each 2x2 square holds at least one of (1, 2, 3), one of (4, 5, 6) and "
                         "one of (7, 8, 9)."},
    .needs = {.lacks = lacks_one_to_nine},
    .check = {.faults = global_faults<thirds>},
    .state = state_global<thirds>,
};

constinit const Rule rules::global_mod{
    .name = "global-mod",
    .shape = Shape::whole_grid,
    .words = {.meaning = "Each 2x2 square holds all three remainders after division by 3."},
    .check = {.faults = global_faults<residues>},
    .state = state_global<residues>,
};

constinit const Rule rules::square_groups{
    .name = "square-groups",
    .shape = Shape::nowhere,
    .values = Values::digit_groups,
    .spelling = {.example = "1 3 5 7 9 / 2 4 6 8"},
    .words = {.meaning = "Each 2x2 square holds a digit of each of these groups.",
              .says = square_groups_say},
    .check = {.holds = square_groups_hold},
    .state = state_square_groups,
};

}  // namespace nobodyhome
