#include "solver_driver/explain/chain.hpp"

#include "encoder/base/strings.hpp"
#include "encoder/rules/wording.hpp"
#include "solver_driver/explain/words.hpp"

namespace nobodyhome::explain {
namespace {

// Goes forward to a contradiction, and then back to see what was needed.
class Tracer {
 public:
  /// Goes on from the supposition of a chain, and gives the part that is then broken.
  using Advance = std::function<Part*(const Chain&, Marks&, Losses&)>;

  explicit Tracer(Advance advance) : advance_(std::move(advance)) {}

  Chain trace(const Chain& outline, Marks marks) {
    const std::size_t first = losses_.size();
    const Mask others = marks[outline.slot] & ~outline.supposed;
    losses_.push_back({nullptr, first, outline.slot, others, others});
    marks[outline.slot] &= outline.supposed;
    Chain chain{outline.slot, outline.supposed};
    chain.broken = advance_(outline, marks, losses_);
    if (chain.broken != nullptr) {
      justify(*chain.broken, marks, losses_.size(), {});
    } else {
      Mask covered = 0;
      for (const Chain& one : outline.cases) {
        if ((marks[one.slot] & one.supposed) == 0) continue;
        chain.cases.push_back(trace(one, marks));
        covered |= one.supposed;
      }
      for (Loss& loss : losses_) {
        if (!chain.cases.empty() && loss.slot == chain.cases.front().slot)
          loss.needed |= loss.lost & ~covered;
      }
    }
    while (losses_.size() > first + 1) {
      const std::size_t start = losses_.back().turn;
      Chain::Link link{losses_.back().part, {}};
      Absences wanted;
      for (const Loss& loss : std::span(losses_).subspan(start)) {
        marks[loss.slot] |= loss.lost;
        if (loss.needed == 0) continue;
        wanted.emplace_back(loss.slot, loss.needed);
        link.slots.push_back(loss.slot);
      }
      losses_.resize(start);
      if (wanted.empty()) continue;
      justify(*link.part, marks, start, wanted);
      chain.links.insert(chain.links.begin(), std::move(link));
    }
    losses_.pop_back();
    return chain;
  }

 private:
  // Marks a minimal set of the earlier losses with which the part still takes what is wanted, or is
  // still broken. It keeps the earliest, and those that are needed anyway.
  void justify(Part& part, Marks marks, std::size_t end, const Absences& wanted) {
    const auto can_spare = [&](int slot, Mask values) {
      marks[slot] |= values;
      after_ = marks;
      const auto is_taken = [&](const std::pair<int, Mask>& one) {
        return (after_[one.first] & one.second) == 0;
      };
      if (!part.narrow(after_) || (!wanted.empty() && std::ranges::all_of(wanted, is_taken)))
        return true;
      marks[slot] &= ~values;
      return false;
    };
    for (std::size_t i = end; i-- > 0;) {
      Loss& loss = losses_[i];
      const Mask spare = loss.lost & ~loss.needed;
      if (spare == 0 || !is_among(loss.slot, part.slots) || can_spare(loss.slot, spare)) continue;
      for_each_value(spare, [&](int bit) {
        if (is_single(spare) || !can_spare(loss.slot, bit_at(bit))) loss.needed |= bit_at(bit);
      });
    }
  }

  Advance advance_;
  Losses losses_;
  Marks after_;
};

Part* follow(const Chain& chain, Marks& marks, Losses& losses) {
  for (const Chain::Link& link : chain.links) {
    if (!apply_once(*link.part, marks, losses)) return link.part;
  }
  return chain.broken;
}

void for_each_part(const Chain& chain, const std::function<void(const Part&)>& see) {
  for (const Chain::Link& link : chain.links) see(*link.part);
  if (chain.broken != nullptr) see(*chain.broken);
  for (const Chain& one : chain.cases) for_each_part(one, see);
}

class ChainTeller {
 public:
  ChainTeller(const Telling& telling, const Chain& whole)
      : telling_(telling), premises_(telling.premises()) {
    for_each_part(whole, [&](const Part& part) {
      if (is_a_clue(part))
        by_look_[look_of(*premises_[part.premise()].clue)].insert(part.premise());
    });
  }

  // Cases are numbered, as in (1) and (1.2).
  std::string words(const Chain& chain, Marks marks, const std::string& number) {
    const Mask others = marks[chain.slot] & ~chain.supposed;
    marks[chain.slot] &= chain.supposed;
    const std::string supposition =
        statements_of({telling_.claim(chain.slot, marks[chain.slot],
                                      is_single(marks[chain.slot]) ? 0 : others)})
            .front();
    std::vector<std::string> clauses;
    const Part* broken = chain.broken;
    for (const Chain::Link& link : chain.links) {
      Marks after = marks;
      if (!link.part->narrow(after)) {
        broken = link.part;
        break;
      }
      if (std::string clause = words_on(link, marks, after); !clause.empty())
        clauses.push_back(std::move(clause));
      for (const int slot : link.slots) marks[slot] = after[slot];
    }
    std::string text =
        fmt::format("{}If {}, then ", number.empty() ? "" : '(' + number + ") ", supposition);
    if (broken != nullptr) {
      clauses.push_back((clauses.empty() ? "" : "and ") + breach(*broken, marks));
      return text + joined(clauses, "; ") + (number.empty() ? ": a contradiction." : ".");
    }
    const int slot = chain.cases.front().slot;
    clauses.push_back(fmt::format("{}each case for {} is a contradiction",
                                  clauses.empty() ? "" : "and ",
                                  telling_.claim(slot, marks[slot], 0).subject));
    text += joined(clauses, "; ") + '.';
    for (int count = 0; const Chain& one : chain.cases) {
      if ((marks[slot] & one.supposed) != 0)
        text += ' ' + words(one, marks,
                            fmt::format("{}{}{}", number, number.empty() ? "" : ".", ++count));
    }
    return text;
  }

