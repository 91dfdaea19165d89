// What can be done with the chosen clue or drawing.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Entry, Look, View } from "../../api";
import { colourNumbered, shadeOf } from "../../colours";
import { apply } from "../../editing";
import { focusBoard } from "../../focus";
import { setOptions, type State, state, update } from "../../state";
import { copy } from "../../tools/clipboard";
import { act, backspace, erase } from "../../tools/keys";
import { selectTool, toolOf } from "../../tools/palette";
import { hasOwnCells, isALine, nudge } from "../../tools/select";
import { areKeysForAValue, endTyping, setValue, typeValue, valuedItems } from "../../tools/typing";
import { Field } from "../parts";
import { Keypad, Swatches, Toggle } from "./pads";

function Value({ entry, view }: { entry: Entry; view: View }): VNode {
  const example = toolOf(entry)?.example;
  // The field must not wait for the answer to each key.
  const [typed, setTyped] = useState<string>();
  const done = (event: Event) => {
    event.preventDefault();
    act(endTyping);
    focusBoard();
  };
  return (
    <>
      <form class="buttons" onSubmit={done}>
        <input
          id="value"
          type="text"
          aria-label="Value"
          aria-invalid={state.typing?.problem !== undefined}
          autocomplete="off"
          placeholder={example ? `such as ${example}` : "value"}
          value={typed ?? state.typing?.value ?? entry.value}
          onInput={({ currentTarget: { value } }) => {
            setTyped(value);
            act(() => setValue(value));
          }}
          onBlur={() => setTyped(undefined)}
          onKeyDown={(event) => event.key === "Escape" && done(event)}
        />
        <span class={state.typing?.problem ? "problem" : "hint"}>
          {state.typing?.problem ??
            (entry.lacks_value
              ? "Type its value. It counts only then."
              : areKeysForAValue() && "Type to change it.")}
        </span>
      </form>
      <div class="for-fingers">
        <Keypad
          view={view}
          fromZero
          onDigit={(digit) => act((now) => typeValue(String(digit), now))}
          onClear={() => act((now) => (state.typing ? backspace(now) : setValue("")))}
        />
      </div>
    </>
  );
}

const restyle = (look: Look | null) =>
  apply({ restyle: { items: state.chosen, whole_kind: state.options.isForTheKind, look } });

function Looks({ entry }: { entry: Entry }): VNode {
  const isAClue = entry.clue.clue !== "";
  const isPale = ["shade", "polygon", "circle", "rectangle"].some(
    (shape) => entry.tool === `draw ${shape}`,
  );
  const set = (look: Look | null) => act(() => restyle(look));
  const field = (name: "width" | "label", label: string) => (
    <Field
      label={label}
      value={entry.look?.[name] ?? ""}
      onCommit={(value) =>
        new Promise((resolve) => act(() => restyle({ [name]: value }).then(resolve)))
      }
    />
  );
  return (
    <>
      <Swatches
        label="Its colour"
        onColour={(number) =>
          set({ colour: isPale ? shadeOf(colourNumbered(number)) : colourNumbered(number) })
        }
      />
      <div class="buttons">
        {field("width", "Width, such as 0.2")}
        {isAClue && field("label", "Label")}
        {isAClue && (
          <label class="field">
            Shape
            <select
              value={entry.look?.shape ?? ""}
              onChange={(event) => set({ shape: event.currentTarget.value })}
            >
              <option value="" disabled>
                usual
              </option>
              {state.catalog?.words.shapes.map((shape) => (
                <option key={shape}>{shape}</option>
              ))}
            </select>
          </label>
        )}
      </div>
      {isAClue && (
        <div class="buttons">
          <Toggle
            label="All of this kind"
            isOn={state.options.isForTheKind}
            onToggle={() => setOptions({ isForTheKind: !state.options.isForTheKind })}
          />
          <Toggle
            label="Hidden"
            isOn={entry.look?.is_hidden === true}
            onToggle={() => set({ is_hidden: !entry.look?.is_hidden })}
          />
          <button disabled={!entry.look} onClick={() => set(null)}>
            Usual look
          </button>
        </div>
      )}
    </>
  );
}

const nudges = {
  up: ["↑", -1, 0],
  down: ["↓", 1, 0],
  left: ["←", 0, -1],
  right: ["→", 0, 1],
} as const;

const gripHints: Record<State["grip"], string> = {
  Move: "Drag it to move it.",
  "Add or remove cells": "Click a cell to add it, or one of its own to take it away.",
  Branch: "Drag from one of its cells.",
};

export function Chosen({ entries, view }: { entries: Entry[]; view: View }): VNode | null {
  const [wantsLooks, setShowsLooks] = useState(false);
  const [entry, other] = entries;
  if (!entry) return null;
  const hasALook = entry.points !== undefined || (entry.tool !== "" && entry.clue.clue !== "");
  const showsLooks = wantsLooks && hasALook;
  const isInHand = state.tool === selectTool.name;
  const grips = (["Move", "Add or remove cells", "Branch"] as const).slice(
    0,
    other || !hasOwnCells(entry) ? 1 : isALine(entry) ? 3 : 2,
  );
  const [valued] = valuedItems();
  return (
    <section class="chosen-clue" aria-label="The chosen clue">
      <code title={entry.says}>{other ? `${entries.length} items` : entry.text}</code>
      {valued && !showsLooks && <Value entry={valued} view={view} />}
      <div class="buttons">
        {!isInHand && (
          <button onClick={() => update({ tool: selectTool.name })}>Move or change it</button>
        )}
        {(isInHand ? grips : []).map((grip) => (
          <Toggle
            key={grip}
            label={grip}
            isOn={state.grip === grip}
            onToggle={() => update({ grip })}
          />
        ))}
        {hasALook && (
          <Toggle label="Look" isOn={showsLooks} onToggle={() => setShowsLooks(!showsLooks)} />
        )}
        <button onClick={() => act(copy)}>Copy</button>
        <button onClick={() => act(erase)}>Delete</button>
      </div>
      {showsLooks && <Looks entry={entry} />}
      {isInHand && !showsLooks && (
        <div class="buttons repeats">
          <span class="hint">
            {gripHints[state.grip]}
            {state.grip === "Move" &&
              !other &&
              isALine(entry) &&
              " Drag a ring to make it longer or shorter."}
          </span>
          {state.grip === "Move" &&
            Object.entries(nudges).map(([name, [sign, rows, columns]]) => (
              <button
                key={name}
                aria-label={`Move it ${name}`}
                onClick={() => act(() => nudge([rows, columns]))}
              >
                {sign}
              </button>
            ))}
        </div>
      )}
    </section>
  );
}
