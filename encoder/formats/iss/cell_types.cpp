// The types that name their cells: givens, lines, sets and dots.

#include "encoder/formats/iss/types.hpp"

namespace nobodyhome::iss {
namespace {

bool repeats(const Cells& cells) { return distinct(cells).size() < cells.size(); }

Clue in_parts(const Rule* rule, const std::vector<Cells>& parts) {
  Clue clue{rule};
  clue.set_parts(parts);
  return clue;
}

Clues givens(Context& context, const Item& item, const Rule* /*rule*/) {
  Clues clues;
  for (const std::string_view argument : item.arguments) {
    if (argument.empty()) continue;
    const std::size_t end = std::min(argument.find('_'), argument.size());
    const Cell cell = context.cell(argument.substr(0, end));
    const std::vector<int> values = numbers_in(argument.substr(end));
    clues.push_back(
        values.empty()
            ? never()
            : Clue{values.size() == 1 ? &rules::given : &rules::allowed, {cell}, values});
  }
  return clues;
}

Clues plain(Context& context, const Item& item, const Rule* rule) {
  return {{rule, context.cells(item.from(0))}};
}
Clues numbered(Context& context, const Item& item, const Rule* rule) {
  return {{rule, context.cells(item.from(1)), {number_in(item.argument(0))}}};
}
Clues with_digits(Context& context, const Item& item, const Rule* rule) {
  return {{rule, context.cells(item.from(1)), numbers_in(item.argument(0))}};
}
Clues parted(Context& context, const Item& item, const Rule* rule) {
  std::vector<Cells> parts = context.parts(item.from(0));
  std::erase(parts, Cells());
  return {in_parts(rule, parts)};
}
Clues nothing(Context& /*context*/, const Item& /*item*/, const Rule* /*rule*/) {
  return {always()};
}

template <std::size_t leaders>
Clues led(Context& context, const Item& item, const Rule* rule) {
  return {{rule,
           context.cells(item.from(leaders)),
           {},
           context.cells(item.from(0).first(std::min(leaders, item.arguments.size())))}};
}

Clues whisper(Context& context, const Item& item, const Rule* rule) {
  return parse_number(item.argument(0)) ? numbered(context, item, rule)
                                        : Clues{{rule, context.cells(item.from(0)), {5}}};
}

Clues renban(Context& context, const Item& item, const Rule* rule) {
  return repeats(context.cells(item.from(0))) ? Clues{never()} : plain(context, item, rule);
}

Clues between(Context& context, const Item& item, const Rule* rule) {
  if (item.arguments.size() < 3) refuse(Code::bad_iss, "the line needs 3 cells or more");
  return plain(context, item, rule);
}

Clues entropic(Context& context, const Item& item, const Rule* rule) {
  if (context.layout().digits() != Range{1, 9}) refuse(Code::bad_iss, "it needs the values 1 to 9");
  return plain(context, item, rule);
}

Clues lockout(Context& context, const Item& item, const Rule* rule) {
  return {{rule, context.cells(item.from(1)), {std::max(number_in(item.argument(0)), 1)}}};
}

Clues region_sum_line(Context& context, const Item& item, const Rule* rule) {
  const Plan& plan = context.plan;
  if (plan.has_chaos) refuse(Code::bad_iss, "it cannot stand with ChaosConstruction");
  const std::vector<Cells>& regions = plan.boxes.empty() ? plan.pieces : plan.boxes;
  std::map<Cell, const Cells*> region_of;
  for (const Cells& region : regions) {
    for (const Cell cell : region) region_of[cell] = &region;
  }
  const Cells line = context.cells(item.from(0));
  if (std::ranges::is_permutation(regions, plan.layout.regions()) &&
      std::ranges::all_of(line, [&](Cell cell) { return region_of.contains(cell); }))
    return {{rule, line}};
  std::vector<Cells> runs;
  for (const Cell cell : line) {
    if (runs.empty() || region_of[cell] != region_of[runs.back().back()]) runs.emplace_back();
    runs.back().push_back(cell);
  }
  return {runs.size() < 2 ? always() : in_parts(&rules::equal_sum, runs)};
}

Clue arrow_from(const Cells& bulb, const Cells& shaft) {
  return shaft.empty() ? Clue{&rules::total, bulb, {0}} : Clue{&rules::arrow, shaft, {}, bulb};
}

Clues arrow(Context& context, const Item& item, const Rule* /*rule*/) {
  return {arrow_from({context.cell(item.argument(0))}, context.cells(item.from(1)))};
}

Clues double_arrow(Context& context, const Item& item, const Rule* rule) {
  if (item.arguments.size() < 2) refuse(Code::bad_iss, "the line needs 2 cells or more");
  return item.arguments.size() == 2 ? Clues{{&rules::total, context.cells(item.from(0)), {0}}}
                                    : plain(context, item, rule);
}

Clues pill_arrow(Context& context, const Item& item, const Rule* /*rule*/) {
  const Layout& layout = context.layout();
  const int length = number_in(item.argument(0));
  if ((length != 2 && length != 3) || std::ssize(item.arguments) <= length)
    refuse(Code::bad_iss, "a pill has 2 or 3 cells");
  Cells pill = context.cells(item.from(1).first(length));
  std::ranges::sort(pill);
  Clues clues{arrow_from(pill, context.cells(item.from(1 + length)))};
  for (int i = 1; i < length; ++i) {
    const auto follows = [&](Step step) { return layout.moved(pill[i - 1], step) == pill[i]; };
    if (!follows({0, 1}) && !follows({1, 0}) && !follows({1, 1}))
      refuse(Code::bad_iss, "the cells of the pill do not follow each other");
    if (layout.digits().most <= 9) continue;
    clues.push_back({&rules::allowed, {pill[i]}});
    for (Digit digit = layout.digits().least; digit <= 9; ++digit)
      clues.back().values.push_back(digit);
  }
  return clues;
}

Clues sum_line(Context& context, const Item& item, const Rule* rule) {
  if (item.arguments.size() < 2 || item.arguments.back() != "LOOP")
    return numbered(context, item, rule);
  return {{&rules::sum_loop,
           context.cells(item.from(1).first(item.arguments.size() - 2)),
           {number_in(item.argument(0))}}};
}

Clues cage(Context& context, const Item& item, const Rule* rule) {
  const Cells cells = context.cells(item.from(1));
  if (item.argument(0).empty() || number_in(item.argument(0)) == 0) return {{rule, cells}};
  if (!repeats(cells)) return numbered(context, item, rule);
  return {{rule, cells}, {&rules::total, cells, {number_in(item.argument(0))}}};
}

Clues sum(Context& context, const Item& item, const Rule* rule) {
  const Cells cells = context.cells(item.from(1));
  const std::vector<std::string_view> sides = split_at(item.argument(0), "=");
  std::vector<int> values = numbers_in(sides.front());
  if (values.size() != 1 || sides.size() > 2)
    refuse(Code::bad_iss, "{} is not a sum", in_quotes(item.argument(0)));
  const std::vector<int> ones(cells.size(), 1);
  const std::vector<int> weights = sides.size() == 2 ? numbers_in(sides.back()) : ones;
  if (weights == ones && values.front() >= 0) return {{rule, cells, values}};
  values.insert(values.end(), weights.begin(), weights.end());
  return {{&rules::weighted_sum, cells, values}};
}

Clues quad(Context& context, const Item& item, const Rule* rule) {
  Clue clue{rule};
  for (const Step step : {Step{0, 0}, Step{0, 1}, Step{1, 0}, Step{1, 1}}) {
    const std::optional<Cell> cell = context.layout().moved(context.cell(item.argument(0)), step);
    if (!cell) refuse(Code::bad_iss, "no 2x2 square has its top left cell there");
    clue.cells.push_back(*cell);
  }
  for (const std::string& value : item.from(1)) clue.values.push_back(number_in(value));
  return {clue};
}

Clues look_and_say(Context& context, const Item& item, const Rule* rule) {
  return {{.rule = rule,
           .cells = context.cells(item.from(1)),
           .code = {std::string(item.argument(0))}}};
}

Clues same_values(Context& context, const Item& item, const Rule* rule) {
  const Cells cells = context.cells(item.from(1));
  const std::ptrdiff_t count =
      std::min<std::ptrdiff_t>(number_in(item.argument(0)), std::ssize(cells));
  if (count < 1 || std::ssize(cells) % count != 0)
    refuse(Code::bad_iss, "{} cells cannot be cut into {} equal parts", cells.size(), count);
  std::vector<Cells> parts(count);
  for (std::ptrdiff_t i = 0; i < std::ssize(cells); ++i)
    parts[i * count / std::ssize(cells)].push_back(cells[i]);
  return {in_parts(rule, parts)};
}

Clues indexing(Context& context, const Item& item, const Rule* /*rule*/) {
  if (!is_one_of(item.argument(0), {"R", "C"}))
    refuse(Code::bad_iss, "the first argument is R or C");
  Clues clues;
  for (const Cell cell : context.cells(item.from(1)))
    clues.push_back(
        {item.argument(0) == "R" ? &rules::row_indexer : &rules::column_indexer, {cell}});
  return clues;
}

// A clue for every two of the cells that share an edge, in the order in which they are listed.
template <int value>
Clues on_edges(Context& context, const Item& item, const Rule* rule) {
  std::map<Cell, std::size_t> places;
  for (const Cell cell : context.cells(item.from(0))) places.emplace(cell, places.size());
  Clues clues;
  for (const auto& [cell, own] : places) {
    for (const Step step : {Step{-1, 0}, Step{0, -1}, Step{0, 1}, Step{1, 0}}) {
      const std::optional<Cell> other = context.layout().moved(cell, step);
      if (!other || !places.contains(*other)) continue;
      if (own < places.at(*other))
        clues.push_back(
            {rule, {cell, *other}, value == 0 ? std::vector<int>() : std::vector{value}});
    }
  }
  if (clues.empty()) refuse(Code::bad_iss, "no two of the cells share an edge");
  return clues;
}

Clues chaos_tally(Context& context, const Item& item, const Rule* rule) {
  if (!context.plan.has_chaos) refuse(Code::bad_iss, "it needs ChaosConstruction");
  std::vector<Cells> arms = context.parts(item.from(2));
  for (Cells& arm : arms) {
    for (Cell& cell : arm) {
      if (cell.group != parse_group("CC"))
        refuse(Code::bad_iss, "{} is not a CC cell", name_of(cell));
      cell = context.layout().place_in_group(cell);
    }
  }
  Clue clue = in_parts(rule, arms);
  clue.origin = {context.cell(item.argument(0))};
  if (!item.argument(1).empty()) clue.values = {number_in(item.argument(1))};
  return {clue};
}

constexpr std::array cell_types{
    Type{"Given", givens},
    Type{"SearchPriority", nothing},
    Type{"Thermo", plain, &rules::thermo},
    Type{"Whisper", whisper, &rules::whispers},
    Type{"Renban", renban, &rules::renban},
    Type{"Palindrome", plain, &rules::palindrome},
    Type{"Between", between, &rules::between},
    Type{"Lockout", lockout, &rules::lockout},
    Type{"Modular", numbered, &rules::modular},
    Type{"Entropic", entropic, &rules::entropic},
    Type{"Zipper", plain, &rules::zipper},
    Type{"RegionSumLine", region_sum_line, &rules::region_sum},
    Type{"Arrow", arrow},
    Type{"DoubleArrow", double_arrow, &rules::double_arrow},
    Type{"PillArrow", pill_arrow},
    Type{"SumLine", sum_line, &rules::sum_line},
    Type{"Lunchbox", numbered, &rules::lunchbox},
    Type{"ValueIndexing", led<2>, &rules::value_indexer},
    Type{"AllDifferent", plain, &rules::extra_region},
    Type{"Cage", cage, &rules::cage},
    Type{"Sum", sum, &rules::total},
    Type{"EqualSum", parted, &rules::equal_sum},
    Type{"RellikCage", numbered, &rules::rellik_cage},
    Type{"EqualityCage", plain, &rules::equality_cage},
    Type{"Quad", quad, &rules::quadruple},
    Type{"ContainAtLeast", with_digits, &rules::contains},
    Type{"ContainExact", with_digits, &rules::contains_exactly},
    Type{"LookAndSay", look_and_say, &rules::look_and_say},
    Type{"SameValues", same_values, &rules::same_values},
    Type{"CountingCircles", plain, &rules::counting_circles},
    Type{"CountDistinct", led<1>, &rules::count_distinct},
    Type{"Indexing", indexing, nullptr, Type::Place::anywhere, true},
    Type{"WhiteDot", on_edges<1>, &rules::difference},
    Type{"BlackDot", on_edges<2>, &rules::ratio},
    Type{"X", on_edges<10>, &rules::xv},
    Type{"V", on_edges<5>, &rules::xv},
    Type{"GreaterThan", on_edges<0>, &rules::greater_than},
    Type{"ChaosArrow", chaos_tally, &rules::chaos_arrow, Type::Place::top},
    Type{"ChaosCount", chaos_tally, &rules::chaos_count, Type::Place::top},
};

}  // namespace

std::span<const Type> types_on_cells() { return cell_types; }

}  // namespace nobodyhome::iss
