#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

namespace nobodyhome {

/// Runs tasks on several threads and hands their results back in the order of submission, so that
/// what a caller sees does not depend on the number of threads. Leaving scope calls off the rest.
template <class Result>
class Pipeline {
 public:
  using Task = std::function<Result(const std::atomic<bool>& called_off)>;

  /// With one job, or where no thread can be had, a task runs when its result is asked for.
  explicit Pipeline(int jobs) : jobs_(jobs) {}
  Pipeline(const Pipeline&) = delete;
  Pipeline& operator=(const Pipeline&) = delete;

  ~Pipeline() {
    {
      const std::scoped_lock lock(mutex_);
      called_off_ = true;
    }
    work_arrived_.notify_all();
    for (std::thread& worker : workers_) worker.join();
  }

  [[nodiscard]] std::size_t pending() const { return results_.size(); }

  void submit(Task task) {
    std::packaged_task<Result(const std::atomic<bool>&)> packaged(std::move(task));
    results_.push_back(packaged.get_future());
    {
      const std::scoped_lock lock(mutex_);
      waiting_.push_back(std::move(packaged));
    }
    if (jobs_ > 1 && workers_.size() < std::min<std::size_t>(jobs_, pending())) hire();
    work_arrived_.notify_one();
  }

  /// The oldest result, or its exception.
  Result next() {
    if (workers_.empty()) run_one();
    std::future<Result> oldest = std::move(results_.front());
    results_.pop_front();
    return oldest.get();
  }

 private:
  void hire() {
    try {
      workers_.emplace_back([this] {
        while (run_one()) {
        }
      });
    } catch (const std::system_error&) {
      jobs_ = 1;
    }
  }

  bool run_one() {
    std::unique_lock lock(mutex_);
    work_arrived_.wait(lock, [&] { return called_off_ || !waiting_.empty(); });
    if (called_off_) return false;
    auto task = std::move(waiting_.front());
    waiting_.pop_front();
    lock.unlock();
    task(called_off_);
    return true;
  }

  int jobs_;
  std::deque<std::future<Result>> results_;
  std::mutex mutex_;
  std::condition_variable work_arrived_;
  std::atomic<bool> called_off_ = false;
  std::deque<std::packaged_task<Result(const std::atomic<bool>&)>> waiting_;
  std::vector<std::thread> workers_;
};

}  // namespace nobodyhome
