#include "encoder/puzzle/rule.hpp"

#include "encoder/puzzle/statement.hpp"

namespace nobodyhome {

bool Rule::is(StatementRole role) const { return statement != nullptr && statement->role == role; }

bool Rule::is_declaration() const {
  return statement != nullptr && !is(StatementRole::kind) && !is(StatementRole::requirement);
}

}  // namespace nobodyhome
