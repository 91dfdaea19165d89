#include "encoder/formats/text/item_spans.hpp"

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/base/typed_words.hpp"
#include "encoder/formats/text/cell_lists.hpp"
#include "encoder/formats/text/player_lines.hpp"
#include "encoder/rules/clues.hpp"

namespace nobodyhome {
namespace {

// The names in a list of cells, if it has just so many and no runs.
std::vector<std::string_view> names_in(std::string_view value, std::size_t count) {
  std::vector<std::string_view> names = split_at(value.substr(0, value.find('=')), " \t,;");
  std::erase(names, "");
  const bool are_cells = std::ranges::all_of(names, [](std::string_view name) {
    return parse_cell(name) || parse_extra_cell(name) || names_a_point(name);
  });
  return are_cells && names.size() == count ? names : std::vector<std::string_view>();
}

bool is_switched_off(const NumberedLine& line) {
  return trimmed(line.text).starts_with(off_prefix);
}

std::string_view after_prefix(const NumberedLine& line) {
  return trimmed(line.text).substr(off_prefix.size());
}

std::string key_of(std::string_view line) {
  return line.find(':') == npos ? "" : as_key(line.substr(0, line.find(':')));
}

// How many of the lines belong to the first, as a statement's remarks and further lines do.
std::size_t length_of_passage(std::span<const NumberedLine> lines) {
  if (std::ranges::count(language::statement_keys(), key_of(after_prefix(lines.front()))) == 0)
    return 1;
  std::size_t length = 1;
  while (length < lines.size() && lines[length].number == lines[length - 1].number + 1 &&
         is_switched_off(lines[length]) &&
         is_one_of(key_of(after_prefix(lines[length])), {"", "says", "looks", "value-words"}))
    ++length;
  return length;
}

}  // namespace

std::string_view without_comment(std::string_view key, std::string_view text) {
  if (std::ranges::count(prose_keys, key) > 0 || is_one_of(key, {"says", "looks", "value-words"}))
    return text;
  if (key == "draw" || key == "restyle") return typed_words_without_comment(text);
  // Of several lines, only the last can end the passage with a comment.
  const std::size_t last = text.rfind('\n') + 1;
  return text.substr(0, last + without_comment(text.substr(last)).size());
}

SourceSpan SpanRecorder::span_of(std::string_view part, int line) const {
  const auto begin = static_cast<std::size_t>(part.data() - text_.data());
  return {begin, begin + part.size(), line};
}

SourceSpan SpanRecorder::span_of(const TextLines::Entry& entry) const {
  return span_of(trimmed(without_comment(entry.key, entry.text)), entry.number);
}

void SpanRecorder::note_clues(const TextLines::Entry& entry, std::size_t first, bool ask_for_value,
                              std::vector<std::string_view> parts) {
  const std::span<Clue> clues = std::span(builder_.puzzle.clues).subspan(first);
  if (clues.size() != 1 || !parts.empty() || entry.key == "rules") {
    const std::string_view value = without_comment(entry.key, entry.value);
    builder_.add(KeyLine{entry.key, std::string(trimmed(value)), entry.under != 0}, span_of(entry));
    if (parts.empty() && entry.key != "rules") parts = names_in(value, clues.size());
  }
  for (std::size_t i = 0; i < clues.size(); ++i) {
    const bool has_a_part = !parts.empty() && parts[i].data() != nullptr;
    builder_.note(clues[i],
                  {has_a_part ? span_of(parts[i], entry.number) : span_of(entry), ask_for_value});
  }
}

void SpanRecorder::add_grid(const Body& body, const NumberedLines& lines) {
  const TypedGrid& typed = body.grid.value();
  Puzzle& puzzle = builder_.puzzle;
  const Layout& layout = puzzle.layout;
  GridText grid{typed.spelling};
  for (const NumberedLine& line : lines) {
    const std::string_view kept = without_comment(line.text);
    if (!kept.empty() && kept.find_first_not_of(' ') != npos &&
        std::ranges::count(body.headings, line.number, &NumberedLine::number) == 0)
      grid.lines.push_back(span_of(kept, line.number));
  }
  const SourceSpan whole{grid.lines.front().begin, grid.lines.back().end, grid.lines.front().line};

  std::vector<std::vector<Digit>> cells = digits_of(typed, layout);
  grid.cells.reserve(cells.size());
  for (const Cell cell : layout.cells()) {
    const TypedGrid::Entry& entry = typed.cells[layout.offset(cell)];
    grid.cells.push_back(entry.typed.data() == nullptr
                             ? std::nullopt
                             : std::optional(span_of(entry.typed, entry.line)));
    std::vector<Digit>& digits = cells[layout.index(cell)];
    if (digits.empty() || (digits.size() > 1 && std::ssize(digits) == layout.digits().count()))
      continue;
    add_clue(puzzle,
             {digits.size() == 1 ? &rules::given : &rules::allowed, {cell}, std::move(digits)});
    builder_.note(puzzle.clues.back(),
                  {.span = grid.cells.back().value_or(whole), .is_in_grid = true});
  }
  builder_.add(std::move(grid), whole);
}

void SpanRecorder::note_statements(const std::vector<TextLines::Entry>& entries) {
  std::map<int, Clue*> by_line;
  for (Clue& clue : builder_.puzzle.clues) {
    if (clue.rule->statement != nullptr && !is_a_clue_of_its_own(clue))
      by_line[clue.rule->statement->line] = &clue;
  }
  for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
    if (!entry->belongs_to_the_language() || entry->is_remark()) continue;
    SourceSpan span = span_of(*entry);
    for (auto remark = entry + 1; remark != entries.end() && remark->is_remark(); ++remark)
      span.end = span_of(*remark).end;
    if (by_line.contains(entry->number)) {
      builder_.note(*by_line[entry->number], {span});
    } else {
      builder_.add(KeyLine{entry->key, std::string(trimmed(entry->value)), entry->under != 0},
                   span);
    }
  }
}

