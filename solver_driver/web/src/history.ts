// Undo and redo. Each mode goes back through its own edits, so nothing changes that is out of sight.
import { moved, noMarks } from "./solving/marks";
import { type Snapshot, state, update, type Work } from "./state";

export const fields = ["text", "solving", "playtest"] as const;
const fieldOf = { Set: "text", Solve: "solving", Playtest: "playtest" } as const;
const mostUndone = 1000;

/** Edits in a row that name the same group are undone together. */
let lastGroup: string | undefined;

export function endGroup(): void {
  lastGroup = undefined;
}

/** The fields that the patch has, with their values in the source. */
function fieldsLike(patch: Work, source: Work): Work {
  const changed = fields.filter((field) => patch[field] !== undefined);
  return Object.fromEntries(changed.map((field) => [field, source[field] ?? noMarks]));
}

function inverseOf(motion?: number[]): number[] | undefined {
  if (!motion) return undefined;
  const { a, b, c, d, e, f } = new DOMMatrix(motion).inverse();
  return [a, b, c, d, e, f];
}

/** Comes before the patch is applied. */
export function remember(
  patch: Work,
  notes: Omit<Snapshot, keyof Work> = {},
  group?: string,
): void {
  const old = { ...fieldsLike(patch, state.draft), ...notes, motion: inverseOf(notes.motion) };
  const { undo, redo } = state;
  const goesOn = group !== undefined && group === lastGroup;
  lastGroup = group;
  update({
    undo: goesOn ? undo : [...undo.slice(-mostUndone), old],
    redo: redo.filter((one) => !fields.some((field) => field in one && field in old)),
  });
}

/** Turns the marks that undo and redo hold, and gives those of the draft, turned too. */
export function turnMarks(motion?: number[]): Work {
  if (!motion) return {};
  const turned = ({ solving, playtest }: Work): Work => ({
    ...(solving && { solving: moved(solving, motion) }),
    ...(playtest && { playtest: moved(playtest, motion) }),
  });
  const all = (past: Snapshot[]) => past.map((one) => ({ ...one, ...turned(one) }));
  update({ undo: all(state.undo), redo: all(state.redo) });
  return turned(state.draft);
}

// A given that was made while solving can be undone there, unless the text has changed since.
function placeIn(past: Snapshot[]): number {
  const last = past.findLast((one) => "text" in one);
  return past.findLastIndex(
    (one) => fieldOf[state.mode] in one || (one === last && one.madeIn === state.mode),
  );
}

export const canTravel = (from: "undo" | "redo"): boolean => placeIn(state[from]) >= 0;

/** Gives the patch that undoes or redoes one edit, if there is one. */
export function stepThrough(from: "undo" | "redo"): Work | undefined {
  const to = from === "undo" ? "redo" : "undo";
  const place = placeIn(state[from]);
  const snapshot = state[from][place];
  if (!snapshot) return undefined;
  endGroup();
  const wayBack = {
    ...snapshot,
    ...fieldsLike(snapshot, state.draft),
    motion: inverseOf(snapshot.motion),
  };
  update({ [from]: state[from].toSpliced(place, 1), [to]: [...state[to], wayBack] });
  return { ...fieldsLike(snapshot, snapshot), ...turnMarks(snapshot.motion) };
}
