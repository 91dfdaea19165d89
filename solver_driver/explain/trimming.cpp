#include "solver_driver/explain/trimming.hpp"

#include <numeric>

#include "encoder/base/strings.hpp"
#include "solver_driver/explain/patterns.hpp"
#include "solver_driver/explain/telling.hpp"

namespace nobodyhome::explain {
namespace {

/// A step as a Horn clause: once some candidates are gone, it rules out others.
struct Inference {
  const Taken* taken;
  /// Of a single, the way in which it is easiest to see.
  std::optional<Single> single{};
  Literals needs{};
  /// What it must rule out, and all that it can with no more than its needs.
  Literals duty{};
  Literals yield{};
};

// Goes back from the end of a record, as a checker does through a proof of unsatisfiability.
class Reviewer {
 public:
  Reviewer(const Record& record, const Notes& start, const Aim& aim)
      : record_(record),
        start_(start),
        variables_(start.variables()),
        aim_(aim),
        removed_at_(variables_.count() + 1, never_gone),
        swept_at_(removed_at_),
        is_needed_(removed_at_.size()),
        needs_from_(record.size()) {
    Notes notes = start;
    for (int time = 0; time < std::ssize(record); ++time) {
      const Finding& finding = record[time].finding;
      Literals& removed = removed_.emplace_back(finding.forbidden);
      for (const Literal one : placed_.emplace_back(placed_by(finding, notes))) {
        for (const Literal other : notes.ruled_out_by(one)) {
          removed.push_back(other);
          if (aim.places_all)
            swept_at_[other.variable()] = std::min(swept_at_[other.variable()], time);
        }
      }
      removed = as_a_set(std::move(removed));
      std::erase_if(removed, [&](Literal one) { return !notes.has(one); });
      for (const Literal one : removed) removed_at_[one.variable()] = time;
      apply(finding, notes);
    }
    marks_ = notes.marks();
  }

  std::vector<Inference> inferences() && {
    time_ = static_cast<int>(record_.size());
    for (const Literal one : aim_.ruled_out) {
      if (is_gone(one)) set_needed(one, true);
    }
    std::vector<Inference> all;
    while (time_-- > 0) {
      for (const Literal one : removed_[time_])
        marks_[variables_.slot_of(one)] |= start_.bit_of(one);
      if (std::optional<Inference> inference = review()) all.push_back(std::move(*inference));
    }
    std::ranges::reverse(all);
    return all;
  }

 private:
  static constexpr int never_gone = std::numeric_limits<int>::max();

  // Whether a step before this one has removed it.
  [[nodiscard]] bool is_gone(Literal one) const { return removed_at_[one.variable()] < time_; }
  // Whether it would be gone by now without that step.
  [[nodiscard]] bool is_free(Literal one) const { return swept_at_[one.variable()] < time_; }

  void set_needed(Literal one, bool is_needed) {
    if (is_needed_[one.variable()] == is_needed) return;
    is_needed_[one.variable()] = is_needed;
    needs_from_[removed_at_[one.variable()]] += is_needed ? 1 : -1;
  }

  void need(const Literals& all) {
    for (const Literal one : all) {
      if (!is_free(one)) set_needed(one, true);
    }
  }

  // What it adds to keep the step that removed it.
  [[nodiscard]] double price_of(Literal one) const {
    if (is_free(one) || is_needed_[one.variable()]) return 0;
    const int time = removed_at_[one.variable()];
    return needs_from_[time] > 0 ? 0.1 : record_[time].finding.effort;
  }

  [[nodiscard]] Literals gone_from(const Slots& slots) const {
    Literals gone;
    for (const int slot : slots) {
      for (const Literal one : start_.candidates(slot)) {
        if (is_gone(one)) gone.push_back(one);
      }
    }
    return gone;
  }

  Inference review_a_single(const Taken& taken) {
    const Premises& premises = *taken.premises;
    const Literal candidate = taken.finding.single.value();
    Inference best{&taken};
    double least = std::numeric_limits<double>::infinity();
    const auto consider = [&](Single single) {
      Literals needs;
      double price = 0;
      for (const auto& [slot, values] : absences_for(single, premises)) {
        if ((marks_[slot] & values) != 0) return;
        for (const Literal one : start_.candidates_among({slot}, values))
          price += price_of(needs.emplace_back(one));
      }
      if (price >= least) return;
      least = price;
      best = {&taken, single, std::move(needs)};
    };
    consider({candidate, nullptr});
    for (const int unit : premises.units_of(variables_.slot_of(candidate))) {
      if (premises.units()[unit].is_full) consider({candidate, &premises.units()[unit]});
    }
    need(best.needs);
    return best;
  }

  static bool shows(const Finding& finding, const Literals& duty, Marks marks, const Notes& start) {
    if (!finding.stands_on(marks)) return false;
    if (!finding.narrow || !finding.narrow(marks)) return true;
    return !finding.is_fatal && std::ranges::none_of(duty, [&](Literal one) {
      return (marks[start.variables().slot_of(one)] & start.bit_of(one)) != 0;
    });
  }

