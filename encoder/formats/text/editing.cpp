#include "encoder/formats/text/editing.hpp"

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/text/body.hpp"
#include "encoder/formats/text/clue_lines.hpp"
#include "encoder/formats/text/shape_lines.hpp"
#include "encoder/formats/text/text.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/checker.hpp"

namespace nobodyhome {
namespace {

std::vector<std::string> all_lines_of(std::string_view text) {
  std::vector<std::string> lines;
  while (!text.empty()) lines.emplace_back(take_line(text));
  return lines;
}

// Prose may have a # of its own.
std::string_view comment_in(std::string_view line) {
  if (trimmed(line).starts_with('#')) return trimmed(line);
  if (is_one_of(as_key(line.substr(0, line.find(':'))),
                {"title", "author", "ruleset", "caveat", "says"}))
    return "";
  return trimmed(line.substr(without_comment(line).size()));
}

// Lines that keep their numbers while others are put in and taken out.
class Manuscript {
 public:
  explicit Manuscript(std::string text) : text_(std::move(text)), sorted_(sort_lines(text_, {})) {
    for (std::string& line : all_lines_of(text_)) slots_.push_back({std::move(line)});
    slots_.emplace_back();
    const Body body = read_body(sorted_.body, hint_in(sorted_.entries, {}));
    for (const NumberedLine& line : sorted_.body) {
      if (!trimmed(line.text).empty() &&
          std::ranges::count(body.headings, line.number, &NumberedLine::number) == 0)
        grid_lines_.push_back(line.number);
    }
  }
  Manuscript(const Manuscript&) = delete;
  Manuscript& operator=(const Manuscript&) = delete;

  [[nodiscard]] const std::vector<TextLines::Entry>& entries() const { return sorted_.entries; }
  [[nodiscard]] const std::vector<int>& grid_lines() const { return grid_lines_; }
  [[nodiscard]] int end() const { return static_cast<int>(slots_.size()); }
  [[nodiscard]] std::string_view line(int number) const {
    return slots_[number - 1].empty() ? std::string_view() : slots_[number - 1].back();
  }
  /// After the last line with a key, but above a grid that ends the text.
  [[nodiscard]] int place_for_keys() const {
    return grid_lines_.empty() ||
                   (!entries().empty() && entries().back().number > grid_lines_.front())
               ? end()
               : grid_lines_.front();
  }

  void insert(int number, std::string text) { inserted_[number].push_back(std::move(text)); }
  void erase(int number) { slots_[number - 1].clear(); }
  /// A comment at its end moves to the last of the new lines, or stays by itself.
  void replace(int number, std::vector<std::string> lines) {
    if (const std::string comment(comment_in(line(number))); !comment.empty())
      lines.empty() ? lines.push_back(comment) : void(lines.back() += "  " + comment);
    slots_[number - 1] = std::move(lines);
  }

  [[nodiscard]] std::string text() {
    std::string text;
    for (int number = 1; number <= end(); ++number) {
      for (const std::string& one : inserted_[number]) text += one + '\n';
      for (const std::string& one : slots_[number - 1]) text += one + '\n';
    }
    return text;
  }

