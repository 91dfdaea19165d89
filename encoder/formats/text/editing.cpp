#include "encoder/formats/text/editing.hpp"

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/text/grid_editing.hpp"
#include "encoder/formats/text/item_spans.hpp"
#include "encoder/formats/text/player_lines.hpp"
#include "encoder/formats/text/text.hpp"
#include "encoder/formats/wrappers.hpp"
#include "encoder/rules/describe.hpp"

namespace nobodyhome {
namespace {

using RuleNames = std::vector<std::string>;

std::string key_in(std::string_view line) { return as_key(line.substr(0, line.find(':'))); }

// The key of an item that stands for a whole setting.
std::string_view setting_of(const Item& item) {
  if (const auto* prose = item.as<Prose>())
    return prose_keys.at(static_cast<std::size_t>(prose->role));
  if (item.as<EmbeddedSolution>() != nullptr) return "solution";
  if (const auto* own = item.as<ClueItem>(); own != nullptr && !is_a_clue_of_its_own(own->clue))
    return own->clue.rule->statement != nullptr && own->clue.rule->statement->line > 0
               ? own->clue.rule->name
               : "";
  if (const auto* own = item.as<ClueItem>()) return own->clue.rule->name;
  return item.as<KeyLine>() != nullptr ? std::string_view(item.as<KeyLine>()->key) : "";
}

// The `rules:` lines that no rule of one's own holds, with their names.
std::vector<std::pair<const Item*, RuleNames>> rule_lists_in(const Document& document) {
  std::vector<std::pair<const Item*, RuleNames>> lists;
  for (const Item& item : document.items) {
    const auto* line = item.as<KeyLine>();
    if (item.is_on && item.span && line != nullptr && line->key == "rules" && !line->is_in_a_rule)
      lists.emplace_back(&item, names_in_rule_list(line->value, document.script.get()));
  }
  return lists;
}

bool names_the_rule(const std::string& listed, const std::string& rule) {
  return compact(listed) == compact(rule) ||
         (find_rule(listed) != nullptr && find_rule(listed)->name == rule);
}

Puzzle brought_by(const Puzzle& puzzle, const std::string& listed) {
  Puzzle alone = puzzle.with_clues({});
  add_rule_list(alone, listed);
  return alone;
}

// A rule may be in force under the name of a bundle, such as nobody-home, which then gives way to
// its other parts.
RuleNames without_rule(const Puzzle& puzzle, const RuleNames& names, const std::string& rule) {
  RuleNames left;
  for (const std::string& listed : names) {
    if (names_the_rule(listed, rule)) continue;
    Puzzle parts = brought_by(puzzle, listed);
    const Rule* unwanted = find_rule(rule);
    if (unwanted == nullptr || !parts.has(*unwanted)) {
      left.push_back(listed);
      continue;
    }
    std::erase_if(parts.clues, [&](const Clue& clue) {
      return clue.rule == unwanted || std::ranges::count(clue.rule->needs.rules, unwanted) > 0;
    });
    std::ranges::move(grid_rule_names(parts), std::back_inserter(left));
  }
  return left;
}

// What a document says of its clues, in a form that two readings can compare.
std::multiset<std::string> clue_lines_in(const Document& document) {
  std::multiset<std::string> lines;
  for (const ClueItem* item : document.all<ClueItem>()) {
    if (is_a_clue_of_its_own(item->clue)) lines.insert(clue_line(*item));
  }
  return lines;
}

// Works out the splices for one change to a plain text.
class Edit {
 public:
  Edit(const Reading& before, const Change& change)
      : before_(before),
        document_(before.document),
        splices_(document_.source),
        grid_(document_),
        reader_(before.puzzle),
        rule_lists_(rule_lists_in(document_)),
        expected_(clue_lines_in(document_)) {
    for (const Item& item : document_.items) {
      items_.emplace(item.id, &item);
      if (item.is_on && item.span && item.as<KeyLine>() != nullptr)
        holders_.emplace(item.span->line, &item);
    }
    for (const auto& [key, value] : change.settings) set(key, value);
    for (const ItemId id : change.remove) remove(claim(id));
    for (const auto& [id, line] : change.replace) replace(claim(id), one_line(line));
    for (const ItemId id : change.toggle) toggle(claim(id));
    for (const std::string& line : change.add) add(one_line(line));
    for (const std::string& line : change.unfinished)
      new_lines_.push_back(std::string(off_prefix) + one_line(line));
    shorten_shared_lines();
    if (!change.settings.contains("rules")) list_rules(change.switched_rules);
    place_new_lines();
    changes_other_clues_ = changes_other_clues_ || !change.switched_rules.empty();
  }

