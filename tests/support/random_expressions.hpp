#pragma once

#include <string>
#include <vector>

#include "encoder/base/random.hpp"

namespace nobodyhome::test {

/// Makes puzzles in the rule language that are small enough for brute force. Their indices,
/// divisors and cells often have no value.
class ExpressionMaker {
 public:
  explicit ExpressionMaker(std::uint64_t seed) : random_(seed) {}

  std::string puzzle();

 private:
  /// In a pattern, each $ and a letter becomes a new expression of that sort.
  std::string filled(const std::string& pattern, int depth);
  std::string expression(char sort, int depth);
  std::string loop(char item, char element, int depth);

  Random random_;
  /// The names in scope, each after the letter of its sort.
  std::vector<std::string> names_;
  int loops_ = 0;
};

}  // namespace nobodyhome::test
