#pragma once

#include "encoder/language/syntax/tree.hpp"

namespace nobodyhome::language {

/// Fills in the statement's `Rule`, through which every format and command takes it like a built-in
/// one.
void make_rule(Statement& statement);

}  // namespace nobodyhome::language
