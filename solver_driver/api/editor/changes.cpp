#include "solver_driver/api/editor/changes.hpp"

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/document/motion.hpp"
#include "encoder/formats/text/body.hpp"
#include "encoder/formats/text/lines.hpp"
#include "encoder/formats/text/player_lines.hpp"
#include "encoder/rules/clues.hpp"
#include "encoder/rules/describe.hpp"
#include "solver_driver/api/answers.hpp"
#include "solver_driver/api/editor/entries.hpp"
#include "solver_driver/api/editor/player_changes.hpp"
#include "solver_driver/api/editor/tools.hpp"

namespace nobodyhome::api {
namespace {

using Names = std::vector<std::string>;

/// An item that is to be written. If it lacks its value, its clue has any.
struct Piece {
  Item item;
  bool lacks_value = false;

  [[nodiscard]] const Clue* clue() const {
    return item.as<ClueItem>() != nullptr ? &item.as<ClueItem>()->clue : nullptr;
  }
  [[nodiscard]] std::string line() const {
    return lacks_value ? fmt::format("{}:{}", clue()->rule->name, clue_body(*clue(), ""))
                       : line_of(item);
  }
  /// Two pieces with the same one would be drawn over each other.
  [[nodiscard]] std::string footprint() const {
    if (clue() == nullptr) return line();
    const Cells places = distinct(places_of(item));
    const bool is_outside = places == clue()->origin && !clue()->cells.empty();
    return fmt::format("{} {} {}", clue()->rule->name, names_of(places),
                       is_outside ? name_of(clue()->cell()) : "");
  }
  [[nodiscard]] Piece moved(const Motion& motion) const { return {motion(item), lacks_value}; }
};

// Players read a pill from left to right, or from the top.
Piece with_its_pill_in_order(Piece piece) {
  if (auto* own = std::get_if<ClueItem>(&piece.item.content);
      own != nullptr && own->clue.rule == &rules::arrow)
    std::ranges::sort(own->clue.origin);
  return piece;
}

std::vector<Motion> images_under(const std::string& symmetry, GridSize size) {
  if (symmetry.empty()) return {};
  std::vector<Motion> motions;
  for (const std::string& way : symmetry == "quarter-turn"
                                    ? Names{"clockwise", "half-turn", "anticlockwise"}
                                    : Names{symmetry}) {
    motions.push_back(Motion::called(way, size));
    if (motions.back()(size) != size)
      refuse(Code::bad_change, "the symmetry {} needs a square grid", symmetry);
  }
  return motions;
}

class ChangeReader {
 public:
  ChangeReader(const Message& json, const Reading& reading)
      : document_(reading.document),
        puzzle_(reading.puzzle),
        reader_(puzzle_),
        images_(images_under(json.value("mirror", ""), puzzle_.layout.grid_size())) {
    using Texts = std::map<std::string, std::string>;
    change_ = {.settings = json.value("set", Texts()),
               .add = json.value("add", Names()),
               .switched_rules = json.value("rules", decltype(Change::switched_rules)())};
    for (const Item& item : document_.items) by_name_.emplace(name_of(item.id), &item);
    // What the change names is taken first, so that it is not also taken as another's mirror image.
    const std::vector<const Item*> leaving = take_all(json.value("remove", Names()));
    const Message shapes = json.value("reshape", Message::array());
    std::vector<const Item*> reshaped_items;
    for (const Message& one : shapes) reshaped_items.push_back(&take(one.at("id")));
    for (const Item* item : leaving) remove(*item);
    for (const std::string& name : json.value("toggle", Names()))
      change_.toggle.push_back(take(name).id);
    for (const auto& [name, line] : json.value("replace", Texts()))
      change_.replace[take(name).id] = line;
    for (std::size_t i = 0; i < reshaped_items.size(); ++i)
      reshape(*reshaped_items[i], shapes.at(i));
    if (json.contains("move")) move(json["move"]);
    if (json.contains("restyle"))
      restyle(change_, reading, take_all(json["restyle"].at("items")), json["restyle"]);
    for (const Message& one : json.value("draw", Message::array())) put_with_images(drawn(one));
    if (json.contains("paste")) paste(json["paste"]);
    if (json.contains("fog")) change_fog(change_, document_, json["fog"]);
    if (json.contains("regions")) {
      change_.settings["regions"] = joined(json["regions"].get<Names>(), " / ");
      change_.settings["boxes"] = "";
    }
  }

  Change result() && { return std::move(change_); }

 private:
  // A change names an item by its id, or else by its line.
  const Item& take(const std::string& name) {
    if (!by_name_.contains(name) && !std::exchange(has_lines_, true)) {
      for (const Item& item : document_.items) by_name_.emplace(listed_line(item), &item);
    }
    const auto found = by_name_.lower_bound(name);
    if (found == by_name_.end() || found->first != name)
      refuse(Code::bad_change, "the puzzle has no clue {}", in_quotes(name));
    const Item& item = *by_name_.extract(found).mapped();
    taken_.insert(&item);
    return item;
  }

