#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/sudokupad/fog_triggers.hpp"
#include "encoder/formats/sudokupad/parts.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/clues.hpp"

namespace nobodyhome {
namespace sudokupad {
namespace {

constexpr std::size_t most_cages = 5'000;

// Older files keep it in cages that have no cells.
Json metadata_of(const Json& root) {
  Json metadata = Json::object();
  for (const Json& cage : list_at(root, "cages")) {
    const std::string value = words_at(cage, "value");
    const std::size_t colon = value.find(':');
    if (!list_at(cage, "cells").empty() || colon == npos) continue;
    const std::string name = value.substr(0, colon);
    const std::string before = name == "rules" ? words_at(metadata, "rules") : "";
    metadata[name] =
        before + (before.empty() ? "" : "\n") + std::string(trimmed(value.substr(colon + 1)));
  }
  for (const char* key : {"metaData", "metadata"}) {
    if (root.contains(key) && root[key].is_object()) metadata.update(root[key]);
  }
  if (metadata.contains("rules") && metadata["rules"].is_array()) {
    std::vector<std::string> parts;
    std::ranges::transform(list_of(metadata["rules"]), std::back_inserter(parts), text_of);
    metadata["rules"] = joined(parts, "\n");
  }
  return metadata;
}

bool is_set(const Json& object, const char* key) {
  return object.contains(key) && (object[key] == true || object[key] == "true");
}

bool is_a_fog_light(const Json& cage) {
  const std::string value = lower_case(words_at(cage, "value"));
  return value == "foglight" || value.starts_with("foglight:");
}

class Reader {
 public:
  Reader(const Json& root, const ReadOptions& options)
      : root_(root), options_(options), metadata_(metadata_of(root)) {
    const Json::array_t& rows = list_at(root, "cells");
    std::size_t columns = 0;
    for (const Json& row : rows) columns = std::max(columns, list_of(row).size());
    require_supported_size(std::ssize(rows), static_cast<long long>(columns));
    grid_.size = {static_cast<int>(rows.size()), static_cast<int>(columns)};
    bounds_ = Canvas(grid_.size).bounds();
    if (list_at(root, "cages").size() + list_at(root, "regions").size() > most_cages)
      refuse(Code::too_large, "there are more than {} cages and regions", most_cages);
    read_solution();
    read_cells();
  }

  DocumentBuilder read() {
    const bool has_own_part = root_.contains(own_part) && !options_.ignores(own_part);
    DocumentBuilder builder = has_own_part ? from_own_part() : from_picture();
    if (root_.contains(own_part) && !has_own_part) builder.ignored.push_back({own_part});
    builder.warnings.insert(builder.warnings.end(), warnings_.begin(), warnings_.end());
    builder.prose(Prose::Role::title) = trimmed(words_at(metadata_, "title"));
    builder.prose(Prose::Role::author) = trimmed(words_at(metadata_, "author"));
    return builder;
  }

 private:
  // Letters are digits only where they go on from 9 without a gap.
  void read_solution() {
    const std::string text(trimmed(words_at(metadata_, "solution")));
    std::string solution;
    for (const char32_t character : code_points(lower_case(text)).value_or(U""))
      solution += character < 0x80 ? static_cast<char>(character) : '*';
    if (std::ssize(solution) != 1LL * grid_.size.rows * grid_.size.columns) {
      if (!solution.empty())
        warnings_.push_back({Code::embedded_solution,
                             "the embedded solution does not fit the grid, and was left out"});
      return;
    }
    highest_ = 9;
    while (solution.find(character_for(highest_)) != npos &&
           solution.find(character_for(highest_ + 1)) != npos && highest_ < max_size - 1)
      ++highest_;
    // Some tools write 0 where a cell is to stay empty, as in a margin.
    const bool zero_is_a_blank =
        solution.starts_with(std::string(std::max(grid_.size.columns, 4), '0'));
    bool has_other_signs = false;
    for (char& character : solution) {
      if (character == '0' && zero_is_a_blank) character = '.';
      if (character == '.' || character == '?' ||
          (digit_for(character) != blank && digit_for(character) <= highest_))
        continue;
      has_other_signs = true;
      character = '?';
    }
    if (has_other_signs)
      warnings_.push_back({Code::partly_read,
                           "the embedded solution has signs that are no digits; a player may now "
                           "enter anything in their cells"});
    if (solution.find_first_not_of(".?") != npos) grid_.solution = std::move(solution);
  }

