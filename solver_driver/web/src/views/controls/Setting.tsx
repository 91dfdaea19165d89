// The tool in hand, and what it can do with the selection.
import type { VNode } from "preact";
import type { Tool, View } from "../../api";
import { isCell } from "../../cells";
import { choose, chosenItems } from "../../items";
import { setOptions, state, update } from "../../state";
import { copy, itemsToCopy, paste } from "../../tools/clipboard";
import { shade } from "../../tools/drawings";
import { act, erase, typeKey } from "../../tools/keys";
import { leadOf } from "../../tools/lines";
import { selectTool, toolInHand, toolOf } from "../../tools/palette";
import { makeOfSelection } from "../../tools/pointer";
import { itemsIn } from "../../tools/select";
import { giveDigit } from "../../tools/typing";
import { counted, sentence } from "../../words";
import { Chosen } from "./Chosen";
import { Keypad, Swatches, Toggle } from "./pads";
import { WhyInCell } from "./Why";

export function PickToggle(): VNode {
  return (
    <Toggle
      label="Pick one by one"
      title="Each click adds a cell to the selection, as with Shift"
      isOn={state.isPicking}
      onToggle={() =>
        update({
          isPicking: !state.isPicking,
          chosen: [],
          selection: state.selection.length > 1 || state.isPicking ? state.selection : [],
        })
      }
    />
  );
}

function Selection({ view }: { view: View }): VNode {
  const { selection, cursor, clipboard } = state;
  const cells = selection.filter((cell) => isCell(view, cell));
  return (
    <>
      <Keypad
        view={view}
        onDigit={(digit) => act((now) => giveDigit(now, digit))}
        onClear={() => act(erase)}
      />
      {selection.length === 1 && <WhyInCell view={view} cell={cursor} />}
      <div class="buttons">
        {selection.length === 1 &&
          itemsIn(view, cursor).map((entry) => (
            <button key={entry.id} class="chip" title={entry.text} onClick={() => choose([entry])}>
              Choose the {toolOf(entry)?.label}
            </button>
          ))}
        <PickToggle />
        <button disabled={itemsToCopy(view).length === 0} onClick={() => act(copy)}>
          Copy
        </button>
        <button disabled={!clipboard} onClick={() => act(() => paste(clipboard?.text ?? ""))}>
          Paste
        </button>
      </div>
      <Swatches
        label="Shade the cells"
        onColour={(number) => act((now) => shade(now, cells, number))}
        onClear={() => act((now) => shade(now, cells))}
      />
    </>
  );
}

function Options({ tool, view }: { tool: Tool; view: View }): VNode {
  const { options, selection } = state;
  const hasColour = ["path", "stamp"].includes(tool.gesture) || tool.name === "draw shade";
  return (
    <>
      {hasColour && (
        <Swatches
          label="Colour"
          current={options.colour}
          onColour={(colour) => setOptions({ colour })}
        />
      )}
      <div class="buttons">
        {selection.length > (state.isPicking ? 0 : 1) && (
          <button class="primary" onClick={() => act(makeOfSelection)}>
            Add on the {counted(selection.length, "selected cell")}
          </button>
        )}
        <PickToggle />
        {state.firstHalf && (
          <button onClick={() => update({ firstHalf: undefined })}>Drop the first half</button>
        )}
        {["line", "arrow", "area"].includes(tool.gesture) && (
          <Toggle
            label="Always a new clue"
            title="A stroke leaves the clues under it alone, as with Shift"
            isOn={options.isSeparate}
            onToggle={() => setOptions({ isSeparate: !options.isSeparate })}
          />
        )}
        {tool.gesture === "path" && (
          <Toggle
            label="Along edges"
            isOn={options.isOnCorners}
            onToggle={() => setOptions({ isOnCorners: !options.isOnCorners })}
          />
        )}
        {tool.lead > 1 && tool.name !== tool.kind && (
          <label>
            Cells in the pill{" "}
            <select
              value={leadOf(tool)}
              onChange={(event) => setOptions({ lead: Number(event.currentTarget.value) })}
            >
              <option>2</option>
              <option>3</option>
              <option>4</option>
            </select>
          </label>
        )}
      </div>
      {state.chosen.length === 0 && selection.length === 1 && (
        <div class="for-fingers">
          <Keypad
            view={view}
            onDigit={(digit) => act((now) => typeKey(String(digit), now))}
            onClear={() => act(erase)}
          />
        </div>
      )}
    </>
  );
}

export function Setting({ view }: { view: View }): VNode {
  const [tool, chosen] = [toolInHand(), chosenItems()];
  const isSelecting = tool === selectTool;
  const isCrowded =
    view.unknowns.some(({ site }) => site === "cell") || itemsIn(view, state.cursor).length > 1;
  return (
    <section class="controls on-board" aria-label="Controls">
      {!(isSelecting && chosen.length > 0) && (
        <p id="how" class={isSelecting ? (isCrowded ? "unseen" : "hint") : undefined}>
          {!isSelecting && <strong>{sentence(tool.label)}. </strong>}
          {tool.says}{" "}
          <span class="hint">
            {state.firstHalf
              ? "Now do the second half."
              : (chosen.length === 0 || tool.gesture === "parts") && tool.how}
          </span>
        </p>
      )}
      <Chosen entries={chosen} view={view} />
      {isSelecting ? (
        chosen.length === 0 && <Selection view={view} />
      ) : (
        <Options tool={tool} view={view} />
      )}
    </section>
  );
}
