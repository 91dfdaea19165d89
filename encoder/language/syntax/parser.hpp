#pragma once

#include "encoder/language/syntax/source.hpp"
#include "encoder/language/syntax/tokens.hpp"
#include "encoder/rules/catalog.hpp"

// These leave names unresolved, and throw InputError.

namespace nobodyhome::language {

Expr parse_expression(Tokens& tokens);
/// The same, but it may be a comprehension with no brackets, and must end the statement.
Expr parse_body(Tokens& tokens);

/// Fills in a statement from its source and its key.
void parse_statement(Statement& statement);

/// The name that a statement gives, without parsing the rest.
std::string name_given_in(std::string_view value);

}  // namespace nobodyhome::language
