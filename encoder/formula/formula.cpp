#include "encoder/formula/formula.hpp"

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/cnf/lowering.hpp"
#include "encoder/presolve/domains.hpp"
#include "encoder/presolve/implied_sums.hpp"
#include "encoder/presolve/pieces.hpp"
#include "encoder/presolve/regions.hpp"
#include "encoder/presolve/sum_combinations.hpp"
#include "encoder/puzzle/scope.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/checker.hpp"
#include "nobodyhome/error.hpp"

namespace nobodyhome {
namespace {

// The clauses since the last section ended belong to this one.
void end_section(Formula& formula, std::string_view name) {
  std::vector<Formula::Section>& sections = formula.sections;
  if (formula.cnf.size() == (sections.empty() ? 0 : sections.back().end)) return;
  if (sections.empty() || sections.back().name != name) sections.push_back({name, 0});
  sections.back().end = formula.cnf.size();
}

std::string_view name_of_source(const Puzzle& puzzle, int source) {
  if (source <= from_unknown_regions) return "houses";
  return source == from_implied_sums ? "sums implied by other sums and houses"
                                     : puzzle.clues[source].rule->name;
}

// The one who wrote a statement can often say the same in a smaller way.
void lower_or_blame(Lowering& lowering, const Constraint& constraint, const Puzzle& puzzle) {
  amending(
      [&] { lowering.lower(constraint); },
      [&](Diagnostic& diagnostic) {
        if (constraint.source >= 0 && puzzle.clues[constraint.source].rule->statement != nullptr)
          diagnostic.message +=
              "; that was reached with " + in_quotes(describe(puzzle.clues[constraint.source]));
      });
}

// What is known beforehand becomes unit clauses, so that all later ones shrink.
void add_what_is_known(Formula& formula, const Model& model, const Literals& facts) {
  const Variables& variables = formula.variables;
  Domains domains(model, variables.digit_slots());
  for (const Literal fact : facts) {
    const Truth truth = is({variables.slot_of(fact)}, variables.value_of(fact));
    domains.assume(fact.negated() ? !truth : truth);
  }
  domains.narrow(model);
  for (int slot = 0; slot < variables.digit_slots(); ++slot) {
    Literal last = never;
    int left = 0;
    for (Digit digit = variables.digits().least; digit <= variables.digits().most; ++digit) {
      if (domains.has({slot}, digit)) {
        last = variables.holds(slot, digit);
        ++left;
      } else {
        formula.cnf.add({~variables.holds(slot, digit)});
      }
    }
    if (left <= 1 && slot != variables.cells()) formula.cnf.add({last});
  }
}

}  // namespace

void state_puzzle(Scope& scope, const Puzzle& puzzle) {
  Model& model = scope.model();
  const auto state_all = [&](bool revaluations) {
    for (const Clue& clue : puzzle.clues) {
      if (revaluations != (clue.rule->check.revalue != nullptr)) continue;
      model.set_source(static_cast<int>(&clue - puzzle.clues.data()));
      model.when(scope.switch_of(clue), [&] { clue.rule->state(scope, clue); });
    }
  };
  state_all(true);
  int source = from_first_house;
  for (const House& house : puzzle.layout.houses()) {
    model.set_source(source--);
    scope.require_no_repeats(house.cells);
  }
  model.set_source(from_unknown_regions);
  if (puzzle.layout.has_unknown_regions())
    rules::chaos_construction.state(scope, rule_on_regions(puzzle.layout));
  state_all(false);
}

StatedPuzzle::StatedPuzzle(const Puzzle& source, const Cancellation& cancellation, Switches wanted)
    : puzzle(source), switches(wanted), model(cancellation), scope(source, model) {
  for (const Clue& clue : puzzle.clues) {
    if (switches == Switches::on_each_clue && !clue.muted && clue.rule->shape != Shape::whole_grid)
      scope.set_switch(clue, model.add_truth());
  }
  state_puzzle(scope, puzzle);
}

Formula formula_of(Scope& scope, const Puzzle& puzzle, Cnf::Style style, const Literals& facts,
                   Passes passes, const Truths& further_switches) {
  Model& model = scope.model();
  const Variables variables(puzzle);
  const Differences differences(model, variables.digit_slots());
  model.set_source(from_implied_sums);
  if (passes.has(Pass::innies)) require_all(model, innies_in(model, differences));
  if (passes.has(Pass::sum_combinations))
    require_all(model, sum_combinations_in(model, differences));
  if (passes.has(Pass::pieces)) strengthen_pieces(model);
  if (passes.has(Pass::regions)) add_shared_regions(model);

  Formula formula{Cnf(variables.count(), style), variables};
  formula.cnf.obey(model.cancellation());
  for (const Literal fact : facts) formula.cnf.add({fact});
  if (passes.has(Pass::domains)) add_what_is_known(formula, model, facts);
  Lowering lowering(model, differences, formula.cnf, variables.first_literals(), passes);
  for (const Clue& clue : puzzle.clues)
    formula.switches.push_back(lowering.literal_of(scope.switch_of(clue)));
  for (const Truth on : further_switches) formula.switches.push_back(lowering.literal_of(on));

  // The bans on repeats have the most clauses, and so gain most from coming last.
  const auto lower_all = [&](bool bans) {
    for (const Constraint& constraint : model.constraints()) {
      if (bans !=
          (constraint.always_holds() && std::holds_alternative<AllDifferent>(constraint.kind)))
        continue;
      lower_or_blame(lowering, constraint, puzzle);
      end_section(formula, name_of_source(puzzle, constraint.source));
    }
  };
  lower_all(false);
  const int selectors = puzzle.layout.clued_digit().slot;
  if (variables.is_used(selectors)) lowering.lower_domain({selectors});
  for (Digit digit = variables.digits().least;
       !variables.is_used(selectors) && digit <= variables.digits().most; ++digit)
    formula.cnf.add({~variables.holds(selectors, digit)});
  end_section(formula, "selectors");
  for (int slot = 0; slot < variables.slots(); ++slot) {
    if (slot != selectors) lowering.lower_domain({slot});
  }
  end_section(formula, "cells");
  lower_all(true);
  // The formula may outlive what the cancellation refers to.
  formula.cnf.obey({});
  return formula;
}

void Formula::block(const Solution& solution) {
  cnf.add(variables.blocking_clause(solution));
  end_section(*this, "one solution blocked");
}

Formula encode_plain(const Puzzle& puzzle, const Cancellation& cancellation, Passes passes) {
  StatedPuzzle stated(puzzle, cancellation);
  return formula_of(stated.scope, puzzle, Cnf::Style::plain, {}, passes);
}

// The other passes add clauses, for which a very large formula may have no room.
Formula encode_reduced(StatedPuzzle& stated, const Literals& facts, Passes passes) {
  const Passes lean = passes.among({Pass::domains, Pass::innies, Pass::lazy_pieces});
  try {
    return formula_of(stated.scope, stated.puzzle, Cnf::Style::reduced, facts, passes);
  } catch (const Refusal& refusal) {
    if (passes == lean || refusal.diagnostic().code != Code::too_large) throw;
    StatedPuzzle afresh(stated.puzzle, stated.model.cancellation(), stated.switches);
    return formula_of(afresh.scope, afresh.puzzle, Cnf::Style::reduced, facts, lean);
  }
}

Formula encode_reduced(const Puzzle& puzzle, const Literals& facts, Passes passes,
                       const Cancellation& cancellation) {
  StatedPuzzle stated(puzzle, cancellation);
  return encode_reduced(stated, facts, passes);
}
Formula encode_switchable(const Puzzle& puzzle, Passes passes, const Cancellation& cancellation) {
  StatedPuzzle stated(puzzle, cancellation, StatedPuzzle::Switches::on_each_clue);
  return encode_reduced(stated, {}, passes);
}

}  // namespace nobodyhome
