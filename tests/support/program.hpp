#pragma once

#include <filesystem>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

namespace nobodyhome::test {

struct Output {
  int exit = 0;
  std::string out;
  std::string err;

  [[nodiscard]] nlohmann::json json() const { return nlohmann::json::parse(out); }
  [[nodiscard]] std::vector<nlohmann::json> json_lines() const;
};

struct Setting {
  std::string input{};
  bool colour = false;
  bool interrupted = false;
};

/// Runs the command line as a function.
Output run(const std::vector<std::string>& arguments, const Setting& setting = {});

/// A new folder that goes away again.
class Scratch {
 public:
  Scratch();
  ~Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;

  [[nodiscard]] std::string path(const std::string& name) const { return folder_ / name; }
  /// Returns the path.
  std::string write(const std::string& name, const std::string& text);
  /// Of all files and folders below, sorted.
  [[nodiscard]] std::vector<std::string> names() const;

 private:
  std::filesystem::path folder_;
};

}  // namespace nobodyhome::test
