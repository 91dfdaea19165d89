#include "solver_driver/search/random_solution.hpp"

namespace nobodyhome {
namespace {

// With fewer wishes, the solver's habit of counting upwards shows in the grid.
constexpr std::size_t cells_per_wish = 5;
constexpr int conflicts_per_row = 50;

}  // namespace

Found find_near_random_digits(Search& search, const Layout& layout, Random& random) {
  Literals wishes;
  Cells cells = layout.cells();
  random.shuffle(cells);
  cells.resize(cells.size() / cells_per_wish);
  for (const Cell cell : cells) {
    wishes.push_back(search.variables().holds(
        cell, static_cast<Digit>(random.below(layout.digits().count())) + layout.digits().least));
  }
  while (!wishes.empty()) {
    Found found = search.find(wishes, conflicts_per_row * layout.rows());
    if (found || (found.none() && found.core.empty())) return found;
    if (found.none()) {
      std::erase(wishes, found.core.back());
    } else {
      wishes.resize(wishes.size() * 3 / 4, never);
    }
  }
  return search.find();
}

}  // namespace nobodyhome
