#include "tests/support/step_audit.hpp"

#include "encoder/base/strings.hpp"
#include "encoder/puzzle/slots.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/checker.hpp"
#include "solver_driver/api/answers.hpp"
#include "solver_driver/sat/solver.hpp"
#include "tests/support/audit_formula.hpp"

namespace nobodyhome::test {
namespace {

using Json = nlohmann::json;

/// What the audit knows of one use.
struct Evidence {
  Clauses clauses{};
  /// The equations that it implies.
  std::vector<Span::Row> equations{};
  /// If the clauses do not say all: the clue, whose plain check is asked about each model.
  const Clue* unfinished = nullptr;
  Cells cells{};
};

enum class Answer { follows, does_not, too_hard };

bool is_a_house(const Json& use) {
  return use["clue"] == "row" || use["clue"] == "column" || use["clue"] == "box";
}

bool is_linear(const Json& fact) {
  return fact["fact"] == "total" || fact["fact"] == "same-digits";
}

class Auditor {
 public:
  explicit Auditor(const Puzzle& puzzle)
      : puzzle_(puzzle),
        layout_(puzzle.layout),
        index_(puzzle),
        checker_(puzzle),
        ledger_(puzzle),
        variables_(ledger_.variables()) {}

  Audit run(const Json& steps) {
    Audit audit;
    for (const Json& step : steps) {
      is_too_hard_ = false;
      if (const std::string fault = fault_in(step, steps); !fault.empty())
        return {fault + ": " + step.dump()};
      ++done_;
      ++(is_too_hard_ ? audit.passed_over : audit.checked);
      const auto is_of_an_unknown = [](const Json& entry) { return entry.contains("unknown"); };
      audit.facts += !is_too_hard_ && step.contains("learns") ? 1 : 0;
      audit.on_unknowns +=
          !is_too_hard_ && (std::ranges::any_of(step["places"], is_of_an_unknown) ||
                            std::ranges::any_of(step["removes"], is_of_an_unknown))
              ? 1
              : 0;
      for (const Json& entry : step["removes"]) ledger_.remove(ledger_.candidate_of(entry));
      for (const Json& entry : step["places"]) ledger_.place(ledger_.candidate_of(entry));
    }
    for (int cell = 0; cell < variables_.cells(); ++cell)
      audit.candidates.push_back(ledger_.left(cell));
    return audit;
  }

 private:
  [[nodiscard]] Span::Row empty_row() const { return Span::Row(variables_.cells() + 1); }

  [[nodiscard]] Evidence evidence_of_a_house(const Json& use) const {
    const Cells& cells =
        std::ranges::find_if(layout_.houses(), [&](const House& house) {
          return use["clue"] == (house.is_a_line() ? name_of(house.kind) : "box") &&
                 use["value"] == house.number &&
                 use.value("subgrid", 1) == house.subgrid.value_or(0) + 1;
        })->cells;
    const Range digits = layout_.written_digits();
    const bool is_full = std::ssize(cells) == digits.count() && !layout_.has_empty_cells();
    Evidence evidence;
    for (Digit digit = digits.least; digit <= digits.most; ++digit) {
      if (use.value("digit", digit) != digit) continue;
      Literals places;
      for (const Cell cell : cells) {
        for (const Literal earlier : places)
          evidence.clauses.push_back({~earlier, ~variables_.holds(cell, digit)});
        places.push_back(variables_.holds(cell, digit));
      }
      if (is_full) evidence.clauses.push_back(places);
    }
    if (is_full && !use.contains("digit")) evidence.equations.push_back(row_for_a_house(cells));
    return evidence;
  }

  [[nodiscard]] Span::Row row_for_a_house(const Cells& cells) const {
    Span::Row row = empty_row();
    for (const Cell cell : cells) row[layout_.index(cell)] = 1;
    row.back() = -total_of_a_house();
    return row;
  }

  [[nodiscard]] int total_of_a_house() const {
    return layout_.digits().count() * (layout_.digits().least + layout_.digits().most) / 2;
  }

  // Forbids each way to fill the slots that the plain check turns down, and spans the others.
  void tabulate(const Clue& clue, const std::vector<int>& slots, Solution& grid, Literals& row,
                Clauses& clauses, Span& fillings) const {
    if (row.size() == slots.size()) {
      const Board board(layout_, index_, grid);
      if (clue.rule->check.faults != nullptr ? !clue.rule->check.faults(board).empty()
                                             : !clue.rule->check.holds(board, clue))
        return clauses.push_back(row);
      Span::Row filling;
      for (const int slot : slots) filling.push_back(value_at(grid, slot));
      filling.push_back(1);
      if (needs_equations_) fillings.add(std::move(filling));
      return;
    }
    const int slot = slots[row.size()];
    for (const int value : ledger_.left(slot)) {
      set_value(grid, slot, value);
      row.push_back(~variables_.holds(slot, value));
      tabulate(clue, slots, grid, row, clauses, fillings);
      row.pop_back();
    }
  }

