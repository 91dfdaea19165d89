// Clues are copied as lines of text, so they can be pasted into any draft, or into its text.
import type { CellName, Entry, View } from "../api";
import { areTheSameSet, cellAt, centreOf, without } from "../cells";
import { apply, inTurn } from "../editing";
import { isBoardInFocus } from "../focus";
import { choose, isOnShow, itemsOf } from "../items";
import { state, update } from "../state";
import { counted } from "../words";
import { withBranches } from "./select";

/** The chosen items, or else all that lie wholly in the selected cells. */
export function itemsToCopy(view: View): Entry[] {
  const isSelected = ({ places }: Entry) =>
    places.length > 0 && without(places, state.selection).length === 0;
  return (state.chosen.length > 0 ? withBranches() : itemsOf(view).filter(isSelected)).filter(
    (entry) => isOnShow(entry) && !entry.lacks_value && entry.tool !== "subgrid",
  );
}

/** The top left corner of a box around them. */
function cornerOf(cells: CellName[]): CellName | undefined {
  const least = (axis: "x" | "y") => Math.min(...cells.map((cell) => centreOf(cell)[axis]));
  return cells.length > 0 ? cellAt({ x: least("x"), y: least("y") }) : undefined;
}

export function copy(view: View): string {
  const entries = itemsToCopy(view);
  const isALookOf = (look: Entry, { clue, places }: Entry) =>
    look.tool === "" && look.clue.clue === clue.clue && areTheSameSet(look.places, places);
  const looks = view.extras.filter(
    (look) => !look.is_off && entries.some((one) => isALookOf(look, one)),
  );
  const text = [...entries, ...looks].map((entry) => `${entry.text}\n`).join("");
  update(
    text
      ? {
          clipboard: {
            text,
            from: state.chosen.length > 0 ? undefined : cornerOf(state.selection),
          },
        }
      : { notice: "Choose a clue, or select all of its cells, to copy it." },
  );
  return text;
}

/** At the top left of the selection. */
export async function paste(text: string): Promise<void> {
  const from = text === state.clipboard?.text ? state.clipboard.from : undefined;
  const before = state.view?.clues ?? [];
  const made = await apply({
    paste: { text, from, at: cornerOf(state.selection) ?? state.cursor },
  });
  if (!made) return;
  choose(made.filter(isOnShow));
  update({ tool: "select" });
  const lines = new Set(state.view?.clues.map(({ line }) => line));
  const lost = before.filter(({ line }) => !lines.has(line)).map(({ text }) => `"${text}"`);
  if (lost.length > 0)
    update({
      notice: `What you pasted took the place of ${lost.length > 3 ? counted(lost.length, "clue") : lost.join(", ")}. You can undo that.`,
    });
}

export function onClipboardEvent(event: ClipboardEvent): void {
  const { view } = state;
  if (!view || state.mode !== "Set" || !isBoardInFocus()) return;
  event.preventDefault();
  if (event.type === "paste") {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (URL.canParse(text.trim()) && text.includes("://"))
      update({ isChoosingDraft: true, typed: { ...state.typed, pasted: text } });
    else void inTurn(() => paste(text));
    return;
  }
  const remove = itemsToCopy(view).map(({ id }) => id);
  const text = copy(view);
  if (text) event.clipboardData?.setData("text/plain", text);
  if (text && event.type === "cut") void inTurn(() => apply({ remove }));
}
