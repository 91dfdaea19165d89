#include "solver_driver/proof/refutation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "solver_driver/proof/drat_checker.hpp"

namespace nobodyhome {
namespace {

constexpr long long steps_between_reports = 1024;

ClauseReader::Header load_formula(ClauseReader& formula, DratChecker& checker, const Cnf* expected,
                                  const Cancellation& cancellation) {
  const std::string mismatch = "this is not the encoding of the puzzle and its solution";
  const ClauseReader::Header header = formula.header();
  if (expected != nullptr &&
      (header.variables != expected->variables() || header.clauses != std::ssize(*expected))) {
    formula.reject(mismatch);
  }
  ClauseReader::Line line;
  for (int i = 0; i < header.clauses; ++i) {
    if (i % steps_between_reports == 0) cancellation.throw_if_stopped();
    if (!formula.next(line)) formula.reject("there are fewer clauses than the header says");
    const auto undeclared = [&](int literal) { return std::abs(literal) > header.variables; };
    if (line.deletion || std::ranges::any_of(line.literals, undeclared))
      formula.reject("this is not a clause over the header's variables");
    if (expected != nullptr &&
        !std::ranges::equal(line.literals, (*expected)[i], {}, {}, &Literal::dimacs)) {
      formula.reject(mismatch);
    }
    checker.add_premise(line.literals);
  }
  if (formula.next(line)) formula.reject("there are more clauses than the header says");
  return header;
}

}  // namespace

ClauseReader::Header check_refutation(ClauseReader formula, ClauseReader proof, const Cnf* expected,
                                      const Cancellation& cancellation) {
  DratChecker checker;
  cancellation.report_progress("reading the formula");
  const ClauseReader::Header header = load_formula(formula, checker, expected, cancellation);
  bool derived_empty_clause = false;
  ClauseReader::Line line;
  for (long long step = 0; proof.next(line); ++step) {
    cancellation.throw_if_stopped();
    if (step % steps_between_reports == 0)
      cancellation.report_progress(fmt::format("{} proof steps checked", step));
    if (line.deletion) {
      checker.remove(line.literals);
    } else if (!checker.add_lemma(line.literals)) {
      proof.reject("this step does not follow from the clauses before it");
    }
    derived_empty_clause = derived_empty_clause || (!line.deletion && line.literals.empty());
  }
  if (!derived_empty_clause) proof.reject("the proof ends before the empty clause");
  return header;
}

}  // namespace nobodyhome