  // Gives back to the marks each of the groups that the step can do without, many at once if it
  // can. With `takes_over`, it must then rule them out itself.
  void give_back(std::span<const Literals> groups, bool takes_over, Inference& inference,
                 Marks& marks) {
    if (groups.empty() || trials_++ >= inference.taken->finding.most_trials) return;
    Marks wider = marks;
    Literals duty = inference.duty;
    for (const Literals& group : groups) {
      for (const Literal one : group) wider[variables_.slot_of(one)] |= start_.bit_of(one);
      if (takes_over) duty.insert(duty.end(), group.begin(), group.end());
    }
    if (shows(inference.taken->finding, duty, wider, start_)) {
      marks = std::move(wider);
      inference.duty = std::move(duty);
    } else if (groups.size() > 1) {
      give_back(groups.first(groups.size() / 2), takes_over, inference, marks);
      give_back(groups.subspan(groups.size() / 2), takes_over, inference, marks);
    }
  }

  // By the step that removed them and their slot, the dearest first.
  [[nodiscard]] std::vector<Literals> in_groups(const Literals& gone, bool are_needed) const {
    std::map<std::tuple<double, int, int>, Literals> groups;
    for (const Literal one : gone) {
      if (!is_free(one) && is_needed_[one.variable()] == are_needed)
        groups[{-price_of(one), -removed_at_[one.variable()], variables_.slot_of(one)}].push_back(
            one);
    }
    std::vector<Literals> all;
    all.reserve(groups.size());
    for (auto& [key, group] : groups) all.push_back(std::move(group));
    return all;
  }

  std::optional<Inference> review() {
    const Taken& taken = record_[time_];
    const Finding& finding = taken.finding;
    taken.premises->cancellation().throw_if_stopped();
    const auto is_needed = [&](Literal one) { return is_needed_[one.variable()]; };
    Inference inference{&taken};
    std::ranges::copy_if(finding.forbidden, std::back_inserter(inference.duty), is_needed);
    const bool must_place =
        !placed_[time_].empty() &&
        (aim_.places_all || !taken.lit.empty() || needs_from_[time_] > std::ssize(inference.duty));
    if (!must_place && inference.duty.empty() && !finding.is_fatal) return std::nullopt;
    if (finding.given != Finding::Given::no) return inference;
    if (finding.single) return review_a_single(taken);

    Literals settling;
    for (const Literal one : must_place ? placed_[time_] : Literals()) {
      const int slot = variables_.slot_of(one);
      settling = united(std::move(settling), gone_from({slot}));
      std::ranges::copy_if(finding.forbidden, std::back_inserter(inference.duty),
                           [&](Literal other) { return variables_.slot_of(other) == slot; });
    }
    need(settling);
    const Slots slots = finding.all_it_looks_at();
    Literals gone = gone_from(slots);
    Marks marks = marks_;
    trials_ = 0;
    give_back(in_groups(gone, false), false, inference, marks);
    if (finding.narrow && !finding.is_fatal)
      give_back(in_groups(gone, true), true, inference, marks);
    inference.duty = as_a_set(std::move(inference.duty));
    for (const Literal one : inference.duty) set_needed(one, false);
    const auto is_back = [&](Literal one) {
      return (marks[variables_.slot_of(one)] & start_.bit_of(one)) != 0;
    };

    // What is needed anyway, or free, need not hold the step up.
    std::vector<Literals> others;
    for (const Literal one : gone) {
      if (!is_back(one) && (is_free(one) || is_needed(one))) others.push_back({one});
    }
    Literals unpaid = gone;
    std::erase_if(unpaid, is_back);
    need(unpaid);
    if (aim_.may_reorder) give_back(others, false, inference, marks);
    std::erase_if(gone, is_back);
    inference.needs = std::move(gone);
    inference.yield = finding.narrow ? inference.duty : finding.forbidden;
    if (Marks after = marks; finding.narrow && finding.narrow(after)) {
      for (const int slot : finding.looks_at) after[slot] |= ~marks[slot];
      inference.yield = united(start_.lost_in(after, finding.looks_at), inference.duty);
    }
    return inference;
  }

