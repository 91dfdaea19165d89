#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Collections of puzzles put a whole grid on one line, among an id, a rating and the solution.

namespace nobodyhome {

struct Record {
  std::string_view grid;
  std::string_view solution{};
  std::vector<std::string> others{};
};

/// Whether the word has the length and the characters of a whole grid.
bool is_whole_grid(std::string_view word);

/// Nothing unless one word of the line is plainly the grid. Throws InputError for two puzzles.
std::optional<Record> record_in(std::string_view line);

/// The columns of a table of such records, as its first line names them.
class Columns {
 public:
  /// Nothing unless one of the names is that of a puzzle.
  static std::optional<Columns> named_in(std::string_view line);

  /// The names of those that are not read.
  [[nodiscard]] const std::vector<std::string>& others() const { return others_; }

  struct Row {
    std::optional<std::string> id;
    /// With any solution, as one record.
    std::string puzzle;
  };
  [[nodiscard]] Row read(std::string_view line) const;

 private:
  char separator_ = ',';
  std::optional<std::size_t> id_;
  std::optional<std::size_t> puzzle_;
  std::optional<std::size_t> solution_;
  std::vector<std::string> others_;
};

}  // namespace nobodyhome
