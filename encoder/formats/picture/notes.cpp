#include <fmt/format.h>

#include "encoder/formats/picture/arrange.hpp"
#include "encoder/language/syntax/looks.hpp"
#include "encoder/rules/checker.hpp"
#include "encoder/rules/wording.hpp"

namespace nobodyhome {
namespace {

std::string cells_in_words(const Cells& cells) {
  std::vector<std::string> names;
  for (const Cell cell : cells) names.push_back(name_of(cell));
  return listed(names, "and");
}

bool is_one_piece(const Cells& sorted) {
  Cells reached{sorted.front()};
  std::set<Cell> rest(sorted.begin() + 1, sorted.end());
  for (std::size_t i = 0; i < reached.size(); ++i) {
    for (const Step step : {Step{0, 1}, Step{1, 0}, Step{0, -1}, Step{-1, 0}}) {
      if (rest.erase(reached[i] + step) > 0) reached.push_back(reached[i] + step);
    }
  }
  return rest.empty();
}

bool reads_forwards(const Cells& pill) {
  const auto runs = [&](Step step) {
    return std::ranges::adjacent_find(pill, [&](Cell a, Cell b) { return b != a + step; }) ==
           pill.end();
  };
  return runs({0, 1}) || runs({1, 0});
}

std::optional<std::string> note_on(const Portrait& portrait) {
  const Clue& clue = *portrait.clue;
  const Cells& cells = clue.cells;
  const Look::Style style = portrait.style;
  if (portrait.restyle.is_hidden) return std::nullopt;
  if (is_told_in_words(portrait)) {
    constexpr std::size_t longest = 400;
    const std::string text = describe(clue);
    return fmt::format("Not drawn: {}{}", text.substr(0, longest),
                       text.size() > longest ? "..." : ".");
  }
  const auto jumps = [](Cell a, Cell b) { return a != b && !touch(a, b); };
  for (const Figure& figure : portrait.figures) {
    if (figure.role == Role::path &&
        (clue.rule->shape == Shape::line || clue.rule->shape == Shape::arrow) &&
        std::ranges::adjacent_find(figure.cells, jumps) != figure.cells.end())
      return fmt::format("One line has only the cells {}, and none that it passes on the way.",
                         cells_in_words(figure.cells));
  }
  if (clue.rule->shape == Shape::led && clue.rule->statement != nullptr &&
      style != Look::Style::line &&
      (style < Look::Style::own_arrow || style > Look::Style::pointer))
    return fmt::format("This clue starts at {}: {}.", cells_in_words(clue.origin), describe(clue));
  // A cage of one's own is most often a set, and its sentence can say so if it is not.
  const bool has_an_order = clue.rule->shape == Shape::list && clue.rule->statement == nullptr;
  if (portrait.obscured)
    return fmt::format("This clue is hard to see among the others: {}.", describe(clue));
  if (clue.rule->shape == Shape::pair && !are_neighbours(cells[0], cells[1])) {
    std::string_view mark = clue.rule->look.colour == black ? "black dot" : "white dot";
    if (style != Look::Style::dot) mark = clue.rule->values == Values::x_or_v ? "letter" : "number";
    return fmt::format("The {} on the thin line between {} joins those two cells.", mark,
                       cells_in_words(cells));
  }
  if (style == Look::Style::digits_on_corner &&
      cells != Cells{cells[0], cells[0] + Step{0, 1}, cells[0] + Step{1, 0}, cells[0] + Step{1, 1}})
    return fmt::format("The circle with {} belongs to {} only.", fmt::join(shown_values(clue), " "),
                       cells_in_words(cells));
  if (style == Look::Style::cage && has_an_order && cells != distinct(cells))
    return fmt::format("One cage is read in the order {}.", cells_in_words(cells));
  if (style == Look::Style::cage && !is_one_piece(distinct(cells)))
    return fmt::format("The cells {} form one cage.", cells_in_words(distinct(cells)));
  if (style == Look::Style::arrow && !reads_forwards(clue.origin))
    return fmt::format("As an exception, one pill is read in the order {}.",
                       cells_in_words(clue.origin));
  return std::nullopt;
}

}  // namespace

std::string colour_word_of(const Portrait& portrait) {
  const std::string colour = portrait.restyle.fill.value_or(portrait.colour);
  const Look& usual = portrait.clue->rule->look;
  if (colour == usual.colour && !usual.colour_word.empty()) return std::string(usual.colour_word);
  const std::string typed = colour_in_words(colour);
  return typed.starts_with('#') || colour.empty() ? std::string(common_name_of(colour)) : typed;
}

bool is_told_in_words(const Portrait& portrait) {
  const Clue& clue = *portrait.clue;
  const Shape shape = clue.rule->shape;
  return !portrait.restyle.is_hidden &&
         (has_extra_cells(clue) || (portrait.style == Look::Style::none &&
                                    shape != Shape::whole_grid && shape != Shape::nowhere));
}

Diagnostics kinds_that_look_alike(const Portraits& portraits) {
  std::map<std::tuple<Look::Style, std::string, std::string>, const Portrait*> first;
  std::set<std::string> warnings;
  for (const Portrait& portrait : portraits) {
    const Rule& rule = *portrait.clue->rule;
    if (portrait.figures.empty() || !rule.look.prefix.empty()) continue;
    Styling rest = rule.statement != nullptr ? rule.statement->styling : Styling();
    rest.update(portrait.restyle);
    rest.shape.clear();
    rest.colour.reset();
    // Sentences name colours, so two that have one name are alike too.
    const bool are_named_alike = std::ranges::any_of(first, [&](const auto& entry) {
      const Portrait& earlier = *entry.second;
      return earlier.style == portrait.style && earlier.clue->rule->name != rule.name &&
             (earlier.restyle.colour || portrait.restyle.colour) &&
             colour_word_of(earlier) == colour_word_of(portrait);
    });
    if (are_named_alike)
      warnings.insert(fmt::format("{} is {} like another kind, so the rules do not tell them apart",
                                  rule.name, colour_word_of(portrait)));
    const Portrait& other =
        *first
             .try_emplace({portrait.style, portrait.colour, language::styling_in_words(rest)},
                          &portrait)
             .first->second;
    const bool is_restyled = portrait.is_restyled() || other.is_restyled();
    if (other.clue->rule->name != rule.name && (rule.statement != nullptr || is_restyled))
      warnings.insert(fmt::format(
          "{} looks the same as {}; give it a colour of its own on a {}: line", rule.name,
          other.clue->rule->name, is_restyled || rule.statement->line == 0 ? "restyle" : "looks"));
  }
  Diagnostics all;
  for (const std::string& warning : warnings) all.push_back({Code::players_view, warning});
  return all;
}

std::vector<std::string> notes_on(const Portraits& portraits,
                                  const std::set<const Rule*>& explained) {
  std::vector<std::string> notes;
  for (const Portrait& portrait : portraits) {
    if (explained.contains(portrait.clue->rule)) continue;
    auto note = note_on(portrait);
    if (note && (notes.empty() || notes.back() != *note)) notes.push_back(std::move(*note));
  }
  return notes;
}

}  // namespace nobodyhome
