#include "solver_driver/explain/totals.hpp"

#include "encoder/base/strings.hpp"
#include "encoder/rules/wording.hpp"
#include "solver_driver/explain/telling.hpp"

namespace nobodyhome::explain {
namespace {

// "rows 1 and 2, with box 5 twice".
std::string units_in_words(const Telling& telling, const Multiples& units, int sign) {
  std::map<int, Uses> by_times;
  for (const auto& [unit, times] : units) {
    if (times * sign > 0)
      by_times[times * sign].push_back({telling.premises().units()[unit].premise});
  }
  std::vector<std::string> words;
  words.reserve(by_times.size());
  for (const auto& [times, uses] : by_times)
    words.push_back(telling.names(uses) +
                    (times == 1 ? "" : (times == 2 ? " twice" : fmt::format(" {} times", times))));
  return joined(words, ", with ");
}

int net_of(const Multiples& units) {
  int net = 0;
  for (const auto& [unit, times] : units) net += times;
  return net;
}

Slots side_of(const Addends& addends, int sign) { return slots_in(with_sign(addends, sign)); }

double effort_of(const Combination& combination) {
  return 2 + 0.5 * static_cast<double>(combination.units.size() + combination.sums.size());
}

Find finding_by(const Reckoning& reckoning, const Fact& fact, const Notes& notes,
                const std::function<std::string(const Telling&)>& opening) {
  Marks marks = notes.marks();
  if (reckoning.narrow(marks) && marks == notes.marks()) return std::nullopt;
  Finding finding{.technique = fact->technique,
                  .cites = {fact},
                  .effort = 1 + fact->effort / 2 + 0.4 * reckoning.open_groups(notes.marks())};
  reckoning.ground(finding);
  finding.narrow = [reckoning](Marks& own) { return reckoning.narrow(own); };
  finding.tell = [reckoning, opening](Telling& telling) {
    const std::string reason = reckoning.words(telling);
    return reason.empty() ? as_sentence(opening(telling) + telling.outcome())
                          : telling.because(opening(telling) + reason);
  };
  return concluded(std::move(finding), notes);
}

// "In step 5, ", or nothing right after it.
std::string within(const Telling& telling, const Fact& fact) {
  return telling.by(fact).empty() ? "" : fmt::format("in {}, ", telling.step(fact));
}

}  // namespace

Fact Totals::fact_on_sets(const Multiples& units) const {
  const Addends addends = equation_of({units}, {}, premises_).addends;
  const int net = net_of(units);
  const bool is_of_regions = !premises_.puzzle().layout.boxes();
  Finding fact{.technique = is_of_regions ? "leftovers" : "set equivalence",
               .lessons = {{Lesson::Sort::same_digits, addends, exactly(net)}},
               .effort = 1 + effort_of({units})};
  for (const auto& [unit, times] : units) fact.uses.push_back({premises_.units()[unit].premise});
  fact.tell = [=](Telling& telling) {
    const int sign = net < 0 ? -1 : 1;
    const std::string more = side_in_words(telling, addends, sign);
    const std::string less = side_in_words(telling, addends, -sign);
    const std::string sets = counted(std::abs(net), "whole set");
    const std::string opening =
        fmt::format("Set {} against {}.", units_in_words(telling, units, sign),
                    units_in_words(telling, units, -sign));
    if (less.empty())
      return fmt::format("{} That leaves {}, with {} of digits.", opening, more, sets);
    return fmt::format("{} Shared cells cancel, so {} {} the same {} as {}{}.", opening, more,
                       side_of(addends, sign).size() == 1 ? "holds" : "hold",
                       addends.size() == 2 ? "digit" : "digits", less,
                       net == 0 ? "" : ", and " + sets + " more");
  };
  return std::make_shared<const Finding>(std::move(fact));
}

Finding Totals::fact_on_a_total(const Combination& combination, const Equation& equation,
                                bool folds) const {
  Finding fact{.technique = combination.units.empty() ? "sums together" : "45 rule",
               .lessons = {{Lesson::Sort::total, equation.addends, exactly(equation.total)}},
               .effort = effort_of(combination)};
  Uses sums;
  for (const auto& [sum, times] : combination.sums) sums.push_back({sums_->at(sum).premise});
  sums = tidied(std::move(sums));
  fact.uses = sums;
  Fact sets;
  if (combination.compares_sets()) {
    sets = fact.cites.emplace_back(fact_on_sets(combination.units));
    fact.technique = sets->technique;
  }
  for (const auto& [unit, times] : combination.units)
    fact.uses.push_back({premises_.units()[unit].premise});
  const int whole = equation_of({combination.units}, {}, premises_).total;
  const int taken = whole - equation_of(combination, *sums_, premises_).total;
  const bool only_takes_away = std::ranges::all_of(combination.sums, [&](const auto& sum) {
    return sum.second == -1 && only_adds(sums_->at(sum.first).equation.addends);
  });
  fact.tell = [=, units = combination.units](Telling& telling) {
    const std::string clues = telling.names(sums);
    const std::string statement =
        (folds ? "known digits aside, " : "") + equation_in_words(telling, equation);
    if (units.empty()) return fmt::format("Take {} together. Then {}.", clues, statement);
    if (sets)
      return as_sentence(fmt::format("{}compare the totals of the two sides. {}, {}",
                                     telling.by(sets), sums.empty() ? "So" : "With " + clues,
                                     statement));
    const std::string houses = fmt::format("{} {} {}", units_in_words(telling, units, 1),
                                           units.size() == 1 ? "makes" : "make", whole);
    return as_sentence(only_takes_away
                           ? fmt::format("{}, and {} {} {}. So {}", houses, clues,
                                         sums.size() == 1 ? "makes" : "make", taken, statement)
                           : fmt::format("{}. With {}, {}", houses, clues, statement));
  };
  return fact;
}

void Totals::add(const Combination& combination, const Notes& notes) {
  constexpr std::size_t most_in_a_part = 4;
  const Equation whole = equation_of(combination, *sums_, premises_);
  Equation equation{{}, whole.total};
  Absences known;
  for (const auto [slot, times] : whole.addends) {
    if (notes.count(slot) > 1) {
      equation.addends.push_back({slot, times});
      continue;
    }
    equation.total -= times * notes.digit_at(least_of(notes.mask(slot)));
    known.emplace_back(slot, notes.all_digits() & ~notes.mask(slot));
  }
  if (equation.addends.empty()) return;
  if (equation.total < 0 || (equation.total == 0 && equation.addends.front().times < 0))
    equation = negated(std::move(equation));
  if (!known_.insert(equation).second) return;

  Finding total = fact_on_a_total(combination, equation, !known.empty());
  rest_on(total, std::move(known));
  Entry entry{equation, nullptr, combination.sums.empty() ? total.cites.front() : nullptr, {}};
  entry.total = std::make_shared<const Finding>(std::move(total));
  for (const auto& [sum, times] : combination.sums) entry.sources.push_back(sums_->at(sum).premise);
  const Slots cells = slots_in(equation.addends);
  const auto adds_up = [&](Fillings::Row row) {
    int sum = 0;
    for (std::size_t i = 0; i < row.size(); ++i)
      sum += equation.addends[i].times * notes.digit_at(row[i]);
    return sum == equation.total;
  };
  if (cells.size() <= most_in_a_part) {
    // Two sets of one cell each need no word on totals.
    const Fact& fact =
        entry.sets && whole.addends.size() == 2 && cells.size() == 2 ? entry.sets : entry.total;
    if (std::optional<Fillings> table =
            fillings_of(cells, parts_.start().marks(), premises_, adds_up))
      parts_.add(fact_part(std::move(*table), fact, premises_.keeping_apart(cells), true));
  }
  entries_.push_back(std::move(entry));
}

void Totals::seek(const Notes& notes) {
  constexpr double much_the_same = 0.85;
  const std::size_t open = notes.open_candidates().size();
  if (sought_at_ && static_cast<double>(open) > much_the_same * static_cast<double>(*sought_at_))
    return;
  sought_at_ = open;
  if (!sums_) sums_ = stated_sums(parts_);
  const bool is_nearby = source_ == Source::nearby;
  if (is_nearby && sums_->empty()) return;
  // An equation that no step has cited is stated afresh, with what is known by now.
  std::erase_if(entries_, [&](const Entry& entry) {
    const bool is_stale =
        entry.total.use_count() == 1 && (!entry.sets || entry.sets.use_count() <= 2);
    if (is_stale) known_.erase(entry.equation);
    return is_stale;
  });
  const std::set<Combination> found =
      promising_combinations(is_nearby ? nearby_units(premises_) : comparable_units(parts_, notes),
                             is_nearby, *sums_, premises_, notes);
  std::vector<Combination> in_order(found.begin(), found.end());
  std::ranges::stable_sort(in_order, {}, [](const Combination& one) { return effort_of(one); });
  for (const Combination& combination : in_order) add(combination, notes);
  std::ranges::stable_sort(entries_, {}, [](const Entry& entry) { return entry.total->effort; });
}

Find Totals::by_bounds(const Entry& entry, const Notes& notes) const {
  std::vector<Part*> clues = parts_.tabled_on(slots_in(entry.equation.addends), notes.marks());
  std::erase_if(clues, [&](const Part* part) {
    return part->fact || std::ranges::count(entry.sources, part->premise()) > 0;
  });
  const auto opening = [fact = entry.total](const Telling& telling) {
    return within(telling, fact);
  };
  Find best;
  using enum Reckoning::Way;
  for (const Reckoning::Way way : {least, most, remainders}) {
    const Reckoning plain(entry.equation, way, 0, premises_, notes, {});
    Find found = finding_by(plain, entry.total, notes, opening);
    const bool is_near =
        way == remainders || plain.slack(notes.marks()) < 3 * notes.variables().digits().count();
    if (!found && is_near && !clues.empty())
      found = finding_by({entry.equation, way, 0, premises_, notes, clues}, entry.total, notes,
                         opening);
    keep_the_easier(best, std::move(found));
  }
  return best;
}

Find Totals::by_counts(const Entry& entry, const Notes& notes) const {
  const Lesson& lesson = entry.sets->lessons.front();
  for (const int sign : {1, -1}) {
    const Slots own = side_of(lesson.addends, sign);
    const Slots others = side_of(lesson.addends, -sign);
    if (lesson.range.least != 0 ||
        is_within(union_of(others, notes.marks()), union_of(own, notes.marks())))
      continue;
    Finding finding{.technique = entry.sets->technique,
                    .cites = {entry.sets},
                    .effort = 1 + entry.sets->effort / 2,
                    .looks_at = united(own, others)};
    finding.narrow = [=](Marks& marks) {
      const Mask there = union_of(own, marks);
      return std::ranges::all_of(others, [&](int cell) { return (marks[cell] &= there) != 0; });
    };
    finding.tell = [own, fact = entry.sets](Telling& telling) {
      const Mask lost = telling.lost();
      return telling.because(fmt::format(
          "{}the side with {} has no {}", within(telling, fact),
          name_of(real_cells(telling.premises(), own).front()),
          telling.digits(
              lost != 0 ? lost : telling.notes().all_digits() & ~union_of(own, telling.marks()),
              "or")));
    };
    return concluded(std::move(finding), notes);
  }
  for (const Mask digits : digits_to_count(notes)) {
    const Equation count{lesson.addends, lesson.range.least * size_of(digits)};
    const auto opening = [digits, fact = entry.sets](const Telling& telling) {
      const std::string name = telling.class_name(digits);
      return fmt::format("{}count the {}: ", within(telling, fact),
                         name.empty() ? telling.digits(digits) + "s" : name + " digits");
    };
    for (const Reckoning::Way way : {Reckoning::Way::least, Reckoning::Way::most}) {
      if (Find found =
              finding_by({count, way, digits, premises_, notes, {}}, entry.sets, notes, opening))
        return found;
    }
  }
  return std::nullopt;
}

Find Totals::next(const Notes& notes) {
  Find best;
  for (Entry& entry : entries_) {
    if (best && best->effort <= 1.5 + entry.total->effort / 2) break;
    const int change = notes.last_change(slots_in(entry.equation.addends));
    if (change <= entry.barren_at) continue;
    premises_.cancellation().throw_if_stopped();
    Find found = entry.sets ? by_counts(entry, notes) : std::nullopt;
    if (!found) found = by_bounds(entry, notes);
    if (!found) entry.barren_at = change;
    keep_the_easier(best, std::move(found));
  }
  return best;
}

}  // namespace nobodyhome::explain
