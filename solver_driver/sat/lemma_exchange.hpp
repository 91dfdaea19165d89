#pragma once

#include <deque>
#include <mutex>
#include <span>
#include <vector>

namespace nobodyhome {

/// The short clauses that the members of a portfolio have lately learnt, for the others to take.
/// All must have loaded the same formula, so that they number its variables alike.
class LemmaExchange {
 public:
  using Lemma = std::vector<int>;

  void offer(int member, std::span<const int> lemma) {
    // One that falls this far behind misses some, which does no harm.
    constexpr std::size_t most_kept = 20'000;
    const std::scoped_lock lock(mutex_);
    offers_.push_back({member, {lemma.begin(), lemma.end()}});
    if (offers_.size() <= most_kept) return;
    offers_.pop_front();
    ++dropped_;
  }

  /// What the others have offered since the bookmark, which is moved to the end.
  std::vector<Lemma> take(int member, std::size_t& bookmark) {
    const std::scoped_lock lock(mutex_);
    std::vector<Lemma> lemmas;
    for (bookmark = std::max(bookmark, dropped_); bookmark < dropped_ + offers_.size();
         ++bookmark) {
      const Offer& offer = offers_[bookmark - dropped_];
      if (offer.member != member) lemmas.push_back(offer.lemma);
    }
    return lemmas;
  }

 private:
  struct Offer {
    int member;
    Lemma lemma;
  };

  std::mutex mutex_;
  std::deque<Offer> offers_;
  std::size_t dropped_ = 0;
};

/// A solver's place in a portfolio. Each member searches in another way.
struct PortfolioRole {
  int member = 0;
  LemmaExchange* exchange = nullptr;
  /// One that only offers lemmas searches just as it would alone.
  bool takes_lemmas = false;
};

}  // namespace nobodyhome
