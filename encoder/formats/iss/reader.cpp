#include "encoder/base/base64.hpp"
#include "encoder/formats/iss/iss.hpp"
#include "encoder/formats/iss/region_numbers.hpp"
#include "encoder/formats/iss/types.hpp"
#include "encoder/puzzle/clue_index.hpp"
#include "encoder/rules/checker.hpp"
#include "encoder/rules/clues.hpp"

namespace nobodyhome::iss {
namespace {

const std::map<std::string_view, const Type*>& types_by_name() {
  static const auto all = [] {
    std::map<std::string_view, const Type*> types;
    for (const std::span<const Type> family :
         {types_on_cells(), types_on_the_grid(), types_with_tables()}) {
      for (const Type& type : family) types[type.name] = &type;
    }
    return types;
  }();
  return all;
}

const Type& type_of(const Item& item) {
  const auto found = types_by_name().find(item.type);
  if (found != types_by_name().end()) return *found->second;
  std::vector<std::string_view> names;
  for (const auto& [name, type] : types_by_name()) names.push_back(name);
  refuse(Code::unknown_key, "this type is unknown{}", suggestion(item.type, names));
}

// Where a list stands.
enum class Within { nothing, composite, choice };

class Reader {
 public:
  Reader(const Plan& plan, const ReadOptions& options)
      : options_(options), context_{plan}, reading_(Format::iss, plan.layout) {}

  DocumentBuilder read(const std::vector<Item>& items) {
    const Plan& plan = context_.plan;
    Puzzle& puzzle = reading_.puzzle;
    puzzle.clues = all_of(items, Within::nothing);
    for (const Cells& piece : plan.pieces) {
      if (std::ranges::count(plan.layout.regions(), piece) == 0)
        add_clue(puzzle, {&rules::extra_region, piece});
    }
    if (plan.ties == "none") add_clue(puzzle, {&rules::no_ties});
    if (puzzle.clues.size() > max_clues)
      refuse(Code::too_large, "the puzzle has more than {} clues", max_clues);
    for (const auto& [mark, item] : marks_in_choices_) {
      if (ClueIndex(puzzle).gaps_matter(*mark))
        refuse(with_fact(Code::bad_iss, "item", std::to_string(item)),
               "item {}: under a strict rule, a mark cannot stand within an Or", item);
    }
    RegionNumbers numbers(puzzle, options_.cancellation);
    if (const auto clue = std::ranges::find_if(
            puzzle.clues, [&](const Clue& one) { return numbers.may_matter_to(one); });
        clue != puzzle.clues.end())
      reading_.warnings.push_back(
          diagnose(Code::partly_read,
                   "{} may depend on the numbers of the regions; here they go in reading order, "
                   "and ISS has an order of its own, so its answer may differ",
                   in_quotes(describe(*clue))));
    return std::move(reading_);
  }

 private:
  // The clues of a list, where a later one replaces an earlier one in the same place.
  Clues all_of(const std::vector<Item>& items, Within within) {
    Clues all;
    std::map<std::tuple<std::string, Cells, Cells>, std::size_t> places;
    for (const Item& item : items) {
      for (Clue& clue : clues_of(item, within)) {
        const Rule& rule = *clue.rule;
        const bool has_a_place =
            item.children.empty() && (&rule == &rules::quadruple || rule.shape == Shape::outside ||
                                      rule.shape == Shape::diagonal);
        const std::size_t place =
            has_a_place
                ? places.try_emplace({item.type, clue.origin, clue.cells}, all.size()).first->second
                : all.size();
        if (place < all.size()) {
          if (all[place] != clue)
            reading_.warnings.push_back(
                diagnose(Code::partly_read,
                         "item {}: as in ISS, this {} replaces an earlier one in its place",
                         item.number, item.type));
          all[place] = std::move(clue);
        } else if (clue != always()) {
          all.push_back(std::move(clue));
        }
      }
    }
    return all;
  }

  Clues clues_of(const Item& item, Within within) {
    return reading_item(item, [&] {
      const Within inner = std::max(within, Within::composite);
      spend(1 + item.arguments.size());
      if (within != Within::nothing && (item.type == "Container" || is_declaration(item.type)))
        refuse(Code::bad_iss, "it stands only at the top level");
      if (is_one_of(item.type, {"NoBoxes", "RegionSize", "Jigsaw"})) require_a_sudoku();
      if (is_declaration(item.type)) return Clues();
      if (item.type == "Container") return all_of(item.children, within);
      if (item.type == "And") return or_always(all_of(item.children, inner));
      if (item.type == "Replicate") return or_always(copies(item, inner));
      return item.type == "Or" ? Clues{choice(item)} : single(item, within);
    });
  }

  static Clues or_always(Clues clues) { return clues.empty() ? Clues{always()} : std::move(clues); }

  Clue choice(const Item& item) {
    Clue either = never();
    for (const Item& child : item.children) {
      Clue branch{.rule = &rules::all_of, .children = clues_of(child, Within::choice)};
      if (branch.children.empty()) continue;
      either.children.push_back(branch.children.size() == 1 ? std::move(branch.children.front())
                                                            : complete(std::move(branch)));
    }
    return complete(std::move(either));
  }

