import type {
  Candidates,
  Catalog,
  CellName,
  Clue,
  Conflict,
  Count,
  Diagnostic,
  Fix,
  ItemId,
  Step,
  Suggestion,
  Verdict,
  View,
  Walk,
} from "./api";
import type { Draft } from "./drafts";

/** All that is known of the text as it now stands. Each edit empties it. */
export interface Findings {
  /** Why the text cannot be read, or solved. */
  problem?: { message: string; diagnostic?: Diagnostic };
  verdict?: Verdict;
  candidates?: Candidates;
  count?: Count;
  conflict?: Conflict;
  fix?: Fix;
  unknownPicture?: string;
  suggestions?: { list: Suggestion[]; note: string };
  redundant?: { list: Clue[]; note: string };
  steps?: Step[];
  /** The one on show. */
  step?: number;
  walk?: Walk;
  exported?: { label: string; text: string; warnings: string[]; link: string; hint?: string };
}

/** Work that is under way. */
export interface Activity {
  name: string;
  progress?: string;
}

export const tabs = ["Text", "Clues", "Rules", "Finish", "Steps", "Share"] as const;

export interface State {
  draft: Draft;
  undo: string[];
  redo: string[];
  /** Of the last text that could be read. */
  view?: View;
  catalog?: Catalog;
  findings: Findings;
  analysis?: Activity;
  job?: Activity;

  /** The name of a kind of clue. With none, the keys enter digits. */
  tool?: string;
  cursor: CellName;
  picks: CellName[];
  value: string;
  /** What has been typed into fields, and is not yet part of the draft. */
  typed: Record<string, string | undefined>;
  selected?: ItemId;
  pointedAt: CellName[];
  shown: "candidates" | "two" | "nothing";
  tab: (typeof tabs)[number];
  isChoosingDraft: boolean;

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
  findings: {},
  cursor: "r1c1",
  picks: [],
  value: "",
  typed: {},
  pointedAt: [],
  shown: "candidates",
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

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);
