#pragma once

#include <vector>

#include "encoder/language/syntax/source.hpp"

namespace nobodyhome::language {

struct Token {
  enum class Sort { word, number, sign, end };

  Sort sort = Sort::end;
  /// A word processor's signs are given in their plain spelling.
  std::string text{};
  Place place{};
};

/// The tokens of a statement, from some place on, to be taken in turn. All throws InputError.
class Tokens {
 public:
  explicit Tokens(Place start);

  [[nodiscard]] const Token& peek(std::size_t ahead = 0) const {
    return tokens_[std::min(next_ + ahead, tokens_.size() - 1)];
  }
  [[nodiscard]] bool is_at(std::string_view text) const { return peek().text == text; }
  const Token& take();
  bool take_if(std::string_view text);
  /// `where` ends the sentence that says what was expected.
  void expect(std::string_view text, std::string_view where);
  /// A word that may be given to something new.
  const Token& take_name(std::string_view wanted);

  /// Says what was expected in the place of the next token or, if that is Python or C that the
  /// language lacks, what to write instead.
  [[noreturn]] void expected(std::string_view wanted) const;

 private:
  std::vector<Token> tokens_;
  std::size_t next_ = 0;
};

bool is_keyword(std::string_view word);

/// What to write in the place of a sign or word from another language; empty if it is none.
std::string_view advice_on(std::string_view text);

}  // namespace nobodyhome::language
