#include "encoder/language/check/faults.hpp"

#include "encoder/base/strings.hpp"
#include "encoder/language/check/evaluator.hpp"
#include "encoder/puzzle/structures.hpp"
#include "encoder/rules/checker.hpp"

namespace nobodyhome::language {
namespace {

using Frame = Evaluator::Frame;

// For one clue, and for all those of a board: each takes an evaluation of its own.
constexpr std::size_t most_instances = 10;
constexpr int most_traces = 40;

class BoardChecker : public StatementChecker {
 public:
  explicit BoardChecker(const Board& board) : evaluator(board), board_(board) {}

  static std::unique_ptr<StatementChecker> make(const Board& board) {
    return std::make_unique<BoardChecker>(board);
  }

  bool holds(const Clue& clue) override {
    if (clue.rule->is_declaration()) return faults_of(clue).empty();
    try {
      return evaluator.holds(clue);
    } catch (const Undecided&) {
      return true;
    }
  }
  Faults faults_of(const Clue& clue) override;

  Evaluator evaluator;
  /// How many failures have been traced to their cells.
  int traces = 0;

 private:
  const Board& board_;
};

std::string in_words(const Value& value) {
  constexpr std::size_t longest = 60;
  if (value.cell() != nullptr) return name_of(*value.cell());
  if (value.number() != nullptr) return std::to_string(*value.number());
  if (value.pattern() != nullptr) return value.pattern()->signs;
  if (value.items() == nullptr) return "nothing";
  std::string text;
  for (const Value& item : *value.items()) {
    if (text.size() > longest) return fmt::format("[{}, ...]", text);
    text += (text.empty() ? "" : ", ") + in_words(item);
  }
  return '[' + text + ']';
}

// Goes down through `and`, `all` and `distinct` to the smallest parts that fail.
class Inspector {
 public:
  Inspector(const Board& board, const Clue& clue, BoardChecker& checker)
      : board_(board), clue_(clue), checker_(checker) {}

  Faults run() {
    try {
      Frame frame = checker_.evaluator.frame_for(clue_);
      inspect(*clue_.rule->statement->body, frame, {});
    } catch (const Undecided&) {
      return {};
    }
    return std::move(faults_);
  }

 private:
  using Op = Expr::Op;
  /// The loops that have been entered.
  using Loops = std::vector<const Expr*>;

  struct Instance {
    Frame frame;
    Loops loops;
  };

  // Nothing if that is not decided yet.
  std::optional<bool> verdict_on(const Expr& expr, Frame& frame) {
    try {
      return checker_.evaluator.holds(expr, frame);
    } catch (const Undecided&) {
      return std::nullopt;
    }
  }

  void inspect(const Expr& expr, Frame& frame, Loops loops) {
    if (faults_.size() >= most_instances) return;
    const std::optional<bool> verdict = verdict_on(expr, frame);
    if (verdict == true) return;
    const std::size_t before = faults_.size();
    const bool over_a_loop =
        expr.op == Op::builtin && !expr.parts.empty() && expr.parts[0].op == Op::comprehension;
    try {
      if (expr.op == Op::both) {
        // What follows a part that fails may never have been unrolled, and so may mean nothing.
        inspect(*std::ranges::find_if(
                    expr.parts, [&](const Expr& part) { return verdict_on(part, frame) != true; }),
                frame, loops);
      } else if (over_a_loop && expr.builtin == Builtin::all) {
        const Expr& loop = expr.parts[0];
        Loops inner = loops;
        inner.push_back(&loop);
        checker_.evaluator.for_each(loop, frame, [&] { inspect(loop.parts[0], frame, inner); });
      } else if (over_a_loop && expr.builtin == Builtin::distinct) {
        inspect_repeats(expr.parts[0], frame, loops);
      }
    } catch (const Undecided&) {
      if (!verdict) return;
    }
    if (verdict && faults_.size() == before) report(expr, {{frame, std::move(loops)}});
  }

  void inspect_repeats(const Expr& loop, Frame& frame, Loops loops) {
    loops.push_back(&loop);
    std::map<std::vector<long long>, Frame> first;
    checker_.evaluator.for_each(loop, frame, [&] {
      try {
        const Value item = checker_.evaluator.evaluate(loop.parts[0], frame);
        if (!item.is_whole() || faults_.size() >= most_instances) return;
        const auto [entry, is_new] = first.try_emplace(checker_.evaluator.digest_of(item), frame);
        if (!is_new) report(loop.parts[0], {{entry->second, loops}, {frame, loops}});
      } catch (const Undecided&) {
        return;
      }
    });
  }

