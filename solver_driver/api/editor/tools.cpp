#include "solver_driver/api/editor/tools.hpp"

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/picture/svg.hpp"
#include "encoder/formats/rule_lists.hpp"
#include "encoder/formats/text/clue_lines.hpp"
#include "encoder/language/in_force.hpp"
#include "encoder/language/library.hpp"
#include "solver_driver/queries/drafting/offers.hpp"

namespace nobodyhome::api {
namespace {

struct Gesture {
  /// How many cells make a clue, or 0 for any number.
  int picks;
  const char* how;
  /// For the tool's picture.
  Cells sample;
};

Gesture gesture_for(const Rule& rule) {
  const Cells row{{1, 1}, {1, 2}, {1, 3}};
  const Cells bend{{2, 1}, {1, 1}, {1, 2}};
  const Cells pair{{1, 1}, {1, 2}};
  if (rule.look.style == Look::Style::inequality)
    return {2, "Drag from the larger digit to the smaller.", pair};
  if (rule.statement != nullptr && rule.statement->footing == language::Footing::point)
    return {0, "Pick a cell, the two cells of an edge, or the four around a corner.", pair};
  switch (usual_shape(rule)) {
    case Shape::cell:
      return {1, "Pick a cell.", {{1, 1}}};
    case Shape::pair:
      return {2, "Drag across an edge, or pick the two cells.", pair};
    case Shape::corner:
      return {4, "Pick the four cells around a corner.", {{1, 1}, {1, 2}, {2, 2}, {2, 1}}};
    case Shape::line:
      return {0, "Drag along the line from its start.", bend};
    case Shape::arrow:
    case Shape::led:
      return {0, "Start at the cell that it leads from, and drag along the rest.", bend};
    case Shape::copy:
      return {0, "Pick the cells, and then as many again for their copy.", pair};
    case Shape::outside:
      return {1, "Pick a place beside a row or column.", {{0, 1}}};
    case Shape::diagonal:
      return {2,
              "Drag from a place outside the grid to the first cell of the diagonal.",
              {{0, 0}, {1, 1}}};
    case Shape::parts:
      return {0,
              "Pick the cells. Those that touch in the order of picking make one part.",
              {{1, 1}, {2, 2}}};
    default:
      return {0, "Drag over the cells.", rule.statement == nullptr ? pair : row};
  }
}

std::string cells_for(const Rule& rule, const Cells& picks) {
  const Shape shape = rule.shape;
  if (shape == Shape::copy && picks.size() % 2 != 0)
    refuse(Code::bad_change, "a {} needs as many cells again for its copy", rule.name);
  const bool has_origin = rule.has_origin() || shape == Shape::diagonal;
  const std::size_t first_part = shape == Shape::copy ? picks.size() / 2 : (has_origin ? 1 : 0);
  std::string text;
  for (std::size_t i = 0; i < picks.size(); ++i) {
    if (shape == Shape::parts && i > 0 && !are_neighbours(picks[i - 1], picks[i])) text += " |";
    text += ' ' + name_of(picks[i]) + (i + 1 == first_part ? " ->" : "");
  }
  return text;
}

// Null if the kind cannot be drawn so.
Message picture_of(const Puzzle& puzzle, std::string_view name, const Cells& picks,
                   std::string_view value) {
  try {
    Puzzle sample = puzzle.with_clues({});
    for (ClueItem& item : ClueLineReader(puzzle).read(drawn_line(puzzle, name, picks, value)))
      sample.clues.push_back(std::move(item.clue));
    const auto [top, bottom] = std::ranges::minmax(picks, {}, &Cell::row);
    const auto [left, right] = std::ranges::minmax(picks, {}, &Cell::column);
    return {
        {"elements", clue_layer(sample).elements},
        {"cells",
         {left.column - 1, top.row - 1, right.column - left.column + 1, bottom.row - top.row + 1}}};
  } catch (const InputError&) {
    return nullptr;
  }
}

Message tool_for(const Puzzle& puzzle, const Rule& rule, std::string_view name, bool is_preset) {
  const Gesture gesture = gesture_for(rule);
  const std::size_t equals = rule.spelling.example.find('=');
  std::string example(
      equals == npos || is_preset ? "" : trimmed(rule.spelling.example.substr(equals + 1)));
  std::string_view value = rule.values == Values::none || is_preset ? "none" : "required";
  if (value == "required" &&
      (rule.form.usual_value != nullptr || rule.values == Values::optional_total))
    value = "optional";
  if (rule.statement != nullptr) {
    const auto is_a_number = [](const language::Parameter& one) {
      return one.sort >= language::Parameter::Sort::number;
    };
    const auto& parameters = rule.statement->parameters;
    const auto number = std::ranges::find_if(parameters, is_a_number);
    value = number == parameters.end() ? "none" : (number->usual ? "optional" : "required");
    example = value == "required" ? "3" : "";
    if (rule.statement->takes_a_direction_at(0)) example = "right";
  }
  Message picture =
      picture_of(puzzle, name, gesture.sample, rule.form.usual_value != nullptr ? "" : example);
  if (picture.is_null()) picture = picture_of(puzzle, name, gesture.sample, "1");
  const bool is_an_area = rule.shape == Shape::group || rule.shape == Shape::corner ||
                          rule.look.style == Look::Style::cage;
  const bool is_in_use = !is_preset && std::ranges::any_of(puzzle.clues, [&](const Clue& clue) {
    return clue.rule->name == name;
  });
  const bool is_own =
      rule.statement != nullptr && (rule.statement->line > 0 || rule.statement->within != nullptr);
  const bool is_common = !is_preset && !rule.spelling.fpuzzles.key.empty() &&
                         (rule.spelling.fpuzzles.tag.empty() || rule.shape == Shape::line);
  return {{"name", name},
          {"label", is_preset || rule.words.noun.empty() ? name : rule.words.noun},
          {"kind", rule.name},
          {"aliases", rule.spelling.aliases},
          {"is_area", is_an_area},
          {"says", rule.words.meaning},
          {"how", gesture.how},
          {"picks", gesture.picks},
          {"value", value},
          {"example", example},
          {"is_digit", rule.look.style == Look::Style::digit},
          {"is_common", is_common || is_in_use || is_own},
          {"picture", std::move(picture)}};
}

}  // namespace

std::string drawn_line(const Puzzle& puzzle, std::string_view kind, const Cells& picks,
                       std::string_view value) {
  const Rule* rule = language::kind_called(puzzle, kind).rule;
  if (rule == nullptr) refuse(Code::bad_change, "{} is no kind of clue", in_quotes(kind));
  return fmt::format("{}:{}{}{}", kind, cells_for(*rule, picks),
                     trimmed(value).empty() ? "" : " = ", trimmed(value));
}

Message tools_for(const Puzzle& puzzle) {
  Message tools = Message::array();
  std::set<std::string_view> names;
  const auto add_written = [&](const language::Script& script) {
    for (const language::Statement& kind : script.statements) {
      const bool is_in_force = kind.within == nullptr || puzzle.has(kind.within->rule);
      if (kind.role == StatementRole::kind && is_in_force && names.insert(kind.name).second)
        tools.push_back(tool_for(puzzle, kind.rule, kind.name, false));
    }
  };
  if (puzzle.script) add_written(*puzzle.script);
  for (const Rule* rule : catalog()) {
    if (rule->shape == Shape::whole_grid || rule->shape == Shape::nowhere ||
        rule->shape == Shape::composite || !names.insert(rule->name).second)
      continue;
    tools.push_back(tool_for(puzzle, *rule, rule->name, false));
    // Some presets are only another spelling of the one before.
    std::set<int (*)(const Layout&)> values;
    for (const Preset& preset : rule->spelling.presets) {
      if (values.insert(preset.value).second)
        tools.push_back(tool_for(puzzle, *rule, preset.name, true));
    }
  }
  add_written(language::library());
  return tools;
}

Message grid_rules_for(const Puzzle& puzzle) {
  std::map<std::string, std::string> sentences;
  for (const Rule* rule : catalog()) {
    if (rule->shape == Shape::whole_grid) sentences.emplace(rule->name, rule->words.meaning);
  }
  for (const auto& [name, meaning] : rule_bundles()) sentences.emplace(name, meaning);
  for (const language::Statement& rule : language::library().statements) {
    if (rule.role == StatementRole::heading) sentences.emplace(rule.name, rule.says);
  }
  for (const std::string_view name :
       puzzle.script ? puzzle.script->rule_names() : std::vector<std::string_view>()) {
    const language::Statement* own = puzzle.script->find(StatementRole::heading, name);
    sentences[std::string(name)] = own != nullptr ? own->says : "A rule of this puzzle's own.";
  }
  Message rules = Message::array();
  for (const auto& [name, says] : sentences) {
    // It is what is left when there are no others.
    if (name != rule_bundles().front().first) rules.push_back({{"name", name}, {"says", says}});
  }
  return rules;
}

}  // namespace nobodyhome::api
