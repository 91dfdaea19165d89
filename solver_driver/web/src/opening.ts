// Where a draft comes from. Nothing that is opened replaces the draft in hand.
import type { Guesses, View } from "./api";
import { distinct } from "./cells";
import { allDrafts, currentDraft, type Draft, isUnsaved, newDraft, unstoredDrafts } from "./drafts";
import { openDraft } from "./editing";
import { ask, Refusal } from "./engine/engine";
import { givenPuzzle } from "./engine/server";
import dots from "./examples/dots.txt";
import first from "./examples/first.txt";
import killer from "./examples/killer.txt";
import ownRule from "./examples/own-rule.txt";
import { messageOf, state, update } from "./state";
import { counted, sentence } from "./words";

export const examples = {
  "Nobody Home": first,
  Killer: killer,
  Dots: dots,
  "A rule of one's own": ownRule,
};

/** docs/editor.md fixes this form. It has no token. */
export function addressOf(text: string): string {
  return `${location.origin}${location.pathname}#${new URLSearchParams({ v: "1", text, end: "1" })}`;
}

function textIn(address: string): string | undefined {
  const fields = new URLSearchParams(/^\S*#(v=\S*)$/.exec(address.trim())?.[1]);
  if (!fields.has("v")) return undefined;
  if (fields.get("v") !== "1")
    throw new Refusal("That address was made by a newer version of this editor.");
  if (fields.get("end") !== "1")
    throw new Refusal("That address was cut short, so some of the puzzle is missing.");
  return fields.get("text") ?? "";
}

/** How to read a puzzle that leaves a choice. */
export interface Reading {
  rules?: string;
  ignore?: string[];
  guess_rules?: boolean;
  rooms_from_text?: boolean;
}

/** What the setter must decide before something is opened. */
export interface Question {
  text: string;
  answers: { label: string; reading: Reading }[];
}

/** After these the input is no text that could be mended. */
const beyondMending = [
  "bad-json",
  "bad-field",
  "bad-iss",
  "bad-link",
  "unsupported-link",
  "text-after-link",
  "custom-code",
  "newer-version",
  "too-large",
];

async function draftOf(input: string, reading: Reading = {}): Promise<Draft> {
  const shared = textIn(input);
  if (shared !== undefined)
    return allDrafts().find(({ text }) => text === shared) ?? newDraft(shared);
  const { rules, ...options } = reading;
  const read = (change?: object) =>
    ask<View>({ command: "draft", puzzle: input, change, ...options });
  const view = (await read(rules ? { set: { rules } } : undefined)).result;
  if (view.is_text) return newDraft(view.text);
  // Any change gives the text form. What that still warns of is left to it, so as to stay true.
  const { text, warnings } = (await read({})).result;
  const lost = await ask({
    command: "convert",
    puzzle: input,
    to: "text",
    without_solution: true,
    ...options,
  });
  return newDraft(text, { notes: lost.result.warnings.filter((one) => !warnings.includes(one)) });
}

async function questionOn(input: string, reading: Reading): Promise<Question | undefined> {
  const read = (more: Reading = {}) =>
    ask<View & Guesses>({ command: "draft", puzzle: input, ...reading, ...more });
  const { result, diagnostics = [] } = await read();
  const has = (wanted: string) => diagnostics.some(({ code }) => code === wanted);
  const choice = (text: string, answers: Record<string, Reading>) => ({
    text,
    answers: Object.entries(answers).map(([label, more]) => ({
      label,
      reading: { ...reading, ...more },
    })),
  });
  if (has("rules-assumed"))
    return choice("This grid does not say which rules apply.", {
      "Classic sudoku": { rules: "classic" },
      "Nobody Home": { rules: "nobody-home" },
    });
  if (has("numbers-around-grid") && reading.rooms_from_text === undefined)
    return choice("Numbers are drawn around the grid. Are they Numbered Rooms clues?", {
      "Read them as clues": { rooms_from_text: true },
      "Keep them as drawings": { rooms_from_text: false },
    });
  if (result.is_text || !has("not-enforced") || reading.guess_rules !== undefined) return undefined;
  const guess = await read({ guess_rules: true }).catch(() => undefined);
  const guessed = guess?.result.guessed ?? [];
  if (guessed.length === 0) return undefined;
  const kinds = distinct(guessed.map(({ clue }) => clue)).join(", ");
  return choice(
    `This link has drawings and prose in the place of rules. Its solution fits a guess of ${counted(guessed.length, "clue")}: ${kinds}. A guess can be wrong, so read the clues afterwards.`,
    { "Guess the rules": { guess_rules: true }, "Keep the drawings": { guess_rules: false } },
  );
}

/**
 * Takes any link, file or text. It opens that, or else gives what must be decided first. A text with
 * a slip is opened to be mended, and anything else that cannot be read throws.
 */
export async function open(input: string, reading: Reading = {}): Promise<Question | undefined> {
  try {
    const isSettled = reading.rules !== undefined || textIn(input) !== undefined;
    const question = isSettled ? undefined : await questionOn(input, reading);
    if (question) return question;
    const draft = await draftOf(input, reading);
    update({ typed: { ...state.typed, pasted: undefined } });
    openDraft(draft);
  } catch (error) {
    if (!(error instanceof Refusal) || !error.diagnostic) throw error;
    const { code, facts, line } = error.diagnostic;
    const isText = !beyondMending.includes(code) && (line !== undefined || !facts.ignorable);
    const key = code === "custom-code" ? code : facts.ignorable;
    const ignore = [...(reading.ignore ?? []), key ?? ""];
    if (key && !reading.ignore?.includes(key) && !isText)
      return {
        text: sentence(error.message),
        answers: [
          {
            label: code === key ? "Open it without that code" : `Open it without ${key}`,
            reading: { ...reading, ignore },
          },
        ],
      };
    if (!isText) throw error;
    update({ typed: { ...state.typed, pasted: undefined }, tab: "Text" });
    openDraft(newDraft(input, { readable: "" }));
  }
  return undefined;
}

/** What cannot be read is opened as it stands, to be mended. */
export async function draftOfFile(path: string, text: string): Promise<Draft> {
  const draft = await draftOf(text).catch(() => newDraft(text, { readable: "" }));
  const isText = draft.text === text;
  return { ...draft, file: { path, text, isText, asText: isText ? undefined : draft.text } };
}

// Changes that were never saved are taken up again, unless the file has changed too.
async function openFile(path: string, text: string) {
  const fresh = await draftOfFile(path, text);
  const earlier = allDrafts().filter(({ file }) => file?.path === path);
  const known = earlier.find(({ file }) => file?.text === text);
  openDraft(known ?? fresh);
  update({ isResumed: state.draft.text !== fresh.text });
  const [last] = earlier;
  if (!known && last && isUnsaved(last) && last.text !== text)
    update({
      notice:
        "The file has changed since your last visit. The draft that you did not save is under Drafts.",
    });
}

export async function openSharedAddress(): Promise<void> {
  const address = location.href;
  if (!location.hash.startsWith("#v=")) return;
  try {
    await open(address);
    if (unstoredDrafts().length === 0)
      history.replaceState(null, "", location.pathname + location.search);
  } catch (error) {
    update({ notice: messageOf(error) });
  }
}

export async function start(): Promise<void> {
  const reloaded = currentDraft();
  const isShared = location.hash.startsWith("#v=");
  let notice: string | undefined;
  try {
    const { text, path } = IS_SITE ? {} : await givenPuzzle();
    update({ file: path, onDisk: { path, text } });
    const isNewServer = !IS_SITE && (history.state as unknown) !== location.search;
    history.replaceState(location.search, "");
    if (text !== undefined && !isShared && (isNewServer || !reloaded))
      await (path === undefined ? draftOf(text).then(openDraft) : openFile(path, text));
  } catch (error) {
    notice = messageOf(error);
  }
  if (isShared) await openSharedAddress();
  notice ??= state.notice;
  if (state.draft.id === "") openDraft(reloaded ?? allDrafts()[0] ?? newDraft(first));
  update({ notice });
}
