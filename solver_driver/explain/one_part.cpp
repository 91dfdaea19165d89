#include "solver_driver/explain/finders.hpp"
#include "solver_driver/explain/trial.hpp"
#include "solver_driver/explain/words.hpp"

namespace nobodyhome::explain {
namespace {

// Links are gone over until they show nothing more. Other parts each look once at the same marks,
// so that all that the step says has a reason that is in view.
bool narrow_by_all(const std::vector<Part*>& parts, Marks& marks) {
  if (parts.size() == 1 && !parts.front()->has_stretches) return parts.front()->narrow(marks);
  if (parts.front()->is_a_link) {
    for (Marks before; before != marks;) {
      before = marks;
      if (!std::ranges::all_of(parts, [&](Part* part) { return part->narrow(marks); }))
        return false;
    }
    return true;
  }
  const Marks before = marks;
  for (Part* part : parts) {
    Marks own = before;
    if (part->has_stretches && part->table(own) == nullptr) continue;
    if (!part->narrow(own)) return false;
    for (const int slot : part->slots) {
      if ((marks[slot] &= own[slot]) == 0) return false;
    }
  }
  return true;
}

// Two givens that clash take each other's digit before the first step.
std::string why_nothing_is_left(const Telling& telling, int slot) {
  const Puzzle& puzzle = telling.premises().puzzle();
  const auto slot_of = [&](const Clue& given) {
    return telling.notes().turn().turned(puzzle.layout.slot(given.cell()));
  };
  for (const Clue& own : puzzle.clues) {
    if (!is_placed_outright(puzzle, own) || slot_of(own) != slot) continue;
    for (const Clue& other : puzzle.clues) {
      if (is_placed_outright(puzzle, other) && other.values == own.values &&
          slot < telling.notes().cells() &&
          is_among(slot_of(other), telling.notes().peers_of(slot)))
        return fmt::format("the givens in {} are both {}, and see each other",
                           telling.cells({slot, slot_of(other)}), own.value());
    }
  }
  return "nothing is left for " + telling.claim(slot, 1, 0).subject;
}

class OnePart {
 public:
  OnePart(Parts& parts, Breadth breadth)
      : parts_(parts), premises_(parts.premises()), breadth_(breadth) {
    for (int premise = 0; breadth != Breadth::fact && premise < premises_.size(); ++premise) {
      // The links, the stretches and the whole are looked at in turn.
      std::map<int, std::vector<Part*>> by_size;
      for (Part* part : parts.of(premise)) {
        const bool is_a_stretch = part->slots.size() < premises_[premise].slots.size();
        by_size[part->is_a_link ? 0 : (is_a_stretch ? 1 : 2)].push_back(part);
      }
      for (int level = 0; auto& [size, own] : by_size)
        subjects_.push_back({std::move(own), premises_[premise].slots, level++});
    }
  }

  Find operator()(const Notes& notes) {
    for (; parts_seen_ < parts_.all().size(); ++parts_seen_) {
      Part* const part = parts_.all()[parts_seen_];
      if (part->sort == (breadth_ == Breadth::fact ? Part::Sort::fact : Part::Sort::face))
        subjects_.push_back({{part}, part->slots});
    }
    const Subject* best = nullptr;
    double least = 0;
    for (Subject& subject : subjects_) {
      const int change = notes.last_change(subject.slots);
      if (change <= subject.barren_at || breadth_of(subject, notes) != breadth_) continue;
      Marks marks = notes.marks();
      const bool holds = narrow_by_all(subject.parts, marks);
      if (holds && marks == notes.marks()) {
        subject.barren_at = change;
        continue;
      }
      // A step that places something leads somewhere.
      const bool places = std::ranges::any_of(subject.slots, [&](int slot) {
        return is_single(marks[slot]) && !is_single(notes.mask(slot));
      });
      const double cost = effort_of(subject, notes) - (places || !holds ? 1 : 0);
      if (best == nullptr || cost < least) std::tie(best, least) = std::pair(&subject, cost);
      if (breadth_ == Breadth::wide) break;
    }
    return best == nullptr ? std::nullopt : finding_on(*best, notes);
  }

 private:
  struct Subject {
    std::vector<Part*> parts;
    Slots slots;
    /// How many smaller views of the same premise come before it.
    int level = 0;
    /// The change after which it last forbade nothing.
    int barren_at = -1;
  };

