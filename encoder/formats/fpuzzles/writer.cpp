#include <fmt/format.h>

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/doubts.hpp"
#include "encoder/formats/fpuzzles/drawings.hpp"
#include "encoder/formats/fpuzzles/fog.hpp"
#include "encoder/formats/fpuzzles/fpuzzles.hpp"
#include "encoder/formats/fpuzzles/free_drawings.hpp"
#include "encoder/formats/fpuzzles/parts.hpp"
#include "encoder/formats/picture/arrange.hpp"
#include "encoder/formats/picture/grid_lines.hpp"
#include "encoder/formats/picture/scene.hpp"
#include "encoder/formats/prose.hpp"
#include "encoder/formats/sudokupad/habits.hpp"
#include "encoder/formats/text/clue_lines.hpp"
#include "encoder/formats/text/player_lines.hpp"
#include "encoder/formats/text/shape_lines.hpp"
#include "encoder/formats/text/text.hpp"

namespace nobodyhome {
namespace {

using Form = FpuzzlesKey::Form;

OrderedJson one_path(const Cells& cells) { return OrderedJson::array({upper_names(cells)}); }

OrderedJson entry_for(const Clue& clue, const Layout& layout) {
  const Rule& rule = *clue.rule;
  OrderedJson entry;
  if (rule.shape == Shape::outside || rule.shape == Shape::diagonal) {
    entry["cell"] = upper_name(clue.origin.front());
  } else if (rule.shape == Shape::cell && rule.spelling.fpuzzles.form != Form::cells) {
    entry["cell"] = upper_name(clue.cell());
  } else if (rule.shape != Shape::line) {
    entry["cells"] = upper_names(clue.origin.empty() ? clue.cells : clue.origin);
  }
  if (rule.shape == Shape::line) entry["lines"] = one_path(clue.cells);
  if (rule.shape == Shape::arrow) entry["lines"] = one_path(shaft_from_bulb(clue));
  if (rule.shape == Shape::copy) entry["cloneCells"] = upper_names(clue.cells);
  if (rule.shape == Shape::diagonal) {
    entry["cells"] = upper_names(clue.cells);
    entry["direction"] =
        std::ranges::find(named_diagonals, clue.cell() - clue.origin.front(), &NamedDiagonal::step)
            ->name;
  }

  if (rule.values == Values::digits) {
    entry["values"] = clue.values;
  } else if (const std::string label = label_of(clue, layout); !label.empty()) {
    entry["value"] = label;
  } else if (rule.shape == Shape::line && !clue.values.empty()) {
    entry["value"] = std::to_string(clue.value());
  }
  return entry;
}

class PayloadWriter {
 public:
  PayloadWriter(const Document& document, Audience audience)
      : document_(document),
        puzzle_(document.puzzle()),
        layout_(document.layout),
        audience_(audience),
        portraits_(arranged_portraits(puzzle_, Medium::fpuzzles, document.all<Restyle>())) {
    for (const Foreign* kept : document.all<Foreign>()) {
      if (kept->format != Format::fpuzzles) continue;
      kept_.push_back(kept);
      if (kept->sort == kept_style) styles_.emplace(kept->place, kept->data);
      if (kept->sort != kept_twin) continue;
      const Json twin = Json::parse(kept->data);
      twin_cells_[key_tagged_in(twin).value_or("")].merge(cells_named_in(twin));
    }
  }

  std::string write() {
    if (!layout_.is_square())
      refuse(Code::cannot_convert, "f-puzzles holds only square grids, and this one is {}x{}",
             layout_.rows(), layout_.columns());
    root_["size"] = layout_.rows();
    if (!document_.title().empty()) root_["title"] = document_.title();
    if (!document_.author().empty()) root_["author"] = document_.author();
    add_prose();
    add_grid();
    for (const Portrait& portrait : portraits_) add(portrait);
    add_own_rule_names();
    add_setters_drawings();
    for (const Foreign* kept : kept_) {
      if (kept->sort == kept_value)
        root_[OrderedJson::json_pointer(kept->place)] = OrderedJson::parse(kept->data);
      if (kept->sort == kept_twin) root_[kept->place].push_back(OrderedJson::parse(kept->data));
    }
    add_fog(root_, document_);
    std::ranges::stable_sort(
        figures_, [](const auto& a, const auto& b) { return is_drawn_before(*a.first, *b.first); });
    for (const auto& [figure, mark] : figures_) add_figure(*figure, mark);
    add_houses();
    const std::vector<Digit> solution = document_.solution();
    for (const Digit digit : solution.empty() ? solution : layout_.with_holes(solution, blank))
      root_["solution"].push_back(digit == blank ? OrderedJson(".") : OrderedJson(digit));

    if (puzzle_.script) own_["definitions"] = puzzle_.script->text_for(puzzle_);
    if (own_.contains("players")) own_["checksum"] = checksum_of_our_drawings(Json(root_));
    if (!own_.empty() || !figures_.empty()) {
      own_["version"] =
          own_key_version - (own_.contains("players") || own_.contains("ruleset") ? 0 : 1);
      root_[own_key] = own_;
    }
    return printable(root_.dump());
  }

