#pragma once

#include <memory>
#include <optional>

#include "solver_driver/api/api.hpp"

namespace nobodyhome {
class Columns;
}

namespace nobodyhome::api {

/// What one line of a batch holds.
struct BatchLine {
  std::string puzzle;
  std::optional<Message> id{};
  std::vector<std::string> warnings{};
  std::optional<std::string> error{};
};

/// Reads the lines of a batch in turn: grids, links, JSON records, or the rows of a table.
class BatchLines {
 public:
  /// Nothing for a blank line, a comment or a header, which may add to `warnings`. Throws
  /// InputError if the whole batch is unreadable.
  std::optional<BatchLine> read(std::string line, std::vector<std::string>& warnings);

  /// Whether a warning is of a kind that needs saying only once in a batch.
  static bool is_routine(std::string_view warning);

 private:
  bool started_ = false;
  std::shared_ptr<const Columns> columns_;
};

}  // namespace nobodyhome::api
