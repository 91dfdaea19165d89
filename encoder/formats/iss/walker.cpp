#include "encoder/formats/iss/walker.hpp"

#include <memory>

#include "encoder/base/refuse.hpp"

namespace nobodyhome::iss {
namespace {

[[noreturn]] void give_up() {
  refuse(Code::cannot_convert, "it has no such type, and none that serves instead");
}

}  // namespace

class Unfolder {
 public:
  Unfolder(Model& model, int cells) : model_(model), cells_(cells) {}

  Walker on_cells(const Kind& kind) {
    Walker walker = std::visit([&](const auto& own) { return walker_for(own); }, kind);
    int depth = 0;
    while (!std::ranges::all_of(walker.vars, [&](Var var) { return var.id < cells_; })) {
      walker = unfolded(std::move(walker));
      if (++depth > deepest) give_up();
    }
    return walker;
  }

 private:
  static constexpr std::size_t longest = 2000;
  static constexpr int deepest = 500;

  Var var_in(Truth test) { return test.var.id < 0 ? model_.constant(test.value) : test.var; }
  Vars vars_in(const Truths& tests) {
    Vars vars;
    for (const Truth test : tests) vars.push_back(var_in(test));
    return vars;
  }

  Walker walker_for(const AnyOf& any) { return walker_for(Count{any.truths, at_least(1)}); }

  Walker walker_for(const Count& count) {
    const auto read = [count](int step, Memory& memory, int value) {
      memory[0] += passes_test(count.truths[step], value) ? 1 : 0;
      if (count.range.most >= std::ssize(count.truths))
        memory[0] = std::min(memory[0], std::max(count.range.least, 0));
      return memory[0] <= count.range.most;
    };
    return {vars_in(count.truths), {0}, read, [range = count.range](const Memory& memory) {
              return range.contains(memory[0]);
            }};
  }

  // Each term is read as its guard and then its value.
  Walker walker_for(const Linear& linear) {
    Vars vars;
    for (const Term& term : linear.terms) vars.insert(vars.end(), {var_in(term.guard), term.var});
    const auto read = [terms = linear.terms](int step, Memory& memory, int value) {
      const Term& term = terms[step / 2];
      memory = step % 2 == 0
                   ? Memory{memory[0], passes_test(term.guard, value) ? term.coefficient : 0}
                   : Memory{memory[0] + memory[1] * value};
      return true;
    };
    return {vars, {0}, read, [range = linear.range](const Memory& memory) {
              return range.contains(memory[0]);
            }};
  }

  static Walker walker_for(const Relation& relation) {
    const auto read = [relation](int /*step*/, Memory& memory, int value) {
      memory.push_back(value);
      return memory.size() < relation.vars.size() || relation.allows(std::exchange(memory, {}));
    };
    return {relation.vars, {}, read, [](const Memory&) { return true; }};
  }

  static Walker walker_for(const Automaton& automaton) {
    const auto states = std::make_shared<std::vector<Automaton::State>>(1, 0);
    const auto read = [states, automaton](int step, Memory& memory, int value) {
      const auto next = automaton.next(step, (*states)[memory[0]], value);
      if (!next) return false;
      memory = {static_cast<int>(std::ranges::find(*states, *next) - states->begin())};
      if (memory[0] == std::ssize(*states)) states->push_back(*next);
      return true;
    };
    return {automaton.vars, {0}, read, [=](const Memory& memory) {
              return automaton.accepts((*states)[memory[0]]);
            }};
  }

  static Walker walker_for(const Element& element) {
    Vars vars{element.index};
    vars.insert(vars.end(), element.list.begin(), element.list.end());
    vars.push_back(element.item);
    // It remembers the index until it is there, and then the item.
    const auto read = [last = static_cast<int>(vars.size()) - 1](int step, Memory& memory,
                                                                 int value) {
      if (step == last) return std::exchange(memory, {}) == Memory{0, value};
      if (step == 0 || memory[0] == step) memory = step == 0 ? Memory{value} : Memory{0, value};
      return true;
    };
    return {vars, {}, read, [](const Memory&) { return true; }};
  }

  template <class Other>
  static Walker walker_for(const Other& /*other*/) {
    give_up();
  }

  // The automaton that gives the value of a variable from the cells that it rests on.
  struct Source {
    Vars cells;
    std::function<void(int step, Memory&, int value)> read;
    std::function<int(const Memory&)> value;
  };

