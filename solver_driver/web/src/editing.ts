// The text is the draft. The grid changes it through the solver, and undo goes back to an older text.
import { stop } from "./activity";
import { analyse } from "./analysis";
import type { Catalog, Change, ItemId, View } from "./api";
import { deskOf, leaveDesk } from "./desk";
import { askToPersist, type Draft, markCurrent, store } from "./drafts";
import { ask, Refusal } from "./engine/engine";
import { find, messageOf, state, update } from "./state";

const mostUndone = 1000;
let reading = new AbortController();
let read: Promise<void> = Promise.resolve();
let queue: Promise<unknown> = Promise.resolve();
let catalogFor = "";
let lastTyped = 0;

export function keep(patch: Partial<Draft>): void {
  const draft = { ...state.draft, ...patch };
  store(draft);
  update({ draft });
}

async function loadCatalog(view: View) {
  const key = JSON.stringify([view.statements, view.rules, view.digits, view.rows, view.columns]);
  if (key === catalogFor) return;
  catalogFor = key;
  try {
    const { result } = await ask<Catalog>({ command: "tools", puzzle: view.text });
    if (key === catalogFor) update({ catalog: result });
  } catch {
    // The analysis meets the same failure, and tells of it.
    catalogFor = "";
  }
}

function show(view: View) {
  update({ view, failure: undefined });
  const title = view.title ?? `${view.rows}×${view.columns} ${view.rules.join(", ")}`;
  if (state.draft.readable !== view.text || state.draft.title !== title)
    keep({ readable: view.text, title });
  analyse(view);
  void loadCatalog(view);
}

async function describe(puzzle: string, signal: AbortSignal) {
  try {
    show((await ask<View>({ command: "draft", puzzle }, { signal })).result);
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof Refusal)) return update({ failure: messageOf(error) });
    find({ problem: error });
    if (state.view) return;
    const last = await ask<View>(
      { command: "draft", puzzle: state.draft.readable },
      { signal },
    ).catch(() => undefined);
    if (last) update({ view: last.result });
  }
}

/** Drops all that is known or under way, and starts again on the text. */
export function refresh(known?: View): void {
  reading.abort();
  reading = new AbortController();
  stop("analysis");
  stop("job");
  update({ findings: {}, notice: undefined, pointedAt: [] });
  if (known) show(known);
  else read = describe(state.draft.text, reading.signal);
}

function remember() {
  askToPersist();
  update({ undo: [...state.undo.slice(-mostUndone), state.draft.text], redo: [] });
}

export function setText(text: string, known?: View): void {
  if (text === state.draft.text) return;
  lastTyped = 0;
  remember();
  keep({ text, changed: Date.now() });
  refresh(known);
}

/** Letters that are typed without a pause are undone together. */
export function typeText(text: string, isOneLetter: boolean): void {
  const pause = 1000;
  // Several lines that are put in at once may bring an event for each.
  if (text === state.draft.text) return;
  if (!isOneLetter || Date.now() - lastTyped > pause) remember();
  lastTyped = isOneLetter ? Date.now() : 0;
  keep({ text, changed: Date.now() });
  refresh();
}

/** Takes over what another tab has made of this draft. */
export function follow(draft: Draft): void {
  if (draft.id !== state.draft.id) return;
  // A tab that lags behind may store an older text along with a new title.
  if (draft.changed < state.draft.changed) return keep({});
  const isNew = draft.text !== state.draft.text;
  if (isNew) remember();
  update({ draft });
  if (isNew) refresh();
}

export function openDraft(draft: Draft): void {
  markCurrent(draft);
  if (state.draft.id !== "") leaveDesk(state);
  update({
    draft,
    ...deskOf(draft.id),
    view: undefined,
    isChoosingDraft: false,
    isResumed: false,
    saveFailure: undefined,
  });
  keep({});
  refresh();
}

// Quick gestures are applied one by one, each to the outcome of the last.
export function inTurn<Result>(act: () => Promise<Result> | Result): Promise<Result> {
  const done = queue.then(() => read).then(act);
  queue = done;
  return done;
}

/** Gives the clues that are new, or nothing if the change was not made. */
export function change(make: (view: View) => Change): Promise<ItemId[] | undefined> {
  return inTurn(async () => {
    const { view, draft } = state;
    try {
      if (view?.text !== draft.text)
        throw new Refusal("The text cannot be read. Mend it, or undo, before you change the grid.");
      const { result } = await ask<View>({
        command: "draft",
        puzzle: view.text,
        change: make(view),
      });
      if (state.draft.id !== draft.id || state.draft.text !== draft.text)
        throw new Refusal("The text changed meanwhile. Please do that again.");
      setText(result.text, result);
      const old = new Set(view.clues.map(({ id }) => id));
      return result.clues.map(({ id }) => id).filter((id) => !old.has(id));
    } catch (error) {
      update(error instanceof Refusal ? { notice: error.message } : { failure: messageOf(error) });
      return undefined;
    }
  });
}

export function travel(from: "undo" | "redo"): void {
  void inTurn(() => {
    const to = from === "undo" ? "redo" : "undo";
    const text = state[from].at(-1);
    if (text === undefined) return;
    lastTyped = 0;
    update({ [from]: state[from].slice(0, -1), [to]: [...state[to], state.draft.text], picks: [] });
    keep({ text, changed: Date.now() });
    refresh();
  });
}
