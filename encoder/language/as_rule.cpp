#include "encoder/language/as_rule.hpp"

#include "encoder/base/colours.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/language/check/faults.hpp"
#include "encoder/language/lower/emitter.hpp"
#include "encoder/language/lower/unroller.hpp"
#include "encoder/puzzle/direction.hpp"
#include "encoder/rules/describe.hpp"
#include "encoder/rules/letters.hpp"

namespace nobodyhome::language {
namespace {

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

class UnrollingEncoder : public StatementEncoder {
 public:
  explicit UnrollingEncoder(Scope& scope)
      : scope_(scope),
        unroller_(scope.layout(), scope.clues(), scope.model().cancellation()),
        emitter_(unroller_.graph(), scope) {}

  static std::unique_ptr<StatementEncoder> make(Scope& scope) {
    return std::make_unique<UnrollingEncoder>(scope);
  }

  void state(const Clue& clue) override {
    if (clue.rule->check.revalue == nullptr) {
      const auto require = [&] { emitter_.require(unroller_.truth_of(clue)); };
      // The parts of a division share variables that nothing defines, so they mean little apart.
      const Statement* statement = clue.rule->statement;
      const bool is_whole =
          statement != nullptr && statement->structure == Unknown::Structure::division;
      return is_whole ? scope_.model().instance(require) : require();
    }
    Vars vars;
    for (const Number number : unroller_.revalue(*clue.rule->statement)) {
      emitter_.require(number.present);
      vars.push_back(emitter_.var(number.node));
    }
    if (clue.rule->is(StatementRole::second)) return scope_.set_seconds(std::move(vars));
    for (const Cell cell : scope_.layout().cells())
      scope_.set_value(cell, vars[scope_.layout().index(cell)]);
  }

  std::optional<Var> variable_for_value(const Clue& clue) override {
    const Statement& kind = *clue.rule->statement;
    const auto value =
        std::ranges::find(kind.parameters, Parameter::Sort::number, &Parameter::sort);
    if (value == kind.parameters.end() || clue.values.size() != 1) return std::nullopt;
    const Expr* expr = equal_to_local(kind.body.value(), value - kind.parameters.begin());
    if (expr == nullptr) return std::nullopt;
    const Node node = unroller_.number_in(clue, *expr);
    const Span span = unroller_.graph().span_of(node);
    if (std::max(-span.least, span.most) > max_variable_number) return std::nullopt;
    return emitter_.var(node);
  }

