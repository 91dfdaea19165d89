// `nobodyhome edit`: serves the editor on this machine.

#include <spawn.h>
#include <sys/socket.h>
#include <unistd.h>

#include <boost/program_options.hpp>
#include <future>
#include <iostream>
#include <random>
#include <thread>

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "solver_driver/api/api.hpp"
#include "solver_driver/cli/process.hpp"
#include "solver_driver/server/routes.hpp"

namespace nobodyhome::server {
namespace {

namespace po = boost::program_options;

constexpr const char* loopback = "127.0.0.1";
// A browser keeps drafts by address, so they are found again only on the same port.
constexpr int usual_port = 7419;

std::string random_token() {
  std::random_device random;
  return fmt::format("{:08x}{:08x}{:08x}{:08x}", random(), random(), random(), random());
}

std::filesystem::path folder_of_the_page() {
  for (const char* place : {"page", NOBODYHOME_INSTALLED_PAGE}) {
    if (std::filesystem::path folder = cli::folder_of_the_program() / place;
        std::filesystem::exists(folder / "index.html"))
      return folder;
  }
  refuse(Code::file_error, "the editor's page is missing; `./run.sh edit` builds it");
}

void take_puzzle(Site& site, const std::string& argument) {
  std::error_code too_long;
  if (argument == "-") {
    site.puzzle = read_all(stdin, "standard input", api::max_puzzle_size);
  } else if (!std::filesystem::exists(argument, too_long) && api::looks_like_a_puzzle(argument)) {
    site.puzzle = argument;
  } else {
    read_puzzle_file(argument);
    site.file = std::filesystem::absolute(argument).lexically_normal();
  }
}

int bind_port(httplib::Server& server, std::optional<int> asked) {
  // The library's own choice, SO_REUSEPORT, would let two editors share a port.
  server.set_socket_options([](int socket) {
    const int yes = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof(yes));
  });
  const int port = asked.value_or(usual_port);
  if (port < 0 || port > UINT16_MAX)
    refuse(Code::bad_option, "--port is a number from 0 to {}", UINT16_MAX);
  if (port != 0 && server.bind_to_port(loopback, port)) return port;
  const int other = port == 0 || !asked ? server.bind_to_any_port(loopback) : -1;
  if (other < 0)
    refuse(Code::file_error, "cannot listen on port {}; another program may be using it", port);
  if (port != 0)
    std::cerr << fmt::format(
        "nobodyhome: port {} is in use, so the drafts that were made there will not be listed\n",
        port);
  return other;
}

// The address is printed anyway, so a machine with no browser is no error.
void open_browser(std::string address) {
  std::string opener = "xdg-open";
  const std::array<char*, 3> arguments{opener.data(), address.data(), nullptr};
  pid_t child = 0;
  if (posix_spawnp(&child, opener.c_str(), nullptr, nullptr, arguments.data(), environ) != 0)
    std::cerr << "nobodyhome: open that address in a browser\n";
}

api::Exit serve(int count, char** words) {
  Site site{.interrupt = &cli::prepare_process()};
  po::options_description options("Options");
  options.add_options()("port", po::value<int>()->value_name("P"),
                        "the port, or 0 for any free one (default: 7419)")(
      "no-open", "do not start a browser")(
      "jobs", po::value<int>()->value_name("N"),
      "the most threads for one question (default: all cores)")("help,h", "show this help");
  po::options_description all;
  all.add(options).add_options()("puzzle", po::value<std::string>());
  po::variables_map given;
  po::store(po::command_line_parser(count, words)
                .options(all)
                .positional(po::positional_options_description().add("puzzle", 1))
                .run(),
            given);
  if (given.contains("help")) {
    std::cout << "Usage: nobodyhome edit [PUZZLE] [OPTIONS]\n\nTo draw a puzzle in the browser, "
                 "with the solver beside it.\n"
                 "A file is written only when you save.\n\n"
              << options;
    return api::Exit::yes;
  }
  site.jobs = given.contains("jobs")
                  ? given["jobs"].as<int>()
                  : static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U));
  api::require_good_options({{"command", "solve"}, {"jobs", site.jobs}});
  if (given.contains("puzzle")) take_puzzle(site, given["puzzle"].as<std::string>());
  site.page = folder_of_the_page();
  site.token = random_token();

  httplib::Server server;
  add_routes(server, site);
  site.port = bind_port(
      server, given.contains("port") ? std::optional(given["port"].as<int>()) : std::nullopt);
  const std::string address =
      fmt::format("http://{}:{}/?token={}", loopback, site.port, site.token);
  std::cout << address << std::endl;
  std::cerr << "nobodyhome: the editor is running; Ctrl-C stops it\n";
  if (!given.contains("no-open")) open_browser(address);

  // A signal handler may not call into the server, so this thread looks at its flag.
  std::future<bool> listening =
      std::async(std::launch::async, [&] { return server.listen_after_bind(); });
  constexpr std::chrono::milliseconds between_looks(50);
  constexpr int looks_before_giving_up = 10;
  for (int looks = 0; listening.wait_for(between_looks) != std::future_status::ready;) {
    if (!*site.interrupt) continue;
    server.stop();
    if (++looks <= looks_before_giving_up) continue;
    // The library waits for seconds on a connection that is idle. Only a save must finish.
    const std::scoped_lock lock(site.saving);
    std::_Exit(static_cast<int>(api::Exit::interrupted));
  }
  listening.get();
  return *site.interrupt ? api::Exit::interrupted : api::Exit::internal_error;
}

}  // namespace
}  // namespace nobodyhome::server

int main(int argc, char** argv) {
  using nobodyhome::api::Exit;
  const auto fail = [](Exit exit, const std::exception& error) {
    std::cerr << "nobodyhome: " << nobodyhome::printable(error.what()) << '\n';
    return static_cast<int>(exit);
  };
  try {
    return static_cast<int>(nobodyhome::server::serve(argc, argv));
  } catch (const nobodyhome::InputError& error) {
    return fail(Exit::bad_input, error);
  } catch (const boost::program_options::error& error) {
    return fail(Exit::bad_input, error);
  } catch (const std::exception& error) {
    return fail(Exit::internal_error, error);
  }
}
