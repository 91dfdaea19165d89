#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/sudokupad/parts.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/clues.hpp"

namespace nobodyhome::sudokupad {
namespace {

Block block_around(const Cells& cells) {
  const auto [top, bottom] = std::ranges::minmax(cells, {}, &Cell::row);
  const auto [left, right] = std::ranges::minmax(cells, {}, &Cell::column);
  return {{top.row, left.column}, {bottom.row, right.column}};
}

std::vector<Cells> rows_and_columns_of(const Block& block) {
  std::vector<Cells> lines;
  for (int row = block.first.row; row <= block.last.row; ++row)
    lines.push_back(Block{{row, block.first.column}, {row, block.last.column}}.cells());
  for (int column = block.first.column; column <= block.last.column; ++column)
    lines.push_back(Block{{block.first.row, column}, {block.last.row, column}}.cells());
  return lines;
}

class LayoutFinder {
 public:
  LayoutFinder(const Grid& grid, bool solution_must_fit)
      : grid_(grid), whole_(Canvas(grid.size).bounds()), solution_must_fit_(solution_must_fit) {
    for (const Cell cell : whole_.cells()) {
      if (grid.digit_at(cell) != blank) filled_.push_back(cell);
    }
    for (const Cells& set : grid.hidden_sets) sets_.insert(distinct(set));
    sort_regions();
  }

  DocumentBuilder find() {
    std::vector<Block> subgrids = named_by_sets();
    if (grid_.checks_rows && subgrids.empty()) subgrids = shown_by_regions();
    if (std::ssize(subgrids) > max_subgrids) subgrids.clear();
    const Cells holes = holes_around(subgrids);
    const Canvas canvas(grid_.size,
                        subgrids == std::vector{whole_} ? std::vector<Block>() : subgrids, holes);
    DocumentBuilder builder(Format::sudokupad, Layout(canvas, digits_for(subgrids)));
    Layout& layout = builder.puzzle.layout;
    if (subgrids.empty()) layout.make_raw();
    if (subgrids.empty() && grid_.checks_rows)
      builder.add_caveat(
          "the link does not show plainly which rows and columns hold, so it was kept as drawn and "
          "digits may repeat in them");
    if (layout.digits() != Range{1, layout.longer_side()})
      builder.add_caveat(fmt::format("the link does not state its digits; {} to {} were assumed",
                                     layout.digits().least, layout.digits().most));
    if (!layout.is_one_grid()) builder.add(PlainGrid());
    add_regions(builder);
    add_sets(builder, subgrids);
    return builder;
  }

 private:
  [[nodiscard]] Range digits_seen() const {
    Range seen{1, 1};
    const auto see = [&](Digit digit) {
      seen = {std::min(seen.least, digit), std::max(seen.most, digit)};
    };
    for (const Cell cell : filled_) see(grid_.digit_at(cell));
    for (const auto& given : grid_.givens) see(given.second);
    return seen;
  }

  [[nodiscard]] Range digits_for(const std::vector<Block>& subgrids) const {
    Range digits = digits_seen();
    int longest = filled_.empty() && subgrids.empty() ? std::min(9, whole_.last.row) : 1;
    for (const Block& block : subgrids)
      longest = std::max({longest, block.size().rows, block.size().columns});
    for (const Cells& region : regions_)
      longest = std::max(longest, static_cast<int>(region.size()));
    digits.most = std::max(digits.most, digits.least + longest - 1);
    return digits;
  }

