// The text is the draft. The grid changes it through the solver, and undo goes back to an older text.
import { analysisLanes, drop, jobLanes, stop } from "./activity";
import { analyse, analysePlay, analyseShown } from "./analysis";
import type { Answer, Catalog, Change, Entry, View } from "./api";
import { deskOf, leaveDesk } from "./desk";
import { askToPersist, type Draft, markCurrent, store } from "./drafts";
import { ask, Refusal } from "./engine/engine";
import { endGroup, fields, remember, stepThrough, turnMarks } from "./history";
import { itemsOf } from "./items";
import { noMarks } from "./solving/marks";
import { find, messageOf, type State, state, update, type Work } from "./state";

let reading = new AbortController();
let read: Promise<void> = Promise.resolve();
let queue: Promise<unknown> = Promise.resolve();
let catalogFor = "";
let catalogLoaded: Promise<void> = Promise.resolve();

export function keep(patch: Partial<Draft>): void {
  const draft = { ...state.draft, ...patch };
  store(draft);
  update({ draft });
}

async function loadCatalog(view: View) {
  const key = JSON.stringify([
    view.statements,
    view.grid_rules,
    view.digits,
    view.rows,
    view.columns,
  ]);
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

/** The items that the other view lacks, or has otherwise. */
function newIn(view: View, old: View): Entry[] {
  const known = new Set(itemsOf(old).map(({ id, line }) => id + line));
  return itemsOf(view).filter(({ id, line }) => !known.has(id + line));
}

function show({ result: view, diagnostics = [] }: Answer<View>) {
  const ids = new Set(itemsOf(view).map(({ id }) => id));
  const latest = state.view ? newIn(view, state.view).map(({ id }) => id) : [];
  update({
    view,
    doubts: diagnostics,
    edited: [...new Set([...latest, ...state.edited])].filter((id) => ids.has(id)),
    chosen: state.chosen.filter((id) => ids.has(id)),
    failure: undefined,
  });
  const title = view.title ?? `${view.rows}×${view.columns} ${view.rules.join(", ")}`;
  if (state.draft.readable !== view.text || state.draft.title !== title)
    keep({ readable: view.text, title });
  analyse(view);
  const loaded = loadCatalog(view);
  if (!state.catalog) catalogLoaded = loaded;
}

// A file may have its title on a line with no key. Here a new such line is a key that is half typed.
function requireKeys({ text, keyless_lines }: View) {
  const [lines, known] = [text, state.draft.readable].map((one) => one.split(/\r\n?|\n/));
  const loose = keyless_lines.find(({ line }) => !known?.includes(lines?.[line - 1] ?? ""));
  if (!loose || text === state.draft.readable) return;
  const message = `"${loose.text}" has no key, such as "thermo:"; if this is the title, put "title:" before it`;
  throw new Refusal(`line ${loose.line}: ${message}`, {
    severity: "error",
    code: "stray-line",
    message,
    facts: {},
    line: loose.line,
  });
}

async function describe(puzzle: string, signal: AbortSignal) {
  try {
    const answer = await ask<View>({ command: "draft", puzzle }, { signal });
    requireKeys(answer.result);
    show(answer);
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof Refusal)) return update({ failure: messageOf(error) });
    find({ problem: error });
    if (state.view) return;
    const last = await ask<View>(
      { command: "draft", puzzle: state.draft.readable },
      { signal },
    ).catch(() => undefined);
    if (!last) return;
    update({ view: last.result });
    void loadCatalog(last.result);
  }
}

/** Drops all that is known or under way, and starts again on the text. */
export function refresh(known?: Answer<View>): void {
  reading.abort();
  reading = new AbortController();
  for (const lane of analysisLanes) drop(lane);
  for (const lane of jobLanes) stop(lane, "an edit");
  update({ findings: {}, notice: undefined, pointedAt: [] });
  if (known) show(known);
  else read = describe(state.draft.text, reading.signal);
}

function take(patch: Partial<Draft>, known?: Answer<View>) {
  const isNewText = (patch.text ?? state.draft.text) !== state.draft.text;
  keep({ changed: Date.now(), ...patch });
  if (isNewText) return refresh(known);
  drop("hint");
  find({ hint: undefined });
  analyseShown();
  analysePlay();
}

