#include "encoder/presolve/regions.hpp"

#include <set>

#include "encoder/model/distances.hpp"
#include "encoder/model/phrases.hpp"

namespace nobodyhome {
namespace {

struct Partition {
  /// Of one of the regions; the others differ only in their label.
  Connected region;
  Truth condition;
  Vars labels{};
  std::set<int> values{};
};

std::vector<Partition> partitions_in(const Model& model) {
  std::map<Vars, Partition> by_labels;
  for (const Constraint& constraint : model.constraints()) {
    const auto* piece = std::get_if<Connected>(&constraint.kind);
    if (piece == nullptr || constraint.negated || piece->size.count() != 1 || piece->nodes.empty())
      continue;
    Vars labels;
    for (const Truth node : piece->nodes) labels.push_back(node.var);
    const int value = piece->nodes.front().value;
    if (piece->nodes != each_is(labels, value) || std::ranges::count(labels, Var()) > 0) continue;
    Partition& partition =
        by_labels.try_emplace(labels, Partition{*piece, constraint.condition, labels})
            .first->second;
    const Connected& first = partition.region;
    if (constraint.condition == partition.condition && piece->size == first.size &&
        piece->edges == first.edges && piece->distinct == first.distinct)
      partition.values.insert(value);
  }
  std::vector<Partition> whole;
  for (auto& [labels, partition] : by_labels) {
    if (std::ssize(partition.values) * partition.region.size.least == std::ssize(labels))
      whole.push_back(std::move(partition));
  }
  return whole;
}

// "These two are in one region" holds whatever the labels, so what is learnt of it holds for all.
void state_by_pairs(Model& model, const Partition& partition) {
  constexpr int radius = 2;
  const Connected& region = partition.region;
  const int nodes = static_cast<int>(partition.labels.size());
  const std::vector<std::vector<int>> neighbours = region.neighbours();
  std::vector<std::vector<int>> distances;
  std::vector<std::map<int, Truth>> together(nodes);
  for (int i = 0; i < nodes; ++i) {
    distances.push_back(distances_from(i, neighbours));
    for (int j = 0; j < i; ++j) {
      if (distances[i][j] > radius) continue;
      together[i][j] = together[j][i] =
          model.truth_of(equal(partition.labels[i], partition.labels[j]));
      if (region.distinct.empty()) continue;
      model.when(together[i][j], [&] {
        model.require(AllDifferent{{region.distinct[i], region.distinct[j]}});
      });
    }
  }
  for (int i = 0; i < nodes; ++i) {
    for (const auto& [j, both] : together[i]) {
      for (const auto& [k, others] : together[i]) {
        if (k < j && together[j].contains(k) &&
            std::min({distances[i][j], distances[i][k], distances[j][k]}) == 1)
          model.require(AnyOf{{!both, !others, together[j][k]}});
      }
    }
    // A region that goes on has another node at each step from this one.
    for (int steps = 1; steps <= radius && steps < region.size.least; ++steps) {
      Count near{{}, at_least(steps)};
      for (const auto& [j, both] : together[i]) {
        if (distances[i][j] <= steps) near.truths.push_back(both);
      }
      model.require(std::move(near));
    }
  }
}

}  // namespace

void add_shared_regions(Model& model) {
  for (const Partition& partition : partitions_in(model))
    model.when(partition.condition, [&] { state_by_pairs(model, partition); });
}

}  // namespace nobodyhome
