#pragma once

#include "encoder/model/model.hpp"

namespace nobodyhome {

/// A line in fog, of which a player sees some cells and has to guess at the rest. An arrow's line
/// starts with its circle.
struct GuessedLine {
  struct Place {
    Var value;
    /// Two places are in one region if they have the same number.
    Var region;
    /// Whether the line has a cell there. If not, the rest means nothing.
    Truth is_on;
  };

  /// Those that are on make one run, which takes in the two or more that are seen.
  std::vector<Place> places{};
  /// Whether it has further cells before the first place, and after the last.
  Truth goes_on_before = !surely;
  Truth goes_on_after = !surely;
  /// Whether its start, if it has one, lies towards the first place.
  Truth runs_forward = surely;

  [[nodiscard]] Truth is_whole(Model& model) const {
    return model.all_of({!goes_on_before, !goes_on_after});
  }
  /// Whether it ends at this place, on that side.
  [[nodiscard]] Truth is_first(Model& model, std::size_t place) const {
    return model.all_of(
        {places[place].is_on, place == 0 ? !goes_on_before : !places[place - 1].is_on});
  }
  [[nodiscard]] Truth is_last(Model& model, std::size_t place) const {
    return model.all_of({places[place].is_on,
                         place + 1 == places.size() ? !goes_on_after : !places[place + 1].is_on});
  }
};

}  // namespace nobodyhome
