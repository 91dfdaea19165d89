import type { VNode } from "preact";
import { typeText } from "../editing";
import { state } from "../state";

/** What a message points at: a word, if it shows the line with a ^ below, or else a whole line. */
function spanOf(problem: string, text: string): [number, number] | undefined {
  const lines = text.split(/[\n\v\f\u0085\u2028\u2029]/);
  const number = Number(/^line (\d+)/.exec(problem)?.[1]);
  const line = lines[number - 1];
  if (line === undefined) return undefined;
  const start = lines.slice(0, number - 1).reduce((length, one) => length + one.length + 1, 0);
  const [, excerpt = "", indent = ""] = /\n {2}\| (.*)\n {2}\| ( *)\^/.exec(problem) ?? [];
  const rest = [...excerpt]
    .slice(indent.length)
    .join("")
    .replace(/\.\.\.$/, "");
  const column = rest ? line.lastIndexOf(rest) : -1;
  return column < 0
    ? [start, start + line.length]
    : [start + column, start + column + (/^\w+/.exec(rest)?.[0].length ?? 1)];
}

// A text area cannot underline, so a copy of the text lies behind it. The copy also sets its height.
export function Text(): VNode {
  const { problem } = state.findings;
  const text = state.draft.text.replace(/\r\n?/g, "\n");
  const [from, to] = spanOf(problem ?? "", text) ?? [0, 0];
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
        <p class="problem">{problem.split("\n")[0]}</p>
      ) : (
        <p class="hint">
          The text and the grid follow each other. A rule of your own takes one line, such as{" "}
          <code>require: r1c1 + r9c9 == 10</code>.
        </p>
      )}
    </>
  );
}
