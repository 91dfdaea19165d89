import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Suggestion, View } from "../api";
import { entryOf, placesOf } from "../cells";
import { change } from "../editing";
import { findRedundant, generate, suggest } from "../jobs";
import { state } from "../state";
import { ClueRows } from "./Clues";
import { counted } from "../words";
import { Row } from "./parts";

function Choice({
  label,
  usual,
  options,
  onChoose,
}: {
  label: string;
  usual: string;
  options: string[];
  onChoose: (value: string) => void;
}): VNode {
  return (
    <select aria-label={label} onChange={(event) => onChoose(event.currentTarget.value)}>
      <option value="">{usual}</option>
      {options.map((option) => (
        <option key={option}>{option}</option>
      ))}
    </select>
  );
}

// It takes the place of a clue that has ? as its value.
const apply = ({ text }: Suggestion) =>
  void change(({ clues }) => ({
    add: [text],
    remove: clues.filter((entry) => entry.is_question && !entry.is_off).map(({ id }) => id),
  }));

const leaves = ({ count, complete }: Suggestion) =>
  complete && count === 1 ? "✓ unique" : (complete ? "" : "at least ") + counted(count, "solution");

export function Finish({ view }: { view: View }): VNode {
  const [suggested, setSuggested] = useState("");
  const [generated, setGenerated] = useState("");
  const [level, setLevel] = useState("");
  const { suggestions, redundant } = state.findings;
  const kinds = state.catalog?.tools.map(({ name }) => name).sort() ?? [];
  const spare = new Set(redundant?.list.map(({ id }) => id));
  return (
    <>
      <h2>Which clue would help?</h2>
      <div class="buttons">
        <Choice
          label="Kind of clue to suggest"
          usual="the kinds in use"
          options={kinds}
          onChoose={setSuggested}
        />
        <button class="primary" onClick={() => suggest(suggested)}>
          Suggest
        </button>
      </div>
      {suggestions && <p class="hint">{suggestions.note}</p>}
      <ul class="rows" aria-label="Suggestions">
        {suggestions?.list.map((one) => (
          <Row key={one.text} cells={placesOf(one)}>
            <code>{one.text}</code>
            <span class="count">{leaves(one)}</span>
            <button aria-label={`Apply ${one.text}`} onClick={() => apply(one)}>
              Apply
            </button>
          </Row>
        ))}
      </ul>

      <h2>Which clues are not needed?</h2>
      <button onClick={findRedundant}>Find redundant clues</button>
      {redundant && <p class="hint">{redundant.note}</p>}
      <ClueRows label="Redundant clues" entries={view.clues.filter(({ id }) => spare.has(id))} />
      <ul class="rows" aria-label="Redundant lines of the text">
        {redundant?.list
          .filter((clue) => entryOf(clue, view) === undefined)
          .map((clue, i) => (
            <Row key={i} cells={placesOf(clue)}>
              <code>{[clue.clue, clue.expression].filter(Boolean).join(": ")}</code>
            </Row>
          ))}
      </ul>

      <h2>Finish it for me</h2>
      <p class="hint">This adds clues to yours until the puzzle is unique.</p>
      <div class="buttons">
        <Choice
          label="Kind of clue to generate"
          usual="givens"
          options={kinds}
          onChoose={setGenerated}
        />
        <Choice
          label="Level"
          usual="fewest clues"
          options={state.catalog?.levels ?? []}
          onChoose={setLevel}
        />
        <button onClick={() => generate(generated, level)}>Generate</button>
      </div>
    </>
  );
}
