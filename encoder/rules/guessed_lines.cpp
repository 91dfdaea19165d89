#include "encoder/rules/guessed_lines.hpp"

#include "encoder/puzzle/rule.hpp"

namespace nobodyhome {
namespace {

void state_on_values(Scope& scope, Clue clue, const Vars& values) {
  clue.cells.resize(values.size());
  std::ranges::transform(values, clue.cells.begin(), Scope::stand_in);
  clue.rule->state(scope, clue);
}

}  // namespace

Range values_in_the_grid(Scope& scope) {
  return scope.model().range_of(scope.values(scope.layout().cells()));
}

std::pair<Var, Var> ends_of(Scope& scope, const GuessedLine& line) {
  Model& model = scope.model();
  const Var first = model.add_variable(values_in_the_grid(scope));
  const Var last = model.add_variable(values_in_the_grid(scope));
  for (std::size_t i = 0; i < line.places.size(); ++i) {
    model.when(line.is_first(model, i), [&] { model.require(equal(first, line.places[i].value)); });
    model.when(line.is_last(model, i), [&] { model.require(equal(last, line.places[i].value)); });
  }
  return {first, last};
}

void state_by_length(Scope& scope, const Clue& clue, const GuessedLine& line) {
  Model& model = scope.model();
  for (std::size_t first = 0; first < line.places.size(); ++first) {
    const Truth starts = line.is_first(model, first);
    Vars values;
    for (std::size_t last = first; last < line.places.size() && starts != !surely; ++last) {
      values.push_back(line.places[last].value);
      if (last == first) continue;
      model.when(model.all_of({starts, line.is_last(model, last)}),
                 [&] { state_on_values(scope, clue, values); });
    }
  }
}

void state_by_ends(Scope& scope, const Clue& clue, const GuessedLine& line) {
  Model& model = scope.model();
  const std::pair<Var, Var> ends = ends_of(scope, line);
  state_on_values(scope, clue, {ends.first, ends.second});
  for (std::size_t i = 0; i < line.places.size(); ++i) {
    const GuessedLine::Place& place = line.places[i];
    model.when(model.all_of({place.is_on, !line.is_first(model, i), !line.is_last(model, i)}), [&] {
      state_on_values(scope, clue, {ends.first, place.value, ends.second});
    });
  }
}

}  // namespace nobodyhome
