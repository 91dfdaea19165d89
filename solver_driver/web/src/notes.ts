// The sentences that stand above the lists under Finish.
import type { Redundancy, Suggestions } from "./api";
import { counted } from "./words";

function onValues({ suggestions, tried, tried_all, complete }: Suggestions): string {
  const found =
    suggestions.length === 0 && complete
      ? "No value leaves a solution."
      : "These values leave a solution.";
  return tried && !tried_all
    ? `${found} Only the numbers from ${tried[0]} to ${tried[1]} and the products of the clue's cells were tried.`
    : found;
}

function onNoSolution({ as_classic, gaps_matter }: Suggestions): string {
  if (as_classic) return "There is no solution as Nobody Home. Make it a classic sudoku first.";
  return gaps_matter
    ? "There is no solution, and no single clue of these kinds gives one. Under a negative rule, several clues may be missing."
    : "There is no solution, so no further clue can help.";
}

function onClues(found: Suggestions, before: NonNullable<Suggestions["before"]>): string {
  const isEmpty = found.suggestions.length === 0;
  if (before.complete && before.count === 1)
    return "The puzzle is unique already, so it needs no further clue.";
  if (before.complete && before.count === 0 && isEmpty) return onNoSolution(found);
  return (
    `The puzzle has ${before.complete ? "" : "at least "}${counted(before.count, "solution")}` +
    (found.samples > 0
      ? `, too many to go through, so the clues are ranked by ${found.samples} samples.`
      : ".") +
    (isEmpty && found.complete ? " No clue of these kinds tells them apart." : "")
  );
}

export const noteOnSuggestions = (found: Suggestions): string =>
  (found.before ? onClues(found, found.before) : onValues(found)) +
  (found.complete ? "" : " Time ran out, so there may be others, and better ones.");

export function noteOnRedundancy({ status, redundant, complete }: Redundancy): string {
  if (status === "unknown") return "The puzzle was not solved in time.";
  if (status !== "unique")
    return `The puzzle has ${status === "none" ? "no solution" : "several solutions"}, so no clue is redundant.`;
  return (
    `${counted(redundant.length, "clue")} can be dropped${redundant.length > 0 ? ", each alone" : ""}.` +
    (complete ? "" : " Time ran out, so there may be more.")
  );
}
