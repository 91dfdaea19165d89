#pragma once

#include "encoder/language/script_reader.hpp"

namespace nobodyhome::language {

/// The rules and kinds of library.txt, which is read when it is first needed.
const Script& library();

/// The lines that define one of its rules, or one of its kinds that needs no rule.
std::string definition_of(const Statement& entry);

}  // namespace nobodyhome::language
