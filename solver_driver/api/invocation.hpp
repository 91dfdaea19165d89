#pragma once

#include "encoder/base/watch.hpp"
#include "encoder/rules/catalog.hpp"
#include "nobodyhome/verdict.hpp"
#include "solver_driver/api/request.hpp"

namespace nobodyhome::api {

/// One request while it is being answered.
class Invocation {
 public:
  using Report = std::function<std::string()>;

  Invocation(const Message& request, const Host& host) : request_(request), host_(host) {}

  /// Starts the clock.
  void start(Options options);
  /// The whole answer.
  Message finish(Exit exit);

  [[nodiscard]] const Message& request() const { return request_; }
  [[nodiscard]] const Options& options() const { return options_; }
  [[nodiscard]] const Watch& watch() const { return watch_; }
  [[nodiscard]] bool colour() const { return request_.value("colour", Message()) == true; }
  /// The host's, or else one with the request's `files`.
  Store& certificate();

  /// Throws InputError if the request has no such text.
  [[nodiscard]] const std::string& text(const char* key) const;
  /// Reads the text under the key, and passes on its warnings.
  Puzzle load_puzzle(const char* key = "puzzle");
  /// The same, where one clue may have ? as its value.
  Puzzle load_puzzle_with_question();
  /// Whether the puzzle that was loaded named no rules, so that Nobody Home was assumed.
  [[nodiscard]] bool assumes_rules() const { return assumes_rules_; }
  /// What `kinds` names in this puzzle. Throws InputError for one that cannot be offered.
  [[nodiscard]] std::vector<Named> kinds_in(const Puzzle& puzzle) const;
  /// Throws InputError if the request says that this text is to replace its puzzle, and anything
  /// would be lost by that.
  void protect_puzzle(const std::string& new_text) const;

  void warn(const std::string& warning);
  /// Says why there is no result, or why it is not what was hoped for.
  void tell(std::string message) { answer_["messages"].push_back(std::move(message)); }
  /// The report, for a person, is made only if it was asked for.
  void answer(Message result, const Report& report = {});
  void add_item(Message result, const Report& report = {});
  /// For a part that the result will hold too. With no host to see it, only its report is kept.
  void show_early(const Message& part, const Report& report);
  [[nodiscard]] const std::vector<std::string>& warnings() const { return warnings_; }

  void write(std::string_view piece);
  /// Says that what was written is whole and worth keeping.
  void keep_output() { answer_["wrote"] = true; }

  /// The exit status, and the words, for an answer that was cut short.
  [[nodiscard]] Exit cut_short() const { return interrupted() ? Exit::interrupted : Exit::limit; }
  [[nodiscard]] std::string incomplete() const;
  [[nodiscard]] Exit exit_for(Status status) const;

 private:
  [[nodiscard]] bool interrupted() const { return host_.cancelled && host_.cancelled(); }
  [[nodiscard]] bool wants_reports() const { return request_.value("report", Message()) == true; }

  const Message& request_;
  const Host& host_;
  Options options_;
  Watch watch_;
  bool assumes_rules_ = false;
  std::vector<std::string> warnings_;
  std::string output_;
  std::string early_report_;
  std::unique_ptr<MemoryStore> files_;
  Message answer_{{"exit", 0}, {"result", nullptr}};
};

}  // namespace nobodyhome::api
