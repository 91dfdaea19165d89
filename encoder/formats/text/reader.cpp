#include <map>

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/ignoring.hpp"
#include "encoder/formats/text/body.hpp"
#include "encoder/formats/text/clue_lines.hpp"
#include "encoder/formats/text/item_spans.hpp"
#include "encoder/formats/text/lines.hpp"
#include "encoder/formats/text/own_rules.hpp"
#include "encoder/formats/text/player_lines.hpp"
#include "encoder/formats/text/shape_lines.hpp"
#include "encoder/formats/text/stray_lines.hpp"
#include "encoder/formats/text/text.hpp"
#include "encoder/language/in_force.hpp"
#include "encoder/rules/clues.hpp"

namespace nobodyhome {
namespace {

using Entry = TextLines::Entry;

EmbeddedSolution solution_in(const std::optional<TypedGrid>& grid, const Layout& layout) {
  if (!grid || grid->size != layout.grid_size())
    refuse(Code::bad_solution, "the solution has another size than the grid");
  return {single_digits_of(*grid, layout)};
}

void read_entry(DocumentBuilder& builder, SpanRecorder& spans, const Entry& entry) {
  Puzzle& puzzle = builder.puzzle;
  const std::string& key = entry.key;
  const std::string_view value = without_comment(entry.value);
  const std::size_t first = puzzle.clues.size();
  if (const auto role = std::ranges::find(prose_keys, key);
      role != prose_keys.end() && is_a_setting(key)) {
    builder.add(Prose{static_cast<Prose::Role>(role - prose_keys.begin()), read_prose(entry.value)},
                spans.span_of(entry));
  } else if (key == "rules") {
    if (words_of(value, ",;_").empty())
      refuse(Code::rules_missing, "no rule is named; for an ordinary sudoku write classic");
    add_rule_list(puzzle, value);
    spans.note_clues(entry, first, false);
  } else if (key == "solution") {
    const std::size_t unknowns =
        value.find('=') == npos ? npos : value.substr(0, value.find('=')).rfind(';');
    if (unknowns != npos)
      builder.warnings.push_back(diagnose(
          Code::partly_read, "of the solution, only the grid was read, not its extra cells"));
    const auto grid = read_grid({{entry.number, value.substr(0, unknowns)}},
                                GridHint::of(puzzle.layout), builder.warnings);
    builder.add(solution_in(grid, puzzle.layout), spans.span_of(entry));
  } else if (const auto side = std::ranges::find(room_keys, key); side != room_keys.end()) {
    spans.note_clues(entry, first, false,
                     read_rooms(puzzle, sides[side - room_keys.begin()], value));
  } else if (shapes_the_grid(key)) {
    spans.note_clues(entry, first, false);
  } else {
    const Named named = language::kind_called(puzzle, key);
    if (named.rule == nullptr || named.rule->shape == Shape::whole_grid) refuse_key(key);
    spans.note_clues(entry, first, read_clue(builder, named, value));
  }
}

template <class Read>
void reading_entry(const Entry& entry, Read read) {
  reading_line(entry.number, [&] {
    amending(read, [&](Diagnostic& diagnostic) {
      // The grid reader gives a solution's errors their line itself.
      diagnostic.place = {};
      diagnostic.add_context(entry.key);
      diagnostic.facts.try_emplace("key", entry.key);
    });
  });
}

bool is_further_clue(const Entry& entry) {
  const Rule* rule = find_rule(entry.key);
  return is_one_of(entry.key, {"regions", "extra-cells"}) ||
         (rule == nullptr && !is_a_setting(entry.key)) ||
         (rule != nullptr && rule != &rules::clued_digit && rule != &rules::given);
}

void require_no_repeated_key(const std::vector<Entry>& entries) {
  std::map<std::string, int> first_lines;
  for (const Entry& entry : entries) {
    const Rule* rule = find_rule(entry.key);
    if (is_one_of(entry.key, {"rules", "ruleset", "caveat", "extra-cells"}) ||
        (rule != &rules::clued_digit && !is_a_setting(entry.key)))
      continue;
    const std::string name = rule != nullptr ? std::string(rule->name) : entry.key;
    const auto [first, is_new] =
        first_lines.emplace(name == "regions" ? "boxes" : name, entry.number);
    if (!is_new)
      refuse_line(entry.number, Code::repeated_key, "{} was already set on line {}", entry.key,
                  first->second);
  }
}

void assume_rules(DocumentBuilder& builder, const std::vector<Entry>& entries, const Entry* other) {
  const auto further = std::ranges::find_if(entries, is_further_clue);
  if (const Entry* clue = further != entries.end() ? &*further : other) {
    refuse_line(clue->number, Code::rules_missing,
                "a puzzle with \"{}:\" must say which rules apply; add \"rules: classic\" or "
                "\"rules: nobody-home\"",
                clue->key);
  }
  add_rule_list(builder.puzzle, "nobody-home");
  builder.assumes_rules = true;
  builder.warnings.push_back(assumed_rules_warning());
}

// No list of words could tell a title from the name of a variant, so all of them are warned of.
void add_words(DocumentBuilder& builder, const SpanRecorder& spans, const Body& body,
               bool has_title) {
  for (const NumberedLine& heading : body.headings) {
    if (!has_title)
      builder.add_caveat(
          fmt::format("{} was taken as the title, not as a rule, and is not enforced",
                      in_quotes(heading.text)));
    builder.add(Prose{std::exchange(has_title, true) ? Prose::Role::ruleset : Prose::Role::title,
                      std::string(heading.text)},
                spans.span_of(heading.text, heading.number));
  }
  if (!body.remark.empty())
    builder.add_caveat(
        fmt::format("{} stands beside the grid, and is not enforced", in_quotes(body.remark)));
}

// Takes out the entries that have one of the later keys.
std::vector<Entry> take_later(TextLines& lines) {
  std::vector<Entry> later;
  bool follows_one = false;
  std::erase_if(lines.entries, [&](const Entry& entry) {
    if (follows_one && entry.is_remark())
      refuse_line(entry.number, Code::bad_statement,
                  "{}: must stand just below a statement, such as kind:", entry.key);
    follows_one = lines.later_keys.contains(entry.key);
    if (follows_one && entry.under != 0)
      refuse_line(entry.number, Code::bad_statement,
                  "{} cannot be part of the rule on line {}; indent it no deeper than that line",
                  entry.key, entry.under);
    if (follows_one) later.push_back(entry);
    return follows_one;
  });
  return later;
}

// With no `size:`, the grid is just large enough for its subgrids, or else it is the typed square.
Body read_body_on_canvas(const NumberedLines& lines, GridHint& hint, const CanvasLines& canvas) {
  const auto read_as = [&](GridSize size) {
    GridHint known{size, hint.digits, canvas.canvas_of(size)};
    known.digits = known.digits.value_or(Range{1, known.canvas->longer_side()});
    Body body = read_body(lines, known);
    hint = known;
    return body;
  };
  if (hint.size) return read_as(*hint.size);
  std::optional<GridSize> size = canvas.reach();
  try {
    const Body square =
        read_body(lines, {.digits = hint.digits ? hint.digits : canvas.usual_digits()});
    if (square.grid) size = square.grid->size;
  } catch (const InputError&) {
    if (!size) throw;
  }
  return size ? read_as(*size) : Body();
}

void read_later(DocumentBuilder& builder, const SpanRecorder& spans,
                const std::vector<Entry>& later) {
  const Entry* lifts = nullptr;
  for (const Entry& entry : later) {
    const std::string_view value = without_comment(entry.key, entry.value);
    reading_entry(entry, [&] {
      if (entry.key == "fog-lifts" && lifts != nullptr)
        refuse(Code::repeated_key, "it was already set on line {}", lifts->number);
      if (entry.key == "fog-lifts") lifts = &entry;
      builder.add(is_one_of(entry.key, {"subgrid", "holes"})
                      ? KeyLine{entry.key, std::string(trimmed(value))}
                      : read_player_line(builder, entry.key, value),
                  spans.span_of(entry));
    });
  }
}

// What stands under an ignored line, or remarks on it, goes with it.
std::vector<Ignored> take_ignored(std::vector<Entry>& entries, const ReadOptions& options) {
  std::vector<Ignored> ignored;
  int gone = -1;
  bool follows_one = false;
  std::erase_if(entries, [&](const Entry& entry) {
    if (!options.ignores(entry.key))
      return follows_one = entry.under == gone || (follows_one && entry.is_remark());
    const bool rooms = std::ranges::count(room_keys, entry.key) > 0;
    ignored.push_back({entry.key, rooms ? &rules::numbered_room : find_rule(entry.key)});
    if (entry.key == "rule") gone = entry.number;
    follows_one = follows_one || !entry.is_remark();
    return true;
  });
  return ignored;
}

void read_entries(DocumentBuilder& result, SpanRecorder& spans, std::vector<Entry>& entries,
                  OwnRules& own) {
  const auto read = [&](const Entry& entry) {
    reading_entry(entry, [&] { read_entry(result, spans, entry); });
  };
  // Rules may bring extra cells and kinds, which statements and clues may name.
  const auto clues = std::stable_partition(entries.begin(), entries.end(), [](const Entry& entry) {
    return entry.key == "rules" ||
           (find_rule(entry.key) != nullptr && find_rule(entry.key)->needs.declare != nullptr);
  });
  own.announce(result.puzzle);
  std::for_each(entries.begin(), clues, read);
  own.put_in_force(result);
  for (const Entry& entry : entries) {
    if (result.puzzle.layout.has_unknown_regions() && is_one_of(entry.key, {"boxes", "regions"}) &&
        as_key(without_comment(entry.value)) != "none")
      refuse_line(entry.number, Code::bad_layout,
                  "the regions cannot be unknown, since this line gives them");
  }
  std::for_each(clues, entries.end(), read);
}

}  // namespace

void read_definitions(DocumentBuilder& reading, std::string_view text, const ReadOptions& options) {
  std::vector<Entry> entries = language::passages_in(text);
  for (const Entry& entry : entries) {
    if (entry.key != "rules" && !entry.belongs_to_the_language() && entry.under == 0)
      refuse_line(entry.number, Code::bad_statement, "{} is no statement", in_quotes(entry.key));
  }
  OwnRules own(entries, options);
  SpanRecorder spans(reading, text);
  read_entries(reading, spans, entries, own);
}

DocumentBuilder read_text(std::string_view input, const ReadOptions& options) {
  TextLines lines = sort_lines(input, options);
  std::vector<Entry>& entries = lines.entries;
  const auto is_a_list = [](const Entry& entry) {
    return entry.key == "rules" && entry.under == 0;
  };
  const bool states_rules =
      std::ranges::any_of(entries, is_a_list) || !words_of(options.rules, ",;_").empty();
  // This one lifts rules, so it holds even if its line is ignored.
  const auto names_raw = [](std::string_view list) {
    return std::ranges::count(words_of(lower_case(without_comment(list)), ",;"), "raw") > 0;
  };
  const auto makes_raw = [&](const Entry& entry) {
    return entry.key == "rules" && names_raw(entry.value);
  };
  bool raw = names_raw(options.rules) || std::ranges::any_of(entries, [&](const Entry& entry) {
               return entry.under == 0 && makes_raw(entry);
             });
  const std::vector<Entry> in_order = entries;
  std::vector<Ignored> ignored = take_ignored(entries, options);
  const std::vector<Entry> later = take_later(lines);
  const std::vector<Entry> with_statements = entries;
  OwnRules own(entries, options);
  raw = raw || std::ranges::any_of(entries, makes_raw);
  require_no_repeated_key(entries);

  GridHint hint = hint_in(entries, options.grid);
  const CanvasLines canvas(later);
  Body body = canvas.are_there() ? read_body_on_canvas(lines.body, hint, canvas)
                                 : read_body(lines.body, hint);
  for (const NumberedLine& heading : body.headings) require_no_stray_formula(heading, in_order);
  DocumentBuilder result(Format::text, layout_for(entries, hint, body.grid, raw, body.warnings));
  result.warnings = std::move(body.warnings);
  result.ignored = std::move(ignored);

  SpanRecorder spans(result, input);
  if (body.grid) spans.add_grid(body, lines.body);
  if (body.solution && std::ranges::count(entries, "solution", &Entry::key) == 0)
    result.add(solution_in(body.solution, result.puzzle.layout));
  read_entries(result, spans, entries, own);
  read_later(result, spans, later);
  add_words(result, spans, body, std::ranges::any_of(entries, [](const Entry& entry) {
              return entry.key == "title" && !read_prose(entry.value).empty();
            }));
  spans.note_statements(with_statements);
  spans.add_comments(lines, in_order);
  if (!states_rules) assume_rules(result, entries, later.empty() ? own.first() : &later.front());
  return result;
}

}  // namespace nobodyhome