 private:
  Scope& scope_;
  Unroller unroller_;
  Emitter emitter_;
};

void state_statement(Scope& scope, const Clue& clue) {
  scope.statement_encoder(UnrollingEncoder::make).state(clue);
}

void state_nothing(Scope& /*scope*/, const Clue& /*clue*/) {}

void require_the_footing(Footing footing, Clue& clue) {
  if (footing == Footing::any_cells || footing == Footing::cell) return;
  const Cells sorted = distinct(clue.cells);
  const Step span = sorted.back() - sorted.front();
  const bool is_a_point = !has_extra_cells(clue) && sorted.size() == clue.cells.size() &&
                          std::max(span.rows, span.columns) <= 1 && span.columns >= 0 &&
                          sorted == Block{sorted.front(), sorted.back()}.cells();
  if (footing == Footing::edge && (!is_a_point || sorted.size() != 2))
    refuse(Code::bad_clue, "the clue stands on one edge, which is written r1c1 r1c2 or r1c1.5");
  if (footing == Footing::corner && (!is_a_point || sorted.size() != 4))
    refuse(Code::bad_clue,
           "the clue stands on one corner, which is written r1c1..r2c2 or r1.5c1.5");
  if (!is_a_point)
    refuse(
        Code::bad_clue,
        "the clue stands on one cell, edge or corner, such as r1c1, r1c1.5 or r1.5c1.5; give each "
        "clue a line of its own");
  // The order of an edge's cells is its direction.
  if (footing != Footing::edge) clue.cells = sorted;
}

void require_good_directions(const Statement& kind, const Clue& clue) {
  for (std::size_t i = 0; i < clue.values.size(); ++i) {
    if (kind.takes_a_direction_at(i) && !all_directions.contains(clue.values[i]))
      refuse(Code::bad_value, "{} is no direction", clue.values[i]);
  }
  // A list of them is drawn as arrows, which cannot show that there are none, or two alike.
  const Parameter& last = kind.parameters.back();
  if (last.sort != Parameter::Sort::numbers || !last.takes_directions) return;
  const auto earlier =
      std::ranges::count(kind.parameters, Parameter::Sort::number, &Parameter::sort);
  const std::vector<std::string> words = words_of(values_in_words(clue));
  if (std::ssize(words) <= earlier)
    refuse(Code::bad_value, "the clue needs a direction, as in \"= up\"");
  if (std::ssize(std::set(words.begin() + earlier, words.end())) + earlier < std::ssize(words))
    refuse(Code::bad_value, "the clue has the same direction twice");
}

void require_the_parameters(const Layout& layout, Clue& clue) {
  const Statement& kind = *clue.rule->statement;
  if (!clue.breaks.empty()) refuse(Code::bad_clue, "the clue has one list of cells, with no |");
  if (clue.rule->shape == Shape::led && clue.origin.empty())
    refuse(Code::bad_clue, "the clue needs a cell before its \"->\"");
  require_the_footing(kind.footing, clue);
  require_good_words(layout, clue);
  require_good_directions(kind, clue);
  const std::size_t count = has_words(clue) ? words_of(clue.code.text).size() : clue.values.size();
  std::size_t given = count;
  for (const Parameter& parameter : kind.parameters) {
    if (parameter.sort == Parameter::Sort::numbers) return;
    if (parameter.sort != Parameter::Sort::number) continue;
    if (given == 0 && !parameter.usual)
      refuse(Code::bad_value, "the clue needs a value for {}, after an =", parameter.name);
    given -= given > 0 ? 1 : 0;
  }
  if (given > 0)
    refuse(Code::bad_clue, "the clue takes {}", given == count ? "no value" : "fewer values");
}

bool is_the_first_parameter(const Expr& expr) {
  return expr.op == Expr::Op::local && expr.number == 0;
}

int mentions_of_the_cells(const Expr& expr) {
  int mentions = is_the_first_parameter(expr) ? 1 : 0;
  for (const Expr& part : expr.parts) mentions += mentions_of_the_cells(part);
  return mentions;
}

// A kind holds of its parts if it is `all(... for x in LIST ...)`, where that list is made of its
// cells, their steps or their windows, and they come up nowhere else.
RuleInFog::Parts what_its_parts_tell(const Statement& kind) {
  using enum RuleInFog::Parts;
  const auto is_a = [](const Expr& expr, Builtin function) {
    return expr.op == Expr::Op::builtin && expr.builtin == function;
  };
  const Expr& body = kind.body.value();
  const auto goes_by_the_cells = [](const Parameter& parameter) {
    return parameter.usual && mentions_of_the_cells(*parameter.usual) > 0;
  };
  if (!kind.counted.empty() || std::ranges::any_of(kind.parameters, goes_by_the_cells) ||
      !is_a(body, Builtin::all) || body.parts.front().op != Expr::Op::comprehension ||
      mentions_of_the_cells(body) != 1)
    return tell_nothing;
  const Expr& list = body.parts.front().parts[1].parts[1];
  if (is_the_first_parameter(list)) return subsets_obey;
  return (is_a(list, Builtin::steps) || is_a(list, Builtin::windows)) &&
                 is_the_first_parameter(list.parts.front())
             ? stretches_obey
             : tell_nothing;
}

void make_kind(Statement& kind) {
  Rule& rule = kind.rule;
  const bool has_origin = kind.parameters.front().sort == Parameter::Sort::origin;
  rule.name = kind.name;
  const Styling& styling = kind.styling;
  const auto look = [&](bool is_outside) {
    Look own = look_called(styling.shape.empty() ? "outside" : styling.shape, is_outside);
    if (!styling.colour) return own;
    own.colour = *styling.colour;
    const auto named = std::ranges::find(colours, own.colour, &Colour::second);
    if (named != colours.end()) own.colour_word = named->first;
    return own;
  };
  rule.look = look(false);
  rule.shape = is_one_of(styling.shape, {"line", "thermo", "between"}) ? Shape::line : Shape::list;
  if (has_origin) rule.shape = Shape::led;
  if (kind.footing != Footing::any_cells)
    rule.shape = kind.footing == Footing::cell ? Shape::cell : Shape::list;
  rule.values = Values::own;
  rule.form.prepare = require_the_parameters;
  if (has_origin || kind.footing != Footing::any_cells) return;
  rule.in_fog.parts = what_its_parts_tell(kind);
  kind.outside = rule;
  kind.outside.shape = Shape::outside;
  kind.outside.look = look(true);
  rule.outside = &kind.outside;
}

void require_the_words(const Layout& layout, Clue& clue) {
  if (!is_a_list(clue.rule->plain->values) && words_of(clue.code.text).size() > 1)
    refuse(Code::bad_value, "the clue takes one value");
  const Values sort = clue.rule->plain->values;
  for (const std::string& word : words_of(clue.code.text)) {
    if ((sort == Values::digit || sort == Values::digits) && is_lettered(word) && word.size() > 1 &&
        layout.digits().most < 10)
      refuse(with_fact(Code::bad_value, "word", word),
             "{} is a number of several digits; put spaces between single digits", in_quotes(word));
  }
  require_good_words(layout, clue);
}

// The others have lists with a meaning of their own, or belong to rules that read their values.
bool takes_letters(const Rule& rule) {
  constexpr std::array sorts{Values::digit, Values::digits, Values::number, Values::optional_total,
                             Values::other_number};
  return std::ranges::count(sorts, rule.values) > 0 && rule.shape != Shape::nowhere &&
         rule.needs.rules[0] == nullptr && rule.needs.declare == nullptr;
}

Rule lettered_twin_of(const Rule& rule) {
  Rule twin{.name = rule.name,
            .shape = rule.shape,
            .values = Values::own,
            .form = {.excludes_extra_cells = rule.form.excludes_extra_cells,
                     .prepare = require_the_words},
            .words = {.meaning = rule.words.meaning, .noun = rule.words.noun},
            .look = rule.look,
            .needs = rule.needs,
            .check = {.holds = statement_holds},
            .state = state_statement,
            .plain = &rule};
  // The player still has to write the digit there.
  if (twin.look.style == Look::Style::digit) twin.look.style = Look::Style::corner_label;
  return twin;
}

}  // namespace

const Rule& lettered(const Rule& rule) {
  static const std::map<const Rule*, Rule> twins = [] {
    std::map<const Rule*, Rule> all;
    for (const Rule* plain : catalog()) {
      if (takes_letters(*plain)) all.emplace(plain, lettered_twin_of(*plain));
    }
    return all;
  }();
  if (rule.statement != nullptr) return rule;
  if (!twins.contains(&rule))
    refuse(Code::bad_value, "this kind of clue takes no letters or hidden values");
  return twins.at(&rule);
}

std::optional<Var> variable_for_value(Scope& scope, const Clue& clue) {
  return scope.statement_encoder(UnrollingEncoder::make).variable_for_value(clue);
}

void make_rule(Statement& statement) {
  using Role = StatementRole;
  const bool is_a_truth = statement.role == Role::kind || statement.role == Role::requirement;
  const bool revalues = statement.role == Role::value || statement.role == Role::second;
  const bool binds = is_a_truth || statement.structure != Unknown::Structure::none;
  statement.meaning = statement.says;
  if (statement.says.empty() && (binds || revalues)) statement.meaning = statement.text;
  statement.rule = {
      .name = statement.role == Role::heading ? statement.name : statement.key,
      .shape = is_a_truth && statement.within == nullptr ? Shape::nowhere : Shape::whole_grid,
      .words = {.meaning = statement.meaning},
      .check = {.holds = binds ? statement_holds : nullptr,
                .faults_of = binds ? faults_of : nullptr,
                .revalue = revalues ? revalue : nullptr},
      .state = binds || revalues ? state_statement : state_nothing,
      .statement = &statement,
  };
  if (statement.role == Role::kind) make_kind(statement);
}

}  // namespace nobodyhome::language
