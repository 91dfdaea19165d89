#pragma once

#include "encoder/base/diagnostic.hpp"
#include "encoder/document/document.hpp"

// Warnings of what a format cannot hold, and of what players will not see as it was meant.

namespace nobodyhome {

Diagnostics losses_in_text(const Document& document);
Diagnostics losses_in_iss(const Document& document);
Diagnostics losses_in_fpuzzles(const Document& document);
Diagnostics losses_in_sudokupad(const Document& document);

}  // namespace nobodyhome
