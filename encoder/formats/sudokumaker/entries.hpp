#pragma once

#include "encoder/base/json_input.hpp"
#include "encoder/base/refuse.hpp"
#include "encoder/document/builder.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/clues.hpp"

// The entries of a SudokuMaker puzzle, which has one for each constraint. All throw InputError.

namespace nobodyhome::sudokumaker {

/// A field that is missing takes its default.
int number_at(const Json& object, const std::string& key, std::optional<int> usual = {});
bool flag_at(const Json& object, const std::string& key, bool usual = false);
int number_of(const Json& value);

/// What the rest of the document says.
struct Setting {
  bool zero_is_blank = false;
  bool has_regions = false;
};

/// The type whose entries are read as clues of this rule, but for dots and sums.
std::optional<int> type_of_entries_for(const Rule& rule);

/// Adds the clues of an entry, unless its type is unknown.
bool add_entry(DocumentBuilder& builder, const Json& entry, Setting setting);

/// Dots, sums and their negative lists, which exempt each other's edges.
class Edges {
 public:
  /// Adds the marks of an entry, if it is of such a type.
  bool add(Puzzle& puzzle, const Json& entry);
  /// Adds what the negative lists forbid.
  void finish(Puzzle& puzzle) const;

 private:
  struct Entry {
    const Rule* rule;
    std::vector<Clue> marks{};
    std::set<int> negative{};
    bool overrides = true;
  };
  using Digits = std::set<std::pair<Digit, Digit>>;

  [[nodiscard]] bool lists(const Rule& rule, int value) const;
  Digits add_named_negatives(Puzzle& puzzle, const Rule& family) const;
  [[nodiscard]] static bool lifts(const Entry& owner, const Clue& mark, const Entry& list,
                                  Range digits);

  std::vector<Entry> entries_;
};

}  // namespace nobodyhome::sudokumaker
