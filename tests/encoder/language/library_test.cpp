// Each entry of the library against a brute force that uses neither the language nor the checker.

#include <gmock/gmock.h>

#include <bit>
#include <numeric>

#include "encoder/base/strings.hpp"
#include "encoder/language/library.hpp"
#include "solver_driver/queries/counting/count.hpp"
#include "solver_driver/queries/solve.hpp"
#include "tests/encoder/language/library_trials.hpp"
#include "tests/support/program.hpp"
#include "tests/support/puzzles.hpp"

namespace nobodyhome::test {
namespace {

Area ends_of(Area snake) {
  Area ends = 0;
  for (int cell = 0; cell < 16; ++cell)
    ends |= has(snake, cell) && std::popcount(beside(1U << cell) & snake) == 1 ? 1U << cell : 0;
  return ends;
}

// A path has one edge fewer than cells, and two ends.
bool is_a_snake(Area area) {
  const int edges =
      std::popcount(area & (area >> 4U)) + std::popcount(area & (area >> 1U) & 0x7777U);
  return is_joined(area) && edges + 1 == std::popcount(area) && std::popcount(ends_of(area)) == 2 &&
         no_square_is(area, {0x21, 0x12});
}

// A loop is the outline of some of the nine squares: of one piece, with no hole and no pinch. This
// gives its cells.
std::vector<Area> loops() {
  std::vector<Area> all;
  for (const Area inside : areas_where(
           [](Area area) { return area != 0 && (area & ~0x777U) == 0 && is_joined(area); })) {
    if (inside == 0x757 || !no_square_is(inside, {0x21, 0x12})) continue;
    const Area corners = inside | inside << 1U | inside << 4U | inside << 5U;
    all.push_back(corners & ~(inside & inside << 1U & inside << 4U & inside << 5U));
  }
  return all;
}

// One cell in each house, with each digit once.
std::vector<Area> special_cells(const Digits& g) {
  static const std::vector<Area> spread = areas_where([](Area area) {
    return std::ranges::all_of(house_areas,
                               [&](Area house) { return std::popcount(area & house) == 1; });
  });
  std::vector<Area> fitting;
  for (const Area area : spread) {
    std::set<int> digits;
    for (int cell = 0; cell < 16; ++cell) digits.insert(has(area, cell) ? g[cell] : 0);
    if (digits.size() == 5) fitting.push_back(area);
  }
  return fitting;
}

// Each cell is a set of the digits 0 to 4; r1c1 has a 1, and r1c2 and r2c2 are a cage of 7.
long schrodinger_grids(std::vector<unsigned>& sets) {
  const int cell = static_cast<int>(sets.size());
  if (cell == 16) return 1;
  const auto worth = [](unsigned set) {
    return sum_in({0, 1, 2, 3, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0}, set);
  };
  long ways = 0;
  for (unsigned set = 1; set < 32; ++set) {
    bool fits = std::popcount(set) <= 2 && (cell != 0 || has(set, 1)) &&
                (cell != 5 || worth(set) + worth(sets[1]) == 7);
    for (const Area house : house_areas) {
      unsigned used = 0;
      for (int other = 0; other < cell; ++other) used |= has(house, other) ? sets[other] : 0;
      if (has(house, cell))
        fits = fits && (used & set) == 0 && ((house >> cell) > 1 || (used | set) == 31);
    }
    sets.push_back(set);
    ways += fits ? schrodinger_grids(sets) : 0;
    sets.pop_back();
  }
  return ways;
}

// Divisions of the rest into regions with each digit, where r2c2 counts its borders and r1c1 and
// r1c2 are apart.
long divisions(const Digits& g, Area rest) {
  static const std::vector<Area> pieces =
      areas_where([](Area area) { return std::popcount(area) == 4 && is_joined(area); });
  long ways = rest == 0 ? 1 : 0;
  for (const Area piece : pieces) {
    if ((piece & ~rest) != 0 || (piece & rest & -rest) == 0 || (piece & 3U) == 3U) continue;
    int digits = 0;
    for (int cell = 0; cell < 16; ++cell) digits += has(piece, cell) ? 1 << g[cell] : 0;
    if (digits == 30 && (!has(piece, 5) || g[5] == std::popcount(beside(1U << 5U) & ~piece)))
      ways += divisions(g, rest & ~piece);
  }
  return ways;
}

std::vector<Trial> trials_with_unknowns() {
  using G = const Digits&;
  const auto with_special = [](int factor, int total) {
    return [=](G g) {
      return std::ranges::count_if(special_cells(g), [&](Area special) {
        return sum_in(g, 0x7) + (factor - 1) * sum_in(g, 0x7 & special) == total;
      });
    };
  };
  const auto shadings = areas_where([](Area area) {
    return is_joined(area) && is_joined(whole_grid & ~area) && no_square_is(area, {0, 0x33});
  });
  return {
      {"rules: doublers\ncage: r1c1-r1c3 = 11", with_special(2, 11)},
      {"rules: negators\ncage: r1c1-r1c3 = 1", with_special(-1, 1)},
      {"rules: nullifiers\ncage: r1c1-r1c3 = 5", with_special(0, 5)},
      {"rules: yin-yang\nyin: r1c1\nyang: r4c4\nshade-count: r1c2\nshade-sum: r3c0 = 5",
       [=](G g) {
         return std::ranges::count_if(shadings, [&](Area a) {
           return has(a, 0) && !has(a, 15) && g[1] == std::popcount(a & 0x77U) &&
                  sum_in(g, a & 0xF00U) == 5;
         });
       }},
      {"rules: snake\nsnake-end: r4c4\nsnake-count: r2c2\nsnake-sum: r0c4 = 7",
       [snakes = areas_where(is_a_snake)](G g) {
         return std::ranges::count_if(snakes, [&](Area a) {
           return has(ends_of(a), 15) && !has(a, 5) && g[5] == std::popcount(a & 0x777U) &&
                  sum_in(g, a & 0x8888U) == 7;
         });
       }},
      {"rules: loop", [number = std::ssize(loops())](G) { return number == 213 ? number : 0; }},
      {"rules: loop\nloop-cell: r4c4\nloop-count: r1c2\nloop-sum: r3c0 = 9",
       [all = loops()](G g) {
         return std::ranges::count_if(all, [&](Area a) {
           return has(a, 15) && !has(a, 1) && g[1] == std::popcount(a & 0x77U) &&
                  sum_in(g, a & 0xF00U) == 9;
         });
       }},
      {"rules: chaos-construction\nborder-count: r2c2\nborder: r1c1 r1c2",
       [](G g) { return divisions(g, whole_grid); }},
  };
}

std::vector<Trial> trials_on_digits() {
  using G = const Digits&;
  const auto each_step = [](bool (*test)(int, int)) {
    return [=](G g) { return test(g[0], g[5]) && test(g[5], g[6]) && test(g[6], g[10]); };
  };
  const std::string path = ": r1c1 r2c2 r2c3 r3c3";
  return {
      {"rules: liar-cages\nliar-cage: r1c1 r1c2 = 3\nliar-cage: r2c2 r3c3 = 5\nliar-cage: r4c1 "
       "r4c2 = 6",
       [](G g) {
         return g[5] != g[10] &&
                int{g[0] + g[1] == 3} + int{g[5] + g[10] == 5} + int{g[12] + g[13] == 6} == 2;
       }},
      {"rules: anti-queen",
       [](G g) {
         return is_one_of(std::to_string(holding(g, [](int d) { return d == 4; })),
                          {"16770", "10260"});
       }},
      {"rules: touchy",
       [](G g) {
         std::array<Area, 6> by_digit{};
         for (int cell = 0; cell < 16; ++cell) by_digit.at(g[cell]) |= 1U << cell;
         return std::ranges::all_of(std::array{1, 2, 3, 4}, [&](int d) {
           return (by_digit.at(d) & ~beside(by_digit.at(d - 1) | by_digit.at(d + 1))) == 0;
         });
       }},
      {"rules: quadro",
       [](G g) {
         return no_square_is(odd_cells(g), {0, 0x33});
       }},
      {"product-cage: r1c1 r1c2 r2c3 = 12", [](G g) { return g[0] * g[1] * g[6] == 12; }},
      {"off-by-one-cage: r1c1 r1c2 r3c3 = 7",
       [](G g) {
         return g[10] != g[0] && g[10] != g[1] && std::abs(g[0] + g[1] + g[10] - 7) == 1;
       }},
      {"multiple-cage: r1c1 r1c2 r3c3 = 3",
       [](G g) { return g[10] != g[0] && g[10] != g[1] && (g[0] + g[1] + g[10]) % 3 == 0; }},
      {"parity-line" + path, each_step([](int a, int b) { return a % 2 != b % 2; })},
      {"same-parity-line: r1c1 r2c2 r3c3",
       [](G g) { return g[0] % 2 == g[5] % 2 && g[5] % 2 == g[10] % 2; }},
      {"factor-line" + path,
       each_step([](int a, int b) { return std::max(a, b) % std::min(a, b) == 0; })},
      {"prime-line" + path, each_step([](int a, int b) { return a + b == 2 || (a + b) % 2 == 1; })},
      {"ten-line" + path, [](G g) { return g[0] + g[5] + g[6] + g[10] == 10; }},
      {"same-difference-line" + path,
       [](G g) {
         return std::set{std::abs(g[0] - g[5]), std::abs(g[5] - g[6]), std::abs(g[6] - g[10])}
                    .size() == 1;
       }},
      {"zigzag-line" + path,
       [](G g) { return (g[0] - g[5]) * (g[5] - g[6]) < 0 && (g[5] - g[6]) * (g[6] - g[10]) < 0; }},
      {"index-line: r1c1 -> r2c2 r2c3",
       [](G g) {
         return std::set<Digits>{{1, 2, 3}, {2, 1, 3}, {3, 2, 1}, {1, 3, 2}}.contains(
             {g[0], g[5], g[6]});
       }},
      {"average-arrow: r1c1 -> r2c2 r3c3", [](G g) { return 2 * g[0] == g[5] + g[10]; }},
      {"product-arrow: r2c2 -> r3c3 r2c4", [](G g) { return g[5] == g[10] * g[7]; }},
      {"battenburg: r1c2 r1c3 r2c2 r2c3",
       [](G g) { return (odd_cells(g) & 0x66U) == 0x42 || (odd_cells(g) & 0x66U) == 0x24; }},
      {"odd-count: r1c2 r3c3",
       [](G g) {
         return g[1] == std::popcount(odd_cells(g) & 0x75U) &&
                g[10] == std::popcount(odd_cells(g) & 0xEAE0U);
       }},
      {"frame: r5c2 = 5", [](G g) { return g[13] + g[9] == 5; }},
      {"outside-digits: r2c5 = 1 4", [](G g) { return g[6] * g[7] == 4; }},
      {"before-highest: r1c0 = 3",
       [](G g) { return (g[0] == 3 && g[1] == 4) || (g[0] + g[1] == 3 && g[2] == 4); }},
  };
}

long counted(const Puzzle& puzzle) {
  return static_cast<long>(count(puzzle, {.recheck_all = true}, {}).solutions);
}

TEST(Library, CountsAsBruteForceDoes) {
  std::vector<Trial> trials = trials_on_digits();
  std::ranges::move(trials_with_unknowns(), std::back_inserter(trials));
  std::ranges::move(trials_of_shapes(), std::back_inserter(trials));
  std::set<std::string> tried{"schrodinger", "deconstruction", "no-three-in-a-line"};
  for (const auto& [lines, ways] : trials) {
    // With a first row, to keep the counts small where any order of the digits would do.
    const Puzzle puzzle = puzzle_of("size: 4\nrules: classic\n" + lines +
                                    (lines == "rules: loop" ? "\n1234\n34..\n....\n...." : ""));
    long expected = 0;
    for (const Solution& grid : sudoku_grids(puzzle)) expected += ways(grid.digits);
    EXPECT_GT(expected, 0) << lines;
    EXPECT_EQ(counted(puzzle), expected) << lines;
    for (const std::string& name : rule_names(puzzle)) tried.insert(name);
  }
  for (const language::Statement& entry : language::library().statements) {
    if (entry.role != StatementRole::kind && entry.role != StatementRole::heading) continue;
    EXPECT_THAT(tried, testing::Contains(entry.name));
  }
}

TEST(Library, CountsSchrodingerCellsAsBruteForceDoes) {
  std::vector<unsigned> sets;
  const long expected = schrodinger_grids(sets);
  EXPECT_GT(expected, 0);
  EXPECT_EQ(counted(puzzle_of(
                "size: 4\ndigits: 0-4\nrules: schrodinger\ngiven: r1c1 = 1\ncage: r1c2 r2c2 = 7")),
            expected);
}

// Fills the boxes that have these top left cells, on a grid of 4 rows and 5 columns.
long fillings(const std::vector<int>& corners, std::size_t filled, std::array<int, 20>& grid) {
  if (filled == 4 * corners.size())
    return grid[0] == 1 && grid[2] + grid[7] + grid[12] == 4 ? 1 : 0;
  const auto cell_of = [&](std::size_t i) {
    return corners[i / 4] + std::array{0, 1, 5, 6}.at(i % 4);
  };
  const int cell = cell_of(filled);
  long ways = 0;
  for (int digit = 1; digit <= 4 && grid.at(cell) == 0; ++digit) {
    bool fits = true;
    for (std::size_t i = 0; i < filled; ++i) {
      const int other = cell_of(i);
      if (i / 4 == filled / 4 || other / 5 == cell / 5 || other % 5 == cell % 5)
        fits = fits && grid.at(other) != digit;
    }
    grid.at(cell) = digit;
    ways += fits ? fillings(corners, filled + 1, grid) : 0;
    grid.at(cell) = 0;
  }
  return ways;
}

TEST(Library, CountsDeconstructionsAsBruteForceDoes) {
  long expected = 0;
  for (const Area chosen :
       areas_where([](Area area) { return std::popcount(area) == 4 && area < 0x1000; })) {
    std::vector<int> corners;
    for (int i = 0; i < 12; ++i) {
      if (has(chosen, i)) corners.push_back(i / 4 * 5 + i % 4);
    }
    std::array<int, 20> grid{};
    expected += fillings(corners, 0, grid);
  }
  EXPECT_GT(expected, 0);
  EXPECT_EQ(counted(puzzle_of("size: 4x5\ndigits: 1-4\nboxes: none\nrules: deconstruction\n"
                              "given: r1c1 = 1\ncage: r1c3-r3c3 = 4")),
            expected);
}

// No line of a 4x4 sudoku has three odd digits.
TEST(Library, CountsNoThreeInALineAsBruteForceDoes) {
  const auto shadings = areas_where([](Area odd) {
    return std::ranges::none_of(std::array{odd, whole_grid & ~odd}, [](Area a) {
      return (a & a >> 4U & a >> 8U) != 0 || (a & a >> 1U & a >> 2U & 0x3333U) != 0;
    });
  });
  EXPECT_EQ(counted(puzzle_of("size: 4\ndigits: 1-2\nrules: raw, no-three-in-a-line")),
            std::ssize(shadings));
}

TEST(Library, HasASentenceALookAndAUniqueExampleForEachEntry) {
  int entries = 0;
  for (const language::Statement& entry : language::library().statements) {
    const bool is_a_kind = entry.role == StatementRole::kind;
    if (!is_a_kind && entry.role != StatementRole::heading) continue;
    EXPECT_NE(entry.says, "") << entry.name;
    EXPECT_EQ(entry.styling.shape.empty(), !is_a_kind) << entry.name;
    EXPECT_TRUE(find_rule(entry.name) == nullptr || entry.name == "chaos-construction")
        << entry.name;
    const std::string& owner = entry.within != nullptr ? entry.within->name : entry.name;
    const std::string text = contents_of(source_path("instances/library/" + owner + ".txt"));
    const Reading example = read_puzzle(text);
    EXPECT_THAT(rule_names(example.puzzle), testing::Contains(entry.name));
    EXPECT_THAT(in_words(example.warnings), testing::IsEmpty());
    if (entry.within != nullptr) continue;
    ++entries;
    const Verdict verdict = solve(example.puzzle, {});
    EXPECT_EQ(verdict.status, Status::unique) << entry.name;
    // A copy of its definition hides it, and means the same.
    const Puzzle copied = puzzle_of(run({"rules", entry.name}).out + text);
    EXPECT_FALSE(copied.has(entry.rule));
    EXPECT_EQ(solve(copied, {}).solutions, verdict.solutions) << entry.name;
  }
  EXPECT_GE(entries, 25);
}

TEST(Library, HasUniquePuzzlesOfFullSizeThatComeBackFromALink) {
  for (const std::string name :
       {"maze", "circuit", "japanese-sums", "galaxies", "deconstruction", "cipher"}) {
    const std::string file = source_path("instances/" + name + ".txt");
    const Output link = run({"convert", file, "--to", "scl", "--with-solution"});
    EXPECT_EQ(link.exit, 0) << name;
    EXPECT_EQ(link.err, "") << name;
    EXPECT_EQ(text_of(puzzle_of(link.out)), text_of(puzzle_of(contents_of(file)))) << name;
  }
}

}  // namespace
}  // namespace nobodyhome::test
