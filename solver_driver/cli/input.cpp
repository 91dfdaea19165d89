#include "solver_driver/cli/input.hpp"

#include <array>
#include <cerrno>
#include <system_error>
#include <utility>

#include "encoder/base/cancellation.hpp"
#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"

namespace nobodyhome {

File open_for_reading(const std::filesystem::path& path) {
  File file(std::fopen(path.c_str(), "rb"));
  if (!file) refuse_file("read", path.native(), errno);
  return file;
}

std::string read_file(const std::filesystem::path& path, std::size_t limit) {
  return read_all(open_for_reading(path).get(), path.native(), limit);
}

std::optional<std::string> LineReader::next() {
  std::string line;
  for (int c = 0; (c = getc_unlocked(file_)) != EOF;) {
    if (std::exchange(after_carriage_return_, c == '\r') && c == '\n') continue;
    if (c == '\n' || c == '\r') return line;
    if (line.size() <= limit_) line += static_cast<char>(c);
  }
  if (std::ferror(file_) != 0) refuse_file("read", name_, errno);
  return line.empty() ? std::nullopt : std::optional(line);
}

}  // namespace nobodyhome
