// What is found out after each edit, the quickest first.
import { type Ask, work } from "./activity";
import type { Candidates, Clue, Conflict, Count, Fix, Requirements, Verdict, View } from "./api";
import { cellsOf } from "./cells";
import { find } from "./state";

// A `require` has no cells of its own. Those that it reads are lit, unless that is the whole grid.
async function withCellsRead(ask: Ask, clues: Clue[], view: View): Promise<Clue[]> {
  const { requirements } = (await ask<Requirements>({ command: "requirements" })).result;
  return clues.map((clue) => {
    const cells = requirements.find((one) => one.clue.id === clue.id)?.places;
    return cells && cells.length < cellsOf(view).length ? { ...clue, cells } : clue;
  });
}

async function afterNoSolution(ask: Ask, view: View) {
  const conflict = (await ask<Conflict>({ command: "why", time_limit: 10 })).result;
  find({ conflict });
  if (conflict.conflict.some(({ expression }) => expression !== undefined))
    find({
      conflict: { ...conflict, conflict: await withCellsRead(ask, conflict.conflict, view) },
    });
  find({ fix: (await ask<Fix>({ command: "why", fix: true, time_limit: 10 })).result });
}

async function countSolutions(ask: Ask) {
  const { result } = await ask<Count>({ command: "count", limit: 5000, time_limit: 0.3 });
  find({ count: result });
  if (!result.complete)
    find({ count: (await ask<Count>({ command: "count", estimate: true })).result });
}

async function findCandidates(ask: Ask) {
  find({ candidates: (await ask<Candidates>({ command: "candidates" })).result });
}

export function analyse(view: View): void {
  if (view.clues.some(({ is_question, is_off }) => is_question && !is_off))
    return find({
      problem: {
        message: "A clue has ? as its value. Under Finish, Suggest lists the values that fit.",
      },
    });
  const task = async (ask: Ask) => {
    const verdict = (await ask<Verdict>({ command: "solve" })).result;
    find({ verdict });
    if (verdict.status === "none" && !verdict.as_classic) await afterNoSolution(ask, view);
    if (verdict.status === "multiple")
      await Promise.all([findCandidates(ask), countSolutions(ask)]);
    if (verdict.status !== "unique") return;
    if (verdict.solutions[0]?.unknowns) {
      const drawn = await ask<View>({
        command: "draft",
        solved: JSON.stringify(verdict.solutions[0]),
      });
      find({ unknownPicture: drawn.result.unknown_picture });
    }
    await findCandidates(ask);
  };
  void work("analysis", "Solving", task, (problem) => find({ problem }));
}
