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
struct Cancellation {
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
  void report_progress(std::string progress) const {
    if (on_progress) on_progress(std::move(progress));
  }

  /// The same cancellation, with a deadline at most that far from now.
  [[nodiscard]] Cancellation limited_to(std::optional<std::chrono::duration<double>> time) const {
    constexpr std::chrono::duration<double> longest = std::chrono::years(100);
    Cancellation cancellation = *this;
    if (time && *time < longest) {
      const auto end = Clock::now() + std::chrono::duration_cast<Clock::duration>(*time);
      cancellation.deadline = std::min(end, deadline.value_or(end));
    }
    return cancellation;
  }
  /// The same cancellation for a worker, which reports nothing and may be called off.
  [[nodiscard]] Cancellation for_worker(const std::atomic<bool>& called_off) const {
    return {deadline,
            [&called_off, outer = cancelled] { return called_off || (outer && outer()); }};
  }
};

/// Lets a tight loop obey a cancellation, by asking it only after each few thousand steps.
class StopCheck {
 public:
  explicit StopCheck(Cancellation cancellation = {}) : cancellation_(std::move(cancellation)) {}

  [[nodiscard]] const Cancellation& cancellation() const { return cancellation_; }

  /// Throws Stopped.
  void after(std::size_t steps) {
    constexpr std::size_t steps_between_looks = 8192;
    if ((steps_ += steps) < steps_between_looks) return;
    steps_ = 0;
    cancellation_.throw_if_stopped();
  }

 private:
  Cancellation cancellation_;
  std::size_t steps_ = 0;
};

/// The result of the work, or nothing if it threw Stopped.
template <class Work>
auto unless_stopped(Work work) -> std::optional<decltype(work())> {
  try {
    return work();
  } catch (const Stopped&) {
    return std::nullopt;
  }
}

}  // namespace nobodyhome
