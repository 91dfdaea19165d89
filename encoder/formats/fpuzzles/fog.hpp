#pragma once

#include "encoder/base/json_input.hpp"
#include "encoder/document/builder.hpp"
#include "encoder/formats/fpuzzles/drawings.hpp"

namespace nobodyhome {

/// Reads the list under `foglight`, or under `fogofwar` if each cell lights its 3x3. Returns false,
/// and adds nothing, if it is no list of cells.
bool read_fog_lights(DocumentBuilder& builder, const Json& names, bool light_around);

void add_fog(OrderedJson& root, const Document& document);

}  // namespace nobodyhome
