#include "solver_driver/api/solver_state.hpp"

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"

namespace nobodyhome::api {

Literals ruled_out_by(const std::vector<Goal>& goals, const Variables& variables) {
  Literals ruled_out;
  for (const auto& [slot, kept] : goals) {
    const Range values = variables.values_of(slot);
    for (int value = values.least; value <= values.most; ++value) {
      if (std::ranges::count(kept, value) == 0) ruled_out.push_back(variables.holds(slot, value));
    }
  }
  return explain::as_a_set(std::move(ruled_out));
}

std::vector<Goal> marks_in(const Invocation& invocation) {
  if (!invocation.request().contains("state")) return {};
  const Puzzle& puzzle = invocation.subject().puzzle;
  return reading("the state", [&] {
    std::string state = invocation.text("state");
    std::vector<Goal> marks = take_marks(state, puzzle);
    if (!marks.empty() && trimmed(state).empty()) return marks;
    const std::vector<std::vector<int>> entered = read_entries(state, puzzle.layout);
    for (int slot = 0; slot < std::ssize(entered); ++slot) {
      if (!entered[slot].empty()) marks.push_back({slot, entered[slot]});
    }
    return marks;
  });
}

}  // namespace nobodyhome::api
