#include "tests/support/player.hpp"

#include <sstream>

#include "encoder/formats/link.hpp"

namespace nobodyhome::test {

Player::Player(const std::string& link)
    : json_(nlohmann::json::parse(json_in_link(link))),
      rows_(static_cast<int>(json_["cells"].size())),
      columns_(static_cast<int>(json_["cells"][0].size())) {
  for (const auto& region : json_["regions"]) let_see(places_in(region));
  for (const auto& cage : json_.value("cages", nlohmann::json::array())) {
    if (cage.at("unique") == true) let_see(places_in(cage["cells"]));
  }
  if (!json_["metadata"].value("norowcol", false)) add_rows_and_columns();
  for (int a = 0; a < rows_ * columns_; ++a) {
    for (int b = 0; b < a; ++b) {
      const int down = a / columns_ - b / columns_;
      const int across = std::abs(a % columns_ - b % columns_);
      if ((json_["metadata"].at("antiknight") == true && down * across == 2) ||
          (json_["metadata"].at("antiking") == true && std::max(down, across) == 1))
        let_see({a, b});
    }
  }
}

std::set<int> Player::places_in(const nlohmann::json& pairs) const {
  std::set<int> places;
  for (const auto& pair : pairs) places.insert(pair[0].get<int>() * columns_ + pair[1].get<int>());
  return places;
}

std::set<int> Player::places_named(const std::string& names) const {
  std::set<int> places;
  std::istringstream in(names);
  char letter = 0;
  for (int row = 0, column = 0; in >> letter >> row >> letter >> column;)
    places.insert((row - 1) * columns_ + column - 1);
  return places;
}

void Player::let_see(const std::set<int>& places) {
  for (const int a : places) {
    for (const int b : places) {
      if (a != b) seen_.emplace(a, b);
    }
  }
}

// They span the smallest rectangle around all regions, all cages and the solution's digits.
void Player::add_rows_and_columns() {
  std::set<int> used;
  for (const auto& region : json_["regions"]) used.merge(places_in(region));
  for (const auto& cage : json_.value("cages", nlohmann::json::array()))
    used.merge(places_in(cage["cells"]));
  for (int place = 0; const char character : solution()) {
    if (character != '.' && character != '?') used.insert(place);
    ++place;
  }
  std::set<int> rows;
  std::set<int> columns;
  for (const int place : used) {
    rows.insert(place / columns_);
    columns.insert(place % columns_);
  }
  std::map<int, std::set<int>> lines;
  for (int row = *rows.begin(); row <= *rows.rbegin(); ++row) {
    for (int column = *columns.begin(); column <= *columns.rbegin(); ++column) {
      lines[row].insert(row * columns_ + column);
      lines[rows_ + column].insert(row * columns_ + column);
    }
  }
  for (const auto& line : lines) let_see(line.second);
}

int Player::conflicts_in(const std::string& grid) const {
  return static_cast<int>(std::ranges::count_if(seen_, [&](std::pair<int, int> pair) {
    return pair.first < pair.second && std::isalnum(grid[pair.first]) != 0 &&
           grid[pair.first] == grid[pair.second];
  }));
}

std::string Player::fog_after(const std::string& typed) const {
  const std::string right = solution();
  const auto is_right = [&](int place) {
    return typed[place] != '.' && typed[place] == right[place];
  };
  std::set<int> lit = places_in(json_["foglight"]);
  for (const auto& entry : json_.value("triggereffect", nlohmann::json::array())) {
    if (std::ranges::all_of(places_named(entry["trigger"]["cell"]), is_right))
      lit.merge(places_named(entry["effect"]["cells"]));
  }
  std::string fog(right.size(), '#');
  for (int place = 0; place < rows_ * columns_; ++place) {
    for (int lamp = 0; !json_.contains("triggereffect") && lamp < rows_ * columns_; ++lamp) {
      const int reach = json_["cells"][lamp / columns_][lamp % columns_].contains("value") ? 0 : 1;
      if (is_right(lamp) && std::abs(lamp / columns_ - place / columns_) <= reach &&
          std::abs(lamp % columns_ - place % columns_) <= reach)
        lit.insert(place);
    }
    if (lit.contains(place)) fog[place] = '.';
  }
  return fog;
}

}  // namespace nobodyhome::test
