#include "solver_driver/api/editor/tools.hpp"

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/picture/svg.hpp"
#include "encoder/formats/rule_lists.hpp"
#include "encoder/formats/text/clue_lines.hpp"
#include "encoder/formats/text/lines.hpp"
#include "encoder/language/in_force.hpp"
#include "encoder/language/library.hpp"
#include "encoder/language/syntax/names.hpp"
#include "encoder/rules/describe.hpp"
#include "solver_driver/api/editor/gestures.hpp"
#include "solver_driver/queries/drafting/offers.hpp"

namespace nobodyhome::api {
namespace {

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

// Some kinds mean nothing on this grid, or without a rule that is not in force.
bool can_be_added(const Puzzle& puzzle, const Rule& rule) {
  const auto is_missing = [&](const Rule* needed) {
    return needed != nullptr && !puzzle.has(*needed);
  };
  return can_be_offered(rule) && std::ranges::none_of(rule.needs.rules, is_missing) &&
         (rule.needs.lacks == nullptr || rule.needs.lacks(puzzle.layout).empty());
}

// A pill is the same kind as an arrow, but setters look for it under its own name.
Message pill_tool(const Puzzle& puzzle, Message arrow) {
  Puzzle sample = puzzle.with_clues({{&rules::arrow, {{2, 2}}, {}, {{1, 1}, {1, 2}}}});
  arrow.update(
      {{"name", "pill-arrow"},
       {"label", "pill arrow"},
       {"lead", 2},
       {"can_be_offered", false},
       {"how", "Drag over the pill and on along the shaft. Drag from the pill for another shaft."},
       {"picture", nullptr}});
  if (std::ranges::all_of(Block{{1, 1}, {2, 2}}.cells(),
                          [&](Cell cell) { return puzzle.layout.contains(cell); }))
    arrow["picture"] = {{"elements", clue_layer(sample).elements}, {"cells", {0, 0, 2, 2}}};
  return arrow;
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
  const bool is_an_area = gesture.name == "area" || gesture.name == "corner";
  const bool is_in_use = !is_preset && std::ranges::any_of(puzzle.clues, [&](const Clue& clue) {
    return clue.rule->name == name;
  });
  const bool is_own =
      rule.statement != nullptr && (rule.statement->line > 0 || rule.statement->within != nullptr);
  const bool is_common = !is_preset && !rule.spelling.fpuzzles.key.empty() &&
                         (rule.spelling.fpuzzles.tag.empty() || rule.shape == Shape::line);
  return {{"name", name},
          {"label", setters_name(rule, name)},
          {"family", gesture.family},
          {"is_for_these_rules",
           is_own || (rule.needs.rules[0] != nullptr && can_be_added(puzzle, rule))},
          {"takes_digits", rule.values == Values::digits},
          {"gesture", gesture.name},
          {"open_ends", open_ends_of(rule)},
          {"may_retrace", may_retrace(rule)},
          {"lead", &rule == &rules::value_indexer ? 2 : 1},
          {"can_be_offered", can_be_added(puzzle, rule)},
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

std::string drawn_line(const Puzzle& puzzle, std::string_view kind, const Cells& origin,
                       const std::vector<Cells>& parts, std::string_view value) {
  const Rule* rule = language::kind_called(puzzle, kind).rule;
  if (rule == nullptr) refuse(Code::bad_change, "{} is no kind of clue", in_quotes(kind));
  Clue clue{.rule = rule, .origin = origin, .names_its_line = !parts.front().empty()};
  clue.set_parts(parts);
  // Such a kind has a twin for outside the grid, whose place alone says where it stands.
  if (rule->outside != nullptr && !origin.empty() && !rule->has_origin()) clue.rule = rule->outside;
  return fmt::format("{}:{}", kind, clue_body(clue, trimmed(value)));
}

Named kind_of(const Clue& clue, const Layout& layout) {
  for (const Preset& preset : clue.rule->spelling.presets) {
    if (clue.values == std::vector{preset.value(layout)}) return {clue.rule, &preset};
  }
  return {clue.rule};
}

std::string_view tool_of(const Clue& clue, const Layout& layout) {
  if (clue.rule == &rules::arrow && clue.origin.size() > 1) return "pill-arrow";
  const Named kind = kind_of(clue, layout);
  return kind.preset != nullptr ? kind.preset->name : kind.rule->name;
}

Message words_for(const Puzzle& puzzle) {
  std::set<std::string> names;
  for (int number = 0; number <= static_cast<int>(language::Builtin::clues); ++number)
    names.emplace(language::name_of(static_cast<language::Builtin>(number)));
  for (const Unknown& unknown : puzzle.layout.unknowns()) names.insert(unknown.name);
  Message shapes = Message::array();
  for (const ShapeWord& shape : shape_words) shapes.push_back(shape.word);
  const std::vector<std::string_view> keys = keys_besides_clues();
  return {{"keys", std::set(keys.begin(), keys.end())}, {"names", names}, {"shapes", shapes}};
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
    if (rule == &rules::arrow) tools.push_back(pill_tool(puzzle, tools.back()));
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
