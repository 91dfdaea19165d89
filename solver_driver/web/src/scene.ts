// What the solver's part of the grid shows at the moment.
import { needsOtherCandidates } from "./analysis";
import type { Candidates, CellName, Fact, Marks, Sight, Solution, Step, View } from "./api";
import { at, cellsOf, nameOf, type Place } from "./cells";
import { shown, state } from "./state";

export type Scene =
  | { sort: "nothing" }
  | { sort: "stage"; placed: CellName[]; lit: CellName[]; solution?: Solution }
  | { sort: "step"; step: Step; facts: Fact[]; candidates?: Marks; sight?: Sight }
  | { sort: "solutions"; solutions: Solution[] }
  | { sort: "candidates"; found: Candidates };

function stepScene(): Scene | undefined {
  const { hint, steps = [], step = 0, stage, fog, verdict } = state.findings;
  const hinted = hint?.isWhole ? hint.steps.at(-1) : undefined;
  if (hint && hinted) {
    const facts = hint.steps.flatMap(({ learns = [] }) => learns);
    return { sort: "step", step: hinted, facts, candidates: hint.candidates, sight: hint.sight };
  }
  if (state.tab !== "Steps" || state.mode !== "Set") return undefined;
  if (stage !== undefined && fog) {
    const placed = fog.stages.slice(0, stage).flatMap((one) => one.placed);
    return {
      sort: "stage",
      placed,
      lit: fog.stages[stage - 1]?.lit ?? [],
      solution: verdict?.solutions[0],
    };
  }
  const own = steps[step];
  if (!own) return undefined;
  const cited = (own.cites ?? []).flatMap((number) => steps[number - 1]?.learns ?? []);
  const facts = [...(own.learns ?? []), ...cited];
  return { sort: "step", step: own, facts, candidates: own.candidates, sight: own.sight };
}

export function currentScene(): Scene {
  const { verdict, candidates, otherCandidates } = state.findings;
  const all = verdict?.solutions ?? [];
  const step = stepScene();
  if (step) return step;
  if (shown() === "nothing") return { sort: "nothing" };
  if (shown() === "first" || shown() === "second")
    return { sort: "solutions", solutions: shown() === "first" ? all.slice(0, 1) : all.slice(-1) };
  if (shown() === "two" || (verdict?.status === "unique" && !needsOtherCandidates()))
    return { sort: "solutions", solutions: all };
  const found = needsOtherCandidates() ? otherCandidates : candidates;
  return found ? { sort: "candidates", found } : { sort: "nothing" };
}

export function sightsIn(scene: Scene): Sight[] {
  if (scene.sort === "solutions") return scene.solutions.map(({ sight }) => sight);
  if (scene.sort === "candidates") return [scene.found.sight];
  return scene.sort === "step" && scene.sight ? [scene.sight] : [];
}

/** A cell's digit, and its second if it has one. */
export const heldIn = ({ grid, second_digits }: Solution, place: Place): number[] =>
  [at(grid, place), at(second_digits, place)].filter((digit) => typeof digit === "number");

export function differingCells(view: View): CellName[] {
  const [a, b] = state.findings.verdict?.solutions ?? [];
  return a && b
    ? cellsOf(view).flatMap((place) =>
        String(heldIn(a, place)) === String(heldIn(b, place)) ? [] : nameOf(place),
      )
    : [];
}

/** The digits that a cell is known to be able to hold. */
export function digitsAt(scene: Scene, place: Place): number[] {
  switch (scene.sort) {
    case "step":
      return at(scene.candidates, place) ?? [];
    case "stage":
      return scene.solution && scene.placed.includes(nameOf(place))
        ? heldIn(scene.solution, place)
        : [];
    case "solutions":
      return [...new Set(scene.solutions.flatMap((solution) => heldIn(solution, place)))];
    case "candidates":
      return at(scene.found.held ?? scene.found.candidates, place) ?? [];
    default:
      return [];
  }
}

/** Whether the search has neither found the digit there nor ruled it out. */
export function isOpen(scene: Scene, place: Place, digit: number): boolean {
  const impossible = scene.sort === "candidates" ? at(scene.found.impossible, place) : undefined;
  return (
    impossible !== undefined &&
    !impossible.includes(digit) &&
    !digitsAt(scene, place).includes(digit)
  );
}
