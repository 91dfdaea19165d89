#include "solver_driver/queries/counting/count.hpp"

#include <fmt/format.h>

#include <condition_variable>
#include <limits>

#include "encoder/base/team.hpp"
#include "solver_driver/queries/counting/sampler.hpp"

namespace nobodyhome {
namespace {

// The cubes that nobody has begun. A member that runs out waits for a busy one to give some away.
class CubePool {
 public:
  explicit CubePool(std::vector<Literals> cubes) : cubes_(std::move(cubes)) {}

  [[nodiscard]] bool is_hungry() const { return hungry_.load(std::memory_order_relaxed); }

  void give(Literals cube) {
    const std::scoped_lock lock(mutex_);
    cubes_.push_back(std::move(cube));
    hungry_ = false;
    changed_.notify_one();
  }

  /// Nothing if none came within a moment.
  std::optional<Literals> take() {
    constexpr std::chrono::milliseconds moment(10);
    std::unique_lock lock(mutex_);
    if (cubes_.empty()) hungry_ = true;
    changed_.wait_for(lock, moment, [&] { return !cubes_.empty() || in_hand_ == 0; });
    if (cubes_.empty()) return std::nullopt;
    ++in_hand_;
    Literals cube = std::move(cubes_.back());
    cubes_.pop_back();
    return cube;
  }

  void finish_one() {
    const std::scoped_lock lock(mutex_);
    if (--in_hand_ == 0) changed_.notify_all();
  }

  [[nodiscard]] bool is_finished() {
    const std::scoped_lock lock(mutex_);
    return cubes_.empty() && in_hand_ == 0;
  }

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<Literals> cubes_;
  int in_hand_ = 0;
  std::atomic<bool> hungry_ = false;
};

// Estimates the total while a count runs, in a twentieth of one job's time.
class Forecast {
 public:
  Forecast(const Puzzle& puzzle, const Formula& formula) : puzzle_(puzzle), formula_(formula) {}

  const std::string& words(const Cancellation& cancellation) {
    constexpr int rest_per_work = 19;
    const Cancellation::Clock::time_point start = Cancellation::Clock::now();
    if (start < next_sample_) return words_;
    if (!sampler_) sampler_.emplace(puzzle_, formula_, 1, cancellation);
    sampler_->add_to(samples_);
    words_ = "; " + in_words(samples_);
    next_sample_ += (1 + rest_per_work) * (Cancellation::Clock::now() - start);
    return words_;
  }

 private:
  const Puzzle& puzzle_;
  const Formula& formula_;
  std::optional<Sampler> sampler_;
  Samples samples_;
  std::string words_;
  Cancellation::Clock::time_point next_sample_ =
      Cancellation::Clock::now() + std::chrono::milliseconds(200);
};

class Census {
 public:
  Census(const Puzzle& puzzle, const Formula& formula, const CountRequest& request)
      : puzzle_(puzzle),
        request_(request),
        limit_(request.limit.value_or(std::numeric_limits<std::uint64_t>::max())),
        formula_(formula),
        forecast_(puzzle, formula),
        pool_(cubes_of(puzzle, request.part)) {}

  void work(const Cancellation& cancellation) {
    std::optional<SolutionEnumerator> enumerator;
    std::uint64_t own = 0;
    while (!pool_.is_finished() && !cancellation.should_stop()) {
      report(cancellation);
      const std::optional<Literals> cube = pool_.take();
      if (!cube) continue;
      if (!enumerator) enumerator.emplace(puzzle_, formula_, request_.effort, cancellation);
      enumerator->restrict_to(*cube);
      if (!exhaust(*enumerator, own, cancellation)) return;
      pool_.finish_one();
    }
  }

  Tally tally() {
    return {std::min<std::uint64_t>(total_, limit_), total_ <= limit_ && pool_.is_finished()};
  }

 private:
  // Returns false if it was stopped, or passed the limit.
  bool exhaust(SolutionEnumerator& enumerator, std::uint64_t& own,
               const Cancellation& cancellation) {
    // The total is shared, so it hears of solutions in batches, which grow with it.
    constexpr std::uint64_t largest_batch = 1024;
    std::uint64_t batch = 0;
    std::uint64_t known = total_;
    Outcome outcome = Outcome::satisfiable;
    while (known + batch <= limit_ && (outcome = enumerator.next()) == Outcome::satisfiable) {
      ++batch;
      ++own;
      if (request_.on_solution && known + batch <= limit_) {
        request_.on_solution(enumerator.solution());
      } else if (request_.recheck_all || own <= always_rechecked || own % recheck_interval == 0) {
        enumerator.solution();
      }
      if (batch < std::min(known / 16, largest_batch)) continue;
      known = total_ += std::exchange(batch, 0);
      report(cancellation);
      if (!pool_.is_hungry()) continue;
      if (std::optional<Literals> cube = enumerator.give_away()) pool_.give(std::move(*cube));
    }
    return (total_ += batch) <= limit_ && outcome == Outcome::unsatisfiable;
  }

  void report(const Cancellation& cancellation) {
    if (!cancellation.on_progress) return;
    cancellation.report_progress(
        fmt::format("{} solutions so far{}", total_.load(),
                    request_.part.count == 1 ? forecast_.words(cancellation) : ""));
  }

  const Puzzle& puzzle_;
  const CountRequest& request_;
  std::uint64_t limit_;
  const Formula& formula_;
  Forecast forecast_;
  CubePool pool_;
  std::atomic<std::uint64_t> total_ = 0;
};

}  // namespace

Tally count(const Puzzle& puzzle, const CountRequest& request, const Cancellation& cancellation) {
  const auto formula = unless_stopped(
      [&] { return encode_reduced(puzzle, {}, request.effort.passes, cancellation); });
  return formula ? count(puzzle, *formula, request, cancellation) : Tally();
}

Tally count(const Puzzle& puzzle, const Formula& formula, const CountRequest& request,
            const Cancellation& cancellation) {
  Census census(puzzle, formula, request);
  std::atomic<bool> over = false;
  run_team(request.on_solution ? 1 : request.effort.jobs, over, [&](int member) {
    Cancellation own = cancellation.for_worker(over);
    if (member == 0) own.on_progress = cancellation.on_progress;
    census.work(own);
    over = true;
  });
  return census.tally();
}

}  // namespace nobodyhome
