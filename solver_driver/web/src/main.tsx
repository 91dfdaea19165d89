import { render } from "preact";
import { leaveDesk, storeDesks } from "./desk";
import { onStoredElsewhere, unstoredDrafts } from "./drafts";
import { follow, inTurn, travel } from "./editing";
import { ownFile, save, watchFile } from "./file";
import { focusBoard, keepingFocus } from "./focus";
import { openSharedAddress, start } from "./opening";
import { onUpdate, state } from "./state";
import { onClipboardEvent } from "./tools/clipboard";
import { App } from "./views/App";

// Leaving a field makes what was typed there part of the draft.
function saveWithField({ target }: KeyboardEvent) {
  if (target instanceof HTMLElement && target.closest(".field")) {
    target.blur();
    target.focus();
  }
  void inTurn(save);
}

function onShortcut(event: KeyboardEvent) {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
  const key = event.key.toLowerCase();
  // Small fields keep the browser's own undo.
  const hasOwnUndo =
    event.target instanceof Element &&
    event.target.matches("input[type=text]:not(#value), input[type=search], textarea");
  if (key === "s" && ownFile()) saveWithField(event);
  else if ((key === "z" || key === "y") && !hasOwnUndo)
    travel(key === "y" || event.shiftKey ? "redo" : "undo");
  else return;
  event.preventDefault();
}

// The second click of a double click would often meet another button, which has moved into its place.
function dropSecondClick(event: MouseEvent) {
  const button = event.target instanceof Element ? event.target.closest("button") : null;
  if (event.detail < 2 || !button || button.closest(".repeats")) return;
  event.preventDefault();
  event.stopPropagation();
}

// A button that works on the grid leaves the keys to the grid.
function keepKeysOnBoard(event: MouseEvent) {
  if (!(event.target instanceof Element) || !event.target.closest(".on-board button")) return;
  event.preventDefault();
  focusBoard();
}

onUpdate(() => {
  document.title = `${state.view?.title ?? "Draft"} – nobodyhome`;
  document.getElementById("loading")?.remove();
  keepingFocus(() => render(<App />, document.getElementById("app") ?? document.body));
});
onStoredElsewhere(follow);
addEventListener("keydown", onShortcut);
addEventListener("click", dropSecondClick, { capture: true });
addEventListener("mousedown", keepKeysOnBoard);
for (const name of ["copy", "cut", "paste"] as const)
  document.addEventListener(name, onClipboardEvent);
addEventListener("hashchange", () => void openSharedAddress());
addEventListener("pagehide", () => {
  if (state.draft.id !== "") leaveDesk(state);
  storeDesks();
});
addEventListener("beforeunload", (event) => {
  if (unstoredDrafts().length > 0 || document.querySelector(".field.pending:focus-within"))
    event.preventDefault();
});
void start();
if (!IS_SITE) watchFile();

// Where a browser has no service workers, the site still works while it is online.
if (IS_SITE && "serviceWorker" in navigator)
  navigator.serviceWorker.register("offline.js").catch(console.warn);
