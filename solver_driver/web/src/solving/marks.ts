// What a setter enters while solving along or in a playtest. None of it is a clue.
import type { CellName, View } from "../api";
import { at, cellAt, centreOf, isCell, placeOf, type Point } from "../cells";
import { givenCells } from "../items";
import { state } from "../state";

export interface PenLine {
  from: Point;
  to: Point;
  colour: number;
}

/** docs/editor.md fixes this form. Colours count from 1. */
export interface PencilMarks {
  digits: Record<CellName, number[]>;
  corner: Record<CellName, number[]>;
  centre: Record<CellName, number[]>;
  colours: Record<CellName, number[]>;
  lines: PenLine[];
}

export const layers = ["digits", "centre", "corner", "colours"] as const;
export type Layer = (typeof layers)[number];

export const noMarks: PencilMarks = { digits: {}, corner: {}, centre: {}, colours: {}, lines: [] };

/** The field of the draft that holds the marks of the mode that the editor is in. */
export const marksField = (): "solving" | "playtest" =>
  state.mode === "Playtest" ? "playtest" : "solving";

export const marks = (): PencilMarks => state.draft[marksField()] ?? noMarks;

/** Where a given covers all marks. In fog a player may type over one, which lights its cell. */
export const coveredCells = (view: View): CellName[] =>
  view.fog && state.mode === "Playtest" ? [] : givenCells(view);

/** The digits and centre marks, as the part of a request that tells the solver of them. */
export function stateOf(view: View): { state?: string } {
  const [least, most] = view.digits;
  const covered = new Set(coveredCells(view));
  const lines = Object.entries({ ...marks().centre, ...marks().digits }).flatMap(([cell, all]) => {
    const digits = all.filter((digit) => digit >= least && digit <= most);
    return isCell(view, cell) && !covered.has(cell) && digits.length > 0
      ? `${cell}=${digits.join(",")}`
      : [];
  });
  return lines.length > 0 ? { state: lines.join("\n") } : {};
}

/** Those whose digit is that of the solution, or of the first if there are several. */
export function correctCells(): CellName[] {
  const grid = state.findings.verdict?.solutions[0]?.grid;
  return Object.entries(marks().digits).flatMap(([cell, [digit]]) => {
    const place = placeOf(cell);
    return place && at(grid, place) === digit ? cell : [];
  });
}

/** The marks, turned or flipped like the grid. */
export function moved(old: PencilMarks, motion: number[]): PencilMarks {
  const move = (point: Point): Point => {
    const { x, y } = new DOMMatrix(motion).transformPoint(point);
    return { x, y };
  };
  const result = { ...old };
  for (const layer of layers) {
    result[layer] = Object.fromEntries(
      Object.entries(old[layer]).map(([cell, values]) => [cellAt(move(centreOf(cell))), values]),
    );
  }
  result.lines = old.lines.map((line) => ({ ...line, from: move(line.from), to: move(line.to) }));
  return result;
}
