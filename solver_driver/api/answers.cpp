#include "solver_driver/api/answers.hpp"

#include "encoder/base/refuse.hpp"
#include "encoder/formats/text/text.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/checker.hpp"
#include "encoder/rules/clues.hpp"
#include "encoder/rules/letters.hpp"

namespace nobodyhome::api {
namespace {

Message in_rows(const Message::array_t& items, int columns) {
  Message rows = Message::array();
  for (auto row = items.begin(); row != items.end(); row += columns)
    rows.push_back(Message::array_t(row, row + columns));
  return rows;
}

}  // namespace

Message about(const Document& document, const Puzzle& puzzle) {
  Message json;
  json["rules"] = rule_names(puzzle);
  if (puzzle.digits_only) json["digits_only"] = true;
  if (!document.title().empty()) json["title"] = document.title();
  if (!document.author().empty()) json["author"] = document.author();
  if (!document.is_guessed) return json;
  std::vector<Clue> guessed;
  for (const ClueItem* item : document.all<ClueItem>()) {
    if (item->is_guessed) guessed.push_back(item->clue);
  }
  json["guessed"] = json_of(guessed);
  return json;
}

Message json_of(const Cells& cells) {
  Message names = Message::array();
  for (const Cell cell : cells) names.push_back(name_of(cell));
  return names;
}

Cells cells_in(const Message& names) {
  Cells cells;
  for (const Message& name : names) {
    if (!name.is_string()) refuse(Code::bad_request, "a cell is named by a text, such as r1c2");
    const auto& text = name.get_ref<const std::string&>();
    const std::optional<Cell> extra = parse_cell(text) ? std::nullopt : parse_extra_cell(text);
    cells.push_back(extra ? *extra : read_cell(text));
  }
  return cells;
}

Message json_of(const std::vector<Clue>& clues) {
  Message list = Message::array();
  for (const Clue& clue : clues) {
    Message& json = list.emplace_back();
    json["clue"] = clue.rule->name;
    if (const Statement* statement = clue.rule->statement;
        clue.rule->is(StatementRole::requirement)) {
      if (statement->line > 0) json["line"] = statement->line;
      if (statement->within != nullptr) json["rule"] = statement->within->name;
      const bool borrows = statement->says.empty() && statement->within != nullptr;
      if (const std::string& says = borrows ? statement->within->says : statement->says;
          !says.empty())
        json["says"] = says;
      json["expression"] = statement->text;
      continue;
    }
    if (!clue.origin.empty()) json["from"] = json_of(clue.origin);
    if (clue.rule->shape != Shape::whole_grid) json["cells"] = json_of(clue.cells);
    if (!clue.breaks.empty()) json["breaks"] = clue.breaks;
    if (clue.rule->shape == Shape::composite) json["clues"] = json_of(clue.children);
    if (clue.rule->values == Values::code || has_words(clue)) json["code"] = clue.code.text;
    if (clue.rule->values == Values::digits || clue.values.size() > 1) {
      json["values"] = clue.values;
    } else if (!clue.values.empty()) {
      json["value"] = clue.value();
    }
  }
  return list;
}

Message json_of(const Layout& layout, const Solution& solution) {
  Message json;
  Message digits = solution.digits;
  for (Message& digit : digits) {
    if (layout.stands_for_empty(digit.get<Digit>())) digit = nullptr;
  }
  json["grid"] = by_cell(layout, digits);
  if (solution.clued_digit) {
    json["clued_digit"] = *solution.clued_digit;
    json["code"] = solution_code(layout, solution);
  }
  if (const Message unknowns = by_unknown(layout, solution.unknowns, layout.first_unknown_slot());
      !unknowns.empty())
    json["unknowns"] = unknowns;
  return json;
}

Message json_of(const Layout& layout, const std::vector<Solution>& solutions) {
  Message list = Message::array();
  for (const Solution& solution : solutions) list.push_back(json_of(layout, solution));
  return list;
}

Message json_of(const Document& document, const Puzzle& puzzle, const Verdict& verdict) {
  Message json;
  json["status"] = name_of(verdict.status);
  json.update(about(document, puzzle));
  json["solutions"] = json_of(puzzle.layout, verdict.solutions);
  const bool has_seconds = has_second_digits(puzzle);
  if (has_seconds || verdict.status == Status::multiple) {
    const Checker checker(puzzle);
    for (std::size_t i = 0; has_seconds && i < verdict.solutions.size(); ++i) {
      Message seconds = Message::array();
      for (const Digit digit : checker.worth_of(verdict.solutions[i]).seconds)
        seconds.push_back(digit == no_second ? Message() : Message(digit));
      json["solutions"][i]["second_digits"] = by_cell(puzzle.layout, seconds);
    }
    if (verdict.status == Status::multiple &&
        checker.cells_that_differ(verdict.solutions[0], verdict.solutions[1]).empty())
      json["same_digits"] = true;
  }
  json["complete"] = verdict.status != Status::unknown;
  return json;
}

Message json_of(const char* severity, const Diagnostic& diagnostic) {
  Message json{{"severity", severity},
               {"code", name_of(diagnostic.code)},
               {"message", diagnostic.message},
               {"facts", diagnostic.facts}};
  const Position& place = diagnostic.place;
  if (place.line > 0)
    json.update(
        {{"line", place.line}, {"column", std::max(place.column, 1)}, {"length", place.length}});
  return json;
}

Message by_cell(const Layout& layout, const Message& items, const Message& hole) {
  return in_rows(layout.with_holes(items.get_ref<const Message::array_t&>(), hole),
                 layout.columns());
}

Message by_unknown(const Layout& layout, const Message& items, int first_slot,
                   const Message& hole) {
  Message json;
  for (const Unknown& unknown : layout.unknowns()) {
    if (unknown.is_helper) continue;
    const auto first = items.begin() + unknown.slot - first_slot;
    Message own = Message::array_t(first, first + unknown.count);
    // An item is a value, or a list of them.
    for (Message& item : own) {
      for (Message& value : item) value = value.get<int>() + unknown.shift;
    }
    Message& shaped = json[unknown.name] =
        unknown.count == 1 && unknown.site != Unknown::Site::edge ? own.front() : own;
    if (unknown.columns > 0)
      shaped = unknown.site == Unknown::Site::cell ? by_cell(layout, own, hole)
                                                   : in_rows(own, unknown.columns);
  }
  return json;
}

}  // namespace nobodyhome::api
