#pragma once

#include <filesystem>
#include <functional>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "encoder/base/watch.hpp"
#include "nobodyhome/verdict.hpp"
#include "solver_driver/cli/console.hpp"
#include "solver_driver/cli/options.hpp"

namespace nobodyhome::cli {

enum class Exit {
  yes = 0,
  no = 1,
  bad_input = 2,
  limit = 3,
  internal_error = 70,
  interrupted = 130
};

using Answer = nlohmann::ordered_json;

/// One run of one command: its options, its input and its output.
class Invocation {
 public:
  Invocation(Options options, const Streams& streams, Console& console);

  [[nodiscard]] const Options& options() const { return options_; }
  [[nodiscard]] const Streams& streams() const { return streams_; }
  [[nodiscard]] const Watch& watch() const { return watch_; }
  [[nodiscard]] Console& console() { return console_; }

  /// The contents of a file, or of standard input for "-".
  std::string read_file_argument(const std::string& argument, std::size_t limit);
  /// The same, or the argument itself if it is a grid, a link or JSON.
  std::string read_grid_argument(const std::string& argument);
  /// Reads the first argument and passes on its warnings.
  Puzzle load_puzzle();

  /// Tells the user now, and goes into the JSON answer too.
  void warn(const std::string& warning);
  void print(std::string_view text) { console_.print(text); }
  /// Prints the JSON answer on one line, with the warnings so far.
  void answer(Answer json);
  /// Sends all that `produce` writes to the file of -o, whole or not at all, or else to standard
  /// output.
  void write_output(
      const std::function<void(const std::function<void(std::string_view)>&)>& produce);
  /// Throws InputError if the path is the puzzle's own file, unless the new text is that same
  /// puzzle.
  void protect_input(const std::filesystem::path& path,
                     const std::optional<std::string>& new_text = {}) const;
  /// Whether `write_output` leaves standard output free.
  [[nodiscard]] bool writes_to_file() const { return options_.output && options_.output != "-"; }

  [[nodiscard]] bool interrupted() const {
    return streams_.interrupt != nullptr && *streams_.interrupt;
  }
  /// The exit status, and the words, for an answer that was cut short.
  [[nodiscard]] Exit cut_short() const { return interrupted() ? Exit::interrupted : Exit::limit; }
  [[nodiscard]] std::string incomplete() const;
  [[nodiscard]] Exit exit_for(Status status) const;

 private:
  Options options_;
  Streams streams_;
  Console& console_;
  Watch watch_;
  std::vector<std::string> warnings_;
  std::string puzzle_text_;
  bool used_standard_input_ = false;
};

}  // namespace nobodyhome::cli
