#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <mutex>
#include <stop_token>
#include <thread>
#include <vector>

namespace nobodyhome {

/// Runs tasks on several threads and hands their results back in the order of submission, so that
/// what a caller sees does not depend on the number of threads. Leaving scope calls off the rest.
template <class Result>
class Pipeline {
 public:
  using Task = std::function<Result(std::stop_token)>;

  /// With one job there is no thread: a task runs when its result is asked for.
  explicit Pipeline(int jobs) : jobs_(jobs) {}

  [[nodiscard]] std::size_t pending() const { return results_.size(); }

  void submit(Task task) {
    std::packaged_task<Result(std::stop_token)> packaged(std::move(task));
    results_.push_back(packaged.get_future());
    {
      const std::scoped_lock lock(mutex_);
      waiting_.push_back(std::move(packaged));
    }
    if (jobs_ > 1 && workers_.size() < std::min<std::size_t>(jobs_, pending())) {
      workers_.emplace_back([this](const std::stop_token& cancel) {
        while (run_one(cancel)) {
        }
      });
    }
    work_arrived_.notify_one();
  }

  /// The oldest result, or its exception.
  Result next() {
    if (workers_.empty()) run_one({});
    std::future<Result> oldest = std::move(results_.front());
    results_.pop_front();
    return oldest.get();
  }

 private:
  bool run_one(const std::stop_token& cancel) {
    std::unique_lock lock(mutex_);
    work_arrived_.wait(lock, cancel, [&] { return !waiting_.empty(); });
    if (cancel.stop_requested()) return false;
    auto task = std::move(waiting_.front());
    waiting_.pop_front();
    lock.unlock();
    task(cancel);
    return true;
  }

  int jobs_;
  std::deque<std::future<Result>> results_;
  std::mutex mutex_;
  std::condition_variable_any work_arrived_;
  std::deque<std::packaged_task<Result(std::stop_token)>> waiting_;
  std::vector<std::jthread> workers_;  // Last, so that they end first.
};

}  // namespace nobodyhome
