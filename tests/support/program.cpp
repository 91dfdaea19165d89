#include "tests/support/program.hpp"

#include <cstdlib>
#include <fstream>
#include <sstream>

#include "solver_driver/cli/input.hpp"
#include "solver_driver/cli/run.hpp"

namespace nobodyhome::test {
namespace {

std::string written_to(const File& file) {
  std::rewind(file.get());
  return read_all(file.get(), "output", std::string().max_size());
}

}  // namespace

std::vector<nlohmann::json> Output::json_lines() const {
  std::vector<nlohmann::json> objects;
  std::istringstream lines(out);
  for (std::string line; std::getline(lines, line);) objects.push_back(nlohmann::json::parse(line));
  return objects;
}

Output run(const std::vector<std::string>& arguments, const Setting& setting) {
  std::string input = setting.input;
  const File in(fmemopen(input.data(), input.size(), "r"));
  const File out(std::tmpfile());
  const File err(std::tmpfile());
  const std::atomic<bool> interrupt = setting.interrupted;
  const int exit =
      cli::run(arguments, {in.get(), out.get(), err.get(), setting.colour, false, &interrupt});
  return {exit, written_to(out), written_to(err)};
}

Scratch::Scratch() {
  std::string pattern = std::filesystem::temp_directory_path() / "nobodyhome-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("no temporary folder");
  folder_ = pattern;
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

std::string Scratch::write(const std::string& name, const std::string& text) {
  std::ofstream(folder_ / name) << text;
  return path(name);
}

std::vector<std::string> Scratch::names() const {
  std::vector<std::string> found;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder_)) {
    found.push_back(entry.path().lexically_relative(folder_));
  }
  std::ranges::sort(found);
  return found;
}

}  // namespace nobodyhome::test
