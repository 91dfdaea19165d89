import type { VNode } from "preact";
import { unstoredDrafts } from "../drafts";
import { inTurn, refresh } from "../editing";
import { hasChangedOutside, revert, textOnDisk } from "../file";
import { state, update } from "../state";
import { sentence } from "../words";

function FileAlert(): VNode | null {
  const load = <button onClick={() => void inTurn(revert)}>Load the file</button>;
  if (hasChangedOutside())
    return (
      <p>
        <span>Something else has changed the file.</span>
        {load}
        <button onClick={() => update({ declined: textOnDisk() })}>Keep my draft</button>
      </p>
    );
  if (!state.isResumed || textOnDisk() === state.draft.text) return null;
  return (
    <p>
      <span>This draft has changes from an earlier visit that were not saved to the file.</span>
      {load}
      <button onClick={() => update({ isResumed: false })}>Keep my draft</button>
    </p>
  );
}

export function Alerts(): VNode {
  return (
    <div class="alerts" role="alert">
      {state.failure && (
        <p>
          <span>{state.failure} Your draft is kept.</span>
          <button onClick={() => refresh()}>Try again</button>
        </p>
      )}
      {unstoredDrafts().map(({ id, title }) => (
        <p key={id}>
          This browser cannot store {id === state.draft.id ? "the draft" : `the draft "${title}"`},
          so it lasts only as long as this page. Keep it as a text file, under Share, or delete
          other drafts.
        </p>
      ))}
      <FileAlert />
      {state.saveFailure && (
        <p>
          <span>Nothing was saved. {sentence(state.saveFailure)}</span>
          <button onClick={() => update({ saveFailure: undefined })}>OK</button>
        </p>
      )}
      {state.notice && (
        <p>
          <span>{sentence(state.notice)}</span>
          <button onClick={() => update({ notice: undefined })}>OK</button>
        </p>
      )}
    </div>
  );
}
