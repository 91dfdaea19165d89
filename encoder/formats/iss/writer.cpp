#include "encoder/base/base64.hpp"
#include "encoder/formats/iss/iss.hpp"
#include "encoder/formats/iss/region_numbers.hpp"
#include "encoder/formats/iss/spelling.hpp"
#include "encoder/formats/iss/types.hpp"
#include "encoder/rules/checker.hpp"
#include "encoder/rules/letters.hpp"

namespace nobodyhome::iss {
namespace {

/// Nothing where ISS's own type would be missing, or would mean something else.
using Native = std::optional<std::string>;

Native if_only(bool condition, const std::string& item) {
  return condition ? Native(item) : std::nullopt;
}

std::string_view type_for(const Rule& rule, std::initializer_list<const Rule*> family) {
  if (std::ranges::count(family, &rule) == 0) return "";
  for (const std::span<const Type> types :
       {types_on_cells(), types_on_the_grid(), types_with_tables()}) {
    if (const auto type = std::ranges::find(types, &rule, &Type::rule); type != types.end())
      return type->name;
  }
  return "";
}

class Writer {
 public:
  Writer(const Puzzle& puzzle, const Cancellation& cancellation)
      : puzzle_(puzzle),
        layout_(puzzle.layout),
        names_(puzzle),
        translator_(puzzle, names_, cancellation),
        cancellation_(cancellation) {}

  std::string write() {
    std::string text = shape() + regions() + names_.declarations();
    const ClueIndex index(puzzle_);
    if (index.mentions(rules::tied_rank) && index.mentions(rules::full_rank) &&
        !index.has(rules::no_ties))
      refuse(Code::cannot_convert, "ISS cannot state full-rank and tied-rank in one puzzle");
    if (index.has(rules::no_ties) || index.mentions(rules::tied_rank))
      text += index.has(rules::no_ties) ? ".FullRankTies~none" : ".FullRankTies~any";
    RegionNumbers numbers(puzzle_, cancellation_);
    StopCheck stop_check(cancellation_);
    for (const Clue& clue : puzzle_.clues) {
      if (numbers.may_matter_to(clue))
        refuse(
            Code::cannot_convert,
            "ISS cannot state {}: it may depend on the numbers of the regions, which ISS gives in "
            "another order",
            in_quotes(describe(clue)));
      const std::string items = joined(items_for(clue, true), "");
      stop_check.after(items.size());
      text += items;
    }
    return text;
  }

 private:
  [[nodiscard]] std::string shape() const {
    const Range digits = layout_.digits();
    const bool is_raw = layout_.is_raw() || !layout_.is_one_grid();
    const std::string values = digits == Range{1, std::max(layout_.rows(), layout_.columns())}
                                   ? ""
                                   : fmt::format("{}-{}", digits.least, digits.most);
    return fmt::format(".Shape~{}x{}{}{}{}", layout_.rows(), layout_.columns(),
                       values.empty() && !is_raw ? "" : "~", values, is_raw ? "~Raw" : "");
  }

  // ISS has no subgrids, so each house is spelt out on a raw grid. A hole gets a fixed digit.
  [[nodiscard]] std::string houses_and_holes() const {
    std::string text;
    for (const House& house : layout_.houses()) {
      if (!house.repeats_a_row || layout_.is_raw())
        text += ".AllDifferent" + names_.of(house.cells);
    }
    for (const Cell hole : layout_.holes())
      text += fmt::format(".{}_{}", names_.of(Cells{hole}), layout_.digits().least);
    return text;
  }

  std::string regions() {
    if (!layout_.is_one_grid()) return houses_and_holes();
    std::set<int> sizes;
    for (const Clue& clue : puzzle_.clues) {
      if (clue.rule == &rules::chaos_construction) sizes.insert(clue.value());
    }
    if (sizes.size() > 1 || (!sizes.empty() && layout_.is_raw()))
      refuse(Code::cannot_convert,
             "ISS cannot state chaos-construction on a raw grid, or with two sizes");
    const int size = sizes.empty() ? layout_.longer_side() : *sizes.begin();
    const std::optional<GridSize> boxes =
        layout_.is_raw() ? std::nullopt : boxes_of(layout_.grid_size(), size);
    std::string text = size == layout_.longer_side() ? "" : fmt::format(".RegionSize~{}", size);
    has_boxes_ = boxes && boxes == layout_.boxes();
    text += boxes && !has_boxes_ ? ".NoBoxes" : "";
    if (has_boxes_ || layout_.boxless()) return text;

    const auto is_a_piece = [&](const Cells& region) { return std::ssize(region) == size; };
    has_pieces_ = !layout_.is_raw() && sizes.empty() && layout_.regions().size() > 1 &&
                  std::ranges::all_of(layout_.regions(), is_a_piece) &&
                  std::ranges::count(layout_.region_map(), std::optional<int>()) == 0;
    if (has_pieces_) {
      text += ".Jigsaw~";
      for (const std::optional<int> region : layout_.region_map())
        text += static_cast<char>('a' + region.value());
      return text;
    }
    for (const Cells& region : layout_.regions()) text += ".AllDifferent" + names_.of(region);
    return text;
  }

