#pragma once

#include "encoder/formats/text/lines.hpp"

namespace nobodyhome {

/// The statements among the lines of a text, on their way into a puzzle. It throws InputError.
class OwnRules {
 public:
  /// Leaves only the settings and clues that are in force. The text must outlive it.
  OwnRules(std::vector<TextLines::Entry>& entries, const ReadOptions& options);

  /// The first statement, if there is one.
  [[nodiscard]] const TextLines::Entry* first() const;

  /// Must come before any list of rules is added to the puzzle.
  void announce(Puzzle& puzzle) const { puzzle.script = script(); }
  /// Must come after the text's lists of rules, and before its clues.
  void put_in_force(DocumentBuilder& reading);

 private:
  [[nodiscard]] std::shared_ptr<const language::Script> script() const {
    return reader_ ? reader_->script() : nullptr;
  }
  /// Adds those that are new to `open`.
  void note_listed(std::string_view list, std::vector<int>& open);

  const ReadOptions& options_;
  std::optional<language::ScriptReader> reader_;
  /// The lines of the rules.
  std::set<int> listed_;
};

}  // namespace nobodyhome
