// Each draft has a key of its own in the browser's storage, so that tabs do not undo each other.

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
  /** What was lost or doubted when it was opened. */
  notes: string[];
  /** The file that it came from, and what that last held. */
  file?: { path: string; text: string; isText: boolean };
}

const prefix = "nobodyhome.draft.";
const currentKey = "nobodyhome.current";
const pastKey = "nobodyhome.past";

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

// A browser may forbid storage, or have no room.
function attempt<Result>(act: () => Result): Result | undefined {
  try {
    return act();
  } catch {
    return undefined;
  }
}

/** The newest first. */
export function storedDrafts(): Draft[] {
  return (attempt(() => Object.entries<string>(localStorage)) ?? [])
    .flatMap(([key, stored]) => (key.startsWith(prefix) ? (parse(stored) ?? []) : []))
    .sort((a, b) => b.changed - a.changed);
}

export function store(draft: Draft): boolean {
  const write = () => {
    localStorage.setItem(prefix + draft.id, JSON.stringify(draft));
    return true;
  };
  return attempt(write) ?? false;
}

export function discard(draft: Draft): void {
  attempt(() => localStorage.removeItem(prefix + draft.id));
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

/** The texts that undo and redo go to. */
export interface Past {
  undo: string[];
  redo: string[];
}

/** It is kept for this tab alone, and only so much of it as is likely to fit. */
export function storePast({ id }: Draft, { undo, redo }: Past): void {
  const most = 100;
  attempt(() => {
    sessionStorage.removeItem(pastKey);
    const past = { undo: undo.slice(-most), redo: redo.slice(-most) };
    sessionStorage.setItem(pastKey, JSON.stringify({ [id]: past }));
  });
}

export function pastOf({ id }: Draft): Past {
  const read = () =>
    (JSON.parse(sessionStorage.getItem(pastKey) ?? "{}") as Record<string, Past | undefined>)[id];
  return attempt(read) ?? { undo: [], redo: [] };
}

export function onStoredElsewhere(listener: (draft: Draft) => void): void {
  addEventListener("storage", ({ key }) => {
    const draft = key?.startsWith(prefix) ? parse(localStorage.getItem(key)) : undefined;
    if (draft) listener(draft);
  });
}
