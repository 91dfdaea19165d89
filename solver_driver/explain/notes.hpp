#pragma once

#include <bit>
#include <cstdint>
#include <span>

#include "encoder/formula/variables.hpp"
#include "encoder/puzzle/peers.hpp"

namespace nobodyhome::explain {

/// Places in the numbering of `Variables`. A cell of the grid has its index.
using Slots = std::vector<int>;
/// Bit 0 stands for the grid's least digit.
using DigitMask = std::uint64_t;

/// A solver's pencil marks: what each cell and each unknown may still be. A candidate is the
/// literal that says so. The puzzle must outlive it.
class Notes {
 public:
  /// Anything may stand anywhere.
  explicit Notes(const Puzzle& puzzle);

  [[nodiscard]] const Variables& variables() const { return variables_; }
  [[nodiscard]] int cells() const { return variables_.cells(); }

  [[nodiscard]] bool has(Literal candidate) const { return is_left_[candidate.variable()] != 0; }
  [[nodiscard]] int count(int slot) const { return counts_[slot]; }
  [[nodiscard]] Literals candidates(int slot) const;
  [[nodiscard]] std::vector<int> values(int slot) const;
  /// Those of each slot that is no helper's.
  [[nodiscard]] std::vector<std::vector<int>> values() const;
  [[nodiscard]] DigitMask mask(int cell) const { return masks_[cell]; }
  [[nodiscard]] std::vector<Digit> digits_in(DigitMask mask) const;
  [[nodiscard]] DigitMask bit(Digit digit) const {
    return DigitMask{1} << static_cast<unsigned>(digit - variables_.digits().least);
  }

  [[nodiscard]] bool is_placed(int slot) const { return is_placed_[slot] != 0; }
  /// Whether it has a choice left, and is more than a helper.
  [[nodiscard]] bool is_open(int slot) const {
    return counts_[slot] > 1 && slot < variables_.projected_slots();
  }
  [[nodiscard]] Literals open_candidates(std::span<const int> slots) const;
  [[nodiscard]] Literals open_candidates() const;
  [[nodiscard]] int blank_cells() const { return blank_cells_; }
  [[nodiscard]] bool is_solved() const { return blank_cells_ == 0 && open_candidates().empty(); }
  /// What is placed, with blanks for the rest.
  [[nodiscard]] Solution grid() const;

  void remove(Literal candidate);
  /// A digit that is placed leaves its row, column and box.
  void place(Literal candidate);

  /// It grows with each change to one of these slots.
  [[nodiscard]] int last_change(std::span<const int> slots) const;

 private:
  const Layout* layout_;
  std::shared_ptr<const Peers> peers_;
  Variables variables_;
  std::vector<std::uint8_t> is_left_;
  std::vector<std::uint8_t> is_placed_;
  std::vector<int> counts_;
  std::vector<DigitMask> masks_;
  std::vector<int> changes_;
  int clock_ = 0;
  int blank_cells_;
};

/// With the givens placed. Where cells may have two digits, they are clues like any other instead.
Notes notes_at_start(const Puzzle& puzzle);

}  // namespace nobodyhome::explain
