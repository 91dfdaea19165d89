#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "encoder/formats/read.hpp"
#include "solver_driver/queries/parts.hpp"

namespace nobodyhome::cli {

/// The value of every option. Each command takes some of them.
struct Options {
  std::vector<std::string> arguments;
  bool help = false;
  ReadOptions read;
  bool json = false;
  std::optional<std::chrono::duration<double>> time_limit;
  int jobs = 1;
  std::optional<std::string> output;

  bool batch = false;
  std::optional<std::uint64_t> limit;
  bool list = false;
  std::optional<Part> part;
  bool block_solution = false;
  std::optional<std::string> to;
  bool with_solution = false;
  bool minimize = false;
  std::optional<int> size;
  std::optional<std::uint64_t> seed;
  std::optional<int> max_givens;
  std::optional<int> clued_digit;
  std::string symmetry = "none";
  std::uint64_t count = 1;
  bool solution = false;
};

/// `accepted` names the command's options, with spaces between. Throws InputError.
Options parse_options(std::span<const std::string> words, std::string_view accepted);
std::string describe_options(std::string_view accepted);

}  // namespace nobodyhome::cli
