#pragma once

#include <string>

#include "nobodyhome/error.hpp"

namespace nobodyhome {

/// The sanitizer builds check the invariants of the search. Other builds leave the checks out.
#ifdef NOBODYHOME_CHECK_INVARIANTS
inline constexpr bool checks_invariants = true;
#else
inline constexpr bool checks_invariants = false;
#endif

/// In such a build, throws InternalError unless `holds()` is true. `claim` says what should hold.
template <class Test>
void invariant([[maybe_unused]] const char* claim, [[maybe_unused]] Test holds) {
  if constexpr (checks_invariants) {
    if (!holds()) throw InternalError(std::string("the search broke an invariant: ") + claim);
  }
}

}  // namespace nobodyhome
