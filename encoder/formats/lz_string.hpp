#pragma once

#include <cstddef>
#include <string>
#include <string_view>

// The `compressToBase64` form of lz-string, which has no packaged C++ library.
namespace nobodyhome {

inline constexpr std::size_t max_decompressed_bytes = std::size_t{8} << 20;

/// Both take and give UTF-8, and throw InputError.
std::string lz_compress(std::string_view text);
std::string lz_decompress(std::string_view payload);

}  // namespace nobodyhome
