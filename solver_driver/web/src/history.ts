// Undo and redo. Each mode goes back through its own edits, so nothing changes that is out of sight.
import type { Draft } from "./drafts";
import { noMarks } from "./solving/marks";
import { type Snapshot, state, update } from "./state";

const fields = ["text", "solving", "playtest"] as const;
const fieldOf = { Set: "text", Solve: "solving", Playtest: "playtest" } as const;
const mostUndone = 1000;

/** Edits in a row that name the same group are undone together. */
let lastGroup: string | undefined;

export function endGroup(): void {
  lastGroup = undefined;
}

/** What the draft has now in the place of all that the patch has. */
function before(patch: Partial<Draft>): Snapshot {
  const changed = fields.filter((field) => patch[field] !== undefined);
  return Object.fromEntries(changed.map((field) => [field, state.draft[field] ?? noMarks]));
}

/** Comes before the patch is applied. */
export function remember(patch: Partial<Draft>, group?: string): void {
  const [old, { undo, redo }] = [before(patch), state];
  const goesOn = group !== undefined && group === lastGroup;
  lastGroup = group;
  update({
    undo: goesOn ? undo.with(-1, { ...old, ...undo.at(-1) }) : [...undo.slice(-mostUndone), old],
    redo: redo.filter((one) => !fields.some((field) => field in one && field in old)),
  });
}

// An edit of the text and the marks together is the text's, unless it is the last and made a given.
function placeIn(past: Snapshot[]): number {
  const place = past.findLastIndex((one) => fieldOf[state.mode] in one);
  const found = past[place];
  if (state.mode === "Set" || found?.text === undefined) return place;
  const isTheLast = place === past.findLastIndex((one) => "text" in one);
  return state.mode === "Solve" && isTheLast && !found.playtest ? place : -1;
}

export const canTravel = (from: "undo" | "redo"): boolean => placeIn(state[from]) >= 0;

/** Gives the patch that undoes or redoes one edit, if there is one. */
export function stepThrough(from: "undo" | "redo"): Snapshot | undefined {
  const to = from === "undo" ? "redo" : "undo";
  const place = placeIn(state[from]);
  const patch = state[from][place];
  if (!patch) return undefined;
  endGroup();
  update({ [from]: state[from].toSpliced(place, 1), [to]: [...state[to], before(patch)] });
  return patch;
}
