// Turns picks of cells, by pointer or by key, into changes.
import type { CellName, Entry, ItemId, Tool, View } from "./api";
import { nameOf, placeOf, rectangleOf } from "./cells";
import { change } from "./editing";
import { state, update } from "./state";

const regionTool: Tool = {
  name: "(regions)",
  label: "regions",
  kind: "",
  aliases: "boxes jigsaw irregular",
  is_area: true,
  says: "Digits do not repeat in a region.",
  how: "Start in a region, and drag over the cells that are to join it.",
  picks: 0,
  value: "none",
  example: "",
  is_digit: false,
  is_common: true,
  picture: null,
};

const newRegionTool: Tool = {
  ...regionTool,
  name: "(new region)",
  label: "new region",
  how: "Drag over the cells of the new region.",
};

export const regionTools = [regionTool, newRegionTool];

export const allTools = (): Tool[] =>
  state.catalog ? [...state.catalog.tools, ...regionTools] : [];
export const digitTool = (): Tool | undefined => allTools().find((tool) => tool.is_digit);

/** Nothing while digits are being entered. */
export const toolInHand = (): Tool | undefined =>
  allTools().find(({ name, is_digit }) => name === state.tool && !is_digit);

export function chooseTool(tool: Tool): void {
  update({ tool: tool.name, picks: [], value: "", selected: undefined, notice: undefined });
}

export function givensAt(view: View, cell: CellName): ItemId[] {
  const kind = digitTool()?.name;
  return view.clues
    .filter(({ clue, places, is_off }) => clue.clue === kind && !is_off && places[0] === cell)
    .map(({ id }) => id);
}

/** With no digit, it clears the cell. */
export function enterDigit(digit?: number): void {
  const [kind, cell] = [digitTool()?.name, state.cursor];
  if (kind === undefined) return;
  const draw = digit === undefined ? [] : [{ kind, cells: [cell], value: String(digit) }];
  update({ selected: undefined });
  void change((view) => ({ remove: givensAt(view, cell), draw }));
}

let lastDigit = { cell: "", digit: 0, time: 0 };

/** Two quick keys make a digit above 9, where the grid has such. */
function typeDigit(key: number, most: number) {
  const joined = lastDigit.digit * 10 + key;
  const goesOn =
    lastDigit.cell === state.cursor && Date.now() - lastDigit.time < 1000 && joined <= most;
  lastDigit = { cell: state.cursor, digit: goesOn ? joined : key, time: Date.now() };
  enterDigit(lastDigit.digit);
}

/** The picked cells join the region of the first, or make a new one. */
function joinRegion(asNew: boolean): void {
  const picks = state.picks;
  update({ picks: [] });
  void change((view) => {
    const names = rectangleOf(view).map(nameOf);
    const old = asNew ? undefined : view.regions[names.indexOf(picks[0] ?? "")];
    const region = old ?? Math.max(0, ...view.regions.map((one) => one ?? 0)) + 1;
    const labels = names.map((name, i) =>
      String(
        (picks.includes(name) && !view.holes.includes(name) ? region : view.regions[i]) ?? ".",
      ),
    );
    return {
      regions: Array.from({ length: view.rows }, (_, row) =>
        labels.slice(row * view.columns, (row + 1) * view.columns).join(" "),
      ),
    };
  });
}

// A clue that is drawn over one of its kind takes its place.
function cluesUnder(view: View, tool: Tool, cells: CellName[]): ItemId[] {
  const key = (some: CellName[]) => [...new Set(some)].sort().join();
  const isThere = ({ clue, places }: Entry) =>
    key(places) === key(cells) ||
    (tool.picks === 2 && clue.from?.[0] === cells[0] && clue.cells?.[0] === cells[1]);
  return view.clues
    .filter((entry) => entry.clue.clue === tool.kind && !entry.is_off && isThere(entry))
    .map(({ id }) => id);
}

