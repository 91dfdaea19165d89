#pragma once

#include <atomic>
#include <exception>
#include <functional>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

namespace nobodyhome {

/// Runs the task once for each of up to `jobs` members, and waits for all. Member 0 has this
/// thread. If one throws, `called_off` is set for the others, and the exception is passed on.
inline void run_team(int jobs, std::atomic<bool>& called_off,
                     const std::function<void(int member)>& task) {
  std::mutex mutex;
  std::exception_ptr failure;
  const auto run = [&](int member) {
    try {
      task(member);
    } catch (...) {
      const std::scoped_lock lock(mutex);
      if (!failure) failure = std::current_exception();
      called_off = true;
    }
  };
  std::vector<std::thread> helpers;
  helpers.reserve(jobs);
  try {
    for (int member = 1; member < jobs; ++member) helpers.emplace_back(run, member);
  } catch (const std::system_error&) {
    // The team is as large as the machine allows.
  }
  run(0);
  for (std::thread& helper : helpers) helper.join();
  if (failure) std::rethrow_exception(failure);
}

}  // namespace nobodyhome
