import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Tool } from "../api";
import { distinct, without } from "../cells";
import { inTurn } from "../editing";
import { focusBoard } from "../focus";
import { itemsOf } from "../items";
import { setOptions, state } from "../state";
import { allTools, selectTool, takeTool, toolInHand, toolOf, usedLately } from "../tools/palette";
import { forSearch } from "../words";
import { side } from "./board/shapes";
import { Choice, Elements } from "./parts";

const families = [
  "Lines",
  "Arrows",
  "Cages and areas",
  "Between cells",
  "In cells",
  "Outside the grid",
];

const mirrors = {
  "": "No mirror",
  "half-turn": "Mirror: half turn",
  "quarter-turn": "Mirror: quarter turns",
  "left-right": "Mirror: left and right",
  "top-bottom": "Mirror: top and bottom",
  diagonal: "Mirror: diagonal ╲",
  antidiagonal: "Mirror: diagonal ╱",
};

function Tools({
  tools,
  heading,
  onTake,
}: {
  tools: Tool[];
  heading?: string;
  onTake?: () => void;
}): VNode | null {
  if (tools.length === 0) return null;
  const take = (tool: Tool) => {
    void inTurn(() => takeTool(tool));
    onTake?.();
    focusBoard();
  };
  return (
    <div class="tools" role="group" aria-label={heading}>
      {heading && <h2>{heading}</h2>}
      {tools.map((tool) => (
        <button
          key={tool.name}
          aria-pressed={tool === toolInHand()}
          title={tool.says}
          onClick={() => take(tool)}
        >
          <svg
            class="icon"
            viewBox={(tool.picture?.cells ?? [0, 0, 1, 1]).map((cells) => cells * side).join(" ")}
            aria-hidden="true"
          >
            <Elements svg={tool.picture?.elements ?? ""} />
          </svg>
          <span>{tool.label}</span>
        </button>
      ))}
    </div>
  );
}

function found(search: string): Tool[] {
  const wanted = forSearch(search.trim());
  const rank = ({ name, label, aliases, says }: Tool) =>
    [
      forSearch(label) === wanted,
      forSearch(label).includes(wanted),
      forSearch(`${name} ${aliases}`).includes(wanted),
      forSearch(says).includes(wanted),
    ].indexOf(true);
  return allTools()
    .filter((tool) => rank(tool) >= 0)
    .sort((a, b) => rank(a) - rank(b));
}

export function Toolbox(): VNode {
  const [search, setSearch] = useState("");
  const [family, setFamily] = useState("");
  const [showsAll, setShowsAll] = useState(false);
  const all = allTools();
  const used = new Set(state.view ? itemsOf(state.view).map(toolOf) : []);
  const inDraft = all.filter((tool) => used.has(tool) || tool.is_for_these_rules);
  const lately = without(usedLately(), inDraft);
  const matches = search.trim() ? found(search) : undefined;
  const close = () => {
    setSearch("");
    setFamily("");
    setShowsAll(false);
  };
  const takeFirst = (event: KeyboardEvent) => {
    const [first] = matches ?? [];
    if (event.key !== "Enter" || !first) return;
    event.preventDefault();
    void inTurn(() => takeTool(first));
    close();
    focusBoard();
  };
  return (
    <section class={showsAll ? "toolbox on-board open" : "toolbox on-board"} aria-label="Tools">
      <input
        type="search"
        aria-label="Find a tool"
        placeholder="Find a tool"
        value={search}
        onInput={(event) => setSearch(event.currentTarget.value)}
        onKeyDown={takeFirst}
      />
      <div class="shelves">
        <div class="at-hand">
          <button class="more" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
            All tools
          </button>
          {!matches && (
            <>
              <Tools tools={[selectTool]} />
              <Tools tools={inDraft} heading="In this draft" />
              <Tools tools={lately} heading="Used lately" />
              <Tools
                tools={without([toolInHand()], [selectTool, ...inDraft, ...lately])}
                heading="In hand"
              />
            </>
          )}
        </div>
        <div class="families">
          {matches && <Tools tools={matches} onTake={close} />}
          {matches?.length === 0 && <p class="hint">No tool has that in its name or its rule.</p>}
          {!matches &&
            distinct([...families, ...all.slice(1).map((tool) => tool.family)]).map((name) => (
              <div key={name}>
                <button
                  class="family"
                  aria-expanded={name === family}
                  onClick={() => setFamily(name === family ? "" : name)}
                >
                  {name}
                </button>
                {name === family && (
                  <Tools tools={all.filter((tool) => tool.family === name)} onTake={close} />
                )}
              </div>
            ))}
        </div>
      </div>
      <Choice
        label="Mirror what is drawn"
        options={Object.entries(mirrors)}
        value={state.options.mirror}
        onChoose={(mirror) => (setOptions({ mirror }), focusBoard())}
      />
    </section>
  );
}
