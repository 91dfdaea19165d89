// Drawings, which players see and which are no clues.
import type { CellName, Drawn, View } from "../api";
import { cellsAround, centreOf, isWithin, type Point, spotNear } from "../cells";
import { colourNumbered, shadeOf } from "../colours";
import { apply } from "../editing";
import { choose, isOnShow } from "../items";
import { state } from "../state";
import { takingFrom } from "./areas";
import {
  clickAt,
  commit,
  type Context,
  type Dragging,
  drawnBy,
  type Machine,
  onBoard,
  tracing,
} from "./machine";

const pairs = (points: Point[]): [number, number][] => points.map(({ x, y }) => [x, y]);
const colour = () => colourNumbered(state.options.colour);

/** Follows the pointer from centre to centre, or from corner to corner. */
export function alongPoints(
  start: Point,
  view: View,
  isOnCorners: boolean,
  onEnd: (points: Point[]) => unknown,
): Dragging {
  // The corners are the centres of a grid that lies half a cell away.
  const by = isOnCorners ? 0.5 : 0;
  const shift = ({ x, y }: Point, amount: number) => ({ x: x + amount, y: y + amount });
  const pointsOf = (cells: CellName[]) => cells.map((cell) => shift(centreOf(cell), -by));
  const dragging = tracing(
    shift(start, by),
    onBoard(view, true),
    ({ cells }) => onEnd(pointsOf(cells)),
    ({ cells }) => ({ path: pointsOf(cells) }),
  );
  return {
    move: (point) => dragging.move(shift(point, by)),
    release: (point) => dragging.release(shift(point, by)),
  };
}

function drawPoints(points: Point[], { tool }: Context, rest: Partial<Drawn>) {
  const draw = [{ kind: tool.name, points: pairs(points), ...rest }];
  return commit({ draw }, points.flatMap(cellsAround), tool);
}

function drawPath(points: Point[], context: Context) {
  const isFilled = context.tool.name === "draw polygon";
  return drawPoints(points, context, { look: { colour: isFilled ? shadeOf(colour()) : colour() } });
}

export const pathMachine: Machine = {
  make: (cells, context) => drawPath(cells.map(centreOf), context),
  press: (point, context) =>
    alongPoints(point, context.view, state.options.isOnCorners, (points) =>
      points.length > 1 ? drawPath(points, context) : clickAt(point, context),
    ),
};

function stamp(points: Point[], context: Context) {
  const there = drawnBy(context).find((entry) => String(entry.points) === String(pairs(points)));
  if (there) return choose([there]);
  const isInCells = points.every((point) => cellsAround(point).length === 1);
  return drawPoints(
    points,
    context,
    context.tool.name === "draw text"
      ? { value: "?", look: { colour: colour() } }
      : { look: { colour: shadeOf(colour()), size: isInCells ? "0.75" : "0.35" } },
  );
}

export const stampMachine: Machine = {
  make: (cells, context) => stamp(cells.map(centreOf), context),
  press: (point, context) =>
    tracing(point, onBoard(context.view, false), ({ cells }) =>
      stamp(cells.length > 1 ? cells.map(centreOf) : [spotNear(point)], context),
    ),
};

/** With no colour, the cells lose theirs. */
export async function shade(view: View, cells: CellName[], number?: number): Promise<void> {
  const shades = view.extras.filter((entry) => isOnShow(entry) && entry.tool === "draw shade");
  const draw =
    number === undefined
      ? []
      : [{ kind: "draw shade", parts: [cells], look: { colour: shadeOf(colourNumbered(number)) } }];
  if (cells.length > 0)
    await apply({ ...takingFrom(shades, cells), draw, mirror: state.options.mirror });
}

function cover(cells: CellName[], { view, tool }: Context): unknown {
  if (tool.name === "draw shade") return shade(view, cells, state.options.colour);
  return cells.length > 0 && commit({ draw: [{ kind: tool.name, parts: [cells] }] }, cells, tool);
}

export const coverMachine: Machine = {
  make: cover,
  press: (point, context) =>
    tracing(
      point,
      { isPath: false, accepts: (cell) => isWithin(context.view, cell) },
      ({ cells }) => cover(cells, context),
    ),
};
