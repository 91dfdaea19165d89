// Each tool is a small state machine. It is idle until a press gives a `Dragging`, which hears the
// pointer until that is released. Only then is anything changed, so Esc can drop a stroke.
import type { CellName, Change, Entry, Tool, View } from "../api";
import { cellAt, centreOf, distinct, isCell, isWithin, type Point, without } from "../cells";
import { apply } from "../editing";
import { choose, isOnShow, itemsOf, select } from "../items";
import { state, update } from "../state";
import { noteUseOf } from "./palette";
import { Stroke, type StrokeOptions } from "./stroke";

export interface Context {
  view: View;
  tool: Tool;
  /** Whether Shift or Ctrl is held. */
  isModified: boolean;
}

export interface Dragging {
  move(point: Point): void;
  release(point: Point): unknown;
}

export interface Machine {
  press(point: Point, context: Context): Dragging;
  /** Acts on cells that were selected, as it would on a stroke over them. */
  make?(cells: CellName[], context: Context): unknown;
  /** For the second click of a double click, which does nothing otherwise. */
  doubleClick?(point: Point, context: Context): void;
}

/** Shows the stroke as it grows, and hands it over at its end. */
export function tracing(
  start: Point,
  options: StrokeOptions,
  onEnd: (stroke: Stroke) => unknown,
  preview = ({ cells }: Stroke): typeof state.stroke => ({
    cells,
    path: options.isPath ? cells.map(centreOf) : [],
  }),
): Dragging {
  const stroke = new Stroke(start, options);
  update({ stroke: preview(stroke) });
  return {
    move(point) {
      stroke.moveTo(point);
      update({ stroke: preview(stroke) });
    },
    release(point) {
      stroke.finishAt(point);
      return onEnd(stroke);
    },
  };
}

export const inGrid = (view: View, isPath: boolean): StrokeOptions => ({
  isPath,
  accepts: (cell) => isCell(view, cell),
});

export const onBoard = (view: View, isPath: boolean): StrokeOptions => ({
  isPath,
  accepts: (cell) => isWithin(view, cell, 1),
});

/** Whether a stroke is to leave the clues under it alone. */
export const isSeparate = ({ isModified }: Context): boolean =>
  isModified || state.options.isSeparate;

/** The items on the grid that the tool draws. */
export const drawnBy = ({ view, tool }: Context): Entry[] =>
  itemsOf(view).filter(
    (entry) => isOnShow(entry) && (entry.tool === tool.name || entry.clue.clue === tool.kind),
  );

/** A click that draws nothing chooses the tool's clue in that cell, or else selects the cell. */
export function clickAt(point: Point, context: Context): void {
  const cell = cellAt(point);
  const there = drawnBy(context).findLast(({ places }) => places.includes(cell));
  if (there && !isSeparate(context)) choose([there]);
  else select([cell].filter((one) => isWithin(context.view, one, 1)));
}

/** A machine that makes something of the cells that are dragged over. */
export function byDragging(isPath: boolean, make: NonNullable<Machine["make"]>): Machine {
  return {
    make,
    press: (point, context) =>
      tracing(point, inGrid(context.view, isPath), ({ cells, isDrag }) =>
        isDrag && cells.length > 1 ? make(cells, context) : clickAt(point, context),
      ),
  };
}

/** Makes the change and chooses what it made. If it is refused, the stroke stays as the selection. */
export async function commit(change: Change, cells: CellName[], tool?: Tool): Promise<void> {
  const made = await apply({ ...change, mirror: state.options.mirror });
  if (!made) return select(cells);
  if (tool) noteUseOf(tool);
  const isNamed = ({ id }: Entry) => change.reshape?.some((one) => one.id === id);
  const shown = (
    made.length > 0 || !state.view ? made : itemsOf(state.view).filter(isNamed)
  ).filter(isOnShow);
  const missed = ({ places }: Entry) => without(cells, places).length;
  const fewest = Math.min(...shown.map(missed));
  choose(shown.filter((entry) => missed(entry) === fewest));
  update({ cursor: cells.at(-1) ?? state.cursor });
}

/** The same for a stroke that may take cells from the clues under it, which the setter is told. */
export async function commitOver(
  change: Change,
  cells: CellName[],
  context: Context,
): Promise<void> {
  const lost = drawnBy(context).flatMap(({ id, places }) => {
    const shape = change.reshape?.find((one) => one.id === id);
    if (!shape) return change.remove?.includes(id) ? places : [];
    return without(places, [...(shape.origin ?? []), ...(shape.parts?.flat() ?? [])]);
  });
  await commit(change, cells, context.tool);
  if (lost.length > 0 && state.draft.text !== context.view.text)
    update({
      notice: `That stroke took ${distinct(lost).join(", ")} out of the ${context.tool.label} that was there. If you wanted both, undo, and hold Shift or press "Always a new clue".`,
    });
}
