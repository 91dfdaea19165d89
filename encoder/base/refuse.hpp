#pragma once

#include <fmt/format.h>

#include <memory>
#include <string_view>
#include <utility>

#include "encoder/base/diagnostic.hpp"
#include "nobodyhome/error.hpp"

// Making diagnostics, and throwing them.

namespace nobodyhome {

/// Every InputError that we throw is one of these.
class Refusal : public InputError {
 public:
  explicit Refusal(Diagnostic diagnostic)
      : InputError(in_words(diagnostic)),
        diagnostic_(std::make_shared<const Diagnostic>(std::move(diagnostic))) {}

  [[nodiscard]] const Diagnostic& diagnostic() const { return *diagnostic_; }

 private:
  /// Shared, so that copying the exception cannot throw.
  std::shared_ptr<const Diagnostic> diagnostic_;
};

/// A code, and any facts that go with it.
struct Cause {
  // NOLINTNEXTLINE(google-explicit-constructor): most causes are a code alone.
  Cause(Code its_code, std::map<std::string, std::string> its_facts = {})
      : code(its_code), facts(std::move(its_facts)) {}

  Code code;
  std::map<std::string, std::string> facts;
};

/// A cause with one fact.
inline Cause with_fact(Code code, const char* name, std::string_view value) {
  return {code, {{name, std::string(value)}}};
}

template <class... Args>
Diagnostic diagnose_line(long long line, Cause cause, fmt::format_string<Args...> message,
                         Args&&... args) {
  return {cause.code,
          fmt::format(message, std::forward<Args>(args)...),
          std::move(cause.facts),
          {line}};
}
template <class... Args>
Diagnostic diagnose(Cause cause, fmt::format_string<Args...> message, Args&&... args) {
  return diagnose_line(0, std::move(cause), message, std::forward<Args>(args)...);
}

template <class... Args>
[[noreturn]] void refuse_line(long long line, Cause cause, fmt::format_string<Args...> message,
                              Args&&... args) {
  throw Refusal(diagnose_line(line, std::move(cause), message, std::forward<Args>(args)...));
}
template <class... Args>
[[noreturn]] void refuse(Cause cause, fmt::format_string<Args...> message, Args&&... args) {
  refuse_line(0, std::move(cause), message, std::forward<Args>(args)...);
}

/// Runs `act`, and lets `amend` add to the diagnostic of any Refusal from it.
template <class Act, class Amend>
auto amending(Act act, Amend amend) {
  try {
    return act();
  } catch (const Refusal& refusal) {
    Diagnostic diagnostic = refusal.diagnostic();
    amend(diagnostic);
    throw Refusal(std::move(diagnostic));
  }
}

/// Runs `read`, and says in any Refusal from it what was being read.
template <class Read>
auto reading(std::string_view context, Read read) {
  return amending(read, [&](Diagnostic& diagnostic) { diagnostic.add_context(context); });
}

template <class Read>
auto reading_line(long long line, Read read) {
  return amending(read, [&](Diagnostic& diagnostic) {
    if (diagnostic.place.line == line) return;
    diagnostic.move_place_into_message();
    diagnostic.place = {line};
  });
}

}  // namespace nobodyhome
