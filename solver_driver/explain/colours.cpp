#include "encoder/base/strings.hpp"
#include "encoder/rules/wording.hpp"
#include "solver_driver/explain/finders.hpp"
#include "solver_driver/explain/words.hpp"

namespace nobodyhome::explain {
namespace {

/// Two or three sets of digits. A digit may be in none.
using Classes = std::vector<Mask>;
/// A class for each of some cells.
using Pattern = std::vector<int>;

constexpr std::size_t most_classes = 3;
// As many as there are ways to give three colours their classes.
constexpr std::size_t most_patterns = 6;

int class_of(int bit, const Classes& classes) {
  return static_cast<int>(
      std::ranges::find_if(classes, [&](Mask digits) { return (digits & bit_at(bit)) != 0; }) -
      classes.begin());
}

/// The pairs of classes that two cells may have, as a bit for each.
using ClassPairs = unsigned;
constexpr ClassPairs pair_of(int a, int b) { return 1U << (a * (most_classes + 1) + b); }

/// What a part says of the classes of two of its cells.
struct Tie {
  Part* part;
  int from;
  int to;
  ClassPairs pairs;
};

ClassPairs pairs_in(const Fillings& table, int from, int to, const Classes& classes,
                    const Marks& marks) {
  const std::size_t a = place_in(table.slots(), from);
  const std::size_t b = place_in(table.slots(), to);
  ClassPairs pairs = 0;
  table.for_each_row(marks, [&](Fillings::Row row) {
    pairs |= pair_of(class_of(row[a], classes), class_of(row[b], classes));
  });
  return pairs;
}

// Whether the class of either cell tells that of the other, or of three classes, rules one out.
bool is_a_tie(ClassPairs pairs, int classes) {
  ClassPairs all_unlike = 0;
  Mask firsts = 0;
  Mask seconds = 0;
  for (int a = 0; a <= classes; ++a) {
    for (int b = 0; b <= classes; ++b) {
      if (a != b && a < classes && b < classes) all_unlike |= pair_of(a, b);
      if ((pairs & pair_of(a, b)) == 0) continue;
      if (a == classes || b == classes) return false;
      firsts |= bit_at(a);
      seconds |= bit_at(b);
    }
  }
  const int count = std::popcount(pairs);
  return pairs == all_unlike ||
         (count > 1 && count == size_of(firsts) && count == size_of(seconds));
}

/// Cells that ties join, and each way to give them classes.
struct Colouring {
  Slots cells;
  std::vector<Pattern> patterns;

