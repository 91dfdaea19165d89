// Cages and other sets of cells, and the clues that have several such sets.
import type { CellName, Change, Entry } from "../api";
import { cellAt, distinct, shifted, stepBetween, without } from "../cells";
import { chosenItems } from "../items";
import { state, update } from "../state";
import {
  byDragging,
  clickAt,
  commit,
  commitOver,
  type Context,
  drawnBy,
  inGrid,
  isSeparate,
  type Machine,
  tracing,
} from "./machine";

/** Takes the cells away from these areas. One that has no others goes. */
export function takingFrom(
  areas: Entry[],
  cells: CellName[],
): Required<Pick<Change, "remove" | "reshape">> {
  const hit = areas.filter(({ places }) => places.some((cell) => cells.includes(cell)));
  const rest = hit.map(({ id, places }) => ({ id, parts: [without(places, cells)] }));
  return {
    remove: rest.filter(({ parts }) => parts[0]?.length === 0).map(({ id }) => id),
    reshape: rest.filter(({ parts }) => parts[0]?.length !== 0),
  };
}

// A stroke that starts in an area and leaves it at once adds to it. One that stays in it for longer
// draws it again. Other areas of the kind lose the cells that it covers.
function drawArea(cells: CellName[], context: Context): Promise<void> {
  const { tool } = context;
  const areas = isSeparate(context) ? [] : drawnBy(context);
  const own = areas.findLast(({ places }) => places.includes(cells[0] ?? ""));
  const change: Change = takingFrom(without(areas, own ? [own] : []), cells);
  if (!own)
    return commitOver({ ...change, draw: [{ kind: tool.name, parts: [cells] }] }, cells, context);
  const adds = without(cells, own.places).length === cells.length - 1;
  change.reshape?.push({ id: own.id, parts: [adds ? distinct([...own.places, ...cells]) : cells] });
  return commitOver(change, cells, context);
}

export const areaMachine: Machine = {
  make: drawArea,
  press: (point, context) =>
    tracing(point, inGrid(context.view, false), ({ cells }) => {
      const isFree = !drawnBy(context).some(({ places }) => places.includes(cellAt(point)));
      const mayBeOneCell = context.tool.picks === 1 && isFree;
      return cells.length > (mayBeOneCell ? 0 : 1)
        ? drawArea(cells, context)
        : clickAt(point, context);
    }),
};

/** While such a clue is chosen, each stroke gives it another part. */
export const partsMachine: Machine = byDragging(false, (cells, { tool }) => {
  const own = chosenItems().find((entry) => entry.tool === tool.name);
  const change = own
    ? { reshape: [{ id: own.id, parts: [...own.parts, cells] }] }
    : { draw: [{ kind: tool.name, parts: [cells] }] };
  return commit(change, cells, tool);
});

/** The first stroke is kept as `firstHalf`, and the second makes the clue. */
function inTwoHalves(secondHalf: (first: CellName[], cells: CellName[]) => CellName[]): Machine {
  const make = async (cells: CellName[], { tool }: Context) => {
    const origin = state.firstHalf;
    if (cells.length === 0) return;
    if (!origin) return update({ firstHalf: cells, selection: [], chosen: [], isPicking: false });
    await commit(
      { draw: [{ kind: tool.name, origin, parts: [secondHalf(origin, cells)] }] },
      origin,
      tool,
    );
    if (state.chosen.length > 0) update({ firstHalf: undefined });
  };
  return {
    make,
    press: (point, context) =>
      tracing(point, inGrid(context.view, false), ({ cells }) => make(cells, context)),
  };
}

export const copyMachine = inTwoHalves((first, cells) => {
  if (cells.length === first.length) return cells;
  const step = stepBetween(first[0] ?? "", cells[0] ?? "");
  return first.map((cell) => shifted(cell, ...step));
});

export const triggerMachine = inTwoHalves((_, cells) => cells);
