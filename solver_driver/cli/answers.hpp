#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "solver_driver/cli/invocation.hpp"

// The parts that JSON answers share.
namespace nobodyhome::cli {

/// One line, with nothing in it that could steer a terminal.
std::string json_line(const Answer& json);

/// What every answer about a puzzle starts with: its rules, and its title if it has one.
Answer about(const Puzzle& puzzle);

Answer json_of(const Cells& cells);
Answer json_of(const Solution& solution);
Answer json_of(const Clue& clue);

template <class Item>
Answer json_list(const std::vector<Item>& items) {
  Answer list = Answer::array();
  for (const Item& item : items) list.push_back(json_of(item));
  return list;
}

/// `about`, with the status and the solutions.
Answer json_of(const Puzzle& puzzle, const Verdict& verdict);

}  // namespace nobodyhome::cli
