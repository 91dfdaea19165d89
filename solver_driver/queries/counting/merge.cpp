#include "solver_driver/queries/counting/merge.hpp"

#include <boost/crc.hpp>
#include <map>

#include "encoder/base/json_input.hpp"
#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/text/text.hpp"
#include "solver_driver/queries/counting/parts.hpp"

namespace nobodyhome {

std::string fingerprint_of(const Puzzle& puzzle) {
  constexpr std::uint64_t ecma_182 = 0x42F0E1EBA9EA3693;
  const std::string text = fmt::format("split {} {}\n{}", split_version, puzzle.digits_only,
                                       write_text(Document::of(puzzle)));
  return fmt::format("{:016x}",
                     boost::crc<64, ecma_182, 0, 0, false, false>(text.data(), text.size()));
}

std::uint64_t total_of_parts(const Puzzle& puzzle, std::string_view answers) {
  const std::string fingerprint = fingerprint_of(puzzle);
  std::set<int> seen;
  int parts = 0;
  std::uint64_t total = 0;
  for (long long number = 1; !answers.empty(); ++number) {
    const std::string_view line = trimmed(take_line(answers));
    if (line.empty()) continue;
    reading_line(number, [&] {
      const Json answer = parse_json(line);
      if (member(answer, "grid") != nullptr) return;  // A solution from --list.
      if (!answer.contains("part") || !answer.contains("count") ||
          !answer["count"].is_number_unsigned())
        refuse(Code::bad_parts, "this is not the JSON answer for a part of a count");
      const std::string name = text_of(answer["part"]);
      const Part part = read_part(name);
      if (answer.value("fingerprint", Json()) != fingerprint)
        refuse(Code::bad_parts,
               "part {} is of another puzzle, other rules or another version of nobodyhome", name);
      if (parts != 0 && part.count != parts)
        refuse(Code::bad_parts, "part {} is of another split than the one into {} parts", name,
               parts);
      if (!seen.insert(part.index).second) refuse(Code::bad_parts, "part {} is there twice", name);
      if (answer.value("complete", Json()) != true)
        refuse(Code::bad_parts, "part {} is incomplete", name);
      if (__builtin_add_overflow(total, answer["count"].get<std::uint64_t>(), &total))
        refuse(Code::bad_parts, "the total is too large");
      parts = part.count;
    });
  }
  if (parts == 0) refuse(Code::bad_parts, "there is no part");
  for (int index = 1; index <= parts; ++index) {
    if (!seen.contains(index))
      refuse(Code::bad_parts, "part {}/{} is missing; {} of the {} are there", index, parts,
             seen.size(), parts);
  }
  return total;
}

}  // namespace nobodyhome
