#include <map>

#include "encoder/base/strings.hpp"
#include "encoder/formats/sudokumaker/cosmetics.hpp"
#include "encoder/formats/sudokumaker/entries.hpp"
#include "encoder/formats/sudokumaker/fields.hpp"
#include "encoder/formats/sudokumaker/sudokumaker.hpp"

namespace nobodyhome::sudokumaker {
namespace {

constexpr std::size_t most_entries = 2000;

// The types that are no clues.
constexpr int givens_type = 0;
constexpr int regions_type = 1;
constexpr int code_type = 1000;
constexpr Range drawing_types{2000, 2002};
constexpr int rows_and_columns_type = 2003;
constexpr Range fog_types{4000, 4001};

struct Active {
  /// From 1, among all the entries.
  std::size_t number;
  int type;
  const Json* json;
};

template <class Read>
void reading_entry(const Active& entry, const Read& read) {
  reading(fmt::format("constraint {}, of type {}", entry.number, entry.type), read);
}

std::vector<Active> active_entries(const Json& json) {
  const Json::array_t& entries = list_at(json, "constraints");
  if (entries.size() > most_entries)
    refuse(Code::too_large, "there are more than {} constraints", most_entries);
  std::vector<Active> active;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    reading(fmt::format("constraint {}", i + 1), [&] {
      if (!flag_at(entries[i], "disabled"))
        active.push_back({i + 1, number_at(entries[i], "type"), &entries[i]});
    });
  }
  return active;
}

// Rows and columns hold within each area of an entry, or in the whole grid if it has none.
std::vector<Block> subgrids_in(const std::vector<Active>& entries, const Block& whole,
                               bool is_a_sudoku) {
  std::vector<Block> subgrids;
  const auto add = [&](const Block& block) {
    if (std::ranges::count(subgrids, block) == 0) subgrids.push_back(block);
    if (std::ssize(subgrids) > max_subgrids)
      refuse(Code::too_large, "there are more than {} areas", max_subgrids);
  };
  if (is_a_sudoku) add(whole);
  for (const Active& entry : entries) {
    if (entry.type != rows_and_columns_type) continue;
    reading_entry(entry, [&] {
      const Json::array_t& areas = list_at(*entry.json, "areas");
      if (areas.empty()) add(whole);
      for (const Json& area : areas) {
        const Cell first{number_at(area, "y") + 1, number_at(area, "x") + 1};
        const Cell last = first + Step{number_at(area, "height") - 1, number_at(area, "width") - 1};
        if (!whole.contains(first) || !Block{first, whole.last}.contains(last))
          refuse(Code::bad_layout, "the area from {} to {} is not within the grid", name_of(first),
                 name_of(last));
        add({first, last});
      }
    });
  }
  return subgrids == std::vector{whole} ? std::vector<Block>() : subgrids;
}

Layout layout_in(const Json& json, const std::vector<Active>& entries) {
  const std::string type = text_at(json, "type");
  if (!is_one_of(type, {"", "sudoku", "custom"}))
    refuse(Code::bad_field, "the type of grid {} is unknown", in_quotes(type));
  const bool is_custom = type == "custom";
  const GridSize size{number_at(json, is_custom ? "height" : "size", 9),
                      number_at(json, is_custom ? "width" : "size", 9)};
  Layout layout(Canvas(size, subgrids_in(entries, Canvas(size).bounds(), !is_custom)),
                is_custom ? Range{number_at(json, "minDigit", 1), number_at(json, "maxDigit", 9)}
                          : Range{1, size.rows});
  if (type == "custom" && std::ranges::count(entries, rows_and_columns_type, &Active::type) == 0) {
    layout.make_raw();
  } else {
    layout.set_no_boxes();
  }
  return layout;
}

// The first entry gives the grid its regions, and any others only ban repeats.
void add_regions(Puzzle& puzzle, const Json& entry, Setting& setting) {
  const Cells& cells = puzzle.layout.cells();
  const Json::array_t& numbers = list_at(entry, "regions");
  if (numbers.size() != cells.size())
    refuse(Code::bad_field, "it has {} numbers, but the grid has {} cells", numbers.size(),
           cells.size());
  Layout::RegionMap map;
  std::map<int, Cells> regions;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const int number = number_of(numbers[i]);
    map.push_back(number < 0 ? std::nullopt : std::optional(number));
    if (number >= 0) regions[number].push_back(cells[i]);
  }
  if (!regions.empty() && !std::exchange(setting.has_regions, true))
    return puzzle.layout.set_regions(map);
  for (const auto& [number, region] : regions) add_clue(puzzle, {&rules::extra_region, region});
}

