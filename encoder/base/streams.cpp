#include "encoder/base/streams.hpp"

#include <array>
#include <cerrno>
#include <cstdlib>
#include <system_error>

#include "encoder/base/cancellation.hpp"
#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"

namespace nobodyhome {

void refuse_file(std::string_view action, std::string_view name, int error) {
  if (error == EINTR) throw Stopped();
  refuse(Code::file_error, "cannot {} {}: {}", action, printable(name),
         std::generic_category().message(error == 0 ? EIO : error));
}

std::string read_all(std::FILE* file, std::string_view name, std::size_t limit) {
  std::string text;
  std::array<char, 1U << 14U> piece{};
  while (std::feof(file) == 0) {
    text.append(piece.data(), std::fread(piece.data(), 1, piece.size(), file));
    if (std::ferror(file) != 0) refuse_file("read", name, errno);
    if (text.size() > limit)
      refuse(Code::too_large, "{} is larger than the limit of {} MiB", printable(name),
             limit >> 20U);
  }
  return text;
}

void write_all(std::FILE* file, std::string_view name, std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), file) != text.size())
    refuse_file("write", name, errno);
}

MemoryStore::~MemoryStore() {
  for (Stream& stream : streams_) {
    stream.file.reset();
    std::free(stream.written);
  }
}

std::FILE* MemoryStore::open(const std::string& name) {
  const auto found = contents_.find(name);
  if (found == contents_.end()) refuse_file("read", name, ENOENT);
  Stream& stream = streams_.emplace_back(
      Stream{name, File(fmemopen(found->second.data(), found->second.size(), "r"))});
  if (!stream.file) refuse_file("read", name, errno);
  return stream.file.get();
}

std::FILE* MemoryStore::create(const std::string& name) {
  Stream& stream = streams_.emplace_back(Stream{name});
  stream.file.reset(open_memstream(&stream.written, &stream.size));
  if (!stream.file || std::fflush(stream.file.get()) != 0) refuse_file("write", name, errno);
  return stream.file.get();
}

void MemoryStore::keep() {
  for (Stream& stream : streams_) {
    if (stream.written == nullptr) continue;
    if (std::ferror(stream.file.get()) != 0 || std::fclose(stream.file.release()) != 0)
      refuse_file("write", stream.name, ENOMEM);
    contents_[stream.name].assign(stream.written, stream.size);
    std::free(std::exchange(stream.written, nullptr));
  }
}

}  // namespace nobodyhome
