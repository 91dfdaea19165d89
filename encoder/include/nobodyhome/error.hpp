#pragma once

#include <stdexcept>

namespace nobodyhome {

/// The input is wrong, ambiguous or past a limit, or a file cannot be read or written.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A fault in this library, such as a model that fails the re-check. No answer is given.
class InternalError : public std::logic_error {
 public:
  using std::logic_error::logic_error;
};

}  // namespace nobodyhome
