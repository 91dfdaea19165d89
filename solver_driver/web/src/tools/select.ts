// The tool that selects cells, and that chooses a clue and changes it.
import type { CellName, Change, Entry, View } from "../api";
import {
  apart,
  cellAt,
  centreOf,
  distance,
  distinct,
  isCell,
  middleOf,
  nearest,
  type Point,
  shifted,
  touch,
  without,
} from "../cells";
import { choose, chosenItems, givenKind, isOnShow, itemsOf, pathOf, select } from "../items";
import { state, update } from "../state";
import { branched, withPath } from "./lines";
import {
  commit,
  type Context,
  type Dragging,
  inGrid,
  type Machine,
  onBoard,
  tracing,
} from "./machine";
import { toolOf } from "./palette";

export const isALine = (entry: Entry): boolean =>
  ["line", "arrow"].includes(toolOf(entry)?.gesture ?? "") && entry.parts.length === 1;

export const hasOwnCells = (entry: Entry): boolean =>
  isALine(entry) || ["area", "cover", "parts"].includes(toolOf(entry)?.gesture ?? "");

/** The cells at which the chosen line can be made longer or shorter. A pill has none. */
export function handles(): CellName[] {
  const [entry, other] = chosenItems();
  if (!entry || other || !isALine(entry) || state.tool !== "select" || state.grip !== "Move")
    return [];
  const path = pathOf(entry);
  return [...path.slice(-1), ...path.slice(0, entry.origin.length > 1 ? 0 : 1)];
}

/** Those in that cell, but for its given. */
export const itemsIn = (view: View, cell: CellName): Entry[] =>
  itemsOf(view).filter(
    (entry) => isOnShow(entry) && entry.places.includes(cell) && entry.clue.clue !== givenKind(),
  );

/** One that stands right there on an edge, on a corner or outside the grid, where no digit can. */
function itemOn(view: View, point: Point): Entry | undefined {
  const spotsOf = (entry: Entry): Point[] => {
    if (entry.points) return entry.points.map(([x, y]) => ({ x, y }));
    const isOnASpot = ["edge", "corner", "point"].includes(toolOf(entry)?.gesture ?? "");
    return isOnASpot ? [middleOf(entry.places.map(centreOf))] : [];
  };
  const cell = cellAt(point);
  const isHit = (spot: Point) =>
    distance(spot, point) < 0.2 && distance(spot, centreOf(cell)) > 0.3;
  return itemsIn(view, cell).findLast((entry) => !isCell(view, cell) || spotsOf(entry).some(isHit));
}

function clickOn(point: Point, { view }: Context) {
  const entry = state.mode === "Set" ? itemOn(view, point) : undefined;
  if (entry) choose([entry]);
  else select([cellAt(point)]);
}

/** With Shift or Ctrl, or while picking, the first cell decides whether it adds or takes away. */
export function brushing(point: Point, context: Context): Dragging {
  const old = context.isModified || state.isPicking ? state.selection : undefined;
  const covered = (cells: CellName[]) =>
    old?.includes(cellAt(point)) ? without(old, cells) : distinct([...(old ?? []), ...cells]);
  const options = (state.mode === "Set" ? onBoard : inGrid)(context.view, false);
  return tracing(point, options, ({ cells }) =>
    cells.length === 1 && !old ? clickOn(point, context) : select(covered(cells)),
  );
}

/** The chosen items, with the other shafts of an arrow and the other branches of a thermometer. */
export function withBranches(): Entry[] {
  const chosen = chosenItems();
  const root = (entry: Entry) =>
    String([entry.clue.clue, entry.origin.length > 0 ? entry.origin : pathOf(entry)[0]]);
  const roots = chosen
    .filter((entry) => isALine(entry) && toolOf(entry)?.open_ends === "tip")
    .map(root);
  const branches = state.view?.clues.filter(
    (entry) => isOnShow(entry) && roots.includes(root(entry)),
  );
  return distinct([...chosen, ...(branches ?? [])]);
}

function moving(point: Point, context: Context): Dragging {
  const entries = withBranches();
  const stepTo = (to: Point): [number, number] => [
    Math.round(to.y - point.y),
    Math.round(to.x - point.x),
  ];
  const placesAt = (to: Point) =>
    entries.flatMap(({ places }) => places.map((cell) => shifted(cell, ...stepTo(to))));
  return {
    move: (to) => update({ stroke: { cells: placesAt(to) } }),
    release: (to) =>
      stepTo(to).some((step) => step !== 0) ? nudge(stepTo(to)) : clickOn(point, context),
  };
}

