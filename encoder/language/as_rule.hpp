#pragma once

#include "encoder/language/syntax/tree.hpp"
#include "encoder/rules/scope.hpp"

namespace nobodyhome::language {

/// Fills in the statement's `Rule`, through which every format and command takes it like a built-in
/// one.
void make_rule(Statement& statement);

/// If a clue's kind says outright that its one value equals some expression, as in
/// `prod(cells) == total`, this adds that expression to the model and gives its variable.
std::optional<Var> variable_for_value(Scope& scope, const Clue& clue);

}  // namespace nobodyhome::language
