#include "encoder/formats/rule_lists.hpp"

#include "encoder/base/strings.hpp"
#include "encoder/language/in_force.hpp"
#include "encoder/language/library.hpp"

namespace nobodyhome {
namespace {

bool is_own_rule(std::string_view name, const language::Script* own) {
  return own != nullptr && own->line_of_rule(name);
}

[[noreturn]] void refuse_rule(const std::string& name, const language::Script* own) {
  if (find_rule(name) != nullptr || language::library().find(StatementRole::kind, name) != nullptr)
    refuse(Code::unknown_rule,
           "{} is a kind of clue, not a rule on the whole grid; give it a line of its own",
           in_quotes(name));
  std::vector<std::string_view> known = all_rule_list_names();
  if (own != nullptr) std::ranges::copy(own->rule_names(), std::back_inserter(known));
  refuse({Code::unknown_rule,
          {{"word", name}, {"nearest", std::string(nearest(name, known).value_or(""))}}},
         "unknown rule {}{}", in_quotes(name), suggestion(name, known));
}

}  // namespace

const language::Statement* library_rule_called(std::string_view name, const language::Script* own) {
  if (is_own_rule(name, own) || is_rule_list_name(name)) return nullptr;
  return language::library().find(StatementRole::heading,
                                  compact(name) == "schrödinger" ? "schrodinger" : name);
}

std::vector<std::string> names_in_rule_list(std::string_view list, const language::Script* own) {
  // "nobody home" is the same as "nobody-home", so the longest run of words that is a name wins.
  constexpr std::size_t most_words = 12;
  std::vector<std::string> names;
  for (const std::string_view part : split_at(list, ",;")) {
    const std::vector<std::string> words = words_of(lower_case(part), "_");
    for (std::span<const std::string> rest = words; !rest.empty();) {
      const auto longest_run = [&](auto is_a_name) {
        std::size_t run = std::min(most_words, rest.size());
        while (run > 0 && !is_a_name(joined(rest.first(run), "-"))) --run;
        return run;
      };
      // No name in the library begins with a built-in one, so the library is parsed only if needed.
      std::size_t length = longest_run([&](const std::string& name) {
        return is_own_rule(name, own) || is_rule_list_name(name);
      });
      if (length == 0 || own != nullptr)
        length = std::max(length, longest_run([&](const std::string& name) {
                            return library_rule_called(name, own) != nullptr;
                          }));
      if (length == 0) refuse_rule(rest.front(), own);
      names.push_back(joined(rest.first(length), "-"));
      rest = rest.subspan(length);
    }
  }
  return names;
}

void add_rule_list(Puzzle& puzzle, std::string_view list) {
  const language::Script* own = puzzle.script.get();
  for (const std::string& name : names_in_rule_list(list, own)) {
    if (is_own_rule(name, own) || add_named_rules(puzzle, name)) continue;
    language::add_library_rule(puzzle, *library_rule_called(name, own));
  }
}

std::vector<std::string_view> all_rule_list_names() {
  std::vector<std::string_view> names = rule_list_names();
  std::ranges::copy(language::library().rule_names(), std::back_inserter(names));
  return names;
}

}  // namespace nobodyhome
