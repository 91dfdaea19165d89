// The values of one cell or unknown. Each that is gone or forced can be asked about.
import type { VNode } from "preact";
import { mostCounted } from "../../analysis";
import type { CellName, Unknown, View } from "../../api";
import { at, isCell, numbersIn, placeOf } from "../../cells";
import { givenCells } from "../../items";
import { walkThrough } from "../../jobs";
import { currentScene, sightsIn } from "../../scene";
import { shown, state } from "../../state";

interface Subject {
  /** As a goal names it, and as a sentence does. */
  name: string;
  called: string;
  values: number[];
  word: (value: number) => string;
  found?: number[];
  counts?: number[];
}

function Values({ subject, label }: { subject: Subject; label: string }): VNode {
  const { name, called, values, word, found = [], counts } = subject;
  return (
    <div class="why" role="group" aria-label={`What ${called} can be`}>
      <span>{label}</span>
      {values.map((value, i) => {
        const isGone = !found.includes(value);
        const isForced = found.length === 1 && !isGone;
        const question = `Why is ${called} ${isGone ? "not " : ""}${word(value)}?`;
        const count = counts?.[i];
        return (
          <button
            key={value}
            class={isGone ? "gone" : isForced ? "forced" : undefined}
            disabled={!isGone && !isForced}
            aria-label={isGone || isForced ? question : undefined}
            title={isGone || isForced ? question : undefined}
            onClick={() => walkThrough({ text: `${name}${isGone ? "!=" : "="}${value}`, question })}
          >
            {word(value)}
            {count !== undefined && (
              <small>{count < mostCounted ? count : `${mostCounted / 1000}k+`}</small>
            )}
          </button>
        );
      })}
    </div>
  );
}

const wordFor = (unknown: Unknown) => (value: number) =>
  unknown.words[value - unknown.values[0]] ?? String(value);

/** A longer row of buttons would not be read. */
const mostListed = 36;

function subjectOf(unknown: Unknown, found: unknown, cell?: CellName): Subject {
  const isOwnWord = unknown.words.length > 0;
  return {
    name: cell ? `${unknown.name}[${cell}]` : unknown.name,
    called: cell && isOwnWord ? cell : unknown.called + (cell ? ` of ${cell}` : ""),
    values:
      unknown.values[1] - unknown.values[0] < mostListed
        ? numbersIn(unknown.values)
        : (found as number[]),
    word: wordFor(unknown),
    found: found as number[],
  };
}

function knownValues(): Record<string, unknown[]> | undefined {
  const { verdict, candidates } = state.findings;
  if (verdict?.status === "unique") return verdict.solutions[0]?.sight.values;
  return candidates?.complete ? candidates.sight.values : undefined;
}

export function WhyInCell({ view, cell }: { view: View; cell: CellName }): VNode | null {
  const { verdict, candidates, otherCandidates } = state.findings;
  const place = placeOf(cell);
  if (!place || !isCell(view, cell) || !candidates || verdict?.status === "none") return null;
  const isGiven = givenCells(view).includes(cell);
  const [found = [], impossible] = [
    at(candidates.candidates, place),
    at(candidates.impossible, place),
  ];
  const values = numbersIn(view.digits);
  const known = knownValues();
  return (
    <>
      {!isGiven && (
        <Values
          label={`Why, in ${cell}?`}
          subject={{
            name: cell,
            called: cell,
            values,
            word: String,
            found: impossible ? values.filter((digit) => !impossible.includes(digit)) : found,
            counts: shown() === "counts" ? at(otherCandidates?.counts, place) : undefined,
          }}
        />
      )}
      {view.unknowns.map(
        (unknown) =>
          unknown.site === "cell" &&
          known && (
            <Values
              key={unknown.name}
              label={unknown.words.length > 0 ? "" : unknown.called}
              subject={subjectOf(unknown, at(known[unknown.name] as unknown[][], place), cell)}
            />
          ),
      )}
    </>
  );
}

function inWords(values: number[]): string {
  return values.length > 12
    ? `one of ${values.length} numbers from ${values[0]} to ${values.at(-1)}`
    : new Intl.ListFormat("en-GB", { type: "disjunction" }).format(values.map(String));
}

/** Each number's values, for an unknown that is a list of numbers or has rows of them. */
function listInWords(found: unknown[]): string {
  const lists = (Array.isArray((found[0] as unknown[])[0]) ? found.flat() : found) as number[][];
  return lists.map((values) => values.join("/")).join(", ");
}

/** The unknowns that have no place on the grid, as they are in what the grid shows. */
export function PlainNumbers({ view }: { view: View }): VNode[] {
  const scene = currentScene();
  const sights = scene.sort === "candidates" && scene.found.impossible ? [] : sightsIn(scene);
  const known = state.mode === "Set" ? knownValues() : undefined;
  return view.unknowns.flatMap((unknown) => {
    const { name, site } = unknown;
    const each = sights.flatMap(({ values }) => (values[name]?.length ? [values[name]] : []));
    if (site === "cell" || each.length === 0) return [];
    const words = each.map((found) =>
      site === "list" ? listInWords(found) : inWords(found as number[]),
    );
    const sentence = (
      <>
        {unknown.called.replace(/^the /, "The ")}{" "}
        {site === "once" && (each[0]?.length ?? 0) > 1 ? "can be" : "is"}{" "}
        <strong>{words[0]}</strong>
        {words.length > 1 && words[1] !== words[0] && (
          <>
            {" "}
            in the first solution, and <strong>{words[1]}</strong> in the second
          </>
        )}
        .
      </>
    );
    return site === "once" && known?.[name] ? (
      <details key={name}>
        <summary>{sentence}</summary>
        <Values label="Why?" subject={subjectOf(unknown, known[name])} />
      </details>
    ) : (
      <p key={name}>{sentence}</p>
    );
  });
}
