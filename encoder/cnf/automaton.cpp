#include "encoder/cnf/kinds.hpp"
#include "encoder/model/diagram.hpp"

// An automaton, or a relation of several variables, is encoded as its decision diagram.

namespace nobodyhome {
namespace {

void add_without_repeats(Cnf& cnf, Literals& clause) {
  std::ranges::sort(clause);
  clause.erase(std::unique(clause.begin(), clause.end()), clause.end());
  cnf.add(clause);
}

// Ties the literals of one layer's nodes to new ones for the next. Those of one path are true.
Literals encode_step(Cnf& cnf, const Choices& choices, const Diagram::Layer& layer,
                     const Literals& before, std::size_t targets) {
  Literals after;
  std::vector<Literals> ways_in;
  for (std::size_t i = 0; i < targets; ++i) {
    after.push_back(targets == 1 ? always : cnf.new_variable());
    ways_in.push_back({~after.back()});
  }
  std::vector<Literals> choices_in = ways_in;
  std::vector<Literals> allowed_from;
  for (const Choice& choice : choices) allowed_from.push_back({~choice.literal});

  Literals ways_out;
  Literals move;
  for (std::size_t from = 0; from < layer.nodes(); ++from) {
    const Diagram::Node node = layer.node(from);
    ways_out.assign({~before[from]});
    const bool one_way =
        node.size() == choices.size() &&
        std::ranges::count(node, node.front().target, &Diagram::Edge::target) == std::ssize(node);
    auto edge = node.begin();
    for (int letter = 0; letter < std::ssize(choices); ++letter) {
      const Literal choice = choices[letter].literal;
      move.assign({~before[from], ~choice});
      if (edge != node.end() && edge->letter == letter)
        allowed_from[letter].push_back(before[from]);
      for (; edge != node.end() && edge->letter == letter; ++edge) {
        move.push_back(after[edge->target]);
        ways_out.push_back(after[edge->target]);
        ways_in[edge->target].push_back(before[from]);
        choices_in[edge->target].push_back(choice);
      }
      if (!one_way) cnf.add(move);
    }
    add_without_repeats(cnf, ways_out);
  }
  for (Literals& clause : ways_in) add_without_repeats(cnf, clause);
  for (Literals& clause : choices_in) {
    std::ranges::sort(clause);
    clause.erase(std::unique(clause.begin(), clause.end()), clause.end());
    if (clause.size() <= choices.size()) cnf.add(clause);
  }
  for (const Literals& clause : allowed_from) {
    if (clause.size() <= layer.nodes()) cnf.add(clause);
  }
  return after;
}

template <class Words>
void require_word(Cnf& cnf, std::vector<Choices> steps, const Words& words) {
  // A move is hashed, stored and compared: as much work as this many literals.
  constexpr std::size_t cost_of_a_move = 8;
  Alphabets alphabets;
  for (Choices& choices : steps) {
    std::erase_if(choices, [&](Choice choice) { return cnf.is_false(choice.literal); });
    std::vector<int>& values = alphabets.emplace_back();
    for (const Choice& choice : choices) values.push_back(choice.value);
  }
  const std::optional<Diagram> diagram =
      diagram_of(words, alphabets, [&](std::size_t moves) { cnf.charge(cost_of_a_move * moves); });
  if (!diagram) return cnf.add({never});
  const std::vector<Diagram::Layer>& layers = diagram->layers;
  Literals current{always};
  for (std::size_t step = 0; step < steps.size(); ++step)
    current = encode_step(cnf, steps[step], layers[step], current,
                          step + 1 < steps.size() ? layers[step + 1].nodes() : 1);
}

template <class Words>
void lower_words(Lowering& lowering, const Words& words, Sense sense) {
  std::vector<Choices> steps;
  for (const Var var : words.vars) steps.push_back(lowering.choices(var));
  if (sense == Sense::holds) return require_word(lowering.cnf(), std::move(steps), words);
  require_word(lowering.cnf(), std::move(steps), complement_of(words));
}

}  // namespace

void require_run(Cnf& cnf, std::vector<Choices> steps, const Automaton& automaton) {
  require_word(cnf, std::move(steps), automaton);
}

void lower_as_a_diagram(Lowering& lowering, const Relation& relation, Sense sense) {
  // Far too many rows are refused before any is tried.
  std::size_t rows = 1;
  for (const Var var : relation.vars) lowering.cnf().charge(rows *= lowering.choices(var).size());
  lower_words(lowering, relation, sense);
}

void lower_kind(Lowering& lowering, const Automaton& automaton, Sense sense) {
  lower_words(lowering, automaton, sense);
}

}  // namespace nobodyhome
