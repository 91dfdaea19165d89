#include "encoder/language/syntax/names.hpp"

#include "encoder/base/strings.hpp"
#include "encoder/language/limits.hpp"
#include "encoder/language/syntax/tokens.hpp"
#include "encoder/puzzle/direction.hpp"
#include "encoder/rules/letters.hpp"

namespace nobodyhome::language {
namespace {

constexpr int any_number = Range::endless;

struct Signature {
  std::string_view name;
  /// None for a plain name.
  Range arguments;
  std::string_view example;
  /// Whether extra cells could have this name before it was built in. They then keep it.
  bool is_late = false;
};

// In the order of `Builtin`.
constexpr auto signatures = std::to_array<Signature>({
    {"N", {0, 0}, ""},
    {"digits", {0, 0}, ""},
    {"cells", {0, 0}, ""},
    {"rows", {0, 0}, ""},
    {"columns", {0, 0}, ""},
    {"boxes", {0, 0}, ""},
    {"sightlines", {0, 0}, ""},
    {"dominoes", {0, 0}, ""},
    {"squares", {0, 0}, ""},
    {"directions", {0, 0}, "", true},
    {"letters", {0, 0}, "", true},
    {"row", {1, 1}, "r1c2"},
    {"column", {1, 1}, "r1c2"},
    {"box", {1, 1}, "r1c2"},
    {"place", {1, 1}, "r1c2"},
    {"value", {1, 1}, "r1c2"},
    {"held", {1, 1}, "r1c2"},
    {"neighbours", {1, 1}, "r1c2"},
    {"around", {1, 1}, "r1c2"},
    {"knights", {1, 1}, "r1c2"},
    {"empty", {1, 1}, "r1c2", true},
    {"at", {2, 2}, "1, 2"},
    {"steps", {1, 1}, "rows[1]"},
    {"pairs", {1, 1}, "rows[1]"},
    {"windows", {2, 2}, "rows[1], 3"},
    {"len", {1, 1}, "rows[1]"},
    {"reversed", {1, 1}, "rows[1]"},
    {"zip", {2, any_number}, "rows[1], rows[2]"},
    {"enumerate", {1, 1}, "rows[1]"},
    {"abs", {1, 1}, "r1c1 - r1c2"},
    {"min", {1, any_number}, "rows[1]"},
    {"max", {1, any_number}, "rows[1]"},
    {"sum", {1, 1}, "[r1c1, r1c2]"},
    {"all", {1, 1}, "c > 1 for c in [r1c1, r1c2]"},
    {"any", {1, 1}, "c > 1 for c in [r1c1, r1c2]"},
    {"prod", {1, 1}, "[r1c1, r1c2]"},
    {"count", {1, 1}, "c > 1 for c in [r1c1, r1c2]"},
    {"distinct", {1, any_number}, "[r1c1, r2c2]"},
    {"connected", {1, 1}, "c for c in cells if c > 4"},
    {"reach", {3, 3}, "r1c1, [c for c in cells if c > 4], N"},
    {"among", {2, 2}, "r1c1, rows[1]", true},
    {"ray", {2, 2}, "r1c1, down", true},
    {"seen", {2, 2}, "r1c1, [c for c in cells if c > 4]", true},
    {"goes", {3, 3}, "path, r1c1, r1c2", true},
    {"segments", {1, 1}, "rows[1]", true},
    {"clockwise", {1, 1}, "loop", true},
    {"marked", {2, 2}, "r1c1, cage"},
    {"clues", {1, 1}, "cage"},
});
static_assert(signatures.size() == static_cast<std::size_t>(Builtin::clues) + 1);

std::string arguments_in_words(Range count) {
  const std::string number = count.least == count.most ? std::to_string(count.least)
                             : count.most == any_number
                                 ? fmt::format("at least {}", count.least)
                                 : fmt::format("{} to {}", count.least, count.most);
  return number +
         (count.most == 1 || (count.most == any_number && count.least == 1) ? " thing" : " things");
}

Range arguments_of(const Statement& definition) {
  Range count{0, 0};
  for (const Parameter& parameter : definition.parameters) {
    count.least += parameter.usual || parameter.sort == Parameter::Sort::numbers ? 0 : 1;
    ++count.most;
  }
  return count;
}

class Resolver {
 public:
  Resolver(Statement& statement, const Names& names) : statement_(statement), names_(names) {}

