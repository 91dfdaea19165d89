#pragma once

#include <fmt/format.h>

#include <string_view>
#include <utility>

#include "nobodyhome/error.hpp"

namespace nobodyhome {

template <class... Args>
[[noreturn]] void refuse(fmt::format_string<Args...> message, Args&&... args) {
  throw InputError(fmt::format(message, std::forward<Args>(args)...));
}

/// Runs `read`, and puts the place in front of any InputError from it.
template <class Read>
auto reading(std::string_view place, Read read) {
  try {
    return read();
  } catch (const InputError& error) {
    refuse("{}: {}", place, error.what());
  }
}

template <class Read>
auto reading_line(long long line, Read read) {
  try {
    return read();
  } catch (const InputError& error) {
    refuse("line {}: {}", line, error.what());
  }
}

}  // namespace nobodyhome
