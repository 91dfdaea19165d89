#pragma once

#include <nlohmann/json.hpp>

#include "encoder/formats/picture/figure.hpp"

// Our figures as f-puzzles drawings.

namespace nobodyhome {

/// Readers know a payload by the start that `{"size"` compresses to, so the order of keys matters.
using OrderedJson = nlohmann::ordered_json;

/// "R2C3".
std::string upper_name(Cell cell);
OrderedJson upper_names(const Cells& cells);

/// An entry stands at the mean of its cells, so naming some of them several times moves it.
Cells cells_with_mean(Point at);

/// Adds the entries that show a figure, each with the fields of `mark`.
void add_drawings(OrderedJson& root, const Figure& figure, const OrderedJson& mark);

}  // namespace nobodyhome
