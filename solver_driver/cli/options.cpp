#include "solver_driver/cli/options.hpp"

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <boost/program_options/value_semantic.hpp>
#include <limits>
#include <set>
#include <sstream>
#include <thread>

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/rules/catalog.hpp"

namespace nobodyhome::cli {
namespace {

namespace po = boost::program_options;

constexpr int max_jobs = 1024;

template <class Number>
Number number_in(std::string_view text, Number least,
                 Number most = std::numeric_limits<Number>::max()) {
  const auto number = parse_number<Number>(text);
  if (number && *number >= least && *number <= most) return *number;
  if (most == std::numeric_limits<Number>::max())
    refuse("{} is not a number from {} up", in_quotes(text), least);
  refuse("{} is not a number from {} to {}", in_quotes(text), least, most);
}

struct Option {
  std::string_view name;
  const char* value;  // Null for a flag.
  const char* help;
  void (*set)(Options&, const std::string&);
};

template <bool Options::*flag>
void set_flag(Options& options, const std::string& /*text*/) {
  options.*flag = true;
}

using Text = const std::string&;

constexpr auto all_options = std::to_array<Option>({
    {"batch", nullptr, "read one puzzle a line", set_flag<&Options::batch>},
    {"limit", "N", "stop after N solutions",
     [](Options& o, Text t) { o.limit = number_in<std::uint64_t>(t, 1); }},
    {"list", nullptr, "print each solution as it is found", set_flag<&Options::list>},
    {"part", "I/K", "count only part I of K disjoint parts",
     [](Options& o, Text t) { o.part = read_part(t); }},
    {"block-solution", nullptr, "forbid one solution, so that a model is a second one",
     set_flag<&Options::block_solution>},
    {"to", "FORMAT", "text, json, fpuzzles or sudokupad",
     [](Options& o, Text t) { o.to = lower_case(t); }},
    {"with-solution", nullptr, "embed the one solution, so that a player's grid can be checked",
     set_flag<&Options::with_solution>},
    {"minimize", nullptr, "print the puzzle without the clues that can go together",
     set_flag<&Options::minimize>},
    {"size", "N", "the grid's size (default: the template's, or 9)",
     [](Options& o, Text t) { o.size = number_in(t, min_size, max_size); }},
    {"seed", "S", "the same seed gives the same puzzle (default: a random one)",
     [](Options& o, Text t) { o.seed = number_in<std::uint64_t>(t, 0); }},
    {"max-givens", "K", "search on until at most K givens are left",
     [](Options& o, Text t) { o.max_givens = number_in(t, 0); }},
    {"clued-digit", "D", "the clued digit of the solution",
     [](Options& o, Text t) { o.clued_digit = number_in(t, 1, max_size); }},
    {"symmetry", "KIND", "none, half-turn, quarter-turn, left-right, top-bottom or diagonal",
     [](Options& o, Text t) { o.symmetry = t; }},
    {"count", "N", "make N puzzles, from seeds S, S+1 and so on",
     [](Options& o, Text t) { o.count = number_in<std::uint64_t>(t, 1); }},
    {"solution", nullptr, "draw the solution too", set_flag<&Options::solution>},
    {"output", "PATH", "where to write", [](Options& o, Text t) { o.output = t; }},
    {"rules", "LIST", "add these rules to the puzzle's own",
     [](Options& o, Text t) { o.read.rules += t + ','; }},
    {"ignore", "KEY", "leave this key of the puzzle out; may be repeated",
     [](Options& o, Text t) {
       for (const std::string_view key : split_at(t, ",")) {
         // A key may have spaces in it, but words that are rules by themselves are a list.
         const std::vector<std::string> words = words_of(key);
         const bool is_list =
             find_rule(key) == nullptr && std::ranges::all_of(words, [](const auto& word) {
               return find_rule(word) != nullptr;
             });
         if (is_list) o.read.ignore.insert(o.read.ignore.end(), words.begin(), words.end());
         if (!is_list) o.read.ignore.emplace_back(trimmed(key));
       }
     }},
    {"rooms-from-text", nullptr, "read numbers drawn around the grid as Numbered Rooms clues",
     [](Options& o, Text) { o.read.rooms_from_text = true; }},
    {"json", nullptr, "answer in JSON", set_flag<&Options::json>},
    {"time-limit", "SECONDS",
     "stop after this long with what is known (in a batch: for each puzzle)",
     [](Options& o, Text t) { o.time_limit = std::chrono::duration<double>(number_in(t, 0.0)); }},
    {"jobs", "N", "threads for a batch, a count or generation (default: all cores)",
     [](Options& o, Text t) { o.jobs = number_in(t, 1, max_jobs); }},
    {"help", nullptr, "show this help", set_flag<&Options::help>},
});

po::options_description description_of(std::string_view accepted) {
  constexpr unsigned line_length = 100;
  const std::vector<std::string> names = words_of(accepted);
  po::options_description description("Options", line_length);
  for (const Option& option : all_options) {
    if (option.name != "help" && std::ranges::count(names, option.name) == 0) continue;
    std::string spelling(option.name);
    if (option.name == "output" || option.name == "help") spelling += {',', option.name.front()};
    if (option.value == nullptr) {
      description.add_options()(spelling.c_str(), option.help);
    } else {
      description.add_options()(spelling.c_str(),
                                po::value<std::string>()->value_name(option.value), option.help);
    }
  }
  return description;
}

std::vector<po::option> split_into_options(std::span<const std::string> words,
                                           std::string_view accepted) {
  // An abbreviation that works today could become ambiguous with the next option.
  constexpr int style = po::command_line_style::unix_style ^ po::command_line_style::allow_guessing;
  const po::options_description description = description_of(accepted);
  try {
    return po::command_line_parser({words.begin(), words.end()})
        .options(description)
        .style(style)
        .run()
        .options;
  } catch (const po::error& error) {
    refuse("{}; see --help", error.what());
  }
}

}  // namespace

Options parse_options(std::span<const std::string> words, std::string_view accepted) {
  Options options;
  options.jobs = std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, max_jobs);
  std::set<std::string> seen;
  for (const po::option& given : split_into_options(words, accepted)) {
    const std::string& name = given.string_key;
    const std::string text = given.value.empty() ? "" : given.value.front();
    if (name.empty()) {
      options.arguments.push_back(text);
      continue;
    }
    const Option& option = *std::ranges::find(all_options, name, &Option::name);
    const bool may_repeat = option.value == nullptr || name == "rules" || name == "ignore";
    if (!seen.insert(name).second && !may_repeat) refuse("--{} is given twice", name);
    if (option.value != nullptr && text.empty()) refuse("--{} needs a value", name);
    if (given.original_tokens.size() > 1 &&
        (text.starts_with("--") || text == "-h" || text == "-o"))
      refuse("--{} needs a value, and {} is an option", name, in_quotes(text));
    reading("--" + name, [&] { option.set(options, text); });
  }
  Puzzle any{Layout(min_size)};
  reading("--rules", [&] { add_rule_list(any, options.read.rules); });
  return options;
}

std::string describe_options(std::string_view accepted) {
  std::ostringstream text;
  text << description_of(accepted);
  return text.str();
}

}  // namespace nobodyhome::cli