 private:
  OrderedJson& fields_of(Cell cell) { return root_["grid"][cell.row - 1][cell.column - 1]; }

  static OrderedJson our_mark() { return {{drawn_by_us, own_key}}; }

  void add_prose() {
    PlayersRules prose = rules_for_players(document_, puzzle_, portraits_);
    if (audience_ == Audience::players) prose = without_markup(prose, document_);
    if (!prose.all().empty()) root_["ruleset"] = prose.all();
    const bool shows_the_ruleset = prose.setters == document_.ruleset();
    if (!shows_the_ruleset || !prose.ours.empty())
      own_["prose"] = shows_the_ruleset ? prose.ours : std::string(trimmed(prose.all()));
    if (!shows_the_ruleset && !document_.ruleset().empty()) own_["ruleset"] = document_.ruleset();
    if (!document_.rules_text().empty()) {
      own_["players"].push_back("rules-text: " + spell_prose(document_.rules_text()));
      prose.explains = {rules::given.name};
      for (const Rule* rule : catalog()) {
        if (puzzle_.has(*rule)) prose.explains.push_back(rule->name);
      }
    }
    if (!prose.explains.empty()) own_["explains"] = prose.explains;

    const std::string message = document_.message();
    if (message.empty()) return;
    OrderedJson entry{{"cells", {"R1C1"}},
                      {"value", "msgcorrect: " + without_markup(message)},
                      {"outlineC", "#00000000"},
                      {"fontC", "#00000000"}};
    if (without_markup(message) != message) {
      entry.update(our_mark());
      own_["players"].push_back("message: " + spell_prose(message));
    }
    root_["cage"].push_back(std::move(entry));
  }

  void add_setters_drawings() {
    const bool came_as_fpuzzles = document_.format == Format::fpuzzles;
    const std::vector<std::string> caveats =
        came_as_fpuzzles ? document_.caveats() : all_caveats(document_);
    if (!caveats.empty()) own_["caveats"] = caveats;
    for (const Item& item : document_.items) {
      const auto* drawing = item.as<Drawing>();
      const bool is_a_look = item.as<Restyle>() != nullptr || item.as<PlainGrid>() != nullptr ||
                             item.as<Unchecked>() != nullptr;
      if (!item.is_on || (drawing == nullptr && !is_a_look)) continue;
      if (drawing != nullptr && drawing->is_imported && came_as_fpuzzles) {
        add_imported_drawing(root_, *drawing);
        continue;
      }
      own_["players"].push_back(player_line(item));
      if (drawing != nullptr) add_drawing(root_, *drawing, our_mark());
    }
  }

  void add_figure(const Figure& figure, const OrderedJson& mark) {
    for (Drawing& drawing : drawings_of(figure, layout_)) {
      // SudokuPad draws all circles over all rectangles.
      if (figure.encloses && drawing.shape == Drawing::Shape::circle) drawing.fill.clear();
      add_drawing(root_, drawing, mark);
    }
  }

  // SudokuPad is told to check no rows and columns but those that hold.
  void add_houses() {
    if (has_plain_rows(layout_)) return;
    if (!root_["metadata"].is_object()) root_["metadata"] = OrderedJson::object();
    root_["metadata"]["norowcol"] = true;
    for (const House& house : layout_.houses()) {
      if (!house.is_a_line()) continue;
      root_["cage"].push_back({{"cells", upper_names(house.cells)},
                               {"type", "rowcol"},
                               {"unique", true},
                               {"hidden", true},
                               {"outlineC", "#00000000"},
                               {drawn_by_us, own_key}});
    }
    for (const Drawing& line : frame_of(document_)) add_drawing(root_, line, our_mark());
  }

