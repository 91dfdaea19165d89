#pragma once

#include <map>
#include <span>

#include "solver_driver/explain/marks.hpp"

namespace nobodyhome::explain {

/// Every way to fill some slots within some marks. For each value it has the set of rows with that
/// value, as in Demeulenaere and others, "Compact-table" (2016).
class Fillings {
 public:
  /// For each slot, the place of its value's bit.
  using Row = std::span<const std::uint8_t>;

  /// The rows stand one after another.
  Fillings(Slots slots, const Marks& marks, std::vector<std::uint8_t> rows);

  [[nodiscard]] const Slots& slots() const { return slots_; }
  [[nodiscard]] std::size_t size() const { return rows_.size() / slots_.size(); }
  /// Whether it has all the rows that these marks allow.
  [[nodiscard]] bool covers(const Marks& marks) const;
  [[nodiscard]] std::size_t size_within(const Marks& marks) const;
  /// Keeps the values that are in a row. Returns false if no row is left.
  [[nodiscard]] bool narrow(Marks& marks) const;

  template <class Visit>
  void for_each_row(const Marks& marks, Visit visit) const {
    const std::vector<Mask> live = rows_within(marks);
    for (std::size_t word = 0; word < live.size(); ++word) {
      for_each_value(live[word], [&](int bit) {
        visit(Row(rows_).subspan((word * word_bits + bit) * slots_.size(), slots_.size()));
      });
    }
  }

  /// The table of the rows that pass the test.
  template <class Test>
  [[nodiscard]] Fillings those(const Marks& marks, Test test) const {
    std::vector<std::uint8_t> kept;
    for_each_row(marks, [&](Row row) {
      if (test(row)) kept.insert(kept.end(), row.begin(), row.end());
    });
    return {slots_, marks, std::move(kept)};
  }

  /// Sorts the rows by a key, and gives for each key the values that each slot has with it.
  template <class KeyOf>
  [[nodiscard]] auto spread(const Marks& marks, KeyOf key_of) const {
    std::map<decltype(key_of(Row())), std::vector<Mask>> found;
    for_each_row(marks, [&](Row row) {
      std::vector<Mask>& masks = found.try_emplace(key_of(row), row.size()).first->second;
      for (std::size_t i = 0; i < row.size(); ++i) masks[i] |= bit_at(row[i]);
    });
    return found;
  }

  /// The marks, but with its own for its slots.
  [[nodiscard]] Marks widened(Marks marks) const;

 private:
  static constexpr std::size_t word_bits = 64;

  [[nodiscard]] std::vector<Mask> rows_within(const Marks& marks) const;
  void find_rows_within(const Marks& marks, std::vector<Mask>& live) const;
  [[nodiscard]] const Mask* rows_with(std::size_t place, int bit) const {
    return &rows_by_value_[(starts_[place] + bit) * words_];
  }

  Slots slots_;
  /// For each slot: the values within which it is complete, and those that are in some row.
  std::vector<Mask> base_;
  std::vector<Mask> used_;
  std::vector<std::uint8_t> rows_;
  std::size_t words_;
  std::vector<std::size_t> starts_;
  std::vector<Mask> rows_by_value_;
  /// Room to work in, since `narrow` is called very often.
  mutable std::vector<Mask> live_;
};

}  // namespace nobodyhome::explain
