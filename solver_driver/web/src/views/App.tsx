import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { jobLanes } from "../activity";
import { allDrafts, isUnsaved } from "../drafts";
import { inTurn, setMode, travel } from "../editing";
import { hasChangedOutside, ownFile, revert, save, textOnDisk } from "../file";
import { canTravel } from "../history";
import { examples } from "../opening";
import { modes, state, tabs, update } from "../state";
import { Alerts } from "./Alerts";
import { Board } from "./board/Board";
import { Clues } from "./Clues";
import { Toggle } from "./controls/pads";
import { Setting } from "./controls/Setting";
import { Hints, Playtest, Solving } from "./controls/Solving";
import { DraftChooser } from "./DraftChooser";
import { Finish } from "./Finish";
import { Grid } from "./Grid";
import { hasPendingField, Progress } from "./parts";
import { Rules } from "./Rules";
import { Share } from "./Share";
import { Steps } from "./Steps";
import { Text } from "./Text";
import { Toolbox } from "./Toolbox";
import { Details, Headline, ShownChooser } from "./Verdict";

function FileButtons(): VNode | null {
  const file = ownFile();
  if (!file) return null;
  const isSaved = textOnDisk() === state.draft.text && !hasPendingField();
  const isAsOpened = !isUnsaved(state.draft) && textOnDisk() === file.text && !hasChangedOutside();
  return (
    <>
      <button
        title="Go back to what the file holds"
        disabled={isAsOpened || textOnDisk() === undefined || textOnDisk() === state.draft.text}
        onClick={() => void inTurn(revert)}
      >
        Revert
      </button>
      <button
        class="primary"
        title={file.path}
        disabled={isSaved}
        onClick={() => void inTurn(save)}
      >
        {isSaved ? "Saved" : "Save"}
      </button>
    </>
  );
}

function Header(): VNode {
  const isPlaying = state.mode === "Playtest";
  return (
    <header>
      <img src="icon.svg" alt="nobodyhome" width={26} height={26} />
      <h1>{state.view?.title ?? "Untitled"}</h1>
      <div class="findings">
        {!isPlaying && <Headline />}
        {!isPlaying && <ShownChooser />}
      </div>
      <div class="segments on-board" role="group" aria-label="Mode">
        {modes.map((mode) => (
          <Toggle
            key={mode}
            label={mode}
            isOn={mode === state.mode}
            onToggle={() => void inTurn(() => setMode(mode))}
          />
        ))}
      </div>
      <div class="buttons repeats on-board">
        <button disabled={!canTravel("undo")} onClick={() => travel("undo")}>
          Undo
        </button>
        <button disabled={!canTravel("redo")} onClick={() => travel("redo")}>
          Redo
        </button>
      </div>
      <div class="buttons files">
        <FileButtons />
        <button onClick={() => update({ isChoosingDraft: true })}>Drafts</button>
      </div>
    </header>
  );
}

function onTabKey(event: KeyboardEvent) {
  const shift = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (shift === undefined) return;
  const tab = tabs.at((tabs.indexOf(state.tab) + shift) % tabs.length) ?? state.tab;
  update({ tab });
  document.getElementById(`tab-${tab}`)?.focus();
}

function Panel(): VNode | null {
  const { tab, view } = state;
  if (tab === "Text") return <Text />;
  if (tab === "Steps") return <Steps />;
  if (tab === "Share") return <Share />;
  if (state.findings.problem && view?.text !== state.draft.text)
    return <p>Mend the text first, since it cannot be read.</p>;
  const Own = { Clues, Rules, Grid, Finish }[tab];
  return view ? <Own view={view} /> : null;
}

function Panels(): VNode {
  const { tab } = state;
  return (
    <section class="panels">
      <div role="tablist" aria-label="Panels" onKeyDown={onTabKey}>
        {tabs.map((name) => (
          <button
            key={name}
            id={`tab-${name}`}
            role="tab"
            aria-selected={name === tab}
            tabindex={name === tab ? 0 : -1}
            onClick={() => update({ tab: name, pointedAt: [] })}
          >
            {name}
          </button>
        ))}
      </div>
      <div class="jobs">
        <Progress lanes={jobLanes.filter((lane) => lane !== "hint")} />
      </div>
      <div key={tab} role="tabpanel" aria-labelledby={`tab-${tab}`}>
        <Panel />
      </div>
    </section>
  );
}

function Loading(): VNode | null {
  if (state.findings.problem || state.failure) return null;
  return (
    <label class="loading">
      {state.loading === undefined ? "Reading the draft" : "Loading the solver"}
      {state.loading === undefined ? <progress /> : <progress value={state.loading} />}
    </label>
  );
}

export function App(): VNode {
  const { view, mode, tab } = state;
  const isFirstVisit = state.draft.text === examples["Nobody Home"] && allDrafts().length <= 1;
  const isReading =
    mode === "Set" &&
    tab === "Steps" &&
    (state.findings.steps ?? state.findings.stage) !== undefined;
  // On a phone the steps move up to just below the grid.
  useLayoutEffect(() => void (isReading && scrollTo(0, 0)), [isReading]);
  return (
    <>
      {" "}
      <Header />
      <main data-mode={mode} data-tab={tab} class={isReading ? "reading" : undefined}>
        <div class="work">{view ? <Board view={view} /> : <Loading />}</div>
        {mode === "Set" && <Toolbox />}
        <div class="side">
          {view && (mode === "Set" ? <Setting view={view} /> : <Solving view={view} />)}
          <Alerts />
          {mode !== "Set" && <Hints />}
          {view && mode === "Playtest" && <Playtest view={view} />}
          {mode !== "Playtest" && <Details view={view} />}
          {mode === "Set" && <Panels />}
          {isFirstVisit && mode === "Set" && tab === "Text" && (
            <p class="welcome">
              <strong>This draft is nearly done.</strong> Type one of a cell&apos;s small digits, or
              draw a clue. Drafts has empty grids, and opens your own links.
            </p>
          )}
        </div>
      </main>
      {state.isChoosingDraft && <DraftChooser />}
    </>
  );
}
