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
  require_supported_size(lengths.front(), lengths.back());
  return {lengths.front(), lengths.back()};
}

Range read_digit_range(std::string_view value) {
  const std::vector<int> ends = numbers_in(value, U"-–—.");
  if (ends.size() != 2 || ends[0] > 1 || ends[1] < ends[0] || ends[1] > max_size)
    refuse("digits run from 0 or 1 up to at most {}, as in 0-8; not {}", max_size,
           in_quotes(trimmed(value)));
  return {ends[0], ends[1]};
}

void read_boxes(Layout& layout, std::string_view value) {
  if (words_of(lower_case(without_comment(value)), ",;") == std::vector<std::string>{"none"})
    return layout.set_no_boxes();
  const std::vector<int> lengths = numbers_in(value, U"x×");
  if (lengths.size() != 2)
    refuse("boxes are rows by columns, such as 2x3, or none; not {}", in_quotes(trimmed(value)));
  layout.set_boxes({lengths[0], lengths[1]});
}

// NAME [= COUNT], or NAME = ROWSxCOLUMNS
void read_extra_cells(Layout& layout, std::string_view value) {
  const std::vector<std::string_view> halves = split_at(without_comment(value), "=");
  const std::optional<Group> group = parse_group(trimmed(halves.front()));
  const std::vector<int> lengths =
      halves.size() == 1 ? std::vector{1} : numbers_in(halves.back(), U"x×");
  const auto is_possible = [](int length) { return length >= 1 && length <= max_extra_cells; };
  if (!group || halves.size() > 2 || lengths.empty() || lengths.size() > 2 ||
      !std::ranges::all_of(lengths, is_possible)) {
    refuse(
        "extra cells have a name of up to 13 letters and a number up to {}, such as \"VX = 3\" or "
        "\"VX = 2x3\"; not {}",
        max_extra_cells, in_quotes(trimmed(value)));
  }
  layout.add_extra_cells(lengths.size() == 1
                             ? ExtraCells{*group, lengths[0]}
                             : ExtraCells{*group, lengths[0] * lengths[1], lengths[1]});
}

std::string region_line(const Layout& layout) {
  if (layout.has_usual_regions() || layout.has_unknown_regions()) return "";
  if (const auto boxes = layout.boxes())
    return layout.boxless() ? "boxes: none\n"
                            : fmt::format("boxes: {}x{}\n", boxes->rows, boxes->columns);
  const auto regions =
      static_cast<int>(std::max<std::size_t>(layout.regions().size(), layout.rows()));
  std::vector<std::string> rows;
  for (int row = 1; row <= layout.rows(); ++row) {
    std::vector<Digit> labels;
    for (const Cell cell : layout.row(row))
      labels.push_back(layout.region_of(cell) ? *layout.region_of(cell) + 1 : blank);
    rows.push_back(digits_in_a_line(labels, regions));
  }
  return fmt::format("regions: {}\n", joined(rows, regions > 9 ? " / " : " "));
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
  for (const TextLines::Entry& entry : entries) {
    if (entry.key == key)
      reading_line(entry.number, [&] { reading(key, [&] { read(entry.value); }); });
  }
}

}  // namespace

bool shapes_the_grid(std::string_view key) {
  return is_one_of(key, {"size", "digits", "boxes", "regions", "extra-cells"});
}

GridHint hint_in(const std::vector<TextLines::Entry>& entries, GridHint known) {
  with_entry(entries, "size", [&](std::string_view value) { known.size = read_size(value); });
  with_entry(entries, "digits",
             [&](std::string_view value) { known.digits = read_digit_range(value); });
  return known;
}

Layout layout_for(const std::vector<TextLines::Entry>& entries, const GridHint& hint,
                  const std::optional<TypedGrid>& grid, bool raw,
                  std::vector<std::string>& warnings) {
  if (!grid && !hint.size)
    refuse("there is no grid; for an empty one, write a line such as \"size: 9\"");
  const auto with_digits = [&](std::optional<Range> digits) {
    Layout layout(grid ? grid->size : *hint.size, digits);
    if (raw) layout.make_raw();
    with_entry(entries, "boxes", [&](std::string_view value) { read_boxes(layout, value); });
    with_entry(entries, "regions", [&](std::string_view value) {
      layout.set_regions(read_region_map(layout.cells().size(), value));
    });
    with_entry(entries, "extra-cells",
               [&](std::string_view value) { read_extra_cells(layout, value); });
    return layout;
  };
  Layout layout = with_digits(hint.digits);
  if (hint.digits || !grid || !counts_from_zero(*grid, layout, warnings)) return layout;
  return with_digits(Range{0, layout.digits().most - 1});
}

std::vector<std::string> digit_and_extra_lines(const Layout& layout) {
  std::vector<std::string> lines;
  if (layout.digits() != Range{1, layout.longer_side()})
    lines.push_back(fmt::format("digits: {}-{}", layout.digits().least, layout.digits().most));
  for (const ExtraCells& extra : layout.extra_groups()) {
    if (layout.has_unknown_regions() && extra == layout.region_labels()) continue;
    const std::string size = extra.columns == 0
                                 ? std::to_string(extra.count)
                                 : fmt::format("{}x{}", extra.count / extra.columns, extra.columns);
    lines.push_back(fmt::format("extra-cells: {} = {}", name_of(extra.group), size));
  }
  return lines;
}

std::string shape_lines(const Layout& layout) {
  std::string text =
      layout.is_ordinary() ? "" : fmt::format("size: {}x{}\n", layout.rows(), layout.columns());
  for (const std::string& line : digit_and_extra_lines(layout)) text += line + '\n';
  return text + region_line(layout);
}

}  // namespace nobodyhome
