#pragma once

#include <memory>
#include <set>

#include "encoder/language/syntax/names.hpp"
#include "encoder/language/syntax/passages.hpp"
#include "encoder/puzzle/script.hpp"

namespace nobodyhome::language {

/// Parses the statements of one text into a Script. That takes two steps, since what is parsed
/// depends on which of the text's named rules are listed. All of this throws InputError.
class ScriptReader {
 public:
  /// Takes note of the named rules. The library has no line numbers.
  explicit ScriptReader(std::vector<Passage> passages, bool is_library = false);

  /// Parses what stands under no rule, or under the rules with these lines. Gives warnings.
  Diagnostics read(const std::set<int>& listed, Names names);

  [[nodiscard]] const std::vector<Passage>& passages() const { return passages_; }
  [[nodiscard]] std::shared_ptr<const Script> script() const { return script_; }

 private:
  void keep_line(const Passage& passage, const Statement* of);
  Statement& add_statement(const Passage& passage, Statement* rule);
  void add_remark(Statement* statement, const Passage& remark) const;

  std::vector<Passage> passages_;
  bool is_library_;
  std::shared_ptr<Script> script_ = std::make_shared<Script>();
};

}  // namespace nobodyhome::language
