#include "solver_driver/cli/console.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <condition_variable>
#include <csignal>

#include "encoder/base/strings.hpp"
#include "solver_driver/files/input.hpp"

namespace nobodyhome::cli {
namespace {

// There is nowhere left to report a failure to write a message.
void write_message(std::FILE* err, const std::string& text) {
  static_cast<void>(std::fputs(text.c_str(), err));
  static_cast<void>(std::fflush(err));
}

}  // namespace

Console::Console(const Streams& streams) : streams_(streams) {
  if (streams.show_progress)
    ticker_ = std::jthread([this](const std::stop_token& done) { tick(done); });
}

Console::~Console() {
  ticker_ = {};
  wipe_progress();
}

void Console::tick(const std::stop_token& done) {
  constexpr std::chrono::milliseconds pause(500);
  constexpr std::size_t longest = 70;
  const auto start = std::chrono::steady_clock::now();
  std::condition_variable_any never_notified;
  std::unique_lock lock(mutex_);
  while (!never_notified.wait_for(lock, done, pause, [&] { return done.stop_requested(); })) {
    if (progress_.empty() || mid_line_) continue;
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
    write_message(streams_.err, fmt::format("\r\x1b[K{:.1f} s: {}", elapsed.count(),
                                            progress_.substr(0, longest)));
    progress_shown_ = true;
  }
}

void Console::wipe_progress() {
  if (progress_shown_) write_message(streams_.err, "\r\x1b[K");
  progress_shown_ = false;
}

void Console::print(std::string_view text) {
  const std::scoped_lock lock(mutex_);
  wipe_progress();
  if (std::fwrite(text.data(), 1, text.size(), streams_.out) != text.size())
    refuse_file("write", "standard output", errno);
  if (!text.empty()) mid_line_ = !text.ends_with('\n');
}

void Console::flush() const {
  if (std::fflush(streams_.out) != 0) refuse_file("write", "standard output", errno);
}

void Console::tell(std::string_view message) {
  const std::scoped_lock lock(mutex_);
  wipe_progress();
  write_message(streams_.err, "nobodyhome: " + printable(message) + '\n');
}

void Console::set_progress(std::string progress) {
  const std::scoped_lock lock(mutex_);
  progress_ = std::move(progress);
}

}  // namespace nobodyhome::cli
