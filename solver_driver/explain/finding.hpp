#pragma once

#include <functional>
#include <map>
#include <string>

#include "solver_driver/explain/premises.hpp"

namespace nobodyhome::explain {

/// A slot, so many times.
struct Addend {
  int slot;
  int times = 1;

  friend auto operator<=>(const Addend&, const Addend&) = default;
};
using Addends = std::vector<Addend>;

Slots slots_in(const Addends& addends);
Addends each_once(const Slots& slots);
/// Whether each counts just once, and none is taken away.
bool only_adds(const Addends& addends);

/// Something known besides candidates.
struct Lesson {
  enum class Sort {
    classes,      ///< The slots' digits are of the `classes` that one of the `patterns` has.
    equal,        ///< The slots are equal.
    total,        ///< The addends make a total within `range`.
    same_digits,  ///< The addends hold each digit `range.least` times.
    one_of,       ///< One of the slots has the value `range.least`.
    contradiction,
  };

  Sort sort;
  Addends addends{};
  Range range{};
  std::vector<Mask> classes{};
  std::vector<std::vector<int>> patterns{};

  /// The slots that always have the same class, by that class in each of the patterns.
  [[nodiscard]] std::map<std::vector<int>, Slots> slots_by_classes() const;

  friend bool operator==(const Lesson&, const Lesson&) = default;
};

/// The ways of reasoning besides known patterns and one clue at a time.
enum class Idea { places, supply, equal_cells, totals, colours, sets, chains };

struct Finding;
class Telling;

/// A finding that only teaches, and that others cite.
using Fact = std::shared_ptr<const Finding>;
using Facts = std::vector<Fact>;

/// Candidates that some premises rule out, or a lesson that they teach, with the argument for it.
struct Finding {
  std::string technique{};
  /// That of the finder which found it.
  std::optional<Idea> idea{};
  /// Besides those of the facts that it cites.
  Uses uses{};
  Facts cites{};
  std::vector<Lesson> lessons{};
  /// In rising order.
  Literals forbidden{};
  /// The slots from which its argument could take more than that.
  Slots told_in_part{};
  /// Of a single, the candidate that is left.
  std::optional<Literal> single{};
  /// In fog, a single may be a given.
  enum class Given { no, come_to_light, still_hidden } given = Given::no;
  /// Whether it shows that there is no solution. It then forbids nothing.
  bool is_fatal = false;
  /// Whether that is known of its uses already.
  bool has_no_spare = false;
  /// How hard it is to see, where a single is 1.
  double effort = 1;

  // The argument can be made again on other marks, to see which earlier steps it needs.

  /// The slots whose candidates matter to it, sorted.
  Slots looks_at{};
  /// How often that may be done, since it may take a search.
  int most_trials = std::numeric_limits<int>::max();
  /// Whether the marks are narrow enough for it. If this is not set, any are.
  std::function<bool(const Marks&)> holds{};
  /// Takes out what it rules out, or returns false if that is everything. If this is not set, it
  /// always forbids the same.
  std::function<bool(Marks&)> narrow{};
  /// Its sentences.
  std::function<std::string(Telling&)> tell{};

  /// Whether it holds, and so do the facts that it cites.
  [[nodiscard]] bool stands_on(const Marks& marks) const;
  /// These take in the facts that it cites.
  [[nodiscard]] Slots all_it_looks_at() const;
  [[nodiscard]] Uses all_it_uses() const;
};

/// What each finder gives: its easiest.
using Find = std::optional<Finding>;

/// Fills in what its argument rules out. Nothing if that is nothing.
Find concluded(Finding finding, const Notes& notes);

/// Keeps the one that is easier.
void keep_the_easier(Find& best, Find other);

/// Values that slots must lack.
using Absences = std::vector<std::pair<int, Mask>>;
Absences lacking(const Slots& slots, Mask values);
/// Makes that all that a finding needs.
void rest_on(Finding& finding, Absences absences);

/// Makes that all that a finding rules out.
void rule_out(Finding& finding, Absences absences);

/// The candidates that are left alone in their slots once these are gone.
Literals left_alone(const Literals& forbidden, const Notes& notes);
/// The candidates that a finding places.
Literals placed_by(const Finding& finding, const Notes& notes);
void apply(const Finding& finding, Notes& notes);

}  // namespace nobodyhome::explain
