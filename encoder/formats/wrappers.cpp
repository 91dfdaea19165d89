#include "encoder/formats/wrappers.hpp"

#include <fmt/format.h>
#include <limits>

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"

namespace nobodyhome {
namespace {

using Lines = std::vector<std::string_view>;

// Such as [code], [code=text] or </pre>.
bool is_tag(std::string_view text) {
  const bool bracketed = (text.starts_with('[') && text.ends_with(']')) ||
                         (text.starts_with('<') && text.ends_with('>'));
  if (!bracketed) return false;
  const std::vector<std::string> words = words_of(lower_case(text), "[]<>/=");
  return !words.empty() && is_one_of(words.front(), {"code", "pre", "tt", "quote"}) &&
         (words.size() == 1 || text.find('=') != npos);
}

std::string_view without_tags(std::string_view line) {
  const std::string_view text = trimmed(line);
  if (text.starts_with("```") && line.find_first_of("0123456789.{") == npos) {
    // One word there names a language, but several are a heading.
    const std::string_view rest = text.substr(std::min(text.find_first_not_of('`'), text.size()));
    return words_of(rest).size() > 1 ? rest : "";
  }
  if (text.size() > 2 && text.starts_with('`') && text.ends_with('`')) {
    const std::size_t first = text.find_first_not_of('`');
    return text.substr(std::min(first, text.size()), text.find_last_not_of('`') + 1 - first);
  }
  // In a line with a key, a tag is the user's own text.
  if (!text.empty() && is_ascii_letter(text[0]) && text.find(':') != npos &&
      text.find("://") == npos)
    return line;
  if (const std::string_view tag = text.substr(0, text.find_first_of("]>") + 1); is_tag(tag))
    line = text.substr(tag.size());
  if (const std::size_t start = line.find_last_of("[<");
      start != npos && is_tag(trimmed(line.substr(start))))
    line = line.substr(0, start);
  return line;
}

// Takes off up to so many marks, which have at most one space between them. Returns their number.
int take_quote_marks(std::string_view& line, int most) {
  int marks = 0;
  for (; marks < most && (line.starts_with('>') || (marks > 0 && line.starts_with(" >"))); ++marks)
    line.remove_prefix(line.find('>') + 1);
  return marks;
}

// Indentation is kept, and so is a > with which a formula goes on inside its brackets.
void unquote_mail(Lines& lines) {
  if (!std::ranges::all_of(lines, [](std::string_view line) {
        return line.starts_with('>') || trimmed(line).empty();
      }))
    return;
  int depth = 0;
  std::ptrdiff_t open_brackets = 0;
  for (std::string_view& line : lines) {
    const int marks =
        take_quote_marks(line, open_brackets > 0 ? depth : std::numeric_limits<int>::max());
    const std::string_view code = line.substr(0, line.find('#'));
    if (open_brackets <= 0 || code.find(':') != npos)
      std::tie(depth, open_brackets) = std::pair(marks, 0);
    for (const char c : code)
      open_brackets += (c == '(' || c == '[' ? 1 : 0) - (c == ')' || c == ']' ? 1 : 0);
  }
  if (!std::ranges::all_of(lines, [](std::string_view line) {
        return line.starts_with(' ') || trimmed(line).empty();
      }))
    return;
  for (std::string_view& line : lines) line.remove_prefix(line.starts_with(' ') ? 1 : 0);
}

// An .sdk file has the givens under [Puzzle], and a solver's progress and notes under other names.
void keep_one_section(Lines& lines, Diagnostics& warnings, bool prefers_state) {
  const auto name_of = [](std::string_view line) {
    line = trimmed(line);
    return line.starts_with('[') && line.ends_with(']') && line.size() > 2 &&
                   is_ascii_letter(line[1])
               ? lower_case(line)
               : "";
  };
  const std::string kept =
      prefers_state && std::ranges::count(lines, "[state]", name_of) > 0 ? "[state]" : "[puzzle]";
  if (std::ranges::count(lines, kept, name_of) == 0) return;
  bool inside = true;
  for (std::string_view& line : lines) {
    const std::string name = name_of(line);
    if (!name.empty()) inside = name == kept;
    if (!name.empty() && !inside)
      warnings.push_back(diagnose(Code::partly_read, "only [Puzzle] was read, not the section {}",
                                  in_quotes(trimmed(line))));
    if (!name.empty() || !inside) line = "";
  }
}

}  // namespace

bool names_a_separator(std::string_view line) {
  std::string text = lower_case(trimmed(line));
  std::erase(text, '"');
  return text.starts_with("sep=") && text.find_first_not_of(",;|\t ", 4) == npos;
}

std::size_t Unwrapped::offset_in_input(std::size_t offset_in_text) const {
  const Line& line = *(std::ranges::upper_bound(lines, offset_in_text, {}, &Line::in_text) - 1);
  return line.in_input + offset_in_text - line.in_text;
}

Unwrapped unwrapped(std::string_view input, bool prefers_state) {
  const char* const start = input.data();
  Lines lines;
  Lines ends;
  while (!input.empty()) {
    const std::string_view line = lines.emplace_back(take_line(input));
    // The rare line ends stay as they are, since a string in JSON may hold them.
    const std::string_view end(line.data() + line.size(), input.data());
    ends.push_back(end.empty() || end.starts_with('\r') ? "\n" : end);
  }
  const Lines typed = lines;
  unquote_mail(lines);
  for (std::string_view& line : lines) line = without_tags(line);
  if (!lines.empty() && names_a_separator(lines.front())) lines.front() = "";
  Unwrapped bare;
  keep_one_section(lines, bare.warnings, prefers_state);

  for (std::size_t i = 0; i < lines.size(); ++i) {
    const char* const front = lines[i].empty() ? typed[i].data() : lines[i].data();
    bare.lines.push_back({bare.text.size(), static_cast<std::size_t>(front - start),
                          static_cast<int>(front - typed[i].data())});
    bare.was_wrapped = bare.was_wrapped || trimmed(lines[i]) != trimmed(typed[i]);
    (bare.text += lines[i]) += ends[i];
  }
  return bare;
}

}  // namespace nobodyhome
