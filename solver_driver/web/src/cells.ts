import type { CellName, Clue, Entry, View } from "./api";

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

/** Every place of the rectangle in reading order, holes included. */
export function rectangleOf(view: View): Place[] {
  return view.regions.map((_, i) => ({
    row: Math.floor(i / view.columns) + 1,
    column: (i % view.columns) + 1,
  }));
}

export function cellsOf(view: View): Place[] {
  const holes = new Set(view.holes);
  return rectangleOf(view).filter((place) => !holes.has(nameOf(place)));
}

export const at = <Item>(rows: Item[][] | undefined, { row, column }: Place): Item | undefined =>
  rows?.[row - 1]?.[column - 1];

export const placesOf = (clue: Clue): CellName[] => [...(clue.from ?? []), ...(clue.cells ?? [])];

/** The entry for a clue that an answer names. A rule on the whole grid has none. */
export const entryOf = (clue: Clue, view: View): Entry | undefined =>
  view.clues.find(({ id }) => id === clue.id);
