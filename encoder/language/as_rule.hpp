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

/// The rule that a clue of this kind is of, if its values have letters or hidden digits. A built-in
/// kind has a twin for that, so that no code which reads its numbers meets such a clue. Throws
/// InputError.
const Rule& lettered(const Rule& rule);

}  // namespace nobodyhome::language
