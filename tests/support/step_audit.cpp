#include "tests/support/step_audit.hpp"

#include "encoder/rules/catalog.hpp"
#include "encoder/rules/checker.hpp"
#include "solver_driver/api/answers.hpp"
#include "solver_driver/sat/solver.hpp"

namespace nobodyhome::test {
namespace {

using Json = nlohmann::json;
using Clauses = std::vector<Literals>;

// A place is the index of a cell, and the clued digit comes after them.
class Auditor {
 public:
  explicit Auditor(const Puzzle& puzzle)
      : puzzle_(puzzle),
        layout_(puzzle.layout),
        index_(puzzle),
        clued_(static_cast<int>(layout_.cells().size())),
        left_(clued_ + 1) {
    for (std::vector<int>& digits : left_) {
      for (Digit digit = layout_.digits().least; digit <= layout_.digits().most; ++digit)
        digits.push_back(digit);
    }
    for (const Clue& clue : puzzle.clues) {
      if (clue.rule == &rules::given) place(layout_.index(clue.cell()), clue.value());
    }
  }

  Audit run(const Json& steps) {
    Audit audit;
    for (const Json& step : steps) {
      std::vector<Clauses> uses;
      is_exact_ = true;
      for (const Json& use : step["uses"]) {
        if (std::optional<Clauses> clauses = clauses_of(use)) uses.push_back(std::move(*clauses));
      }
      const bool is_known = uses.size() == step["uses"].size();
      ++(is_known ? audit.checked : audit.passed_over);
      if (const std::string fault = is_known ? fault_in(step, uses) : ""; !fault.empty())
        return {fault + ": " + step.dump()};
      for (const Json& entry : step["removes"]) std::erase(left_[place_of(entry)], value_of(entry));
      for (const Json& entry : step["places"]) place(place_of(entry), value_of(entry));
    }
    audit.candidates.assign(left_.begin(), left_.end() - 1);
    return audit;
  }

 private:
  [[nodiscard]] int place_named(const Json& name) const {
    return layout_.index(parse_cell(name.get<std::string>()).value());
  }
  [[nodiscard]] int place_of(const Json& entry) const {
    return entry.contains("unknown") ? clued_ : place_named(entry["cell"]);
  }
  static int value_of(const Json& entry) {
    return entry[entry.contains("unknown") ? "value" : "digit"];
  }
  [[nodiscard]] Literal holds(int place, Digit digit) const {
    return Literal::of_variable(place * layout_.digits().count() + digit - layout_.digits().least +
                                1);
  }

  void place(int place, Digit digit) {
    left_[place] = {digit};
    for (const House& house : layout_.houses()) {
      if (place >= clued_ || std::ranges::count(house.cells, layout_.cells()[place]) == 0) continue;
      for (const Cell other : house.cells) {
        if (layout_.index(other) != place) std::erase(left_[layout_.index(other)], digit);
      }
    }
  }

  [[nodiscard]] Clauses house_clauses(const Json& use) const {
    const Cells& cells =
        std::ranges::find_if(layout_.houses(), [&](const House& house) {
          return use["clue"] == (house.is_a_line() ? name_of(house.kind) : "box") &&
                 use["value"] == house.number &&
                 use.value("subgrid", 1) == house.subgrid.value_or(0) + 1;
        })->cells;
    Clauses clauses;
    for (Digit digit = layout_.digits().least; digit <= layout_.digits().most; ++digit) {
      if (use.value("digit", digit) != digit) continue;
      Literals places;
      for (const Cell cell : cells) {
        for (const Literal earlier : places)
          clauses.push_back({~earlier, ~holds(layout_.index(cell), digit)});
        places.push_back(holds(layout_.index(cell), digit));
      }
      if (std::ssize(cells) == layout_.digits().count()) clauses.push_back(places);
    }
    return clauses;
  }

  // Forbids each way to fill the places that the plain check turns down.
  void tabulate(const Clue& clue, const std::vector<int>& places, Solution& grid, Literals& row,
                Clauses& clauses) const {
    if (row.size() == places.size()) {
      const Board board(layout_, index_, grid);
      if (clue.rule->check.faults != nullptr ? !clue.rule->check.faults(board).empty()
                                             : !clue.rule->check.holds(board, clue))
        clauses.push_back(row);
      return;
    }
    const int place = places[row.size()];
    for (const Digit digit : left_[place]) {
      (place == clued_ ? grid.clued_digit.emplace() : grid.digits[place]) = digit;
      row.push_back(~holds(place, digit));
      tabulate(clue, places, grid, row, clauses);
      row.pop_back();
    }
  }