  void run() {
    for (Parameter& parameter : statement_.parameters) {
      if (!parameter.usual) continue;
      locals_.assign(statement_.parameters.size(), "");
      resolve(*parameter.usual);
    }
    locals_.clear();
    for (const Parameter& parameter : statement_.parameters) add_local(parameter.name);
    if (!statement_.body) return;
    resolve(*statement_.body);
    for (const Parameter& parameter : statement_.parameters) {
      if (parameter.usual)
        statement_.body->height = std::max(statement_.body->height, parameter.usual->height);
    }
  }

 private:
  using Op = Expr::Op;

  int add_local(const std::string& name) {
    constexpr std::size_t most_locals = 1000;
    if (locals_.size() == most_locals)
      refuse_unplaced("there are more than {} names in use here", most_locals);
    locals_.push_back(name);
    statement_.frame = std::max(statement_.frame, static_cast<int>(locals_.size()));
    return static_cast<int>(locals_.size()) - 1;
  }

  void resolve(Expr& expr) {
    placed_at(expr.place, [&] {
      if (expr.op == Op::comprehension) return resolve_comprehension(expr);
      if (expr.op == Op::index && resolve_as_an_unknown(expr)) return;
      if (expr.op == Op::name || expr.op == Op::call) bind(expr);
      if (expr.op == Op::index) require_a_place_from_one(expr.parts[1]);
      if (expr.op == Op::unknown && expr.statement->site != Unknown::Site::once &&
          expr.statement->structure == Unknown::Structure::none)
        refuse_unplaced("{0} has a value for each {1}; write {0}[{2}]", expr.name,
                        expr.statement->site == Unknown::Site::cell ? "cell" : "edge",
                        expr.statement->site == Unknown::Site::cell ? "c" : "a, b");
      for (Expr& part : expr.parts) resolve(part);
    });
    const int further = expr.op == Op::comprehension ? static_cast<int>(expr.parts.size()) : 1;
    for (const Expr& part : expr.parts) expr.height = std::max(expr.height, part.height + further);
    if (expr.op == Op::definition)
      expr.height = std::max(expr.height, expr.statement->body->height + 1);
    if (expr.height > max_depth)
      complain(
          expr.place,
          fmt::format("with the definitions that it uses, this is more than {} deep", max_depth));
  }

  static void require_a_place_from_one(const Expr& index) {
    const bool is_slice = index.op == Op::range;
    const Expr& first = is_slice ? index.parts[0] : index;
    if (first.op == Op::number && first.number == 0)
      complain(first.place, "lists count from 1, so the first item is [1]");
  }

  void resolve_comprehension(Expr& whole) {
    const std::size_t outer = locals_.size();
    for (Expr& clause : std::span(whole.parts).subspan(1)) {
      resolve(clause.parts.back());
      clause.height = clause.parts.back().height;
      if (clause.op == Op::loop) bind_pattern(clause.parts.front());
    }
    resolve(whole.parts.front());
    locals_.resize(outer);
  }

  void bind_pattern(Expr& pattern) {
    for (Expr& part : pattern.parts) bind_pattern(part);
    if (pattern.op != Op::name) return;
    pattern.op = Op::local;
    pattern.number = add_local(pattern.name);
  }

  [[nodiscard]] const Statement* statement_called(const std::string& name) const {
    const auto found = names_.known.find(name);
    return found == names_.known.end() || std::ranges::count(locals_, name) > 0 ? nullptr
                                                                                : found->second;
  }

  bool resolve_as_an_unknown(Expr& index) {
    const Statement* unknown =
        index.parts[0].op == Op::name ? statement_called(index.parts[0].name) : nullptr;
    // A path or a loop is a list, and takes an index as any other does.
    if (unknown == nullptr || unknown->site == Unknown::Site::once ||
        unknown->structure == Unknown::Structure::path ||
        unknown->structure == Unknown::Structure::loop)
      return false;
    index.op = Op::unknown;
    index.place = index.parts[0].place;
    index.statement = unknown;
    index.parts.erase(index.parts.begin());
    resolve(index.parts.front());
    return true;
  }

