#pragma once

#include <set>
#include <string>
#include <vector>

#include "encoder/puzzle/rule.hpp"

namespace nobodyhome::guess {

/// What a puzzle's prose says of the rules that it may have.
class Hints {
 public:
  explicit Hints(std::string_view prose);

  /// From 0 to 1: how well some passage fits one of a rule's names, or its sentence. A passage that
  /// speaks of other colours than this one counts less.
  [[nodiscard]] double fit(const std::vector<std::string_view>& names, std::string_view sentence,
                           std::string_view colour = {}) const;

  /// Whether it says that all marks of some kind are given.
  [[nodiscard]] bool has_a_negative_rule() const { return has_a_negative_rule_; }
  /// The first few small numbers that it names.
  [[nodiscard]] const std::vector<int>& numbers() const { return numbers_; }

 private:
  /// One sentence, or two in a row.
  struct Passage {
    std::set<std::string> ideas{};
    std::set<std::string> colours{};
    std::vector<std::string> words{};
    bool is_one_sentence = true;
  };

  std::vector<Passage> passages_;
  std::vector<int> numbers_;
  bool has_a_negative_rule_ = false;
};

}  // namespace nobodyhome::guess
