import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { stop } from "../activity";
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

export function Progress({ lane }: { lane: "analysis" | "job" }): VNode | null {
  const activity = state[lane];
  if (!activity) return null;
  return (
    <p class="progress">
      <span class="spinner" aria-hidden="true" />
      <span>
        {activity.progress === undefined
          ? `${activity.name}…`
          : `${activity.name}: ${activity.progress}`}
      </span>
      <button onClick={() => stop(lane)}>Stop</button>
    </p>
  );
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

/** What is typed counts when the field is left or Enter is pressed, and no redraw disturbs it. */
export function Field({
  label,
  value,
  onCommit,
  isLong,
}: {
  label: string;
  value: string;
  onCommit: (value: string) => void;
  isLong?: boolean;
}): VNode {
  const commit = ({ currentTarget }: { currentTarget: { value: string } }) =>
    onCommit(currentTarget.value);
  return (
    <label class="field">
      {label}
      {isLong ? (
        <textarea key={value} rows={3} defaultValue={value} onChange={commit} />
      ) : (
        <input key={value} type="text" defaultValue={value} spellcheck={false} onChange={commit} />
      )}
    </label>
  );
}

export const sentence = (text: string): string =>
  /^r\d/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1);

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
