#include "solver_driver/cli/advice.hpp"

#include <fmt/format.h>

namespace nobodyhome::cli {
namespace {

std::string advice_on(const Diagnostic& diagnostic) {
  const auto has = [&](const char* fact) { return !diagnostic.fact(fact).empty(); };
  if (diagnostic.code == Code::custom_code)
    return "; --ignore custom-code leaves out all such code, and --ignore with a name in brackets "
           "just that one";
  if (has("ignorable"))
    return fmt::format(" (--ignore {} leaves it out)", diagnostic.fact("ignorable"));
  if (has("format")) return fmt::format("; --to {} has no such limit", diagnostic.fact("format"));
  if (has("instead")) return "; for an ordinary sudoku use --rules " + diagnostic.fact("instead");
  switch (diagnostic.code) {
    case Code::unsupported_link:
      return has("address") ? fmt::format(", or pipe it in: curl {} | nobodyhome solve -",
                                          diagnostic.fact("address"))
                            : "";
    case Code::several_puzzles:
      return "; for one puzzle a line use solve --batch";
    case Code::text_after_link:
      return "; add rules with --rules, or convert the link to text";
    case Code::open_question:
      return diagnostic.fact("count") == "1" ? "; `nobodyhome suggest` lists the values that fit, "
                                               "and one of them must then take its place. For a "
                                               "value that players see as ?, write _"
                                             : "";
    case Code::unknown_rule:
      return has("nearest") || !diagnostic.facts.contains("nearest")
                 ? ""
                 : "; the rules are listed by nobodyhome rules";
    case Code::bad_request:
      return has("command") && !has("nearest") ? "; see nobodyhome --help" : "";
    case Code::bad_option:
      return has("rule") ? "; use --rules for it" : "";
    case Code::would_overwrite:
      return has("path") ? "" : "; choose another name for -o";
    case Code::numbers_around_grid:
      return "; if they are Numbered Rooms clues, use --rooms-from-text";
    case Code::unknowns_open:
      return ", or use --digits-only";
    case Code::gave_up:
      return has("kind") ? fmt::format("; try adding {} to --kinds", diagnostic.fact("kind")) : "";
    case Code::embedded_solution:
      return has("command")
                 ? fmt::format("; `nobodyhome {}` tests that", diagnostic.fact("command"))
                 : "";
    case Code::rough_estimate:
      return "; try a longer --time-limit";
    default:
      return "";
  }
}

}  // namespace

Diagnostic with_advice(Diagnostic diagnostic) {
  diagnostic.message += advice_on(diagnostic);
  if (diagnostic.facts.contains("option")) diagnostic.add_context("--" + diagnostic.fact("option"));
  return diagnostic;
}

}  // namespace nobodyhome::cli
