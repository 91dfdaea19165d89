// What an editor asks besides the commands that it shares with the command line.

#include <map>

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/document/restyles.hpp"
#include "encoder/formats/picture/svg.hpp"
#include "encoder/formats/text/clue_lines.hpp"
#include "encoder/formats/text/editing.hpp"
#include "encoder/formats/text/lines.hpp"
#include "encoder/rules/clues.hpp"
#include "solver_driver/api/answers.hpp"
#include "solver_driver/api/commands.hpp"
#include "solver_driver/api/editor/tools.hpp"
#include "solver_driver/explain/names.hpp"
#include "solver_driver/explain/rating.hpp"
#include "solver_driver/explain/sites.hpp"

namespace nobodyhome::api {
namespace {

// How a list shows an item: as it stands in the text, but tidied.
std::string listed_line(const Item& item) {
  return std::string(item.is_on ? "" : off_prefix) + line_of(item);
}

// A change names an item by its id, or else by that line.
class ItemFinder {
 public:
  explicit ItemFinder(const Document& document) : document_(document) {
    for (const Item& item : document.items) by_name_.emplace(name_of(item.id), item.id);
  }

  ItemId take(const std::string& name) {
    if (!by_name_.contains(name) && !std::exchange(has_lines_, true)) {
      for (const Item& item : document_.items) by_name_.emplace(listed_line(item), item.id);
    }
    const auto found = by_name_.lower_bound(name);
    if (found == by_name_.end() || found->first != name)
      refuse(Code::bad_change, "the puzzle has no clue {}", in_quotes(name));
    return by_name_.extract(found).mapped();
  }

 private:
  const Document& document_;
  std::multimap<std::string, ItemId> by_name_;
  bool has_lines_ = false;
};

Change change_in(const Message& json, const Reading& reading) try {
  using Lines = std::vector<std::string>;
  using Texts = std::map<std::string, std::string>;
  Change change{.settings = json.value("set", Texts()),
                .add = json.value("add", Lines()),
                .switched_rules = json.value("rules", decltype(Change::switched_rules)())};
  ItemFinder items(reading.document);
  for (const std::string& name : json.value("remove", Lines()))
    change.remove.push_back(items.take(name));
  for (const std::string& name : json.value("toggle", Lines()))
    change.toggle.push_back(items.take(name));
  for (const auto& [name, line] : json.value("replace", Texts()))
    change.replace[items.take(name)] = line;
  for (const Message& drawn : json.value("draw", Message::array())) {
    Cells picks;
    for (const std::string& name : drawn.at("cells").get<Lines>()) picks.push_back(read_cell(name));
    change.add.push_back(drawn_line(reading.puzzle, drawn.at("kind").get<std::string>(), picks,
                                    drawn.value("value", "")));
  }
  if (json.contains("regions")) {
    change.settings["regions"] = joined(json["regions"].get<Lines>(), " / ");
    change.settings["boxes"] = "";
  }
  return change;
} catch (const Message::exception& error) {
  refuse(Code::bad_change, "the change is not well formed: {}", error.what());
}

Message entry_for(const Item& item) {
  Message entry{{"id", name_of(item.id)},
                {"line", listed_line(item)},
                {"text", line_of(item)},
                {"says", "This line is switched off, and is not one clue that can be read."},
                {"places", Message::array()},
                {"is_off", !item.is_on},
                {"is_question", false},
                {"clue", {{"clue", ""}}}};
  const auto* own = item.as<ClueItem>();
  if (own == nullptr) return entry;
  const Clue& clue = own->clue;
  entry.update({{"says", clue.rule->words.meaning},
                {"places", api::json_of(places_of(clue))},
                {"is_question", own->asks_for_value},
                {"clue", api::json_of(std::vector{clue}).front()}});
  return entry;
}

// A clue keeps its place in the list while it is switched off. Other such lines come last.
std::vector<const Item*> listed_in(const Document& document) {
  std::vector<const Item*> clues;
  std::vector<const Item*> others;
  for (const Item& item : document.items) {
    if (item.as<ClueItem>() != nullptr && is_a_clue_of_its_own(item.as<ClueItem>()->clue))
      clues.push_back(&item);
    if (item.as<KeyLine>() != nullptr && !item.is_on) others.push_back(&item);
  }
  std::ranges::stable_sort(clues, comes_before, [](const Item* item) -> const Clue& {
    return item->as<ClueItem>()->clue;
  });
  clues.insert(clues.end(), others.begin(), others.end());
  return clues;
}

Message regions_of(const Layout& layout) {
  Message regions = Message::array();
  for (const std::optional<int> region : layout.region_map())
    regions.push_back(region && !layout.boxless() ? Message(*region + 1) : Message());
  return layout.with_holes(regions.get_ref<const Message::array_t&>(), Message());
}

}  // namespace

Exit run_draft(Invocation& invocation) {
  const std::string& typed = invocation.text("puzzle");
  const bool is_changed = invocation.request().contains("change");
  Reading reading = read_draft(typed);
  if (is_changed) reading = changed(reading, change_in(invocation.request()["change"], reading));
  const Puzzle& puzzle = invocation.adopt(std::move(reading));
  const Document& document = invocation.subject().document;
  const Layout& layout = puzzle.layout;

  Message clues = Message::array();
  Puzzle off = puzzle.with_clues({});
  for (const Item* item : listed_in(document)) {
    clues.push_back(entry_for(*item));
    if (const auto* own = item->as<ClueItem>();
        own != nullptr && !item->is_on && !own->asks_for_value)
      off.clues.push_back(own->clue);
  }
  Puzzle on = puzzle;
  std::erase_if(on.clues, [](const Clue& clue) { return clue.muted; });
  const Layer picture = picture_layer(document, on);

  Message result = invocation.about();
  result.update({{"text", is_changed ? document.source : typed},
                 {"is_text", !document.source.empty() && (is_changed || document.source == typed)},
                 {"ruleset", document.ruleset()},
                 {"rows", layout.rows()},
                 {"columns", layout.columns()},
                 {"digits", {layout.digits().least, layout.digits().most}},
                 {"regions", regions_of(layout)},
                 {"holes", api::json_of(layout.holes())},
                 {"grid_rules", rules_switched_on(invocation.subject())},
                 {"statements", puzzle.script ? puzzle.script->text_for(puzzle) : ""},
                 {"clues", std::move(clues)},
                 {"picture", picture.elements},
                 {"off_picture", clue_layer(off).elements},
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
  const Puzzle& puzzle = invocation.load_puzzle_with_question();
  invocation.answer({{"tools", tools_for(puzzle)},
                     {"grid_rules", grid_rules_for(puzzle)},
                     {"levels", explain::level_names}});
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
