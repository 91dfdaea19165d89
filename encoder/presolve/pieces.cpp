#include "encoder/presolve/pieces.hpp"

#include <array>

#include "encoder/model/phrases.hpp"

namespace nobodyhome {
namespace {

constexpr std::size_t most_pieces = 40;
// Among more than these, the ban on crossing costs more than it gains.
constexpr std::size_t most_pieces_paired = 6;

// The tests of which a truth says that one holds.
Truths cases_of(const Model& model, Truth truth) {
  if (truth.var == Var() || truth != is(truth.var, 1)) return {truth};
  const auto* defined = std::get_if<TruthOf>(&model.definition_of(truth.var));
  const auto* any = defined == nullptr ? nullptr : std::get_if<AnyOf>(&defined->kind);
  return any == nullptr ? Truths{truth} : any->truths;
}

bool exclude_each_other(const Model& model, Truth a, Truth b) {
  for (const Truth one : cases_of(model, a)) {
    for (const Truth other : cases_of(model, b)) {
      const bool are_values =
          one.var != Var() && one == is(one.var, one.value) && other == is(one.var, other.value);
      if (one != !other && (!are_values || one == other)) return false;
    }
  }
  return true;
}

// Around a face, two pieces do not take turns: by the Jordan curve theorem, one would cut the
// other.
void forbid_crossing(Model& model, const Connected& a, const Connected& b,
                     const std::vector<int>& face) {
  for (const auto& [first, second] : {std::pair(&a, &b), std::pair(&b, &a)}) {
    if (face.size() == 4) {
      model.require(AnyOf{{!first->nodes[face[0]], !second->nodes[face[1]], !first->nodes[face[2]],
                           !second->nodes[face[3]]}});
      continue;
    }
    // Whether the nodes so far have had one, two and three turns.
    std::array turns{!surely, !surely, !surely};
    for (const int node : face) {
      model.require(AnyOf{{!turns[2], !second->nodes[node]}});
      turns[2] = model.any_of({turns[2], model.all_of({turns[1], first->nodes[node]})});
      turns[1] = model.any_of({turns[1], model.all_of({turns[0], second->nodes[node]})});
      turns[0] = model.any_of({turns[0], first->nodes[node]});
    }
  }
}

void take_size_from_counts(const Model& model, Connected& piece, Truth condition) {
  const auto same = [&](Truth a, Truth b) {
    return a == b || cases_of(model, a) == cases_of(model, b);
  };
  for (const Constraint& constraint : model.constraints()) {
    const auto* count = std::get_if<Count>(&constraint.kind);
    if (count != nullptr && !constraint.negated &&
        (constraint.condition == surely || constraint.condition == condition) &&
        std::ranges::equal(count->truths, piece.nodes, same))
      piece.size = overlap(piece.size, count->range);
  }
}

}  // namespace

bool are_apart(const Model& model, const Connected& a, const Connected& b) {
  return a.edges == b.edges && std::ranges::equal(a.nodes, b.nodes, [&](Truth one, Truth other) {
           return exclude_each_other(model, one, other);
         });
}

void strengthen_pieces(Model& model) {
  std::vector<std::pair<Connected, Truth>> pieces;
  for (Constraint& constraint : model.constraints()) {
    auto* piece = std::get_if<Connected>(&constraint.kind);
    if (piece == nullptr || constraint.negated || pieces.size() == most_pieces) continue;
    take_size_from_counts(model, *piece, constraint.condition);
    pieces.emplace_back(*piece, constraint.condition);
  }
  if (pieces.size() > most_pieces_paired) return;
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      const Connected& a = pieces[i].first;
      const Connected& b = pieces[j].first;
      if (!are_apart(model, a, b)) continue;
      model.when(model.all_of({pieces[i].second, pieces[j].second}), [&] {
        for (const std::vector<int>& face : a.faces) forbid_crossing(model, a, b, face);
      });
    }
  }
}

}  // namespace nobodyhome
