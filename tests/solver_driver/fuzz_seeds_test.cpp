#include <gtest/gtest.h>

#include "tests/fuzz/readers.hpp"
#include "tests/support/puzzles.hpp"

namespace nobodyhome::test {
namespace {

// The folders hold the fuzzers' starting inputs, and each input that ever made a reader fail.
TEST(Fuzz, SeedsAndPastFindsPass) {
  for (const auto& [name, reader] : {std::pair{"text", &fuzz::text},
                                     {"language", &fuzz::language},
                                     {"link", &fuzz::link},
                                     {"iss", &fuzz::iss},
                                     {"sudokumaker", &fuzz::sudokumaker},
                                     {"sudokupad", &fuzz::sudokupad},
                                     {"model", &fuzz::model},
                                     {"drat", &fuzz::drat}}) {
    int inputs = 0;
    for (const auto& entry :
         std::filesystem::directory_iterator(source_path("tests/fuzz/seeds") / name)) {
      EXPECT_NO_THROW(reader(contents_of(entry.path()))) << entry.path();
      ++inputs;
    }
    EXPECT_GT(inputs, 0);
  }
}

}  // namespace
}  // namespace nobodyhome::test
