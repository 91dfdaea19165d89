#pragma once

#include <functional>
#include <nlohmann/json.hpp>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "encoder/base/diagnostic.hpp"
#include "encoder/base/streams.hpp"

// All that the program can do, as one function from JSON to JSON. docs/api.md has the keys.

namespace nobodyhome::api {

using Message = nlohmann::ordered_json;

enum class Exit {
  yes = 0,
  no = 1,
  bad_input = 2,
  limit = 3,
  internal_error = 70,
  interrupted = 130
};

/// What a front offers to one request. Each part may be left out. With several jobs `cancelled` is
/// called from other threads too; the rest never are. They may throw InputError or Stopped.
struct Host {
  /// Asked often. Once it says yes, the answer comes soon, with what is known.
  std::function<bool()> cancelled{};
  std::function<void(std::string)> on_progress{};
  /// Hears each warning at once. The answer lists them all the same.
  std::function<void(const Diagnostic&)> on_warning{};
  /// The same for an error, and for anything else that `messages` lists.
  std::function<void(const Diagnostic&)> on_message{};
  /// Puts a diagnostic into the front's own words, for `error`, `warnings` and `messages`. Without
  /// this they have its place and its cause, and no advice.
  std::function<std::string(const Diagnostic&)> word{};
  /// Takes the listed solutions or generated puzzles one by one, in the place of `items`.
  std::function<void(const Message&)> on_item{};
  /// Takes a formula, picture or puzzle piece by piece, in the place of `output`.
  std::function<void(std::string_view)> on_output{};
  /// Holds the parts of a certificate, in the place of `files`.
  Store* certificate = nullptr;
  /// Sees each step of a solve as it is found. The result lists them all the same, but its report
  /// leaves them out.
  std::function<void(const Message&)> on_step{};
  /// Sees the candidates that are known so far, a few times a second while they change.
  std::function<void(const Message&)> on_partial{};
};

/// Never throws: a failure is an answer too. It touches no file, console or shared state, and
/// starts threads only if the request asks for jobs.
Message answer(const Message& request, const Host& host = {});

/// The result that stands for an error, with its code and its place. `words` go under `error`.
Message error_result(const Diagnostic& error, const std::string& words);
/// For the exception that is being handled: what went wrong, and the exit status that it earns.
std::pair<Diagnostic, Exit> current_failure();

// The rest describes the requests, so that a front can offer them.

struct Option {
  /// With hyphens. A request may write underscores for them.
  std::string_view name;
  /// What the value is, such as "N"; null for a flag.
  const char* value;
  const char* help;
};

struct Command {
  std::string_view name;
  /// The keys that hold its texts, with spaces between; in brackets if one may be left out.
  std::string_view arguments;
  std::string_view summary;
  std::vector<Option> options;
};

std::vector<Command> commands();
/// Throws InputError for an unknown command or key, or a bad value. Texts may still be missing.
void require_good_options(const Message& request);

inline constexpr std::size_t max_puzzle_size = std::size_t{1} << 20U;
/// Of a solver's answer, or the answers for the parts of a count.
inline constexpr std::size_t max_answers_size = std::size_t{256} << 20U;

std::vector<std::string_view> rule_list();
std::string version();
/// The puzzle comes first, and the manifest last.
std::span<const char* const> certificate_files();
/// Whether text that might be the name of a file is rather a grid, a link or JSON.
bool looks_like_a_puzzle(std::string_view text);

/// One line, with nothing in it that could steer a terminal.
std::string json_line(const Message& json);

}  // namespace nobodyhome::api
