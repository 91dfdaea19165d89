// What the setter has entered while solving along or in a playtest.
import type { VNode } from "preact";
import type { View } from "../../api";
import { cellsOf, nameOf, type Place } from "../../cells";
import { colourNumbered } from "../../colours";
import { givenCells } from "../../items";
import { digitsAt, isOpen, type Scene } from "../../scene";
import { marks } from "../../solving/marks";
import { state } from "../../state";
import { Caption } from "./Digits";
import { pointsOf, side } from "./shapes";

/** Where SudokuPad puts the first corner mark, the second and so on. */
const corners = [
  [11, 16],
  [49, 16],
  [11, 55],
  [49, 55],
  [30, 16],
  [30, 55],
  [11, 35],
  [49, 35],
  [20, 16],
  [40, 16],
];

export function OwnColours({ view }: { view: View }): VNode {
  return (
    <g class="own-colours">
      {cellsOf(view).flatMap(({ row, column }) =>
        (marks().colours[nameOf({ row, column })] ?? []).map((colour, i, all) => (
          <rect
            key={`${row} ${column} ${colour}`}
            data-cell={nameOf({ row, column })}
            x={(column - 1 + i / all.length) * side}
            y={(row - 1) * side}
            width={side / all.length}
            height={side}
            fill={colourNumbered(colour)}
          />
        )),
      )}
      {marks().lines.map(({ from, to, colour }, i) =>
        from.x === to.x && from.y === to.y ? (
          <path
            key={i}
            stroke={colourNumbered(colour)}
            d={`M${from.x * side - 8} ${from.y * side - 8}l16 16m0-16l-16 16`}
          />
        ) : (
          <polyline key={i} stroke={colourNumbered(colour)} points={pointsOf([from, to])} />
        ),
      )}
    </g>
  );
}

function InOneCell({ place, view, scene }: { place: Place; view: View; scene: Scene }): VNode {
  const name = nameOf(place);
  const [[digit] = [], centre = [], corner = []] = [
    marks().digits[name],
    marks().centre[name],
    marks().corner[name],
  ];
  const [left, top] = [(place.column - 1) * side, (place.row - 1) * side];
  const hasAnswers =
    scene.sort === "candidates" ||
    (scene.sort === "solutions" && state.findings.verdict?.status === "unique");
  const look = (one: number) =>
    hasAnswers && !digitsAt(scene, place).includes(one) && !isOpen(scene, place, one)
      ? "wrong"
      : undefined;
  if (digit !== undefined)
    return (
      <Caption place={place} name={`trial ${look(digit) ?? ""}`} size={37}>
        {digit}
      </Caption>
    );
  if (scene.sort === "step") return <></>;
  const gap = view.digits[1] > 9 ? " " : "";
  const shift = view.labelled.includes(name) ? 11 : 0;
  return (
    <>
      {centre.length > 0 && (
        <text
          class="centre"
          x={left + side / 2}
          y={top + 36}
          font-size={Math.min(17, 92 / (centre.join(gap).length || 1))}
        >
          {centre.map((one, i) => (
            <tspan key={one} class={look(one)}>
              {(i > 0 ? gap : "") + String(one)}
            </tspan>
          ))}
        </text>
      )}
      {corner.map((one, i) => {
        const [x = 0, y = 0] = corners[i % corners.length] ?? [];
        return (
          <text
            key={one}
            class={`corner ${look(one) ?? ""}`}
            x={left + x}
            y={top + y + (i === 0 ? shift : 0)}
          >
            {one}
          </text>
        );
      })}
    </>
  );
}

export function OwnDigits({ view, scene }: { view: View; scene: Scene }): VNode {
  const dark = state.mode === "Playtest" ? (state.findings.play?.dark ?? []) : [];
  const given = new Set(givenCells(view).filter((cell) => !dark.includes(cell)));
  const { digits, centre, corner } = marks();
  return (
    <g class="own-digits">
      {cellsOf(view).map((place) => {
        const name = nameOf(place);
        return (
          !given.has(name) &&
          (digits[name] ?? centre[name] ?? corner[name]) && (
            <InOneCell key={name} place={place} view={view} scene={scene} />
          )
        );
      })}
    </g>
  );
}
