// What each part of the language means, by examples that were worked out from its reference.

#include <gmock/gmock.h>

#include "encoder/rules/checker.hpp"
#include "solver_driver/queries/counting/count.hpp"
#include "tests/support/puzzles.hpp"

namespace nobodyhome::test {
namespace {

constexpr const char* filled_grid = "rules: classic\n1234\n3412\n2143\n4321\n";

// By the plain check, if the clauses agree.
bool holds_on_the_grid(const std::string& lines) {
  const Puzzle puzzle = puzzle_of(filled_grid + lines);
  const bool checked = Checker(puzzle).violations(givens_of(puzzle)).empty();
  EXPECT_EQ(models_of(encode_plain(puzzle)).size(), checked ? 1U : 0U) << lines;
  return checked;
}

std::size_t solutions_of(const std::string& text) {
  return models_of(encode_reduced(puzzle_of(text))).size();
}

TEST(Language, HoldsTheseTrue) {
  for (const std::string expression :
       {"2 + 3 * 4 == 14",
        "-2 ** 2 == -4",
        "2 ** 3 ** 2 == 512",
        "7 // 2 == 3 and -7 // 2 == -4",
        "-r1c3 // r1c2 == -2",
        "-r1c3 % r1c2 == 1 and r1c3 % -r1c2 == -1",
        "10 - 3 - 2 == 5",
        "1 < r1c2 < 3 != r1c4",
        "(r1c2 or r1c3) == 1",
        "(r1c2 and r1c3) + True == 2",
        "not r1c1 == 2",
        "(5 if r1c1 > 1 else 6) == 6",
        "r1c3 in 1 + 1..2 + 1",
        "r1c1 == r2c3 and place(r1c1) != place(r2c3)",
        "r1c1 in [r2c3]",
        "R1C2 == 2",
        "rows[2][1] == 3 and rows[2][-1] == 2",
        "rows[2][2..-2] == [4, 1]",
        "rows[1][1..0] == []",
        "(1, 2) + [3] == 1..3",
        "len((1,)) == 1 and len([]) == 0",
        "rows[r1c2][r1c3] == 1",
        "at(r1c2, r1c4) == 2",
        "N == 4 and digits == 1..4",
        "len(cells) == 16 and cells[5] == 3",
        "columns[2] == [2, 4, 1, 3] and boxes[2] == [3, 4, 1, 2]",
        "len(sightlines) == 16 and [4, 2, 3, 1] in sightlines",
        "[[place(a), place(b)] for a, b in dominoes[1..3]] == [[1, 2], [1, 5], [2, 3]]",
        "len(dominoes) == 24 and len(squares) == 9 and squares[2] == [2, 3, 4, 1]",
        "[row(r3c2), column(r3c2), box(r3c2), place(r3c2)] == [3, 2, 3, 10]",
        "neighbours(r1c2) == [1, 3, 4] and len(around(r1c2)) == 5 and knights(r1c1) == [1, 1]",
        "steps(1..3) == [[1, 2], [2, 3]] and pairs(1..3) == [[1, 2], [1, 3], [2, 3]]",
        "windows(1..4, 3) == [1..3, 2..4] and windows(1..2, 3) == []",
        "reversed(rows[1]) == rows[4]",
        "zip(1..3, [7, 8]) == [[1, 7], [2, 8]]",
        "enumerate([7, 8]) == [[1, 7], [2, 8]]",
        "[a * b for i, (a, b) in enumerate(steps(rows[1])) if i > 1] == [6, 12]",
        "abs(r1c1 - r1c4) == 3",
        "min(rows[1]) == 1 and max(r1c1, r1c2) == 2",
        "sum(c for c in rows[1] if c > 2) == 7",
        "prod(cells) == 331776",
        "prod([]) == 1 and sum([]) == 0 and all([]) and not any([])",
        "count(c > 2 for c in cells) == 8 and count(rows[1]) == 4",
        "distinct(rows[1]) and not distinct(cells) and distinct(rows)",
        "connected(c for c in cells if c > 4)",
        "not connected(c for c in cells if c == 1) and connected(rows[1] + columns[4])",
        "not connected([r1c1, r2c2])",
        "connected([[r1c1, r1c2], [r1c2, r3c3]]) and not connected([[r1c1, r1c2], [r2c1, r2c2]])",
        "renban(rows[1][1..3]) and not renban([r1c1, r1c3])",
        "cage([r1c1, r1c2], 3) and cage([r1c1, r1c2], r1c3)",
        "arrow([r1c3], [r1c2, r1c1])",
        "clone(rows[1], reversed(rows[4]))",
        "quadruple(squares[2], [1, 4])",
        "whispers(columns[1][1..2]) and not whispers(columns[1][1..2], 3)",
        "sandwich(rows[1], 5) and x_sum(reversed(rows[2]), 3)",
        "little_killer([r2c1, r1c2], 5)",
        "region_sum([r1c1, r1c2, r1c3])",
        "product_cage(rows[1], 24)",
        "r1c3 × r1c2 − 1 ≥ 5 # a comment"}) {
    EXPECT_TRUE(holds_on_the_grid("require: " + expression)) << expression;
    EXPECT_FALSE(holds_on_the_grid("define: it = " + expression + "\nrequire: not it"))
        << expression;
  }
}

TEST(Language, MakesTheNearestTruthAroundAMissingValueFalse) {
  for (const std::string missing :
       {"rows[1][5]", "rows[1][r1c1 - 1]", "rows[1][-r1c1]", "rows[1][-5]", "at(0, 1)",
        "at(r1c4 + 1, 1)", "1 // 0", "1 % (r1c1 - 1)", "min([])",
        "max(c for c in cells if c > r1c4)", "len(rows[1][3..5])", "sum(rows[r1c4 + 1])"}) {
    const std::string defined = "define: m = " + missing + "\nrequire: ";
    for (const std::string expression :
         {"m == m", "m != 1", "m * 0 == 0", "m in [m]", "m not in [7]", "1 in [1, m]", "m",
          "sum([m]) >= 0", "distinct([m, 9])", "all([m])", "[m] != [1]"})
      EXPECT_FALSE(holds_on_the_grid(defined + expression)) << missing << " in " << expression;
    for (const std::string expression :
         {"not m == 1", "m == 1 or True", "(m == 1) + 1 == 1", "len([m]) == 1",
          "(m if r1c1 > 1 else 3) == 3", "sum(m for c in cells if c > r1c4) == 0", "any([m, 1])"})
      EXPECT_TRUE(holds_on_the_grid(defined + expression)) << missing << " in " << expression;
  }
}

TEST(Language, NeverLooksPastAPartThatIsAlwaysFalse) {
  EXPECT_FALSE(holds_on_the_grid("require: r1c1 > 4 and rows[1] > len(1..1000000000000)"));
  EXPECT_TRUE(holds_on_the_grid("require: r1c1 > 0 or rows[1] > 2"));
}

// The reference shows these.
TEST(Language, HasPatternsThatSayWhatTheyClaim) {
  for (const std::string expression :
       {"sum(c for i, c in enumerate(rows[2]) if i <= rows[2][1]) == 8",
        "sum(i for i, c in enumerate(rows[2]) if c == 1) == 3",
        "count(not any(b == 1 for b in rows[2][1..i]) for i in 1..4) == 2",
        "rows[2][column(r2c2) + 1..-1] == [1, 2]", "rows[2][column(r2c4) + 1..-1] == []",
        "reversed(columns[2][1..row(r3c2) - 1]) == [4, 2]",
        "[d for d in cells if 0 < abs(row(d) - 1) == abs(column(d) - 2)] == [3, 1, 3]",
        "count(d in [r1c1, r2c3, r1c2] for d in digits) == 2"})
    EXPECT_TRUE(holds_on_the_grid("require: " + expression)) << expression;
}

TEST(Language, FindsAreasAndMarks) {
  const std::string area =
      "define: area(k) = [place(c) for c in cells if any(place(c) == place(d) for d in reach(r1c1, "
      "[c for c in cells if c != 4 and c != 2 or row(c) == 1], k))]\n";
  EXPECT_TRUE(holds_on_the_grid(area + "require: sum(area(0)) == 1 and sum(area(1)) == 8 and "
                                       "len(area(3)) == 6 and len(area(9)) == 6"));
  EXPECT_TRUE(holds_on_the_grid("require: len(reach(r1c1, [c for c in cells if c > 1], 9)) == 0"));
  const std::string marks = "kind: hot(cells) = True\nhot: r1c2 r1c1\nhot: r0c3\nrequire: ";
  EXPECT_TRUE(holds_on_the_grid(
      marks + "marked(r1c1, hot) and not marked(r2c4, hot) and marked(rows[1][r1c2], hot)"));
  EXPECT_TRUE(holds_on_the_grid(marks + "marked(dominoes[1], hot) and marked(columns[3], hot) and "
                                        "not marked(reversed(columns[3]), hot)"));
}

// Hot and cold cells, a cave and a fillomino. The counts are from a brute force of their own.
TEST(Language, StatesPublishedRulesByThosePatterns) {
  const auto counted = [](const std::string& lines) {
    return count(puzzle_of("size: 4\nrules: classic\n" + lines), {}, {}).solutions;
  };
  EXPECT_EQ(counted("kind: hot(cells) = True\nkind: cold(cells) = True\nvalue: c = c + marked(c, "
                    "hot) - marked(c, cold)\n"
                    "hot: r1c1\ncold: r2c3\ncage: r1c1 r1c2 = 6\ncage: r2c3 r3c3 = 4"),
            48U);
  EXPECT_EQ(counted(R"(unknown: wall[cell] in 0..1
    define: rim(c) = row(c) in [1, N] or column(c) in [1, N]
    require: connected(c for c in cells if not wall[c])
    require: connected([(c, c) for c in cells if wall[c]]
                       + [(a, b) for a, b in dominoes if wall[a] and wall[b] or rim(a) and rim(b)])
    define: seen(line) = count(not any(wall[b] for b in line[1..i]) for i in 1..len(line))
    define: along(line, i) = seen(line[i + 1..-1]) + seen(reversed(line[1..i - 1]))
    require: all(not wall[c] and c == 1 + along(rows[row(c)], column(c)) + along(columns[column(c)], row(c))
                 for c in [r2c2, r4c4]))"),
            19062U);
  EXPECT_EQ(counted(R"(unknown: size[cell] in 1..N
    require: all(len(reach(c, [d for d in cells if size[d] == size[c]], N)) == size[c] for c in cells)
    require: all(c == size[c] for c in [r1c1, r2c2, r3c3]))"),
            50760U);
}

TEST(Language, StatesNobodyHome) {
  const std::string rules =
      "rules: classic\nunknown: d in 1..N\ndefine: target(line) = line[line[1]]\n"
      "require: all(target(line) != d for line in sightlines)\n"
      "require: distinct(place(target(line)) for line in sightlines)\n";
  EXPECT_EQ(solutions_of("size: 6\n" + rules), 352U);
}

TEST(Language, PassesAClueToItsKind) {
  EXPECT_TRUE(holds_on_the_grid("my-kind: r2c1 r1c1\nkind: my_kind(cells) = cells == [3, 1]"));
  EXPECT_TRUE(holds_on_the_grid("kind: k(cells) = cells == [2, 1, 4, 3]\nk: r2c5"));
  EXPECT_TRUE(
      holds_on_the_grid("kind: k(bulb -> cells, n) = bulb + cells + [n] == [4, 1, 2, -7]\nk: r1c4 "
                        "-> r1c1-r1c2 = -7"));
  EXPECT_TRUE(
      holds_on_the_grid("kind: k(cells, n = N + 1) = sum(cells) == n\nk: r1c1 r1c4\nk: r1c1 r1c2 = "
                        "3\nrequire: k([r1c2, r1c3])"));
  EXPECT_TRUE(holds_on_the_grid("kind: k(cells, a, *ns) = cells[a] == len(ns)\nk: r1c2 = 1 8 9"));
  EXPECT_TRUE(
      holds_on_the_grid("kind: k(cells) = True\nk: r1c1 r1c2\nk: r0c1\nrequire: [len(cs) for cs in "
                        "clues(k)] == [2, 4]"));
  EXPECT_TRUE(holds_on_the_grid(
      "cage: r1c1 r1c2 = 3\ncage: r2c1 r2c2\nrequire: count(n > 0 for cs, n in clues(cage)) == 1"));
  EXPECT_FALSE(holds_on_the_grid("kind: k(cells) = cells[1] == 9\neither: (k: r1c1) (k: r1c2)"));
}

TEST(Language, LetsANameHideABuiltInOne) {
  EXPECT_TRUE(
      holds_on_the_grid("define: N = 7\ndefine: sum(xs) = 0\nrequire: N + sum(rows[1]) == 7"));
  EXPECT_TRUE(holds_on_the_grid("kind: thermo(cells) = cells[1] > cells[2]\nthermo: r1c2 r1c1"));
  EXPECT_TRUE(holds_on_the_grid("kind: parity-line(cells) = True\nparity-line: r1c1 r1c3"));
  EXPECT_TRUE(holds_on_the_grid("rule: anti-king\n  require: r1c1 == 1\nrules: anti-king"));
  EXPECT_TRUE(holds_on_the_grid("require: all(row(row[1]) == i for i, row in enumerate(rows))"));
}

TEST(Language, ShowsValuesToSomeCluesAndDigitsToOthers) {
  const std::string values =
      "value: c = value(c) + 1\nvalue: c = value(c) * 2 if row(c) == 1 else value(c)\n";
  for (const std::string clue :
       {"cage: r1c1 r2c1 = 8", "require: value(r1c2) == 6 and r1c2 == 2", "x-sum: r1c0 = 4",
        "quadruple: r1c1 r1c2 = 1 2", "arrow: r1c1 -> r2c1", "cage: r1c1 r2c1",
        "require: cage([r1c1], 4)"})
    EXPECT_TRUE(holds_on_the_grid(values + clue)) << clue;
  EXPECT_FALSE(holds_on_the_grid(values + "cage: r1c1 r2c1 = 4"));
  EXPECT_FALSE(holds_on_the_grid("value: c = 1 // (c - 1)"));
}

TEST(Language, TakesAnyTotalOfValues) {
  for (const std::string clue :
       {"cage: r1c1 r1c2 = -1", "total: r1c1 r1c3 = 0", "cage: r1c2 = 0",
        "require: cage([r1c1, r1c2], value(r2c3))", "require: cage([r1c2], value(r2c4))",
        "rellik-cage: r1c3 r1c4 = 4"})
    EXPECT_TRUE(holds_on_the_grid("value: c = c - 2\n" + clue)) << clue;
  EXPECT_FALSE(holds_on_the_grid("value: c = 2 * c\nrellik-cage: r1c1 r1c3 = 8"));
}

TEST(Language, LetsNoLibraryRuleOverlookASecondDigit) {
  const std::string two_twos =
      "size: 4\ndigits: 1-5\nrules: schrodinger\ngiven: r1c1 = 1\ngiven: r1c1 = 5\ngiven: r3c3 = "
      "5\n";
  EXPECT_GT(solutions_of(two_twos), 0U);
  for (const std::string clue :
       {"multiple-cage: r1c1 r3c3 = 1", "off-by-one-cage: r1c1 r3c3 = 12",
        "rules: liar-cages\nliar-cage: r1c1 r3c3 = 9", "rules: anti-queen"})
    EXPECT_EQ(solutions_of(two_twos + clue), 0U) << clue;
  EXPECT_THAT(refusal_of(two_twos + "rules: quadro"), testing::HasSubstr("cells may have two"));
  EXPECT_THAT(refusal_of(two_twos, {.digits_only = true}), testing::HasSubstr("--digits-only"));
}

TEST(Language, HasARuleInForceOnlyIfItIsListed) {
  const std::string rule =
      "rule: wrong\n  says: No.\n  require: r1c1 == 2\nrule: outer\n  rules: wrong\nrequire: r1c1 "
      "== 1\n";
  EXPECT_TRUE(holds_on_the_grid(rule));
  EXPECT_FALSE(holds_on_the_grid(rule + "rules: wrong"));
  EXPECT_FALSE(holds_on_the_grid("rules: outer\n" + rule));
  EXPECT_TRUE(holds_on_the_grid("rule: even\n\teven: r1c1"));
  EXPECT_FALSE(holds_on_the_grid("rules: mine\nrule: mine\n\teven: r1c1"));
}

TEST(Language, CountsUnknownsButNotHelpers) {
  const std::string grid = filled_grid;
  EXPECT_EQ(solutions_of(grid + "unknown: d in -1..5\nrequire: d < r1c3"), 4U);
  EXPECT_EQ(solutions_of(grid + "helper: h in -1..5\nunknown: d in 0..1\nrequire: h + d < r1c3"),
            2U);
  EXPECT_EQ(solutions_of(grid + "unknown: s[cell] in 0..1\nrequire: sum(s[c] for c in cells) == 2"),
            120U);
  EXPECT_EQ(solutions_of(
                grid + "unknown: e[edge] in 0..1\nrequire: sum(e[b, a] for a, b in dominoes) == 1"),
            24U);
  EXPECT_EQ(solutions_of(grid + "unknown: big in 1..5000\nrequire: big % 1000 == r1c4"), 5U);
}

// With the regions given, the same clue is the built-in one.
TEST(Language, ShowsUnknownRegionsToEveryClue) {
  for (const std::string clue :
       {"region-sum: r1c1 r2c2 r3c3 r3c2", "region-totals: r1c1 r2c2 r1c2",
        "box-indexer: r2c2 r3c1", "rules: disjoint-groups", "chaos-count: r2c2 ->",
        "require: sum(boxes[2]) == 6 + (box(r2c2) == 2)"}) {
    const Puzzle puzzle = puzzle_of("size: 3\nrules: classic\nregions: unknown\n" + clue);
    Puzzle loose = puzzle;
    std::erase_if(loose.clues, [](const Clue& one) { return !one.rule->is_declaration(); });
    std::vector<Solution> solutions;
    for (const Solution& grid : sudoku_grids(puzzle)) {
      Solution labelled = grid;
      const Checker checker(puzzle);
      for (int code = 0; code < 6561; ++code) {
        labelled.unknowns = {1};
        for (int rest = code; labelled.unknowns.size() < 9; rest /= 3)
          labelled.unknowns.push_back(1 + rest % 3);
        if (std::ranges::count(labelled.unknowns, 2) == 3 &&
            std::ranges::count(labelled.unknowns, 3) == 3 && checker.accepts(labelled))
          solutions.push_back(labelled);
      }
    }
    EXPECT_EQ(models_of(encode_plain(puzzle)), as_set(solutions)) << clue;
    EXPECT_THAT(solutions.size(),
                testing::AllOf(testing::Gt(0U), testing::Lt(models_of(encode_plain(loose)).size())))
        << clue;
  }
}

TEST(Language, ReadsAFileAsEditorsSaveIt) {
  const std::string clean =
      "rule: mine\n  require: all(\n    c > 0 # why not\n    for c in cells) and r1c1 == 2\nrules: "
      "mine\n";
  for (const std::string line_end : {"\r\n", "\r", " \n", "\n\n"}) {
    for (const std::string indentation : {"\t", "\u00A0\u00A0", "      "}) {
      std::string text;
      for (std::size_t i = 0; i < clean.size(); ++i) {
        const bool indents = clean.compare(i, 2, "  ") == 0;
        text += indents ? indentation : (clean[i] == '\n' ? line_end : clean.substr(i, 1));
        i += indents ? 1 : 0;
      }
      EXPECT_FALSE(holds_on_the_grid(text)) << text;
    }
  }
}

}  // namespace
}  // namespace nobodyhome::test
