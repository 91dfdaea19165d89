#include "encoder/formats/text/own_rules.hpp"

#include "encoder/base/strings.hpp"
#include "encoder/formats/text/body.hpp"
#include "encoder/language/in_force.hpp"
#include "encoder/language/syntax/parser.hpp"

namespace nobodyhome {
namespace {

void require_a_fit_place(const TextLines::Entry& entry) {
  if (entry.under != 0 && is_a_setting(entry.key) && entry.key != "rules" &&
      !entry.belongs_to_the_language())
    refuse_line(entry.number, Code::bad_statement,
                "{} cannot be part of the rule on line {}; indent it no deeper than that line",
                entry.key, entry.under);
  if (entry.key != "kind") return;
  const std::string key = as_key(language::name_given_in(entry.value));
  if (is_a_setting(key) || std::ranges::count(language::statement_keys(), key) > 0)
    refuse_line(entry.number, Code::bad_statement,
                "{} is a key of the text format, so the kind needs another name", key);
}

}  // namespace

OwnRules::OwnRules(std::vector<TextLines::Entry>& entries, const ReadOptions& options)
    : options_(options) {
  if (std::ranges::none_of(entries, &TextLines::Entry::belongs_to_the_language)) return;
  std::ranges::for_each(entries, require_a_fit_place);
  reader_.emplace(entries);

  // A listed rule may list others.
  std::multimap<int, const TextLines::Entry*> lists;
  for (const TextLines::Entry& entry : reader_->passages()) {
    if (entry.key == "rules") lists.emplace(entry.under, &entry);
  }
  listed_.insert(0);
  std::vector open{0};
  note_listed(options.rules, open);
  for (std::size_t i = 0; i < open.size(); ++i) {
    for (auto [list, end] = lists.equal_range(open[i]); list != end; ++list) {
      const TextLines::Entry& entry = *list->second;
      reading_line(entry.number, [&] {
        reading(entry.key, [&] { note_listed(without_comment(entry.value), open); });
      });
    }
  }
  std::erase_if(entries, [&](const TextLines::Entry& entry) {
    return entry.belongs_to_the_language() || !listed_.contains(entry.under);
  });
}

void OwnRules::note_listed(std::string_view list, std::vector<int>& open) {
  for (const std::string& name : names_in_rule_list(list, script().get())) {
    const std::optional<int> line = script()->line_of_rule(name);
    if (line && listed_.insert(*line).second) open.push_back(*line);
  }
}

const TextLines::Entry* OwnRules::first() const {
  return reader_ ? &*std::ranges::find_if(reader_->passages(),
                                          &TextLines::Entry::belongs_to_the_language)
                 : nullptr;
}

void OwnRules::put_in_force(DocumentBuilder& reading) {
  Puzzle& puzzle = reading.puzzle;
  // Clues and expressions may use the names of a rule that only --rules lists.
  for (const std::string& name : names_in_rule_list(options_.rules, script().get())) {
    if (const language::Statement* rule = library_rule_called(name, script().get()))
      language::add_library_rule(puzzle, *rule);
  }
  if (reader_)
    std::ranges::move(language::add_script(puzzle, *reader_, listed_),
                      std::back_inserter(reading.warnings));
}

}  // namespace nobodyhome
