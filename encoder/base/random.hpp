#pragma once

#include <cstdint>
#include <random>
#include <vector>

namespace nobodyhome {

/// Unlike the standard distributions and std::shuffle, this gives the same with every library.
class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  std::uint64_t next() { return engine_(); }
  std::size_t below(std::size_t bound) { return engine_() % bound; }

  /// From 0 up to 1, which is left out.
  double fraction() { return static_cast<double>(engine_() >> 11U) * 0x1p-53; }

  template <class Item>
  const Item& pick(const std::vector<Item>& items) {
    return items[below(items.size())];
  }

  template <class Item>
  void shuffle(std::vector<Item>& items) {
    for (std::size_t i = items.size(); i > 1; --i) std::swap(items[i - 1], items[below(i)]);
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace nobodyhome
