#pragma once

#include <cstddef>

// A puzzle is data from a stranger. docs/language.md states these limits.

namespace nobodyhome::language {

/// Of an expression, with the definitions that it uses.
inline constexpr int max_depth = 200;
/// Of what it unrolls to. Each place along a path takes three levels.
inline constexpr int max_unrolled_depth = 600;
/// Of lists within lists.
inline constexpr int max_list_depth = 20;
inline constexpr std::size_t max_statements = 10'000;
/// Of `value:` lines.
inline constexpr int max_revaluations = 20;

/// To unroll all of a puzzle's statements. A step is an operation, or an item of a list.
inline constexpr long long max_steps = 8'000'000;
/// The different forms that one call of a built-in clue can take.
inline constexpr std::size_t max_forms = 2000;

/// How far from 0 a number may be that is fixed, or a product that is compared with one.
inline constexpr long long max_number = 1'000'000'000'000'000'000;
/// The same for any other number, and for what a cell is worth.
inline constexpr long long max_variable_number = 100'000'000;
inline constexpr int max_worth = 1000;
inline constexpr int max_exponent = 60;
/// Of one unknown: how many values it has, and how far from 0 they lie.
inline constexpr int max_domain = 10'000;
inline constexpr int max_unknown = 1'000'000;

}  // namespace nobodyhome::language
