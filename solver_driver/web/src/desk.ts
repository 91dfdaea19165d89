// What a tab keeps for each draft besides its text, over a reload and while another draft is open.
import { attempt } from "./drafts";
import type { Snapshot, State } from "./state";

const emptyDesk = {
  undo: [],
  redo: [],
  edited: [],
  mode: "Set",
  cursor: "r1c1",
  selection: ["r1c1"],
  isPicking: false,
  firstHalf: undefined,
  chosen: [],
  typing: undefined,
  typed: {},
} satisfies Partial<State>;

type Desk = Pick<State, keyof typeof emptyDesk> & Partial<Pick<State, "tool" | "tab">>;

const key = "nobodyhome.past";
const mostStoredEdits = 100;

/** By the id of the draft, with the one used last at the end. */
const desks = new Map(
  attempt(() =>
    Object.entries(JSON.parse(sessionStorage.getItem(key) ?? "{}") as Record<string, Desk>),
  ),
);

// A tab that was open under an earlier release has only texts to go back to.
const asSnapshots = (past: (Snapshot | string)[]): Snapshot[] =>
  past.map((one) => (typeof one === "string" ? { text: one } : one));

export function deskOf(id: string): Desk {
  const desk = { ...emptyDesk, ...desks.get(id) };
  return { ...desk, undo: asSnapshots(desk.undo), redo: asSnapshots(desk.redo) };
}

export function leaveDesk(state: State): void {
  const names = [...Object.keys(emptyDesk), "tool", "tab"] as (keyof Desk)[];
  desks.delete(state.draft.id);
  desks.set(state.draft.id, Object.fromEntries(names.map((name) => [name, state[name]])) as Desk);
}

/** Where room is short, the older drafts go first, and then the older edits. */
export function storeDesks(): void {
  const write = (drafts: number, edits: number) => {
    const last = (past: Snapshot[]) => past.slice(Math.max(0, past.length - edits));
    const kept = [...desks]
      .slice(-drafts)
      .map(([id, desk]) => [id, { ...desk, undo: last(desk.undo), redo: last(desk.redo) }]);
    sessionStorage.setItem(key, JSON.stringify(Object.fromEntries(kept)));
    return true;
  };
  attempt(() => sessionStorage.removeItem(key));
  for (const [drafts, edits] of [
    [desks.size, mostStoredEdits],
    [1, mostStoredEdits],
    [1, 0],
  ] as const) {
    if (attempt(() => write(drafts, edits))) return;
  }
}
