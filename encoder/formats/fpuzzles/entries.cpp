#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/fpuzzles/parts.hpp"
#include "encoder/rules/clues.hpp"

namespace nobodyhome {
namespace {

const Json& required(const Json& entry, const char* field) {
  const Json* value = member(entry, field);
  if (value == nullptr) refuse(Code::bad_field, "\"{}\" is missing", field);
  return *value;
}

Cell single_cell(const Json& entry) { return read_cell(text_of(required(entry, "cell"))); }

bool is_style(std::string_view field) {
  return is_one_of(field, {"outlineC", "baseC", "fontC", "width", "height", "size", "angle"});
}

bool is_read(const Rule& rule, std::string_view field) {
  const FpuzzlesKey& key = rule.spelling.fpuzzles;
  const Shape shape = rule.shape;
  const Values values = rule.values;
  if (field == "value")
    return values != Values::none && values != Values::other_number && values != Values::digits;
  if (field == "values") return values == Values::digits;
  if (field == "lines") return shape == Shape::line || shape == Shape::arrow;
  if (field == "cloneCells") return shape == Shape::copy;
  if (field == "direction") return shape == Shape::diagonal;
  const bool one_cell = shape == Shape::cell && key.form != FpuzzlesKey::Form::cells;
  if (field == "cell") return one_cell || shape == Shape::outside || shape == Shape::diagonal;
  if (field == "cells") return !one_cell && shape != Shape::line;
  return is_style(field) || is_one_of(field, {"fromConstraint", drawn_by_us});
}

std::vector<int> values_of(const Rule& rule, const Json& entry) {
  std::vector<int> values;
  if (rule.values == Values::none || rule.values == Values::other_number) return values;
  const Json* field = member(entry, rule.values == Values::digits ? "values" : "value");
  if (field == nullptr) return values;
  if (rule.values == Values::digits) {
    for (const Json& digit : list_of(*field)) values.push_back(read_value(rule, text_of(digit)));
  } else if (!trimmed(text_of(*field)).empty()) {
    values.push_back(read_value(rule, text_of(*field)));
  }
  return values;
}

void read_arrow(DocumentBuilder& reading, Clue clue, const Json& entry) {
  clue.origin = cells_of(&required(entry, "cells"));
  if (std::ssize(clue.origin) > max_size)
    refuse(Code::too_large, "the pill has more than {} cells", max_size);
  for (const Json& path : list_of(required(entry, "lines"))) {
    clue.cells = cells_of(&path);
    if (clue.cells.empty()) continue;
    if (std::ranges::count(clue.origin, clue.cell()) == 0) {
      refuse(Code::bad_field, "the shaft starts at {}, which is not in its bulb",
             name_of(clue.cell()));
    }
    clue.cells.erase(clue.cells.begin());
    if (clue.cells.empty()) {
      reading.warnings.push_back(diagnose(Code::partly_read,
                                          "a shaft at {} never leaves its bulb, so it is no clue",
                                          name_of(clue.origin.front())));
    } else {
      add_clue(reading.puzzle, clue);
    }
  }
}

void read_diagonal(DocumentBuilder& reading, Clue clue, const Json& entry) {
  Puzzle& puzzle = reading.puzzle;
  const std::string name = text_of(required(entry, "direction"));
  const auto direction = std::ranges::find(named_diagonals, name, &NamedDiagonal::name);
  if (direction == named_diagonals.end())
    refuse(Code::bad_field, "the direction {} is not UL, UR, DL or DR", in_quotes(name));
  const Cell place = single_cell(entry);
  clue.origin = {place};
  clue.cells = {place + direction->step};
  add_clue(puzzle, std::move(clue));
  const Cells listed = cells_of(member(entry, "cells"));
  if (!listed.empty() && distinct(listed) != distinct(puzzle.clues.back().cells)) {
    reading.add_caveat(
        fmt::format("the little killer at {} lists other cells than its direction gives; the "
                    "direction was followed",
                    name_of(place)));
  }
}

void keep_style(DocumentBuilder& reading, const Rule& rule, const Json& entry) {
  Json style = Json::object();
  for (const auto& field : entry.items()) {
    if (is_style(field.key())) style[field.key()] = field.value();
  }
  if (style.empty()) return;
  const std::set<Cell> cells = cells_named_in(entry);
  keep(reading,
       fmt::format("{} {}", rule.spelling.fpuzzles.key, names_of({cells.begin(), cells.end()})),
       style, kept_style);
}

void read_clues_of(DocumentBuilder& reading, const Rule& rule, const Json& entry) {
  Puzzle& puzzle = reading.puzzle;
  const FpuzzlesKey& key = rule.spelling.fpuzzles;
  if (!entry.is_object()) refuse(Code::bad_field, "{} is not an object", in_quotes(entry.dump()));
  for (const auto& field : entry.items()) {
    if (is_read(rule, field.key()) || says_nothing(field.value())) continue;
    reading.add_caveat(fmt::format("\"{}\" has a field {} with no known meaning", key.key,
                                   in_quotes(field.key())));
  }

  Clue clue{&rule, {}, values_of(rule, entry)};
  const bool needs_value = rule.values != Values::none && rule.values != Values::optional_total &&
                           rule.form.usual_value == nullptr;
  if (needs_value && clue.values.empty())
    return;  // The editor leaves these where nothing was typed.
  if (rule.values == Values::optional_total && !clue.values.empty() && clue.value() <= 0) {
    reading.warnings.push_back(diagnose(
        Code::partly_read, "a cage with the value {} was read as having no total", clue.value()));
    clue.values.clear();
  }

  const auto add_with = [&](Cells cells) {
    clue.cells = std::move(cells);
    if (!clue.cells.empty() || !clue.origin.empty() ||
        (rule.shape != Shape::line && !clue.values.empty()) || rule.shape == Shape::pair) {
      add_clue(puzzle, clue);
    }
  };
  if (rule.shape == Shape::arrow) {
    read_arrow(reading, clue, entry);
  } else if (rule.shape == Shape::diagonal) {
    read_diagonal(reading, clue, entry);
    if (clue.value() == 0)
      reading.warnings.push_back(diagnose(
          Code::likely_slip, "a little killer has the value 0, which no diagonal can meet"));
  } else if (rule.shape == Shape::outside) {
    clue.origin = {single_cell(entry)};
    add_with({});
  } else if (rule.shape == Shape::line) {
    for (const Json& path : list_of(required(entry, "lines"))) add_with(cells_of(&path));
  } else if (rule.shape == Shape::copy) {
    clue.origin = cells_of(&required(entry, "cells"));
    add_with(cells_of(&required(entry, "cloneCells")));
  } else if (key.form == FpuzzlesKey::Form::cells) {
    for (const Cell cell : cells_of(&required(entry, "cells"))) add_with({cell});
  } else {
    add_with(rule.shape == Shape::cell ? Cells{single_cell(entry)}
                                       : cells_of(&required(entry, "cells")));
  }
}

}  // namespace

Cells cells_of(const Json* names) {
  Cells cells;
  if (names == nullptr) return cells;
  for (const Json& name : list_of(*names)) cells.push_back(read_cell(text_of(name)));
  return cells;
}

void read_fpuzzles_entry(DocumentBuilder& reading, const Rule& rule, const Json& entry) {
  const std::size_t clues = reading.puzzle.clues.size();
  read_clues_of(reading, rule, entry);
  if (reading.puzzle.clues.size() > clues) {
    keep_style(reading, rule, entry);
  } else if (!rule.spelling.fpuzzles.key.empty()) {
    // It is no clue, but a player sees it. SudokuPad cannot draw a shaft that never leaves its
    // bulb.
    Json shown = entry;
    if (rule.shape == Shape::arrow) shown["lines"] = Json::array();
    keep(reading, fmt::format("/{}/-", rule.spelling.fpuzzles.key), shown);
  }
}

}  // namespace nobodyhome