  std::vector<std::string> items_for(const Clue& clue, bool at_top) {
    if (clue.rule->shape == Shape::composite) {
      std::string text = clue.rule == &rules::either ? ".Or" : ".And";
      for (const Clue& child : clue.children) text += all_of(items_for(child, false));
      return {text + ".End"};
    }
    for (const auto way :
         {&Writer::on_the_grid, &Writer::outside, &Writer::on_cells, &Writer::with_care}) {
      // The types that go by the grid's own rows and neighbours would take holes for cells.
      if (!layout_.is_one_grid() && (way == &Writer::on_the_grid || way == &Writer::outside))
        continue;
      if (const Native item = (this->*way)(clue, at_top)) return {*item};
    }
    return reading(fmt::format("ISS cannot state {}", in_quotes(describe(clue))),
                   [&] { return translator_.items_for(clue); });
  }

  Native on_the_grid(const Clue& clue, bool at_top) {
    const Rule& rule = *clue.rule;
    const bool sudoku = !layout_.is_raw();
    if (&rule == &rules::no_ties) return "";
    if (&rule == &rules::chaos_construction) return ".ChaosConstruction";
    if (&rule == &rules::positive_diagonal || &rule == &rules::negative_diagonal)
      return if_only(sudoku, &rule == &rules::positive_diagonal ? ".Diagonal~1" : ".Diagonal~-1");
    if (&rule == &rules::disjoint_groups)
      return if_only(has_boxes_ && layout_.is_square(), ".DisjointSets");
    if (&rule == &rules::doppelganger)
      return if_only(has_boxes_ == (layout_.has_usual_regions() && !layout_.boxless()),
                     ".Doppelganger");
    if (&rule == &rules::anti_consecutive ||
        (&rule == &rules::non_consecutive && !puzzle_.has(rules::difference) &&
         !puzzle_.has(rules::ratio)))
      return ".AntiConsecutive";
    if (const auto type = type_for(rule, {&rules::anti_knight, &rules::anti_king}); !type.empty())
      return if_only(sudoku, fmt::format(".{}", type));
    if (const auto type = type_for(rule, {&rules::anti_taxicab, &rules::global_entropy,
                                          &rules::global_mod, &rules::dutch_flatmates});
        !type.empty())
      return if_only(layout_.digits() == Range{1, 9} ||
                         (&rule == &rules::anti_taxicab && layout_.digits().least == 1),
                     fmt::format(".{}", type));
    if (&rule == &rules::connected) {
      const Group group = clue.cell().group;
      const auto whole =
          group == Group::grid ? std::ssize(layout_.cells()) : layout_.find(group)->count;
      return if_only(
          at_top && clue.cells.back().group == group && std::ssize(clue.cells) == whole,
          fmt::format(".ConnectedValues~{}~{}", group == Group::grid ? "" : names_.of(group),
                      fmt::join(clue.values, "_")));
    }
    const std::string_view type = type_for(rule, {&rules::chaos_arrow, &rules::chaos_count});
    if (type.empty()) return std::nullopt;
    std::vector<Cells> arms = clue.parts();
    for (Cells& arm : arms) {
      for (Cell& cell : arm)
        cell = layout_.find(parse_group("CC").value())->at(layout_.index(cell));
    }
    const int less = clue.values.empty() ? 0 : clue.value();
    const bool overlaps = distinct(clue.cells).size() + arms.size() - 1 < clue.cells.size();
    return if_only(less <= 1 && !overlaps,
                   fmt::format(".{}{}~{}{}", type, names_.of(clue.origin), less, names_.of(arms)));
  }

  // A later clue in the same place would replace the first.
  std::string kept(const std::string& place, const std::string& item) {
    return places_.insert(place).second ? item : ".And" + item + ".End";
  }