  // The most that must be kept in mind at once.
  static int open_slots_in(const Subject& subject, const Notes& notes) {
    std::ptrdiff_t most = 0;
    for (const Part* part : subject.parts) {
      const std::ptrdiff_t open =
          std::ranges::count_if(part->slots, [&](int slot) { return notes.count(slot) > 1; });
      const bool is_plain = part->sort != Part::Sort::clue && part->sort != Part::Sort::fact;
      most = std::max(most, is_plain ? 1 : open);
    }
    return static_cast<int>(most);
  }

  static Breadth breadth_of(const Subject& subject, const Notes& notes) {
    constexpr int most_at_a_glance = 4;
    const Part& whole = *subject.parts.back();
    if (whole.sort == Part::Sort::fact) return Breadth::fact;
    if (whole.is_wide) return Breadth::wide;
    const bool is_small = whole.sort != Part::Sort::piece && whole.sort != Part::Sort::face &&
                          subject.level == 0 && open_slots_in(subject, notes) <= most_at_a_glance;
    return is_small ? Breadth::glance : Breadth::study;
  }

  static double effort_of(const Subject& subject, const Notes& notes) {
    constexpr int most_counted = 8;
    const Part& whole = *subject.parts.back();
    if (whole.sort == Part::Sort::piece || whole.sort == Part::Sort::face) return 2;
    return 1 + 0.25 * std::min(open_slots_in(subject, notes), most_counted) + 0.5 * subject.level +
           (whole.fact ? whole.fact->effort / 2 : 0);
  }

  // What one cell does to all those a knight's move away, say, is seen at once.
  [[nodiscard]] std::vector<Part*> with_its_twins(Part& part, const Notes& notes) const {
    std::vector<Part*> twins{&part};
    const Premise& premise = premises_[part.premise()];
    // So are all the marks of one kind that each speak for themselves.
    for (int other = 0; is_a_plain_mark(premise, notes) && other < premises_.size(); ++other) {
      if (other != part.premise() && is_a_plain_mark(premises_[other], notes) &&
          premises_[other].clue->rule == premise.clue->rule &&
          premises_[other].in_fog == premise.in_fog && parts_.of(other).size() == 1)
        twins.push_back(parts_.of(other).front());
    }
    if (twins.size() > 1) return twins;
    Marks marks = notes.marks();
    if (premise.sort != Premise::Sort::instance || part.slots.size() != 2 || !part.narrow(marks))
      return twins;
    for (const int cause : part.slots) {
      if (marks[cause] != notes.mask(cause)) continue;
      for (const int other : premises_.about(cause)) {
        if (other == part.premise() || premises_[other].clue != premise.clue ||
            premises_[other].slots.size() != 2 || parts_.of(other).size() != 1)
          continue;
        Marks own = notes.marks();
        if (parts_.of(other).front()->narrow(own) && own != notes.marks() &&
            own[cause] == notes.mask(cause))
          twins.push_back(parts_.of(other).front());
      }
    }
    return twins;
  }

  // The slots whose losses do not follow from those of the others by the clue's links, or by the
  // house that it fills. Plainer steps will see to the rest.
  [[nodiscard]] Slots slots_to_speak_of(const Subject& subject, const Notes& notes) const {
    const Part& whole = *subject.parts.back();
    if (whole.sort != Part::Sort::clue || whole.is_a_link) return subject.slots;
    const Premise& premise = premises_[whole.premise()];
    if (premise.sort != Premise::Sort::clue) return subject.slots;
    std::vector<Part*> plain = parts_.of(whole.premise());
    std::erase_if(plain, [](const Part* part) { return !part->is_a_link; });
    for (const int place : parts_.about(whole.slots.front())) {
      Part* const part = parts_.all()[place];
      if (part->sort == Part::Sort::subsets && premises_.is_house(part->premise()) &&
          std::ranges::includes(whole.slots, part->slots))
        plain.push_back(part);
    }
    Marks after = notes.marks();
    if (plain.empty() || !narrow_by_all(subject.parts, after)) return subject.slots;
    Slots losers = subject.slots;
    std::erase_if(losers, [&](int slot) { return after[slot] == notes.mask(slot); });
    const Cells along = premise.clue->origin.empty() ? Cells() : premise.clue->cells;
    const auto distance = [&](int slot) {
      return std::ranges::find(along, real_cells(premises_, {slot}).front()) - along.begin();
    };
    std::ranges::stable_sort(losers, std::greater(), [&](int slot) {
      const bool is_dark =
          premise.in_fog == Premise::InFog::lit_part && slot < notes.cells() &&
          std::ranges::count(premise.lit, real_cells(premises_, {slot}).front()) == 0;
      return std::tuple(is_dark, size_of(after[slot]), slot < notes.cells() ? distance(slot) : 0);
    });
    Marks kept = after;
    Slots spoken_of;
    for (const int slot : losers) {
      Marks marks = kept;
      marks[slot] = notes.mask(slot);
      if (narrow_by_all(plain, marks) && is_within(marks[slot], after[slot]) &&
          (!spoken_of.empty() || slot != losers.back())) {
        kept[slot] = notes.mask(slot);
      } else {
        spoken_of.push_back(slot);
      }
    }
    return as_a_set(std::move(spoken_of));
  }

