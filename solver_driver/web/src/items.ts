// The clues and drawings of the draft, and which of them the setter has chosen.
import type { CellName, Clue, Entry, View } from "./api";
import { state, update } from "./state";

export const itemsOf = (view: View): Entry[] => [...view.clues, ...view.extras];

/** Whether it is to be seen on the grid, and so can be handled there. */
export const isOnShow = ({ tool, is_off, lacks_value }: Entry): boolean =>
  tool !== "" && (!is_off || lacks_value === true);

export const chosenItems = (): Entry[] =>
  state.view ? itemsOf(state.view).filter(({ id }) => state.chosen.includes(id)) : [];

export function choose(entries: Entry[]): void {
  update({
    chosen: entries.map(({ id }) => id),
    selection: [],
    isPicking: false,
    typing: undefined,
    grip: "Move",
  });
}

export function select(cells: CellName[]): void {
  update({ selection: cells, cursor: cells.at(-1) ?? state.cursor, chosen: [], typing: undefined });
}

/** A line's cells from its start, or an arrow's from its bulb. */
export const pathOf = ({ origin, parts }: Entry): CellName[] => [...origin, ...parts.flat()];

export const givenKind = (): string | undefined =>
  state.catalog?.tools.find(({ is_digit }) => is_digit)?.kind;

export function givensOf(view: View): Entry[] {
  const kind = givenKind();
  return view.clues.filter((one) => one.clue.clue === kind && !one.is_off && !one.is_question);
}

export const givenCells = (view: View): CellName[] =>
  givensOf(view).flatMap(({ places }) => places);

export const placesOf = (clue: Clue): CellName[] => [...(clue.from ?? []), ...(clue.cells ?? [])];

/** The entry for a clue that an answer names. A rule on the whole grid has none. */
export const entryOf = (clue: Clue, view: View): Entry | undefined =>
  view.clues.find(({ id }) => id === clue.id);
