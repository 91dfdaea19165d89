#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/clues.hpp"
#include "encoder/formats/fpuzzles/fpuzzles.hpp"
#include "encoder/formats/fpuzzles/parts.hpp"
#include "encoder/rules/catalog.hpp"

namespace nobodyhome {
namespace {

void read_own_key(Reading& result, const Json& own) {
  Puzzle& puzzle = result.puzzle;
  const Json* version = member(own, "version");
  if (version == nullptr || parse_number(text_of(*version)) != own_key_version)
    refuse("this is not version {}; a newer nobodyhome may read it", own_key_version);
  for (const auto& field : own.items()) {
    const std::string& key = field.key();
    const Json& value = field.value();
    if (key == "rules") {
      for (const Json& name : list_of(value)) add_rule_list(puzzle, text_of(name));
    } else if (key == "marks") {
      for (const Cell place : cells_of(&value)) add_clue(puzzle, {&rules::mark, {}, {}, {place}});
    } else if (key == "clued_digit") {
      add_clue(puzzle, {&rules::clued_digit, {}, {read_value(rules::clued_digit, text_of(value))}});
    } else if (key == "allowed") {
      for (const Json& entry : list_of(value))
        read_fpuzzles_entry(result, {&rules::allowed, "allowed"}, entry);
    } else if (key == "caveats") {
      for (const Json& caveat : list_of(value)) puzzle.caveats.push_back(text_of(caveat));
    } else if (key == "prose") {
      // What we wrote about enforced rules needs no warning, unless someone has edited it since.
      const std::string prose = text_of(value);
      if (!puzzle.ruleset.ends_with(prose)) continue;
      puzzle.ruleset =
          trimmed(std::string_view(puzzle.ruleset).substr(0, puzzle.ruleset.size() - prose.size()));
    } else if (key != "version") {
      refuse("unknown field {}", in_quotes(key));
    }
  }
}

void read_negative(Puzzle& puzzle, const Json& names, const ReadOptions& options) {
  for (const Json& item : list_of(names)) {
    const std::string name = text_of(item);
    const FpuzzlesKey* key = find_fpuzzles_key(name, true);

    if (options.ignores(name)) {
      note_ignored(puzzle, name);
    } else if (key == nullptr) {
      refuse("the negative rule {} is unknown", in_quotes(name));
    } else {
      puzzle.clues.push_back({key->rule});
    }
  }
}

template <class Read>
void for_each_entry(const Json& entries, Read read) {
  int number = 0;
  for (const Json& entry : list_of(entries))
    reading(fmt::format("entry {}", ++number), [&] { read(entry); });
}

void read_key(Reading& result, const Json& root, const std::string& name, const StatedCells& stated,
              const ReadOptions& options) {
  Puzzle& puzzle = result.puzzle;
  const Json& value = root[name];
  const FpuzzlesKey* key = find_fpuzzles_key(name, false);
  if (key != nullptr && key->form == FpuzzlesKey::Form::flag) {
    if (value != true) refuse("{} is neither true nor false", in_quotes(value.dump()));
    puzzle.clues.push_back({key->rule});
  } else if (key != nullptr) {
    for_each_entry(value, [&](const Json& entry) { read_fpuzzles_entry(result, *key, entry); });
  } else if (is_cosmetic_key(name)) {
    for_each_entry(value,
                   [&](const Json& entry) { read_cosmetic(result, stated, name, entry, options); });
  } else if (name == "negative") {
    read_negative(puzzle, value, options);
  } else if (name == "title") {
    puzzle.title = trimmed(text_of(value));
  } else if (name == "author") {
    puzzle.author = trimmed(text_of(value));
  } else if (name == "ruleset") {
    const std::string prose(trimmed(text_of(value)));
    puzzle.ruleset += (puzzle.ruleset.empty() || prose.empty() ? "" : "\n") + prose;
  } else if (name == "solution") {
    read_embedded_solution(result, value);
  } else if (name == own_key) {
    read_own_key(result, value);
  } else {
    refuse("this key is unknown and may be a constraint");
  }
}

}  // namespace

bool says_nothing(const Json& value) {
  return value.empty() || value == false ||
         (value.is_string() && value.get_ref<const std::string&>().empty());
}

Reading read_fpuzzles(std::string_view json, const ReadOptions& options) {
  const Json root = parse_json(json);
  Reading result{read_fpuzzles_grid(root, options)};
  const StatedCells stated = stated_cells(root);
  std::vector<std::string> names;
  for (const auto& field : root.items()) {
    const bool no_effect = is_one_of(
        field.key(), {"size", "grid", "disabledlogic", "truecandidatesoptions", "successMessage",
                      "fogofwar", "foglight", "highlightConflicts", "pallandoflags"});
    if (!no_effect && !says_nothing(field.value())) names.push_back(field.key());
  }
  // Our own key speaks of the prose, so it comes last.
  std::stable_partition(names.begin(), names.end(),
                        [](const std::string& name) { return name != own_key; });
  for (const std::string& name : names) {
    if (options.ignores(name)) {
      note_ignored(result.puzzle, name);
      continue;
    }
    try {
      read_key(result, root, name, stated, options);
    } catch (const InputError& error) {
      refuse("{0}: {1} (--ignore {0} leaves it out)", in_quotes(name), error.what());
    }
  }
  return result;
}

}  // namespace nobodyhome
