#include <fmt/format.h>

#include "encoder/rules/kinds/targets.hpp"
#include "encoder/rules/kit.hpp"

namespace nobodyhome {
namespace {

bool is_marked(const ClueIndex& clues, const Pointer& pointer) {
  return clues.stands_on(rules::mark, pointer.outside) ||
         clues.stands_on(rules::numbered_room, pointer.outside);
}

Faults unmarked_pointers_at_clued_digit(const Board& board) {
  Faults faults;
  const std::optional<Digit> clued = clued_digit(board);
  if (!clued) return faults;
  for (const Pointer& pointer : all_pointers(board.layout().grid_size())) {
    const Cell cell = pointer.cell();
    if (board[cell] == blank) continue;
    const Cell target = pointer.target(board[cell]);
    if (board[target] == clued && !is_marked(board.clues(), pointer)) {
      faults.push_back(
          {distinct({cell, target}),
           fmt::format("{}={} has no mark but points at {}, which holds the clued digit {}",
                       name_of(cell), board[cell], name_of(target), board[target])});
    }
  }
  return faults;
}

bool has_marks(const ClueIndex& clues) {
  return clues.has(rules::mark) || clues.has(rules::numbered_room);
}

void state_hidden_digit(Scope& scope, const Clue& /*clue*/) {
  const Layout& layout = scope.layout();
  // Implied: the 1 in the top row points at itself.
  if (!has_marks(scope.clues()) && scope.surely_hold_every_digit(layout.row(1)))
    scope.require(!is(clued_digit(scope), 1));
  for (const Pointer& pointer : all_pointers(layout.grid_size())) {
    if (is_marked(scope.clues(), pointer)) continue;
    scope.model().forbid(Element{scope.digit(pointer.cell()),
                                 scope.digits(layout.walk(pointer.outside, pointer.inward)),
                                 clued_digit(scope)});
  }
}

// A marked pointer has one target, so with any mark only one digit can fit anyway.
Faults another_digit_fits(const Board& board) {
  if (has_marks(board.clues()) || !board.filled(board.layout().cells())) return {};
  std::set<Digit> unpointed;
  for (Digit digit = 1; digit <= board.layout().digits().most; ++digit) unpointed.insert(digit);
  for (const Pointer& pointer : all_pointers(board.layout().grid_size()))
    unpointed.erase(board[pointer.target(board[pointer.cell()])]);
  if (unpointed.size() > 1)
    return {{{},
             fmt::format("nobody points at {} or at {}", *unpointed.begin(),
                         *std::next(unpointed.begin()))}};
  if (unpointed.empty() || unpointed.contains(clued_digit(board).value_or(*unpointed.begin())))
    return {};
  return {
      {{}, fmt::format("nobody points at {}, which is not the clued digit", *unpointed.begin())}};
}

void state_strict(Scope& scope, const Clue& /*clue*/) {
  if (has_marks(scope.clues())) return;
  Model& model = scope.model();
  const Cells& cells = scope.layout().cells();
  Truths is_target;
  for (const Cell cell : cells) is_target.push_back(model.any_of(pointers_at(scope, cell)));
  for (Digit digit = 1; digit <= scope.layout().digits().most; ++digit) {
    Truths clued_or_pointed_at{is(clued_digit(scope), digit)};
    for (std::size_t i = 0; i < cells.size(); ++i)
      clued_or_pointed_at.push_back(model.all_of({is_target[i], is(scope.digit(cells[i]), digit)}));
    scope.require(AnyOf{clued_or_pointed_at});
  }
}

bool clued_digit_holds(const Board& board, const Clue& clue) {
  return clued_digit(board).value_or(clue.value()) == clue.value();
}

void state_clued_digit(Scope& scope, const Clue& clue) {
  scope.require(is(clued_digit(scope), clue.value()));
}

std::string hidden_digit_says(const Puzzle& puzzle) {
  const std::string text =
      puzzle.has(rules::distinct_targets) ? "" : std::string(how_pointers_point) + ' ';
  if (puzzle.layout.digits().most < 3) return std::string(rules::hidden_digit.words.meaning);
  if (!has_marks(ClueIndex(puzzle))) {
    return text +
           "One digit, the clued digit, is never pointed at. For example, if "
           "r2c1 were 3, then the digit in r2c3 could not be the clued digit.";
  }
  return text +
         "One digit is the clued digit. A digit at the end of a row or column points at the clued "
         "digit if "
         "there is a clue outside that end, and otherwise it does not. For example, if r2c1 were "
         "3, then r2c3 "
         "would hold the clued digit exactly if there were a clue to the left of row 2.";
}

std::string strict_says(const Puzzle& puzzle) {
  return has_marks(ClueIndex(puzzle)) ? ""
                                      : "Every other digit is pointed at somewhere in the grid.";
}

std::string clued_digit_says(const Puzzle& puzzle) {
  return fmt::format("The clued digit is {}.",
                     listed(values_in(puzzle, rules::clued_digit), "and"));
}

std::string unmarked_pointer_objection(const Board& board, int slot) {
  const Layout& layout = board.layout();
  const std::optional<Digit> clued = clued_digit(board);
  const bool has_any = has_marks(board.clues());
  for (const Pointer& pointer : all_pointers(layout.grid_size())) {
    const Cell cell = pointer.cell();
    if (board[cell] == blank || is_marked(board.clues(), pointer)) continue;
    const Cell target = pointer.target(board[cell]);
    if (board[target] != clued) continue;
    if (slot == layout.slot(cell))
      return fmt::format("{} in {} would point at the clued digit, in {}{}", a_digit(board[cell]),
                         name_of(cell), name_of(target), has_any ? ", but has no mark" : "");
    const std::string it_points = fmt::format("the {} in {} {}points at", board[cell],
                                              name_of(cell), has_any ? "has no mark and " : "");
    if (slot == layout.slot(target))
      return fmt::format("{} {}, which cannot hold the clued digit", it_points, name_of(target));
    if (slot != layout.clued_digit().slot) continue;
    return cell == target
               ? it_points + " itself"
               : fmt::format("{} the {} in {}", it_points, board[target], name_of(target));
  }
  return "";
}

}  // namespace

constinit const Rule rules::hidden_digit{
    .name = "hidden-digit",
    .shape = Shape::whole_grid,
    .words = {.meaning =
                  "There is one clued digit to find: a digit X at the end of a row or column has "
                  "it in the "
                  "X-th cell from that end if there is a clue outside, and otherwise does not.",
              .says = hidden_digit_says,
              .objects = unmarked_pointer_objection},
    .needs = {.gaps_of = {&rules::mark, &rules::numbered_room},
              .clued_digit = true,
              .lacks = lacks_targets},
    .check = {.faults = unmarked_pointers_at_clued_digit},
    .state = state_hidden_digit,
};

constinit const Rule rules::strict{
    .name = "nobody-home-strict",
    .shape = Shape::whole_grid,
    .words = {.meaning = "Only one digit would do as the clued digit.", .says = strict_says},
    .needs = {.rules = {&rules::distinct_targets, &rules::hidden_digit}},
    .check = {.faults = another_digit_fits},
    .state = state_strict,
};

constinit const Rule rules::clued_digit{
    .name = "clued-digit",
    .shape = Shape::nowhere,
    .values = Values::digit,
    .spelling = {.example = "4"},
    .words = {.meaning = "The clued digit is given.",
              .says = clued_digit_says,
              .is_listed = never_listed},
    .needs = {.rules = {&rules::hidden_digit}},
    .check = {.holds = clued_digit_holds},
    .state = state_clued_digit,
};

}  // namespace nobodyhome
