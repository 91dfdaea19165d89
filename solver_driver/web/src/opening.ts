// Where a draft comes from. Nothing that is opened replaces the draft in hand.
import type { View } from "./api";
import { allDrafts, currentDraft, type Draft, isUnsaved, newDraft, unstoredDrafts } from "./drafts";
import { openDraft } from "./editing";
import { ask, Refusal } from "./engine/engine";
import { givenPuzzle } from "./engine/server";
import dots from "./examples/dots.txt";
import first from "./examples/first.txt";
import killer from "./examples/killer.txt";
import ownRule from "./examples/own-rule.txt";
import { messageOf, state, update } from "./state";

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

async function draftOf(input: string): Promise<Draft> {
  const shared = textIn(input);
  if (shared !== undefined)
    return allDrafts().find(({ text }) => text === shared) ?? newDraft(shared);
  const draft = (puzzle: string, change?: object) =>
    ask<View>({ command: "draft", puzzle, change });
  if ((await draft(input)).result.is_text) return newDraft(input);
  // Any change gives the text form. What that still warns of is left to it, so as to stay true.
  const { text, warnings } = (await draft(input, {})).result;
  const lost = await ask({ command: "convert", puzzle: input, to: "text", without_solution: true });
  return newDraft(text, { notes: lost.result.warnings.filter((one) => !warnings.includes(one)) });
}

/** Takes any link, file or text. Throws if it cannot be read. */
export async function open(input: string): Promise<void> {
  openDraft(await draftOf(input));
}

/** What cannot be read is opened as it stands, to be mended. */
export async function draftOfFile(path: string, text: string): Promise<Draft> {
  const draft = await draftOf(text).catch(() => newDraft(text));
  return { ...draft, file: { path, text, isText: draft.text === text } };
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
      await (path === undefined ? open(text) : openFile(path, text));
  } catch (error) {
    notice = messageOf(error);
  }
  if (isShared) await openSharedAddress();
  notice ??= state.notice;
  if (state.draft.id === "") openDraft(reloaded ?? allDrafts()[0] ?? newDraft(first));
  update({ notice });
}
