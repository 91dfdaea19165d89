#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>

#include "encoder/formats/read.hpp"

// Our own format: `key: value` lines and a grid.
namespace nobodyhome {

/// The keys of the outside clues, in the order of `sides`.
inline constexpr std::array<std::string_view, 4> room_keys{"rooms-top", "rooms-bottom",
                                                           "rooms-left", "rooms-right"};

inline Diagnostic assumed_rules_warning() {
  return {Code::rules_assumed,
          "no rules were given, so Nobody Home was assumed",
          {{"instead", "classic"}}};
}

/// One step of `read_puzzle`, for valid UTF-8.
DocumentBuilder read_text(std::string_view input, const ReadOptions& options);

/// Reads statements and `rules:` lines for a puzzle that came in another format.
void read_definitions(DocumentBuilder& reading, std::string_view text, const ReadOptions& options);

/// The grid with its boxes marked.
std::string write_grid(const Layout& layout, const std::vector<Digit>& digits);
/// The digits side by side: touching if the highest that there may be is at most 9, else with
/// spaces.
std::string digits_in_a_line(std::span<const Digit> digits, int highest);

/// It leaves out the comments, and all that is switched off.
std::string write_text(const Document& document,
                       language::Definitions which = language::Definitions::all);
/// Whether they have the same grid, statements and clues, even if each was read by itself.
bool state_the_same(const Puzzle& a, const Puzzle& b);
/// The same for all else that is switched on, too. Comments and order do not count.
bool say_the_same(const Document& a, const Document& b);
std::string write_solution(const Layout& layout, const Solution& solution);

/// Row d of the solution, where d is its clued digit.
std::string solution_code(const Layout& layout, const Solution& solution);
/// All the digits on one line, then any unknowns.
std::string solution_in_a_line(const Layout& layout, const Solution& solution);
/// A line such as "VX = 1 2 3", with a / between any rows; and one for each unknown but the
/// helpers.
std::string unknown_line(const Layout& layout, const Unknown& unknown, const Solution& solution);
std::vector<std::string> unknown_lines(const Layout& layout, const Solution& solution);
/// One of them, with each row on a line of its own.
std::string write_unknown(const Layout& layout, const Unknown& unknown, const Solution& solution);

/// A title or other prose as the value of a key. Where it would not survive as it is, it becomes a
/// JSON string with at least one backslash.
std::string spell_prose(const std::string& prose);
std::string read_prose(std::string_view value);

}  // namespace nobodyhome
