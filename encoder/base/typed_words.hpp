#pragma once

#include <string>
#include <string_view>
#include <vector>

// Lines of words and settings, such as: circle r1c1 size=0.5 "A". All of this throws InputError,
// with the word at fault among its facts.

namespace nobodyhome {

/// A word, a text in quotation marks, or either with NAME= before it.
struct TypedWord {
  /// In lower case, and empty if it has none.
  std::string name;
  /// In lower case, unless it was in quotation marks.
  std::string value;
  bool is_quoted = false;
  /// The bytes of the line that it was read from.
  std::string_view typed;

  [[nodiscard]] double number(double least, double most) const;
  [[nodiscard]] std::string colour() const;
  /// Its place in the list.
  [[nodiscard]] std::size_t choice(const std::vector<std::string_view>& words) const;
  [[noreturn]] void refuse_as_not(std::string_view wanted) const;
};

/// A text is spelt as in JSON, and may have curly quotation marks around it.
std::vector<TypedWord> typed_words_in(std::string_view line);
/// The other way round, for a text.
std::string quoted_text(const std::string& text);

/// Cuts off a comment, which starts with " #" outside quotation marks and is no colour.
std::string_view typed_words_without_comment(std::string_view line);

}  // namespace nobodyhome
