// Clues that stand on one spot: a cell, an edge, a corner, or a place outside the grid.
import type { CellName, Drawn } from "../api";
import {
  apart,
  areTheSameSet,
  cellAt,
  cellsAround,
  centreOf,
  distance,
  isCell,
  middleOf,
  nearest,
  type Point,
  shifted,
  spotNear,
  touch,
} from "../cells";
import { choose } from "../items";
import { update } from "../state";
import { commit, type Context, drawnBy, inGrid, type Machine, onBoard, tracing } from "./machine";
import type { Stroke } from "./stroke";

/** Draws a clue on each of these sets of cells. If they all have one already, it chooses those. */
function drawOn(spots: CellName[][], context: Context) {
  const { tool } = context;
  if (spots.length === 0) return update({ notice: tool.how });
  const own = drawnBy(context).filter((entry) => tool.value !== "none" || entry.tool === tool.name);
  const there = (cells: CellName[]) => own.find(({ places }) => areTheSameSet(places, cells));
  // An inequality or a door is turned round by drawing it the other way.
  const isNew = (cells: CellName[]) =>
    !there(cells) ||
    (tool.value === "none" && cells.length === 2 && there(cells)?.places[0] !== cells[0]);
  const draw: Drawn[] = spots.filter(isNew).map((cells) => ({ kind: tool.name, cells }));
  if (draw.length === 0) return choose(spots.flatMap((cells) => there(cells) ?? []));
  return commit({ draw }, spots.flat(), tool);
}

const neighboursOf = (cell: CellName, steps: [number, number][]) =>
  steps.map((step) => shifted(cell, ...step));
const straight: [number, number][] = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];
const diagonal: [number, number][] = [
  [-1, 1],
  [1, 1],
  [1, -1],
  [-1, -1],
];

const eachAlone = (cells: CellName[], context: Context): unknown =>
  drawOn(
    cells.map((cell) => [cell]),
    context,
  );

export const cellMachine: Machine = {
  make: eachAlone,
  press: (point, context) =>
    tracing(point, inGrid(context.view, false), ({ cells }) => eachAlone(cells, context)),
};

const eachStep = (cells: CellName[], context: Context): unknown =>
  drawOn(
    cells.length === 2
      ? [cells]
      : cells
          .slice(1)
          .map((cell, i) => [cells[i] ?? "", cell])
          .filter(([a = "", b = ""]) => apart(a, b) === 1),
    context,
  );

/** The cell that the stroke starts in comes first. */
function edgeNear({ start, end }: Stroke, { view }: Context): CellName[][] {
  const own = cellAt(start);
  const others = neighboursOf(own, straight).filter((cell) => isCell(view, cell));
  const other = nearest(others, (cell) => distance(centreOf(cell), end));
  return other && isCell(view, own) ? [[own, other]] : [];
}

const spotOf = (spots: CellName[][]) => ({ spot: spots[0] && middleOf(spots[0].map(centreOf)) });

export const edgeMachine: Machine = {
  make: eachStep,
  press: (point, context) =>
    tracing(
      point,
      inGrid(context.view, true),
      (stroke) =>
        stroke.cells.length > 1
          ? eachStep(stroke.cells, context)
          : drawOn(edgeNear(stroke, context), context),
      (stroke) =>
        stroke.cells.length > 1 ? { cells: stroke.cells } : spotOf(edgeNear(stroke, context)),
    ),
};

// A drag means the spot that it crosses.
function onOneSpot(spotsNear: (point: Point) => Point[]): Machine {
  const meant = ({ start, end }: Stroke, { view }: Context): CellName[][] => {
    const point = middleOf([start, end]);
    const spots = spotsNear(point).filter((spot) =>
      cellsAround(spot).every((cell) => isCell(view, cell)),
    );
    const spot = nearest(spots, (one) => distance(one, point));
    return spot ? [cellsAround(spot)] : [];
  };
  return {
    make: (cells, context) => drawOn([cells], context),
    press: (point, context) =>
      tracing(
        point,
        inGrid(context.view, false),
        (stroke) => drawOn(meant(stroke, context), context),
        (stroke) => spotOf(meant(stroke, context)),
      ),
  };
}

export const cornerMachine = onOneSpot(({ x, y }) =>
  [0, 1].flatMap((down) =>
    [0, 1].map((across) => ({ x: Math.floor(x) + across, y: Math.floor(y) + down })),
  ),
);

export const pointMachine = onOneSpot((point) => [spotNear(point)]);

/** A clue at the stroke's first place, that looks along the line towards which the stroke goes. */
function fromOutside(steps: [number, number][]): Machine {
  const draw = (place: CellName, towards: Point, context: Context) => {
    const { view, tool } = context;
    const firsts = neighboursOf(place, steps).filter((cell) => isCell(view, cell));
    const first = nearest(firsts, (cell) => distance(centreOf(cell), towards));
    if (isCell(view, place) || !first) return update({ notice: tool.how });
    const there = drawnBy(context).find(
      ({ origin, parts }) => origin[0] === place && parts[0]?.[0] === first,
    );
    if (there) return choose([there]);
    return commit(
      { draw: [{ kind: tool.name, origin: [place], parts: [[first]] }] },
      [place],
      tool,
    );
  };
  return {
    make: ([place = "", next = place], context) =>
      draw(place, centreOf(touch(place, next) ? next : place), context),
    press: (point, context) =>
      tracing(point, onBoard(context.view, true), ({ end }) => draw(cellAt(point), end, context)),
  };
}

export const outsideMachine = fromOutside(straight);
export const diagonalMachine = fromOutside(diagonal);
