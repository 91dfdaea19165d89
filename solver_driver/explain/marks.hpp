#pragma once

#include <algorithm>
#include <vector>

#include "solver_driver/cp/store.hpp"

namespace nobodyhome::explain {

/// Places in the numbering of `Variables`. A cell of the grid has its index.
using Slots = std::vector<int>;

/// Here bit 0 stands for a slot's least value.
using cp::for_each_value;
using cp::is_single;
using cp::least_of;
using cp::lowest_bit;
using cp::Mask;
using cp::most_of;
using cp::size_of;

/// What each slot may still be. That of a slot with too many values for a mask says nothing.
using Marks = std::vector<Mask>;

constexpr Mask bit_at(std::size_t place) { return Mask{1} << place; }
constexpr bool is_within(Mask some, Mask all) { return (some & ~all) == 0; }

inline Mask union_of(const Slots& slots, const Marks& marks) {
  Mask all = 0;
  for (const int slot : slots) all |= marks[slot];
  return all;
}

/// Those that have a choice left.
inline Slots open_among(Slots slots, const Marks& marks) {
  std::erase_if(slots, [&](int slot) { return is_single(marks[slot]); });
  return slots;
}

/// Those that may have one of these values.
inline Slots places_for(Mask values, Slots slots, const Marks& marks) {
  std::erase_if(slots, [&](int slot) { return (marks[slot] & values) == 0; });
  return slots;
}

/// Those at the places whose bits are set.
template <class Item>
std::vector<Item> picked(const std::vector<Item>& items, Mask chosen) {
  std::vector<Item> some;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if ((chosen & bit_at(i)) != 0) some.push_back(items[i]);
  }
  return some;
}

// Sets are kept as sorted lists.

template <class Item>
std::vector<Item> as_a_set(std::vector<Item> items) {
  std::ranges::sort(items);
  items.erase(std::unique(items.begin(), items.end()), items.end());
  return items;
}

template <class Item>
std::vector<Item> united(std::vector<Item> a, const std::vector<Item>& b) {
  a.insert(a.end(), b.begin(), b.end());
  return as_a_set(std::move(a));
}

inline Slots in_both(const Slots& a, const Slots& b) {
  Slots both;
  std::ranges::set_intersection(a, b, std::back_inserter(both));
  return both;
}

inline Slots without(const Slots& a, const Slots& b) {
  Slots rest;
  std::ranges::set_difference(a, b, std::back_inserter(rest));
  return rest;
}

inline bool is_among(int slot, const Slots& slots) {
  return std::ranges::binary_search(slots, slot);
}

/// Where a member stands in its set.
inline std::size_t place_in(const Slots& slots, int slot) {
  return std::ranges::lower_bound(slots, slot) - slots.begin();
}

}  // namespace nobodyhome::explain
