#include "encoder/base/json_input.hpp"

#include <cmath>
#include <set>

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"

namespace nobodyhome {
namespace {

// The parser itself would let a repeated key overwrite the first, and so drop its clues.
class Inspector : public nlohmann::json_sax<Json> {
 public:
  bool null() override { return count(); }
  bool boolean(bool /*value*/) override { return count(); }
  bool number_integer(number_integer_t /*value*/) override { return count(); }
  bool number_unsigned(number_unsigned_t /*value*/) override { return count(); }
  bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return count(); }
  bool string(string_t& /*value*/) override { return count(); }
  bool binary(binary_t& /*value*/) override { return count(); }
  bool start_object(std::size_t /*size*/) override { return open(); }
  bool start_array(std::size_t /*size*/) override { return open(); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& name) override {
    if (!keys_.back().insert(name).second)
      refuse(Code::bad_json, "the JSON has the key {} twice in one object", in_quotes(name));
    return true;
  }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const Json::exception& error) override {
    constexpr std::size_t longest = 200;
    const std::string_view message = error.what();
    Diagnostic diagnostic = diagnose(Code::bad_json, "bad JSON: {}",
                                     printable(message.substr(message.find(' ') + 1, longest)));
    diagnostic.facts["offset"] = std::to_string(position);
    throw Refusal(std::move(diagnostic));
  }

 private:
  // Far more than any puzzle has, and few enough to hold in memory at once.
  static constexpr int max_values = 1'000'000;

  bool count() {
    if (++values_ > max_values)
      refuse(Code::too_large, "the JSON has more than {} values", max_values);
    return true;
  }
  bool open() {
    if (std::ssize(keys_) == max_json_depth)
      refuse(Code::too_large, "the JSON is nested more than {} deep", max_json_depth);
    keys_.emplace_back();
    return count();
  }
  bool close() {
    keys_.pop_back();
    return true;
  }

  std::vector<std::set<std::string>> keys_;
  int values_ = 0;
};

}  // namespace

Json parse_json(std::string_view text) {
  Inspector inspector;
  Json::sax_parse(text, &inspector);
  return Json::parse(text);
}

const Json* member(const Json& object, const std::string& key) {
  if (!object.is_object()) refuse(Code::bad_json, "{} is not an object", in_quotes(object.dump()));
  const auto found = object.find(key);
  return found == object.end() || found->is_null() ? nullptr : &*found;
}

const Json::array_t& list_of(const Json& value) {
  if (!value.is_array()) refuse(Code::bad_json, "{} is not a list", in_quotes(value.dump()));
  return value.get_ref<const Json::array_t&>();
}

std::string text_of(const Json& value) {
  if (value.is_string()) return value.get<std::string>();
  if (!value.is_number())
    refuse(Code::bad_json, "{} is neither text nor a number", in_quotes(value.dump()));
  return fmt::format("{}", value.get<double>());
}

const Json::array_t& list_at(const Json& object, const char* key) {
  static const Json::array_t none;
  const Json* value = member(object, key);
  return value == nullptr ? none : *reading(key, [&] { return &list_of(*value); });
}

std::string text_at(const Json& object, const std::string& key) {
  const Json* value = member(object, key);
  return value == nullptr ? "" : text_of(*value);
}

OrderedJson json_number(double value) { return OrderedJson::parse(in_decimal(value)); }

}  // namespace nobodyhome
