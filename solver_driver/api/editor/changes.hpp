#pragma once

#include "encoder/formats/text/editing.hpp"
#include "solver_driver/api/api.hpp"

namespace nobodyhome::api {

/// What the `change` of a request comes to in the text. Throws InputError.
Change change_in(const Message& json, const Reading& reading);

}  // namespace nobodyhome::api