  void draw_in_cell(Point at, const std::string& text, double size, const char* ink) {
    Drawing& drawing = cell_texts_.emplace_back(Drawing::of(Drawing::Shape::text));
    drawing.points = {at};
    drawing.label = {.text = text, .ink = ink, .size = size};
    drawing.is_imported = true;
  }

  void read_cells() {
    for (const Cell cell : bounds_.cells()) {
      const Json& row = root_["cells"][cell.row - 1];
      if (std::cmp_greater(cell.column, row.size()) || row[cell.column - 1].is_null()) continue;
      reading(name_of(cell), [&] { read_cell(cell, row[cell.column - 1]); });
    }
  }

  void read_cell(Cell cell, const Json& fields) {
    const std::string value(trimmed(words_at(fields, "value")));
    const Digit digit =
        parse_number(value).value_or(value.size() == 1 ? digit_for(value[0]) : blank);
    const int highest =
        grid_.solution.empty() ? std::max({grid_.size.rows, grid_.size.columns, 9}) : highest_;
    if (digit >= 0 && digit <= highest) {
      grid_.givens[cell] = digit;
    } else if (!value.empty()) {
      draw_in_cell(centre_of(cell), value, 0.72, black);
    }
    for (const char* key : {"pencilMarks", "centremarks"}) {
      std::vector<std::string> marks;
      std::ranges::transform(list_at(fields, key), std::back_inserter(marks), text_of);
      const bool is_central = key == std::string_view("centremarks");
      if (!joined(marks, "").empty())
        draw_in_cell(centre_of(cell) - Point{0, is_central ? 0 : 0.3},
                     joined(marks, is_central ? "" : " "), 0.27, "#1D6AE5");
    }
  }

  void add_givens(DocumentBuilder& builder) const {
    for (const auto& [cell, digit] : grid_.givens)
      add_clue(builder.puzzle, {&rules::given, {cell}, {digit}});
  }

  void add_solution(DocumentBuilder& builder) const {
    const Layout& layout = builder.puzzle.layout;
    std::vector<Digit> digits;
    for (const Cell cell : layout.cells())
      digits.push_back(layout.digits().contains(grid_.digit_at(cell)) ? grid_.digit_at(cell)
                                                                      : blank);
    if (!grid_.solution.empty()) builder.add(EmbeddedSolution{std::move(digits)});
  }

  [[nodiscard]] DocumentBuilder from_own_part() const {
    OwnPart part = amending([&] { return read_own_part(root_, options_); },
                            [](Diagnostic& diagnostic) {
                              diagnostic.move_place_into_message();
                              diagnostic.add_context(in_quotes(own_part));
                              diagnostic.facts["ignorable"] = own_part;
                            });
    DocumentBuilder& builder = part.builder;
    const bool has_its_size = builder.puzzle.layout.grid_size() == grid_.size;
    if (has_its_size && !builder.has<EmbeddedSolution>()) add_solution(builder);
    if (!part.is_outdated) return std::move(builder);
    builder.warnings.push_back(
        diagnose(with_fact(Code::picture_changed, "ignorable", own_part),
                 "the link's picture was changed in another program; its clues were read as they "
                 "were before that, so they may not be what players see"));
    builder.add_caveat("the picture was changed elsewhere, and only its givens were taken over");
    const Layout& layout = builder.puzzle.layout;
    std::erase_if(builder.puzzle.clues, [](const Clue& clue) {
      return clue.rule == &rules::given && !clue.cell().is_extra();
    });
    for (const auto& [cell, digit] : grid_.givens) {
      if (layout.contains(cell) && layout.digits().contains(digit))
        add_clue(builder.puzzle, {&rules::given, {cell}, {digit}});
    }
    return std::move(builder);
  }

  // The cells that are lit at the start, if there is fog.
  [[nodiscard]] std::optional<Cells> fog_lights() const {
    bool has_fog = root_.value("foglight", Json()).is_array() ||
                   root_.value("triggereffect", Json()).is_array();
    Cells lit = cells_at(root_.value("foglight", Json()), bounds_);
    for (const Json& cage : list_at(root_, "cages")) {
      if (!is_a_fog_light(cage)) continue;
      has_fog = true;
      const std::string value = words_at(cage, "value");
      const std::string names = value.substr(std::min(value.find(':'), value.size() - 1) + 1);
      for (const Cells& part :
           {cells_at(cage.value("cells", Json()), bounds_),
            cells_in_sudokupad_list(Canvas(grid_.size), names).value_or(Cells())})
        lit.insert(lit.end(), part.begin(), part.end());
      lit = distinct(std::move(lit));
    }
    return has_fog ? std::optional(std::move(lit)) : std::nullopt;
  }

