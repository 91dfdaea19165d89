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

export interface Look {
  colour?: string;
  width?: string;
  label?: string;
  shape?: string;
  is_hidden?: boolean;
}

/** A clue, or another line of the draft that stands somewhere on the grid. */
export interface Entry {
  id: ItemId;
  /** Its text, with the mark of a clue that is switched off. */
  line: string;
  text: string;
  says: string;
  places: CellName[];
  is_off: boolean;
  is_question: boolean;
  /** Such a clue is switched off until it gets one. */
  lacks_value?: boolean;
  clue: Clue;
  /** The name of the tool that draws it, if any does. */
  tool: string;
  origin: CellName[];
  parts: CellName[][];
  value: string;
  /** Of a drawing, in cells from the grid's top left corner. */
  points?: [number, number][];
  look?: Look;
}

export interface Unknown {
  name: string;
  called: string;
  site: "cell" | "once" | "list";
  values: [number, number];
  /** For each value from the least. There may be none. */
  words: string[];
}

export interface View {
  text: string;
  is_text: boolean;
  /** Those that were taken as the title or as prose. */
  keyless_lines: { line: number; text: string }[];
  title?: string;
  author?: string;
  ruleset: string;
  rules_text: string;
  message: string;
  rows: number;
  columns: number;
  digits: [number, number];
  /** For each place of the rectangle, holes included. */
  regions: (number | null)[];
  holes: CellName[];
  fog: { lit: CellName[]; lifts: string[] } | null;
  grid_rules: string[];
  rules: string[];
  statements: string;
  unknowns: Unknown[];
  /** With these after the text, the candidates tell which edges of a path or a region are forced. */
  edge_statements: string;
  clues: Entry[];
  /** Drawings, looks, triggers of fog and subgrids. */
  extras: Entry[];
  picture: string;
  off_picture: string;
  margin: number;
  /** The cells that have something written in their top left corner. */
  labelled: CellName[];
  /** After a turn or a flip: where it took each point, as a DOMMatrix has it. */
  motion?: number[];
  warnings: string[];
}

/** Either `cells` in the order of picking, or the others. */
export interface Drawn {
  kind: string;
  cells?: CellName[];
  origin?: CellName[];
  parts?: CellName[][];
  points?: [number, number][];
  value?: string;
  look?: Look & { size?: string };
}

export interface Change {
  set?: Record<string, string>;
  rules?: Record<string, boolean>;
  add?: string[];
  remove?: ItemId[];
  toggle?: ItemId[];
  replace?: Record<ItemId, string>;
  draw?: Drawn[];
  reshape?: { id: ItemId; origin?: CellName[]; parts?: CellName[][]; value?: string }[];
  move?: { items: ItemId[]; by: [rows: number, columns: number] };
  paste?: { text: string; from?: CellName; at: CellName };
  restyle?: { items: ItemId[]; whole_kind: boolean; look: Look | null };
  fog?: { is_on?: boolean; lit?: CellName[]; lifts?: string[] };
  regions?: string[];
  mirror?: string;
  turn?: string;
  grid?: {
    size?: [number, number];
    digits?: [number, number];
    holes?: CellName[];
    subgrids?: CellName[][];
  };
}

export interface Tool {
  name: string;
  label: string;
  /** What its clues are called, which differs from the name if it has a value of its own. */
  kind: string;
  aliases: string;
  family: string;
  gesture: string;
  says: string;
  how: string;
  /** How many cells make a clue, or 0 for any number. */
  picks: number;
  /** Of an arrow: how many cells its bulb usually has. */
  lead: number;
  /** Of a line: the ends from which a stroke goes on with it. */
  open_ends: "both" | "tip" | "neither";
  /** Whether a branch is part of the line that it leaves, and not a clue of its own. */
  may_retrace: boolean;
  value: "none" | "optional" | "required";
  takes_digits: boolean;
  example: string;
  is_digit: boolean;
  is_for_these_rules: boolean;
  can_be_offered: boolean;
  picture: { elements: string; cells: [number, number, number, number] } | null;
}

export interface Catalog {
  tools: Tool[];
  grid_rules: { name: string; says: string }[];
  levels: string[];
  words: { keys: string[]; names: string[]; shapes: string[] };
}

/** What is known of the unknowns. */
export interface Sight {
  picture: string;
  /** By name: a list of values, or such a list for each cell, row by row. */
  values: Record<string, unknown[]>;
}

export interface Solution {
  grid: (number | null)[][];
  sight: Sight;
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
  targets?: CellName[];
  /** For each cell, the number of solutions with each digit from the least. */
  counts?: Marks;
  sight: Sight;
  carryover?: object;
  /** A search that is still under way has none. */
  complete?: boolean;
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

export interface Mends {
  mends: { id: ItemId; may_go: boolean; values: { value: string; is_unique: boolean }[] }[];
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

export interface Outcome {
  cell?: CellName;
  cells?: CellName[];
  digit?: number;
}

export interface Fact {
  fact: string;
  cells?: CellName[];
  times?: number[];
  classes?: number[][];
  patterns?: number[][];
  entries?: Outcome[];
}

export interface Step {
  technique: string;
  text: string;
  cells: CellName[];
  places: Outcome[];
  removes: Outcome[];
  learns?: Fact[];
  /** The numbers of earlier steps, from 1. */
  cites?: number[];
  /** The clues whose hidden part it needs, in fog. */
  leans_on?: Clue[];
}

/** With what is known before it. */
export interface ShownStep extends Step {
  candidates: Marks;
  sight: Sight;
}

export interface Walk {
  status: Verdict["status"];
  rating: number | null;
  level: string | null;
  at_least?: { rating: number; level: string };
  calibrated: boolean;
  reached?: boolean;
  summary: { break_in: number | null; others: number[] };
  first_to_lean?: number;
}

export interface Hint {
  mistakes: string[];
  /** Whether each of them could be right by itself. */
  mistakes_clash: boolean;
  /** Where to look, in words. */
  where?: string;
  steps: Step[];
  solved: boolean;
  solvable: boolean;
  candidates?: Marks;
  sight?: Sight;
}

export interface Fog {
  status: string;
  stages: { placed: CellName[]; lit: CellName[] }[];
  leans_on: { clue: string; stage: number; dark: CellName[] }[];
  unplaced: CellName[];
}

export interface Play {
  picture: string;
  dark: CellName[];
  rules: string;
}

export interface Guesses {
  guessed?: Clue[];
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
