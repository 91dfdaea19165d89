#include "solver_driver/api/events.hpp"

#include "encoder/base/cancellation.hpp"
#include "encoder/base/json_input.hpp"
#include "nobodyhome/error.hpp"
#include "solver_driver/api/api.hpp"

namespace nobodyhome::api {

void converse(std::string_view request, const std::function<bool()>& cancelled,
              const std::function<void(const std::string&)>& on_event, int jobs) {
  constexpr std::chrono::milliseconds between_reports(100);
  const auto send = [&](const char* key, const Message& value) {
    on_event(json_line({{key, value}}));
  };
  Cancellation::Clock::time_point next_report = Cancellation::Clock::now() + between_reports;
  bool has_begun_answer = false;
  Host host{.cancelled = cancelled};
  host.on_step = [&](const Message& step) { send("step", step); };
  host.on_partial = [&](const Message& known) { send("partial", known); };
  host.on_progress = [&](const std::string& progress) {
    if (has_begun_answer || Cancellation::Clock::now() < next_report) return;
    next_report = Cancellation::Clock::now() + between_reports;
    send("progress", progress);
  };
  // A listing can be endless, so its items go out as they come. They begin the answer's line.
  host.on_item = [&](const Message& item) {
    std::string text = json_line(item);
    text.pop_back();
    on_event((std::exchange(has_begun_answer, true) ? "," : R"({"answer":{"items":[)") + text);
  };
  Message message;
  try {
    message = parse_json(request);
  } catch (const InputError&) {
    // The answer to no request says what one looks like.
  }
  if (message.is_object()) message["jobs"] = jobs;
  const Message rest = answer(message, host);
  if (!has_begun_answer) return send("answer", rest);
  std::string text = "]," + json_line(rest).substr(1);
  on_event(text.insert(text.size() - 1, "}"));
}

}  // namespace nobodyhome::api