  [[nodiscard]] std::vector<Pattern> patterns_on(const Slots& some) const {
    std::vector<Pattern> own;
    for (const Pattern& pattern : patterns) {
      own.emplace_back();
      for (const int cell : some) own.back().push_back(pattern[place_in(cells, cell)]);
    }
    return as_a_set(std::move(own));
  }
};

// It grows by the cell that leaves the fewest patterns, for as long as those stay few.
Colouring colouring_from(int first, const std::vector<Tie>& ties, int classes) {
  std::map<int, std::vector<const Tie*>> ties_at;
  for (const Tie& tie : ties) {
    ties_at[tie.from].push_back(&tie);
    ties_at[tie.to].push_back(&tie);
  }
  Colouring own{{first}, {}};
  for (int one = 0; one < classes; ++one) own.patterns.push_back({one});
  const auto with = [&](int cell) {
    const auto place = static_cast<std::ptrdiff_t>(place_in(own.cells, cell));
    std::vector<Pattern> patterns;
    for (const Pattern& pattern : own.patterns) {
      for (int one = 0; one < classes; ++one) {
        const auto allows = [&](const Tie* tie) {
          const int other = tie->from == cell ? tie->to : tie->from;
          if (!is_among(other, own.cells)) return true;
          const int known = pattern[place_in(own.cells, other)];
          return (tie->pairs & (tie->from == cell ? pair_of(one, known) : pair_of(known, one))) !=
                 0;
        };
        if (!std::ranges::all_of(ties_at[cell], allows)) continue;
        Pattern& longer = patterns.emplace_back(pattern);
        longer.insert(longer.begin() + place, one);
      }
    }
    return patterns;
  };
  for (Slots waiting{first}; !waiting.empty();) {
    const int next = waiting.back();
    waiting.pop_back();
    for (const Tie* tie : ties_at[next]) {
      const int cell = tie->from == next ? tie->to : tie->from;
      if (is_among(cell, own.cells)) continue;
      std::vector<Pattern> patterns = with(cell);
      if (patterns.size() > most_patterns) continue;
      own = {united(std::move(own.cells), {cell}), std::move(patterns)};
      waiting.insert(waiting.begin(), cell);
    }
  }
  return own;
}

std::string patterns_in_words(const Telling& telling, const Lesson& lesson,
                              const std::vector<std::string>& names) {
  const std::map<Pattern, Slots> by_column = lesson.slots_by_classes();
  std::vector<std::string> groups;
  groups.reserve(by_column.size());
  for (const auto& [column, cells] : by_column) groups.push_back(telling.cells(cells));
  const Slots all = slots_in(lesson.addends);
  if (groups.size() == 1) {
    std::vector<std::string> ways;
    for (const int one : by_column.begin()->first)
      ways.push_back((all.size() == 2 ? "both " : "all ") + names[one]);
    return fmt::format("{} are {}", groups.front(), listed(ways, "or"));
  }
  const auto has_each_once = [&](const Pattern& pattern) {
    return as_a_set(pattern).size() == groups.size();
  };
  const bool is_any_order = std::ranges::all_of(lesson.patterns, has_each_once) &&
                            lesson.patterns.size() == (names.size() == 2 ? 2 : most_patterns);
  if (is_any_order && names.size() == 2 && all.size() > 2)
    return fmt::format("{} {} {} and {} {}, or the other way round", groups[0],
                       by_column.begin()->second.size() == 1 ? "is" : "are", names[0], groups[1],
                       names[1]);
  if (is_any_order && all.size() == groups.size())
    return fmt::format("{} are {}", telling.cells(all),
                       groups.size() == names.size() ? listed(names, "and") + " in some order"
                                                     : "of different classes");
  if (is_any_order)
    return fmt::format("each of these has a class of its own: {}", joined(groups, "; "));
  std::vector<std::string> ways;
  for (std::size_t way = 0; way < lesson.patterns.size(); ++way) {
    std::vector<std::string> own;
    own.reserve(by_column.size());
    for (const auto& [column, cells] : by_column)
      own.push_back(telling.cells(cells) + " in " + names[column[way]]);
    ways.push_back(listed(own, "and"));
  }
  return "that puts " + joined(ways, "; or ");
}

std::string colouring_in_words(const Telling& telling, const Lesson& lesson,
                               const std::vector<Tie>& ties) {
  std::vector<std::string> names;
  for (const Mask digits : lesson.classes) {
    std::string name = telling.class_name(digits);
    if (name.empty())
      name = fmt::format("{{{}}}", fmt::join(telling.notes().digits_in(digits), ","));
    names.push_back(std::move(name));
  }
  Uses clues;
  std::vector<std::string> sources;
  for (const Tie& tie : ties) {
    if (tie.part->fact) sources.push_back(name_of(telling, *tie.part));
    if (!tie.part->fact) clues.push_back({tie.part->premise()});
  }
  sources = as_a_set(std::move(sources));
  if (!clues.empty()) sources.insert(sources.begin(), telling.names(tidied(clues)));
  return fmt::format("Follow {} along {}: {}.", listed(names, "and"), listed(sources, "and"),
                     patterns_in_words(telling, lesson, names));
}

class Colours {
 public:
  explicit Colours(Parts& parts) : parts_(parts), premises_(parts.premises()) {}

  Find operator()(const Notes& notes) {
    if (!all_classes_) all_classes_ = classes_to_follow();
    for (std::size_t i = 0; i < all_classes_->size(); ++i) {
      const Classes& classes = (*all_classes_)[i];
      const std::vector<Tie> ties = ties_for(i, notes);
      Slots done;
      for (const Tie& tie : ties) {
        if (is_among(tie.from, done)) continue;
        premises_.cancellation().throw_if_stopped();
        const Colouring colouring =
            colouring_from(tie.from, ties, static_cast<int>(classes.size()));
        done = united(std::move(done), colouring.cells);
        if (colouring.cells.size() > 2) add_parts(colouring, ties, classes, notes);
      }
    }
    return std::nullopt;
  }

