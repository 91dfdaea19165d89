#include "encoder/formats/read.hpp"

#include <set>

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/doubts.hpp"
#include "encoder/formats/fpuzzles/fpuzzles.hpp"
#include "encoder/formats/guess/guess.hpp"
#include "encoder/formats/ignoring.hpp"
#include "encoder/formats/iss/iss.hpp"
#include "encoder/formats/link.hpp"
#include "encoder/formats/sudokumaker/sudokumaker.hpp"
#include "encoder/formats/sudokupad/sudokupad.hpp"
#include "encoder/formats/text/text.hpp"
#include "encoder/formats/wrappers.hpp"
#include "encoder/language/in_force.hpp"
#include "encoder/rules/catalog.hpp"

namespace nobodyhome {
namespace {

std::string_view without_leading_comments(std::string_view input) {
  for (std::string_view rest = input; !rest.empty(); input = rest) {
    const std::string_view line = trimmed(take_line(rest));
    if (!line.empty() && !line.starts_with('#')) break;
  }
  return trimmed(input);
}

DocumentBuilder read_json(std::string_view text, const ReadOptions& options) {
  std::optional<Json> shortened = from_shortened_spelling(text);
  const Json root = shortened ? std::move(*shortened) : parse_json(text);
  if (member(root, "formatVersion") != nullptr) return read_sudokumaker(root, options);
  return is_sudokupad(root) ? read_sudokupad(root, options) : read_fpuzzles(root, options);
}

// The JSON parser counts bytes from the start of the body.
void place_json_error(Diagnostic& diagnostic, std::string_view input, std::string_view body) {
  const auto offset = parse_number<std::size_t>(diagnostic.fact("offset"));
  if (!offset) return;
  std::string_view before(input.data(),
                          body.data() + std::clamp<std::size_t>(*offset, 1, body.size()));
  std::string_view line;
  for (; !before.empty(); ++diagnostic.place.line) line = take_line(before);
  const auto begins_a_character = [](char c) {
    return (static_cast<unsigned char>(c) & 0xC0U) != 0x80;
  };
  diagnostic.place.column =
      std::max(1, static_cast<int>(std::ranges::count_if(line, begins_a_character)));
  diagnostic.place.length = 1;
}

// Anything but text.
std::optional<DocumentBuilder> read_other_format(std::string_view input,
                                                 const ReadOptions& options) {
  const std::string_view body = without_leading_comments(input);
  if (body.starts_with('{'))
    return amending([&] { return read_json(body, options); },
                    [&](Diagnostic& diagnostic) { place_json_error(diagnostic, input, body); });
  if (is_iss(body)) return read_iss(body, options);
  if (!is_link(body)) return std::nullopt;
  if (const std::optional<std::string> string = iss_in_link(body))
    return read_iss(*string, options);
  const std::optional<std::string> grid = grid_in_link(body);
  if (!grid) return read_json(json_in_link(body), options);
  DocumentBuilder builder = read_text(*grid, options);
  builder.add_caveat("only the digits of the link were read, not any rules that its site adds");
  return builder;
}

void require_no_open_question(const Document& document, const ReadOptions& options) {
  const std::vector<const Item*> questions = document.questions();
  if (questions.empty() || (questions.size() == 1 && options.allows_question)) return;
  const int line = questions.back()->span.value_or(SourceSpan()).line;
  const Cause cause(Code::open_question,
                    {{"word", "?"}, {"count", std::to_string(questions.size())}});
  if (options.allows_question)
    refuse_line(line, cause, "{} clues have ? as their value; ask about one at a time",
                questions.size());
  refuse_line(line, cause, "a {} has ? as its value",
              questions.back()->as<ClueItem>()->clue.rule->name);
}

// Points at the first line that uses the rule, if the diagnostic is about one.
void place_at_rule(Diagnostic& diagnostic, const Document& document) {
  const std::string name = diagnostic.fact("rule");
  const auto uses_the_rule = [&](const Item& item) {
    if (!item.is_on || !item.span) return false;
    if (const auto* own = item.as<ClueItem>()) return own->clue.rule->name == name;
    const auto* line = item.as<KeyLine>();
    return line != nullptr && line->key == "rules" && line->value.find(name) != npos;
  };
  const auto item = std::ranges::find_if(document.items, uses_the_rule);
  if (diagnostic.code != Code::meaningless_rule || item == document.items.end()) return;
  diagnostic.place.line = item->span.value_or(SourceSpan()).line;
  diagnostic.facts["word"] = name;
}

// The readers saw the text without its wrapping, so their spans have to be moved.
void attach_source(Document& document, std::optional<std::string_view> source,
                   const Unwrapped& bare) {
  const auto move = [&](SourceSpan& span) {
    span = {bare.offset_in_input(span.begin), bare.offset_in_input(span.end), span.line};
  };
  for (Item& item : document.items) {
    if (!source) item.span.reset();
    if (!item.span) continue;
    move(*item.span);
    auto* grid = std::get_if<GridText>(&item.content);
    if (grid == nullptr) continue;
    std::ranges::for_each(grid->lines, move);
    for (std::optional<SourceSpan>& cell : grid->cells) {
      if (cell) move(*cell);
    }
  }
  document.source = source.value_or("");
}

Reading read_unwrapped(std::string_view input, const Unwrapped& bare, const ReadOptions& options) {
  std::optional<DocumentBuilder> other = read_other_format(bare.text, options);
  const bool is_text = !other;
  DocumentBuilder builder = is_text ? read_text(bare.text, options) : std::move(*other);
  builder.warnings.insert(builder.warnings.end(), bare.warnings.begin(), bare.warnings.end());
  add_rule_list(builder.puzzle, options.rules);
  finish_ignoring(builder, options);

  Diagnostics warnings = std::move(builder.warnings);
  Document document = std::move(builder).finish();
  if (options.guesses_rules)
    std::ranges::move(guess_rules(document, options.cancellation), std::back_inserter(warnings));
  attach_source(document, is_text ? std::optional(input) : std::nullopt, bare);
  document.is_plain_text = is_text && !bare.was_wrapped;
  require_no_open_question(document, options);

  Puzzle puzzle = document.puzzle();
  puzzle.digits_only = options.digits_only;
  amending([&] { require_meaning(puzzle); },
           [&](Diagnostic& error) { place_at_rule(error, document); });
  // Warnings of a clue with ? would speak of a value that nobody wrote.
  Diagnostics idle = language::try_out(puzzle, options.cancellation);
  if (document.questions().empty()) std::ranges::move(idle, std::back_inserter(warnings));
  std::ranges::move(doubts_about(document, puzzle), std::back_inserter(warnings));
  // A line of a link's inner text is no place in the input.
  for (Diagnostic& warning : warnings) {
    if (!is_text) warning.move_place_into_message();
  }
  return {std::move(document), std::move(puzzle), std::move(warnings)};
}

}  // namespace

bool ReadOptions::ignores(std::string_view key) const {
  return std::ranges::any_of(ignore, [&](const std::string& name) {
    return compact(name) == compact(key) ||
           std::ranges::count(words_of(lower_case(name)), lower_case(key)) > 0;
  });
}

void require_readable(std::string_view input) {
  if (input.size() > max_puzzle_bytes)
    refuse(Code::too_large, "the puzzle is larger than the limit of 1 MiB");
  require_no_utf16_mark(input);
  for (int number = 1; !input.empty(); ++number) {
    const std::string_view line = take_line(input);
    if (line.find('\0') != npos) {
      refuse_line(number, Code::bad_encoding,
                  "the text has NUL bytes, so it is UTF-16 or binary; save it as UTF-8");
    }
    if (!code_points(line))
      refuse_line(number, Code::bad_encoding, "the text is not UTF-8; save it as UTF-8");
  }
}

void require_no_utf16_mark(std::string_view input) {
  if (input.starts_with("\xFF\xFE") || input.starts_with("\xFE\xFF"))
    refuse_line(1, Code::bad_encoding, "the text is UTF-16; save it as UTF-8");
}

Reading read_puzzle(std::string_view input, const ReadOptions& options) {
  const auto find_place = [&](Diagnostic& diagnostic) { find_column(diagnostic, input); };
  amending([&] { require_readable(input); }, find_place);
  const Unwrapped bare = unwrapped(input);
  if (const std::optional<std::string> shared =
          draft_in_link(without_leading_comments(bare.text))) {
    require_readable(*shared);
    Reading reading = read_unwrapped(*shared, unwrapped(*shared), options);
    reading.document.is_plain_text = false;
    return reading;
  }
  const auto place = [&](Diagnostic& diagnostic) {
    if (diagnostic.place.column > 0)
      diagnostic.place.column += bare.indentation_of(diagnostic.place.line);
    find_place(diagnostic);
  };
  Reading reading = amending([&] { return read_unwrapped(input, bare, options); }, place);
  // Each of these goes through the text again.
  constexpr std::size_t most_placed = 100;
  std::ranges::for_each(
      std::span(reading.warnings).first(std::min(reading.warnings.size(), most_placed)), place);
  return reading;
}

}  // namespace nobodyhome
