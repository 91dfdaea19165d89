#include "encoder/formats/guess/guess.hpp"

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/document/restyles.hpp"
#include "encoder/formats/guess/hints.hpp"
#include "encoder/formats/guess/kinds.hpp"
#include "encoder/formats/guess/witness.hpp"
#include "encoder/language/in_force.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/checker.hpp"
#include "encoder/rules/clues.hpp"
#include "encoder/rules/wording.hpp"

namespace nobodyhome {
namespace guess {
namespace {

struct Guess {
  const Rule* rule = nullptr;
  std::vector<Clue> clues{};
  /// As `Hints::fit` and `surprise_of` give them.
  double fit = 0;
  double surprise = 0;
  std::vector<int> faults{};

  /// The less likely it is that the solution obeys it by chance, the less the prose has to say.
  [[nodiscard]] bool is_credible() const {
    return (fit >= 0.55 && surprise > 0) || (fit >= 0.33 && surprise >= 3) ||
           (fit >= 0.15 && surprise >= 10);
  }
  [[nodiscard]] double merit() const { return fit + std::min(surprise, 40.0) / 50; }
};

class Guesser {
 public:
  Guesser(Document& document, const Cancellation& cancellation)
      : document_(document),
        cancellation_(cancellation),
        hints_(document.ruleset() + '\n' + document.rules_text()),
        witness_(document.layout, document.solution()),
        puzzle_(document.puzzle()) {
    for (const Item& item : document.items) {
      for (Drawing& shape : item.is_on&& item.as<Drawing>() != nullptr
                                ? as_shapes(*item.as<Drawing>())
                                : Drawings()) {
        drawings_.push_back(std::move(shape));
        owners_.push_back(item.id);
      }
    }
  }

  Diagnostics run() {
    leave_out_what_the_solution_breaks();
    Families families = families_in(drawings_, puzzle_.layout);
    for (auto& [key, family] : families) guess_at(family);
    guess_at_what_ties_marks(families);
    guess_at_the_whole_grid();
    std::set<ItemId> broken_up;
    for (const Drawing* drawing : replaced_) broken_up.insert(owners_[drawing - drawings_.data()]);
    std::erase_if(document_.items, [&](const Item& item) { return broken_up.contains(item.id); });
    for (std::size_t i = 0; i < drawings_.size(); ++i) {
      if (broken_up.contains(owners_[i]) && !replaced_.contains(&drawings_[i]))
        document_.items.push_back({drawings_[i]});
    }
    if (!explained_.rules.empty() && !document_.explained().empty())
      document_.items.push_back({explained_});
    add_caveat("rules were guessed from drawings and prose, so some may be missing or misread");
    document_.is_guessed = true;
    give_ids(document_.items);
    return std::move(warnings_);
  }

 private:
  void add_caveat(std::string text) {
    document_.items.push_back({Prose{Prose::Role::caveat, std::move(text)}});
  }

  // In another program's puzzle, the prose must give such clues another meaning than the file does.
  // In a text of ours, or for givens and houses, the solution or the clue is simply wrong.
  void leave_out_what_the_solution_breaks() {
    Solution grid = blank_solution(puzzle_.layout);
    grid.digits = document_.solution();
    std::set<std::string_view> broken;
    for (const Violation& violation : Checker(puzzle_).violations(grid)) {
      if (document_.format == Format::text || !document_.all<KeyLine>().empty() ||
          violation.rule == rules::given.name || !witness_.obeys(puzzle_.with_clues({})))
        refuse(Code::cannot_guess,
               "the embedded solution cannot test a guess, since it does not fit the puzzle: {}",
               violation.message);
      broken.insert(violation.rule);
    }
    std::erase_if(document_.items, [&](const Item& item) {
      return item.as<ClueItem>() != nullptr &&
             broken.contains(item.as<ClueItem>()->clue.rule->name);
    });
    for (const std::string_view name : broken)
      add_caveat(
          fmt::format("every {} was left out, since the embedded solution does not obey that rule "
                      "as we read it",
                      name));
    puzzle_ = document_.puzzle();
  }

