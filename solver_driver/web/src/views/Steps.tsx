import type { VNode } from "preact";
import type { Walk } from "../api";
import { walkThrough } from "../jobs";
import { find, state } from "../state";
import { counted, sentence } from "../words";

function CutOff({ steps }: { steps: number }): VNode {
  return <p>The list was cut off after {counted(steps, "step")}, so it does not reach the end.</p>;
}

function Ending({ walk, steps }: { walk: Walk; steps: number }): VNode {
  if (walk.status === "none")
    return <p>There is no solution. The steps lead to a contradiction.</p>;
  if (walk.status === "unknown") return <CutOff steps={steps} />;
  if (walk.rating === null)
    return <p>Stuck after {counted(steps, "step")}, since the puzzle has several solutions.</p>;
  return (
    <p>
      Solved in {counted(steps, "step")}. Rating:{" "}
      <strong>{`${walk.rating.toFixed(2)}, ${walk.level}`}</strong>.{" "}
      {!walk.calibrated && (
        <span class="hint">
          That is by the same method as for a classic 9×9, but is not calibrated for others.
        </span>
      )}
    </p>
  );
}

export function Steps(): VNode {
  const { steps = [], step = 0, walk } = state.findings;
  const current = steps[step];
  const go = (to: number) => find({ step: to });
  return (
    <>
      {!walk && (
        <>
          {state.findings.steps && !state.job ? (
            <CutOff steps={steps.length} />
          ) : (
            <p class="hint">See how a person could solve it, and how hard that would be.</p>
          )}
          <button class="primary" onClick={walkThrough}>
            Find the steps
          </button>
        </>
      )}
      {walk && <Ending walk={walk} steps={steps.length} />}
      {current && (
        <>
          <div class="buttons">
            <button disabled={step === 0} onClick={() => go(step - 1)}>
              Back
            </button>
            <input
              type="range"
              aria-label="Step"
              min={1}
              max={steps.length}
              value={step + 1}
              onInput={(event) => go(event.currentTarget.valueAsNumber - 1)}
            />
            <button
              class="primary"
              disabled={step === steps.length - 1}
              onClick={() => go(step + 1)}
            >
              Next
            </button>
          </div>
          <div class="step" aria-live="polite">
            <h2>{`${step + 1}. ${sentence(current.technique)}`}</h2>
            <p>{current.text}</p>
          </div>
          <ol class="steps">
            {steps.map(({ technique }, i) => (
              <li key={i}>
                <button class="plain" aria-current={i === step} onClick={() => go(i)}>
                  {technique}
                </button>
              </li>
            ))}
          </ol>
        </>
      )}
    </>
  );
}
