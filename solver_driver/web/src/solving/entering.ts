// Digits, pencil marks and colours, as SudokuPad has them.
import type { CellName, View } from "../api";
import { isCell, without } from "../cells";
import { apply, edit } from "../editing";
import { givenKind } from "../items";
import { type State, state } from "../state";
import {
  coveredCells,
  type Layer,
  layers,
  marks,
  marksField,
  noMarks,
  type PencilMarks,
} from "./marks";

const layerFor: Record<State["markSort"], Layer | undefined> = {
  Digit: "digits",
  Corner: "corner",
  Centre: "centre",
  Colour: "colours",
  Pen: undefined,
};

export function setMarks(patch: Partial<PencilMarks>, group?: string): void {
  edit({ [marksField()]: { ...marks(), ...patch } }, group);
}

function changed(layer: Layer, cells: CellName[], change: (old: number[]) => number[]) {
  const all = { ...marks()[layer] };
  for (const cell of cells) {
    all[cell] = change(all[cell] ?? []);
    if (all[cell].length === 0) delete all[cell];
  }
  return { [layer]: all };
}

function openCells(view: View, layer: Layer): CellName[] {
  const cells = state.selection.filter((cell) => isCell(view, cell));
  return layer === "colours" ? cells : without(cells, coveredCells(view));
}

/** If all the selected cells have it already, they lose it. */
export function enterMark(
  view: View,
  sort: State["markSort"],
  value: number,
  group?: string,
): void {
  const layer = layerFor[sort];
  if (
    !layer ||
    (layer === "colours" ? value < 1 : value < view.digits[0] || value > view.digits[1])
  )
    return;
  const cells = openCells(view, layer);
  const allHaveIt = cells.every((cell) => marks()[layer][cell]?.includes(value));
  const change = (old: number[]) => {
    if (allHaveIt) return without(old, [value]);
    return layer === "digits" ? [value] : [...without(old, [value]), value].sort((a, b) => a - b);
  };
  if (cells.length > 0) setMarks(changed(layer, cells, change), group);
}

/** Clears that sort of mark, or if the cells have none, the first sort that they have. */
export function clearMarks(sort: State["markSort"]): void {
  const isThere = (layer?: Layer) => layer && state.selection.some((cell) => marks()[layer][cell]);
  const layer = [layerFor[sort], ...layers].find(isThere);
  if (layer) setMarks(changed(layer, state.selection, () => []));
}

export const clearAllMarks = (): void => setMarks(noMarks);

export const trialDigits = (view: View): CellName[] =>
  openCells(view, "digits").filter((cell) => marks().digits[cell]);

/** The trial digits stay under the givens, so that an undo finds them there. */
export async function turnIntoGivens(view: View): Promise<void> {
  const kind = givenKind() ?? "";
  await apply({
    draw: trialDigits(view).map((cell) => ({
      kind,
      cells: [cell],
      value: String(marks().digits[cell]),
    })),
  });
}
