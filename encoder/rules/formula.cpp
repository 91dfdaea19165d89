#include "encoder/rules/formula.hpp"

#include "encoder/rules/catalog.hpp"
#include "encoder/rules/implied_sums.hpp"
#include "encoder/rules/sudoku.hpp"

namespace nobodyhome {
namespace {

void end_section(Formula& formula, std::string_view name) {
  const std::size_t start = formula.sections.empty() ? 0 : formula.sections.back().end;
  if (formula.cnf.size() > start) formula.sections.push_back({name, formula.cnf.size()});
}

Formula empty_formula(const Puzzle& puzzle, Cnf::Style style) {
  const Variables variables(puzzle.size());
  Formula formula{Cnf(variables.count(), style), variables};
  for (const Clue& clue : puzzle.clues) formula.switches.push_back(Literal::constant(!clue.muted));
  return formula;
}

Formula with_clauses(Formula formula, const Puzzle& puzzle) {
  Encoder encoder(puzzle, formula.cnf, formula.switches);
  for (const Rule* rule : catalog()) {
    for (std::size_t i = 0; i < puzzle.clues.size(); ++i) {
      if (puzzle.clues[i].rule != rule || formula.switches[i] == never) continue;
      const Cnf::Condition switched_on(formula.cnf, formula.switches[i]);
      rule->encode(encoder, puzzle.clues[i]);
    }
    if (rule == &rules::given) strike_placed_digits(encoder);
    end_section(formula, rule->name);
  }
  encode_implied_sums(encoder, puzzle, formula.switches);
  end_section(formula, "sums implied by cages and houses");
  encode_selectors(encoder);
  end_section(formula, "selectors");
  encode_sudoku(encoder);
  end_section(formula, "sudoku");
  return formula;
}

}  // namespace

void Formula::block(const Solution& solution) {
  cnf.add(variables.blocking_clause(solution));
  end_section(*this, "one solution blocked");
}

Formula encode_plain(const Puzzle& puzzle) {
  return with_clauses(empty_formula(puzzle, Cnf::Style::plain), puzzle);
}

Formula encode_reduced(const Puzzle& puzzle, const Literals& facts) {
  Formula formula = empty_formula(puzzle, Cnf::Style::reduced);
  for (const Literal fact : facts) formula.cnf.add({fact});
  return with_clauses(std::move(formula), puzzle);
}

Formula encode_switchable(const Puzzle& puzzle) {
  Formula formula = empty_formula(puzzle, Cnf::Style::reduced);
  for (std::size_t i = 0; i < puzzle.clues.size(); ++i) {
    const Clue& clue = puzzle.clues[i];
    if (!clue.muted && clue.rule->shape != Shape::whole_grid) {
      formula.switches[i] = formula.cnf.new_variable();
    }
  }
  return with_clauses(std::move(formula), puzzle);
}

}  // namespace nobodyhome
