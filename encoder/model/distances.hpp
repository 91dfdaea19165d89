#pragma once

#include <vector>

#include "encoder/base/range.hpp"

namespace nobodyhome {

/// The fewest steps from one node to each, by breadth-first search; `Range::endless` if there is no
/// way.
inline std::vector<int> distances_from(int start, const std::vector<std::vector<int>>& neighbours) {
  std::vector<int> distances(neighbours.size(), Range::endless);
  distances[start] = 0;
  std::vector<int> queue{start};
  for (std::size_t i = 0; i < queue.size(); ++i) {
    for (const int next : neighbours[queue[i]]) {
      if (distances[next] != Range::endless) continue;
      distances[next] = distances[queue[i]] + 1;
      queue.push_back(next);
    }
  }
  return distances;
}

}  // namespace nobodyhome
