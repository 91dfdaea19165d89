// The parts of docs/api.md that the page uses.

/** Such as "r1c2". Row and column 0, and those past the last, are the places around the grid. */
export type CellName = string;

export interface Clue {
  clue: string;
  cells?: CellName[];
  from?: CellName[];
  says?: string;
  expression?: string;
}

export interface Entry {
  /** As it stands in a change. */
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
  regions: (number | null)[];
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
  remove?: string[];
  toggle?: string[];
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
  grid: number[][];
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

export interface Answer<Result> {
  exit: number;
  result: Result & { warnings: string[]; error?: string };
  report?: string;
  output?: string;
  messages?: string[];
  files?: Record<string, string>;
}

export interface Request {
  command: string;
  [option: string]: unknown;
}
