#include "solver_driver/explain/telling.hpp"

#include "encoder/base/strings.hpp"
#include "encoder/rules/wording.hpp"

namespace nobodyhome::explain {

Telling::Telling(Premises& premises, const Notes& notes, const Finding& finding, int number,
                 NumberOf number_of)
    : premises_(premises),
      notes_(notes),
      finding_(finding),
      number_(number),
      number_of_(std::move(number_of)) {}

Slots Telling::losers() const {
  Slots slots;
  slots.reserve(finding_.forbidden.size());
  for (const Literal one : finding_.forbidden) slots.push_back(notes_.variables().slot_of(one));
  return as_a_set(std::move(slots));
}

Mask Telling::lost() const {
  Mask values = 0;
  for (const Literal one : finding_.forbidden) values |= notes_.bit_of(one);
  return values;
}

std::string losses_in_words(const Literals& lost, const Slots& in_part, const Notes& before,
                            const Layout& layout) {
  const Variables& variables = before.variables();
  std::map<int, std::vector<int>> by_real_slot;
  for (const Literal one : lost)
    by_real_slot[before.turn().real(variables.slot_of(one))].push_back(variables.value_of(one));
  std::vector<Claim> claims;
  claims.reserve(by_real_slot.size());
  for (const auto& [slot, values] : by_real_slot) {
    const std::vector<int> left = without(before.values(before.turn().turned(slot)), values);
    const bool names_what_is_left =
        left.size() == 1 || !is_among(before.turn().turned(slot), in_part);
    claims.push_back(
        claim_on(layout, slot, names_what_is_left ? left : std::vector<int>(), values));
    if (left.empty()) claims.back().predicate = "left with nothing";
  }
  return joined(statements_of(claims), "; ");
}

Slots Telling::in_reading_order(Slots slots) const {
  std::ranges::sort(slots, {}, [&](int slot) { return notes_.turn().real(slot); });
  return slots;
}

std::string Telling::outcome() const {
  return finding_.is_fatal ? "there is no solution"
                           : losses_in_words(finding_.forbidden, finding_.told_in_part, notes_,
                                             premises_.puzzle().layout);
}

std::string Telling::because(const std::string& reason) const {
  return fmt::format("{} So {}.", as_sentence(reason), outcome());
}

Claim Telling::claim(int slot, Mask left, Mask lost) const {
  const auto values_in = [&](Mask mask) {
    std::vector<int> values;
    for_each_value(
        mask, [&](int bit) { values.push_back(notes_.variables().values_of(slot).least + bit); });
    return values;
  };
  return claim_on(premises_.puzzle().layout, notes_.turn().real(slot), values_in(left),
                  values_in(lost));
}

std::vector<std::string> Telling::changes(const Slots& slots, const Marks& before,
                                          const Marks& after) const {
  std::vector<Claim> claims;
  claims.reserve(slots.size());
  for (const int slot : in_reading_order(slots))
    claims.push_back(
        claim(slot, after[slot], is_single(after[slot]) ? 0 : before[slot] & ~after[slot]));
  return statements_of(claims);
}

std::string Telling::states(const Slots& slots, const Marks& wider) const {
  std::vector<Claim> claims;
  claims.reserve(slots.size());
  for (const int slot : in_reading_order(slots)) {
    const Mask lacking = premises_.anything().mask(slot) & ~wider[slot];
    Claim full = claim(slot, marks()[slot], lacking);
    Claim loose = claim(slot, 0, lacking);
    // The lowest or the highest few digits.
    if (slot < notes_.cells() && size_of(lacking) > 1 && wider[slot] != 0 &&
        !premises_.puzzle().layout.has_empty_cells()) {
      if (is_single(lacking + 1))
        loose.predicate = fmt::format("at least {}", notes_.digit_at(least_of(wider[slot])));
      if (is_single(wider[slot] + 1))
        loose.predicate = fmt::format("at most {}", notes_.digit_at(most_of(wider[slot])));
    }
    const bool is_shorter =
        lacking != 0 && words_of(loose.predicate).size() < words_of(full.predicate).size();
    claims.push_back(std::move(is_shorter ? loose : full));
  }
  return listed(statements_of(claims), "and");
}

std::string Telling::cells(const Slots& slots) const {
  return cells_listed(real_cells(premises_, slots));
}

std::string Telling::any_of(const Slots& slots) const {
  std::vector<Claim> claims;
  claims.reserve(slots.size());
  for (const int slot : in_reading_order(slots)) claims.push_back(claim(slot, 1, 0));
  return subjects_of(claims, "or");
}

std::string Telling::digits(Mask mask, std::string_view conjunction) const {
  return values_listed(notes_.digits_in(mask), conjunction);
}

std::string Telling::class_name(Mask mask) const {
  for (const Partition& partition : usual_partitions(notes_)) {
    const auto found = std::ranges::find(partition, mask, &DigitClass::digits);
    if (found != partition.end()) return std::string(found->name);
  }
  return "";
}

std::string Telling::names(const Uses& uses) const {
  for (const Use& use : uses) {
    if (const Clue* clue = premises_[use.premise].clue) named_.insert(clue->rule);
  }
  return premise_names(premises_, uses);
}

Uses Telling::unnamed_uses() const {
  Uses unnamed = finding_.uses;
  std::erase_if(unnamed, [&](const Use& use) {
    const Premise& premise = premises_[use.premise];
    const auto is_kept_from_another = [&](int cell) {
      return cell < notes_.cells() &&
             std::ranges::any_of(premises_.seen_from(cell), [&](int other) {
               return premises_.apart(cell, other) == use.premise;
             });
    };
    return premise.clue == nullptr || named_.contains(premise.clue->rule) ||
           std::ranges::none_of(premise.slots, is_kept_from_another);
  });
  return unnamed;
}

std::string Telling::with_what_else() const {
  const Uses unnamed = unnamed_uses();
  return unnamed.empty() ? "" : fmt::format(" (with {})", names(unnamed));
}

std::string Telling::unnamed_differences() const {
  const Uses unnamed = unnamed_uses();
  if (unnamed.empty()) return "";
  const Slots& first = premises_[unnamed.front().premise].slots;
  if (unnamed.size() == 1 && first.size() == 2)
    return fmt::format(" Here {} differ by {}.", cells(first), names(unnamed));
  return fmt::format(" Here cells also see each other by {}.", names(unnamed));
}

std::string Telling::however_it_runs(int premise, const Slots& slots) const {
  const Premise& own = premises_[premise];
  const auto is_lit = [&](Cell cell) { return std::ranges::count(own.lit, cell) > 0; };
  return own.in_fog != Premise::InFog::lit_part ||
                 std::ranges::all_of(real_cells(premises_, slots), is_lit)
             ? ""
             : ", however it runs on in the dark";
}

std::string Telling::step(const Fact& fact) const {
  return fmt::format("step {}", number_of_(*fact));
}

std::string Telling::by(const Fact& fact) const {
  return number_of_(*fact) + 1 == number_ ? "" : fmt::format("by {}, ", step(fact));
}

std::string as_sentence(std::string text) {
  if (text.size() > 1 && !is_ascii_digit(text[1]))
    text[0] = static_cast<char>(std::toupper(text[0]));
  return text + '.';
}

std::vector<Partition> usual_partitions(const Notes& notes) {
  constexpr int fewest_digits = 4;
  const int count = notes.variables().digits().count();
  if (count < fewest_digits) return {};
  const auto those = [&](auto test) {
    Mask mask = 0;
    for (int bit = 0; bit < count; ++bit) mask |= test(bit) ? bit_at(bit) : 0;
    return mask;
  };
  const auto remainder = [&](int divisor, int rest) {
    return those([&](int bit) { return notes.digit_at(bit) % divisor == rest; });
  };
  const auto third = [&](int which) {
    return those([&](int bit) { return 3 * bit / count == which; });
  };
  std::vector<Partition> all{{{"low", those([&](int bit) { return bit < count / 2; })},
                              {"high", those([&](int bit) { return bit >= count - count / 2; })}},
                             {{"odd", remainder(2, 1)}, {"even", remainder(2, 0)}}};
  if (count % 3 != 0) return all;
  all.push_back({{"", third(0)}, {"", third(1)}, {"", third(2)}});
  all.push_back({{"", remainder(3, 1)}, {"", remainder(3, 2)}, {"", remainder(3, 0)}});
  return all;
}

}  // namespace nobodyhome::explain
