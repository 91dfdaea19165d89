// Colours and completion for the text. Its words come from the solver.
import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { HighlightStyle, StreamLanguage } from "@codemirror/language";
import { tags } from "@lezer/highlight";
import { colours } from "../colours";
import { state } from "../state";

const proseKeys = /^\s*(title|author|ruleset|caveat|rules-text|message|says):/i;
const keywords = ["for", "in", "if", "else", "and", "or", "not", "True", "False"];

export const puzzleLanguage = StreamLanguage.define({
  token(stream) {
    const isFirst = stream.string.slice(0, stream.pos).trim() === "";
    if (stream.eatSpace()) return null;
    if (isFirst && stream.match(/^#.*/)) return "comment";
    if (isFirst && stream.match(/^[a-z][\w +-]*:/i)) return "propertyName";
    if (proseKeys.test(stream.string) && stream.match(/^.+/)) return "string";
    if (stream.match(/^#[\da-f]{3,8}\b/i)) return "number";
    if (stream.match(/^#.*/)) return "comment";
    if (stream.match(/^"([^"\\]|\\.)*"?/)) return "string";
    if (stream.match(/^r\d+(\.\d+)?c\d+(\.\d+)?/i)) return "atom";
    if (stream.match(/^\d+/)) return "number";
    if (stream.match(/^\w+/)) return keywords.includes(stream.current()) ? "keyword" : null;
    stream.next();
    return null;
  },
});

export const highlighting = HighlightStyle.define([
  { tag: tags.comment, color: "var(--faint)", fontStyle: "italic" },
  { tag: tags.propertyName, color: "var(--accent)", fontWeight: "bold" },
  { tag: tags.atom, color: "var(--cell)" },
  { tag: tags.number, color: "var(--doubt)" },
  { tag: tags.string, color: "var(--good)" },
  { tag: tags.keyword, color: "var(--keyword)" },
]);

function optionsAfter(key: string | undefined): Completion[] {
  const { tools = [], grid_rules = [], words } = state.catalog ?? {};
  const plain = (labels: readonly string[] = []) => labels.map((label) => ({ label }));
  const kinds = tools.map(({ name, says }) => ({ label: name, info: says }));
  const looks = plain([...(words?.shapes ?? []), ...colours.map(([name]) => name)]);
  if (key === undefined)
    return [...plain(words?.keys), ...kinds].map((one) => ({ ...one, apply: `${one.label}: ` }));
  if (key === "rules")
    return [
      { label: "classic" },
      ...grid_rules.map(({ name, says }) => ({ label: name, info: says })),
    ];
  if (key === "looks" || key === "draw") return looks;
  if (key === "restyle" || key === "hide") return [...kinds, ...looks];
  if (!["require", "kind", "define", "value", "second"].includes(key)) return [];
  return [
    ...plain(words?.names),
    ...kinds.map((one) => ({ ...one, label: one.label.replaceAll("-", "_"), boost: -1 })),
  ];
}

export function complete(context: CompletionContext): CompletionResult | null {
  const line = context.state.doc.lineAt(context.pos);
  const before = line.text.slice(0, context.pos - line.from);
  const key = /^\s*([\w-]+):/.exec(before)?.[1]?.toLowerCase();
  const takesHyphens = key === undefined || ["rules", "looks", "restyle", "hide"].includes(key);
  const word = context.matchBefore(takesHyphens ? /[a-z][\w-]*/i : /[a-z]\w*/i);
  const from = word?.from ?? context.pos;
  const isTooShort = (word?.text.length ?? 0) < (takesHyphens ? 2 : 3) && !context.explicit;
  if (
    isTooShort ||
    before.includes("#") ||
    (key === undefined && line.text.slice(0, from - line.from).trim())
  )
    return null;
  return { from, options: optionsAfter(key), validFor: takesHyphens ? /^[\w-]*$/ : /^\w*$/ };
}
