#include "encoder/formats/text/clue_lines.hpp"

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/text/cell_lists.hpp"
#include "encoder/formats/text/grid_row.hpp"
#include "encoder/formats/text/lines.hpp"
#include "encoder/language/as_rule.hpp"
#include "encoder/language/in_force.hpp"
#include "encoder/puzzle/direction.hpp"
#include "encoder/rules/checker.hpp"
#include "encoder/rules/clues.hpp"
#include "encoder/rules/letters.hpp"

namespace nobodyhome {
namespace {

Cells read_cells(DocumentBuilder& builder, const Rule& rule, std::string_view text) {
  CellList list = read_cell_list(text, builder.cells_named);
  for (const auto& [from, to] : list.diagonal_runs) {
    if (rule.shape == Shape::group || rule.shape == Shape::corner)
      builder.warnings.push_back(diagnose(
          Code::likely_slip,
          "in a {0}, {1}-{2} was read as a diagonal, not as a block, which is written {1}..{2}",
          rule.name, name_of(from), name_of(to)));
  }
  return std::move(list.cells);
}

bool takes_a_direction(const Rule& rule, std::size_t index) {
  return rule.statement != nullptr && rule.statement->takes_a_direction_at(index);
}

bool is_a_small_letter(char sign) { return sign >= 'a' && sign <= 'z'; }

std::vector<std::string> value_words(std::string_view text) {
  // The arrow to the right has become a "->" by now.
  std::string spaced = replaced(replaced(std::string(text), "/", " / "), "->", " right ");
  for (const Direction& way : directions)
    spaced = replaced(std::move(spaced), way.sign, fmt::format(" {} ", way.word));
  return words_of(spaced, ",;");
}

int read_direction(const std::string& word) {
  const std::optional<int> way = direction_called(lower_case(word));
  if (!way)
    refuse(with_fact(Code::bad_value, "word", word),
           "{} is no direction, such as up, right or down-left", in_quotes(word));
  return *way;
}

// Returns whether the value is a ?, for which the clue gets any value that its rule takes.
bool read_values(const Layout& layout, Clue& clue, std::string_view text) {
  if (clue.rule->values == Values::code) {
    clue.code.text = joined(words_of(text), "");
    return false;
  }
  if (trimmed(text) == "?") {
    const Values kind = clue.rule->values;
    if (kind == Values::none) refuse(Code::bad_value, "the clue takes no value");
    if (is_a_list(kind) && kind != Values::own)
      refuse(Code::bad_value, "? stands for one value, but this clue takes a list");
    clue.values = {clue.rule->form.usual_value != nullptr ? clue.rule->form.usual_value(layout)
                                                          : layout.digits().most};
    if (takes_a_direction(*clue.rule, 0)) clue.values = {all_directions.least};
    if (kind == Values::x_or_v) clue.values = {read_value(*clue.rule, "x")};
    return true;
  }
  std::vector<std::string> words = value_words(text);
  const bool takes_letters =
      clue.rule->values != Values::x_or_v && clue.rule->values != Values::none;
  bool has_letters = false;
  for (std::size_t i = 0; i < words.size(); ++i) {
    std::string& word = words[i];
    // Only as the whole value does a ? ask for one.
    const std::string with_hidden = replaced(word, "?", std::string(1, hidden_sign));
    if (takes_a_direction(*clue.rule, i)) {
      clue.values.push_back(read_direction(word));
      word = lower_case(word);
    } else if (takes_letters && is_lettered(with_hidden)) {
      has_letters = true;
      word = with_hidden;
    } else {
      if (takes_letters && word.size() <= 2 && std::ranges::all_of(word, is_a_small_letter))
        refuse(with_fact(Code::bad_value, "word", word),
               "{} is not a whole number; write letters for unknown digits in capitals",
               in_quotes(word));
      if (layout.digits().contains(0)) require_no_leading_zero(word);
      clue.values.push_back(read_value(*clue.rule, word));
      word = std::to_string(clue.values.back());
    }
  }
  if (has_letters) {
    clue.values.clear();
    clue.code.text = joined(words, " ");
    clue.rule = &language::lettered(*clue.rule);
  } else if (clue.values.empty() && clue.rule->form.usual_value == nullptr)
    refuse(Code::bad_value, "the value is missing");
  return false;
}

// Not yet completed. A one-cell clue on several cells is several clues.
struct TypedClues {
  std::vector<Clue> clues;
  bool ask_for_value = false;
};

TypedClues clues_in_line(DocumentBuilder& reading, std::string_view line, int depth);

// (KEY: ...) (KEY: ...), perhaps with "or" or "and" between.
Clue read_composite(DocumentBuilder& reading, const Rule& rule, std::string_view text, int depth) {
  if (depth >= max_nesting)
    refuse(Code::too_large, "clues stand more than {} deep within each other", max_nesting);
  const Layout& layout = reading.puzzle.layout;
  Clue whole{&rule};
  while (!(text = trimmed(text)).empty()) {
    const std::size_t open = text.find('(');
    const std::string_view between = trimmed(text.substr(0, open));
    if (open == npos || (!is_one_of(between, {"", ","}) && find_rule(between) != &rule))
      refuse(Code::bad_clue, "each clue within it needs brackets, as in (odd: r1c1)");
    std::size_t close = open;
    for (int level = 1; level > 0;
         level += (text[close] == '(' ? 1 : 0) - (text[close] == ')' ? 1 : 0)) {
      if (++close == text.size()) refuse(Code::bad_clue, "a ( has no )");
    }
    Clue branch{&rules::all_of};
    for (Clue& clue :
         clues_in_line(reading, text.substr(open + 1, close - open - 1), depth + 1).clues)
      branch.children.push_back(completed(layout, std::move(clue)));
    whole.children.push_back(branch.children.size() == 1 ? std::move(branch.children.front())
                                                         : completed(layout, std::move(branch)));
    text.remove_prefix(close + 1);
  }
  return whole;
}

TypedClues clues_in(DocumentBuilder& reading, Named named, std::string_view text, int depth) {
  const Rule& rule = *named.rule;
  if (rule.shape == Shape::composite) return {{read_composite(reading, rule, text, depth)}};
  Clue clue{&rule};
  bool asks = false;
  const std::size_t equals = text.find('=');
  if (equals != npos || rule.shape == Shape::nowhere) {
    if (equals != npos && trimmed(text.substr(equals + 1)).empty() && rule.values != Values::code)
      refuse(Code::bad_value, "the value is missing");
    asks = read_values(reading.puzzle.layout, clue, text.substr(equals + 1));
    text = equals == npos ? "" : text.substr(0, equals);
  }
  if (asks && depth > 0)
    refuse(Code::bad_value, "a clue within another cannot have ? as its value");
  if (named.preset != nullptr && !asks) {
    const std::vector preset{named.preset->value(reading.puzzle.layout)};
    if (has_words(clue) || (!clue.values.empty() && clue.values != preset))
      refuse(Code::bad_value, "this key has the value {}; for another, write \"{}:\"",
             preset.front(), rule.name);
    clue.values = preset;
  }
  if (const std::vector<std::string> places = words_of(text, ",;");
      rule.statement != nullptr && rule.statement->footing > language::Footing::cell &&
      std::ranges::any_of(places, names_a_point)) {
    reading.count_cells(places.size() * (1 + clue.values.size() + clue.code.text.size()));
    std::vector<Clue> each(places.size(), clue);
    for (std::size_t i = 0; i < places.size(); ++i) each[i].cells = cells_around(places[i]);
    return {std::move(each), asks};
  }
  // An outside clue names its line only where its place is beside several.
  const bool names_its_line =
      (rule.shape == Shape::outside || rule.outside != nullptr) && text.find("->") != npos;
  if (rule.has_origin() || rule.shape == Shape::diagonal || names_its_line) {
    const std::size_t arrow = std::min(text.find("->"), text.size());
    if (arrow == text.size() && !rule.form.may_be_empty)
      refuse(Code::bad_clue, "the clue needs \"->\" between where it starts and its cells");
    clue.origin = read_cells(reading, rule, text.substr(0, arrow));
    text.remove_prefix(std::min(arrow + 2, text.size()));
  }
  std::vector<Cells> parts;
  for (const std::string_view part : split_at(text, "|"))
    parts.push_back(read_cells(reading, rule, part));
  clue.set_parts(parts);
  if (rule.shape == Shape::nowhere && !clue.cells.empty())
    refuse(Code::bad_clue, "the clue takes no cells");
  if (rule.outside != nullptr &&
      (names_its_line ||
       (clue.cells.size() == 1 && reading.puzzle.layout.is_beside_a_line(clue.cell()))))
    clue.rule = rule.outside;
  if (clue.rule->shape == Shape::outside && !names_its_line)
    clue.origin = std::exchange(clue.cells, {});
  if (rule.shape != Shape::cell || clue.cells.empty() || parts.size() > 1) return {{clue}, asks};

  if (std::max(clue.values.size(), words_of(clue.code.text).size()) > max_size + 1)
    refuse(Code::too_large, "the clue has more than {} values", max_size + 1);
  if (clue.cells.size() > max_clues)
    refuse(Code::too_large, "the puzzle has more than {} clues", max_clues);
  std::vector<Clue> each;
  for (const Cell cell : std::exchange(clue.cells, {})) each.emplace_back(clue).cells = {cell};
  return {std::move(each), asks};
}

TypedClues clues_in_line(DocumentBuilder& reading, std::string_view line, int depth) {
  const std::size_t colon = line.find(':');
  const Named named = language::kind_called(reading.puzzle, trimmed(line.substr(0, colon)));
  if (colon != npos && named.rule == nullptr) refuse_key(trimmed(line.substr(0, colon)));
  if (colon == npos || named.rule->shape == Shape::whole_grid)
    refuse(Code::bad_clue, "{} is not a clue", in_quotes(line));
  return clues_in(reading, named, line.substr(colon + 1), depth);
}

}  // namespace

bool read_clue(DocumentBuilder& builder, Named named, std::string_view text) {
  TypedClues typed = clues_in(builder, named, with_plain_signs(text), 0);
  for (Clue& clue : typed.clues) add_clue(builder.puzzle, std::move(clue));
  return typed.ask_for_value;
}

void read_clue_line(DocumentBuilder& builder, std::string_view line) {
  TypedClues typed = clues_in_line(builder, line, 0);
  if (typed.ask_for_value) refuse(Code::open_question, "a clue has ? as its value");
  for (Clue& clue : typed.clues) add_clue(builder.puzzle, std::move(clue));
}

ClueLineReader::ClueLineReader(const Puzzle& puzzle) : scratch_(Format::text, puzzle.layout) {
  scratch_.puzzle.script = puzzle.script;
  // The library's rules that are in force bring kinds.
  std::ranges::copy_if(puzzle.clues, std::back_inserter(scratch_.puzzle.clues),
                       [](const Clue& clue) { return clue.rule->is(StatementRole::heading); });
}

std::vector<ClueItem> ClueLineReader::read(std::string_view line) {
  const TypedClues typed = clues_in_line(scratch_, with_plain_signs(line), 0);
  std::vector<ClueItem> items;
  for (const Clue& clue : typed.clues) {
    Layout layout = scratch_.puzzle.layout;
    if (clue.rule->needs.declare != nullptr) clue.rule->needs.declare(layout);
    items.push_back({completed(layout, clue), typed.ask_for_value});
  }
  return items;
}

std::string clue_line(const Clue& clue, bool asks_for_value) {
  return fmt::format("{}:{}", clue.rule->name,
                     asks_for_value ? clue_body(clue, "?") : clue_body(clue));
}

std::vector<std::string_view> read_rooms(Puzzle& puzzle, Side side, std::string_view value) {
  const int size = length_of(puzzle.layout.grid_size(), side);
  // A spreadsheet puts a separator after the key, and may pad the end of the row.
  const bool separated = value.find_first_of(",;\t") == 0;
  Fields fields = split_row(in_ascii(value.substr(separated ? 1 : 0)),
                            {false, size, puzzle.layout.digits().most > 9})
                      .fields;
  while (std::ssize(fields) > size && fields.back().empty() &&
         (separated || !fields.front().empty()))
    fields.pop_back();
  if (std::ssize(fields) != size)
    refuse(Code::bad_clue, "there are {} outside clues and blanks, but the grid needs {}",
           fields.size(), size);
  const std::vector<std::string_view> typed = typed_fields(value.substr(separated ? 1 : 0), fields);
  std::vector<std::string_view> places;
  for (int number = 1; number <= size; ++number) {
    const std::string& field = fields[number - 1];
    const Cell place = pointer_at(puzzle.layout.grid_size(), side, number).outside;
    const auto digit = parse_number(field);
    if (is_blank_field(field) || (digit == 0 && !puzzle.layout.digits().contains(0))) continue;
    if (field != "?" && !digit)
      refuse(Code::bad_value, "{} is not a digit, a ? or a blank", in_quotes(field));
    if (digit > puzzle.layout.digits().most)
      refuse(Code::bad_value, "the digit {} is too large for this grid", *digit);
    add_clue(puzzle, digit ? Clue{&rules::numbered_room, {}, {*digit}, {place}}
                           : Clue{&rules::mark, {}, {}, {place}});
    places.push_back(typed[number - 1]);
  }
  return places;
}

}  // namespace nobodyhome