  DocumentBuilder from_picture() {
    for (const Json& region : list_at(root_, "regions")) {
      if (Cells cells = cells_at(region, bounds_); !cells.empty())
        grid_.regions.push_back(std::move(cells));
    }
    std::vector<std::pair<const Json*, Cells>> cages;
    for (const Json& cage : list_at(root_, "cages")) {
      Cells cells = cells_at(member(cage, "cells") == nullptr ? Json() : cage["cells"], bounds_);
      if (cells.empty() || is_a_fog_light(cage)) continue;
      const bool is_unseen = is_set(cage, "hidden") || drawings_of_cage(cage, cells).empty();
      if (is_unseen && is_set(cage, "unique")) grid_.hidden_sets.push_back(cells);
      if (!is_unseen) cages.emplace_back(&cage, std::move(cells));
    }
    std::optional<Cells> lit = fog_lights();
    // A hole is never in fog.
    if (lit)
      std::ranges::set_difference(bounds_.cells(), *lit,
                                  std::inserter(grid_.in_use, grid_.in_use.end()));
    grid_.checks_rows = !is_set(metadata_, "norowcol");

    DocumentBuilder builder = builder_for(grid_, options_.guesses_rules);
    const Layout& layout = builder.puzzle.layout;
    add_givens(builder);
    add_chess_rules(builder);
    add_solution(builder);
    Unchecked unchecked;
    for (std::size_t i = 0; const Cell cell : grid_.solution.empty() ? Cells() : bounds_.cells()) {
      if (grid_.solution[i++] == '?') unchecked.cells.push_back(cell);
    }
    if (!unchecked.cells.empty()) builder.add(std::move(unchecked));
    read_drawings(builder, root_,
                  metadata_.contains("source")
                      ? words_at(metadata_, "source") == "Sudoku Maker pre-version"
                      : words_at(root_, "id").starts_with("sxsm_"));
    for (Drawing& text : cell_texts_) builder.add(std::move(text));
    add_cages(builder, cages);
    if (lit) {
      std::erase_if(*lit, [&](Cell cell) { return layout.is_hole(cell); });
      builder.add(Fog{std::move(*lit)});
    }
    if (root_.value("triggereffect", Json()).is_array() &&
        !read_fog_triggers(builder, root_["triggereffect"]))
      builder.warnings.push_back(
          {Code::partly_read, "the fog's triggers were not understood, and were left out"});
    builder.prose(Prose::Role::ruleset) = trimmed(words_at(metadata_, "rules"));
    builder.prose(Prose::Role::message) = trimmed(words_at(metadata_, "msgcorrect"));
    builder.trust_the_ruleset();
    name_the_rest(builder);
    return builder;
  }

  void add_chess_rules(DocumentBuilder& builder) const {
    for (const Rule* rule : {&rules::anti_knight, &rules::anti_king}) {
      const std::string key(rule->spelling.fpuzzles.key);
      if (is_set(metadata_, key.c_str()) ||
          std::ranges::count(list_at(root_, "global"), Json(key)) > 0)
        add_clue(builder.puzzle, {rule});
    }
  }

