#include <set>

#include "encoder/rules/board.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/shapes.hpp"
#include "encoder/rules/wording.hpp"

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

std::string region_sum_says(const Puzzle& puzzle) {
  return fmt::format("The {} borders cut a blue line into parts that all have the same sum.",
                     puzzle.layout.region_word());
}

}  // namespace

constinit const Rule rules::region_sum{
    .name = "region-sum",
    .aliases = "region-sum-line",
    .meaning = "Region borders cut a blue line into runs that all have the same sum.",
    .says = region_sum_says,
    .shape = Shape::line,
    .look = {Look::Style::line, "#5CCBFA"},
    .fpuzzles = {"regionsumline", FpuzzlesKey::Form::entries, "Region Sum Line"},
    .rests_on_regions = true,
    .holds = region_sum_holds,
    .encode = encode_region_sum,
};

}  // namespace nobodyhome
