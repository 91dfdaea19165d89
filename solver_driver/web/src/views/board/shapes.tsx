import type { VNode } from "preact";
import type { CellName } from "../../api";
import { distinct, placeOf, type Point } from "../../cells";

/** The solver's pictures have this many units to a cell. */
export const side = 60;

export const pointsOf = (points: Point[]): string =>
  points.map(({ x, y }) => `${x * side},${y * side}`).join(" ");

/** One shape for each cell, drawn from its top left corner. */
export function OnCells({
  cells,
  name,
  fill,
  children,
}: {
  cells: CellName[];
  name: string;
  fill?: string;
  children?: VNode;
}): VNode {
  return (
    <g class={name} fill={fill}>
      {distinct(cells).map((cell) => {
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

/** One line around each group of cells that share edges. */
export function Outline({ cells, name }: { cells: CellName[]; name: string }): VNode {
  const all = new Set(cells);
  const edges = [...all].flatMap((cell) => {
    const { row = NaN, column = NaN } = placeOf(cell) ?? {};
    const [left, top] = [(column - 1) * side, (row - 1) * side];
    const lacks = (down: number, right: number) =>
      !isNaN(row) && !all.has(`r${row + down}c${column + right}`);
    return [
      lacks(-1, 0) ? `M${left} ${top}h${side}` : "",
      lacks(1, 0) ? `M${left} ${top + side}h${side}` : "",
      lacks(0, -1) ? `M${left} ${top}v${side}` : "",
      lacks(0, 1) ? `M${left + side} ${top}v${side}` : "",
    ];
  });
  return <path class={name} d={edges.join("")} />;
}
