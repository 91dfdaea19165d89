#include "solver_driver/cli/stream.hpp"

#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <climits>

#include "encoder/base/cancellation.hpp"
#include "solver_driver/cli/input.hpp"

namespace nobodyhome {

void write_unless_stalled(int descriptor, std::string_view text, std::string_view name,
                          const std::atomic<bool>* interrupt) {
  // A signal wakes only one thread, so the flag has to be looked at now and then.
  constexpr int milliseconds_between_looks = 250;
  while (!text.empty()) {
    const bool interrupted = interrupt != nullptr && *interrupt;
    pollfd request{descriptor, POLLOUT, 0};
    const int ready = poll(&request, 1, milliseconds_between_looks);
    if (ready == 0 && interrupted) throw Stopped();
    if (ready == 0 || (ready < 0 && errno == EINTR)) continue;
    // A pipe that is ready takes this much without blocking.
    const ssize_t written =
        write(descriptor, text.data(), std::min<std::size_t>(text.size(), PIPE_BUF));
    if (written < 0 && errno != EINTR && errno != EAGAIN) refuse_file("write", name, errno);
    if (written > 0) text.remove_prefix(written);
  }
}

}  // namespace nobodyhome