  // Of a long line whose rule holds of any stretch of it: each three cells in a row.
  void tabulate_stretches(const Clue& clue, Clauses& clauses) const {
    if (clue.rule->in_fog.parts != RuleInFog::Parts::stretches_obey) return;
    for (auto first = clue.cells.begin(); clue.cells.end() - first >= 3; ++first) {
      const Clue stretch{clue.rule, {first, first + 3}, clue.values};
      std::vector<int> slots;
      for (const Cell cell : distinct(stretch.cells)) slots.push_back(layout_.slot(cell));
      Solution grid = blank_solution(layout_);
      Literals row;
      Span fillings;
      tabulate(stretch, slots, grid, row, clauses, fillings);
    }
  }

  // Of a rule whose check passes over blanks: what it turns down in two cells alone. A clue on one
  // cell may read any other.
  void tabulate_pairs(const Clue& clue, const Cells& cells, Clauses& clauses) const {
    const bool is_on_one_cell = clue.rule->shape == Shape::cell;
    if (!is_on_one_cell && clue.rule->check.faults == nullptr) return;
    Span fillings;
    for (const Cell one : is_on_one_cell ? clue.cells : cells) {
      for (const Cell other : is_on_one_cell ? layout_.cells() : cells) {
        if (is_on_one_cell ? other == one : other <= one) continue;
        Solution grid = blank_solution(layout_);
        Literals row;
        tabulate(clue, {layout_.slot(one), layout_.slot(other)}, grid, row, clauses, fillings);
      }
    }
  }

  [[nodiscard]] const Clue& clue_of(const Json& use) const {
    if (use["clue"] == rules::chaos_construction.name && layout_.has_unknown_regions())
      return regions_;
    return *std::ranges::find_if(puzzle_.clues, [&](const Clue& one) {
      Json own = api::json_of(std::vector{one}).front();
      if (!is_a_clue_of_its_own(one)) own["cells"] = use["cells"];
      return own == use;
    });
  }

  Evidence evidence_of(const Json& use) {
    constexpr double largest_table = 20'000;
    if (is_a_house(use)) return evidence_of_a_house(use);
    const Clue& clue = clue_of(use);
    const Rule& rule = *clue.rule;
    Evidence evidence;
    std::set<int> slots;
    for (const Json& name : use["cells"]) slots.insert(ledger_.slot_named(name));
    for (const Cell cell : clue.origin) {
      if (layout_.contains(cell)) slots.insert(layout_.index(cell));
    }
    for (const int slot : slots) {
      if (slot < variables_.cells()) evidence.cells.push_back(layout_.cells()[slot]);
    }
    const bool reads_more = rule.shape == Shape::cell
                                ? rule.look.style != Look::Style::small_digits &&
                                      &rule != &rules::odd && &rule != &rules::even
                                : rule.shape == Shape::composite || rule.shape == Shape::nowhere ||
                                      rule.name.ends_with("rank");
    // On more than two cells, the plain check sees other instances too.
    if (!is_a_clue_of_its_own(clue) && (slots.size() != 2 || rule.statement != nullptr))
      is_exact_ = false;
    if (has_clued_digit(puzzle_) && (rule.needs.clued_digit || rule.shape == Shape::outside))
      slots.insert(layout_.clued_digit().slot);
    double rows = 1;
    for (const int slot : slots) rows *= static_cast<double>(ledger_.left(slot).size());
    const bool is_plain =
        layout_.unknown_numbers() == 0 && !layout_.has_values() && rule.statement == nullptr;
    if (reads_more || rows > largest_table || !is_plain) {
      evidence.unfinished = &clue;
      if (is_plain) {
        tabulate_stretches(clue, evidence.clauses);
        tabulate_pairs(clue, evidence.cells, evidence.clauses);
      }
      // The clauses of a rank count on houses, and its plain check does not.
      is_exact_ = is_exact_ && is_a_clue_of_its_own(clue) && !rule.name.ends_with("rank");
      is_too_hard_ = is_too_hard_ || rule.check.revalue != nullptr;
      return evidence;
    }
    Solution grid = blank_solution(layout_);
    Literals row;
    Span fillings;
    const std::vector<int> in_order(slots.begin(), slots.end());
    tabulate(clue, in_order, grid, row, evidence.clauses, fillings);
    for (const Span::Row& own :
         needs_equations_ ? fillings.null_space(slots.size() + 1) : std::vector<Span::Row>()) {
      if (*slots.rbegin() >= variables_.cells()) break;
      Span::Row& equation = evidence.equations.emplace_back(empty_row());
      for (std::size_t i = 0; i < in_order.size(); ++i) equation[in_order[i]] = own[i];
      equation.back() = own.back();
    }
    return evidence;
  }

