// Tools that change the grid itself, and its fog.
import type { CellName, Change, View } from "../api";
import { distinct, isWithin, nameOf, rectangleOf, without } from "../cells";
import { apply } from "../editing";
import { select } from "../items";
import { type Machine, tracing } from "./machine";

function brush(changeFor: (cells: CellName[], view: View) => Change): Machine {
  const make: Machine["make"] = async (cells, { view }) =>
    cells.length > 0 && select((await apply(changeFor(cells, view))) ? [] : cells);
  return {
    make,
    press: (point, context) =>
      tracing(
        point,
        { isPath: false, accepts: (cell) => isWithin(context.view, cell) },
        ({ cells }) => make(cells, context),
      ),
  };
}

/** The first cell of a stroke decides whether it adds or takes away. */
const toggled = (old: CellName[], cells: CellName[]) =>
  old.includes(cells[0] ?? "") ? without(old, cells) : distinct([...old, ...cells]);

function joining(cells: CellName[], view: View, isNew: boolean): Change {
  const names = rectangleOf(view).map(nameOf);
  const old = isNew ? undefined : view.regions[names.indexOf(cells[0] ?? "")];
  const region = old ?? Math.max(0, ...view.regions.map((one) => one ?? 0)) + 1;
  const labels = names.map((name, i) =>
    String((cells.includes(name) && !view.holes.includes(name) ? region : view.regions[i]) ?? "."),
  );
  return {
    regions: Array.from({ length: view.rows }, (_, row) =>
      labels.slice(row * view.columns, (row + 1) * view.columns).join(" "),
    ),
  };
}

const ends = (cells: CellName[]) => [cells[0] ?? "", cells.at(-1) ?? ""];

export const subgridsOf = (view: View, but: string[] = []): CellName[][] =>
  view.extras
    .filter(({ id, tool }) => tool === "subgrid" && !but.includes(id))
    .map(({ places }) => ends(places));

export const regionMachine = brush((cells, view) => joining(cells, view, false));
export const newRegionMachine = brush((cells, view) => joining(cells, view, true));
export const holeMachine = brush((cells, { holes }) => ({
  grid: { holes: toggled(holes, cells) },
}));
export const subgridMachine = brush((cells, view) => ({
  grid: { subgrids: [...subgridsOf(view), ends(cells)] },
}));
export const lightMachine = brush((cells, { fog, holes }) => ({
  fog: { lit: toggled(fog?.lit ?? [], without(cells, holes)) },
}));
