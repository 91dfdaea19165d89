#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace nobodyhome::api {

/// `answer` for a front that speaks text. Each event is a line of JSON with one key: `progress`,
/// `step`, or at the end `answer`. An answer with `items` comes in pieces, of which only the last
/// ends the line. `cancelled` is as in a Host, and may be empty.
void converse(std::string_view request, const std::function<bool()>& cancelled,
              const std::function<void(const std::string&)>& on_event, int jobs = 1);

}  // namespace nobodyhome::api
