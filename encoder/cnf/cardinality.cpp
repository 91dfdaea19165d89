#include "encoder/cnf/cardinality.hpp"

#include <algorithm>
#include <array>

namespace nobodyhome {
namespace {

// Longer lists are cut into groups, which keeps the clauses linear in number.
constexpr std::size_t longest_pairwise = 12;
constexpr std::size_t group_size = 5;

void at_most_one_by_groups(Cnf& cnf, Clause literals) {
  Literals open;
  std::ranges::copy_if(literals, std::back_inserter(open),
                       [&](Literal literal) { return !cnf.is_false(literal); });
  Literals groups;
  for (std::size_t first = 0; first < open.size(); first += group_size) {
    const Clause group = Clause(open).subspan(first, std::min(group_size, open.size() - first));
    at_most_one(cnf, group);
    groups.push_back(cnf.any_of(group));
  }
  at_most_one(cnf, groups);
}

}  // namespace

void at_most_one(Cnf& cnf, Clause literals, const AlreadyApart& apart) {
  std::array<std::size_t, longest_pairwise + 1> open{};
  std::size_t count = 0;
  for (std::size_t i = 0; i < literals.size() && count < open.size(); ++i) {
    open[count] = i;
    count += cnf.is_false(literals[i]) ? 0 : 1;
  }
  if (count > longest_pairwise) {
    at_most_one_by_groups(cnf, literals);
    return;
  }
  for (std::size_t i = 0; i < count; ++i) {
    for (std::size_t j = i + 1; j < count; ++j) {
      if (!apart || !apart(open[i], open[j])) cnf.add({~literals[open[i]], ~literals[open[j]]});
    }
  }
}

void exactly_one(Cnf& cnf, Clause literals) {
  cnf.add(literals);
  at_most_one(cnf, literals);
}

void equivalent(Cnf& cnf, Literal a, Literal b) {
  cnf.add({~a, b});
  cnf.add({a, ~b});
}

}  // namespace nobodyhome
