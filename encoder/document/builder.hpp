#pragma once

#include "encoder/base/diagnostic.hpp"
#include "encoder/document/document.hpp"

namespace nobodyhome {

/// A key that a reader passed over on request.
struct Ignored {
  std::string key;
  /// The rule of the clues that went with it, if any.
  const Rule* rule = nullptr;
};

/// A document while a format's reader fills it in.
class DocumentBuilder {
 public:
  DocumentBuilder(Format its_format, Layout layout)
      : format(its_format), puzzle{std::move(layout)} {}

  Format format;

  /// The layout, script and clues so far. They are kept as a Puzzle until the end, since what a
  /// line means depends on the rules that are in force.
  Puzzle puzzle;
  Diagnostics warnings;
  std::vector<Ignored> ignored;
  /// Runs and repeats name many cells in few characters, so the readers keep count.
  std::size_t cells_named = 0;
  bool assumes_rules = false;

  /// Adds an item. A clue that is switched on goes into `puzzle` instead.
  void add(Item::Content content, std::optional<SourceSpan> span = {}, bool is_on = true) {
    items_.push_back({std::move(content), span, is_on});
  }
  void add_caveat(std::string text) { add(Prose{Prose::Role::caveat, std::move(text)}); }
  template <class Sort>
  [[nodiscard]] bool has() const {
    return std::ranges::any_of(items_, [](const Item& item) { return item.as<Sort>() != nullptr; });
  }
  /// Adds to `cells_named`. Throws InputError past the limit.
  void count_cells(std::size_t more);
  /// Trusts the ruleset that came with the clues so far to explain all but those of these rules.
  void trust_the_ruleset(const std::set<const Rule*>& but = {});
  /// For a format that has just one text in that role, which may be changed as it is read.
  std::string& prose(Prose::Role role);

  /// How a clue of `puzzle` was written.
  struct Writing {
    SourceSpan span;
    bool asks_for_value = false;
    bool is_in_grid = false;
  };
  void note(Clue& clue, Writing writing);

  Document finish() &&;

 private:
  std::vector<Item> items_;
  /// Until the end, the id of a clue is its place in here, from 1.
  std::vector<Writing> writings_;
};

}  // namespace nobodyhome
