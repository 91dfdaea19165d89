#include <fmt/format.h>

#include "encoder/puzzle/pointer.hpp"
#include "encoder/rules/board.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/targets.hpp"
#include "encoder/rules/wording.hpp"

namespace nobodyhome {
namespace {

bool is_marked(const ClueIndex& clues, const Pointer& pointer) {
  return clues.stands_on(rules::mark, pointer.outside) ||
         clues.stands_on(rules::numbered_room, pointer.outside);
}

Faults unmarked_pointers_at_clued_digit(const Board& board) {
  Faults faults;
  if (!board.clued_digit()) return faults;
  for (const Pointer& pointer : all_pointers(board.size())) {
    const Cell cell = pointer.cell();
    if (board[cell] == blank) continue;
    const Cell target = pointer.target(board[cell]);
    if (board[target] == board.clued_digit() && !is_marked(board.clues(), pointer)) {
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

void encode_hidden_digit(Encoder& encoder, const Clue& /*clue*/) {
  // Implied: the 1 in the top row points at itself.
  if (!has_marks(encoder.clues())) encoder.add({~encoder.clued(1)});

  for (const Pointer& pointer : all_pointers(encoder.size())) {
    if (is_marked(encoder.clues(), pointer)) continue;
    encoder.add({~encoder.holds(pointer.cell(), 1), ~encoder.clued(1)});
    for (Digit reach = 2; reach <= encoder.size(); ++reach) {
      if (!encoder.may_hold(pointer.cell(), reach)) continue;
      const Cell target = pointer.target(reach);
      for (Digit digit = 1; digit <= encoder.size(); ++digit) {
        if (digit == reach || !encoder.may_hold(target, digit)) continue;
        encoder.add({~encoder.holds(pointer.cell(), reach), ~encoder.holds(target, digit),
                     ~encoder.clued(digit)});
      }
    }
  }
}

Faults several_digits_fit(const Board& board) {
  if (!board.filled(board.layout().cells())) return {};
  std::vector<Digit> fitting;
  for (Digit digit = 1; digit <= board.size(); ++digit) {
    const bool fits = std::ranges::all_of(all_pointers(board.size()), [&](const Pointer& pointer) {
      const bool points_at_it = board[pointer.target(board[pointer.cell()])] == digit;
      return points_at_it == is_marked(board.clues(), pointer);
    });
    if (fits) fitting.push_back(digit);
  }
  if (fitting.size() <= 1) return {};
  return {{{}, fmt::format("nobody points at {} or at {}", fitting[0], fitting[1])}};
}

void encode_strict(Encoder& encoder, const Clue& /*clue*/) {
  // A marked pointer has one target, so it leaves only one digit that can fit.
  if (has_marks(encoder.clues())) return;
  Cnf& cnf = encoder.cnf();
  std::vector<Literals> clued_or_pointed_at;
  for (Digit digit = 1; digit <= encoder.size(); ++digit) {
    clued_or_pointed_at.push_back({encoder.clued(digit)});
  }
  for (const Cell cell : encoder.layout().cells()) {
    const Literal is_target = cnf.any_of(pointers_at(encoder, cell));
    for (Digit digit = 1; digit <= encoder.size(); ++digit) {
      clued_or_pointed_at[digit - 1].push_back(cnf.both(is_target, encoder.holds(cell, digit)));
    }
  }
  for (const Literals& clause : clued_or_pointed_at) encoder.add(clause);
}

bool clued_digit_holds(const Board& board, const Clue& clue) {
  return board.clued_digit().value_or(clue.value()) == clue.value();
}

void encode_clued_digit(Encoder& encoder, const Clue& clue) {
  encoder.add({encoder.clued(clue.value())});
}

std::string hidden_digit_says(const Puzzle& puzzle) {
  const std::string text =
      puzzle.has(rules::distinct_targets) ? "" : std::string(how_pointers_point) + ' ';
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

}  // namespace

constinit const Rule rules::hidden_digit{
    .name = "hidden-digit",
    .meaning =
        "There is one clued digit to find: a digit X at the end of a row or column has it in the "
        "X-th cell from that end if there is a clue outside, and otherwise does not.",
    .says = hidden_digit_says,
    .shape = Shape::whole_grid,
    .reads_gaps_of = {&rules::mark, &rules::numbered_room},
    .faults = unmarked_pointers_at_clued_digit,
    .encode = encode_hidden_digit,
};

constinit const Rule rules::strict{
    .name = "nobody-home-strict",
    .meaning = "Only one digit would do as the clued digit.",
    .says = strict_says,
    .shape = Shape::whole_grid,
    .needs = {&rules::distinct_targets, &rules::hidden_digit},
    .faults = several_digits_fit,
    .encode = encode_strict,
};

constinit const Rule rules::clued_digit{
    .name = "clued-digit",
    .meaning = "The clued digit is given.",
    .says = clued_digit_says,
    .shape = Shape::nowhere,
    .values = Values::digit,
    .needs = {&rules::hidden_digit},
    .holds = clued_digit_holds,
    .encode = encode_clued_digit,
};

}  // namespace nobodyhome
