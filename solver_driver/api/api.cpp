#include "solver_driver/api/api.hpp"

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/iss/iss.hpp"
#include "encoder/formats/link.hpp"
#include "encoder/formats/text/record.hpp"
#include "encoder/rules/catalog.hpp"
#include "solver_driver/api/commands.hpp"
#include "solver_driver/proof/certificate.hpp"
#include "solver_driver/sat/solver.hpp"

namespace nobodyhome::api {
namespace {

static_assert(max_puzzle_size == max_puzzle_bytes);

struct Entry {
  std::string_view name;
  std::string_view arguments;
  /// Empty for those that only an editor has a use for.
  std::string_view summary;
  std::string_view own_options;
  Exit (*run)(Invocation&);
  /// The keys of its requests that the command line has no way to give.
  std::string_view own_keys{};

  [[nodiscard]] std::vector<Option> options() const {
    return options_named(fmt::format("{} time-limit jobs {}", own_options,
                                     is_one_of(arguments, {"files", "[name]"})
                                         ? ""
                                         : "rules ignore rooms-from-text guess-rules"));
  }
};

constexpr auto entries = std::to_array<Entry>({
    {"solve", "puzzle", "solve, and test whether the solution is unique",
     "race without digits-only", run_solve},
    {"count", "puzzle", "count or list the solutions",
     "limit list part estimate seed recheck-all without digits-only", run_count},
    {"merge", "puzzle parts", "add up the JSON answers of count --part, one a line", "digits-only",
     run_merge},
    {"check", "puzzle solution", "check a filled grid against the rules, by plain code", "",
     run_check},
    {"encode", "puzzle", "write the formula as DIMACS", "block-solution digits-only", run_encode},
    {"decode", "puzzle model", "read a SAT solver's answer and re-check it", "", run_decode},
    {"prove", "puzzle", "write a certificate of uniqueness, or of no solution, into -o DIR",
     "without digits-only", run_prove},
    {"verify", "files", "check a certificate", "", run_verify},
    {"convert", "puzzle", "rewrite as text, or as a link for SudokuPad or another program",
     "to with-solution without-solution picture-only digits-only", run_convert},
    {"candidates", "puzzle", "show the digits that each cell holds in some solution",
     "without counts", run_candidates, "carryover state"},
    {"why", "puzzle", "name clues that contradict each other", "without fix", run_why},
    {"redundant", "puzzle", "name the clues that are not needed", "minimize digits-only",
     run_redundant},
    {"suggest", "puzzle", "offer clues to add, or values for a clue that has ?",
     "kinds top limit digits-only", run_suggest},
    {"steps", "puzzle", "solve as a person would, and give the reason for each step", "goal",
     run_steps},
    {"hint", "puzzle", "name a solver's mistakes, or else say where to look next", "state more",
     run_hint},
    {"rate", "puzzle", "say how hard it is for a person", "", run_rate},
    {"fog", "puzzle", "check that it can be solved from what the fog lets a player see",
     "digits-only", run_fog},
    {"generate", "[template]", "make a unique puzzle, or add clues to a template",
     "size seed max-givens clued-digit symmetry count kinds level digits-only", run_generate},
    {"render", "puzzle", "draw as SVG", "solution start", run_render},
    {"rules", "[name]", "list all rules and kinds of clue, or print the definition of one",
     "search", run_rules},
    {"draft", "puzzle [change] [solved]", "", "", run_draft},
    {"tools", "puzzle", "", "", run_tools},
    {"requirements", "puzzle", "", "", run_requirements},
    {"mends", "puzzle suspects", "", "", run_mends},
    {"simple", "puzzle [state]", "", "", run_simple},
    {"play", "puzzle [placed]", "", "", run_play},
});

const Entry& entry_for(const Message& request) {
  if (!request.contains("command") || !request["command"].is_string())
    refuse(Code::bad_request, "a request is an object with a \"command\"");
  const std::string name = request["command"];
  const auto entry = std::ranges::find(entries, name, &Entry::name);
  if (entry != entries.end()) return *entry;
  std::vector<std::string_view> names;
  std::ranges::transform(commands(), std::back_inserter(names), &Command::name);
  refuse({Code::bad_request,
          {{"command", name}, {"nearest", std::string(nearest(name, names).value_or(""))}}},
         "unknown command {}{}", in_quotes(name), suggestion(name, names));
}

Options options_in(const Message& request, const Entry& entry) {
  const std::vector<Option> accepted = entry.options();
  const std::vector<std::string> arguments =
      words_of(fmt::format("{} {}", entry.arguments, entry.own_keys), "[]");
  Options options;
  for (const auto& field : request.items()) {
    std::string name = field.key();
    if (is_one_of(name, {"command", "report", "colour", "source", "record", "certificate",
                         "replaces_puzzle", "ids", "pictures"}) ||
        std::ranges::count(arguments, name) > 0)
      continue;
    std::ranges::replace(name, '_', '-');
    if (std::ranges::count(accepted, name, &Option::name) == 0)
      refuse(Code::bad_option, "{} takes no option {}", entry.name, in_quotes(field.key()));
    if (!field.value().is_null()) set_option(options, name, field.value());
  }
  return options;
}

}  // namespace

Message answer(const Message& request, const Host& host) {
  Invocation invocation(request, host);
  try {
    const Entry& entry = entry_for(request);
    invocation.start(options_in(request, entry));
    return invocation.finish(entry.run(invocation));
  } catch (const Stopped&) {
    invocation.tell_incomplete();
    invocation.answer({{"status", "unknown"}, {"complete", false}});
    return invocation.finish(invocation.cut_short());
  } catch (const std::exception&) {
    const auto [error, exit] = current_failure();
    invocation.fail(error);
    return invocation.finish(exit);
  }
}

Message error_result(const Diagnostic& error, const std::string& words) {
  Message result{{"status", "error"}, {"error", words}, {"code", name_of(error.code)}};
  if (error.place.line > 0)
    result.update({{"line", error.place.line}, {"column", std::max(error.place.column, 1)}});
  result["warnings"] = Message::array();
  return result;
}

std::pair<Diagnostic, Exit> current_failure() try { throw; } catch (const Refusal& refusal) {
  return {refusal.diagnostic(), Exit::bad_input};
} catch (const std::bad_alloc&) {
  return {{Code::out_of_memory, "out of memory: the puzzle is too large for this machine"},
          Exit::bad_input};
} catch (const std::exception& error) {
  return {diagnose(Code::internal, "internal error: {}", error.what()), Exit::internal_error};
}

std::vector<Command> commands() {
  std::vector<Command> all;
  all.reserve(entries.size());
  for (const Entry& entry : entries) {
    if (!entry.summary.empty())
      all.push_back({entry.name, entry.arguments, entry.summary, entry.options()});
  }
  return all;
}

void require_good_options(const Message& request) { options_in(request, entry_for(request)); }

std::vector<std::string_view> rule_list() { return all_rule_list_names(); }

std::string version() {
  return fmt::format("nobodyhome {} ({})", NOBODYHOME_VERSION, solver_signature());
}

std::span<const char* const> certificate_files() {
  namespace file = certificate_file;
  static constexpr std::array names{file::puzzle, file::solution, file::formula, file::proof,
                                    file::manifest};
  return names;
}

// A grid with a stray letter counts, so that the message can name the letter.
bool looks_like_a_puzzle(std::string_view text) {
  const auto letters = std::ranges::count_if(text, is_ascii_letter);
  const auto shortest_grid = letters == 0 ? 4 : 9 + 8 * letters;
  return trimmed(text).starts_with('{') || is_iss(text) || text.find(" = ") != npos ||
         is_link(trimmed(text)) || text.find('\n') != npos || text.starts_with("size:") ||
         std::ranges::any_of(words_of(text, ",;"), is_whole_grid) ||
         std::ssize(text) >= shortest_grid;
}

std::string json_line(const Message& json) {
  return printable(json.dump(-1, ' ', false, Message::error_handler_t::replace)) + '\n';
}

}  // namespace nobodyhome::api
