#include "encoder/formats/ignoring.hpp"

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/puzzle/clue_index.hpp"
#include "encoder/rules/catalog.hpp"

namespace nobodyhome {
namespace {

bool names_regions(std::string_view key) {
  return is_one_of(compact(key), {"boxes", "regions", "region"});
}

template <class Test>
bool holds_such_a_clue(const Clue& clue, const Test& test) {
  return test(*clue.rule) || std::ranges::any_of(clue.children, [&](const Clue& child) {
           return holds_such_a_clue(child, test);
         });
}

template <class Test>
void leave_out(DocumentBuilder& reading, Test rests_on_it) {
  std::erase_if(reading.puzzle.clues, [&](const Clue& clue) {
    if (!holds_such_a_clue(clue, rests_on_it)) return false;
    reading.add_caveat(
        fmt::format("{} was left out, since it rests on an ignored key", clue.rule->name));
    return true;
  });
}

void leave_out_dependants(DocumentBuilder& reading, const Ignored& ignored) {
  Puzzle& puzzle = reading.puzzle;
  if (names_regions(ignored.key) && puzzle.layout.has_unknown_regions())
    refuse(Code::cannot_ignore, "{} cannot be ignored, since a rule makes the regions unknown",
           in_quotes(ignored.key));
  if (names_regions(ignored.key)) {
    puzzle.layout.set_regions(Layout::RegionMap(puzzle.layout.cells().size()));
    leave_out(reading, [](const Rule& rule) { return rule.needs.regions; });
  }
  if (ignored.rule == nullptr) return;
  leave_out(reading, [&](const Rule& rule) {
    const bool reads_its_gaps = std::ranges::count(rule.needs.gaps_of, ignored.rule) > 0;
    const auto needs_it = [&](const Rule* other) {
      return std::ranges::count(other->needs.rules, &rule) > 0;
    };
    if (reads_its_gaps && std::ranges::any_of(catalog(), needs_it))
      refuse(Code::cannot_ignore,
             "{} cannot be ignored under {}, where a missing clue is a clue too",
             in_quotes(ignored.key), rule.name);
    return reads_its_gaps || std::ranges::count(rule.needs.rules, ignored.rule) > 0;
  });
}

// A rule in the language may change what other clues mean, or count them.
void leave_out_written(DocumentBuilder& reading, const std::string& key) {
  Puzzle& puzzle = reading.puzzle;
  const auto is_named = [&](const Rule& rule) { return compact(rule.name) == compact(key); };
  const auto is_meant = [&](const Rule& rule) {
    return rule.statement != nullptr && is_named(rule);
  };
  for (const Rule* rule : ClueIndex(puzzle).language_rules()) {
    if (is_meant(*rule) && rule->is_declaration())
      refuse(Code::cannot_ignore,
             "{} cannot be ignored, since other lines may rest on it; take it out of the puzzle",
             in_quotes(key));
    for (const Rule* kind : rule->statement->counted) {
      if (is_named(*kind) || kind == find_rule(key))
        refuse(Code::cannot_ignore, "{} cannot be ignored, since a rule counts its clues",
               in_quotes(key));
    }
  }
  const auto can_go = [&](const Clue& clue) {
    // The library's rules are named as a whole, so no text could say that a part has gone.
    const bool is_part =
        clue.rule->is(StatementRole::requirement) && clue.rule->statement->line == 0;
    return !is_part && holds_such_a_clue(clue, is_meant);
  };
  if (std::erase_if(puzzle.clues, can_go) > 0) reading.ignored.push_back({key});
}

Diagnostic nothing_matches(const Puzzle& puzzle, const std::string& key) {
  std::vector<std::string_view> present;
  for (const Rule* rule : catalog()) {
    if (puzzle.has(*rule)) present.push_back(rule->name);
  }
  return diagnose(with_fact(Code::nothing_ignored, "key", key),
                  "the key to ignore, {}, matches nothing in this puzzle{}", in_quotes(key),
                  suggestion(lower_case(key), present));
}

}  // namespace

void finish_ignoring(DocumentBuilder& reading, const ReadOptions& options) {
  Puzzle& puzzle = reading.puzzle;
  for (const std::string& key : options.ignore) {
    if (is_one_of(compact(key), {"size", "digits", "grid", "extracells", "subgrid", "holes"}))
      refuse(Code::cannot_ignore,
             "{} cannot be ignored, since the puzzle would be another one and not a looser one",
             in_quotes(key));
    leave_out_written(reading, key);
    const Named named = look_up(key);
    // A name such as nobody-home stands for several rules.
    Puzzle parts{puzzle.layout};
    if (named.rule == nullptr && add_named_rules(parts, key)) {
      for (const Clue& part : parts.clues) {
        if (std::erase(puzzle.clues, part) > 0) reading.ignored.push_back({key, part.rule});
      }
    }
    const auto is_meant = [&](const Clue& clue) {
      if (!clue.children.empty())
        return holds_such_a_clue(clue, [&](const Rule& rule) { return &rule == named.rule; });
      return clue.rule == named.rule &&
             (named.preset == nullptr || clue.value() == named.preset->value(puzzle.layout));
    };
    const bool own_regions = names_regions(key) && !puzzle.layout.has_usual_regions();
    if (std::erase_if(puzzle.clues, is_meant) > 0 || own_regions)
      reading.ignored.push_back({key, named.rule});
  }

  for (const std::string& key : options.ignore) {
    const auto is_this = [&](const Ignored& ignored) {
      return ReadOptions{.ignore = {key}}.ignores(ignored.key);
    };
    if (std::ranges::none_of(reading.ignored, is_this))
      reading.warnings.push_back(nothing_matches(puzzle, key));
  }
  std::set<std::pair<std::string, const Rule*>> done;
  for (const Ignored& ignored : reading.ignored) {
    if (!done.emplace(ignored.key, ignored.rule).second) continue;
    reading.add_caveat(
        fmt::format("the key {} was ignored on request", in_quotes(lower_case(ignored.key))));
    leave_out_dependants(reading, ignored);
  }
}

}  // namespace nobodyhome
