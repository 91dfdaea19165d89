#include "encoder/formats/text/shape_lines.hpp"

#include <map>

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/text/body.hpp"
#include "encoder/formats/text/cell_lists.hpp"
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
    refuse(Code::bad_layout, "a size is a number, or rows by columns, such as 9 or 6x8; not {}",
           in_quotes(trimmed(value)));
  require_supported_size(lengths.front(), lengths.back());
  return {lengths.front(), lengths.back()};
}

Range read_digit_range(std::string_view value) {
  const std::vector<int> ends = numbers_in(value, U"-–—.");
  if (ends.size() != 2 || ends[0] > 1 || ends[1] < ends[0] || ends[1] > max_size)
    refuse(Code::bad_layout, "digits run from 0 or 1 up to at most {}, as in 0-8; not {}", max_size,
           in_quotes(trimmed(value)));
  return {ends[0], ends[1]};
}

void read_boxes(Layout& layout, std::string_view value) {
  if (words_of(lower_case(without_comment(value)), ",;") == std::vector<std::string>{"none"})
    return layout.set_no_boxes();
  const std::vector<int> lengths = numbers_in(value, U"x×");
  if (lengths.size() != 2)
    refuse(Code::bad_layout, "boxes are rows by columns, such as 2x3, or none; not {}",
           in_quotes(trimmed(value)));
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
        Code::bad_layout,
        "extra cells have a name of up to 13 letters and a number up to {}, such as \"VX = 3\" or "
        "\"VX = 2x3\"; not {}",
        max_extra_cells, in_quotes(trimmed(value)));
  }
  layout.add_extra_cells(lengths.size() == 1
                             ? ExtraCells{*group, lengths[0]}
                             : ExtraCells{*group, lengths[0] * lengths[1], lengths[1]});
}

Layout::RegionMap read_region_map(const Layout& layout, std::string_view value) {
  const std::size_t cells = layout.cells().size();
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
  // A hole may have a label, which says nothing, or none.
  return std::ssize(regions) == 1LL * layout.rows() * layout.columns()
             ? layout.without_holes(regions)
             : regions;
}

template <class Read>
void with_entry(const std::vector<TextLines::Entry>& entries, std::string_view key, Read read) {
  for (const TextLines::Entry& entry : entries) {
    if (entry.key == key)
      reading_line(entry.number, [&] { reading(key, [&] { read(entry.value); }); });
  }
}

Cells cells_in_line(std::string_view value) {
  std::size_t named = 0;
  const CellList list = read_cell_list(with_plain_signs(without_comment(value)), named);
  for (const auto& [from, to] : list.diagonal_runs)
    refuse(Code::bad_layout, "{0}-{1} is a diagonal; a block of cells is written {0}..{1}",
           name_of(from), name_of(to));
  for (const Cell cell : list.cells) {
    if (cell.is_extra())
      refuse(with_fact(Code::bad_cell, "word", name_of(cell)), "{} is not a cell, such as r1c2",
             in_quotes(lower_case(name_of(cell))));
  }
  return list.cells;
}

Block read_subgrid(std::string_view value) {
  std::string spaced = with_plain_signs(without_comment(value));
  std::ranges::replace_if(
      spaced, [](char c) { return c == '-' || c == '.'; }, ' ');
  const Cells corners = cells_in_line(spaced);
  if (corners.size() != 2)
    refuse(Code::bad_layout, "a subgrid is named by two opposite corners, as in r1c1 r9c9");
  return Block::between(corners.front(), corners.back());
}

bool is_in_a_subgrid(const std::vector<Block>& subgrids, Cell cell) {
  return std::ranges::any_of(subgrids,
                             [&](const Block& subgrid) { return subgrid.contains(cell); });
}

std::string holes_in_words(const Layout& layout) {
  Cells outside = layout.bounds().cells();
  std::erase_if(outside, [&](Cell cell) { return is_in_a_subgrid(layout.subgrids(), cell); });
  return outside == layout.holes() ? "outside" : cells_as_runs(layout.holes());
}

}  // namespace

CanvasLines::CanvasLines(const std::vector<TextLines::Entry>& entries) : entries_(entries) {
  with_entry(entries, "subgrid", [&](std::string_view value) {
    if (std::ssize(subgrids_) == max_subgrids)
      refuse(Code::too_large, "there are more than {} subgrids", max_subgrids);
    subgrids_.push_back(read_subgrid(value));
  });
}

bool CanvasLines::are_there() const {
  return !subgrids_.empty() || std::ranges::count(entries_, "holes", &TextLines::Entry::key) > 0;
}

std::optional<GridSize> CanvasLines::reach() const {
  GridSize size;
  for (const Block& subgrid : subgrids_)
    size = {std::max(size.rows, subgrid.last.row), std::max(size.columns, subgrid.last.column)};
  return subgrids_.empty() ? std::nullopt : std::optional(size);
}