 private:
  [[nodiscard]] bool is_a_clue(const Part& part) const {
    return !part.fact && premises_[part.premise()].sort == Premise::Sort::clue &&
           part.sort != Part::Sort::locked;
  }

  // A clue is named in full once, if no other in the chain looks like it.
  std::string name(const Part& part) {
    if (!is_a_clue(part) || named_.insert(part.premise()).second) return name_of(telling_, part);
    const std::string look = look_of(*premises_[part.premise()].clue);
    return by_look_[look].size() == 1 ? "the " + look : name_of(telling_, part);
  }

  // A rule's own words, if it has them for one of these values.
  [[nodiscard]] std::string objection(const Part& part, const Marks& marks, int slot,
                                      Mask values) const {
    return part.sort == Part::Sort::clue
               ? objection_to(telling_, part.premise(), marks, slot, least_of(values))
               : "";
  }

  std::string breach(const Part& part, const Marks& marks) {
    for (const int slot : part.slots) {
      const bool is_newly_known = size_of(marks[slot]) == 1 && telling_.notes().count(slot) > 1;
      if (std::string words = is_newly_known ? objection(part, marks, slot, marks[slot]) : "";
          !words.empty())
        return words;
    }
    return part.sort == Part::Sort::clue && !part.is_wide
               ? name(part) + " is broken"
               : words_on_a_breach(telling_, part, marks);
  }

  std::string words_on(const Chain::Link& link, const Marks& before, const Marks& after) {
    Slots slots = link.slots;
    const bool is_silent = goes_without_saying(*link.part, premises_);
    std::erase_if(slots, [&](int slot) {
      return after[slot] == before[slot] || (is_silent && !is_single(after[slot]));
    });
    if (slots.empty()) return "";
    std::string statements = listed(telling_.changes(slots, before, after), "and");
    if (is_silent) return statements;
    const Part::Sort sort = link.part->sort;
    const bool is_of_a_unit =
        sort == Part::Sort::hidden || sort == Part::Sort::locked || sort == Part::Sort::subsets;
    Mask lost = before[slots.front()] & ~after[slots.front()];
    if (const std::string words = slots.size() == 1 && is_single(lost)
                                      ? objection(*link.part, before, slots.front(), lost)
                                      : "";
        !words.empty())
      return fmt::format("{} ({})", statements, words);
    for (const int slot : sort == Part::Sort::locked ? slots : Slots())
      lost |= before[slot] & ~after[slot];
    return fmt::format("{} ({})", statements,
                       is_of_a_unit ? name_of(telling_, *link.part, before, slots.front(), lost)
                                    : name(*link.part));
  }

  const Telling& telling_;
  const Premises& premises_;
  std::map<std::string, std::set<int>> by_look_;
  std::set<int> named_;
};

}  // namespace

double Chain::length(const Premises& premises) const {
  double all = 1;
  for (const Link& link : links) {
    const Part::Sort sort = link.part->sort;
    const bool is_hard =
        sort == Part::Sort::subsets || sort == Part::Sort::locked || link.part->fact;
    all += (goes_without_saying(*link.part, premises) ? 0.25 : (is_hard ? 1.5 : 0.75)) +
           0.2 * static_cast<double>(link.slots.size());
  }
  for (const Chain& one : cases) all += 1 + one.length(premises);
  return all;
}

bool Chain::refutes(Marks marks) const {
  if ((marks[slot] &= supposed) == 0) return true;
  for (const Link& link : links) {
    if (!link.part->narrow(marks)) return true;
  }
  if (broken != nullptr) return !broken->narrow(marks);
  Mask covered = 0;
  for (const Chain& one : cases) covered |= one.supposed;
  return is_within(marks[cases.front().slot], covered) &&
         std::ranges::all_of(cases, [&](const Chain& one) { return one.refutes(marks); });
}

Chain traced(const Chain& outline, const Marks& marks, Propagator& propagator) {
  return Tracer([&](const Chain& chain, Marks& own, Losses& losses) {
           return propagator.run(own, chain.slot, losses);
         })
      .trace(outline, marks);
}

Finding finding_for(const Chain& chain, const Premises& premises, const Notes& notes) {
  Finding finding{.technique = "chain",
                  .forbidden = notes.candidates_among({chain.slot}, chain.supposed),
                  .effort = 3 + chain.length(premises),
                  .looks_at = {chain.slot}};
  for_each_part(chain, [&](const Part& part) {
    draw_on(finding, part);
    if (part.is_wide) finding.most_trials = 0;
  });
  finding.holds = [chain](const Marks& marks) { return chain.refutes(marks); };
  finding.tell = [chain](Telling& telling) {
    const Chain told = Tracer(follow).trace(chain, telling.marks());
    return fmt::format("{} So {}.", ChainTeller(telling, told).words(told, telling.marks(), ""),
                       telling.outcome());
  };
  return finding;
}

}  // namespace nobodyhome::explain
