#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/clues.hpp"
#include "encoder/formats/fpuzzles/parts.hpp"
#include "encoder/rules/catalog.hpp"

namespace nobodyhome {
namespace {

std::string string_field(const Json& entry, const std::string& field) {
  const Json* value = member(entry, field);
  return value != nullptr && (value->is_string() || value->is_number()) ? text_of(*value) : "";
}

void collect_cells(const Json& json, std::set<Cell>& cells) {
  if (json.is_structured()) {
    for (const Json& item : json) collect_cells(item, cells);
  } else if (const auto cell = json.is_string() ? parse_cell(text_of(json)) : std::nullopt) {
    cells.insert(*cell);
  }
}

// A tagged drawing only shows a rule, as long as that rule's own key has the same cells.
bool shows_a_stated_rule(const StatedCells& stated_under, const Json& entry) {
  std::set<Cell> drawn;
  collect_cells(entry, drawn);
  const auto stated = [&](std::string_view key) {
    const auto found = stated_under.find(key);
    return found != stated_under.end() &&
           std::ranges::all_of(drawn, [&](Cell cell) { return found->second.contains(cell); });
  };
  std::string tag = joined(words_of(lower_case(string_field(entry, "fromConstraint")), "-"), "");
  if (tag.ends_with("whispers")) tag = "whispers";
  if (entry.contains("isLLConstraint")) tag = "lockout";
  if (!tag.empty()) return stated(tag);
  return (entry.contains("isNewConstraint") || entry.contains("fromRangskSolver")) &&
         std::ranges::any_of(fpuzzles_keys(), [&](const FpuzzlesKey& key) {
           return !key.tag.empty() && stated(key.key);
         });
}

// SudokuPad keeps a title, rules and more in cages whose value is "name: text".
bool read_metadata(Reading& reading, const Json& entry) {
  const std::string value = string_field(entry, "value");
  if (value == "FOW" || value == "FOGLIGHT") return true;
  const std::size_t colon = value.find(':');
  if (colon == npos) return false;
  const std::string name = lower_case(value.substr(0, colon));
  const std::string text(trimmed(std::string_view(value).substr(colon + 1)));
  Puzzle& puzzle = reading.puzzle;
  if (name == "title" && puzzle.title.empty()) puzzle.title = text;
  if (name == "author" && puzzle.author.empty()) puzzle.author = text;
  if (name == "rules") puzzle.ruleset += (puzzle.ruleset.empty() ? "" : "\n") + text;
  if (name == "solution") read_embedded_solution(reading, text);
  return is_one_of(name, {"title", "author", "rules", "solution", "customstyle"}) ||
         name.starts_with("msg");
}

// The clue that a number or a ? beside a row or column would be.
std::optional<Clue> room_in(const Layout& layout, const Json& entry) {
  const Json* cells = member(entry, "cells");
  if (cells == nullptr || !cells->is_array() || cells->size() != 1 || !cells->front().is_string())
    return std::nullopt;
  const auto place = parse_cell(text_of(cells->front()));
  if (!place || !layout.inward_from(*place)) return std::nullopt;
  const std::string value(trimmed(string_field(entry, "value")));
  if (value == "?") return Clue{&rules::mark, {}, {}, {*place}};
  const auto digit = parse_number(value);
  return digit ? std::optional(Clue{&rules::numbered_room, {}, {*digit}, {*place}}) : std::nullopt;
}

}  // namespace

bool is_cosmetic_key(std::string_view key) {
  return is_one_of(key, {"line", "circle", "rectangle", "text", "cage"});
}

StatedCells stated_cells(const Json& root) {
  StatedCells stated;
  for (const auto& field : root.items()) {
    const bool states_rules =
        field.key() == own_key || find_fpuzzles_key(field.key(), false) != nullptr;
    if (states_rules && !says_nothing(field.value()))
      collect_cells(field.value(), stated[field.key()]);
  }
  return stated;
}

void read_cosmetic(Reading& reading, const StatedCells& stated, const std::string& key,
                   const Json& entry, const ReadOptions& options) {
  Puzzle& puzzle = reading.puzzle;
  if (shows_a_stated_rule(stated, entry) || (key == "cage" && read_metadata(reading, entry)))
    return;
  if (auto room = key == "text" ? room_in(puzzle.layout, entry) : std::nullopt) {
    if (options.rooms_from_text) {
      add_clue(puzzle, std::move(*room));
      return;
    }
    const std::string hint =
        "there are numbers around the grid; if they are Numbered Rooms clues, use "
        "--rooms-from-text";
    if (reading.warnings.empty() || reading.warnings.back() != hint)
      reading.warnings.push_back(hint);
  }
  // Without its tag, the drawing still counts as unexplained once it is written out again.
  Json untagged = entry;
  for (const char* tag :
       {"fromConstraint", "isLLConstraint", "isNewConstraint", "fromRangskSolver"})
    untagged.erase(tag);
  puzzle.drawings.push_back({key, untagged.dump()});
}

}  // namespace nobodyhome
