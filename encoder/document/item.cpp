#include "encoder/document/item.hpp"

#include <fmt/format.h>

#include <boost/crc.hpp>
#include <cmath>
#include <set>

namespace nobodyhome {
namespace {

// A checksum of what an item says. Items that are alike get their ids in the order of the source.
class Checksum {
 public:
  template <class... Parts>
  void add(const Parts&... parts) {
    (add_one(parts), ...);
  }
  [[nodiscard]] std::uint32_t value() const { return crc_.checksum(); }

  void operator()(const ClueItem& item) { add(item.clue, item.asks_for_value ? 1 : 0); }
  void operator()(const Prose& prose) { add(static_cast<int>(prose.role), prose.text); }
  void operator()(const Drawing& drawing) {
    add(name_of(drawing.shape), drawing.points, drawing.cells, drawing.label.text);
  }
  void operator()(const Restyle& restyle) { add(restyle.kind.rule->name, restyle.cells); }
  void operator()(const Unchecked& unchecked) { add(unchecked.cells); }
  void operator()(const Fog& fog) { add(fog.lit); }
  void operator()(const Reveal& reveal) { add(reveal.placed, reveal.lit); }
  void operator()(const KeyLine& line) { add(line.key, line.value); }
  void operator()(const Comment& comment) { add(comment.text); }
  void operator()(const Foreign& foreign) { add(foreign.place, foreign.data); }
  // A document seldom has more than one of each other sort.
  void operator()(const auto& /*other*/) {}

 private:
  void add_one(int number) { crc_.process_bytes(&number, sizeof number); }
  void add_one(std::string_view text) { crc_.process_bytes(text.data(), text.size()); }
  void add_one(Cell cell) { add(cell.row, cell.column, static_cast<int>(cell.group)); }
  void add_one(Point point) {
    add(static_cast<int>(std::lround(1000 * point.x)),
        static_cast<int>(std::lround(1000 * point.y)));
  }
  void add_one(const Clue& clue) {
    add(clue.rule->name, clue.origin, clue.cells, clue.values, clue.breaks, clue.code.text,
        clue.children);
    if (clue.rule->statement != nullptr && !is_a_clue_of_its_own(clue))
      add(clue.rule->statement->text);
  }
  template <class Part>
  void add_one(const std::vector<Part>& parts) {
    add(static_cast<int>(parts.size()));
    for (const Part& part : parts) add(part);
  }

  boost::crc_32_type crc_;
};

}  // namespace

std::string name_of(ItemId id) { return fmt::format("{:08x}", static_cast<std::uint32_t>(id)); }

void give_ids(std::vector<Item>& items) {
  std::set<ItemId> taken{ItemId::none};
  std::map<std::uint32_t, int> repeats;
  for (Item& item : items) {
    Checksum checksum;
    checksum.add(static_cast<int>(item.content.index()));
    std::visit(checksum, item.content);
    item.id = ItemId{checksum.value()};
    while (!taken.insert(item.id).second) {
      Checksum again = checksum;
      again.add(++repeats[checksum.value()]);
      item.id = ItemId{again.value()};
    }
    if (auto* own = std::get_if<ClueItem>(&item.content)) own->clue.id = item.id;
  }
}

}  // namespace nobodyhome
