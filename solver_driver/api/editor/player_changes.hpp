#pragma once

#include "encoder/formats/text/editing.hpp"
#include "solver_driver/api/api.hpp"

// The parts of a request's `change` that only players see. All of this throws InputError.

namespace nobodyhome::api {

/// With the look's `colour`, `width` and `size`.
Drawing with_look(const Drawing& drawing, const Message& look);

/// Adds to the change what its `restyle` asks for these items.
void restyle(Change& change, const Reading& reading, const std::vector<const Item*>& items,
             const Message& json);

/// The same for its `fog`. Fog that is switched off stays in the text.
void change_fog(Change& change, const Document& document, const Message& json);

}  // namespace nobodyhome::api
