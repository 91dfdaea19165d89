#pragma once

#include <atomic>
#include <string_view>

namespace nobodyhome {

/// Writes to a descriptor whose reader may stall. Once the flag is set, it waits for that reader
/// only a moment longer, and then throws Stopped. Throws InputError if the write fails.
void write_unless_stalled(int descriptor, std::string_view text, std::string_view name,
                          const std::atomic<bool>* interrupt);

}  // namespace nobodyhome
