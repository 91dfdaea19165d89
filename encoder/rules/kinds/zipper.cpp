#include <set>

#include "encoder/rules/board.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/shapes.hpp"

namespace nobodyhome {
namespace {

bool zipper_holds(const Board& board, const Clue& clue) {
  const std::vector<Digit> digits = board.digits(clue.cells);
  std::set<int> sums;
  for (std::size_t i = 0; i < digits.size(); ++i) {
    const std::size_t mirrored = digits.size() - 1 - i;
    sums.insert(i == mirrored ? digits[i] : digits[i] + digits[mirrored]);
  }
  return sums.size() == 1;
}

void encode_zipper(Encoder& encoder, const Clue& clue) {
  const Cells& line = clue.cells;
  std::vector<Cells> teeth;
  for (std::size_t i = 0; i < line.size() / 2; ++i)
    teeth.push_back({line[i], line[line.size() - 1 - i]});
  if (line.size() % 2 == 1) teeth.push_back({line[line.size() / 2]});
  equal_sums(encoder, teeth);
}

}  // namespace

constinit const Rule rules::zipper{
    .name = "zipper",
    .meaning =
        "On a lavender line, digits equally far from the middle have one sum, which is the middle "
        "digit if there is one.",
    .shape = Shape::line,
    .holds = zipper_holds,
    .encode = encode_zipper,
};

}  // namespace nobodyhome
