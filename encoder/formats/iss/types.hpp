#pragma once

#include <map>

#include "encoder/formats/iss/plan.hpp"
#include "encoder/rules/catalog.hpp"

// What each type of item means in our clues.

namespace nobodyhome::iss {

using Clues = std::vector<Clue>;

inline Clue always() { return {&rules::all_of}; }
inline Clue never() { return {&rules::either}; }

/// What an item is read against.
struct Context {
  /// How a Replicate moves the cells of its children.
  struct Shift {
    Group group;
    Step step;
  };

  const Plan& plan;
  std::optional<Shift> shift{};
  /// Automata are unpacked once, however often they are used.
  std::map<std::pair<const Rule*, std::string>, CodedValue> machines{};

  [[nodiscard]] const Layout& layout() const { return plan.layout; }
  [[nodiscard]] Cell cell(std::string_view name) const;
  [[nodiscard]] Cells cells(Arguments names) const;
  /// The lists between the dashes.
  [[nodiscard]] std::vector<Cells> parts(Arguments names) const;
};

struct Type {
  enum class Place {
    anywhere,
    unmoved,  ///< Not within a Replicate.
    top,
  };

  std::string_view name;
  /// The clues are not yet completed.
  Clues (*read)(Context&, const Item&, const Rule*);
  const Rule* rule = nullptr;
  Place place = Place::anywhere;
  bool needs_a_sudoku = false;
};

std::span<const Type> types_on_cells();
std::span<const Type> types_on_the_grid();
std::span<const Type> types_with_tables();

}  // namespace nobodyhome::iss
