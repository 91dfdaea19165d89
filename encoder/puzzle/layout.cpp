#include "encoder/puzzle/layout.hpp"

#include <map>

#include "encoder/base/refuse.hpp"

namespace nobodyhome {
namespace {

std::vector<GridSize> for_each_subgrid(const Canvas& canvas, const auto& shape_for) {
  std::vector<GridSize> shapes;
  for (const Block& subgrid : canvas.subgrids()) shapes.push_back(shape_for(subgrid.size()));
  return shapes;
}

// The shape of the boxes of each subgrid, if these regions are just its boxes.
std::vector<GridSize> box_shapes_of(const Canvas& canvas, std::vector<Cells> regions) {
  if (regions.empty()) return {};
  const GridSize first = Block::between(regions.front().front(), regions.front().back()).size();
  std::ranges::sort(regions);
  for (const std::vector<GridSize>& shapes :
       {for_each_subgrid(canvas, usual_boxes), std::vector(canvas.subgrids().size(), first)}) {
    const auto fits = [](GridSize shape, const Block& subgrid) {
      return boxes_fit(shape, subgrid.size());
    };
    if (!std::ranges::equal(shapes, canvas.subgrids(), fits)) continue;
    std::vector<Cells> boxes;
    for (House& box : boxes_in(canvas, shapes)) boxes.push_back(std::move(box.cells));
    std::ranges::sort(boxes);
    if (boxes == regions) return shapes;
  }
  return {};
}

}  // namespace

Layout::Layout(Canvas canvas, std::optional<Range> digits)
    : Canvas(std::move(canvas)),
      digits_(digits.value_or(Range{1, longer_side()})),
      lines_(std::make_shared<const std::vector<House>>(lines_of(*this))) {
  if (!Range{0, 1}.contains(digits_.least) || digits_.most < digits_.least ||
      digits_.most > max_size)
    refuse(Code::bad_layout, "digits must run from 0 or 1 up to at most {}", max_size);
  cut_into_boxes(for_each_subgrid(*this, usual_boxes));
}

void Layout::cut_into_boxes(std::vector<GridSize> shapes) {
  list_houses(boxes_in(*this, shapes));
  box_shapes_ = std::move(shapes);
}

void Layout::list_houses(std::vector<House> regions) {
  Houses houses{.all = raw_ ? std::vector<House>() : *lines_,
                .region_of = RegionMap(cells().size())};
  houses.regions.reserve(regions.size());
  for (House& region : regions) {
    for (const Cell cell : region.cells) {
      std::optional<int>& own = houses.region_of[index(cell)];
      houses.regions_overlap = houses.regions_overlap || own;
      if (!own) own = houses.regions.size();
    }
    houses.regions.push_back(region.cells);
    houses.all.push_back(std::move(region));
  }
  houses_ = std::make_shared<const Houses>(std::move(houses));
}

void Layout::set_boxes(GridSize boxes) {
  for (const Block& subgrid : subgrids()) {
    if (!boxes_fit(boxes, subgrid.size()))
      refuse(Code::bad_layout, "boxes of {}x{} do not fit a {}x{} grid", boxes.rows, boxes.columns,
             subgrid.size().rows, subgrid.size().columns);
  }
  cut_into_boxes(std::vector(subgrids().size(), boxes));
  regions_were_set_ = true;
}

void Layout::set_no_boxes() {
  const auto rows_of = [](GridSize grid) { return GridSize{1, grid.columns}; };
  cut_into_boxes(raw_ ? std::vector<GridSize>() : for_each_subgrid(*this, rows_of));
  regions_were_set_ = false;
}

void Layout::set_regions(const RegionMap& labels) {
  if (labels.size() != cells().size())
    refuse(Code::bad_layout, "the regions cover {} cells, but the grid has {}", labels.size(),
           cells().size());
  std::vector<Cells> regions;
  std::map<int, std::size_t> renumbered;
  for (const Cell cell : cells()) {
    const auto& label = labels[index(cell)];
    if (!label) continue;
    const auto [entry, is_new] = renumbered.emplace(*label, renumbered.size());
    if (is_new) regions.emplace_back();
    regions[entry->second].push_back(cell);
  }
  box_shapes_ = box_shapes_of(*this, regions);
  list_houses(box_shapes_.empty() ? regions_in(*this, std::move(regions))
                                  : boxes_in(*this, box_shapes_));
  regions_were_set_ = true;
}

void Layout::make_raw() {
  if (std::exchange(raw_, true)) return;
  if (!regions_were_set_) return set_no_boxes();
  list_houses({houses().begin() + std::ssize(*lines_), houses().end()});
}

void Layout::allow_empty_cells() {
  if (std::exchange(has_empty_cells_, true)) return;
  if (std::exchange(digits_.least, 0) == 0)
    refuse(Code::meaningless_rule,
           "cells cannot stay empty where 0 is a digit, since 0 stands for an empty cell");
  list_unknowns();
}

void Layout::add_extra_cells(ExtraCells extra) {
  if (find(extra.group) != nullptr)
    refuse(Code::bad_layout, "there are extra cells called {} already", name_of(extra.group));
  if (extra.count < 1 || extra.count > max_extra_cells - std::ssize(extra_cells_))
    refuse(Code::bad_layout, "there must be from 1 to {} extra cells in all", max_extra_cells);
  extra_groups_.insert(std::ranges::upper_bound(extra_groups_, extra.group, {}, &ExtraCells::group),
                       extra);
  const auto place =
      extra_cells_.insert(std::ranges::lower_bound(extra_cells_, extra.at(0)), extra.count, Cell());
  for (int i = 0; i < extra.count; ++i) place[i] = extra.at(i);
  list_unknowns();
}

void Layout::add_unknown(Unknown unknown) {
  constexpr std::size_t most_unknowns = 1000;
  if (find(unknown.name) != nullptr || unknown.name == "regions")
    refuse(Code::bad_layout, "the name {} is taken by another unknown", unknown.name);
  if (unknown.site == Unknown::Site::edge) unknown.count = static_cast<int>(dominoes().size());
  if (unknown.site == Unknown::Site::cell) {
    unknown.count = static_cast<int>(cells().size());
    unknown.columns = columns();
  }
  unknowns_.push_back(std::move(unknown));
  list_unknowns();
  long long values = 0;
  for (const Unknown& each : unknowns_) {
    if (each.site != Unknown::Site::extra_cells) values += 1LL * each.count * each.values.count();
  }
  if (unknowns_.size() - extra_groups_.size() > most_unknowns ||
      unknown_numbers() - std::ssize(extra_cells_) > max_unknown_numbers ||
      values > max_unknown_values)
    refuse(
        Code::too_large,
        "there may be at most {} unknowns, with {} numbers to find and {} values for them in all",
        most_unknowns, max_unknown_numbers, max_unknown_values);
}

void Layout::require_room_for_regions_of(int size) const {
  const auto count = static_cast<int>(cells().size());
  if (size < 1 || count % size != 0 || count / size > digits_.count())
    refuse(Code::bad_layout,
           "{} cells cannot be cut into regions of {}, with no more regions than digits", count,
           size);
}

void Layout::make_regions_unknown() {
  if (unknown_regions_) return;
  if (!is_one_grid())
    refuse(Code::meaningless_rule, "unknown regions mean nothing here, since they need {}",
           one_grid);
  if (!has_usual_regions() && !boxless())
    refuse(Code::bad_layout, "the regions cannot be unknown, since the puzzle gives them");
  require_room_for_regions_of(digits_.count());
  set_no_boxes();
  require_extra_cells(region_labels());
  unknown_regions_ = true;
  list_unknowns();
}

void Layout::list_unknowns() {
  std::erase_if(unknowns_,
                [](const Unknown& old) { return old.site == Unknown::Site::extra_cells; });
  std::ranges::stable_sort(unknowns_, {},
                           [](const Unknown& one) { return std::pair(one.is_helper, one.rank); });
  std::vector<Unknown> groups;
  for (const ExtraCells& extra : extra_groups_) {
    const bool are_regions = unknown_regions_ && extra == region_labels();
    groups.push_back({.name = are_regions ? "regions" : name_of(extra.group),
                      .site = Unknown::Site::extra_cells,
                      .values = digits_,
                      .count = extra.count,
                      .columns = extra.columns,
                      .shift = are_regions ? 1 - digits_.least : 0});
  }
  unknowns_.insert(unknowns_.begin(), groups.begin(), groups.end());
  for (int first = 0; Unknown & unknown : unknowns_) {
    unknown.first = std::exchange(first, first + unknown.count);
    unknown.slot = first_unknown_slot() + unknown.first;
  }
}

const Unknown* Layout::find(std::string_view name) const {
  const auto found = std::ranges::find(unknowns_, name, &Unknown::name);
  return found == unknowns_.end() ? nullptr : &*found;
}

const ExtraCells* Layout::find(Group group) const {
  const auto found = std::ranges::lower_bound(extra_groups_, group, {}, &ExtraCells::group);
  return found != extra_groups_.end() && found->group == group ? &*found : nullptr;
}

std::optional<GridSize> Layout::boxes() const {
  const bool are_alike =
      !box_shapes_.empty() &&
      std::ranges::count(box_shapes_, box_shapes_.front()) == std::ssize(box_shapes_);
  return are_alike ? std::optional(box_shapes_.front()) : std::nullopt;
}

bool Layout::boxless() const {
  return regions().empty() ||
         (!raw_ && std::ranges::all_of(houses().subspan(lines_->size()), &House::repeats_a_row));
}

std::string_view Layout::region_word() const {
  if (unknown_regions_) return "region";
  if (boxless()) return "row";
  return name_of(houses().back().kind);
}

bool Layout::has_usual_regions() const {
  return raw_ ? regions().empty() : box_shapes_ == for_each_subgrid(*this, usual_boxes);
}

bool Layout::has_wall_between(Cell a, Cell b) const {
  if (!contains(a) || !contains(b)) return contains(a) || contains(b);
  for (std::size_t i = 0; i < subgrids().size(); ++i) {
    const Block& subgrid = subgrids()[i];
    if (subgrid.contains(a) != subgrid.contains(b)) return true;
    if (!subgrid.contains(a) || box_shapes_.empty()) continue;
    const GridSize shape = box_shapes_[i];
    const auto box_of = [&](Cell cell) {
      const Step step = cell - subgrid.first;
      return Step{step.rows / shape.rows, step.columns / shape.columns};
    };
    if (box_of(a) != box_of(b) && (raw_ || shape != GridSize{1, subgrid.size().columns}))
      return true;
  }
  return box_shapes_.empty() && region_of(a) != region_of(b);
}

Cell Layout::place_in_group(Cell cell) const {
  if (!cell.is_extra()) return cell;
  const int width = find(cell.group)->columns > 0 ? find(cell.group)->columns : columns();
  const int place = std::max(cell.column - 1, 0);
  return {place / width + 1, place % width + 1};
}

std::optional<Cell> Layout::moved(Cell cell, Step step) const {
  const Cell to = place_in_group(cell) + step;
  if (!cell.is_extra()) return contains(to) ? std::optional(to) : std::nullopt;
  const ExtraCells& extra = *find(cell.group);
  const int width = extra.columns > 0 ? extra.columns : columns();
  const int place = (to.row - 1) * width + to.column - 1;
  return to.row >= 1 && to.column >= 1 && to.column <= width && place < extra.count
             ? std::optional(extra.at(place))
             : std::nullopt;
}

}  // namespace nobodyhome
