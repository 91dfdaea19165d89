#include "tests/support/audit_formula.hpp"

#include "encoder/puzzle/board.hpp"
#include "encoder/puzzle/slots.hpp"
#include "encoder/rules/catalog.hpp"

namespace nobodyhome::test {
namespace {

constexpr std::int64_t large_prime = 1'000'000'007;

std::int64_t reduced(std::int64_t number) {
  return (number % large_prime + large_prime) % large_prime;
}

// By Fermat's little theorem.
std::int64_t inverse_of(std::int64_t number) {
  std::int64_t power = 1;
  for (std::int64_t exponent = large_prime - 2; exponent > 0; exponent /= 2) {
    if (exponent % 2 == 1) power = reduced(power * number);
    number = reduced(number * number);
  }
  return power;
}

void eliminate(Span::Row& row, std::size_t pivot, const Span::Row& by) {
  const std::int64_t times = row[pivot];
  for (std::size_t i = 0; times != 0 && i < row.size(); ++i)
    row[i] = reduced(row[i] - times * by[i]);
}

}  // namespace

Ledger::Ledger(const Puzzle& puzzle)
    : puzzle_(puzzle), variables_(puzzle), left_(variables_.slots()) {
  for (int slot = 0; slot < variables_.slots(); ++slot) {
    const Range values = variables_.values_of(slot);
    for (int value = values.least; variables_.is_used(slot) && value <= values.most; ++value)
      left_[slot].push_back(value);
  }
  for (const Clue& clue : puzzle.clues) {
    if (clue.rule == &rules::given && !has_second_digits(puzzle))
      place(variables_.holds(puzzle.layout.slot(clue.cell()), clue.value()));
  }
}

int Ledger::slot_named(const nlohmann::json& cell) const {
  const std::string name = cell;
  const std::optional<Cell> in_the_grid = parse_cell(name);
  return puzzle_.layout.slot(in_the_grid ? *in_the_grid : parse_extra_cell(name).value());
}

Literal Ledger::candidate_of(const nlohmann::json& entry) const {
  if (!entry.contains("unknown"))
    return variables_.holds(slot_named(entry["cell"]), entry["digit"]);
  const Layout& layout = puzzle_.layout;
  const std::vector<Unknown> all = unknowns_of(puzzle_);
  const Unknown& unknown =
      *std::ranges::find(all, entry["unknown"].get<std::string>(), &Unknown::name);
  int slot = unknown.slot;
  if (entry.contains("cell")) {
    const int own = slot_named(entry["cell"]);
    slot = own < variables_.cells() ? slot + own : own;
  }
  for (int edge = 0; entry.contains("cells") && edge < unknown.count; ++edge) {
    const auto [a, b] = layout.dominoes()[edge];
    if (entry["cells"] == nlohmann::json{name_of(a), name_of(b)}) slot += edge;
  }
  return variables_.holds(slot, entry["value"].get<int>() - unknown.shift);
}

bool Ledger::has(Literal candidate) const {
  return std::ranges::count(left_[variables_.slot_of(candidate)], variables_.value_of(candidate)) >
         0;
}

void Ledger::remove(Literal candidate) {
  std::erase(left_[variables_.slot_of(candidate)], variables_.value_of(candidate));
}

void Ledger::place(Literal candidate) {
  const Layout& layout = puzzle_.layout;
  const int slot = variables_.slot_of(candidate);
  const int value = variables_.value_of(candidate);
  std::erase_if(left_[slot], [&](int other) { return other != value; });
  if (slot >= variables_.cells() || layout.stands_for_empty(value)) return;
  for (const House& house : layout.houses()) {
    if (std::ranges::count(house.cells, layout.cells()[slot]) == 0) continue;
    for (const Cell other : house.cells) {
      if (layout.index(other) != slot) std::erase(left_[layout.index(other)], value);
    }
  }
}

AuditFormula::AuditFormula(const Ledger& ledger)
    : ledger_(ledger), variables_(ledger.variables().count()) {
  const Variables& variables = ledger.variables();
  for (int slot = 0; slot < variables.slots(); ++slot) {
    Literals any;
    for (int value = variables.values_of(slot).least; value <= variables.values_of(slot).most;
         ++value) {
      const Literal candidate = variables.holds(slot, value);
      if (!ledger.has(candidate)) {
        add({~candidate});
        continue;
      }
      for (const Literal earlier : any) add({~earlier, ~candidate});
      any.push_back(candidate);
    }
    if (variables.is_used(slot)) add(any);
  }
}

Literals AuditFormula::holding_any(const nlohmann::json& cell, const std::vector<int>& digits,
                                   bool or_else) const {
  const int slot = ledger_.slot_named(cell);
  Literals literals;
  for (const Digit digit : ledger_.left(slot)) {
    if ((std::ranges::count(digits, digit) > 0) != or_else)
      literals.push_back(ledger_.variables().holds(slot, digit));
  }
  return literals;
}

// There is a variable for each sum that the first cells can make.
void AuditFormula::add_sum(const nlohmann::json& fact, const std::function<int(Digit)>& worth,
                           int total) {
  std::map<int, Literal> sums{{0, fresh()}};
  add({sums.begin()->second});
  for (std::size_t i = 0; i < fact["cells"].size(); ++i) {
    const int slot = ledger_.slot_named(fact["cells"][i]);
    std::map<int, Literal> next;
    for (const auto& [sum, is_made] : sums) {
      for (const Digit digit : ledger_.left(slot)) {
        const int longer = sum + fact["times"][i].get<int>() * worth(digit);
        if (!next.contains(longer)) next.emplace(longer, fresh());
        add({~is_made, ~ledger_.variables().holds(slot, digit), next.at(longer)});
      }
    }
    sums = std::move(next);
  }
  for (const auto& [sum, is_made] : sums) {
    if (sum != total) add({~is_made});
  }
}

void AuditFormula::add_fact(const nlohmann::json& fact) {
  const Range digits = ledger_.variables().digits();
  Literals any;
  if (fact["fact"] == "total") return add_sum(fact, std::identity(), fact["total"]);
  if (fact["fact"] == "same-digits") {
    for (Digit counted = digits.least; counted <= digits.most; ++counted)
      add_sum(
          fact, [&](Digit digit) { return digit == counted ? 1 : 0; }, fact["sets"]);
    return;
  }
  for (const nlohmann::json& entry : fact.value("entries", nlohmann::json()))
    any.push_back(ledger_.candidate_of(entry));
  for (Digit digit = digits.least; fact["fact"] == "equal" && digit <= digits.most; ++digit) {
    any.push_back(fresh());
    for (const nlohmann::json& cell : fact["cells"])
      add({~any.back(), ledger_.variables().holds(ledger_.slot_named(cell), digit)});
  }
  for (const nlohmann::json& pattern : fact.value("patterns", nlohmann::json())) {
    any.push_back(fresh());
    for (std::size_t i = 0; i < pattern.size(); ++i) {
      Literals clause =
          holding_any(fact["cells"][i], fact["classes"][pattern[i].get<std::size_t>()], false);
      clause.push_back(~any.back());
      add(clause);
    }
  }
  add(any);
}

Literal AuditFormula::denial_of(const nlohmann::json& fact) {
  const Literal denial = fresh();
  const auto require_any = [&](Literals clause) {
    clause.push_back(~denial);
    add(std::move(clause));
  };
  for (const nlohmann::json& entry : fact.value("entries", nlohmann::json()))
    require_any({~ledger_.candidate_of(entry)});
  const Range digits = ledger_.variables().digits();
  for (Digit digit = digits.least; fact["fact"] == "equal" && digit <= digits.most; ++digit) {
    Literals differs;
    for (const nlohmann::json& cell : fact["cells"])
      differs.push_back(~ledger_.variables().holds(ledger_.slot_named(cell), digit));
    require_any(differs);
  }
  for (const nlohmann::json& pattern : fact.value("patterns", nlohmann::json())) {
    Literals differs;
    for (std::size_t i = 0; i < pattern.size(); ++i)
      std::ranges::copy(
          holding_any(fact["cells"][i], fact["classes"][pattern[i].get<std::size_t>()], true),
          std::back_inserter(differs));
    require_any(differs);
  }
  return denial;
}

bool Span::add(Row row) {
  std::ranges::transform(row, row.begin(), reduced);
  for (const auto& [pivot, known] : rows_) eliminate(row, pivot, known);
  const auto first = std::ranges::find_if(row, [](std::int64_t number) { return number != 0; });
  if (first == row.end()) return false;
  const auto pivot = static_cast<std::size_t>(first - row.begin());
  const std::int64_t inverse = inverse_of(*first);
  for (std::int64_t& number : row) number = reduced(number * inverse);
  for (auto& [other, known] : rows_) eliminate(known, pivot, row);
  rows_.emplace(pivot, std::move(row));
  return true;
}

std::vector<Span::Row> Span::null_space(std::size_t length) const {
  std::vector<Row> basis;
  for (std::size_t free = 0; free < length; ++free) {
    if (rows_.contains(free)) continue;
    Row& row = basis.emplace_back(length);
    row[free] = 1;
    for (const auto& [pivot, known] : rows_) row[pivot] = -known[free];
  }
  return basis;
}

}  // namespace nobodyhome::test