  std::optional<Clauses> clauses_of(const Json& use) {
    constexpr double largest_table = 20'000;
    if (use["clue"] == "row" || use["clue"] == "column" || use["clue"] == "box")
      return house_clauses(use);
    const Clue& clue = *std::ranges::find_if(puzzle_.clues, [&](const Clue& one) {
      return one.rule->shape == Shape::whole_grid
                 ? use["clue"] == one.rule->name
                 : Json(api::json_of(std::vector{one}).front()) == use;
    });
    const Rule& rule = *clue.rule;
    std::set<int> places;
    for (const Json& name : use["cells"]) places.insert(place_named(name));
    for (const Cell cell : clue.origin) {
      if (layout_.contains(cell)) places.insert(layout_.index(cell));
    }
    const bool reads_more = rule.shape == Shape::cell
                                ? rule.look.style != Look::Style::small_digits &&
                                      &rule != &rules::odd && &rule != &rules::even
                                : rule.shape == Shape::composite || rule.shape == Shape::nowhere ||
                                      rule.name.ends_with("rank");
    // On more than two cells, the plain check sees other instances too.
    if (rule.shape == Shape::whole_grid && places.size() != 2) is_exact_ = false;
    if (has_clued_digit(puzzle_) && (rule.needs.clued_digit || rule.shape == Shape::outside))
      places.insert(clued_);
    double rows = 1;
    for (const int place : places) rows *= static_cast<double>(left_[place].size());
    if (reads_more || rows > largest_table) return std::nullopt;
    Solution grid = blank_solution(layout_);
    Literals row;
    Clauses clauses;
    tabulate(clue, {places.begin(), places.end()}, grid, row, clauses);
    return clauses;
  }

  [[nodiscard]] bool follows(const Json& step, const std::vector<Clauses>& uses) const {
    Cnf cnf((clued_ + 1) * layout_.digits().count(), Cnf::Style::reduced);
    for (int place = 0; place <= clued_; ++place) {
      Literals any;
      for (Digit digit = layout_.digits().least; digit <= layout_.digits().most; ++digit) {
        if (std::ranges::count(left_[place], digit) == 0) cnf.add({~holds(place, digit)});
        for (const Literal earlier : any) cnf.add({~earlier, ~holds(place, digit)});
        any.push_back(holds(place, digit));
      }
      cnf.add(any);
    }
    for (const Clauses& clauses : uses) {
      for (const Literals& clause : clauses) cnf.add(clause);
    }
    Literals denial;
    for (const Json& entry : step["places"])
      denial.push_back(~holds(place_of(entry), value_of(entry)));
    for (const Json& entry : step["removes"])
      denial.push_back(holds(place_of(entry), value_of(entry)));
    cnf.add(denial);
    return Solver(cnf, 0, {}).solve().outcome == Outcome::unsatisfiable;
  }

  [[nodiscard]] std::string fault_in(const Json& step, const std::vector<Clauses>& uses) const {
    if (step["places"].empty() && step["removes"].empty()) return "it does nothing";
    for (const char* key : {"places", "removes"}) {
      for (const Json& entry : step[key]) {
        if (std::ranges::count(left_[place_of(entry)], value_of(entry)) == 0)
          return "it names what is no candidate";
      }
    }
    if (!follows(step, uses)) return "it does not follow";
    for (std::size_t spare = 0; is_exact_ && spare < uses.size(); ++spare) {
      std::vector<Clauses> rest = uses;
      rest[spare].clear();
      if (follows(step, rest)) return "it has a use to spare";
    }
    return "";
  }

  const Puzzle& puzzle_;
  const Layout& layout_;
  ClueIndex index_;
  int clued_;
  std::vector<std::vector<int>> left_;
  bool is_exact_ = true;
};

}  // namespace

Audit audit_steps(const Puzzle& puzzle, const Json& steps) { return Auditor(puzzle).run(steps); }

}  // namespace nobodyhome::test
