#include <gmock/gmock.h>

#include "solver_driver/sat/trail.hpp"

namespace nobodyhome::test {
namespace {

TEST(Invariants, AreCheckedInTheSanitizerBuild) {
#ifndef __SANITIZE_ADDRESS__
  if (!checks_invariants) GTEST_SKIP() << "this build leaves them out";
#endif
  Trail trail(Cnf(2, Cnf::Style::plain));
  const Literal literal = Literal::of_variable(1);
  trail.assign(literal, Reason::decision);
  EXPECT_THROW(trail.assign(~literal, Reason::decision), InternalError);
}

}  // namespace
}  // namespace nobodyhome::test