  Source source_of(Var var) {
    const auto remember = [](int /*step*/, Memory& memory, int value) { memory.push_back(value); };
    if (var.id < cells_) return {{var}, remember, [](const Memory& memory) { return memory[0]; }};
    if (model_.range_of(var).count() == 1)
      return {{}, remember, [value = model_.range_of(var).least](const Memory&) { return value; }};
    const Definition& definition = model_.definition_of(var);
    const auto fold = [](Vars vars, int start, auto step) {
      return Source{std::move(vars),
                    [=](int place, Memory& memory, int value) {
                      memory = {step(place, memory.empty() ? start : memory[0], value)};
                    },
                    [start](const Memory& memory) { return memory.empty() ? start : memory[0]; }};
    };
    if (const auto* function = std::get_if<FunctionOf>(&definition))
      return {function->vars, remember, function->value};
    if (const auto* use = std::get_if<UseOf>(&definition))
      return fold(use->vars, 0, [wanted = use->value](int, int used, int value) {
        return value == wanted ? 1 : used;
      });
    if (const auto* extreme = std::get_if<ExtremeOf>(&definition))
      return fold(extreme->vars, 0, [most = extreme->largest](int place, int best, int value) {
        return place == 0 || (value > best) == most ? value : best;
      });
    if (const auto* first = std::get_if<FirstOf>(&definition)) {
      const auto none = static_cast<int>(first->truths.size());
      return fold(vars_in(first->truths), none,
                  [tests = first->truths, none](int place, int found, int value) {
                    return found == none && passes_test(tests[place], value) ? place : found;
                  });
    }
    std::optional<Terms> terms;
    if (const auto* sum = std::get_if<SumOf>(&definition)) terms = sum->terms;
    if (const auto* choice = std::get_if<ChoiceOf>(&definition)) {
      terms = terms_of(choice->vars);
      for (std::size_t i = 0; i < terms->size(); ++i) (*terms)[i].guard = choice->truths[i];
    }
    if (terms) {
      const Walker walker = walker_for(Linear{*terms, {}});
      return {walker.vars,
              [walker](int step, Memory& memory, int value) {
                memory = step == 0 ? walker.start : memory;
                walker.read(step, memory, value);
              },
              [](const Memory& memory) { return memory.empty() ? 0 : memory[0]; }};
    }
    const auto* test = std::get_if<TruthOf>(&definition);
    if (test == nullptr) give_up();
    // The last number of a memory says whether the constraint may still hold.
    const Walker walker =
        std::visit([&](const auto& kind) { return walker_for(kind); }, test->kind);
    const auto read = [walker](int step, Memory& memory, int value) {
      if (step > 0 && memory.back() == 0) return;
      memory = step == 0 ? walker.start : Memory(memory.begin(), memory.end() - 1);
      const bool alive = walker.read(step, memory, value);
      memory.resize(alive ? memory.size() : 0);
      memory.push_back(alive ? 1 : 0);
    };
    return {walker.vars, read, [walker](const Memory& memory) {
              return (memory.empty()
                          ? walker.holds(walker.start)
                          : memory.back() == 1 && walker.holds({memory.begin(), memory.end() - 1}))
                         ? 1
                         : 0;
            }};
  }

  // The same over the variables that its own are defined by. A memory is then the old one, the
  // source's, and the length of the old one.
  Walker unfolded(Walker outer) {
    // The functions below share these two. Copies would multiply with each level of definitions.
    const auto walker = std::make_shared<const Walker>(std::move(outer));
    const auto shared_sources = std::make_shared<std::vector<Source>>();
    std::vector<Source>& sources = *shared_sources;
    std::vector<std::pair<int, int>> places;
    Walker flat;
    for (const Var var : walker->vars) {
      sources.push_back(source_of(var));
      for (const Var cell : sources.back().cells) {
        places.emplace_back(sources.size() - 1,
                            places.empty() || places.back().first + 1 != std::ssize(sources)
                                ? 0
                                : places.back().second + 1);
        flat.vars.push_back(cell);
      }
      if (flat.vars.size() > longest) give_up();
    }
    // Feeds the constants from this source on, up to one that needs a cell.
    const auto catch_up = [=](std::size_t source, Memory& memory) {
      for (; source < shared_sources->size() && (*shared_sources)[source].cells.empty(); ++source) {
        if (!walker->read(static_cast<int>(source), memory, (*shared_sources)[source].value({})))
          return false;
      }
      return true;
    };
    flat.start = walker->start;
    const bool alive = catch_up(0, flat.start);
    flat.start.push_back(static_cast<int>(flat.start.size()));
    flat.read = [=](int step, Memory& memory, int value) {
      const auto [number, place] = places[step];
      Memory own(memory.begin() + memory.back(), memory.end() - 1);
      memory.resize(memory.back());
      (*shared_sources)[number].read(place, own, value);
      const bool is_last = place + 1 == std::ssize((*shared_sources)[number].cells);
      if (!alive ||
          (is_last && !(walker->read(number, memory,
                                     (*shared_sources)[number].value(std::exchange(own, {}))) &&
                        catch_up(number + 1, memory))))
        return false;
      own.push_back(static_cast<int>(memory.size()));
      memory.insert(memory.end(), own.begin(), own.end());
      return true;
    };
    flat.holds = [=](const Memory& memory) {
      return alive && walker->holds({memory.begin(), memory.end() - 1});
    };
    return flat;
  }

  Model& model_;
  int cells_;
};

Walker walker_on_cells(Model& model, const Kind& kind, int cells) {
  return Unfolder(model, cells).on_cells(kind);
}

Automaton numbered(const Walker& walker, bool wanted) {
  constexpr Automaton::State failed = 1;
  const auto memories = std::make_shared<std::vector<Memory>>(2, walker.start);
  const auto numbers = std::make_shared<std::map<Memory, Automaton::State>>();
  return {{},
          [=](int step, Automaton::State state, int value) -> std::optional<Automaton::State> {
            Memory memory = (*memories)[state];
            if (state == failed || !walker.read(step, memory, value))
              return wanted ? std::nullopt : std::optional(failed);
            const auto [entry, is_new] = numbers->try_emplace(memory, memories->size());
            if (is_new) memories->push_back(memory);
            return entry->second;
          },
          [=](Automaton::State state) {
            return (state != failed && walker.holds((*memories)[state])) == wanted;
          }};
}

}  // namespace nobodyhome::iss
