#include "encoder/rules/kit.hpp"

// The digit that each house lacks is an extra cell. They have the names that ISS gives them.

namespace nobodyhome {
namespace {

ExtraCells extra_cells_called(std::string_view name, int count) {
  return {parse_group(name).value(), count};
}

void declare_what_is_lacking(Layout& layout) {
  const auto boxes = boxes_of(layout.grid_size(), layout.rows());
  layout.require_extra_cells(extra_cells_called("DGZ", 1));
  for (const char* name : {"DGR", "DGC"})
    layout.require_extra_cells(extra_cells_called(name, layout.rows()));
  if (boxes)
    layout.require_extra_cells({parse_group("DGB").value(), layout.rows(), boxes->columns});
}

struct Family {
  std::vector<Cells> houses{};
  Cells lacks{};
};

Family family_of(const Layout& layout, std::string_view name, House::Kind kind) {
  Family family;
  for (const House& house : layout.houses()) {
    if (house.kind != kind) continue;
    family.houses.push_back(house.cells);
    family.lacks.push_back(layout.find(parse_group(name).value())->at(house.number - 1));
  }
  return family;
}

bool has_usual_boxes(const Layout& layout) {
  return layout.has_usual_regions() && !layout.boxless();
}

std::vector<Family> families_of(const Layout& layout) {
  std::vector families{family_of(layout, "DGC", House::Kind::row),
                       family_of(layout, "DGR", House::Kind::column)};
  if (has_usual_boxes(layout)) families.push_back(family_of(layout, "DGB", House::Kind::box));
  return families;
}

Cells always_zero(const Layout& layout) {
  Cells cells = layout.extra_cells();
  std::erase_if(cells, [&](Cell cell) {
    return name_of(cell.group) != "DGZ" &&
           (name_of(cell.group) != "DGB" || has_usual_boxes(layout));
  });
  return cells;
}

// What the row, the column and any box of a cell lack.
Cells lacks_around(const Layout& layout, const std::vector<Family>& families, Cell cell) {
  Cells lacks{families[0].lacks[cell.row - 1], families[1].lacks[cell.column - 1]};
  if (families.size() > 2) lacks.push_back(families[2].lacks[layout.region_of(cell).value()]);
  return lacks;
}

Faults doppelganger_faults(const Board& board) {
  Faults faults;
  const std::vector<Family> families = families_of(board.layout());
  for (const Family& family : families) {
    board.report_repeats(family.lacks, "what is lacking", faults);
    for (std::size_t i = 0; i < family.houses.size(); ++i) {
      const Digit lacking = board[family.lacks[i]];
      if (lacking == 0 ||
          (lacking != blank && std::ranges::count(board.digits(family.houses[i]), lacking) > 0))
        faults.push_back({family.houses[i], fmt::format("{} is {}, which its house cannot lack",
                                                        name_of(family.lacks[i]), lacking)});
    }
  }
  for (const Cell cell : board.layout().cells()) {
    if (board[cell] == 0 && board.repeats(lacks_around(board.layout(), families, cell)))
      faults.push_back(
          {{cell}, fmt::format("two houses of the 0 in {} lack the same digit", name_of(cell))});
  }
  for (const Cell cell : always_zero(board.layout())) {
    if (board[cell] > 0) faults.push_back({{cell}, name_of(cell) + " is not 0"});
  }
  return faults;
}

void state_doppelganger(Scope& scope, const Clue& /*clue*/) {
  const std::vector<Family> families = families_of(scope.layout());
  for (const Family& family : families) {
    scope.require(AllDifferent{scope.digits(family.lacks)});
    for (std::size_t i = 0; i < family.houses.size(); ++i) {
      Vars whole = scope.digits(family.houses[i]);
      whole.push_back(scope.digit(family.lacks[i]));
      scope.model().instance([&] {
        scope.require(!is(whole.back(), 0));
        scope.require(AllDifferent{whole});
      });
    }
  }
  for (const Cell cell : scope.layout().cells())
    scope.model().when(is(scope.digit(cell), 0), [&] {
      scope.require(AllDifferent{scope.digits(lacks_around(scope.layout(), families, cell))});
    });
  for (const Cell cell : always_zero(scope.layout())) scope.require(is(scope.digit(cell), 0));
}

std::string_view lacks_a_spare_digit(const Layout& layout) {
  if (!layout.is_one_grid()) return one_grid;
  return layout.is_square() && !layout.is_raw() && layout.digits() == Range{0, layout.rows()}
             ? ""
             : "an NxN sudoku with the digits 0 to N";
}

}  // namespace

constinit const Rule rules::doppelganger{
    .name = "doppelganger",
    .shape = Shape::whole_grid,
    .words =
        {.meaning =
             "Each row, column and box holds a 0 and lacks one other digit. No two rows lack the "
             "same "
             "digit, nor two columns, nor two boxes. The row, the column and the box of a 0 lack "
             "different digits."},
    .needs = {.regions = true, .lacks = lacks_a_spare_digit, .declare = declare_what_is_lacking},
    .check = {.faults = doppelganger_faults},
    .state = state_doppelganger,
};

}  // namespace nobodyhome
