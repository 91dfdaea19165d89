#pragma once

#include "encoder/base/cancellation.hpp"
#include "encoder/base/diagnostic.hpp"
#include "encoder/document/document.hpp"

namespace nobodyhome {

/// Turns each group of drawings that look alike into clues of the kind that the prose points to, if
/// the embedded solution obeys them all, and does the same for rules on the whole grid. The
/// solution only ever rejects a guess. Gives a warning for each guess. Throws InputError if there
/// is no solution to go by.
Diagnostics guess_rules(Document& document, const Cancellation& cancellation = {});

}  // namespace nobodyhome
