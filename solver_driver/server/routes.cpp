#include "solver_driver/server/routes.hpp"

#include <condition_variable>
#include <future>
#include <mutex>

#include "encoder/base/json_input.hpp"
#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "solver_driver/api/api.hpp"
#include "solver_driver/api/events.hpp"
#include "solver_driver/cli/input.hpp"
#include "solver_driver/cli/output.hpp"

namespace nobodyhome::server {
namespace {

using httplib::Request;
using httplib::Response;

enum Status : int {
  bad_request = 400,
  forbidden = 403,
  conflict = 409,
  gone = 410,
  length_required = 411,
  too_large = 413,
  unavailable = 503
};

// Room for a puzzle and its earlier self, with JSON's escapes.
constexpr std::size_t max_request_size = 4 * api::max_puzzle_size;

// Each request has a thread. Questions may not take them all, so that a save always finds one.
constexpr int most_questions = 32;
constexpr std::size_t threads = 2 * most_questions;

bool is_this_server(const std::string& host, const Site& site) {
  const std::string port = site.port == 80 ? "" : ':' + std::to_string(site.port);
  return host == "127.0.0.1" + port || host == "localhost" + port;
}

// Another site can make a browser send requests here, even under a host name of its own (DNS
// rebinding), but it cannot forge these headers.
std::optional<std::pair<Status, const char*>> objection_to(const Request& request,
                                                           const Site& site) {
  const std::string host = request.get_header_value("Host");
  if (!is_this_server(host, site))
    return {{forbidden, "this server answers only to its own address"}};
  if (request.has_header("Origin") && request.get_header_value("Origin") != "http://" + host)
    return {{forbidden, "this server answers only to its own page"}};
  const bool is_for_the_page =
      (request.method == "GET" || request.method == "HEAD") && !request.path.starts_with("/api/");
  if (!is_for_the_page && request.get_header_value("Authorization") != "Bearer " + site.token)
    return {{forbidden, "the token is wrong; open the address that nobodyhome printed"}};
  // The library's limit on size covers neither of these.
  if (request.has_header("Transfer-Encoding") || request.has_header("Content-Encoding") ||
      (request.method == "POST" && !request.has_header("Content-Length")))
    return {{length_required, "a request must state its plain length"}};
  if (request.has_header("Content-Length") &&
      parse_number<std::size_t>(request.get_header_value("Content-Length")).value_or(npos) >
          max_request_size)
    return {{too_large, "the request is too large"}};
  return std::nullopt;
}

void refuse_with(Response& response, Status status, const std::string& reason) {
  response.status = status;
  response.set_content(reason + '\n', "text/plain; charset=utf-8");
}

// The work has a thread of its own, so that this one can notice when the page stops listening. It
// waits for a slow reader, so that what is unsent stays small.
void stream_answer(const std::string& request, const Site& site, httplib::DataSink& sink) {
  constexpr std::chrono::milliseconds between_looks(20);
  constexpr std::size_t most_unsent = std::size_t{1} << 20U;
  std::mutex mutex;
  std::condition_variable news;
  std::string unsent;
  bool is_done = false;
  std::atomic<bool> is_abandoned = false;
  const auto is_cancelled = [&] { return is_abandoned || *site.interrupt; };
  const std::future<void> work = std::async(std::launch::async, [&] {
    const auto on_event = [&](const std::string& piece) {
      std::unique_lock lock(mutex);
      while (unsent.size() > most_unsent && !is_cancelled()) news.wait_for(lock, between_looks);
      unsent += piece;
      if (unsent.size() > most_unsent) news.notify_all();
    };
    api::converse(request, is_cancelled, on_event, site.jobs);
    const std::scoped_lock lock(mutex);
    is_done = true;
    news.notify_all();
  });
  bool is_within_a_line = false;
  for (bool was_last = false; !was_last && !is_abandoned;) {
    std::unique_lock lock(mutex);
    news.wait_for(lock, between_looks, [&] { return is_done || unsent.size() > most_unsent; });
    was_last = is_done;
    std::string text = std::exchange(unsent, "");
    lock.unlock();
    news.notify_all();
    // Blank space says nothing, but fails to be sent once the other end has closed.
    if (text.empty()) text = is_within_a_line ? " " : "\n";
    is_within_a_line = !text.ends_with('\n');
    is_abandoned = !sink.write(text.data(), text.size());
  }
  sink.done();
}

void answer_question(const Site& site, const Request& request, Response& response) {
  static std::atomic<int> questions = 0;
  // The count goes down when the response, and with it the last copy of this, is destroyed.
  const std::shared_ptr<void> turn(nullptr, [](void* /*nothing*/) { --questions; });
  if (++questions > most_questions)
    return refuse_with(response, unavailable, "The server is busy with too many other questions.");
  response.set_chunked_content_provider(
      "application/x-ndjson",
      [&site, turn, body = request.body](std::size_t /*offset*/, httplib::DataSink& sink) {
        stream_answer(body, site, sink);
        return true;
      });
}

void give_file(const Site& site, Response& response) {
  const std::scoped_lock lock(site.saving);
  api::Message json = api::Message::object();
  if (site.puzzle) json["text"] = *site.puzzle;
  if (site.file) json = {{"text", read_puzzle_file(*site.file)}, {"path", site.file->native()}};
  response.set_content(api::json_line(json), "application/json");
}

// A tab may have outlived its server, so it names the `path` that it means. `replaces` is what it
// last knew to be in that file.
void save_file(const Site& site, const Request& request, Response& response) {
  const std::scoped_lock lock(site.saving);
  if (!site.file) refuse(Code::bad_request, "the editor was started without a file");
  const Json json = parse_json(request.body);
  const Json* path = member(json, "path");
  if (path == nullptr)
    refuse(Code::bad_request, "the page does not say which file it means; reload it");
  if (*path != site.file->native())
    return refuse_with(response, gone,
                       fmt::format("the editor now runs for another file, {}. Start it again for "
                                   "this tab's file, or keep a text file under Share.",
                                   printable(site.file->native())));
  const Json* text = member(json, "text");
  if (text == nullptr || !text->is_string()) refuse(Code::bad_request, "there is no text to save");
  if (text_of(*text).size() > api::max_puzzle_size)
    refuse(Code::too_large, "the puzzle is larger than the limit of 1 MiB");
  if (const Json* old = member(json, "replaces");
      old != nullptr && std::filesystem::exists(*site.file) &&
      *old != read_file(*site.file, api::max_puzzle_size))
    return refuse_with(response, conflict, "the file was changed by something else");
  OutputFile file(*site.file);
  file.write(text->get_ref<const std::string&>());
  file.commit();
  response.set_content("{}\n", "application/json");
}

template <class Handle>
httplib::Server::Handler telling_errors(Handle handle) {
  return [handle](const Request& request, Response& response) {
    try {
      handle(request, response);
    } catch (const InputError& error) {
      refuse_with(response, bad_request, error.what());
    }
  };
}

}  // namespace

std::string read_puzzle_file(const std::filesystem::path& path) {
  std::string text = read_file(path, api::max_puzzle_size);
  if (!code_points(text))
    refuse(Code::bad_encoding, "{}: the text is not UTF-8; save it as UTF-8",
           printable(path.native()));
  return text;
}

void add_routes(httplib::Server& server, const Site& site) {
  using Verdict = httplib::Server::HandlerResponse;
  // A request that is refused unread would otherwise be taken for the start of the next one.
  server.set_keep_alive_max_count(1);
  server.new_task_queue = [] { return new httplib::ThreadPool(threads); };
  server.set_payload_max_length(max_request_size);
  server.set_default_headers({{"Content-Security-Policy", "frame-ancestors 'none'"},
                              {"Cross-Origin-Resource-Policy", "same-origin"},
                              {"X-Content-Type-Options", "nosniff"},
                              {"Referrer-Policy", "same-origin"},
                              {"Cache-Control", "no-store"}});
  server.set_pre_routing_handler([&](const Request& request, Response& response) {
    const auto objection = objection_to(request, site);
    if (objection) refuse_with(response, objection->first, objection->second);
    return objection ? Verdict::Handled : Verdict::Unhandled;
  });
  server.set_mount_point("/", site.page);
  server.Post("/api/answer", [&](const Request& request, Response& response) {
    answer_question(site, request, response);
  });
  server.Get("/api/file", telling_errors([&](const Request& /*request*/, Response& response) {
               give_file(site, response);
             }));
  server.Post("/api/file", telling_errors([&](const Request& request, Response& response) {
                save_file(site, request, response);
              }));
}

}  // namespace nobodyhome::server
