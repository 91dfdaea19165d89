#include "encoder/cnf/integer.hpp"

#include <numeric>

namespace nobodyhome {
namespace {

void require_addition(Cnf& cnf, const Integer& a, const Integer& b, const Integer& sum) {
  const std::vector<int>& others = b.values();
  for (const int i : a.values()) {
    // For the other j a clause is satisfied, or subsumed by the last one here.
    for (auto j = std::ranges::upper_bound(others, sum.least() - i); j != others.end(); ++j) {
      cnf.add({~a.at_least(i), ~b.at_least(*j), sum.at_least(i + *j)});
      if (i + *j > sum.most()) break;
    }
    for (auto j = std::ranges::lower_bound(others, sum.most() - i); j != others.begin();) {
      --j;
      cnf.add({~a.at_most(i), ~b.at_most(*j), sum.at_most(i + *j)});
      if (i + *j < sum.least()) break;
    }
  }
}

// The two halves of a sum that must be in the range.
std::pair<Integer, Integer> halves_of(Cnf& cnf, std::span<const Integer> terms, Range range) {
  const auto half = [&](std::span<const Integer> own, Range rest) {
    return own.size() == 1
               ? own.front()
               : sum_within(cnf, own, {range.least - rest.most, range.most - rest.least});
  };
  const auto right = terms.subspan(terms.size() / 2);
  Integer left = half(terms.first(terms.size() / 2), range_of_sum(right));
  const Range taken{left.least(), left.most()};
  return {std::move(left), half(right, taken)};
}

}  // namespace

Integer Integer::among(Cnf& cnf, std::vector<int> values) {
  if (values.empty()) {
    cnf.add({never});
    return Integer(0);
  }
  Literals above;
  for (std::size_t i = 1; i < values.size(); ++i) {
    const Literal literal = cnf.new_variable();
    if (!above.empty()) cnf.define({~literal, above.back()});
    above.push_back(literal);
  }
  return {std::move(values), std::move(above)};
}

Integer Integer::within(Cnf& cnf, Range range) {
  const auto count = static_cast<std::size_t>(std::max(range.count(), 0));
  cnf.charge(count);
  std::vector<int> values(count);
  std::iota(values.begin(), values.end(), range.least);
  return among(cnf, std::move(values));
}

Choices Integer::as_choices(Cnf& cnf) const {
  Choices choices;
  choices.reserve(values_.size());
  for (const int value : values_)
    choices.push_back({value, cnf.both(at_least(value), at_most(value))});
  return choices;
}

Integer Integer::of_choices(Cnf& cnf, const Choices& choices) {
  std::vector<int> values;
  Literals is;
  for (const Choice& choice : choices) {
    if (cnf.is_false(choice.literal)) continue;
    values.push_back(choice.value);
    is.push_back(choice.literal);
  }
  if (values.size() <= 1) return Integer(values.empty() ? choices.front().value : values.front());

  const std::size_t steps = values.size() - 1;
  Literals above{~is.front()};
  for (std::size_t i = 1; i < steps; ++i) {
    above.push_back(i + 1 == steps ? is.back() : cnf.new_variable());
    cnf.define({~above[i], above[i - 1]});
    cnf.define({~is[i], above[i - 1]});
    cnf.define({~is[i], ~above[i]});
    cnf.define({~above[i - 1], above[i], is[i]});
  }
  return {std::move(values), std::move(above)};
}

Integer Integer::scaled(int factor, int offset) const {
  Integer result = *this;
  for (int& value : result.values_) value = factor * value + offset;
  if (factor > 0) return result;
  std::ranges::reverse(result.values_);
  std::ranges::reverse(result.above_);
  for (Literal& literal : result.above_) literal = ~literal;
  return result;
}

Integer Integer::only_if(Cnf& cnf, Literal guard) const {
  if (cnf.is_true(guard)) return *this;
  if (cnf.is_false(guard)) return Integer(0);
  std::vector<int> values = values_;
  if (!std::ranges::binary_search(values, 0)) values.insert(std::ranges::lower_bound(values, 0), 0);
  Literals above;
  for (const int value : std::span(values).subspan(1))
    above.push_back(value > 0 ? cnf.both(guard, at_least(value))
                              : cnf.any_of({~guard, at_least(value)}));
  return {std::move(values), std::move(above)};
}

void require_gap(Cnf& cnf, const Integer& low, int gap, const Integer& high) {
  for (const int value : low.values()) cnf.add({~low.at_least(value), high.at_least(value + gap)});
}

Range range_of_sum(std::span<const Integer> terms) {
  Range range = exactly(0);
  for (const Integer& term : terms) range = {range.least + term.least(), range.most + term.most()};
  return range;
}

Integer sum_within(Cnf& cnf, std::span<const Integer> terms, Range range) {
  range = overlap(range, range_of_sum(terms));
  if (range.count() <= 0) return Integer::among(cnf, {});
  if (terms.empty()) return Integer(0);
  if (terms.size() == 1) {
    cnf.add({terms.front().at_least(range.least)});
    cnf.add({terms.front().at_most(range.most)});
    return terms.front();
  }
  const auto [a, b] = halves_of(cnf, terms, range);
  cnf.charge(a.values().size() * b.values().size() / 4);
  std::vector<int> values;
  for (const int i : a.values()) {
    const std::size_t known = values.size();
    for (const int j : b.values()) {
      if (range.contains(i + j) &&
          !std::binary_search(values.begin(), values.begin() + static_cast<std::ptrdiff_t>(known),
                              i + j))
        values.push_back(i + j);
    }
    std::inplace_merge(values.begin(), values.begin() + static_cast<std::ptrdiff_t>(known),
                       values.end());
  }
  Integer sum = Integer::among(cnf, std::move(values));
  require_addition(cnf, a, b, sum);
  return sum;
}

void require_sum(Cnf& cnf, std::span<const Integer> terms, const Integer& total) {
  if (terms.size() <= 1) {
    const Integer only = terms.empty() ? Integer(0) : terms.front();
    require_gap(cnf, only, 0, total);
    require_gap(cnf, total, 0, only);
    return;
  }
  const auto [a, b] = halves_of(cnf, terms, {total.least(), total.most()});
  require_addition(cnf, a, b, total);
}

}  // namespace nobodyhome
