#include "encoder/formats/text/relayout.hpp"

#include <fmt/format.h>

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/document/motion.hpp"
#include "encoder/formats/text/clue_lines.hpp"
#include "encoder/formats/text/editing.hpp"
#include "encoder/formats/text/player_lines.hpp"
#include "encoder/formats/text/shape_lines.hpp"
#include "encoder/formats/text/splices.hpp"
#include "encoder/formats/text/text.hpp"

namespace nobodyhome {
namespace {

bool is_a_layout_line(const KeyLine& line) {
  return !line.is_in_a_rule && as_key(line.value) != "unknown" &&
         is_one_of(line.key, {"size", "digits", "boxes", "regions", "subgrid", "holes"});
}

bool stands_outside(const Clue& clue) {
  return clue.rule->shape == Shape::outside || clue.rule->shape == Shape::diagonal;
}

bool is_a_word_character(char c) { return is_ascii_letter(c) || is_ascii_digit(c) || c == '_'; }

std::string with_cells_moved(std::string_view text, const Motion& motion) {
  std::string result;
  while (!text.empty()) {
    const auto length = std::ranges::find_if_not(text, is_a_word_character) - text.begin();
    const std::string_view word = text.substr(0, std::max<std::size_t>(length, 1));
    const std::optional<Cell> cell = parse_cell(word);
    result += cell ? name_of(motion(*cell)) : word;
    text.remove_prefix(word.size());
  }
  return result;
}

std::string with_diagonals_swapped(const KeyLine& line, const Document& document) {
  std::vector<std::string> names = names_in_rule_list(line.value, document.script.get());
  for (std::string& name : names) {
    const Rule* rule = find_rule(name);
    if (rule == &rules::positive_diagonal) name = rules::negative_diagonal.name;
    if (rule == &rules::negative_diagonal) name = rules::positive_diagonal.name;
  }
  return "rules: " + joined(names, ", ");
}

// Gives the layout the regions of the old one, where they mean something in it.
void take_regions(Layout& layout, const Layout& old, const Motion& motion) {
  if (old.is_raw()) layout.make_raw();
  if (old.has_unknown_regions() || (motion.is_a_shift() && old.has_usual_regions())) return;
  if (old.boxless()) return layout.set_no_boxes();
  if (layout.grid_size() != motion(old.grid_size())) return;
  if (const std::optional<GridSize> boxes = old.boxes()) return layout.set_boxes(motion(*boxes));
  Layout::RegionMap regions(layout.cells().size());
  for (const Cell cell : old.cells()) {
    if (layout.contains(motion(cell))) regions[layout.index(motion(cell))] = old.region_of(cell);
  }
  layout.set_regions(regions);
}

class Relayer {
 public:
  Relayer(const Document& document, Layout layout, const Motion& motion)
      : document_(document), layout_(std::move(layout)), motion_(motion), text_(document.source) {
    take_regions(layout_, document.layout, motion);
    for (const Item& item : document.items) {
      if (item.span && item.is_on && item.as<KeyLine>() != nullptr)
        holders_[item.span->line] = &item;
    }
  }

  // The text is first read with no clues, so that each clue can be tried on the new grid by itself.
  Reading result() {
    // That text has other line numbers than the setter's.
    const Reading bare = amending([&] { return read_draft(written(nullptr)); },
                                  [](Diagnostic& diagnostic) {
                                    diagnostic.place = {};
                                    diagnostic.add_context("a rule does not fit that grid");
                                  });
    Reading after = read_draft(written(&bare.puzzle));
    if (misfits_ > 0)
      after.warnings.push_back(
          diagnose(with_fact(Code::not_kept, "count", std::to_string(misfits_)),
                   "{} of the old grid did not fit, and {} switched off", counted(misfits_, "line"),
                   misfits_ == 1 ? "is" : "are"));
    if (motion_.is_a_shift()) warn_of_the_edges(after);
    return after;
  }

 private:
  void warn_of_the_edges(Reading& after) const {
    if (std::ranges::any_of(after.puzzle.clues, stands_outside) &&
        layout_.cells() != document_.layout.cells())
      after.warnings.push_back(
          {Code::not_kept,
           "the clues outside the grid keep their values, though their lines may have changed"});
    if (document_.fog() && document_.fog()->lit != after.document.fog().value_or(Fog()).lit)
      after.warnings.push_back(
          {Code::not_kept, "some of the cells that were lit in the fog are gone"});
  }

