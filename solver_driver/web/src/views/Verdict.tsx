import type { VNode } from "preact";
import { analysisLanes } from "../activity";
import { analyseShown } from "../analysis";
import type { Count, Fog, View } from "../api";
import { change, edit, keep, refresh } from "../editing";
import { currentScene, differingCells } from "../scene";
import { type Shown, shown, state, update } from "../state";
import { counted } from "../words";
import { PlainNumbers } from "./controls/Why";
import { Clash } from "./Mends";
import { Choice, Progress } from "./parts";
import { showStage } from "./Steps";

function solutionsIn(count?: Count): string {
  if (count?.complete) return counted(count.count, "solution");
  const logarithm = count?.reliable ? count.log10?.estimate : undefined;
  if (typeof logarithm !== "number")
    return count && count.count > 2
      ? `At least ${counted(count.count, "solution")}`
      : "Several solutions";
  if (logarithm < 9)
    return `About ${counted(Number((10 ** logarithm).toPrecision(2)), "solution")}`;
  const power = [...String(Math.floor(logarithm))]
    .map((digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)])
    .join("");
  return `About ${(10 ** (logarithm % 1)).toFixed(1)} × 10${power} solutions`;
}

function headline(): [look: string, sign: string, words: string] {
  const { verdict, count, problem } = state.findings;
  if (problem) return ["none", "!", "No verdict"];
  if (verdict?.status === "unique") return ["unique", "✓", "Unique"];
  if (verdict?.as_classic) return ["none", "✕", "No solution as Nobody Home"];
  if (verdict?.status === "none") return ["none", "✕", "No solution"];
  if (verdict?.status === "multiple") return ["multiple", "≠", solutionsIn(count)];
  return [
    "unknown",
    "…",
    state.activities.verdict && !state.activities.verdict.stopped ? "Solving" : "Not solved",
  ];
}

export function Headline(): VNode {
  const [look, sign, words] = headline();
  return (
    <p class={`verdict ${look}`} role="status">
      <span aria-hidden="true">{sign}</span>
      <strong>{words}</strong>
    </p>
  );
}

export function ShownChooser(): VNode {
  const choices: Record<Shown, string> = {
    candidates: state.mode === "Solve" ? "Candidates that follow" : "True candidates",
    simple: "After simple steps",
    counts: "Counts of candidates",
    two: "Two solutions",
    first: "The first solution",
    second: "The second solution",
    nothing: state.mode === "Solve" ? "Only my marks" : "Only the clues",
  };
  const show = (value: Shown) => {
    update({ shown: { ...state.shown, [state.mode]: value } });
    analyseShown();
  };
  return (
    <Choice
      label="Show in the grid"
      name="shown"
      options={Object.entries(choices)}
      value={shown()}
      onChoose={(value) => show(value as Shown)}
    />
  );
}

function FogVerdict({ fog }: { fog: Fog }): VNode {
  const words: Record<string, string | undefined> = {
    fair: "Every digit follows from what a player can see.",
    unsure: `It can be finished if a player knows the hidden part of ${counted(fog.leans_on.length, "clue")}.`,
    stuck: `A player is left with ${counted(fog.unplaced.length, "blank cell")}.`,
  };
  return (
    <p>
      <strong class={fog.status}>Fog: {fog.status}.</strong> {words[fog.status]}{" "}
      {state.mode === "Set" && <button onClick={() => showStage(0)}>Play its stages</button>}
    </p>
  );
}

function OnWhatIsShown(): VNode | null {
  const scene = currentScene();
  if (scene.sort !== "candidates") return null;
  const { candidates, impossible, counts } = scene.found;
  if (impossible)
    return <p class="hint">Pale digits are still open: neither found nor ruled out.</p>;
  if (candidates.flat(2).length === 0)
    return state.mode === "Solve" ? (
      <p class="problem">Your digits and centre marks leave no solution.</p>
    ) : null;
  if (!counts)
    return scene.found.sight.picture ? (
      <p class="hint">
        What is drawn of the unknowns is forced. A green dot marks a place that is certain to stay
        clear.
      </p>
    ) : null;
  return (
    <p class="hint">
      A ringed digit has one solution, a green one fewer than 10, and a purple one fewer than 1,000.
      Select a cell for its numbers.
    </p>
  );
}

