#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

namespace nobodyhome {

using Json = nlohmann::json;
/// For writing. Readers know a payload by the start that its first key compresses to.
using OrderedJson = nlohmann::ordered_json;

inline constexpr int max_json_depth = 64;

/// Throws InputError for bad syntax, too much nesting, or a key that stands twice in one object.
Json parse_json(std::string_view text);

/// The value of a key, or null if the key is missing or null. These throw InputError for a value of
/// another type than they need.
const Json* member(const Json& object, const std::string& key);
const Json::array_t& list_of(const Json& value);
/// A string as it is, or a whole number in decimal.
std::string text_of(const Json& value);
/// The same for the value of a key. They are empty if it has none.
const Json::array_t& list_at(const Json& object, const char* key);
std::string text_at(const Json& object, const std::string& key);

/// With a few decimals at most, and as a whole number where it is one.
OrderedJson json_number(double value);

}  // namespace nobodyhome