  static void name_locals(const Expr& pattern, const Frame& frame, std::vector<std::string>& names,
                          std::set<Cell>& cells) {
    for (const Expr& part : pattern.parts) name_locals(part, frame, names, cells);
    if (pattern.op != Op::local) return;
    const Value& value = frame[pattern.number];
    names.push_back(pattern.name + " = " + in_words(value));
    if (value.cell() != nullptr) cells.insert(*value.cell());
  }

  void report(const Expr& expr, std::vector<Instance> instances) {
    constexpr std::size_t most_shown = 12;
    std::set<Cell> cells;
    std::vector<std::string> cases;
    for (Instance& instance : instances) {
      std::vector<std::string> names;
      for (const Expr* loop : instance.loops) {
        for (const Expr& clause : std::span(loop->parts).subspan(1)) {
          if (clause.op == Op::loop) name_locals(clause.parts[0], instance.frame, names, cells);
        }
      }
      if (!names.empty()) cases.push_back(" for " + joined(names, ", "));
      if (++checker_.traces > most_traces) continue;
      Evaluator tracer(board_, &cells);
      tracer.digest_of(tracer.evaluate(expr, instance.frame).is_whole()
                           ? tracer.evaluate(expr, instance.frame)
                           : Value(0));
    }
    if (cells.empty()) cells.insert(clue_.cells.begin(), clue_.cells.end());
    std::vector<std::string> digits;
    for (const Cell cell : cells) {
      if (board_[cell] != blank && cells.size() <= most_shown)
        digits.push_back(fmt::format("{}={}", name_of(cell), board_[cell]));
    }
    const Rule& rule = *clue_.rule;
    Fault fault{
        {cells.begin(), cells.end()},
        fmt::format("{} is broken{}{}. {}",
                    rule.is(StatementRole::kind) ? describe(clue_) : title_of(rule),
                    joined(cases, " and"), digits.empty() ? "" : " (" + joined(digits, " ") + ')',
                    printable(rule.words.meaning))};
    if (faults_.empty() || faults_.back().message != fault.message)
      faults_.push_back(std::move(fault));
  }

  const Board& board_;
  const Clue& clue_;
  BoardChecker& checker_;
  Faults faults_;
};

Faults faults_in_structure(const Board& board, const Statement& statement) {
  using enum Unknown::Structure;
  const Layout& layout = board.layout();
  const std::span<const int> numbers = numbers_of(*layout.find(statement.name), board.solution());
  if (std::ranges::count(numbers, blank) > 0) return {};
  if (statement.structure == division) {
    if (regions_within(layout, numbers)) return {};
    return {{{}, statement.name + " has a border with the same region on both sides"}};
  }
  if (cells_along(layout, statement.structure, numbers)) return {};
  return {{{},
           fmt::format("{} is not one {} that stays in the grid and never meets itself",
                       statement.name, statement.structure == path ? "path" : "loop")}};
}

Faults BoardChecker::faults_of(const Clue& clue) {
  return clue.rule->is_declaration() ? faults_in_structure(board_, *clue.rule->statement)
                                     : Inspector(board_, clue, *this).run();
}

}  // namespace

bool statement_holds(const Board& board, const Clue& clue) {
  return board.statement_checker(BoardChecker::make).holds(clue);
}

Faults faults_of(const Board& board, const Clue& clue) {
  return board.statement_checker(BoardChecker::make).faults_of(clue);
}

Faults revalue(const Board& board, const Clue& clue, Worth& worth) {
  const Statement& statement = *clue.rule->statement;
  const bool is_second = statement.role == StatementRole::second;
  Evaluator evaluator(board);
  std::vector<int> numbers;
  Faults faults;
  for (const Cell cell : board.layout().cells()) {
    int& number = numbers.emplace_back(blank);
    try {
      Frame frame(statement.frame);
      frame[0] = Value(cell);
      const std::optional<long long> found =
          evaluator.number_of(evaluator.evaluate(*statement.body, frame));
      if (found) number = static_cast<int>(*found);
      if (is_second && (!board.layout().digits().contains(number) || number == board[cell]))
        number = no_second;
      if (is_second && board[cell] == blank) number = blank;
      if (!is_second && !found)
        faults.push_back(
            {{cell}, fmt::format("{} gives {} no value", title_of(*clue.rule), name_of(cell))});
    } catch (const Undecided&) {
      continue;
    }
  }
  (is_second ? worth.seconds : worth.values) = std::move(numbers);
  return faults;
}

}  // namespace nobodyhome::language
