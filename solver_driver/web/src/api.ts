// The parts of docs/api.md that the page uses. tests/api.spec.js checks real answers against them.

/** Such as "r1c2". Row and column 0, and those past the last, are the places around the grid. */
export type CellName = string;

/** Names an item of the draft, whatever becomes of the other items. */
export type ItemId = string;

export interface Diagnostic {
  severity: "error" | "warning" | "note";
  code: string;
  message: string;
  facts: Record<string, string>;
  /** From 1. Columns and lengths count code points. */
  line?: number;
  column?: number;
  length?: number;
}

export interface Clue {
  /** A clue that is only offered has none. */
  id?: ItemId;
  clue: string;
  cells?: CellName[];
  from?: CellName[];
  says?: string;
  expression?: string;
}

export interface Entry {
  id: ItemId;
  /** Its text, with the mark of a clue that is switched off. */
  line: string;
  text: string;
  says: string;
  places: CellName[];
  is_off: boolean;
  is_question: boolean;
  clue: Clue;
}

export interface View {
  text: string;
  is_text: boolean;
  title?: string;
  author?: string;
  ruleset: string;
  rows: number;
  columns: number;
  digits: [number, number];
  /** For each place of the rectangle, holes included. */
  regions: (number | null)[];
  holes: CellName[];
  grid_rules: string[];
  rules: string[];
  statements: string;
  clues: Entry[];
  picture: string;
  off_picture: string;
  unknown_picture?: string;
  margin: number;
  warnings: string[];
}

export interface Change {
  set?: Record<string, string>;
  rules?: Record<string, boolean>;
  add?: string[];
  remove?: ItemId[];
  toggle?: ItemId[];
  replace?: Record<ItemId, string>;
  draw?: { kind: string; cells: CellName[]; value: string }[];
  regions?: string[];
}

export interface Tool {
  name: string;
  label: string;
  /** What its clues are called, which differs from the name if it has a value of its own. */
  kind: string;
  aliases: string;
  /** Whether the order of its cells does not matter. */
  is_area: boolean;
  says: string;
  how: string;
  picks: number;
  value: "none" | "optional" | "required";
  example: string;
  is_digit: boolean;
  is_common: boolean;
  picture: { elements: string; cells: [number, number, number, number] } | null;
}

export interface Catalog {
  tools: Tool[];
  grid_rules: { name: string; says: string }[];
  levels: string[];
}

export interface Solution {
  grid: (number | null)[][];
  clued_digit?: number;
  unknowns?: object;
  second_digits?: (number | null)[][];
}

export interface Verdict {
  status: "unique" | "multiple" | "none" | "unknown";
  solutions: Solution[];
  same_digits?: boolean;
  as_classic?: "unique" | "multiple";
}

export type Marks = number[][][];

export interface Candidates {
  candidates: Marks;
  /** In an answer that was cut short. A digit in neither list is still open. */
  impossible?: Marks;
  held?: Marks;
  clued_digits: number[];
  targets?: CellName[];
}

export interface Count {
  count: number;
  complete: boolean;
  reliable?: boolean;
  log10?: { estimate: number | null };
}

export interface Conflict {
  conflict: Clue[];
  explanation: string[];
}

export interface Requirements {
  requirements: { clue: Clue; places: CellName[] }[];
}

export interface Fix {
  remove: Clue[] | null;
  complete: boolean;
}

export interface Suggestion extends Clue {
  text: string;
  count: number;
  complete: boolean;
}

export interface Suggestions {
  suggestions: Suggestion[];
  /** Missing where the values of a ? are asked for. */
  before?: { count: number; complete: boolean };
  samples: number;
  complete: boolean;
  /** Whether a clue that is added can give a solution, as under a negative rule. */
  gaps_matter?: boolean;
  tried?: [number, number];
  tried_all?: boolean;
  as_classic?: Verdict["as_classic"];
}

export interface Redundancy {
  status: Verdict["status"];
  redundant: Clue[];
  complete: boolean;
}

export interface Step {
  technique: string;
  text: string;
  cells: CellName[];
  candidates: Marks;
  places: { cell?: CellName; digit?: number }[];
  removes: { cell?: CellName; digit?: number }[];
}

export interface Walk {
  status: Verdict["status"];
  rating: number | null;
  level: string | null;
  calibrated: boolean;
}

export interface Envelope {
  exit: number;
  result: { error?: string };
  diagnostics?: Diagnostic[];
  output?: string;
  files?: Record<string, string>;
}

export interface Answer<Result> extends Envelope {
  result: Result & Envelope["result"] & { warnings: string[] };
}

export interface Request {
  command: string;
  [option: string]: unknown;
}
