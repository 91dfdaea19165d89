// Lines and arrows: a stroke starts one, goes on with one, branches off one, or leads one elsewhere.
import type { CellName, Change, Entry, Tool } from "../api";
import { inReadingOrder } from "../cells";
import { pathOf } from "../items";
import { state, update } from "../state";
import { byDragging, commitOver, type Context, drawnBy, isSeparate, type Machine } from "./machine";

/** The entry with another path, of which its bulb keeps as many cells as it had. */
export function withPath(entry: Entry, path: CellName[]): Change {
  const lead = entry.origin.length;
  return { reshape: [{ id: entry.id, origin: path.slice(0, lead), parts: [path.slice(lead)] }] };
}

const startsWith = (path: CellName[], start: CellName[]) =>
  start.every((cell, i) => path[i] === cell);

/** The stroke starts on the line. */
export function branched(entry: Entry, tool: Tool, stroke: CellName[]): Change {
  const [path, { origin, value }] = [pathOf(entry), entry];
  const fork = path.indexOf(stroke[0] ?? "");
  if (tool.may_retrace)
    return withPath(entry, path.toSpliced(fork, 1, ...stroke, ...stroke.toReversed().slice(1)));
  const whole = [...path.slice(0, Math.max(fork + 1, origin.length)), ...stroke.slice(1)];
  if (startsWith(path, whole)) return withPath(entry, path);
  if (startsWith(whole, path)) return withPath(entry, whole);
  return { draw: [{ kind: entry.clue.clue, origin, parts: [whole.slice(origin.length)], value }] };
}

/** Nothing if the stroke is a line of its own. */
function continued(entry: Entry, tool: Tool, stroke: CellName[]): Change | undefined {
  const [path, [first = "", second]] = [pathOf(entry), stroke];
  const place = path.indexOf(first);
  if (place < 0 || entry.parts.length > 1) return undefined;
  if (entry.origin.includes(first)) {
    const shaft = stroke.slice(stroke.findIndex((cell) => !entry.origin.includes(cell)));
    return branched(entry, tool, [first, ...shaft]);
  }
  const goesBack = path[place + 1] !== second && path[place - 1] === second;
  if (goesBack && tool.open_ends === "tip") {
    const turnsItRound = entry.origin.length === 0 && startsWith(stroke, path.toReversed());
    return turnsItRound ? withPath(entry, stroke) : undefined;
  }
  const leavesTheStart = place === 0 && path[1] !== second && tool.open_ends === "both";
  const oriented = (cells: CellName[]) => (goesBack || leavesTheStart ? cells.toReversed() : cells);
  const line = oriented(path);
  const start = leavesTheStart ? line.length - 1 : line.indexOf(first);
  // The stroke may run along the line for a while. What counts is where it leaves.
  const shared = stroke.findIndex((cell, i) => line[start + i] !== cell);
  if (shared < 0) return withPath(entry, path);
  const [fork, rest] = [start + shared - 1, stroke.slice(shared - 1)];
  const rerouted = withPath(entry, oriented([...line.slice(0, fork), ...rest]));
  if (tool.open_ends === "neither") return shared > 1 ? rerouted : undefined;
  if (fork === line.length - 1) return rerouted;
  if (tool.open_ends === "tip" || tool.may_retrace) return branched(entry, tool, rest);
  return shared > 1 ? rerouted : undefined;
}

export const leadOf = (tool: Tool): number =>
  tool.gesture === "arrow" ? (state.options.lead ?? tool.lead) : 0;

function fresh(tool: Tool, cells: CellName[]): Change {
  const [bulb, rest] = [cells.slice(0, leadOf(tool)), cells.slice(leadOf(tool))];
  // Players read the number in a pill from left to right, or from the top.
  const origin = tool.lead === 1 || tool.name !== tool.kind ? inReadingOrder(bulb) : bulb;
  return { draw: [{ kind: tool.name, origin, parts: [rest] }] };
}

async function drawLine(cells: CellName[], context: Context) {
  const { tool } = context;
  const isAtAnEnd = (entry: Entry) =>
    Number([pathOf(entry)[0], pathOf(entry).at(-1)].includes(cells[0]));
  const others = (isSeparate(context) ? [] : drawnBy(context))
    .filter((entry) => tool.value !== "none" || entry.origin.length > 0 || entry.tool === tool.name)
    .sort((a, b) => isAtAnEnd(b) - isAtAnEnd(a));
  const change = others.map((entry) => continued(entry, tool, cells)).find((one) => one);
  const isOnlyABulb = !change && cells.length > 1 && cells.length <= leadOf(tool);
  await commitOver(change ?? fresh(tool, cells), cells, context);
  if (isOnlyABulb && state.notice)
    update({ notice: "Drag over the pill and on along its shaft, all in one stroke." });
}

export const lineMachine: Machine = byDragging(true, drawLine);
