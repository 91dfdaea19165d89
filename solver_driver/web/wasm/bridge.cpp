// The JSON interface as one JavaScript function.

#include <emscripten/bind.h>

#include "solver_driver/api/events.hpp"

namespace {

void converse(const std::string& request, const emscripten::val& on_event) {
  nobodyhome::api::converse(request, {}, [&](const std::string& line) { on_event(line); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(nobodyhome) { emscripten::function("converse", &converse); }