  // An outside clue keeps to the edge that it stood at.
  [[nodiscard]] Item moved(const Item& item) const {
    Item other = motion_(item);
    const auto is_outside = [&](Cell cell) { return !layout_.contains(cell); };
    if (auto* fog = std::get_if<Fog>(&other.content)) std::erase_if(fog->lit, is_outside);
    auto* own = std::get_if<ClueItem>(&other.content);
    if (own == nullptr || !motion_.is_a_shift() || !stands_outside(own->clue)) return other;
    const GridSize old = document_.layout.grid_size();
    const Cell place = own->clue.origin.front();
    return Motion::by({place.row > old.rows ? layout_.rows() - old.rows : 0,
                       place.column > old.columns ? layout_.columns() - old.columns : 0})(other);
  }

  static bool fits(const Item& item, const Puzzle& bare) try {
    const std::string line = line_of(item);
    if (item.as<ClueItem>() != nullptr) return !ClueLineReader(bare).read(line).empty();
    DocumentBuilder scratch(Format::text, bare.layout);
    scratch.puzzle = bare;
    read_player_line(scratch, line.substr(0, line.find(':')), line.substr(line.find(':') + 1));
    return true;
  } catch (const InputError&) {
    return false;
  }

  std::string line_for(const Item& item, const Puzzle& bare) {
    const bool is_on = item.is_on && fits(item, bare);
    misfits_ += item.is_on && !is_on ? 1 : 0;
    return std::string(is_on ? "" : off_prefix) + line_of(item);
  }

  // A line with a key that is no clue, or a statement.
  void rewrite(const Item& item, Splices& splices) const {
    const auto* line = item.as<KeyLine>();
    const Step rising = motion_(Step{-1, 1});
    if (line != nullptr && line->key == "rules") {
      if (item.is_on && rising.rows == rising.columns && line->value.find("iagonal") != npos)
        splices.replace(*item.span, with_diagonals_swapped(*line, document_));
    } else if (!motion_.is_a_shift()) {
      splices.replace(*item.span, with_cells_moved(splices.at(*item.span), motion_));
    }
  }

  void move_solution(const Item& item, Splices& splices) const {
    const Layout& old = document_.layout;
    std::vector<Digit> digits(layout_.cells().size(), blank);
    for (const Cell cell : motion_.is_a_shift() ? Cells() : old.cells())
      digits[layout_.index(motion_(cell))] = item.as<EmbeddedSolution>()->digits[old.index(cell)];
    const std::string line = motion_.is_a_shift()
                                 ? std::string(off_prefix) + "solution: " +
                                       digits_in_a_line(document_.solution(), old.digits().most)
                                 : "solution: " + digits_in_a_line(digits, layout_.digits().most);
    item.span ? splices.replace(*item.span, line) : splices.append_line(line);
  }

  // With no puzzle to try them on, it leaves out all that has a place.
  std::string written(const Puzzle* bare) {
    Splices splices = text_;
    std::vector<Digit> digits(layout_.cells().size(), blank);
    std::vector<std::string> lines;
    std::set<const Item*> emptied;
    for (const Item& item : document_.items) {
      if (item.as<EmbeddedSolution>() != nullptr) move_solution(item, splices);
      const auto* own = item.as<ClueItem>();
      const bool has_a_place =
          own != nullptr ? is_a_clue_of_its_own(own->clue) : !player_line(item).empty();
      if (!item.span || !has_a_place) continue;
      const Item* holder = holders_.contains(item.span->line) ? holders_[item.span->line] : nullptr;
      if (holder != nullptr && holder->as<KeyLine>()->key == "rules") continue;
      if (holder != nullptr) emptied.insert(holder);
      const bool has_its_own_line = holder == nullptr && (own == nullptr || !own->is_in_grid);
      if (bare == nullptr) {
        if (has_its_own_line) splices.erase_line(*item.span);
        continue;
      }
      const Item other = moved(item);
      const std::string line = line_for(other, *bare);
      if (has_its_own_line) {
        if (!motion_.is_a_shift() || line.starts_with(off_prefix) == item.is_on ||
            line_of(other) != line_of(item))
          splices.replace(*item.span, line);
      } else if (own->is_in_grid && own->clue.rule == &rules::given &&
                 !line.starts_with(off_prefix)) {
        digits[layout_.index(other.as<ClueItem>()->clue.cell())] = own->clue.value();
      } else {
        lines.push_back(line);
      }
    }
    rewrite_the_rest(splices, emptied);
    write_grid_and(lines, digits, splices);
    return splices.result();
  }

