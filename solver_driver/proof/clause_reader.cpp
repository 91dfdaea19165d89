#include "solver_driver/proof/clause_reader.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <limits>
#include <string_view>

#include "encoder/base/streams.hpp"

namespace nobodyhome {
namespace {

bool is_space(int c) { return c == ' ' || c == '\n' || c == '\r' || c == '\t'; }
bool is_digit(int c) { return c >= '0' && c <= '9'; }

}  // namespace

void ClauseReader::reject(const std::string& reason) const {
  throw Rejected(fmt::format("{}, line {}: {}", name_, line_, reason));
}

void ClauseReader::advance() {
  if (current_ == '\n') ++line_;
  current_ = getc_unlocked(file_);
  if (current_ == EOF && std::ferror(file_) != 0) refuse_file("read", name_, errno);
}

void ClauseReader::skip_space_and_comments() {
  for (bool in_comment = false; current_ != EOF; advance()) {
    in_comment = (in_comment || current_ == 'c') && current_ != '\n';
    if (!in_comment && !is_space(current_)) return;
  }
}

int ClauseReader::number() {
  while (is_space(current_)) advance();
  if (current_ == EOF) reject("the file ends inside a clause");
  const bool negative = current_ == '-';
  if (negative) advance();
  if (!is_digit(current_)) reject("a number was expected; the file must be text");
  long long value = 0;
  for (; is_digit(current_); advance()) {
    value = 10 * value + (current_ - '0');
    if (value > std::numeric_limits<int>::max()) reject("a number is too large");
  }
  if (current_ != EOF && !is_space(current_)) reject("a number runs into other text");
  return static_cast<int>(negative ? -value : value);
}

ClauseReader::Header ClauseReader::header() {
  skip_space_and_comments();
  for (const char expected : std::string_view("p cnf")) {
    if (current_ != expected) reject("the header \"p cnf\" is missing");
    advance();
  }
  const int variables = number();
  const int clauses = number();
  if (variables < 0 || clauses < 0) reject("the header has a negative count");
  return {variables, clauses};
}

bool ClauseReader::next(Line& line) {
  skip_space_and_comments();
  if (current_ == EOF) return false;
  line.deletion = current_ == 'd';
  if (line.deletion) advance();
  line.literals.clear();
  for (int literal = number(); literal != 0; literal = number()) line.literals.push_back(literal);
  return true;
}

}  // namespace nobodyhome
