import type { VNode } from "preact";
import type { Suggestion, View } from "../api";
import { without } from "../cells";
import { apply } from "../editing";
import { entryOf, givenKind, placesOf } from "../items";
import { findRedundant, generate, suggest } from "../jobs";
import { state, update } from "../state";
import { act } from "../tools/keys";
import { ClueRows } from "./Clues";
import { counted } from "../words";
import { Choice, Row } from "./parts";

// It takes the place of a clue that has ? as its value.
const take = ({ text }: Suggestion) =>
  act(({ clues }) =>
    apply({
      add: [text],
      remove: clues.filter((entry) => entry.is_question && !entry.is_off).map(({ id }) => id),
    }),
  );

const symmetries: [string, string][] = [
  ["", "no symmetry"],
  ["half-turn", "half turn"],
  ["quarter-turn", "quarter turns"],
  ["left-right", "left and right"],
  ["top-bottom", "top and bottom"],
  ["diagonal", "diagonal"],
];

/** These outlast the panel, so that they are still there after a look at another. */
const choice = (key: string) => state.typed[key] ?? "";
const chooser = (key: string) => (value: string) =>
  update({ typed: { ...state.typed, [key]: value } });

function Generator({ kinds }: { kinds: [string, string][] }): VNode {
  const given = givenKind() ?? "";
  const offered = kinds.map(([name]) => name);
  const chosen = (state.typed.kinds ?? given).split(",").filter((name) => offered.includes(name));
  const setChosen = (names: string[]) => chooser("kinds")(names.join());
  const areGivens = String(chosen) === given;
  const levels = (state.catalog?.levels ?? []).map((level): [string, string] => [level, level]);
  return (
    <>
      <div class="buttons" role="group" aria-label="Kinds to generate">
        {kinds
          .filter(([name]) => chosen.includes(name))
          .map(([name, label]) => (
            <button
              key={name}
              class="chip"
              aria-label={`Leave out ${label}`}
              onClick={() => setChosen(without(chosen, [name]))}
            >
              {label} ×
            </button>
          ))}
        <Choice
          label="Another kind of clue to generate"
          options={[["", "add a kind…"], ...kinds.filter(([name]) => !chosen.includes(name))]}
          value=""
          onChoose={(name) => setChosen([...chosen, name])}
        />
      </div>
      <div class="buttons">
        <Choice
          label="Level"
          options={[["", "fewest clues"], ...levels]}
          value={choice("level")}
          onChoose={chooser("level")}
        />
        {areGivens && (
          <Choice
            label="Symmetry"
            options={symmetries}
            value={choice("symmetry")}
            onChoose={chooser("symmetry")}
          />
        )}
        <button
          disabled={chosen.length === 0}
          onClick={() =>
            generate({
              kinds: chosen,
              level: choice("level"),
              symmetry: areGivens ? choice("symmetry") : "",
            })
          }
        >
          Generate
        </button>
      </div>
    </>
  );
}

const leaves = ({ count, complete }: Suggestion) =>
  complete && count === 1 ? "✓ unique" : (complete ? "" : "at least ") + counted(count, "solution");

export function Finish({ view }: { view: View }): VNode {
  const { suggestions, redundant } = state.findings;
  const kinds = (state.catalog?.tools ?? [])
    .filter(({ can_be_offered }) => can_be_offered)
    .map(({ name, label }): [string, string] => [name, label])
    .sort((a, b) => a[1].localeCompare(b[1]));
  const spare = new Set(redundant?.list.map(({ id }) => id));
  return (
    <>
      <h2>Which clue would help?</h2>
      <div class="buttons">
        <Choice
          label="Kind of clue to suggest"
          options={[["", "the kinds in use"], ...kinds]}
          value={choice("suggested")}
          onChoose={chooser("suggested")}
        />
        <button class="primary" onClick={() => suggest(choice("suggested"))}>
          Suggest
        </button>
      </div>
      {suggestions && <p class="hint">{suggestions.note}</p>}
      <ul class="rows" aria-label="Suggestions">
        {suggestions?.list.map((one) => (
          <Row key={one.text} cells={placesOf(one)}>
            <code>{one.text}</code>
            <span class="count">{leaves(one)}</span>
            <button aria-label={`Apply ${one.text}`} onClick={() => take(one)}>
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
      <p class="hint">
        This adds clues to yours until the puzzle is unique.
        {view.fog &&
          " It does not look at the fog, so you may have to light more cells afterwards."}
      </p>
      <Generator kinds={kinds} />
    </>
  );
}
