#include "solver_driver/cli/front.hpp"

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "solver_driver/cli/advice.hpp"
#include "solver_driver/cli/folder_store.hpp"
#include "solver_driver/cli/overwriting.hpp"

namespace nobodyhome::cli {
namespace {

void read_arguments(const api::Command& command, CommandLine& line, const Streams& streams,
                    Console& console) {
  std::vector<std::string> keys = words_of(command.arguments, "[]");
  std::vector<std::string> arguments = line.arguments;
  if (line.request.contains("state")) {
    keys.emplace_back("state");
    arguments.push_back(line.request["state"].front());
  }
  bool used_standard_input = false;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const std::string& argument = arguments[i];
    const bool is_grid = !is_one_of(keys[i], {"model", "parts"});
    const std::size_t limit = is_grid ? api::max_puzzle_size : api::max_answers_size;
    std::error_code too_long;
    const bool is_a_name = keys[i] == "name";
    if (argument == "-" && !is_a_name) {
      if (std::exchange(used_standard_input, true))
        refuse(Code::bad_request, "only one argument can be standard input");
      console.set_progress("");  // Someone may be typing.
      line.request[keys[i]] = read_all(streams.in, "standard input", limit);
      console.set_progress("working");
    } else if (is_a_name || (is_grid && !std::filesystem::exists(argument, too_long) &&
                             api::looks_like_a_puzzle(argument))) {
      line.request[keys[i]] = argument;
    } else {
      line.request[keys[i]] = read_file(argument, limit);
      if (i == 0) line.request["source"] = argument;
    }
  }
}

// Only what may hold the same puzzle may replace the input, and then the answer says if it does.
void protect_input(CommandLine& line, const std::filesystem::path& path, bool may_hold_the_puzzle,
                   const Streams& streams) {
  if (line.arguments.empty() || !is_the_input(path, line.arguments.front(), streams.in)) return;
  if (!may_hold_the_puzzle)
    refuse(Code::would_overwrite, "{} is the puzzle itself, and would be lost",
           printable(path.native()));
  line.request["replaces_puzzle"] = true;
}

// What a command writes, apart from its answer.
struct Destination {
  std::optional<FolderStore> folder;
  std::optional<OutputFile> file;
};

void prepare(Destination& destination, const api::Command& command, CommandLine& line,
             const Streams& streams) {
  if (command.name == "prove") {
    if (!line.writes_to_file())
      refuse(Code::bad_option, "prove needs -o DIR, the folder for the certificate");
    for (const char* name : api::certificate_files())
      protect_input(line, std::filesystem::path(*line.output) / name,
                    name == api::certificate_files().front(), streams);
    destination.folder.emplace(*line.output).require_no_foreign_files();
    line.request["certificate"] = *line.output;
  } else if (line.writes_to_file()) {
    require_a_name_for_text(*line.output);
    protect_input(line, *line.output, command.name == "convert", streams);
    destination.file.emplace(*line.output, streams.interrupt);
  } else if (line.json && is_one_of(command.name, {"encode", "render"})) {
    refuse(Code::bad_option, "with --json, the {} needs -o FILE",
           command.name == "encode" ? "formula" : "picture");
  }
}

}  // namespace

api::Exit run_command(const api::Command& command, CommandLine line, const Streams& streams,
                      Console& console) {
  Destination destination;
  if (command.arguments == "files") {
    destination.folder.emplace(line.arguments.front());
  } else {
    read_arguments(command, line, streams, console);
    prepare(destination, command, line, streams);
  }
  line.request.update({{"report", !line.json}, {"colour", streams.colour}});

  const auto print = [&](const api::Message& part) {
    if (line.json && !part["result"].is_null()) console.print(api::json_line(part["result"]));
    if (part.contains("report")) console.print(part["report"].get_ref<const std::string&>());
  };
  Diagnostics messages;
  api::Host host{
      .cancelled = [&] { return streams.interrupted(); },
      .on_warning = [&](const Diagnostic& warning) { console.tell("warning: ", warning); },
      .on_message = [&](const Diagnostic& message) { messages.push_back(message); },
      .word = in_our_words,
      .certificate = destination.folder ? &*destination.folder : nullptr};
  if (streams.show_progress)
    host.on_progress = [&](std::string progress) { console.set_progress(std::move(progress)); };
  host.on_item = [&](const api::Message& item) {
    print(item);
    if (command.name == "generate") console.flush();
  };
  host.on_step = [&](const api::Message& step) {
    console.print(step.value("report", ""));
    console.flush();
  };
  host.on_output = [&](std::string_view text) {
    if (destination.file) destination.file->write(text);
    if (!destination.file && !line.json) console.print(text);
  };

  const api::Message answer = api::answer(line.request, host);
  const api::Exit exit = answer["exit"];
  const bool failed = exit == api::Exit::bad_input || exit == api::Exit::internal_error;
  if (destination.file && answer.contains("wrote") && !failed) destination.file->commit();
  print(answer);
  for (const Diagnostic& message : messages) console.tell("", message);
  return exit;
}

}  // namespace nobodyhome::cli