/** Makes a change to the chosen items, after which those that it made are chosen. */
export async function changeChosen(change: Change): Promise<void> {
  const { chosen, grip } = state;
  const before = state.draft.text;
  const cells = change.move
    ? chosenItems().flatMap(({ places }) =>
        places.map((cell) => shifted(cell, ...(change.move?.by ?? [0, 0]))),
      )
    : (change.reshape?.[0]?.parts?.flat() ?? change.draw?.[0]?.parts?.flat() ?? []);
  await commit(change, cells);
  update(state.draft.text === before ? { chosen, selection: [], grip } : { grip });
}

export const nudge = (by: [number, number]): Promise<void> =>
  changeChosen({ move: { items: withBranches().map(({ id }) => id), by } });

function draggingHandle(point: Point, entry: Entry, context: Context): Dragging {
  const isTip = handles()[0] === cellAt(point);
  const inOrder = (cells: CellName[]) => (isTip ? cells : cells.toReversed());
  const before = inOrder(pathOf(entry)).slice(0, -1);
  return tracing(point, { ...inGrid(context.view, true), before }, ({ cells, isDrag }) => {
    if (!isDrag) return clickOn(point, context);
    if (cells.length > Math.max(1, entry.origin.length))
      return changeChosen(withPath(entry, inOrder(cells)));
    return update({ notice: "That would leave too little of it. Delete erases the whole clue." });
  });
}

// On a line, a new cell goes between two that it touches, or else at the nearer end.
function withCell(path: CellName[], cell: CellName, lead: number): CellName[] {
  const gap = path.findIndex(
    (one, i) => i > 0 && touch(one, cell) && touch(path[i - 1] ?? "", cell),
  );
  const goesFirst = lead === 0 && apart(path[0] ?? "", cell) < apart(path.at(-1) ?? "", cell);
  const touchesAnEnd = touch(path.at(-1) ?? "", cell) || (lead === 0 && touch(path[0] ?? "", cell));
  if (
    gap >= Math.max(1, lead) &&
    (!touchesAnEnd || apart(path[gap - 1] ?? "", path[gap] ?? "") > 1)
  )
    return path.toSpliced(gap, 0, cell);
  return goesFirst ? [cell, ...path] : [...path, cell];
}

function togglingCells(point: Point, entry: Entry, { view }: Context): Dragging {
  return tracing(point, inGrid(view, false), ({ cells }) => {
    const { id, origin, parts, places } = entry;
    const removes = places.includes(cells[0] ?? "");
    const added = removes ? [] : without(cells, places);
    if (isALine(entry) && !removes)
      return changeChosen(
        withPath(
          entry,
          added.reduce((path, cell) => withCell(path, cell, origin.length), pathOf(entry)),
        ),
      );
    const closest = nearest(parts, (part) =>
      Math.min(...part.map((cell) => apart(cell, cellAt(point)))),
    );
    const left = parts
      .map((part) =>
        removes ? without(part, cells) : [...part, ...(part === closest ? added : [])],
      )
      .filter((part) => part.length > 0);
    return changeChosen(left.length > 0 ? { reshape: [{ id, parts: left }] } : { remove: [id] });
  });
}

function branching(point: Point, entry: Entry, context: Context): Dragging {
  const tool = toolOf(entry) ?? context.tool;
  return tracing(point, inGrid(context.view, true), ({ cells }) =>
    cells.length > 1 ? changeChosen(branched(entry, tool, cells)) : clickOn(point, context),
  );
}

export const selectMachine: Machine = {
  press(point, context) {
    const [entry, other] = chosenItems();
    const cell = cellAt(point);
    if (!entry) return brushing(point, context);
    if (
      !other &&
      hasOwnCells(entry) &&
      (context.isModified || state.grip === "Add or remove cells")
    )
      return togglingCells(point, entry, context);
    if (handles().includes(cell)) return draggingHandle(point, entry, context);
    if (!chosenItems().some(({ places }) => places.includes(cell))) return brushing(point, context);
    return state.grip === "Branch" ? branching(point, entry, context) : moving(point, context);
  },
  doubleClick(point, { view }) {
    if (state.chosen.length === 0 && !state.isPicking) chooseNextIn(view, cellAt(point));
  },
};

/** Goes through the items in a cell, one at each call. */
export function chooseNextIn(view: View, cell: CellName): void {
  const entries = itemsIn(view, cell);
  const next = entries.findIndex(({ id }) => state.chosen.includes(id)) + 1;
  const entry = entries[next % entries.length];
  if (entry) choose([entry]);
}