  // A clue's cells are often called `cells` or `row`, which must not hide a function.
  void bind(Expr& expr) {
    const bool is_call = expr.op == Op::call;
    const auto local = std::find(locals_.rbegin(), locals_.rend(), expr.name);
    if (!is_call && local != locals_.rend()) {
      expr.op = Op::local;
      expr.number = locals_.rend() - local - 1;
      return;
    }
    const auto known = names_.known.find(expr.name);
    const auto builtin = std::ranges::find(signatures, expr.name, &Signature::name);
    if (known != names_.known.end() &&
        (is_call || known->second->parameters.empty() || builtin == signatures.end()) &&
        (!is_call || !known->second->parameters.empty() || builtin == signatures.end()))
      return bind_statement(expr, *known->second);
    const bool is_built_in = builtin != signatures.end();
    if (!is_call && (!is_built_in || builtin->is_late) && bind_cell(expr)) return;
    if (is_built_in) return bind_builtin(expr, *builtin);
    if (const auto way = direction_called(replaced(expr.name, "_", "-")); way && !is_call) {
      expr.op = Op::number;
      expr.number = *way;
      return;
    }
    if (is_call && find_rule(expr.name) != nullptr) return bind_clue(expr);
    if (const Statement* kind =
            is_call && names_.last_resort ? names_.last_resort(expr.name) : nullptr)
      return bind_statement(expr, *kind);
    if (local != locals_.rend())
      refuse_unplaced("{} is no function; to multiply, write *, and for an item, [ ]", expr.name);
    refuse_name(expr.name, is_call);
  }

  static void require_arguments(const Expr& expr, Range count, std::string_view example) {
    if (count.most == 0 && expr.op == Op::call)
      refuse_unplaced(
          "{0} is no function, so it takes no round brackets; an item of a list is {0}[1]",
          expr.name);
    if (count.most > 0 &&
        (expr.op != Op::call || !count.contains(static_cast<int>(expr.parts.size()))))
      refuse_unplaced("{0} takes {1} in round brackets, as in {0}({2})", expr.name,
                      arguments_in_words(count), example);
  }

  void bind_statement(Expr& expr, const Statement& meant) {
    std::vector<std::string> example;
    std::ranges::transform(meant.parameters, std::back_inserter(example), &Parameter::name);
    require_arguments(expr, arguments_of(meant), joined(example, ", "));
    expr.op = meant.role == StatementRole::unknown ? Op::unknown : Op::definition;
    expr.statement = &meant;
    for (const Rule* kind : meant.counted) count_clues_of(kind);
  }

  void bind_builtin(Expr& expr, const Signature& signature) {
    require_arguments(expr, signature.arguments, signature.example);
    expr.op = Op::builtin;
    expr.builtin = static_cast<Builtin>(&signature - signatures.data());
    if (expr.builtin >= Builtin::marked) return bind_clues(expr);
    if (signature.arguments == Range{1, any_number} && expr.parts.size() > 1) {
      Expr list{.op = Op::list, .place = expr.place, .parts = std::exchange(expr.parts, {})};
      expr.parts.push_back(std::move(list));
    }
  }

  bool bind_cell(Expr& expr) const {
    if (names_.layout == nullptr) return false;
    const std::optional<Cell> in_grid = parse_cell(expr.name);
    const std::optional<Cell> cell = in_grid ? in_grid : parse_extra_cell(expr.name);
    if (in_grid && names_.layout->is_hole(*cell))
      refuse_unplaced("{} is a hole, and has no digit", expr.name);
    if (in_grid && !names_.layout->contains(*cell))
      refuse_unplaced("{} is outside the {}x{} grid", expr.name, names_.layout->rows(),
                      names_.layout->columns());
    if (!cell || !names_.layout->has(*cell)) return false;
    expr.op = Op::cell;
    expr.cell = *cell;
    return true;
  }

  static void require_cells_and_numbers(const Rule& rule) {
    if (rule.shape == Shape::whole_grid)
      refuse_unplaced("{0} is a rule on the whole grid; write \"rules: {0}\"", rule.name);
    if (rule.shape == Shape::nowhere || rule.shape == Shape::composite ||
        rule.values == Values::code || rule.needs.rules[0] != nullptr ||
        rule.needs.declare != nullptr)
      refuse_unplaced("{} cannot stand in an expression; give it a line of its own", rule.name);
  }