  Native outside(const Clue& clue, bool /*at_top*/) {
    const Rule& rule = clue.rule == &rules::tied_rank ? rules::full_rank : *clue.rule;
    if (&rule == &rules::little_killer && !layout_.is_raw() && !has_spare_digits(layout_) &&
        clue.cells.size() > 1) {
      // Where both ends might name it, the upper one does.
      const int down = clue.cells[1].row - clue.cells[0].row;
      for (const int way : {down, -down}) {
        const Cell start = way == 1 ? clue.cells.front() : clue.cells.back();
        if (diagonal_from(layout_, start) == way * (clue.cells[1] - clue.cells[0]))
          return kept(names_.of(start),
                      fmt::format(".LittleKiller~{}~{}", clue.value(), names_.of(start)));
      }
    }
    const std::string_view type =
        type_for(rule, {&rules::x_sum, &rules::skyscraper, &rules::hidden_skyscraper,
                        &rules::numbered_room, &rules::full_rank, &rules::sandwich});
    if (type.empty()) return std::nullopt;
    const Cell place = clue.origin.front();
    const bool is_row = place.column == 0 || place.column > layout_.columns();
    const std::string line =
        is_row ? fmt::format("R{}", place.row) : fmt::format("C{}", place.column);
    if (&rule == &rules::sandwich && clue.cells.size() == 1) return std::nullopt;
    // ISS loses solutions of an X-sum where there are more digits than its line has cells.
    if (&rule == &rules::x_sum && layout_.digits().count() > std::ssize(clue.cells))
      return std::nullopt;
    if (&rule == &rules::sandwich && layout_.digits().least == 0 && !layout_.is_raw())
      return between_extremes(clue);
    const int most = &rule == &rules::skyscraper  ? static_cast<int>(clue.cells.size())
                     : &rule == &rules::full_rank ? 4 * layout_.rows()
                                                  : Range::endless;
    if (clue.value() > most || (&rule == &rules::full_rank && clue.value() == 0)) return ".Or.End";
    if (layout_.is_raw() || (&rule == &rules::numbered_room && has_clued_digit(puzzle_)))
      return std::nullopt;
    // ISS may throw on a sum that all the digits but the two crusts cannot reach.
    const Range digits = layout_.digits();
    if (&rule == &rules::sandwich &&
        clue.value() > std::max(0, digits.count() - 2) * (digits.least + digits.most) / 2)
      return ".Or.End";
    if (&rule == &rules::sandwich)
      return kept(line, fmt::format(".Sandwich~{}~{}", clue.value(), line));
    if (clue.value() == 0 ||
        (&rule == &rules::hidden_skyscraper && clue.value() > layout_.digits().most))
      return std::nullopt;
    return kept(fmt::format("{} {}", type, name_of(place)),
                fmt::format(".{}~{}~{}{}", type, line,
                            place.row == 0 || place.column == 0 ? "" : "~", clue.value()));
  }

  // ISS loses solutions of its own Sandwich and Lunchbox where 0 is a digit.
  [[nodiscard]] std::string between_extremes(const Clue& clue) const {
    std::string branches;
    for (Digit low = 0; low <= layout_.digits().most; ++low) {
      for (Digit high = low + static_cast<int>(clue.cells.size()) - 1;
           high <= layout_.digits().most; ++high)
        branches += between(clue, {low, high});
    }
    return all_of({".AllDifferent" + names_.of(clue.cells), ".Or" + branches + ".End"});
  }

  [[nodiscard]] std::string between(const Clue& clue, Range crusts) const {
    const Automaton::State done = clue.value() + 2;
    const auto next = [&](int /*step*/, Automaton::State state,
                          Digit digit) -> std::optional<Automaton::State> {
      if (!crusts.contains(digit)) return std::nullopt;
      const bool is_crust = digit == crusts.least || digit == crusts.most;
      if (state == 0 || state == done) return state == 0 && is_crust ? 1 : state;
      if (is_crust ? state + 1 != done : state + digit >= done) return std::nullopt;
      return is_crust ? done : state + digit;
    };
    const Automaton sum{{}, next, [&](Automaton::State state) { return state == done; }};
    return fmt::format(".NFA~{}~_{}",
                       nfa_code(sum, clue.cells.size(), layout_.digits(), cancellation_),
                       names_.of(clue.cells));
  }

