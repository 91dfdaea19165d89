#include "solver_driver/explain/steps.hpp"

#include <fmt/format.h>

#include <numeric>

#include "encoder/base/strings.hpp"
#include "encoder/puzzle/slots.hpp"
#include "solver_driver/explain/mistakes.hpp"
#include "solver_driver/explain/walker.hpp"
#include "solver_driver/search/solution_enumerator.hpp"

namespace nobodyhome::explain {
namespace {

// Finds solutions that agree with some facts. All of this throws Stopped.
class Sampler {
 public:
  Sampler(const Puzzle& puzzle, const Literals& facts, const Cancellation& cancellation,
          const Effort& effort)
      : formula_(encode_reduced(puzzle, facts, effort.passes, cancellation)),
        enumerator_(puzzle, formula_, effort, cancellation) {
    cancellation.report_progress("looking for a solution");
  }

  std::optional<Solution> next() {
    const Outcome outcome = enumerator_.next();
    if (outcome == Outcome::unknown) throw Stopped();
    return outcome == Outcome::satisfiable ? std::optional(enumerator_.solution()) : std::nullopt;
  }

  std::optional<Solution> with_any_of(const Literals& candidates) {
    for (const Literal& candidate : candidates) {
      enumerator_.restrict_to({&candidate, 1});
      if (std::optional<Solution> solution = next()) return solution;
    }
    return std::nullopt;
  }

 private:
  Formula formula_;
  SolutionEnumerator enumerator_;
};

double rating_of(const Record& record, const Notes& start) {
  Rater rater;
  Notes notes = start;
  for (const Taken& taken : record) {
    rater.add(taken.finding, *taken.premises, notes);
    apply(taken.finding, notes);
  }
  return rater.rating();
}

class Guide {
 public:
  Guide(const Puzzle& puzzle, const WalkOptions& options, const Cancellation& cancellation,
        Walk& walk)
      : puzzle_(puzzle), options_(options), outer_(cancellation), walk_(walk), narrator_(puzzle) {}

  // Throws Stopped only before the first step.
  void run(const Effort& effort) {
    Sampler sampler(puzzle_, {}, outer_, effort);
    const std::optional<Solution> solution = sampler.next();
    walk_.status = !solution ? Status::none : (sampler.next() ? Status::multiple : Status::unique);
    if (solution && options_.unwanted)
      walk_.counterexample = sampler.with_any_of(*options_.unwanted);
    if (walk_.counterexample) {
      walk_.end = Walk::End::has_a_false_goal;
      return;
    }
    const bool is_rated = walk_.status == Status::unique && !options_.unwanted;
    walker_ = std::make_unique<Walker>(
        puzzle_, options_.sight, is_rated ? Turn(puzzle_.layout, *solution) : Turn(),
        solution ? Variables(puzzle_).facts_of(*solution) : Literals(),
        solution ? options_.unwanted.value_or(Literals()) : Literals(), cancellation_);
    walk_.notes = walker_->start();
    const bool keeps_all = walk_.status == Status::multiple && !options_.unwanted;
    const bool has_ended = unless_stopped([&] { return take_steps(keeps_all); }).has_value();
    if (has_ended && is_at_its_goal())
      unless_stopped([&] { return seek_a_shorter_way(*solution); });
    const bool is_told = keeps_all || tell_what_is_needed(has_ended);
    show(keeps_all);
    if (has_ended && is_told) walk_.end = end();
  }

 private:
  [[nodiscard]] bool is_at_its_goal() const {
    return options_.unwanted && walk_.status != Status::none && walker_->is_at_its_goal();
  }

  [[nodiscard]] Walk::End end() const {
    if (walk_.status == Status::none) return Walk::End::no_solution;
    if (is_at_its_goal()) return Walk::End::reached_its_goal;
    return walk_.notes.is_solved() ? Walk::End::solved : Walk::End::stuck;
  }

  bool should_stop() {
    if (!outer_.should_stop()) return false;
    if (!grace_) return true;
    if (!end_of_grace_) end_of_grace_ = Cancellation::Clock::now() + *grace_;
    return Cancellation::Clock::now() >= *end_of_grace_;
  }

