#pragma once

#include <string>
#include <string_view>

#include "encoder/base/refuse.hpp"

namespace nobodyhome::language {

/// The lines of one statement, as they were typed.
struct Source {
  /// The number of the first; 0 in the library.
  int line = 0;
  std::string text{};
};

struct Place {
  const Source* source = nullptr;
  std::size_t offset = 0;
};

/// Throws InputError with the line's number, the message, the line, and a caret under the place.
[[noreturn]] void complain(Place place, std::string_view message);

/// An error that does not know its place yet.
class Slip : public InputError {
 public:
  using InputError::InputError;
};

template <class... Args>
[[noreturn]] void slip(fmt::format_string<Args...> message, Args&&... args) {
  throw Slip(fmt::format(message, std::forward<Args>(args)...));
}

/// Runs `act`, and gives any Slip from it this place.
template <class Act>
auto placed_at(Place place, Act act) {
  try {
    return act();
  } catch (const Slip& error) {
    complain(place, error.what());
  }
}

}  // namespace nobodyhome::language