  void add_own_rule_names() {
    if (rules_without_a_key_.empty()) return;
    std::vector<std::string> names = grid_rule_names(puzzle_);
    std::erase_if(names, [&](const std::string& name) {
      if (puzzle_.script && puzzle_.script->line_of_rule(name)) return false;
      const Rule* rule = find_rule(name);
      return is_one_of(name, {"classic", "raw"}) ||
             (rule != nullptr && !rule->spelling.fpuzzles.key.empty() &&
              !rules_without_a_key_.contains(rule));
    });
    own_["rules"] = names;
  }

  void add_grid() {
    const Layout boxes(layout_.rows());
    std::vector<std::string> lines = lines_beyond_size_and_regions(layout_);
    if (layout_.is_raw()) lines.emplace_back("rules: raw");
    // A cell has only one field for its region.
    if (layout_.regions_overlap() && !layout_.has_usual_regions())
      lines.emplace_back(trimmed(region_line(layout_)));
    const auto is_whole = [&](const Cells& region) { return std::ssize(region) == layout_.rows(); };
    if (!lines.empty() || !std::ranges::all_of(layout_.regions(), is_whole)) own_["layout"] = lines;
    for (const Cell cell : layout_.bounds().cells()) {
      OrderedJson& fields = fields_of(cell) = OrderedJson::object();
      const std::optional<int> region =
          layout_.contains(cell) ? layout_.region_of(cell) : std::nullopt;
      if (region != boxes.region_of(cell))
        fields["region"] = region ? OrderedJson(*region) : OrderedJson();
    }
  }

  void add(const Portrait& portrait) {
    const Clue& clue = *portrait.clue;
    if (clue.rule->statement != nullptr && !clue.rule->is(StatementRole::kind) &&
        !clue.rule->is(StatementRole::heading))
      return;
    const FpuzzlesKey& key = clue.rule->spelling.fpuzzles;
    const bool under_its_key = state(portrait);
    if (under_its_key && has_a_twin(clue)) return;
    const bool moved = std::ranges::any_of(portrait.figures, &Figure::added);
    const bool numbered_line = clue.rule->shape == Shape::line &&
                               std::ranges::count(portrait.figures, Role::mark, &Figure::role) > 0;
    // A user script draws its own rules in the place of tagged drawings, but drops a line that has
    // a number.
    const bool scripted = under_its_key && !key.tag.empty() && !moved && !numbered_line;
    const OrderedJson mark = scripted ? OrderedJson{{"fromConstraint", key.tag}} : our_mark();
    for (const Figure& figure : portrait.figures) {
      if (figure.added || !under_its_key || !key.tag.empty()) figures_.emplace_back(&figure, mark);
    }
  }

  [[nodiscard]] bool has_a_twin(const Clue& clue) const {
    const Cells& place = clue.rule->shape == Shape::outside ? clue.origin : clue.cells;
    const auto drawn_under = [&](std::string_view key) {
      const auto drawn = twin_cells_.find(key);
      return drawn != twin_cells_.end() &&
             std::ranges::all_of(place, [&](Cell cell) { return drawn->second.contains(cell); });
    };
    return !clue.rule->spelling.fpuzzles.tag.empty() &&
           (drawn_under(clue.rule->spelling.fpuzzles.key) || drawn_under(""));
  }

  // Returns whether the clue now stands where f-puzzles has a place for it.
  bool state(const Portrait& portrait) {
    const Clue& clue = *portrait.clue;
    const Rule& rule = *clue.rule;
    const std::string key(rule.spelling.fpuzzles.key);

    // There a total of 0 means none.
    const bool zero_total = rule.values == Values::optional_total && clue.values == std::vector{0};
    const bool unusual = rule.values == Values::other_number && !clue.values.empty();
    const bool negative = rule.form.value_is_a_total && !clue.values.empty() && clue.value() < 0;
    // Other programs would let it see the whole row.
    const bool sees_a_subgrid =
        !layout_.is_one_grid() && (rule.shape == Shape::outside || rule.shape == Shape::diagonal);
    const bool looks_otherwise = audience_ == Audience::players && portrait.is_restyled() &&
                                 rule.look.style != Look::Style::none &&
                                 !portrait.is_a_plain_given();
    if (looks_otherwise && rule.shape == Shape::whole_grid) {
      rules_without_a_key_.insert(&rule);
      return false;
    }
    const bool names_the_empty_cell =
        layout_.has_empty_cells() &&
        (rule.values == Values::digit || rule.values == Values::digits) &&
        std::ranges::count(clue.values, 0) > 0;
    if (zero_total || negative || unusual || sees_a_subgrid || looks_otherwise ||
        has_extra_cells(clue) || names_the_empty_cell) {
      own_["clues"].push_back(clue_line(clue));
      return false;
    }
    if (&rule == &rules::given && !fields_of(clue.cell()).contains("given")) {
      fields_of(clue.cell()).update({{"value", clue.value()}, {"given", true}});
      return true;
    }
    if (key.empty() || spoils_the_players_view(portrait)) {
      state_in_own_key(clue);
      return false;
    }
    if (rule.spelling.fpuzzles.form == Form::flag) {
      root_[key] = true;
    } else if (rule.spelling.fpuzzles.form == Form::negative) {
      root_["negative"].push_back(key);
    } else {
      add_entry(root_[key], clue);
    }
    return true;
  }