  // One that cannot be a house, such as a frame around the whole picture, is only a thick line.
  void sort_regions() {
    std::map<std::size_t, int> sizes;
    for (const Cells& region : grid_.regions) ++sizes[region.size()];
    const auto usual = std::ranges::max_element(sizes, {}, [](auto size) { return size.second; });
    std::set<Cell> taken;
    for (const Cells& region : grid_.regions) {
      const bool is_too_large =
          std::ssize(region) > (filled_.empty() ? std::max({whole_.last.row, whole_.last.column, 9})
                                                : digits_seen().count()) ||
          (filled_.empty() && region.size() > std::max<std::size_t>(usual->first, 9));
      const bool is_empty = !filled_.empty() && std::ranges::all_of(region, [&](Cell cell) {
        return grid_.digit_at(cell) == blank;
      });
      if (is_too_large || is_empty || grid_.repeats_in(region)) {
        borders_.push_back(region);
      } else if (std::ranges::any_of(region, [&](Cell cell) { return taken.contains(cell); })) {
        borders_.push_back(region);
        sets_.insert(region);
      } else {
        regions_.push_back(region);
        taken.insert(region.begin(), region.end());
      }
    }
  }

  // A solution with a slip in it is still a sudoku's, and the slip earns a warning later.
  [[nodiscard]] bool can_be_a_subgrid(const Block& block) const {
    if (filled_.empty()) return true;
    const std::vector<Cells> lines = rows_and_columns_of(block);
    const auto broken =
        std::ranges::count_if(lines, [&](const Cells& line) { return grid_.repeats_in(line); });
    const Cells cells = block.cells();
    return (solution_must_fit_ ? broken == 0 : 4 * broken <= std::ssize(lines)) &&
           std::ranges::none_of(cells, [&](Cell cell) { return character_at(cell) == '.'; });
  }

  [[nodiscard]] char character_at(Cell cell) const {
    return grid_.solution[grid_.size.offset(cell)];
  }

  // The blocks whose rows and columns all stand among the hidden sets.
  [[nodiscard]] std::vector<Block> named_by_sets() const {
    std::map<Cell, std::vector<Cell>> rows;
    std::map<Cell, std::vector<Cell>> columns;
    for (const Cells& set : sets_) {
      const GridSize size = block_around(set).size();
      if (size == GridSize{1, static_cast<int>(set.size())})
        rows[set.front()].push_back(set.back());
      if (size == GridSize{static_cast<int>(set.size()), 1})
        columns[set.front()].push_back(set.back());
    }
    std::vector<Block> blocks;
    for (const auto& [first, ends] : rows) {
      for (const Cell right : ends) {
        for (const Cell bottom : columns[first]) {
          const Block block{first, {bottom.row, right.column}};
          const auto holds_it = [&](const Block& other) {
            return other.contains(block.first) && other.contains(block.last);
          };
          if (std::ssize(blocks) <= max_subgrids && std::ranges::none_of(blocks, holds_it) &&
              std::ranges::all_of(rows_and_columns_of(block),
                                  [&](const Cells& l) { return sets_.contains(l); }) &&
              can_be_a_subgrid(block))
            blocks.push_back(block);
        }
      }
    }
    return blocks;
  }

  [[nodiscard]] bool is_tiled_by_regions(const Block& block) const {
    std::size_t covered = 0;
    for (const Cells& region : regions_) {
      if (std::ranges::all_of(region, [&](Cell cell) { return block.contains(cell); }))
        covered += region.size();
    }
    return std::cmp_equal(covered, block.size().rows * block.size().columns);
  }

  [[nodiscard]] std::vector<Block> shown_by_regions() const {
    Cells in_regions;
    for (const Cells& region : regions_)
      in_regions.insert(in_regions.end(), region.begin(), region.end());
    const int side = regions_.empty() ? 0 : static_cast<int>(regions_.front().size());
    if (!regions_.empty()) {
      const Block around = block_around(in_regions);
      const bool is_one_grid =
          std::max(around.size().rows, around.size().columns) <= side || !filled_.empty();
      if (is_one_grid && is_tiled_by_regions(around) && can_be_a_subgrid(around)) return {around};
    }
    // Several grids, as in a samurai.
    std::vector<Block> blocks;
    for (const Cell first : side > 1 ? distinct(in_regions) : Cells()) {
      const Block block{first, first + Step{side - 1, side - 1}};
      if (whole_.contains(block.last) && is_tiled_by_regions(block) && can_be_a_subgrid(block))
        blocks.push_back(block);
    }
    const auto is_in_a_block = [&](Cell cell) {
      return std::ranges::any_of(blocks, [&](const Block& block) { return block.contains(cell); });
    };
    if (!blocks.empty() && std::ranges::all_of(in_regions, is_in_a_block)) return blocks;
    const Block rest = filled_.empty() ? whole_ : block_around(filled_);
    const bool is_plain =
        !filled_.empty() || regions_.empty() || grid_.size.rows == grid_.size.columns;
    return is_plain && can_be_a_subgrid(rest) ? std::vector{rest} : std::vector<Block>();
  }

