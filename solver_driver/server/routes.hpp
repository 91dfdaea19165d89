#pragma once

#include <httplib.h>

#include <atomic>
#include <filesystem>
#include <mutex>
#include <optional>
#include <string>

namespace nobodyhome::server {

struct Site {
  /// The folder of the page.
  std::filesystem::path page{};
  int port = 0;
  /// Only who has seen the printed address knows it.
  std::string token{};
  int jobs = 1;
  /// The one file that may be read and written.
  std::optional<std::filesystem::path> file{};
  /// A puzzle that was given as text or as a link.
  std::optional<std::string> puzzle{};
  const std::atomic<bool>* interrupt = nullptr;
  /// Held while the file is being written.
  mutable std::mutex saving{};
};

/// The site must outlive the server.
void add_routes(httplib::Server& server, const Site& site);

/// The file, as text that JSON can carry. Throws InputError.
std::string read_puzzle_file(const std::filesystem::path& path);

}  // namespace nobodyhome::server
