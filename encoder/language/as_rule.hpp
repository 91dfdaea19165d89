#pragma once

#include "encoder/language/syntax/source.hpp"
#include "encoder/puzzle/scope.hpp"
#include "encoder/rules/catalog.hpp"

namespace nobodyhome::language {

/// Fills in the statement's `Rule`, through which every format and command takes it like a built-in
/// one.
void make_rule(Statement& statement);

/// See `StatementEncoder::variable_for_value`.
std::optional<Var> variable_for_value(Scope& scope, const Clue& clue);

}  // namespace nobodyhome::language
