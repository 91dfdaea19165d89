#include "solver_driver/api/answers.hpp"

#include "encoder/rules/catalog.hpp"
#include "encoder/rules/checker.hpp"
#include "solver_driver/api/reports.hpp"

namespace nobodyhome::api {

Message about(const Puzzle& puzzle) {
  Message json;
  json["rules"] = rule_names(puzzle);
  if (puzzle.digits_only) json["digits_only"] = true;
  if (!puzzle.title.empty()) json["title"] = puzzle.title;
  if (!puzzle.author.empty()) json["author"] = puzzle.author;
  return json;
}

Message json_of(const Cells& cells) {
  Message names = Message::array();
  for (const Cell cell : cells) names.push_back(name_of(cell));
  return names;
}

Message json_of(const std::vector<Clue>& clues) {
  Message list = Message::array();
  for (const Clue& clue : clues) {
    Message& json = list.emplace_back();
    json["clue"] = clue.rule->name;
    if (const Written* written = clue.rule->written; clue.rule->is(Written::Role::requirement)) {
      if (written->line > 0) json["line"] = written->line;
      if (written->within != nullptr) json["rule"] = written->within->name;
      const bool borrows = written->says.empty() && written->within != nullptr;
      if (const std::string& says = borrows ? written->within->says : written->says; !says.empty())
        json["says"] = says;
      json["expression"] = written->text;
      continue;
    }
    if (!clue.origin.empty()) json["from"] = json_of(clue.origin);
    if (clue.rule->shape != Shape::whole_grid) json["cells"] = json_of(clue.cells);
    if (!clue.breaks.empty()) json["breaks"] = clue.breaks;
    if (clue.rule->shape == Shape::composite) json["clues"] = json_of(clue.children);
    if (clue.rule->values == Values::code) json["code"] = clue.code.text;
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
  json["grid"] = in_rows(solution.digits, layout.columns());
  if (solution.clued_digit) {
    json["clued_digit"] = *solution.clued_digit;
    json["code"] = solution_code(layout, solution);
  }
  if (const Message unknowns = by_unknown(layout, solution.unknowns); !unknowns.empty())
    json["unknowns"] = unknowns;
  return json;
}

Message json_of(const Layout& layout, const std::vector<Solution>& solutions) {
  Message list = Message::array();
  for (const Solution& solution : solutions) list.push_back(json_of(layout, solution));
  return list;
}

Message json_of(const Puzzle& puzzle, const Verdict& verdict) {
  Message json;
  json["status"] = name_of(verdict.status);
  json.update(about(puzzle));
  json["solutions"] = json_of(puzzle.layout, verdict.solutions);
  for (std::size_t i = 0; has_second_digits(puzzle) && i < verdict.solutions.size(); ++i) {
    Message seconds = Message::array();
    for (const Digit digit : Checker(puzzle).worth_of(verdict.solutions[i]).seconds)
      seconds.push_back(digit == no_second ? Message() : Message(digit));
    json["solutions"][i]["second_digits"] = in_rows(seconds, puzzle.layout.columns());
  }
  if (verdict.status == Status::multiple &&
      verdict.solutions[0].digits == verdict.solutions[1].digits)
    json["same_digits"] = true;
  json["complete"] = verdict.status != Status::unknown;
  return json;
}

Message in_rows(const Message& items, int columns) {
  Message rows = Message::array();
  for (auto row = items.begin(); row != items.end(); row += columns)
    rows.push_back(Message::array_t(row, row + columns));
  return rows;
}

Message by_unknown(const Layout& layout, const Message& items) {
  Message json;
  for (const Unknown& unknown : layout.unknowns()) {
    if (unknown.is_helper) continue;
    Message own = Message::array_t(items.begin() + unknown.first,
                                   items.begin() + unknown.first + unknown.count);
    // An item is a value, or a list of them.
    for (Message& item : own) {
      for (Message& value : item) value = value.get<int>() + unknown.shift;
    }
    Message& shaped = json[unknown.name] =
        unknown.count == 1 && unknown.site != Unknown::Site::edge ? own.front() : own;
    if (unknown.columns > 0) shaped = in_rows(own, unknown.columns);
  }
  return json;
}

}  // namespace nobodyhome::api
