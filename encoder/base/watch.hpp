#pragma once

#include <atomic>
#include <chrono>
#include <exception>
#include <functional>
#include <optional>

#include <string>

namespace nobodyhome {

/// Thrown where work that has no partial result is stopped.
class Stopped : public std::exception {
 public:
  [[nodiscard]] const char* what() const noexcept override { return "stopped"; }
};

/// Tells long work when to stop, and hears how far it has come.
struct Watch {
  using Clock = std::chrono::steady_clock;

  std::optional<Clock::time_point> deadline{};
  /// Asked often, and from any thread.
  std::function<bool()> cancelled{};
  std::function<void(std::string)> on_progress{};

  [[nodiscard]] bool should_stop() const {
    return (cancelled && cancelled()) || (deadline && Clock::now() >= *deadline);
  }
  void throw_if_stopped() const {
    if (should_stop()) throw Stopped();
  }
  void report(std::string progress) const {
    if (on_progress) on_progress(std::move(progress));
  }

  /// The same watch, with a deadline at most that far from now.
  [[nodiscard]] Watch limited_to(std::optional<std::chrono::duration<double>> time) const {
    constexpr std::chrono::duration<double> longest = std::chrono::years(100);
    Watch watch = *this;
    if (time && *time < longest) {
      const auto end = Clock::now() + std::chrono::duration_cast<Clock::duration>(*time);
      watch.deadline = std::min(end, deadline.value_or(end));
    }
    return watch;
  }
  /// The same watch for a worker, which reports nothing and may be called off.
  [[nodiscard]] Watch for_worker(const std::atomic<bool>& called_off) const {
    return {deadline,
            [&called_off, outer = cancelled] { return called_off || (outer && outer()); }};
  }
};

}  // namespace nobodyhome
