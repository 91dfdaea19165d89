// From the positions of a pointer to the cells that it was meant to pass through.
import type { CellName } from "../api";
import { cellAt, centreOf, distance, type Point, touch } from "../cells";

export interface StrokeOptions {
  /** A path may come back to a cell, and going back one step takes that step away. */
  isPath: boolean;
  accepts: (cell: CellName) => boolean;
  /** Cells that come before the first, and that the stroke may go back over. */
  before?: CellName[];
}

/** How far from a cell's centre a pointer is still well inside it. */
const inside = 0.42;
/** The corners do not count, so that a line can go diagonally. */
const insideDiagonally = 0.62;

export class Stroke {
  cells: CellName[];
  end: Point;
  #hasLeft = false;

  constructor(
    readonly start: Point,
    private readonly options: StrokeOptions,
  ) {
    this.end = start;
    this.cells = [...(options.before ?? []), ...[cellAt(start)].filter(options.accepts)];
    this.#last = cellAt(start);
  }

  #last: CellName;

  /** Whether it has reached a second cell, even if it came back. */
  get isDrag(): boolean {
    return this.#hasLeft;
  }

  /** A quick hand skips cells between two events, so the way between them is walked. */
  moveTo(point: Point): void {
    const from = this.end;
    const steps = Math.ceil(distance(from, point) / 0.05);
    for (let i = 1; i <= steps; i++) {
      const share = i / steps;
      this.#visit(
        { x: from.x + (point.x - from.x) * share, y: from.y + (point.y - from.y) * share },
        insideDiagonally,
      );
    }
    this.end = point;
  }

  finishAt(point: Point): void {
    this.moveTo(point);
    this.#visit(point, 2 * inside);
  }

  #visit(point: Point, farthest: number) {
    const cell = cellAt(point);
    const centre = centreOf(cell);
    const [across, down] = [Math.abs(point.x - centre.x), Math.abs(point.y - centre.y)];
    if (cell === this.#last || Math.max(across, down) > inside || across + down > farthest) return;
    // A pointer that runs along an edge is well inside none of the cells beside it.
    while (!touch(this.#last, cell)) {
      const { x, y } = centreOf(this.#last);
      const length = Math.max(Math.abs(centre.x - x), Math.abs(centre.y - y));
      this.#enter(cellAt({ x: x + (centre.x - x) / length, y: y + (centre.y - y) / length }));
    }
    this.#enter(cell);
  }

  #enter(cell: CellName) {
    this.#last = cell;
    this.#hasLeft = true;
    const { cells, options } = this;
    if (!options.accepts(cell) || cells.at(-1) === cell) return;
    if (options.isPath && cells.at(-2) === cell) this.cells = cells.slice(0, -1);
    else if (options.isPath || !cells.includes(cell)) this.cells = [...cells, cell];
  }
}