  std::vector<const Item*> take_all(const Names& names) {
    std::vector<const Item*> items;
    items.reserve(names.size());
    for (const std::string& name : names) items.push_back(&take(name));
    return items;
  }

  Piece piece_of(const Item& item) {
    const std::optional<Clue> clue = clue_in(item, reader_);
    return clue && item.as<ClueItem>() == nullptr ? Piece{{ClueItem{*clue}}, true} : Piece{item};
  }

  // One that the change has not named, and that is switched on or lacks its value.
  const Item* item_under(const Piece& piece) {
    if (by_footprint_.empty()) {
      for (const Item& item : document_.items) {
        if (const Piece own = piece_of(item); own.item.is_on && !places_of(own.item).empty())
          by_footprint_.emplace(own.footprint(), &item);
      }
    }
    const auto found = by_footprint_.find(piece.footprint());
    return found == by_footprint_.end() || taken_.contains(found->second) ? nullptr : found->second;
  }

  // The mirror images of an item, each with the motion that leads to it.
  std::vector<std::pair<const Item*, Motion>> take_twins_of(const Item& item) {
    std::vector<std::pair<const Item*, Motion>> twins;
    for (const Motion& motion : images_) {
      if (const Item* twin = item_under(piece_of(item).moved(motion)); twin != nullptr) {
        taken_.insert(twin);
        twins.emplace_back(twin, motion);
      }
    }
    return twins;
  }

  std::vector<const Item*> take_looks_of(const Item& item) {
    const std::optional<Clue> clue = clue_in(item, reader_);
    std::vector<const Item*> looks =
        clue ? own_looks_of(*clue, document_) : std::vector<const Item*>();
    std::erase_if(looks, [&](const Item* look) { return !taken_.insert(look).second; });
    return looks;
  }

  void remove(const Item& item) {
    std::vector<const Item*> leaving{&item};
    for (const auto& [twin, motion] : take_twins_of(item)) leaving.push_back(twin);
    for (const Item* one : leaving) {
      change_.remove.push_back(one->id);
      for (const Item* look : take_looks_of(*one)) change_.remove.push_back(look->id);
    }
  }

  // It takes the place of one of its kind on the same cells.
  void put(const Piece& piece) {
    if (const Item* old = item_under(piece); old != nullptr) {
      taken_.insert(old);
      change_.remove.push_back(old->id);
    }
    (piece.lacks_value ? change_.unfinished : change_.add).push_back(piece.line());
  }

  void put_with_images(Piece piece) {
    if (piece.clue() != nullptr && piece.clue()->rule->shape == Shape::group) join_images(piece);
    put(piece);
    std::set<std::string> footprints{piece.footprint()};
    for (const Motion& motion : images_) {
      const Piece image = with_its_pill_in_order(piece.moved(motion));
      if (footprints.insert(image.footprint()).second && item_under(image) == nullptr) put(image);
    }
  }

  // An area that reaches into its mirror image is one area with it.
  void join_images(Piece& piece) const {
    Cells& cells = std::get<ClueItem>(piece.item.content).clue.cells;
    for (const Motion& motion : images_) {
      const Cells image = motion(cells);
      if (std::ranges::find_first_of(cells, image) == cells.end()) continue;
      cells.insert(cells.end(), image.begin(), image.end());
      cells = distinct(cells);
    }
  }

  void rewrite(const Item& item, const Piece& piece) {
    for (const Item* look : take_looks_of(item)) {
      Restyle following = *look->as<Restyle>();
      following.cells = distinct(places_of(piece.item));
      change_.replace[look->id] = player_line({following});
    }
    const bool is_in_grid = item.as<ClueItem>() != nullptr && item.as<ClueItem>()->is_in_grid;
    if (!is_in_grid && !piece.lacks_value && item.as<KeyLine>() == nullptr) {
      change_.replace[item.id] = piece.line();
      return;
    }
    change_.remove.push_back(item.id);
    put(piece);
  }

  Piece piece_on(const std::string& line) {
    try {
      return {{reader_.read(line).front()}};
    } catch (const InputError&) {
      const std::optional<Clue> clue = clue_with_any_value(line, reader_);
      if (!clue) throw;
      return {{ClueItem{*clue}}, true};
    }
  }

