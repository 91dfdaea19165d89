#include "encoder/language/in_force.hpp"

#include "encoder/base/strings.hpp"
#include "encoder/language/index_doubts.hpp"
#include "encoder/language/library.hpp"
#include "encoder/language/lower/tabulation.hpp"
#include "encoder/language/lower/unroller.hpp"
#include "encoder/puzzle/direction.hpp"
#include "encoder/puzzle/scope.hpp"
#include "encoder/rules/checker.hpp"
#include "encoder/rules/letters.hpp"

namespace nobodyhome::language {
namespace {

Range values_of(const Statement& unknown, Unroller& unroller) {
  if (unknown.structure == Unknown::Structure::none) return unroller.values_of(unknown);
  if (unknown.structure == Unknown::Structure::division) return {0, 1};
  return {0, unknown.is_diagonal ? all_directions.most : straight_directions.most};
}

void enforce(Puzzle& puzzle, const Statement& statement, Unroller& unroller) {
  if (statement.role == StatementRole::kind) return;
  const bool is_unknown = statement.role == StatementRole::unknown;
  const Range values = is_unknown ? values_of(statement, unroller) : Range();
  if (!statement.value_words.empty() && std::ssize(statement.value_words) != values.count())
    complain(statement.place(),
             fmt::format("it has {}, but value-words: names {}", counted(values.count(), "value"),
                         statement.value_words.size()));
  try {
    if (statement.role == StatementRole::value) puzzle.layout.allow_values();
    if (statement.makes_regions_unknown()) puzzle.layout.make_regions_unknown();
    if (is_unknown)
      puzzle.layout.add_unknown({statement.name, statement.site, values, statement.key == "helper",
                                 statement.rank, statement.structure, statement.value_words});
  } catch (const InputError& error) {
    complain({&statement.source, statement.source.text.find(':') + 1}, error.what());
  }
  puzzle.clues.push_back({&statement.rule});
}

// The ranges of unknowns rest on the grid alone.
template <class Statements, class Pointer>
void enforce_all(Puzzle& puzzle, const Statements& statements, Pointer pointer) {
  const Puzzle bare{puzzle.layout};
  const ClueIndex no_clues(bare);
  Unroller unroller(puzzle.layout, no_clues);
  for (const auto& statement : statements) enforce(puzzle, *pointer(statement), unroller);
}

const Statement* library_kind(std::string_view name) {
  const Statement* kind = library().find(StatementRole::kind, name);
  return kind != nullptr && kind->within == nullptr ? kind : nullptr;
}

// Text names a rule by its name alone, so two of one name could not be told apart.
void require_no_namesakes(const Puzzle& puzzle) {
  std::set<std::string> seen;
  for (const std::string& name : grid_rule_names(puzzle)) {
    if (!seen.insert(compact(name)).second)
      refuse(Code::bad_statement,
             "the puzzle has a rule {} of its own, and the built-in one too; rename its own", name);
  }
  const ClueIndex clues(puzzle);
  for (const Rule* rule : catalog()) {
    const Statement* own = puzzle.script->find(StatementRole::kind, rule->name);
    if (own != nullptr && rule->shape != Shape::whole_grid &&
        (clues.mentions(*rule) || rule == &rules::given))
      complain(own->place(),
               fmt::format("the built-in {} is in use too, so this kind needs another name",
                           rule->name));
  }
}

// A built-in rule refuses to be stated where it would overlook a second digit or an empty cell.
void require_sight_of_all_digits(const Puzzle& puzzle, const Cancellation& cancellation) {
  Model model(cancellation);
  Scope scope(puzzle, model);
  for (const Clue& clue : puzzle.clues) {
    if (clue.rule->check.revalue != nullptr) clue.rule->state(scope, clue);
  }
  if (puzzle.layout.has_unknown_regions())
    refuse(Code::bad_statement, "unknown regions cannot go with second digits");
  if (puzzle.digits_only && has_second_digits(puzzle))
    refuse(with_fact(Code::bad_option, "option", "digits-only"),
           "it cannot go with second digits, since it would overlook them");
  for (const Clue& clue : puzzle.clues) {
    if (!clue.rule->is_declaration())
      reading(describe(clue), [&] { clue.rule->state(scope, clue); });
  }
}

Node truth_in_context(Unroller& unroller, const Clue& clue) {
  if (!is_a_clue_of_its_own(clue)) return unroller.truth_of(clue);
  return amending([&] { return unroller.truth_of(clue); },
                  [&](Diagnostic& diagnostic) {
                    diagnostic.add_context("for the clue " + in_quotes(describe(clue)));
                  });
}

void unroll_within(Unroller& unroller, const ClueIndex& clues, const Clue& clue) {
  if (const Rule* plain = clue.rule->plain) {
    if (clues.gaps_matter(*plain))
      refuse(
          with_fact(Code::meaningless_rule, "rule", plain->name),
          "{} cannot have letters or hidden values, since another rule reads the clues of its kind",
          in_quotes(describe(clue)));
    truth_in_context(unroller, clue);
  }
  for (const Clue& child : clue.children) {
    if (child.rule->statement != nullptr) truth_in_context(unroller, child);
    unroll_within(unroller, clues, child);
  }
}

bool mentions_the_number_of_digits(const Expr& expr) {
  return (expr.op == Expr::Op::builtin && expr.builtin == Builtin::number_of_digits) ||
         std::ranges::any_of(expr.parts, mentions_the_number_of_digits);
}

// A letter in a clue is an unknown, whatever the same name means in an expression.
Diagnostics doubts_about_letters(const Puzzle& puzzle) {
  Diagnostics warnings;
  for (const Unknown* letter : letters_of(puzzle.layout)) {
    for (const Statement& statement : puzzle.script->statements) {
      if (statement.is_definition() && statement.name == letter->name)
        complain(
            statement.place(),
            fmt::format("{0} is a letter in a clue, which cannot stand for a definition; write "
                        "\"unknown: {0} in 1..9\" with the values that it may have",
                        letter->name));
      if (letter->name == "N" && statement.body && mentions_the_number_of_digits(*statement.body))
        warnings.push_back(diagnose_line(statement.line, Code::likely_slip,
                                         "N is the number of digits here, and not the letter N of "
                                         "the clues"));
    }
  }
  return warnings;
}

Diagnostics doubts_about_in(const Unroller& unroller) {
  Diagnostics warnings;
  for (const int line : unroller.lines_that_seek_a_cell())
    warnings.push_back(diagnose_line(
        line, Code::likely_slip,
        "\"in\" compares digits, so any cell with the same digit passes here; write "
        "among(c, cs) to ask for the cell itself, or +c in cs if you do mean its digit"));
  return warnings;
}

// Of the `require` lines and the clues that plainly hold or fail, whatever the digits.
Diagnostics unroll_clues(const Puzzle& puzzle, const ClueIndex& clues, Unroller& unroller) {
  constexpr std::size_t most_hopeless = 10;
  Tabulator tabulator(unroller.graph());
  Diagnostics warnings;
  // By the line of each kind.
  std::map<int, bool> says_something;
  for (const Clue& clue : puzzle.clues) {
    unroll_within(unroller, clues, clue);
    if (clue.rule->check.faults_of == nullptr) continue;
    const Node truth = truth_in_context(unroller, clue);
    if (clue.rule->is_declaration()) continue;
    const std::optional<bool> always = tabulator.settled(truth);
    const int line = clue.rule->statement->line;
    if (clue.rule->is(StatementRole::requirement)) {
      if (always && line > 0)
        warnings.push_back(
            diagnose_line(line, Code::idle_statement, "this require is always {}",
                          *always ? "true, so it says nothing" : "false, whatever the digits"));
      continue;
    }
    // A kind may be there only to mark cells for another line.
    if (line > 0) says_something[line] |= always != true || clues.gaps_matter(*clue.rule);
    if (always == false && warnings.size() < most_hopeless)
      warnings.push_back(
          diagnose(Code::idle_statement,
                   "{} can never hold, whatever the digits; an index out of range has that effect",
                   in_quotes(describe(clue))));
  }
  for (const auto& [line, says] : says_something) {
    if (!says)
      warnings.push_back(
          diagnose_line(line, Code::idle_statement,
                        "the clues of this kind are always true, so they say nothing"));
  }
  return warnings;
}

void apply_revaluations(const Puzzle& puzzle, Unroller& unroller) {
  int revaluations = 0;
  bool has_seconds = false;
  for (const Clue& clue : puzzle.clues) {
    if (clue.rule->check.revalue == nullptr) continue;
    const Statement& statement = *clue.rule->statement;
    if (++revaluations > max_revaluations)
      complain(statement.place(),
               fmt::format("there may be at most {} value: lines", max_revaluations));
    if (statement.role == StatementRole::second && std::exchange(has_seconds, true))
      complain(statement.place(),
               "a cell has at most two digits, so there may be only one second: line");
    unroller.revalue(statement);
  }
}

}  // namespace

void add_library_rule(Puzzle& puzzle, const Statement& rule) {
  if (puzzle.has(rule.rule)) return;
  // These mark one cell in each house, and each digit once in all, which takes a single grid.
  if (is_one_of(rule.name, {"doublers", "negators", "nullifiers"}) && !puzzle.layout.is_one_grid())
    refuse(with_fact(Code::meaningless_rule, "rule", rule.name),
           "{} means nothing on this grid, since it needs {}", rule.name, one_grid);
  if (rule.name == "deconstruction") {
    if (!puzzle.layout.boxless())
      refuse(with_fact(Code::meaningless_rule, "rule", rule.name),
             "a deconstruction finds its own boxes, so the grid needs the line \"boxes: none\"");
    puzzle.layout.leave_boxes_to_be_found();
  }
  if (!rule.brings.empty() && !add_named_rules(puzzle, rule.brings))
    throw InternalError("the library lists a rule that is not built in");
  puzzle.clues.push_back({&rule.rule});
  reading(rule.name, [&] { enforce_all(puzzle, rule.members, std::identity()); });
}

Diagnostics add_script(Puzzle& puzzle, ScriptReader& reader, const std::set<int>& listed) {
  Names names{.layout = &puzzle.layout, .last_resort = library_kind};
  for (const Clue& clue : puzzle.clues) {
    if (!clue.rule->is(StatementRole::heading)) continue;
    for (const Statement* member : clue.rule->statement->members) names.add(*member);
  }
  Diagnostics warnings = reader.read(listed, std::move(names));
  enforce_all(puzzle, reader.script()->statements,
              [](const Statement& statement) { return &statement; });
  return warnings;
}

Named kind_called(const Puzzle& puzzle, std::string_view key) {
  if (const Statement* own =
          puzzle.script ? puzzle.script->find(StatementRole::kind, key) : nullptr)
    return {&own->rule};
  if (const Named built_in = look_up(key); built_in.rule != nullptr) return built_in;
  std::optional<std::string> rule =
      puzzle.script ? puzzle.script->rule_with_kind(key) : std::nullopt;
  if (const Statement* kind = rule ? nullptr : library().find(StatementRole::kind, key)) {
    if (kind->within == nullptr) return {&kind->rule};
    for (const Statement& namesake : library().statements) {
      if (namesake.role == kind->role && namesake.name == kind->name &&
          puzzle.has(namesake.within->rule))
        return {&namesake.rule};
    }
    rule = kind->within->name;
  }
  if (rule)
    refuse(with_fact(Code::rule_needed, "rule", *rule),
           "this kind belongs to the rule {0}; switch that on with \"rules: {0}\"", *rule);
  return {};
}

Diagnostics try_out(const Puzzle& puzzle, const Cancellation& cancellation) {
  const auto is_written = [](const Clue& clue) {
    return clue.rule->statement != nullptr || clue.rule->plain != nullptr || !clue.children.empty();
  };
  if (!puzzle.script && !puzzle.layout.has_empty_cells() &&
      std::ranges::none_of(puzzle.clues, is_written))
    return {};
  if (puzzle.script) require_no_namesakes(puzzle);
  const ClueIndex clues(puzzle);
  Unroller unroller(puzzle.layout, clues, cancellation);
  apply_revaluations(puzzle, unroller);
  Diagnostics warnings = unroll_clues(puzzle, clues, unroller);
  std::ranges::move(doubts_about_indices(puzzle), std::back_inserter(warnings));
  for (const Clue& clue : puzzle.clues) {
    const Statement* unknown =
        clue.rule->is(StatementRole::unknown) ? clue.rule->statement : nullptr;
    if (unknown != nullptr && unknown->line > 0 && !unroller.has_read(unknown->name))
      warnings.push_back(diagnose_line(unknown->line, Code::idle_statement,
                                       "nothing mentions the unknown {}, so any of its values fits",
                                       unknown->name));
  }
  std::ranges::move(doubts_about_in(unroller), std::back_inserter(warnings));
  if (puzzle.script) std::ranges::move(doubts_about_letters(puzzle), std::back_inserter(warnings));
  if (has_second_digits(puzzle) || puzzle.layout.has_empty_cells())
    require_sight_of_all_digits(puzzle, cancellation);
  return warnings;
}

}  // namespace nobodyhome::language
