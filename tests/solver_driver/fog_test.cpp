#include <fmt/format.h>
#include <gmock/gmock.h>

#include "encoder/base/random.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/rules/checker.hpp"
#include "solver_driver/fog/play.hpp"
#include "tests/support/program.hpp"
#include "tests/support/puzzles.hpp"

namespace nobodyhome::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

// A random 4x4 in fog, and all the grids that other puzzles with the same picture would allow.
class FogTrial {
 public:
  FogTrial(Random& random, std::string kind)
      : random_(random), kind_(std::move(kind)), solution_(random.pick(grids())) {
    Cells cells = layout_.cells();
    random.shuffle(cells);
    lit_.insert(cells.begin(), cells.begin() + 7 + static_cast<int>(random.below(6)));
    random.shuffle(cells);
    givens_.assign(cells.begin(), cells.begin() + 4);
    text_ =
        "size: 4\nrules: classic\n"
        "kind: climbing(cs) = all(b >= a - 1 for a, b in steps(cs))\n looks: red thermo\n"
        "kind: odd-sum(cs) = sum(cs) % 2 == 1\n looks: blue line\n";
    for (const Cell cell : givens_)
      text_ += fmt::format("given: {} = {}\n", name_of(cell), digit(solution_, cell));
    text_ += "fog: " + names_of({lit_.begin(), lit_.end()}) + '\n';
    if (kind_ != "cage") {
      sample_puzzle_ = puzzle_of(text_ + line_for({{1, 1}, {1, 2}}));
      sample_ = *std::ranges::find_if(sample_puzzle_.clues, [](const Clue& clue) {
        return clue.cells.size() + clue.origin.size() == 2;
      });
    }
    for (int tries = 0; tries < 200 && shapes_.size() < 3; ++tries)
      kind_ == "cage" ? try_a_cage() : try_a_line();
  }

  [[nodiscard]] const std::string& text() const { return text_; }

  [[nodiscard]] Cells placed_at_first() const {
    const Document document = document_of(text_);
    const fog::Play play = fog::play(document, document.puzzle(), solution_, {});
    return play.stages.empty() || (!play.leans.empty() && play.leans.front().stage == 1)
               ? Cells()
               : play.stages.front().placed;
  }

  /// With `sees_clues` false, by the givens alone.
  Cells forced(bool sees_clues) {
    if (sees_clues) kind_ == "cage" ? list_cages() : list_lines();
    Cells forced = layout_.cells();
    for (const Solution& grid : grids()) {
      const auto differs = [&](Cell cell) { return digit(grid, cell) != digit(solution_, cell); };
      const auto is_seen_wrong = [&](Cell cell) { return lit_.contains(cell) && differs(cell); };
      if (std::ranges::any_of(givens_, is_seen_wrong) || std::ranges::none_of(forced, differs))
        continue;
      if (!sees_clues || (kind_ == "cage" ? has_cages(grid, {}) : has_lines(grid)))
        std::erase_if(forced, differs);
    }
    return forced;
  }

 private:
  // A lit cell, and where its line or cage goes on. Places off the grid stand for ends and totals.
  using Sign = std::pair<Cell, std::set<Cell>>;
  using Picture = std::set<Sign>;

  static const std::vector<Solution>& grids() {
    static const std::vector<Solution> all = sudoku_grids(puzzle_with("", 4));
    return all;
  }
  [[nodiscard]] Digit digit(const Solution& grid, Cell cell) const {
    return grid.digits[layout_.index(cell)];
  }

  [[nodiscard]] std::string line_for(const Cells& path) const {
    if (kind_ == "arrow")
      return fmt::format("arrow: {} -> {}\n", name_of(path[0]),
                         names_of({path.begin() + 1, path.end()}));
    return fmt::format("{}: {}\n", kind_, names_of(path));
  }

  [[nodiscard]] bool holds(const Board& board, Cells path) const {
    Clue clue = sample_;
    if (kind_ == "arrow") clue.origin = {path.front()};
    clue.cells.assign(path.begin() + std::ssize(clue.origin), path.end());
    return clue.rule->check.holds(board, clue);
  }

