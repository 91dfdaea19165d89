#include <cstdint>
#include <string>

#include "tests/fuzz/readers.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  nobodyhome::fuzz::NOBODYHOME_FUZZ_READER(std::string(data, data + size));
  return 0;
}
