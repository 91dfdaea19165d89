#include "encoder/formats/text/grid_row.hpp"

#include <algorithm>

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"

namespace nobodyhome {
namespace {

std::string ascii_for(char32_t c) {
  constexpr std::u32string_view bars = U"│┃║┆┇┊┋╎╏¦";
  if (bars.find(c) != npos) return "|";
  if ((c >= 0x2500 && c <= 0x257F) || (c >= 0x2010 && c <= 0x2015)) return "-";
  if (c == U'…') return "...";  // Word processors make this of three dots.
  if (c == U'·') return ".";
  return "";
}

Fields groups_in(std::string_view text) { return words_of(text, "|/"); }

bool at_most_one_cell(std::string_view piece) {
  const Fields groups = groups_in(piece);
  return groups.empty() || (groups.size() == 1 && groups.front().size() <= 2);
}

// Commas and semicolons always separate fields. Tabs and bars do when each stands between cells.
std::vector<std::string_view> pieces_of(std::string_view line) {
  if (line.find_first_of(",;") != npos) return split_at(line, ",;");
  std::vector<std::string_view> pieces = split_at(line, "\t");
  if (pieces.size() > 1 && std::ranges::all_of(pieces, at_most_one_cell)) return pieces;
  const std::string_view framed = trimmed(line);
  if (framed.size() > 1 && framed.front() == '|' && framed.back() == '|') {
    pieces = split_at(framed, "|");
    std::erase(pieces, "");
    if (std::ranges::all_of(pieces, at_most_one_cell)) return pieces;
  }
  return {line};
}

// Data tools write 5 as 5.0 in a table that has empty fields.
void drop_decimal_points(Fields& fields, std::size_t pieces) {
  const auto is_whole = [](std::string_view field) {
    return field.empty() ||
           (field.ends_with(".0") && parse_number(field.substr(0, field.size() - 2)));
  };
  // Three pieces may be the boxes of a 9x9 row, with digits that touch.
  if (pieces <= 3 || !std::ranges::all_of(fields, is_whole)) return;
  for (std::string& field : fields) field = field.substr(0, field.find('.'));
}

}  // namespace

bool is_grid_symbol(char32_t code_point) { return !ascii_for(code_point).empty(); }

void refuse_character(std::string_view character) {
  refuse(with_fact(Code::bad_grid, "word", character),
         "{} cannot stand in a grid: a cell is a number, a letter above 9x9, or one of . 0 _ - * x "
         "for a blank",
         in_quotes(character));
}

std::string in_ascii(std::string_view line) {
  std::string ascii;
  for (const char32_t c : code_points(line).value_or(U"\uFFFD")) {
    if (c == '"' || (c != '\t' && is_blank_space(c))) {
      ascii += ' ';
    } else if (c < 0x80) {
      ascii += c == '!' ? '|' : static_cast<char>(c);
    } else if (is_grid_symbol(c)) {
      ascii += ascii_for(c);
    } else {
      refuse_character(to_utf8(c));
    }
  }
  return ascii;
}

std::vector<std::string_view> typed_fields(std::string_view line, const Fields& fields) {
  // For each character of the line in ASCII, where it began as typed.
  std::string ascii;
  std::vector<std::size_t> starts;
  starts.reserve(line.size() + 1);
  for (std::size_t at = 0, end = 0; at < line.size(); at = end) {
    for (++end; end < line.size() && (static_cast<unsigned char>(line[end]) & 0xC0U) == 0x80;)
      ++end;
    end == at + 1 ? ascii += line[at] : ascii += in_ascii(line.substr(at, end - at));
    starts.resize(ascii.size(), at);
  }
  starts.push_back(line.size());

  const bool has_commas = ascii.find(',') != npos || ascii.find(';') != npos;
  const char* separators = has_commas ? ",;" : (ascii.find('\t') != npos ? "\t" : "|!");
  std::vector<std::string_view> typed;
  typed.reserve(fields.size());
  std::size_t next = 0;
  for (const std::string& field : fields) {
    std::size_t at = ascii.find(field, next);
    if (field.empty() && (!typed.empty() || separators[0] == '|')) {
      at = ascii.find_first_of(separators, next);
      if (at != npos) ++at;
    }
    if (at == npos) break;
    next = at + field.size();
    // Three blanks may have been typed as one character.
    const bool is_shared = !field.empty() && (starts[next] == starts[next - 1] ||
                                              (at > 0 && starts[at] == starts[at - 1]));
    typed.push_back(is_shared ? std::string_view()
                              : line.substr(starts[at], starts[next] - starts[at]));
  }
  typed.resize(fields.size());
  return typed;
}

bool looks_like_a_frame(std::string_view line) {
  if (line.find_first_of("-=*") == npos || line.find_first_not_of("-=+|*:'., ;\t") != npos)
    return false;
  // A dot in a frame is a corner that touches a dash.
  const auto is_dash = [&](std::size_t i) {
    return i < line.size() && (line[i] == '-' || line[i] == '=');
  };
  for (std::size_t i = 0; i < line.size(); ++i) {
    if (line[i] == '.' && !is_dash(i - 1) && !is_dash(i + 1)) return false;
  }
  return true;
}

bool is_blank_field(std::string_view field) { return field.find_first_not_of("._-*") == npos; }

SplitRow split_row(std::string_view line, const RowHint& hint) {
  for (const char& c : line) {
    if (!is_ascii_digit(c) && !is_ascii_letter(c) &&
        std::string_view("._-*? \t,;|/").find(c) == npos)
      refuse_character({&c, 1});
  }
  const std::vector<std::string_view> pieces = pieces_of(line);
  Fields fields;
  for (const std::string_view piece : pieces) {
    const Fields groups = groups_in(piece);
    if (pieces.size() > 1 && trimmed(piece).empty()) fields.emplace_back();
    fields.insert(fields.end(), groups.begin(), groups.end());
  }

  drop_decimal_points(fields, pieces.size());

  // "10" among single digits is a number, not a 1 and a blank.
  const auto singles = std::ranges::count_if(fields, [](const auto& f) { return f.size() <= 1; });
  const bool has_number =
      std::ranges::any_of(fields, [](const auto& f) { return f.size() > 1 && parse_number(f); });
  const bool all_short = std::ranges::all_of(fields, [](const auto& f) { return f.size() <= 2; });
  if (fields.size() >= (hint.whole_grid ? 100U : 10U) ||
      (has_number && 2 * singles >= std::ssize(fields)) || std::ssize(fields) == hint.cells ||
      (hint.long_numbers && has_number && all_short))
    return {fields};
  Fields touching;
  for (const std::string& group : fields) {
    if (group.empty()) touching.emplace_back();
    for (const char c : group) touching.emplace_back(1, c);
  }
  return {touching, touching.size() > fields.size()};
}

}  // namespace nobodyhome
