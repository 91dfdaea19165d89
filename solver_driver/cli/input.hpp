#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "encoder/base/streams.hpp"

namespace nobodyhome {

File open_for_reading(const std::filesystem::path& path);

/// Stops reading as soon as the limit is passed. Throws InputError.
std::string read_file(const std::filesystem::path& path, std::size_t limit);

/// The next line, or nothing at the end. It ends in LF, CRLF or CR. Of a line over the limit, one
/// byte more than the limit is kept.
class LineReader {
 public:
  LineReader(std::FILE* file, std::string name, std::size_t limit)
      : file_(file), name_(std::move(name)), limit_(limit) {}

  std::optional<std::string> next();

 private:
  std::FILE* file_;
  std::string name_;
  std::size_t limit_;
  bool after_carriage_return_ = false;
};

}  // namespace nobodyhome
