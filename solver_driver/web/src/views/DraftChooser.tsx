import type { TargetedEvent, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { allDrafts, discard, type Draft, isUnsaved } from "../drafts";
import { openDraft } from "../editing";
import { examples, open, type Question, type Reading } from "../opening";
import { messageOf, state, update } from "../state";

type Submission = TargetedEvent<HTMLFormElement>;

function fieldsOf(event: Submission): Record<string, string | undefined> {
  event.preventDefault();
  return Object.fromEntries(new FormData(event.currentTarget)) as Record<string, string>;
}

function emptyGrid({
  rules,
  rows,
  columns,
  digits,
  boxes,
}: Record<string, string | undefined>): string {
  return `rules: ${rules}\nsize: ${rows}x${columns}\n${digits ? `digits: ${digits}\n` : ""}${boxes ? `boxes: ${boxes}\n` : ""}`;
}

async function textOf(file: File): Promise<string> {
  if (file.size > 2 ** 20) throw new Error("The file is larger than the limit of 1 MiB.");
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
  } catch {
    throw new Error("The file is not UTF-8 text. Save it as UTF-8.");
  }
}

export function DraftChooser(): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const [problem, setProblem] = useState("");
  const [asked, setAsked] = useState<{ input: string; question: Question }>();
  const [isBusy, setIsBusy] = useState(false);
  useEffect(() => dialog.current?.showModal(), []);
  const tryToOpen = (coming: string | Promise<string>, reading?: Reading) => {
    setProblem("");
    setAsked(undefined);
    setIsBusy(true);
    void Promise.resolve(coming)
      .then(async (input) => {
        const question = await open(input, reading);
        setAsked(question && { input, question });
      })
      .catch((error) => setProblem(messageOf(error)))
      .finally(() => setIsBusy(false));
  };
  const remove = (draft: Draft) => {
    if (confirm(`Delete "${draft.title}" for good?`)) discard(draft);
    update({});
  };
  return (
    <dialog ref={dialog} aria-label="Drafts" onClose={() => update({ isChoosingDraft: false })}>
      <button class="close" onClick={() => dialog.current?.close()}>
        Close
      </button>
      <h2>Start from an empty grid</h2>
      <form class="buttons" onSubmit={(event) => tryToOpen(emptyGrid(fieldsOf(event)))}>
        <label class="field">
          Rows <input name="rows" type="number" min={1} defaultValue="9" required />
        </label>
        <label class="field">
          Columns <input name="columns" type="number" min={1} defaultValue="9" required />
        </label>
        <label class="field">
          Digits <input name="digits" type="text" placeholder="or 0-8" />
        </label>
        <label class="field">
          Boxes <input name="boxes" type="text" placeholder="or 2x3" />
        </label>
        <select name="rules" aria-label="Rules to start with">
          <option value="classic">Classic sudoku</option>
          <option value="nobody-home">Nobody Home</option>
        </select>
        <button class="primary">Start</button>
      </form>
      <h2>From an example</h2>
      <div class="buttons">
        {Object.entries(examples).map(([name, text]) => (
          <button key={name} onClick={() => tryToOpen(text)}>
            {name}
          </button>
        ))}
      </div>
      <h2>From a link, a text or a file</h2>
      <form onSubmit={(event) => tryToOpen(fieldsOf(event).pasted ?? "")}>
        <label class="field">
          A link from SudokuPad, f-puzzles, SudokuMaker, ISS or this editor, or a puzzle as text
          <textarea
            name="pasted"
            rows={2}
            required
            spellcheck={false}
            value={state.typed.pasted ?? ""}
            onInput={(event) =>
              update({ typed: { ...state.typed, pasted: event.currentTarget.value } })
            }
          />
        </label>
        <div class="buttons">
          <button>Open</button>
          <input
            type="file"
            aria-label="Open a file"
            onChange={({ currentTarget }) => {
              for (const file of currentTarget.files ?? []) tryToOpen(textOf(file));
            }}
          />
        </div>
      </form>
      <pre class="problem" role="alert">
        {problem}
      </pre>
      {isBusy && <progress aria-label="Opening" />}
      {asked && (
        <div
          class="welcome question"
          role="group"
          aria-label="A question"
          ref={(box) => box?.scrollIntoView({ block: "nearest" })}
        >
          <p>{asked.question.text}</p>
          <div class="buttons">
            {asked.question.answers.map(({ label, reading }) => (
              <button key={label} onClick={() => tryToOpen(asked.input, reading)}>
                {label}
              </button>
            ))}
          </div>
        </div>
      )}
      <h2>Your drafts in this browser</h2>
      <ul class="rows drafts" aria-label="Your drafts">
        {allDrafts().map((draft) => (
          <li key={draft.id}>
            <button class="plain" onClick={() => openDraft(draft)}>
              {draft.title || "Untitled"}
            </button>
            {draft.file && (
              <span class="count" title={draft.file.path}>
                {draft.file.path.split("/").at(-1)}
                {isUnsaved(draft) && ", not saved"}
              </span>
            )}
            <span class="count">
              {new Date(draft.changed).toLocaleString(undefined, {
                dateStyle: "medium",
                timeStyle: "short",
              })}
            </span>
            <button
              aria-label={`Delete ${draft.title}`}
              disabled={draft.id === state.draft.id}
              onClick={() => remove(draft)}
            >
              Delete
            </button>
          </li>
        ))}
      </ul>
    </dialog>
  );
}
