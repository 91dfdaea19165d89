// The keys on the grid. Those of the solving modes are SudokuPad's.
import type { View } from "../api";
import { cellsOf, distinct, isWithin, nameOf, shifted, without } from "../cells";
import { apply, inTurn } from "../editing";
import { chosenItems, select } from "../items";
import { clearMarks, enterMark } from "../solving/entering";
import { markSorts, setOptions, type State, state, update } from "../state";
import { subgridsOf } from "./canvas";
import { drawnBy } from "./machine";
import { selectTool, takeTool, toolInHand } from "./palette";
import { dropStroke, makeOfSelection } from "./pointer";
import { chooseNextIn } from "./select";
import { areKeysForAValue, endTyping, giveDigit, joinedDigit, setValue, typeValue } from "./typing";

type Action = (view: View) => unknown;

const arrows: Record<string, [number, number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
const letterArrows: typeof arrows = { KeyW: [-1, 0], KeyS: [1, 0], KeyA: [0, -1], KeyD: [0, 1] };
const sortKeys = ["KeyZ", "KeyX", "KeyC", "KeyV", "KeyB"];

// A setter may go into the margin. A solver comes round on the other side.
function moveCursor(view: View, [down, right]: [number, number], extending: boolean) {
  endTyping();
  let cell = shifted(state.cursor, down, right);
  if (!isWithin(view, cell, state.mode === "Set" ? 1 : 0))
    cell =
      state.mode === "Set" ? state.cursor : shifted(cell, -down * view.rows, -right * view.columns);
  if (extending) select(distinct([...state.selection, state.cursor, cell]));
  else if (!state.isPicking) select([cell]);
  update({ cursor: cell });
}

function pickAtCursor() {
  const { cursor, selection, isPicking } = state;
  const drops = isPicking && selection.includes(cursor);
  select(drops ? without(selection, [cursor]) : distinct([...selection, cursor]));
  update({ cursor, isPicking: true });
}

/** Each press lets go of one thing: a stroke, a clue, the selection, and last the tool. */
function escape() {
  const { firstHalf, chosen, selection, isPicking } = state;
  update({ notice: undefined });
  if (dropStroke()) return;
  if (firstHalf) update({ firstHalf: undefined });
  else if (chosen.length > 0 || selection.length > 1 || isPicking) select([state.cursor]);
  else if (state.mode === "Set") takeTool(selectTool);
  else select([]);
  update({ isPicking: false });
}

/** Erases the chosen clue, or else what the tool in hand has put into the selected cells. */
export async function erase(view: View): Promise<void> {
  const tool = toolInHand();
  const { selection, options } = state;
  const entries =
    state.chosen.length > 0
      ? chosenItems()
      : drawnBy({ view, tool, isModified: false }).filter(({ places }) =>
          places.some((cell) => selection.includes(cell)),
        );
  if (entries.length === 0) return giveDigit(view);
  const remove = entries.map(({ id }) => id);
  const isASubgrid = entries.some((entry) => entry.tool === "subgrid");
  const change = isASubgrid
    ? { grid: { subgrids: subgridsOf(view, remove) } }
    : { remove, mirror: options.mirror };
  if ((await apply(change)) && selection.length === 0) select([state.cursor]);
}

/** A value for the chosen clue or for a new one on the selected cells, or else a given. */
export async function typeKey(key: string, view: View): Promise<void> {
  const tool = toolInHand();
  const needsTwo = ["line", "arrow", "edge", "corner", "path"].includes(tool.gesture);
  if (
    state.chosen.length === 0 &&
    tool.value !== "none" &&
    state.selection.length > Number(needsTwo)
  ) {
    await makeOfSelection(view);
    if (state.chosen.length === 0) return;
  }
  if (areKeysForAValue()) return typeValue(key, view);
  if (!/^\d+$/.test(key)) return;
  if (state.selection.length === 0) select([state.cursor]);
  return key.length > 1
    ? giveDigit(view, Number(key))
    : giveDigit(view, ...joinedDigit(Number(key), view));
}

export const backspace: Action = (view) =>
  state.typing?.value ? setValue(state.typing.value.slice(0, -1).trimEnd()) : erase(view);

function enter(view: View) {
  if (state.typing) return endTyping();
  return state.tool === selectTool.name ? chooseNextIn(view, state.cursor) : makeOfSelection(view);
}

function whileSetting({ key, ctrlKey, metaKey }: KeyboardEvent): Action | undefined {
  if (ctrlKey || metaKey) return undefined;
  if (key === "Enter") return enter;
  if (key === "Delete") return erase;
  // Holding the key down to clear a value must not go on to erase the clue.
  if (key === "Backspace") return (view) => state.typing?.value !== "" && backspace(view);
  if (key === " ") return (view) => (state.typing ? typeValue(key, view) : pickAtCursor());
  return [...key].length === 1 ? (view) => typeKey(key, view) : undefined;
}

export function mark(view: View, sort: State["markSort"], value: number): void {
  if (sort === "Pen") return setOptions({ colour: value });
  const [digit, group] = sort === "Digit" && value < 10 ? joinedDigit(value, view) : [value];
  enterMark(view, sort, digit, group);
}

function whileSolving({
  code,
  key,
  shiftKey,
  ctrlKey,
  metaKey,
}: KeyboardEvent): Action | undefined {
  const control = ctrlKey || metaKey;
  const held = control ? (shiftKey ? "Colour" : "Centre") : shiftKey ? "Corner" : undefined;
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
  const cycle = (by: number) => () =>
    update({ markSort: markSorts.at((markSorts.indexOf(state.markSort) + by) % markSorts.length) });
  const [step, markSort] = [letterArrows[code], markSorts[sortKeys.indexOf(code)]];
  if (digit) return (view) => mark(view, held ?? state.markSort, Number(digit));
  if (key === "Delete" || key === "Backspace") return () => clearMarks(held ?? state.markSort);
  if (control) return undefined;
  if (step) return (view) => moveCursor(view, step, shiftKey);
  if (markSort) return () => update({ markSort });
  if (code === "Space") return cycle(shiftKey ? -1 : 1);
  return { PageDown: cycle(1), PageUp: cycle(-1) }[code];
}

function actionFor(event: KeyboardEvent): Action | undefined {
  const { key, shiftKey } = event;
  const [step, control] = [arrows[key], event.ctrlKey || event.metaKey];
  const all = (view: View) => cellsOf(view).map(nameOf);
  if (event.altKey) return undefined;
  if (step) return (view) => moveCursor(view, step, shiftKey || control);
  if (key === "Escape") return escape;
  if (control && key.toLowerCase() === "a") return (view) => select(shiftKey ? [] : all(view));
  if (control && key === "i") return (view) => select(without(all(view), state.selection));
  return state.mode === "Set" ? whileSetting(event) : whileSolving(event);
}

/** Does something to the grid once its turn has come. */
export function act(action: Action): void {
  void inTurn(() => state.view && action(state.view));
}

export function onKey(event: KeyboardEvent): void {
  const action = actionFor(event);
  if (!action) return;
  event.preventDefault();
  act(action);
}
