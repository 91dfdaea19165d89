#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/fpuzzles/free_drawings.hpp"
#include "encoder/formats/fpuzzles/parts.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/clues.hpp"

namespace nobodyhome {
namespace {

const Json& square_grid(const Json& root) {
  const Json* grid = member(root, "grid");
  if (grid == nullptr)
    refuse(Code::bad_field, "the JSON has no \"grid\", so it is not an f-puzzles puzzle");
  reading("grid", [&] {
    require_supported_size(std::ssize(list_of(*grid)), std::ssize(*grid));
    for (std::size_t row = 0; row < grid->size(); ++row) {
      const std::size_t cells = list_of((*grid)[row]).size();
      if (cells != grid->size())
        refuse(Code::bad_field, "row {} has {} cells, but there are {} rows", row + 1, cells,
               grid->size());
    }
    const Json* size = member(root, "size");
    if (size != nullptr && text_of(*size) != std::to_string(grid->size())) {
      refuse(Code::bad_field, "there are {} rows, but \"size\" is {}", grid->size(),
             in_quotes(text_of(*size)));
    }
  });
  return *grid;
}

Layout::RegionMap read_regions(const Json& grid) {
  const Layout boxes(static_cast<int>(grid.size()));
  Layout::RegionMap regions;
  for (const Cell cell : boxes.cells()) {
    const Json& fields = grid[cell.row - 1][cell.column - 1];
    if (!fields.contains("region")) {
      regions.push_back(boxes.region_of(cell));
    } else if (fields["region"].is_null() || fields["region"] == -1) {  // Both mean no region.
      regions.emplace_back();
    } else {
      regions.push_back(parse_number(text_of(fields["region"])));
      if (regions.back().value_or(-1) < 0)
        refuse(Code::bad_field, "{} has no region number from 0 up", name_of(cell));
    }
  }
  return regions;
}

// Other programs refuse a region of another size or drop it, so its meaning is not agreed.
void require_whole_regions(const Layout& layout) {
  for (const Cells& region : layout.regions()) {
    if (std::ssize(region) != layout.rows())
      refuse(Code::bad_field, "the region of {} has {} cells, not {}", name_of(region.front()),
             region.size(), layout.rows());
  }
}

bool is_shaded(const Json& colour) {
  if (colour.is_array()) return std::ranges::any_of(colour, is_shaded);
  return !says_nothing(colour) && !(colour.is_string() && lower_case(text_of(colour)) == "#ffffff");
}

// The old spelling of four keys.
const Rule* rule_in_field(std::string_view key, const Json& value) {
  const std::string word = value.is_string() ? lower_case(trimmed(text_of(value))) : "";
  const bool fits = key == "parity" ? is_one_of(word, {"odd", "even"})
                                    : key == "extreme" && is_one_of(word, {"minimum", "maximum"});
  return fits ? rule_under(word) : nullptr;
}

void read_field(DocumentBuilder& builder, Cell cell, const Json& fields, const std::string& key) {
  Puzzle& puzzle = builder.puzzle;
  const Json& value = fields[key];
  const std::string pointer = fmt::format("/grid/{}/{}/{}", cell.row - 1, cell.column - 1, key);
  if (key == "given") {
    if (value != true)
      refuse(Code::bad_field, "{} is neither true nor false", in_quotes(value.dump()));
    const Json* digit = member(fields, "value");
    if (digit == nullptr || says_nothing(*digit)) return;
    add_clue(puzzle, {&rules::given, {cell}, {read_value(rules::given, text_of(*digit))}});
  } else if (key == "givenPencilMarks") {
    Clue clue{&rules::allowed, {cell}};
    for (const Json& digit : list_of(value))
      clue.values.push_back(read_value(rules::allowed, text_of(digit)));
    add_clue(puzzle, std::move(clue));
  } else if (key == "c" || key == "cArray") {
    if (is_shaded(value)) builder.add(shade_in(cell, key, value));
  } else if (key == "parity" || key == "extreme") {
    const Rule* rule = rule_in_field(key, value);
    if (rule == nullptr)
      refuse(Code::bad_field, "{} is not {}", in_quotes(value.dump()),
             key == "parity" ? "Odd or Even" : "Minimum or Maximum");
    add_clue(puzzle, {rule, {cell}});
  } else if (is_one_of(key, {"value", "centerPencilMarks", "cornerPencilMarks", "highlight",
                             "highlightArray", "candidates"})) {
    const Json* given = member(fields, "given");
    if (key != "value" || given == nullptr || says_nothing(*given)) keep(builder, pointer, value);
  } else if (key != "region") {
    refuse(Code::unknown_key, "this key is unknown and may be a constraint");
  }
}

}  // namespace

DocumentBuilder read_fpuzzles_grid(const Json& root, const ReadOptions& options) {
  const Json& grid = square_grid(root);
  DocumentBuilder result(Format::fpuzzles, reading(own_key, [&] {
                           return read_own_layout(root, static_cast<int>(grid.size()));
                         }));
  Puzzle& puzzle = result.puzzle;
  for (const Cell cell : puzzle.layout.bounds().cells()) {
    const Json& fields = grid[cell.row - 1][cell.column - 1];
    if (!fields.is_object())
      refuse(Code::bad_field, "grid: {} is not an object, such as {{}}", name_of(cell));
    for (const auto& field : fields.items()) {
      const std::string& key = field.key();
      if (key == "given" && options.ignores("value")) continue;
      if (options.ignores(key)) {
        result.ignored.push_back({key, rule_in_field(key, field.value())});
        continue;
      }
      if (says_nothing(field.value())) continue;
      amending([&] { read_field(result, cell, fields, key); },
               [&](Diagnostic& diagnostic) {
                 diagnostic.add_context(fmt::format("{} of {}", in_quotes(key), name_of(cell)));
                 diagnostic.facts["ignorable"] = key;
               });
    }
  }
  if (options.ignores("region")) return result;
  reading("region", [&] {
    const Layout::RegionMap regions = puzzle.layout.without_holes(read_regions(grid));
    if (regions != puzzle.layout.region_map()) puzzle.layout.set_regions(regions);
    if (!root.value(own_key, Json()).contains("layout")) require_whole_regions(puzzle.layout);
  });
  return result;
}

void read_embedded_solution(DocumentBuilder& reading, const Json& solution) {
  Puzzle& puzzle = reading.puzzle;
  std::vector<std::string> fields;
  if (solution.is_string()) {
    const std::string text = text_of(solution);
    fields = words_of(text, ",");
    if (fields.size() == 1) {
      fields.clear();
      for (const char c : trimmed(text)) fields.emplace_back(1, c);
    }
  } else if (solution.is_array()) {
    for (const Json& digit : solution)
      fields.push_back(digit.is_string() ? text_of(digit) : digit.dump());
  }
  if (std::ssize(fields) == 1LL * puzzle.layout.rows() * puzzle.layout.columns())
    fields = puzzle.layout.without_holes(fields);
  std::vector<Digit> digits;
  for (const std::string& field : fields) {
    const auto digit = is_one_of(field, {".", "", "null"}) ? blank : parse_number(field);
    if (digit && puzzle.layout.digits().contains(*digit)) {
      digits.push_back(*digit);
    } else if (digit && (*digit == blank || *digit == 0)) {
      digits.push_back(blank);
    }
  }
  if (digits.size() != fields.size() || digits.size() != puzzle.layout.cells().size()) {
    reading.warnings.push_back(
        diagnose(Code::embedded_solution,
                 "the embedded solution is not a grid of this puzzle's digits, and was left out"));
  } else if (std::ranges::count(digits, blank) < std::ssize(digits)) {
    reading.add(EmbeddedSolution{std::move(digits)});
  }
}

}  // namespace nobodyhome
