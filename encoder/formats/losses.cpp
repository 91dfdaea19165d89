#include "encoder/formats/losses.hpp"

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/fpuzzles/fpuzzles.hpp"
#include "encoder/formats/picture/arrange.hpp"
#include "encoder/formats/prose.hpp"
#include "encoder/rules/catalog.hpp"

namespace nobodyhome {
namespace {

// A verdict rests on these, and a player has nothing to go by.
std::set<std::string_view> hidden_without_a_trace(const Document& document,
                                                  const Portraits& portraits) {
  std::set<Cell> drawn;
  for (const Drawing* drawing : document.all<Drawing>()) {
    drawn.insert(drawing->cells.begin(), drawing->cells.end());
    for (const Point point : drawing->points) drawn.insert(cell_at(point));
  }
  std::set<std::string_view> kinds;
  for (const Portrait& portrait : portraits) {
    if (portrait.restyle.is_hidden &&
        std::ranges::none_of(places_of(*portrait.clue),
                             [&](Cell cell) { return drawn.contains(cell); }))
      kinds.insert(portrait.clue->rule->name);
  }
  return kinds;
}

void add_doubts_about_looks_and_words(Diagnostics& warnings, const Document& document,
                                      const Puzzle& puzzle, const Portraits& portraits) {
  if (const auto kinds = hidden_without_a_trace(document, portraits); !kinds.empty())
    warnings.push_back(diagnose(Code::players_view,
                                "these clues are hidden and have no drawing in their place, so for "
                                "players the puzzle may not be unique: {}",
                                fmt::join(kinds, ", ")));
  const auto loses_its_look = [](const Portrait& one) {
    return one.is_a_plain_given() && one.is_restyled();
  };
  if (std::ranges::any_of(portraits, loses_its_look))
    warnings.push_back(
        {Code::players_view, "SudokuPad draws all givens in its own colour and size"});
  const std::string words = document.title() + '\n' + document.message() + '\n' +
                            rules_for_players(document, puzzle, portraits).all();
  if (const std::size_t sign = words.find(" # "); sign != npos && document.format == Format::text)
    warnings.push_back(
        diagnose(Code::players_view, "in prose a # starts no comment, so players will read {}",
                 in_quotes(words.substr(sign + 1, words.find('\n', sign) - sign - 1))));
}

Diagnostics doubts_about_the_players_view(const Document& document) {
  const Puzzle puzzle = document.puzzle();
  const Portraits portraits = portraits_of(puzzle, document.all<Restyle>());
  const bool has_our_words = document.rules_text().empty();
  Diagnostics warnings;
  std::set<std::string> names;
  for (const Portrait& portrait : portraits) {
    if (is_told_in_words(portrait)) names.emplace(portrait.clue->rule->name);
  }
  if (puzzle.layout.extra_groups().size() > (puzzle.layout.has_unknown_regions() ? 1 : 0))
    names.emplace("extra cells");
  for (const Rule* rule : ClueIndex(puzzle).language_rules()) {
    if (has_our_words && needs_words(*rule))
      warnings.push_back(
          diagnose_line(rule->statement->line, Code::players_view,
                        "there is no says: line below it, so a player will see only its formula"));
  }
  std::ranges::move(kinds_that_look_alike(portraits), std::back_inserter(warnings));
  if (!names.empty())
    warnings.push_back(
        diagnose(Code::players_view, "a player will not see these in the grid, {}: {}",
                 has_our_words ? "but only in the rules" : "so the rules-text must tell of them",
                 fmt::join(names, ", ")));
  add_doubts_about_looks_and_words(warnings, document, puzzle, portraits);
  const std::vector<Digit> solution = document.solution();
  const Cells unchecked = document.unchecked();
  std::size_t empty = 0;
  for (std::size_t i = 0; i < solution.size(); ++i)
    empty +=
        solution[i] == blank && !std::ranges::binary_search(unchecked, puzzle.layout.cells()[i])
            ? 1
            : 0;
  if (empty > 0 && !puzzle.layout.has_empty_cells())
    warnings.push_back(diagnose(Code::players_view,
                                "the embedded solution has {}, which a player must leave empty",
                                counted(empty, "blank")));
  return warnings;
}

void add_fpuzzles_settings(Diagnostics& warnings, const Document& document,
                           std::string_view format) {
  if (has_fpuzzles_settings(document))
    warnings.push_back(diagnose(
        Code::not_kept,
        "{} cannot hold what only f-puzzles has, such as settings and entered digits", format));
}

}  // namespace

Diagnostics losses_in_text(const Document& document) {
  Diagnostics warnings;
  add_fpuzzles_settings(warnings, document, "text");
  if (!std::ranges::all_of(document.items, &Item::is_on))
    warnings.push_back({Code::not_kept, "the lines that are switched off were left out"});
  return warnings;
}

Diagnostics losses_in_iss(const Document& document) {
  const Layout& layout = document.layout;
  Diagnostics warnings;
  if (!(document.title() + document.author() + document.ruleset() + document.rules_text() +
        document.message())
           .empty())
    warnings.push_back(
        {Code::not_kept, "an ISS string cannot hold the title, the author or the rules in prose"});
  if (!document.solution().empty() || !document.all<Drawing>().empty() ||
      !document.caveats().empty() || document.fog())
    warnings.push_back(
        {Code::not_kept, "an ISS string cannot hold a solution, drawings, fog or caveats"});
  if (!document.all<Restyle>().empty())
    warnings.push_back({Code::not_kept, "an ISS string cannot restyle or hide a clue"});
  if (layout.has_holes())
    warnings.push_back(diagnose(Code::not_kept,
                                "ISS has no holes, so each is a given {} that no rule sees",
                                layout.digits().least));
  if (document.puzzle().has(rules::chaos_construction) && !layout.is_square())
    warnings.push_back(
        {Code::not_kept,
         "ISS loses solutions of a chaos construction on some grids that are not square"});
  return warnings;
}

Diagnostics losses_in_fpuzzles(const Document& document) {
  const Layout& layout = document.layout;
  Diagnostics warnings = doubts_about_the_players_view(document);
  if (layout.is_raw() || !layout.is_ordinary())
    warnings.push_back({Code::players_view,
                        "other programs take this for an ordinary sudoku; only the prose tells a "
                        "player its digits and houses"});
  if (layout.digits().most > 9)
    warnings.push_back(diagnose(with_fact(Code::players_view, "format", "scl"),
                                "from f-puzzles, SudokuPad does not check digits above 9"));
  if (document.fog() && document.solution().empty())
    warnings.push_back(
        {Code::players_view, "with no embedded solution, wrong digits lift the fog too"});
  if (const int rough = drawings_beyond_fpuzzles(document); rough > 0)
    warnings.push_back(
        diagnose(with_fact(Code::not_kept, "format", "scl"),
                 "f-puzzles has no dashes, filled paths or layers, so it shows {} only roughly",
                 counted(rough, "drawing")));
  return warnings;
}

Diagnostics losses_in_sudokupad(const Document& document) {
  const Layout& layout = document.layout;
  Diagnostics warnings = doubts_about_the_players_view(document);
  add_fpuzzles_settings(warnings, document, "this link");
  const auto has_the_usual_sum = [&](const Cells& region) {
    return layout.digits() == Range{1, static_cast<int>(region.size())};
  };
  if (document.solution().empty() && !layout.boxless() &&
      !std::ranges::all_of(layout.regions(), has_the_usual_sum))
    warnings.push_back(
        {Code::players_view,
         "with no embedded solution, SudokuPad expects each region to hold the digits "
         "from 1 to its size, and may not accept the right grid at the end"});
  return warnings;
}

}  // namespace nobodyhome
