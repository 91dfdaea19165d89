import type { VNode } from "preact";
import { allDrafts } from "../drafts";
import { inTurn, travel } from "../editing";
import { ownFile, revert, save, textOnDisk } from "../file";
import { examples } from "../opening";
import { state, tabs, update } from "../state";
import { Alerts } from "./Alerts";
import { Board } from "./Board";
import { ClueRows, Clues } from "./Clues";
import { DraftChooser } from "./DraftChooser";
import { Finish } from "./Finish";
import { Progress } from "./parts";
import { Rules } from "./Rules";
import { Share } from "./Share";
import { Steps } from "./Steps";
import { Text } from "./Text";
import { ToolBar, Toolbox } from "./Toolbox";
import { Details, Headline } from "./Verdict";

function Header(): VNode {
  const file = ownFile();
  const isSaved = textOnDisk() === state.draft.text;
  return (
    <header>
      <img src="icon.svg" alt="nobodyhome" width={26} height={26} />
      <h1>{state.view?.title ?? "Untitled"}</h1>
      <button disabled={state.undo.length === 0} onClick={() => travel("undo")}>
        Undo
      </button>
      <button disabled={state.redo.length === 0} onClick={() => travel("redo")}>
        Redo
      </button>
      {file && (
        <>
          <button
            title="Go back to what the file holds"
            disabled={isSaved || textOnDisk() === undefined}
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
      )}
      <button onClick={() => update({ isChoosingDraft: true })}>Drafts</button>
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

function Panels(): VNode {
  const { tab, view } = state;
  const isUnreadable = state.findings.problem !== undefined && view?.text !== state.draft.text;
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
      <div role="tabpanel" aria-labelledby={`tab-${tab}`}>
        <Progress lane="job" />
        {tab === "Text" && <Text />}
        {tab === "Clues" && view && <Clues view={view} />}
        {tab === "Rules" &&
          view &&
          (isUnreadable ? (
            <p>Mend the text first, since it cannot be read.</p>
          ) : (
            <Rules view={view} />
          ))}
        {tab === "Finish" && view && <Finish view={view} />}
        {tab === "Steps" && <Steps />}
        {tab === "Share" && <Share />}
      </div>
    </section>
  );
}

export function App(): VNode {
  const { view } = state;
  const isFirstVisit = state.draft.text === examples["Nobody Home"] && allDrafts().length <= 1;
  const here =
    view?.clues.filter(
      ({ places, line }) => places.includes(state.cursor) || line === state.selected,
    ) ?? [];
  return (
    <>
      <Header />
      <main>
        <div class="work">
          <Headline />
          {view && <Board view={view} />}
          {view && <ToolBar view={view} />}
          <p id="keys" class="hint">
            Arrows move, Shift+arrows draw, Space picks, Enter adds, Delete erases.
          </p>
        </div>
        <Toolbox />
        <div class="side">
          {isFirstVisit && (
            <p class="welcome">
              <strong>This draft is nearly done.</strong> Choose a cell with small digits and type
              one of them, draw a clue with a tool, or ask for a suggestion under Finish. Drafts has
              empty grids, and opens your own links.
            </p>
          )}
          <Details view={view} />
          {here.length > 0 && state.tab !== "Clues" && (
            <ClueRows entries={here} label={`Clues at ${state.cursor}`} />
          )}
          <Panels />
        </div>
      </main>
      <Alerts />
      {state.isChoosingDraft && <DraftChooser />}
    </>
  );
}
