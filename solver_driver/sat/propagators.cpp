#include "solver_driver/sat/propagators.hpp"

#include <algorithm>
#include <optional>
#include <tuple>
#include <utility>

namespace nobodyhome {

Propagators::Propagators(const Cnf& cnf) : pieces_(cnf.lazy_pieces()) {
  if (pieces_.empty()) return;
  records_.resize(cnf.variables() + 1);
  triggered_.resize(2 * records_.size());
  for (const LazyPiece& piece : pieces_) {
    const auto number = static_cast<std::uint32_t>(entries_.size());
    entries_.push_back({propagator_for(piece), piece.escapes});
    due_.push_back(number);
    Literals triggers = entries_.back().propagator->triggers();
    for (const Literal escape : piece.escapes) triggers.push_back(~escape);
    for (const Literal trigger : triggers) {
      triggered_[trigger.index()].push_back(number);
      variables_.push_back(Literal::of_variable(trigger.variable()));
    }
  }
  std::ranges::sort(variables_);
  variables_.erase(std::unique(variables_.begin(), variables_.end()), variables_.end());
}

Propagators::Result Propagators::propagate(Trail& trail, Reason reason) {
  while (trail.has_more_for(Trail::propagators)) {
    for (const std::uint32_t number : triggered_[trail.next_for(Trail::propagators).index()]) {
      if (!std::exchange(entries_[number].is_due, true)) due_.push_back(number);
    }
  }
  while (!due_.empty()) {
    const std::uint32_t number = due_.back();
    due_.pop_back();
    entries_[number].is_due = false;
    if (const Result result = run(number, trail, reason); result != Result::settled) return result;
  }
  return Result::settled;
}

void Propagators::rest() {
  for (const std::uint32_t number : due_) entries_[number].is_due = false;
  due_.clear();
}

Propagators::Result Propagators::run(std::uint32_t number, Trail& trail, Reason reason) {
  const Entry& entry = entries_[number];
  // With one escape still open, a failure forces it, and nothing else follows.
  std::optional<Literal> last_escape;
  for (const Literal escape : entry.escapes) {
    if (trail.is_true(escape) || (trail.is_open(escape) && last_escape)) return Result::settled;
    if (trail.is_open(escape)) last_escape = escape;
  }
  found_.clear();
  ticks_ += entry.propagator->propagate(trail, found_);
  const std::size_t length = trail.literals().size();
  const auto assign = [&](Literal literal, const Inference& inference) {
    Record& record = records_[literal.variable()];
    std::tie(record.entry, record.length, record.inference) = std::tie(number, length, inference);
    record.is_explained = false;
    trail.assign(literal, reason);
  };
  const auto fails = [&](const Inference& inference) { return trail.is_false(inference.literal); };
  const auto fail = [&](const Inference& inference) {
    write_clause(entry, {trail, length}, inference, conflict_);
    return Result::failed;
  };
  if (const auto failure = std::ranges::find_if(found_, fails); failure != found_.end()) {
    if (!last_escape) return fail(*failure);
    assign(*last_escape, *failure);
    return Result::assigned;
  }
  if (last_escape) return Result::settled;
  for (const Inference& inference : found_) {
    // One variable may stand in the constraint twice.
    if (fails(inference)) return fail(inference);
    if (trail.is_open(inference.literal)) assign(inference.literal, inference);
  }
  return trail.literals().size() > length ? Result::assigned : Result::settled;
}

void Propagators::write_clause(const Entry& entry, Past past, const Inference& inference,
                               Literals& clause) {
  clause.assign(entry.escapes.begin(), entry.escapes.end());
  clause.push_back(inference.literal);
  entry.propagator->explain(past, inference, clause);
}

const Literals& Propagators::causes_of(const Trail& trail, Literal literal) {
  Record& record = records_[literal.variable()];
  if (!std::exchange(record.is_explained, true)) {
    write_clause(entries_[record.entry], {trail, record.length}, record.inference, record.causes);
    std::erase_if(record.causes, [&](Literal one) { return one.variable() == literal.variable(); });
  }
  return record.causes;
}

std::vector<Literals> Propagators::cuts_for(const Trail& trail) {
  constexpr int most_for_one = 8;
  std::vector<Literals> cuts;
  for (const Entry& entry : entries_) {
    if (std::ranges::any_of(entry.escapes, [&](Literal escape) { return trail.is_true(escape); }))
      continue;
    found_.clear();
    entry.propagator->propagate(trail, found_);
    const std::size_t stride = found_.size() / most_for_one + 1;
    for (std::size_t i = 0; i < found_.size(); i += stride)
      write_clause(entry, {trail, trail.literals().size()}, found_[i], cuts.emplace_back());
  }
  return cuts;
}

}  // namespace nobodyhome
