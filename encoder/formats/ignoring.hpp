#pragma once

#include "encoder/formats/read.hpp"

namespace nobodyhome {

/// Finishes what the readers began for `options.ignore`. It takes out each named rule, however it
/// was spelt, and then all that rests on what is gone, so that no solution is lost. Throws
/// InputError where that cannot be done.
void finish_ignoring(DocumentBuilder& reading, const ReadOptions& options);

}  // namespace nobodyhome
