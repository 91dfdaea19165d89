#include "encoder/formats/lz_string.hpp"

#include <bit>
#include <cstdint>
#include <map>
#include <set>
#include <vector>

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"

namespace nobodyhome {
namespace {

constexpr std::string_view alphabet =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr unsigned bits_per_character = 6;

enum Symbol : std::uint32_t { narrow_literal, wide_literal, end_of_stream, first_entry };

// A code is just wide enough for the entry that is about to be made.
unsigned code_width(std::size_t next_entry) {
  return static_cast<unsigned>(std::bit_width(next_entry));
}

class BitReader {
 public:
  explicit BitReader(std::string_view payload) : payload_(payload) {}

  std::uint32_t read(unsigned width) {
    std::uint32_t number = 0;
    for (unsigned bit = 0; bit < width; ++bit) {
      if (left_ == 0) next_character();
      number |= ((bits_ >> --left_) & 1U) << bit;
    }
    return number;
  }

  [[nodiscard]] std::string_view unread() const { return payload_; }

 private:
  void next_character() {
    if (payload_.empty() || payload_.front() == '=')
      refuse(Code::bad_link, "the link is cut short");
    // The URI form of lz-string has - in place of /.
    const std::size_t value = alphabet.find(payload_.front() == '-' ? '/' : payload_.front());
    if (value == npos)
      refuse(Code::bad_link, "the link has {} in its data", in_quotes(payload_.substr(0, 1)));
    payload_.remove_prefix(1);
    bits_ = static_cast<std::uint32_t>(value);
    left_ = bits_per_character;
  }

  std::string_view payload_;
  std::uint32_t bits_ = 0;
  unsigned left_ = 0;
};

class BitWriter {
 public:
  void write(std::uint32_t number, unsigned width) {
    for (unsigned bit = 0; bit < width; ++bit) {
      bits_ = (bits_ << 1U) | ((number >> bit) & 1U);
      if (++filled_ < bits_per_character) continue;
      payload_ += alphabet[bits_];
      bits_ = filled_ = 0;
    }
  }

  std::string finish() {
    write(0, bits_per_character - filled_);
    payload_.append((4 - payload_.size() % 4) % 4, '=');
    return payload_;
  }

 private:
  std::string payload_;
  std::uint32_t bits_ = 0;
  unsigned filled_ = 0;
};

[[noreturn]] void refuse_as_too_large() {
  refuse(Code::too_large, "the link unpacks to more than the limit of 8 MiB");
}

}  // namespace

std::string lz_compress(std::string_view text) {
  const auto units = to_utf16(text);
  if (!units) refuse(Code::bad_encoding, "the text is not UTF-8");
  // An entry is an earlier one and one more unit; a single unit follows the entry `none`.
  constexpr std::uint32_t none = 0;
  std::map<std::pair<std::uint32_t, char16_t>, std::uint32_t> entries;
  std::uint32_t next_entry = first_entry;
  std::uint32_t previous = none;
  BitWriter out;
  for (std::u16string_view rest = *units; !rest.empty();) {
    const unsigned width = code_width(next_entry);
    const char16_t first = rest.front();
    const bool is_new = entries.emplace(std::pair(none, first), next_entry).second;
    if (is_new) ++next_entry;
    if (previous != none) entries[{previous, first}] = next_entry++;
    previous = entries[{none, first}];
    rest.remove_prefix(1);
    if (is_new) {
      out.write(first < 256 ? narrow_literal : wide_literal, width);
      out.write(first, first < 256 ? 8 : 16);
      continue;
    }
    for (; !rest.empty() && entries.contains({previous, rest.front()}); rest.remove_prefix(1)) {
      previous = entries[{previous, rest.front()}];
    }
    out.write(previous, width);
  }
  out.write(end_of_stream, code_width(next_entry));
  return out.finish();
}

std::string lz_decompress(std::string_view payload) {
  // An entry is a stretch of the output, so the dictionary stays as small as the payload.
  struct Stretch {
    std::size_t start = 0;
    std::size_t length = 0;
  };
  std::vector<Stretch> entries(first_entry);
  std::u16string units;
  Stretch previous;
  BitReader in(payload);
  for (std::uint32_t code = 0; (code = in.read(code_width(entries.size()))) != end_of_stream;) {
    Stretch current{units.size(), 1};
    const Stretch extended{previous.start, previous.length + 1};
    if (code < end_of_stream) {
      units += static_cast<char16_t>(in.read(code == narrow_literal ? 8 : 16));
      entries.push_back(current);
    } else {
      if (code > entries.size() || units.empty())
        refuse(Code::bad_link, "the link is damaged: copy it again, whole");
      const Stretch source = code == entries.size() ? extended : entries[code];
      current.length = source.length;
      for (std::size_t i = 0; i < source.length; ++i) units += units[source.start + i];
    }
    if (units.size() > max_decompressed_bytes) refuse_as_too_large();
    if (previous.length > 0) entries.push_back(extended);
    previous = current;
  }
  if (in.unread().find_first_not_of("A=") != npos) {
    refuse(Code::bad_link, "the link is damaged, or is followed by other text: {}",
           in_quotes(in.unread()));
  }
  auto text = to_utf8(units);
  if (!text) refuse(Code::bad_link, "the link is damaged: its text is not Unicode");
  if (text->size() > max_decompressed_bytes) refuse_as_too_large();
  return std::move(*text);
}

}  // namespace nobodyhome