  const Record& record_;
  const Notes& start_;
  const Variables& variables_;
  const Aim& aim_;
  /// For each step.
  std::vector<Literals> removed_;
  std::vector<Literals> placed_;
  /// By variable: when it went, and when a placement that is wanted anyway first ruled it out.
  std::vector<int> removed_at_;
  std::vector<int> swept_at_;
  /// Whether a later step counts on the step that removed it, and for each step how many such it
  /// has.
  std::vector<bool> is_needed_;
  std::vector<int> needs_from_;
  /// The step in hand, and the marks before it.
  int time_ = 0;
  Marks marks_;
  int trials_ = 0;
};

// The step as it is on these notes: its duty, or with `in_full` all that it yields. It takes more
// from those slots only where that is shorter to say.
Find remade(const Inference& inference, const Notes& notes, bool in_full) {
  const Taken& taken = *inference.taken;
  const Variables& variables = notes.variables();
  Finding finding =
      inference.single ? finding_for(*inference.single, *taken.premises) : taken.finding;
  if (finding.single) {
    const int slot = variables.slot_of(*finding.single);
    if (notes.is_placed(slot)) return std::nullopt;
    if (inference.single && notes.count(slot) == 1)
      finding = finding_for({*finding.single, nullptr}, *taken.premises);
    finding.forbidden = notes.candidates(slot);
    std::erase(finding.forbidden, *finding.single);
    return finding;
  }
  if (finding.is_fatal) return finding;
  // Its uses may be too many for only a part of what it forbids.
  Literals due = in_full || finding.has_no_spare ? inference.yield : inference.duty;
  std::erase_if(due, [&](Literal one) { return !notes.has(one); });
  if (due.empty()) return std::nullopt;
  Slots slots;
  for (const Literal one : due) slots.push_back(variables.slot_of(one));
  slots = as_a_set(std::move(slots));
  if (Marks marks = notes.marks(); finding.narrow)
    finding.forbidden = finding.narrow(marks) ? notes.lost_in(marks, slots) : Literals();
  std::erase_if(finding.forbidden, [&](Literal one) {
    return !notes.has(one) || !is_among(variables.slot_of(one), slots);
  });
  finding.forbidden = united(std::move(finding.forbidden), due);
  Slots in_part;
  for (const Literal one : finding.forbidden) {
    if (!std::ranges::binary_search(due, one)) in_part.push_back(variables.slot_of(one));
  }
  const auto words_for = [&](const Literals& lost, const Slots& some) {
    return words_of(losses_in_words(lost, some, notes, taken.premises->puzzle().layout)).size();
  };
  if (!in_full && words_for(due, in_part) <= words_for(finding.forbidden, {}))
    std::tie(finding.forbidden, finding.told_in_part) =
        std::pair(std::move(due), as_a_set(std::move(in_part)));
  return finding;
}

Record in_their_order(const std::vector<Inference>& inferences, Notes notes) {
  Record record;
  for (const Inference& inference : inferences) {
    Find finding = remade(inference, notes, false);
    if (!finding) continue;
    apply(*finding, notes);
    record.push_back({std::move(*finding), inference.taken->premises, inference.taken->lit});
  }
  return record;
}

// Takes singles first, and otherwise the first of the inferences whose needs are met. Nothing if
// that does not reach the aim. Without `in_words`, the record stays empty.
std::optional<Record> with_singles_first(std::vector<const Inference*> waiting, Notes notes,
                                         Premises& premises, const Aim& aim, bool in_words) {
  Record record;
  const auto is_ready = [&](const Inference* one) {
    return std::ranges::none_of(one->needs, [&](Literal needed) { return notes.has(needed); });
  };
  const auto is_left = [&](Literal one) { return notes.has(one); };
  while (aim.places_all ? !notes.is_solved() : std::ranges::any_of(aim.ruled_out, is_left)) {
    const std::vector<Single> singles = singles_in(premises, notes);
    if (!singles.empty() && !in_words) {
      for (const Single single : singles) notes.place(single.candidate);
      continue;
    }
    Find finding = singles.empty() ? std::nullopt : find_single(premises, notes);
    if (!finding) {
      const auto next = std::ranges::find_if(waiting, is_ready);
      if (next == waiting.end()) return std::nullopt;
      if (in_words) finding = remade(**next, notes, true);
      for (const Literal one : in_words ? Literals() : (*next)->yield) notes.remove(one);
      waiting.erase(next);
    }
    if (!finding) continue;
    apply(*finding, notes);
    record.push_back({std::move(*finding), &premises});
  }
  return record;
}

// A step that led somewhere may still be spare, if later steps get there too.
std::optional<Record> without_detours(const std::vector<Inference>& inferences, const Notes& start,
                                      const Aim& aim) {
  constexpr double most_work = 3e6;
  std::vector<const Inference*> kept;
  for (const Inference& inference : inferences) {
    if (!inference.single) kept.push_back(&inference);
  }
  if (kept.empty() || static_cast<double>(kept.size()) * start.cells() * start.cells() > most_work)
    return std::nullopt;
  Premises& premises = *kept.front()->taken->premises;
  std::vector<const Inference*> hardest_first = kept;
  std::ranges::stable_sort(hardest_first, std::greater(),
                           [](const Inference* one) { return one->taken->finding.effort; });
  for (const Inference* inference : hardest_first) {
    premises.cancellation().throw_if_stopped();
    std::vector<const Inference*> rest = kept;
    std::erase(rest, inference);
    if (with_singles_first(rest, start, premises, aim, false)) kept = std::move(rest);
  }
  return with_singles_first(kept, start, premises, aim, true);
}

}  // namespace

Record trimmed(const Record& whole, const Notes& start, const Aim& aim) {
  constexpr int most_rounds = 2;
  std::vector<Inference> inferences = Reviewer(whole, start, aim).inferences();
  Record record;
  for (int round = 0; round < most_rounds && aim.may_reorder; ++round) {
    std::optional<Record> shorter = without_detours(inferences, start, aim);
    if (!shorter) break;
    record = std::move(*shorter);
    inferences = Reviewer(record, start, aim).inferences();
  }
  return in_their_order(inferences, start);
}

}  // namespace nobodyhome::explain
