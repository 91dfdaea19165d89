#include "solver_driver/api/events.hpp"

#include "encoder/base/json_input.hpp"
#include "encoder/base/watch.hpp"
#include "nobodyhome/error.hpp"
#include "solver_driver/api/api.hpp"

namespace nobodyhome::api {

void converse(std::string_view request, const std::function<bool()>& cancelled,
              const std::function<void(const std::string&)>& on_event, int jobs) {
  constexpr std::chrono::milliseconds between_reports(100);
  const auto send = [&](const char* key, const Message& value) {
    on_event(json_line({{key, value}}));
  };
  Watch::Clock::time_point next_report = Watch::Clock::now() + between_reports;
  Host host{.cancelled = cancelled};
  host.on_step = [&](const Message& step) { send("step", step); };
  host.on_progress = [&](const std::string& progress) {
    if (Watch::Clock::now() < next_report) return;
    next_report = Watch::Clock::now() + between_reports;
    send("progress", progress);
  };
  Message message;
  try {
    message = parse_json(request);
  } catch (const InputError&) {
    // The answer to no request says what one looks like.
  }
  if (message.is_object()) message["jobs"] = jobs;
  send("answer", answer(message, host));
}

}  // namespace nobodyhome::api