void add_cells(DocumentBuilder& result, const Json& json, bool zero_is_blank) {
  Puzzle& puzzle = result.puzzle;
  const Json::array_t& cells = list_at(json, "cells");
  if (cells.size() > puzzle.layout.cells().size())
    refuse(Code::bad_field, "there are {} cells, but the grid has {}", cells.size(),
           puzzle.layout.cells().size());
  std::vector<Digit> digits(puzzle.layout.cells().size(), blank);
  bool any_entered = false;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const Cell cell = puzzle.layout.cells()[i];
    reading(name_of(cell), [&] {
      if (cells[i].is_null() || member(cells[i], "value") == nullptr) return;
      const int digit = number_at(cells[i], "value");
      if (digit == 0 && zero_is_blank) return;
      if (flag_at(cells[i], "given")) add_clue(puzzle, {&rules::given, {cell}, {digit}});
      any_entered = any_entered || !flag_at(cells[i], "given");
      if (puzzle.layout.digits().contains(digit)) digits[i] = digit;
    });
  }
  if (any_entered && std::ranges::count(digits, blank) == 0) {
    result.add(EmbeddedSolution{std::move(digits)});
  } else if (any_entered) {
    result.warnings.push_back(
        diagnose(Code::partly_read,
                 "some digits are entered but not given; they are no clues, and were left out"));
  }
}

void leave_out_code(DocumentBuilder& result, const std::vector<Active>& entries,
                    const ReadOptions& options) {
  std::vector<std::string> unread;
  for (const Active& entry : entries) {
    if (entry.type != code_type) continue;
    const Json* definition = member(*entry.json, "definition");
    const std::string name = in_quotes(definition == nullptr ? "" : text_at(*definition, "name"));
    const std::string key =
        options.ignores("custom-code") ? "custom-code" : fmt::format("custom-{}", entry.number);
    if (!options.ignores(key)) unread.push_back(fmt::format("{} ({})", name, key));
    result.ignored.push_back({key});
    result.add_caveat(
        fmt::format("the custom constraint {} is not enforced; its code may have replaced built-in "
                    "rules as well as added some",
                    name));
  }
  if (!unread.empty())
    refuse(with_fact(Code::custom_code, "ignorable", "custom-code"),
           "JavaScript is never run, so the custom constraint{} {} cannot be read",
           unread.size() == 1 ? "" : "s", joined(unread, ", "));
}

void add_other(DocumentBuilder& result, const Active& entry, const ReadOptions& options) {
  const std::string key = fmt::format("type-{}", entry.type);
  if (drawing_types.contains(entry.type)) {
    read_drawings(result, *entry.json);
  } else if (options.ignores(key)) {
    result.ignored.push_back({key});
  } else if (!fog_types.contains(entry.type) && entry.type != givens_type &&
             entry.type != regions_type && entry.type != code_type &&
             entry.type != rows_and_columns_type) {
    refuse(with_fact(Code::unknown_key, "ignorable", key), "this type is unknown");
  }
}

DocumentBuilder read_document(const Json& document, const ReadOptions& options) {
  const std::string version = text_at(document, "formatVersion");
  if (!is_one_of(version, {"1.0.0", "1.1.0", "1.2.0", "1.3.0", "1.4.0", "1.5.0", "1.6.0"}))
    refuse(Code::bad_field, "SudokuMaker's format {} is unknown; 1.0.0 to 1.6.0 can be read",
           in_quotes(version));
  const Json* json = member(document, member(document, "puzzle") == nullptr ? "sudoku" : "puzzle");
  if (json == nullptr) refuse(Code::bad_field, "the SudokuMaker document has no \"puzzle\"");
  const std::vector<Active> entries = active_entries(*json);
  DocumentBuilder result(Format::sudokumaker, layout_in(*json, entries));
  Puzzle& puzzle = result.puzzle;
  leave_out_code(result, entries, options);
  Setting setting{version == "1.0.0"};
  add_cells(result, *json, setting.zero_is_blank);
  for (const Active& entry : entries) {
    if (entry.type == regions_type)
      reading_entry(entry, [&] { add_regions(puzzle, *entry.json, setting); });
  }
  Edges edges;
  for (const Active& entry : entries) {
    reading_entry(entry, [&] {
      for (std::string& caveat : unknown_fields_of_entry(*entry.json, entry.type))
        result.add_caveat(std::move(caveat));
      const std::size_t before = puzzle.clues.size();
      if (!edges.add(puzzle, *entry.json) && !add_entry(result, *entry.json, setting))
        return add_other(result, entry, options);
      keep_colour(result, *entry.json, std::span(puzzle.clues).subspan(before));
      if (flag_at(*entry.json, "solverIgnored"))
        result.warnings.push_back(diagnose(
            Code::partly_read,
            "SudokuMaker's solver skips constraint {}, but players see it, so it is enforced",
            entry.number));
    });
  }
  edges.finish(puzzle);
  std::vector<const Json*> fog;
  for (const Active& entry : entries) {
    if (fog_types.contains(entry.type)) fog.push_back(entry.json);
  }
  reading("the fog", [&] { read_fog(result, fog); });
  for (std::string& caveat : unknown_fields_of_document(document, *json))
    result.add_caveat(std::move(caveat));
  result.prose(Prose::Role::title) = text_at(*json, "name");
  result.prose(Prose::Role::author) = text_at(*json, "author");
  result.prose(Prose::Role::ruleset) = trimmed(text_at(*json, "comment"));
  if (const Json* messages = member(*json, "messages"))
    result.prose(Prose::Role::message) = trimmed(text_at(*messages, "completion"));
  result.trust_the_ruleset();
  return result;
}

}  // namespace
}  // namespace nobodyhome::sudokumaker

namespace nobodyhome {

DocumentBuilder read_sudokumaker(const Json& document, const ReadOptions& options) {
  return sudokumaker::read_document(document, options);
}

}  // namespace nobodyhome
