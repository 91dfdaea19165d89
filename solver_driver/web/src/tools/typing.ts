// Digits for the selected cells, and values for the chosen clues.
import type { Entry, View } from "../api";
import { isCell } from "../cells";
import { apply } from "../editing";
import { chosenItems, givenKind, givensOf } from "../items";
import { state, update } from "../state";
import { toolInHand, toolNamed, toolOf } from "./palette";

let lastDigit = { cells: "", digit: 0, time: 0, group: "" };

/** Two quick keys make a digit above 9, where the grid has such, and are undone together. */
export function joinedDigit(key: number, view: View): [digit: number, group: string] {
  const [cells, joined, time] = [state.selection.join(), lastDigit.digit * 10 + key, Date.now()];
  const goesOn =
    lastDigit.cells === cells &&
    time - lastDigit.time < 1000 &&
    joined >= 10 &&
    joined <= view.digits[1];
  lastDigit = {
    cells,
    time,
    digit: goesOn ? joined : key,
    group: goesOn ? lastDigit.group : `digit ${performance.now()}`,
  };
  return [lastDigit.digit, lastDigit.group];
}

/** With no digit, it clears the selected cells. */
export async function giveDigit(view: View, digit?: number, group?: string): Promise<void> {
  const [kind = "", { selection }] = [givenKind(), state];
  const cells = selection.length > 1 ? selection.filter((cell) => isCell(view, cell)) : selection;
  const old = givensOf(view).filter(({ places }) => cells.includes(places[0] ?? ""));
  const draw =
    digit === undefined ? [] : cells.map((cell) => ({ kind, cells: [cell], value: String(digit) }));
  if (old.length + draw.length > 0)
    await apply({ remove: old.map(({ id }) => id), draw }, { group });
}

/** Those whose kind takes a value, even if their tool has one of its own. */
export const valuedItems = (): Entry[] =>
  chosenItems().filter((entry) =>
    [toolOf(entry), toolNamed(entry.clue.clue)].some((tool) => tool && tool.value !== "none"),
  );

/** A digit that is typed on a German whisper is not meant to make another whisper of it. */
export const areKeysForAValue = (): boolean =>
  valuedItems().some(
    (entry) =>
      state.typing !== undefined ||
      toolOf(entry)?.value !== "none" ||
      toolInHand().value !== "none",
  );

let typingGroup = "";

/** Each key counts at once. What the clue cannot take yet waits, with the reason beside it. */
export async function setValue(value: string): Promise<void> {
  const entries = valuedItems();
  if (!state.typing) typingGroup = `value ${performance.now()}`;
  update({ typing: { value } });
  const made = await apply(
    { reshape: entries.map(({ id }) => ({ id, value })) },
    { group: typingGroup, onRefusal: (problem) => update({ typing: { value, problem } }) },
  );
  const clues = made?.filter(({ tool }) => tool !== "") ?? [];
  if (clues.length > 0) update({ chosen: clues.map(({ id }) => id) });
}

/** The first key takes the place of the old value. Digits for a list get spaces between them. */
export function typeValue(key: string, view: View): Promise<void> {
  const [entry] = valuedItems();
  const old = state.typing?.value ?? "";
  const isAList = entry && toolOf(entry)?.takes_digits && view.digits[1] <= 9;
  return setValue(old + (isAList && /\d$/.test(old) && /\d/.test(key) ? " " : "") + key);
}

/** What no clue could take is not dropped in silence. */
export function endTyping(): void {
  const { typing } = state;
  if (!typing) return;
  update({ typing: undefined });
  if (typing.problem)
    update({ notice: `The value "${typing.value}" was not taken: ${typing.problem}` });
}
