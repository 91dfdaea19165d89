#include "encoder/formats/text/player_lines.hpp"

#include <fmt/ranges.h>

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/rule_lists.hpp"
#include "encoder/formats/text/cell_lists.hpp"
#include "encoder/formats/text/drawing_lines.hpp"
#include "encoder/formats/text/text.hpp"
#include "encoder/language/in_force.hpp"
#include "encoder/language/syntax/looks.hpp"
#include "encoder/rules/catalog.hpp"

namespace nobodyhome {
namespace {

// Holes are among them.
Cells places_in(DocumentBuilder& builder, std::string_view text) {
  Cells cells = distinct(read_cell_list(with_plain_signs(text), builder.cells_named).cells);
  for (const Cell cell : cells) {
    if (cell.is_extra() || !builder.puzzle.layout.bounds().contains(cell))
      refuse(with_fact(Code::bad_cell, "cell", name_of(cell)), "{} is not a cell of the grid",
             name_of(cell));
  }
  return cells;
}

// A block may reach over holes, which are never in fog.
Cells cells_under_fog(DocumentBuilder& builder, std::string_view text) {
  Cells cells = places_in(builder, text);
  std::erase_if(cells, [&](Cell cell) { return builder.puzzle.layout.is_hole(cell); });
  return cells;
}

FogLifts read_fog_lifts(std::string_view value) {
  FogLifts lifts{{}};
  const std::vector<std::string> words = words_of(lower_case(value), ",;");
  if (words.empty()) refuse(Code::bad_drawing, "the value is missing");
  for (const std::string& word : words) {
    const auto pattern = std::ranges::find(fog_patterns, word == "neighbors" ? "neighbours" : word);
    if (word == "around") {
      lifts.patterns.merge(FogLifts().patterns);
    } else if (pattern != fog_patterns.end()) {
      lifts.patterns.insert(static_cast<FogLifts::Pattern>(pattern - fog_patterns.begin()));
    } else if (word != "nothing") {
      refuse(with_fact(Code::bad_drawing, "word", word), "{} is not around, nothing, or one of {}",
             in_quotes(word), fmt::join(fog_patterns, ", "));
    }
  }
  return lifts;
}

Reveal read_reveal(DocumentBuilder& builder, std::string_view value) {
  const std::string text = with_plain_signs(value);
  const std::size_t arrow = text.find("->");
  if (arrow == npos)
    refuse(Code::bad_drawing,
           "it needs \"->\" between the cells to place and those that they light");
  Reveal reveal{cells_under_fog(builder, text.substr(0, arrow)),
                cells_under_fog(builder, text.substr(arrow + 2))};
  if (reveal.placed.empty() || reveal.lit.empty())
    refuse(Code::bad_drawing, "it needs cells on each side of its \"->\"");
  return reveal;
}

Named kind_named(const Puzzle& puzzle, std::string_view word) {
  const Named kind = language::kind_called(puzzle, word);
  if (kind.rule == nullptr)
    refuse(with_fact(Code::unknown_rule, "word", word), "{} is no kind of clue{}", in_quotes(word),
           suggestion(word, clue_keys()));
  return kind;
}

// KIND [CELLS] [LOOK]
Restyle read_restyle(DocumentBuilder& builder, std::string_view value, bool hides) {
  const std::vector<TypedWord> settings = typed_words_in(value);
  if (settings.empty() || !settings.front().name.empty())
    refuse(Code::bad_drawing, "it starts with a kind of clue, such as thermo");
  const std::string two_words =
      settings.size() > 1 ? settings[0].value + '-' + settings[1].value : "";
  const bool has_two_words =
      language::kind_called(builder.puzzle, settings[0].value).rule == nullptr &&
      !two_words.empty() && language::kind_called(builder.puzzle, two_words).rule != nullptr;
  Restyle restyle{kind_named(builder.puzzle, has_two_words ? two_words : settings.front().value)};
  for (const TypedWord& setting : std::span(settings).subspan(has_two_words ? 2 : 1)) {
    // A clue's line may have been copied with its value, as in "r1c1 r1c2 = 10".
    const bool has_a_value =
        parse_cell(setting.name.substr(0, setting.name.find_first_of("-."))).has_value();
    const std::string word = with_plain_signs(has_a_value ? setting.name : setting.value);
    const bool is_bare = has_a_value || (setting.name.empty() && !setting.is_quoted);
    if (is_bare && word == "->") continue;
    if (is_bare && parse_cell(word.substr(0, word.find_first_of("-.")))) {
      std::ranges::copy(read_cell_list(word, builder.cells_named).cells,
                        std::back_inserter(restyle.cells));
    } else if (hides) {
      setting.refuse_as_not("a cell; this line takes only a kind and cells");
    } else {
      language::add_to_styling(restyle.styling, setting);
    }
  }
  restyle.styling.is_hidden = hides;
  if (restyle.styling == Styling())
    refuse(Code::bad_drawing, "it needs a colour, a shape, or a setting such as width=0.3");
  return restyle;
}

Explained read_explained(const Puzzle& puzzle, std::string_view value) {
  Explained explained;
  for (const std::string& word : words_of(lower_case(value), ",;")) {
    const Statement* rule = library_rule_called(word, nullptr);
    if (word == "classic") {
      explained.rules.push_back(&rules::given);
    } else {
      explained.rules.push_back(rule != nullptr ? &rule->rule : kind_named(puzzle, word).rule);
    }
  }
  return explained;
}

/// Gives the line of each sort of item.
struct PlayerLineWriter {
  std::string operator()(const Drawing& drawing) const { return drawing_line(drawing); }
  std::string operator()(const Restyle& restyle) const {
    const Named kind = restyle.kind;
    const std::string clues =
        std::string(kind.preset != nullptr ? kind.preset->name : kind.rule->name) +
        (restyle.cells.empty() ? "" : ' ' + names_of(restyle.cells));
    return restyle.styling.is_hidden
               ? "hide: " + clues
               : "restyle: " + clues + language::styling_in_words(restyle.styling);
  }
  std::string operator()(const Fog& fog) const {
    return fog.lit.empty() ? "fog:" : "fog: " + cells_as_runs(fog.lit);
  }
  std::string operator()(const FogLifts& lifts) const {
    std::string text = lifts.patterns.empty() ? "fog-lifts: nothing" : "fog-lifts:";
    for (const FogLifts::Pattern pattern : lifts.patterns)
      text += fmt::format(" {}", fog_patterns.at(static_cast<std::size_t>(pattern)));
    return text;
  }
  std::string operator()(const Reveal& reveal) const {
    return fmt::format("reveal: {} -> {}", cells_as_runs(reveal.placed), cells_as_runs(reveal.lit));
  }
  std::string operator()(const PlainGrid& /*grid*/) const { return "grid-lines: plain"; }
  std::string operator()(const Unchecked& unchecked) const {
    return "unchecked: " + cells_as_runs(unchecked.cells);
  }
  std::string operator()(const Explained& explained) const {
    std::vector<std::string> names;
    for (const Rule* rule : explained.rules)
      names.emplace_back(rule == &rules::given ? "classic" : rule->name);
    return "explained: " + joined(names, ", ");
  }
  std::string operator()(const auto& /*other*/) const { return ""; }
};

}  // namespace

Item::Content read_player_line(DocumentBuilder& builder, std::string_view key,
                               std::string_view value) {
  if (key == "draw") return read_drawing(value, builder.cells_named);
  if (key == "restyle" || key == "hide") return read_restyle(builder, value, key == "hide");
  if (key == "fog")
    return Fog{cells_under_fog(builder, lower_case(trimmed(value)) == "none" ? "" : value)};
  if (key == "fog-lifts") return read_fog_lifts(value);
  if (key == "reveal") return read_reveal(builder, value);
  if (key == "rules-text") return Prose{Prose::Role::rules_text, read_prose(value)};
  if (key == "message") return Prose{Prose::Role::message, read_prose(value)};
  if (key == "explained") return read_explained(builder.puzzle, value);
  if (key == "unchecked") return Unchecked{places_in(builder, value)};
  if (lower_case(trimmed(value)) != "plain")
    refuse(Code::bad_drawing, "its only value is plain; for the usual lines, leave it out");
  return PlainGrid();
}

std::string player_line(const Item& item) { return std::visit(PlayerLineWriter(), item.content); }

std::string player_lines(const Document& document) {
  std::string text;
  const auto add = [&](const auto& content) { text += PlayerLineWriter()(content) + '\n'; };
  if (!document.all<PlainGrid>().empty()) add(PlainGrid());
  for (const Restyle* restyle : document.all<Restyle>()) add(*restyle);
  for (const Drawing* drawing : document.all<Drawing>()) add(*drawing);
  if (const std::optional<Fog> fog = document.fog()) add(*fog);
  if (document.fog_lifts() != FogLifts()) add(document.fog_lifts());
  for (const Reveal* reveal : document.all<Reveal>()) add(*reveal);
  if (!document.unchecked().empty()) add(Unchecked{document.unchecked()});
  return text;
}

}  // namespace nobodyhome
