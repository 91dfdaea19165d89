#include <bit>
#include <set>

#include "tests/encoder/language/library_trials.hpp"

namespace nobodyhome::test {
namespace {

using Walk = std::vector<int>;
using G = const Digits&;

// Few enough grids are left for every way of drawing on them to be re-checked.
const std::string first_row = "\n1234\n....\n....\n....";

bool steps_from(const Walk& walk, int from, int to) {
  return std::ranges::adjacent_find(walk, [&](auto a, auto b) { return a == from && b == to; }) !=
         walk.end();
}
bool joins(const Walk& walk, int a, int b) {
  return steps_from(walk, a, b) || steps_from(walk, b, a);
}
bool visits(const Walk& walk, int cell) { return std::ranges::count(walk, cell) > 0; }

// Every way to go on to the end, with neighbours that differ by at least 2.
void walk_on(G g, Walk& walk, int end, bool diagonally, const std::function<void()>& arrive) {
  const int from = walk.back();
  if (from == end && walk.size() > 1) return arrive();
  for (int to = 0; to < 16; ++to) {
    const int rows = std::abs(to / 4 - from / 4);
    const int columns = std::abs(to % 4 - from % 4);
    const bool is_a_step =
        rows + columns == 1 || (diagonally && rows == 1 && columns == 1 &&
                                !joins(walk, from / 4 * 4 + to % 4, to / 4 * 4 + from % 4));
    if (!is_a_step || (to != end && visits(walk, to)) ||
        (diagonally && std::abs(g[to] - g[from]) < 2))
      continue;
    walk.push_back(to);
    walk_on(g, walk, end, diagonally, arrive);
    walk.pop_back();
  }
}

long walks(G g, int start, int end, bool diagonally, const std::function<bool(const Walk&)>& test) {
  long ways = 0;
  Walk walk{start};
  walk_on(g, walk, end, diagonally, [&] { ways += test(walk) ? 1 : 0; });
  return ways;
}

// The cell itself, and those in its row and column up to the first that is not in the area.
int sight(int cell, Area clear) {
  int seen = 1;
  for (const int step : {-4, -1, 1, 4}) {
    for (int at = cell;
         at + step >= 0 && at + step < 16 && has(beside(1U << at) & clear, at + step); at += step)
      ++seen;
  }
  return seen;
}

Area piece_at(int cell, Area area) {
  Area reached = (1U << cell) & area;
  for (int i = 0; i < 16; ++i) reached |= beside(reached) & area;
  return reached;
}

// Ways to cut the rest into joined pieces, each of which passes the test beside the earlier ones.
long cuts(Area rest, std::vector<Area>& pieces, const std::function<bool(Area)>& fits) {
  static const std::vector<Area> small = areas_where(
      [](Area area) { return area != 0 && std::popcount(area) <= 4 && is_joined(area); });
  long ways = rest == 0 ? 1 : 0;
  for (const Area piece : small) {
    if ((piece & ~rest) != 0 || (piece & rest & -rest) == 0 || !fits(piece)) continue;
    pieces.push_back(piece);
    ways += cuts(rest & ~piece, pieces, fits);
    pieces.pop_back();
  }
  return ways;
}

long galaxy_maps(G g) {
  // A half turn takes a cell to the one whose number makes up the sum.
  constexpr std::array<std::pair<Area, int>, 6> centres{
      {{0x1, 0}, {0x30, 9}, {0x4, 4}, {0xCC0, 17}, {0x3300, 21}, {0xC000, 29}}};
  std::vector<Area> pieces;
  return cuts(whole_grid, pieces, [&](Area piece) {
    std::set<int> digits;
    for (int cell = 0; cell < 16; ++cell) digits.insert(has(piece, cell) ? g[cell] : 0);
    int own = 0;
    for (const auto& [centre, sum] : centres) {
      if ((piece & centre) == 0) continue;
      if ((piece & centre) != centre || (centre == 0xC000 && sum_in(g, piece) != 5)) return false;
      for (int cell = 0; cell < 16; ++cell) {
        if (has(piece, cell) && (sum < cell || !has(piece, sum - cell))) return false;
      }
      ++own;
    }
    return own == 1 && std::ssize(digits) == std::popcount(piece) + 1;
  });
}

long fillominoes(G g) {
  constexpr Area rings = 0x9A69;
  std::vector<Area> pieces;
  return cuts(whole_grid, pieces, [&](Area piece) {
    const int size = std::popcount(piece);
    for (int cell = 0; cell < 16; ++cell) {
      if (has(piece & rings, cell) && g[cell] != size) return false;
    }
    return (piece & rings) != 0 && std::ranges::none_of(pieces, [&](Area other) {
             return std::popcount(other) == size && (beside(piece) & other) != 0;
           });
  });
}

std::vector<int> run_sums(G g, Area shaded, std::initializer_list<int> line) {
  std::vector<int> sums;
  bool is_in_a_run = false;
  for (const int cell : line) {
    if (has(shaded, cell) && !is_in_a_run) sums.push_back(0);
    is_in_a_run = has(shaded, cell);
    if (is_in_a_run) sums.back() += g[cell];
  }
  return sums;
}

Area no_higher_than(G g, int digit) {
  Area area = 0;
  for (int cell = 0; cell < 16; ++cell) area |= g[cell] <= digit ? 1U << cell : 0;
  return area;
}

int skyscrapers(G g, std::initializer_list<int> line) {
  std::set<int> highest;
  int so_far = 0;
  for (const int cell : line) highest.insert(so_far = std::max(so_far, g[cell]));
  return static_cast<int>(highest.size());
}

std::vector<Trial> trials_of_routes() {
  return {
      {"rules: maze\nmaze-start: r1c1\nmaze-end: r4c3\nmaze-cell: r2c4\nmaze-wall: r1.5c2 r3c2.5\n"
       "maze-door: r2c3 r2c2\nmaze-door: r3c1 r2c1\n1234\n3412\n....\n....",
       [](G g) {
         return walks(g, 0, 14, false, [](const Walk& w) {
           return visits(w, 7) && !joins(w, 1, 5) && !joins(w, 9, 10) && !steps_from(w, 5, 6) &&
                  !steps_from(w, 4, 8);
         });
       }},
      {"rules: diagonal-maze\nrequire: whispers(path, 2)\nmaze-start: r1c1\nmaze-end: r4c3\n"
       "maze-cell: r2c2\nmaze-wall: r1.5c4\nmaze-door: r4c2 r4c1" +
           first_row,
       [](G g) {
         return walks(g, 0, 14, true, [](const Walk& w) {
           return visits(w, 5) && !joins(w, 3, 7) && !joins(w, 3, 6) && !joins(w, 2, 7) &&
                  !steps_from(w, 12, 13) && !joins(w, 8, 13) && !joins(w, 9, 12);
         });
       }},
      // A loop through r1c1 is clockwise if it leaves to the right.
      {"rules: circuit\ncircuit-cell: r1c1 r3c3\ncircuit-wall: r2c2.5\ncircuit-door: r4c2 r4c3\n"
       "1234\n3412\n....\n....",
       [](G g) {
         return walks(g, 0, 0, false, [](const Walk& w) {
           return w[1] == 1 && visits(w, 10) && !joins(w, 5, 6) && !steps_from(w, 14, 13);
         });
       }},
  };
}

std::vector<Trial> trials_of_shading() {
  const auto caves = areas_where([](Area cave) {
    Area joined_to_the_rim = 0;
    for (int cell = 0; cell < 16; ++cell)
      joined_to_the_rim |= has(0xF99F, cell) ? piece_at(cell, whole_grid & ~cave) : 0;
    return is_joined(cave) && (cave | joined_to_the_rim) == whole_grid && (cave & 0x4421) == 0x4421;
  });
  const auto waters =
      areas_where([](Area water) { return is_joined(water) && no_square_is(water, {0x33}); });
  const auto shadings = areas_where([](Area area) {
    return is_joined(area) && is_joined(whole_grid & ~area) && no_square_is(area, {0, 0x33});
  });
  return {
      {"rules: japanese-sums\njapanese-sum: r1c0 = 3 _\njapanese-sum: r2c5 = 3 2\njapanese-sum: "
       "r3c0\n"
       "japanese-sum: r5c2 = _\njapanese-sum: r0c3 = _ _" +
           first_row,
       [](G g) {
         return std::ranges::count_if(areas_where([](Area a) { return (a & 0xF00U) == 0; }),
                                      [&](Area a) {
                                        const std::vector<int> top = run_sums(g, a, {0, 1, 2, 3});
                                        return top.size() == 2 && top[0] == 3 &&
                                               run_sums(g, a, {4, 5, 6, 7}) == std::vector{3, 2} &&
                                               run_sums(g, a, {1, 5, 9, 13}).size() == 1 &&
                                               run_sums(g, a, {2, 6, 10, 14}).size() == 2;
                                      });
       }},
      {"rules: cave\ncave-sight: r1c1 r2c2 r3c3 r4c3\n2...\n.3..\n....\n....",
       [=](G g) {
         return std::ranges::count_if(caves, [&](Area cave) {
           return std::ranges::all_of(std::array{0, 5, 10, 14},
                                      [&](int c) { return sight(c, cave) == g[c]; });
         });
       }},
      {"rules: nurikabe\nisland: r1c1 r2c4 r4c2" + first_row,
       [=](G g) {
         return std::ranges::count_if(waters, [&](Area water) {
           Area land = whole_grid & ~water;
           for (const int ring : {0, 7, 13}) {
             if (std::popcount(piece_at(ring, land)) != g[ring]) return false;
             land &= ~piece_at(ring, land);
           }
           return land == 0;
         });
       }},
      {"rules: yin-yang\nshade-sight: r2c2 r3c4" + first_row,
       [=](G g) {
         return std::ranges::count_if(shadings, [&](Area a) {
           return sight(5, has(a, 5) ? a : ~a) == g[5] && sight(11, has(a, 11) ? a : ~a) == g[11];
         });
       }},
  };
}

}  // namespace

std::vector<Trial> trials_of_shapes() {
  std::vector<Trial> trials{
      {"rules: galaxies\ngalaxy: r1c1 r2c1.5 r1c3 r2.5c3.5 r3.5c1.5\ngalaxy: r4c3 r4c4 = 5",
       galaxy_maps},
      {"rules: fillomino\npiece-size: r1c1 r1c4 r2c2 r2c3 r3c2 r3c4 r4c1 r4c4", fillominoes},
      {"rules: chaos-construction\nregion-sight: r2c2\n1234\n2341\n....\n....",
       [](G g) {
         std::vector<Area> pieces;
         return cuts(whole_grid, pieces, [&](Area piece) {
           int digits = 0;
           for (int cell = 0; cell < 16; ++cell) digits |= has(piece, cell) ? 1 << g[cell] : 0;
           return digits == 30 && (!has(piece, 5) || sight(5, piece) == g[5]);
         });
       }},
      {"rules: cipher\ncage: r1c1 r1c2 = A\ngiven: r3c3 = B\ntotal: r2c2 r3c2 r3c3 r3c4 r4c4 = CB",
       [](G g) {
         const int a = g[0] + g[1];
         const int total = g[5] + g[9] + g[10] + g[11] + g[15];
         return a <= 4 && total == 10 + g[10] && g[10] != 1 && g[10] != a;
       }},
      {"sight-count: r2c2 r4c3",
       [](G g) {
         return sight(5, no_higher_than(g, g[5])) == g[5] &&
                sight(14, no_higher_than(g, g[14])) == g[14];
       }},
      {"sight-arrows: r2c1 = right down\nsight-arrows: r4c4 = up-left",
       [](G g) {
         return g[4] == skyscrapers(g, {5, 6, 7}) + skyscrapers(g, {8, 12}) &&
                g[15] == skyscrapers(g, {10, 5, 0});
       }},
  };
  for (const std::vector<Trial>& more : {trials_of_routes(), trials_of_shading()})
    trials.insert(trials.end(), more.begin(), more.end());
  return trials;
}

}  // namespace nobodyhome::test
