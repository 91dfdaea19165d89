#include "solver_driver/explain/supposer.hpp"

#include <cmath>

#include "solver_driver/explain/telling.hpp"

namespace nobodyhome::explain {
namespace {

// Past this a chain is no help to anyone.
constexpr double longest_chain = 70;

double bits_in(Mask mask) {
  static const auto logarithms = [] {
    std::array<double, std::numeric_limits<Mask>::digits + 1> all{};
    for (std::size_t count = 1; count < all.size(); ++count) all.at(count) = std::log2(count);
    return all;
  }();
  return logarithms.at(size_of(mask));
}

// A chain twice as long must lead about three times as far.
double merit_of(double gain, double length) { return gain / std::pow(length + 2, 1.75); }

}  // namespace

Supposer::Supposer(const Parts& parts, const Notes& notes, const Marks& possible,
                   const Marks& unwanted)
    : parts_(parts), notes_(notes), possible_(possible), unwanted_(unwanted), quick_(parts, false) {
  for (int slot = 0; slot < notes.variables().slots(); ++slot) {
    if (notes.has_a_mask(slot) && notes.count(slot) > 1) open_.push_back(slot);
  }
}

double Supposer::progress(const Marks& before, const Marks& after) const {
  double bits = 0;
  for (const int slot : open_)
    bits += before[slot] == after[slot] ? 0 : bits_in(before[slot]) - bits_in(after[slot]);
  return bits;
}

// How far simple steps lead once the values are gone.
double Supposer::gain_from(int slot, Mask values) {
  constexpr double for_a_goal = 50;
  Marks marks = notes_.marks();
  if ((marks[slot] &= ~values) == 0 || quick_.run(marks, slot) != nullptr)
    std::ranges::fill(marks, 0);
  double gain = progress(notes_.marks(), marks);
  for (const int one : open_)
    gain += for_a_goal * size_of(unwanted_[one] & notes_.mask(one) & ~marks[one]);
  return gain;
}

Find Supposer::best_of(std::vector<Lead> leads, Propagator& propagator) {
  constexpr std::size_t most_traced = 40;
  std::ranges::stable_sort(leads, std::greater(),
                           [](const Lead& lead) { return merit_of(lead.gain, lead.cost); });
  std::optional<Chain> best;
  double most = 0;
  for (const Lead& lead : std::span(leads).first(std::min(leads.size(), most_traced))) {
    if (merit_of(lead.gain, 2) <= most) continue;
    Chain chain = traced(lead.outline, notes_.marks(), propagator);
    const double length = chain.length(parts_.premises());
    if (length > longest_chain || merit_of(lead.gain, length) <= most) continue;
    most = merit_of(lead.gain, length);
    best = std::move(chain);
  }
  return best ? Find(finding_for(*best, parts_.premises(), notes_)) : std::nullopt;
}

Find Supposer::straight_with(Propagator& propagator) {
  std::vector<Lead> leads;
  // What a candidate implies without failing cannot fail either.
  Marks harmless = possible_;
  Losses losses;
  const auto fails = [&](int slot, Mask values) {
    Marks marks = notes_.marks();
    marks[slot] = values;
    losses.clear();
    if (propagator.run(marks, slot, losses) != nullptr) {
      leads.push_back({{slot, values}, gain_from(slot, values), std::sqrt(losses.size())});
      return true;
    }
    for (const int other : open_) harmless[other] |= is_single(marks[other]) ? marks[other] : 0;
    return false;
  };
  const std::vector<Partition> partitions = usual_partitions(notes_);
  for (const int slot : open_) {
    Mask failing = 0;
    for_each_value(notes_.mask(slot), [&](int bit) {
      if ((harmless[slot] & bit_at(bit)) == 0 && fails(slot, bit_at(bit))) failing |= bit_at(bit);
    });
    if (is_single(failing) || (failing != notes_.mask(slot) && fails(slot, failing)) ||
        slot >= notes_.cells())
      continue;
    for (const DigitClass& half : partitions.empty() ? Partition() : partitions.front()) {
      const Mask some = failing & half.digits;
      if (!is_single(some) && some != failing) fails(slot, some);
    }
  }
  return best_of(std::move(leads), propagator);
}

Find Supposer::straight() {
  if (Find found = straight_with(quick_)) return found;
  const auto is_slow = [](const Part* part) {
    return part->is_slow() && !part->is_wide && !part->has_stretches;
  };
  if (std::ranges::none_of(parts_.all(), is_slow)) return std::nullopt;
  Propagator thorough(parts_, true);
  return straight_with(thorough);
}

Find Supposer::against(Literal candidate, const Uses& wide) {
  const int slot = notes_.variables().slot_of(candidate);
  if (!notes_.has_a_mask(slot)) return std::nullopt;
  Propagator propagator(parts_, true, wide);
  Marks marks = notes_.marks();
  marks[slot] = notes_.bit_of(candidate);
  if (propagator.run(marks, slot) == nullptr) return std::nullopt;
  return best_of({{{slot, notes_.bit_of(candidate)}, 1, 1}}, propagator);
}

// A look ahead, as in SAT solvers of that name: a case is less work the more follows from it.
Supposer::Split Supposer::best_split(const Marks& marks) {
  constexpr int most_values = 6;
  constexpr double for_a_failure = 0.02;
  constexpr double halving_bits = 8;
  Marks after;
  const auto work_in = [&](int slot, Mask values) {
    after = marks;
    after[slot] = values;
    if (quick_.run(after, slot) != nullptr) return for_a_failure;
    return 2 * for_a_failure + std::exp2(-progress(marks, after) / halving_bits);
  };
  Slots slots = open_among(open_, marks);
  std::ranges::stable_sort(slots, {}, [&](int slot) { return size_of(marks[slot]); });
  Split best;
  const auto keep = [&](Split split) {
    if (split.work < best.work) best = std::move(split);
  };
  for (const int slot : slots) {
    const Mask all = marks[slot];
    if (best.work <= size_of(all) * for_a_failure * 1.01) break;
    if (size_of(all) > 2) {
      Mask lower = all;
      while (2 * size_of(lower) > size_of(all)) lower &= ~bit_at(most_of(lower));
      keep({slot, {lower, all & ~lower}, work_in(slot, lower) + work_in(slot, all & ~lower)});
    }
    if (size_of(all) > most_values) continue;
    Split each{slot, {}, 0};
    Split failing = each;
    Mask rest = all;
    for_each_value(all, [&](int bit) {
      const double work = work_in(slot, bit_at(bit));
      for (Split* split : {&each, &failing}) {
        if (split == &failing && work > for_a_failure) continue;
        split->cases.push_back(bit_at(bit));
        split->work += work;
      }
      if (work <= for_a_failure) rest &= ~bit_at(bit);
    });
    keep(std::move(each));
    if (rest == all || is_single(rest)) continue;
    failing.cases.push_back(rest);
    failing.work += work_in(slot, rest);
    keep(std::move(failing));
  }
  return best;
}

bool Supposer::refute(Chain& outline, Marks marks, int& splits) {
  marks[outline.slot] &= outline.supposed;
  if (quick_.run(marks, outline.slot) != nullptr) return true;
  if (splits-- <= 0) return false;
  const Split split = best_split(marks);
  return !split.cases.empty() && std::ranges::all_of(split.cases, [&](Mask values) {
    return refute(outline.cases.emplace_back(Chain{split.slot, values}), marks, splits);
  });
}

Find Supposer::branching(std::uint64_t ticks) {
  constexpr std::size_t enough = 6;
  std::vector<Lead> suspects;
  for (const int slot : open_) {
    for_each_value(notes_.mask(slot) & ~possible_[slot], [&](int bit) {
      Marks marks = notes_.marks();
      marks[slot] = bit_at(bit);
      quick_.run(marks, slot);
      suspects.push_back(
          {{slot, bit_at(bit)}, gain_from(slot, bit_at(bit)), -progress(notes_.marks(), marks)});
    });
  }
  // One that does much either way is both worth refuting and near to a contradiction.
  std::ranges::stable_sort(suspects, {},
                           [](const Lead& lead) { return std::sqrt(lead.gain) * lead.cost; });
  for (const int most_splits : {1, 4, 10}) {
    const std::uint64_t end = quick_.ticks() + ticks;
    std::vector<Lead> leads;
    for (Lead lead : suspects) {
      if (quick_.ticks() > end || leads.size() == enough) break;
      int splits = most_splits;
      if (!refute(lead.outline, notes_.marks(), splits)) continue;
      lead.cost = most_splits - splits;
      leads.push_back(std::move(lead));
    }
    if (Find found = best_of(std::move(leads), quick_)) return found;
  }
  return std::nullopt;
}

}  // namespace nobodyhome::explain
