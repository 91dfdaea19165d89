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
  if (find_rule(name) != nullptr || language::library().find(Written::Role::kind, name) != nullptr)
    refuse("{} is a kind of clue, not a rule on the whole grid; give it a line of its own",
           in_quotes(name));
  std::vector<std::string_view> known = all_rule_list_names();
  if (own != nullptr) std::ranges::copy(own->rule_names(), std::back_inserter(known));
  const std::string hint = suggestion(name, known);
  refuse("unknown rule {}{}", in_quotes(name),
         hint.empty() ? "; the rules are listed by nobodyhome rules" : hint);
}

}  // namespace

const language::Statement* library_rule_called(std::string_view name, const language::Script* own) {
  if (is_own_rule(name, own) || is_rule_list_name(name)) return nullptr;
  return language::library().find(Written::Role::heading,
                                  compact(name) == "schrödinger" ? "schrodinger" : name);
}

std::vector<std::string> names_in_rule_list(std::string_view list, const language::Script* own) {
  // "nobody home" is the same as "nobody-home", so the longest run of words that is a name wins.
  constexpr std::size_t most_words = 12;
  std::vector<std::string> names;
  for (const std::string_view part : split_at(list, ",;")) {
    const std::vector<std::string> words = words_of(lower_case(part), "_");
    for (std::span<const std::string> rest = words; !rest.empty();) {
      std::size_t length = std::min(most_words, rest.size());
      for (; length > 0; --length) {
        const std::string name = joined(rest.first(length), "-");
        if (is_own_rule(name, own) || is_rule_list_name(name) ||
            library_rule_called(name, own) != nullptr)
          break;
      }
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