function Warnings({ view }: { view?: View }): VNode | null {
  const warnings = view?.warnings ?? [];
  const notes = state.draft.notes.filter((note) => !warnings.includes(note));
  if (warnings.length + notes.length === 0) return null;
  return (
    <ul class="warnings" aria-label="Warnings">
      {warnings.map((warning) => (
        <li key={warning}>Warning: {warning}</li>
      ))}
      {notes.map((note) => (
        <li key={note}>
          When this draft was opened: {note}{" "}
          <button onClick={() => keep({ notes: notes.filter((other) => other !== note) })}>
            Dismiss
          </button>
        </li>
      ))}
    </ul>
  );
}

export function Details({ view }: { view?: View }): VNode {
  const { verdict, candidates, problem, fog } = state.findings;
  const differing = view && state.mode === "Set" ? differingCells(view) : [];
  const unfinished = view?.clues.filter(({ lacks_value }) => lacks_value).length ?? 0;
  const { text, readable } = state.draft;
  return (
    <section
      class={verdict?.status === "none" ? "details broken" : "details"}
      aria-label="Findings"
    >
      {problem && <p class="problem">{problem.message}</p>}
      {problem && readable !== text && readable !== "" && (
        <button onClick={() => edit({ text: readable })}>
          Go back to the last text that could be read
        </button>
      )}
      <Warnings view={view} />
      {state.doubts.some(({ code }) => code === "rules-assumed") && !verdict?.as_classic && (
        <div class="buttons">
          <button onClick={() => void change({ set: { rules: "classic" } })}>
            It is a classic sudoku
          </button>
          <button onClick={() => void change({ set: { rules: "nobody-home" } })}>
            It is Nobody Home
          </button>
        </div>
      )}
      {state.doubts.some(({ code }) => code === "embedded-solution") && (
        <button onClick={() => void change({ set: { solution: "" } })}>
          Forget the embedded solution
        </button>
      )}
      {unfinished > 0 && (
        <p class="doubt">
          {unfinished === 1
            ? "A clue with a ? has no value yet, and does"
            : `${unfinished} clues with a ? have no value yet, and do`}{" "}
          not count.
        </p>
      )}
      {fog && <FogVerdict fog={fog} />}
      {view?.fog && verdict?.status === "multiple" && (
        <p class="hint">The fog is checked once the puzzle is unique.</p>
      )}
      <OnWhatIsShown />
      {verdict?.as_classic && (
        <p>
          As a classic sudoku the grid{" "}
          {verdict.as_classic === "unique" ? "is unique" : "has several solutions"}.{" "}
          <button onClick={() => void change({ set: { rules: "classic" } })}>
            Make it a classic sudoku
          </button>
        </p>
      )}
      {view && <Clash view={view} />}
      {verdict?.same_digits && (
        <p>Two solutions have the same digits, and differ in their unknowns.</p>
      )}
      {differing.length > 0 && (
        <p>
          <span class="key differ" aria-hidden="true">
            ◥
          </span>{" "}
          Two solutions differ in{" "}
          {differing.length > 8 ? `${differing.length} cells` : differing.join(", ")}.
        </p>
      )}
      {view && <PlainNumbers view={view} />}
      {candidates?.targets && state.mode === "Set" && (
        <p>
          <span class="key target" aria-hidden="true">
            ⌟
          </span>{" "}
          {counted(candidates.targets.length, "cell")} must be pointed at.
        </p>
      )}
      <Progress lanes={analysisLanes} />
      {!verdict && !problem && !state.activities.verdict && view?.text === text && (
        <button onClick={() => refresh()}>Solve</button>
      )}
    </section>
  );
}
