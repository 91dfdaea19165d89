// The solver behind `nobodyhome edit`.
import type { Request } from "../api";

const tokenKey = "nobodyhome.token";
const ownToken = new URLSearchParams(location.search).get("token");

// The token that worked last is kept, so that a shared address works here too, and so that an old
// tab goes on once the address of a new server has been opened.
async function call(path: string, init: RequestInit): Promise<Response> {
  for (const token of new Set([ownToken, stored()])) {
    const response = await fetch(`api/${path}`, {
      ...init,
      headers: { Authorization: `Bearer ${token}` },
    }).catch(() => {
      throw new Error("The server has stopped. Start it again with nobodyhome edit.");
    });
    if (response.status === 403) continue;
    if (token !== null && token !== stored()) stored(token);
    return response;
  }
  throw new Error(
    "The server does not know this page. Open the address that nobodyhome edit printed.",
  );
}

function stored(token?: string): string | null {
  try {
    if (token !== undefined) localStorage.setItem(tokenKey, token);
    return localStorage.getItem(tokenKey);
  } catch {
    return null;
  }
}

// A browser opens six connections to a host, for all its tabs together. Long questions share four,
// so that an edit, a save and a reload always find one.
async function inASlot(work: () => Promise<void>, signal?: AbortSignal): Promise<void> {
  const waiting = new AbortController();
  signal?.addEventListener("abort", () => waiting.abort());
  const working = await new Promise<{ done: Promise<void> }>((resolve) => {
    signal?.addEventListener("abort", () => resolve({ done: Promise.resolve() }));
    const take = () => {
      if (waiting.signal.aborted) return undefined;
      waiting.abort();
      const done = work();
      resolve({ done });
      return done;
    };
    for (const slot of [1, 2, 3, 4])
      navigator.locks.request(`slot ${slot}`, { signal: waiting.signal }, take).catch(() => {});
  });
  return working.done;
}

export function askServer(
  request: Request,
  hear: (line: string) => boolean,
  signal?: AbortSignal,
): Promise<void> {
  const work = () => converse(JSON.stringify(request), hear, signal);
  return ["draft", "tools", "play"].includes(request.command) ? work() : inASlot(work, signal);
}

async function converse(
  request: string,
  hear: (line: string) => boolean,
  signal?: AbortSignal,
): Promise<void> {
  const response = await call("answer", { method: "POST", body: request, signal });
  if (!response.ok || !response.body) throw new Error(await response.text());
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ""; ;) {
    const { value } = await reader.read().catch(() => ({ value: undefined }));
    if (value === undefined) return;
    const lines = (rest + value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) if (line !== "") hear(line);
  }
}

/** What `nobodyhome edit` was started with. */
export async function givenPuzzle(): Promise<{ text?: string; path?: string }> {
  const response = await call("file", {});
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()) as { text?: string; path?: string };
}

/** False if the file no longer holds what is to be replaced. */
export async function writeGivenFile(
  path: string,
  text: string,
  replaces?: string,
): Promise<boolean> {
  const response = await call("file", {
    method: "POST",
    body: JSON.stringify({ path, text, replaces }),
  });
  if (!response.ok && response.status !== 409) throw new Error(await response.text());
  return response.ok;
}
