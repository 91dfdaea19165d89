#include "encoder/formats/sudokumaker/entries.hpp"

#include <map>
#include <numeric>

#include "encoder/base/strings.hpp"
#include "encoder/formats/branching_lines.hpp"
#include "encoder/puzzle/peers.hpp"
#include "encoder/rules/areas.hpp"

namespace nobodyhome::sudokumaker {
namespace {

// An entry that is being read.
struct Entry {
  DocumentBuilder& builder;
  const Json& json;
  const Rule* rule;
  Setting setting;
  Puzzle& puzzle = builder.puzzle;

  [[nodiscard]] const Layout& layout() const { return puzzle.layout; }
  void add(Clue clue) const { add_clue(puzzle, std::move(clue)); }

  [[nodiscard]] Cells cells(const Json::array_t& ids) const {
    Cells all;
    for (const Json& id : ids) {
      if (number_of(id) < 0 || number_of(id) >= std::ssize(layout().cells()))
        refuse(Code::bad_field, "{} is not a cell of the grid", number_of(id));
      all.push_back(layout().cells()[number_of(id)]);
    }
    return all;
  }
  [[nodiscard]] std::vector<Cells> lines(const char* key = "lines",
                                         std::size_t shortest = 1) const {
    std::vector<Cells> all;
    for (const Json& line : list_at(json, key)) {
      if (list_of(line).size() >= shortest) all.push_back(cells(list_of(line)));
    }
    return all;
  }
  [[nodiscard]] std::vector<int> groups() const {
    std::vector<int> values;
    for (const Json& mask : list_at(json, "groups")) {
      if (&mask != list_at(json, "groups").data()) values.push_back(next_group);
      for (Digit digit = layout().digits().least; digit <= std::min(layout().digits().most, 30);
           ++digit) {
        if ((number_of(mask) >> digit & 1) != 0) values.push_back(digit);
      }
    }
    return values;
  }
};

void switch_on(const Entry& entry) { entry.add({entry.rule}); }

void square_groups(const Entry& entry) {
  if (!entry.groups().empty()) entry.add({entry.rule, {}, entry.groups()});
}

void disjoint_groups(const Entry& entry) {
  const Layout& layout = entry.layout();
  if (layout.boxless()) return;
  if (layout.boxes()) return switch_on(entry);
  for (const Cells& group : places_in_regions(layout)) entry.add({&rules::extra_region, group});
}

void each_cell(const Entry& entry) {
  for (const Cell cell : entry.cells(list_at(entry.json, "cells"))) entry.add({entry.rule, {cell}});
}

void one_set(const Entry& entry) {
  if (!list_at(entry.json, "cells").empty())
    entry.add({entry.rule, entry.cells(list_at(entry.json, "cells"))});
}

// Our rule exempts neighbours from another entry too, so those are compared apart.
void extremes(const Entry& entry) {
  std::set<Cell> earlier;
  for (const Clue& clue : entry.puzzle.clues) {
    if (clue.rule == entry.rule) earlier.insert(clue.cell());
  }
  const Cells own = distinct(entry.cells(list_at(entry.json, "cells")));
  const auto compare = [&](Cell cell, Cell other) {
    entry.add({&rules::greater_than,
               entry.rule == &rules::maximum ? Cells{cell, other} : Cells{other, cell}});
  };
  const bool touches = std::ranges::any_of(own, [&](Cell cell) {
    return std::ranges::any_of(entry.layout().neighbours(cell),
                               [&](Cell next) { return earlier.contains(next); }) ||
           earlier.contains(cell);
  });
  for (const Cell cell : own) {
    if (!touches) entry.add({entry.rule, {cell}});
    for (const Cell other : touches ? entry.layout().neighbours(cell) : Cells()) {
      if (!std::ranges::binary_search(own, other)) compare(cell, other);
    }
  }
}

template <std::size_t shortest>
void each_line(const Entry& entry) {
  for (const Cells& line : entry.lines("lines", shortest)) entry.add({entry.rule, line});
}

void thermometers(const Entry& entry) {
  for (const Cells& line : entry.lines("thermometers"))
    entry.add({flag_at(entry.json, "slow") ? &rules::slow_thermo : entry.rule, line});
}

void whispers(const Entry& entry) {
  for (const Cells& line : entry.lines())
    entry.add({entry.rule, line, {number_at(entry.json, "minDifference", 5)}});
}

void renbans(const Entry& entry) {
  for (const Cells& figure : figures_of(entry.lines(), links_of(entry.lines())))
    entry.add({entry.rule, figure});
}

void region_sums(const Entry& entry) {
  const Layout& layout = entry.layout();
  const bool by_region = flag_at(entry.json, "singleRegionTotals");
  const Links links = links_of(entry.lines());
  for (const Cells& figure :
       entry.setting.has_regions ? figures_of(entry.lines(), links) : std::vector<Cells>()) {
    const auto same_region = [&](Cell a, Cell b) {
      return layout.region_of(a) == layout.region_of(b);
    };
    std::vector<Cells> pieces;
    std::set<Cell> seen;
    std::size_t runs = 0;
    for (const Cell& cell : figure) {
      runs += &cell == figure.data() || !same_region(cell, *(&cell - 1)) ? 1 : 0;
      if (seen.contains(cell)) continue;
      const Cells piece = distinct(walk_from(cell, links, seen, same_region));
      const auto home = std::ranges::find_if(pieces, [&](const Cells& other) {
        return by_region && same_region(other.front(), cell);
      });
      Cells& whole = home == pieces.end() ? pieces.emplace_back() : *home;
      whole.insert(whole.end(), piece.begin(), piece.end());
    }
    const bool is_a_path =
        seen.size() == figure.size() && (by_region || runs == pieces.size()) &&
        std::ranges::all_of(figure, [&](Cell cell) { return layout.region_of(cell).has_value(); });
    Clue sums{&rules::equal_sum};
    sums.set_parts(pieces);
    entry.add(is_a_path ? Clue{by_region ? &rules::region_totals : entry.rule, figure} : sums);
  }
}

void group_lines(const Entry& entry) {
  std::set<int> masks;
  for (const Json& mask : list_at(entry.json, "groups")) masks.insert(number_of(mask));
  const bool nine = entry.layout().digits() == Range{1, 9};
  Clue clue{entry.rule, {}, entry.groups()};
  if (nine && masks == std::set{14, 112, 896}) clue = {&rules::entropic};
  if (nine && masks == std::set{146, 292, 584}) clue = {&rules::modular};
  for (const Cells& line : entry.lines()) entry.add({clue.rule, line, clue.values});
}

void cages(const Entry& entry) {
  for (const Json& cage : list_at(entry.json, "cages")) {
    Clue clue{entry.rule, entry.cells(list_at(cage, "cells"))};
    if (entry.rule == &rules::cage && number_at(cage, "value", 0) != 0)
      clue.values = {number_at(cage, "value")};
    if (entry.rule != &rules::cage && member(cage, "value") != nullptr)
      clue.code.text = text_of(cage["value"]);
    if (!clue.cells.empty() && (entry.rule == &rules::cage || !clue.code.text.empty()))
      entry.add(std::move(clue));
  }
}

void clones(const Entry& entry) {
  for (const Cells& group : entry.lines("groups", 2)) {
    for (const Cell cell : std::span(group).subspan(1))
      entry.add({entry.rule, {cell}, {}, {group.front()}});
  }
}

void quadruples(const Entry& entry) {
  const int width = entry.layout().columns() + 1;
  for (const Json& quadruple : list_at(entry.json, "clues")) {
    const int corner = number_at(quadruple, "corner");
    Clue clue{entry.rule};
    for (const Step step : {Step{0, 0}, Step{0, 1}, Step{1, 0}, Step{1, 1}}) {
      if (const Cell cell = Cell{corner / width, corner % width} + step;
          corner >= 0 && entry.layout().contains(cell))
        clue.cells.push_back(cell);
    }
    for (const Json& digit : list_at(quadruple, "digits")) clue.values.push_back(number_of(digit));
    if (!clue.values.empty()) entry.add(std::move(clue));
  }
}

void arrows(const Entry& entry) {
  for (const Json& bulb : list_at(entry.json, "bulbsWithArrows")) {
    for (const Json& arrow : list_at(bulb, "arrows")) {
      const Cells line = entry.cells(list_of(arrow));
      entry.add({entry.rule,
                 {line.begin() + (line.empty() ? 0 : 1), line.end()},
                 {},
                 distinct(entry.cells(list_at(bulb, "bulbCells")))});
    }
  }
}

// Our skyscraper never sees a 0, but SudokuMaker's sees whatever stands first.
Clue seeing_a_zero(const Layout& layout, const Clue& skyscraper) {
  const Cell first = completed(layout, skyscraper).cell();
  std::vector<int> heights(layout.digits().most);
  std::iota(heights.begin(), heights.end(), 1);
  Clue either{&rules::either};
  for (const int zeros : {0, 1}) {
    if (skyscraper.value() < zeros) continue;
    const std::vector both{
        completed(layout, {&rules::allowed, {first}, zeros == 0 ? heights : std::vector{0}}),
        completed(layout, {skyscraper.rule, {}, {skyscraper.value() - zeros}, skyscraper.origin})};
    either.children.push_back(completed(layout, {.rule = &rules::all_of, .children = both}));
  }
  return either;
}

void outer_clues(const Entry& entry) {
  const Layout& layout = entry.layout();
  for (const Json& outer : list_at(entry.json, "clues")) {
    if (member(outer, "value") == nullptr ||
        (number_at(outer, "value") == 0 && entry.setting.zero_is_blank &&
         entry.rule != &rules::sandwich))
      continue;
    if (!layout.is_one_grid())
      refuse(Code::bad_field,
             "it is not known how far SudokuMaker lets an outside clue see among areas");
    const int id = number_at(outer, "outerCell");
    const Cell place{id / (layout.columns() + 2), id % (layout.columns() + 2)};
    Clue clue{entry.rule, {}, {number_at(outer, "value")}, {place}};
    const int slant = entry.rule == &rules::little_killer || entry.rule == &rules::x_sum
                          ? number_at(outer, "diagonal", 0)
                          : 0;
    if (slant != 0) {
      const Step down{1, slant > 0 ? -1 : 1};
      clue.cells = {place + (layout.contains(place + down) ? 1 : -1) * down};
      if (!layout.contains(clue.cell()))
        refuse(Code::bad_field, "the diagonal from {} has no cells", name_of(place));
      if (entry.rule == &rules::x_sum) clue.rule = &rules::diagonal_x_sum;
    } else if (entry.rule == &rules::little_killer && layout.is_beside_a_line(place)) {
      clue = {&rules::total, layout.lines_seen_from(place).front(), clue.values};
    }
    entry.add(entry.rule == &rules::skyscraper && layout.digits().least == 0
                  ? seeing_a_zero(layout, clue)
                  : clue);
    if (entry.rule == &rules::sandwich &&
        !Peers(layout).hold_every_digit(entry.puzzle.clues.back().cells))
      entry.builder.add_caveat(
          "a sandwich on a line that may lack a digit was read as lying between the least and the "
          "greatest digit of that line");
  }
}

const auto& clue_types() {
  static const std::map<int, std::pair<void (*)(const Entry&), const Rule*>> types{
      {10, {switch_on, &rules::negative_diagonal}},
      {11, {switch_on, &rules::positive_diagonal}},
      {12, {switch_on, &rules::anti_king}},
      {13, {switch_on, &rules::anti_knight}},
      {14, {disjoint_groups, &rules::disjoint_groups}},
      {16, {square_groups, &rules::square_groups}},
      {100, {each_cell, &rules::even}},
      {101, {each_cell, &rules::odd}},
      {102, {extremes, &rules::maximum}},
      {103, {extremes, &rules::minimum}},
      {300, {thermometers, &rules::thermo}},
      {301, {cages, &rules::cage}},
      {302, {clones, &rules::clone}},
      {303, {quadruples, &rules::quadruple}},
      {304, {cages, &rules::look_and_say}},
      {305, {one_set, &rules::extra_region}},
      {306, {one_set, &rules::counting_circles}},
      {400, {renbans, &rules::renban}},
      {401, {whispers, &rules::whispers}},
      {402, {each_line<1>, &rules::palindrome}},
      {403, {each_line<3>, &rules::between}},
      {404, {region_sums, &rules::region_sum}},
      {405, {each_line<3>, &rules::sequence}},
      {406, {group_lines, &rules::group_line}},
      {407, {each_line<2>, &rules::lockout}},
      {408, {arrows, &rules::arrow}},
      {409, {each_line<3>, &rules::double_arrow}},
      {500, {outer_clues, &rules::little_killer}},
      {501, {outer_clues, &rules::sandwich}},
      {502, {outer_clues, &rules::x_sum}},
      {503, {outer_clues, &rules::skyscraper}},
      {504, {outer_clues, &rules::numbered_room}},
      {600, {each_cell, &rules::row_indexer}},
      {601, {each_cell, &rules::column_indexer}},
  };
  return types;
}

}  // namespace

int number_of(const Json& value) {
  const auto number = parse_number(text_of(value));
  if (!number || std::abs(*number) > max_clue_value)
    refuse(Code::bad_field, "{} is not a whole number up to {}", in_quotes(text_of(value)),
           max_clue_value);
  return *number;
}

int number_at(const Json& object, const std::string& key, std::optional<int> usual) {
  const Json* value = member(object, key);
  if (value == nullptr && !usual) refuse(Code::bad_field, "\"{}\" is missing", key);
  return value == nullptr ? *usual : reading(key, [&] { return number_of(*value); });
}

bool flag_at(const Json& object, const std::string& key, bool usual) {
  const Json* value = member(object, key);
  if (value != nullptr && !value->is_boolean())
    refuse(Code::bad_field, "\"{}\" must be true or false", key);
  return value == nullptr ? usual : value->get<bool>();
}

std::optional<int> type_of_entries_for(const Rule& rule) {
  const auto found = std::ranges::find_if(
      clue_types(), [&](const auto& type) { return type.second.second == &rule; });
  return found == clue_types().end() ? std::nullopt : std::optional(found->first);
}

bool add_entry(DocumentBuilder& builder, const Json& entry, Setting setting) {
  const auto& types = clue_types();
  const auto type = types.find(number_at(entry, "type"));
  if (type != types.end()) type->second.first({builder, entry, type->second.second, setting});
  return type != types.end();
}

}  // namespace nobodyhome::sudokumaker
