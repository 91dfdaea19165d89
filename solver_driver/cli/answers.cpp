#include "solver_driver/cli/answers.hpp"

#include "encoder/base/strings.hpp"
#include "encoder/rules/catalog.hpp"
#include "solver_driver/cli/reports.hpp"

namespace nobodyhome::cli {

std::string json_line(const Answer& json) {
  return printable(json.dump(-1, ' ', false, Answer::error_handler_t::replace)) + '\n';
}

Answer about(const Puzzle& puzzle) {
  Answer json{{"rules", rule_names(puzzle)}};
  if (!puzzle.title.empty()) json["title"] = puzzle.title;
  if (!puzzle.author.empty()) json["author"] = puzzle.author;
  return json;
}

Answer json_of(const Cells& cells) {
  Answer names = Answer::array();
  for (const Cell cell : cells) names.push_back(name_of(cell));
  return names;
}

Answer json_of(const Solution& solution) {
  Answer json;
  for (auto row = solution.digits.begin(); row != solution.digits.end(); row += solution.size) {
    json["grid"].push_back(std::vector(row, row + solution.size));
  }
  if (solution.clued_digit) {
    json["clued_digit"] = *solution.clued_digit;
    json["code"] = solution_code(solution);
  }
  return json;
}

Answer json_of(const Clue& clue) {
  Answer json{{"clue", clue.rule->name}};
  if (!clue.origin.empty()) json["from"] = json_of(clue.origin);
  if (clue.rule->shape != Shape::whole_grid) json["cells"] = json_of(clue.cells);
  if (clue.rule->values == Values::digits) {
    json["values"] = clue.values;
  } else if (!clue.values.empty()) {
    json["value"] = clue.value();
  }
  return json;
}

Answer json_of(const Puzzle& puzzle, const Verdict& verdict) {
  Answer json{{"status", name_of(verdict.status)}};
  json.update(about(puzzle));
  json["solutions"] = json_list(verdict.solutions);
  json["complete"] = verdict.status != Status::unknown;
  return json;
}

}  // namespace nobodyhome::cli
