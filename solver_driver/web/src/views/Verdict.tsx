import type { VNode } from "preact";
import type { Count, View } from "../api";
import { entryOf, placesOf } from "../cells";
import { change, keep, refresh, setText } from "../editing";
import { type State, state, update } from "../state";
import { differingCells } from "./Marks";
import { counted, sentence } from "../words";
import { Progress, Row } from "./parts";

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
  return ["unknown", "…", state.analysis ? "Solving" : "Not solved"];
}

export function Headline(): VNode {
  const [look, sign, words] = headline();
  return (
    <div class="headline">
      <p class={`verdict ${look}`} role="status">
        <span aria-hidden="true">{sign}</span>
        <strong>{words}</strong>
      </p>
      <label>
        <span class="unseen">Show in the grid</span>
        <select
          value={state.shown}
          onChange={(event) => update({ shown: event.currentTarget.value as State["shown"] })}
        >
          <option value="candidates">True candidates</option>
          <option value="two">Two solutions</option>
          <option value="nothing">Only the clues</option>
        </select>
      </label>
    </div>
  );
}

function Clash({ view }: { view: View }): VNode | null {
  const { conflict, fix } = state.findings;
  if (!conflict) return null;
  const remove = fix?.remove?.flatMap((clue) => entryOf(clue, view) ?? []);
  const says = (name: string) => state.catalog?.grid_rules.find((rule) => rule.name === name)?.says;
  return (
    <>
      <p>
        These cannot all hold.
        {conflict.conflict.flatMap(placesOf).length > 0 &&
          " The cells of the clues have a dashed frame."}
      </p>
      <ul class="rows" aria-label="Conflict">
        {conflict.conflict.map((clue, i) => (
          <Row key={i} cells={placesOf(clue)}>
            <code title={says(clue.clue)}>
              {entryOf(clue, view)?.text ?? clue.expression ?? clue.clue}
            </code>
          </Row>
        ))}
      </ul>
      {conflict.explanation.map((line) => (
        <p key={line}>{sentence(line)}</p>
      ))}
      {remove && (
        <ul class="rows">
          <Row cells={fix?.remove?.flatMap(placesOf) ?? []}>
            <span>
              {fix?.complete
                ? "Switching off no more than this gives a solution"
                : "The best fix found is to switch off"}
              : <code>{remove.map(({ text }) => text).join("; ")}</code>
            </span>
            <button
              class="primary"
              onClick={() => void change(() => ({ toggle: remove.map(({ id }) => id) }))}
            >
              Fix it
            </button>
          </Row>
        </ul>
      )}
      {fix?.remove === null && fix.complete && (
        <p>
          Erasing clues does not help, so change the rules above. Under a negative rule, clues may
          be missing instead.
        </p>
      )}
    </>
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
  const { verdict, candidates, problem } = state.findings;
  const differing = view ? differingCells(view) : [];
  const clued = candidates?.clued_digits ?? [];
  const { text, readable } = state.draft;
  return (
    <section class="details" aria-label="Findings">
      {problem && <p class="problem">{problem.message}</p>}
      {problem && readable !== text && (
        <button onClick={() => setText(readable)}>
          Go back to the last text that could be read
        </button>
      )}
      <Warnings view={view} />
      {verdict?.as_classic && (
        <p>
          As a classic sudoku the grid{" "}
          {verdict.as_classic === "unique" ? "is unique" : "has several solutions"}.{" "}
          <button onClick={() => void change(() => ({ set: { rules: "classic" } }))}>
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
      {clued.length > 0 && (
        <p>
          The clued digit {clued.length > 1 ? "can be" : "is"}{" "}
          <strong>
            {new Intl.ListFormat("en-GB", { type: "disjunction" }).format(clued.map(String))}
          </strong>
          .
        </p>
      )}
      {candidates?.targets && (
        <p>
          <span class="key target" aria-hidden="true">
            ⌟
          </span>{" "}
          {counted(candidates.targets.length, "cell")} must be pointed at.
        </p>
      )}
      <Progress lane="analysis" />
      {!verdict && !problem && !state.analysis && view?.text === text && (
        <button onClick={() => refresh()}>Solve</button>
      )}
    </section>
  );
}
