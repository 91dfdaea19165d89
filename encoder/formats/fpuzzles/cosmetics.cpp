#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/fpuzzles/fog.hpp"
#include "encoder/formats/fpuzzles/free_drawings.hpp"
#include "encoder/formats/fpuzzles/parts.hpp"
#include "encoder/formats/sudokupad/habits.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/clues.hpp"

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

// A tagged drawing only shows a rule, as long as that rule's own key has the same cells. Returns
// that key.
std::optional<std::string> key_shown_by(const StatedCells& stated_under, const Json& entry) {
  const std::optional<std::string> tag = key_tagged_in(entry);
  if (!tag) return std::nullopt;
  const std::set<Cell> drawn = cells_named_in(entry);
  for (const auto& [key, cells] : stated_under) {
    const Rule* rule = rule_under(key);
    const bool is_meant =
        tag->empty() ? rule != nullptr && !rule->spelling.fpuzzles.tag.empty() : key == *tag;
    if (is_meant &&
        std::ranges::all_of(drawn, [&stated = cells](Cell cell) { return stated.contains(cell); }))
      return key;
  }
  return std::nullopt;
}

// SudokuPad keeps a title, rules and more in cages whose value is "name: text".
bool read_metadata(DocumentBuilder& reading, const Json& entry) {
  const std::string value = string_field(entry, "value");
  const std::string name = lower_case(value.substr(0, value.find(':')));
  const bool is_fog = value == "FOW" || value == "FOGLIGHT";
  if (is_fog && read_fog_lights(reading, entry.value("cells", Json()), value == "FOW")) return true;
  if (name == "msgcorrect" && name.size() < value.size()) {
    reading.prose(Prose::Role::message) = trimmed(std::string_view(value).substr(name.size() + 1));
    return true;
  }
  if (is_fog ||
      (name.size() < value.size() && (name == "customstyle" || name.starts_with("msg")))) {
    keep(reading, "/cage/-", entry);
    return true;
  }
  const std::size_t colon = value.find(':');
  if (colon == npos) return false;

  const std::string text(trimmed(std::string_view(value).substr(colon + 1)));
  if (name == "title" || name == "author") {
    std::string& own = reading.prose(name == "title" ? Prose::Role::title : Prose::Role::author);
    if (own.empty()) own = text;
  }
  if (name == "rules") add_to_ruleset(reading, text);
  if (name == "solution") read_embedded_solution(reading, text);
  return is_one_of(name, {"title", "author", "rules", "solution"});
}

// The clue that a number or a ? beside a row or column would be.
std::optional<Clue> room_in(const Layout& layout, const Json& entry) {
  const Json* cells = member(entry, "cells");
  if (cells == nullptr || !cells->is_array() || cells->size() != 1 || !cells->front().is_string())
    return std::nullopt;
  const auto place = parse_cell(text_of(cells->front()));
  if (!place || !layout.is_beside_a_line(*place)) return std::nullopt;
  const std::string value(trimmed(string_field(entry, "value")));
  if (value == "?") return Clue{&rules::mark, {}, {}, {*place}};
  const auto digit = parse_number(value);
  return digit ? std::optional(Clue{&rules::numbered_room, {}, {*digit}, {*place}}) : std::nullopt;
}

}  // namespace

std::string checksum_of_our_drawings(const Json& root) {
  Json ours;
  for (const auto& field : root.items()) {
    if (!is_cosmetic_key(field.key())) continue;
    for (const Json& entry : field.value()) {
      if (entry.contains(drawn_by_us)) ours[field.key()].push_back(entry);
    }
  }
  return checksum_of(ours);
}

bool is_cosmetic_key(std::string_view key) {
  return is_one_of(key, {"line", "circle", "rectangle", "text", "cage"});
}

std::set<Cell> cells_named_in(const Json& json) {
  std::set<Cell> cells;
  collect_cells(json, cells);
  return cells;
}

std::optional<std::string> key_tagged_in(const Json& drawing) {
  const std::string tag = compact(string_field(drawing, "fromConstraint"));
  if (drawing.contains("isLLConstraint")) return "lockout";
  if (!tag.empty()) return tag.ends_with("whispers") ? "whispers" : tag;
  if (drawing.contains("isNewConstraint") || drawing.contains("fromRangskSolver")) return "";
  return std::nullopt;
}

StatedCells stated_cells(const Json& root) {
  StatedCells stated;
  for (const auto& field : root.items()) {
    const bool states_rules = field.key() == own_key || rule_under(field.key()) != nullptr;
    if (states_rules && !says_nothing(field.value()))
      collect_cells(field.value(), stated[field.key()]);
  }
  return stated;
}

void read_cosmetic(DocumentBuilder& reading, const StatedCells& stated, const std::string& key,
                   const Json& entry, const ReadOptions& options) {
  Puzzle& puzzle = reading.puzzle;
  if (const std::optional<std::string> shown = key_shown_by(stated, entry)) {
    // Ours are drawn anew each time, but a setter's may have the colours that the prose speaks of.
    const bool is_ours = stated.contains(own_key) && !entry.contains(kept_by_us);
    const auto names_it = [&](const std::string& name) {
      return find_rule(name) == rule_under(*shown);
    };
    if (is_ours || std::ranges::any_of(options.ignore, names_it)) return;
    Json twin = entry;
    twin[kept_by_us] = own_key;
    keep(reading, key, twin, kept_twin);
    return;
  }
  if (key == "cage" && read_metadata(reading, entry)) return;
  if (auto room = key == "text" ? room_in(puzzle.layout, entry) : std::nullopt) {
    if (options.rooms_from_text) {
      add_clue(puzzle, std::move(*room));
      return;
    }
    if (std::ranges::count(reading.warnings, Code::numbers_around_grid, &Diagnostic::code) == 0)
      reading.warnings.push_back(
          diagnose(Code::numbers_around_grid,
                   "there are numbers around the grid, which were not read as clues"));
  }
  // Without its tag, the drawing still counts as unexplained once it is written out again.
  Json untagged = entry;
  for (const char* tag : {"fromConstraint", "isLLConstraint", "isNewConstraint", "fromRangskSolver",
                          drawn_by_us, kept_by_us})
    untagged.erase(tag);
  std::vector<Drawing> drawings = drawings_in(key, untagged);
  if (drawings.empty()) {
    keep(reading, fmt::format("/{}/-", key), untagged);
    if (cells_named_in(entry).empty())
      reading.add_caveat(fmt::format("a {} that has no cells may carry a rule", key));
  }
  for (Drawing& drawing : drawings) reading.add(std::move(drawing));
}

}  // namespace nobodyhome
