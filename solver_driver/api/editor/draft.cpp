// What an editor asks of its draft, besides the commands that it shares with the command line.

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/document/motion.hpp"
#include "encoder/formats/picture/arrange.hpp"
#include "encoder/formats/picture/svg.hpp"
#include "encoder/formats/text/relayout.hpp"
#include "solver_driver/api/answers.hpp"
#include "solver_driver/api/commands.hpp"
#include "solver_driver/api/editor/changes.hpp"
#include "solver_driver/api/editor/entries.hpp"
#include "solver_driver/api/editor/tools.hpp"
#include "solver_driver/api/editor/unknowns.hpp"
#include "solver_driver/explain/names.hpp"
#include "solver_driver/explain/rating.hpp"
#include "solver_driver/explain/sites.hpp"
#include "solver_driver/queries/solve.hpp"

namespace nobodyhome::api {
namespace {

Relayout relayout_in(const Message& json) {
  Relayout wanted;
  if (json.contains("size")) wanted.size = GridSize{json["size"].at(0), json["size"].at(1)};
  if (json.contains("digits")) wanted.digits = Range{json["digits"].at(0), json["digits"].at(1)};
  if (json.contains("holes")) wanted.holes = cells_in(json["holes"]);
  if (!json.contains("subgrids")) return wanted;
  wanted.subgrids.emplace();
  for (const Message& corners : json["subgrids"]) {
    const Cells both = cells_in({corners.at(0), corners.at(1)});
    wanted.subgrids->push_back(Block::between(both.front(), both.back()));
  }
  return wanted;
}

// No list could hold the rules that go by direction, since a setter may write more. So a solution
// is turned too, and tried on the turned puzzle.
bool rejects_a_turned_solution(const Puzzle& before, Puzzle after, const Motion& motion,
                               const Cancellation& cancellation) {
  const Cancellation briefly = cancellation.limited_to(std::chrono::seconds(1));
  const std::vector<Solution> found = solve(before, briefly).solutions;
  if (found.empty()) return false;
  for (const Cell cell : before.layout.cells())
    after.clues.push_back(
        {&rules::given, {motion(cell)}, {found.front().digits[before.layout.index(cell)]}});
  sort_clues(after);
  return solve(after, briefly).status == Status::none;
}

auto backward_pills_in(const Puzzle& puzzle) {
  return std::ranges::count_if(puzzle.clues, [](const Clue& clue) {
    return clue.rule == &rules::arrow && !std::ranges::is_sorted(clue.origin);
  });
}

Reading with_change(const Reading& before, const Message& json, Message& result,
                    const Cancellation& cancellation) try {
  if (json.contains("grid")) return relaid(before, relayout_in(json["grid"]));
  if (!json.contains("turn")) return changed(before, change_in(json, before));
  const std::string way = json["turn"];
  const Motion motion = Motion::called(way, before.puzzle.layout.grid_size());
  Reading after = turned(before, way);
  if (rejects_a_turned_solution(before.puzzle, after.puzzle, motion, cancellation))
    after.warnings.push_back(
        {Code::not_kept,
         "a rule goes by direction, so this is another puzzle: the old solution, turned like the "
         "grid, does not solve it"});
  if (backward_pills_in(after.puzzle) > backward_pills_in(before.puzzle))
    after.warnings.push_back(
        {Code::not_kept,
         "a pill keeps its number, so it is now read from right to left or from "
         "the bottom; players are told so, or you can draw it again"});
  result["motion"] = {motion.right.columns, motion.right.rows, motion.down.columns,
                      motion.down.rows,     motion.corner.x,   motion.corner.y};
  return after;
} catch (const Message::exception& error) {
  refuse(Code::bad_change, "the change is not well formed: {}", error.what());
}

Message regions_of(const Layout& layout) {
  Message regions = Message::array();
  for (const std::optional<int> region : layout.region_map())
    regions.push_back(region && !layout.boxless() ? Message(*region + 1) : Message());
  return layout.with_holes(regions.get_ref<const Message::array_t&>(), Message());
}

Message fog_of(const Document& document) {
  const std::optional<Fog> fog = document.fog();
  if (!fog) return nullptr;
  Message json{{"lit", api::json_of(fog->lit)}, {"lifts", Message::array()}};
  const FogLifts lifts = document.fog_lifts();
  for (const FogLifts::Pattern pattern : lifts.patterns)
    json["lifts"].push_back(fog_patterns.at(static_cast<std::size_t>(pattern)));
  return json;
}

Message pictures_of(const Reading& reading) {
  Puzzle off = reading.puzzle.with_clues({});
  for (const Item& item : reading.document.items) {
    if (const auto* own = item.as<ClueItem>();
        own != nullptr && !item.is_on && !own->asks_for_value)
      off.clues.push_back(own->clue);
  }
  Puzzle on = reading.puzzle;
  std::erase_if(on.clues, [](const Clue& clue) { return clue.muted; });
  const Layer picture = picture_layer(reading.document, on);
  return {{"picture", picture.elements},
          {"off_picture", clue_layer(off).elements},
          {"margin", picture.margin},
          {"labelled", api::json_of(picture.labelled)}};
}

}  // namespace

Exit run_draft(Invocation& invocation) {
  const std::string& typed = invocation.text("puzzle");
  const bool is_changed = invocation.request().contains("change");
  Message result = Message::object();
  ReadOptions options = invocation.options().read;
  options.allows_question = true;
  Reading reading = read_puzzle(typed, options);
  if (is_changed)
    reading =
        with_change(reading, invocation.request()["change"], result, invocation.cancellation());
  const Puzzle& puzzle = invocation.adopt(std::move(reading));
  const Document& document = invocation.subject().document;
  const Layout& layout = puzzle.layout;
  for (const Diagnostic& warning :
       kinds_that_look_alike(portraits_of(puzzle, document.all<Restyle>())))
    invocation.warn(warning);

  result.update(invocation.about());
  result.update({{"text", is_changed ? document.source : typed},
                 {"is_text", !document.source.empty() && (is_changed || document.source == typed)},
                 {"keyless_lines", Message::array()},
                 {"ruleset", document.ruleset()},
                 {"rules_text", document.rules_text()},
                 {"message", document.message()},
                 {"rows", layout.rows()},
                 {"columns", layout.columns()},
                 {"digits", {layout.digits().least, layout.digits().most}},
                 {"regions", regions_of(layout)},
                 {"holes", api::json_of(layout.holes())},
                 {"fog", fog_of(document)},
                 {"grid_rules", rules_switched_on(invocation.subject())},
                 {"statements", puzzle.script ? puzzle.script->text_for(puzzle) : ""},
                 {"unknowns", legend_of(puzzle)},
                 {"edge_statements", edge_statements(puzzle)},
                 {"clues", clue_entries(invocation.subject())},
                 {"extras", extra_entries(invocation.subject())}});
  result.update(pictures_of(invocation.subject()));
  for (const Item* item : lines_with_no_key(document))
    result["keyless_lines"].push_back(
        {{"line", item->span->line}, {"text", item->as<Prose>()->text}});
  if (invocation.request().contains("solved"))
    result["unknown_picture"] =
        sight_of(puzzle, read_solution(invocation.text("solved"), layout))["picture"];
  invocation.answer(std::move(result));
  return Exit::yes;
}

Exit run_tools(Invocation& invocation) {
  const Puzzle& puzzle = invocation.load_puzzle_with_question();
  invocation.answer({{"tools", tools_for(puzzle)},
                     {"grid_rules", grid_rules_for(puzzle)},
                     {"levels", explain::level_names},
                     {"words", words_for(puzzle)}});
  return Exit::yes;
}

Exit run_requirements(Invocation& invocation) {
  const Puzzle& puzzle = invocation.load_puzzle();
  const explain::Premises premises(puzzle, invocation.cancellation());
  std::map<const Clue*, explain::Uses> parts;
  for (int place = 0; place < premises.size(); ++place) {
    const Clue* clue = premises[place].clue;
    if (clue != nullptr && clue->rule->is(StatementRole::requirement))
      parts[clue].push_back({place});
  }
  Message list = Message::array();
  for (const auto& [clue, uses] : parts) {
    list.push_back(
        {{"clue", invocation.json_of({*clue}).front()},
         {"places", api::json_of(explain::real_cells(premises, premises.slots_of(uses)))}});
  }
  invocation.answer({{"requirements", std::move(list)}});
  return Exit::yes;
}

}  // namespace nobodyhome::api
