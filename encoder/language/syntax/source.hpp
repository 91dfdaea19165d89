#pragma once

#include <string>
#include <string_view>

#include "encoder/base/refuse.hpp"
#include "encoder/puzzle/statement.hpp"

namespace nobodyhome::language {

/// Throws a Refusal with the place, the message, and the line with a caret under the place.
[[noreturn]] void complain(Place place, std::string_view message);

/// An error in an expression, from code that does not know where that stands. `placed_at` catches
/// it further up.
class UnplacedError : public Refusal {
 public:
  using Refusal::Refusal;
};

template <class... Args>
[[noreturn]] void refuse_unplaced(fmt::format_string<Args...> message, Args&&... args) {
  throw UnplacedError(diagnose(Code::bad_statement, message, std::forward<Args>(args)...));
}

/// Runs `act`, and gives any UnplacedError from it this place.
template <class Act>
auto placed_at(Place place, Act act) {
  try {
    return act();
  } catch (const UnplacedError& error) {
    complain(place, error.what());
  }
}

}  // namespace nobodyhome::language