export async function addPicked(): Promise<void> {
  const [tool, cells, value] = [toolInHand(), state.picks, state.value];
  if (!tool || cells.length === 0) return;
  if (regionTools.includes(tool)) return joinRegion(tool === newRegionTool);
  update({ picks: [], value: "" });
  const added = await change((view) => ({
    remove: cluesUnder(view, tool, cells),
    draw: [{ kind: tool.name, cells, value }],
  }));
  if (added) update({ selected: added[0] });
  else if (state.picks.length === 0) update({ picks: cells, value });
}

/** The picks of a finished gesture, which the next one does not add to. */
let awaitingValue: CellName[] | undefined;

const isFull = (tool: Tool) => tool.picks > 0 && state.picks.length >= tool.picks;

/** On a line, going back to the cell before takes the last one away. */
export function extendTo(cell: CellName): void {
  const [tool, { picks }] = [toolInHand(), state];
  update({ cursor: cell });
  if (!tool || picks.at(-1) === cell || (tool.is_area && picks.includes(cell))) return;
  if (picks.at(-2) === cell) update({ picks: picks.slice(0, -1) });
  else if (!isFull(tool)) update({ picks: [...picks, cell] });
}

export function pick(cell: CellName): void {
  const [tool, { picks }] = [toolInHand(), state];
  update({ cursor: cell, selected: undefined, notice: undefined });
  if (!tool) return;
  if (isFull(tool) || picks === awaitingValue) update({ picks: [cell] });
  else if (tool.is_area && picks.includes(cell))
    update({ picks: picks.filter((other) => other !== cell) });
  else update({ picks: picks.at(-1) === cell ? picks.slice(0, -1) : [...picks, cell] });
}

/** A clue is added as soon as nothing more is needed. Returns whether it waits for a value. */
export function finishGesture(wasDrag: boolean): boolean {
  const tool = toolInHand();
  if (!tool || !(tool.picks > 0 ? isFull(tool) : wasDrag && state.picks.length > 1)) return false;
  const waits = tool.example !== "" || tool.value === "required";
  awaitingValue = state.picks;
  if (waits && state.value === "") return true;
  void addPicked();
  return false;
}

const arrows: Record<string, [number, number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

function move(view: View, [down, right]: [number, number], draws: boolean) {
  const { row, column } = placeOf(state.cursor) ?? { row: 1, column: 1 };
  const within = (value: number, last: number) => Math.max(0, Math.min(value, last + 1));
  const cell = nameOf({
    row: within(row + down, view.rows),
    column: within(column + right, view.columns),
  });
  if (!draws) return update({ cursor: cell, selected: undefined });
  if (state.picks.length === 0) extendTo(state.cursor);
  extendTo(cell);
}

function erase(view: View) {
  if (state.value !== "") return update({ value: state.value.slice(0, -1) });
  if (state.picks.length > 0) return update({ picks: state.picks.slice(0, -1) });
  const kind = (toolInHand() ?? digitTool())?.kind;
  const here = view.clues.filter(({ places }) => places.includes(state.cursor));
  const target =
    view.clues.find(({ id }) => id === state.selected) ??
    here.find(({ clue }) => clue.clue === kind);
  if (target) void change(() => ({ remove: [target.id] }));
}

/** Returns whether the key means something on the grid. */
export function press(key: string, withShift: boolean, view: View): boolean {
  const [tool, arrow] = [toolInHand(), arrows[key]];
  if (arrow) move(view, arrow, withShift);
  else if (key === " " && state.value === "") {
    pick(state.cursor);
    finishGesture(false);
  } else if (key === "Enter") void addPicked();
  else if (key === "Escape") update({ picks: [], value: "", selected: undefined });
  else if (key === "Backspace" || key === "Delete") erase(view);
  else if (tool && tool.value !== "none" && key.length === 1) update({ value: state.value + key });
  else if (/^\d$/.test(key)) typeDigit(Number(key), view.digits[1]);
  else return false;
  return true;
}
