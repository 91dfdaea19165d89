#pragma once

#include "encoder/base/diagnostic.hpp"

namespace nobodyhome::cli {

/// The diagnostic with what to type about it, in the terms of the command line.
Diagnostic with_advice(Diagnostic diagnostic);

/// For `Host::word`.
inline std::string in_our_words(const Diagnostic& diagnostic) {
  return in_words(with_advice(diagnostic));
}

}  // namespace nobodyhome::cli