  [[nodiscard]] Reading result() const {
    Splices in_place = splices_;
    if (grid_.change_in_place(in_place)) {
      try {
        if (Reading after = read_draft(in_place.result()); is_as_meant(after)) return after;
      } catch (const InputError&) {
        if (!grid_.is_changed()) throw;
      }
    }
    Splices afresh = splices_;
    grid_.rewrite(afresh);
    Reading after = read_draft(afresh.result());
    if (!is_as_meant(after))
      refuse(Code::bad_change, "the text would not say what was meant; please change it by hand");
    return after;
  }

 private:
  static const std::string& one_line(const std::string& line) {
    if (printable(line) != line) refuse(Code::bad_change, "a clue takes one line");
    return line;
  }

  const Item& claim(ItemId id) {
    const auto found = items_.extract(id);
    if (!found || !found.mapped()->span)
      refuse(with_fact(Code::bad_change, "id", name_of(id)),
             "the text has no item {}, or the change names it twice", name_of(id));
    return *found.mapped();
  }

  // The line with several clues that this one is part of, if any.
  [[nodiscard]] const Item* holder_of(const Item& item) const {
    const auto found = holders_.find(item.span->line);
    return item.as<ClueItem>() != nullptr && found != holders_.end() ? found->second : nullptr;
  }
  [[nodiscard]] bool has_its_own_line(const Item& item) const {
    return holder_of(item) == nullptr &&
           (item.as<ClueItem>() == nullptr || !item.as<ClueItem>()->is_in_grid);
  }

  void expect_less(const Item& item) {
    const auto* own = item.as<ClueItem>();
    if (own != nullptr && is_a_clue_of_its_own(own->clue)) {
      if (item.is_on) expected_.extract(clue_line(*own));
    } else if (item.is_on && (own != nullptr || item.as<KeyLine>() != nullptr ||
                              item.as<GridText>() != nullptr)) {
      changes_other_clues_ = true;
    }
  }
  // The clues on a new line; none for a line of another sort.
  std::vector<ClueItem> expect_more(std::string_view line) {
    if (line.starts_with('#')) {
      // A slip in a line that is switched off would otherwise go unseen.
      if (line.starts_with(off_prefix)) clues_on(line.substr(off_prefix.size()));
      return {};
    }
    std::vector<ClueItem> clues = clues_on(line);
    for (const ClueItem& item : clues) expected_.insert(clue_line(item));
    return clues;
  }
  std::vector<ClueItem> clues_on(std::string_view line) {
    const std::string key = key_in(line);
    const bool is_own_kind =
        document_.script && document_.script->find(StatementRole::kind, key) != nullptr;
    if (!is_own_kind && find_rule(key) == nullptr &&
        (is_a_setting(key) || is_a_later_key(key) ||
         std::ranges::count(language::statement_keys(), key) > 0)) {
      changes_other_clues_ = true;
      return {};
    }
    return reader_.read(without_comment(line));
  }

  void set(const std::string& key, const std::string& value) {
    const bool is_prose = std::ranges::count(prose_keys, key) > 0;
    if (!is_a_setting(key) && !is_prose)
      refuse(Code::bad_change, "{} is no setting of a puzzle", in_quotes(key));
    if (!is_prose && printable(value) != value) refuse(Code::bad_change, "{} takes one line", key);
    changes_other_clues_ = changes_other_clues_ || !is_prose;
    std::string line = value.empty() ? "" : key + ": " + (is_prose ? spell_prose(value) : value);
    for (const Item& item : document_.items) {
      const bool is_in_a_rule = item.as<KeyLine>() != nullptr && item.as<KeyLine>()->is_in_a_rule;
      if (!item.is_on || !item.span || is_in_a_rule || setting_of(item) != key) continue;
      line.empty() ? splices_.erase_line(*item.span)
                   : splices_.replace(*item.span, std::exchange(line, ""));
    }
    if (line.empty()) return;
    is_prose || key == "rules" ? splices_.insert_line(0, line) : new_lines_.push_back(line);
  }

  void remove(const Item& item) {
    expect_less(item);
    if (item.as<GridText>() != nullptr)
      refuse(Code::bad_change, "the grid cannot be removed whole; remove its givens");
    if (const Item* holder = holder_of(item)) {
      leaving_[holder].insert(&item);
    } else if (!has_its_own_line(item)) {
      grid_.clear(item.as<ClueItem>()->clue.cell());
    } else if (item.as<Comment>() != nullptr && !splices_.begins_its_line(*item.span)) {
      splices_.replace(*item.span, "");
    } else {
      vacated_.push_back(*item.span);
    }
  }

  void add(const std::string& line) {
    const std::vector<ClueItem> clues = expect_more(line);
    if (clues.size() != 1 || line != without_comment(line) || !grid_.take(clues.front()))
      new_lines_.push_back(line);
  }

