#include "encoder/language/as_rule.hpp"

#include "encoder/base/strings.hpp"
#include "encoder/language/check/faults.hpp"
#include "encoder/language/lower/emitter.hpp"
#include "encoder/language/lower/unroller.hpp"

namespace nobodyhome::language {
namespace {

using Style = Look::Style;

// One for all the clues of a model, so that they share what they have in common.
struct Workshop {
  explicit Workshop(Scope& scope)
      : unroller(scope.layout(), scope.clues(), scope.model().watch()),
        emitter(unroller.graph(), scope) {}

  Unroller unroller;
  Emitter emitter;
};

Workshop& workshop_of(Scope& scope) {
  if (!scope.memory().has_value()) scope.memory() = std::make_shared<Workshop>(scope);
  return *std::any_cast<std::shared_ptr<Workshop>&>(scope.memory());
}

void state_truth(Scope& scope, const Clue& clue) {
  Workshop& workshop = workshop_of(scope);
  workshop.emitter.require(workshop.unroller.truth_of(clue));
}

void state_worth(Scope& scope, const Clue& clue) {
  Workshop& workshop = workshop_of(scope);
  Vars vars;
  for (const Number number : workshop.unroller.revalue(statement_of(*clue.rule))) {
    workshop.emitter.require(number.present);
    vars.push_back(workshop.emitter.var(number.node));
  }
  if (clue.rule->is(Written::Role::second)) return scope.set_seconds(std::move(vars));
  for (const Cell cell : scope.layout().cells())
    scope.set_value(cell, vars[scope.layout().index(cell)]);
}

bool mentions(const Expr& expr, long long local) {
  return (expr.op == Expr::Op::local && expr.number == local) ||
         std::ranges::any_of(expr.parts, [&](const Expr& part) { return mentions(part, local); });
}

// The expression that must equal the local if the truth is to hold.
const Expr* equal_to_local(const Expr& truth, long long local) {
  if (truth.op == Expr::Op::both) {
    for (const Expr& part : truth.parts) {
      if (const Expr* found = equal_to_local(part, local)) return found;
    }
  }
  if (truth.op != Expr::Op::compare || truth.comparisons != std::vector{Comparison::equal})
    return nullptr;
  for (const int side : {0, 1}) {
    const Expr& other = truth.parts[1 - side];
    if (truth.parts[side].op == Expr::Op::local && truth.parts[side].number == local &&
        !mentions(other, local))
      return &other;
  }
  return nullptr;
}

void state_nothing(Scope& /*scope*/, const Clue& /*clue*/) {}

void require_the_parameters(const Layout& /*layout*/, Clue& clue) {
  const Statement& kind = statement_of(*clue.rule);
  if (!clue.breaks.empty()) refuse("the clue has one list of cells, with no |");
  if (clue.rule->shape == Shape::led && clue.origin.empty())
    refuse("the clue needs a cell before its \"->\"");
  std::size_t given = clue.values.size();
  for (const Parameter& parameter : kind.parameters) {
    if (parameter.sort == Parameter::Sort::numbers) return;
    if (parameter.sort != Parameter::Sort::number) continue;
    if (given == 0 && !parameter.usual)
      refuse("the clue needs a value for {}, after an =", parameter.name);
    given -= given > 0 ? 1 : 0;
  }
  if (given > 0)
    refuse("the clue takes {}", given == clue.values.size() ? "no value" : "fewer values");
}

void make_kind(Statement& kind) {
  const std::map<std::string_view, Look> looks{
      {"line", {Style::line, "#A0A0A0"}},
      {"cage", {Style::cage, "#000000"}},
      {"dot", {Style::dots, "#A0A0A0"}},
      {"circle", {Style::circles, "#555555"}},
      {"square", {Style::squares, "#555555"}},
      {"shade", {Style::shading, "#A0A0A0"}},
      {"arrow", {Style::own_arrow, "#555555"}},
      {"back-arrow", {Style::back_arrow, "#555555"}},
      {"pointer", {Style::pointer, "#000000"}},
      {"thermo", {Style::thermometer, "#CFCFCF"}},
      {"between", {Style::line_between_circles, "#8A8A8A"}},
      {"outside", {Style::none, "#000000"}},
      {"", {Style::none, "#000000"}}};
  Rule& rule = kind.rule;
  const bool has_origin = kind.parameters.front().sort == Parameter::Sort::origin;
  rule.name = kind.name;
  rule.look = looks.at(kind.shape);
  if (!kind.colour.empty()) rule.look.colour = kind.colour;
  rule.shape = has_origin ? Shape::led
                          : (is_one_of(kind.shape, {"line", "thermo", "between"}) ? Shape::line
                                                                                  : Shape::list);
  rule.values = Values::own;
  rule.prepare = require_the_parameters;
  if (has_origin) return;
  kind.outside = rule;
  kind.outside.shape = Shape::outside;
  const Style framed = kind.shape == "square" ? Style::square_outside : Style::circle_outside;
  if (!is_one_of(kind.shape, {"arrow", "back-arrow", "pointer"}))
    kind.outside.look.style =
        is_one_of(kind.shape, {"circle", "square", "dot"}) ? framed : Style::number_outside;
  rule.outside = &kind.outside;
}

}  // namespace

std::optional<Var> variable_for_value(Scope& scope, const Clue& clue) {
  const Statement& kind = statement_of(*clue.rule);
  const auto value = std::ranges::find(kind.parameters, Parameter::Sort::number, &Parameter::sort);
  if (value == kind.parameters.end() || clue.values.size() != 1) return std::nullopt;
  const Expr* expr = equal_to_local(kind.body.value(), value - kind.parameters.begin());
  if (expr == nullptr) return std::nullopt;
  Workshop& workshop = workshop_of(scope);
  const Node node = workshop.unroller.number_in(clue, *expr);
  const Span span = workshop.unroller.graph().span_of(node);
  if (std::max(-span.least, span.most) > max_variable_number) return std::nullopt;
  return workshop.emitter.var(node);
}

void make_rule(Statement& statement) {
  using Role = Written::Role;
  const bool is_a_truth = statement.role == Role::kind || statement.role == Role::requirement;
  const bool revalues = statement.role == Role::value || statement.role == Role::second;
  statement.meaning = statement.says;
  if (statement.says.empty() && (is_a_truth || revalues)) statement.meaning = statement.text;
  statement.rule = {
      .name = statement.role == Role::heading ? statement.name : statement.key,
      .meaning = statement.meaning,
      .shape = is_a_truth && statement.within == nullptr ? Shape::nowhere : Shape::whole_grid,
      .holds = is_a_truth ? statement_holds : nullptr,
      .state = is_a_truth ? state_truth : (revalues ? state_worth : state_nothing),
      .written = &statement,
      .faults_of = is_a_truth ? faults_of : nullptr,
      .revalue = revalues ? revalue : nullptr,
  };
  if (statement.role == Role::kind) make_kind(statement);
}

}  // namespace nobodyhome::language
