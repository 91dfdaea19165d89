import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { View } from "../api";
import { change } from "../editing";
import { state } from "../state";
import { forSearch } from "../words";
import { Field } from "./parts";

const set = (key: string) => (value: string) => change({ set: { [key]: value } });

export function Rules({ view }: { view: View }): VNode {
  const [search, setSearch] = useState("");
  const wanted = forSearch(search.trim());
  const rules = state.catalog?.grid_rules.filter(({ name, says }) =>
    forSearch(`${name} ${says}`).includes(wanted),
  );
  return (
    <>
      <div class="buttons">
        <Field label="Title" value={view.title ?? ""} onCommit={set("title")} />
        <Field label="Author" value={view.author ?? ""} onCommit={set("author")} />
      </div>
      <details>
        <summary>Words for players</summary>
        <p class="hint">
          Players get a sentence on each rule and each kind of clue. A playtest shows them.
        </p>
        <Field
          label="Your own wording, in the place of those sentences"
          isLong
          value={view.rules_text}
          onCommit={set("rules-text")}
        />
        <Field
          label="Further rules, which are kept but not enforced"
          isLong
          value={view.ruleset}
          onCommit={set("ruleset")}
        />
        <Field
          label="A message for the player who finishes"
          value={view.message}
          onCommit={set("message")}
        />
      </details>
      <h2>Rules on the whole grid</h2>
      <p class="hint">
        In force: {view.grid_rules.join(", ")}. A rule of your own is written under Text.
      </p>
      <input
        type="search"
        aria-label="Find a rule"
        placeholder="Find a rule"
        value={search}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      {rules?.map(({ name, says }) => (
        <label key={name} class="rule">
          <input
            type="checkbox"
            aria-label={name}
            checked={view.grid_rules.includes(name)}
            onChange={(event) => void change({ rules: { [name]: event.currentTarget.checked } })}
          />
          <span>
            <strong>{name}</strong> <span class="hint">{says}</span>
          </span>
        </label>
      ))}
    </>
  );
}