 private:
  // The usual ones, and those that a clue on two cells maps onto each other.
  [[nodiscard]] std::vector<Classes> classes_to_follow() const {
    const Notes& start = parts_.start();
    std::vector<Classes> all;
    for (const Partition& partition : usual_partitions(start)) {
      Classes classes;
      for (const DigitClass& one : partition) classes.push_back(one.digits);
      // Nobody thinks in threes unless a line asks for it.
      const auto asks_for_it = [&](Part* part) {
        return premises_[part->premise()].slots.size() > 2 && !part->fact &&
               part->widest_table() != nullptr && ties_in(*part, all.front(), start).empty() &&
               std::ranges::any_of(ties_in(*part, classes, start), [](const Tie& tie) {
                 return std::popcount(tie.pairs) == most_patterns;
               });
      };
      if (classes.size() == 2 || std::ranges::any_of(parts_.all(), [&](Part* part) {
            return !part->uses.empty() && asks_for_it(part);
          }))
        all.push_back(std::move(classes));
    }
    for (const Part* part : parts_.all()) {
      const Fillings* table = part->table(start.marks());
      if (table == nullptr || part->slots.size() != 2 || part->slots.back() >= start.cells())
        continue;
      std::vector<std::vector<Mask>> components;
      for (const auto& [bit, masks] :
           table->spread(start.marks(), [](Fillings::Row row) { return row[0]; })) {
        std::vector<Mask> own = masks;
        std::erase_if(components, [&](const std::vector<Mask>& other) {
          if ((other[1] & own[1]) == 0) return false;
          own = {own[0] | other[0], own[1] | other[1]};
          return true;
        });
        components.push_back(std::move(own));
      }
      Classes classes;
      int digits = 0;
      for (const std::vector<Mask>& component : components)
        digits += size_of(classes.emplace_back(component[0]));
      const auto is_known = [&](const Classes& other) {
        return std::ranges::is_permutation(classes, other);
      };
      if (classes.size() > 1 && classes.size() <= most_classes &&
          digits + 1 >= size_of(start.all_digits()) && std::ranges::none_of(classes, is_single) &&
          std::ranges::none_of(all, is_known))
        all.push_back(std::move(classes));
    }
    return all;
  }

  static std::vector<Tie> ties_in(Part& part, const Classes& classes, const Notes& notes) {
    const Fillings* table = part.table(notes.marks());
    Slots cells = open_among(part.slots, notes.marks());
    std::erase_if(cells, [&](int slot) { return slot >= notes.cells(); });
    std::vector<Tie> ties;
    if (table == nullptr || cells.size() < 2) return ties;
    std::vector<std::size_t> places;
    places.reserve(cells.size());
    for (const int cell : cells) places.push_back(place_in(part.slots, cell));
    std::vector<ClassPairs> pairs(cells.size() * cells.size());
    Pattern pattern(cells.size());
    table->for_each_row(notes.marks(), [&](Fillings::Row row) {
      for (std::size_t i = 0; i < cells.size(); ++i) {
        pattern[i] = class_of(row[places[i]], classes);
        for (std::size_t j = 0; j < i; ++j)
          pairs[j * cells.size() + i] |= pair_of(pattern[j], pattern[i]);
      }
    });
    for (std::size_t i = 0; i < pairs.size(); ++i) {
      if (pairs[i] != 0 && is_a_tie(pairs[i], static_cast<int>(classes.size())))
        ties.push_back({&part, cells[i / cells.size()], cells[i % cells.size()], pairs[i]});
    }
    return ties;
  }

  std::vector<Tie> ties_for(std::size_t which, const Notes& notes) {
    std::vector<Tie> all;
    for (Part* part : parts_.all()) {
      if (part->widest_table() == nullptr ||
          (part->fact && part->fact->lessons.front().sort == Lesson::Sort::classes) ||
          (part->fact && part->slots.size() > 2))
        continue;
      auto& [found_at, ties] =
          ties_.try_emplace({part, which}, -1, std::vector<Tie>()).first->second;
      const int change = notes.last_change(part->slots);
      if (std::exchange(found_at, change) != change)
        ties = ties_in(*part, (*all_classes_)[which], notes);
      all.insert(all.end(), ties.begin(), ties.end());
    }
    return all;
  }

