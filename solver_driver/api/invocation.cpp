#include "solver_driver/api/invocation.hpp"

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/text/editing.hpp"
#include "encoder/formats/text/text.hpp"
#include "encoder/language/in_force.hpp"
#include "encoder/rules/checker.hpp"
#include "solver_driver/api/answers.hpp"
#include "solver_driver/queries/drafting/offers.hpp"
#include "solver_driver/queries/solve.hpp"

namespace nobodyhome::api {

void Invocation::start(Options options) {
  options_ = std::move(options);
  cancellation_ =
      Cancellation{{}, host_.cancelled, host_.on_progress}.limited_to(options_.time_limit);
  // A puzzle that is read in an instant gets its command's usual answer, however short the limit.
  constexpr std::chrono::milliseconds grace_for_reading(300);
  options_.read.cancellation = cancellation_;
  if (cancellation_.deadline)
    options_.read.cancellation.deadline = *cancellation_.deadline + grace_for_reading;
}

Message Invocation::finish(Exit exit) {
  answer_["exit"] = exit;
  if (as_classic_ && answer_["result"].is_object())
    answer_["result"]["as_classic"] = name_of(*as_classic_);
  if (answer_["result"].is_object()) answer_["result"]["warnings"] = warnings_;
  if (!host_.on_output && answer_.contains("wrote")) answer_["output"] = std::move(output_);
  if (files_ && !request_.contains("files") && !files_->contents().empty())
    answer_["files"] = files_->contents();
  return std::move(answer_);
}

Store& Invocation::certificate() {
  if (host_.certificate != nullptr) return *host_.certificate;
  std::map<std::string, std::string> contents;
  const auto files = request_.find("files");
  if (files != request_.end()) {
    for (const auto& file : files->items()) {
      if (!file.value().is_string()) refuse(Code::bad_request, "each of the files must be a text");
      contents[file.key()] = file.value();
    }
  }
  files_ = std::make_unique<MemoryStore>(std::move(contents));
  return *files_;
}

const std::string& Invocation::text(const char* key) const {
  const auto found = request_.find(key);
  if (found == request_.end() || !found->is_string())
    refuse(Code::bad_request, "the request needs a text under \"{}\"", key);
  return found->get_ref<const std::string&>();
}

const Puzzle& Invocation::load_puzzle(const char* key) {
  const auto read = [&] { return read_puzzle(text(key), options_.read); };
  return adopt(request_.contains("source") ? reading(text("source"), read) : read());
}

const Puzzle& Invocation::load_puzzle_with_question() {
  options_.read.allows_question = true;
  return load_puzzle();
}

const Puzzle& Invocation::adopt(Reading reading) {
  for (const Diagnostic& warning : reading.warnings) warn(warning);
  return subject_.emplace(std::move(reading)).puzzle;
}

Message Invocation::about() const { return api::about(subject().document, subject().puzzle); }

Message Invocation::json_of(const std::vector<Clue>& clues) const {
  Message json = api::json_of(clues);
  for (std::size_t i = 0; request_.value("ids", Message()) == true && i < clues.size(); ++i) {
    if (clues[i].id != ItemId::none) json[i]["id"] = name_of(clues[i].id);
  }
  return json;
}

report::Context Invocation::context() const {
  return {subject().document, subject().puzzle, request_.value("colour", Message()) == true,
          incomplete(), as_classic_};
}

void Invocation::try_as_classic() {
  if (!subject().document.assumes_rules) return;
  Puzzle classic = subject().puzzle;
  // A clue that needs one of the assumed rules shows that Nobody Home was meant.
  if (std::ranges::any_of(classic.clues,
                          [](const Clue& clue) { return clue.rule->needs.rules[0] != nullptr; }))
    return;
  std::erase_if(classic.clues,
                [](const Clue& clue) { return clue.rule->shape == Shape::whole_grid; });
  const Status status = solve(classic, cancellation_, options_.effort()).status;
  if (status == Status::unique || status == Status::multiple) as_classic_ = status;
}

void Invocation::warn_of(const Verdict& verdict) {
  constexpr std::size_t most_clashes = 10;
  const Puzzle& puzzle = subject().puzzle;
  if (verdict.status == Status::none && puzzle.has(rules::given)) {
    const std::vector<Violation> clashes = Checker(puzzle).violations(givens_of(puzzle));
    for (const Violation& clash : std::span(clashes).first(std::min(clashes.size(), most_clashes)))
      warn(diagnose(with_fact(Code::givens_clash, "cells", names_of(clash.cells)),
                    "the givens clash: {}", clash.message));
  }
  const Document& document = subject().document;
  if (document.all<EmbeddedSolution>().empty()) return;
  if (verdict.status == Status::unique && !document.agrees_with(verdict.solutions.front().digits))
    warn({Code::embedded_solution, "the embedded solution differs from the one found"});
  if (verdict.status == Status::none)
    warn({Code::embedded_solution, "a solution is embedded, but the listed rules allow none"});
  if (document.is_guessed && verdict.status == Status::multiple)
    return warn({Code::guessed,
                 "the guessed rules allow several solutions, so the puzzle most likely has a rule "
                 "that was not guessed"});
  if (verdict.status == Status::multiple &&
      verdict.solutions[0].digits != verdict.solutions[1].digits)
    warn({Code::embedded_solution,
          "a solution is embedded, but the listed rules allow others, which a player would be told "
          "are wrong"});
}

std::vector<Named> Invocation::kinds() const {
  const Puzzle& puzzle = subject().puzzle;
  const auto kind_called = [&](const std::string& name) {
    const Named kind = language::kind_called(puzzle, name);
    if (kind.rule == nullptr)
      refuse(Code::bad_option, "{} is no kind of clue{}", in_quotes(name),
             suggestion(name, clue_keys()));
    if (kind.rule->shape == Shape::whole_grid)
      refuse(with_fact(Code::bad_option, "rule", kind.rule->name), "{} is a rule on the whole grid",
             kind.rule->name);
    if (!can_be_offered(*kind.rule))
      refuse(Code::bad_option, "{} clues have too many forms to choose among", kind.rule->name);
    if (const std::vector<Offer> offers = offers_of(puzzle, kind, 2, options_.read.cancellation);
        !offers.empty()) {
      Puzzle with_one = puzzle;
      with_one.clues.push_back(offers.front().clue);
      require_meaning(with_one);
    }
    return kind;
  };
  std::vector<Named> kinds;
  for (const std::string& name : options_.kinds) {
    const Named kind = reading_option("kinds", [&] { return kind_called(name); });
    const auto is_the_same = [&](Named other) {
      return other.rule == kind.rule && other.preset == kind.preset;
    };
    if (std::ranges::none_of(kinds, is_the_same)) kinds.push_back(kind);
  }
  return kinds;
}

void Invocation::protect_puzzle(const std::string& new_text) const {
  if (request_.value("replaces_puzzle", Message()) != true) return;
  const Document& before = subject().document;
  Document after = read_puzzle(new_text).document;
  if (before.solution().empty()) after.set_solution({});

  // Rules that an option adds become part of the file, which is what is wanted only for a bare
  // grid.
  const auto is_added = [](const Item& item) {
    return item.as<ClueItem>() != nullptr && !item.span;
  };
  const std::vector<const KeyLine*> lines = before.all<KeyLine>();
  const bool is_bare =
      before.format == Format::text && std::ranges::count(lines, "rules", &KeyLine::key) == 0;
  Document own = before;
  std::erase_if(own.items, is_added);
  const bool adds_rules =
      before.format == Format::text
          ? own.puzzle().clues != subject().puzzle.clues
          : words_of(options_.read.rules, ",") != std::vector<std::string>{"classic"};
  const bool is_changed =
      !options_.read.ignore.empty() || (!options_.read.rules.empty() && !is_bare &&
                                        (adds_rules || options_.read.rules.find("raw") != npos));
  const auto has_notes = [](const std::string& whole, char sign) {
    return !trimmed(whole).starts_with('{') &&
           std::ranges::any_of(words_of(whole),
                               [&](const std::string& word) { return word.starts_with(sign); });
  };
  const auto loses = [&](char sign) {
    return has_notes(text("puzzle"), sign) && !has_notes(new_text, sign);
  };
  if (is_changed || !say_the_same(after, before) || loses('#') || loses('['))
    refuse(Code::would_overwrite, "that file is the puzzle itself, and some of it would be lost");
}

std::string Invocation::list(const char* severity, const Diagnostic& diagnostic) {
  answer_["diagnostics"].push_back(api::json_of(severity, diagnostic));
  return host_.word ? host_.word(diagnostic) : in_words(diagnostic);
}

std::string Invocation::say(const char* severity, const Diagnostic& message) {
  if (host_.on_message) host_.on_message(message);
  std::string words = list(severity, message);
  answer_["messages"].push_back(words);
  return words;
}

void Invocation::warn(const Diagnostic& warning) {
  if (host_.on_warning) host_.on_warning(warning);
  warnings_.push_back(list("warning", warning));
}

void Invocation::fail(const Diagnostic& error) { answer(error_result(error, say("error", error))); }

void Invocation::answer(Message result, const Report& report) {
  answer_["result"] = std::move(result);
  if (report && wants_reports()) answer_["report"] = early_report_ + report();
}

void Invocation::add_item(Message result, const Report& report) {
  Message item;
  item["result"] = std::move(result);
  if (report && wants_reports()) item["report"] = report();
  if (host_.on_item) return host_.on_item(item);
  answer_["items"].push_back(std::move(item));
}

void Invocation::show_early(const Message& part, const Report& report) {
  Message item{{"result", part}};
  if (wants_reports()) item["report"] = report();
  if (host_.on_step) return host_.on_step(item);
  early_report_ += item.value("report", "");
}

void Invocation::write(std::string_view piece) {
  if (host_.on_output) return host_.on_output(piece);
  output_ += piece;
}

std::string Invocation::incomplete() const {
  return interrupted() ? "incomplete: interrupted" : "incomplete: the time limit was reached";
}

Exit Invocation::exit_for(Status status) const {
  if (status == Status::unknown) return cut_short();
  return status == Status::unique ? Exit::yes : Exit::no;
}

}  // namespace nobodyhome::api
