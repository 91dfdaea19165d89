#pragma once

#include <cstdio>
#include <list>
#include <map>
#include <memory>
#include <string>
#include <string_view>

// C streams, which are what CaDiCaL writes its proofs to.

namespace nobodyhome {

struct CloseFile {
  void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

/// Throws InputError with the system's reason, or Stopped if that reason is a signal.
[[noreturn]] void refuse_file(std::string_view action, std::string_view name, int error);

/// Stops reading as soon as the limit is passed. These two throw InputError.
std::string read_all(std::FILE* file, std::string_view name, std::size_t limit);
void write_all(std::FILE* file, std::string_view name, std::string_view text);

/// Named streams, such as the parts of a certificate. The store owns them. All throw InputError.
class Store {
 public:
  Store() = default;
  Store(const Store&) = delete;
  Store& operator=(const Store&) = delete;
  virtual ~Store() = default;

  virtual std::FILE* open(const std::string& name) = 0;
  virtual std::FILE* create(const std::string& name) = 0;
  /// Until this is called, nothing that was created is there.
  virtual void keep() = 0;
};

class MemoryStore : public Store {
 public:
  MemoryStore() = default;
  explicit MemoryStore(std::map<std::string, std::string> contents)
      : contents_(std::move(contents)) {}
  MemoryStore(const MemoryStore&) = delete;
  MemoryStore& operator=(const MemoryStore&) = delete;
  ~MemoryStore() override;

  std::FILE* open(const std::string& name) override;
  std::FILE* create(const std::string& name) override;
  void keep() override;

  [[nodiscard]] const std::map<std::string, std::string>& contents() const { return contents_; }

 private:
  struct Stream {
    std::string name;
    File file{};
    char* written = nullptr;
    std::size_t size = 0;
  };

  std::map<std::string, std::string> contents_;
  std::list<Stream> streams_;
};

}  // namespace nobodyhome
