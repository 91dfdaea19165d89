#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace nobodyhome::language {

/// A line with a key, and any further lines of its expression.
struct Passage {
  int number;
  std::string key;  ///< In lower case, with hyphens.
  std::string_view value;
  /// All of it, with its indentation.
  std::string_view text{};
  /// The number of the `rule:` line that it stands under, or 0.
  int under = 0;

  /// Whether it says something of the statement above.
  [[nodiscard]] bool is_remark() const {
    return key == "says" || key == "looks" || key == "value-words";
  }
  [[nodiscard]] bool belongs_to_the_language() const;
};

/// All but `regions`, which the language has only with the value `unknown`.
std::vector<std::string_view> statement_keys();

/// Gives a passage the lines that follow while a bracket is open, and takes them off `rest`, which
/// comes just after it in one text. Returns their number. Throws InputError.
int take_open_lines(Passage& passage, std::string_view& rest);

/// Sets `under` by the indentation. Throws InputError.
void group_under_rules(std::vector<Passage>& passages);

/// For a text in which each line is blank, a comment or part of a passage. Throws InputError.
std::vector<Passage> passages_in(std::string_view text);

}  // namespace nobodyhome::language