  // Whether the plain check is sure of that, though the grid may have blanks.
  [[nodiscard]] bool is_broken(const Clue& clue, const Solution& grid) const {
    const RuleCheck& check = clue.rule->check;
    bool has_a_fault = false;
    checker_.look_at(grid, [&](const Board& board) {
      if (clue.rule->statement != nullptr) {
        has_a_fault = check.faults_of != nullptr && !check.faults_of(board, clue).empty();
      } else {
        has_a_fault =
            check.faults != nullptr ? !check.faults(board).empty() : !check.holds(board, clue);
      }
    });
    return has_a_fault;
  }

  // A clause against as little of the grid as breaks the clue. A built-in clue is judged only once
  // all that it may read is filled.
  [[nodiscard]] Literals nogood_for(const Evidence& evidence, Solution grid) const {
    const Clue& clue = *evidence.unfinished;
    const Rule& rule = *clue.rule;
    const bool takes_blanks = rule.statement != nullptr || rule.check.faults != nullptr;
    const bool reads_only_its_cells = rule.shape != Shape::cell && rule.shape != Shape::composite &&
                                      rule.shape != Shape::nowhere &&
                                      !rule.name.ends_with("rank") && !rule.needs.regions;
    const auto is_its_own = [&](int slot) {
      const int cell = slot < variables_.cells() ? slot : cell_of(slot);
      return cell < 0 || std::ranges::count(evidence.cells, layout_.cells()[cell]) > 0;
    };
    std::vector<int> slots;
    for (int slot = 0; slot < variables_.slots(); ++slot) {
      if (variables_.is_used(slot) && ledger_.left(slot).size() > 1 &&
          (takes_blanks || !reads_only_its_cells || is_its_own(slot)))
        slots.push_back(slot);
    }
    const auto own = std::ranges::count_if(slots, is_its_own);
    std::stable_partition(slots.begin(), slots.end(), is_its_own);
    for (const auto some : {std::span(slots).subspan(own), std::span(slots).first(own)}) {
      if (takes_blanks) blank_out(some, clue, grid);
    }
    Literals clause;
    for (const int slot : slots) {
      if (value_at(grid, slot) != blank)
        clause.push_back(~variables_.holds(slot, value_at(grid, slot)));
    }
    return clause;
  }

  void blank_out(std::span<const int> slots, const Clue& clue, Solution& grid) const {
    Solution emptier = grid;
    for (const int slot : slots) set_value(emptier, slot, blank);
    if (is_broken(clue, emptier)) {
      grid = std::move(emptier);
    } else if (slots.size() > 1) {
      blank_out(slots.first(slots.size() / 2), clue, grid);
      blank_out(slots.subspan(slots.size() / 2), clue, grid);
    }
  }

  // Of an unknown that each cell has; else -1.
  [[nodiscard]] int cell_of(int slot) const {
    const Unknown unknown = unknown_at(layout_, slot);
    return unknown.site == Unknown::Site::cell ? slot - unknown.slot : -1;
  }

  Answer follows(AuditFormula formula, std::vector<Evidence>& uses, std::size_t left_out) const {
    const int most_models = layout_.unknown_numbers() > 0 ? 60 : 30;
    constexpr int most_conflicts = 20'000;
    for (std::size_t i = 0; i < uses.size(); ++i) {
      if (i != left_out) formula.add_all(uses[i].clauses);
    }
    // A plain formula leaves the variables as they are for clauses that come later.
    Cnf cnf(formula.variables(), Cnf::Style::plain);
    for (const Literals& clause : formula.clauses()) cnf.add(clause);
    Solver solver(cnf, variables_.count(), {});
    for (int models = 0; models < most_models; ++models) {
      const SatAnswer answer = solver.solve({}, most_conflicts);
      if (answer.outcome != Outcome::satisfiable)
        return answer.outcome == Outcome::unsatisfiable ? Answer::follows : Answer::too_hard;
      const Solution grid = variables_.spelt_by(answer.true_variables).value();
      bool stands = true;
      for (std::size_t i = 0; i < uses.size(); ++i) {
        if (i == left_out || uses[i].unfinished == nullptr || !is_broken(*uses[i].unfinished, grid))
          continue;
        solver.add(uses[i].clauses.emplace_back(nogood_for(uses[i], grid)));
        stands = false;
      }
      if (stands) return Answer::does_not;
    }
    return Answer::too_hard;
  }

