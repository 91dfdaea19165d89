#include "solver_driver/cli/run.hpp"

#include "encoder/base/cancellation.hpp"
#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "solver_driver/cli/advice.hpp"
#include "solver_driver/cli/front.hpp"
#include "solver_driver/cli/process.hpp"

namespace nobodyhome::cli {
namespace {

api::Exit dispatch(std::span<const std::string> arguments, const Streams& streams,
                   Console& console) {
  if (arguments.empty())
    refuse(Code::bad_request,
           "a command is needed, as in `nobodyhome solve PUZZLE`; see nobodyhome --help");
  const std::string& first = arguments.front();
  if (first == "help" && arguments.size() > 1)
    return dispatch(std::array<std::string, 2>{arguments[1], "--help"}, streams, console);
  if (is_one_of(first, {"--help", "-h", "help", "--version"})) {
    console.print(first == "--version" ? api::version() + '\n' : general_help());
    return api::Exit::yes;
  }

  if (first == "edit") hand_over_to_the_editor(arguments.subspan(1));

  api::require_good_options({{"command", first}});
  const std::vector<api::Command> commands = api::commands();
  const auto known = std::ranges::find(commands, first, &api::Command::name);
  if (known == commands.end())
    refuse(Code::bad_request, "unknown command {}; see nobodyhome --help", in_quotes(first));
  const api::Command& command = *known;
  CommandLine line = parse_command_line(command, arguments.subspan(1));
  if (line.help) {
    console.print(help_for(command));
    return api::Exit::yes;
  }
  const std::size_t most = words_of(command.arguments).size();
  if (line.arguments.size() > most)
    refuse(Code::bad_request, "too many arguments (a grid or link needs quotes); usage: {}",
           usage_of(command));
  if (line.arguments.size() < most && !command.arguments.starts_with('['))
    refuse(Code::bad_request, "an argument is missing; usage: {}", usage_of(command));
  return line.batch ? run_batch(line, streams, console)
                    : run_command(command, std::move(line), streams, console);
}

api::Exit dispatch_or_fail(std::span<const std::string> arguments, const Streams& streams,
                           Console& console) {
  try {
    return dispatch(arguments, streams, console);
  } catch (const Stopped&) {
    console.tell("incomplete: interrupted");
    return api::Exit::interrupted;
  } catch (const std::exception&) {
    const auto [error, exit] = api::current_failure();
    console.tell("", error);
    const auto options_end = std::ranges::find(arguments, "--");
    if (std::find(arguments.begin(), options_end, "--json") != options_end)
      console.print(api::json_line(api::error_result(error, in_our_words(error))));
    return exit;
  }
}

}  // namespace

int run(std::span<const std::string> arguments, const Streams& streams) {
  Console console(streams);
  api::Exit exit = api::Exit::bad_input;
  try {
    const api::Exit earned = dispatch_or_fail(arguments, streams, console);
    console.flush();
    exit = earned;
  } catch (const InputError& error) {
    console.tell(error.what());
  } catch (const Stopped&) {
    exit = api::Exit::interrupted;
  }
  return static_cast<int>(exit);
}

}  // namespace nobodyhome::cli
