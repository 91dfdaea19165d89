#include <boost/crc.hpp>

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/picture/arrange.hpp"
#include "encoder/formats/picture/grid_lines.hpp"
#include "encoder/formats/picture/scene.hpp"
#include "encoder/formats/sudokupad/conflicts.hpp"
#include "encoder/formats/sudokupad/fog_triggers.hpp"
#include "encoder/formats/sudokupad/habits.hpp"
#include "encoder/formats/sudokupad/parts.hpp"
#include "encoder/rules/catalog.hpp"

namespace nobodyhome {
namespace sudokupad {
namespace {

class Writer {
 public:
  Writer(const Document& document, const SudokuPadOptions& options)
      : document_(document),
        options_(options),
        puzzle_(document.puzzle()),
        layout_(document.layout),
        portraits_(arranged_portraits(puzzle_, Medium::picture, document.all<Restyle>())) {}

  std::string write() {
    if (layout_.digits().most > highest_digit)
      refuse(Code::cannot_convert, "SudokuPad has one character for a digit, so they end at {}",
             highest_digit);
    root_["id"] = "";
    add_metadata();
    add_houses();
    add_picture();
    add_fog();
    // Players' progress is stored under it, so it changes with the puzzle.
    boost::crc_optimal<64, 0x42F0E1EBA9EA3693> checksum;
    const std::string picture = root_.dump();
    checksum.process_bytes(picture.data(), picture.size());
    root_["id"] = fmt::format("nobodyhome_{:016x}", checksum.checksum());
    if (options_.has_own_part)
      root_[own_part] = own_part_for(document_, Json::parse(picture), solution_is_cut_);
    return root_.dump();
  }

 private:
  static constexpr Digit highest_digit = 35;

  std::string solution_string() {
    const std::vector<Digit> digits = document_.solution();
    std::string text(digits.size(), '.');
    std::ranges::transform(digits, text.begin(), character_for);
    text = layout_.with_holes(text, '.');
    for (const Cells& cells : {document_.unchecked(), options_.unenterable}) {
      for (const Cell cell : cells) {
        char& character = text[layout_.offset(cell)];
        solution_is_cut_ = std::exchange(character, '?') != '.' || solution_is_cut_;
      }
    }
    return text;
  }

  void add_metadata() {
    OrderedJson metadata{{"source", "nobodyhome"}};
    if (!document_.title().empty()) metadata["title"] = document_.title();
    if (!document_.author().empty()) metadata["author"] = document_.author();
    metadata["rules"] =
        without_markup(rules_for_players(document_, puzzle_, portraits_, HighDigits::letters),
                       document_)
            .all();
    if (!document_.solution().empty()) metadata["solution"] = solution_string();
    if (const std::string message = document_.message(); !message.empty())
      metadata["msgcorrect"] = document_.explained().empty() ? without_markup(message) : message;
    // If these are missing, the player guesses them from the prose.
    metadata["antiknight"] = puzzle_.has(rules::anti_knight);
    metadata["antiking"] = puzzle_.has(rules::anti_king);
    // The player's own rows and columns would also have to sum to 1 + 2 + ... + N.
    if (!has_usual_rows()) metadata["norowcol"] = true;
    root_["metadata"] = std::move(metadata);
  }

  [[nodiscard]] bool has_usual_rows() const { return layout_.is_ordinary() && !layout_.is_raw(); }

  // One of the type "rowcol" is checked under fog too.
  void add_hidden_set(const Cells& cells, bool is_known_from_the_start) {
    OrderedJson cage{{"cells", pairs_of(cells)}, {"unique", true}, {"hidden", true}};
    if (is_known_from_the_start) cage["type"] = "rowcol";
    root_["cages"].push_back(std::move(cage));
  }

  void add_houses() {
    root_["cells"] =
        std::vector(layout_.rows(), std::vector(layout_.columns(), OrderedJson::object()));
    root_["regions"] = OrderedJson::array();
    for (const Cells& region : layout_.boxless() ? std::span<const Cells>() : layout_.regions())
      root_["regions"].push_back(pairs_of(region));
    for (const House& house : has_usual_rows() ? std::span<const House>() : layout_.houses()) {
      if (house.is_a_line()) add_hidden_set(house.cells, true);
    }
    // The player checks only the rectangle around all regions and cages.
    const bool regions_span_it =
        !layout_.boxless() && std::ranges::all_of(layout_.region_map(), [](std::optional<int> box) {
          return box.has_value();
        });
    if (!regions_span_it || !layout_.is_one_grid())
      root_["cages"].push_back(
          {{"cells", pairs_of({layout_.bounds().first, layout_.bounds().last})},
           {"unique", false},
           {"hidden", true}});
  }

  // Returns whether the clue now stands in its cell.
  bool add_given(const Portrait& portrait) {
    const Clue& clue = *portrait.clue;
    if (!portrait.is_a_plain_given()) return false;
    OrderedJson& cell = root_["cells"][clue.cell().row - 1][clue.cell().column - 1];
    if (cell.contains("value")) return false;
    cell["value"] = clue.value();
    if (clue.value() > 9)
      cell["value"] = std::string(1, static_cast<char>('A' + clue.value() - 10));
    return true;
  }

  // With no solution, the player takes the label of a cage with no repeats for the sum of its
  // digits.
  [[nodiscard]] std::optional<Drawing> as_killer_cage(const Portrait& portrait) const {
    const bool shows_its_sum =
        portrait.clue->rule == &rules::cage && !layout_.has_values() && !portrait.restyle.label;
    return shows_its_sum ? as_one_cage(portrait) : std::nullopt;
  }

  void add_picture() {
    for (const NoRepeats& set : sets_without_repeats(document_, puzzle_, portraits_)) {
      if (!as_killer_cage(*set.portrait))
        add_hidden_set(set.cells, set.portrait->clue->cells.empty());
    }
    Portraits drawn;
    for (const Portrait& portrait : portraits_) {
      if (const std::optional<Drawing> cage = as_killer_cage(portrait)) {
        add_entry(root_, *cage);
        root_["cages"].back()["unique"] = true;
      } else if (!add_given(portrait)) {
        drawn.push_back(portrait);
      }
    }
    for (const Drawing& line : frame_of(document_)) add_entry(root_, line);
    for (const Drawing& drawing : scene_of(layout_, drawn, document_.all<Drawing>()))
      add_entry(root_, drawing);
  }

  void add_fog() {
    if (!document_.fog()) return;
    const Cells lit = document_.lit_with_holes();
    root_["foglight"] = pairs_of(distinct(lit));
    if (OrderedJson triggers = fog_triggers_of(document_); !triggers.is_null())
      root_["triggereffect"] = std::move(triggers);
  }

  const Document& document_;
  const SudokuPadOptions& options_;
  Puzzle puzzle_;
  const Layout& layout_;
  Portraits portraits_;
  bool solution_is_cut_ = false;
  OrderedJson root_;
};

}  // namespace

char character_for(Digit digit) {
  if (digit == blank) return '.';
  return static_cast<char>(digit > 9 ? 'a' + digit - 10 : '0' + digit);
}

}  // namespace sudokupad

std::string write_sudokupad(const Document& document, const SudokuPadOptions& options) {
  return sudokupad::Writer(document, options).write();
}

}  // namespace nobodyhome
