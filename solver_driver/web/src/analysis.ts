// What is found out after each edit, the quickest first.
import { type Ask, drop, work } from "./activity";
import type {
  Candidates,
  CellName,
  Clue,
  Conflict,
  Count,
  Fix,
  Fog,
  Mends,
  Play,
  Requirements,
  Verdict,
  View,
} from "./api";
import { cellsOf } from "./cells";
import { correctCells, stateOf } from "./solving/marks";
import { find, shown, state } from "./state";

export const mostCounted = 1000;

// A `require` has no cells of its own. Those that it reads are lit, unless that is the whole grid.
async function withCellsRead(ask: Ask, clues: Clue[], view: View): Promise<Clue[]> {
  const { requirements } = (await ask<Requirements>({ command: "requirements" })).result;
  return clues.map((clue) => {
    const cells = requirements.find((one) => one.clue.id === clue.id)?.places;
    return cells && cells.length < cellsOf(view).length ? { ...clue, cells } : clue;
  });
}

// A clue that mends the draft by itself is part of every conflict, so one conflict names them all.
async function afterNoSolution(ask: Ask, view: View) {
  const conflict = (await ask<Conflict>({ command: "why", time_limit: 10 })).result;
  find({ conflict });
  if (conflict.conflict.some(({ expression }) => expression !== undefined))
    find({
      conflict: { ...conflict, conflict: await withCellsRead(ask, conflict.conflict, view) },
    });
  const ids = conflict.conflict.flatMap(({ id }) => id ?? []);
  const suspects = new Set([...state.edited.filter((id) => ids.includes(id)), ...ids]);
  const { result: mends } = await ask<Mends>(
    { command: "mends", suspects: [...suspects], time_limit: 20 },
    { onPartial: (some) => find({ mends: some }) },
  );
  find({ mends });
  if (mends.mends.length === 0)
    find({ fix: (await ask<Fix>({ command: "why", fix: true, time_limit: 10 })).result });
}

function countExactly(seconds: number | null) {
  work("count", "Counting", async (ask) => {
    const { result } = await ask<Count>({ command: "count", time_limit: seconds });
    if (result.complete || !state.findings.count?.reliable) find({ count: result });
    return result.complete ? undefined : () => countExactly(null);
  });
}

function countSolutions() {
  const hopeless = 10;
  work("count", "Counting", async (ask) => {
    const { result } = await ask<Count>({ command: "count", time_limit: 0.3 });
    find({ count: result });
    if (result.complete) return;
    const count = (await ask<Count>({ command: "count", estimate: true })).result;
    if (count.complete || count.reliable) find({ count });
    if (!count.complete && (count.log10?.estimate ?? 0) < hopeless) countExactly(30);
  });
}

/** What the last search left for the next. The solver checks whether it still holds. */
let carryover: object = {};

// The search goes in ever longer stretches, so that Stop and an edit lose only the last of them.
function findCandidates(view: View) {
  const longestCarryover = 1e6;
  let seconds = 2;
  work("candidates", "Finding the candidates", async (ask) => {
    for (; ; seconds *= 2) {
      const { result } = await ask<Candidates>(
        {
          command: "candidates",
          puzzle: view.is_text ? `${view.text}\n${view.edge_statements}` : view.text,
          carryover,
          time_limit: seconds,
        },
        { onPartial: (candidates) => find({ candidates }) },
      );
      if (result.carryover && JSON.stringify(result.carryover).length < longestCarryover)
        carryover = result.carryover;
      if (result.candidates) find({ candidates: result });
      if (result.complete) return;
    }
  });
}

/** Finds the candidates that are on show, if they are not the draft's true ones. */
export function analyseShown(): void {
  const { view, findings } = state;
  const marks = view && state.mode === "Solve" ? stateOf(view) : {};
  drop("shown");
  find({ otherCandidates: undefined });
  if (!view || !findings.verdict || !needsOtherCandidates()) return;
  const request =
    shown() === "simple"
      ? { command: "simple" }
      : { command: "candidates", counts: shown() === "counts" ? mostCounted : null };
  const show = (otherCandidates: Candidates) => find({ otherCandidates });
  work(
    "shown",
    shown() === "counts" ? "Counting for each candidate" : "Finding what follows",
    async (ask) =>
      show((await ask<Candidates>({ ...request, ...marks }, { onPartial: show })).result),
  );
}

export function needsOtherCandidates(): boolean {
  const hasMarks = state.view && state.mode === "Solve" && "state" in stateOf(state.view);
  return shown() === "simple" || shown() === "counts" || (shown() === "candidates" && !!hasMarks);
}

/** Finds what a player sees in a playtest, or at the stage of the fog that is on show. */
export function analysePlay(): void {
  const { view, findings } = state;
  if (!view || (state.mode !== "Playtest" && findings.stage === undefined)) return;
  const placed: CellName[] =
    state.mode === "Playtest"
      ? correctCells()
      : (findings.fog?.stages.slice(0, findings.stage).flatMap((stage) => stage.placed) ?? []);
  work("play", "Drawing", async (ask) =>
    find({ play: (await ask<Play>({ command: "play", puzzle: view.text, placed })).result }),
  );
}

export function analyse(view: View): void {
  if (view.clues.some(({ is_question, is_off }) => is_question && !is_off))
    return find({
      problem: {
        message: "A clue has ? as its value. Under Finish, Suggest lists the values that fit.",
      },
    });
  analysePlay();
  const task = async (ask: Ask) => {
    const verdict = (await ask<Verdict>({ command: "solve" })).result;
    find({ verdict });
    analyseShown();
    analysePlay();
    if (verdict.status === "none")
      return verdict.as_classic ? undefined : afterNoSolution(ask, view);
    findCandidates(view);
    if (verdict.status === "multiple") countSolutions();
    if (verdict.status === "unique" && view.fog)
      work("fog", "Checking the fog", async (askFog) =>
        find({ fog: (await askFog<Fog>({ command: "fog" })).result }),
      );
  };
  work("verdict", "Solving", task, (problem) => find({ problem }));
}
