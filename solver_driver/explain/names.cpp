#include "solver_driver/explain/names.hpp"

#include <fmt/format.h>

#include "encoder/base/strings.hpp"
#include "encoder/rules/describe.hpp"
#include "encoder/rules/wording.hpp"
#include "solver_driver/explain/sites.hpp"

namespace nobodyhome::explain {
namespace {

/// "the" and "at" go round the look.
struct ClueName {
  std::string look;
  std::string preposition;
  std::string place;
};

std::string label_of(const Clue& clue, const Layout& layout) {
  constexpr std::size_t longest_label = 9;
  const Rule& rule = *clue.rule;
  if (rule.values == Values::code || rule.values == Values::digit_pairs ||
      (rule.form.usual_value != nullptr &&
       clue.values == std::vector{rule.form.usual_value(layout)}))
    return "";
  const std::string label = joined(shown_values(clue), "-");
  return label.size() > longest_label ? "" : label;
}

// A clue is known by its first cell, unless another of its look is there too. Then it goes by a
// cell that is its alone, or else by its ends. This gives the preposition and the place.
std::pair<std::string, std::string> place_of(const Clue& clue, const Puzzle& puzzle) {
  const auto first_of = [](const Clue& one) {
    return one.origin.empty() ? one.cell() : one.origin.front();
  };
  const std::string first = name_of(first_of(clue));
  if (clue.origin.empty() && clue.cells.size() == 2 && touch(clue.cell(), clue.cells.back()))
    return {"at", first + '/' + name_of(clue.cells.back())};
  const auto has = [](const Clue& one, Cell cell) {
    return std::ranges::count(one.cells, cell) > 0;
  };
  const auto count_alike = [&](auto test) {
    return std::ranges::count_if(puzzle.clues, [&](const Clue& other) {
      return other.rule == clue.rule && !other.cells.empty() && other.values == clue.values &&
             test(other);
    });
  };
  if (count_alike([&](const Clue& other) {
        return clue.origin.empty() ? has(other, clue.cell()) : first_of(other) == first_of(clue);
      }) <= 1)
    return {"at", first};
  for (const Cell cell : clue.cells) {
    if (count_alike([&](const Clue& other) { return has(other, cell); }) == 1)
      return {"through", name_of(cell)};
  }
  return {"from", fmt::format("{} to {}", first, name_of(clue.cells.back()))};
}

ClueName clue_name(const Premise& premise, const Puzzle& puzzle, bool with_its_label) {
  const Clue& clue = *premise.clue;
  const Rule& rule = *clue.rule;
  ClueName name{look_of(clue), "at", ""};
  const bool is_half_lit = premise.in_fog == Premise::InFog::lit_part;
  // A line tells nothing until its label is lit, but a cage does.
  const bool hides_its_label = is_half_lit && rule.shape != Shape::line &&
                               (rule.shape != Shape::group || clue.cells.empty() ||
                                std::ranges::count(premise.lit, std::ranges::min(clue.cells)) == 0);
  const std::string label = label_of(clue, puzzle.layout);
  if (rule.values == Values::x_or_v) {
    name.look = label;
  } else if (with_its_label && !hides_its_label && !label.empty()) {
    name.look = rule.shape == Shape::line ? fmt::format("{} ({})", name.look, label)
                                          : fmt::format("{} {}", label, name.look);
  }
  if (is_half_lit)
    return {"half-lit " + name.look, "at", premise.lit.empty() ? "" : name_of(premise.lit.front())};
  if (clue.cells.empty()) return {name.look, "", ""};
  std::tie(name.preposition, name.place) = place_of(clue, puzzle);
  if (rule.shape == Shape::diagonal) return {name.look, "from", name_of(clue.cell())};
  if (rule.shape != Shape::outside || !puzzle.layout.is_one_grid()) return name;
  const Step inward = clue.cell() - clue.origin.front();
  if (inward.rows == 0)
    return {name.look, inward.columns > 0 ? "left of" : "right of",
            fmt::format("row {}", clue.cell().row)};
  return {name.look, inward.rows > 0 ? "above" : "below",
          fmt::format("column {}", clue.cell().column)};
}

std::string rule_name(const Rule& rule) {
  constexpr std::size_t most_words_quoted = 16;
  if (rule.statement != nullptr && rule.statement->line > 0 && !rule.statement->says.empty() &&
      words_of(rule.statement->says).size() <= most_words_quoted) {
    std::string_view says = rule.statement->says;
    if (says.ends_with('.')) says.remove_suffix(1);
    return fmt::format("the rule \"{}\"", says);
  }
  if (rule.statement != nullptr && rule.statement->within == nullptr)
    return fmt::format("the rule on line {}", rule.statement->line);
  return fmt::format("the {} rule", noun_for(rule));
}

// A rule's instance on a whole house is known by that.
const House* house_under(const Premise& instance, const Premises& premises) {
  const Layout& layout = premises.puzzle().layout;
  if (instance.slots.size() <= 2) return nullptr;
  const auto house = std::ranges::find(
      layout.houses(), distinct(real_cells(premises, instance.slots)), &House::cells);
  return house == layout.houses().end() ? nullptr : &*house;
}

std::string instance_name(const Premises& premises, const Premise& premise) {
  const Rule& rule = *premise.clue->rule;
  if (rule.look.style == Look::Style::rising_diagonal) return "the rising diagonal";
  if (rule.look.style == Look::Style::falling_diagonal) return "the falling diagonal";
  const auto is_its_unit = [&](const Unit& unit) {
    return unit.is_full && unit.cells == premise.slots;
  };
  if (std::ranges::none_of(premises.units(), is_its_unit)) return rule_name(rule);
  return fmt::format("{} at {}", rule_name(rule),
                     name_of(real_cells(premises, premise.slots).front()));
}

std::string plural_of(const std::string& look) {
  const std::size_t end = std::min(look.find(" ("), look.size());
  return look.substr(0, end) + (look[end - 1] == 's' || look[end - 1] == 'x' ? "es" : "s") +
         look.substr(end);
}

// "rows 1 and 2", "box 3".
std::vector<std::string> house_names(const std::vector<const House*>& houses,
                                     const Layout& layout) {
  std::vector<std::string> names;
  std::map<std::pair<int, House::Kind>, std::set<int>> families;
  for (const House* house : houses) {
    if (house->subgrid) families[{*house->subgrid, house->kind}].insert(house->number);
    if (!house->subgrid) names.push_back(name_of(layout, *house));
  }
  for (const auto& [family, numbers] : families) {
    const std::string word(name_of(family.second));
    names.push_back(fmt::format("{} {}{}", numbers.size() > 1 ? plural_of(word) : word,
                                values_listed({numbers.begin(), numbers.end()}, "and"),
                                of_subgrid(layout, family.first)));
  }
  return names;
}

std::string in_words(const ClueName& name, const std::vector<std::string>& places) {
  if (name.place.empty()) return "the " + name.look;
  return fmt::format("the {} {} {}", places.size() > 1 ? plural_of(name.look) : name.look,
                     name.preposition, listed(places, "and"));
}

}  // namespace

std::string noun_for(const Rule& rule) {
  const Statement* statement = rule.statement;
  if (statement != nullptr && !rule.is(StatementRole::kind) && statement->within != nullptr)
    return statement->within->name;
  return std::string(rule.words.noun.empty() ? rule.name : rule.words.noun);
}

std::string technique_for(const Rule& rule) {
  return rule.words.technique.empty() ? noun_for(rule) : std::string(rule.words.technique);
}

std::string look_of(const Clue& clue) {
  const Rule& rule = *clue.rule;
  std::string noun = noun_for(rule);
  if (!rule.words.noun.empty()) return noun;
  if (rule.statement != nullptr && rule.plain == nullptr) {
    const std::string& shape = rule.statement->styling.shape;
    if (rule.look.colour_word.empty() ||
        !is_one_of(shape, {"line", "cage", "dot", "circle", "square", "diamond", "arrow"}) ||
        rule.shape == Shape::outside)
      return noun + " clue";
    return fmt::format("{} {}", rule.look.colour_word, shape);
  }
  std::ranges::replace(noun, '-', ' ');
  if (rule.shape == Shape::line && !is_one_of(words_of(noun).back(), {"line", "arrow", "loop"}))
    return noun + " line";
  if (rule.shape == Shape::cell || rule.shape == Shape::pair) return noun + " mark";
  return rule.shape == Shape::outside || rule.shape == Shape::parts ||
                 rule.shape == Shape::composite
             ? noun + " clue"
             : noun;
}

std::string label_and_look_of(const Premises& premises, int premise) {
  return clue_name(premises[premise], premises.puzzle(), true).look;
}

std::string premise_names(const Premises& premises, const Uses& uses) {
  const Layout& layout = premises.puzzle().layout;
  std::vector<std::string> names;
  std::vector<const House*> houses;
  std::map<std::string, std::vector<const House*>> houses_by_rule;
  std::vector<std::pair<ClueName, std::vector<std::string>>> clues;
  for (const Use& use : uses) {
    const Premise& premise = premises[use.premise];
    if (premise.house != nullptr) {
      houses.push_back(premise.house);
    } else if (premise.sort == Premise::Sort::clue) {
      const auto of_its_rule = std::ranges::count_if(uses, [&](const Use& other) {
        return premises[other.premise].clue != nullptr &&
               premises[other.premise].clue->rule == premise.clue->rule;
      });
      const ClueName name = clue_name(premise, premises.puzzle(), of_its_rule <= 2);
      auto alike = std::ranges::find_if(clues, [&](const auto& one) {
        return one.first.look == name.look && one.first.preposition == name.preposition;
      });
      if (alike == clues.end()) alike = clues.insert(alike, {name, {}});
      alike->second.push_back(name.place);
    } else if (const House* house = house_under(premise, premises)) {
      houses_by_rule[rule_name(*premise.clue->rule)].push_back(house);
    } else if (std::string name = instance_name(premises, premise);
               std::ranges::count(names, name) == 0) {
      names.push_back(std::move(name));
    }
  }
  std::ranges::move(house_names(houses, layout), std::back_inserter(names));
  for (const auto& [rule, own] : houses_by_rule)
    names.push_back(rule + " in " + listed(house_names(own, layout), "and"));
  for (const auto& [name, places] : clues) names.push_back(in_words(name, as_a_set(places)));
  return listed(names, "and");
}

Cells real_cells(const Premises& premises, const Slots& slots) {
  Slots real(slots.size());
  std::ranges::transform(slots, real.begin(),
                         [&](int slot) { return premises.anything().turn().real(slot); });
  return cells_of(premises.puzzle().layout, as_a_set(std::move(real)));
}

}  // namespace nobodyhome::explain
