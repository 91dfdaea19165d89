#include "solver_driver/api/editor/player_changes.hpp"

#include "encoder/base/strings.hpp"
#include "encoder/document/restyles.hpp"
#include "encoder/formats/text/drawing_lines.hpp"
#include "encoder/formats/text/player_lines.hpp"
#include "encoder/language/syntax/looks.hpp"
#include "solver_driver/api/answers.hpp"
#include "solver_driver/api/editor/entries.hpp"
#include "solver_driver/api/editor/tools.hpp"

namespace nobodyhome::api {
namespace {

void change_look(Styling& styling, const Message& look) {
  for (const auto& field : look.items()) {
    if (field.key() == "is_hidden") {
      styling.is_hidden = field.value();
      continue;
    }
    const std::string value = field.value();
    if (value.empty()) {
      if (field.key() == "width") styling.width.reset();
      if (field.key() == "label") styling.label.reset();
      continue;
    }
    const bool is_bare = is_one_of(field.key(), {"colour", "shape"});
    language::add_to_styling(styling,
                             {is_bare ? "" : field.key(), value, field.key() == "label", value});
  }
}

std::vector<const Item*> looks_of_the_kind(Named kind, const Document& document) {
  std::vector<const Item*> looks;
  for (const Item& item : document.items) {
    const auto* look = item.as<Restyle>();
    if (look != nullptr && look->cells.empty() && look->kind.rule->name == kind.rule->name &&
        look->kind.preset == kind.preset)
      looks.push_back(&item);
  }
  return looks;
}

// Being hidden has a line of its own, so that the look is still there afterwards.
void add_lines_for(Restyle look, std::set<std::string>& lines) {
  if (look.styling.is_hidden) lines.insert(player_line({look}));
  look.styling.is_hidden = false;
  if (look.styling != Styling()) lines.insert(player_line({look}));
}

}  // namespace

Drawing with_look(const Drawing& drawing, const Message& look) {
  std::string line = drawing_line(drawing);
  for (const char* key : {"colour", "width", "size"}) {
    if (const std::string value = look.value(key, ""); !value.empty())
      line += fmt::format(" {}={}", key, value);
  }
  std::size_t named = 0;
  return read_drawing(line.substr(line.find(':') + 1), named);
}

// A look of null brings back the usual one. A look for the kind takes the place of the items' own.
void restyle(Change& change, const Reading& reading, const std::vector<const Item*>& items,
             const Message& json) {
  const Message& wanted = json.at("look");
  const bool is_for_the_kind = json.value("whole_kind", false);
  ClueLineReader reader(reading.puzzle);
  std::set<ItemId> leaving;
  std::set<std::string> lines;
  for (const Item* item : items) {
    if (const auto* drawing = item->as<Drawing>(); drawing != nullptr && !wanted.is_null())
      change.replace[item->id] = drawing_line(with_look(*drawing, wanted));
    const std::optional<Clue> clue = clue_in(*item, reader);
    if (!clue) continue;
    Restyle look{kind_of(*clue, reading.puzzle.layout)};
    const std::vector<const Item*> own = own_looks_of(*clue, reading.document);
    for (const Item* line : own) leaving.insert(line->id);
    for (const Item* line :
         is_for_the_kind ? looks_of_the_kind(look.kind, reading.document) : own) {
      if (line->is_on) look.styling.update(line->as<Restyle>()->styling);
      leaving.insert(line->id);
    }
    if (wanted.is_null()) continue;
    if (!is_for_the_kind) look.cells = distinct(nobodyhome::places_of(*clue));
    change_look(look.styling, wanted);
    add_lines_for(std::move(look), lines);
  }
  change.remove.insert(change.remove.end(), leaving.begin(), leaving.end());
  change.add.insert(change.add.end(), lines.begin(), lines.end());
}

void change_fog(Change& change, const Document& document, const Message& json) {
  bool has_any = false;
  for (const Item& item : document.items) {
    const bool is_replaced =
        item.is_on && ((item.as<Fog>() != nullptr && json.contains("lit")) ||
                       (item.as<FogLifts>() != nullptr && json.contains("lifts")));
    if (is_replaced) change.remove.push_back(item.id);
    if (item.as<Fog>() == nullptr && item.as<FogLifts>() == nullptr && item.as<Reveal>() == nullptr)
      continue;
    has_any = true;
    if (json.value("is_on", item.is_on) != item.is_on) change.toggle.push_back(item.id);
  }
  if (json.contains("lit") || (!has_any && json.value("is_on", false)))
    change.add.push_back(
        player_line({Fog{distinct(cells_in(json.value("lit", Message::array())))}}));
  if (json.contains("lifts")) {
    const std::vector<std::string> patterns = json["lifts"];
    change.add.push_back("fog-lifts: " + (patterns.empty() ? "nothing" : joined(patterns, " ")));
  }
}

}  // namespace nobodyhome::api
