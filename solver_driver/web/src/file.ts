// The file that `nobodyhome edit` was started with.
import type { Draft } from "./drafts";
import { edit, keep } from "./editing";
import { givenPuzzle, writeGivenFile } from "./engine/server";
import { draftOfFile } from "./opening";
import { messageOf, state, update } from "./state";

/** The draft's file, if this page has been served with it. */
export function ownFile(): Draft["file"] {
  const { file } = state.draft;
  return file && [state.file, state.onDisk?.path].includes(file.path) ? file : undefined;
}

/** What that file holds now, as far as the server can tell. */
export function textOnDisk(): string | undefined {
  return state.onDisk?.path === ownFile()?.path ? ownFile() && state.onDisk?.text : undefined;
}

export function hasChangedOutside(): boolean {
  return ![undefined, ownFile()?.text, state.draft.text, state.declined].includes(textOnDisk());
}

// A look that overlaps a save may bring the text from before it.
let saves = 0;

async function look() {
  const before = saves;
  const onDisk = await givenPuzzle().catch(() => ({ path: state.onDisk?.path, text: undefined }));
  if (saves !== before) return;
  if (onDisk.path !== state.onDisk?.path || onDisk.text !== state.onDisk?.text) update({ onDisk });
  const [file, { text }] = [ownFile(), state.draft];
  if (file && file.text !== text && textOnDisk() === text)
    keep({ file: { path: file.path, text, isText: true } });
}

export function watchFile(): void {
  const betweenLooks = 2000;
  const lookIfSeen = () => void (state.draft.file && !document.hidden && look());
  setInterval(lookIfSeen, betweenLooks);
  addEventListener("focus", lookIfSeen);
}

export async function save(): Promise<void> {
  const [file, { id, text }] = [ownFile(), state.draft];
  if (!file) return;
  if (!file.isText && !confirm("The file is in another format. Replace it with this text?")) return;
  const { path } = file;
  try {
    const isSaved =
      (await writeGivenFile(path, text, file.text)) ||
      (confirm("Something else has changed the file. Replace it all the same?") &&
        (await writeGivenFile(path, text)));
    if (!isSaved) return;
    saves++;
    update({ onDisk: { path, text }, saveFailure: undefined, isResumed: false });
    if (state.draft.id === id) keep({ file: { path, text, isText: true } });
  } catch (error) {
    update({ saveFailure: messageOf(error) });
  }
}

/** Takes what the file holds now. Undo brings the draft back. */
export async function revert(): Promise<void> {
  const [path, onDisk, { id }] = [ownFile()?.path, textOnDisk(), state.draft];
  if (path === undefined || onDisk === undefined) return;
  const { text, readable, file, notes } = await draftOfFile(path, onDisk);
  if (state.draft.id !== id) return;
  edit({ text, file, notes, readable: readable || state.draft.readable });
  update({ isResumed: false, saveFailure: undefined });
}
