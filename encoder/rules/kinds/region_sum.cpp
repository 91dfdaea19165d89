#include <set>

#include "encoder/rules/board.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/shapes.hpp"

namespace nobodyhome {
namespace {

// A line that comes back to a region starts a new run. Cells in no region are passed over.
std::vector<Cells> runs_by_region(const Layout& layout, const Cells& line) {
  std::vector<Cells> runs;
  std::optional<int> previous;
  for (const Cell cell : line) {
    const std::optional<int> region = layout.region_of(cell);
    if (!region) continue;
    if (region != previous) runs.emplace_back();
    runs.back().push_back(cell);
    previous = region;
  }
  return runs;
}

bool region_sum_holds(const Board& board, const Clue& clue) {
  std::set<int> sums;
  for (const Cells& run : runs_by_region(board.layout(), clue.cells)) sums.insert(board.sum(run));
  return sums.size() <= 1;
}

void encode_region_sum(Encoder& encoder, const Clue& clue) {
  equal_sums(encoder, runs_by_region(encoder.layout(), clue.cells));
}

}  // namespace

constinit const Rule rules::region_sum{
    .name = "region-sum",
    .meaning = "Region borders cut a blue line into runs that all have the same sum.",
    .shape = Shape::line,
    .holds = region_sum_holds,
    .encode = encode_region_sum,
};

}  // namespace nobodyhome
