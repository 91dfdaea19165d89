#include "encoder/formats/guess/kinds.hpp"

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/language/library.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/clues.hpp"

namespace nobodyhome::guess {
namespace {

bool is_drawn_as(const Rule& rule, Form form) {
  using enum Look::Style;
  const auto has_style = [&](std::initializer_list<Look::Style> styles) {
    return std::ranges::count(styles, rule.look.style) > 0;
  };
  switch (form) {
    case Form::rising_diagonal:
      return has_style({rising_diagonal});
    case Form::falling_diagonal:
      return has_style({falling_diagonal});
    case Form::line_from_a_bulb:
      return has_style({thermometer, hollow_thermometer, arrow}) ||
             (has_style({line, own_arrow}) && rule.has_origin());
    case Form::line_between_shapes:
      return has_style({line_between_circles, line_between_diamonds});
    case Form::joined_line:
    case Form::line:
    case Form::branching_line:
      return has_style({line, own_arrow}) && !rule.has_origin();
    case Form::corner:
      return has_style({digits_on_corner, dots});
    case Form::edge:
      return has_style({dot, label_on_edge, walls});
    case Form::sign_on_edge:
      return has_style({inequality});
    case Form::outside_diagonal:
      return rule.shape == Shape::diagonal;
    case Form::outside:
      return rule.shape == Shape::outside;
    case Form::cage:
      return has_style({cage});
    case Form::cell:
      return has_style({disc, block, tint, inward_chevrons, outward_chevrons, circles, squares,
                        diamonds, shading});
    case Form::all_cells:
      return has_style({ring, area}) && !rule.has_origin();
    case Form::patch:
      return has_style({area}) && !rule.has_origin();
    case Form::copy:
      return rule.shape == Shape::copy;
  }
  return false;
}

bool stands_alone(const Rule& rule) {
  return !rule.needs.clued_digit && rule.needs.declare == nullptr && rule.needs.rules[0] == nullptr;
}

}  // namespace

std::vector<const Rule*> kinds_drawn_as(Form form) {
  std::vector<const Rule*> kinds(catalog().begin(), catalog().end());
  for (const Statement& statement : language::library().statements) {
    if (statement.role != StatementRole::kind || statement.within != nullptr) continue;
    kinds.push_back(statement.styling.shape == "outside" ? &statement.outside : &statement.rule);
  }
  std::erase_if(kinds, [&](const Rule* rule) {
    return !is_drawn_as(*rule, form) || rule->needs.declare != nullptr;
  });
  return kinds;
}

std::vector<const Rule*> rules_without_a_look() {
  std::vector<const Rule*> found;
  std::ranges::copy_if(catalog(), std::back_inserter(found), [](const Rule* rule) {
    return rule->shape == Shape::whole_grid && rule->look.style == Look::Style::none &&
           stands_alone(*rule);
  });
  const auto only_requires = [](const Statement* member) {
    return member->role == StatementRole::requirement || member->is_definition();
  };
  for (const Statement& statement : language::library().statements) {
    if (statement.role == StatementRole::heading &&
        std::ranges::all_of(statement.members, only_requires))
      found.push_back(&statement.rule);
  }
  return found;
}

std::vector<std::string_view> names_for(const Rule& rule) {
  std::vector<std::string_view> names = split_at(rule.spelling.aliases, " ");
  names.push_back(rule.name);
  return names;
}

Clue clue_for(const Rule& rule, const Mark& mark, std::optional<int> value, const Layout& layout) {
  Clue clue{&rule, mark.cells, {}, mark.origin};
  if (rule.shape == Shape::line) {
    if (mark.origin.size() > 1) refuse(Code::bad_clue, "a line starts in one cell");
    clue.cells.insert(clue.cells.begin(), mark.origin.begin(), mark.origin.end());
    clue.origin.clear();
  }
  std::vector<std::string> words = words_of(mark.label, ",");
  if (rule.values == Values::digits && layout.digits().most <= 9) {
    words.clear();
    for (const char digit : joined(words_of(mark.label, ","), "")) words.emplace_back(1, digit);
  }
  if (rule.values == Values::code) {
    clue.code.text = mark.label;
  } else {
    for (const std::string& word : words) clue.values.push_back(read_value(rule, word));
  }
  if (value && words.empty()) clue.values = {*value};
  return completed(layout, std::move(clue));
}

}  // namespace nobodyhome::guess