  void replace(const Item& item, const std::string& line) {
    if (!has_its_own_line(item)) {
      remove(item);
      return add(line);
    }
    const std::string whole = item.is_on ? line : std::string(off_prefix) + line;
    expect_less(item);
    expect_more(whole);
    splices_.replace(*item.span, whole);
  }

  void toggle(const Item& item) {
    const auto* own = item.as<ClueItem>();
    if (line_of(item).empty()) refuse(Code::bad_change, "this item cannot be switched off");
    if (!has_its_own_line(item)) {
      remove(item);
      return new_lines_.push_back(std::string(off_prefix) + clue_line(*own));
    }
    if (item.is_on) {
      expect_less(item);
    } else if (own == nullptr) {
      changes_other_clues_ = true;
    } else {
      expected_.insert(clue_line(*own));
      if (grid_.start() && splices_.ends_its_line(*item.span) && grid_.take(*own))
        return splices_.erase_line(*item.span);
    }
    // A statement may have several lines.
    for (std::string_view rest = splices_.at(*item.span); !rest.empty();) {
      const std::string_view line = trimmed(take_line(rest));
      if (line.empty() || (item.is_on && line.starts_with('#'))) continue;
      const auto start = static_cast<std::size_t>(line.data() - document_.source.data());
      splices_.replace({start, start + (item.is_on ? 0 : off_prefix.size())},
                       std::string(item.is_on ? off_prefix : ""));
    }
  }

  void shorten_shared_lines() {
    std::map<const Item*, std::vector<const Item*>> members;
    for (const Item& item : document_.items) {
      if (item.span && item.is_on && leaving_.contains(holder_of(item)))
        members[holder_of(item)].push_back(&item);
    }
    for (const auto& [holder, all] : members) shorten(*holder, all, leaving_.at(holder));
  }

  void shorten(const Item& holder, const std::vector<const Item*>& all,
               const std::set<const Item*>& leaving) {
    const std::string& key = holder.as<KeyLine>()->key;
    std::vector<const ClueItem*> kept;
    for (const Item* item : all) {
      if (!leaving.contains(item) && is_a_clue_of_its_own(item->as<ClueItem>()->clue))
        kept.push_back(item->as<ClueItem>());
    }
    if (key == "rules") {
      // A name such as windoku is short for clues, and those that stay get lines of their own.
      if (std::ranges::any_of(
              leaving,
              [](const Item* item) { return !is_a_clue_of_its_own(item->as<ClueItem>()->clue); }) ||
          holder.as<KeyLine>()->is_in_a_rule)
        refuse(Code::bad_change, "this comes from a rules: line; switch its rule off instead");
      for (const ClueItem* item : kept) new_lines_.push_back(clue_line(*item));
      spelt_out_.insert(&holder);
    } else if (kept.empty()) {
      vacated_.push_back(*holder.span);
    } else if (std::ranges::any_of(all,
                                   [&](const Item* item) { return item->span == holder.span; })) {
      // The cells of a run have no names of their own to take out.
      Clue rest = kept.front()->clue;
      for (const ClueItem* item : std::span(kept).subspan(1))
        rest.cells.push_back(item->clue.cell());
      splices_.replace(*holder.span, clue_line(rest, kept.front()->asks_for_value));
    } else {
      bool follows_a_kept_one = false;
      for (std::size_t i = 0; i < all.size(); ++i) {
        const SourceSpan span = *all[i]->span;
        if (!leaving.contains(all[i])) {
          follows_a_kept_one = true;
        } else if (std::ranges::count(room_keys, key) > 0) {
          splices_.replace(span, ".");
        } else {
          splices_.replace(follows_a_kept_one ? SourceSpan{all[i - 1]->span->end, span.end}
                                              : SourceSpan{span.begin, all[i + 1]->span->begin},
                           "");
        }
      }
    }
  }

  void list_rules(const std::map<std::string, bool>& switched) {
    const Puzzle& puzzle = before_.puzzle;
    auto lists = rule_lists_;
    if (lists.empty()) lists.emplace_back(nullptr, grid_rule_names(puzzle));
    for (auto& [item, names] : lists) {
      const RuleNames old = names;
      if (spelt_out_.contains(item))
        std::erase_if(names, [&](const std::string& name) {
          return std::ranges::any_of(brought_by(puzzle, name).clues, is_a_clue_of_its_own);
        });
      for (const auto& [rule, is_on] : switched) {
        const auto is_it = [&wanted = rule](const std::string& listed) {
          return names_the_rule(listed, wanted);
        };
        if (!is_on) names = without_rule(puzzle, names, rule);
        if (is_on && &names == &lists.front().second && std::ranges::none_of(names, is_it))
          names.push_back(rule);
      }
      if (item != nullptr && names == old) continue;
      if (std::ranges::count(names, "classic") < std::ssize(names)) std::erase(names, "classic");
      const std::string line = "rules: " + (names.empty() ? "classic" : joined(names, ", "));
      item == nullptr ? splices_.insert_line(0, line) : splices_.replace(*item->span, line);
    }
  }

