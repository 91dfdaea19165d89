#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/fpuzzles/fog.hpp"
#include "encoder/formats/fpuzzles/fpuzzles.hpp"
#include "encoder/formats/fpuzzles/parts.hpp"
#include "encoder/formats/sudokupad/fog_triggers.hpp"
#include "encoder/formats/text/clue_lines.hpp"
#include "encoder/formats/text/player_lines.hpp"
#include "encoder/formats/text/text.hpp"
#include "encoder/rules/clues.hpp"

namespace nobodyhome {
namespace {

// What we wrote about enforced rules needs no warning, unless someone has edited it since. Returns
// whether it is as we wrote it.
bool take_our_prose_out(DocumentBuilder& result, const Json& own) {
  if (!own.contains("prose")) return true;
  const std::string prose = text_of(own["prose"]);
  std::string& ruleset = result.prose(Prose::Role::ruleset);
  if (!ruleset.ends_with(prose)) return false;
  ruleset = std::string(trimmed(ruleset.substr(0, ruleset.size() - prose.size())));
  if (own.contains("ruleset")) add_to_ruleset(result, text_of(own["ruleset"]));
  return true;
}

// Lines of the text format, for what the entries show only roughly or not at all.
void read_players_view(DocumentBuilder& result, const Json& own) {
  const bool has_our_prose = take_our_prose_out(result, own);
  const Json lines = own.value("players", Json::array());
  for (const Json& entry : list_of(lines)) {
    const std::string line = text_of(entry);
    const std::string key = line.substr(0, line.find(':'));
    if (key == line || std::ranges::count(player_keys, key) == 0)
      refuse(Code::bad_field, "{} is no line on drawings, looks or words", in_quotes(line));
    if (has_our_prose || key != "rules-text")
      result.add(read_player_line(result, key, std::string_view(line).substr(key.size() + 1)));
  }
}

void read_own_key(DocumentBuilder& result, const Json& own, const ReadOptions& options) {
  Puzzle& puzzle = result.puzzle;
  const Json* version = member(own, "version");
  const int number = version == nullptr ? 0 : parse_number(text_of(*version)).value_or(0);
  if (number < 1 || number > own_key_version)
    refuse(Code::newer_version,
           "this is not a version from 1 to {}; a newer nobodyhome may read it", own_key_version);
  // Clues may be of the kinds that these bring.
  std::string definitions = own.contains("definitions") ? text_of(own["definitions"]) : "";
  const Json names = own.value("rules", Json::array());
  for (const Json& name : list_of(names)) definitions += "\nrules: " + printable(text_of(name));
  read_definitions(result, definitions, options);
  for (const auto& field : own.items()) {
    const std::string& key = field.key();
    const Json& value = field.value();
    if (key == "marks") {
      for (const Cell place : cells_of(&value)) add_clue(puzzle, {&rules::mark, {}, {}, {place}});
    } else if (key == "clued_digit") {
      add_clue(puzzle, {&rules::clued_digit, {}, {read_value(rules::clued_digit, text_of(value))}});
    } else if (key == "allowed") {
      for (const Json& entry : list_of(value)) read_fpuzzles_entry(result, rules::allowed, entry);
    } else if (key == "clues") {
      for (const Json& line : list_of(value)) read_clue_line(result, text_of(line));
    } else if (key == "caveats") {
      for (const Json& caveat : list_of(value)) result.add_caveat(text_of(caveat));
    } else if (!is_one_of(key, {"version", "explains", "layout", "definitions", "rules", "prose",
                                "ruleset", "players", "checksum"})) {
      refuse(Code::unknown_key, "unknown field {}", in_quotes(key));
    }
  }
  read_players_view(result, own);
}

// The setter's prose is trusted to explain the rules that f-puzzles has, unless we had to add them.
void note_what_the_prose_explains(DocumentBuilder& result, const Json& root) {
  std::set<const Rule*> untold;
  for (const Rule* rule : catalog()) {
    if (rule != &rules::given && rule->spelling.fpuzzles.key.empty()) untold.insert(rule);
  }
  if (const Json own = root.value(own_key, Json()); own.contains("explains")) {
    for (const Json& name : own["explains"])
      untold.insert(name.is_string() ? find_rule(text_of(name)) : nullptr);
  }
  result.trust_the_ruleset(untold);
}

void read_negative(DocumentBuilder& result, const Json& names, const ReadOptions& options) {
  for (const Json& item : list_of(names)) {
    const std::string name = text_of(item);
    const Rule* rule = rule_under(name, true);
    if (options.ignores(name)) {
      result.ignored.push_back({name});
    } else if (name == "foglight") {
      result.add(Fog());
    } else if (rule == nullptr) {
      refuse(Code::unknown_key, "the negative rule {} is unknown", in_quotes(name));
    } else {
      result.puzzle.clues.push_back({rule});
    }
  }
}

// SudokuPad shows the rules in here as it shows those in `ruleset`.
void read_metadata_key(DocumentBuilder& result, Json metadata) {
  // For such a layout it is ours, and is written anew.
  if (metadata.is_object() && !has_plain_rows(result.puzzle.layout)) metadata.erase("norowcol");
  if (!metadata.empty()) keep(result, "/metadata", metadata);
  if (!metadata.contains("rules") || says_nothing(metadata["rules"])) return;
  result.add_caveat("the puzzle has rule prose in its metadata, which is not enforced");
}

[[noreturn]] void refuse_unknown_key(const std::string& name) {
  std::vector<std::string_view> keys;
  for (const Rule* rule : catalog()) keys.push_back(rule->spelling.fpuzzles.key);
  std::erase(keys, "");
  refuse(Code::unknown_key, "this key is unknown and may be a constraint{}",
         suggestion(lower_case(name), keys));
}

// The rule whose gaps would grow without this key.
const Rule* rule_that_goes_with(const std::string& name, const Json& value,
                                const ReadOptions& options) {
  if (name == own_key) return value.contains("marks") ? &rules::mark : nullptr;
  return name == "text" && options.rooms_from_text ? &rules::numbered_room : rule_under(name);
}

template <class Read>
void for_each_entry(const Json& entries, bool has_own_key, Read read) {
  int number = 0;
  for (const Json& entry : list_of(entries)) {
    ++number;
    if (!has_own_key || !entry.contains(drawn_by_us))
      reading(fmt::format("entry {}", number), [&] { read(entry); });
  }
}

void read_key(DocumentBuilder& result, const Json& root, const std::string& name,
              const StatedCells& stated, const ReadOptions& options) {
  Puzzle& puzzle = result.puzzle;
  const Json& value = root[name];
  const Rule* rule = rule_under(name);
  const bool ours = stated.contains(own_key);
  if (rule != nullptr && rule->spelling.fpuzzles.form == FpuzzlesKey::Form::flag) {
    if (value != true)
      refuse(Code::bad_field, "{} is neither true nor false", in_quotes(value.dump()));
    puzzle.clues.push_back({rule});
  } else if (rule != nullptr) {
    for_each_entry(value, ours,
                   [&](const Json& entry) { read_fpuzzles_entry(result, *rule, entry); });
  } else if (is_cosmetic_key(name)) {
    for_each_entry(value, ours,
                   [&](const Json& entry) { read_cosmetic(result, stated, name, entry, options); });
  } else if (name == "metadata") {
    read_metadata_key(result, value);
  } else if (is_one_of(name, {"foglight", "fogofwar", "triggereffect"})) {
    if (!(name == "triggereffect" ? read_fog_triggers(result, value)
                                  : read_fog_lights(result, value, name == "fogofwar")))
      keep(result, '/' + name, value);
  } else if (is_one_of(name, {"disabledlogic", "truecandidatesoptions", "successMessage",
                              "highlightConflicts", "pallandoflags"})) {
    keep(result, '/' + name, value);
  } else if (name == "negative") {
    read_negative(result, value, options);
  } else if (name == "title") {
    result.prose(Prose::Role::title) = trimmed(text_of(value));
  } else if (name == "author") {
    result.prose(Prose::Role::author) = trimmed(text_of(value));
  } else if (name == "ruleset") {
    add_to_ruleset(result, trimmed(text_of(value)));
  } else if (name == "solution") {
    read_embedded_solution(result, value);
  } else if (name == own_key) {
    read_own_key(result, value, options);
    if (value.contains("checksum") && value["checksum"] != checksum_of_our_drawings(root))
      result.add_caveat(
          "our drawings were changed in another program, and were read as they were before that");
  } else {
    refuse_unknown_key(name);
  }
}

}  // namespace

Layout read_own_layout(const Json& root, int size) {
  const Json own = root.value(own_key, Json());
  if (!own.contains("layout")) return Layout(size);
  std::string text = fmt::format("size: {}\nrules: classic\n", size);
  for (const Json& line : list_of(own["layout"])) text += text_of(line) + '\n';
  Puzzle stated = amending([&] { return read_text(text, {}).puzzle; },
                           std::mem_fn(&Diagnostic::move_place_into_message));
  if (stated.layout.grid_size() != GridSize{size, size})
    refuse(Code::bad_field, "the layout has another size");
  if (!stated.clues.empty() || stated.script) refuse(Code::bad_field, "the layout holds clues");
  return std::move(stated.layout);
}

bool says_nothing(const Json& value) {
  return value.empty() || value == false ||
         (value.is_string() && value.get_ref<const std::string&>().empty());
}

DocumentBuilder read_fpuzzles(const Json& root, const ReadOptions& options) {
  DocumentBuilder result = read_fpuzzles_grid(root, options);
  const StatedCells stated = stated_cells(root);
  std::vector<std::string> names;
  for (const auto& field : root.items()) {
    // The first is on unless it is stated to be off, and the second acts even as an empty list.
    const bool matters = field.key() == "highlightConflicts" ||
                         (field.key() == "triggereffect" && field.value().is_array()) ||
                         !says_nothing(field.value());
    if (matters && !is_one_of(field.key(), {"size", "grid"})) names.push_back(field.key());
  }
  // Our own key speaks of the prose, so it comes last.
  std::stable_partition(names.begin(), names.end(),
                        [](const std::string& name) { return name != own_key; });
  for (const std::string& name : names) {
    if (options.ignores(name)) {
      result.ignored.push_back({name, rule_that_goes_with(name, root[name], options)});
      continue;
    }
    amending([&] { read_key(result, root, name, stated, options); },
             [&](Diagnostic& diagnostic) {
               diagnostic.move_place_into_message();
               diagnostic.add_context(in_quotes(name));
               diagnostic.facts["ignorable"] = name;
             });
  }
  note_what_the_prose_explains(result, root);
  return result;
}

}  // namespace nobodyhome