  [[nodiscard]] Find finding_on(const Subject& subject, const Notes& notes) const {
    Part& whole = *subject.parts.back();
    Finding finding{.effort = effort_of(subject, notes)};
    std::vector<Part*> all = subject.parts;
    if (whole.sort == Part::Sort::face || whole.sort == Part::Sort::fact) {
      finding.technique = whole.fact ? whole.fact->technique : "no crossing";
      finding.tell = [&whole](Telling& telling) { return words_on_a_part(telling, whole); };
    } else {
      const Clue* clue = premises_[whole.premise()].clue;
      finding.technique = clue == nullptr ? "subset" : technique_for(*clue->rule);
      finding.tell = [&parts = parts_, premise = whole.premise()](Telling& telling) {
        return words_on_a_premise(telling, parts, premise);
      };
      if (all.size() == 1) all = with_its_twins(whole, notes);
    }
    for (const Part* part : all) draw_on(finding, *part);
    finding.narrow =
        [all, others = without(subject.slots, slots_to_speak_of(subject, notes))](Marks& marks) {
          const Marks before = marks;
          if (!narrow_by_all(all, marks)) return false;
          for (const int slot : others) marks[slot] = before[slot];
          return true;
        };
    Find found = concluded(std::move(finding), notes);
    if (!found || !whole.is_wide) return found;
    // To find all that it forbids takes far longer than to confirm some of that.
    found->narrow = nullptr;
    found->most_trials = 1 + 60 / static_cast<int>(1 + found->forbidden.size());
    found->holds = [&parts = parts_, uses = found->uses, slots = found->looks_at,
                    forbidden = found->forbidden,
                    trial = std::make_shared<std::optional<Trial>>()](const Marks& marks) {
      if (!*trial) trial->emplace(parts.premises(), uses, parts.start());
      return (*trial)->forbids_all(cube_for(marks, slots, parts.start()), forbidden);
    };
    return found;
  }

  Parts& parts_;
  const Premises& premises_;
  Breadth breadth_;
  std::vector<Subject> subjects_;
  std::size_t parts_seen_ = 0;
};

}  // namespace

bool is_a_plain_mark(const Premise& premise, const Notes& notes) {
  return premise.clue != nullptr && premise.clue->values.empty() &&
         (premise.slots.size() == 1 ||
          (premise.sort == Premise::Sort::clue && premise.slots.size() == 2 &&
           premise.slots.front() >= notes.cells()));
}

Finder one_part_finder(Parts& parts, Breadth breadth) { return OnePart(parts, breadth); }

Find find_broken_part(Parts& parts, const Notes& notes) {
  Finding finding{.technique = "contradiction", .is_fatal = true};
  for (int slot = 0; slot < notes.variables().projected_slots(); ++slot) {
    if (notes.count(slot) > 0 || !notes.has_a_mask(slot)) continue;
    rest_on(finding, {{slot, ~Mask{0}}});
    finding.tell = [slot](Telling& telling) {
      return telling.because(why_nothing_is_left(telling, slot));
    };
    return finding;
  }
  for (const bool is_subsets : {false, true}) {
    for (Part* part : parts.all()) {
      Marks marks = notes.marks();
      if ((part->sort == Part::Sort::subsets) != is_subsets || part->is_wide ||
          part->sort == Part::Sort::locked || part->narrow(marks))
        continue;
      draw_on(finding, *part);
      finding.narrow = [part](Marks& own) { return part->narrow(own); };
      finding.tell = [&parts, part](Telling& telling) {
        if (part->sort == Part::Sort::clue)
          return words_on_a_premise(telling, parts, part->premise());
        return telling.because(words_on_a_breach(telling, *part, telling.marks()));
      };
      return finding;
    }
  }
  return std::nullopt;
}

}  // namespace nobodyhome::explain
