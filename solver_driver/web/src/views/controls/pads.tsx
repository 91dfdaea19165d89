// Buttons that do what the keys do.
import type { VNode } from "preact";
import type { View } from "../../api";
import { numbersIn } from "../../cells";
import { colours } from "../../colours";

export function Keypad({
  view,
  fromZero,
  onDigit,
  onClear,
}: {
  view: View;
  /** A value has the digits of a number, whatever those of the grid are. */
  fromZero?: boolean;
  onDigit: (digit: number) => void;
  onClear: () => void;
}): VNode {
  return (
    <div class={fromZero ? "keypad repeats" : "keypad"} role="group" aria-label="Keypad">
      {(fromZero ? [...numbersIn([1, 9]), 0] : numbersIn(view.digits)).map((digit) => (
        <button key={digit} onClick={() => onDigit(digit)}>
          {digit}
        </button>
      ))}
      <button aria-label="Clear" onClick={onClear}>
        ⌫
      </button>
    </div>
  );
}

export function Swatches({
  label,
  current,
  onColour,
  onClear,
}: {
  label: string;
  /** Colours count from 1. */
  current?: number;
  onColour: (number: number) => void;
  onClear?: () => void;
}): VNode {
  return (
    <div class="keypad swatches" role="group" aria-label={label}>
      {colours.map(([name, colour], i) => (
        <button
          key={name}
          aria-label={name}
          title={name}
          aria-pressed={current === undefined ? undefined : current === i + 1}
          style={{ background: colour }}
          onClick={() => onColour(i + 1)}
        />
      ))}
      {onClear && (
        <button aria-label="No colour" onClick={onClear}>
          ⌫
        </button>
      )}
    </div>
  );
}

export function Toggle({
  label,
  title,
  isOn,
  onToggle,
}: {
  label: string;
  title?: string;
  isOn: boolean;
  onToggle: () => void;
}): VNode {
  return (
    <button aria-pressed={isOn} title={title} onClick={onToggle}>
      {label}
    </button>
  );
}