  bool take_steps(bool tells_at_once) {
    while (!is_at_its_goal()) {
      std::optional<Taken> taken = walker_->next();
      if (!taken) break;
      record_.push_back(std::move(*taken));
      if (tells_at_once) {
        tell(record_.back(), options_.on_step != nullptr);
        show(true);
      }
      outer_.report_progress(
          fmt::format("{} steps, {} cells blank", record_.size(), walker_->notes().blank_cells()));
    }
    return true;
  }

  [[nodiscard]] std::size_t words_for(const Record& record, const Walker& walker) const {
    Narrator narrator(puzzle_);
    Notes notes = walker.start();
    std::size_t words = 0;
    for (const Taken& taken : trimmed(record, notes, {walker.unwanted()})) {
      for (const Deduction& step : narrator.tell(taken, notes)) words += words_of(step.text).size();
      apply(taken.finding, notes);
    }
    return words;
  }

  // The easiest steps may go a long way round where one idea leads straight to the goal. So each
  // idea is tried alone, and then all but each.
  bool seek_a_shorter_way(const Solution& solution) {
    constexpr std::size_t short_enough = 40;
    const auto is_a_chain = [](const Taken& taken) { return taken.finding.idea == Idea::chains; };
    if (options_.sight != nullptr || std::ranges::any_of(record_, is_a_chain)) return true;
    Ideas all = all_ideas();
    all.erase(Idea::chains);
    std::size_t fewest = words_for(record_, *walker_);
    for (const bool is_alone : {true, false}) {
      for (const Idea idea : all) {
        if (fewest <= short_enough) return true;
        Ideas ideas = is_alone ? Ideas{idea} : all;
        if (!is_alone) ideas.erase(idea);
        auto walker = std::make_unique<Walker>(puzzle_, nullptr, Turn(),
                                               Variables(puzzle_).facts_of(solution),
                                               *options_.unwanted, cancellation_);
        walker->keep_to(std::move(ideas));
        Record record;
        for (std::optional<Taken> taken; !walker->is_at_its_goal() && (taken = walker->next());)
          record.push_back(std::move(*taken));
        const std::size_t words = walker->is_at_its_goal() ? words_for(record, *walker) : fewest;
        if (words >= fewest) continue;
        fewest = words;
        record_ = std::move(record);
        walker_ = std::move(walker);
      }
    }
    return true;
  }

  void tell(const Taken& taken, bool in_words) {
    for (Deduction& step : narrator_.tell(taken, walk_.notes, in_words)) {
      if (options_.on_step) notes_before_.push_back(walk_.notes);
      steps_.push_back(std::move(step));
    }
    if (in_words && (!walk_.hardest || steps_.back().effort > walk_.hardest->effort))
      walk_.hardest = steps_.back();
    apply(taken.finding, walk_.notes);
  }

  // What was found is worth a moment past the limit.
  template <class Work>
  auto with_grace(Work work) {
    grace_ = std::chrono::milliseconds(250);
    end_of_grace_.reset();
    return unless_stopped(work);
  }

  bool tell_what_is_needed(bool has_ended) {
    Aim aim{.ruled_out = walker_->unwanted(),
            .places_all = !options_.unwanted && walk_.status != Status::none,
            .may_reorder = has_ended && options_.sight == nullptr && walk_.status != Status::none};
    // Which of the last steps lead anywhere is not known.
    if (!has_ended) aim.ruled_out = walker_->start().lost_in(walker_->notes().marks(), all_slots());
    const std::optional<Record> needed =
        with_grace([&] { return trimmed(record_, walker_->start(), aim); });
    const Record& record = needed ? *needed : record_;
    if (walk_.status == Status::unique) walk_.rating = rating_of(record, walker_->start());
    const auto hardest =
        std::ranges::max_element(record, {}, [](const Taken& one) { return one.finding.effort; });
    // Whether a step leans on the fog is known only once it is in words.
    const bool words_all = options_.on_step || options_.sight != nullptr;
    const auto tell_all = [&] {
      for (const Taken& taken : record) tell(taken, words_all || &taken == &*hardest);
      return true;
    };
    return with_grace(tell_all) && needed;
  }

