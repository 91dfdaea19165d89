// Why there is no solution, and the ways to have one again.
import type { VNode } from "preact";
import type { Mends, View } from "../api";
import { change } from "../editing";
import { entryOf, placesOf } from "../items";
import { state } from "../state";
import { sentence } from "../words";
import { Row } from "./parts";

function OneClue({
  mend: { id, may_go, values },
  view,
}: {
  mend: Mends["mends"][number];
  view: View;
}): VNode | null {
  const entry = view.clues.find((one) => one.id === id);
  if (!entry) return null;
  return (
    <Row cells={entry.places}>
      <code>{entry.text}</code>
      {id === state.edited[0] && <span class="count">last edit</span>}
      {may_go && (
        <button
          aria-label={`Switch off ${entry.text}`}
          onClick={() => void change({ toggle: [id] })}
        >
          Switch off
        </button>
      )}
      {values.length > 0 && (
        <div class="buttons">
          <span class="count">{may_go ? "Or make it" : "Make it"}</span>
          {values.map(({ value, is_unique }) => (
            <button
              key={value}
              aria-label={`Make it ${value}`}
              title={is_unique ? "The puzzle is then unique" : undefined}
              onClick={() => void change({ reshape: [{ id, value }] })}
            >
              {value}
              {is_unique && " ✓"}
            </button>
          ))}
        </div>
      )}
    </Row>
  );
}

function Fixes({ view }: { view: View }): VNode | null {
  const { mends, fix } = state.findings;
  const remove = fix?.remove?.flatMap((clue) => entryOf(clue, view) ?? []);
  if (fix?.remove === null && fix.complete)
    return (
      <p>
        Erasing clues does not help, so change the rules below. Under a negative rule, clues may be
        missing instead.
      </p>
    );
  if (!remove && !mends?.mends.length) return null;
  return (
    <>
      <h2>Fix it</h2>
      <ul class="rows fixes" aria-label="Fix it">
        {mends?.mends.map((mend) => (
          <OneClue key={mend.id} mend={mend} view={view} />
        ))}
        {remove && (
          <Row cells={fix?.remove?.flatMap(placesOf) ?? []}>
            <code>{remove.map(({ text }) => text).join("; ")}</code>
            <div class="buttons">
              <button onClick={() => void change({ toggle: remove.map(({ id }) => id) })}>
                Switch these off
              </button>
              <span class="count">
                {fix?.complete ? "No fewer will do." : "This is the best that was found."}
              </span>
            </div>
          </Row>
        )}
      </ul>
    </>
  );
}

export function Clash({ view }: { view: View }): VNode | null {
  const { conflict } = state.findings;
  if (!conflict) return null;
  const says = (name: string) => state.catalog?.grid_rules.find((rule) => rule.name === name)?.says;
  // The statements of one rule may share its sentence.
  const listed = conflict.conflict.filter(
    (clue, i, all) => !clue.says || all.findIndex((other) => other.says === clue.says) === i,
  );
  return (
    <>
      {" "}
      {conflict.explanation.map((line) => (
        <p key={line}>{sentence(line).replace(/\.?$/, ".")}</p>
      ))}
      <Fixes view={view} />
      <p>
        These cannot all hold.
        {conflict.conflict.flatMap(placesOf).length > 0 &&
          " The cells of the clues have a dashed frame."}
      </p>
      <ul class="rows" aria-label="Conflict">
        {listed.map((clue, i) => (
          <Row key={i} cells={placesOf(clue)}>
            {(clue.says ?? says(clue.clue)) ? (
              <span title={clue.expression ?? clue.clue}>{clue.says ?? says(clue.clue)}</span>
            ) : (
              <code>{entryOf(clue, view)?.text ?? clue.expression ?? clue.clue}</code>
            )}
          </Row>
        ))}
      </ul>
    </>
  );
}