  Native on_cells(const Clue& clue, bool /*at_top*/) {
    const Rule& rule = *clue.rule;
    const std::string cells = names_.of(clue.parts());
    const std::string values = fmt::format("{}", fmt::join(clue.values, "_"));
    if (&rule == &rules::given || &rule == &rules::allowed)
      return fmt::format(".{}_{}", cells, values);
    if (&rule == &rules::automaton)
      return if_only(!clue.cells.empty(), fmt::format(".NFA~{}~_{}", clue.code.text, cells));
    if (&rule == &rules::regex) return fmt::format(".Regex~{}{}", in_base64(clue.code.text), cells);
    if (&rule == &rules::row_indexer || &rule == &rules::column_indexer)
      return if_only(
          !layout_.is_raw(),
          fmt::format(".Indexing~{}{}", &rule == &rules::row_indexer ? 'R' : 'C', cells));
    if (&rule == &rules::quadruple) {
      const auto is_at = [&](std::size_t i, Step step) {
        return layout_.moved(clue.cell(), step) == clue.cells[i];
      };
      if (clue.cells.size() != 4 || !is_at(1, {0, 1}) || !is_at(2, {1, 0}) || !is_at(3, {1, 1}) ||
          clue.values.size() > 4)
        return fmt::format(".ContainAtLeast~{}{}", values, cells);
      return kept("Quad " + cells,
                  fmt::format(".Quad~{}~{}", names_.of(clue.cell()), fmt::join(clue.values, "~")));
    }
    if (&rule == &rules::look_and_say) {
      // One item for each pair, since ISS refuses two counts of one digit.
      const std::string& pairs = clue.code.text;
      std::vector<std::string> items;
      for (std::size_t i = 0; i < pairs.size(); i += 2)
        items.push_back(fmt::format(".LookAndSay~{}{}", pairs.substr(i, 2), cells));
      return all_of(items);
    }
    if (const auto type = type_for(rule, {&rules::contains, &rules::contains_exactly});
        !type.empty())
      return fmt::format(".{}~{}{}", type, values, cells);
    if (const auto type =
            type_for(rule, {&rules::extra_region, &rules::counting_circles, &rules::equality_cage});
        !type.empty())
      return fmt::format(".{}{}", type, cells);
    if (&rule == &rules::renban) return ".Renban" + names_.of(distinct(clue.cells));
    if (&rule == &rules::count_distinct)
      return fmt::format(".CountDistinct{}{}", names_.of(clue.origin),
                         names_.of(distinct(clue.cells)));
    return std::nullopt;
  }

