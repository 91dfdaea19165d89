#include "solver_driver/fog/family.hpp"

namespace nobodyhome::fog {

bool are_alike(const Family& family) {
  const Clue& first = *family.front()->clue;
  return std::ranges::all_of(family, [&](const Portrait* portrait) {
    return portrait->clue->rule == first.rule && portrait->clue->values == first.values &&
           portrait->clue->code == first.code &&
           std::ranges::all_of(portrait->figures, &std::string::empty, &Figure::text);
  });
}

bool shows_its_label(const Portrait& portrait, const Cells& cells, const Light& light) {
  return std::ranges::any_of(portrait.figures, [&](const Figure& figure) {
    return !figure.text.empty() && std::ranges::all_of(figure.cells, [&](Cell cell) {
      return light.is_lit(cell) && std::ranges::count(cells, cell) > 0;
    });
  });
}

std::vector<Cells> joined_parts(const Cells& cells) {
  std::set<Cell> rest(cells.begin(), cells.end());
  std::vector<Cells> parts;
  while (!rest.empty()) {
    Cells part{rest.extract(rest.begin()).value()};
    for (std::size_t i = 0; i < part.size(); ++i) {
      for (const Step step : {Step{-1, 0}, Step{0, -1}, Step{0, 1}, Step{1, 0}}) {
        const Cell next = part[i] + step;
        if (!part[i].is_extra() && rest.erase(next) > 0) part.push_back(next);
      }
    }
    parts.push_back(distinct(part));
  }
  return parts;
}

}  // namespace nobodyhome::fog
