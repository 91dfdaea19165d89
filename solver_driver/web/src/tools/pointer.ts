// Hands the pointer to the machine of the tool in hand.
import type { View } from "../api";
import { distance, type Point } from "../cells";
import { inTurn } from "../editing";
import { state, update } from "../state";
import { areaMachine, copyMachine, partsMachine, triggerMachine } from "./areas";
import {
  holeMachine,
  lightMachine,
  newRegionMachine,
  regionMachine,
  subgridMachine,
} from "./canvas";
import { coverMachine, pathMachine, stampMachine } from "./drawings";
import { lineMachine } from "./lines";
import type { Context, Dragging, Machine } from "./machine";
import { toolInHand } from "./palette";
import { penMachine } from "./pen";
import { brushing, selectMachine } from "./select";
import {
  cellMachine,
  cornerMachine,
  diagonalMachine,
  edgeMachine,
  outsideMachine,
  pointMachine,
} from "./spots";
import { endTyping } from "./typing";

const machines: Record<string, Machine | undefined> = {
  select: selectMachine,
  line: lineMachine,
  arrow: lineMachine,
  area: areaMachine,
  parts: partsMachine,
  copy: copyMachine,
  cell: cellMachine,
  edge: edgeMachine,
  corner: cornerMachine,
  point: pointMachine,
  outside: outsideMachine,
  diagonal: diagonalMachine,
  path: pathMachine,
  stamp: stampMachine,
  cover: coverMachine,
  light: lightMachine,
  trigger: triggerMachine,
  region: regionMachine,
  "new region": newRegionMachine,
  holes: holeMachine,
  subgrid: subgridMachine,
};

function machineInHand(): Machine {
  if (state.mode !== "Set") return state.markSort === "Pen" ? penMachine : { press: brushing };
  return state.isPicking ? { press: brushing } : (machines[toolInHand().gesture] ?? selectMachine);
}

/** Lets the tool in hand make its clue of the selected cells. */
export function makeOfSelection(view: View): unknown {
  const tool = toolInHand();
  if (state.selection.length === 0) return undefined;
  return machines[tool.gesture]?.make?.(state.selection, { view, tool, isModified: false });
}

let stroke: { dragging: Dragging; start: Point; context: Context; isSecond: boolean } | undefined;
let hasMoved = false;
let lastClick: { point: Point; time: number; tool: string } | undefined;

/** A hand that clicks moves no farther than this, in cells. */
const stillness = 0.15;
const doubleClickTime = 400;

export function press(point: Point, isModified: boolean, time: number): void {
  void inTurn(() => {
    if (!state.view) return;
    update({ notice: undefined });
    endTyping();
    const context = { view: state.view, tool: toolInHand(), isModified };
    const isSecond =
      lastClick?.tool === state.tool &&
      time - lastClick.time < doubleClickTime &&
      distance(lastClick.point, point) < stillness;
    lastClick = { point, time, tool: state.tool };
    hasMoved = false;
    stroke = { dragging: machineInHand().press(point, context), start: point, context, isSecond };
  });
}

export function move(points: Point[]): void {
  void inTurn(() => {
    for (const point of points) {
      hasMoved ||= stroke !== undefined && distance(stroke.start, point) > stillness;
      stroke?.dragging.move(point);
    }
  });
}

export function release(point: Point): void {
  void inTurn(async () => {
    if (!stroke) return;
    const { dragging, start, context, isSecond } = stroke;
    stroke = undefined;
    const isAClick = !hasMoved && distance(start, point) <= stillness;
    if (!isAClick) lastClick = undefined;
    if (isAClick && isSecond) machineInHand().doubleClick?.(point, context);
    else await dragging.release(point);
    update({ stroke: undefined });
  });
}

/** Returns whether there was a stroke to drop. */
export function dropStroke(): boolean {
  const hadOne = stroke !== undefined;
  stroke = undefined;
  update({ stroke: undefined });
  return hadOne;
}
