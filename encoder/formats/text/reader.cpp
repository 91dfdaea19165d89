#include <map>

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/ignoring.hpp"
#include "encoder/formats/text/body.hpp"
#include "encoder/formats/text/clue_lines.hpp"
#include "encoder/formats/text/lines.hpp"
#include "encoder/formats/text/own_rules.hpp"
#include "encoder/formats/text/shape_lines.hpp"
#include "encoder/formats/text/stray_lines.hpp"
#include "encoder/formats/text/text.hpp"
#include "encoder/language/in_force.hpp"
#include "encoder/rules/clues.hpp"

namespace nobodyhome {
namespace {

using Entry = TextLines::Entry;

void add_prose(std::string& prose, const std::string& line) {
  prose += (prose.empty() ? "" : "\n") + line;
}

void embed_solution(Puzzle& puzzle, const std::optional<TypedGrid>& grid) {
  if (!grid || grid->size != puzzle.layout.grid_size())
    refuse("the solution has another size than the grid");
  puzzle.embedded_solution = single_digits_of(*grid, puzzle.layout);
}

void read_entry(Reading& reading, const Entry& entry) {
  Puzzle& puzzle = reading.puzzle;
  const std::string& key = entry.key;
  const std::string_view value = without_comment(entry.value);
  const auto room_key = std::ranges::find(room_keys, key);
  if (key == "title") {
    puzzle.title = read_prose(entry.value);
  } else if (key == "author") {
    puzzle.author = read_prose(entry.value);
  } else if (key == "ruleset") {
    add_prose(puzzle.ruleset, read_prose(entry.value));
  } else if (key == "caveat") {
    puzzle.caveats.push_back(read_prose(entry.value));
  } else if (key == "rules") {
    if (words_of(value, ",;_").empty())
      refuse("no rule is named; for an ordinary sudoku write classic");
    add_rule_list(puzzle, value);
  } else if (key == "solution") {
    const std::size_t unknowns =
        value.find('=') == npos ? npos : value.substr(0, value.find('=')).rfind(';');
    if (unknowns != npos)
      reading.warnings.emplace_back("of the solution, only the grid was read, not its extra cells");
    embed_solution(
        puzzle, read_grid({{entry.number, value.substr(0, unknowns)}},
                          {puzzle.layout.grid_size(), puzzle.layout.digits()}, reading.warnings));
  } else if (room_key != room_keys.end()) {
    read_rooms(puzzle, sides[room_key - room_keys.begin()], value);
  } else if (!shapes_the_grid(key)) {
    const Named named = language::kind_called(puzzle, key);
    if (named.rule == nullptr || named.rule->shape == Shape::whole_grid) refuse_key(key);
    read_clue(reading, named, value);
  }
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
      refuse("line {}: {} was already set on line {}", entry.number, entry.key, first->second);
  }
}

void assume_rules(Reading& reading, const std::vector<Entry>& entries, const Entry* statement) {
  const auto further = std::ranges::find_if(entries, is_further_clue);
  if (const Entry* clue = further != entries.end() ? &*further : statement) {
    refuse(
        "line {}: a puzzle with \"{}:\" must say which rules apply; add \"rules: classic\" or "
        "\"rules: nobody-home\"",
        clue->number, clue->key);
  }
  add_rule_list(reading.puzzle, "nobody-home");
  reading.assumes_rules = true;
  reading.warnings.emplace_back(assumed_rules_warning);
}

void add_givens(Puzzle& puzzle, const TypedGrid& grid) {
  std::vector<std::vector<Digit>> cells = digits_of(grid, puzzle.layout);
  for (const Cell cell : puzzle.layout.cells()) {
    std::vector<Digit>& digits = cells[puzzle.layout.index(cell)];
    if (digits.empty() ||
        (digits.size() > 1 && std::ssize(digits) == puzzle.layout.digits().count()))
      continue;
    add_clue(puzzle,
             {digits.size() == 1 ? &rules::given : &rules::allowed, {cell}, std::move(digits)});
  }
}

// No list of words could tell a title from the name of a variant, so all of them are warned of.
void add_words(Puzzle& puzzle, const Body& body) {
  for (const NumberedLine& heading : body.headings) {
    if (puzzle.title.empty()) {
      puzzle.caveats.push_back(
          fmt::format("{} was taken as the title, not as a rule, and is not enforced",
                      in_quotes(heading.text)));
    }
    add_prose(puzzle.title.empty() ? puzzle.title : puzzle.ruleset, std::string(heading.text));
  }
  if (!body.remark.empty())
    puzzle.caveats.push_back(
        fmt::format("{} stands beside the grid, and is not enforced", in_quotes(body.remark)));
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

void read_entries(Reading& result, std::vector<Entry>& entries, OwnRules& own) {
  const auto read = [&](const Entry& entry) {
    reading_line(entry.number, [&] { reading(entry.key, [&] { read_entry(result, entry); }); });
  };
  // Rules may bring extra cells and kinds, which statements and clues may name.
  const auto clues = std::stable_partition(entries.begin(), entries.end(), [](const Entry& entry) {
    return entry.key == "rules" ||
           (find_rule(entry.key) != nullptr && find_rule(entry.key)->declare != nullptr);
  });
  own.announce(result.puzzle);
  std::for_each(entries.begin(), clues, read);
  own.put_in_force(result.puzzle);
  for (const Entry& entry : entries) {
    if (result.puzzle.layout.has_unknown_regions() && is_one_of(entry.key, {"boxes", "regions"}) &&
        as_key(without_comment(entry.value)) != "none")
      refuse("line {}: the regions cannot be unknown, since this line gives them", entry.number);
  }
  std::for_each(clues, entries.end(), read);
}

}  // namespace

void read_definitions(Reading& reading, std::string_view text, const ReadOptions& options) {
  std::vector<Entry> entries = language::passages_in(text);
  for (const Entry& entry : entries) {
    if (entry.key != "rules" && !entry.belongs_to_the_language() && entry.under == 0)
      refuse("line {}: {} is no statement", entry.number, in_quotes(entry.key));
  }
  OwnRules own(entries, options);
  read_entries(reading, entries, own);
}

Reading read_text(std::string_view input, const ReadOptions& options) {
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
  OwnRules own(entries, options);
  raw = raw || std::ranges::any_of(entries, makes_raw);
  require_no_repeated_key(entries);

  const GridHint hint = hint_in(entries, options.grid);
  Body body = read_body(lines.body, hint);
  for (const NumberedLine& heading : body.headings) require_no_stray_formula(heading, in_order);
  Reading result{Puzzle{layout_for(entries, hint, body.grid, raw, body.warnings)},
                 std::move(body.warnings), std::move(ignored)};
  Puzzle& puzzle = result.puzzle;
  if (body.grid) add_givens(puzzle, *body.grid);
  if (body.solution) embed_solution(puzzle, body.solution);
  read_entries(result, entries, own);
  add_words(puzzle, body);
  if (!states_rules) assume_rules(result, entries, own.first());
  return result;
}

}  // namespace nobodyhome
