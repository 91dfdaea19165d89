#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "encoder/document/item.hpp"

namespace nobodyhome {

/// Changes to parts of a text that do not overlap. They are all made at once, so that every span
/// stays that of the old text. All other bytes stay as they are.
class Splices {
 public:
  /// The text must outlive it.
  explicit Splices(std::string_view text);

  [[nodiscard]] std::string_view at(SourceSpan span) const {
    return text_.substr(span.begin, span.end - span.begin);
  }

  /// Whether only space stands before it on its line, or after it.
  [[nodiscard]] bool begins_its_line(SourceSpan span) const;
  [[nodiscard]] bool ends_its_line(SourceSpan span) const;

  void replace(SourceSpan span, std::string text) { splices_.push_back({span, std::move(text)}); }
  /// The same in a table: it takes or gives spaces, so that the columns stay where they are.
  void replace_aligned(SourceSpan span, std::string text, bool is_aligned_left);
  /// Takes out a line, or several. A comment at its end stays.
  void erase_line(SourceSpan span);
  /// Puts in a line above the one that holds this offset, with the text's own line end.
  void insert_line(std::size_t offset, std::string_view line);
  void append_line(std::string_view line);

  /// Throws InputError if two of the changes do overlap.
  [[nodiscard]] std::string result() const;

 private:
  struct Splice {
    SourceSpan span;
    std::string text;
  };

  /// The line that holds an offset, with its end.
  [[nodiscard]] SourceSpan line_around(std::size_t offset) const;

  std::string_view text_;
  std::string_view line_end_ = "\n";
  std::vector<std::size_t> line_starts_;
  std::vector<Splice> splices_;
  std::string appended_;
};

}  // namespace nobodyhome