  // `context` are clues that the rule speaks of, which the solution is known to obey.
  std::optional<Guess> tested(const Rule& rule, const std::function<void(Puzzle&)>& add_clues,
                              const std::vector<std::string_view>& names, std::string_view colour,
                              const std::vector<Clue>& context = {}) {
    cancellation_.throw_if_stopped();
    try {
      Puzzle trial = puzzle_.with_clues(context);
      add_clues(trial);
      require_meaning(trial);
      if (!witness_.obeys(trial)) return std::nullopt;
      Guess guess{&rule, {trial.clues.begin() + std::ssize(context), trial.clues.end()}};
      guess.fit = hints_.fit(names, sentence_for(rule, trial), colour);
      // A passage may also put the rule's name in other words.
      if (!names.empty())
        guess.fit = std::max({guess.fit, hints_.fit(names, rule.words.meaning, colour),
                              0.4 * hints_.fit({}, rule.name, colour)});
      guess.faults = witness_.faults_by_chance(trial);
      if (!context.empty())
        std::ranges::transform(guess.faults, witness_.faults_by_chance(puzzle_.with_clues(context)),
                               guess.faults.begin(), std::minus());
      const bool is_on_the_whole_grid = !is_a_clue_of_its_own(guess.clues.front());
      guess.surprise = surprise_of(
          guess.faults, is_on_the_whole_grid ? std::nullopt : std::optional(guess.clues.size()));
      return guess;
    } catch (const Refusal&) {
      return std::nullopt;
    }
  }

  // A mark with no label may have the usual value, that of a preset, or one that the prose names.
  [[nodiscard]] std::set<std::optional<int>> values_for(const Rule& rule) const {
    std::set<std::optional<int>> values{std::nullopt};
    if (rule.values != Values::number && rule.values != Values::other_number) return values;
    values.insert(hints_.numbers().begin(), hints_.numbers().end());
    for (const Preset& preset : rule.spelling.presets) values.insert(preset.value(puzzle_.layout));
    return values;
  }

  std::optional<Guess> guess_with(const Rule& rule, std::optional<int> value,
                                  const Family& family) {
    const Layout& layout = puzzle_.layout;
    const bool is_usual =
        !value || (rule.form.usual_value != nullptr && value == rule.form.usual_value(layout));
    std::vector<std::string_view> names = is_usual || rule.form.usual_value == nullptr
                                              ? names_for(rule)
                                              : std::vector<std::string_view>();
    for (const Preset& preset : rule.spelling.presets) {
      if (value == preset.value(layout)) names.push_back(preset.name);
    }
    const auto add_clues = [&](Puzzle& trial) {
      for (const Mark& mark : family.marks)
        trial.clues.push_back(clue_for(rule, mark, value, layout));
      sort_clues(trial);
      trial.clues.erase(std::unique(trial.clues.begin(), trial.clues.end()), trial.clues.end());
    };
    return tested(rule, add_clues, names,
                  family.colour.empty() ? "" : common_name_of(family.colour));
  }

  void guess_at(Family& family) {
    // The circles that count each other are often the bulbs of other clues too.
    std::erase_if(family.marks, [&](const Mark& mark) {
      return family.form != Form::all_cells &&
             std::ranges::all_of(mark.parts,
                                 [&](const Drawing* part) { return used_.contains(part); });
    });
    std::vector<Guess> guesses;
    for (const Rule* rule :
         family.marks.empty() ? std::vector<const Rule*>() : kinds_drawn_as(family.form)) {
      for (const std::optional<int> value : values_for(*rule)) {
        std::optional<Guess> guess = guess_with(*rule, value, family);
        if (guess && guess->is_credible()) guesses.push_back(std::move(*guess));
      }
    }
    std::ranges::stable_sort(guesses, std::greater(), &Guess::merit);
    std::set<const Rule*> taken;
    for (Guess& guess : guesses) {
      // A line may have two rules, if the prose leaves no doubt of the second.
      const bool is_a_second = family.form == Form::joined_line && guess.fit >= 0.8 &&
                               guess.surprise >= 8 && guess.faults != guesses.front().faults &&
                               !taken.contains(guess.rule);
      if (!taken.empty() && !is_a_second) continue;
      taken.insert(guess.rule);
      replace(family, guess);
    }
  }

  void replace(const Family& family, Guess& guess) {
    std::erase_if(guess.clues,
                  [&](const Clue& clue) { return std::ranges::count(puzzle_.clues, clue) > 0; });
    // Areas have no usual look, so the setter's shading stays.
    const bool keeps_its_drawings =
        guess.clues.empty() || guess.rule->look.style == Look::Style::area;
    for (const Mark& mark : family.marks) {
      used_.insert(mark.parts.begin(), mark.parts.end());
      if (!keeps_its_drawings) replaced_.insert(mark.parts.begin(), mark.parts.end());
    }
    if (guess.clues.empty()) return;
    keep_the_look(guess, family.colour, keeps_its_drawings);
    adopt(guess, fmt::format("{} of {}", counted(guess.clues.size(), "clue"), guess.rule->name));
  }

