// What an editor asks while its draft is solved or played.

#include "encoder/formats/picture/arrange.hpp"
#include "encoder/formats/picture/svg.hpp"
#include "encoder/formats/prose.hpp"
#include "solver_driver/api/answers.hpp"
#include "solver_driver/api/commands.hpp"
#include "solver_driver/api/editor/unknowns.hpp"
#include "solver_driver/api/solver_state.hpp"
#include "solver_driver/explain/steps.hpp"
#include "solver_driver/fog/light.hpp"

namespace nobodyhome::api {

Exit run_simple(Invocation& invocation) {
  const Puzzle& puzzle = invocation.load_puzzle();
  const auto left = explain::after_simple_steps(
      puzzle, ruled_out_by(marks_in(invocation), Variables(puzzle)), invocation.cancellation());
  const std::vector<std::vector<int>> values = left.value_or(std::vector<std::vector<int>>(
      puzzle.layout.first_unknown_slot() + puzzle.layout.unknown_numbers()));
  invocation.answer({{"candidates", by_cell(puzzle.layout, values, Message::array())},
                     {"sight", sight_of(puzzle, values)},
                     {"complete", true}});
  return left ? Exit::yes : Exit::no;
}

Exit run_play(Invocation& invocation) {
  const Puzzle& puzzle = invocation.load_puzzle();
  const Document& document = invocation.subject().document;
  Cells placed = cells_in(invocation.request().value("placed", Message::array()));
  std::erase_if(placed, [&](Cell cell) { return !puzzle.layout.contains(cell); });
  fog::Light light(document, puzzle);
  light.type(placed);
  const Portraits portraits = arranged_portraits(puzzle, Medium::picture, document.all<Restyle>());
  invocation.answer({{"picture", players_layer(document, light.dark()).elements},
                     {"dark", json_of(light.dark())},
                     {"rules", rules_for_players(document, puzzle, portraits).all()}});
  return Exit::yes;
}

}  // namespace nobodyhome::api
