#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdio>
#include <mutex>
#include <string>
#include <string_view>
#include <thread>

#include "encoder/base/diagnostic.hpp"

namespace nobodyhome::cli {

/// The process's surroundings, which tests replace.
struct Streams {
  std::FILE* in = nullptr;
  std::FILE* out = nullptr;
  std::FILE* err = nullptr;
  bool colour = false;
  bool show_progress = false;
  const std::atomic<bool>* interrupt = nullptr;

  [[nodiscard]] bool interrupted() const { return interrupt != nullptr && *interrupt; }
};

/// Writes results and messages, and keeps a line of progress out of their way. Thread-safe.
class Console {
 public:
  explicit Console(const Streams& streams);
  ~Console();
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;

  /// To standard output. These two throw InputError if it cannot be written, and Stopped if its
  /// reader has stalled and there is an interrupt.
  void print(std::string_view text);
  void flush();
  /// One line to standard error.
  void tell(std::string_view message);
  /// The same for a diagnostic, with our advice and any excerpt below it.
  void tell(std::string_view opening, const Diagnostic& diagnostic);
  void set_progress(std::string progress);

 private:
  void tick();
  void wipe_progress();
  void write_message(std::string_view text);
  void write_pending();

  Streams streams_;
  std::mutex mutex_;
  std::string progress_ = "working";
  std::string pending_;
  bool out_stalled_ = false;
  bool err_failed_ = false;
  bool progress_shown_ = false;
  bool mid_line_ = false;
  bool done_ = false;
  std::condition_variable finished_;
  std::thread ticker_;
};

}  // namespace nobodyhome::cli
