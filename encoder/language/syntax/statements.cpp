#include <array>

#include "encoder/base/strings.hpp"
#include "encoder/language/syntax/parser.hpp"

namespace nobodyhome::language {
namespace {

using Role = StatementRole;
using Sort = Parameter::Sort;

// That of a rule or a kind may have hyphens, as keys do.
std::string take_key_name(Tokens& tokens, std::string_view wanted) {
  std::string name = tokens.take_name(wanted).text;
  while (tokens.is_at("-") && tokens.peek(1).sort != Token::Sort::sign &&
         tokens.peek(1).sort != Token::Sort::end) {
    tokens.take();
    name += '-' + tokens.take().text;
  }
  return name;
}

Parameter& add_parameter(Statement& statement, Tokens& tokens, Sort sort) {
  const Token& name = tokens.take_name(sort == Sort::cells ? "a name for the cells" : "a name");
  constexpr std::size_t most_parameters = 100;
  if (std::ranges::count(statement.parameters, name.text, &Parameter::name) > 0)
    complain(name.place, fmt::format("{} stands twice in these brackets", name.text));
  if (statement.parameters.size() == most_parameters)
    complain(name.place,
             fmt::format("there may be at most {} names in these brackets", most_parameters));
  return statement.parameters.emplace_back(Parameter{name.text, sort});
}

Footing take_footing(Tokens& tokens) {
  if (!tokens.take_if("[")) return Footing::any_cells;
  const auto word = std::find(footing_words.begin() + 1, footing_words.end(), tokens.peek().text);
  if (word == footing_words.end()) tokens.expected("the word cell, edge, corner or point");
  tokens.take();
  tokens.expect("]", "after that");
  return static_cast<Footing>(word - footing_words.begin());
}

void parse_kind_head(Statement& kind, Tokens& tokens) {
  kind.name = take_key_name(tokens, "a name for the kind");
  kind.footing = take_footing(tokens);
  tokens.expect("(", "and a name for the clue's cells, as in (cells)");
  add_parameter(kind, tokens, Sort::cells);
  if (kind.footing == Footing::any_cells && tokens.take_if("->")) {
    kind.parameters.front().sort = Sort::origin;
    add_parameter(kind, tokens, Sort::cells);
  }
  while (kind.parameters.back().sort != Sort::numbers && tokens.take_if(",")) {
    const bool must_have_a_usual = kind.parameters.back().usual.has_value();
    Parameter& value =
        add_parameter(kind, tokens, tokens.take_if("*") ? Sort::numbers : Sort::number);
    value.takes_directions = tokens.take_if("in");
    if (value.takes_directions) tokens.expect("directions", "after this \"in\"");
    if (value.sort == Sort::numbers) continue;
    if (must_have_a_usual && !tokens.is_at("="))
      tokens.expected("\"=\" and a usual value, as the one before has");
    if (tokens.take_if("=")) value.usual = parse_expression(tokens);
  }
  tokens.expect(")", "after the names");
}

void parse_definition_head(Statement& definition, Tokens& tokens) {
  definition.name = tokens.take_name("the name that is to be defined").text;
  if (!tokens.take_if("(")) return;
  do {
    add_parameter(definition, tokens, Sort::number);
  } while (tokens.take_if(","));
  tokens.expect(")", "after the names");
}

// What follows the "is" of an unknown.
void parse_structure(Statement& unknown, Tokens& tokens) {
  using enum Unknown::Structure;
  tokens.take_if("a");
  unknown.is_diagonal = tokens.take_if("diagonal");
  if (tokens.take_if("path")) {
    unknown.structure = path;
  } else if (tokens.take_if("loop")) {
    unknown.structure = loop;
  } else if (!unknown.is_diagonal && tokens.take_if("division")) {
    unknown.structure = division;
  }
  if (unknown.structure == none || tokens.peek().sort != Token::Sort::end)
    tokens.expected("just a path, a loop, a diagonal path, a diagonal loop or a division");
  unknown.site = unknown.structure == division ? Unknown::Site::edge : Unknown::Site::cell;
}

void parse_site(Statement& unknown, Tokens& tokens) {
  if (tokens.take_if("[")) {
    if (!tokens.is_at("cell") && !tokens.is_at("edge")) tokens.expected("the word cell or edge");
    unknown.site = tokens.take().text == "cell" ? Unknown::Site::cell : Unknown::Site::edge;
    tokens.expect("]", "after that");
  }
  tokens.expect("in", "and its values, as in 0..1");
}

std::string on_one_line(std::string_view text) {
  std::vector<std::string> words;
  for (const std::string_view line : split_at(text, "\n"))
    std::ranges::move(words_of(line.substr(0, line.find('#'))), std::back_inserter(words));
  return joined(words, " ");
}

}  // namespace

void parse_statement(Statement& statement) {
  const std::string& key = statement.key;
  const Place start = statement.place();
  statement.text = on_one_line(std::string_view(statement.source.text).substr(start.offset));
  if (statement.makes_regions_unknown()) return;
  Tokens tokens(start);
  if (key == "rule") {
    statement.role = Role::heading;
    statement.name = take_key_name(tokens, "a name for the rule");
    if (tokens.peek().sort != Token::Sort::end)
      tokens.expected(
          "the end of the line, since a rule's name is one word and its lines go below it");
    return;
  }
  if (key == "require") {
    statement.role = Role::requirement;
  } else if (key == "unknown" || key == "helper") {
    statement.role = Role::unknown;
    statement.name = tokens.take_name("a name for the unknown").text;
    if (tokens.take_if("is")) return parse_structure(statement, tokens);
    parse_site(statement, tokens);
  } else {
    if (key == "kind") {
      statement.role = Role::kind;
      parse_kind_head(statement, tokens);
    } else if (statement.is_definition()) {
      parse_definition_head(statement, tokens);
    } else {
      statement.role = key == "value" ? Role::value : Role::second;
      add_parameter(statement, tokens, Sort::number);
    }
    tokens.expect("=", "and an expression");
  }
  statement.body = parse_body(tokens);
}

std::string name_given_in(std::string_view value) {
  value = trimmed(value);
  const auto is_part = [](char c) {
    return is_ascii_letter(c) || is_ascii_digit(c) || c == '_' || c == '-';
  };
  return {value.begin(), std::ranges::find_if_not(value, is_part)};
}

}  // namespace nobodyhome::language
