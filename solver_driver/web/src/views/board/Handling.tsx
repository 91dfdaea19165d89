// What the setter has in hand: the selection, the chosen clue, and the stroke under way.
import type { VNode } from "preact";
import type { View } from "../../api";
import { centreOf, middleOf } from "../../cells";
import { chosenItems } from "../../items";
import { state } from "../../state";
import { handles } from "../../tools/select";
import { OnCells, Outline, pointsOf, side } from "./shapes";

/** The lines and the point that the symmetry mirrors in, from corner to corner of a unit square. */
const axes: Record<string, string | undefined> = {
  "left-right": "M.5 0V1",
  "top-bottom": "M0 .5H1",
  diagonal: "M0 0L1 1",
  antidiagonal: "M0 1L1 0",
  "half-turn": "M.47 .5h.06M.5 .47v.06",
  "quarter-turn": "M.47 .5h.06M.5 .47v.06",
};

export function Unfinished({ view }: { view: View }): VNode {
  const entries = view.clues.filter(({ is_question, lacks_value }) => is_question || lacks_value);
  return (
    <g class="unfinished">
      {entries.map(({ id, places }) => {
        const { x, y } = middleOf(places.slice(0, places.length <= 4 ? 4 : 1).map(centreOf));
        return (
          !isNaN(x) && (
            <g key={id}>
              <Outline name="unfinished-outline" cells={places} />
              <circle cx={x * side} cy={y * side} r={13} />
              <text x={x * side} y={y * side + 7}>
                ?
              </text>
            </g>
          )
        );
      })}
    </g>
  );
}

export function Handling({ view }: { view: View }): VNode {
  const { stroke, selection, cursor, firstHalf, pointedAt, mode } = state;
  const chosen = chosenItems();
  const isSetting = mode === "Set";
  const axis = isSetting ? axes[state.options.mirror] : undefined;
  const lit = chosen.flatMap(({ tool, parts }) => (tool === "fog trigger" ? parts.flat() : []));
  return (
    <>
      {axis && (
        <path
          class="axis"
          d={axis}
          transform={`scale(${view.columns * side} ${view.rows * side})`}
        />
      )}
      <OnCells name="pointed" cells={[...pointedAt, ...lit]} />
      <OnCells name="first-half" cells={firstHalf ?? []} />
      <OnCells name="selection" cells={stroke ? [] : selection}>
        <rect width={side} height={side} />
      </OnCells>
      <Outline name="selection-outline" cells={stroke ? [] : selection} />
      <Outline name="chosen" cells={chosen.flatMap(({ places }) => places)} />
      <OnCells name="handles" cells={handles()}>
        <circle cx={side / 2} cy={side / 2} r={21} />
      </OnCells>
      <OnCells name="stroke" cells={stroke?.cells ?? []} />
      <polyline class="path" points={pointsOf(stroke?.path ?? [])} />
      {stroke?.spot && (
        <circle class="spot" cx={stroke.spot.x * side} cy={stroke.spot.y * side} r={11} />
      )}
      {state.isPicking && <OnCells name="cursor" cells={[cursor]} />}
    </>
  );
}