  // The prose speaks of the clues by the setter's colours.
  void keep_the_look(const Guess& guess, const std::string& colour, bool hides) {
    const Look& look = guess.rule->look;
    Styling styling{.is_hidden = hides};
    if (!hides && !colour.empty() && common_name_of(colour) != common_name_of(look.colour))
      styling.colour = colour;
    if (!hides && !look.prefix.empty()) styling.label = "{}";
    for (const Clue& clue : styling == Styling() ? std::vector<Clue>() : guess.clues)
      document_.items.push_back({Restyle{{guess.rule}, distinct(places_of(clue)), styling}});
  }

  void adopt(const Guess& guess, const std::string& what) {
    for (const Clue& clue : guess.clues) {
      document_.items.push_back({ClueItem{.clue = clue, .is_guessed = clue.rule == guess.rule}});
      puzzle_.clues.push_back(clue);
    }
    if (std::ranges::count(explained_.rules, guess.rule) == 0)
      explained_.rules.push_back(guess.rule);
    warnings_.push_back(
        diagnose(with_fact(Code::guessed, "rule", guess.rule->name), "guessed {}", what));
  }

  // Such as that all the cages with no number have one sum.
  void guess_at_what_ties_marks(const Families& families) {
    std::map<std::string, std::vector<Cells>> groups;
    for (const Clue& clue : puzzle_.clues) {
      if (clue.values.empty() && clue.origin.empty() && !clue.cells.empty() &&
          clue.rule->shape != Shape::cell && clue.rule != &rules::extra_region)
        groups[std::string(clue.rule->name)].push_back(clue.cells);
    }
    for (const auto& [key, family] : families) {
      for (const Mark& mark : family.marks) {
        if ((family.form == Form::cage || family.form == Form::joined_line) && mark.label.empty() &&
            !used_.contains(mark.parts.front()))
          groups[key.second].push_back(mark.cells);
      }
    }
    for (const auto& group : groups) {
      std::optional<Guess> best;
      for (const Rule* rule :
           group.second.size() < 3 ? std::span<const Rule* const>() : catalog()) {
        if (rule->shape != Shape::parts || rule->values != Values::none) continue;
        const auto add_the_tie = [&](Puzzle& trial) {
          Clue clue{rule};
          clue.set_parts(group.second);
          add_clue(trial, std::move(clue));
        };
        std::optional<Guess> guess = tested(*rule, add_the_tie, names_for(*rule), "");
        if (guess && guess->fit >= 0.4 && guess->is_credible() &&
            (!best || guess->merit() > best->merit()))
          best = std::move(guess);
      }
      if (best) adopt(*best, fmt::format("a clue of {}", best->rule->name));
    }
  }

  void guess_at_the_whole_grid() {
    std::vector<Guess> guesses;
    for (const Rule* rule : rules_without_a_look()) {
      std::vector<Clue> marks;
      std::ranges::copy_if(puzzle_.clues, std::back_inserter(marks), [&](const Clue& clue) {
        return std::ranges::count(rule->needs.gaps_of, clue.rule) > 0;
      });
      const auto add_rule = [&](Puzzle& trial) {
        rule->statement == nullptr ? trial.clues.push_back({rule})
                                   : language::add_library_rule(trial, *rule->statement);
      };
      std::optional<Guess> guess = tested(*rule, add_rule, names_for(*rule), "", marks);
      if (!guess) continue;
      if (!marks.empty()) guess->fit = hints_.has_a_negative_rule() ? 1 : guess->fit / 2;
      if (puzzle_.has(*rule)) guess->fit = 2;
      // No drawing speaks for it, so the prose has to say more.
      if (guess->fit >= 0.5 && guess->surprise >= 2) guesses.push_back(std::move(*guess));
    }
    std::ranges::stable_sort(guesses, std::greater(), &Guess::fit);
    std::set<std::vector<int>> seen;
    for (const Guess& guess : guesses) {
      if (seen.insert(guess.faults).second && !puzzle_.has(*guess.rule))
        adopt(guess, fmt::format("the rule {}", guess.rule->name));
    }
  }

  Document& document_;
  const Cancellation& cancellation_;
  Hints hints_;
  Witness witness_;
  /// With the guesses so far.
  Puzzle puzzle_;
  Drawings drawings_;
  /// For each of those, the item that it is a part of.
  std::vector<ItemId> owners_;
  /// The drawings that a guess accounts for, and those among them that its clues now stand for.
  std::set<const Drawing*> used_;
  std::set<const Drawing*> replaced_;
  Explained explained_;
  Diagnostics warnings_;
};

}  // namespace
}  // namespace guess

Diagnostics guess_rules(Document& document, const Cancellation& cancellation) {
  if (document.solution().empty())
    refuse(Code::cannot_guess,
           "the puzzle has no embedded solution, so a guess at its rules could not be tested");
  return guess::Guesser(document, cancellation).run();
}

}  // namespace nobodyhome
