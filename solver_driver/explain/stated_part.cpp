#include <cmath>
#include <deque>

#include "solver_driver/explain/part.hpp"
#include "solver_driver/explain/trial.hpp"

// Parts that are tables of their fillings, or that ask a solver until a table is small enough.

namespace nobodyhome::explain {
namespace {

constexpr std::size_t most_rows = 12'000;

// The logarithm, to base 2, of the number of ways to pick a candidate for each slot.
double choices_in(const Slots& slots, const Marks& marks) {
  double choices = 0;
  for (const int slot : slots) choices += std::log2(std::max(size_of(marks[slot]), 1));
  return choices;
}

class Tabled : public Part {
 public:
  using Part::Part;

  // Wider marks than any table covers are left as they are.
  bool narrow(Marks& marks) override {
    const Fillings* rows = table(marks);
    return rows == nullptr || rows->narrow(marks);
  }

  [[nodiscard]] const Fillings* table(const Marks& marks) const override {
    const auto found = std::find_if(tables_.rbegin(), tables_.rend(),
                                    [&](const Fillings& one) { return one.covers(marks); });
    return found == tables_.rend() ? nullptr : &*found;
  }
  [[nodiscard]] const Fillings* widest_table() const override {
    return tables_.empty() ? nullptr : &tables_.front();
  }

  void settle(const Marks& marks) override {
    constexpr std::size_t small_enough = 64;
    constexpr std::size_t shrinkage = 3;
    const Fillings* rows = table(marks);
    if (rows != nullptr && rows->size() > small_enough &&
        rows->size_within(marks) * shrinkage < rows->size())
      add(rows->those(marks, [](Fillings::Row) { return true; }));
  }

  void add(Fillings rows) { tables_.push_back(std::move(rows)); }

 private:
  /// Each is for narrower marks than the one before.
  std::deque<Fillings> tables_;
};

class Stated : public Tabled {
 public:
  Stated(Slots own_slots, Uses own_uses, Premises& premises, std::vector<Constraint> constraints,
         Slots spoken_of, const Notes& start)
      : Tabled(Sort::clue, std::move(own_slots), std::move(own_uses)),
        premises_(premises),
        constraints_(std::move(constraints)),
        spoken_of_(std::move(spoken_of)),
        start_(start) {}

  bool narrow(Marks& marks) override {
    if (const Fillings* rows = table(marks)) return rows->narrow(marks);
    constexpr std::size_t most_remembered = 5000;
    if (answers_.size() > most_remembered) answers_.clear();
    std::vector<Mask> own(slots.size());
    std::ranges::transform(slots, own.begin(), [&](int slot) { return marks[slot]; });
    auto known = answers_.find(own);
    if (known == answers_.end()) known = answers_.emplace(own, by_search(marks)).first;
    for (std::size_t i = 0; i < known->second.size(); ++i) marks[slots[i]] = known->second[i];
    return !known->second.empty();
  }

  void settle(const Marks& marks) override {
    constexpr double most_choices = 23;
    constexpr double shrinkage = 3;
    if (widest_table() != nullptr) return Tabled::settle(marks);
    for (const Marks* within : {&start_.marks(), &marks}) {
      const double choices = choices_in(slots, *within);
      if (is_wide || choices > (has_stretches ? 2 : 1) * most_choices ||
          choices + shrinkage > failed_at_)
        continue;
      std::vector<std::uint8_t> rows;
      if (!trial().for_each_filling(cube_for(*within, slots, start_), most_rows,
                                    [&] { append_filling(rows); })) {
        failed_at_ = choices;
        continue;
      }
      add({slots, *within, std::move(rows)});
      if (within != &marks) trial_.reset();
      return Tabled::settle(marks);
    }
  }

  [[nodiscard]] bool is_slow() const override { return widest_table() == nullptr; }

 private:
  Trial& trial() {
    return trial_ ? *trial_ : trial_.emplace(premises_, constraints_, spoken_of_, start_);
  }

  void append_filling(std::vector<std::uint8_t>& rows) {
    const Variables& variables = start_.variables();
    auto next = trial().filling().begin();
    for (const int slot : slots) {
      while (next->variable() <= variables.before(slot)) ++next;
      rows.push_back(static_cast<std::uint8_t>(next->variable() - variables.before(slot) - 1));
    }
  }

  // For each slot what is left, or nothing at all. Fillings that were met before vouch for their
  // values.
  std::vector<Mask> by_search(const Marks& marks) {
    constexpr std::size_t most_met = 400;
    const auto meet = [&] {
      if (met_.size() == most_met) met_.pop_front();
      append_filling(met_.emplace_back());
    };
    Marks vouched(marks.size());
    const auto vouch = [&](const std::vector<std::uint8_t>& row) {
      for (std::size_t i = 0; i < slots.size(); ++i) {
        if ((marks[slots[i]] & bit_at(row[i])) == 0) return;
      }
      for (std::size_t i = 0; i < slots.size(); ++i) vouched[slots[i]] |= bit_at(row[i]);
    };
    std::ranges::for_each(met_, vouch);
    const Literals cube = cube_for(marks, slots, start_);
    if (vouched[slots.front()] == 0) {
      const Outcome outcome = trial().allows(cube, Trial::glance);
      if (outcome == Outcome::unsatisfiable) return {};
      if (outcome == Outcome::satisfiable) {
        meet();
        vouch(met_.back());
      }
    }
    Literals doubtful;
    std::vector<Mask> left;
    for (const int slot : slots) {
      left.push_back(marks[slot]);
      for_each_value(marks[slot] & ~vouched[slot],
                     [&](int bit) { doubtful.push_back(start_.candidate_at(slot, bit)); });
    }
    for (const Literal one : trial().forbidden_among(std::move(doubtful), cube, meet)) {
      if ((left[place_in(slots, start_.variables().slot_of(one))] &= ~start_.bit_of(one)) == 0)
        return {};
    }
    return left;
  }