/** Changes the text or the marks, in a way that can be undone. */
export function edit(patch: Partial<Draft>, group?: string, known?: Answer<View>): void {
  askToPersist();
  const motion = known?.result.motion;
  remember(patch, { madeIn: state.mode, motion }, group);
  take({ ...patch, ...turnMarks(motion) }, known);
}

let lastTyped = { time: 0, run: 0 };

/** Letters that are typed without a pause are undone together. */
export function typeText(text: string, isOneLetter: boolean): void {
  const pause = 1000;
  const goesOn = isOneLetter && Date.now() - lastTyped.time < pause;
  lastTyped = { time: isOneLetter ? Date.now() : 0, run: lastTyped.run + Number(!goesOn) };
  if (text !== state.draft.text) edit({ text }, `typing ${lastTyped.run}`);
}

/** Takes over what another tab has made of this draft. */
export function follow(draft: Draft): void {
  if (draft.id !== state.draft.id) return;
  // A tab that lags behind may store an older text along with a new title.
  if (draft.changed < state.draft.changed) return keep({});
  const isNew = (field: keyof Work) =>
    JSON.stringify(draft[field]) !== JSON.stringify(state.draft[field]);
  const news = fields.filter(isNew);
  for (const field of news) remember({ [field]: draft[field] ?? noMarks });
  update({ draft });
  if (news.includes("text")) refresh();
  else if (news.length > 0) setMode(state.mode);
}

export function openDraft(draft: Draft): void {
  markCurrent(draft);
  if (state.draft.id !== "") leaveDesk(state);
  for (const lane of jobLanes) drop(lane);
  endGroup();
  update({
    draft,
    ...deskOf(draft.id),
    view: undefined,
    doubts: [],
    isChoosingDraft: false,
    isResumed: false,
    saveFailure: undefined,
  });
  keep({});
  refresh();
}

export function setMode(mode: State["mode"]): void {
  drop("hint");
  update({
    mode,
    chosen: [],
    typing: undefined,
    firstHalf: undefined,
    isPicking: false,
    pointedAt: [],
  });
  find({ hint: undefined, stage: undefined, play: undefined });
  analyseShown();
  analysePlay();
}

/** All input waits here, so that each gesture meets the outcome of the last, however quick it is. */
export function inTurn<Result>(act: () => Promise<Result> | Result): Promise<Result> {
  const done = queue
    .then(() => read)
    .then(() => catalogLoaded)
    .then(act);
  queue = done.catch(reportError);
  return done;
}

/**
 * Only for an act whose turn it is. Gives the items that are new or changed, or else nothing if the
 * change was not made. With `onRefusal`, the setter gets no notice of that.
 */
export async function apply(
  wanted: Change,
  { group, onRefusal }: { group?: string; onRefusal?: (message: string) => void } = {},
): Promise<Entry[] | undefined> {
  const { view, draft } = state;
  try {
    if (view?.text !== draft.text)
      throw new Refusal("The text cannot be read. Mend it, or undo, before you change the grid.");
    const answer = await ask<View>({ command: "draft", puzzle: view.text, change: wanted });
    if (state.draft.id !== draft.id || state.draft.text !== draft.text)
      throw new Refusal("The text changed meanwhile. Please do that again.");
    const { text, motion } = answer.result;
    if (text === draft.text && !motion) return [];
    edit({ text }, group, answer);
    return newIn(answer.result, view);
  } catch (error) {
    if (!(error instanceof Refusal)) update({ failure: messageOf(error) });
    else if (onRefusal) onRefusal(error.message);
    else update({ notice: error.message });
    return undefined;
  }
}

/** The same, as soon as its turn has come. */
export const change = (wanted: Change): Promise<Entry[] | undefined> => inTurn(() => apply(wanted));

export function travel(from: "undo" | "redo"): void {
  void inTurn(() => {
    const patch = stepThrough(from);
    update({ typing: undefined });
    if (patch) take(patch);
  });
}
