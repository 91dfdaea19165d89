#include "solver_driver/api/carryover.hpp"

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"

namespace nobodyhome::api {
namespace {

[[noreturn]] void refuse_carryover() {
  refuse(Code::bad_request, "\"carryover\" must be an empty object, or that of an earlier answer");
}

// JavaScript would round a number of this size.
std::uint64_t hash_in(const Message& text) {
  const auto hash = parse_number<std::uint64_t>(text.get<std::string>());
  if (!hash) refuse_carryover();
  return *hash;
}

}  // namespace

Message json_of(const Carryover& carryover) {
  Message json{{"solutions", Message::array()}};
  for (const Solution& solution : carryover.solutions)
    json["solutions"].push_back({solution.size, solution.digits,
                                 solution.clued_digit ? Message(*solution.clued_digit) : Message(),
                                 solution.unknowns});
  if (!carryover.fingerprint) return json;
  json["refuted"] = carryover.refuted;
  json["ranges"] = std::to_string(carryover.fingerprint->ranges);
  json["parts"] = Message::array();
  for (const std::uint64_t part : carryover.fingerprint->parts)
    json["parts"].push_back(std::to_string(part));
  return json;
}

Carryover carryover_in(const Message& json) try {
  if (!json.is_object()) refuse_carryover();
  Carryover carryover;
  if (json.empty()) return carryover;
  for (const Message& solution : json.at("solutions"))
    carryover.solutions.push_back(
        {solution.at(0).get<int>(), solution.at(1).get<std::vector<int>>(),
         solution.at(2).is_null() ? std::nullopt : std::optional(solution.at(2).get<int>()),
         solution.at(3).get<std::vector<int>>()});
  if (!json.contains("refuted")) return carryover;
  json.at("refuted").get_to(carryover.refuted);
  Fingerprint& fingerprint = carryover.fingerprint.emplace(Fingerprint{hash_in(json.at("ranges"))});
  for (const Message& part : json.at("parts")) fingerprint.parts.push_back(hash_in(part));
  return carryover;
} catch (const Message::exception&) {
  refuse_carryover();
}

}  // namespace nobodyhome::api
