#include "encoder/model/fingerprint.hpp"

#include <algorithm>
#include <numeric>

#include "encoder/model/diagram.hpp"

namespace nobodyhome {
namespace {

class NoFingerprint : public std::exception {};

// Hashes all that gives a constraint its meaning, and nothing else.
class Hasher {
 public:
  Hasher(const Model& model, int first_variables)
      : model_(model), first_variables_(first_variables), known_(model.variables()) {}

  /// Goes on from the hash of the earlier constraints of its source.
  std::uint64_t extend(std::uint64_t hash, const Constraint& constraint) {
    hash_ = hash;
    source_ = constraint.source;
    add(constraint.kind, constraint.negated, constraint.condition);
    return hash_;
  }

  std::uint64_t of_ranges() {
    for (int id = 0; id < first_variables_; ++id) add(model_.range_of(Var{id}));
    return hash_;
  }

 private:
  struct Known {
    std::uint64_t hash;
    /// If it rests on a free variable, such as an option: the source that made that.
    std::optional<int> owner;
  };

  // The step of SplitMix64.
  void add(std::int64_t number) {
    hash_ = (hash_ ^ static_cast<std::uint64_t>(number)) + 0x9E3779B97F4A7C15U;
    hash_ = (hash_ ^ (hash_ >> 30U)) * 0xBF58476D1CE4E5B9U;
    hash_ = (hash_ ^ (hash_ >> 27U)) * 0x94D049BB133111EBU;
    hash_ ^= hash_ >> 31U;
  }
  template <class First, class Second, class... Rest>
  void add(const First& first, const Second& second, const Rest&... rest) {
    add(first);
    add(second, rest...);
  }
  template <class Item>
  void add(const std::vector<Item>& items) {
    add(std::ssize(items));
    for (const Item& item : items) add(item);
  }
  template <class... Forms>
  void add(const std::variant<Forms...>& variant) {
    add(static_cast<std::int64_t>(variant.index()));
    std::visit([&](const auto& form) { add(form); }, variant);
  }
  void add(std::pair<int, int> edge) { add(edge.first, edge.second); }
  void add(Diagram::Edge edge) { add(edge.letter, edge.target); }
  void add(Range range) { add(range.least, range.most); }
  void add(Truth truth) {
    add(truth.var, truth.value, static_cast<int>(truth.test), truth.negated);
  }
  void add(const Term& term) { add(term.var, term.coefficient, term.guard); }

  // A later variable goes by its definition. A free one goes by its turn within its source, and so
  // must serve no other.
  void add(Var var) {
    if (var.id < first_variables_) return add(var.id);
    std::optional<Known>& known = known_[var.id];
    if (!known) {
      const std::uint64_t outer = std::exchange(hash_, 0);
      const bool was_local = std::exchange(is_local_, false);
      add(model_.definition_of(var));
      if (std::holds_alternative<std::monostate>(model_.definition_of(var))) {
        is_local_ = model_.range_of(var).count() > 1;
        add(model_.range_of(var), is_local_ ? ++free_variables_[source_] : 0);
      }
      known = {std::exchange(hash_, outer), is_local_ ? std::optional(source_) : std::nullopt};
      is_local_ = was_local;
    }
    if (known->owner.value_or(source_) != source_) throw NoFingerprint();
    is_local_ = is_local_ || known->owner;
    add(first_variables_, static_cast<std::int64_t>(known->hash));
  }

  void add(const AnyOf& any) { add(any.truths); }
  void add(const AllOf& all) { add(all.truths); }
  void add(const Count& count) { add(count.truths, count.range); }
  void add(const AllDifferent& different) { add(different.vars); }
  void add(const Linear& linear) { add(linear.terms, linear.range); }
  void add(const Relation& relation) { add_table(relation.vars, relation.allows); }
  void add(const Table& table) { add(table.vars, table.rows); }
  void add(const Element& element) { add(element.index, element.list, element.item); }
  void add(const Connected& connected) { add(connected.nodes, connected.edges); }
  void add(const Automaton& automaton) {
    const Alphabets alphabets = alphabets_of(automaton.vars);
    const auto diagram =
        diagram_of(automaton, alphabets, [&](std::size_t moves) { charge(moves); });
    add(automaton.vars, alphabets, diagram.has_value());
    if (!diagram) return;
    for (const Diagram::Layer& layer : diagram->layers) {
      add(layer.edges);
      for (const std::size_t end : layer.ends) add(static_cast<std::int64_t>(end));
    }
  }

  void add(std::monostate /*free*/) {}
  void add(const TruthOf& truth) { add(truth.kind); }
  void add(const FunctionOf& function) { add_table(function.vars, function.value); }
  void add(const SumOf& sum) { add(sum.terms); }
  void add(const ExtremeOf& extreme) { add(extreme.vars, extreme.largest); }
  void add(const FirstOf& first) { add(first.truths); }
  void add(const UseOf& use) { add(use.vars, use.value); }
  void add(const ChoiceOf& choice) { add(choice.truths, choice.vars); }

  Alphabets alphabets_of(const Vars& vars) {
    Alphabets alphabets;
    for (const Var var : vars) {
      const Range range = model_.range_of(var);
      charge(range.count());
      std::vector<int>& values = alphabets.emplace_back(range.count());
      std::iota(values.begin(), values.end(), range.least);
    }
    return alphabets;
  }

  // Code cannot be compared, but its value for each row can.
  template <class Function>
  void add_table(const Vars& vars, const Function& function) {
    add(vars);
    std::vector<int> row;
    for (const Var var : vars) {
      add(model_.range_of(var));
      row.push_back(model_.range_of(var).least);
    }
    std::size_t carry = 0;
    do {
      charge(1);
      add(function(row));
      for (carry = 0; carry < row.size() && ++row[carry] > model_.range_of(vars[carry]).most;
           ++carry)
        row[carry] = model_.range_of(vars[carry]).least;
    } while (carry < row.size());
  }

  void charge(std::size_t steps) {
    constexpr std::size_t most_steps = 2'000'000;
    stop_check_.after(steps);
    if ((steps_ += steps) > most_steps) throw NoFingerprint();
  }

  const Model& model_;
  int first_variables_;
  StopCheck stop_check_{model_.cancellation()};
  std::size_t steps_ = 0;
  std::vector<std::optional<Known>> known_;
  /// By source: how many it has had so far.
  std::map<int, int> free_variables_;

  std::uint64_t hash_ = 0;
  int source_ = 0;
  /// Whether what is being hashed rests on a free variable.
  bool is_local_ = false;
};

}  // namespace

bool Fingerprint::implies(const Fingerprint& other) const {
  return ranges == other.ranges && std::ranges::all_of(other.parts, [&](std::uint64_t part) {
           return std::ranges::binary_search(parts, part);
         });
}

std::optional<Fingerprint> fingerprint_of(const Model& model, int first_variables) try {
  Hasher hasher(model, first_variables);
  Fingerprint fingerprint{hasher.of_ranges()};
  std::map<int, std::uint64_t> by_source;
  for (const Constraint& constraint : model.constraints()) {
    std::uint64_t& hash = by_source[constraint.source];
    hash = hasher.extend(hash, constraint);
  }
  for (const auto& [source, hash] : by_source) fingerprint.parts.push_back(hash);
  std::ranges::sort(fingerprint.parts);
  return fingerprint;
} catch (const NoFingerprint&) {
  return std::nullopt;
}

}  // namespace nobodyhome
