import type { TargetedPointerEvent, VNode } from "preact";
import { useRef } from "preact/hooks";
import type { View } from "../../api";
import { placeOf, type Point } from "../../cells";
import { currentScene, digitsAt, type Scene, sightsIn } from "../../scene";
import { marks } from "../../solving/marks";
import { state } from "../../state";
import { onKey } from "../../tools/keys";
import { move, press, release } from "../../tools/pointer";
import { Elements } from "../parts";
import { Digits } from "./Digits";
import { Handling, Unfinished } from "./Handling";
import { OwnColours, OwnDigits } from "./OwnMarks";
import { Differences, Tints } from "./Reasons";
import { side } from "./shapes";

type Pointing = TargetedPointerEvent<SVGSVGElement>;

function pointOf({ clientX, clientY }: PointerEvent, board: SVGSVGElement): Point {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(board.getScreenCTM()?.inverse());
  return { x: x / side, y: y / side };
}

function spoken(view: View, scene: Scene): string {
  const { cursor, selection, mode } = state;
  const place = placeOf(cursor);
  const digits = place ? digitsAt(scene, place) : [];
  const isDark = mode === "Playtest" && (state.findings.play?.dark.includes(cursor) ?? true);
  const clues = view.clues.filter(
    ({ places, is_off, look }) =>
      places.includes(cursor) &&
      (mode !== "Playtest" || !(isDark || view.fog || is_off || look?.is_hidden)),
  );
  const own = mode === "Set" ? undefined : (marks().digits[cursor] ?? marks().centre[cursor]);
  return [
    cursor,
    ...(isDark ? ["in fog"] : clues.map(({ line }) => line)),
    ...(own ? [`you entered ${own.join(" ")}`] : []),
    ...(digits.length > 0 ? [`can be ${digits.join(" ")}`] : []),
    ...(selection.length > 1 ? [`${selection.length} cells selected`] : []),
  ].join("; ");
}

export function Board({ view }: { view: View }): VNode {
  /** The pointer that is down, and where it was last. */
  const down = useRef<{ id: number; point: Point } | undefined>(undefined);
  const margin = Math.max(0.75, view.margin + 0.05) * side;
  const [width, height] = [view.columns * side + 2 * margin, view.rows * side + 2 * margin];
  const scene = currentScene();
  const isAsPlayed = state.mode === "Playtest" || scene.sort === "stage";
  const sights = sightsIn(scene);

  const onDown = (event: Pointing) => {
    if (event.button !== 0 || !event.isPrimary) return;
    const point = pointOf(event, event.currentTarget);
    event.currentTarget.setPointerCapture(event.pointerId);
    event.currentTarget.focus({ preventScroll: true });
    down.current = { id: event.pointerId, point };
    press(point, event.shiftKey || event.ctrlKey || event.metaKey, event.timeStamp);
  };
  const onMove = (event: Pointing) => {
    if (down.current?.id !== event.pointerId) return;
    // Only a secure page is given the positions between two frames.
    const between = "getCoalescedEvents" in event ? event.getCoalescedEvents() : [];
    down.current.point = pointOf(event, event.currentTarget);
    move([...between.map((one) => pointOf(one, event.currentTarget)), down.current.point]);
  };
  // A stroke that the system breaks off counts as far as it went.
  const onUp = (event: Pointing) => {
    if (down.current?.id !== event.pointerId) return;
    release(event.type === "pointerup" ? pointOf(event, event.currentTarget) : down.current.point);
    down.current = undefined;
  };

  return (
    <div
      class={view.text === state.draft.text || !state.findings.problem ? "paper" : "paper outdated"}
    >
      <svg
        id="board"
        class={state.mode === "Set" && state.tool !== "select" ? "drawing" : undefined}
        viewBox={`${-margin} ${-margin} ${width} ${height}`}
        role="application"
        tabindex={0}
        aria-label={`Grid of ${view.rows} rows and ${view.columns} columns`}
        aria-describedby="how"
        onPointerDown={onDown}
        onPointerMove={onMove}
        onPointerUp={onUp}
        onPointerCancel={onUp}
        onKeyDown={onKey}
      >
        <g aria-hidden="true">
          {sights.map(({ picture }, i) => (
            <Elements
              key={i}
              svg={picture}
              name={sights.length > 1 ? "unknowns half" : "unknowns"}
            />
          ))}
          {!isAsPlayed && <Tints view={view} scene={scene} />}
          {!isAsPlayed && <Elements svg={view.off_picture} name="off" />}
          <Elements
            svg={isAsPlayed ? (state.findings.play?.picture ?? "") : view.picture}
            name="clues"
          />
          {state.mode !== "Set" && <OwnColours view={view} />}
          {isAsPlayed && <Tints view={view} scene={scene} />}
          <Digits view={view} scene={scene} />
          {state.mode !== "Set" && <OwnDigits view={view} scene={scene} />}
          <Differences view={view} scene={scene} />
          {!isAsPlayed && <Unfinished view={view} />}
          <Handling view={view} />
        </g>
      </svg>
      <p class="unseen" aria-live="polite">
        {spoken(view, scene)}
      </p>
    </div>
  );
}