  static void bind_clue(Expr& expr) {
    expr.op = Op::clue;
    expr.clue = look_up(expr.name);
    require_cells_and_numbers(*expr.clue.rule);
  }

  void bind_clues(Expr& expr) {
    const Expr argument = std::move(expr.parts.back());
    expr.parts.pop_back();
    expr.op = expr.parts.empty() ? Op::clues : Op::marked;
    if (argument.op != Op::name)
      refuse_unplaced("{} takes the name of a kind, with _ for -, as in little_killer", expr.name);
    const auto known = names_.known.find(argument.name);
    const Statement* own = known == names_.known.end() ? nullptr : known->second;
    if (own != nullptr && own->role != StatementRole::kind) own = nullptr;
    expr.clue = look_up(argument.name);
    if (own == nullptr && expr.clue.rule == nullptr && names_.last_resort)
      own = names_.last_resort(argument.name);
    if (own != nullptr) expr.clue = {&own->rule};
    if (expr.clue.rule == nullptr)
      placed_at(argument.place, [&] { refuse_name(argument.name, true); });
    if (expr.clue.rule == &rules::given)
      refuse_unplaced("the givens cannot be listed, since setting a puzzle adds to them");
    count_clues_of(expr.clue.rule);
    if (own == nullptr) return require_cells_and_numbers(*expr.clue.rule);
    count_clues_of(&own->outside);
    for (const Rule* kind : own->counted) count_clues_of(kind);
    expr.height = own->body->height + 1;
  }

  void count_clues_of(const Rule* kind) {
    constexpr std::size_t most_counted = 200;
    if (std::ranges::count(statement_.counted, kind) == 0) statement_.counted.push_back(kind);
    if (statement_.counted.size() > most_counted)
      refuse_unplaced("this reads the clues of too many kinds");
  }

  [[noreturn]] void refuse_name(const std::string& name, bool is_call) const {
    if (name == with_underscores(statement_.name))
      refuse_unplaced("{} cannot be used in its own definition; for areas, see connected and reach",
                      name);
    if (const auto excuse = names_.excuses.find(name); excuse != names_.excuses.end())
      refuse_unplaced("{} {}", name, excuse->second);
    if (!advice_on(name).empty())
      refuse_unplaced("{} is not part of the language; {}", in_quotes(name), advice_on(name));
    if (is_keyword(lower_case(name)))
      refuse_unplaced("write {} in small letters", lower_case(name));
    if (name.size() == 1 && is_a_letter(name.front()))
      refuse_unplaced(
          "the name \"{0}\" is not known; to use a letter of the clues here, declare it with a "
          "line such as \"unknown: {0} in 1..9\"",
          name);
    std::vector<std::string> candidates = locals_;
    for (const auto& [known, statement] : names_.known) candidates.push_back(known);
    for (const Signature& signature : signatures) candidates.emplace_back(signature.name);
    for (const std::string_view key : is_call ? clue_keys() : std::vector<std::string_view>())
      candidates.push_back(with_underscores(key));
    std::erase(candidates, "");
    const auto but_for_case = std::ranges::find(candidates, lower_case(name), lower_case);
    const std::vector<std::string_view> views(candidates.begin(), candidates.end());
    refuse_unplaced("the name {} is not known{}", in_quotes(name),
                    suggestion(but_for_case != candidates.end() ? *but_for_case : name, views));
  }

  Statement& statement_;
  const Names& names_;
  std::vector<std::string> locals_;
};

}  // namespace

std::string_view name_of(Builtin builtin) {
  return signatures[static_cast<std::size_t>(builtin)].name;
}

std::string with_underscores(std::string_view name) {
  std::string spelt(name);
  std::ranges::replace(spelt, '-', '_');
  return spelt;
}

void Names::add(const Statement& statement) {
  if (statement.name.empty() || statement.role == StatementRole::heading) return;
  const Statement*& meant = known[with_underscores(statement.name)];
  if (meant != nullptr && meant->line > 0)
    complain(statement.place(),
             fmt::format("{} was already defined on line {}", statement.name, meant->line));
  meant = &statement;
}

void resolve(Statement& statement, const Names& names) { Resolver(statement, names).run(); }

}  // namespace nobodyhome::language
