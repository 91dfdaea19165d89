#include "solver_driver/api/editor/entries.hpp"

#include "encoder/base/strings.hpp"
#include "encoder/document/restyles.hpp"
#include "encoder/formats/text/editing.hpp"
#include "encoder/formats/text/lines.hpp"
#include "encoder/formats/text/player_lines.hpp"
#include "encoder/rules/describe.hpp"
#include "solver_driver/api/answers.hpp"
#include "solver_driver/api/editor/tools.hpp"

namespace nobodyhome::api {
namespace {

Message plain_entry(const Item& item, std::string_view says) {
  return {{"id", name_of(item.id)},
          {"line", listed_line(item)},
          {"text", line_of(item)},
          {"says", says},
          {"places", api::json_of(places_of(item))},
          {"is_off", !item.is_on},
          {"is_question", false},
          {"clue", {{"clue", ""}}},
          {"tool", ""},
          {"origin", Message::array()},
          {"parts", Message::array()},
          {"value", ""}};
}

Message json_of_look(const Styling& styling) {
  Message json = Message::object();
  if (styling.colour) json["colour"] = *styling.colour;
  if (styling.width) json["width"] = in_decimal(*styling.width);
  if (styling.label) json["label"] = *styling.label;
  if (!styling.shape.empty()) json["shape"] = styling.shape;
  if (styling.is_hidden) json["is_hidden"] = true;
  return json;
}

Message clue_entry(const Item& item, const Clue& clue, const Layout& layout) {
  Message entry = plain_entry(item, clue.rule->words.meaning);
  const auto* own = item.as<ClueItem>();
  entry.update({{"places", api::json_of(nobodyhome::places_of(clue))},
                {"clue", api::json_of(std::vector{clue}).front()},
                {"tool", tool_of(clue, layout)},
                {"origin", api::json_of(clue.origin)}});
  for (const Cells& part : clue.parts()) entry["parts"].push_back(api::json_of(part));
  if (own == nullptr) {
    entry["lacks_value"] = true;
  } else {
    entry["is_question"] = own->asks_for_value;
    entry["value"] = own->asks_for_value ? "?" : values_in_words(clue);
  }
  return entry;
}

Message drawing_entry(const Item& item, const Drawing& drawing) {
  Message entry = plain_entry(item, "Players see this drawing, but it is no clue.");
  entry.update({{"tool", fmt::format("draw {}", name_of(drawing.shape))},
                {"value", drawing.label.text},
                {"points", Message::array()}});
  entry["parts"].push_back(api::json_of(drawing.cells));
  for (const Point point : drawing.points) entry["points"].push_back({point.x, point.y});
  return entry;
}

}  // namespace

std::string listed_line(const Item& item) {
  return std::string(item.is_on ? "" : off_prefix) + line_of(item);
}

Cells places_of(const Item& item) {
  if (const auto* own = item.as<ClueItem>()) return nobodyhome::places_of(own->clue);
  if (const auto* restyle = item.as<Restyle>()) return restyle->cells;
  if (const auto* reveal = item.as<Reveal>()) return reveal->placed;
  const auto* drawing = item.as<Drawing>();
  if (drawing == nullptr) return {};
  Cells cells = drawing->cells;
  constexpr double hair = 0.01;
  for (const Point point : drawing->points) {
    std::ranges::copy(
        Block{cell_at(point - Point{hair, hair}), cell_at(point + Point{hair, hair})}.cells(),
        std::back_inserter(cells));
  }
  return distinct(cells);
}

std::optional<Clue> clue_with_any_value(const std::string& line, ClueLineReader& reader) {
  for (const char* value : {"?", "1", "right", "1 2", "1 / 2", "11"}) {
    try {
      const std::vector<ClueItem> items = reader.read(line + " = " + value);
      return items.size() == 1 ? std::optional(items.front().clue) : std::nullopt;
    } catch (const InputError&) {
      // Its kind takes a value of another form, or else its cells are wrong.
    }
  }
  return std::nullopt;
}

std::optional<Clue> clue_in(const Item& item, ClueLineReader& reader) {
  if (const auto* own = item.as<ClueItem>())
    return is_a_clue_of_its_own(own->clue) ? std::optional(own->clue) : std::nullopt;
  const auto* line = item.as<KeyLine>();
  if (item.is_on || line == nullptr || line->value.find('=') != npos) return std::nullopt;
  return clue_with_any_value(line_of(item), reader);
}

std::vector<const Item*> own_looks_of(const Clue& clue, const Document& document) {
  const Cells places = distinct(nobodyhome::places_of(clue));
  std::vector<const Item*> looks;
  for (const Item& item : document.items) {
    const auto* restyle = item.as<Restyle>();
    if (restyle != nullptr && restyle->kind.rule->name == clue.rule->name && !places.empty() &&
        distinct(restyle->cells) == places)
      looks.push_back(&item);
  }
  return looks;
}

// A clue keeps its place in the list while it is switched off.
Message clue_entries(const Reading& reading) {
  const Document& document = reading.document;
  ClueLineReader reader(reading.puzzle);
  std::vector<std::pair<Clue, const Item*>> clues;
  Message others = Message::array();
  for (const Item& item : document.items) {
    if (std::optional<Clue> clue = clue_in(item, reader)) {
      clues.emplace_back(std::move(*clue), &item);
    } else if (item.as<KeyLine>() != nullptr && !item.is_on) {
      others.push_back(
          plain_entry(item, "This line is switched off, and is not one clue that can be read."));
    }
  }
  std::ranges::stable_sort(clues, comes_before, &std::pair<Clue, const Item*>::first);
  Puzzle listed = reading.puzzle.with_clues({});
  for (const auto& [clue, item] : clues) listed.clues.push_back(clue);
  const std::vector<Styling> looks = restyling_of(listed, document.all<Restyle>()).stylings;

  Message entries = Message::array();
  for (auto look = looks.begin(); const auto& [clue, item] : clues) {
    entries.push_back(clue_entry(*item, clue, listed.layout));
    if (const Styling& own = *look++; own != Styling()) entries.back()["look"] = json_of_look(own);
  }
  entries.insert(entries.end(), others.begin(), others.end());
  return entries;
}

Message extra_entries(const Reading& reading) {
  Message entries = Message::array();
  auto subgrid = reading.puzzle.layout.subgrids().begin();
  for (const Item& item : reading.document.items) {
    if (const auto* drawing = item.as<Drawing>()) entries.push_back(drawing_entry(item, *drawing));
    if (const auto* restyle = item.as<Restyle>())
      entries.emplace_back(plain_entry(
          item, "This changes only what players see."))["clue"]["clue"] = restyle->kind.rule->name;
    if (const auto* reveal = item.as<Reveal>()) {
      Message& entry = entries.emplace_back(
          plain_entry(item, "Once all of the first cells are placed, the others are lit."));
      entry.update({{"tool", "fog trigger"}, {"origin", api::json_of(reveal->placed)}});
      entry["parts"].push_back(api::json_of(reveal->lit));
    }
    if (item.is_on && item.as<KeyLine>() != nullptr && item.as<KeyLine>()->key == "subgrid" &&
        reading.puzzle.layout.names_subgrids() &&
        subgrid != reading.puzzle.layout.subgrids().end()) {
      entries.emplace_back(plain_entry(item, "It has rows, columns and boxes of its own."))
          .update({{"tool", "subgrid"}, {"places", api::json_of(subgrid++->cells())}});
    }
  }
  return entries;
}

}  // namespace nobodyhome::api
