#include "solver_driver/generate/walk.hpp"

#include <fmt/format.h>

#include <map>
#include <unordered_set>

#include "encoder/base/pipeline.hpp"
#include "solver_driver/search/search.hpp"

// One step drops a given from a unique puzzle and lists the solutions of the rest. A given that
// only one of them has makes a new unique puzzle; if there is just one solution, none is needed.
namespace nobodyhome {
namespace {

// Most steps find too many solutions, so giving up early beats listing more.
constexpr std::size_t most_listed = 50;
constexpr std::size_t most_leads_per_step = 8;
constexpr std::size_t first_patience = 5000;
// Fixed, since the path depends on it.
constexpr std::size_t steps_in_flight = 16;

// A unique puzzle, and the groups that have not yet been dropped from it.
struct Lead {
  Draft draft;
  std::vector<std::size_t> untried;
};
using Leads = std::vector<Lead>;

Leads take_step(const Draft& rest, const Blueprint& blueprint, Random random,
                const Cancellation& cancellation) {
  Search search(blueprint.base, cancellation, rest.givens(blueprint));
  std::vector<Solution> solutions;
  if (search.collect(solutions, most_listed) != Outcome::unsatisfiable) return {};
  if (solutions.size() == 1) return {{rest, rest.groups}};
  Leads leads;
  for (std::size_t group = 0; group < blueprint.groups.size(); ++group) {
    std::map<std::vector<Digit>, std::vector<const Solution*>> by_digits;
    for (const Solution& solution : solutions) {
      std::vector<Digit> digits;
      for (const Cell cell : blueprint.groups[group])
        digits.push_back(digit_in(solution, blueprint.base.layout, cell));
      by_digits[digits].push_back(&solution);
    }
    for (const auto& [digits, holders] : by_digits) {
      const Solution& solution = *holders.front();
      if (holders.size() > 1 ||
          (blueprint.pin && value_at(solution, blueprint.pin->slot) != blueprint.pin->value))
        continue;
      leads.emplace_back(Lead{{solution, rest.groups}, rest.groups}).draft.groups.push_back(group);
    }
  }
  random.shuffle(leads);
  leads.resize(std::min(leads.size(), most_leads_per_step));
  return leads;
}

// The leads, most promising first: those with few givens, and of these the least tried.
class Frontier {
 public:
  Frontier(const Blueprint& blueprint, Random& random) : blueprint_(blueprint), random_(random) {}

  void add(Lead lead) {
    const std::size_t cost =
        cost_of_a_given * lead.draft.givens(blueprint_).size() + random_.below(most_chance);
    leads_.emplace(cost, std::move(lead));
    if (leads_.size() > most_leads) leads_.erase(std::prev(leads_.end()));
  }

  void forget_leads() { leads_.clear(); }

  /// A lead less one group, in a combination that was not tried before.
  std::optional<Draft> next() {
    while (!leads_.empty()) {
      auto node = leads_.extract(leads_.begin());
      Lead& lead = node.mapped();
      if (lead.untried.empty()) continue;
      const std::size_t group = random_.pick(lead.untried);
      std::erase(lead.untried, group);
      Draft rest = lead.draft;
      std::erase(rest.groups, group);
      node.key() += cost_of_a_try;
      leads_.insert(std::move(node));
      if (is_new(rest)) return rest;
    }
    return std::nullopt;
  }

 private:
  static constexpr std::size_t cost_of_a_given = 100;
  static constexpr std::size_t cost_of_a_try = 10;
  static constexpr std::size_t most_chance = 20;
  static constexpr std::size_t most_leads = 2'000;
  static constexpr std::size_t most_remembered = 1'000'000;

  bool is_new(const Draft& draft) {
    constexpr std::uint64_t prime = 1'000'003;
    Literals givens = draft.givens(blueprint_);
    std::ranges::sort(givens);
    std::uint64_t fingerprint = 0;
    for (const Literal given : givens) fingerprint = fingerprint * prime + given.index();
    if (tried_.size() == most_remembered) tried_.clear();
    return tried_.insert(fingerprint).second;
  }

  const Blueprint& blueprint_;
  Random& random_;
  std::multimap<std::size_t, Lead> leads_;
  std::unordered_set<std::uint64_t> tried_;
};

Leads start_again(const Blueprint& blueprint, Random& random, const Cancellation& cancellation) {
  try {
    Draft draft = random_draft(blueprint, random, cancellation).value();
    minimize(draft, blueprint, random, cancellation);
    return {{draft, draft.groups}};
  } catch (const Stopped&) {
    return {};
  }
}

}  // namespace

Draft walk_to_fewer_givens(Draft start, const Blueprint& blueprint, std::size_t most_givens,
                           Random& random, int jobs, const Cancellation& cancellation) {
  Frontier frontier(blueprint, random);
  frontier.add({start, start.groups});
  Draft best = std::move(start);
  std::size_t fewest = best.givens(blueprint).size();
  Pipeline<Leads> pipeline(jobs);
  for (std::size_t steps = 0, patience = first_patience;
       fewest > most_givens && !cancellation.should_stop(); ++steps) {
    // Some neighbourhoods are barren. Leave one after a while, and stay longer in each next one.
    if (steps == patience) {
      while (pipeline.pending() > 0) pipeline.next();
      frontier.forget_leads();
      steps = 0;
      patience += patience / 4;
    }
    cancellation.report_progress(fmt::format("the best so far adds {} givens", fewest));
    for (std::optional<Draft> rest;
         pipeline.pending() < steps_in_flight && (rest = frontier.next());) {
      pipeline.submit([&blueprint, &cancellation, draft = *rest,
                       seed = random.next()](const std::atomic<bool>& called_off) {
        return take_step(draft, blueprint, Random(seed), cancellation.for_worker(called_off));
      });
    }
    for (Lead& lead :
         pipeline.pending() > 0 ? pipeline.next() : start_again(blueprint, random, cancellation)) {
      const std::size_t givens = lead.draft.givens(blueprint).size();
      if (givens < fewest) best = lead.draft;
      fewest = std::min(fewest, givens);
      frontier.add(std::move(lead));
    }
  }
  return best;
}

}  // namespace nobodyhome
