#pragma once

#include <functional>
#include <map>

#include "encoder/language/syntax/source.hpp"
#include "encoder/rules/catalog.hpp"

namespace nobodyhome::language {

std::string_view name_of(Builtin builtin);

/// What the names in a statement can stand for, besides the built-in ones.
struct Names {
  /// For the cells. The library has none.
  const Layout* layout = nullptr;
  /// Unknowns, definitions and kinds, spelt with _ for -.
  std::map<std::string, const Statement*, std::less<>> known{};
  /// The library's kinds that need no rule, which all else hides.
  std::function<const Statement*(std::string_view)> last_resort{};
  /// For a name that cannot be used here, why not.
  std::map<std::string, std::string, std::less<>> excuses{};

  void add(const Statement& statement);
};

/// As a name is spelt in an expression.
std::string with_underscores(std::string_view name);

/// Binds the names in a parsed statement. Throws InputError.
void resolve(Statement& statement, const Names& names);

}  // namespace nobodyhome::language