  // With no more ties than it takes.
  static Fact fact_on(const Lesson& lesson, const Colouring& colouring, std::vector<Tie> ties) {
    const Slots cells = slots_in(lesson.addends);
    std::erase_if(ties, [&](const Tie& tie) {
      return !is_among(tie.from, colouring.cells) || !is_among(tie.to, colouring.cells);
    });
    const auto drop = [&](auto is_dropped) {
      std::vector<Tie> rest = ties;
      if (std::erase_if(rest, is_dropped) == 0) return;
      const Colouring own =
          colouring_from(cells.front(), rest, static_cast<int>(lesson.classes.size()));
      if (std::ranges::includes(own.cells, cells) && own.patterns_on(cells) == lesson.patterns)
        ties = std::move(rest);
    };
    const std::vector<Tie> all(ties.rbegin(), ties.rend());
    for (const Tie& tie : all) drop([&](const Tie& other) { return other.part == tie.part; });
    Finding fact{.technique = "colouring", .lessons = {lesson}, .effort = 2};
    std::set<const Part*> parts;
    for (const Tie& tie : ties) {
      if (parts.insert(tie.part).second) draw_on(fact, *tie.part);
    }
    fact.effort += std::min(0.5 * static_cast<double>(parts.size()), 3.0);
    fact.holds = [ties, classes = lesson.classes](const Marks& marks) {
      return std::ranges::all_of(ties, [&](const Tie& tie) {
        const Fillings* table = tie.part->table(marks);
        return table != nullptr &&
               is_within(pairs_in(*table, tie.from, tie.to, classes, marks), tie.pairs);
      });
    };
    fact.tell = [lesson, ties](Telling& telling) {
      return colouring_in_words(telling, lesson, ties);
    };
    return std::make_shared<const Finding>(std::move(fact));
  }

  // Unless it is known, or one clue shows it anyway.
  void add_part(const Slots& cells, Part* clue, const Colouring& colouring,
                const std::vector<Tie>& ties, const Classes& classes, const Notes& notes) {
    if (cells.size() < 2) return;
    const Lesson lesson{.sort = Lesson::Sort::classes,
                        .addends = each_once(cells),
                        .classes = classes,
                        .patterns = colouring.patterns_on(cells)};

    if (!added_.emplace(clue, cells, classes, lesson.patterns).second) return;
    const Slots& slots = clue != nullptr ? clue->slots : cells;
    const auto fits = [&](const Slots& all, Fillings::Row row) {
      return std::ranges::any_of(lesson.patterns, [&](const Pattern& pattern) {
        return std::ranges::equal(cells, pattern, {}, [&](int cell) {
          return class_of(row[place_in(all, cell)], classes);
        });
      });
    };
    const auto shows_it = [&](const Part* part) {
      if (part->fact || !std::ranges::includes(part->slots, cells)) return false;
      bool all_fit = true;
      part->table(notes.marks())->for_each_row(notes.marks(), [&](Fillings::Row row) {
        all_fit = all_fit && fits(part->slots, row);
      });
      return all_fit;
    };
    if (std::ranges::any_of(
            clue != nullptr ? std::vector{clue} : parts_.tabled_on(cells, notes.marks()), shows_it))
      return;
    const auto is_kept = [&](Fillings::Row row) { return fits(slots, row); };
    std::optional<Fillings> table;
    if (clue != nullptr) {
      table = clue->widest_table()->those(clue->widest_table()->widened(notes.marks()), is_kept);
    } else {
      table = fillings_of(cells, parts_.start().marks(), premises_, is_kept);
      if (!table) table = fillings_of(cells, notes.marks(), premises_, is_kept);
    }
    if (table)
      parts_.add(fact_part(std::move(*table), fact_on(lesson, colouring, ties),
                           clue != nullptr ? clue->uses : premises_.keeping_apart(cells),
                           clue == nullptr));
  }

  void add_parts(const Colouring& colouring, const std::vector<Tie>& ties, const Classes& classes,
                 const Notes& notes) {
    for (Part* part : parts_.tabled_on(colouring.cells, notes.marks())) {
      const bool has_a_whole =
          !part->fact && part->is_a_link && !parts_.of(part->premise()).back()->is_a_link &&
          parts_.of(part->premise()).back()->slots == premises_[part->premise()].slots &&
          parts_.of(part->premise()).back()->widest_table() != nullptr;
      if (!part->fact && !has_a_whole)
        add_part(in_both(part->slots, colouring.cells), part, colouring, ties, classes, notes);
    }
    for (const Unit& unit : premises_.units()) {
      if (unit.is_full)
        add_part(in_both(unit.cells, colouring.cells), nullptr, colouring, ties, classes, notes);
    }
  }

  Parts& parts_;
  const Premises& premises_;
  std::optional<std::vector<Classes>> all_classes_;
  /// By part and classes: the change at which its ties were found, and those.
  std::map<std::pair<const Part*, std::size_t>, std::pair<int, std::vector<Tie>>> ties_;
  std::set<std::tuple<const Part*, Slots, Classes, std::vector<Pattern>>> added_;
};

}  // namespace

Finder colour_finder(Parts& parts) { return Colours(parts); }

}  // namespace nobodyhome::explain
