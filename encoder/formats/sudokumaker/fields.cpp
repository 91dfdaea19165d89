#include "encoder/formats/sudokumaker/fields.hpp"

#include <fmt/format.h>

#include <set>

#include "encoder/base/range.hpp"
#include "encoder/base/strings.hpp"

namespace nobodyhome::sudokumaker {
namespace {

struct KnownFields {
  Range types;
  /// With spaces between. "clues.edge" is a field of the objects that "clues" lists.
  std::string_view names;
};

// Drawings, fog and code are left out, since they are warned of as a whole.
constexpr auto known_fields = std::to_array<KnownFields>({
    {{0, 0}, ""},
    {{1, 1}, "regions"},
    {{10, 15}, ""},
    {{16, 16}, "groups"},
    {{100, 103}, "cells"},
    {{200, 200}, "clues clues.edge clues.value negative overrideNegativeRatios"},
    {{201, 201}, "clues clues.edge clues.value negative overrideNegativeDifferences"},
    {{202, 202}, "clues clues.edge clues.value negative"},
    {{300, 300}, "thermometers slow"},
    {{302, 302}, "groups"},
    {{303, 303}, "clues clues.corner clues.digits"},
    {{301, 304}, "cages cages.cells cages.value"},
    {{305, 306}, "cells"},
    {{401, 401}, "lines minDifference"},
    {{404, 404}, "lines singleRegionTotals"},
    {{406, 406}, "lines groups"},
    {{408, 408}, "bulbsWithArrows bulbsWithArrows.bulbCells bulbsWithArrows.arrows"},
    {{400, 409}, "lines"},
    {{500, 504}, "clues clues.outerCell clues.diagonal clues.value"},
    {{600, 601}, "cells"},
    {{2003, 2003}, "areas areas.x areas.y areas.width areas.height"},
});

std::vector<std::string> unknown_fields(const Json& object, const std::string& names,
                                        const std::string& owner) {
  const std::vector<std::string> known = words_of(names);
  std::set<std::string> unknown;
  const auto is_known = [&](const std::string& name, const Json& value) {
    if (std::ranges::count(known, name) > 0) return true;
    if (!value.is_null()) unknown.insert(name);
    return false;
  };
  for (const auto& field : object.items()) {
    if (!is_known(field.key(), field.value()) || !field.value().is_array() ||
        names.find(field.key() + '.') == npos)
      continue;
    for (const Json& item : field.value()) {
      if (!item.is_object()) continue;
      for (const auto& inner : item.items())
        is_known(field.key() + '.' + inner.key(), inner.value());
    }
  }
  std::vector<std::string> caveats;
  caveats.reserve(unknown.size());
  for (const std::string& name : unknown)
    caveats.push_back(
        fmt::format("{} has a field {} with no known meaning", owner, in_quotes(name)));
  return caveats;
}

}  // namespace

std::vector<std::string> unknown_fields_of_document(const Json& document, const Json& puzzle) {
  std::vector<std::string> caveats =
      unknown_fields(document, "formatVersion puzzle sudoku", "the document");
  std::ranges::move(
      unknown_fields(
          puzzle,
          "name author comment type size width height minDigit maxDigit constraints export cells "
          "cells.value cells.given cells.candidates cells.cornerPencilMarks cells.colors messages",
          "the puzzle"),
      std::back_inserter(caveats));
  return caveats;
}

std::vector<std::string> unknown_fields_of_entry(const Json& entry, int type) {
  const auto known = std::ranges::find_if(
      known_fields, [&](const KnownFields& row) { return row.types.contains(type); });
  if (known == known_fields.end()) return {};
  return unknown_fields(entry,
                        fmt::format("type disabled solverIgnored name style {}", known->names),
                        fmt::format("a constraint of type {}", type));
}

}  // namespace nobodyhome::sudokumaker
