#include "solver_driver/explain/fillings.hpp"

namespace nobodyhome::explain {

Fillings::Fillings(Slots slots, const Marks& marks, std::vector<std::uint8_t> rows)
    : slots_(std::move(slots)),
      used_(slots_.size()),
      rows_(std::move(rows)),
      words_(size() / word_bits + 1),
      starts_{0} {
  for (const int slot : slots_) {
    base_.push_back(marks[slot]);
    starts_.push_back(starts_.back() + std::bit_width(marks[slot]));
  }
  rows_by_value_.resize(starts_.back() * words_);
  for (std::size_t i = 0; i < rows_.size(); ++i) {
    const std::size_t row = i / slots_.size();
    const std::size_t place = i % slots_.size();
    used_[place] |= bit_at(rows_[i]);
    rows_by_value_[(starts_[place] + rows_[i]) * words_ + row / word_bits] |=
        bit_at(row % word_bits);
  }
}

bool Fillings::covers(const Marks& marks) const {
  for (std::size_t i = 0; i < slots_.size(); ++i) {
    if (!is_within(marks[slots_[i]], base_[i])) return false;
  }
  return true;
}

Marks Fillings::widened(Marks marks) const {
  for (std::size_t i = 0; i < slots_.size(); ++i) marks[slots_[i]] = base_[i];
  return marks;
}

void Fillings::find_rows_within(const Marks& marks, std::vector<Mask>& live) const {
  live.assign(words_, ~Mask{0});
  live.back() = bit_at(size() % word_bits) - 1;
  for (std::size_t i = 0; i < slots_.size(); ++i) {
    for_each_value(used_[i] & ~marks[slots_[i]], [&](int bit) {
      const Mask* const gone = rows_with(i, bit);
      for (std::size_t word = 0; word < words_; ++word) live[word] &= ~gone[word];
    });
  }
}

std::vector<Mask> Fillings::rows_within(const Marks& marks) const {
  std::vector<Mask> live;
  find_rows_within(marks, live);
  return live;
}

std::size_t Fillings::size_within(const Marks& marks) const {
  std::size_t count = 0;
  for (const Mask word : rows_within(marks)) count += std::popcount(word);
  return count;
}

bool Fillings::narrow(Marks& marks) const {
  find_rows_within(marks, live_);
  for (std::size_t i = 0; i < slots_.size(); ++i) {
    Mask kept = 0;
    for_each_value(used_[i] & marks[slots_[i]], [&](int bit) {
      const Mask* const own = rows_with(i, bit);
      std::size_t word = 0;
      while (word < words_ && (live_[word] & own[word]) == 0) ++word;
      if (word < words_) kept |= bit_at(bit);
    });
    if (kept == 0) return false;
    marks[slots_[i]] = kept;
  }
  return true;
}

}  // namespace nobodyhome::explain
