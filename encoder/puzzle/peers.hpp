#pragma once

#include "encoder/model/differences.hpp"
#include "encoder/puzzle/layout.hpp"

namespace nobodyhome {

/// The `Differences` that a layout's houses make by themselves, asked by cell. The layout must
/// outlive it.
class Peers {
 public:
  explicit Peers(const Layout& layout)
      : layout_(layout), differences_(static_cast<int>(layout.cells().size())) {
    for (const House& house : layout.houses())
      differences_.add({vars_of(house.cells), layout.digits()});
  }

  /// The cells that share a house with this one, in reading order.
  [[nodiscard]] Cells of(Cell cell) const {
    Cells peers;
    for (const Var var : differences_.seeing_all(vars_of({cell})))
      peers.push_back(layout_.cells()[var.id]);
    return peers;
  }
  [[nodiscard]] bool see_each_other(const Cells& cells) const {
    return differences_.all_differ(vars_of(cells));
  }
  [[nodiscard]] bool hold_every_digit(const Cells& cells) const {
    return std::ssize(cells) == layout_.digits().count() && see_each_other(cells);
  }

 private:
  [[nodiscard]] Vars vars_of(const Cells& cells) const {
    Vars vars(cells.size());
    std::ranges::transform(cells, vars.begin(), [&](Cell cell) { return Var{layout_.slot(cell)}; });
    return vars;
  }

  const Layout& layout_;
  Differences differences_;
};

}  // namespace nobodyhome