  Piece drawn(const Message& json) {
    const std::string kind = json.at("kind");
    const std::string value = json.value("value", "");
    if (json.contains("cells"))
      return piece_on(drawn_line(puzzle_, kind, cells_in(json["cells"]), value));
    const Cells origin = cells_in(json.value("origin", Message::array()));
    std::vector<Cells> parts;
    for (const Message& part : json.value("parts", Message::array()))
      parts.push_back(cells_in(part));
    if (parts.empty()) parts.emplace_back();
    if (kind == "fog trigger") return {{Reveal{distinct(origin), distinct(parts.front())}}};
    if (!kind.starts_with("draw "))
      return piece_on(drawn_line(puzzle_, kind, origin, parts, value));

    const auto shape = std::ranges::find(drawing_shapes, kind.substr(kind.find(' ') + 1));
    if (shape == drawing_shapes.end()) refuse(Code::bad_change, "{} is no tool", in_quotes(kind));
    Drawing drawing = Drawing::of(static_cast<Drawing::Shape>(shape - drawing_shapes.begin()));
    drawing.cells = parts.front();
    drawing.label.text = value;
    for (const Message& point : json.value("points", Message::array()))
      drawing.points.push_back({point.at(0).get<double>(), point.at(1).get<double>()});
    return {{with_look(drawing, json.value("look", Message::object()))}};
  }

  // The item with what the JSON has in the place of its own.
  Piece reshaped(const Item& item, const Message& json) {
    const Piece old = piece_of(item);
    if (const auto* drawing = item.as<Drawing>()) {
      Drawing other = *drawing;
      other.label.text = json.value("value", other.label.text);
      if (json.contains("parts")) other.cells = cells_in(json["parts"].at(0));
      return {{other}};
    }
    if (old.clue() == nullptr || old.clue()->rule->shape == Shape::composite)
      refuse(Code::bad_change, "this line can be changed only as text");
    Message whole{{"kind", old.clue()->rule->name}, {"origin", api::json_of(old.clue()->origin)}};
    for (const Cells& part : old.clue()->parts()) whole["parts"].push_back(api::json_of(part));
    if (!old.lacks_value)
      whole["value"] = item.as<ClueItem>()->asks_for_value ? "?" : values_in_words(*old.clue());
    whole.update(json);
    return drawn(whole);
  }

  void reshape(const Item& item, const Message& json) {
    const Piece piece = reshaped(item, json);
    rewrite(item, piece);
    if (!json.contains("parts") || piece.clue() == nullptr) return;
    for (const auto& [twin, motion] : take_twins_of(item)) {
      const Clue image = *with_its_pill_in_order(piece.moved(motion)).clue();
      Message shape{{"origin", api::json_of(image.origin)}};
      for (const Cells& part : image.parts()) shape["parts"].push_back(api::json_of(part));
      rewrite(*twin, reshaped(*twin, shape));
    }
  }

  void move(const Message& json) {
    const Step by{json.at("by").at(0), json.at("by").at(1)};
    if (const Range reach{-max_size, max_size};
        !reach.contains(by.rows) || !reach.contains(by.columns))
      refuse(Code::bad_change, "that is farther than any grid is wide");
    const Motion shift = Motion::by(by);
    for (const Item* item : take_all(json.at("items"))) {
      const Piece piece = piece_of(*item).moved(shift);
      if (places_of(piece.item).empty()) refuse(Code::bad_change, "this has no place to move from");
      rewrite(*item, piece);
      for (const auto& [twin, motion] : take_twins_of(*item))
        rewrite(*twin, piece_of(*twin).moved(Motion::by(motion(by))));
    }
  }

  // The cell `from`, or else the top left corner of all that the lines hold, goes to `at`.
  void paste(const Message& json) {
    DocumentBuilder scratch(Format::text, puzzle_.layout);
    scratch.puzzle = puzzle_;
    std::vector<Piece> pieces;
    const std::string text = json.at("text");
    for (std::string_view rest = text; !rest.empty();) {
      const std::string_view line = trimmed(take_line(rest));
      const std::string key = as_key(line.substr(0, line.find(':')));
      if (line.empty() || line.starts_with('#')) continue;
      if (line.find(':') != npos && is_one_of(key, {"draw", "restyle", "hide", "reveal"})) {
        pieces.push_back({{read_player_line(scratch, key, line.substr(line.find(':') + 1))}});
        continue;
      }
      for (ClueItem& item : reader_.read(without_comment(line)))
        pieces.push_back({{std::move(item)}});
    }
    Cells places;
    for (const Piece& piece : pieces)
      std::ranges::copy(places_of(piece.item), std::back_inserter(places));
    if (places.empty()) refuse(Code::bad_change, "there are no clues to paste");
    const Cell corner{std::ranges::min(places, {}, &Cell::row).row,
                      std::ranges::min(places, {}, &Cell::column).column};
    const Motion shift = Motion::by(read_cell(json.at("at").get<std::string>()) -
                                    read_cell(json.value("from", name_of(corner))));
    for (const Piece& piece : pieces) put(piece.moved(shift));
  }

  const Document& document_;
  const Puzzle& puzzle_;
  ClueLineReader reader_;
  std::vector<Motion> images_;
  Change change_;
  std::multimap<std::string, const Item*> by_name_;
  bool has_lines_ = false;
  std::map<std::string, const Item*> by_footprint_;
  /// The items that the change has dealt with.
  std::set<const Item*> taken_;
};

}  // namespace

Change change_in(const Message& json, const Reading& reading) {
  return ChangeReader(json, reading).result();
}

}  // namespace nobodyhome::api