  [[nodiscard]] Slots all_slots() const {
    Slots slots(walker_->start().marks().size());
    std::iota(slots.begin(), slots.end(), 0);
    return slots;
  }

  void show(bool is_early) {
    walk_.summary = is_early ? Summary{static_cast<int>(steps_.size())} : summary_of(steps_);
    if (!is_early && options_.on_summary) options_.on_summary(walk_.summary);
    for (const Notes& notes : std::exchange(notes_before_, {}))
      options_.on_step(steps_[shown_++], notes);
  }

  const Puzzle& puzzle_;
  const WalkOptions& options_;
  const Cancellation& outer_;
  Walk& walk_;
  std::optional<Cancellation::Clock::duration> grace_;
  std::optional<Cancellation::Clock::time_point> end_of_grace_;
  Cancellation cancellation_{.cancelled = [this] { return should_stop(); }};
  std::unique_ptr<Walker> walker_;
  Record record_;
  Narrator narrator_;
  std::vector<Deduction> steps_;
  /// For each step that has not been shown.
  std::vector<Notes> notes_before_;
  std::size_t shown_ = 0;
};

}  // namespace

bool is_calibrated(const Puzzle& puzzle) {
  const Layout& layout = puzzle.layout;
  return layout.is_ordinary() && layout.rows() == 9 && layout.unknown_numbers() == 0 &&
         !has_clued_digit(puzzle);
}

Walk walk_through(const Puzzle& puzzle, const WalkOptions& options,
                  const Cancellation& cancellation, const Effort& effort) {
  Walk walk{.notes = Walker(puzzle, nullptr, {}, {}, {}, cancellation).start()};
  try {
    Guide(puzzle, options, cancellation, walk).run(effort);
  } catch (const Stopped&) {
    walk.end = Walk::End::stopped;
  }
  return walk;
}

Level level_up_to(const Puzzle& puzzle, const Solution& solution, Level ceiling,
                  const Cancellation& cancellation) {
  // Leaving out the steps that lead nowhere seldom takes off as much as this.
  constexpr double most_shrinkage = 3;
  Walker walker(puzzle, nullptr, Turn(puzzle.layout, solution),
                Variables(puzzle).facts_of(solution), {}, cancellation);
  Rater rater;
  Record record;
  for (Notes notes = walker.start(); std::optional<Taken> taken = walker.next();
       notes = walker.notes()) {
    if (!taken->finding.single) rater.add(taken->finding, *taken->premises, notes);
    record.push_back(std::move(*taken));
    const Level reached = level_of(rater.rating() / most_shrinkage);
    if (reached > ceiling || reached == Level::extreme) return reached;
  }
  return level_of(rating_of(trimmed(record, walker.start(), {.places_all = true}), walker.start()));
}

std::optional<std::vector<std::vector<int>>> after_simple_steps(const Puzzle& puzzle,
                                                                const Literals& ruled_out,
                                                                const Cancellation& cancellation) {
  // Fish and wings take more.
  constexpr double most_effort = 5.5;
  Walker walker(puzzle, nullptr, {}, {}, {}, cancellation, ruled_out);
  walker.keep_to({});
  Notes notes = walker.start();
  for (std::optional<Taken> taken; (taken = walker.next()); apply(taken->finding, notes)) {
    if (taken->finding.is_fatal) return std::nullopt;
    if (taken->finding.effort > most_effort) break;
  }
  return notes.values();
}

Hint hint_for(const Puzzle& puzzle, const Literals& ruled_out, Sight* sight,
              const Cancellation& cancellation, const Effort& effort) {
  Literals facts;
  for (const Literal one : ruled_out) facts.push_back(~one);
  const std::optional<Solution> solution = Sampler(puzzle, facts, cancellation, effort).next();
  if (!solution) return mistakes_among(puzzle, facts, cancellation, effort);

  Walker walker(puzzle, sight, {}, Variables(puzzle).facts_of(*solution), {}, cancellation,
                ruled_out);
  Hint hint{.is_solved = walker.start().is_solved()};
  if (const std::optional<Taken> taken = walker.next())
    hint.steps = Narrator(puzzle).tell(*taken, walker.start());
  hint.values = walker.start().values();
  return hint;
}

}  // namespace nobodyhome::explain
