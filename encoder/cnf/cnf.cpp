#include "encoder/cnf/cnf.hpp"

#include <fmt/format.h>

#include "encoder/base/refuse.hpp"

namespace nobodyhome {
void Cnf::refuse_as_too_large() {
  refuse(Code::too_large,
         "the puzzle is too large: its formula would pass the budget of {} clauses or {} "
         "literals",
         max_clauses, max_literals);
}

Cnf::Cnf(int variables, Style style)
    : style_(style), decided_(2 * (static_cast<std::size_t>(variables) + 1)) {
  decided_[always.index()] = 1;
}

Literal Cnf::new_variable() {
  charge(1);
  decided_.push_back(0);
  decided_.push_back(0);
  return Literal::of_variable(variables());
}

Literal Cnf::any_of(Clause literals) {
  charge(literals.size());
  Literal last_open = never;
  int open = 0;
  for (const Literal literal : literals) {
    if (is_true(literal)) return always;
    if (is_false(literal)) continue;
    last_open = literal;
    ++open;
  }
  if (open <= 1) return last_open;
  const Literal any = new_variable();
  for (const Literal literal : literals) {
    if (!is_false(literal)) define({~literal, any});
  }
  const Literal none = ~any;
  store(literals, {&none, 1});
  return any;
}

void Cnf::store(Clause clause, Clause escapes) {
  charge(clause.size() + escapes.size());
  const std::size_t start = starts_.back();
  if (!append_open(escapes) || !append_open(clause)) {
    literals_.resize(start, never);
  } else if (style_ == Style::plain) {
    close_plain_clause();
  } else if (literals_.size() == start + 1) {
    decided_[literals_.back().index()] = 1;
    literals_.pop_back();
  } else {
    close_clause();
  }
}

// Returns false if a literal already satisfies the clause.
inline bool Cnf::append_open(Clause literals) {
  for (const Literal literal : literals) {
    if (is_true(literal)) return false;
    if (!is_false(literal)) literals_.push_back(literal);
  }
  return true;
}

// Proof checkers stumble over repeated literals, tautologies and empty clauses.
void Cnf::close_plain_clause() {
  const std::size_t start = starts_.back();
  if (literals_.size() == start) {
    for (const Literal literal : {Literal::of_variable(1), ~Literal::of_variable(1)}) {
      literals_.push_back(literal);
      close_clause();
    }
    return;
  }
  seen_.resize(decided_.size());
  std::size_t end = start;
  bool tautology = false;
  for (std::size_t i = start; i < literals_.size(); ++i) {
    const Literal literal = literals_[i];
    tautology = tautology || seen_[(~literal).index()] != 0;
    if (seen_[literal.index()] == 0) literals_[end++] = literal;
    seen_[literal.index()] = 1;
  }
  for (std::size_t i = start; i < end; ++i) seen_[literals_[i].index()] = 0;
  literals_.resize(tautology ? start : end, never);
  if (!tautology) close_clause();
}

inline void Cnf::close_clause() {
  if (size() == max_clauses) refuse_as_too_large();
  starts_.push_back(static_cast<std::uint32_t>(literals_.size()));
}

}  // namespace nobodyhome
