#pragma once

#include <optional>

#include "encoder/base/diagnostic.hpp"
#include "encoder/base/json_input.hpp"
#include "encoder/formats/text/record.hpp"

namespace nobodyhome {

/// What one line of a batch holds.
struct BatchLine {
  std::string puzzle;
  std::optional<Json> id{};
  Diagnostics warnings{};
  std::optional<Diagnostic> error{};
};

/// Reads the lines of a batch in turn: grids, links, JSON records, or the rows of a table.
class BatchLines {
 public:
  /// Nothing for a blank line, a comment or a header, which may add to `warnings`. Throws
  /// InputError if the whole batch is unreadable.
  std::optional<BatchLine> read(std::string line, Diagnostics& warnings);

 private:
  bool started_ = false;
  std::optional<Columns> columns_;
};

}  // namespace nobodyhome
