#include "solver_driver/explain/steps.hpp"

#include "encoder/base/refuse.hpp"
#include "encoder/formats/goals.hpp"
#include "encoder/rules/catalog.hpp"
#include "solver_driver/api/answers.hpp"
#include "solver_driver/api/commands.hpp"
#include "solver_driver/api/editor/unknowns.hpp"
#include "solver_driver/api/solver_state.hpp"
#include "solver_driver/fog/sight.hpp"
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

Message json_of_fact(const explain::Learnt& learnt) {
  using enum explain::Lesson::Sort;
  constexpr std::array names{"classes", "equal", "total", "same-digits", "one-of", "contradiction"};
  Message json{{"fact", names.at(static_cast<std::size_t>(learnt.sort))}};
  for (const auto& [site, times] : learnt.sites) {
    if (learnt.sort == one_of) {
      json["entries"].push_back(json_of_entries({{site, learnt.number}}).front());
      continue;
    }
    json["cells"].push_back(name_of(site.cells.front()));
    if (learnt.sort == total || learnt.sort == same_digits) json["times"].push_back(times);
  }
  if (learnt.sort == total) json["total"] = learnt.number;
  if (learnt.sort == same_digits) json["sets"] = learnt.number;
  if (learnt.sort == classes)
    json.update({{"classes", learnt.classes}, {"patterns", learnt.patterns}});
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
  Message json{{"technique", step.technique},
               {"uses", std::move(uses)},
               {"places", json_of_entries(step.places)},
               {"removes", json_of_entries(step.removes)},
               {"text", step.text},
               {"effort", step.effort},
               {"by_search", step.is_by_search},
               {"cells", api::json_of(step.cells)}};
  for (const explain::Learnt& learnt : step.learns) json["learns"].push_back(json_of_fact(learnt));
  if (!step.cites.empty()) json["cites"] = step.cites;
  if (!step.leans_on.empty()) json["leans_on"] = invocation.json_of(step.leans_on);
  if (!step.lit.empty()) json["lit"] = api::json_of(step.lit);
  return json;
}

Message json_of_summary(const explain::Summary& summary) {
  Message json{{"break_in", summary.break_in ? Message(summary.break_in->number) : Message()},
               {"others", Message::array()}};
  for (const Deduction& step : summary.others) json["others"].push_back(step.number);
  return json;
}

Message json_of_walk(const Invocation& invocation, const Walk& walk) {
  const bool solved = walk.end == Walk::End::solved;
  const bool complete = walk.end != Walk::End::stopped;
  Message json{{"status", name_of(complete ? walk.status : Status::unknown)}};
  json.update(invocation.about());
  json.update({{"solved", solved},
               {"rating", solved ? Message(walk.rating) : Message()},
               {"level", solved ? Message(name_of(explain::level_of(walk.rating))) : Message()},
               {"calibrated", explain::is_calibrated(invocation.subject().puzzle)},
               {"hardest", walk.hardest ? json_of_step(invocation, *walk.hardest) : Message()},
               {"complete", complete}});
  if (walk.summary.first_to_lean) json["first_to_lean"] = *walk.summary.first_to_lean;
  if (report::has_a_least_rating(walk))
    json["at_least"] = {{"rating", walk.rating},
                        {"level", name_of(explain::level_of(walk.rating))}};
  return json;
}

// Null if the puzzle has no fog.
std::unique_ptr<explain::Sight> sight_for(const Invocation& invocation) {
  const Reading& subject = invocation.subject();
  if (!subject.document.fog()) return nullptr;
  return std::make_unique<fog::PlayersSight>(subject.document, subject.puzzle);
}

Exit exit_after(const Invocation& invocation, const Walk& walk) {
  if (walk.end == Walk::End::stopped) return invocation.cut_short();
  return walk.end == Walk::End::solved || walk.end == Walk::End::reached_its_goal ? Exit::yes
                                                                                  : Exit::no;
}

}  // namespace

Exit run_steps(Invocation& invocation) {
  const Puzzle& puzzle = invocation.load_puzzle();
  const std::unique_ptr<explain::Sight> sight = sight_for(invocation);
  explain::WalkOptions options{.sight = sight.get()};
  std::vector<Goal> goals;
  for (const std::string& text : invocation.options().goals)
    reading_option("goal", [&] { goals.push_back(read_goal(text, puzzle)); });
  if (!goals.empty()) options.unwanted = ruled_out_by(goals, Variables(puzzle));

  Message steps = Message::array();
  report::StepLister lister(invocation.context().heading());
  options.on_summary = [&](const explain::Summary& summary) { lister.open_with(summary); };
  options.on_step = [&](const Deduction& step, const explain::Notes& before) {
    steps.push_back(json_of_step(invocation, step));
    Message shown = steps.back();
    shown["candidates"] = by_cell(puzzle.layout, before.values(), Message::array());
    if (invocation.wants_pictures()) shown["sight"] = sight_of(puzzle, before.values());
    invocation.show_early(shown, [&] { return lister.add(step); });
  };
  const Walk walk = explain::walk_through(puzzle, options, invocation.cancellation(),
                                          invocation.options().effort());
  if (walk.end == Walk::End::no_solution) invocation.try_as_classic();
  Message result = json_of_walk(invocation, walk);
  if (!goals.empty()) result["reached"] = walk.end == Walk::End::reached_its_goal;
  if (walk.counterexample)
    result["solutions"] = json_of(puzzle.layout, std::vector{*walk.counterexample});
  result["summary"] = json_of_summary(walk.summary);
  result["steps"] = std::move(steps);
  result["candidates"] = by_cell(puzzle.layout, walk.notes.values(), Message::array());
  invocation.answer(std::move(result), [&] {
    return lister.close() + report::walk_ending(invocation.context(), walk, goals);
  });
  return exit_after(invocation, walk);
}

Exit run_rate(Invocation& invocation) {
  const Puzzle& puzzle = invocation.load_puzzle();
  const std::unique_ptr<explain::Sight> sight = sight_for(invocation);
  const Walk walk = explain::walk_through(puzzle, {.sight = sight.get()}, invocation.cancellation(),
                                          invocation.options().effort());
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
  const Literals ruled_out = ruled_out_by(marks_in(invocation), Variables(puzzle));
  const explain::Hint hint =
      explain::hint_for(puzzle, ruled_out, sight_for(invocation).get(), invocation.cancellation(),
                        invocation.options().effort());
  if (!hint.is_solvable) invocation.try_as_classic();
  Message result = invocation.about();
  result["mistakes"] = Message::array();
  for (const int slot : hint.mistakes)
    result["mistakes"].push_back(explain::slot_name(puzzle.layout, slot));
  result["steps"] = Message::array();
  for (const Deduction& step : hint.steps)
    result["steps"].push_back(json_of_step(invocation, step));
  if (invocation.wants_pictures() && !hint.values.empty())
    result.update({{"candidates", by_cell(puzzle.layout, hint.values, Message::array())},
                   {"sight", sight_of(puzzle, hint.values)}});
  if (invocation.wants_pictures() && !hint.steps.empty())
    result["where"] = hint.steps.front().where;
  if (invocation.wants_pictures()) result["mistakes_clash"] = hint.mistakes_clash;
  result.update({{"solved", hint.is_solved}, {"solvable", hint.is_solvable}, {"complete", true}});
  invocation.answer(result, [&] {
    return invocation.context().heading() +
           report::hint_report(invocation.context(), hint, invocation.options().more);
  });
  return !hint.steps.empty() || hint.is_solved ? Exit::yes : Exit::no;
}

}  // namespace nobodyhome::api
