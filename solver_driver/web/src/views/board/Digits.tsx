// The digits that the solver has found, or that a step argues from.
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { mostCounted } from "../../analysis";
import type { CellName, View } from "../../api";
import { at, cellsOf, nameOf, numbersIn, type Place } from "../../cells";
import { givenCells } from "../../items";
import { digitsAt, heldIn, isOpen, type Scene } from "../../scene";
import { marks } from "../../solving/marks";
import { shown, state } from "../../state";
import { side } from "./shapes";

const mostDrawn = 16;

interface InCell {
  place: Place;
  view: View;
  scene: Scene;
}

/** Digits in a row. A given hides the middle of its cell, so with no size they stand at the foot. */
export function Caption(caption: {
  place: Place;
  name: string;
  size?: number;
  children: string | number;
}): VNode {
  const { place, name, size, children } = caption;
  return (
    <text
      class={name}
      font-size={size ?? 12}
      x={(place.column - 0.5) * side}
      y={(place.row - 1) * side + (size === undefined ? 57 : 31 + 0.35 * size)}
    >
      {children}
    </text>
  );
}

function lookOf({ place, view, scene }: InCell, digit: number): string | undefined {
  const isIt = (one: { cell?: CellName; digit?: number }) =>
    one.cell === nameOf(place) && one.digit === digit;
  if (scene.sort === "step") {
    if (scene.step.removes.some(isIt)) return "removed";
    if (scene.facts.some(({ entries }) => entries?.some(isIt))) return "one-of";
    return scene.step.cells.includes(nameOf(place)) ? "argued" : "aside";
  }
  if (isOpen(scene, place, digit)) return "open";
  const count =
    scene.sort === "candidates"
      ? at(scene.found.counts, place)?.[digit - view.digits[0]]
      : undefined;
  if (!count || count >= mostCounted) return undefined;
  return count === 1 ? "just-one" : count < 10 ? "few" : "some";
}

function Candidates(cell: InCell & { digits: number[] }): VNode[] {
  const { place, view, digits } = cell;
  const [least, most] = view.digits;
  const across = Math.max(3, Math.ceil(Math.sqrt(most - least + 1)));
  const down = Math.max(2, Math.ceil((most - least + 1) / across));
  // They keep clear of a cage's outline, and of its total.
  const top = view.labelled.includes(nameOf(place)) ? 18 : 7;
  const [width, height] = [45 / across, (54 - top) / down];
  const size = Math.min(width * (most > 9 ? 0.8 : 1.05), height * 1.1);
  return digits.map((digit) => {
    const x = (place.column - 1) * side + 7.5 + width * (((digit - least) % across) + 0.5);
    const y = (place.row - 1) * side + top + height * (Math.floor((digit - least) / across) + 0.5);
    const look = lookOf(cell, digit);
    return (
      <g key={digit} class={look}>
        {(look === "just-one" || look === "one-of") && <circle cx={x} cy={y} r={0.52 * size} />}
        <text x={x} y={y + 0.35 * size} font-size={size}>
          {digit}
        </text>
        {look === "removed" && <path d={`M${x - 6} ${y + 6}l12-12`} />}
      </g>
    );
  });
}

function InOneCell(cell: InCell & { isGiven: boolean }): VNode | null {
  const { place, view, scene, isGiven } = cell;
  const digits = digitsAt(scene, place);
  const open = numbersIn(view.digits).filter((digit) => isOpen(scene, place, digit));
  const caption = (name: string, text: string | number, size?: number) => (
    <Caption place={place} name={name} size={size}>
      {text}
    </Caption>
  );
  const solutions = scene.sort === "solutions" ? scene.solutions : [];
  if (solutions.some((solution) => heldIn(solution, place).length > 1)) {
    const held = [...new Set(solutions.map((solution) => heldIn(solution, place).join("&")))];
    const [name, size] = held.length > 1 ? ["either pair", 14] : ["sure pair", 24];
    return caption(name, held.join("/"), isGiven ? undefined : size);
  }
  if (isGiven)
    return scene.sort === "step" || digits.length < 2
      ? null
      : caption("either under", digits.join(" "));
  const placed =
    scene.sort === "step"
      ? scene.step.places.find((one) => one.cell === nameOf(place) && "digit" in one)
      : undefined;
  if (placed?.digit !== undefined) return caption("sure placed", placed.digit, 35);
  if (digits.length === 1 && open.length === 0) return caption("sure", digits.join(), 35);
  if (solutions.length > 0) return caption("either", digits.join("/"), 20);
  // So many could not be read, and drawing them all would make the page slow.
  if (digits.length + open.length > mostDrawn)
    return caption(
      open.length > 0 ? "open" : "many",
      `${digits.length}${open.length > 0 ? "+" : ""} digits`,
      13,
    );
  return <Candidates {...cell} digits={[...digits, ...open]} />;
}

function AllDigits({ view, scene }: { view: View; scene: Scene }): VNode {
  const dark = state.findings.play?.dark ?? [];
  const given = new Set(givenCells(view));
  const { digits, centre, corner } = marks();
  const isMarked = (name: CellName) =>
    state.mode !== "Set" &&
    (digits[name] ?? (scene.sort === "step" ? undefined : (centre[name] ?? corner[name])));
  // A step in a playtest must not show what the fog hides.
  const isSecret = (name: CellName) =>
    state.mode === "Playtest" &&
    scene.sort === "step" &&
    dark.includes(name) &&
    !scene.step.cells.includes(name);
  return (
    <g class="digits">
      {cellsOf(view).map((place) => {
        const name = nameOf(place);
        return (
          !isMarked(name) &&
          !isSecret(name) && (
            <InOneCell
              key={name}
              place={place}
              view={view}
              scene={scene}
              isGiven={given.has(name)}
            />
          )
        );
      })}
    </g>
  );
}

/** A large grid has thousands of candidates, so they are drawn again only when they change. */
export function Digits({ view, scene }: { view: View; scene: Scene }): VNode {
  const last = useRef<{ sources: unknown[]; drawn: VNode } | undefined>(undefined);
  const { findings, mode, catalog } = state;
  const { verdict, candidates, otherCandidates, steps, step, stage, hint, play } = findings;
  const sources = [
    view,
    mode,
    catalog,
    marks(),
    scene.sort,
    shown(),
    verdict,
    candidates,
    otherCandidates,
    steps?.[step ?? 0],
    stage,
    hint,
    play,
  ];
  if (!last.current || sources.some((source, i) => source !== last.current?.sources[i]))
    last.current = { sources, drawn: <AllDigits view={view} scene={scene} /> };
  return last.current.drawn;
}
