#include "encoder/rules/shapes.hpp"

#include "encoder/cnf/cardinality.hpp"

namespace nobodyhome {
namespace {

template <class Test>
void require_partners(Encoder& encoder, Cell cell, Cell other, Test allowed) {
  const bool must_differ = encoder.layout().sees(cell, other);
  encoder.cnf().charge(static_cast<std::size_t>(encoder.size()) * encoder.size());
  Literals clause;
  for (Digit digit = 1; digit <= encoder.size(); ++digit) {
    if (!encoder.may_hold(cell, digit)) continue;
    clause.assign({~encoder.holds(cell, digit)});
    bool any_forbidden = false;
    for (Digit partner = 1; partner <= encoder.size(); ++partner) {
      if (!encoder.may_hold(other, partner) || (must_differ && partner == digit)) continue;
      if (allowed(digit, partner)) {
        clause.push_back(encoder.holds(other, partner));
      } else {
        any_forbidden = true;
      }
    }
    if (any_forbidden) encoder.add(clause);
  }
}

}  // namespace

void restrict_cell(Encoder& encoder, Cell cell, const std::function<bool(Digit)>& allowed) {
  encoder.cnf().charge(encoder.size());
  for (Digit digit = 1; digit <= encoder.size(); ++digit) {
    if (!allowed(digit)) encoder.add({~encoder.holds(cell, digit)});
  }
}

void relate(Encoder& encoder, Cell a, Cell b, const std::function<bool(Digit, Digit)>& allowed) {
  require_partners(encoder, a, b, allowed);
  require_partners(encoder, b, a, [&](Digit in_b, Digit in_a) { return allowed(in_a, in_b); });
}

void same_digit(Encoder& encoder, Cell a, Cell b) {
  for (Digit digit = 1; digit <= encoder.size(); ++digit) {
    equivalent(encoder.cnf(), encoder.holds(a, digit), encoder.holds(b, digit));
  }
}

void different_digits(Encoder& encoder, Cell a, Cell b) {
  if (encoder.layout().sees(a, b)) return;
  for (Digit digit = 1; digit <= encoder.size(); ++digit) {
    encoder.add({~encoder.holds(a, digit), ~encoder.holds(b, digit)});
  }
}

void all_different(Encoder& encoder, const Cells& cells) {
  // SAT solvers need exponential time to see that the cells outnumber the digits.
  if (std::ssize(cells) > encoder.size()) {
    encoder.add({never});
  } else if (std::ssize(cells) == encoder.size()) {
    for (Digit digit = 1; digit <= encoder.size(); ++digit) {
      exactly_one(encoder.cnf(), encoder.places(cells, digit));
    }
  } else {
    encoder.cnf().charge(cells.size() * cells.size());
    for (std::size_t i = 0; i < cells.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) different_digits(encoder, cells[j], cells[i]);
    }
  }
}

void index_into(Encoder& encoder, Cell cell, const Cells& house, Digit digit) {
  // The converse holds too, since the digit stands once in the house.
  for (Digit place = 1; place <= encoder.size(); ++place) {
    equivalent(encoder.cnf(), encoder.holds(cell, place), encoder.holds(house[place - 1], digit));
  }
}

void rise(Encoder& encoder, Cell low, int gap, Cell high) {
  const Integer& smaller = encoder.number(low);
  require_gap(encoder.cnf(), smaller, gap, encoder.number(high));
}

void sum_to(Encoder& encoder, const Cells& cells, int total) {
  if (cells.size() == 2) {
    relate(encoder, cells[0], cells[1], [&](Digit a, Digit b) { return a + b == total; });
  } else {
    require_sum(encoder.cnf(), encoder.numbers(cells), Integer(total));
  }
}

void equal_sums(Encoder& encoder, const std::vector<Cells>& lists) {
  std::vector<Integers> sums;
  sums.reserve(lists.size());
  for (const Cells& cells : lists) sums.push_back(encoder.numbers(cells));
  require_equal_sums(encoder.cnf(), sums);
}

}  // namespace nobodyhome
