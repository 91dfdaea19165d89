#include "tests/support/random_puzzles.hpp"

#include "encoder/formats/clues.hpp"
#include "encoder/puzzle/pointer.hpp"
#include "encoder/rules/catalog.hpp"
#include "nobodyhome/error.hpp"
#include "solver_driver/generate/draft.hpp"

namespace nobodyhome::test {
namespace {

// Swapping the regions of two cells with the same digit keeps the grid a solution.
Layout irregular(const Layout& boxes, const Solution& grid, Random& random) {
  Layout::RegionMap regions;
  for (const Cell cell : boxes.cells()) regions.push_back(boxes.region_of(cell));
  for (int tries = 0; tries < 4 * boxes.size(); ++tries) {
    const std::size_t a = random.below(regions.size());
    const std::size_t b = random.below(regions.size());
    if (grid.digits[a] == grid.digits[b]) std::swap(regions[a], regions[b]);
  }
  if (random.below(3) == 0) std::ranges::replace(regions, std::optional(1), std::optional<int>());
  return {boxes.size(), regions};
}

}  // namespace

PuzzleMaker::PuzzleMaker(int size, std::uint64_t seed) : random_(seed), puzzle_{Layout(size)} {
  follow_rules();
  const std::size_t kind = random_.below(8);
  if (kind == 0 && size == 4) puzzle_.layout = Layout(size, BoxShape{1, size});
  if (kind == 1 || kind == 2) puzzle_.layout = irregular(puzzle_.layout, hidden_, random_);
}

void PuzzleMaker::follow_rules() {
  if (const auto draft = random_draft({puzzle_, {}, {}}, random_, {})) hidden_ = draft->solution;
}

int PuzzleMaker::between(int least, int most) {
  return least + static_cast<int>(random_.below(most - least + 1));
}

Cells PuzzleMaker::path(int length) {
  Cells cells{random_.pick(puzzle_.layout.cells())};
  while (std::ssize(cells) < length) {
    const Cell next = cells.back() + Step{between(-1, 1), between(-1, 1)};
    const bool revisits = std::ranges::count(cells, next) > 0;
    if (puzzle_.layout.contains(next) && (!revisits || random_.below(6) == 0))
      cells.push_back(next);
  }
  return cells;
}

Clue PuzzleMaker::any_clue(const Rule& rule) {
  const int size = puzzle_.size();
  Clue clue{&rule};
  const Pointer pointer = random_.pick(all_pointers(size));
  const Step sideways =
      (random_.below(2) == 0 ? 1 : -1) * Step{pointer.inward.columns, pointer.inward.rows};
  switch (rule.shape) {
    case Shape::whole_grid:
    case Shape::nowhere:
      break;
    case Shape::cell:
      clue.cells = path(1);
      break;
    case Shape::pair:
      clue.cells = path(2);
      break;
    case Shape::corner:
      clue.cells = path(between(3, 4));
      break;
    case Shape::group:
    case Shape::line:
      clue.cells = path(between(1, size + 1));
      break;
    case Shape::arrow:
      clue.origin = path(between(1, 2));
      clue.cells = path(between(1, 2 * static_cast<int>(clue.origin.size()) + 2));
      break;
    case Shape::copy:
      clue.origin = path(between(1, 3));
      clue.cells = path(static_cast<int>(clue.origin.size()));
      break;
    case Shape::outside:
      clue.origin = {pointer.outside};
      break;
    case Shape::diagonal:
      clue.origin = {pointer.outside + sideways};
      clue.cells = {pointer.cell()};
      break;
  }
  if (rule.values == Values::digit) clue.values = {between(1, size)};
  for (int i = between(1, 4); rule.values == Values::digits && i > 0; --i)
    clue.values.push_back(between(1, size));
  if (rule.values == Values::x_or_v) clue.values = {5 * between(1, 2)};
  const bool numbered = rule.values == Values::number || rule.values == Values::optional_total;
  if (numbered && random_.below(5) != 0)
    clue.values = {between(0, random_.below(2) == 0 ? size : 4 * size)};
  return clue;
}

void PuzzleMaker::add(const Rule& rule, bool fitting) {
  if (rule.shape == Shape::whole_grid) {
    if (add_named_rules(puzzle_, rule.name) && fitting) follow_rules();
    return;
  }
  if ((&rule == &rules::mark || &rule == &rules::clued_digit) && !puzzle_.has(rules::hidden_digit))
    add(rules::hidden_digit, true);
  if (&rule == &rules::clued_digit && puzzle_.has(rule)) return;
  for (int tries = 200; tries > 0; --tries) {
    try {
      add_clue(puzzle_, any_clue(rule));
    } catch (const InputError&) {
      continue;
    }
    if (!fitting || tries == 1 || Checker(puzzle_).obeys(hidden_, puzzle_.clues.back())) break;
    puzzle_.clues.pop_back();
  }
  if (fitting && ClueIndex(puzzle_).gaps_matter(rule)) follow_rules();
}

void PuzzleMaker::add_any(bool fitting) {
  add(*catalog()[1 + random_.below(catalog().size() - 1)], fitting);
}

void PuzzleMaker::leave_open(int cells) {
  Cells given = puzzle_.layout.cells();
  random_.shuffle(given);
  given.resize(given.size() - std::min<std::size_t>(cells, given.size()));
  for (const Cell cell : given)
    puzzle_.clues.push_back({&rules::given, {cell}, {hidden_.at(cell.row, cell.column)}});
}

Puzzle PuzzleMaker::puzzle() const {
  Puzzle sorted = puzzle_;
  sort_clues(sorted);
  return sorted;
}

}  // namespace nobodyhome::test
