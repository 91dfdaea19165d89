// What an editor asks besides the commands that it shares with the command line.

#include <map>

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/picture/svg.hpp"
#include "encoder/formats/text/clue_lines.hpp"
#include "encoder/formats/text/editing.hpp"
#include "encoder/rules/clues.hpp"
#include "solver_driver/api/answers.hpp"
#include "solver_driver/api/commands.hpp"
#include "solver_driver/api/tools.hpp"
#include "solver_driver/explain/rating.hpp"
#include "solver_driver/explain/sites.hpp"

namespace nobodyhome::api {
namespace {

Change change_in(const Message& json, const Puzzle& puzzle) try {
  using Lines = std::vector<std::string>;
  Change change{json.value("set", decltype(Change::settings)()), json.value("remove", Lines()),
                json.value("add", Lines())};
  for (const Message& drawn : json.value("draw", Message::array())) {
    Cells picks;
    for (const std::string& name : drawn.at("cells").get<Lines>()) picks.push_back(read_cell(name));
    change.add.push_back(
        drawn_line(puzzle, drawn.at("kind").get<std::string>(), picks, drawn.value("value", "")));
  }
  for (const std::string& line : json.value("toggle", Lines())) {
    change.remove.push_back(line);
    change.add.push_back(line.starts_with(off_prefix) ? line.substr(off_prefix.size())
                                                      : std::string(off_prefix) + line);
  }
  change.switched_rules = json.value("rules", decltype(Change::switched_rules)());
  if (json.contains("regions")) {
    change.settings["regions"] = joined(json["regions"].get<Lines>(), " / ");
    change.settings["boxes"] = "";
  }
  return change;
} catch (const Message::exception& error) {
  refuse("the change is not well formed: {}", error.what());
}

Message entry_for_clue(const Clue& clue, const std::string& line) {
  const bool is_outside = clue.rule->shape == Shape::outside || clue.rule->shape == Shape::diagonal;
  Cells places = clue.origin;
  if (!is_outside) places.insert(places.end(), clue.cells.begin(), clue.cells.end());
  return {{"line", line},
          {"text", clue_line(clue)},
          {"says", clue.rule->meaning},
          {"places", api::json_of(places)},
          {"is_off", line.starts_with(off_prefix)},
          {"is_question", clue.muted},
          {"clue", api::json_of(std::vector{clue}).front()}};
}

Message regions_of(const Layout& layout) {
  Message regions = Message::array();
  for (const std::optional<int> region : layout.region_map())
    regions.push_back(region && !layout.boxless() ? Message(*region + 1) : Message());
  return regions;
}

}  // namespace

Exit run_draft(Invocation& invocation) {
  std::string text = invocation.text("puzzle");
  Reading reading = read_draft(text);
  if (invocation.request().contains("change")) {
    text = changed(text, change_in(invocation.request()["change"], reading.puzzle));
    reading = read_draft(text);
  }
  for (const std::string& warning : reading.warnings) invocation.warn(warning);
  const Puzzle& puzzle = reading.puzzle;
  const Layout& layout = puzzle.layout;

  // A clue keeps its place in the list while it is switched off.
  std::vector<std::pair<std::string, Clue>> listed = switched_off_in(text, puzzle);
  Puzzle off = puzzle.with_clues({});
  for (const auto& [line, clue] : listed) {
    if (!clue.muted) off.clues.push_back(clue);
  }
  for (const Clue& clue : puzzle.clues) {
    if (is_a_clue_of_its_own(clue)) listed.emplace_back(clue_line(clue), clue);
  }
  std::ranges::stable_sort(listed, comes_before, &std::pair<std::string, Clue>::second);
  Message clues = Message::array();
  for (const auto& [line, clue] : listed) clues.push_back(entry_for_clue(clue, line));
  Puzzle on = puzzle;
  std::erase_if(on.clues, [](const Clue& clue) { return clue.muted; });
  const Layer picture = clue_layer(on, true);

  Message result = about(puzzle);
  result.update({{"text", text},
                 {"is_text", reading.is_text},
                 {"ruleset", puzzle.ruleset},
                 {"rows", layout.rows()},
                 {"columns", layout.columns()},
                 {"digits", {layout.digits().least, layout.digits().most}},
                 {"regions", regions_of(layout)},
                 {"grid_rules", rules_switched_on(text, reading)},
                 {"statements", puzzle.script ? puzzle.script->text_for(puzzle) : ""},
                 {"clues", std::move(clues)},
                 {"picture", picture.elements},
                 {"off_picture", clue_layer(off, false).elements},
                 {"margin", picture.margin}});
  if (invocation.request().contains("solved")) {
    Solution whole = read_solution(invocation.text("solved"), layout);
    // Helpers are neither reported nor drawn.
    for (const Unknown& unknown : layout.unknowns())
      std::replace(whole.unknowns.begin() + unknown.first,
                   whole.unknowns.begin() + unknown.first + unknown.count, blank,
                   unknown.values.least);
    result["unknown_picture"] = unknown_layer(puzzle, whole).elements;
  }
  invocation.answer(std::move(result));
  return Exit::yes;
}

Exit run_tools(Invocation& invocation) {
  const Puzzle puzzle = invocation.load_puzzle_with_question();
  invocation.answer({{"tools", tools_for(puzzle)},
                     {"grid_rules", grid_rules_for(puzzle)},
                     {"levels", explain::level_names}});
  return Exit::yes;
}

Exit run_requirements(Invocation& invocation) {
  const Puzzle puzzle = invocation.load_puzzle();
  const explain::Premises premises(puzzle, invocation.watch());
  std::map<const Clue*, explain::Uses> parts;
  for (int place = 0; place < premises.size(); ++place) {
    const Clue* clue = premises[place].clue;
    if (clue != nullptr && clue->rule->is(Written::Role::requirement))
      parts[clue].push_back({place});
  }
  Message list = Message::array();
  for (const auto& [clue, uses] : parts) {
    list.push_back(
        {{"clue", api::json_of(std::vector{*clue}).front()},
         {"places", api::json_of(explain::cells_of(puzzle.layout, premises.slots_of(uses)))}});
  }
  invocation.answer({{"requirements", std::move(list)}});
  return Exit::yes;
}

}  // namespace nobodyhome::api