  Clues copies(const Item& item, Within within) {
    const Layout& layout = context_.layout();
    const Cell origin =
        Context{context_.plan}.cell(item.argument(1).empty() ? "R1C1" : item.argument(1));
    const std::optional<Context::Shift> outer = context_.shift;
    if (outer && outer->group != origin.group)
      refuse(Code::bad_iss, "its origin is in another group than that of the Replicate around it");
    const std::vector<bool> targets = bits_in(item.argument(0), BitOrder::lowest_first);
    spend(targets.size() / 6);
    const Cells& cells = origin.is_extra() ? layout.extra_cells() : layout.cells();
    const auto first =
        static_cast<std::size_t>(std::ranges::lower_bound(cells, origin) - cells.begin());
    Clues all;
    for (std::size_t i = 0; i < targets.size(); ++i) {
      if (!targets[i]) continue;
      if (first + i >= cells.size() || cells[first + i].group != origin.group)
        refuse(Code::bad_iss, "a target lies past the last cell");
      const Cell target =
          layout.place_in_group(cells[first + i]) + (outer ? outer->step : Step{0, 0});
      context_.shift = {origin.group, target - layout.place_in_group(origin)};
      spend(1);
      std::ranges::move(all_of(item.children, within), std::back_inserter(all));
    }
    context_.shift = outer;
    return all;
  }

  Clues single(const Item& item, Within within) {
    if (options_.ignores(item.type)) {
      const bool is_mark = is_one_of(item.type, {"WhiteDot", "BlackDot", "X", "V"});
      if (std::ranges::count(reading_.ignored, item.type, &Ignored::key) == 0)
        reading_.ignored.push_back({item.type, is_mark || item.type == "ChaosConstruction"
                                                   ? type_of(item).rule
                                                   : nullptr});
      return {always()};
    }
    const Type& type = type_of(item);
    if (type.place == Type::Place::top && within != Within::nothing)
      refuse(Code::bad_iss, "it stands only at the top level");
    if (type.place == Type::Place::unmoved && context_.shift)
      refuse(Code::bad_iss, "a Replicate cannot move it");
    if (type.needs_a_sudoku) require_a_sudoku();
    Clues clues = type.read(context_, item, type.rule);
    for (Clue& clue : clues) {
      clue = complete(std::move(clue));
      if (within == Within::choice && clue.rule->shape == Shape::pair)
        marks_in_choices_.emplace(clue.rule, item.number);
    }
    return clues;
  }

  Clue complete(Clue clue) {
    clue = completed(context_.layout(), std::move(clue));
    spend(4 + clue.cells.size() + (clue.values.size() + clue.code.text.size() / 4) / 8);
    return clue;
  }

  void require_a_sudoku() const {
    if (context_.layout().is_raw()) refuse(Code::bad_iss, "it cannot stand on a Raw grid");
  }

  void spend(std::size_t size) {
    reading_.cells_named += size;
    if (reading_.cells_named > max_cells_named)
      refuse(Code::too_large,
             "with its copies written out, the puzzle names more than {} cells and values",
             max_cells_named);
  }

  const ReadOptions& options_;
  Context context_;
  DocumentBuilder reading_;
  std::map<const Rule*, int> marks_in_choices_;
};

// ISS itself ends an outside clue with a ~, if the far end of its line has none.
bool seems_cut_short(std::string_view text) {
  const std::string bare = bare_string(text);
  const std::vector<std::string_view> last = split_at(split_at(bare, ".").back(), "~");
  const bool lacks_the_far_end =
      last.size() == 4 && parse_number(last[2]) &&
      is_one_of(last[0], {"XSum", "Skyscraper", "HiddenSkyscraper", "NumberedRoom", "FullRank"});
  return bare.ends_with('_') || (bare.ends_with('~') && !lacks_the_far_end);
}

}  // namespace

Cell Context::cell(std::string_view name) const {
  const Cell named = cell_in(name);
  if (!layout().has(named)) refuse(Code::bad_iss, "the puzzle has no cell {}", in_quotes(name));
  if (!shift) return named;
  const std::optional<Cell> moved = layout().moved(named, shift->step);
  if (!moved || named.group != shift->group)
    refuse(Code::bad_iss, "the Replicate around it cannot move {} to each target", name);
  return *moved;
}

Cells Context::cells(Arguments names) const {
  Cells all;
  for (const std::string& name : names) all.push_back(cell(name));
  return all;
}

std::vector<Cells> Context::parts(Arguments names) const {
  std::vector<Cells> all(1);
  for (const std::string& name : names) {
    if (name == "-") {
      all.emplace_back();
    } else {
      all.back().push_back(cell(name));
    }
  }
  return all;
}

}  // namespace nobodyhome::iss

namespace nobodyhome {

bool is_iss(std::string_view text) {
  // A grid of digits is the usual line of a batch, and is not worth a copy.
  if (std::ranges::none_of(text, [](char c) { return c == '~' || is_ascii_letter(c); }))
    return false;
  const std::string bare = iss::bare_string(text);
  if (!bare.starts_with('.')) return false;
  while (!text.empty()) {
    const std::string_view line = take_line(text);
    if (line.find(':') < line.find_first_of("#~")) return false;
  }
  if (bare.find('~') != npos) return true;
  const std::vector<std::string> types = words_of(bare, ".");
  // In a grid, X and V are a blank and a digit.
  return !types.empty() && std::ranges::all_of(types, [](const std::string& type) {
    return (type.size() > 1 && iss::types_by_name().contains(type)) ||
           is_one_of(type, {"NoBoxes", "And", "Or", "End", "Container"});
  });
}

DocumentBuilder read_iss(std::string_view text, const ReadOptions& options) {
  const std::vector<iss::Item> items = iss::items_in(text);
  const iss::Plan plan = iss::plan_of(items);
  DocumentBuilder reading = iss::Reader(plan, options).read(items);
  if (iss::seems_cut_short(text))
    reading.add_caveat(fmt::format("the ISS string ends in {}, so it was probably cut short",
                                   iss::bare_string(text).back()));
  return reading;
}

}  // namespace nobodyhome
