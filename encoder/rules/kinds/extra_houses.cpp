#include "encoder/rules/board.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/shapes.hpp"

namespace nobodyhome {
namespace {

using Houses = std::vector<Cells>;

Houses rising_diagonal(const Layout& layout) {
  return {layout.walk({layout.size() + 1, 0}, {-1, 1})};
}

Houses falling_diagonal(const Layout& layout) { return {layout.walk({0, 0}, {1, 1})}; }

Houses places_in_regions(const Layout& layout) {
  Houses groups(layout.size());
  for (const Cells& region : layout.regions()) {
    for (std::size_t place = 0; place < region.size(); ++place)
      groups[place].push_back(region[place]);
  }
  return groups;
}

template <Houses (*houses_of)(const Layout&)>
Faults repeats_in(const Board& board) {
  Faults faults;
  for (const Cells& house : houses_of(board.layout())) {
    if (!board.repeats(house)) continue;
    board.report_repeats(
        house, "the cells from " + name_of(house.front()) + " to " + name_of(house.back()), faults);
  }
  return faults;
}

template <Houses (*houses_of)(const Layout&)>
void encode_houses(Encoder& encoder, const Clue& /*clue*/) {
  for (const Cells& house : houses_of(encoder.layout())) all_different(encoder, house);
}

bool extra_region_holds(const Board& board, const Clue& clue) { return !board.repeats(clue.cells); }

void encode_extra_region(Encoder& encoder, const Clue& clue) { all_different(encoder, clue.cells); }

}  // namespace

constinit const Rule rules::positive_diagonal{
    .name = "diagonal+",
    .meaning = "Digits do not repeat on the diagonal from bottom left to top right.",
    .shape = Shape::whole_grid,
    .faults = repeats_in<rising_diagonal>,
    .encode = encode_houses<rising_diagonal>,
};

constinit const Rule rules::negative_diagonal{
    .name = "diagonal-",
    .meaning = "Digits do not repeat on the diagonal from top left to bottom right.",
    .shape = Shape::whole_grid,
    .faults = repeats_in<falling_diagonal>,
    .encode = encode_houses<falling_diagonal>,
};

constinit const Rule rules::disjoint_groups{
    .name = "disjoint-groups",
    .meaning = "Cells in the same place of different regions hold different digits.",
    .shape = Shape::whole_grid,
    .faults = repeats_in<places_in_regions>,
    .encode = encode_houses<places_in_regions>,
};

constinit const Rule rules::extra_region{
    .name = "extra-region",
    .meaning = "Digits do not repeat in a shaded region.",
    .shape = Shape::group,
    .holds = extra_region_holds,
    .encode = encode_extra_region,
};

}  // namespace nobodyhome
