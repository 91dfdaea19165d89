#include "solver_driver/explain/sites.hpp"

#include <fmt/format.h>

#include "encoder/base/strings.hpp"
#include "encoder/puzzle/direction.hpp"
#include "encoder/puzzle/slots.hpp"
#include "encoder/rules/wording.hpp"

namespace nobodyhome::explain {
namespace {

// The largest block of the cells that has this one as its top left corner.
Block block_from(Cell first, const std::set<Cell>& cells) {
  Block best{first, first};
  int widest = std::numeric_limits<int>::max();
  for (int rows = 0; !first.is_extra() && cells.contains(first + Step{rows, 0}); ++rows) {
    int columns = 1;
    while (columns < widest && cells.contains(first + Step{rows, columns})) ++columns;
    widest = columns;
    if ((rows + 1) * columns > best.size().rows * best.size().columns)
      best.last = first + Step{rows, columns - 1};
  }
  return best;
}

using WordFor = std::function<std::string(int value)>;

std::string either_of(const std::vector<int>& values, const WordFor& word_for) {
  std::vector<std::string> words(values.size());
  std::ranges::transform(values, words.begin(), word_for);
  return listed(words, "or");
}

// The shorter of what is left and what is lost.
std::string predicate_for(const std::string& left, const std::string& lost,
                          std::string_view verb = {}) {
  return lost.empty() || (!left.empty() && words_of(left).size() <= words_of(lost).size() + 1)
             ? fmt::format("{}{}", verb, left)
             : fmt::format("not {}{}", verb, lost);
}

std::string digits_or_empty(const Layout& layout, std::vector<int> digits) {
  constexpr std::size_t fewest_in_a_class = 3;
  for (const int rest : {0, 1}) {
    std::vector<int> all;
    for (Digit digit = layout.written_digits().least; digit <= layout.digits().most; ++digit) {
      if (digit % 2 == rest) all.push_back(digit);
    }
    if (digits == all && all.size() >= fewest_in_a_class) return rest == 0 ? "even" : "odd";
  }
  if (digits.empty() || !layout.stands_for_empty(digits.front()))
    return values_listed(digits, "or");
  digits.erase(digits.begin());
  return digits.empty() ? "empty" : "empty or " + values_listed(digits, "or");
}

// For each cell, a route has the direction in which it goes on, or 0.
Claim claim_on_a_route(const Unknown& route, Cell cell, const std::vector<int>& left,
                       const std::vector<int>& lost) {
  const std::string name = replaced(route.name, "_", " ");
  if (lost == std::vector{0}) return {name_of(cell), "on the " + name, cell};
  const auto word_for = [](int value) {
    return std::string(value == 0 ? "nowhere" : direction_numbered(value).word);
  };
  const std::string prefix = fmt::format("the {} from", name);
  return {prefix + ' ' + name_of(cell),
          predicate_for(either_of(left, word_for), either_of(lost, word_for), "going "), cell, "",
          prefix};
}

std::vector<std::string> value_words_of(const Unknown& unknown) {
  if (!unknown.value_words.empty()) return unknown.value_words;
  if (unknown.structure == Unknown::Structure::division) return {"no border", "a border"};
  if (unknown.values != Range{0, 1} || unknown.site == Unknown::Site::once) return {};
  const std::string name = replaced(unknown.name, "_", " ");
  return {"not " + name, name};
}

}  // namespace

Site site_of(const Layout& layout, int slot) {
  const int cells = static_cast<int>(layout.cells().size());
  if (slot < cells) return {"", {layout.cells()[slot]}};
  const Unknown unknown = unknown_at(layout, slot);
  const int place = slot - unknown.slot;
  Site site{unknown.name, {}, unknown.shift};
  if (unknown.site == Unknown::Site::extra_cells) {
    const Cell cell = layout.extra_cells()[unknown.first + place];
    const bool is_a_label =
        layout.has_unknown_regions() && cell.group == layout.region_labels().group;
    site.cells = {is_a_label ? layout.cells()[place] : cell};
  } else if (unknown.site == Unknown::Site::cell) {
    site.cells = {layout.cells()[place]};
  } else if (unknown.site == Unknown::Site::edge) {
    const auto [a, b] = layout.dominoes()[place];
    site.cells = {a, b};
  }
  return site;
}

Cells cells_of(const Layout& layout, const Slots& slots) {
  Cells cells;
  std::set<Cell> seen;
  for (const int slot : slots) {
    std::ranges::copy_if(site_of(layout, slot).cells, std::back_inserter(cells),
                         [&](Cell cell) { return seen.insert(cell).second; });
  }
  return cells;
}

std::string slot_name(const Layout& layout, int slot) {
  const Site site = site_of(layout, slot);
  if (site.cells.empty()) {
    const std::string_view noun = unknown_at(layout, slot).noun;
    return noun.empty() ? site.unknown : std::string(noun);
  }
  if (site.unknown.empty() || site.cells.front().is_extra()) return name_of(site.cells.front());
  return fmt::format("{}[{}]", site.unknown, names_of(site.cells));
}

std::string cells_listed(const Cells& cells) {
  constexpr int smallest_block = 3;
  std::vector<std::string> names;
  for (std::set<Cell> left(cells.begin(), cells.end()); !left.empty();) {
    const Block block = block_from(*left.begin(), left);
    const auto [rows, columns] = block.size();
    names.push_back(name_of(block.first));
    left.erase(left.begin());
    if (rows * columns < smallest_block) continue;
    names.back() += (rows == 1 || columns == 1 ? "-" : "..") + name_of(block.last);
    for (const Cell cell : block.cells()) left.erase(cell);
  }
  return listed(names, "and");
}

std::string values_listed(const std::vector<int>& values, std::string_view conjunction, int shift) {
  constexpr std::size_t shortest_range = 4;
  std::vector<std::string> words;
  for (std::size_t first = 0, end = 0; first < values.size(); first = end) {
    for (++end; end < values.size() && values[end] == values[end - 1] + 1;) ++end;
    if (end - first < shortest_range) end = first + 1;
    words.push_back(std::to_string(values[first] + shift));
    if (end > first + 1) words.back() += fmt::format(" to {}", values[end - 1] + shift);
  }
  return listed(words, conjunction);
}

Claim claim_on(const Layout& layout, int slot, const std::vector<int>& left,
               const std::vector<int>& lost) {
  const Site site = site_of(layout, slot);
  if (site.unknown.empty())
    return {name_of(site.cells.front()),
            predicate_for(digits_or_empty(layout, left), digits_or_empty(layout, lost)),
            site.cells.front()};
  const Unknown unknown = unknown_at(layout, slot);
  if (unknown.is_a_route()) return claim_on_a_route(unknown, site.cells.front(), left, lost);

  const std::string name = replaced(unknown.name, "_", " ");
  const auto numbers = [&](std::string_view verb) {
    return predicate_for(values_listed(left, "or", site.shift),
                         values_listed(lost, "or", site.shift), verb);
  };
  Claim claim{unknown.noun.empty() ? "the unknown " + name : std::string(unknown.noun),
              numbers("")};
  if (unknown.site == Unknown::Site::extra_cells) {
    const Cell cell = site.cells.front();
    if (!cell.is_extra()) return {name_of(cell), numbers("in region "), cell};
    claim.subject = "the extra cell " + name_of(cell);
    if (unknown.count == std::ssize(layout.cells()))
      claim.subject =
          fmt::format("the {} of {}", name, name_of(layout.cells()[slot - unknown.slot]));
    return claim;
  }
  if (site.cells.size() == 1) claim.cell = site.cells.front();
  if (!site.cells.empty()) claim.subject = name_of(site.cells.front());
  if (site.cells.size() == 2) {
    claim.edge = claim.subject + '/' + name_of(site.cells.back());
    claim.subject = "the edge " + claim.edge;
  }
  const std::vector<std::string> words = value_words_of(unknown);
  if (words.empty() && site.cells.empty()) return claim;
  if (words.empty())
    return {fmt::format("the {} of {}", name, claim.subject), claim.predicate, claim.cell, "",
            fmt::format("the {} of", name)};
  const auto word_for = [&](int value) { return words[value - unknown.values.least]; };
  claim.predicate =
      predicate_for(either_of(left, word_for), left.size() == 1 ? "" : either_of(lost, word_for));
  return claim;
}

std::string subjects_of(const std::vector<Claim>& claims, std::string_view conjunction) {
  constexpr std::size_t most_named_singly = 3;
  Cells cells;
  std::vector<std::string> edges;
  std::vector<std::string> subjects;
  for (const Claim& claim : claims) {
    if (claim.cell && claim.of_the_cell == claims.front().of_the_cell) cells.push_back(*claim.cell);
    if (!claim.edge.empty()) edges.push_back(claim.edge);
    subjects.push_back(claim.subject);
  }
  const bool is_any = conjunction == "or";
  const std::string prefix =
      claims.empty() || claims.front().of_the_cell.empty() ? "" : claims.front().of_the_cell + ' ';
  if (cells.size() == claims.size() && (!is_any || cells.size() > most_named_singly))
    return fmt::format("{}{}{}", prefix,
                       is_any ? "one of " : (prefix.empty() || cells.size() == 1 ? "" : "each of "),
                       cells_listed(cells));
  if (edges.size() == claims.size() && edges.size() > 1)
    return (is_any ? "the edge " : "the edges ") + listed(edges, conjunction);
  return listed(subjects, conjunction);
}

std::vector<std::string> statements_of(const std::vector<Claim>& claims) {
  std::vector<std::string> order;
  std::map<std::string, std::vector<Claim>> alike;
  for (const Claim& claim : claims) {
    if (!alike.contains(claim.predicate)) order.push_back(claim.predicate);
    alike[claim.predicate].push_back(claim);
  }
  for (std::string& predicate : order) {
    const std::vector<Claim>& own = alike[predicate];
    const bool is_each = own.size() == 1 || std::ranges::all_of(own, [&](const Claim& claim) {
                           return claim.cell && !claim.of_the_cell.empty() &&
                                  claim.of_the_cell == own.front().of_the_cell;
                         });
    // "a doubler" becomes "doublers".
    const std::size_t article = predicate.starts_with("not ") ? 4 : 0;
    if (own.size() > 1 && predicate.compare(article, 2, "a ") == 0 &&
        predicate.find(" or ") == npos)
      predicate.erase(article, 2) += 's';
    predicate = fmt::format("{} {} {}", subjects_of(own, "and"), is_each ? "is" : "are", predicate);
  }
  return order;
}

}  // namespace nobodyhome::explain