  [[nodiscard]] Cells touching(Cell cell) const {
    Cells cells = Block{cell + Step{-1, -1}, cell + Step{1, 1}}.cells();
    std::erase_if(cells, [&](Cell other) { return other == cell || !layout_.contains(other); });
    return cells;
  }

  void try_a_line() {
    Cells path{random_.pick(layout_.cells())};
    for (std::size_t more = 2 + random_.below(3); more > 0; --more) {
      const Cell next = random_.pick(touching(path.back()));
      if (std::ranges::count(path, next) == 0) path.push_back(next);
    }
    bool fits = false;
    Checker(sample_puzzle_).look_at(solution_, [&](const Board& board) {
      fits = path.size() > 2 && holds(board, path);
    });
    // Few lines meet. None share two cells, which could be read in two ways with no fog at all.
    if (!fits || shared_cells(path) > (random_.below(10) == 0 ? 1 : 0)) return;
    text_ += line_for(path);
    picture_.merge(picture_of_line(path));
    shapes_.push_back(path);
  }

  [[nodiscard]] int shared_cells(const Cells& cells) const {
    int shared = 0;
    for (const Cells& other : shapes_) {
      for (const Cell cell : cells) shared += static_cast<int>(std::ranges::count(other, cell));
    }
    return shared;
  }

  [[nodiscard]] Picture picture_of_line(const Cells& path, bool goes_on = false) const {
    const Cell start{-1, is_one_of(kind_, {"arrow", "thermo", "climbing"}) ? -1 : 0};
    Picture picture;
    for (std::size_t i = 0; i + (goes_on ? 1 : 0) < path.size(); ++i) {
      if (lit_.contains(path[i]))
        picture.insert(
            {path[i],
             {i == 0 ? start : path[i - 1], i + 1 == path.size() ? Cell{-1, 0} : path[i + 1]}});
    }
    return picture;
  }

  void list_lines(const Cells& path = {}) {
    if (!std::ranges::includes(picture_, picture_of_line(path, true))) return;
    const Picture own = picture_of_line(path);
    if (path.size() > 1 && std::ranges::includes(picture_, own)) {
      for (const Sign& sign : own) lines_with_[sign].push_back(path);
    }
    for (const Cell next : path.empty() ? layout_.cells() : touching(path.back())) {
      if (std::ranges::count(path, next) > 0) continue;
      Cells longer = path;
      longer.push_back(next);
      list_lines(longer);
    }
  }

  bool has_lines(const Solution& grid) {
    bool fits = false;
    Checker(sample_puzzle_).look_at(grid, [&](const Board& board) {
      fits = std::ranges::all_of(picture_, [&](const Sign& sign) {
        return std::ranges::any_of(lines_with_[sign],
                                   [&](const Cells& path) { return holds(board, path); });
      });
    });
    return fits;
  }

  // Nothing if a digit repeats.
  [[nodiscard]] std::optional<int> total_of(const Cells& cage, const Solution& grid) const {
    std::set<Digit> digits;
    int total = 0;
    for (const Cell cell : cage) {
      if (!digits.insert(digit(grid, cell)).second) return std::nullopt;
      total += digit(grid, cell);
    }
    return total;
  }

  [[nodiscard]] Picture picture_of_cage(const Cells& cage, int total) const {
    Picture picture;
    for (const Cell cell : cage) {
      Sign sign{cell, {}};
      for (const Cell other : cage) {
        if (are_neighbours(cell, other)) sign.second.insert(other);
      }
      if (cell == cage.front()) sign.second.insert({-1, total});
      if (lit_.contains(cell)) picture.insert(sign);
    }
    return picture;
  }

