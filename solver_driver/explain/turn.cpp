#include "solver_driver/explain/turn.hpp"

#include <numeric>

#include "encoder/puzzle/slots.hpp"
#include "solver_driver/explain/sites.hpp"

namespace nobodyhome::explain {
namespace {

constexpr unsigned symmetries = 8;

Slots slots_as_read(const Layout& layout, unsigned symmetry) {
  Slots order(layout.first_unknown_slot() + layout.unknown_numbers());
  std::iota(order.begin(), order.end(), 0);
  const auto sort_run = [&](int first, int count) {
    std::vector<std::pair<Cells, int>> images;
    for (int slot = first; slot < first + count; ++slot) {
      Cells cells = site_of(layout, slot).cells;
      for (Cell& cell : cells) {
        if ((symmetry & 1U) != 0) cell.row = -cell.row;
        if ((symmetry & 2U) != 0) cell.column = -cell.column;
        if ((symmetry & 4U) != 0) std::swap(cell.row, cell.column);
      }
      images.emplace_back(distinct(cells), slot);
    }
    std::ranges::sort(images);
    for (int i = 0; i < count; ++i) order[first + i] = images[i].second;
  };
  sort_run(0, static_cast<int>(layout.cells().size()));
  for (const Unknown& unknown : layout.unknowns()) {
    if (unknown.site == Unknown::Site::cell || unknown.site == Unknown::Site::edge)
      sort_run(unknown.slot, unknown.count);
  }
  return order;
}

}  // namespace

Turn::Turn(const Layout& layout, const Solution& solution) {
  std::vector<int> least;
  for (unsigned symmetry = 0; symmetry < symmetries; ++symmetry) {
    Slots order = slots_as_read(layout, symmetry);
    std::vector<int> values(order.size());
    std::ranges::transform(order, values.begin(),
                           [&](int slot) { return value_at(solution, slot); });
    if (symmetry > 0 && values >= least) continue;
    least = std::move(values);
    real_ = std::move(order);
  }
  turned_.resize(real_.size());
  for (int slot = 0; slot < std::ssize(real_); ++slot) turned_[real_[slot]] = slot;
}

}  // namespace nobodyhome::explain
