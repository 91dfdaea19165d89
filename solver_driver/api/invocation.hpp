#pragma once

#include "encoder/base/cancellation.hpp"
#include "encoder/rules/catalog.hpp"
#include "nobodyhome/verdict.hpp"
#include "solver_driver/api/request.hpp"
#include "solver_driver/report/context.hpp"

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
  [[nodiscard]] const Host& host() const { return host_; }
  [[nodiscard]] const Options& options() const { return options_; }
  [[nodiscard]] const Cancellation& cancellation() const { return cancellation_; }
  /// Whether the report is to be one line, as in a batch.
  [[nodiscard]] bool wants_a_record() const { return request_.value("record", Message()) == true; }
  /// Whether the result is to have what an editor draws of the unknowns.
  [[nodiscard]] bool wants_pictures() const {
    return request_.value("pictures", Message()) == true;
  }
  /// The host's, or else one with the request's `files`.
  Store& certificate();

  /// Throws InputError if the request has no such text.
  [[nodiscard]] const std::string& text(const char* key) const;
  /// Reads the text under the key, and passes on its warnings. That is the request's subject from
  /// then on.
  const Puzzle& load_puzzle(const char* key = "puzzle");
  /// The same, where one clue may have ? as its value.
  const Puzzle& load_puzzle_with_question();
  /// The same for a subject that came from elsewhere.
  const Puzzle& adopt(Reading reading);
  [[nodiscard]] const Reading& subject() const { return subject_.value(); }

  /// What every result about the subject has: its rules, and its title if it has one.
  [[nodiscard]] Message about() const;
  /// The clues as JSON, each with its `id` if the request asks for `ids`.
  [[nodiscard]] Message json_of(const std::vector<Clue>& clues) const;
  [[nodiscard]] report::Context context() const;

  /// For a subject that has no solution. A bare grid is taken as Nobody Home, but most such grids
  /// are classic sudoku, and their setters should not be told that they are broken. So it is solved
  /// again as one, and the answer will say how that went.
  void try_as_classic();
  /// Warns of givens that clash, and of an embedded solution that is not the only one.
  void warn_of(const Verdict& verdict);

  /// What `kinds` names in the subject. Throws InputError for one that cannot be offered.
  [[nodiscard]] std::vector<Named> kinds() const;
  /// Throws InputError if the request says that this text is to replace its puzzle, and anything
  /// would be lost by that.
  void protect_puzzle(const std::string& new_text) const;

  void warn(const Diagnostic& warning);
  /// Says why there is no result, or why it is not what was hoped for.
  void tell(const Diagnostic& message) { say("note", message); }
  void tell_incomplete() { tell({Code::incomplete, incomplete()}); }
  /// Makes the error the result.
  void fail(const Diagnostic& error);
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
  /// Lists a diagnostic, and gives it in the front's words.
  std::string list(const char* severity, const Diagnostic& diagnostic);
  std::string say(const char* severity, const Diagnostic& message);

  const Message& request_;
  const Host& host_;
  Options options_;
  Cancellation cancellation_;
  std::optional<Reading> subject_;
  std::optional<Status> as_classic_;
  std::vector<std::string> warnings_;
  std::string output_;
  std::string early_report_;
  std::unique_ptr<MemoryStore> files_;
  Message answer_{{"exit", 0}, {"result", nullptr}};
};

}  // namespace nobodyhome::api
