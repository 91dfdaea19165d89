#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "solver_driver/api/api.hpp"

namespace nobodyhome::cli {

/// The words after a command.
struct CommandLine {
  /// The command and the options that it takes itself.
  api::Message request;
  std::vector<std::string> arguments{};
  bool help = false;
  bool json = false;
  bool batch = false;
  std::optional<std::string> output{};

  [[nodiscard]] bool writes_to_file() const { return output && output != "-"; }
};

/// Throws InputError.
CommandLine parse_command_line(const api::Command& command, std::span<const std::string> words);

std::string general_help();
std::string usage_of(const api::Command& command);
std::string help_for(const api::Command& command);

}  // namespace nobodyhome::cli
