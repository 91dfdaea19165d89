#include "encoder/rules/board.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/shapes.hpp"

namespace nobodyhome {
namespace {

template <class Rises>
bool thermo_holds(const Board& board, const Clue& clue) {
  return all_steps(board.digits(clue.cells), Rises());
}

template <int gap>
void encode_thermo(Encoder& encoder, const Clue& clue) {
  const Cells& line = clue.cells;
  const int length = static_cast<int>(line.size());
  // Each cell must leave room for those before and after it.
  for (int i = 0; i < length; ++i) {
    restrict_cell(encoder, line[i], [&](Digit digit) {
      return digit > gap * i && digit + gap * (length - 1 - i) <= encoder.size();
    });
  }
  for (int i = 1; i < length; ++i) rise(encoder, line[i - 1], gap, line[i]);
}

}  // namespace

constinit const Rule rules::thermo{
    .name = "thermo",
    .aliases = "thermometer",
    .meaning = "Digits rise along a thermometer from its bulb.",
    .shape = Shape::line,
    .look = {Look::Style::thermometer, "#CFCFCF"},
    .fpuzzles = {"thermometer"},
    .holds = thermo_holds<std::less<>>,
    .encode = encode_thermo<1>,
};

constinit const Rule rules::slow_thermo{
    .name = "slow-thermo",
    .aliases = "slow-thermometer",
    .meaning = "Digits never fall along a hollow thermometer from its bulb.",
    .shape = Shape::line,
    .look = {Look::Style::hollow_thermometer, "#B4B4B4"},
    .fpuzzles = {"slowthermometer", FpuzzlesKey::Form::entries, "Slow Thermometer"},
    .holds = thermo_holds<std::less_equal<>>,
    .encode = encode_thermo<0>,
};

}  // namespace nobodyhome
