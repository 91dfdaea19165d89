#include "solver_driver/cli/output.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <random>
#include <utility>

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "solver_driver/cli/stream.hpp"

namespace nobodyhome {

namespace fs = std::filesystem;

OutputFile::OutputFile(const fs::path& path, const std::atomic<bool>* interrupt)
    : name_(path), target_(path), interrupt_(interrupt) {
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  if (fs::exists(status) && !fs::is_regular_file(status)) {
    file_.reset(std::fopen(path.c_str(), "wb"));
    if (!file_) refuse_file("write", name_, errno);
    return;
  }
  if (fs::exists(status)) {
    // Renaming would get past a file's protection, and would replace a link and not its target.
    if (access(path.c_str(), W_OK) != 0) refuse_file("write", name_, errno);
    target_ = fs::canonical(path, error);
    if (error) refuse_file("write", name_, error.value());
  }
  const fs::path temporary =
      target_.parent_path() / fmt::format(".nobodyhome-{:08x}.tmp", std::random_device()());
  file_.reset(std::fopen(temporary.c_str(), "wbx"));
  if (!file_) refuse_file("write", name_, errno);
  temporary_ = temporary;
  if (fs::exists(status)) fs::permissions(temporary_, status.permissions(), error);
}

OutputFile::~OutputFile() {
  std::error_code ignored;
  if (!temporary_.empty()) fs::remove(temporary_, ignored);
}

void OutputFile::write(std::string_view text) {
  if (temporary_.empty()) return write_unless_stalled(fileno(file_.get()), text, name_, interrupt_);
  write_all(file_.get(), name_, text);
}

void OutputFile::finish() {
  if (!file_) return;
  if (std::fflush(file_.get()) != 0 || std::ferror(file_.get()) != 0 ||
      (!temporary_.empty() && fsync(fileno(file_.get())) != 0) ||
      std::fclose(file_.release()) != 0) {
    refuse_file("write", name_, errno);
  }
}

// This can fail half way, so the whole copy is kept until it has not.
void OutputFile::overwrite_target() {
  const fs::path copy = std::exchange(temporary_, {});
  std::error_code error;
  fs::copy_file(copy, target_, fs::copy_options::overwrite_existing, error);
  if (error)
    refuse(Code::file_error, "cannot write {}: {}; the new text is in {}", printable(name_),
           error.message(), printable(copy.native()));
  fs::remove(copy, error);
}

void OutputFile::commit() {
  finish();
  if (temporary_.empty()) return;
  std::error_code no_such_file;
  if (const auto names = fs::hard_link_count(target_, no_such_file); !no_such_file && names > 1)
    return overwrite_target();
  if (std::rename(temporary_.c_str(), target_.c_str()) != 0) refuse_file("write", name_, errno);
  temporary_.clear();
}

}  // namespace nobodyhome
