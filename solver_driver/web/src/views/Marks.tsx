// What the solver has found, drawn over and under the clues. Each colour comes with a shape.
import type { VNode } from "preact";
import type { CellName, View } from "../api";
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

export function differingCells(view: View): CellName[] {
  const [a, b] = state.findings.verdict?.solutions ?? [];
  return a && b
    ? cellsOf(view).flatMap((place) =>
        at(a.grid, place) === at(b.grid, place) ? [] : nameOf(place),
      )
    : [];
}

export function digitsAt(place: Place): number[] {
  const { verdict, candidates } = state.findings;
  const inSolutions = verdict?.solutions.flatMap(({ grid }) => at(grid, place) ?? []) ?? [];
  const step = stepOnShow();
  if (step) return at(step.candidates, place) ?? [];
  if (state.shown === "nothing") return [];
  return state.shown === "two" || verdict?.status === "unique"
    ? [...new Set(inSolutions)]
    : (at(candidates?.candidates, place) ?? []);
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
        {cellsOf(view).map(
          (place) =>
            !given.has(nameOf(place)) && <Digits key={nameOf(place)} place={place} view={view} />,
        )}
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