  void try_a_cage() {
    Cells cage{random_.pick(layout_.cells())};
    for (int more = 0; more < 3; ++more)
      cage.push_back(random_.pick(layout_.neighbours(random_.pick(cage))));
    cage = distinct(cage);
    const std::optional<int> total = total_of(cage, solution_);
    if (!total || shared_cells(cage) > 0) return;
    text_ += fmt::format("cage: {} = {}\n", names_of(cage), *total);
    picture_.merge(picture_of_cage(cage, *total));
    shapes_.push_back(cage);
  }

  void list_cages(const Cells& cage = {}) {
    if (!cages_.insert(cage).second || cage.size() == 4) return;
    for (const Cell cell : layout_.cells()) {
      const auto is_beside = [&](Cell other) { return are_neighbours(cell, other); };
      if (!cage.empty() && std::ranges::none_of(cage, is_beside)) continue;
      Cells larger = cage;
      larger.push_back(cell);
      list_cages(distinct(larger));
    }
  }

  [[nodiscard]] bool has_cages(const Solution& grid, const Cells& taken) const {
    const auto open = std::ranges::find_if(
        picture_, [&](const Sign& sign) { return std::ranges::count(taken, sign.first) == 0; });
    return open == picture_.end() || std::ranges::any_of(cages_, [&](const Cells& cage) {
             if (std::ranges::count(cage, open->first) == 0 ||
                 std::ranges::find_first_of(cage, taken) != cage.end())
               return false;
             const std::optional<int> total = total_of(cage, grid);
             Cells more = taken;
             more.insert(more.end(), cage.begin(), cage.end());
             return total && std::ranges::includes(picture_, picture_of_cage(cage, *total)) &&
                    has_cages(grid, more);
           });
  }

  Random& random_;
  std::string kind_;
  Layout layout_{4};
  Solution solution_;
  std::set<Cell> lit_;
  Cells givens_;
  std::string text_;
  Puzzle sample_puzzle_{layout_};
  Clue sample_;
  std::vector<Cells> shapes_;
  Picture picture_;
  std::map<Sign, std::vector<Cells>> lines_with_;
  std::set<Cells> cages_;
};

class FogByBruteForce : public testing::TestWithParam<const char*> {};

TEST_P(FogByBruteForce, PlacesOnlyWhatHoldsWhateverIsInTheDark) {
  constexpr int trials = 40;
  Random random(24);
  int exact = 0;
  int beyond_the_givens = 0;
  for (int i = 0; i < trials; ++i) {
    FogTrial trial(random, GetParam());
    const Cells placed = trial.placed_at_first();
    const Cells forced = trial.forced(true);
    EXPECT_TRUE(std::ranges::includes(forced, placed)) << trial.text() << names_of(placed) << '\n'
                                                       << names_of(forced);
    exact += placed == forced ? 1 : 0;
    beyond_the_givens += placed.size() > trial.forced(false).size() ? 1 : 0;
  }
  EXPECT_GT(beyond_the_givens, 0);
  // The last kind says nothing of its parts. Where lines meet or are long, the brute force sees
  // more.
  if (GetParam() != std::string("odd-sum")) {
    EXPECT_GE(exact, trials - 8);
  }
}

INSTANTIATE_TEST_SUITE_P(Kinds, FogByBruteForce,
                         testing::Values("cage", "arrow", "thermo", "whispers", "modular", "renban",
                                         "region-sum", "palindrome", "zipper", "between", "lockout",
                                         "double-arrow", "climbing", "odd-sum"));

// Its solution is 1234 3412 2143 4321, and it needs each given.
const std::string four_givens = "rules: classic\n12..\n..1.\n...3\n4...\n";

json played(const std::string& lines, const std::string& puzzle = four_givens) {
  return run({"fog", "-", "--json"}, {lines + '\n' + puzzle}).json();
}

TEST(Fog, IsLiftedByDigitsButNotByGivens) {
  EXPECT_EQ(played("fog: r1c1 r1c2")["stages"],
            json::parse(R"([{"placed": ["r1c1", "r1c2"], "lit": []}])"));
  EXPECT_EQ(played("fog: r1c1 r1c2 r2c3")["stages"][0]["lit"],
            json({"r1c3", "r1c4", "r2c4", "r3c3", "r3c4"}));
  EXPECT_EQ(played("fog: r1c1 r1c2\nreveal: r1c1 r1c2 -> r3c4 r4c1")["stages"][0]["lit"],
            json({"r3c4", "r4c1"}));
  EXPECT_EQ(played("fog: r1c1\nfog-lifts: row")["stages"][0]["lit"],
            json({"r1c2", "r1c3", "r1c4"}));
}

