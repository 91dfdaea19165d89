#include "tests/support/random_puzzles.hpp"

#include "encoder/formats/read.hpp"
#include "encoder/puzzle/clue_index.hpp"
#include "encoder/puzzle/pointer.hpp"
#include "encoder/rules/automata/automata.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/checker.hpp"
#include "encoder/rules/clues.hpp"
#include "nobodyhome/error.hpp"
#include "solver_driver/generate/draft.hpp"

namespace nobodyhome::test {
namespace {

const std::vector within_composites{&rules::given,          &rules::cage,  &rules::thermo,
                                    &rules::renban,         &rules::x_sum, &rules::regex,
                                    &rules::count_distinct, &rules::either};

// Swapping the regions of two cells with the same digit keeps the grid a solution.
Layout irregular(Layout boxes, const Solution& grid, Random& random) {
  Layout::RegionMap regions;
  for (const Cell cell : boxes.cells()) regions.push_back(boxes.region_of(cell));
  for (int tries = 0; tries < 4 * boxes.rows(); ++tries) {
    const std::size_t a = random.below(regions.size());
    const std::size_t b = random.below(regions.size());
    if (grid.digits[a] == grid.digits[b]) std::swap(regions[a], regions[b]);
  }
  if (random.below(3) == 0) std::ranges::replace(regions, std::optional(1), std::optional<int>());
  boxes.set_regions(regions);
  return boxes;
}

}  // namespace

bool brings_extra_cells(const Rule& rule) {
  return rule.needs.declare != nullptr ||
         (rule.needs.rules[0] != nullptr && brings_extra_cells(*rule.needs.rules[0]));
}

PuzzleMaker::PuzzleMaker(Layout layout, std::uint64_t seed)
    : random_(seed), puzzle_{std::move(layout)} {
  follow_rules();
}

PuzzleMaker::PuzzleMaker(int size, std::uint64_t seed) : PuzzleMaker(Layout(size), seed) {
  const std::size_t kind = random_.below(8);
  if (kind == 0 && size == 4) puzzle_.layout.set_no_boxes();
  if (kind == 1 || kind == 2) puzzle_.layout = irregular(puzzle_.layout, hidden_, random_);
}

PuzzleMaker PuzzleMaker::of_any_shape(std::uint64_t seed) {
  constexpr std::array shapes{"size: 1",
                              "size: 1x4",
                              "size: 3x2\ndigits: 0-2",
                              "size: 4\ndigits: 0-3",
                              "size: 2x4\ndigits: 1-5",
                              "size: 4x6",
                              "size: 3\ndigits: 0-1\nrules: raw",
                              "size: 3x4\ndigits: 1-3\nrules: raw",
                              "size: 4\ndigits: 0-5",
                              "size: 2",
                              "size: 3\nregions: 112 .22 333\nrules: raw",
                              "size: 4\nextra-cells: VX = 2",
                              "size: 2x3\ndigits: 0-3\nextra-cells: A",
                              "size: 3\ndigits: 1-11\nboxes: 1x1",
                              "size: 6x4\ndigits: 0-6",
                              "size: 3\nextra-cells: B = 1x1",
                              "size: 5x1\ndigits: 0-4",
                              "size: 2x3\ndigits: 1-9"};
  return {read_puzzle(std::string("rules: classic\n") + shapes[seed % shapes.size()]).puzzle.layout,
          seed};
}

int PuzzleMaker::most_open() const {
  const Layout& layout = puzzle_.layout;
  if (layout.is_raw()) return layout.digits().count() == 2 ? 8 : 5;
  const int spare_digits = layout.digits().count() - std::min(layout.rows(), layout.columns());
  return std::max(spare_digits > 4
                      ? 2
                      : 11 - 2 * spare_digits - 2 * static_cast<int>(layout.extra_cells().size()),
                  2);
}

void PuzzleMaker::follow_rules() {
  Puzzle any_unknowns = puzzle_;
  any_unknowns.digits_only = true;
  if (const auto draft = random_draft({any_unknowns, {}, {}}, random_, {}))
    hidden_ = draft->solution;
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
  const Cells& extra = puzzle_.layout.extra_cells();
  if (!extra.empty() && random_.below(2) == 0)
    cells[random_.below(cells.size())] = random_.pick(extra);
  return cells;
}

Clue PuzzleMaker::any_clue(const Rule& rule) {
  const Range digits = puzzle_.layout.digits();
  const int size = digits.most;
  Clue clue{&rule};
  const Pointer pointer = random_.pick(all_pointers(puzzle_.layout.grid_size()));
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
    case Shape::composite:
      for (int i = between(0, 3); i > 0; --i)
        clue.children.push_back(
            completed(puzzle_.layout, any_clue(*random_.pick(within_composites))));
      break;
    case Shape::led:
      clue.origin = path(&rule == &rules::value_indexer ? 2 : 1);
      if (random_.below(3) != 0) clue.cells = path(between(1, size));
      break;
    case Shape::parts: {
      std::vector<Cells> parts(between(1, 3));
      const int length = between(1, 3);
      for (Cells& part : parts) part = path(random_.below(3) == 0 ? between(1, 3) : length);
      clue.set_parts(parts);
      break;
    }
    case Shape::list:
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
  add_values(clue);
  return clue;
}

std::string PuzzleMaker::any_code(const Clue& clue) {
  const Range digits = puzzle_.layout.digits();
  const auto digit = [&] { return "0123456789ABCDEFG"[between(digits.least, digits.most)]; };
  if (clue.rule == &rules::look_and_say)
    return fmt::format("{}{}{}", between(0, 2), digit(), random_.below(2) == 0 ? "" : "11");
  if (clue.rule == &rules::regex)
    return fmt::format("(.{}|[^{}]){}{}?.{{0,2}}", digit(), digit(), "*+?"[between(0, 2)], digit());
  Nfa nfa{std::vector<Nfa::State>(between(1, 4))};
  for (Nfa::State& state : nfa.states) {
    state = {&state == nfa.states.data() || random_.below(4) == 0, random_.below(2) == 0};
    for (int i = between(0, 3 * digits.count()); i > 0; --i)
      state.moves.push_back(
          {between(0, digits.count()), static_cast<int>(random_.below(nfa.states.size()))});
  }
  return pack_nfa(nfa);
}

void PuzzleMaker::add_values(Clue& clue) {
  const Rule& rule = *clue.rule;
  const Range digits = puzzle_.layout.digits();
  const int size = digits.most;
  if (rule.values == Values::code) clue.code.text = any_code(clue);
  if (rule.values == Values::other_number && random_.below(2) == 0)
    clue.values = {between(0, size)};
  for (std::size_t i = 0; rule.values == Values::numbers && i <= clue.cells.size(); ++i)
    clue.values.push_back(between(-2, 4));
  for (int i = 2 * between(0, 2 * size * size); rule.values == Values::digit_pairs && i > 0; --i)
    clue.values.push_back(between(digits.least, size));
  for (Digit digit = digits.least; rule.values == Values::digit_groups && digit <= size; ++digit) {
    if (random_.below(6) != 0) clue.values.push_back(digit);
    if (random_.below(3) == 0) clue.values.push_back(next_group);
  }
  if (rule.values == Values::digit) clue.values = {between(digits.least, size)};
  for (int i = between(1, 4); rule.values == Values::digits && i > 0; --i)
    clue.values.push_back(between(digits.least, size));
  if (rule.values == Values::x_or_v) clue.values = {5 * between(1, 2)};
  const bool numbered = rule.values == Values::number || rule.values == Values::optional_total;
  if (numbered && random_.below(5) != 0)
    clue.values = {between(0, random_.below(2) == 0 ? size : 4 * size)};
}

void PuzzleMaker::add(const Rule& rule, bool fitting) {
  for (const Rule* other : {&rule, rule.needs.rules[0], rule.needs.rules[1]}) {
    if (other != nullptr && other->needs.lacks != nullptr &&
        !other->needs.lacks(puzzle_.layout).empty())
      return;
  }
  // Brute force cannot bear the cells that these bring, so the corpus tests them.
  if (brings_extra_cells(rule)) return;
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
    if (!fitting || tries == 1 ||
        Checker(puzzle_).broken_among(hidden_, {puzzle_.clues.size() - 1}).empty())
      break;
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
