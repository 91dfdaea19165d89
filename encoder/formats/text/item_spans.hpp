#pragma once

#include "encoder/formats/text/body.hpp"
#include "encoder/formats/text/clue_lines.hpp"
#include "encoder/formats/text/lines.hpp"

namespace nobodyhome {

/// Tells a builder where in a text its items stand. All the views that it is given are parts of
/// that text.
class SpanRecorder {
 public:
  SpanRecorder(DocumentBuilder& builder, std::string_view text) : builder_(builder), text_(text) {}

  [[nodiscard]] SourceSpan span_of(std::string_view part, int line) const;
  /// From its key to the end of its value, without any comment.
  [[nodiscard]] SourceSpan span_of(const TextLines::Entry& entry) const;

  /// For the clues from `first` on, which this entry has just added. `parts` may give each one a
  /// part of the line.
  void note_clues(const TextLines::Entry& entry, std::size_t first, bool ask_for_value,
                  std::vector<std::string_view> parts = {});
  /// Adds the grid, and its givens and pencil marks. Throws InputError.
  void add_grid(const Body& body, const NumberedLines& lines);
  /// For the statements among the entries, once they are in force.
  void note_statements(const std::vector<TextLines::Entry>& entries);
  /// Adds the comments, and the lines that are switched off. It must come after all the rules.
  void add_comments(const TextLines& lines, const std::vector<TextLines::Entry>& entries);

 private:
  void add_comment_after(std::string_view line, std::string_view kept, int number);
  void add_switched_off(std::span<const NumberedLine> lines, ClueLineReader& reader);

  DocumentBuilder& builder_;
  std::string_view text_;
};

/// A line with a key, or its value, without any comment at its end. Prose may have a # of its own.
std::string_view without_comment(std::string_view key, std::string_view text);

}  // namespace nobodyhome