TEST(Fog, IsFairUnsureOrStuck) {
  const std::string seen = "fog-lifts: nothing\nfog: r1c1 r1c2 r2c3 r4c1";
  const Output fair = run({"fog", "-", "--json"}, {seen + " r3c4\n" + four_givens});
  EXPECT_EQ(fair.exit, 0);
  EXPECT_EQ(fair.json()["status"], "fair");

  const Output stuck = run({"fog", "-", "--json"}, {seen + '\n' + four_givens});
  EXPECT_EQ(stuck.exit, 1);
  EXPECT_EQ(stuck.json()["status"], "stuck");
  EXPECT_THAT(stuck.json()["unplaced"], testing::Contains("r3c4"));

  const json unsure = played(seen + "\nclone: r2c1 r2c2 -> r3c4 r4c1\nodd: r1c1");
  EXPECT_EQ(unsure["status"], "unsure");
  ASSERT_EQ(unsure["leans_on"].size(), 1U);
  EXPECT_EQ(unsure["leans_on"][0]["clue"], "clone");
  EXPECT_EQ(unsure["leans_on"][0]["stage"], 2);
  EXPECT_EQ(unsure["leans_on"][0]["dark"], json({"r2c1", "r2c2", "r3c4"}));
}

TEST(Fog, NeedsAUniquePuzzleInFog) {
  EXPECT_EQ(played("")["code"], "no-fog");
  EXPECT_EQ(played("fog: r1c1", "size: 4\nrules: classic")["status"], "multiple");
  const Output stopped = run({"fog", "-", "--time-limit", "0"}, {"fog: r1c1\n" + four_givens});
  EXPECT_EQ(stopped.exit, 3);
  EXPECT_THAT(stopped.out, HasSubstr("unknown"));
}

// The cells that are placed first, unless that leans on a clue.
json first_placed(const std::string& lines) {
  const json answer = played(lines);
  return answer["stages"].empty() ||
                 (!answer["leans_on"].empty() && answer["leans_on"][0]["stage"] == 1)
             ? json::array()
             : answer["stages"][0]["placed"];
}

TEST(Fog, ShowsHalfADotAndTheLitDigitsOfAQuadruple) {
  EXPECT_EQ(first_placed("fog: r1c1\nratio: r1c1 r2c1 = 3"), json({"r1c1", "r2c1"}));
  EXPECT_EQ(first_placed("fog: r2c2\nratio: r1c1 r2c1 = 3"), json::array());
  const std::string quadruple =
      "quadruple: r1c3..r2c4 = 1 2 3 4\nquadruple: r2c2..r3c3 = 1 1 4 4\nfog: r2c3 r1c1 ";
  EXPECT_EQ(first_placed(quadruple), json({"r1c1", "r2c3"}));
  EXPECT_THAT(first_placed(quadruple + "r2c2"), testing::Contains("r3c2"));
}

TEST(Fog, HidesANegativeRuleAndARuleThatReadsClues) {
  const std::string negative =
      "rules: negative-xv\nxv: r1c2 r1c3 = V\nxv: r2c2 r2c3 = V\nxv: r3c2 r3c3 = V\nxv: r4c2 r4c3 "
      "= V\n"
      "xv: r2c1 r3c1 = V\nxv: r2c2 r3c2 = V\nxv: r2c3 r3c3 = V\nxv: r2c4 r3c4 = V\n";
  // The lit 1 has no V, so only r2c2 is left for the 4 of its box. The dark edges say no more.
  EXPECT_EQ(first_placed(negative + "fog: r1c1"), json({"r1c1", "r2c2"}));
  EXPECT_EQ(first_placed("odd: r2c1\nrequire: all(cs[1] == 3 for cs in clues(odd))\nfog: r4c4"),
            json::array());
  EXPECT_EQ(first_placed("require: r2c1 == 3\nfog: r4c4"), json::array({"r2c1"}));
}