 private:
  std::string text_;
  TextLines sorted_;
  std::vector<int> grid_lines_;
  std::vector<std::vector<std::string>> slots_;
  std::map<int, std::vector<std::string>> inserted_;
};

std::string with_settings(const std::string& text,
                          const std::map<std::string, std::string>& settings) {
  Manuscript manuscript(text);
  for (const auto& [key, value] : settings) {
    if (!is_a_setting(key)) refuse("{} is no setting of a puzzle", in_quotes(key));
    const bool is_prose = is_one_of(key, {"title", "author", "ruleset", "caveat"});
    if (!is_prose && printable(value) != value) refuse("{} takes one line", key);
    std::vector<std::string> lines;
    if (!value.empty()) lines.push_back(key + ": " + (is_prose ? spell_prose(value) : value));
    for (const TextLines::Entry& entry : manuscript.entries()) {
      if (entry.key == key && entry.under == 0)
        manuscript.replace(entry.number, std::exchange(lines, {}));
    }
    if (!lines.empty())
      manuscript.insert(is_prose || key == "rules" ? 1 : manuscript.place_for_keys(),
                        lines.front());
  }
  return manuscript.text();
}

std::vector<Clue> clues_on(std::string_view line, const Puzzle& puzzle) {
  // The library's rules that are in force bring kinds.
  Reading scratch{puzzle.with_clues({})};
  std::ranges::copy_if(puzzle.clues, std::back_inserter(scratch.puzzle.clues),
                       [](const Clue& clue) { return clue.rule->is(Written::Role::heading); });
  const std::ptrdiff_t before = std::ssize(scratch.puzzle.clues);
  line = without_comment(line);
  const auto side = std::ranges::find(room_keys, as_key(line.substr(0, line.find(':'))));
  side == room_keys.end() ? read_clue_line(scratch, line)
                          : read_rooms(scratch.puzzle, sides[side - room_keys.begin()],
                                       line.substr(line.find(':') + 1));
  return {scratch.puzzle.clues.begin() + before, scratch.puzzle.clues.end()};
}

bool holds_clues(const TextLines::Entry& entry) {
  return !entry.belongs_to_the_language() && !entry.is_remark() &&
         (!is_a_setting(entry.key) || find_rule(entry.key) != nullptr ||
          std::ranges::count(room_keys, entry.key) > 0);
}

bool belongs_in_the_grid(const Clue& clue) {
  return clue.rule == &rules::given && !clue.muted && !clue.cell().is_extra();
}

// The givens that no line states.
void rewrite_grid(Manuscript& manuscript, const Puzzle& wanted,
                  const std::set<std::string>& stated) {
  Puzzle unstated = wanted.with_clues({});
  std::ranges::copy_if(wanted.clues, std::back_inserter(unstated.clues), [&](const Clue& clue) {
    return belongs_in_the_grid(clue) && !stated.contains(clue_line(clue));
  });
  std::vector<std::string> rows =
      all_lines_of(write_grid(wanted.layout, givens_of(unstated).digits));
  const std::vector<int>& old = manuscript.grid_lines();
  if (std::ssize(old) == wanted.layout.rows())
    std::erase_if(rows, [](const std::string& row) { return row.starts_with('-'); });
  for (std::size_t i = 0; i < old.size(); ++i)
    manuscript.replace(
        old[i], rows.size() == old.size() ? std::vector{rows[i]} : std::vector<std::string>());
  if (rows.size() != old.size())
    manuscript.insert(old.empty() ? manuscript.end() : old.front(), joined(rows, "\n"));
}

std::string line_by_line(const std::string& text, const Puzzle& old, const Puzzle& wanted,
                         const Change& change) {
  Manuscript manuscript(text);
  std::multiset<std::string> unwanted(change.remove.begin(), change.remove.end());
  // They take the place, and the comment, of the first line that goes.
  std::vector<std::string> new_lines = change.add;
  const bool adds_to_the_grid =
      std::erase_if(new_lines, [&](const std::string& line) {
        return !line.starts_with(off_prefix) && line == without_comment(line) &&
               std::ranges::all_of(clues_on(line, wanted), belongs_in_the_grid);
      }) > 0;
  for (int number = 1; number < manuscript.end(); ++number) {
    const std::string line(trimmed(manuscript.line(number)));
    if (!line.starts_with(off_prefix) || unwanted.extract(line).empty()) continue;
    manuscript.erase(number);
    const std::string note(comment_in(std::string_view(line).substr(off_prefix.size())));
    if (!note.empty() && (new_lines.empty() || !new_lines.back().ends_with(note)))
      new_lines.push_back(note);
    manuscript.replace(number, std::exchange(new_lines, {}));
  }
  std::set<std::string> stated;
  for (const TextLines::Entry& entry : manuscript.entries()) {
    if (!holds_clues(entry)) continue;
    std::vector<std::string> kept;
    const std::vector<Clue> clues = clues_on(entry.text, old);
    for (const Clue& clue : clues) {
      if (unwanted.extract(clue_line(clue)).empty()) kept.push_back(clue_line(clue));
    }
    stated.insert(kept.begin(), kept.end());
    if (kept.size() < clues.size())
      manuscript.replace(entry.number, kept.empty() ? std::exchange(new_lines, {}) : kept);
  }
  for (const std::string& line : new_lines) manuscript.insert(manuscript.place_for_keys(), line);
  if (adds_to_the_grid || !unwanted.empty()) rewrite_grid(manuscript, wanted, stated);
  return manuscript.text();
}

std::string afresh(std::string_view text, const Puzzle& wanted, const Change& change) {
  std::string comments;
  std::multiset<std::string> unwanted(change.remove.begin(), change.remove.end());
  for (const std::string& line : all_lines_of(text)) {
    if (const std::string comment(comment_in(line));
        !comment.empty() && unwanted.extract(comment).empty())
      comments += comment + '\n';
  }
  for (const std::string& line : change.add)
    comments += line.starts_with(off_prefix) ? line + '\n' : "";
  return comments + write_text(wanted);
}

Puzzle with_clues_changed(Reading reading, const Change& change) {
  std::vector<Clue>& clues = reading.puzzle.clues;
  for (const std::string& line : change.remove) {
    if (line.starts_with(off_prefix)) continue;
    const auto clue = std::ranges::find_if(clues, [&](const Clue& one) {
      return is_a_clue_of_its_own(one) && clue_line(one) == line;
    });
    if (clue == clues.end()) refuse("the puzzle has no clue {}", in_quotes(line));
    clues.erase(clue);
  }
  for (const std::string& line : change.add) {
    if (printable(line) != line) refuse("a clue takes one line");
    if (!line.starts_with(off_prefix)) {
      read_clue_line(reading, without_comment(line));
    } else if (clues_on(line.substr(off_prefix.size()), reading.puzzle).size() != 1) {
      refuse("a line that is switched off must hold just one clue");
    }
  }
  sort_clues(reading.puzzle);
  return std::move(reading.puzzle);
}

// Whether listing the one puts the other in force.
bool brings_rule(const Puzzle& puzzle, const std::string& listed, const std::string& rule) {
  Puzzle alone = puzzle.with_clues({});
  add_rule_list(alone, listed);
  return std::ranges::count(grid_rule_names(alone), rule) > 0;
}

// On the lines that no rule of one's own holds.
std::vector<std::string> rules_listed_in(std::string_view input, const Reading& reading) {
  std::vector<std::string> names;
  if (!reading.is_plain_text) return names;
  for (const TextLines::Entry& entry : sort_lines(input, {}).entries) {
    if (entry.key == "rules" && entry.under == 0)
      std::ranges::move(
          names_in_rule_list(without_comment(entry.value), reading.puzzle.script.get()),
          std::back_inserter(names));
  }
  return names;
}

std::string rule_list_after(const Change& change, std::string_view input, const Reading& reading) {
  std::vector<std::string> names = rules_listed_in(input, reading);
  if (names.empty()) names = grid_rule_names(reading.puzzle);
  for (const auto& [name, is_on] : change.switched_rules) {
    const auto is_it = [&rule = name](const std::string& listed) {
      return compact(listed) == compact(rule) ||
             (find_rule(listed) != nullptr && find_rule(listed)->name == rule);
    };
    // It may be in force under the name of a bundle, which then has to be spelt out.
    if (!is_on && std::ranges::none_of(names, is_it)) {
      names = rules_switched_on(input, reading);
      std::erase_if(names, [&, &rule = name](const std::string& listed) {
        return brings_rule(reading.puzzle, listed, rule);
      });
    }
    std::erase_if(names, is_it);
    if (is_on) names.push_back(name);
  }
  if (names.size() > 1) std::erase(names, "classic");
  return names.empty() ? "classic" : joined(names, ", ");
}

std::string with_line_ends_of(std::string_view model, const std::string& text) {
  return model.find("\r\n") == npos ? text : joined(all_lines_of(text), "\r\n") + "\r\n";
}

}  // namespace

Reading read_draft(std::string_view input) { return read_puzzle(input, {.allows_question = true}); }

std::string changed(std::string_view input, const Change& change) {
  const Reading before = read_draft(input);
  std::map<std::string, std::string> settings = change.settings;
  if (!change.switched_rules.empty()) settings["rules"] = rule_list_after(change, input, before);
  if (before.assumes_rules)
    settings.try_emplace("rules", joined(grid_rule_names(before.puzzle), ", "));
  const std::string text =
      with_settings(before.is_plain_text ? std::string(input)
                                         : afresh(before.is_text ? input : "", before.puzzle, {}),
                    settings);
  const Reading old = read_draft(text);
  const Puzzle wanted = with_clues_changed(old, change);
  require_meaning(wanted);
  try {
    const std::string edited = line_by_line(text, old.puzzle, wanted, change);
    if (const Puzzle got = read_draft(edited).puzzle;
        state_the_same(got, wanted) && got.embedded_solution == wanted.embedded_solution)
      return with_line_ends_of(input, edited);
  } catch (const InputError&) {
    // Such as a grid of letters that has lost its last one.
  }
  const std::string rewritten = afresh(text, wanted, change);
  read_draft(rewritten);
  return with_line_ends_of(input, rewritten);
}

std::vector<std::string> rules_switched_on(std::string_view input, const Reading& reading) {
  std::vector<std::string> names = grid_rule_names(reading.puzzle);
  const std::vector<std::string> listed = rules_listed_in(input, reading);
  for (const auto& [bundle, meaning] : rule_bundles()) {
    const auto is_it = [&name = bundle](const std::string& one) {
      return compact(one) == compact(name);
    };
    if (bundle != "classic" && std::ranges::any_of(listed, is_it) &&
        std::ranges::none_of(names, is_it))
      names.emplace_back(bundle);
  }
  return names;
}

std::vector<std::pair<std::string, Clue>> switched_off_in(std::string_view input,
                                                          const Puzzle& puzzle) {
  std::vector<std::pair<std::string, Clue>> found;
  for (const std::string& line : all_lines_of(input)) {
    if (!trimmed(line).starts_with(off_prefix)) continue;
    try {
      std::vector<Clue> clues = clues_on(trimmed(line).substr(off_prefix.size()), puzzle);
      if (clues.size() == 1) found.emplace_back(trimmed(line), std::move(clues.front()));
    } catch (const InputError&) {
      continue;
    }
  }
  return found;
}

}  // namespace nobodyhome
