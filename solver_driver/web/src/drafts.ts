// Each draft has a key of its own in the browser's storage, so that tabs do not undo each other.
import type { PencilMarks } from "./solving/marks";

/** docs/editor.md fixes this form. Every later release must open it. */
export interface Draft {
  version: 1;
  id: string;
  text: string;
  /** The last text that could be read. */
  readable: string;
  title: string;
  /** In milliseconds since 1970. */
  changed: number;
  /** What was lost or doubted when it was opened, and that its text no longer shows. */
  notes: string[];
  /** The file that it came from, what that last held, and for another format that as a text. */
  file?: { path: string; text: string; isText: boolean; asText?: string };
  /** What the setter has entered while solving along, and in a playtest. */
  solving?: PencilMarks;
  playtest?: PencilMarks;
}

const prefix = "nobodyhome.draft.";
const currentKey = "nobodyhome.current";

/** The drafts that the browser had no room for. They last as long as the page. */
const unstored = new Map<string, Draft>();

export function newDraft(text: string, rest: Partial<Draft> = {}): Draft {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  return {
    version: 1,
    id,
    text,
    readable: text,
    title: "",
    changed: Date.now(),
    notes: [],
    ...rest,
  };
}

// What a later release has stored is left alone.
function parse(stored: string | null): Draft | undefined {
  try {
    const draft = JSON.parse(stored ?? "") as Partial<Draft>;
    return draft.version === 1 && typeof draft.text === "string"
      ? newDraft(draft.text, draft)
      : undefined;
  } catch {
    return undefined;
  }
}

/** A browser may forbid storage, or have no room. */
export function attempt<Result>(act: () => Result): Result | undefined {
  try {
    return act();
  } catch {
    return undefined;
  }
}

/** The newest first. */
export function allDrafts(): Draft[] {
  return (attempt(() => Object.entries<string>(localStorage)) ?? [])
    .flatMap(([key, stored]) => (key.startsWith(prefix) ? (parse(stored) ?? []) : []))
    .filter(({ id }) => !unstored.has(id))
    .concat([...unstored.values()])
    .sort((a, b) => b.changed - a.changed);
}

export const unstoredDrafts = (): Draft[] => [...unstored.values()];

function storeWhatFits() {
  for (const draft of unstoredDrafts()) {
    attempt(() => {
      localStorage.setItem(prefix + draft.id, JSON.stringify(draft));
      unstored.delete(draft.id);
    });
  }
}

export function store(draft: Draft): void {
  unstored.set(draft.id, draft);
  storeWhatFits();
}

export function discard(draft: Draft): void {
  unstored.delete(draft.id);
  attempt(() => localStorage.removeItem(prefix + draft.id));
  storeWhatFits();
}

let hasAskedToPersist = false;

/** Otherwise the browser may clear the storage to make room. Some browsers ask their user. */
export function askToPersist(): void {
  if (hasAskedToPersist || !isSecureContext) return;
  hasAskedToPersist = true;
  navigator.storage.persist().catch(console.warn);
}

export function markCurrent(draft: Draft): void {
  attempt(() => sessionStorage.setItem(currentKey, draft.id));
}

/** The one that this tab had before a reload. */
export function currentDraft(): Draft | undefined {
  return attempt(() =>
    parse(localStorage.getItem(`${prefix}${sessionStorage.getItem(currentKey)}`)),
  );
}

export function onStoredElsewhere(listener: (draft: Draft) => void): void {
  addEventListener("storage", ({ key }) => {
    const draft = key?.startsWith(prefix) ? parse(localStorage.getItem(key)) : undefined;
    if (draft) listener(draft);
  });
}

/** Whether it has a file, which did not hold this text when it was last seen. */
export const isUnsaved = ({ file, text }: Draft): boolean =>
  file !== undefined && (file.asText ?? file.text) !== text;
