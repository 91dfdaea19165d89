#pragma once

#include <deque>
#include <vector>

#include "solver_driver/cli/output.hpp"

namespace nobodyhome::cli {

/// A certificate's folder. Its files appear whole or not at all, and so does the folder.
class FolderStore : public Store {
 public:
  explicit FolderStore(std::filesystem::path folder) : folder_(std::move(folder)) {}
  FolderStore(const FolderStore&) = delete;
  FolderStore& operator=(const FolderStore&) = delete;
  ~FolderStore() override;

  /// Throws InputError if writing a certificate here would replace anything but a certificate.
  void require_no_foreign_files() const;

  std::FILE* open(const std::string& name) override;
  std::FILE* create(const std::string& name) override;
  void keep() override;

 private:
  std::filesystem::path folder_;
  std::vector<std::filesystem::path> new_folders_;
  std::vector<File> read_;
  std::deque<OutputFile> written_;
};

}  // namespace nobodyhome::cli
