#include "encoder/base/strings.hpp"
#include "encoder/formats/picture/arrange.hpp"
#include "encoder/formats/picture/grid_lines.hpp"
#include "encoder/formats/picture/scene.hpp"
#include "encoder/formats/prose.hpp"
#include "encoder/formats/sudokumaker/clue_entries.hpp"
#include "encoder/formats/sudokumaker/cosmetics.hpp"
#include "encoder/formats/sudokumaker/entries.hpp"
#include "encoder/formats/sudokumaker/sudokumaker.hpp"
#include "encoder/rules/checker.hpp"

namespace nobodyhome {
namespace sudokumaker {
namespace {

/// A negative rule, as a list in the entry of its marks.
struct Negative {
  const Rule* rule;
  int type;
  std::vector<int> values;
};

class Writer {
 public:
  explicit Writer(const Document& document)
      : document_(document),
        puzzle_(document.puzzle()),
        layout_(document.layout),
        portraits_(arranged_portraits(puzzle_, Medium::picture, document.all<Restyle>())) {}

  SudokuMakerFile write() {
    if (layout_.digits().least > 1 || layout_.digits().most > 9)
      refuse(Code::cannot_convert,
             "SudokuMaker's digits run from 0 or 1 to at most 9, and these from {} to {}",
             layout_.digits().least, layout_.digits().most);
    json_ = {{"name", document_.title()},
             {"author", document_.author()},
             {"comment", rules_for_players(document_, puzzle_, portraits_).all()}};
    if (!document_.message().empty()) json_["messages"]["completion"] = document_.message();
    add_grid();
    const Layout written = read_back().layout;
    add_solution();
    Portraits drawn;
    for (const Portrait& portrait : portraits_) {
      if (!add_given(portrait) && !add_clue(portrait, written)) drawn.push_back(portrait);
    }
    add_negatives(drawn);
    warn_of(drawn);
    Drawings scene = scene_of(layout_, drawn, document_.all<Drawing>());
    std::ranges::copy(frame_of(document_), std::back_inserter(scene));
    if (const int rough = add_drawings(entries_, scene, layout_); rough > 0)
      warn(
          "SudokuMaker has no dashes, filled paths, round corners or aligned texts, so it shows {} "
          "only roughly",
          counted(rough, "drawing"));
    add_fog(entries_, document_);
    return {whole().dump(), std::move(warnings_)};
  }

 private:
  template <class... Args>
  void warn(fmt::format_string<Args...> message, Args&&... args) {
    warnings_.push_back(diagnose(Code::not_kept, message, std::forward<Args>(args)...));
  }

  [[nodiscard]] OrderedJson whole() const {
    OrderedJson root{{"formatVersion", "1.5.0"}, {"puzzle", json_}};
    root["puzzle"]["constraints"] = entries_;
    return root;
  }
  [[nodiscard]] Puzzle read_back() const { return read_sudokumaker(Json(whole()), {}).puzzle; }

  void add_grid() {
    entries_.push_back({{"type", 0}});
    if (layout_.is_ordinary() && !layout_.is_raw() && layout_.rows() >= 4) {
      json_["size"] = layout_.rows();
    } else {
      json_.update({{"type", "custom"},
                    {"width", layout_.columns()},
                    {"height", layout_.rows()},
                    {"minDigit", layout_.digits().least},
                    {"maxDigit", layout_.digits().most}});
      if (!layout_.is_raw()) add_subgrids();
    }
    json_["cells"] = std::vector(layout_.bounds().cells().size(), OrderedJson::object());
    // An entry has one region for each cell.
    std::vector<std::vector<int>> maps;
    for (int number = 0;
         const Cells& region : layout_.boxless() ? std::span<const Cells>() : layout_.regions()) {
      const auto has_room = [&](const std::vector<int>& map) {
        return std::ranges::all_of(region,
                                   [&](Cell cell) { return map[layout_.offset(cell)] < 0; });
      };
      const auto free = std::ranges::find_if(maps, has_room);
      std::vector<int>& map =
          free != maps.end() ? *free : maps.emplace_back(json_["cells"].size(), -1);
      for (const Cell cell : region) map[layout_.offset(cell)] = number;
      ++number;
    }
    for (const std::vector<int>& map : maps) entries_.push_back({{"type", 1}, {"regions", map}});
    if (layout_.has_holes())
      warn("SudokuMaker has no holes, so there they are cells that no rule binds");
  }

