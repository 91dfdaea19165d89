#include "encoder/rules/sudoku.hpp"

#include "encoder/cnf/cardinality.hpp"
#include "encoder/rules/catalog.hpp"

namespace nobodyhome {
namespace {

// Rows and columns already keep apart the cells that they share with a region.
void encode_region(Encoder& encoder, const Cells& region, Digit digit) {
  const Literals places = encoder.places(region, digit);
  encoder.add(places);
  at_most_one(encoder.cnf(), places, [&](std::size_t i, std::size_t j) {
    return region[i].row == region[j].row || region[i].column == region[j].column;
  });
}

}  // namespace

void strike_placed_digits(Encoder& encoder) {
  const Layout& layout = encoder.layout();
  for (const Cell cell : layout.cells()) {
    for (Digit digit = 1; digit <= encoder.size(); ++digit) {
      if (!encoder.cnf().is_true(encoder.holds(cell, digit))) continue;
      for (Digit other = 1; other <= encoder.size(); ++other) {
        if (other != digit) encoder.add({~encoder.holds(cell, other)});
      }
      const auto strike = [&](const Cells& house) {
        for (const Cell peer : house) {
          if (peer != cell) encoder.add({~encoder.holds(peer, digit)});
        }
      };
      strike(layout.row(cell.row));
      strike(layout.column(cell.column));
      if (const auto region = layout.region_of(cell)) strike(layout.regions()[*region]);
    }
  }
}

void encode_sudoku(Encoder& encoder) {
  const Layout& layout = encoder.layout();
  for (const Cell cell : layout.cells()) exactly_one(encoder.cnf(), encoder.choices(cell));
  for (Digit digit = 1; digit <= encoder.size(); ++digit) {
    for (int line = 1; line <= encoder.size(); ++line) {
      exactly_one(encoder.cnf(), encoder.places(layout.row(line), digit));
      exactly_one(encoder.cnf(), encoder.places(layout.column(line), digit));
    }
    for (const Cells& region : layout.regions()) encode_region(encoder, region, digit);
  }
}

void encode_selectors(Encoder& encoder) {
  Literals selectors;
  for (Digit digit = 1; digit <= encoder.size(); ++digit) selectors.push_back(encoder.clued(digit));
  if (encoder.clues().has(rules::hidden_digit)) {
    exactly_one(encoder.cnf(), selectors);
  } else {
    for (const Literal selector : selectors) encoder.add({~selector});
  }
}

}  // namespace nobodyhome
