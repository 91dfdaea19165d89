#include "encoder/formats/batch/batch_lines.hpp"

#include "encoder/base/json_input.hpp"
#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/text/record.hpp"
#include "encoder/formats/text/text.hpp"
#include "encoder/formats/wrappers.hpp"

namespace nobodyhome {
namespace {

// A record such as {"id": 7, "puzzle": "..."} lets a text puzzle with keys stand on one line.
void unpack_record(BatchLine& line) {
  const std::string_view text = trimmed(line.puzzle);
  if (!text.starts_with('{') || (text.find("\"puzzle\"") == npos && text.find("\"id\"") == npos))
    return;
  Json record = parse_json(text);
  if (record.contains("id")) line.id = record["id"];
  record.erase("id");
  if (!record.contains("puzzle") || record.contains("grid") || record.contains("formatVersion")) {
    line.puzzle = record.dump();
    return;
  }
  std::vector<std::string> others;
  for (const auto& field : record.items()) {
    if (field.key() != "puzzle") others.push_back(field.key());
  }
  if (!others.empty())
    line.warnings.push_back(diagnose(Code::partly_read, "only the record's puzzle was read, not {}",
                                     in_quotes(joined(others, ", "))));
  line.puzzle = record["puzzle"].is_object() ? record["puzzle"].dump() : text_of(record["puzzle"]);
}

}  // namespace

std::optional<BatchLine> BatchLines::read(std::string line, Diagnostics& warnings) {
  if (line.size() > max_puzzle_bytes) return BatchLine{std::move(line)};
  if (!started_) require_no_utf16_mark(line);
  if (trimmed(line).empty() || trimmed(line).starts_with('#') ||
      (!started_ && names_a_separator(line)))
    return std::nullopt;
  if (std::optional<Columns> columns =
          std::exchange(started_, true) ? std::nullopt : Columns::named_in(trimmed(line))) {
    if (!columns->others().empty())
      warnings.push_back(diagnose(Code::partly_read, "these columns are not read: {}",
                                  in_quotes(joined(columns->others(), ", "))));
    columns_ = std::move(columns);
    return std::nullopt;
  }
  if (columns_) {
    Columns::Row row = columns_->read(line);
    return BatchLine{std::move(row.puzzle), row.id ? std::optional(Json(*row.id)) : std::nullopt};
  }
  BatchLine result{std::move(line)};
  try {
    unpack_record(result);
  } catch (const Refusal& refusal) {
    result.error = refusal.diagnostic();
  }
  return result;
}

}  // namespace nobodyhome
