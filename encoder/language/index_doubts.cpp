#include "encoder/language/index_doubts.hpp"

#include "encoder/base/refuse.hpp"
#include "encoder/puzzle/script.hpp"

namespace nobodyhome::language {
namespace {

bool is_either(const Expr& expr, Builtin a, Builtin b) {
  return expr.op == Expr::Op::builtin && (expr.builtin == a || expr.builtin == b);
}

bool has_a_coordinate(const Expr& expr) {
  return is_either(expr, Builtin::row, Builtin::column) ||
         std::ranges::any_of(expr.parts, has_a_coordinate);
}

bool is_taken_from_lines(const Expr& expr) {
  return expr.op == Expr::Op::index ? is_taken_from_lines(expr.parts.front())
                                    : is_either(expr, Builtin::rows, Builtin::columns);
}

bool indexes_lines_by_a_coordinate(const Expr& expr) {
  return (expr.op == Expr::Op::index && is_taken_from_lines(expr) && has_a_coordinate(expr)) ||
         std::ranges::any_of(expr.parts, indexes_lines_by_a_coordinate);
}

}  // namespace

Diagnostics doubts_about_indices(const Puzzle& puzzle) {
  Diagnostics warnings;
  if (!puzzle.script || puzzle.layout.is_one_grid()) return warnings;
  for (const Statement& statement : puzzle.script->statements) {
    if (statement.body && indexes_lines_by_a_coordinate(*statement.body))
      warnings.push_back(diagnose_line(
          statement.line, Code::likely_slip,
          "among subgrids or holes, row(c) and column(c) are no places in rows or columns, which "
          "list each subgrid in turn and skip the holes; at(r, c) finds a cell by those numbers"));
  }
  return warnings;
}

}  // namespace nobodyhome::language
