// What a tab keeps for each draft besides its text, over a reload and while another draft is open.
import { attempt } from "./drafts";
import type { State } from "./state";

const emptyDesk = {
  undo: [],
  redo: [],
  cursor: "r1c1",
  picks: [],
  value: "",
  selected: undefined,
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

export const deskOf = (id: string): Desk => ({ ...emptyDesk, ...desks.get(id) });

export function leaveDesk(state: State): void {
  const { draft, undo, redo, cursor, picks, value, selected, typed, tool, tab } = state;
  desks.delete(draft.id);
  desks.set(draft.id, { undo, redo, cursor, picks, value, selected, typed, tool, tab });
}

/** Where room is short, the older drafts go first, and then the older edits. */
export function storeDesks(): void {
  const write = (drafts: number, edits: number) => {
    const last = (texts: string[]) => texts.slice(Math.max(0, texts.length - edits));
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
