#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "encoder/formula/variables.hpp"
#include "solver_driver/explain/turn.hpp"

namespace nobodyhome::explain {

/// A solver's pencil marks: what each cell and each unknown may still be. A candidate is the
/// literal that says so. Slots go by their turned numbers. The puzzle must outlive it.
class Notes {
 public:
  /// Anything may stand anywhere.
  explicit Notes(const Puzzle& puzzle, Turn turn = {});

  [[nodiscard]] const Variables& variables() const { return grid_->variables; }
  [[nodiscard]] const Turn& turn() const { return grid_->turn; }
  [[nodiscard]] int cells() const { return variables().cells(); }
  /// The cells that share a house with this one.
  [[nodiscard]] const Slots& peers_of(int cell) const { return grid_->peers[cell]; }

  [[nodiscard]] bool has(Literal candidate) const { return is_left_[candidate.variable()] != 0; }
  [[nodiscard]] int count(int slot) const { return counts_[slot]; }
  [[nodiscard]] Literals candidates(int slot) const;
  [[nodiscard]] std::vector<int> values(int slot) const;
  /// Those of each slot that is no helper's, by its real number.
  [[nodiscard]] std::vector<std::vector<int>> values() const;

  /// Whether a slot is more than a helper, and has few enough values for a mask.
  [[nodiscard]] bool has_a_mask(int slot) const;
  [[nodiscard]] const Marks& marks() const { return marks_; }
  [[nodiscard]] Mask mask(int slot) const { return marks_[slot]; }
  [[nodiscard]] Mask bit_of(Literal candidate) const;
  [[nodiscard]] Literal candidate_at(int slot, int bit) const {
    return Literal::of_variable(variables().before(slot) + 1 + bit);
  }
  /// Those of the slots' candidates that are in the mask.
  [[nodiscard]] Literals candidates_among(const Slots& slots, Mask mask) const;
  /// Those of the slots' candidates that the marks lack.
  [[nodiscard]] Literals lost_in(const Marks& narrower, const Slots& slots) const;
  [[nodiscard]] std::vector<Digit> digits_in(Mask mask) const;
  [[nodiscard]] Digit digit_at(int bit) const { return variables().digits().least + bit; }
  [[nodiscard]] Mask bit(Digit digit) const { return bit_at(digit - variables().digits().least); }
  [[nodiscard]] Mask all_digits() const { return 2 * bit(variables().digits().most) - 1; }

  [[nodiscard]] bool is_placed(int slot) const { return is_placed_[slot] != 0; }
  /// Whether it has a choice left, and is more than a helper.
  [[nodiscard]] bool is_open(int slot) const {
    return counts_[slot] > 1 && slot < variables().projected_slots();
  }
  [[nodiscard]] Literals open_candidates(std::span<const int> slots) const;
  [[nodiscard]] Literals open_candidates() const;
  [[nodiscard]] int blank_cells() const { return blank_cells_; }
  [[nodiscard]] bool is_solved() const { return blank_cells_ == 0 && open_candidates().empty(); }
  /// The values of those of the slots that have just one in the marks, by their real numbers, with
  /// blanks for the rest.
  [[nodiscard]] Solution grid(const Marks& marks, const Slots& slots) const;
  /// The candidate that a literal of the real numbering stands for.
  [[nodiscard]] Literal turned(Literal real) const;

  void remove(Literal candidate);
  /// A digit that is placed leaves its row, column and box.
  void place(Literal candidate);
  /// What that rules out, whether or not it is left.
  [[nodiscard]] Literals ruled_out_by(Literal candidate) const;

  /// It grows with each change to one of these slots.
  [[nodiscard]] int last_change(std::span<const int> slots) const;

 private:
  /// What all copies share.
  struct Grid {
    const Layout& layout;
    Variables variables;
    Turn turn;
    std::vector<Slots> peers{};
  };

  std::shared_ptr<const Grid> grid_;
  std::vector<std::uint8_t> is_left_;
  std::vector<std::uint8_t> is_placed_;
  std::vector<int> counts_;
  Marks marks_;
  std::vector<int> changes_;
  int clock_ = 0;
  int blank_cells_ = 0;
};

/// Whether a clue is placed without a step. Where cells may have two digits, not even givens are.
bool is_placed_outright(const Puzzle& puzzle, const Clue& clue);

}  // namespace nobodyhome::explain
