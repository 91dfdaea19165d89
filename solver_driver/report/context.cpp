#include "solver_driver/report/context.hpp"

#include <fmt/format.h>

#include "encoder/base/strings.hpp"
#include "encoder/rules/catalog.hpp"

namespace nobodyhome::report {

std::string Context::heading() const {
  std::string text;
  if (!document.title().empty()) text += "title: " + printable(document.title()) + '\n';
  if (!document.author().empty()) text += "author: " + printable(document.author()) + '\n';
  return text + "rules: " + joined(rule_names(puzzle), ", ") +
         (puzzle.digits_only ? "\nsolutions with the same digits count as one\n" : "\n");
}

std::string Context::as_classic_or(std::string otherwise) const {
  if (!as_classic) return otherwise;
  return fmt::format(
      "no solution as Nobody Home, which was assumed; as a classic sudoku it {}, so you may mean "
      "--rules classic\n",
      as_classic == Status::unique ? "is unique" : "has several solutions");
}

}  // namespace nobodyhome::report