TEST(Fog, TakesEqualSumsByBoxForARegionSumLine) {
  const std::string fog = "\nfog: r1c1 r1c2 r2c3";
  EXPECT_EQ(first_placed("equal-sum: r1c1 r1c2 | r1c3" + fog),
            first_placed("region-sum: r1c1-r1c3" + fog));
  EXPECT_THAT(first_placed("equal-sum: r1c1 r1c2 | r1c3" + fog), testing::Contains("r1c3"));
}

TEST(Fog, DoesNotTakeALitLineAsKnownWhereAHalfHiddenOneRunsAlongIt) {
  const auto first_placed = [](const std::string& other_line) {
    const std::string puzzle =
        "size: 4\nrules: classic\nfog: r1c1..r1c4\nfog-lifts: nothing\n"
        "thermo: r1c1 r1c2 r1c3 r1c4\n" +
        other_line;
    return run({"steps", "-", "--json"}, {puzzle}).json()["steps"][0];
  };
  EXPECT_EQ(first_placed("")["places"].size(), 4U);
  EXPECT_THAT(first_placed("thermo: r1c1 r1c2 r2c1\n")["text"].get<std::string>(),
              testing::HasSubstr("half-lit"));
}

TEST(Fog, HasStepsThatUseOnlyWhatIsLitOrElseSaySo) {
  const std::string clues =
      "size: 4\nrules: classic\ncage: r1c1 r2c1 r3c1 = 7\ncage: r1c4 r2c4 = 7\ncage: r2c2 r2c3 = "
      "3\ncage: r3c3 r3c4 = 4\n";
  for (const bool is_fair : {true, false}) {
    const Block start{{1, 1}, is_fair ? Cell{2, 2} : Cell{1, 4}};
    const nlohmann::json answer =
        run({"steps", "-", "--json"}, {clues + "fog: " + names_of(start.cells())}).json();
    EXPECT_EQ(answer["solved"], true);
    std::set<std::string> lit;
    for (const Cell cell : start.cells()) lit.insert(name_of(cell));
    int leaning = 0;
    for (const nlohmann::json& step : answer["steps"]) {
      leaning += step.contains("leans_on") ? 1 : 0;
      for (const nlohmann::json& use : step["uses"]) {
        const auto is_lit = [&](const std::string& cell) { return lit.contains(cell); };
        EXPECT_TRUE(!use.contains("cells") ||
                    std::ranges::any_of(use["cells"].get<std::vector<std::string>>(), is_lit))
            << step;
      }
      for (const std::string cell : step.value("lit", nlohmann::json::array())) lit.insert(cell);
    }
    EXPECT_EQ(leaning == 0, is_fair);
    const Setting puzzle{clues + "fog: " + names_of(start.cells())};
    EXPECT_EQ(run({"rate", "-", "--json"}, puzzle).json().contains("first_to_lean"), !is_fair);
    EXPECT_EQ(run({"hint", "-"}, {clues + "fog:"}).out.find("r1c"), std::string::npos);
  }
}

TEST(Fog, HidesAGivenFromStepsAndHintsUntilItIsLit) {
  const std::string puzzle = "rules: classic\nfog: r1c1..r1c3\n123.\n...2\n2.4.\n4...\n";
  const nlohmann::json steps = run({"steps", "-", "--json"}, {puzzle}).json()["steps"];
  EXPECT_EQ(steps[0]["places"][0]["cell"], "r1c4");
  EXPECT_EQ(steps[1]["text"], "The fog has lifted from a 2 in r2c4.");
  EXPECT_EQ(run({"hint", "-", "--json"}, {puzzle}).json()["steps"][0], steps[0]);
}

}  // namespace
}  // namespace nobodyhome::test
