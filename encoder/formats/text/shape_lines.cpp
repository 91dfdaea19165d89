#include "encoder/formats/text/shape_lines.hpp"

#include <map>

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/text/body.hpp"
#include "encoder/formats/text/text.hpp"

namespace nobodyhome {
namespace {

// The whole numbers in text such as "6x8", "6 by 8" or "0-8"; none if it holds anything else.
std::vector<int> numbers_in(std::string_view value, std::u32string_view signs) {
  std::string plain;
  for (const char32_t c : code_points(lower_case(without_comment(value))).value_or(U""))
    plain += signs.find(c) != npos ? " " : to_utf8(c);
  std::vector<int> numbers;
  for (const std::string& word : words_of(plain, ",;")) {
    if (word == "by" || word == "to") continue;
    const auto number = parse_number(word);
    if (!number) return {};
    numbers.push_back(*number);
  }
  return numbers;
}

GridSize read_size(std::string_view value) {
  const std::vector<int> lengths = numbers_in(value, U"x×");
  if (lengths.empty() || lengths.size() > 2)
    refuse("a size is a number, or rows by columns, such as 9 or 6x8; not {}",
           in_quotes(trimmed(value)));
  for (const int length : lengths) require_supported_size(length);
  if (lengths.front() != lengths.back()) refuse("the grid must be square");
  return {lengths.front(), lengths.back()};
}

DigitRange read_digit_range(std::string_view value) {
  const std::vector<int> ends = numbers_in(value, U"-–—.");
  if (ends.size() != 2 || ends[0] > 1 || ends[1] < ends[0] || ends[1] > max_size)
    refuse("digits run from 0 or 1 up to at most {}, as in 0-8; not {}", max_size,
           in_quotes(trimmed(value)));
  return {ends[0], ends[1]};
}

Layout read_boxes(int size, std::string_view value) {
  if (words_of(lower_case(without_comment(value)), ",;") == std::vector<std::string>{"none"})
    return {size, BoxShape{1, size}};
  const std::vector<int> lengths = numbers_in(value, U"x×");
  if (lengths.size() != 2)
    refuse("boxes are rows by columns, such as 2x3, or none; not {}", in_quotes(trimmed(value)));
  return {size, BoxShape{lengths[0], lengths[1]}};
}

Layout::RegionMap read_region_map(std::size_t cells, std::string_view value) {
  std::vector<std::string> labels = words_of(value, ",;/|");
  if (labels.size() < cells) {
    const std::string touching = joined(labels, "");
    labels.clear();
    for (const char label : touching) labels.emplace_back(1, label);
  }
  std::map<std::string, int> numbers;
  Layout::RegionMap regions;
  for (const std::string& label : labels) {
    const int number = numbers.emplace(label, numbers.size()).first->second;
    regions.push_back(label == "." ? std::nullopt : std::optional(number));
  }
  return regions;
}

template <class Read>
void with_entry(const std::vector<TextLines::Entry>& entries, std::string_view key, Read read) {
  const auto entry = std::ranges::find(entries, key, &TextLines::Entry::key);
  if (entry != entries.end())
    reading_line(entry->number, [&] { reading(key, [&] { read(entry->value); }); });
}

}  // namespace

bool shapes_the_grid(std::string_view key) {
  return is_one_of(key, {"size", "digits", "boxes", "regions"});
}

GridHint hint_in(const std::vector<TextLines::Entry>& entries, GridHint known) {
  with_entry(entries, "size", [&](std::string_view value) { known.size = read_size(value); });
  with_entry(entries, "digits",
             [&](std::string_view value) { known.digits = read_digit_range(value); });
  return known;
}

Layout layout_for(const std::vector<TextLines::Entry>& entries, const GridHint& hint,
                  const std::optional<TypedGrid>& grid, std::vector<std::string>& warnings) {
  if (!grid && !hint.size)
    refuse("there is no grid; for an empty one, write a line such as \"size: 9\"");
  const int size = grid ? grid->size.rows : hint.size->rows;
  Layout layout(size);
  with_entry(entries, "boxes", [&](std::string_view value) { layout = read_boxes(size, value); });
  with_entry(entries, "regions", [&](std::string_view value) {
    layout = Layout(size, read_region_map(layout.cells().size(), value));
  });
  if (hint.digits ? hint.digits != layout.digits()
                  : grid && counts_from_zero(*grid, layout, warnings))
    refuse("this grid has the digit 0 or other digits than 1 to {}, which cannot be read yet",
           size);
  return layout;
}

std::string shape_lines(const Layout& layout) {
  const auto boxes = layout.boxes();
  if (boxes == default_boxes(layout.size())) return "";
  if (boxes)
    return boxes->rows == 1 ? "boxes: none\n"
                            : fmt::format("boxes: {}x{}\n", boxes->rows, boxes->columns);
  std::vector<std::string> rows;
  for (int row = 1; row <= layout.size(); ++row) {
    std::vector<Digit> labels;
    for (const Cell cell : layout.row(row))
      labels.push_back(layout.region_of(cell).value_or(-1) + 1);
    rows.push_back(digits_in_a_line(labels, layout.size()));
  }
  return fmt::format("regions: {}\n", joined(rows, layout.size() > 9 ? " / " : " "));
}

}  // namespace nobodyhome
