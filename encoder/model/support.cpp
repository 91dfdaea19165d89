#include "encoder/model/support.hpp"

#include <set>

namespace nobodyhome {
namespace {

// Adds the variables that a kind of constraint or a definition names.
template <class Part>
void list_vars(const Part& part, Vars& vars) {
  const auto add_all = [&](const Vars& more) { vars.insert(vars.end(), more.begin(), more.end()); };
  const auto add_tested = [&](const Truths& truths) {
    for (const Truth truth : truths) vars.push_back(truth.var);
  };
  if constexpr (requires { part.kind; })
    std::visit([&](const auto& kind) { list_vars(kind, vars); }, part.kind);
  if constexpr (requires { part.truths; }) add_tested(part.truths);
  if constexpr (requires { part.nodes; }) add_tested(part.nodes);
  if constexpr (requires { part.vars; }) add_all(part.vars);
  if constexpr (requires { part.terms; }) {
    for (const Term& term : part.terms) add_all({term.var, term.guard.var});
  }
  if constexpr (requires { part.list; }) {
    vars.push_back(part.index);
    add_all(part.list);
    vars.push_back(part.item);
  }
}

template <class Variant>
Vars vars_in_any(const Variant& variant) {
  Vars vars;
  std::visit([&](const auto& part) { list_vars(part, vars); }, variant);
  std::erase(vars, Var());
  return vars;
}

}  // namespace

Vars vars_in(const Kind& kind) { return vars_in_any(kind); }
Vars vars_in(const Definition& definition) { return vars_in_any(definition); }

bool stands_alone(const Model& model, const Kind& kind) {
  const auto has_a_note = [](const Kind& one) {
    const auto* linear = std::get_if<Linear>(&one);
    return std::holds_alternative<Connected>(one) || (linear != nullptr && linear->counted);
  };
  if (has_a_note(kind)) return false;
  std::set<Var> seen;
  for (Vars waiting = vars_in(kind); !waiting.empty();) {
    const Var var = waiting.back();
    waiting.pop_back();
    if (!seen.insert(var).second) continue;
    const Definition& definition = model.definition_of(var);
    const auto* first = std::get_if<FirstOf>(&definition);
    const auto* truth = std::get_if<TruthOf>(&definition);
    if ((first != nullptr && first->just_one) || (truth != nullptr && has_a_note(truth->kind)))
      return false;
    std::ranges::copy(vars_in(definition), std::back_inserter(waiting));
  }
  return true;
}

Vars support_of(const Model& model, const Constraint& constraint) {
  Vars waiting;
  list_vars(constraint, waiting);
  waiting.push_back(constraint.condition.var);
  std::set<Var> seen{Var()};
  Vars support;
  for (std::size_t next = 0; next < waiting.size(); ++next) {
    const Var var = waiting[next];
    if (!seen.insert(var).second) continue;
    const Definition& definition = model.definition_of(var);
    if (std::holds_alternative<std::monostate>(definition)) support.push_back(var);
    std::visit([&](const auto& form) { list_vars(form, waiting); }, definition);
  }
  return support;
}

}  // namespace nobodyhome
