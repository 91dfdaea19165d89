import type { VNode } from "preact";
import type { Entry, View } from "../api";
import { change } from "../editing";
import { state, update } from "../state";
import { Field, Row } from "./parts";

// A longer list would make each redraw slow.
const mostListed = 400;

async function rewrite(entry: Entry, text: string) {
  const added = await change(() => ({ replace: { [entry.id]: text.trim() } }));
  if (added) update({ selected: added[0] });
  return added;
}

export function ClueRows({ entries, label }: { entries: Entry[]; label: string }): VNode {
  return (
    <ul class="rows" aria-label={label}>
      {entries.slice(0, mostListed).map((entry, i) => {
        const isSelected = entry.id === state.selected;
        return (
          <Row key={i} cells={entry.places} isSelected={isSelected}>
            <input
              type="checkbox"
              aria-label={`Switch ${entry.text} on`}
              checked={!entry.is_off}
              onChange={() => void change(() => ({ toggle: [entry.id] }))}
            />
            <button
              class={entry.is_off ? "plain off" : "plain"}
              aria-expanded={isSelected}
              title={entry.says}
              onClick={() => update({ selected: isSelected ? undefined : entry.id })}
            >
              <code>{entry.text}</code>
            </button>
            <button
              aria-label={`Delete ${entry.text}`}
              onClick={() => void change(() => ({ remove: [entry.id] }))}
            >
              Delete
            </button>
            {isSelected && (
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
          ? "There are no clues yet. Choose a tool, and draw on the grid."
          : "Untick a clue to switch it off. Choose it to change it."}
      </p>
      <ClueRows entries={view.clues} label="All clues" />
      {view.clues.length > mostListed && (
        <p class="hint">The text has the other {view.clues.length - mostListed}.</p>
      )}
    </>
  );
}
