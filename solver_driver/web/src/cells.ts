// Places on the board. Points are in cells, from the grid's top left corner.
import type { CellName, View } from "./api";

export interface Place {
  row: number;
  column: number;
}

export interface Point {
  x: number;
  y: number;
}

export const nameOf = ({ row, column }: Place): CellName => `r${row}c${column}`;

/** Nothing for an extra cell, which has no place in the picture. */
export function placeOf(name: CellName): Place | undefined {
  const [, row, column] = /^r(-?\d+)c(-?\d+)$/.exec(name) ?? [];
  return row === undefined ? undefined : { row: Number(row), column: Number(column) };
}

export const cellAt = ({ x, y }: Point): CellName =>
  nameOf({ row: Math.floor(y) + 1, column: Math.floor(x) + 1 });

export function centreOf(name: CellName): Point {
  const { row, column } = placeOf(name) ?? { row: NaN, column: NaN };
  return { x: column - 0.5, y: row - 0.5 };
}

export const middleOf = (points: Point[]): Point => ({
  x: points.reduce((sum, { x }) => sum + x, 0) / points.length,
  y: points.reduce((sum, { y }) => sum + y, 0) / points.length,
});

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export const apart = (a: CellName, b: CellName): number => distance(centreOf(a), centreOf(b));

/** At an edge or a corner. */
export const touch = (a: CellName, b: CellName): boolean => a !== b && apart(a, b) < 1.5;

export function shifted(name: CellName, rows: number, columns: number): CellName {
  const { x, y } = centreOf(name);
  return cellAt({ x: x + columns, y: y + rows });
}

export function stepBetween(from: CellName, to: CellName): [rows: number, columns: number] {
  const [a, b] = [centreOf(from), centreOf(to)];
  return [b.y - a.y, b.x - a.x];
}

/** The nearest middle of a cell or an edge, or the nearest corner. */
export function spotNear({ x, y }: Point): Point {
  const snap = (value: number) =>
    Math.abs(value - Math.round(value)) < 0.25 ? Math.round(value) : Math.floor(value) + 0.5;
  return { x: snap(x), y: snap(y) };
}

/** The one, two or four places that meet at a spot, in reading order. */
export const cellsAround = ({ x, y }: Point): CellName[] =>
  distinct([-0.1, 0.1].flatMap((dy) => [-0.1, 0.1].map((dx) => cellAt({ x: x + dx, y: y + dy }))));

export function nearest<Item>(items: Item[], how: (item: Item) => number): Item | undefined {
  return items.toSorted((a, b) => how(a) - how(b))[0];
}

export const distinct = <Item>(items: Item[]): Item[] => [...new Set(items)];

export const without = <Item>(items: Item[], others: Item[]): Item[] =>
  items.filter((item) => !others.includes(item));

export const areTheSameSet = (a: CellName[], b: CellName[]): boolean =>
  without(a, b).length + without(b, a).length === 0;

export const inReadingOrder = (cells: CellName[]): CellName[] =>
  cells.toSorted((a, b) => centreOf(a).y - centreOf(b).y || centreOf(a).x - centreOf(b).x);

/** In the rectangle, or at most so many places outside it. */
export function isWithin(view: View, name: CellName, margin = 0): boolean {
  const { x, y } = centreOf(name);
  return x > -margin && y > -margin && x < view.columns + margin && y < view.rows + margin;
}

export const isCell = (view: View, name: CellName): boolean =>
  isWithin(view, name) && !view.holes.includes(name);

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

export const numbersIn = ([least, most]: [number, number]): number[] =>
  Array.from({ length: most - least + 1 }, (_, i) => least + i);
