#pragma once

#include <cstdio>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace nobodyhome {

/// Something in a certificate does not hold.
class Rejected : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Reads the text of DIMACS formulas and DRAT proofs, one clause at a time. Throws Rejected for bad
/// syntax, and InputError if the file cannot be read.
class ClauseReader {
 public:
  struct Header {
    int variables;
    int clauses;
  };
  struct Line {
    bool deletion = false;
    std::vector<int> literals;
  };

  ClauseReader(std::FILE* file, std::string name) : file_(file), name_(std::move(name)) {
    advance();
  }

  Header header();
  /// Returns false at the end of the file.
  bool next(Line& line);

  [[noreturn]] void reject(const std::string& reason) const;

 private:
  void advance();
  void skip_space_and_comments();
  int number();

  std::FILE* file_;
  std::string name_;
  int current_ = ' ';
  long long line_ = 1;
};

}  // namespace nobodyhome