  // The types that mean the same only on clues of the usual kind.
  Native with_care(const Clue& clue, bool at_top) {
    const Rule& rule = *clue.rule;
    Cells all = clue.origin;
    all.insert(all.end(), clue.cells.begin(), clue.cells.end());
    const std::string cells = names_.of(clue.cells);
    const auto numbered = [&](std::string_view type, int value) {
      return fmt::format(".{}~{}{}", type, value, cells);
    };
    const auto value = [&] {
      return clue.values.empty() ? rule.form.usual_value(layout_) : clue.value();
    };
    const bool repeats = rule.shape != Shape::diagonal && distinct(all).size() < all.size();
    // ISS loses solutions of a lunchbox of one cell, and of a lunchbox or a loop with a 0.
    const bool has_zero = layout_.digits().least == 0;
    // It also fails on a sum that is out of reach.
    const int filling = std::max(static_cast<int>(all.size()) - 2, 0);
    if (&rule == &rules::lunchbox &&
        value() > filling * (2 * layout_.digits().most - 1 - filling) / 2)
      return ".Or.End";
    if (&rule == &rules::lunchbox && has_zero && !repeats && all.size() > 1)
      return between_extremes(clue);
    if (&rule == &rules::lunchbox)
      return repeats ? ".Or.End" : if_only(all.size() > 1, numbered("Lunchbox", value()));
    if (&rule == &rules::sum_loop && has_zero) return std::nullopt;
    if (&rule == &rules::arrow && Range{2, 3}.contains(static_cast<int>(clue.origin.size())) &&
        layout_.digits().most <= 9) {
      std::string weights = clue.origin.size() == 3 ? "_100_10_1" : "_10_1";
      for (std::size_t i = 0; i < clue.cells.size(); ++i) weights += "_-1";
      return ".Sum~0_=" + weights + names_.of(all);
    }
    if (&rule == &rules::sum_line || &rule == &rules::sum_loop)
      return if_only(Range{1, 30}.contains(value()),
                     numbered("SumLine", value()) + (&rule == &rules::sum_loop ? "~LOOP" : ""));
    if (&rule == &rules::rellik_cage) return if_only(at_top, numbered("RellikCage", value()));
    if (&rule == &rules::cage && clue.values.empty()) return numbered("Cage", 0);
    if (repeats || clue.cells.empty() || (all.size() < 2 && &rule != &rules::cage))
      return std::nullopt;

    const bool fixed_sums = !has_spare_digits(layout_);
    if (&rule == &rules::cage) return if_only(fixed_sums && value() > 0, numbered("Cage", value()));
    if (&rule == &rules::total || &rule == &rules::little_killer)
      return if_only(fixed_sums, numbered("Sum", value()));
    if (const auto type = type_for(rule, {&rules::thermo, &rules::palindrome, &rules::zipper});
        !type.empty())
      return fmt::format(".{}{}", type, cells);
    if (const auto type = type_for(rule, {&rules::between, &rules::double_arrow}); !type.empty())
      return if_only(all.size() > 2, fmt::format(".{}{}", type, cells));
    if (const auto type = type_for(rule, {&rules::whispers, &rules::lockout, &rules::modular});
        !type.empty())
      return if_only(value() > 0, numbered(type, value()));
    if (&rule == &rules::entropic)
      return if_only(layout_.digits() == Range{1, 9}, ".Entropic" + cells);
    if (&rule == &rules::value_indexer) return ".ValueIndexing" + names_.of(all);
    if (&rule == &rules::arrow && clue.origin.size() == 1) return ".Arrow" + names_.of(all);
    if (&rule == &rules::region_sum) {
      return if_only((has_boxes_ || has_pieces_) && !puzzle_.has(rules::chaos_construction),
                     ".RegionSumLine" + cells);
    }
    const std::vector<Cells> parts = clue.parts();
    const auto is_as_long = [&](const Cells& part) { return part.size() == parts.front().size(); };
    if (&rule == &rules::same_values && parts.size() > 1)
      return std::ranges::all_of(parts, is_as_long)
                 ? numbered("SameValues", static_cast<int>(parts.size()))
                 : ".Or.End";
    if (&rule == &rules::equal_sum)
      return if_only(parts.size() > 1 && std::ranges::none_of(parts, &Cells::empty),
                     ".EqualSum" + names_.of(parts));
    if (rule.shape != Shape::pair ||
        (layout_.moved(all[0], {0, 1}) != all[1] && layout_.moved(all[0], {1, 0}) != all[1]))
      return std::nullopt;
    if (&rule == &rules::xv) return if_only(fixed_sums, (value() == 10 ? ".X" : ".V") + cells);
    const std::string_view dot = type_for(rule, {&rules::difference, &rules::ratio});
    return if_only(!dot.empty() && value() == rule.form.usual_value(layout_),
                   fmt::format(".{}{}", dot, cells));
  }

  const Puzzle& puzzle_;
  const Layout& layout_;
  Names names_;
  Translator translator_;
  const Cancellation& cancellation_;
  bool has_boxes_ = false;
  bool has_pieces_ = false;
  std::set<std::string> places_;
};

}  // namespace
}  // namespace nobodyhome::iss

namespace nobodyhome {

std::string write_iss(const Puzzle& puzzle, const Cancellation& cancellation) {
  const Layout& layout = puzzle.layout;
  if (std::max({layout.rows(), layout.columns(), layout.digits().count()}) > iss::largest)
    refuse(Code::cannot_convert, "ISS cannot state more than {} rows, columns or digits",
           iss::largest);
  if (std::ssize(layout.cells()) + std::ssize(layout.extra_cells()) +
          (has_clued_digit(puzzle) ? 1 : 0) >
      iss::most_cells)
    refuse(Code::cannot_convert, "ISS cannot state more than {} cells, extra cells included",
           iss::most_cells);
  if (layout.has_empty_cells()) refuse(Code::cannot_convert, "ISS cannot state empty cells");
  for (const Clue& clue : puzzle.clues) {
    if (has_a_word(clue, has_a_letter))
      refuse(Code::cannot_convert, "ISS cannot state the letters of {}", in_quotes(describe(clue)));
    if (clue.rule->check.revalue != nullptr || clue.rule->is(StatementRole::unknown))
      refuse(Code::cannot_convert, "ISS cannot state the {}", title_of(*clue.rule));
  }
  if (!layout.has_unknown_regions()) return iss::Writer(puzzle, cancellation).write();
  Puzzle with_chaos = puzzle;
  with_chaos.clues.push_back(rule_on_regions(layout));
  return iss::Writer(with_chaos, cancellation).write();
}

}  // namespace nobodyhome
