#include "solver_driver/cli/console.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <condition_variable>
#include <csignal>
#include <utility>

#include "encoder/base/strings.hpp"
#include "solver_driver/cli/advice.hpp"
#include "solver_driver/cli/stream.hpp"

namespace nobodyhome::cli {

void Console::write_message(std::string_view text) {
  try {
    if (!err_failed_)
      write_unless_stalled(fileno(streams_.err), text, "standard error", streams_.interrupt);
  } catch (const std::exception&) {
    err_failed_ = true;  // There is nowhere left to report it.
  }
}

void Console::write_pending() {
  // A failure counts as a stall too, so that nothing is written after the part that was lost.
  if (std::exchange(out_stalled_, true)) {
    pending_.clear();
    return;
  }
  write_unless_stalled(fileno(streams_.out), std::exchange(pending_, ""), "standard output",
                       streams_.interrupt);
  out_stalled_ = false;
}

Console::Console(const Streams& streams) : streams_(streams) {
  if (streams.show_progress) ticker_ = std::thread([this] { tick(); });
}

Console::~Console() {
  {
    const std::scoped_lock lock(mutex_);
    done_ = true;
  }
  finished_.notify_all();
  if (ticker_.joinable()) ticker_.join();
  wipe_progress();
}

void Console::tick() {
  constexpr std::chrono::milliseconds pause(500);
  constexpr std::size_t longest = 70;
  const auto start = std::chrono::steady_clock::now();

  std::unique_lock lock(mutex_);
  while (!finished_.wait_for(lock, pause, [&] { return done_; })) {
    if (progress_.empty() || mid_line_) continue;
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
    write_message(
        fmt::format("\r\x1b[K{:.1f} s: {}", elapsed.count(), progress_.substr(0, longest)));
    progress_shown_ = true;
  }
}

void Console::wipe_progress() {
  if (progress_shown_) write_message("\r\x1b[K");
  progress_shown_ = false;
}

void Console::print(std::string_view text) {
  const std::scoped_lock lock(mutex_);
  wipe_progress();
  constexpr std::size_t most_pending = 1U << 14U;
  pending_ += text;
  if (pending_.size() > most_pending || streams_.colour || streams_.show_progress) write_pending();
  if (!text.empty()) mid_line_ = !text.ends_with('\n');
}

void Console::flush() {
  const std::scoped_lock lock(mutex_);
  write_pending();
}

void Console::tell(std::string_view message) {
  const std::scoped_lock lock(mutex_);
  wipe_progress();
  write_message("nobodyhome: " + printable(message) + '\n');
}

void Console::tell(std::string_view opening, const Diagnostic& diagnostic) {
  std::string text =
      fmt::format("nobodyhome: {}{}\n", opening, printable(headline(with_advice(diagnostic))));
  for (const std::string& line : diagnostic.excerpt)
    text += fmt::format("{}{}\n", excerpt_margin, printable(line));
  const std::scoped_lock lock(mutex_);
  wipe_progress();
  write_message(text);
}

void Console::set_progress(std::string progress) {
  const std::scoped_lock lock(mutex_);
  progress_ = std::move(progress);
}

}  // namespace nobodyhome::cli
