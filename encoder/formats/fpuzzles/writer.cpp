#include <fmt/format.h>

#include "encoder/base/strings.hpp"
#include "encoder/formats/fpuzzles/fpuzzles.hpp"
#include "encoder/formats/fpuzzles/keys.hpp"
#include "encoder/formats/picture/figures.hpp"
#include "encoder/rules/catalog.hpp"

#include <nlohmann/json.hpp>

namespace nobodyhome {
namespace {

// Readers know a payload by the start that `{"size"` compresses to, so the order of keys matters.
using OrderedJson = nlohmann::ordered_json;

std::string upper_name(Cell cell) { return fmt::format("R{}C{}", cell.row, cell.column); }

OrderedJson names(const Cells& cells) {
  OrderedJson list = OrderedJson::array();
  for (const Cell cell : cells) list.push_back(upper_name(cell));
  return list;
}

OrderedJson one_path(const Cells& cells) { return OrderedJson::array({names(cells)}); }

OrderedJson entry_for(const FpuzzlesKey& key, const Clue& clue, int size) {
  const Rule& rule = *clue.rule;
  OrderedJson entry;
  if (rule.shape == Shape::outside || rule.shape == Shape::diagonal) {
    entry["cell"] = upper_name(clue.origin.front());
  } else if (rule.shape == Shape::cell && key.form != FpuzzlesKey::Form::cells) {
    entry["cell"] = upper_name(clue.cell());
  } else if (rule.shape != Shape::line) {
    entry["cells"] = names(clue.origin.empty() ? clue.cells : clue.origin);
  }
  if (rule.shape == Shape::line) entry["lines"] = one_path(clue.cells);
  if (rule.shape == Shape::arrow) entry["lines"] = one_path(shaft_from_bulb(clue));
  if (rule.shape == Shape::copy) entry["cloneCells"] = names(clue.cells);
  if (rule.shape == Shape::diagonal) {
    entry["cells"] = names(clue.cells);
    entry["direction"] =
        std::ranges::find(directions, clue.cell() - clue.origin.front(), &Direction::step)->name;
  }
  if (rule.values == Values::digits) {
    entry["values"] = clue.values;
  } else if (const std::string label = label_of(clue, size); !label.empty()) {
    entry["value"] = label;
  } else if (rule.shape == Shape::line && !clue.values.empty()) {
    entry["value"] = std::to_string(clue.value());
  }
  return entry;
}

void add_entry(OrderedJson& list, OrderedJson entry, Shape shape) {
  const bool same_bulb =
      shape == Shape::arrow && !list.empty() && list.back()["cells"] == entry["cells"];
  if (same_bulb) {
    list.back()["lines"].push_back(entry["lines"].front());
  } else {
    list.push_back(std::move(entry));
  }
}

void add_cosmetic(OrderedJson& root, const Figure& figure, std::string_view tag) {
  OrderedJson entry{{"fromConstraint", tag}};
  if (figure.kind == FigureKind::line) {
    // f-puzzles draws a line half as wide as it says.
    entry.update({{"lines", one_path(figure.cells)},
                  {"outlineC", figure.outline},
                  {"width", 2 * figure.size}});
    root["line"].push_back(entry);
    return;
  }
  entry.update({{"cells", names(figure.cells)}, {"fontC", figure.ink}});
  if (!figure.text.empty()) entry["value"] = figure.text;
  if (figure.kind == FigureKind::text) {
    entry["size"] = 1.5 * figure.size;
    root["text"].push_back(entry);
    return;
  }
  entry.update({{"baseC", figure.fill},
                {"outlineC", figure.outline.empty() ? figure.fill : figure.outline},
                {"width", figure.size},
                {"height", figure.size}});
  if (figure.angle != 0) entry["angle"] = figure.angle;
  root[figure.kind == FigureKind::circle ? "circle" : "rectangle"].push_back(entry);
}

OrderedJson& fields_of(OrderedJson& root, Cell cell) {
  return root["grid"][cell.row - 1][cell.column - 1];
}

void add_allowed_digits(OrderedJson& root, const Clue& clue) {
  OrderedJson& marks = fields_of(root, clue.cell())["givenPencilMarks"];
  // A cell has room for one list, so any further one goes into our own key.
  if (marks.is_null()) {
    marks = clue.values;
  } else {
    root[own_key]["allowed"].push_back(
        {{"cell", upper_name(clue.cell())}, {"values", clue.values}});
  }
}

void add_clue_to(OrderedJson& root, const Puzzle& puzzle, const ClueIndex& clues,
                 const Clue& clue) {
  const Rule& rule = *clue.rule;
  const FpuzzlesKey* key = find_fpuzzles_key(rule);
  if (&rule == &rules::given) {
    fields_of(root, clue.cell()).update({{"value", clue.value()}, {"given", true}});
  } else if (&rule == &rules::allowed) {
    add_allowed_digits(root, clue);
  } else if (&rule == &rules::clued_digit) {
    root[own_key]["clued_digit"] = clue.value();
  } else if (&rule == &rules::mark) {
    root[own_key]["marks"].push_back(upper_name(clue.origin.front()));
  } else if (key == nullptr) {
    root[own_key]["rules"] = {grid_rule_names(puzzle).front()};
  } else if (key->form == FpuzzlesKey::Form::flag) {
    root[std::string(key->key)] = true;
  } else if (key->form == FpuzzlesKey::Form::negative) {
    root["negative"].push_back(key->key);
  } else {
    add_entry(root[std::string(key->key)], entry_for(*key, clue, puzzle.size()), rule.shape);
  }
  if (&rule == &rules::mark || (key != nullptr && !key->tag.empty())) {
    for (const Figure& figure : figures_of(puzzle.layout, clues, clue))
      add_cosmetic(root, figure, key == nullptr ? own_key : key->tag);
  }
}

// What a player could not tell from the keys that f-puzzles shows by itself.
std::string prose_for(const Puzzle& puzzle) {
  std::vector<std::string> sentences;
  for (const Rule* rule : catalog()) {
    const FpuzzlesKey* key = find_fpuzzles_key(*rule);
    const bool plain_to_see = rule == &rules::given || rule == &rules::allowed;
    // The setter's own prose is trusted to explain the rules that f-puzzles has.
    if (!puzzle.has(*rule) || plain_to_see || (key != nullptr && !puzzle.ruleset.empty())) continue;
    sentences.emplace_back(rule->meaning);
    if (rule != &rules::clued_digit) continue;
    sentences.back() +=
        fmt::format(" It is {}.", std::ranges::find(puzzle.clues, rule, &Clue::rule)->value());
  }
  if (!sentences.empty() && puzzle.ruleset.empty()) {
    sentences.insert(
        sentences.begin(),
        fmt::format("Each row, column and region holds 1 to {} once each.", puzzle.size()));
  }
  return joined(sentences, "\n");
}

void add_drawing(OrderedJson& root, const Drawing& drawing) {
  OrderedJson entry = OrderedJson::parse(drawing.json);
  if (drawing.key != cell_colour_key) {
    root[drawing.key].push_back(entry);
    return;
  }
  const Cell cell = parse_cell(entry["cells"].front().get<std::string>()).value();
  entry.erase("cells");
  fields_of(root, cell).update(entry);
}

}  // namespace

std::string write_fpuzzles(const Puzzle& puzzle) {
  const Layout& layout = puzzle.layout;
  OrderedJson root{{"size", layout.size()}};
  if (!puzzle.title.empty()) root["title"] = puzzle.title;
  if (!puzzle.author.empty()) root["author"] = puzzle.author;
  const std::string prose = prose_for(puzzle);
  const std::string ruleset =
      puzzle.ruleset + (puzzle.ruleset.empty() || prose.empty() ? "" : "\n\n") + prose;
  if (!ruleset.empty()) root["ruleset"] = ruleset;

  const Layout boxes(layout.size());
  for (const Cell cell : layout.cells()) {
    OrderedJson& fields = fields_of(root, cell) = OrderedJson::object();
    const std::optional<int> region = layout.region_of(cell);
    if (region != boxes.region_of(cell))
      fields["region"] = region ? OrderedJson(*region) : OrderedJson();
  }
  const ClueIndex clues(puzzle);
  for (const Clue& clue : puzzle.clues) add_clue_to(root, puzzle, clues, clue);
  for (const Drawing& drawing : puzzle.drawings) add_drawing(root, drawing);
  for (const Digit digit : puzzle.embedded_solution)
    root["solution"].push_back(digit == blank ? OrderedJson(".") : OrderedJson(digit));

  if (!puzzle.caveats.empty()) root[own_key]["caveats"] = puzzle.caveats;
  if (!prose.empty()) root[own_key]["prose"] = prose;
  if (root.contains(own_key)) root[own_key]["version"] = own_key_version;
  return printable(root.dump());
}

}  // namespace nobodyhome