std::optional<Range> CanvasLines::usual_digits() const {
  int longest = 0;
  for (const Block& subgrid : subgrids_)
    longest = std::max({longest, subgrid.size().rows, subgrid.size().columns});
  return subgrids_.empty() ? std::nullopt : std::optional(Range{1, longest});
}

Canvas CanvasLines::canvas_of(GridSize size) const {
  // Each line is tried by itself too, so that an error has its number.
  with_entry(entries_, "subgrid", [&](std::string_view value) {
    static_cast<void>(Canvas(size, {read_subgrid(value)}));
  });
  std::set<Cell> holes;
  with_entry(entries_, "holes", [&](std::string_view value) {
    const bool are_outside = as_key(without_comment(value)) == "outside";
    if (are_outside && subgrids_.empty())
      refuse(Code::bad_layout,
             "outside means the cells that are in no subgrid, but there is no subgrid: line");
    const Cells cells = are_outside ? Canvas(size).cells() : cells_in_line(value);
    if (!are_outside) static_cast<void>(Canvas(size, {}, cells));
    for (const Cell cell : cells) {
      if (!are_outside || !is_in_a_subgrid(subgrids_, cell)) holes.insert(cell);
    }
  });
  return Canvas(size, subgrids_, {holes.begin(), holes.end()});
}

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
                  const std::optional<TypedGrid>& grid, bool raw, Diagnostics& warnings) {
  if (!grid && !hint.size)
    refuse(Code::bad_grid, "there is no grid; for an empty one, write a line such as \"size: 9\"");
  const auto with_digits = [&](std::optional<Range> digits) {
    Layout layout(hint.canvas ? *hint.canvas : Canvas(grid ? grid->size : *hint.size), digits);
    if (raw) layout.make_raw();
    with_entry(entries, "boxes", [&](std::string_view value) { read_boxes(layout, value); });
    with_entry(entries, "regions",
               [&](std::string_view value) { layout.set_regions(read_region_map(layout, value)); });
    with_entry(entries, "extra-cells",
               [&](std::string_view value) { read_extra_cells(layout, value); });
    return layout;
  };
  Layout layout = with_digits(hint.digits);
  if (hint.digits || !grid || !counts_from_zero(*grid, layout, warnings)) return layout;
  return with_digits(Range{0, layout.digits().most - 1});
}

std::vector<std::string> lines_beyond_size_and_regions(const Layout& layout) {
  std::vector<std::string> lines;
  for (const Block& subgrid : layout.names_subgrids() ? layout.subgrids() : std::vector<Block>())
    lines.push_back(fmt::format("subgrid: {} {}", name_of(subgrid.first), name_of(subgrid.last)));
  if (layout.has_holes()) lines.push_back("holes: " + holes_in_words(layout));
  if (const Range digits = layout.written_digits(); digits != Range{1, layout.longer_side()})
    lines.push_back(fmt::format("digits: {}-{}", digits.least, digits.most));
  for (const ExtraCells& extra : layout.extra_groups()) {
    if (layout.has_unknown_regions() && extra == layout.region_labels()) continue;
    const std::string size = extra.columns == 0
                                 ? std::to_string(extra.count)
                                 : fmt::format("{}x{}", extra.count / extra.columns, extra.columns);
    lines.push_back(fmt::format("extra-cells: {} = {}", name_of(extra.group), size));
  }
  return lines;
}

std::string region_line(const Layout& layout) {
  if (layout.has_usual_regions() || layout.has_unknown_regions()) return "";
  if (layout.boxless() && !layout.regions().empty()) return "boxes: none\n";
  if (const auto boxes = layout.boxes())
    return fmt::format("boxes: {}x{}\n", boxes->rows, boxes->columns);
  const auto regions =
      static_cast<int>(std::max<std::size_t>(layout.regions().size(), layout.rows()));
  std::vector<std::string> rows;
  for (int row = 1; row <= layout.rows(); ++row) {
    std::vector<Digit> labels;
    for (const Cell cell : Block{{row, 1}, {row, layout.columns()}}.cells())
      labels.push_back(layout.contains(cell) && layout.region_of(cell) ? *layout.region_of(cell) + 1
                                                                       : blank);
    rows.push_back(digits_in_a_line(labels, regions));
  }
  return fmt::format("regions: {}\n", joined(rows, regions > 9 ? " / " : " "));
}

std::string shape_lines(const Layout& layout) {
  std::string text =
      layout.is_ordinary() ? "" : fmt::format("size: {}x{}\n", layout.rows(), layout.columns());
  for (const std::string& line : lines_beyond_size_and_regions(layout)) text += line + '\n';
  return text + region_line(layout);
}

}  // namespace nobodyhome
