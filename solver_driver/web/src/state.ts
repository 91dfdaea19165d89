import type {
  Candidates,
  Catalog,
  CellName,
  Clue,
  Conflict,
  Count,
  Diagnostic,
  Fix,
  Fog,
  Hint,
  ItemId,
  Mends,
  Play,
  ShownStep,
  Suggestion,
  Verdict,
  View,
  Walk,
} from "./api";
import type { Point } from "./cells";
import type { Draft } from "./drafts";

/** All that is known of the text as it now stands. Each edit empties it. */
export interface Findings {
  /** Why the text cannot be read, or solved. */
  problem?: { message: string; diagnostic?: Diagnostic };
  verdict?: Verdict;
  candidates?: Candidates;
  /** Those that simple steps leave, that have counts, or that follow from the setter's marks. */
  otherCandidates?: Candidates;
  count?: Count;
  conflict?: Conflict;
  mends?: Mends;
  fix?: Fix;
  fog?: Fog;
  /** The stage of the fog that is on show, from 0 for the start. */
  stage?: number;
  /** What a player sees, at that stage or in a playtest. */
  play?: Play;
  suggestions?: { list: Suggestion[]; note: string };
  redundant?: { list: Clue[]; note: string };
  steps?: ShownStep[];
  /** What those answer, if they are not the whole solve. */
  question?: string;
  /** The one on show. */
  step?: number;
  walk?: Walk;
  hint?: Hint & { isWhole: boolean };
  exported?: { label: string; text: string; warnings: string[]; link: string; hint?: string };
}

/** Work that is under way, or that was stopped and can be taken up again. */
export interface Activity {
  name: string;
  progress?: string;
  stopped?: { by: "the setter" | "an edit" | "a limit"; goOn: () => void };
}

/** The parts of a draft that can be undone. */
export type Work = Partial<Pick<Draft, "text" | "solving" | "playtest">>;

/** The one part that an edit changed, as it was before. */
export interface Snapshot extends Work {
  madeIn?: State["mode"];
  /** How the grid turns on the way back to this text. */
  motion?: number[];
}

export const tabs = ["Text", "Clues", "Rules", "Grid", "Finish", "Steps", "Share"] as const;
export const modes = ["Set", "Solve", "Playtest"] as const;
export const markSorts = ["Digit", "Corner", "Centre", "Colour", "Pen"] as const;

export type Shown = "candidates" | "simple" | "counts" | "two" | "first" | "second" | "nothing";

export interface State {
  draft: Draft;
  undo: Snapshot[];
  redo: Snapshot[];
  /** Of the last text that could be read. */
  view?: View;
  /** The warnings on that text. */
  doubts: Diagnostic[];
  /** The items that were made or changed, the latest first. */
  edited: ItemId[];
  catalog?: Catalog;
  findings: Findings;
  /** By lane. */
  activities: Record<string, Activity | undefined>;

  mode: (typeof modes)[number];
  /** The name of the tool in hand. */
  tool: string;
  cursor: CellName;
  /** In the order of picking. */
  selection: CellName[];
  /** Whether a click adds to the selection, and the arrow keys leave it alone. */
  isPicking: boolean;
  /** The first half of a clone or a trigger. */
  firstHalf?: CellName[];
  chosen: ItemId[];
  /** What a drag on the chosen clue does. */
  grip: "Move" | "Add or remove cells" | "Branch";
  /** The value that is being typed for the chosen clues, and why they cannot take it yet. */
  typing?: { value: string; problem?: string };
  /** What the gesture under way has covered. */
  stroke?: { cells?: CellName[]; path?: Point[]; spot?: Point };
  options: {
    mirror: string;
    /** Whether a stroke leaves the clues under it alone. */
    isSeparate: boolean;
    lead?: number;
    /** From 1. */
    colour: number;
    isOnCorners: boolean;
    isForTheKind: boolean;
  };
  /** What was copied last, and the corner of the selection that it came from. */
  clipboard?: { text: string; from?: CellName };
  markSort: (typeof markSorts)[number];
  /** What has been typed into fields, and is not yet part of the draft. */
  typed: Record<string, string | undefined>;
  pointedAt: CellName[];
  shown: Record<State["mode"], Shown>;
  tab: (typeof tabs)[number];
  isChoosingDraft: boolean;

  /** The share of the solver that has been fetched, while that is going on. */
  loading?: number;
  /** The file that the server had when the page was loaded. */
  file?: string;
  /** The file that the server has now. It has no text if it, or the server, is out of reach. */
  onDisk?: { path?: string; text?: string };
  /** A text of that file that the setter has chosen not to load. */
  declined?: string;
  /** Whether the draft was opened with changes from an earlier visit that the file lacks. */
  isResumed?: boolean;
  saveFailure?: string;
  notice?: string;
  /** Why the solver is out of reach. */
  failure?: string;
}

export let state: State = {
  draft: { version: 1, id: "", text: "", readable: "", title: "", changed: 0, notes: [] },
  undo: [],
  redo: [],
  doubts: [],
  edited: [],
  findings: {},
  activities: {},
  mode: "Set",
  tool: "select",
  cursor: "r1c1",
  selection: ["r1c1"],
  isPicking: false,
  chosen: [],
  grip: "Move",
  options: { mirror: "", isSeparate: false, colour: 6, isOnCorners: false, isForTheKind: false },
  markSort: "Digit",
  typed: {},
  pointedAt: [],
  shown: { Set: "candidates", Solve: "nothing", Playtest: "nothing" },
  tab: "Text",
  isChoosingDraft: false,
};

let redraw: (() => void) | undefined;
let isDue = false;

export function onUpdate(listener: () => void): void {
  redraw = listener;
}

export function update(patch: Partial<State>): void {
  state = { ...state, ...patch };
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    redraw?.();
  });
}

export function find(patch: Findings): void {
  update({ findings: { ...state.findings, ...patch } });
}

export function setOptions(patch: Partial<State["options"]>): void {
  update({ options: { ...state.options, ...patch } });
}

export const shown = (): Shown => state.shown[state.mode];

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);
