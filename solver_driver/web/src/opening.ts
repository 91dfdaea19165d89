// Where a draft comes from. Nothing that is opened replaces the draft in hand.
import type { View } from "./api";
import { currentDraft, type Draft, newDraft, storedDrafts } from "./drafts";
import { keep, openDraft } from "./editing";
import { ask, Refusal } from "./engine/engine";
import { givenPuzzle, writeGivenFile } from "./engine/server";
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
    return storedDrafts().find(({ text }) => text === shared) ?? newDraft(shared);
  const { result } = await ask<View>({ command: "draft", puzzle: input });
  if (result.is_text) return newDraft(input);
  const converted = await ask({ command: "convert", puzzle: input, to: "text" });
  return newDraft(converted.output ?? "", { notes: converted.result.warnings });
}

/** Takes any link, file or text. Throws if it cannot be read. */
export async function open(input: string): Promise<void> {
  openDraft(await draftOf(input));
}

// Changes that were never saved are taken up again, unless the file has changed too.
async function draftOfFile(path: string, text: string): Promise<Draft> {
  const known = storedDrafts().find(({ file }) => file?.path === path && file.text === text);
  if (known) return known;
  const draft = await draftOf(text).catch(() => newDraft(text));
  return { ...draft, file: { path, text, isText: draft.text === text } };
}

export async function openSharedAddress(): Promise<void> {
  const address = location.href;
  if (!location.hash.startsWith("#v=")) return;
  try {
    await open(address);
    if (!state.cannotStore) history.replaceState(null, "", location.pathname + location.search);
  } catch (error) {
    update({ notice: messageOf(error) });
  }
}

export async function start(): Promise<void> {
  const reloaded = currentDraft();
  const isShared = location.hash.startsWith("#v=");
  let draft = reloaded;
  let notice: string | undefined;
  try {
    const { text, path } = IS_SITE ? {} : await givenPuzzle();
    update({ file: path });
    const isNewServer = !IS_SITE && (history.state as unknown) !== location.search;
    history.replaceState(location.search, "");
    if (text !== undefined && !isShared && (isNewServer || !reloaded))
      draft = await (path === undefined ? draftOf(text) : draftOfFile(path, text));
  } catch (error) {
    notice = messageOf(error);
  }
  if (isShared) await openSharedAddress();
  notice ??= state.notice;
  if (state.draft.id === "") openDraft(draft ?? storedDrafts()[0] ?? newDraft(first));
  update({ notice });
}

export async function save(): Promise<void> {
  const { id, text, file } = state.draft;
  if (!file || file.path !== state.file) return;
  if (!file.isText && !confirm("The file is in another format. Replace it with this text?")) return;
  try {
    const isSaved =
      (await writeGivenFile(text, file.text)) ||
      (confirm("Something else has changed the file. Replace it all the same?") &&
        (await writeGivenFile(text)));
    if (isSaved && state.draft.id === id) keep({ file: { path: file.path, text, isText: true } });
  } catch (error) {
    update({ notice: `Nothing was saved. ${messageOf(error)}` });
  }
}
