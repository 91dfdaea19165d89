#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace nobodyhome {

enum class Code {
#define CODE(name, meaning) name,
#include "encoder/base/codes.inc"
#undef CODE
};

/// As JSON has it, such as "bad-cell".
std::string name_of(Code code);

/// A place in a text. Lines and columns count from 1, and columns are in characters. A 0 stands for
/// what is not known.
struct Position {
  long long line = 0;
  int column = 0;
  int length = 0;

  friend bool operator==(Position, Position) = default;
};

/// An error or a warning. Programs go by its code, place and facts. Its message is only for people,
/// and gives the cause in words that hold on any front. What to press or type about it is for each
/// front to add.
struct Diagnostic {
  Code code;
  std::string message;
  /// By name, such as "cell" or "key". docs/api.md lists the names.
  std::map<std::string, std::string> facts{};
  Position place{};
  /// What that place is in, such as a file's name, if it needs saying.
  std::string within{};
  /// The line at fault and a caret below it, if the message needs them.
  std::vector<std::string> excerpt{};

  /// Empty if there is no such fact.
  [[nodiscard]] std::string fact(const std::string& name) const {
    return facts.contains(name) ? facts.at(name) : "";
  }
  /// Says where the cause arose, as in "cage: ...". That goes before any line number.
  void add_context(std::string_view context);
  /// For a text that stood within another, so that its lines are none of the outer one's.
  void move_place_into_message();

  friend bool operator==(const Diagnostic&, const Diagnostic&) = default;
};
using Diagnostics = std::vector<Diagnostic>;

/// Its place and its message, as in "draft.txt: line 3: ...".
std::string headline(const Diagnostic& diagnostic);
/// The headline, with any excerpt on further lines.
std::string in_words(const Diagnostic& diagnostic);
inline constexpr std::string_view excerpt_margin = "  | ";

/// For a diagnostic that has only a line of this text: points it at the word that its facts name,
/// or else at the whole line.
void find_column(Diagnostic& diagnostic, std::string_view text);

}  // namespace nobodyhome