  [[nodiscard]] Cells holes_around(const std::vector<Block>& subgrids) const {
    std::set<Cell> cells = grid_.in_use;
    cells.insert(filled_.begin(), filled_.end());
    for (const auto& given : grid_.givens) cells.insert(given.first);
    for (const Cells& region : regions_) cells.insert(region.begin(), region.end());
    for (const Cells& set : filled_.empty() ? sets_ : std::set<Cells>())
      cells.insert(set.begin(), set.end());
    Cells holes = subgrids.empty() ? Cells() : whole_.cells();
    std::erase_if(holes, [&](Cell cell) {
      return cells.contains(cell) || std::ranges::any_of(subgrids, [&](const Block& block) {
               return block.contains(cell);
             });
    });
    return holes;
  }

  void add_regions(DocumentBuilder& builder) {
    Layout& layout = builder.puzzle.layout;
    Layout::RegionMap map(layout.cells().size());
    for (int number = 0; const Cells& region : regions_) {
      for (const Cell cell : region) map[layout.index(cell)] = number;
      ++number;
    }
    regions_.empty() ? layout.set_no_boxes() : layout.set_regions(map);
    if (layout.boxless()) borders_.insert(borders_.end(), regions_.begin(), regions_.end());
    for (const Cells& cells : borders_) {
      Drawing border = Drawing::of(Drawing::Shape::border);
      border.cells = cells;
      border.is_imported = true;
      builder.add(std::move(border));
    }
  }

  void add_sets(DocumentBuilder& builder, const std::vector<Block>& subgrids) {
    const Layout& layout = builder.puzzle.layout;
    for (const Block& block : subgrids) {
      for (const Cells& line : rows_and_columns_of(block)) sets_.erase(line);
    }
    for (const Cells& region : regions_) sets_.erase(region);
    for (Cells set : sets_) {
      std::erase_if(set, [&](Cell cell) { return layout.is_hole(cell); });
      if (set.size() > 1 && std::ssize(set) <= layout.digits().count() && !grid_.repeats_in(set))
        add_clue(builder.puzzle, {&rules::extra_region, set});
    }
    if (builder.puzzle.has(rules::extra_region))
      builder.add(Restyle{{&rules::extra_region}, {}, {.is_hidden = true}});
  }

  const Grid& grid_;
  Block whole_;
  bool solution_must_fit_;
  /// The places at which the solution has a digit.
  Cells filled_;
  std::vector<Cells> regions_;
  std::vector<Cells> borders_;
  std::set<Cells> sets_;
};

}  // namespace

Digit digit_for(char character) {
  if (is_ascii_digit(character)) return character - '0';
  return is_ascii_letter(character) ? std::tolower(character) - 'a' + 10 : blank;
}

Digit Grid::digit_at(Cell cell) const {
  return solution.empty() ? blank : digit_for(solution[size.offset(cell)]);
}

bool Grid::repeats_in(const Cells& cells) const {
  std::set<Digit> seen;
  return std::ranges::any_of(cells, [&](Cell cell) {
    return digit_at(cell) != blank && !seen.insert(digit_at(cell)).second;
  });
}

DocumentBuilder builder_for(const Grid& grid, bool solution_must_fit) {
  return LayoutFinder(grid, solution_must_fit).find();
}

}  // namespace nobodyhome::sudokupad