  // A cage with no repeats is a killer cage. If it does not look like ours, its drawing stays.
  void add_cages(DocumentBuilder& builder,
                 const std::vector<std::pair<const Json*, Cells>>& cages) const {
    const Layout& layout = builder.puzzle.layout;
    const auto is_a_clue = [&](const Json& cage, const Cells& cells) {
      return is_set(cage, "unique") && std::ssize(cells) <= layout.digits().count() &&
             !grid_.repeats_in(cells) &&
             std::ranges::all_of(cells, [&](Cell cell) { return layout.contains(cell); });
    };
    const auto total_of = [](const Json& cage) {
      const int total = parse_number(trimmed(words_at(cage, "value"))).value_or(0);
      return total > 0 && total <= max_clue_value ? std::vector{total} : std::vector<int>();
    };
    std::map<Cell, int> layers;
    bool numbers_are_totals = true;
    for (const auto& [cage, cells] : cages) {
      if (!is_a_clue(*cage, cells)) continue;
      long long sum = 0;
      for (const Cell cell : cells) {
        ++layers[cell];
        sum += grid_.digit_at(cell);
      }
      if (sum >= 0 && !total_of(*cage).empty() && total_of(*cage).front() != sum)
        numbers_are_totals = false;
    }
    if (!numbers_are_totals)
      builder.add_caveat(
          "the solution does not sum to the number of every cage, so none was read as a total");
    for (const auto& [cage, cells] : cages) {
      builder.count_cells(cells.size());
      Drawings drawings = drawings_of_cage(*cage, cells);
      if (is_a_clue(*cage, cells)) {
        const std::vector<int> total = numbers_are_totals ? total_of(*cage) : std::vector<int>();
        add_clue(builder.puzzle, {&rules::cage, cells, total});
        Drawing usual = Drawing::of(Drawing::Shape::cage);
        usual.cells = cells;
        usual.label.text = total.empty() ? "" : std::to_string(total.front());
        usual.is_imported = true;
        if (drawings == Drawings{usual} &&
            std::ranges::all_of(cells, [&](Cell cell) { return layers[cell] == 1; }))
          continue;
        builder.add(Restyle{{&rules::cage}, cells, {.is_hidden = true}});
      }
      for (Drawing& drawing : drawings) builder.add(std::move(drawing));
    }
  }

  void name_the_rest(DocumentBuilder& builder) const {
    for (const auto& field : root_.items()) {
      if (!field.value().empty() &&
          !is_one_of(field.key(),
                     {"id", "cells", "regions", "cages", "lines", "arrows", "underlays", "overlays",
                      "foglight", "triggereffect", "metadata", "metaData", "cellSize", "videos",
                      "settings", "global", own_part}))
        builder.add_caveat(
            fmt::format("the link has a key {} with no known meaning", in_quotes(field.key())));
    }
    for (const Json& name : list_at(root_, "global")) {
      if (name != "antiknight" && name != "antiking")
        builder.add_caveat(
            fmt::format("the link names the rule {}, which was not read", printable(name.dump())));
    }
    const auto has_an_unseen_total = [](const Json& cage) {
      return is_set(cage, "hidden") && !list_at(cage, "cells").empty() &&
             parse_number(words_at(cage, "value"));
    };
    if (std::ranges::any_of(list_at(root_, "cages"), has_an_unseen_total))
      builder.add_caveat(
          "a hidden cage has a number, which players cannot see and which was not read");
    if (metadata_.contains("bgimage"))
      builder.add_caveat("the link has a background image, which was not kept");
    std::vector<std::string> rest;
    if (!root_.value("settings", Json()).empty()) rest.emplace_back("settings");
    for (const auto& field : metadata_.items()) {
      if (!is_one_of(field.key(), {"source", "title", "author", "rules", "solution", "msgcorrect",
                                   "antiknight", "antiking", "norowcol"}) &&
          !field.key().starts_with("bgimage") && lower_case(field.key()) != "foglight")
        rest.push_back(field.key());
    }
    if (!rest.empty())
      builder.warnings.push_back(diagnose(Code::partly_read,
                                          "these parts of the link were left out: {}",
                                          in_quotes(joined(rest, ", "))));
  }

  const Json& root_;
  const ReadOptions& options_;
  Json metadata_;
  Grid grid_{};
  Block bounds_;
  /// The highest digit that the solution may have.
  Digit highest_ = 9;
  /// What stands in cells and is no given.
  Drawings cell_texts_;
  Diagnostics warnings_;
};

}  // namespace

std::string words_at(const Json& object, const char* key) {
  const Json* value = member(object, key);
  if (value == nullptr || (!value->is_string() && !value->is_number())) return "";
  return value->is_number_integer() ? value->dump() : text_of(*value);
}

Cells cells_at(const Json& pairs, const Block& bounds) {
  Cells cells;
  for (const Json& pair : pairs) {
    if (!pair.is_array() || pair.size() != 2) continue;
    const auto number = [&](int i) {
      return std::clamp(parse_number(text_of(pair[i])).value_or(-1), -1, max_size);
    };
    if (const Cell cell{number(0) + 1, number(1) + 1}; bounds.contains(cell)) cells.push_back(cell);
  }
  return distinct(std::move(cells));
}

}  // namespace sudokupad

bool is_sudokupad(const Json& root) { return root.contains("cells") && !root.contains("grid"); }

DocumentBuilder read_sudokupad(const Json& root, const ReadOptions& options) {
  return sudokupad::Reader(root, options).read();
}

}  // namespace nobodyhome
