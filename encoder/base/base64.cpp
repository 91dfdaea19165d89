#include "encoder/base/base64.hpp"

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"

namespace nobodyhome {
namespace {

constexpr std::string_view url_alphabet =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

constexpr unsigned mask_of(std::size_t bit, BitOrder order) {
  return order == BitOrder::lowest_first ? 1U << bit : 32U >> bit;
}

}  // namespace

std::string_view without_padding(std::string_view text) {
  if (text.ends_with('=')) text.remove_suffix(text.ends_with("==") ? 2 : 1);
  return text;
}

std::vector<bool> bits_in(std::string_view text, BitOrder order) {
  std::vector<bool> bits;
  for (const char& c : without_padding(text)) {
    const std::size_t sextet = url_alphabet.find(c);
    if (sextet == npos)
      refuse(Code::bad_automaton, "{} is not a character of base 64", in_quotes({&c, 1}));
    for (std::size_t bit = 0; bit < 6; ++bit) bits.push_back((sextet & mask_of(bit, order)) != 0);
  }
  return bits;
}

std::string in_base64(const std::vector<bool>& bits, BitOrder order) {
  std::string text;
  for (std::size_t start = 0; start < bits.size(); start += 6) {
    unsigned sextet = 0;
    for (std::size_t bit = 0; bit < 6 && start + bit < bits.size(); ++bit)
      sextet |= bits[start + bit] ? mask_of(bit, order) : 0;
    text += url_alphabet[sextet];
  }
  return text;
}

std::string bytes_in(std::string_view text) {
  if (without_padding(text).size() % 4 == 1)
    refuse(Code::bad_automaton, "the base 64 is cut short");
  const std::vector<bool> bits = bits_in(text, BitOrder::highest_first);
  std::string bytes(bits.size() / 8, '\0');
  for (std::size_t i = 0; i < 8 * bytes.size(); ++i)
    bytes[i / 8] = static_cast<char>(2 * bytes[i / 8] + (bits[i] ? 1 : 0));
  return bytes;
}

std::string in_base64(std::string_view bytes) {
  std::vector<bool> bits;
  for (const char byte : bytes) {
    for (unsigned mask = 128; mask != 0; mask /= 2) bits.push_back((byte & mask) != 0);
  }
  return in_base64(bits, BitOrder::highest_first);
}

}  // namespace nobodyhome
