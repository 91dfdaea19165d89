import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Tool, View } from "../api";
import {
  addPicked,
  allTools,
  chooseTool,
  digitTool,
  enterDigit,
  regionTools,
  toolInHand,
} from "../drawing";
import { state, update } from "../state";
import { side } from "./Marks";
import { Elements } from "./parts";

function Icon({ tool }: { tool: Tool }): VNode {
  const [left, top, width, height] = (tool.picture?.cells ?? [0, 0, 2, 2]).map(
    (cells) => cells * side,
  );
  return (
    <svg class="icon" viewBox={`${left} ${top} ${width} ${height}`} aria-hidden="true">
      {regionTools.includes(tool) ? (
        <path d="M12 12h96v48H60v48H12z" fill="none" stroke="#222" stroke-width="8" />
      ) : (
        <Elements svg={tool.picture?.elements ?? ""} />
      )}
    </svg>
  );
}

export function Toolbox(): VNode {
  const [search, setSearch] = useState("");
  const [showsAll, setShowsAll] = useState(false);
  const current = toolInHand() ?? digitTool();
  const wanted = search.trim().toLowerCase().replaceAll("-", " ");
  const matches = (tool: Tool) =>
    `${tool.name} ${tool.label} ${tool.aliases}`.replaceAll("-", " ").includes(wanted);
  const tools = allTools()
    .filter((tool) =>
      wanted ? matches(tool) : showsAll || tool.is_common || tool.is_digit || tool === current,
    )
    .sort((a, b) => Number(b.is_digit) - Number(a.is_digit));
  return (
    <section class="toolbox" aria-label="Tools">
      <input
        type="search"
        aria-label="Find a tool"
        placeholder="Find a tool"
        value={search}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      <div class="tools">
        {tools.map((tool) => (
          <button
            key={tool.name}
            aria-pressed={tool === current}
            title={tool.says}
            onClick={() => {
              chooseTool(tool);
              document.getElementById("board")?.focus({ preventScroll: true });
            }}
          >
            <Icon tool={tool} />
            {tool.label.replaceAll("-", " ")}
          </button>
        ))}
        {!wanted && state.catalog && (
          <button class="more" onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? "Fewer tools" : `All ${allTools().length} tools`}
          </button>
        )}
      </div>
    </section>
  );
}

function Keypad({ view }: { view: View }): VNode {
  const [least, most] = view.digits;
  return (
    <div class="keypad" role="group" aria-label={`Digit for ${state.cursor}`}>
      {Array.from({ length: most - least + 1 }, (_, i) => (
        <button key={i} onClick={() => enterDigit(least + i)}>
          {least + i}
        </button>
      ))}
      <button aria-label="Clear the digit" onClick={() => enterDigit()}>
        ×
      </button>
    </div>
  );
}

/** What the tool in hand needs besides cells. */
export function ToolBar({ view }: { view: View }): VNode {
  const tool = toolInHand();
  if (!tool) return <Keypad view={view} />;
  const isIdle = state.picks.length === 0;
  const add = (event: Event) => {
    event.preventDefault();
    void addPicked();
    document.getElementById("board")?.focus({ preventScroll: true });
  };
  return (
    <form class="toolbar" onSubmit={add}>
      <p>
        <strong>{tool.how}</strong> {tool.says}
      </p>
      {tool.value !== "none" && (
        <input
          id="value"
          type="text"
          aria-label="Value"
          autocomplete="off"
          placeholder={tool.example ? `such as ${tool.example}` : "value"}
          value={state.value}
          onInput={(event) => update({ value: event.currentTarget.value })}
        />
      )}
      <button class="primary" disabled={isIdle}>
        Add
      </button>
      <button type="button" disabled={isIdle} onClick={() => update({ picks: [], value: "" })}>
        Cancel
      </button>
    </form>
  );
}
