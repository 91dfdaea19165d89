#pragma once

#include <string_view>

// Each feeds one reader. A clean refusal is fine; any other exception is a fault.
namespace nobodyhome::fuzz {

/// Text and f-puzzles JSON. What is read must also draw, encode and survive every writer.
void text(std::string_view input);
/// The input as statements on a 2x2 grid. The clauses must allow just the grids that the plain
/// check does.
void language(std::string_view input);
/// The input as a link, and as the JSON inside one.
void link(std::string_view input);
/// What is read must also be written as a string that can be read, or be refused.
void iss(std::string_view input);
/// The input as the puzzle of a document.
void sudokumaker(std::string_view input);
/// The input as a document in either spelling. Its solution must obey all that is guessed from it.
void sudokupad(std::string_view input);
void model(std::string_view input);
/// The input as a formula, and as a proof that must not refute a formula with a model.
void drat(std::string_view input);

}  // namespace nobodyhome::fuzz