  void rewrite_the_rest(Splices& splices, const std::set<const Item*>& emptied) const {
    const bool loses_regions = layout_.grid_size() != motion_(document_.layout.grid_size());
    for (const Item& item : document_.items) {
      const auto* line = item.as<KeyLine>();
      const auto* own = item.as<ClueItem>();
      if (!item.span) continue;
      if (line != nullptr && item.is_on && is_a_layout_line(*line) && line->key == "regions" &&
          loses_regions) {
        splices.replace(*item.span, std::string(off_prefix) + line_of(item));
      } else if (emptied.contains(&item) ||
                 (line != nullptr && item.is_on && is_a_layout_line(*line))) {
        splices.erase_line(*item.span);
      } else if (line != nullptr || (own != nullptr && !is_a_clue_of_its_own(own->clue) &&
                                     !holders_.contains(item.span->line))) {
        rewrite(item, splices);
      }
    }
  }

  void write_grid_and(const std::vector<std::string>& lines, const std::vector<Digit>& digits,
                      Splices& splices) const {
    const std::vector<const GridText*> grids = document_.all<GridText>();
    std::string text = shape_lines(layout_);
    if (grids.empty() && layout_.is_ordinary())
      text = fmt::format("size: {}\n", layout_.rows()) + text;
    for (const std::string& line : lines) text += line + '\n';
    if (!grids.empty()) text += write_grid(layout_, digits);
    for (std::string_view rest = text; !rest.empty();) {
      const std::string_view line = take_line(rest);
      grids.empty() ? splices.append_line(line)
                    : splices.insert_line(grids.front()->lines.front().begin, line);
    }
    for (const GridText* grid : grids) {
      for (const SourceSpan line : grid->lines) splices.erase_line(line);
    }
  }

  const Document& document_;
  Layout layout_;
  Motion motion_;
  Splices text_;
  /// The lines that may hold several clues, by their numbers.
  std::map<int, const Item*> holders_;
  std::size_t misfits_ = 0;
};

// Any change gives a plain text that names its rules.
Reading as_plain_text(const Reading& before) { return changed(before, {}); }

}  // namespace

Reading relaid(const Reading& before, const Relayout& wanted) {
  const Reading plain = as_plain_text(before);
  const Layout& old = plain.document.layout;
  const GridSize size = wanted.size.value_or(old.grid_size());
  require_supported_size(size.rows, size.columns);
  const Block bounds{{1, 1}, {size.rows, size.columns}};
  Cells holes = wanted.holes.value_or(old.holes());
  std::erase_if(holes, [&](Cell cell) { return !bounds.contains(cell); });
  const Canvas canvas(
      size, wanted.subgrids.value_or(old.names_subgrids() ? old.subgrids() : std::vector<Block>()),
      distinct(holes));
  const bool keeps_digits =
      size == old.grid_size() && old.written_digits() != Range{1, old.longer_side()};
  std::optional<Range> digits =
      wanted.digits || !keeps_digits ? wanted.digits : old.written_digits();
  // The 0 of an empty cell is not written.
  if (digits && old.has_empty_cells()) digits->least = 1;
  return Relayer(plain.document, Layout(canvas, digits), {}).result();
}

Reading turned(const Reading& before, std::string_view way) {
  const Reading plain = as_plain_text(before);
  const Layout& old = plain.document.layout;
  const Motion motion = Motion::called(way, old.grid_size());
  std::vector<Block> subgrids;
  for (const Block& subgrid : old.names_subgrids() ? old.subgrids() : std::vector<Block>())
    subgrids.push_back(Block::between(motion(subgrid.first), motion(subgrid.last)));
  const Canvas canvas(motion(old.grid_size()), subgrids, distinct(motion(old.holes())));
  return Relayer(plain.document, Layout(canvas, old.written_digits()), motion).result();
}

}  // namespace nobodyhome
