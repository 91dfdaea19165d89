// The text of the draft in CodeMirror. Undo is the editor's own, which covers the grid too.
import { acceptCompletion, autocompletion, completionKeymap } from "@codemirror/autocomplete";
import { insertNewlineKeepIndent, standardKeymap } from "@codemirror/commands";
import { syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic as Mark, lintGutter, setDiagnostics } from "@codemirror/lint";
import { Annotation, type Text } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { inWords } from "../advice";
import type { Diagnostic } from "../api";
import { typeText } from "../editing";
import { state } from "../state";
import { complete, highlighting, puzzleLanguage } from "./language";

const fromTheDraft = Annotation.define<boolean>();

const theme = EditorView.theme({
  "&": { height: "100%", background: "var(--ground)", borderRadius: "7px" },
  "&.cm-focused": { outline: "2px solid var(--accent)" },
  ".cm-scroller": { font: "0.84rem/1.5 var(--mono)" },
  ".cm-content": { caretColor: "var(--ink)" },
  ".cm-gutters": { background: "none", color: "var(--faint)", border: "0" },
  ".cm-gutter-lint": { width: "1.1em" },
  ".cm-gutter-lint .cm-gutterElement": { padding: "0.25em 0" },
  ".cm-tooltip": { background: "var(--card)", border: "1px solid var(--line)", maxWidth: "20rem" },
});

// Enter always makes a new line, so that a word which was typed in full is not swapped for another.
const keys = [
  { key: "Tab", run: acceptCompletion },
  ...completionKeymap.filter(({ key }) => key !== "Enter"),
  { key: "Enter", run: insertNewlineKeepIndent },
  ...standardKeymap,
];

/** The page's policy forbids style elements, which CodeMirror does without only in a shadow root. */
export const host = Object.assign(document.createElement("div"), { id: "text" });
const root = host.attachShadow({ mode: "open" });

const editor = new EditorView({
  root,
  parent: root,
  extensions: [
    lineNumbers(),
    lintGutter(),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ "aria-label": "The puzzle as text" }),
    puzzleLanguage,
    syntaxHighlighting(highlighting),
    autocompletion({ override: [complete], icons: false, defaultKeymap: false }),
    keymap.of(keys),
    theme,
    EditorView.updateListener.of(({ docChanged, transactions, state: now, startState }) => {
      if (!docChanged || transactions.some((one) => one.annotation(fromTheDraft))) return;
      const lineEnd = state.draft.text.includes("\r\n") ? "\r\n" : "\n";
      typeText(
        now.doc.sliceString(0, undefined, lineEnd),
        Math.abs(now.doc.length - startState.doc.length) === 1,
      );
    }),
  ],
});

// Only what differs is replaced, so that the caret and the scrolling stay.
function showText(text: string) {
  const old = editor.state.doc.toString();
  if (old === text) return;
  let [start, end] = [0, 0];
  while (old[start] === text[start]) start++;
  while (end < Math.min(old.length, text.length) - start && old.at(-1 - end) === text.at(-1 - end))
    end++;
  editor.dispatch({
    changes: { from: start, to: old.length - end, insert: text.slice(start, text.length - end) },
    annotations: fromTheDraft.of(true),
  });
}

function markFor(diagnostic: Diagnostic, text: Text): Mark[] {
  const { line: number, column, length, severity } = diagnostic;
  if (number === undefined || number > text.lines) return [];
  const line = text.line(number);
  // The solver counts code points.
  const after = (count: number) => line.from + [...line.text].slice(0, count).join("").length;
  const from = after((column ?? 1) - 1);
  const to = length ? after((column ?? 1) - 1 + length) : line.to;
  const message = inWords({ ...diagnostic, line: undefined });
  return [{ from, to, message, severity: severity === "error" ? "error" : "warning" }];
}

let marked = "";

export function followDraft(): void {
  const { draft, view, doubts, findings } = state;
  showText(draft.text.replace(/\r\n?/g, "\n"));
  const problem = findings.problem?.diagnostic;
  const diagnostics = [...(problem ? [problem] : []), ...(view?.text === draft.text ? doubts : [])];
  const marks = diagnostics.flatMap((one) => markFor(one, editor.state.doc));
  if (JSON.stringify(marks) === marked) return;
  marked = JSON.stringify(marks);
  editor.dispatch(setDiagnostics(editor.state, marks));
}
