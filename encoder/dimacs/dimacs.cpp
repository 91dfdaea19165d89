#include "encoder/dimacs/dimacs.hpp"

#include <cstdlib>

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/doubts.hpp"
#include "encoder/rules/catalog.hpp"

namespace nobodyhome {
namespace {

// Model counters take some comments for directives, so all of ours have one safe prefix.
std::string comment(std::string_view text) { return fmt::format("c | {}\n", text); }

// drat-trim stops at a comment of more than 65,536 characters.
constexpr std::size_t longest_line = 60'000;
constexpr std::size_t longest_name = 100;

// A user's text becomes one quoted word, encoded as in a web form. drat-trim takes any word that
// starts with "cnf" for the header, and CaDiCaL takes what follows a hyphen for an option.
std::string prose_comment(std::string_view key, std::string_view prose) {
  constexpr std::size_t longest_prose = 1000;
  std::string word;
  for (const char c : prose.substr(0, longest_prose)) {
    const bool plain =
        is_ascii_letter(c) || is_ascii_digit(c) || std::string_view(" .,()").find(c) != npos;
    word += plain ? std::string(1, c == ' ' ? '+' : c)
                  : fmt::format("%{:02X}", static_cast<unsigned char>(c));
  }
  return prose.empty() ? "" : comment(fmt::format("{}: \"{}\"", key, word));
}

std::string numbering(const Layout& layout, const Variables& variables) {
  const Range digits = layout.digits();
  const int count = digits.count();
  const int in_cells = variables.cells() * count;
  const std::string_view d = digits.least == 1 ? "d" : "d+1";
  std::string text = comment(
      layout.has_holes()
          ? fmt::format("variables 1-{}: (k-1)*{} + {} is digit d in cell k, in reading order "
                        "without the holes",
                        in_cells, count, d)
          : fmt::format("variables 1-{}: ((r-1)*{} + (c-1))*{} + {} is digit d in row r, column c",
                        in_cells, layout.columns(), count, d));
  if (layout.has_holes()) text += comment("holes: " + names_of(layout.holes()));
  text += comment(fmt::format(
      "variables {}-{}: {} + {} selects d as the clued digit{}", in_cells + 1, in_cells + count,
      in_cells, d, variables.is_used(layout.clued_digit().slot) ? "" : " (all false here)"));
  int before = in_cells + count;
  for (const ExtraCells& extra : layout.extra_groups()) {
    text += comment(fmt::format(
        "variables {}-{}: {} + (k-1)*{} + {} is digit d in extra cell k of \"{}\"", before + 1,
        before + extra.count * count, before, count, d, name_of(extra.group)));
    before += extra.count * count;
  }
  for (const Unknown& unknown : layout.unknowns()) {
    if (unknown.site == Unknown::Site::extra_cells || unknown.count == 0) continue;
    const int width = unknown.values.count();
    const std::string_view site = unknown.site == Unknown::Site::cell
                                      ? " at cell k, in reading order"
                                      : " at edge k, in the order of dominoes";
    text += comment(fmt::format(
        "variables {}-{}: {} + (k-1)*{} + i is the i-th value from {} of the {} \"{}\"{}",
        before + 1, before + unknown.count * width, before, width, unknown.values.least,
        unknown.is_helper ? "helper" : "unknown", unknown.name.substr(0, longest_name),
        unknown.site == Unknown::Site::once ? ", for k = 1" : site));
    before += unknown.count * width;
  }
  return text;
}

std::string explanation(const Document& document, const Puzzle& puzzle, const Formula& formula) {
  const Layout& layout = puzzle.layout;
  std::string text = comment(
      fmt::format("nobodyhome, encoding version {}, {}x{} grid, digits {} to {}", encoding_version,
                  layout.rows(), layout.columns(), layout.digits().least, layout.digits().most));
  if (puzzle.digits_only)
    text += comment("solutions with the same digits in the grid count as one");
  text += prose_comment("title", document.title()) + prose_comment("author", document.author());
  // A name of the puzzle's own is a user's text.
  const std::string names = joined(rule_names(puzzle), ", ");
  text += puzzle.script ? prose_comment("rules", names) : comment("rules: " + names);
  if (!document.ruleset().empty())
    text += comment("caveat: the puzzle has rule prose, which is not encoded");
  for (const std::string& caveat : all_caveats(document)) text += prose_comment("caveat", caveat);
  text += numbering(layout, formula.variables);
  if (formula.cnf.variables() > formula.variables.count()) {
    text += comment(fmt::format("variables {}-{}: auxiliary", formula.variables.count() + 1,
                                formula.cnf.variables()));
  }
  std::size_t start = 0;
  for (const Formula::Section& section : formula.sections) {
    const std::string clauses = fmt::format("clauses {}-{}", start + 1, section.end);
    const bool is_own = puzzle.script && (find_rule(section.name) == nullptr ||
                                          find_rule(section.name)->name != section.name);
    text += is_own ? prose_comment(clauses, section.name)
                   : comment(fmt::format("{}: {}", clauses, section.name));
    start = section.end;
  }
  return text;
}

std::string projection(int variables) {
  std::string text;
  for (int variable = 1; variable <= variables;) {
    std::string line = "c p show";
    while (variable <= variables && line.size() < longest_line)
      line += ' ' + std::to_string(variable++);
    text += line + " 0\n";
  }
  return text;
}

std::optional<SolverAnswer::Status> status_in(std::string_view line) {
  using Status = SolverAnswer::Status;
  if (line.starts_with("s ")) line = trimmed(line.substr(2));
  if (line == "SAT" || line == "SATISFIABLE") return Status::satisfiable;
  if (line == "UNSAT" || line == "UNSATISFIABLE") return Status::unsatisfiable;
  if (line == "INDET" || line == "INDETERMINATE" || line == "UNKNOWN") return Status::unknown;
  return std::nullopt;
}

// Returns whether the line ends the model.
bool read_values(std::string_view line, bool ended, std::vector<std::optional<bool>>& values) {
  for (const std::string& word : words_of(line.starts_with('v') ? line.substr(1) : line)) {
    const auto literal = parse_number(word);
    if (!literal)
      refuse(Code::bad_model,
             "{} is not a literal; a SAT solver's s and v lines, or minisat's result file, were "
             "expected",
             in_quotes(word));
    if (ended) refuse(Code::bad_model, "there is more than one model");
    ended = *literal == 0;
    if (ended) continue;
    const std::size_t variable = std::llabs(*literal);
    if (variable >= values.size()) {
      refuse(Code::bad_model, "variable {} is not in this puzzle's formula, which has {}", variable,
             values.size() - 1);
    }
    if (values[variable] == (*literal < 0))
      refuse(Code::bad_model, "variable {} is both true and false", variable);
    values[variable] = *literal > 0;
  }
  return ended;
}

}  // namespace

void write_dimacs(const Reading& reading, const Formula& formula, const Writer& write) {
  constexpr std::size_t piece_size = 1U << 16U;
  const Cnf& cnf = formula.cnf;
  std::string text = "c t pmc\n" + explanation(reading.document, reading.puzzle, formula) +
                     fmt::format("p cnf {} {}\n", cnf.variables(), cnf.size());
  for (std::size_t i = 0; i < cnf.size(); ++i) {
    for (const Literal literal : cnf[i]) (text += std::to_string(literal.dimacs())) += ' ';
    text += "0\n";
    if (text.size() < piece_size) continue;
    write(text);
    text.clear();
  }
  // Given a binary or empty proof, drat-trim takes a comment among the clauses for the empty
  // clause.
  write(text + projection(formula.variables.projected()));
}

SolverAnswer read_solver_answer(std::string_view text, int variables) {
  if (text.find('\0') != npos)
    refuse(Code::bad_encoding,
           "the text has NUL bytes, so it is UTF-16 or binary; save it as UTF-8");
  std::optional<SolverAnswer::Status> status;
  std::vector<std::optional<bool>> values(variables + 1);
  bool has_values = false;
  bool ended = false;
  bool gave_up = false;
  for (long long number = 1; !text.empty(); ++number) {
    const std::string_view line = trimmed(take_line(text));
    // This comment is how CaDiCaL reports a limit.
    gave_up = gave_up || (line.starts_with('c') && trimmed(line.substr(1)) == "UNKNOWN");
    if (line.empty() || line.starts_with('c')) continue;
    reading_line(number, [&] {
      if (const auto stated = status_in(line)) {
        if (status) refuse(Code::bad_model, "there is more than one answer");
        status = stated;
      } else {
        ended = read_values(line, ended, values);
        has_values = true;
      }
    });
  }
  if (!status && !has_values && gave_up) return {};
  if (!status && !has_values)
    refuse(Code::bad_model, "there is no answer, such as \"s SATISFIABLE\" and its v lines");
  const bool satisfiable =
      status.value_or(SolverAnswer::Status::satisfiable) == SolverAnswer::Status::satisfiable;
  if (satisfiable != has_values)
    refuse(Code::bad_model, "the answer {}",
           satisfiable ? "has no model" : "is not SAT, yet has a model");
  if (satisfiable && !ended)
    refuse(Code::bad_model, "the model is cut short: it does not end in 0");
  return {status.value_or(SolverAnswer::Status::satisfiable), std::move(values)};
}

}  // namespace nobodyhome
