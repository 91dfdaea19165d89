// Paths, loops and divisions: the clauses against the plain check, on all that a plain search
// lists.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "encoder/base/random.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/puzzle/direction.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/checker.hpp"
#include "tests/support/program.hpp"
#include "tests/support/puzzles.hpp"

namespace nobodyhome::test {
namespace {

// Each way to give the unknown's numbers that its own plain check lets through. A route goes on
// from cell to cell, and a division has any borders.
std::vector<std::vector<int>> all_structures(const Puzzle& bare) {
  const Layout& layout = bare.layout;
  const Unknown& unknown = layout.unknowns().front();
  const Checker checker(bare);
  std::set<std::vector<int>> found;
  Solution grid = givens_of(bare);
  grid.unknowns.assign(unknown.count, 0);
  const std::function<void(Cell)> go_on = [&](Cell cell) {
    if (checker.accepts(grid)) found.insert(grid.unknowns);
    if (!layout.contains(cell) || grid.unknowns[layout.index(cell)] != 0) return;
    for (int way = 1; way <= unknown.values.most; ++way) {
      grid.unknowns[layout.index(cell)] = way;
      go_on(cell + direction_numbered(way).step);
    }
    grid.unknowns[layout.index(cell)] = 0;
  };
  if (unknown.is_a_route()) std::ranges::for_each(layout.cells(), go_on);
  for (unsigned borders = 0; !unknown.is_a_route() && borders < 1U << unknown.count; ++borders) {
    for (int edge = 0; edge < unknown.count; ++edge)
      grid.unknowns[edge] = static_cast<int>((borders >> edge) & 1U);
    if (checker.accepts(grid)) found.insert(grid.unknowns);
  }
  return {found.begin(), found.end()};
}

struct Trials {
  std::string declaration;
  std::string regions;
  /// As a separate count has it.
  std::size_t structures;
  std::vector<std::string> truths;
};

void PrintTo(const Trials& trials, std::ostream* out) { *out << trials.declaration; }

const std::vector<std::string> on_any_route{
    "whispers(x, 2)",
    "whispers(x, r1c1)",
    "slow_thermo(x)",
    "entropic(x)",
    "modular(x)",
    "modular(x, 2)",
    "sequence(x)",
    "group_line(x, [1, 2], [3, 4])",
    "pair_table(x, [1, 2, 2, 1, 3, 1, 2, 3, 4, 4, 3, 4, 4, 2, 2, 2])",
    "renban(x)",
    "nabner(x)",
    "region_sum(x)",
    "region_totals(x)",
    "sum_line(x, 4)",
    "sum_line(x, 5)",
    "parity_line(x)",
    "zigzag_line(x)",
    "len(x) == r2c2 + 2",
    "among(at(r1c1, 2), x)",
    "goes(reversed(x), r1c1, r1c2)",
    "count(a < b for a, b in steps(x)) == 2",
    "len(windows(x, 5)) > 0",
    "all(len(s) < 3 for s in segments(x))",
    "any(s[1] > s[-1] for s in segments(x))",
    "all(whispers(s[2..-1], 1) for s in segments(x))",
    "all(renban(s[2..-2]) for s in segments(x))",
    "len(seen(r2c2, x)) == 2"};

std::vector<std::string> with_those(std::vector<std::string> truths) {
  truths.insert(truths.end(), on_any_route.begin(), on_any_route.end());
  return truths;
}

const std::vector<std::string> on_a_path = with_those(
    {"thermo(x)", "greater_than(x)", "between(x)", "lockout(x)", "lockout(x, 1)", "double_arrow(x)",
     "palindrome(x)", "zipper(x)", "arrow([x[1]], x[2..-1])", "x[3] == x[-2]", "x[+r1c1] > 2",
     "sum(x[2..4]) > 6", "all(c != i for i, c in enumerate(x))", "average_arrow([x[1]], x[2..-1])",
     "count(a > b for a, b in zip(x, rows[1])) == 2", "all(a >= b for a, b in zip(x, x[3..-1]))"});
const std::vector<std::string> on_a_loop = with_those({"clockwise(x)", "sum_loop(x, 6)"});

class Structures : public testing::TestWithParam<Trials> {};

TEST_P(Structures, HaveTheSameSolutionsByEvaluationAndByClauses) {
  const auto& [declaration, regions, number, truths] = GetParam();
  const std::vector<std::string> rows = words_of(regions);
  const auto head_for = [&, &declaration = declaration, &regions = regions](std::uint64_t seed) {
    std::string text =
        fmt::format("size: {}x{}\ndigits: 1-9\nrules: raw\nregions: {}\nunknown: x is a {}\n",
                    rows.size(), rows[0].size(), regions, declaration);
    // Small digits make the rules hold more often. No digit may repeat in a region.
    Random random(seed);
    std::map<char, std::vector<int>> left;
    for (const std::string& row : rows) {
      for (const char region : row) {
        std::vector<int>& digits = left.try_emplace(region, std::vector{1, 2, 3, 4}).first->second;
        random.shuffle(digits);
        text += fmt::format("{} ", digits.back());
        digits.pop_back();
      }
      text += '\n';
    }
    return seed % 4 == 3 ? text + "value: c = c - 1\n" : text;
  };
  const std::vector<std::vector<int>> all = all_structures(puzzle_of(head_for(0)));
  ASSERT_EQ(all.size(), number);
  EXPECT_EQ(models_of(encode_plain(puzzle_of(head_for(0)))).size(), number);
  const char* const asked = std::getenv("NOBODYHOME_SEEDS");
  std::size_t telling = 0;
  for (std::uint64_t seed = 0; seed < (asked != nullptr ? std::stoul(asked) : 2) * truths.size();
       ++seed) {
    const std::string text = fmt::format("{}require: {}({})", head_for(seed),
                                         seed % 3 == 2 ? "not " : "", truths[seed % truths.size()]);
    const Puzzle puzzle = puzzle_of(text);
    const Checker checker(puzzle);
    std::vector<Solution> solutions;
    for (Solution grid = givens_of(puzzle); const std::vector<int>& numbers : all) {
      grid.unknowns = numbers;
      if (checker.accepts(grid)) solutions.push_back(grid);
    }
    ASSERT_TRUE(models_of(seed % 2 == 0 ? encode_plain(puzzle) : encode_reduced(puzzle)) ==
                as_set(solutions))
        << text;
    telling += !solutions.empty() && solutions.size() < number ? 1 : 0;
  }
  EXPECT_GT(telling, truths.size() / 2);
}

// A 3x3 grid has 322 paths and 1,434 divisions, and a 3x4 grid 40 loops. A route has two
// directions.
INSTANTIATE_TEST_SUITE_P(EachSort, Structures,
                         testing::Values(Trials{"path", "112 122 333", 644, on_a_path},
                                         Trials{"diagonal path", "112 122", 370, on_a_path},
                                         Trials{"loop", "1122 1122 3333", 80, on_a_loop},
                                         Trials{"diagonal loop", "1122 1123", 84, on_a_loop},
                                         Trials{"division",
                                                "112 122 333",
                                                1434,
                                                {"len(x) == r1c1", "all(distinct(cs) for cs in x)",
                                                 "sum(x[r2c2]) == 7", "among(r3c3, x[at(r1c1, 1)])",
                                                 "len(reach(r1c1, x[r1c1], 2)) == 3"}}),
                         [](const auto& one) { return replaced(one.param.declaration, " ", "_"); });

TEST(Routes, TakeEveryKindOfLine) {
  for (const Rule* rule : catalog()) {
    if (rule->shape != Shape::line) continue;
    const auto calls_it = [&](const std::string& truth) {
      return truth.starts_with(replaced(std::string(rule->name), "-", "_") + "(x");
    };
    EXPECT_TRUE(std::ranges::any_of(on_a_path, calls_it) ||
                std::ranges::any_of(on_a_loop, calls_it))
        << rule->name;
  }
}

TEST(Routes, AreCutAtTheBordersOfUnknownRegions) {
  const std::string head = "size: 3\nrules: classic\nregions: unknown\n123\n231\n312\n";
  for (const auto& [on_a_route, plainly] : std::vector<std::pair<std::string, std::string>>{
           {"region_sum(x)", "region_sum(cs)"},
           {"region_totals(x)", "region_totals(cs)"},
           {"len(segments(x)) == 2", "count(box(a) != box(b) for a, b in steps(cs)) == 1"},
           {"any(sum(s) == 5 for s in segments(x))", "any(sum(s) == 5 for s in segments(cs))"}}) {
    const auto count_of = [&](const std::string& truth) {
      const Output output =
          run({"count", "-", "--json", "--recheck-all"},
              {head +
               "unknown: x is a path\ndefine: cs = [r1c3, r1c2, r2c2, r2c1]\n"
               "require: len(x) == 4 and all(goes(x, a, b) for a, b in steps(cs))\n"
               "require: " +
               truth});
      return output.json()["count"].get<int>();
    };
    EXPECT_EQ(count_of(on_a_route), count_of(plainly)) << on_a_route;
    EXPECT_GT(count_of(plainly), 0) << plainly;
  }
}

TEST(Routes, RefuseWhatTheyCannotMean) {
  for (const auto& [lines, message] : std::vector<std::pair<std::string, std::string>>{
           {"unknown: x is a snake", "just a path, a loop"},
           {"unknown: x is a diagonal division", "just a path, a loop"},
           {"unknown: x is a loop\nrequire: x[1] == 2", "a loop has no first cell"},
           {"unknown: x is a loop\nrequire: between(x)", "a loop has no ends"},
           {"unknown: x is a path\nrequire: x[r1c1]", "among(c, path)"},
           {"unknown: x is a path\nrequire: clockwise(x)", "clockwise takes a loop"},
           {"unknown: x is a path\nrequire: all(a < b for a, b in pairs([c for c in x] + []))",
            "go through it twice"},
           {"unknown: x is a path\nvalue: c = -c\nrequire: sum_line(x, 5)", "worth less than 0"},
           {"unknown: x is a division\nrequire: x[r1c1, r1c2]", "needs a cell"}})
    EXPECT_THAT(refusal_of("size: 4\nrules: classic\n" + lines), testing::HasSubstr(message))
        << lines;
}

}  // namespace
}  // namespace nobodyhome::test
