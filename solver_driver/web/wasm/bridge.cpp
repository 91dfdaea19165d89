// The JSON interface as one JavaScript function.

#include <emscripten/bind.h>
#include <utility>

#include "solver_driver/api/events.hpp"

namespace {

void converse(const std::string& request, const emscripten::val& on_event) {
  std::string line;
  nobodyhome::api::converse(request, {}, [&](const std::string& piece) {
    line += piece;
    if (line.ends_with('\n')) on_event(std::exchange(line, ""));
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(nobodyhome) { emscripten::function("converse", &converse); }
