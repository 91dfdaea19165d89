import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { drop, type Lane, stop } from "../activity";
import type { CellName } from "../api";
import { state, update } from "../state";

/** SVG elements from the solver, which has escaped all text in them. */
export function Elements({ svg, name }: { svg: string; name?: string }): VNode {
  const group = useRef<SVGGElement>(null);
  useLayoutEffect(() => {
    const parsed = new DOMParser().parseFromString(
      `<svg xmlns="http://www.w3.org/2000/svg">${svg}</svg>`,
      "image/svg+xml",
    );
    group.current?.replaceChildren(...parsed.documentElement.children);
  }, [svg]);
  return <g ref={group} class={name} />;
}

export function Choice({
  label,
  name,
  options,
  value,
  onChoose,
}: {
  label: string;
  name?: string;
  /** The words for each value. */
  options: [value: string, words: string][];
  value: string;
  onChoose: (value: string) => void;
}): VNode {
  return (
    <select
      class={name}
      aria-label={label}
      value={value}
      onChange={(event) => onChoose(event.currentTarget.value)}
    >
      {options.map(([option, words]) => (
        <option key={option} value={option}>
          {words}
        </option>
      ))}
    </select>
  );
}

const stops = {
  "the setter": ["was stopped", "Go on"],
  "an edit": ["was stopped by an edit", "Start again"],
  "a limit": ["ran out of time", "Go on for longer"],
};

export function Progress({ lanes }: { lanes: readonly Lane[] }): VNode[] {
  return lanes.flatMap((lane) => {
    const { name, progress, stopped } = state.activities[lane] ?? {};
    if (name === undefined) return [];
    if (stopped)
      return (
        <p key={lane} class="progress stopped">
          <span>
            {name} {stops[stopped.by][0]}.
          </span>
          <button onClick={stopped.goOn}>{stops[stopped.by][1]}</button>
          <button aria-label="Dismiss" onClick={() => drop(lane)}>
            ×
          </button>
        </p>
      );
    return (
      <p key={lane} class="progress">
        <span class="spinner" aria-hidden="true" />
        <span>{progress === undefined ? `${name}…` : `${name}: ${progress}`}</span>
        <button onClick={() => stop(lane, "the setter")}>Stop</button>
      </p>
    );
  });
}

/** A row of a list, which lights its cells while it has the pointer or the focus. */
export function Row({
  cells,
  children,
  isSelected,
}: {
  cells: CellName[];
  children: ComponentChildren;
  isSelected?: boolean;
}): VNode {
  const light = () => update({ pointedAt: cells });
  const dim = () => update({ pointedAt: [] });
  return (
    <li
      class={isSelected ? "selected" : undefined}
      onPointerEnter={light}
      onPointerLeave={dim}
      onFocusIn={light}
      onFocusOut={dim}
    >
      {children}
    </li>
  );
}

const fieldsOnShow = new Set<string>();

/** Whether a field holds something that is not part of the draft yet. */
export const hasPendingField = (): boolean =>
  [...fieldsOnShow].some((key) => state.typed[key] !== undefined);

/** What is typed counts when the field is left or Enter is pressed. If it is refused, it stays. */
export function Field({
  label,
  value,
  onCommit,
  isLong,
}: {
  label: string;
  value: string;
  /** Gives nothing for a refusal. */
  onCommit: (value: string) => Promise<object | undefined>;
  isLong?: boolean;
}): VNode {
  const key = `${label}\n${value}`;
  const typed = state.typed[key];
  useLayoutEffect(() => {
    fieldsOnShow.add(key);
    return () => void fieldsOnShow.delete(key);
  }, [key]);
  const sent = useRef<string | undefined>(undefined);
  const setTyped = (text?: string) => update({ typed: { ...state.typed, [key]: text } });
  const commit = async () => {
    const text = state.typed[key];
    if (text === undefined || text === sent.current) return;
    sent.current = text;
    if (!(await onCommit(text))) return;
    sent.current = undefined;
    if (state.typed[key] === text) setTyped();
  };
  const properties = {
    value: typed ?? value,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => {
      sent.current = undefined;
      setTyped(currentTarget.value === value ? undefined : currentTarget.value);
    },
    onBlur: () => void commit(),
    onKeyDown: (event: KeyboardEvent) => {
      if (event.key === "Escape") setTyped();
      if (event.key === "Enter" && !isLong && !event.isComposing) void commit();
    },
    title: typed === undefined ? undefined : "This is not part of the draft yet. Esc drops it.",
  };
  return (
    <label class={typed === undefined ? "field" : "field pending"}>
      {label}
      {isLong ? (
        <textarea rows={3} {...properties} />
      ) : (
        <input type="text" spellcheck={false} {...properties} />
      )}
    </label>
  );
}
