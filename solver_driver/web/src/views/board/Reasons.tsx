// The cells that a step, a conflict or a hint speaks of. Each colour comes with a shape or a sign.
import type { VNode } from "preact";
import type { CellName, Fact, View } from "../../api";
import { cellsOf } from "../../cells";
import { placesOf } from "../../items";
import { differingCells, type Scene } from "../../scene";
import { shown, state } from "../../state";
import { OnCells, side } from "./shapes";

/** Each is a colour, and a letter that the cells have in their corner. */
export const groupColours = ["#3C9BE8", "#F29324", "#B45FD8", "#48B860", "#E5484D", "#A0693C"];
export const groupLetter = (group: number): string => String.fromCharCode(65 + group);

export interface Group {
  cells: CellName[];
  means: string;
}

function groupsIn({ fact, cells = [], times = [], classes = [], patterns = [] }: Fact): Group[] {
  if (fact === "equal") return [{ cells, means: "hold the same digit" }];
  if (fact === "classes") {
    const ways = cells.map((_, i) => patterns.map((pattern) => classes[pattern[i] ?? 0]?.join("")));
    return [...new Set(ways.map(String))].map((way) => ({
      cells: cells.filter((_, i) => String(ways[i]) === way),
      means: `are alike: ${[...new Set(way.split(","))].map((digits) => `all from ${digits}`).join(", or ")}`,
    }));
  }
  const [more, less] = [1, -1].map((sign) => cells.filter((_, i) => (times[i] ?? 0) * sign > 0));
  const what = fact === "total" ? "sum" : "set of digits";
  return less?.length
    ? [
        { cells: more ?? [], means: `are one side of the ${what}` },
        { cells: less, means: "are the other side" },
      ]
    : [{ cells, means: `make the ${what}` }];
}

/** More than a few groups could not be told apart. */
export const groupsOf = (facts: Fact[]): Group[] =>
  facts
    .flatMap(groupsIn)
    .filter(({ cells }) => cells.length > 0)
    .slice(0, groupColours.length);

export function Tints({ view, scene }: { view: View; scene: Scene }): VNode {
  const { conflict, candidates, hint } = state.findings;
  const isPlain =
    state.mode === "Set" && (scene.sort === "candidates" || scene.sort === "solutions");
  const step = scene.sort === "step" ? scene.step : undefined;
  const groups = scene.sort === "step" ? groupsOf(scene.facts) : [];
  // A rule that reads every cell would only dim the grid.
  const named = step && step.cells.length < cellsOf(view).length ? step.cells : [];
  const blamed = state.mode === "Playtest" ? [] : (conflict?.conflict.flatMap(placesOf) ?? []);
  return (
    <>
      <OnCells name="conflict" cells={[...blamed, ...(hint?.mistakes ?? [])]} />
      <OnCells name="targets" cells={isPlain ? (candidates?.targets ?? []) : []}>
        <g>
          <rect width={side} height={side} />
          <path d="M48 56h8v-8" />
        </g>
      </OnCells>
      <OnCells name="lit" cells={scene.sort === "stage" ? scene.lit : named} />
      {groups.map(({ cells }, i) => (
        <OnCells key={i} name="group" cells={cells} fill={groupColours[i]}>
          <g>
            <rect x={2} y={2} width={side - 4} height={side - 4} rx={4} />
            <text x={54 - 9 * Math.floor(i / 2)} y={i % 2 === 0 ? 11 : 57}>
              {groupLetter(i)}
            </text>
          </g>
        </OnCells>
      ))}
      <OnCells
        name="changed"
        cells={[...(step?.places ?? []), ...(step?.removes ?? [])].flatMap(
          ({ cell, cells }) => cell ?? cells ?? [],
        )}
      />
    </>
  );
}

export function Differences({ view, scene }: { view: View; scene: Scene }): VNode {
  const isWanted =
    state.mode === "Set" &&
    ["candidates", "solutions"].includes(scene.sort) &&
    shown() !== "simple";
  return (
    <OnCells name="differ" cells={isWanted ? differingCells(view) : []}>
      <path d="M49 2h9v9z" />
    </OnCells>
  );
}
