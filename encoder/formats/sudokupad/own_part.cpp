
#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/link.hpp"
#include "encoder/formats/sudokupad/habits.hpp"
#include "encoder/formats/sudokupad/parts.hpp"
#include "encoder/formats/text/text.hpp"

namespace nobodyhome::sudokupad {
namespace {

constexpr int own_part_version = 1;

std::string checksum_of_picture(const Json& root) {
  Json picture;
  for (const char* key : {"cells", "regions", "cages", "lines", "arrows", "underlays", "overlays",
                          "foglight", "triggereffect"})
    picture[key] = root.value(key, Json());
  const Json metadata = root.value("metadata", Json());
  for (const char* key : {"rules", "msgcorrect", "antiknight", "antiking", "norowcol"}) {
    if (metadata.contains(key)) picture[key] = metadata[key];
  }
  const Json::array_t& rows = list_at(root, "cells");
  return fmt::format("{}x{} {}", rows.size(), rows.front().size(), checksum_of(picture));
}

}  // namespace

OrderedJson own_part_for(const Document& document, const Json& picture, bool with_solution) {
  Document rest = document;
  // The metadata has these, where other tools may change them or take them out.
  std::erase_if(rest.items, [&](const Item& item) {
    const auto* prose = item.as<Prose>();
    return prose != nullptr
               ? prose->role == Prose::Role::title || prose->role == Prose::Role::author
               : item.as<EmbeddedSolution>() != nullptr && !with_solution;
  });
  std::string text = write_text(rest, language::Definitions::in_force);
  for (const std::string_view sign : {"%", "\"", "'", "\\", "’"}) {
    std::string escape;
    for (const unsigned char byte : sign) escape += fmt::format("%{:02X}", byte);
    text = replaced(std::move(text), sign, escape);
  }
  return {
      {"version", own_part_version}, {"checksum", checksum_of_picture(picture)}, {"puzzle", text}};
}

OwnPart read_own_part(const Json& root, const ReadOptions& options) {
  const Json& own = root[own_part];
  if (words_at(own, "version") != std::to_string(own_part_version))
    refuse(Code::newer_version, "this is not version {}; a newer nobodyhome may read it",
           own_part_version);
  const std::string text = percent_decoded(words_at(own, "puzzle"));
  require_readable(text);
  ReadOptions inner = options;
  inner.grid = {};
  OwnPart part{read_text(text, inner), words_at(own, "checksum") != checksum_of_picture(root)};
  part.builder.format = Format::sudokupad;
  return part;
}

}  // namespace nobodyhome::sudokupad
