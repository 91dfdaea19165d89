#include "encoder/formats/wrappers.hpp"

#include <fmt/format.h>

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

void unquote_mail(Lines& lines) {
  if (!std::ranges::all_of(lines, [](std::string_view line) {
        return line.starts_with('>') || trimmed(line).empty();
      }))
    return;
  for (std::string_view& line : lines)
    line.remove_prefix(std::min(line.find_first_not_of("> "), line.size()));
}

// An .sdk file has the givens under [Puzzle], and a solver's progress and notes under other names.
void keep_one_section(Lines& lines, std::vector<std::string>& warnings, bool prefers_state) {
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
      warnings.push_back(
          fmt::format("only [Puzzle] was read, not the section {}", in_quotes(trimmed(line))));
    if (!name.empty() || !inside) line = "";
  }
}

}  // namespace

bool names_a_separator(std::string_view line) {
  std::string text = lower_case(trimmed(line));
  std::erase(text, '"');
  return text.starts_with("sep=") && text.find_first_not_of(",;|\t ", 4) == npos;
}

std::string unwrapped(std::string_view input, std::vector<std::string>& warnings,
                      bool prefers_state) {
  Lines lines;
  while (!input.empty()) lines.push_back(take_line(input));
  unquote_mail(lines);
  for (std::string_view& line : lines) line = without_tags(line);
  if (!lines.empty() && names_a_separator(lines.front())) lines.front() = "";
  keep_one_section(lines, warnings, prefers_state);

  std::string text;
  for (const std::string_view line : lines) (text += line) += '\n';
  return text;
}

}  // namespace nobodyhome
