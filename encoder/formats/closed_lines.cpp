#include "encoder/formats/closed_lines.hpp"

#include <fmt/format.h>

#include "encoder/formats/text/clue_lines.hpp"
#include "encoder/puzzle/statement.hpp"

namespace nobodyhome {
namespace {

using language::Builtin;
using language::Expr;

// The first local of a kind is its list of cells.
bool is_the_cells(const Expr& expr) { return expr.op == Expr::Op::local && expr.number == 0; }

// The longest run of cells that an expression looks at, if it reads the line by runs alone.
std::optional<int> longest_run_in(const Expr& expr) {
  if (expr.op == Expr::Op::builtin && !expr.parts.empty() && is_the_cells(expr.parts.front())) {
    if (expr.builtin == Builtin::steps) return 2;
    if (expr.builtin == Builtin::windows && expr.parts.back().op == Expr::Op::number)
      return static_cast<int>(std::min<long long>(expr.parts.back().number, max_size));
  }
  // A loop has no first step and no last.
  const bool goes_by_place = expr.op == Expr::Op::index ||
                             (expr.op == Expr::Op::builtin && expr.builtin == Builtin::enumerate);
  int longest = 0;
  for (const Expr& part : expr.parts) {
    const std::optional<int> run = longest_run_in(part);
    if (!run || (goes_by_place && *run > 0)) return std::nullopt;
    longest = std::max(longest, *run);
  }
  return is_the_cells(expr) ? std::nullopt : std::optional(longest);
}

// The same for any rule.
std::optional<int> longest_run_of(const Layout& layout, const Clue& clue) {
  const Rule* rule = clue.rule;
  if (!clue.origin.empty()) return std::nullopt;
  if (rule->statement != nullptr) return longest_run_in(rule->statement->body.value());
  if (rule == &rules::entropic) return 3;
  if (rule == &rules::modular)
    return clue.values.empty() ? rule->form.usual_value(layout) : clue.value();
  if (rule == &rules::group_line)
    return 1 + static_cast<int>(std::ranges::count(clue.values, next_group));
  return std::nullopt;
}

// A kind such as ten-line is only another name for a built-in clue.
Clue as_built_in(Clue clue) {
  if (clue.rule->statement == nullptr || !clue.origin.empty()) return clue;
  const Expr& body = clue.rule->statement->body.value();
  if (body.op != Expr::Op::clue || body.clue.preset != nullptr || !is_the_cells(body.parts.front()))
    return clue;
  Clue called{body.clue.rule, clue.cells};
  for (const Expr& part : std::span(body.parts).subspan(1)) {
    if (part.op != Expr::Op::number) return clue;
    called.values.push_back(static_cast<int>(part.number));
  }
  return called;
}

std::optional<Clue> loop_for(const Layout& layout, const Clue& line) {
  Clue loop = line;
  if (const std::optional<int> run = longest_run_of(layout, line)) {
    for (int more = 1; more + 1 < std::min(*run, max_size); ++more)
      loop.cells.push_back(Cell(loop.cells[more]));
    return loop;
  }
  loop = as_built_in(line);
  if (loop.rule->form.is_the_same_on_a_loop) return line;
  loop.cells.pop_back();
  if (loop.rule == &rules::sum_line) loop.rule = &rules::sum_loop;
  if (loop.rule == &rules::sum_loop) return loop;
  if (loop.rule != &rules::region_sum || layout.has_unknown_regions()) return std::nullopt;
  const auto border = std::ranges::find_if(loop.cells, [&](Cell cell) {
    return layout.region_of(cell) != layout.region_of(loop.cells.back());
  });
  // It then starts where it enters a region, so that no run is cut in two.
  std::rotate(loop.cells.begin(), border, loop.cells.end());
  return loop;
}

}  // namespace

std::optional<std::string> doubt_about_closed_line(const Layout& layout, const Clue& clue) {
  const bool is_a_line =
      clue.rule->shape == Shape::line ||
      (clue.rule->statement != nullptr && clue.rule->look.style == Look::Style::line);
  if (!is_a_line || clue.cells.size() + clue.origin.size() < 3) return std::nullopt;
  const Cell start = clue.origin.empty() ? clue.cell() : clue.origin.front();
  if (start != clue.cells.back()) return std::nullopt;
  const std::optional<Clue> loop = loop_for(layout, clue);
  if (loop == clue) return std::nullopt;
  return fmt::format("{0}: the line that starts and ends at {1} {2}{3}", clue.rule->name,
                     name_of(start),
                     clue.rule == &rules::sum_loop
                         ? "closes by itself, so that cell is counted twice"
                         : "is read as an open path that has that cell twice, not as a loop",
                     loop ? fmt::format("; the loop is written \"{}\"", clue_line(*loop)) : "");
}

}  // namespace nobodyhome
