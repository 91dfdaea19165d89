#pragma once

#include <atomic>
#include <filesystem>
#include <string_view>

#include "solver_driver/cli/input.hpp"

namespace nobodyhome {

/// A file that appears whole or not at all. It is written beside its place and moved there by
/// `commit`; a device or pipe is written directly. A file with several names (hard links) is
/// overwritten from that copy instead, so that all of them get the text. Everything throws
/// InputError.
class OutputFile {
 public:
  explicit OutputFile(const std::filesystem::path& path,
                      const std::atomic<bool>* interrupt = nullptr);
  ~OutputFile();
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;

  void write(std::string_view text);
  /// For a library that writes by itself. Its errors come out in `finish`.
  [[nodiscard]] std::FILE* stream() { return file_.get(); }

  /// Gets all the data onto the disk, after which `commit` has only to rename.
  void finish();
  void commit();

 private:
  void overwrite_target();

  std::string name_;
  std::filesystem::path target_;
  std::filesystem::path temporary_;
  File file_;
  const std::atomic<bool>* interrupt_;
};

}  // namespace nobodyhome
