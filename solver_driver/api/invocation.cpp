#include "solver_driver/api/invocation.hpp"

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/text/text.hpp"
#include "encoder/language/in_force.hpp"
#include "solver_driver/queries/offers.hpp"

namespace nobodyhome::api {

void Invocation::start(Options options) {
  options_ = std::move(options);
  watch_ = Watch{{}, host_.cancelled, host_.on_progress}.limited_to(options_.time_limit);
  // A puzzle that is read in an instant gets its command's usual answer, however short the limit.
  constexpr std::chrono::milliseconds grace_for_reading(300);
  options_.read.watch = watch_;
  if (watch_.deadline) options_.read.watch.deadline = *watch_.deadline + grace_for_reading;
}

Message Invocation::finish(Exit exit) {
  answer_["exit"] = exit;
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
      if (!file.value().is_string()) refuse("each of the files must be a text");
      contents[file.key()] = file.value();
    }
  }
  files_ = std::make_unique<MemoryStore>(std::move(contents));
  return *files_;
}

const std::string& Invocation::text(const char* key) const {
  const auto found = request_.find(key);
  if (found == request_.end() || !found->is_string())
    refuse("the request needs a text under \"{}\"", key);
  return found->get_ref<const std::string&>();
}

Puzzle Invocation::load_puzzle(const char* key) {
  const auto read = [&] { return read_puzzle(text(key), options_.read); };
  Reading result = request_.contains("source") ? reading(text("source"), read) : read();
  for (const std::string& warning : result.warnings) warn(warning);
  assumes_rules_ = result.assumes_rules;
  return std::move(result.puzzle);
}

Puzzle Invocation::load_puzzle_with_question() {
  options_.read.allows_question = true;
  return load_puzzle();
}

std::vector<Named> Invocation::kinds_in(const Puzzle& puzzle) const {
  std::vector<Named> kinds;
  for (const std::string& name : options_.kinds) {
    const Named kind = reading("--kinds", [&] { return language::kind_called(puzzle, name); });
    if (kind.rule == nullptr)
      refuse("--kinds: {} is no kind of clue{}", in_quotes(name), suggestion(name, clue_keys()));
    if (kind.rule->shape == Shape::whole_grid)
      refuse("--kinds: {} is a rule on the whole grid; use --rules for it", kind.rule->name);
    if (!can_be_offered(*kind.rule))
      refuse("--kinds: {} clues have too many forms to choose among", kind.rule->name);
    if (const std::vector<Offer> offers = offers_of(puzzle, kind, 2, options_.read.watch);
        !offers.empty()) {
      Puzzle with_one = puzzle;
      with_one.clues.push_back(offers.front().clue);
      reading("--kinds", [&] { require_meaning(with_one); });
    }
    const auto is_the_same = [&](Named other) {
      return other.rule == kind.rule && other.preset == kind.preset;
    };
    if (std::ranges::none_of(kinds, is_the_same)) kinds.push_back(kind);
  }
  return kinds;
}

void Invocation::protect_puzzle(const std::string& new_text) const {
  if (request_.value("replaces_puzzle", Message()) != true) return;
  const std::string& old_text = text("puzzle");
  Puzzle before = read_puzzle(old_text, options_.read).puzzle;
  Puzzle after = read_puzzle(new_text).puzzle;
  if (before.embedded_solution.empty()) after.embedded_solution.clear();
  after.explained = before.explained;
  if (state_the_same(after, before))
    std::tie(after.clues, after.script) = std::tie(before.clues, before.script);
  before.digits_only = false;

  const auto has_own_rules = [&] {
    const Reading alone = read_puzzle(old_text, {.rules = "classic"});
    const bool is_bare =
        alone.puzzle.clues.size() != before.clues.size() && read_puzzle(old_text).assumes_rules;
    return !is_bare && (alone.puzzle.clues != before.clues || alone.puzzle.layout != before.layout);
  };
  const bool is_changed =
      !options_.read.ignore.empty() || (!options_.read.rules.empty() && has_own_rules());
  const auto has_notes = [](const std::string& whole, char sign) {
    return !trimmed(whole).starts_with('{') &&
           std::ranges::any_of(words_of(whole),
                               [&](const std::string& word) { return word.starts_with(sign); });
  };
  const auto loses = [&](char sign) {
    return has_notes(old_text, sign) && !has_notes(new_text, sign);
  };
  if (is_changed || after != before || loses('#') || loses('['))
    refuse(
        "that file is the puzzle itself, and some of it would be lost; choose another name for -o");
}

void Invocation::warn(const std::string& warning) {
  if (host_.on_warning) host_.on_warning(warning);
  warnings_.push_back(warning);
}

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
