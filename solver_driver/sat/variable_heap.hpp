#pragma once

#include <vector>

namespace nobodyhome {

/// Variables by a score, highest first. Unlike the standard heaps, it can move one whose score has
/// risen. The scores must outlive it.
class VariableHeap {
 public:
  explicit VariableHeap(const std::vector<float>& scores)
      : scores_(scores), places_(scores.size(), absent) {}

  [[nodiscard]] bool empty() const { return heap_.empty(); }
  [[nodiscard]] int top() const { return heap_.front(); }

  void insert(int variable) {
    if (places_[variable] != absent) return;
    places_[variable] = static_cast<int>(heap_.size());
    heap_.push_back(variable);
    raise(variable);
  }

  void raise(int variable) {
    int place = places_[variable];
    if (place == absent) return;
    for (; place > 0 && scores_[heap_[(place - 1) / 2]] < scores_[variable];
         place = (place - 1) / 2)
      put(heap_[(place - 1) / 2], place);
    put(variable, place);
  }

  void pop() {
    places_[top()] = absent;
    const int last = heap_.back();
    heap_.pop_back();
    const int size = static_cast<int>(heap_.size());
    int place = 0;
    for (int child = 1; child < size; child = 2 * place + 1) {
      if (child + 1 < size && scores_[heap_[child + 1]] > scores_[heap_[child]]) ++child;
      if (scores_[heap_[child]] <= scores_[last]) break;
      put(heap_[child], place);
      place = child;
    }
    if (size > 0) put(last, place);
  }

 private:
  static constexpr int absent = -1;

  void put(int variable, int place) {
    heap_[place] = variable;
    places_[variable] = place;
  }

  const std::vector<float>& scores_;
  std::vector<int> heap_;
  std::vector<int> places_;
};

}  // namespace nobodyhome
