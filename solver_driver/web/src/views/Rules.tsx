import type { VNode } from "preact";
import type { View } from "../api";
import { change } from "../editing";
import { state } from "../state";
import { Field } from "./parts";

const set = (settings: Record<string, string>) => change(() => ({ set: settings }));
const switchRule = (name: string, isOn: boolean) =>
  void change(() => ({ rules: { [name]: isOn } }));

export function Rules({ view }: { view: View }): VNode {
  return (
    <>
      <Field label="Title" value={view.title ?? ""} onCommit={(title) => set({ title })} />
      <Field label="Author" value={view.author ?? ""} onCommit={(author) => set({ author })} />
      <Field
        label="Rules in your own words, which are kept but not enforced"
        isLong
        value={view.ruleset}
        onCommit={(ruleset) => set({ ruleset })}
      />
      <div class="buttons">
        <button onClick={() => void set({ regions: "", boxes: "" })}>Usual boxes</button>
        <button onClick={() => void set({ regions: "", boxes: "none" })}>No boxes</button>
      </div>
      <h2>Rules on the whole grid</h2>
      {state.catalog?.grid_rules.map(({ name, says }) => (
        <label key={name} class="rule">
          <input
            type="checkbox"
            aria-label={name}
            checked={view.grid_rules.includes(name)}
            onChange={(event) => switchRule(name, event.currentTarget.checked)}
          />
          <span>
            <strong>{name}</strong> <span class="hint">{says}</span>
          </span>
        </label>
      ))}
    </>
  );
}
