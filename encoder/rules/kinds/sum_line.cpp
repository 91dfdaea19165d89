#include "encoder/model/subsets.hpp"
#include "encoder/rules/kit.hpp"

namespace nobodyhome {
namespace {

bool can_be_cut(const std::vector<int>& values, int total) {
  std::vector<bool> cut_before(values.size() + 1);
  cut_before[0] = true;
  for (std::size_t start = 0; start < values.size(); ++start) {
    if (cut_before[start] && values[start] == 0) cut_before[start + 1] = true;
    int sum = 0;
    for (std::size_t end = start; cut_before[start] && end < values.size(); ++end) {
      sum += values[end];
      if (sum == total) cut_before[end + 1] = true;
    }
  }
  return cut_before.back();
}

bool sum_line_holds(const Board& board, const Clue& clue) {
  return can_be_cut(board.values(clue.cells), clue.value());
}

bool sum_loop_holds(const Board& board, const Clue& clue) {
  std::vector<int> values = board.values(clue.cells);
  for (std::size_t turn = 0; turn < values.size(); ++turn) {
    if (can_be_cut(values, clue.value())) return true;
    std::rotate(values.begin(), values.begin() + 1, values.end());
  }
  return false;
}

// A state is the sum of the run so far, or a mark for having just finished one.
Automaton in_runs(const Model& model, Vars line, int total) {
  constexpr int between_runs = -Range::endless;
  const Range values = model.range_of(line);
  const bool only_grows = values.least >= 0;
  const auto next = [=](int state, int value, std::vector<int>& found) {
    const int sum = (state == between_runs ? 0 : state) + value;
    if (sum == total || (state == between_runs && value == 0)) found.push_back(between_runs);
    if (sum <= total || !only_grows) found.push_back(sum);
  };
  return determinised(std::move(line), values,
                      {{between_runs}, next, [](int state) { return state == between_runs; }});
}

void state_sum_line(Scope& scope, const Clue& clue) {
  scope.require(in_runs(scope.model(), scope.values(clue.cells), clue.value()));
}

// Some run starts within the first few cells, since no run is longer than that.
void state_sum_loop(Scope& scope, const Clue& clue) {
  Model& model = scope.model();
  Vars loop = scope.values(clue.cells);
  const int least = model.range_of(loop).least;
  const auto starts =
      std::min<std::size_t>(loop.size(), least > 0 ? clue.value() / least : loop.size());
  AnyOf somewhere;
  for (std::size_t start = 0; start < starts; ++start) {
    somewhere.truths.push_back(
        model.option([&] { model.require(in_runs(model, loop, clue.value())); }));
    std::rotate(loop.begin(), loop.begin() + 1, loop.end());
  }
  scope.require(std::move(somewhere));
}

void require_a_short_line(const Layout& /*layout*/, Clue& clue) {
  constexpr std::size_t longest = 400;
  if (clue.cells.size() > longest)
    refuse(Code::too_large, "the line has more than {} cells", longest);
}

}  // namespace

constinit const Rule rules::sum_line{
    .name = "sum-line",
    .shape = Shape::line,
    .values = Values::number,
    .form = {.prepare = require_a_short_line},
    .spelling = {.example = "r1c1 r1c2 r1c3 r1c4 = 10"},
    .words = {.meaning = "An olive line can be cut into runs that each sum to its number. A 0 need "
                         "not be part of a "
                         "run."},
    .look = {Look::Style::line, "#A3B060", "", "olive"},
    .check = {.holds = sum_line_holds},
    .state = state_sum_line,
    .in_fog = {.state_guessed = state_by_length},
};

constinit const Rule rules::sum_loop{
    .name = "sum-loop",
    .shape = Shape::line,
    .values = Values::number,
    .form = {.prepare = require_a_short_line},
    .spelling = {.example = "r1c1 r1c2 r2c2 r2c1 = 10"},
    .words = {.meaning = "An olive loop can be cut into runs that each sum to its number. A run "
                         "may go past the "
                         "cell where the loop starts."},
    .look = {Look::Style::loop, "#A3B060", "", "olive"},
    .check = {.holds = sum_loop_holds},
    .state = state_sum_loop,
};

}  // namespace nobodyhome
