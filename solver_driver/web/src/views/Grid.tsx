// The size, the digits and the boxes of the grid, its turning, and its fog.
import type { TargetedEvent, VNode } from "preact";
import type { View } from "../api";
import { without } from "../cells";
import { change, inTurn } from "../editing";
import { focusBoard } from "../focus";
import { update } from "../state";
import { Field } from "./parts";

const turns = {
  anticlockwise: "Turn left",
  clockwise: "Turn right",
  "left-right": "Flip left and right",
  "top-bottom": "Flip top and bottom",
  diagonal: "Swap rows and columns",
};

const lifts = {
  self: "its own cell",
  neighbours: "the four beside it",
  corners: "the four at its corners",
  knights: "those a knight's move away",
  row: "its row",
  column: "its column",
};

function Size({ view }: { view: View }): VNode {
  const { rows, columns, digits } = view;
  const resize = (event: TargetedEvent<HTMLFormElement>) => {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const pair = (...names: string[]) =>
      names.map((name) => Number(form.get(name))) as [number, number];
    const [size, wanted] = [pair("rows", "columns"), pair("least", "most")];
    // Digits that were left alone follow the size, if they did so before.
    const areUsual = String(wanted) === String(digits) && digits[1] === Math.max(rows, columns);
    void change({ grid: { size, digits: areUsual ? undefined : wanted } });
  };
  const number = (label: string, name: string, value: number, min: number, max = 36) => (
    <label class="field">
      {label}{" "}
      <input name={name} type="number" min={min} max={max} defaultValue={String(value)} required />
    </label>
  );
  return (
    <form key={String([rows, columns, digits])} class="buttons size" onSubmit={resize}>
      {number("Rows", "rows", rows, 1)}
      {number("Columns", "columns", columns, 1)}
      {number("Digits from", "least", digits[0], 0, 1)}
      {number("to", "most", digits[1], 1)}
      <button>Apply</button>
    </form>
  );
}

function ToolButton({ tool, children }: { tool: string; children: string }): VNode {
  return (
    <button onClick={() => (void inTurn(() => update({ tool, chosen: [] })), focusBoard())}>
      {children}
    </button>
  );
}

function FogSettings({ view: { fog } }: { view: View }): VNode {
  const toggle = (name: string, old: string[]) =>
    void change({ fog: { lifts: old.includes(name) ? without(old, [name]) : [...old, name] } });
  return (
    <>
      <label class="rule">
        <input
          type="checkbox"
          checked={fog !== null}
          onChange={() => void change({ fog: { is_on: !fog } })}
        />
        The grid is in fog
      </label>
      {fog && (
        <>
          <div class="buttons">
            <ToolButton tool="light">Light cells at the start</ToolButton>
            <ToolButton tool="fog trigger">Add a trigger</ToolButton>
          </div>
          <fieldset>
            <legend>A correct digit lights</legend>
            {Object.entries(lifts).map(([name, label]) => (
              <label key={name} class="rule">
                <input
                  type="checkbox"
                  checked={fog.lifts.includes(name)}
                  onChange={() => toggle(name, fog.lifts)}
                />
                {label}
              </label>
            ))}
          </fieldset>
        </>
      )}
    </>
  );
}

export function Grid({ view }: { view: View }): VNode {
  const setBoxes = (boxes: string) => change({ set: { regions: "", boxes } });
  return (
    <>
      <h2>Fog</h2>
      <FogSettings view={view} />
      <h2>Size and digits</h2>
      <Size view={view} />
      <p class="hint">
        A clue that no longer fits is switched off, and stays in the text. Another size has the
        usual boxes.
      </p>
      <h2>Boxes and regions</h2>
      <div class="buttons size">
        <Field label="Boxes, such as 2x3" value="" onCommit={setBoxes} />
        <button onClick={() => void setBoxes("")}>Usual boxes</button>
        <button onClick={() => void setBoxes("none")}>No boxes</button>
      </div>
      <div class="buttons">
        <ToolButton tool="regions">Draw regions</ToolButton>
        <ToolButton tool="subgrid">Add a subgrid</ToolButton>
        <ToolButton tool="holes">Make holes</ToolButton>
      </div>
      <h2>The whole puzzle</h2>
      <div class="buttons">
        {Object.entries(turns).map(([turn, label]) => (
          <button key={turn} onClick={() => void change({ turn })}>
            {label}
          </button>
        ))}
      </div>
    </>
  );
}
