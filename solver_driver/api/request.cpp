#include "solver_driver/api/request.hpp"

#include <fmt/ranges.h>

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/rules/catalog.hpp"

namespace nobodyhome::api {
namespace {

using Text = const std::string&;

constexpr int max_jobs = 1024;

template <class Number>
Number number_in(std::string_view text, Number least,
                 Number most = std::numeric_limits<Number>::max()) {
  const auto number = parse_number<Number>(text);
  if (number && *number >= least && *number <= most) return *number;
  if (most == std::numeric_limits<Number>::max())
    refuse(Code::bad_option, "{} is not a number from {} up", in_quotes(text), least);
  refuse(Code::bad_option, "{} is not a number from {} to {}", in_quotes(text), least, most);
}

std::chrono::duration<double> seconds_in(Text text) {
  char* end = nullptr;
  const double seconds = std::strtod(text.c_str(), &end);
  if (end != text.c_str() + text.size() || !(seconds >= 0))
    refuse(Code::bad_option, "{} is not a number from 0 up", in_quotes(text));
  return std::chrono::duration<double>(seconds);
}

GridSize size_in(Text text) {
  const std::vector<std::string_view> lengths = split_at(text, "xX");
  if (lengths.size() > 2)
    refuse(Code::bad_option, "{} is not a size, such as 9 or 6x8", in_quotes(text));
  return {number_in(lengths.front(), 1, max_size), number_in(lengths.back(), 1, max_size)};
}

// The names are checked with the puzzle, which may have rules of its own.
void add_rules(Options& options, Text list) { options.read.rules += list + ','; }

void add_kinds(Options& options, Text list) {
  const std::vector<std::string> names = words_of(list, ",");
  if (names.empty()) refuse(Code::bad_option, "it names no kind of clue");
  options.kinds.insert(options.kinds.end(), names.begin(), names.end());
}

void add_ignored(Options& options, Text list) {
  std::vector<std::string>& keys = options.read.ignore;
  for (const std::string_view key : split_at(list, ",")) {
    // A key may have spaces in it, but words that are rules by themselves are a list.
    const std::vector<std::string> words = words_of(key);
    if (find_rule(key) == nullptr &&
        std::ranges::all_of(words, [](Text word) { return find_rule(word) != nullptr; })) {
      keys.insert(keys.end(), words.begin(), words.end());
    } else {
      keys.emplace_back(trimmed(key));
    }
  }
}

void leave_out_passes(Options& options, Text list) {
  for (const std::string& name : words_of(lower_case(list), ",")) {
    const std::optional<Pass> known = pass_called(name);
    if (name == "all") {
      options.passes = {};
    } else if (known) {
      options.passes = options.passes.without(*known);
    } else {
      refuse(Code::bad_option, "{} is not all, or one of {}", in_quotes(name),
             fmt::join(pass_names, ", "));
    }
  }
}

struct Setter {
  Option option;
  void (*set)(Options&, Text);
};

template <bool Options::*flag>
void set_flag(Options& options, Text /*text*/) {
  options.*flag = true;
}

constexpr auto setters = std::to_array<Setter>({
    {{"limit", "N", "stop after N solutions"},
     [](Options& o, Text t) { o.limit = number_in<std::uint64_t>(t, 1); }},
    {{"list", nullptr, "print each solution as it is found"}, set_flag<&Options::list>},
    {{"part", "I/K", "count only part I of K disjoint parts"},
     [](Options& o, Text t) { o.part = read_part(t); }},
    {{"estimate", nullptr, "estimate the count, for 2 s unless --time-limit says otherwise"},
     set_flag<&Options::estimate>},
    {{"recheck-all", nullptr, "re-check every solution that is counted, not only a sample"},
     set_flag<&Options::recheck_all>},
    {{"race", nullptr, "show the two solutions that any job finds first, which may vary"},
     set_flag<&Options::race>},
    {{"without", "PASSES", "leave out these passes of presolve, or all"}, leave_out_passes},
    {{"block-solution", nullptr, "forbid one solution, so that a model is a second one"},
     set_flag<&Options::block_solution>},
    {{"to", "FORMAT", format_names}, [](Options& o, Text t) { o.to = lower_case(t); }},
    {{"with-solution", nullptr, "embed the one solution, so that a player's grid can be checked"},
     set_flag<&Options::with_solution>},
    {{"without-solution", nullptr, "leave out the solution that came with the puzzle"},
     set_flag<&Options::without_solution>},
    {{"picture-only", nullptr,
      "leave the clues out of an scl link, which then cannot be read back whole"},
     set_flag<&Options::picture_only>},
    {{"minimize", nullptr, "print the puzzle without the clues that can go together"},
     set_flag<&Options::minimize>},
    {{"size", "N", "the grid's size, such as 6 or 6x8 (default: the template's, or 9)"},
     [](Options& o, Text t) { o.size = size_in(t); }},
    {{"seed", "S", "the same seed makes the same random choices"},
     [](Options& o, Text t) { o.seed = number_in<std::uint64_t>(t, 0); }},
    {{"max-givens", "K", "search on until at most K givens are left"},
     [](Options& o, Text t) { o.max_givens = number_in(t, 0); }},
    {{"clued-digit", "D", "the clued digit of the solution"},
     [](Options& o, Text t) { o.clued_digit = number_in(t, 1, max_size); }},
    {{"symmetry", "KIND", "none, half-turn, quarter-turn, left-right, top-bottom or diagonal"},
     [](Options& o, Text t) { o.symmetry = t; }},
    {{"count", "N", "make N puzzles, from seeds S, S+1 and so on"},
     [](Options& o, Text t) { o.count = number_in<std::uint64_t>(t, 1); }},
    {{"solution", nullptr, "draw the solution too"}, set_flag<&Options::solution>},
    {{"start", nullptr, "draw what a player sees first, with the fog and the rules"},
     set_flag<&Options::start>},
    // It is a text of the request, like the puzzle.
    {{"state", "FILE", "a solver's partly filled grid, with or without pencil marks"},
     [](Options&, Text) {}},
    {{"goal", "GOAL",
      "only the steps that lead to this, such as r3c3=5, r2c2!=4 or shaded[r5c4]=1"},
     [](Options& o, Text t) { o.goals.push_back(t); }},
    {{"more", nullptr, "give the whole step, and not only where to look"},
     set_flag<&Options::more>},
    {{"fix", nullptr, "name the fewest clues to erase so that there is a solution"},
     set_flag<&Options::fix>},
    {{"counts", "K", "give the number of solutions for each candidate, up to K"},
     [](Options& o, Text t) { o.counts = number_in<std::uint64_t>(t, 1); }},
    {{"kinds", "LIST", "the kinds of clue to add, such as given,cage"}, add_kinds},
    {{"top", "N", "list the best N (default: 30)"},
     [](Options& o, Text t) { o.top = number_in<std::size_t>(t, 1); }},
    {{"level", "WORD", "easy, medium, hard, fiendish or extreme, as rate has them"},
     [](Options& o, Text t) { o.level = t; }},
    {{"search", "WORD", "list only those with this in their name or their sentence"},
     [](Options& o, Text t) { o.search = t; }},
    {{"digits-only", nullptr,
      "take solutions with the same digits as one, whatever their unknowns"},
     [](Options& o, Text) { o.read.digits_only = true; }},
    {{"rules", "LIST", "add these rules to the puzzle's own"}, add_rules},
    {{"ignore", "KEY", "leave this key of the puzzle out; may be repeated"}, add_ignored},
    {{"rooms-from-text", nullptr, "read numbers drawn around the grid as Numbered Rooms clues"},
     [](Options& o, Text) { o.read.rooms_from_text = true; }},
    {{"guess-rules", nullptr,
      "read a link's drawings and prose as clues, where its solution obeys them"},
     [](Options& o, Text) { o.read.guesses_rules = true; }},
    {{"time-limit", "SECONDS",
      "stop after this long with what is known (in a batch: for each puzzle)"},
     [](Options& o, Text t) { o.time_limit = seconds_in(t); }},
    {{"jobs", "N", "the most threads to use (default: all cores)"},
     [](Options& o, Text t) { o.jobs = number_in(t, 1, max_jobs); }},
});

}  // namespace

std::vector<Option> options_named(std::string_view names) {
  const std::vector<std::string_view> wanted = split_at(names, " ");
  std::vector<Option> options;
  for (const Setter& setter : setters) {
    if (std::ranges::count(wanted, setter.option.name) > 0) options.push_back(setter.option);
  }
  return options;
}

void set_option(Options& options, std::string_view name, const Message& value) {
  const Setter& setter =
      *std::ranges::find(setters, name, [](const Setter& one) { return one.option.name; });
  if (setter.option.value == nullptr) {
    if (!value.is_boolean()) refuse(Code::bad_option, "--{} is true or false", name);
    if (value == true) setter.set(options, "");
    return;
  }
  if (value.is_object() || (value.is_array() && value.size() != 1 &&
                            !is_one_of(name, {"rules", "ignore", "without", "kinds", "goal"})))
    refuse(Code::bad_option, "--{} is given twice", name);
  for (const Message& item : value) {
    if (!item.is_string() && !item.is_number())
      refuse(Code::bad_option, "--{} takes a text or a number", name);
    const std::string text = item.is_string() ? item.get<std::string>() : item.dump();
    if (text.empty())
      refuse(Code::bad_option, "--{} {}", name, name == "state" ? "is empty" : "needs a value");
    reading_option(name, [&] { setter.set(options, text); });
  }
}

}  // namespace nobodyhome::api
