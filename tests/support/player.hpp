#pragma once

#include <nlohmann/json.hpp>
#include <set>
#include <string>

namespace nobodyhome::test {

/// What SudokuPad makes of an scl link, written from the description of its format. It shares no
/// code with our reader or writer. A grid is one character a cell, with . for an empty one.
class Player {
 public:
  explicit Player(const std::string& link);

  [[nodiscard]] const nlohmann::json& json() const { return json_; }
  [[nodiscard]] std::string solution() const { return json_["metadata"].value("solution", ""); }
  [[nodiscard]] std::string rules() const { return json_["metadata"].value("rules", ""); }

  /// Whether equal digits in these two cells, by their places in the grid, are marked.
  [[nodiscard]] bool sees(int a, int b) const { return seen_.contains({a, b}); }
  [[nodiscard]] int conflicts_in(const std::string& grid) const;
  /// A # for each cell in fog and a . for each other, once a player has typed these digits.
  [[nodiscard]] std::string fog_after(const std::string& typed) const;

 private:
  [[nodiscard]] std::set<int> places_in(const nlohmann::json& pairs) const;
  [[nodiscard]] std::set<int> places_named(const std::string& names) const;
  void let_see(const std::set<int>& places);
  void add_rows_and_columns();

  nlohmann::json json_;
  int rows_;
  int columns_;
  std::set<std::pair<int, int>> seen_;
};

}  // namespace nobodyhome::test
