// What a player may conclude from the lit parts of lines.

#include "encoder/puzzle/direction.hpp"
#include "encoder/puzzle/guessed_line.hpp"
#include "encoder/rules/guessed_lines.hpp"
#include "solver_driver/fog/family.hpp"

namespace nobodyhome::fog {
namespace {

using Style = Look::Style;

bool has_marked_ends(Style style) {
  return style == Style::line_between_circles || style == Style::line_between_diamonds;
}

// Whether each end shows which of the two it is.
bool has_a_direction(Style style) { return style != Style::line && !has_marked_ends(style); }

// Cells along one line that a player can follow. Where it is open, its outermost cell is dark or a
// junction, and the line may go on from there.
struct Stretch {
  const Portrait* portrait;
  Cells cells;
  bool is_open_before;
  bool is_open_after;

  [[nodiscard]] Stretch reversed() const {
    return {portrait, {cells.rbegin(), cells.rend()}, is_open_after, is_open_before};
  }
};

// The stretches of a family, and the ways in which its lines could run between them.
class LineView {
 public:
  LineView(Scope& scope, const Family& family, const Light& light)
      : scope_(scope), model_(scope.model()), style_(family.front()->style) {
    for (const Cell cell : light.dark()) unclear_.insert(cell);
    find_junctions(family);
    for (const Portrait* portrait : family) {
      if (!can_be_followed(*portrait, family, light)) cut_up(*portrait, light);
    }
  }

  [[nodiscard]] const std::vector<Stretch>& stretches() const { return stretches_; }

  [[nodiscard]] bool shows_its_direction(const Stretch& stretch) const {
    return style_ == Style::inequality ||
           (has_a_direction(style_) && !(stretch.is_open_before && stretch.is_open_after));
  }

  GuessedLine guess(const Stretch& stretch) {
    GuessedLine line;
    if (!shows_its_direction(stretch)) line.runs_forward = model_.add_truth();
    std::map<Cell, Truths> visits;
    line.goes_on_before = extend(line, stretch.reversed(), line.runs_forward, visits);
    std::ranges::reverse(line.places);
    for (const Cell cell : stretch.cells)
      line.places.push_back({scope_.value(cell), model_.constant(region_of(cell)), surely});
    line.goes_on_after = extend(line, stretch, !line.runs_forward, visits);
    for (auto& [cell, truths] : visits) model_.require(Count{std::move(truths), at_most(1)});
    return line;
  }

 private:
  // Where a line that is followed may be: in an unclear cell, or some way along a stretch.
  struct Spot {
    Cell cell;
    /// A place in `ways_`, and how far along that.
    int way = -1;
    int along = 0;

    friend auto operator<=>(const Spot&, const Spot&) = default;
  };
  struct Way {
    Stretch stretch;
    bool is_backwards;
  };

  // Where lines meet, a player cannot be sure which goes on where. Lines that only share a bulb or
  // a marked end are plain to see.
  void find_junctions(const Family& family) {
    std::map<Cell, int> visits;
    std::set<Cell> passed;
    for (const Portrait* portrait : family) {
      const Cells path = places_of(*portrait->clue);
      are_paths_ = are_paths_ && distinct(path).size() == path.size();
      for (std::size_t i = 0; i < path.size(); ++i) {
        ++visits[path[i]];
        const bool is_marked =
            i == 0 ? style_ != Style::line : i + 1 == path.size() && has_marked_ends(style_);
        if (!is_marked) passed.insert(path[i]);
      }
    }
    for (const Cell cell : passed) {
      if (visits[cell] > 1) unclear_.insert(cell);
    }
  }

  void cut_up(const Portrait& portrait, const Light& light) {
    const Cells path = places_of(*portrait.clue);
    for (auto first = path.begin(); first + 1 < path.end();) {
      const auto last = std::find_if(first + 1, path.end() - 1,
                                     [&](Cell cell) { return unclear_.contains(cell); });
      Stretch stretch{
          &portrait, {first, last + 1}, unclear_.contains(*first), unclear_.contains(*last)};
      if (*first == *last) stretch.cells.pop_back();
      first = last;
      if (std::ranges::none_of(stretch.cells, [&](Cell cell) { return light.is_lit(cell); }))
        continue;
      if (stretch.cells.size() > 2 || !stretch.is_open_before || !stretch.is_open_after) {
        ways_.push_back({stretch, false});
        ways_.push_back({stretch.reversed(), true});
      }
      stretches_.push_back(std::move(stretch));
    }
  }

