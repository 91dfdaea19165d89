#include <fmt/ranges.h>

#include "encoder/base/strings.hpp"
#include "encoder/rules/checker.hpp"
#include "encoder/rules/wording.hpp"
#include "solver_driver/explain/trial.hpp"
#include "solver_driver/explain/words.hpp"

namespace nobodyhome::explain {
namespace {

// "r1c1 is 2 or 4", for the few cells whose candidates matter to what a table rules out.
std::string grounds_in_a_table(const Telling& telling, const Part& part) {
  constexpr std::size_t most_named = 4;
  const Marks& anything = telling.premises().anything().marks();
  const Fillings& table = *part.widest_table();
  const Marks widest = table.widened(telling.marks());
  Marks marks = telling.marks();
  Slots needed;
  for (const int slot : part.slots) {
    Marks wider = marks;
    wider[slot] = widest[slot];
    Marks after = wider;
    if (!table.narrow(after) || (!telling.finding().is_fatal &&
                                 std::ranges::includes(telling.notes().lost_in(after, part.slots),
                                                       telling.finding().forbidden))) {
      marks = std::move(wider);
      // The table leaves out what the givens do.
      if (!is_single(marks[slot]) && 2 * size_of(marks[slot]) > size_of(anything[slot])) continue;
    }
    needed.push_back(slot);
  }
  return needed.size() <= most_named ? telling.states(needed) : "";
}

std::string words_on_a_face(const Telling& telling, const Part& face) {
  if (face.slots.size() == 4)
    return fmt::format(
        "{} cannot be a checkerboard, since joining one diagonal would cut the other apart",
        telling.cells(face.slots));
  const Slots known = without(face.slots, open_among(face.slots, telling.marks()));
  constexpr std::size_t most_named = 6;
  return "each colour forms one arc of the rim, or they would cut each other apart" +
         (known.size() <= most_named ? ", and " + telling.states(known) : "");
}

// Cells that always share a class, and are as many as its digits.
Slots whole_class_in(const Lesson& lesson) {
  for (const auto& [classes, cells] : lesson.slots_by_classes()) {
    const auto size = std::ssize(cells);
    if (std::ranges::all_of(classes, [&](int one) { return size_of(lesson.classes[one]) == size; }))
      return cells;
  }
  return {};
}

// The digits that a locked part keeps in the cells that its two units share.
Mask locked_digits(const Part& part, const Marks& marks, const Telling& telling) {
  const Premises& premises = telling.premises();
  return telling.notes().all_digits() &
         ~union_of(without(part.slots, premises[part.uses.back().premise].slots), marks);
}

std::string words_on_locked(const Telling& telling, const Part& part, Mask digits) {
  return fmt::format("the {} of {} {} in {}", telling.digits(digits), telling.name(part.premise()),
                     is_single(digits) ? "is" : "are", telling.name(part.uses.back().premise));
}

std::string words_on_a_broken_unit(const Telling& telling, const Part& part, const Marks& marks) {
  const std::string name = name_of(telling, part);
  const Mask missing = telling.notes().all_digits() & ~union_of(part.slots, marks);
  if (part.sort == Part::Sort::hidden && missing != 0)
    return fmt::format("{} has no place for {}", name, telling.digits(lowest_bit(missing)));
  const Slots crowd = crowded_among(part.slots, marks);
  const Slots open = open_among(crowd, marks);
  if (crowd.size() == 2 && open.empty() && telling.premises().is_house(part.premise()))
    return fmt::format("{} has {} in both {}", name, telling.digits(marks[crowd.front()]),
                       telling.cells(crowd));
  if (crowd.size() == 2 && open.empty())
    return fmt::format("{} are both {} ({})", telling.cells(crowd),
                       telling.digits(marks[crowd.front()]), name);
  if (open.size() == 1) return fmt::format("{} leaves nothing for {}", name, telling.cells(open));
  if (part.sort == Part::Sort::hidden) {
    cp::Tally tally;
    for (const int cell : part.slots) tally.add(marks[cell]);
    for (const int cell : part.slots) {
      if (const Mask alone = marks[cell] & ~tally.twice; !is_single(alone))
        return fmt::format("{} is the only place in {} for {}", telling.cells({cell}), name,
                           telling.digits(alone));
    }
  }
  return fmt::format("{} has {}", name, words_on_a_crowd(telling, crowd, marks));
}

}  // namespace

Slots crowded_among(const Slots& cells, const Marks& marks) {
  const auto is_crowded = [&](const Slots& some) {
    Marks own = marks;
    return !subsets_part({0, some, false})->narrow(own);
  };
  if (!is_crowded(cells)) return {};
  Slots needed = cells;
  for (const int cell : cells) {
    if (Slots rest = without(needed, {cell}); is_crowded(rest)) needed = std::move(rest);
  }
  return needed;
}

std::string words_on_a_crowd(const Telling& telling, const Slots& crowd, const Marks& marks) {
  const Mask digits = union_of(crowd, marks);
  if (crowd.size() == 1) return "nothing for " + telling.cells(crowd);
  return fmt::format(fmt::runtime(crowd.size() == 2 ? "only {} for both {}" : "only {} for {}"),
                     telling.digits(digits), telling.cells(crowd));
}

std::string objection_to(const Telling& telling, int premise, Marks marks, int slot, int bit) {
  const Premises& premises = telling.premises();
  const Clue* clue = premises[premise].clue;
  if (clue == nullptr || clue->rule->words.objects == nullptr) return "";
  marks[slot] = bit_at(bit);
  std::string objection;
  Checker(premises.puzzle())
      .look_at(telling.notes().grid(marks, premises[premise].slots), [&](const Board& board) {
        objection = clue->rule->words.objects(board, telling.notes().turn().real(slot));
      });
  return objection;
}

Mask values_joined(const Part& piece, const Premises& premises) {
  return values_passing(
      std::get<Connected>(premises[piece.premise()].constraints.front().kind).nodes.front(),
      premises.anything());
}

std::string what_is_joined(const Telling& telling, const Part& piece) {
  return telling.claim(piece.slots.front(), values_joined(piece, telling.premises()), 0).predicate;
}

Marks widest_grounds(Premises& premises, Uses uses, bool with_differences, Marks marks,
                     const Literals& forbidden, int trials) {
  const Notes& anything = premises.anything();
  const Slots slots = premises.slots_of(uses);
  std::vector<Constraint> constraints = premises.constraints_of(uses);
  if (with_differences)
    std::ranges::move(differences_among(slots, premises, uses), std::back_inserter(constraints));
  Trial trial(premises, std::move(constraints), slots, anything);
  const auto give_back = [&](const auto& self, std::span<const std::pair<int, Mask>> some) -> void {
    if (some.empty() || trials-- <= 0) return;
    Marks wider = marks;
    for (const auto& [slot, values] : some) wider[slot] |= values;
    if (trial.forbids_all(cube_for(wider, slots, anything), forbidden)) {
      marks = std::move(wider);
    } else if (some.size() > 1) {
      self(self, some.first(some.size() / 2));
      self(self, some.subspan(some.size() / 2));
    }
  };
  Absences whole;
  for (const int slot : slots) {
    if (marks[slot] != anything.mask(slot)) whole.emplace_back(slot, anything.mask(slot));
  }
  std::ranges::stable_sort(whole, std::greater(),
                           [&](const auto& one) { return size_of(marks[one.first]); });
  give_back(give_back, whole);
  Absences singly;
  for (const int slot : slots) {
    if (size_of(marks[slot]) > 2)
      for_each_value(anything.mask(slot) & ~marks[slot],
                     [&](int bit) { singly.emplace_back(slot, bit_at(bit)); });
  }
  give_back(give_back, singly);
  return marks;
}

std::string words_on_a_part(Telling& telling, const Part& part) {
  if (part.sort == Part::Sort::face) return telling.because(words_on_a_face(telling, part));
  const std::string grounds = grounds_in_a_table(telling, part);
  const std::string opening = grounds.empty() ? "" : grounds + ", so ";
  if (!part.is_a_bare_fact)
    return as_sentence(fmt::format("{}by {} and {}, {}", opening, telling.step(part.fact),
                                   telling.name(part.premise()), telling.outcome()));
  const Lesson& lesson = part.fact->lessons.front();
  const Fillings* table = part.table(telling.marks());

  const std::string ways = lesson.sort == Lesson::Sort::total && table != nullptr &&
                                   open_among(part.slots, telling.marks()).size() > 2 &&
                                   only_adds(lesson.addends)
                               ? few_ways(telling, *table, lesson.addends, "+")
                               : "";
  const std::string by = telling.by(part.fact);
  if (!ways.empty())
    return telling.because(fmt::format("{}{} can only be {}", by,
                                       by.empty() ? "that" : telling.cells(part.slots), ways));
  const std::vector<Unit>& units = telling.premises().units();
  const auto unit = std::ranges::find_if(
      units, [&](const Unit& one) { return std::ranges::includes(one.cells, part.slots); });
  const std::string lead = opening.empty() && by.empty() ? "so " : opening + by;
  if (lesson.sort != Lesson::Sort::classes || unit == units.end())
    return as_sentence(lead + telling.outcome());
  const std::string house = telling.name(unit->premise);
  if (const Slots whole = whole_class_in(lesson);
      opening.empty() && std::ranges::includes(whole, telling.losers()))
    return telling.because(fmt::format("{}{} take all the digits of their class in {}", by,
                                       telling.cells(whole), house));
  return as_sentence(
      fmt::format("{}{}, as no digit repeats in {}", lead, telling.outcome(), house));
}

std::string words_on_a_breach(const Telling& telling, const Part& part, const Marks& marks) {
  constexpr std::size_t most_named = 6;
  constexpr int most_trials = 100;
  Premises& premises = telling.premises();
  const Marks& anything = premises.anything().marks();
  Slots named;
  switch (part.sort) {
    case Part::Sort::hidden:
    case Part::Sort::repeats:
    case Part::Sort::subsets:
      return words_on_a_broken_unit(telling, part, marks);
    case Part::Sort::locked: {
      const Mask locked = locked_digits(part, marks, telling);
      const Slots others = without(part.slots, premises[part.premise()].slots);
      const auto cell =
          std::ranges::find_if(others, [&](int one) { return is_within(marks[one], locked); });
      if (cell == others.end()) break;
      return fmt::format("nothing is left for {}, as {}", telling.cells({*cell}),
                         words_on_locked(telling, part, marks[*cell]));
    }
    case Part::Sort::piece:
      return fmt::format("what is {} is cut in two", what_is_joined(telling, part));
    case Part::Sort::face:
      return part.slots.size() == 4 ? telling.cells(part.slots) + " is a checkerboard"
                                    : "a colour has two arcs of the rim";
    case Part::Sort::fact:
      named = part.slots;
      std::erase_if(named, [&](int slot) { return marks[slot] == anything[slot]; });
      break;
    case Part::Sort::clue: {
      if (!part.is_wide) break;
      const Marks needed =
          widest_grounds(premises, {{part.premise()}}, false, marks, {}, most_trials);
      std::ranges::copy_if(part.slots, std::back_inserter(named),
                           [&](int slot) { return needed[slot] != anything[slot]; });
    }
  }
  if (named.empty() || named.size() > most_named) return name_of(telling, part) + " is broken";
  return fmt::format("{} cannot hold when {}", name_of(telling, part),
                     listed(telling.changes(named, anything, marks), "and"));
}

std::string name_of(const Telling& telling, const Part& part) {
  if (part.is_a_bare_fact) return telling.step(part.fact);
  std::string name = telling.name(part.premise());
  if (part.fact) return fmt::format("{} with {}", name, telling.step(part.fact));
  if (part.sort == Part::Sort::piece)
    return fmt::format("to join all that is {}", what_is_joined(telling, part));
  constexpr std::size_t most_in_a_small_instance = 4;
  if (part.sort == Part::Sort::clue &&
      telling.premises()[part.premise()].sort == Premise::Sort::instance && part.slots.size() > 2 &&
      real_cells(telling.premises(), part.slots).size() <= most_in_a_small_instance)
    return fmt::format("{} on {}", name, telling.cells(part.slots));
  if (part.sort == Part::Sort::face)
    return part.slots.size() == 4 ? "no checkerboard" : "the arcs of the rim";
  return name;
}

std::string name_of(const Telling& telling, const Part& part, const Marks& marks, int slot,
                    Mask lost) {
  constexpr auto subsets = std::to_array<std::string_view>({"pair", "triple", "naked quadruple"});
  if (part.sort == Part::Sort::locked) return words_on_locked(telling, part, lost);
  std::string name = name_of(telling, part);
  if (part.sort == Part::Sort::hidden) return "its only place in " + name;
  if (part.sort != Part::Sort::subsets) return name;
  // The digits that some other cells use up.
  Mask digits = 0;
  for_each_value(lost, [&](int bit) {
    Marks supposed = marks;
    supposed[slot] = bit_at(bit);
    digits |= union_of(without(crowded_among(part.slots, supposed), {slot}), marks);
  });
  const Slots open = open_among(part.slots, marks);
  digits &= ~union_of(without(part.slots, open), marks);
  const Mask others = union_of(open, marks) & ~digits & ~union_of(without(part.slots, open), marks);
  const auto size = static_cast<std::size_t>(size_of(digits));
  if (size < 2) return name;
  if (size - 2 < subsets.size())
    return fmt::format("the {} of {} in {}", subsets.at(size - 2), telling.digits(digits), name);
  return fmt::format("the only places for {} in {}", telling.digits(others), name);
}

}  // namespace nobodyhome::explain
