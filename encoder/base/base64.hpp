#pragma once

#include <string>
#include <string_view>
#include <vector>

// The URL alphabet of base 64, as six bits to a character. It is written with no padding.

namespace nobodyhome {

/// Which bit of a character comes first.
enum class BitOrder { highest_first, lowest_first };

/// Without a final = or ==, which some writers add.
std::string_view without_padding(std::string_view text);

/// Passes over padding. Throws InputError for any other character.
std::vector<bool> bits_in(std::string_view text, BitOrder order);
std::string in_base64(const std::vector<bool>& bits, BitOrder order);

/// Whole bytes, as in RFC 4648.
std::string bytes_in(std::string_view text);
std::string in_base64(std::string_view bytes);

}  // namespace nobodyhome
