#include "encoder/model/model.hpp"

#include "encoder/base/refuse.hpp"

namespace nobodyhome {
namespace {

template <class Part>
std::size_t mentions_in(const Part& part) {
  if constexpr (requires { part.kind; })
    return std::visit([](const auto& kind) { return mentions_in(kind); }, part.kind);
  if constexpr (requires { part.rows; }) return part.vars.size() * (1 + part.rows.size());
  if constexpr (requires { part.vars; }) return part.vars.size();
  if constexpr (requires { part.truths; }) return part.truths.size();
  if constexpr (requires { part.terms; }) return part.terms.size();
  if constexpr (requires { part.list; }) return part.list.size();
  if constexpr (requires { part.edges; }) return part.nodes.size() + part.edges.size();
  return 0;
}

template <class Part>
void renumber_in(Part& part, const std::vector<int>& numbers) {
  const auto renumber = [&](Var& var) {
    if (var.id >= 0 && var.id < std::ssize(numbers)) var.id = numbers[var.id];
  };
  const auto renumber_tested = [&](Truths& truths) {
    for (Truth& truth : truths) renumber(truth.var);
  };
  if constexpr (requires { part.kind; })
    std::visit([&](auto& kind) { renumber_in(kind, numbers); }, part.kind);
  if constexpr (requires { part.condition; }) renumber(part.condition.var);
  if constexpr (requires { part.truths; }) renumber_tested(part.truths);
  if constexpr (requires { part.vars; }) std::ranges::for_each(part.vars, renumber);
  if constexpr (requires { part.nodes; }) {
    renumber_tested(part.nodes);
    std::ranges::for_each(part.distinct, renumber);
  }
  if constexpr (requires { part.terms; }) {
    for (Term& term : part.terms) {
      renumber(term.var);
      renumber(term.guard.var);
    }
  }
  if constexpr (requires { part.counted; }) {
    if (part.counted) renumber(part.counted->how_many);
  }
  if constexpr (requires { part.list; }) {
    renumber(part.index);
    std::ranges::for_each(part.list, renumber);
    renumber(part.item);
  }
}

// A constraint or a definition takes the memory of about this many mentions.
constexpr std::size_t size_of_a_part = 10;

}  // namespace

Model::Excerpt::Excerpt(Model& model, std::vector<Constraint> constraints)
    : model_(model),
      set_aside_(std::exchange(model.constraints_, std::move(constraints))),
      variables_(model.variables()),
      size_(model.size_) {}

Model::Excerpt::~Excerpt() {
  model_.constraints_ = std::move(set_aside_);
  model_.ranges_.erase(model_.ranges_.begin() + variables_, model_.ranges_.end());
  model_.definitions_.erase(model_.definitions_.lower_bound(variables_), model_.definitions_.end());
  std::erase_if(model_.constants_,
                [&](const auto& entry) { return entry.second.id >= variables_; });
  model_.size_ = size_;
}

void Model::renumber(const std::vector<int>& numbers) {
  for (Constraint& constraint : constraints_) renumber_in(constraint, numbers);
  for (auto& [var, definition] : definitions_)
    std::visit([&](auto& form) { renumber_in(form, numbers); }, definition);
}

void Model::grow(std::size_t size) {
  stop_check_.after(size);
  size_ += size;
  if (size_ > max_size)
    refuse(Code::too_large,
           "the puzzle is too large: its constraints would pass the budget of {} terms", max_size);
}

Var Model::add_variable(Range range) {
  grow(1);
  ranges_.push_back(range);
  return {variables() - 1};
}

Var Model::constant(int value) {
  const auto [entry, is_new] = constants_.try_emplace(value);
  if (is_new) entry->second = add_variable(exactly(value));
  return entry->second;
}

Var Model::define(Definition definition, Range range) {
  grow(size_of_a_part + std::visit([](const auto& part) { return mentions_in(part); }, definition));
  const Var var = add_variable(range);
  definitions_.emplace_hint(definitions_.end(), var.id, std::move(definition));
  return var;
}

const Definition& Model::definition_of(Var var) const {
  static const Definition none;
  const auto found = definitions_.find(var.id);
  return found == definitions_.end() ? none : found->second;
}

void Model::add(Kind kind, bool negated) {
  if (const auto* linear = std::get_if<Linear>(&kind)) static_cast<void>(range_of(linear->terms));
  if (collected_) {
    const Truth holds = truth_of(std::move(kind));
    collected_->push_back(any_of({!condition_, negated ? !holds : holds}));
    return;
  }
  constraints_.push_back({std::move(kind), negated, condition_, source_,
                          is_within_instance_ ? instances_ : ++instances_});
  grow(size_of_a_part + mentions_in(constraints_.back()));
}

void Model::instance(const Body& body) {
  const bool was_within = std::exchange(is_within_instance_, true);
  if (!was_within) ++instances_;
  body();
  is_within_instance_ = was_within;
}

void Model::when(Truth condition, const Body& body) {
  if (condition == !surely) return;
  const Truth outer =
      std::exchange(condition_, condition_ == surely ? condition : all_of({condition_, condition}));
  body();
  condition_ = outer;
}

Truth Model::truth_of(const Body& body) {
  const Truth outer_condition = std::exchange(condition_, surely);
  std::optional<Truths> outer = std::exchange(collected_, Truths());
  body();
  Truths parts = std::exchange(collected_, std::move(outer)).value();
  condition_ = outer_condition;
  return all_of(std::move(parts));
}

Truth Model::truth_of(Kind kind) {
  if (const auto* linear = std::get_if<Linear>(&kind)) static_cast<void>(range_of(linear->terms));
  // What the rest of a statement makes sure of need not hold where the statement fails.
  if (auto* piece = std::get_if<Connected>(&kind)) piece->size = at_least(0);
  return is(define(TruthOf{std::move(kind)}, {0, 1}), 1);
}

Truth Model::option(const Body& body) {
  if (collected_) return truth_of(body);
  const Truth chosen = add_truth();
  const Truth outer = std::exchange(condition_, chosen);
  body();
  condition_ = outer;
  return chosen;
}

Truth Model::any_of(Truths truths) {
  std::erase(truths, !surely);
  if (std::ranges::count(truths, surely) > 0) return surely;
  if (truths.size() <= 1) return truths.empty() ? !surely : truths.front();
  return truth_of(AnyOf{std::move(truths)});
}

Truth Model::all_of(Truths truths) {
  for (Truth& truth : truths) truth = !truth;
  return !any_of(std::move(truths));
}

Range Model::range_of(const Vars& vars) const {
  Range all{Range::endless, -Range::endless};
  for (const Var var : vars)
    all = {std::min(all.least, range_of(var).least), std::max(all.most, range_of(var).most)};
  return vars.empty() ? Range{1, 0} : all;
}

Range Model::range_of(const Terms& terms) const {
  Range sum = exactly(0);
  long long reach = 0;
  for (const Term& term : terms) {
    const Range own = range_of(term.var);
    reach += std::llabs(term.coefficient) * std::max(std::abs(own.least), std::abs(own.most));
    if (reach > Range::endless / 4)
      refuse(Code::too_large, "the puzzle is too large: a sum could pass {}", Range::endless / 4);
    const int if_left_out = term.guard == surely ? term.coefficient * own.least : 0;
    const auto [least, most] =
        std::minmax({term.coefficient * own.least, term.coefficient * own.most, if_left_out});
    sum = {sum.least + least, sum.most + most};
  }
  return sum;
}

}  // namespace nobodyhome
