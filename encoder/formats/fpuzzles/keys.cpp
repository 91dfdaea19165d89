#include "encoder/formats/fpuzzles/keys.hpp"

#include "encoder/rules/catalog.hpp"

namespace nobodyhome {
namespace {

using Form = FpuzzlesKey::Form;

constexpr auto key_table = std::to_array<FpuzzlesKey>({
    {&rules::positive_diagonal, "diagonal+", Form::flag},
    {&rules::negative_diagonal, "diagonal-", Form::flag},
    {&rules::anti_knight, "antiknight", Form::flag},
    {&rules::anti_king, "antiking", Form::flag},
    {&rules::disjoint_groups, "disjointgroups", Form::flag},
    {&rules::non_consecutive, "nonconsecutive", Form::flag},
    {&rules::negative_difference, "difference", Form::negative},
    {&rules::negative_ratio, "ratio", Form::negative},
    {&rules::negative_xv, "xv", Form::negative},
    {&rules::negative_sum, "sum", Form::negative},
    {&rules::odd, "odd"},
    {&rules::even, "even"},
    {&rules::minimum, "minimum"},
    {&rules::maximum, "maximum"},
    {&rules::cage, "killercage"},
    {&rules::extra_region, "extraregion"},
    {&rules::difference, "difference"},
    {&rules::ratio, "ratio"},
    {&rules::xv, "xv"},
    {&rules::quadruple, "quadruple"},
    {&rules::clone, "clone"},
    {&rules::thermo, "thermometer"},
    {&rules::palindrome, "palindrome"},
    {&rules::between, "betweenline"},
    {&rules::arrow, "arrow"},
    {&rules::sandwich, "sandwichsum"},
    {&rules::little_killer, "littlekillersum"},
    {&rules::pair_sum, "sum", Form::entries, "Sum"},
    {&rules::row_indexer, "rowindexer", Form::cells, "Row Indexer"},
    {&rules::column_indexer, "columnindexer", Form::cells, "Column Indexer"},
    {&rules::box_indexer, "boxindexer", Form::cells, "Box Indexer"},
    {&rules::slow_thermo, "slowthermometer", Form::entries, "Slow Thermometer"},
    {&rules::renban, "renban", Form::entries, "Renban"},
    {&rules::whispers, "whispers", Form::entries, "Whispers"},
    {&rules::region_sum, "regionsumline", Form::entries, "Region Sum Line"},
    {&rules::entropic, "entropicline", Form::entries, "Entropic Line"},
    {&rules::modular, "modularline", Form::entries, "Modular Line"},
    {&rules::nabner, "nabner", Form::entries, "Nabner"},
    {&rules::double_arrow, "doublearrow", Form::entries, "Double Arrow"},
    {&rules::zipper, "zipperline", Form::entries, "Zipper Line"},
    {&rules::lockout, "lockout", Form::entries, "Lockout"},
    {&rules::x_sum, "xsum", Form::entries, "X Sum"},
    {&rules::skyscraper, "skyscraper", Form::entries, "Skyscraper"},
    {&rules::numbered_room, "numberedroom", Form::entries, "Numbered Room"},
});

}  // namespace

std::span<const FpuzzlesKey> fpuzzles_keys() { return key_table; }

const FpuzzlesKey* find_fpuzzles_key(const Rule& rule) {
  const auto* const found = std::ranges::find(key_table, &rule, &FpuzzlesKey::rule);
  return found == key_table.end() ? nullptr : found;
}

const FpuzzlesKey* find_fpuzzles_key(std::string_view key, bool negative) {
  const auto* const found = std::ranges::find_if(key_table, [&](const FpuzzlesKey& row) {
    return row.key == key && (row.form == Form::negative) == negative;
  });
  return found == key_table.end() ? nullptr : found;
}

}  // namespace nobodyhome
