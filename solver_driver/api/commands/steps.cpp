#include "solver_driver/explain/steps.hpp"

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/rules/catalog.hpp"
#include "solver_driver/api/answers.hpp"
#include "solver_driver/api/commands.hpp"
#include "solver_driver/api/reports.hpp"

namespace nobodyhome::api {
namespace {

using explain::Deduction;
using explain::Walk;

constexpr const char* no_solution_words =
    "no solution; `nobodyhome why` names the clues that clash\n";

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

Message json_of_step(const Deduction& step) {
  Message uses = Message::array();
  for (const explain::Ground& ground : step.uses) {
    Message& json =
        uses.emplace_back(ground.clue ? api::json_of(std::vector{*ground.clue}).front()
                                      : Message{{"clue", ground.house}, {"value", ground.number}});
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

std::string step_line(const Deduction& step) {
  return printable(step.technique + ": " + step.text) + '\n';
}

// The rating was fitted to people's times on such puzzles alone.
bool is_calibrated(const Puzzle& puzzle) {
  return puzzle.layout == Layout(9) && std::ranges::all_of(puzzle.clues, [](const Clue& clue) {
           return clue.rule == &rules::given;
         });
}

Message json_of_walk(const Puzzle& puzzle, const Walk& walk) {
  constexpr std::array statuses{Status::unique, Status::multiple, Status::none, Status::unknown};
  const bool solved = walk.end == Walk::End::solved;
  Message json{{"status", name_of(statuses.at(static_cast<std::size_t>(walk.end)))}};
  json.update(about(puzzle));
  json.update({{"solved", solved},
               {"rating", solved ? Message(walk.rating) : Message()},
               {"level", solved ? Message(name_of(explain::level_of(walk.rating))) : Message()},
               {"calibrated", is_calibrated(puzzle)},
               {"hardest", walk.hardest ? json_of_step(*walk.hardest) : Message()},
               {"complete", walk.end != Walk::End::stopped}});
  return json;
}

Candidates candidates_in(const explain::Notes& notes) {
  Candidates left;
  left.clued_digits = notes.values(notes.cells());
  for (int slot = 0; slot < notes.variables().projected_slots(); ++slot) {
    if (slot != notes.cells())
      (slot < notes.cells() ? left.digits : left.unknowns).push_back(notes.values(slot));
  }
  return left;
}

std::string rating_words(const Walk& walk) {
  return fmt::format("{:.2f}, {}", walk.rating, name_of(explain::level_of(walk.rating)));
}

std::string ending_of(const Invocation& invocation, const Puzzle& puzzle, const Walk& walk,
                      const AsClassic& as_classic) {
  const std::string steps = counted(walk.steps, "step");
  if (walk.end == Walk::End::no_solution) return as_classic.verdict_or(no_solution_words);
  if (walk.end == Walk::End::solved) {
    return fmt::format(
        "solved in {}\nrating: {}{}\n", steps, rating_words(walk),
        is_calibrated(puzzle)
            ? ""
            : " (by the same method as a classic 9x9, but not calibrated for others)");
  }
  const std::string marks = pencil_marks(puzzle, candidates_in(walk.notes));
  if (walk.end == Walk::End::stopped)
    return fmt::format("{}{} after {}\n", marks, invocation.incomplete(), steps);
  return fmt::format(
      "{}stuck after {}, with {} blank: each candidate above is in some solution; `nobodyhome "
      "suggest` offers clues to add\n",
      marks, steps, counted(walk.notes.blank_cells(), "cell"));
}

Exit exit_after(const Invocation& invocation, const Walk& walk) {
  if (walk.end == Walk::End::stopped) return invocation.cut_short();
  return walk.end == Walk::End::solved ? Exit::yes : Exit::no;
}

std::string hint_report(const Invocation& invocation, const Puzzle& puzzle,
                        const explain::Hint& hint, const AsClassic& as_classic) {
  if (!hint.is_solvable) return as_classic.verdict_or(no_solution_words);
  if (!hint.mistakes.empty()) {
    const std::string names = explain::slot_names(puzzle.layout, hint.mistakes);
    if (hint.mistakes_clash) return fmt::format("These cannot all be right: {}.\n", names);
    return fmt::format("There {} in {}.\n",
                       hint.mistakes.size() == 1 ? "is a mistake" : "are mistakes", names);
  }
  if (hint.is_solved) return "The grid is complete and correct.\n";
  if (!hint.step)
    return "Nothing more follows from the clues, since the puzzle has several solutions.\n";
  if (invocation.options().more) return step_line(*hint.step);
  return fmt::format("Look at {}. For the whole step, add --more.\n", printable(hint.step->where));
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
  const Puzzle puzzle = invocation.load_puzzle();
  Message steps = Message::array();
  const auto on_step = [&](const Deduction& step, const explain::Notes& before) {
    steps.push_back(json_of_step(step));
    Message shown = steps.back();
    shown["cells"] = api::json_of(step.cells);
    shown["candidates"] = in_rows(candidates_in(before).digits, puzzle.layout.columns());
    invocation.show_early(shown, [&] {
      return fmt::format("{}{}. {}", steps.size() == 1 ? heading(puzzle) : "", steps.size(),
                         step_line(step));
    });
  };
  const Walk walk =
      explain::walk_through(puzzle, on_step, invocation.watch(), invocation.options().effort());
  const AsClassic as_classic(invocation, puzzle, walk.end == Walk::End::no_solution);
  Message result = as_classic.added_to(json_of_walk(puzzle, walk));
  result["steps"] = std::move(steps);
  result["candidates"] = in_rows(candidates_in(walk.notes).digits, puzzle.layout.columns());
  invocation.answer(std::move(result), [&] {
    return (walk.steps == 0 ? heading(puzzle) : "") +
           ending_of(invocation, puzzle, walk, as_classic);
  });
  return exit_after(invocation, walk);
}

Exit run_rate(Invocation& invocation) {
  const Puzzle puzzle = invocation.load_puzzle();
  const Walk walk =
      explain::walk_through(puzzle, {}, invocation.watch(), invocation.options().effort());
  const AsClassic as_classic(invocation, puzzle, walk.end == Walk::End::no_solution);
  const Message result = as_classic.added_to(json_of_walk(puzzle, walk));
  invocation.answer(result, [&] {
    const bool solved = walk.end == Walk::End::solved;
    if (invocation.request().value("record", Message()) == true) {
      if (!solved)
        return "not rated: " + as_classic.verdict_or(result["status"].get<std::string>() + '\n');
      return fmt::format("{}{}{}\n", rating_words(walk),
                         walk.hardest ? ", " + printable(walk.hardest->technique) : "",
                         is_calibrated(puzzle) ? "" : " (not calibrated)");
    }
    std::string text = heading(puzzle) + ending_of(invocation, puzzle, walk, as_classic);
    if (!solved || !walk.hardest) return text;
    return fmt::format("{}hardest is step {}, {}", text, walk.hardest_number,
                       step_line(*walk.hardest));
  });
  return exit_after(invocation, walk);
}

Exit run_hint(Invocation& invocation) {
  const Puzzle puzzle = invocation.load_puzzle();
  Literals ruled_out;
  if (invocation.request().contains("state")) {
    const auto read = [&] { return read_entries(invocation.text("state"), puzzle.layout); };
    ruled_out = ruled_out_by(reading("the state", read), Variables(puzzle));
  }
  const explain::Hint hint =
      explain::hint_for(puzzle, ruled_out, invocation.watch(), invocation.options().effort());
  const AsClassic as_classic(invocation, puzzle, !hint.is_solvable);
  Message result = as_classic.added_to(about(puzzle));
  result["mistakes"] = Message::array();
  for (const int slot : hint.mistakes)
    result["mistakes"].push_back(explain::slot_name(puzzle.layout, slot));
  result["steps"] = hint.step ? Message::array({json_of_step(*hint.step)}) : Message::array();
  result.update({{"solved", hint.is_solved}, {"solvable", hint.is_solvable}, {"complete", true}});
  invocation.answer(
      result, [&] { return heading(puzzle) + hint_report(invocation, puzzle, hint, as_classic); });
  return hint.step || hint.is_solved ? Exit::yes : Exit::no;
}

}  // namespace nobodyhome::api
