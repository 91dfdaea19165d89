#include "encoder/rules/kit.hpp"

namespace nobodyhome {
namespace {

bool skyscraper_holds(const Board& board, const Clue& clue) {
  int seen = 0;
  Digit tallest = 0;
  for (const Digit digit : board.values(clue.cells)) {
    if (digit > tallest) ++seen;
    tallest = std::max(tallest, digit);
  }
  return seen == clue.value();
}

void state_skyscraper(Scope& scope, const Clue& clue) {
  Model& model = scope.model();
  const Vars heights = scope.values(clue.cells);
  const int highest = model.range_of(heights).most;
  Var tallest = model.constant(0);
  Truths visible;
  for (const Var height : heights) {
    // Implied: a tall one near the front would hide too many.
    const int in_front = static_cast<int>(visible.size());
    scope.require(passes(height, [=, wanted = clue.value()](int own) {
      return in_front + 1 + highest - own >= wanted;
    }));
    visible.push_back(model.truth_of(rises(tallest, height)));
    tallest = largest_of(model, {tallest, height});
  }
  scope.require(Count{visible, exactly(clue.value())});
}

bool hidden_skyscraper_holds(const Board& board, const Clue& clue) {
  const std::vector<int> heights = board.values(clue.cells);
  const auto first_hidden = std::ranges::is_sorted_until(heights);
  return first_hidden != heights.end() && *first_hidden == clue.value();
}

// A state is 2 more than the place of the tallest so far in the range, or 1 once the clue is met.
void state_hidden_skyscraper(Scope& scope, const Clue& clue) {
  using State = Automaton::State;
  const Vars heights = scope.values(clue.cells);
  const auto next = [least = scope.model().range_of(heights).least, wanted = clue.value()](
                        int /*step*/, State state, int height) -> std::optional<State> {
    if (state == 1) return state;
    if (height - least + 2 >= state) return height - least + 2;
    return height == wanted ? std::optional<State>(1) : std::nullopt;
  };
  scope.require(Automaton{heights, next, [](State state) { return state == 1; }});
}

std::string skyscraper_reads(const Layout& layout, const Clue& clue, const Fits& fits) {
  constexpr std::size_t most_named = 3;
  if (!can_list_sets(layout, clue)) return "";
  const Digit tallest = layout.digits().most;
  if (clue.value() == 1) return fmt::format("sees only the {}", tallest);
  std::vector<std::string> places;
  for (std::size_t place = 0; place < clue.cells.size(); ++place) {
    std::vector cells(clue.cells.size(), digits_but(layout, {}));
    cells[place] = {tallest};
    if (fits(cells)) places.push_back(name_of(clue.cells[place]));
  }
  const std::string where =
      places.empty() || places.size() > most_named ? "" : ", which is in " + listed(places, "or");
  if (clue.value() == 2)
    return fmt::format("sees {}, and then nothing taller before the {}{}", name_of(clue.cell()),
                       tallest, where);
  return fmt::format("sees {} rising digits before the {}{}", clue.value() - 1, tallest, where);
}

}  // namespace

constinit const Rule rules::skyscraper{
    .name = "skyscraper",
    .shape = Shape::outside,
    .values = Values::number,
    .spelling = {.aliases = "skyscrapers",
                 .example = "r10c5 = 3",
                 .fpuzzles = {"skyscraper", FpuzzlesKey::Form::entries, "Skyscraper"}},
    .words = {.meaning = "A number in a square outside the grid counts the digits of its row or "
                         "column that are "
                         "larger than all before them, seen from there.",
              .noun = "skyscraper",
              .technique = "skyscraper",
              .reads = skyscraper_reads},
    .look = {Look::Style::square_outside, "#000000"},
    .check = {.holds = skyscraper_holds},
    .state = state_skyscraper,
};

constinit const Rule rules::hidden_skyscraper{
    .name = "hidden-skyscraper",
    .shape = Shape::outside,
    .values = Values::number,
    .spelling = {.example = "r0c3 = 4"},
    .words = {.meaning = "A number after an H outside the grid is the first digit, seen from "
                         "there, that is smaller "
                         "than one before it."},
    .look = {Look::Style::number_outside, "#000000", "H"},
    .check = {.holds = hidden_skyscraper_holds},
    .state = state_hidden_skyscraper,
};

}  // namespace nobodyhome
