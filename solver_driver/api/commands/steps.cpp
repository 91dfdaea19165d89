#include "solver_driver/explain/steps.hpp"

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/rules/catalog.hpp"
#include "solver_driver/api/answers.hpp"
#include "solver_driver/api/commands.hpp"
#include "solver_driver/report/steps.hpp"

namespace nobodyhome::api {
namespace {

using explain::Deduction;
using explain::Walk;

Message json_of_site(const explain::Site& site) {
  Message json = Message::object();
  if (!site.unknown.empty()) json["unknown"] = site.unknown;
  if (site.cells.size() == 1) json["cell"] = name_of(site.cells.front());
  if (site.cells.size() > 1) json["cells"] = api::json_of(site.cells);
  return json;
}

Message json_of_entries(const std::vector<explain::Entry>& entries) {
  Message list = Message::array();
  for (const explain::Entry& entry : entries)
    list.emplace_back(json_of_site(entry.site))[entry.site.unknown.empty() ? "digit" : "value"] =
        entry.value;
  return list;
}

Message json_of_house(const Layout& layout, const House& house) {
  Message json{{"clue", name_of(house.is_a_line() ? house.kind : House::Kind::box)},
               {"value", house.number}};
  if (layout.names_subgrids() && house.subgrid) json["subgrid"] = *house.subgrid + 1;
  return json;
}

Message json_of_step(const Invocation& invocation, const Deduction& step) {
  Message uses = Message::array();
  for (const explain::Ground& ground : step.uses) {
    Message& json = uses.emplace_back(
        ground.clue ? invocation.json_of({*ground.clue}).front()
                    : json_of_house(invocation.subject().puzzle.layout, *ground.house));
    if (ground.cells) json["cells"] = api::json_of(*ground.cells);
    if (ground.digit) json["digit"] = *ground.digit;
  }
  return {{"technique", step.technique},
          {"uses", std::move(uses)},
          {"places", json_of_entries(step.places)},
          {"removes", json_of_entries(step.removes)},
          {"text", step.text},
          {"effort", step.effort}};
}

Message json_of_walk(const Invocation& invocation, const Walk& walk) {
  const bool solved = walk.end == Walk::End::solved;
  Message json{{"status", name_of(walk.status())}};
  json.update(invocation.about());
  json.update({{"solved", solved},
               {"rating", solved ? Message(walk.rating) : Message()},
               {"level", solved ? Message(name_of(explain::level_of(walk.rating))) : Message()},
               {"calibrated", explain::is_calibrated(invocation.subject().puzzle)},
               {"hardest", walk.hardest ? json_of_step(invocation, *walk.hardest) : Message()},
               {"complete", walk.end != Walk::End::stopped}});
  return json;
}

Exit exit_after(const Invocation& invocation, const Walk& walk) {
  if (walk.end == Walk::End::stopped) return invocation.cut_short();
  return walk.end == Walk::End::solved ? Exit::yes : Exit::no;
}

// The candidates that a solver's digits and pencil marks leave out.
Literals ruled_out_by(const std::vector<std::vector<int>>& entries, const Variables& variables) {
  Literals ruled_out;
  for (int slot = 0; slot < std::ssize(entries); ++slot) {
    const Range values = variables.values_of(slot);
    for (int value = values.least; !entries[slot].empty() && value <= values.most; ++value) {
      if (std::ranges::count(entries[slot], value) == 0)
        ruled_out.push_back(variables.holds(slot, value));
    }
  }
  return ruled_out;
}

}  // namespace

Exit run_steps(Invocation& invocation) {
  const Puzzle& puzzle = invocation.load_puzzle();
  Message steps = Message::array();
  const auto on_step = [&](const Deduction& step, const explain::Notes& before) {
    steps.push_back(json_of_step(invocation, step));
    Message shown = steps.back();
    shown["cells"] = api::json_of(step.cells);
    shown["candidates"] = by_cell(puzzle.layout, before.values(), Message::array());
    invocation.show_early(shown, [&] {
      return fmt::format("{}{}. {}", steps.size() == 1 ? invocation.context().heading() : "",
                         steps.size(), report::step_line(step));
    });
  };
  const Walk walk = explain::walk_through(puzzle, on_step, invocation.cancellation(),
                                          invocation.options().effort());
  if (walk.end == Walk::End::no_solution) invocation.try_as_classic();
  Message result = json_of_walk(invocation, walk);
  result["steps"] = std::move(steps);
  result["candidates"] = by_cell(puzzle.layout, walk.notes.values(), Message::array());
  invocation.answer(std::move(result), [&] {
    return (walk.steps == 0 ? invocation.context().heading() : "") +
           report::walk_ending(invocation.context(), walk);
  });
  return exit_after(invocation, walk);
}

Exit run_rate(Invocation& invocation) {
  const Puzzle& puzzle = invocation.load_puzzle();
  const Walk walk =
      explain::walk_through(puzzle, {}, invocation.cancellation(), invocation.options().effort());
  if (walk.end == Walk::End::no_solution) invocation.try_as_classic();
  const Message result = json_of_walk(invocation, walk);
  invocation.answer(result, [&] {
    return (invocation.wants_a_record() ? report::rating_record : report::rating_report)(
        invocation.context(), walk);
  });
  return exit_after(invocation, walk);
}

Exit run_hint(Invocation& invocation) {
  const Puzzle& puzzle = invocation.load_puzzle();
  Literals ruled_out;
  if (invocation.request().contains("state")) {
    const auto read = [&] { return read_entries(invocation.text("state"), puzzle.layout); };
    ruled_out = ruled_out_by(reading("the state", read), Variables(puzzle));
  }
  const explain::Hint hint = explain::hint_for(puzzle, ruled_out, invocation.cancellation(),
                                               invocation.options().effort());
  if (!hint.is_solvable) invocation.try_as_classic();
  Message result = invocation.about();
  result["mistakes"] = Message::array();
  for (const int slot : hint.mistakes)
    result["mistakes"].push_back(explain::slot_name(puzzle.layout, slot));
  result["steps"] =
      hint.step ? Message::array({json_of_step(invocation, *hint.step)}) : Message::array();
  result.update({{"solved", hint.is_solved}, {"solvable", hint.is_solvable}, {"complete", true}});
  invocation.answer(result, [&] {
    return invocation.context().heading() +
           report::hint_report(invocation.context(), hint, invocation.options().more);
  });
  return hint.step || hint.is_solved ? Exit::yes : Exit::no;
}

}  // namespace nobodyhome::api
