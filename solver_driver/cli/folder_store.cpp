#include "solver_driver/cli/folder_store.hpp"

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "solver_driver/api/api.hpp"

namespace nobodyhome::cli {

FolderStore::~FolderStore() {
  written_.clear();
  std::error_code not_empty;
  for (const std::filesystem::path& path : new_folders_) std::filesystem::remove(path, not_empty);
}

void FolderStore::require_no_foreign_files() const {
  namespace fs = std::filesystem;
  std::error_code error;
  if (fs::exists(folder_, error) && !fs::is_directory(folder_, error))
    refuse(Code::file_error, "{} is not a folder", printable(folder_.native()));
  const fs::path manifest = folder_ / api::certificate_files().back();
  if (fs::is_regular_file(manifest, error) &&
      api::Message::parse(read_file(manifest, api::max_puzzle_size), nullptr, false)
          .contains("encoding_version"))
    return;
  for (const char* name : api::certificate_files()) {
    if (fs::exists(folder_ / name, error))
      refuse(with_fact(Code::would_overwrite, "path", printable((folder_ / name).native())),
             "{} exists and is not part of a certificate; choose another folder",
             printable((folder_ / name).native()));
  }
}

std::FILE* FolderStore::open(const std::string& name) {
  return read_.emplace_back(open_for_reading(folder_ / name)).get();
}

std::FILE* FolderStore::create(const std::string& name) {
  namespace fs = std::filesystem;
  std::error_code error;
  for (fs::path path = folder_;
       path.has_relative_path() && !fs::exists(fs::symlink_status(path, error));
       path = path.parent_path())
    new_folders_.push_back(path);
  fs::create_directories(folder_, error);
  if (error) refuse_file("make the folder", folder_.native(), error.value());
  return written_.emplace_back(folder_ / name).stream();
}

void FolderStore::keep() {
  for (OutputFile& file : written_) file.finish();
  for (OutputFile& file : written_) file.commit();
}

}  // namespace nobodyhome::cli
