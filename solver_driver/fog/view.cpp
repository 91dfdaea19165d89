#include "solver_driver/fog/view.hpp"

#include <deque>

#include "encoder/formula/formula.hpp"
#include "encoder/puzzle/statement.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/letters.hpp"

namespace nobodyhome::fog {
namespace {

bool stands_outside(const Rule& rule) {
  return rule.shape == Shape::outside || rule.shape == Shape::diagonal;
}

bool reads_clues_in_the_grid(const Rule& rule) {
  return rule.statement != nullptr &&
         !std::ranges::all_of(rule.statement->counted,
                              [](const Rule* kind) { return stands_outside(*kind); });
}

// A setter who hides a clue draws something in its place, which is taken to show as much.
Portraits portraits_with_none_hidden(const Document& document, const Puzzle& puzzle) {
  std::deque<Restyle> kept;
  Restyles restyles;
  for (const Restyle* restyle : document.all<Restyle>()) {
    kept.emplace_back(*restyle).styling.is_hidden = false;
    restyles.push_back(&kept.back());
  }
  return portraits_of(puzzle, restyles);
}

// Its digits stand in rows of two, and one is legible once half of it is lit.
std::vector<int> legible_digits(const Clue& quadruple, const Light& light) {
  const std::size_t count = quadruple.values.size();
  std::vector<int> digits;
  for (std::size_t i = 0; i < count; ++i) {
    int quarters = 0;
    int lit = 0;
    for (std::size_t quarter = 0; quarter < 4; ++quarter) {
      const bool is_in_its_row = count <= 2 || quarter / 2 == i / 2;
      const bool is_in_its_column = (i + 1 == count && i % 2 == 0) || quarter % 2 == i % 2;
      if (!is_in_its_row || !is_in_its_column) continue;
      ++quarters;
      lit += light.is_lit(quadruple.cells[quarter]) ? 1 : 0;
    }
    if (2 * lit >= quarters) digits.push_back(quadruple.values[i]);
  }
  return digits;
}

bool is_a_square(const Cells& cells) {
  return cells == Block{cells.front(), cells.front() + Step{1, 1}}.cells();
}

bool is_a_region_sum_line(const Layout& layout, const Clue& clue) {
  for (int i = 1; i < std::ssize(clue.cells); ++i) {
    const Cell from = clue.cells[i - 1];
    const Cell to = clue.cells[i];
    if (!touch(from, to) || !layout.region_of(from) || !layout.region_of(to) ||
        (layout.region_of(from) != layout.region_of(to)) !=
            (std::ranges::count(clue.breaks, i) > 0))
      return false;
  }
  return true;
}

}  // namespace

Puzzle as_drawn(Puzzle puzzle) {
  const Layout& layout = puzzle.layout;
  const ClueIndex clues(puzzle);
  if (layout.has_unknown_regions() || layout.regions_overlap() ||
      clues.gaps_matter(rules::equal_sum) || clues.gaps_matter(rules::region_sum) ||
      !std::ranges::all_of(clues.of(rules::equal_sum),
                           [&](const Clue* clue) { return is_a_region_sum_line(layout, *clue); }))
    return puzzle;
  for (Clue& clue : puzzle.clues) {
    if (clue.rule != &rules::equal_sum) continue;
    clue.rule = &rules::region_sum;
    clue.breaks.clear();
  }
  return puzzle;
}

View::View(const Document& document, const Puzzle& puzzle)
    : puzzle_(puzzle), portraits_(portraits_with_none_hidden(document, puzzle)) {
  std::map<std::pair<Look::Style, std::string>, std::size_t> by_look;
  for (const Portrait& portrait : portraits_) {
    const Rule& rule = *portrait.clue->rule;
    hides_values_ = hides_values_ || (rule.is_declaration() && reads_clues_in_the_grid(rule));
    const auto look = stands_outside(rule) || portrait.clue->cells.empty()
                          ? std::pair(Look::Style::none, std::string())
                          : std::pair(portrait.style, portrait.colour);
    family_of_.push_back(by_look.try_emplace(look, families_.size()).first->second);
    families_.resize(by_look.size());
    families_[family_of_.back()].first.push_back(&portrait);
  }
  for (auto& [family, drawn] : families_) {
    drawn = are_lines(family) ? Drawn::as_lines : Drawn::otherwise;
    if (are_cages(family)) drawn = Drawn::as_cages;
  }
}

// Whether it is one sign on a cell, an edge or a corner, of which no more can lie elsewhere.
bool View::is_a_lone_mark(int clue) const {
  const Portrait& own = portraits_[clue];
  const Rule& rule = *own.clue->rule;
  if (rule.shape == Shape::cell || rule.shape == Shape::pair || rule.shape == Shape::corner)
    return true;
  if (!rule.is(StatementRole::kind)) return false;
  if (rule.statement->footing != language::Footing::any_cells) return true;
  using enum Look::Style;
  const std::size_t size = own.style == dots || own.style == walls || own.style == doors ? 2 : 1;
  return std::ranges::all_of(families_[family_of_[clue]].first, [&](const Portrait* other) {
    return other->clue->rule != &rule || places_of(*other->clue).size() <= size;
  });
}

bool View::shows_all_of(int clue, const Light& light) const {
  const Portrait& portrait = portraits_[clue];
  const Rule& rule = *portrait.clue->rule;
  if (light.is_all_lit() || rule.is_declaration()) return true;
  if (reads_clues_in_the_grid(rule) || (hides_values_ && &rule != &rules::given)) return false;
  const Cells cells = places_of(*portrait.clue);
  const auto is_in_the_grid = [&](Cell cell) { return puzzle_.layout.contains(cell); };
  if (portrait.clue->children.empty() && std::ranges::none_of(cells, is_in_the_grid)) return true;
  // Half a sign on an edge is as good as all of it.
  using enum Look::Style;
  constexpr std::array on_edges{dot, label_on_edge, dots, walls, doors};
  if (cells.size() == 2 && are_neighbours(cells[0], cells[1]) && is_a_lone_mark(clue) &&
      std::ranges::count(on_edges, portrait.style) > 0)
    return shows_some_of(clue, light);
  const auto& [family, drawn] = families_[family_of_[clue]];
  if (is_a_line(portrait) && !is_a_lone_mark(clue)) return can_be_followed(portrait, family, light);
  return light.are_lit(cells) && (is_a_lone_mark(clue) || drawn == Drawn::as_cages);
}

bool View::shows_some_of(int clue, const Light& light) const {
  const Cells cells = places_of(puzzle_.clues[clue]);
  return cells.empty() || std::ranges::any_of(cells, [&](Cell cell) { return light.is_lit(cell); });
}

Cells View::dark_cells_of(int clue, const Light& light) const {
  Cells dark = distinct(places_of(puzzle_.clues[clue]));
  std::erase_if(dark, [&](Cell cell) { return light.is_lit(cell); });
  return dark.empty() ? light.dark() : dark;
}

void View::state_lit_marks(Scope& scope, const Portrait& portrait, const Light& light) const {
  Clue part = *portrait.clue;
  if (part.rule == &rules::quadruple && portrait.style == part.rule->look.style &&
      is_a_square(part.cells) && part.values.size() <= 4) {
    part.values = legible_digits(*portrait.clue, light);
    if (!part.values.empty()) part.rule->state(scope, part);
  } else if (part.rule->in_fog.parts == RuleInFog::Parts::subsets_obey && part.values.empty() &&
             !has_words(part) && part.rule->shape != Shape::line) {
    std::erase_if(part.cells, [&](Cell cell) { return !light.is_lit(cell); });
    for (Cells& cells : joined_parts(part.cells)) {
      part.cells = std::move(cells);
      part.rule->state(scope, part);
    }
  }
}

void View::state(Scope& scope, const Light& light) const {
  scope.hide_edges_among(light.dark());
  state_puzzle(scope, puzzle_);
  if (hides_values_ || light.is_all_lit()) return;
  const auto place_of = [&](const Clue& clue) {
    return static_cast<int>(&clue - puzzle_.clues.data());
  };
  const Blame blame = [&](const Clue& clue) { scope.model().set_source(place_of(clue)); };
  for (const auto& [family, drawn] : families_) {
    if (drawn == Drawn::as_lines) state_lit_lines(scope, family, light, blame);
    if (drawn == Drawn::as_cages) state_lit_cages(scope, family, light, blame);
    for (const Portrait* portrait : family) {
      if (drawn != Drawn::otherwise || shows_all_of(place_of(*portrait->clue), light)) continue;
      blame(*portrait->clue);
      state_lit_marks(scope, *portrait, light);
    }
  }
}

}  // namespace nobodyhome::fog
