#include "encoder/cnf/integer.hpp"

#include <algorithm>
#include <limits>

namespace nobodyhome {
namespace {

struct Range {
  int least = 0;
  int most = 0;
};

Range range_of_sum(std::span<const Integer> terms) {
  Range range;
  for (const Integer& term : terms) {
    range.least += term.least();
    range.most += term.most();
  }
  return range;
}

void require_addition(Cnf& cnf, const Integer& a, const Integer& b, const Integer& sum) {
  for (int i = a.least(); i <= a.most(); ++i) {
    // Outside these ranges of j a clause is satisfied, or subsumed by the one at the range's end.
    for (int j = std::max(b.least(), sum.least() + 1 - i); j <= b.most(); ++j) {
      cnf.add({~a.at_least(i), ~b.at_least(j), sum.at_least(i + j)});
      if (i + j > sum.most()) break;
    }
    for (int j = std::min(b.most(), sum.most() - 1 - i); j >= b.least(); --j) {
      cnf.add({~a.at_most(i), ~b.at_most(j), sum.at_most(i + j)});
      if (i + j < sum.least()) break;
    }
  }
}

// The sum of `terms`, given that adding `rest` to it must give `total`.
Integer partial_sum(Cnf& cnf, std::span<const Integer> terms, Range rest, const Integer& total) {
  if (terms.size() == 1) return terms.front();
  const Range own = range_of_sum(terms);
  Integer sum = Integer::between(cnf, std::max(own.least, total.least() - rest.most),
                                 std::min(own.most, total.most() - rest.least));
  require_sum(cnf, terms, sum);
  return sum;
}

}  // namespace

Integer Integer::between(Cnf& cnf, int least, int most) {
  if (least > most) cnf.add({never});
  Literals above;
  for (int value = least; value < most; ++value) {
    const Literal literal = cnf.new_variable();
    if (!above.empty()) cnf.define({~literal, above.back()});
    above.push_back(literal);
  }
  return {least, std::move(above)};
}

Integer Integer::of_choices(Cnf& cnf, int first, Clause choices) {
  while (choices.size() > 1 && cnf.is_false(choices.front())) {
    choices = choices.subspan(1);
    ++first;
  }
  while (choices.size() > 1 && cnf.is_false(choices.back())) {
    choices = choices.first(choices.size() - 1);
  }
  const std::size_t steps = choices.size() - 1;
  Literals above;
  for (std::size_t i = 0; i < steps; ++i) {
    if (i == 0) {
      above.push_back(~choices.front());
    } else if (cnf.is_false(choices[i])) {
      above.push_back(above.back());
    } else {
      above.push_back(i + 1 == steps ? choices.back() : cnf.new_variable());
    }
  }
  for (std::size_t i = 1; i < steps; ++i) {
    if (above[i] == above[i - 1]) continue;
    cnf.define({~above[i], above[i - 1]});
    cnf.define({~choices[i], above[i - 1]});
    cnf.define({~choices[i], ~above[i]});
    cnf.define({~above[i - 1], above[i], choices[i]});
  }
  if (steps > 0 && above.back() != choices.back()) {
    cnf.define({~above.back(), choices.back()});
    cnf.define({above.back(), ~choices.back()});
  }
  return {first, std::move(above)};
}

void require_gap(Cnf& cnf, const Integer& low, int gap, const Integer& high) {
  for (int value = low.least(); value <= low.most(); ++value) {
    cnf.add({~low.at_least(value), high.at_least(value + gap)});
  }
}

void require_sum(Cnf& cnf, std::span<const Integer> terms, const Integer& total) {
  if (terms.size() <= 1) {
    const Integer only = terms.empty() ? Integer(0) : terms.front();
    require_gap(cnf, only, 0, total);
    require_gap(cnf, total, 0, only);
    return;
  }
  const auto left = terms.first(terms.size() / 2);
  const auto right = terms.subspan(left.size());
  const Integer left_sum = partial_sum(cnf, left, range_of_sum(right), total);
  const Integer right_sum = partial_sum(cnf, right, range_of_sum(left), total);
  require_addition(cnf, left_sum, right_sum, total);
}

void require_equal_sums(Cnf& cnf, std::span<const Integers> sums) {
  if (sums.size() < 2) return;
  Range common{std::numeric_limits<int>::min(), std::numeric_limits<int>::max()};
  const Integers* single = nullptr;
  for (const Integers& terms : sums) {
    const Range range = range_of_sum(terms);
    common = {std::max(common.least, range.least), std::min(common.most, range.most)};
    if (terms.size() == 1) single = &terms;
  }
  const Integer total =
      single != nullptr ? single->front() : Integer::between(cnf, common.least, common.most);
  for (const Integers& terms : sums) {
    if (&terms != single) require_sum(cnf, terms, total);
  }
}

}  // namespace nobodyhome
