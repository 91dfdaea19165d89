#pragma once

#include <string>
#include <vector>

#include "encoder/language/script_reader.hpp"

// Lists such as "nobody-home, anti-knight". All of this throws InputError.

namespace nobodyhome {

/// The names in a list, with hyphens. `own` has the puzzle's own rules, if any.
std::vector<std::string> names_in_rule_list(std::string_view list, const language::Script* own);

/// The library's rule of such a name, unless one of the puzzle's own or a built-in one hides it.
const language::Statement* library_rule_called(std::string_view name, const language::Script* own);

/// Switches on each rule of a list, but for the puzzle's own, which its text has done.
void add_rule_list(Puzzle& puzzle, std::string_view list);

/// The built-in names that such a list takes, and then the library's.
std::vector<std::string_view> all_rule_list_names();

}  // namespace nobodyhome