  [[nodiscard]] int region_of(Cell cell) const {
    return scope_.layout().region_of(cell).value_or(-1) + 1;
  }

  [[nodiscard]] std::vector<Spot> next_to(const Spot& spot) const {
    const auto along = [&](int way, int place) {
      const Cell cell = ways_[way].stretch.cells[place];
      return unclear_.contains(cell) ? Spot{cell} : Spot{cell, way, place};
    };
    if (spot.way >= 0)
      return is_an_end(spot) ? std::vector<Spot>() : std::vector{along(spot.way, spot.along + 1)};
    std::vector<Spot> spots;
    for (const Direction& way : directions) {
      if (unclear_.contains(spot.cell + way.step)) spots.push_back({spot.cell + way.step});
    }
    for (int way = 0; way < std::ssize(ways_); ++way) {
      if (ways_[way].stretch.cells.front() == spot.cell) spots.push_back(along(way, 1));
    }
    return spots;
  }

  [[nodiscard]] bool is_an_end(const Spot& spot) const {
    return spot.along + 1 == std::ssize(ways_[spot.way].stretch.cells);
  }

  // Adds places for how the line may go on past the end of the stretch, and returns whether it goes
  // further still. Several spots may hold at one place, since each can be traced back.
  Truth extend(GuessedLine& line, const Stretch& stretch, Truth leads_to_the_start,
               std::map<Cell, Truths>& visits) {
    // An arrow's shaft has at most nine cells in a 9x9, and a stretch has two.
    constexpr int most_places = 8;
    if (!stretch.is_open_after) return !surely;
    if (!are_paths_) return model_.add_truth();
    std::map<Spot, Truth> now{{{stretch.cells.back()}, surely}};
    Truth is_on = surely;
    for (int place = 0; place < most_places && !now.empty(); ++place) {
      std::map<Spot, AnyOf> sources;
      for (const auto& [spot, is_there] : now) {
        for (const Spot& next : next_to(spot)) {
          if (std::ranges::count(stretch.cells, next.cell) == 0)
            sources[next].truths.push_back(is_there);
        }
      }
      std::map<Spot, Truth> then;
      for (auto& [spot, source] : sources) {
        source.truths.push_back(!(then[spot] = model_.add_truth()));
        model_.require(std::move(source));
        visits[spot.cell].push_back(then[spot]);
      }
      if (!then.empty()) line.places.push_back(place_at(then));
      is_on = then.empty() ? !surely : line.places.back().is_on;
      require_fitting_ends(now, is_on, leads_to_the_start);
      now = std::move(then);
    }
    if (now.empty()) return !surely;
    const Truth goes_on = model_.all_of({is_on, model_.add_truth()});
    require_fitting_ends(now, goes_on, leads_to_the_start);
    return goes_on;
  }

  // In lit cells a line goes on or ends as it is seen to.
  void require_fitting_ends(const std::map<Spot, Truth>& spots, Truth goes_on,
                            Truth leads_to_the_start) {
    for (const auto& [spot, is_there] : spots) {
      if (spot.way < 0) continue;
      model_.require(AnyOf{{!is_there, is_an_end(spot) ? !goes_on : goes_on}});
      if (is_an_end(spot) && has_a_direction(style_))
        model_.require(AnyOf{
            {!is_there, ways_[spot.way].is_backwards ? leads_to_the_start : !leads_to_the_start}});
    }
  }

