// The keys of the solving modes, and their hints.
import type { VNode } from "preact";
import type { CellName, View } from "../../api";
import { at, cellsOf, nameOf, without } from "../../cells";
import { givenCells } from "../../items";
import { findHint } from "../../jobs";
import { currentScene } from "../../scene";
import {
  clearAllMarks,
  clearMarks,
  enterMark,
  trialDigits,
  turnIntoGivens,
} from "../../solving/entering";
import { correctCells, marks } from "../../solving/marks";
import { find, markSorts, setOptions, state, update } from "../../state";
import { act } from "../../tools/keys";
import { Progress } from "../parts";
import { Legend } from "../Steps";
import { Keypad, Swatches, Toggle } from "./pads";
import { PickToggle } from "./Setting";

const list = (items: string[]) => new Intl.ListFormat("en-GB").format(items);

function HintText(): VNode | null {
  const { hint } = state.findings;
  if (!hint) return null;
  const { mistakes, steps } = hint;
  if (!hint.solvable) return <p>The puzzle has no solution.</p>;
  if (hint.mistakes_clash) return <p>These cannot all be right: {list(mistakes)}.</p>;
  if (mistakes.length > 0)
    return (
      <p>
        There {mistakes.length === 1 ? "is a mistake" : "are mistakes"} in {list(mistakes)}.
      </p>
    );
  if (state.mode === "Playtest" && state.view && areAllDigitsRight(state.view))
    return <p>All the digits are right.</p>;
  if (hint.solved) return <p>The grid is complete and correct.</p>;
  if (steps.length === 0)
    return <p>Nothing more follows, since the puzzle has several solutions.</p>;
  const leans = steps.some(({ leans_on }) => leans_on);
  if (!hint.isWhole)
    return (
      <p>
        {leans ? "Nothing more follows from what is lit." : `Look at ${hint.where}.`}{" "}
        <button onClick={() => find({ hint: { ...hint, isWhole: true } })}>
          Show the whole step
        </button>
      </p>
    );
  const scene = currentScene();
  return (
    <div class="step">
      {steps.map(({ text }, i) => (
        <p key={i}>{text}</p>
      ))}
      {scene.sort === "step" && <Legend facts={scene.facts} />}
    </div>
  );
}

export function Solving({ view }: { view: View }): VNode {
  const { markSort, mode, options } = state;
  const enter = (value: number) => act((now) => enterMark(now, markSort, value));
  const clear = () => act(() => clearMarks(markSort));
  return (
    <section class="controls on-board" aria-label="Controls">
      <div class="segments" role="group" aria-label="What the keys enter">
        {markSorts.map((sort, i) => (
          <Toggle
            key={sort}
            label={sort}
            title={`Key ${"ZXCVB"[i]}`}
            isOn={sort === markSort}
            onToggle={() => update({ markSort: sort })}
          />
        ))}
      </div>
      {markSort === "Pen" && (
        <Swatches
          label="Colour of the pen"
          current={options.colour}
          onColour={(colour) => setOptions({ colour })}
        />
      )}
      {markSort === "Colour" && (
        <Swatches label="Colour the cells" onColour={enter} onClear={clear} />
      )}
      {markSort !== "Pen" && markSort !== "Colour" && (
        <Keypad view={view} onDigit={enter} onClear={clear} />
      )}
      <div class="buttons">
        <button class="primary" onClick={() => act((now) => findHint(now, mode === "Solve"))}>
          {mode === "Solve" ? "Next step" : "Hint"}
        </button>
        {mode === "Solve" && (
          <button disabled={trialDigits(view).length === 0} onClick={() => act(turnIntoGivens)}>
            Make it a given
          </button>
        )}
        <PickToggle />
        <button onClick={() => act(clearAllMarks)}>Start again</button>
      </div>
      <p id="how" class="hint">
        {markSort === "Pen"
          ? "Drag between cells, or from a corner along the edges. A click makes a cross, and drawing again erases."
          : "None of this is a clue."}{" "}
        {markSort !== "Pen" && (
          <span class="for-keys">
            Shift gives a corner mark, Ctrl a centre mark, and both a colour.
          </span>
        )}
      </p>
    </section>
  );
}

export function Hints(): VNode {
  return (
    <section class="details hints on-board" aria-label="Hint" aria-live="polite">
      <Progress lanes={["hint"]} />
      <HintText />
    </section>
  );
}

/** Those that a player must fill. */
function openCells(view: View): CellName[] {
  const grid = state.findings.verdict?.solutions[0]?.grid;
  const filled = cellsOf(view).filter((place) => at(grid, place) !== null);
  return without(filled.map(nameOf), givenCells(view));
}

const areAllDigitsRight = (view: View) => without(openCells(view), correctCells()).length === 0;

function endingOf(view: View): string | undefined {
  if (!state.findings.verdict || openCells(view).some((cell) => !marks().digits[cell]))
    return undefined;
  if (areAllDigitsRight(view)) return `Solved! ${view.message}`;
  return state.findings.verdict?.status === "unique"
    ? "The grid is full, but something is wrong."
    : "The grid is full. The puzzle has several solutions, so ask for a hint to have it checked.";
}

/** What a player reads. */
export function Playtest({ view }: { view: View }): VNode {
  const { play, verdict } = state.findings;
  const ending = endingOf(view);
  return (
    <section class="details playtest" aria-label="Rules for the player">
      {ending && (
        <p role="status" class="welcome">
          <strong>{ending}</strong>
        </p>
      )}
      {view.author && <p class="hint">by {view.author}</p>}
      <p class="prose">{play?.rules}</p>
      {view.fog && verdict && verdict.status !== "unique" && (
        <p class="problem">The puzzle is not unique, so a digit that fits may not lift the fog.</p>
      )}
    </section>
  );
}