  [[nodiscard]] bool spoils_the_players_view(const Portrait& portrait) const {
    const Clue& clue = *portrait.clue;
    if (clue.rule->spelling.upsets_players != nullptr &&
        clue.rule->spelling.upsets_players(layout_, clue))
      return true;
    // SudokuPad draws these over all drawings, and always in the middle of their place.
    const auto displaced = [&](const Figure& figure) {
      return figure.role == Role::outside
                 ? figure.added
                 : clue.rule->values == Values::x_or_v && figure.shift != Point();
    };
    return audience_ == Audience::players && clue.rule->spelling.fpuzzles.tag.empty() &&
           std::ranges::any_of(portrait.figures, displaced);
  }

  void state_in_own_key(const Clue& clue) {
    const Rule& rule = *clue.rule;
    if (&rule == &rules::allowed && !fields_of(clue.cell()).contains("givenPencilMarks")) {
      fields_of(clue.cell())["givenPencilMarks"] = clue.values;
    } else if (&rule == &rules::allowed) {
      own_["allowed"].push_back({{"cell", upper_name(clue.cell())}, {"values", clue.values}});
    } else if (&rule == &rules::clued_digit && !own_.contains("clued_digit")) {
      own_["clued_digit"] = clue.value();
    } else if (&rule == &rules::mark) {
      own_["marks"].push_back(upper_name(clue.origin.front()));
    } else if (rule.shape == Shape::whole_grid) {
      rules_without_a_key_.insert(&rule);
    } else {
      own_["clues"].push_back(clue_line(clue));
    }
    // To other solvers, a cage with no total says the same.
    if (&rule == &rules::extra_region)
      root_["killercage"].push_back({{drawn_by_us, own_key}, {"cells", upper_names(clue.cells)}});
  }

  void add_entry(OrderedJson& list, const Clue& clue) {
    OrderedJson entry = entry_for(clue, layout_);
    if (clue.rule->shape == Shape::arrow && !list.empty() &&
        list.back()["cells"] == entry["cells"]) {
      list.back()["lines"].push_back(entry["lines"].front());
    } else {
      list.push_back(std::move(entry));
    }
    if (styles_.empty()) return;
    const std::set<Cell> cells = cells_named_in(Json(list.back()));
    const auto style = styles_.find(fmt::format("{} {}", clue.rule->spelling.fpuzzles.key,
                                                names_of({cells.begin(), cells.end()})));
    if (style != styles_.end()) list.back().update(OrderedJson::parse(style->second));
  }

  const Document& document_;
  Puzzle puzzle_;
  const Layout& layout_;
  Audience audience_;
  std::vector<Portrait> portraits_;
  std::map<std::string, std::string> styles_;
  std::vector<const Foreign*> kept_;
  StatedCells twin_cells_;
  std::set<const Rule*> rules_without_a_key_;
  std::vector<std::pair<const Figure*, OrderedJson>> figures_;
  OrderedJson root_;
  OrderedJson own_;
};

}  // namespace

bool has_fpuzzles_settings(const Document& document) {
  return std::ranges::any_of(document.all<Foreign>(), [](const Foreign* kept) {
    return kept->format == Format::fpuzzles && kept->sort == kept_value;
  });
}

int drawings_beyond_fpuzzles(const Document& document) {
  return static_cast<int>(std::ranges::count_if(
      document.all<Drawing>(), [](const Drawing* one) { return !fpuzzles_can_draw(*one); }));
}

std::string write_fpuzzles(const Document& document, Audience audience) {
  return PayloadWriter(document, audience).write();
}

}  // namespace nobodyhome
