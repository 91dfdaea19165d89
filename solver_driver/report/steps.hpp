#pragma once

#include "encoder/formats/goals.hpp"
#include "solver_driver/explain/steps.hpp"
#include "solver_driver/report/context.hpp"

namespace nobodyhome::report {

/// Gives the text of the steps piece by piece. A run of singles is one line.
class StepLister {
 public:
  explicit StepLister(std::string heading) : waiting_(std::move(heading)) {}

  void open_with(const explain::Summary& summary);
  /// The lines that this step completes, and those that are left at the end.
  std::string add(const explain::Deduction& step);
  std::string close();

 private:
  std::string waiting_;
  std::vector<explain::Deduction> singles_;
};

/// Whether it was stopped on the way to a rating.
bool has_a_least_rating(const explain::Walk& walk);
/// What follows the last step.
std::string walk_ending(const Context& context, const explain::Walk& walk,
                        const std::vector<Goal>& goals = {});
std::string rating_report(const Context& context, const explain::Walk& walk);
/// The same on one line, as in a batch.
std::string rating_record(const Context& context, const explain::Walk& walk);
/// This goes below the heading. Unless `in_full`, it says only where to look.
std::string hint_report(const Context& context, const explain::Hint& hint, bool in_full);

}  // namespace nobodyhome::report
