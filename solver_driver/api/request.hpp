#pragma once

#include <chrono>
#include <map>

#include "encoder/base/refuse.hpp"
#include "encoder/formats/read.hpp"
#include "solver_driver/api/api.hpp"
#include "solver_driver/queries/counting/parts.hpp"
#include "solver_driver/search/effort.hpp"

namespace nobodyhome::api {

/// What `convert` can write, as a user is told.
inline constexpr const char* format_names =
    "text, scl, sudokumaker, sudokupad, fpuzzles, json or iss";

/// The value of every option. Each command takes some of them.
struct Options {
  ReadOptions read;
  std::optional<std::chrono::duration<double>> time_limit;
  int jobs = 1;
  bool race = false;
  Passes passes = Passes::all();

  std::optional<std::uint64_t> limit;
  bool list = false;
  std::optional<Part> part;
  bool block_solution = false;
  std::optional<std::string> to;
  bool with_solution = false;
  bool without_solution = false;
  bool picture_only = false;
  bool start = false;
  bool minimize = false;
  std::optional<GridSize> size;
  std::optional<std::uint64_t> seed;
  std::optional<int> max_givens;
  std::optional<int> clued_digit;
  std::string symmetry = "none";
  std::uint64_t count = 1;
  bool solution = false;
  bool estimate = false;
  bool recheck_all = false;
  std::vector<std::string> goals;
  bool more = false;
  bool fix = false;
  std::optional<std::uint64_t> counts;
  std::vector<std::string> kinds;
  std::optional<std::size_t> top;
  std::optional<std::string> level;
  std::optional<std::string> search;

  [[nodiscard]] Effort effort() const { return {jobs, race, passes}; }
};

/// The options of these names, which have spaces between.
std::vector<Option> options_named(std::string_view names);

/// Runs `read`, and names the option in any Refusal from it.
template <class Read>
auto reading_option(std::string_view name, Read read) {
  return amending(read, [&](Diagnostic& diagnostic) { diagnostic.facts["option"] = name; });
}

/// Takes a flag's truth, or a text, a number or a list of them. Throws InputError.
void set_option(Options& options, std::string_view name, const Message& value);

}  // namespace nobodyhome::api
