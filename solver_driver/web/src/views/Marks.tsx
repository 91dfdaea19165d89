// What the solver has found, drawn over and under the clues. Each colour comes with a shape.
import type { VNode } from "preact";
import type { CellName, Solution, View } from "../api";
import { at, cellsOf, nameOf, type Place, placeOf, placesOf } from "../cells";
import { digitTool } from "../drawing";
import { state } from "../state";

export const side = 60;

/** One shape for each cell, drawn from its top left corner. */
export function OnCells({
  cells,
  name,
  children,
}: {
  cells: CellName[];
  name: string;
  children?: VNode;
}): VNode {
  return (
    <g class={name}>
      {[...new Set(cells)].map((cell) => {
        const place = placeOf(cell);
        return (
          place && (
            <g
              key={cell}
              data-cell={cell}
              transform={`translate(${(place.column - 1) * side} ${(place.row - 1) * side})`}
            >
              {children ?? <rect x={2} y={2} width={side - 4} height={side - 4} rx={4} />}
            </g>
          )
        );
      })}
    </g>
  );
}

export const stepOnShow = (): NonNullable<typeof state.findings.steps>[number] | undefined =>
  state.tab === "Steps" ? state.findings.steps?.[state.findings.step ?? 0] : undefined;

/** A cell's digit, and its second if it has one. */
const heldIn = ({ grid, second_digits }: Solution, place: Place): number[] =>
  [at(grid, place), at(second_digits, place)].filter((digit) => typeof digit === "number");

const inWords = (solution: Solution, place: Place): string => heldIn(solution, place).join("&");

/** The solutions whose digits are in the grid, where it does not show candidates. */
function solutionsOnShow(): Solution[] | undefined {
  const { verdict } = state.findings;
  if (stepOnShow() || state.shown === "nothing") return undefined;
  return state.shown === "two" || verdict?.status === "unique"
    ? (verdict?.solutions ?? [])
    : undefined;
}

export function differingCells(view: View): CellName[] {
  const [a, b] = state.findings.verdict?.solutions ?? [];
  return a && b
    ? cellsOf(view).flatMap((place) =>
        inWords(a, place) === inWords(b, place) ? [] : nameOf(place),
      )
    : [];
}

export function digitsAt(place: Place): number[] {
  const [step, solutions] = [stepOnShow(), solutionsOnShow()];
  if (step) return at(step.candidates, place) ?? [];
  if (solutions) return [...new Set(solutions.flatMap((solution) => heldIn(solution, place)))];
  if (state.shown === "nothing") return [];
  const { candidates } = state.findings;
  return at(candidates?.held ?? candidates?.candidates, place) ?? [];
}

/** Digits in a row. A given hides the middle of its cell, so there they stand at the foot. */
function Caption(caption: { place: Place; name: string; size?: number; children: string }): VNode {
  const { place, name, size, children } = caption;
  return (
    <text
      class={name}
      style={{ fontSize: size ?? 12 }}
      x={(place.column - 0.5) * side}
      y={(place.row - 1) * side + (size === undefined ? 57 : 38)}
    >
      {children}
    </text>
  );
}

/** All that a given cell may hold, if it may have a second digit. */
function UnderGiven({ place }: { place: Place }): VNode | null {
  const digits = stepOnShow() ? [] : digitsAt(place);
  if (digits.length < 2) return null;
  return (
    <Caption place={place} name="either under">
      {digits.join(" ")}
    </Caption>
  );
}

function Pair({ place, isGiven }: { place: Place; isGiven: boolean }): VNode {
  const held = [...new Set(solutionsOnShow()?.map((solution) => inWords(solution, place)))];
  const [name, size] = held.length > 1 ? ["either pair", 14] : ["sure pair", 24];
  return (
    <Caption place={place} name={name} size={isGiven ? undefined : size}>
      {held.join("/")}
    </Caption>
  );
}

function Digits({ place, view }: { place: Place; view: View }): VNode | VNode[] {
  const [x, y, digits, step] = [
    (place.column - 1) * side,
    (place.row - 1) * side,
    digitsAt(place),
    stepOnShow(),
  ];
  const here = ({ cell }: { cell?: CellName }) => cell === nameOf(place);
  const placed = step?.places.find((entry) => here(entry) && entry.digit !== undefined)?.digit;
  if (placed !== undefined || digits.length === 1) {
    return (
      <text class={placed === undefined ? "sure" : "sure placed"} x={x + side / 2} y={y + 43}>
        {placed ?? digits[0]}
      </text>
    );
  }
  if (state.shown === "two" && !step) {
    return (
      <text class="either" x={x + side / 2} y={y + 37}>
        {digits.join("/")}
      </text>
    );
  }
  const [least, most] = view.digits;
  const across = Math.max(3, Math.ceil(Math.sqrt(most - least + 1)));
  const pitch = 45 / across;
  return digits.map((digit) => {
    const [left, top] = [
      x + 8.5 + pitch * (((digit - least) % across) + 0.5),
      y + 9 + pitch * (Math.floor((digit - least) / across) + 0.5),
    ];
    const isRemoved = step?.removes.some((entry) => here(entry) && entry.digit === digit);
    return (
      <g key={digit} class={isRemoved ? "removed" : undefined}>
        <text x={left} y={top + 0.33 * pitch} font-size={pitch * (most > 9 ? 0.8 : 1.05)}>
          {digit}
        </text>
        {isRemoved && <path d={`M${left - 6} ${top + 6}l12-12`} />}
      </g>
    );
  });
}

export function Tints(): VNode {
  const { conflict, candidates } = state.findings;
  const step = stepOnShow();
  return (
    <>
      <OnCells name="conflict" cells={conflict?.conflict.flatMap(placesOf) ?? []} />
      <OnCells
        name="targets"
        cells={step || state.shown === "nothing" ? [] : (candidates?.targets ?? [])}
      >
        <g>
          <rect width={side} height={side} />
          <path d="M48 56h8v-8" />
        </g>
      </OnCells>
      <OnCells name="lit" cells={step?.cells ?? []} />
      <OnCells
        name="changed"
        cells={step ? [...step.places, ...step.removes].flatMap(({ cell }) => cell ?? []) : []}
      />
    </>
  );
}

export function Marks({ view }: { view: View }): VNode {
  const kind = digitTool()?.name;
  const given = new Set(
    view.clues.flatMap(({ clue, places, is_off, is_question }) =>
      clue.clue === kind && !is_off && !is_question ? places : [],
    ),
  );
  return (
    <>
      <g class="digits">
        {cellsOf(view).map((place) => {
          const name = nameOf(place);
          if (solutionsOnShow()?.some((solution) => heldIn(solution, place).length > 1))
            return <Pair key={name} place={place} isGiven={given.has(name)} />;
          if (given.has(name)) return <UnderGiven key={name} place={place} />;
          return <Digits key={name} place={place} view={view} />;
        })}
      </g>
      <OnCells
        name="differ"
        cells={stepOnShow() || state.shown === "nothing" ? [] : differingCells(view)}
      >
        <path d="M47 2h11v11z" />
      </OnCells>
      <OnCells
        name="question"
        cells={view.clues.flatMap(({ is_question, places }) => (is_question ? places : []))}
      >
        <text x={30} y={43}>
          ?
        </text>
      </OnCells>
    </>
  );
}
