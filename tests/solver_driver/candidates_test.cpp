// Candidates by our own search, by CaDiCaL, by both, and when they are cut short.

#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <array>
#include <memory>
#include <thread>

#include "encoder/base/random.hpp"
#include "encoder/formula/formula.hpp"
#include "solver_driver/api/api.hpp"
#include "solver_driver/queries/candidates.hpp"
#include "solver_driver/queries/solve.hpp"
#include "solver_driver/search/search.hpp"
#include "tests/support/puzzles.hpp"

namespace nobodyhome::test {
namespace {

// Two areas that must each be one piece, on a grid with no houses.
std::string draft_with_two_areas(int seed) {
  Random random(seed);
  std::string text = "size: 4x5\ndigits: 1-2\nrules: raw\nconnected: = 1\nconnected: = 2\n";
  for (int cell = 0; cell < 20; ++cell) {
    if (random.below(5) < 2)
      text += fmt::format("given: r{}c{} = {}\n", 1 + cell / 5, 1 + cell % 5, 1 + random.below(2));
  }
  return text;
}

TEST(Candidates, AreThoseOfTheModelsWhicheverEngineFindsThem) {
  std::set<Status> statuses;
  for (int seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(draft_with_two_areas(seed));
    const Puzzle puzzle = puzzle_of(draft_with_two_areas(seed));
    ASSERT_EQ(encode_reduced(puzzle).cnf.lazy_pieces().size(), 2U);
    std::vector<Solution> models;
    Search(puzzle, {}, encode_reduced(puzzle, {}, {})).collect(models, 1U << 20U);
    std::vector<std::set<Digit>> digits(puzzle.layout.cells().size());
    for (const Solution& model : models) {
      for (std::size_t cell = 0; cell < digits.size(); ++cell)
        digits[cell].insert(model.digits[cell]);
    }
    const Status status = std::array{Status::none, Status::unique,
                                     Status::multiple}[std::min<std::size_t>(models.size(), 2)];
    statuses.insert(status);
    for (const Effort& effort :
         {Effort(), Effort{.patience = 0}, Effort{.patience = 1}, Effort{.jobs = 2, .patience = 0},
          Effort{.passes = Passes::all().without(Pass::lazy_pieces)}}) {
      EXPECT_EQ(solve(puzzle, {}, effort).status, status);
      const Candidates found = candidates(puzzle, {}, effort);
      ASSERT_TRUE(found.complete);
      for (std::size_t cell = 0; cell < digits.size(); ++cell) {
        EXPECT_THAT(found.values[cell], testing::ElementsAreArray(digits[cell]));
        EXPECT_EQ(found.values[cell].size() + found.impossible[cell].size(), 2U);
      }
    }
  }
  EXPECT_EQ(statuses.size(), 3U);
}

TEST(Candidates, ThatAreCutShortAreRightAsFarAsTheyGo) {
  using api::Message;
  const Message request{
      {"command", "candidates"},
      {"puzzle", "rules: classic\nsize: 6\nthermo: r1c1-r1c4\ncage: r2c1 r3c1 r4c1 = 8\n"}};
  int looks = 0;
  const Message whole = api::answer(request, {.cancelled = [&] { return ++looks < 0; }})["result"];
  EXPECT_FALSE(whole.contains("impossible"));
  int with_all_three_states = 0;
  for (int look = 1; look <= looks; ++look) {
    const auto left = std::make_shared<int>(look);
    const Message part =
        api::answer(request, {.cancelled = [left] { return --*left <= 0; }})["result"];
    if (part["complete"] == true) continue;
    std::set<std::pair<bool, bool>> states;
    for (int place = 0; place < 6 * 6 * 6; ++place) {
      const auto has = [place](const Message& marks) {
        const Message& digits = marks.at(place / 36).at(place / 6 % 6);
        return std::find(digits.begin(), digits.end(), 1 + place % 6) != digits.end();
      };
      EXPECT_FALSE(has(part[has(whole["candidates"]) ? "impossible" : "candidates"]));
      states.emplace(has(part["candidates"]), has(part["impossible"]));
    }
    with_all_three_states += states.size() == 3 ? 1 : 0;
  }
  EXPECT_GT(with_all_three_states, 0);
}

TEST(Candidates, AreSeenAsTheyCome) {
  using api::Message;
  std::vector<Message> seen;
  // Reports come only so often, and this makes sure that one is due.
  const auto dawdle = [&] {
    if (seen.size() < 2) std::this_thread::sleep_for(std::chrono::milliseconds(60));
    return false;
  };
  const Message whole = api::answer(
      {{"command", "candidates"}, {"puzzle", "rules: doublers\nsize: 6\ncage: r1c1 r1c2 = 17\n"}},
      {.cancelled = dawdle,
       .on_partial = [&](const Message& known) { seen.push_back(known); }})["result"];
  ASSERT_FALSE(seen.empty());
  for (const Message& known : seen) {
    EXPECT_TRUE(known.contains("impossible_unknowns"));
    const std::set<int> all = whole["candidates"][0][0];
    EXPECT_THAT(known["candidates"][0][0].get<std::set<int>>(), testing::IsSubsetOf(all));
    for (const int digit : known["impossible"][0][0]) EXPECT_FALSE(all.contains(digit));
  }
}

api::Message candidates_after(const std::string& puzzle, const api::Message& carryover) {
  return api::answer(
      {{"command", "candidates"}, {"puzzle", puzzle}, {"carryover", carryover}})["result"];
}

TEST(Candidates, AreTheSameWithACarryoverWhateverTheEdit) {
  const std::vector<std::string> lines{"given: r1c1 = 1",
                                       "given: r3c3 = 2",
                                       "cage: r1c2 r1c3 = 5",
                                       "cage: r1c2 r1c3 = 6",
                                       "difference: r2c1 r2c2",
                                       "difference: r4c3 r4c4",
                                       "ratio: r3c1 r4c1",
                                       "maximum: r2c2",
                                       "maximum: r2c3",
                                       "between: r4c1-r4c3",
                                       "regex: r1c4-r4c4 = .[12].*",
                                       "regex: r1c4-r4c4 = .[13].*",
                                       "require: r2c4 > r3c4",
                                       "require: r2c4 < r3c4",
                                       "rules: negative-difference",
                                       "rules: doublers",
                                       "rules: hidden-digit",
                                       "spot: r3c2",
                                       "spot: r4c2",
                                       "either: (odd: r2c1) (given: r2c4 = 4)"};
  const std::string opening =
      "size: 4\nrules: classic\nkind: spot(cells) = True\n"
      "require: marked(r3c2, spot) or r3c2 != 4\n";
  int gains = 0;
  for (int seed = 0; seed < 12; ++seed) {
    Random random(seed);
    std::set<std::string> draft;
    api::Message before = candidates_after(opening, api::Message::object());
    for (int edit = 0; edit < 14; ++edit) {
      if (draft.size() > 4)
        draft.erase(std::next(draft.begin(), static_cast<int>(random.below(draft.size()))));
      draft.insert(random.pick(lines));
      const std::string text = fmt::format("{}{}\n", opening, fmt::join(draft, "\n"));
      api::Message after = candidates_after(text, before["carryover"]);
      api::Message afresh = candidates_after(text, nullptr);
      ASSERT_TRUE(after.contains("carryover")) << after;
      afresh["carryover"] = after["carryover"];
      ASSERT_EQ(nlohmann::json(after), nlohmann::json(afresh)) << text;
      gains += after["carryover"]["refuted"].size() < before["carryover"]["refuted"].size() ? 1 : 0;
      before = std::move(after);
    }
  }
  EXPECT_GT(gains, 0);
}

TEST(Candidates, TakeOverRefutationsOnlyIfNoConstraintHasGone) {
  // A planted one shows whether they are taken over.
  const auto takes_over = [](const std::string& before, const std::string& after) {
    const std::string opening = "size: 6\nrules: classic\n";
    api::Message carryover =
        candidates_after(opening + before, api::Message::object())["carryover"];
    carryover["solutions"].clear();
    carryover["refuted"] = {6 * 6 * 6};
    EXPECT_THAT(candidates_after(opening + after, nullptr)["candidates"][5][5],
                testing::Contains(6));
    return candidates_after(opening + after, carryover)["candidates"][5][5].back() != 6;
  };
  EXPECT_TRUE(takes_over("thermo: r1c1-r1c3", "between: r2c1-r2c3\nthermo: r1c1-r1c3"));
  EXPECT_TRUE(takes_over("between: r2c1-r2c3", "between: r3c1-r3c3\nbetween: r2c1-r2c3"));
  EXPECT_TRUE(takes_over("rules: yin-yang", "rules: yin-yang\nshade-count: r2c2"));
  EXPECT_FALSE(takes_over("thermo: r1c1-r1c3", "thermo: r1c3-r1c1"));
  EXPECT_FALSE(takes_over("whispers: r1c1-r1c3 = 3", "whispers: r1c1-r1c3 = 2"));
  EXPECT_FALSE(takes_over("maximum: r2c2", "maximum: r2c2\nmaximum: r2c3"));
  EXPECT_FALSE(takes_over("rules: negative-ratio", "rules: negative-ratio\nratio: r1c1 r1c2"));
}

TEST(Candidates, CanGainACluedDigitFromOneDraftToTheNext) {
  const api::Message before = candidates_after("size: 6\nrules: classic", api::Message::object());
  const api::Message after = candidates_after("size: 6\nrules: nobody-home", before["carryover"]);
  EXPECT_FALSE(after["clued_digits"].empty());
  EXPECT_EQ(after["candidates"],
            candidates_after("size: 6\nrules: nobody-home", nullptr)["candidates"]);
}

TEST(Candidates, RefuseACarryoverThatIsNoneAndCheckItsSolutions) {
  const std::string puzzle = "size: 4\nrules: classic\ngiven: r1c1 = 1\n";
  for (const char* bad : {"3", R"({"refuted": []})", R"({"solutions": [[4]]})",
                          R"({"solutions": [], "refuted": [], "ranges": "x", "parts": []})"})
    EXPECT_EQ(candidates_after(puzzle, api::Message::parse(bad))["code"], "bad-request") << bad;
  const api::Message odd = api::Message::parse(R"({"solutions": [[4, [2], null, []],
      [4, [2,1,3,4,3,4,1,2,1,2,4,3,4,3,2,1], null, []],
      [4, [99,1,3,4,3,4,1,2,1,2,4,3,4,3,2,-7], 50, [1]]]})");
  EXPECT_EQ(candidates_after(puzzle, odd)["candidates"],
            candidates_after(puzzle, nullptr)["candidates"]);
}

}  // namespace
}  // namespace nobodyhome::test
