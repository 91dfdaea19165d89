import type { CellName, Clue, View } from "./api";

export interface Place {
  row: number;
  column: number;
}

export const nameOf = ({ row, column }: Place): CellName => `r${row}c${column}`;

/** Nothing for an extra cell, which has no place in the picture. */
export function placeOf(name: CellName): Place | undefined {
  const [, row, column] = /^r(\d+)c(\d+)$/.exec(name) ?? [];
  return row === undefined ? undefined : { row: Number(row), column: Number(column) };
}

export function cellsOf(view: View): Place[] {
  return view.regions.map((_, i) => ({
    row: Math.floor(i / view.columns) + 1,
    column: (i % view.columns) + 1,
  }));
}

export const at = <Item>(rows: Item[][] | undefined, { row, column }: Place): Item | undefined =>
  rows?.[row - 1]?.[column - 1];

export const placesOf = (clue: Clue): CellName[] => [...(clue.from ?? []), ...(clue.cells ?? [])];

export const isSame = (a: Clue, b: Clue): boolean => JSON.stringify(a) === JSON.stringify(b);

/** The line of the draft for a clue that an answer names. A rule on the whole grid has none. */
export function lineOf(clue: Clue, view: View): string | undefined {
  return view.clues.find((entry) => !entry.is_off && isSame(entry.clue, clue))?.line;
}