void SpanRecorder::add_comment_after(std::string_view line, std::string_view kept, int number) {
  const std::string_view comment = trimmed({kept.data() + kept.size(), line.data() + line.size()});
  if (!comment.empty()) builder_.add(Comment{std::string(comment)}, span_of(comment, number));
}

void SpanRecorder::add_switched_off(std::span<const NumberedLine> lines, ClueLineReader& reader) {
  const std::string key = key_of(after_prefix(lines.front()));
  const std::string_view first = trimmed(without_comment(key, after_prefix(lines.front())));
  const std::string_view last =
      without_comment(key_of(after_prefix(lines.back())), after_prefix(lines.back()));
  const std::string_view kept =
      trimmed({trimmed(lines.front().text).data(), last.data() + last.size()});
  const std::string_view value = trimmed(first.substr(key.empty() ? 0 : first.find(':') + 1));
  add_comment_after(lines.back().text, kept, lines.back().number);

  Item::Content content = KeyLine{key, std::string(value)};
  try {
    const bool is_own_kind =
        builder_.puzzle.script && builder_.puzzle.script->find(StatementRole::kind, key) != nullptr;
    if (std::ranges::count(player_keys, key) > 0 && !is_own_kind) {
      content = read_player_line(builder_, key, value);
    } else if (std::vector<ClueItem> clues = reader.read(first); clues.size() == 1) {
      content = std::move(clues.front());
    }
  } catch (const InputError&) {
    // It is only a comment to the puzzle, so a slip in it is no error until it is switched on.
  }
  builder_.add(std::move(content), span_of(kept, lines.front().number), false);
}

void SpanRecorder::add_comments(const TextLines& lines,
                                const std::vector<TextLines::Entry>& entries) {
  for (const NumberedLine& line : lines.body)
    add_comment_after(line.text, without_comment(line.text), line.number);
  for (const TextLines::Entry& entry : entries)
    add_comment_after(entry.text, without_comment(entry.key, entry.text), entry.number);
  std::optional<ClueLineReader> reader;
  for (std::span<const NumberedLine> rest = lines.comments; !rest.empty();) {
    std::size_t length = 1;
    if (is_switched_off(rest.front())) {
      length = length_of_passage(rest);
      add_switched_off(rest.first(length), reader ? *reader : reader.emplace(builder_.puzzle));
    } else {
      add_comment_after(rest.front().text, rest.front().text.substr(0, 0), rest.front().number);
    }
    rest = rest.subspan(length);
  }
}

}  // namespace nobodyhome
