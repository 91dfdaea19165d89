#include "encoder/formats/text/grid_editing.hpp"

#include "encoder/base/strings.hpp"
#include "encoder/formats/text/clue_lines.hpp"
#include "encoder/formats/text/text.hpp"
#include "encoder/puzzle/board.hpp"

namespace nobodyhome {

GridEdit::GridEdit(const Document& document) : document_(document) {
  for (const GridText* grid : document.all<GridText>()) grid_ = grid;
  for (const ClueItem* item : document.all<ClueItem>()) {
    if (item->is_in_grid) clues_.emplace(item->clue.cell(), item->clue);
  }
}

std::optional<std::size_t> GridEdit::start() const {
  return grid_ == nullptr ? std::nullopt : std::optional(grid_->lines.front().begin);
}

void GridEdit::clear(Cell cell) {
  clues_.erase(cell);
  changed_.insert(cell);
}

bool GridEdit::take(const ClueItem& item) {
  const Clue& clue = item.clue;
  if (clue.rule != &rules::given || item.asks_for_value || clue.cell().is_extra() ||
      (grid_ != nullptr && !grid_->cells[document_.layout.index(clue.cell())]) ||
      !clues_.emplace(clue.cell(), clue).second)
    return false;
  changed_.insert(clue.cell());
  return true;
}

bool GridEdit::is_shown_by(const Document& other) const {
  const auto givens_in = [](std::map<Cell, Clue> clues) {
    std::erase_if(clues, [](const auto& entry) { return entry.second.rule != &rules::given; });
    return clues;
  };
  return givens_in(GridEdit(other).clues_) == givens_in(clues_);
}

std::string GridEdit::spelt(const std::vector<Digit>& digits, const Splices& splices) const {
  using enum GridText::Spelling;
  const Layout& layout = document_.layout;
  const Range range = layout.digits();
  if (grid_->spelling == pencil_marks || grid_->spelling == nine_places) {
    std::string text;
    for (Digit digit = range.least; digit <= range.most; ++digit) {
      if (digits.empty() || digit == digits.front()) {
        text += std::to_string(digit);
      } else if (grid_->spelling == nine_places) {
        text += '.';
      }
    }
    return text;
  }
  if (digits.empty()) {
    // As the setter types a blank.
    for (const Cell cell : layout.cells()) {
      const std::optional<SourceSpan>& span = grid_->cells[layout.index(cell)];
      if (span && !clues_.contains(cell) && !changed_.contains(cell))
        return std::string(splices.at(*span));
    }
    return ".";
  }
  const int first_letter = grid_->spelling == letters_from_one ? 1 : 10;
  if (grid_->spelling == numbers || digits.front() < first_letter)
    return std::to_string(digits.front());
  const bool is_lower_case = std::ranges::any_of(clues_, [&](const auto& entry) {
    const std::optional<SourceSpan>& span = grid_->cells[layout.index(entry.first)];
    return span && !changed_.contains(entry.first) && splices.at(*span).front() >= 'a';
  });
  return {static_cast<char>((is_lower_case ? 'a' : 'A') + digits.front() - first_letter)};
}

bool GridEdit::change_in_place(Splices& splices) const {
  if (grid_ == nullptr) return changed_.empty();
  for (const Cell cell : changed_) {
    const std::optional<SourceSpan>& span = grid_->cells[document_.layout.index(cell)];
    if (!span) return false;
    splices.replace_aligned(
        *span,
        spelt(clues_.contains(cell) ? clues_.at(cell).values : std::vector<Digit>(), splices),
        grid_->spelling == GridText::Spelling::pencil_marks);
  }
  return true;
}

void GridEdit::rewrite(Splices& splices) const {
  const Layout& layout = document_.layout;
  std::vector<std::string> lines;
  const auto is_stated = [&](std::string_view key) {
    return std::ranges::any_of(document_.all<KeyLine>(),
                               [&](const KeyLine* line) { return line->key == key; });
  };
  if (layout.digits() != Range{1, layout.longer_side()} && !is_stated("digits"))
    lines.push_back(fmt::format("digits: {}-{}", layout.digits().least, layout.digits().most));
  // A solution with no line of its own stood beside the grid.
  for (const Item& item : document_.items) {
    if (item.as<EmbeddedSolution>() != nullptr && !item.span)
      lines.push_back("solution: " +
                      digits_in_a_line(item.as<EmbeddedSolution>()->digits, layout.digits().most));
  }
  std::vector<Digit> digits(layout.cells().size(), blank);
  for (const auto& [cell, clue] : clues_) {
    if (clue.rule == &rules::given) {
      digits[layout.index(cell)] = clue.value();
    } else {
      lines.push_back(clue_line(clue));
    }
  }
  const std::string grid = write_grid(layout, digits);
  for (std::string_view rest = grid; !rest.empty();) lines.emplace_back(take_line(rest));

  for (const std::string& line : lines)
    grid_ == nullptr ? splices.append_line(line)
                     : splices.insert_line(grid_->lines.front().begin, line);
  if (grid_ == nullptr) return;
  for (const SourceSpan line : grid_->lines) splices.erase_line(line);
}

}  // namespace nobodyhome
