// The pen of the solving modes. It draws between centres, or along edges if it starts on a corner.
import { distance, type Point, spotNear } from "../cells";
import { setMarks } from "../solving/entering";
import { marks, type PenLine } from "../solving/marks";
import { state } from "../state";
import { alongPoints } from "./drawings";
import type { Machine } from "./machine";

const joinsTheSame = (a: PenLine, b: PenLine) =>
  distance(a.from, b.from) + distance(a.to, b.to) === 0 ||
  distance(a.from, b.to) + distance(a.to, b.from) === 0;

// A line with no length is a cross. A stroke that starts along a line erases.
function drawWithPen(points: Point[]) {
  const { colour } = state.options;
  const lines = points.slice(1).map((to, i) => ({ from: points[i] ?? to, to, colour }));
  const others = marks().lines.filter((old) => !lines.some((line) => joinsTheSame(old, line)));
  const erases = marks().lines.some((old) => lines[0] && joinsTheSame(old, lines[0]));
  setMarks({ lines: erases ? others : [...others, ...lines] });
}

export const penMachine: Machine = {
  press(point, { view }) {
    const spot = spotNear(point);
    const isOnCorners = Number.isInteger(spot.x) && Number.isInteger(spot.y);
    return alongPoints(point, view, isOnCorners, (points) =>
      drawWithPen(points.length > 1 ? points : [spot, spot]),
    );
  },
};