  void add_subgrids() {
    OrderedJson entry{{"type", 2003}};
    for (const Block& block : layout_.names_subgrids() ? layout_.subgrids() : std::vector<Block>())
      entry["areas"].push_back({{"x", block.first.column - 1},
                                {"y", block.first.row - 1},
                                {"width", block.size().columns},
                                {"height", block.size().rows}});
    entries_.push_back(std::move(entry));
  }

  OrderedJson& fields_of(Cell cell) { return json_["cells"][layout_.offset(cell)]; }

  void add_solution() {
    const std::vector<Digit> solution = document_.solution();
    for (std::size_t i = 0; i < solution.size(); ++i) {
      if (solution[i] != blank) fields_of(layout_.cells()[i])["value"] = solution[i];
    }
  }

  bool add_given(const Portrait& portrait) {
    const Clue& clue = *portrait.clue;
    if (clue.rule != &rules::given || clue.cell().is_extra() || portrait.restyle.is_hidden ||
        fields_of(clue.cell()).contains("given"))
      return false;
    fields_of(clue.cell()) = {{"value", clue.value()}, {"given", true}};
    if (portrait.is_restyled()) unstyled_.emplace(clue.rule->name);
    return true;
  }

  bool add_clue(const Portrait& portrait, const Layout& written) {
    const Clue& clue = *portrait.clue;
    std::optional<OrderedJson> entry = entry_for(clue, layout_, written);
    if (!entry) return false;
    const int type = (*entry)["type"];
    Styling rest = portrait.restyle;
    if (portrait.style == Look::Style::line && Range{400, 406}.contains(type)) {
      (*entry)["style"] = {{"color", spelling_of(rest.is_hidden ? "" : portrait.colour)},
                           {"thickness", rest.width.value_or(0.15)}};
      rest.colour.reset();
      rest.width.reset();
      rest.is_hidden = false;
    }
    if (rest.is_hidden && (type == 301 || type == 305)) {
      const OrderedJson unseen{{"color", spelling_of("")}};
      (*entry)["style"] = type == 301 ? OrderedJson{{"text", unseen}, {"cage", unseen}} : unseen;
      rest.is_hidden = false;
    }
    // There it could not be hidden.
    if (rest.is_hidden) return false;
    if (portrait.restyle.is_hidden) transparent_.emplace(clue.rule->name);
    if (rest != Styling()) unstyled_.emplace(clue.rule->name);
    merge(std::move(*entry), clue);
    return true;
  }

  // Clues with the same settings share an entry, unless that would make one clue of them.
  void merge(OrderedJson entry, const Clue& clue) {
    const int type = entry["type"];
    OrderedJson head = entry;
    std::string list;
    for (const char* key :
         {"cells", "clues", "cages", "lines", "thermometers", "bulbsWithArrows"}) {
      if (head.erase(key) > 0) list = key;
    }
    const auto shared = shared_.find(head.dump());
    const bool joins_lines = type == 400 || type == 404;
    const auto is_taken = [&](Cell cell) { return shared->second.cells.contains(cell); };
    if (list.empty() || type == 305 || type == 306 || shared == shared_.end() ||
        (joins_lines && std::ranges::any_of(clue.cells, is_taken))) {
      shared_[head.dump()] = {entries_.size(), {clue.cells.begin(), clue.cells.end()}};
      return entries_.push_back(std::move(entry));
    }
    shared->second.cells.insert(clue.cells.begin(), clue.cells.end());
    OrderedJson& items = entries_[shared->second.place][list];
    const OrderedJson& item = entry[list].front();
    if (type == 408 && items.back()["bulbCells"] == item["bulbCells"]) {
      items.back()["arrows"].push_back(item["arrows"].front());
    } else {
      items.push_back(item);
    }
  }