  // New lines go to the end, but above a grid that ends the text.
  void place_new_lines() {
    std::ranges::sort(vacated_, {}, &SourceSpan::begin);
    std::span<const std::string> rest = new_lines_;
    for (const SourceSpan span : vacated_) {
      const bool is_taken = !rest.empty() && rest.size() == new_lines_.size();
      is_taken ? splices_.replace(span, rest.front()) : splices_.erase_line(span);
      rest = rest.subspan(is_taken ? 1 : 0);
    }
    const std::optional<std::size_t> grid = grid_.start();
    const bool ends_the_text =
        grid && std::ranges::none_of(document_.items, [&](const Item& item) {
          const bool is_in_grid = item.as<ClueItem>() != nullptr && item.as<ClueItem>()->is_in_grid;
          return item.is_on && item.span && item.span->begin > *grid && !is_in_grid &&
                 item.as<Comment>() == nullptr;
        });
    for (const std::string& line : rest)
      ends_the_text ? splices_.insert_line(*grid, line) : splices_.append_line(line);
  }

  // A setting or a rule may bring clues or take them away, so then only the grid can be foreseen.
  [[nodiscard]] bool is_as_meant(const Reading& after) const {
    const Document& now = after.document;
    if (changes_other_clues_) return !grid_.is_changed() || grid_.is_shown_by(now);
    return clue_lines_in(now) == expected_ && now.layout.digits() == document_.layout.digits() &&
           now.layout.cells() == document_.layout.cells() && now.solution() == document_.solution();
  }

  const Reading& before_;
  const Document& document_;
  Splices splices_;
  GridEdit grid_;
  ClueLineReader reader_;
  std::vector<std::pair<const Item*, RuleNames>> rule_lists_;
  /// The items that the change has not named yet.
  std::map<ItemId, const Item*> items_;
  /// The lines that may hold several clues, by their numbers.
  std::map<int, const Item*> holders_;

  std::vector<std::string> new_lines_;
  std::vector<SourceSpan> vacated_;
  /// For such a line, its clues that are to go.
  std::map<const Item*, std::set<const Item*>> leaving_;
  /// The `rules:` lines whose clues get lines of their own.
  std::set<const Item*> spelt_out_;

  std::multiset<std::string> expected_;
  bool changes_other_clues_ = false;
};

}  // namespace

Reading read_draft(std::string_view input) { return read_puzzle(input, {.allows_question = true}); }

Reading changed(const Reading& before, const Change& change) {
  const Document& document = before.document;
  if (document.is_plain_text) return Edit(before, change).result();
  // An item's id follows from what it says, so the plain text has the same ones.
  const Reading plain =
      read_draft(document.source.empty() ? write_text(document) : unwrapped(document.source).text);
  return Edit(plain, change).result();
}

std::string line_of(const Item& item) {
  const auto* own = item.as<ClueItem>();
  if (own != nullptr && is_a_clue_of_its_own(own->clue)) return clue_line(*own);
  if (own != nullptr) {
    const Statement* statement = own->clue.rule->statement;
    return statement == nullptr || statement->line == 0 ? ""
                                                        : statement->key + ": " + statement->text;
  }
  if (const auto* line = item.as<KeyLine>())
    return line->key.empty() ? line->value : line->key + ": " + line->value;
  return player_line(item);
}

std::vector<const Item*> lines_with_no_key(const Document& document) {
  std::vector<const Item*> found;
  for (const Item& item : document.items) {
    if (item.span && item.as<Prose>() != nullptr &&
        document.source.compare(item.span->begin, item.span->end - item.span->begin,
                                item.as<Prose>()->text) == 0)
      found.push_back(&item);
  }
  return found;
}

std::vector<std::string> rules_switched_on(const Reading& reading) {
  RuleNames names = grid_rule_names(reading.puzzle);
  for (const auto& [item, listed] : rule_lists_in(reading.document)) {
    for (const auto& [bundle, meaning] : rule_bundles()) {
      const auto is_it = [&name = bundle](const std::string& one) {
        return compact(one) == compact(name);
      };
      if (bundle != "classic" && std::ranges::any_of(listed, is_it) &&
          std::ranges::none_of(names, is_it))
        names.emplace_back(bundle);
    }
  }
  // The parts of a bundle are in force too.
  for (const Clue& clue : reading.puzzle.clues) {
    if (clue.rule->shape == Shape::whole_grid && clue.rule->statement == nullptr &&
        std::ranges::count(names, clue.rule->name) == 0)
      names.emplace_back(clue.rule->name);
  }
  return names;
}

}  // namespace nobodyhome
