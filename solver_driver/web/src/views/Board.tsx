import type { TargetedPointerEvent, VNode } from "preact";
import { useRef } from "preact/hooks";
import type { CellName, View } from "../api";
import { nameOf, placeOf } from "../cells";
import { extendTo, finishGesture, pick, press, toolInHand } from "../drawing";
import { state } from "../state";
import { digitsAt, Marks, OnCells, side, Tints } from "./Marks";
import { Elements } from "./parts";

type Pointing = TargetedPointerEvent<SVGSVGElement>;

// During a drag only the middle of a cell counts, so that a line can cut a corner.
function cellUnder(event: Pointing, view: View, onlyMiddle: boolean): CellName | undefined {
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(
    event.currentTarget.getScreenCTM()?.inverse(),
  );
  const [row, column] = [Math.floor(y / side) + 1, Math.floor(x / side) + 1];
  const offCentre = Math.hypot(x / side - column + 0.5, y / side - row + 0.5);
  const isOnBoard = row >= 0 && column >= 0 && row <= view.rows + 1 && column <= view.columns + 1;
  return isOnBoard && (!onlyMiddle || offCentre < 0.45) ? nameOf({ row, column }) : undefined;
}

function spoken(view: View): string {
  const place = placeOf(state.cursor);
  const digits = place ? digitsAt(place) : [];
  const clues = view.clues
    .filter(({ places }) => places.includes(state.cursor))
    .map(({ line }) => line);
  const picked = state.picks.length > 0 ? [`picked ${state.picks.join(" ")}`] : [];
  return [
    state.cursor,
    ...clues,
    ...(digits.length > 0 ? [`can be ${digits.join(" ")}`] : []),
    ...picked,
  ].join("; ");
}

export function Board({ view }: { view: View }): VNode {
  const drag = useRef<{ start: CellName; hasMoved: boolean } | undefined>(undefined);
  const margin = Math.max(0.85, view.margin + 0.1) * side;
  const [width, height] = [view.columns * side + 2 * margin, view.rows * side + 2 * margin];
  const selected = view.clues.find(({ id }) => id === state.selected)?.places ?? [];
  const path = state.picks
    .flatMap((cell) => placeOf(cell) ?? [])
    .map(({ row, column }) => `${(column - 0.5) * side},${(row - 0.5) * side}`);

  const onDown = (event: Pointing) => {
    const start = event.button === 0 && event.isPrimary ? cellUnder(event, view, false) : undefined;
    if (start === undefined) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    drag.current = { start, hasMoved: false };
    pick(start);
  };
  const onMove = (event: Pointing) => {
    const cell = drag.current && event.isPrimary ? cellUnder(event, view, true) : undefined;
    if (!drag.current || cell === undefined || cell === state.cursor) return;
    if (!drag.current.hasMoved) extendTo(drag.current.start);
    drag.current.hasMoved = true;
    extendTo(cell);
  };
  const onUp = () => {
    if (drag.current && finishGesture(drag.current.hasMoved))
      document.getElementById("value")?.focus({ preventScroll: true });
    drag.current = undefined;
  };
  const onKey = (event: KeyboardEvent) => {
    if (!event.ctrlKey && !event.metaKey && !event.altKey && press(event.key, event.shiftKey, view))
      event.preventDefault();
  };

  return (
    <div
      class={view.text === state.draft.text || !state.findings.problem ? "paper" : "paper outdated"}
    >
      <svg
        id="board"
        class={toolInHand() ? "drawing" : undefined}
        viewBox={`${-margin} ${-margin} ${width} ${height}`}
        role="application"
        tabindex={0}
        aria-label={`Grid of ${view.rows} rows and ${view.columns} columns`}
        aria-describedby="keys"
        onPointerDown={onDown}
        onPointerMove={onMove}
        onPointerUp={onUp}
        onPointerCancel={() => (drag.current = undefined)}
        onKeyDown={onKey}
      >
        <g aria-hidden="true">
          <Elements
            svg={
              state.shown === "nothing" || state.tab === "Steps"
                ? ""
                : (state.findings.unknownPicture ?? "")
            }
          />
          <Tints />
          <Elements svg={view.off_picture} name="off" />
          <Elements svg={view.picture} name="clues" />
          <Marks view={view} />
          <OnCells name="pointed" cells={[...state.pointedAt, ...selected]} />
          <OnCells name="picks" cells={state.picks} />
          <polyline class="path" points={path.join(" ")} />
          <OnCells name="cursor" cells={[state.cursor]} />
        </g>
      </svg>
      <p class="unseen" aria-live="polite">
        {spoken(view)}
      </p>
    </div>
  );
}