  // SudokuMaker's marks exempt their edges by other rules than ours, so each list is tried.
  void add_negatives(Portraits& drawn) {
    const auto has_a_drawn_mark = [](const Portrait& one) {
      return one.clue->rule->shape == Shape::pair;
    };
    if (layout_.has_holes() || layout_.has_values() || std::ranges::any_of(drawn, has_a_drawn_mark))
      return;
    const auto is_usual = [&](const Clue& clue) {
      return clue.rule != &rules::difference || clue.value() == 1;
    };
    const bool dots_are_usual = std::ranges::all_of(puzzle_.clues, is_usual);
    for (const Negative& negative :
         {Negative{&rules::non_consecutive, 200, {1}},
          {dots_are_usual ? &rules::negative_difference : nullptr, 200, {1}},
          {&rules::negative_ratio, 201, {2}},
          {&rules::negative_xv, 202, {5, 10}}}) {
      if (negative.rule == nullptr || !puzzle_.has(*negative.rule)) continue;
      const OrderedJson before = entries_;
      const auto own =
          std::find_if(entries_.begin(), entries_.end(),
                       [&](const OrderedJson& entry) { return entry["type"] == negative.type; });
      if (own == entries_.end()) {
        entries_.push_back({{"type", negative.type},
                            {"clues", OrderedJson::array()},
                            {"negative", negative.values}});
      } else {
        (*own)["negative"] = negative.values;
      }
      const Puzzle read = read_back();
      if (read.has(negative.type == 200 ? rules::non_consecutive : *negative.rule) &&
          !read.has(rules::pair_table)) {
        std::erase_if(drawn, [&](const Portrait& one) { return one.clue->rule == negative.rule; });
      } else {
        entries_ = before;
      }
    }
  }

  void warn_of(const Portraits& drawn) {
    std::set<std::string> as_drawings;
    std::set<std::string> in_words;
    std::set<std::string> hidden;
    for (const Portrait& portrait : drawn) {
      const Rule& rule = *portrait.clue->rule;
      const Statement* within = rule.statement != nullptr && !rule.is(StatementRole::kind)
                                    ? rule.statement->within
                                    : nullptr;
      (portrait.restyle.is_hidden ? hidden : (portrait.figures.empty() ? in_words : as_drawings))
          .emplace(within != nullptr ? within->name : rule.name);
    }
    if (!as_drawings.empty())
      warn(
          "SudokuMaker has no type for these clues, so they became drawings, which its solver does "
          "not know: {}",
          fmt::join(as_drawings, ", "));
    if (!in_words.empty())
      warn("SudokuMaker has no type for these rules, so they are only in the prose: {}",
           fmt::join(in_words, ", "));
    if (!hidden.empty()) warn("these hidden clues were left out: {}", fmt::join(hidden, ", "));
    if (!transparent_.empty())
      warn("these hidden clues became transparent ones: {}", fmt::join(transparent_, ", "));
    const std::vector<Digit> solution = document_.solution();
    if (!solution.empty() && (layout_.has_holes() || std::ranges::count(solution, blank) > 0))
      warn("the solution leaves cells empty, so it will read back as only some entered digits");
    if (!document_.unchecked().empty()) warn("SudokuMaker cannot leave cells unchecked");
    if (!unstyled_.empty())
      warn("these clues will have SudokuMaker's own look: {}", fmt::join(unstyled_, ", "));
    if (!document_.rules_text().empty() && !document_.ruleset().empty())
      warn("SudokuMaker has one text for the rules, so the ruleset was left out");
    if (!document_.caveats().empty()) warn("SudokuMaker cannot hold the puzzle's caveats");
  }

  struct Shared {
    std::size_t place = 0;
    std::set<Cell> cells;
  };

  const Document& document_;
  Puzzle puzzle_;
  const Layout& layout_;
  Portraits portraits_;
  OrderedJson json_;
  OrderedJson entries_ = OrderedJson::array();
  /// The latest entry with each type and settings.
  std::map<std::string, Shared> shared_;
  std::set<std::string> unstyled_;
  std::set<std::string> transparent_;
  Diagnostics warnings_;
};

}  // namespace
}  // namespace sudokumaker

SudokuMakerFile write_sudokumaker(const Document& document) {
  if (document.layout.has_empty_cells())
    refuse(Code::cannot_convert, "SudokuMaker has no cells that stay empty");
  return sudokumaker::Writer(document).write();
}

}  // namespace nobodyhome
