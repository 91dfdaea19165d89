#pragma once

#include <atomic>
#include <filesystem>
#include <span>
#include <string>

// What the program and the editor's server both need of their process.

namespace nobodyhome::cli {

/// Clears CaDiCaL's environment variables, and gives a flag that SIGINT and SIGTERM set.
const std::atomic<bool>& prepare_process();

std::filesystem::path folder_of_the_program();

/// The editor is a program of its own, so that the others need not load its HTTP library. Throws
/// InputError if it was not built.
[[noreturn]] void hand_over_to_the_editor(std::span<const std::string> arguments);

}  // namespace nobodyhome::cli
