import type { VNode } from "preact";
import type { Diagnostic } from "../api";
import { typeText } from "../editing";
import { state } from "../state";

/** What a diagnostic points at, as places in the string. */
function spanOf({ line, column = 1, length = 0 }: Diagnostic, text: string): [number, number] {
  const lines = text.split(/[\n\v\f\u0085\u2028\u2029]/);
  if (line === undefined) return [0, 0];
  const start = lines.slice(0, line - 1).reduce((sum, one) => sum + one.length + 1, 0);
  const characters = [...(lines[line - 1] ?? "")];
  const after = (count: number) => start + characters.slice(0, count).join("").length;
  return [after(column - 1), after(column - 1 + Math.max(length, 1))];
}

// A text area cannot underline, so a copy of the text lies behind it. The copy also sets its height.
export function Text(): VNode {
  const { problem } = state.findings;
  const text = state.draft.text.replace(/\r\n?/g, "\n");
  const [from, to] = problem?.diagnostic ? spanOf(problem.diagnostic, text) : [0, 0];
  return (
    <>
      <div class="source">
        <pre aria-hidden="true">
          {text.slice(0, from)}
          {to > from && <mark>{text.slice(from, to)}</mark>}
          {text.slice(to) + "\n"}
        </pre>
        <textarea
          id="text"
          aria-label="The puzzle as text"
          aria-invalid={problem !== undefined}
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          value={text}
          onInput={(event) =>
            typeText(
              event.currentTarget.value,
              Math.abs(event.currentTarget.value.length - text.length) === 1,
            )
          }
        />
      </div>
      {problem ? (
        <p class="problem">{problem.message}</p>
      ) : (
        <p class="hint">
          The text and the grid follow each other. A rule of your own takes one line, such as{" "}
          <code>require: r1c1 + r9c9 == 10</code>.
        </p>
      )}
    </>
  );
}