  // As a sum of its uses' equations, and of the digits that are known.
  [[nodiscard]] Answer follows_linearly(const Json& fact, const std::vector<Evidence>& uses,
                                        const Json& step) const {
    const bool is_a_total = fact["fact"] == "total";
    Span span;
    bool knows_all = true;
    for (std::size_t i = 0; i < uses.size(); ++i) {
      if (!is_a_total && !is_a_house(step["uses"][i])) return Answer::does_not;
      for (const Span::Row& row : uses[i].equations) span.add(row);
      knows_all = knows_all && uses[i].unfinished == nullptr;
    }
    for (int cell = 0; is_a_total && cell < variables_.cells(); ++cell) {
      if (ledger_.left(cell).size() != 1) continue;
      Span::Row row = empty_row();
      row[cell] = 1;
      row.back() = -ledger_.left(cell).front();
      span.add(std::move(row));
    }
    Span::Row claim = empty_row();
    for (std::size_t i = 0; i < fact["cells"].size(); ++i)
      claim[ledger_.slot_named(fact["cells"][i])] = fact["times"][i];
    claim.back() =
        is_a_total ? -fact["total"].get<int>() : -fact["sets"].get<int>() * total_of_a_house();
    if (!span.add(std::move(claim))) return Answer::follows;
    return knows_all ? Answer::does_not : Answer::too_hard;
  }

  [[nodiscard]] std::string fault_in_its_form(const Json& step, const Json& steps) const {
    if (step["places"].empty() && step["removes"].empty() && !step.contains("learns"))
      return "it does nothing";
    for (const char* key : {"places", "removes"}) {
      for (const Json& entry : step[key]) {
        if (!ledger_.has(ledger_.candidate_of(entry))) return "it names what is no candidate";
      }
    }
    for (const std::size_t cited : step.value("cites", Json::array())) {
      if (cited < 1 || cited > done_ || !steps[cited - 1].contains("learns"))
        return "it cites what is no earlier fact";
      for (const Json& use : steps[cited - 1]["uses"]) {
        if (std::ranges::count(step["uses"], use) == 0)
          return "it lacks a use of a step that it cites";
      }
    }
    const auto is_its_namesake = [&](const Json& use) { return use["clue"] == step["technique"]; };
    if (std::ranges::count(catalog(), step["technique"].get<std::string>(), &Rule::name) > 0 &&
        std::ranges::none_of(step["uses"], is_its_namesake))
      return "it is called after a rule that it does not use";
    std::string text = step["text"];
    std::ranges::replace_if(
        text, [](char one) { return !is_ascii_digit(one) && (one < 'a' || one > 'z'); }, ' ');
    for (const std::string_view word : words_of(text)) {
      const bool is_a_cell = word.size() > 3 && word[0] == 'r' && is_ascii_digit(word[1]);
      if (is_a_cell && std::ranges::count(step["cells"], Json(word)) == 0)
        return "its cells lack " + std::string(word);
    }
    return "";
  }

  std::string fault_in(const Json& step, const Json& steps) {
    if (std::string fault = fault_in_its_form(step, steps); !fault.empty()) return fault;
    const Json facts = step.value("learns", Json::array());
    needs_equations_ = std::ranges::any_of(facts, is_linear);
    is_exact_ = !step.contains("cites") && facts.empty();
    std::vector<Evidence> uses;
    for (const Json& use : step["uses"]) uses.push_back(evidence_of(use));
    if (is_too_hard_) return "";
    const auto settle = [&](Answer answer) {
      is_too_hard_ = answer == Answer::too_hard;
      return answer == Answer::does_not ? "it does not follow" : "";
    };
    if (needs_equations_) return settle(follows_linearly(facts.front(), uses, step));

    AuditFormula formula(ledger_);
    for (const std::size_t cited : step.value("cites", Json::array())) {
      for (const Json& fact : steps[cited - 1]["learns"]) formula.add_fact(fact);
    }
    Literals denial;
    for (const Json& entry : step["places"]) denial.push_back(~ledger_.candidate_of(entry));
    for (const Json& entry : step["removes"]) denial.push_back(ledger_.candidate_of(entry));
    for (const Json& fact : facts) denial.push_back(formula.denial_of(fact));
    formula.add(denial);
    const Answer answer = follows(formula, uses, uses.size());
    for (std::size_t spare = 0; answer == Answer::follows && is_exact_ && spare < uses.size();
         ++spare) {
      if (follows(formula, uses, spare) == Answer::follows) return "it has a use to spare";
    }
    return settle(answer);
  }

  const Puzzle& puzzle_;
  const Layout& layout_;
  ClueIndex index_;
  Checker checker_;
  Ledger ledger_;
  const Variables& variables_;
  Clue regions_ = rule_on_regions(layout_);
  std::size_t done_ = 0;
  // Of the step in hand.
  bool is_exact_ = true;
  bool needs_equations_ = false;
  bool is_too_hard_ = false;
};

}  // namespace

Audit audit_steps(const Puzzle& puzzle, const Json& steps) { return Auditor(puzzle).run(steps); }

}  // namespace nobodyhome::test