  GuessedLine::Place place_at(const std::map<Spot, Truth>& spots) {
    const Layout& layout = scope_.layout();
    GuessedLine::Place place{model_.add_variable(values_in_the_grid(scope_)),
                             model_.add_variable({0, static_cast<int>(layout.regions().size())}),
                             surely};
    Truths all;
    for (const auto& spot : spots) {
      const Cell cell = spot.first.cell;
      model_.when(spot.second, [&] { model_.require(equal(place.value, scope_.value(cell))); });
      model_.require(AnyOf{{!spot.second, is(place.region, region_of(cell))}});
      all.push_back(spot.second);
    }
    place.is_on = model_.any_of(std::move(all));
    return place;
  }

  Scope& scope_;
  Model& model_;
  Style style_;
  /// The dark cells and the junctions.
  std::set<Cell> unclear_;
  /// Whether no line enters a cell twice.
  bool are_paths_ = true;
  std::vector<Stretch> stretches_;
  /// Each stretch that has a clear cell, in both directions.
  std::vector<Way> ways_;
};

void state_as_a_clue(Scope& scope, const Stretch& stretch, bool is_sure_of_its_direction) {
  const auto state_along = [&](const Stretch& way) {
    Clue part = *stretch.portrait->clue;
    part.cells = way.cells;
    part.rule->state(scope, part);
  };
  if (is_sure_of_its_direction) return state_along(stretch);
  Model& model = scope.model();
  model.require(AnyOf{{model.option([&] { state_along(stretch); }),
                       model.option([&] { state_along(stretch.reversed()); })}});
}

}  // namespace

bool is_a_line(const Portrait& portrait) {
  constexpr std::array styles{Style::line,
                              Style::loop,
                              Style::thermometer,
                              Style::hollow_thermometer,
                              Style::line_between_circles,
                              Style::line_between_diamonds,
                              Style::arrow,
                              Style::own_arrow,
                              Style::back_arrow,
                              Style::inequality};
  const Clue& clue = *portrait.clue;
  if (std::ranges::count(styles, portrait.style) == 0 || clue.cells.empty() ||
      !clue.breaks.empty() || !clue.children.empty())
    return false;
  const Cells path = clue.origin.empty() ? clue.cells : shaft_from_bulb(clue);
  return std::ranges::adjacent_find(path, std::not_fn(touch)) == path.end();
}

bool are_lines(const Family& family) {
  return std::ranges::all_of(family, [](const Portrait* portrait) {
    return is_a_line(*portrait) && portrait->style != Style::loop &&
           portrait->clue->origin.size() <= 1;
  });
}

bool can_be_followed(const Portrait& line, const Family& family, const Light& light) {
  const auto steps_along = [](const Portrait& one) {
    const Cells path = places_of(*one.clue);
    std::set<Cells> steps;
    for (std::size_t i = 1; i < path.size(); ++i) steps.insert(distinct({path[i - 1], path[i]}));
    return steps;
  };
  if (!light.are_lit(places_of(*line.clue))) return false;
  const std::set<Cells> own = steps_along(line);
  return std::ranges::none_of(family, [&](const Portrait* other) {
    return !light.are_lit(places_of(*other->clue)) &&
           std::ranges::any_of(steps_along(*other),
                               [&](const Cells& step) { return own.contains(step); });
  });
}

void state_lit_lines(Scope& scope, const Family& family, const Light& light, const Blame& blame) {
  LineView view(scope, family, light);
  for (const Stretch& stretch : view.stretches()) {
    const Clue& clue = *stretch.portrait->clue;
    if (!are_alike(family) && !shows_its_label(*stretch.portrait, stretch.cells, light)) continue;
    blame(clue);
    const RuleInFog& told = clue.rule->in_fog;
    if (told.state_guessed != nullptr) {
      told.state_guessed(scope, clue, view.guess(stretch));
    } else if (told.parts != RuleInFog::Parts::tell_nothing && clue.origin.empty()) {
      // A built-in rule on a line with no direction reads the same both ways.
      const bool is_symmetric =
          clue.rule->statement == nullptr && !has_a_direction(clue.rule->look.style);
      state_as_a_clue(scope, stretch, is_symmetric || view.shows_its_direction(stretch));
    }
  }
}

}  // namespace nobodyhome::fog
