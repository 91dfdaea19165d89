import type { VNode } from "preact";
import type { Entry, View } from "../api";
import { apply, change } from "../editing";
import { choose } from "../items";
import { state, update } from "../state";
import { subgridsOf } from "../tools/canvas";
import { act } from "../tools/keys";
import { Field, Row } from "./parts";

// A longer list would make each redraw slow.
const mostListed = 400;

async function rewrite(entry: Entry, text: string) {
  const made = await change({ replace: { [entry.id]: text.trim() } });
  if (made?.[0]) choose([made[0]]);
  return made;
}

const remove = ({ id, tool }: Entry) =>
  act((view) =>
    apply(tool === "subgrid" ? { grid: { subgrids: subgridsOf(view, [id]) } } : { remove: [id] }),
  );

export function ClueRows({ entries, label }: { entries: Entry[]; label: string }): VNode {
  return (
    <ul class="rows" aria-label={label}>
      {entries.slice(0, mostListed).map((entry, i) => {
        const isChosen = state.chosen.includes(entry.id);
        return (
          <Row key={i} cells={entry.places} isSelected={isChosen}>
            <input
              type="checkbox"
              aria-label={`Switch ${entry.text} on`}
              checked={!entry.is_off}
              disabled={entry.lacks_value === true || entry.tool === "subgrid"}
              onChange={() => void change({ toggle: [entry.id] })}
            />
            <button
              class={entry.is_off && !entry.lacks_value ? "plain off" : "plain"}
              aria-expanded={isChosen}
              title={entry.says}
              onClick={() => (choose(isChosen ? [] : [entry]), update({ tool: "select" }))}
            >
              <code>{entry.text}</code>
            </button>
            {entry.lacks_value && <span class="count">no value yet</span>}
            <button aria-label={`Delete ${entry.text}`} onClick={() => remove(entry)}>
              Delete
            </button>
            {isChosen && state.chosen.length === 1 && !entry.lacks_value && (
              <Field
                label="Change its cells or its value"
                value={entry.text}
                onCommit={(text) => rewrite(entry, text)}
              />
            )}
          </Row>
        );
      })}
    </ul>
  );
}

export function Clues({ view }: { view: View }): VNode {
  return (
    <>
      <p class="hint">
        {view.clues.length === 0
          ? "There are no clues yet. Take a tool, and draw on the grid."
          : "Untick a clue to switch it off. Choose it to change it."}
      </p>
      <ClueRows entries={view.clues} label="All clues" />
      {view.clues.length > mostListed && (
        <p class="hint">The text has the other {view.clues.length - mostListed}.</p>
      )}
      {view.extras.length > 0 && <h2>Drawings, looks, triggers and subgrids</h2>}
      <ClueRows entries={view.extras} label="Other items" />
    </>
  );
}
