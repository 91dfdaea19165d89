#include "encoder/formats/iss/region_numbers.hpp"

#include "encoder/formats/iss/walker.hpp"
#include "encoder/model/support.hpp"
#include "encoder/rules/catalog.hpp"
#include "nobodyhome/error.hpp"

namespace nobodyhome::iss {
namespace {

// Runs the automaton on every word and on that word with its labels renumbered, side by side.
bool accepts_alike(const Walker& walker, const std::set<Var>& labels, Range digits,
                   const std::function<int(int)>& renumbered, const Cancellation& cancellation) {
  constexpr std::size_t most_pairs = 20'000;
  // Nothing stands for a run that has failed.
  using Run = std::optional<Memory>;
  StopCheck stop_check(cancellation);
  std::set<std::pair<Run, Run>> runs{{walker.start, walker.start}};
  for (int step = 0; step < std::ssize(walker.vars); ++step) {
    const auto after = [&](Run run, int value) {
      return run && walker.read(step, *run, value) ? run : std::nullopt;
    };
    const bool reads_a_label = labels.contains(walker.vars[step]);
    std::set<std::pair<Run, Run>> next;
    for (const auto& [plain, other] : runs) {
      stop_check.after(walker.vars.size() * digits.count());
      for (int value = digits.least; value <= digits.most; ++value)
        next.emplace(after(plain, value), after(other, reads_a_label ? renumbered(value) : value));
      if (next.size() > most_pairs) return false;
    }
    runs = std::move(next);
  }
  const auto accepts = [&](const Run& run) { return run && walker.holds(*run); };
  return std::ranges::all_of(
      runs, [&](const auto& two) { return accepts(two.first) == accepts(two.second); });
}

}  // namespace

RegionNumbers::RegionNumbers(const Puzzle& puzzle, const Cancellation& cancellation)
    : layout_(puzzle.layout), model_(cancellation) {
  if (!layout_.has_unknown_regions() && !puzzle.has(rules::chaos_construction)) return;
  scope_.emplace(puzzle, model_);
  for (const Cell cell : layout_.cells())
    labels_.insert(scope_->first_digit(layout_.label_of(cell)));
}

bool RegionNumbers::is_label(Cell cell) const {
  return cell.group == layout_.region_labels().group;
}

bool RegionNumbers::may_matter_to(const Clue& clue) {
  const Rule* rule = clue.rule;
  if (!scope_ || rule == &rules::chaos_construction) return false;
  if (rule->shape == Shape::composite)
    return std::ranges::any_of(clue.children,
                               [&](const Clue& child) { return may_matter_to(child); });
  const auto labels_in = [&](const Cells& cells) {
    return std::ranges::count_if(cells, [&](Cell cell) { return is_label(cell); });
  };
  // A built-in rule that does not name labels asks only whether two cells share a region.
  if (rule->statement == nullptr && labels_in(clue.cells) + labels_in(clue.origin) == 0)
    return false;
  // These two are stated digit by digit, so that no part of them is symmetric by itself.
  if ((rule == &rules::same_values || rule == &rules::count_distinct) &&
      labels_in(clue.cells) == std::ssize(clue.cells) && labels_in(clue.origin) == 0)
    return false;

  const std::size_t first = model_.constraints().size();
  rule->state(*scope_, clue);
  for (std::size_t i = first; i < model_.constraints().size(); ++i) {
    const Constraint& constraint = model_.constraints()[i];
    if (!ignores_numbers(constraint.condition.var) || !ignores_numbers(constraint.kind))
      return true;
  }
  return false;
}

bool RegionNumbers::ignores_numbers(Var var) {
  if (var == Var()) return true;
  if (const auto known = known_.find(var); known != known_.end()) return known->second;
  const Definition& definition = model_.definition_of(var);
  const auto* truth = std::get_if<TruthOf>(&definition);
  const bool ignores =
      truth != nullptr ? ignores_numbers(truth->kind)
                       : !labels_.contains(var) &&
                             std::ranges::all_of(vars_in(definition),
                                                 [&](Var part) { return ignores_numbers(part); });
  return known_[var] = ignores;
}

bool RegionNumbers::ignores_numbers(const Kind& kind) {
  const Vars vars = vars_in(kind);
  if (std::ranges::all_of(vars, [&](Var var) { return ignores_numbers(var); })) return true;
  if (std::holds_alternative<AllDifferent>(kind))
    return std::ranges::all_of(vars, [&](Var var) { return labels_.contains(var); });
  const Range digits = layout_.digits();
  try {
    const Walker walker = walker_on_cells(
        model_, kind,
        layout_.first_unknown_slot() + static_cast<int>(layout_.extra_cells().size()));
    // A swap of two labels and a shift of all of them generate every numbering.
    const auto swapped = [&](int label) {
      return label <= digits.least + 1 ? 2 * digits.least + 1 - label : label;
    };
    const auto shifted = [&](int label) { return label == digits.most ? digits.least : label + 1; };
    return digits.count() == 1 ||
           (accepts_alike(walker, labels_, digits, swapped, model_.cancellation()) &&
            accepts_alike(walker, labels_, digits, shifted, model_.cancellation()));
  } catch (const InputError&) {
    // No automaton states it.
    return false;
  }
}

}  // namespace nobodyhome::iss