  Premises& premises_;
  std::vector<Constraint> constraints_;
  /// Its slots, and those with no mask.
  Slots spoken_of_;
  const Notes& start_;
  std::optional<Trial> trial_;
  double failed_at_ = std::numeric_limits<double>::infinity();
  std::deque<std::vector<std::uint8_t>> met_;
  std::map<std::vector<Mask>, std::vector<Mask>> answers_;
};

}  // namespace

std::vector<Constraint> differences_among(const Slots& slots, const Premises& premises,
                                          Uses& uses) {
  std::vector<Constraint> constraints;
  std::set<std::pair<int, int>> done;
  const auto add = [&](const Slots& cells, int premise) {
    bool is_new = false;
    AllDifferent different;
    for (const int a : cells) {
      for (const Var b : different.vars) is_new = done.emplace(b.id, a).second || is_new;
      different.vars.push_back({a});
    }
    if (!is_new) return;
    constraints.push_back({.kind = std::move(different), .source = from_first_house});
    if (std::ranges::count(uses, Use{premise}) == 0) uses.push_back({premise});
  };
  std::vector<std::pair<Slots, int>> cliques;
  for (const Unit& unit : premises.units()) {
    Slots shared = in_both(unit.cells, slots);
    if (shared.size() > 1) cliques.emplace_back(std::move(shared), unit.premise);
  }
  std::ranges::stable_sort(cliques, std::greater(), [&](const std::pair<Slots, int>& one) {
    return std::pair(one.first.size(), one.second == uses.front().premise);
  });
  for (const auto& [cells, premise] : cliques) add(cells, premise);
  for (const int a : slots) {
    for (const int b : slots) {
      if (const std::optional<int> premise = premises.apart(a, b); premise && a < b)
        add({a, b}, *premise);
    }
  }
  return constraints;
}

PartPtr stated_part(Premises& premises, int premise, std::vector<Constraint> constraints,
                    const Notes& start) {
  Slots spoken_of;
  for (const Constraint& constraint : constraints)
    std::ranges::copy(premises.slots_of(constraint), std::back_inserter(spoken_of));
  spoken_of = as_a_set(std::move(spoken_of));
  Slots slots = spoken_of;
  std::erase_if(slots, [&](int slot) { return !start.has_a_mask(slot); });
  if (slots.empty()) return nullptr;
  const bool wide = is_wide(slots, premises);
  Uses uses{{premise}};
  if (premises[premise].sort == Premise::Sort::clue && !wide)
    std::ranges::move(differences_among(slots, premises, uses), std::back_inserter(constraints));
  auto part = std::make_unique<Stated>(std::move(slots), std::move(uses), premises,
                                       std::move(constraints), std::move(spoken_of), start);
  part->is_wide = wide;
  return part;
}

PartPtr fact_part(Fillings table, Fact fact, Uses uses, bool is_bare) {
  auto part = std::make_unique<Tabled>(Part::Sort::fact, table.slots(), std::move(uses));
  part->add(std::move(table));
  part->fact = std::move(fact);
  part->is_a_bare_fact = is_bare;
  return part;
}

std::optional<Fillings> fillings_of(const Slots& cells, const Marks& marks,
                                    const Premises& premises,
                                    const std::function<bool(Fillings::Row)>& test) {
  constexpr std::size_t most_tried = 10 * most_rows;
  std::vector<std::vector<std::size_t>> earlier_rivals(cells.size());
  for (std::size_t i = 0; i < cells.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      if (premises.apart(cells[i], cells[j])) earlier_rivals[i].push_back(j);
    }
  }
  std::vector<std::uint8_t> rows;
  std::vector<std::uint8_t> row(cells.size());
  std::size_t tried = 0;
  const auto fill = [&](const auto& self, std::size_t next) -> void {
    if (++tried > most_tried) return;
    if (next == cells.size()) {
      if (test(row)) rows.insert(rows.end(), row.begin(), row.end());
      return;
    }
    Mask free = marks[cells[next]];
    for (const std::size_t rival : earlier_rivals[next]) free &= ~bit_at(row[rival]);
    for_each_value(free, [&](int bit) {
      row[next] = static_cast<std::uint8_t>(bit);
      self(self, next + 1);
    });
  };
  fill(fill, 0);
  if (tried > most_tried || rows.size() > most_rows * cells.size()) return std::nullopt;
  return Fillings(cells, marks, std::move(rows));
}

}  // namespace nobodyhome::explain
