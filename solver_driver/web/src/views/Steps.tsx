import type { VNode } from "preact";
import { analysePlay } from "../analysis";
import type { Fact, Fog, ShownStep, Walk } from "../api";
import { walkThrough } from "../jobs";
import { currentScene } from "../scene";
import { find, state, update } from "../state";
import { counted, sentence } from "../words";
import { groupColours, groupLetter, groupsOf } from "./board/Reasons";

const goTo = (step: number) => find({ step, stage: undefined });

export function showStage(stage: number): void {
  update({ tab: "Steps" });
  find({ stage });
  analysePlay();
}

/** From 1. */
function StepLinks({ numbers }: { numbers: number[] }): VNode[] {
  return numbers.map((number, i) => (
    <>
      {i > 0 && ", "}
      <button class="link" onClick={() => goTo(number - 1)}>
        step {number}
      </button>
    </>
  ));
}

function Ending({ walk, steps }: { walk: Walk; steps: number }): VNode {
  const { break_in, others } = walk.summary;
  if (walk.status === "none")
    return <p>There is no solution. The steps lead to a contradiction.</p>;
  if (walk.status === "unknown")
    return (
      <p>
        The list was cut off after {counted(steps, "step")}, so it does not reach the end.{" "}
        {walk.at_least &&
          `Its rating is at least ${walk.at_least.rating.toFixed(2)}, ${walk.at_least.level}.`}
      </p>
    );
  if (walk.reached !== undefined)
    return (
      <p>
        {!walk.reached
          ? "No steps lead to that."
          : steps === 0
            ? "That follows at once from the givens that the cell sees."
            : `That takes ${counted(steps, "step")}.`}
      </p>
    );
  if (walk.rating === null)
    return <p>Stuck after {counted(steps, "step")}, since the puzzle has several solutions.</p>;
  return (
    <p>
      Solved in {counted(steps, "step")}. Rating:{" "}
      <strong>{`${walk.rating.toFixed(2)}, ${walk.level}`}</strong>
      {walk.calibrated ? ". " : " (not calibrated for such puzzles). "}
      {break_in !== null && (
        <>
          The break-in is <StepLinks numbers={[break_in]} />.{" "}
        </>
      )}
      {others.length > 0 && (
        <>
          Also see <StepLinks numbers={others} />.{" "}
        </>
      )}
      {walk.first_to_lean !== undefined && (
        <>
          The first to need what the fog hides is <StepLinks numbers={[walk.first_to_lean]} />.
        </>
      )}
    </p>
  );
}

/** What the colours and letters on the grid stand for. */
export function Legend({ facts }: { facts: Fact[] }): VNode {
  return (
    <ul class="legend">
      {groupsOf(facts).map(({ means }, i) => (
        <li key={i}>
          The cells marked <b style={{ borderColor: groupColours[i] }}>{groupLetter(i)}</b> {means}.
        </li>
      ))}
    </ul>
  );
}

function Slider({
  label,
  value,
  last,
  onGo,
}: {
  label: string;
  value: number;
  last: number;
  onGo: (to: number) => void;
}): VNode {
  return (
    <div class="buttons repeats">
      <button disabled={value === 0} onClick={() => onGo(value - 1)}>
        Back
      </button>
      <input
        type="range"
        aria-label={label}
        min={0}
        max={last}
        value={value}
        onInput={(event) => onGo(event.currentTarget.valueAsNumber)}
      />
      <button class="primary" disabled={value === last} onClick={() => onGo(value + 1)}>
        Next
      </button>
    </div>
  );
}

function Stages({ fog, stage }: { fog: Fog; stage: number }): VNode {
  const own = fog.stages[stage - 1];
  const leans = fog.leans_on.filter((one) => one.stage === stage);
  return (
    <>
      <Slider label="Stage of the fog" value={stage} last={fog.stages.length} onGo={showStage} />
      <div class="step" aria-live="polite">
        <h2>{own ? `Stage ${stage} of ${fog.stages.length}` : "The start"}</h2>
        <p>
          {own
            ? `A player can place ${own.placed.length > 8 ? counted(own.placed.length, "digit") : own.placed.join(", ")}, which lights ${counted(own.lit.length, "cell")}.`
            : "This is what a player sees first."}
        </p>
        {leans.map(({ clue, dark }, i) => (
          <p key={i} class="problem">
            This needs all of a {clue}, with {dark.join(", ")} still dark.
          </p>
        ))}
        {stage === fog.stages.length && fog.unplaced.length > 0 && (
          <p class="problem">
            Here a player is stuck, with {counted(fog.unplaced.length, "cell")} blank.
          </p>
        )}
      </div>
      <button onClick={() => find({ stage: undefined })}>Back to the steps</button>
    </>
  );
}

function StepList({ steps, step }: { steps: ShownStep[]; step: number }): VNode | null {
  const [current, scene] = [steps[step], currentScene()];
  if (!current) return null;
  return (
    <>
      <Slider label="Step" value={step} last={steps.length - 1} onGo={goTo} />
      <div class="step" aria-live="polite">
        <h2>{`${step + 1}. ${sentence(current.technique)}`}</h2>
        <p>{current.text}</p>
        {current.cites && (
          <p class="hint">
            It builds on <StepLinks numbers={current.cites} />.
          </p>
        )}
        {current.leans_on && (
          <p class="problem">This needs a part of a clue that the fog still hides.</p>
        )}
        {scene.sort === "step" && <Legend facts={scene.facts} />}
      </div>
      <ol class="steps">
        {steps.map(({ technique }, i) => (
          <li key={i}>
            <button class="plain" aria-current={i === step} onClick={() => goTo(i)}>
              {technique}
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}

export function Steps(): VNode {
  const { steps, step = 0, walk, question, fog, stage } = state.findings;
  if (fog && stage !== undefined) return <Stages fog={fog} stage={stage} />;
  return (
    <>
      {question && <h2>{question}</h2>}
      {walk && <Ending walk={walk} steps={steps?.length ?? 0} />}
      {!steps && <p class="hint">See how a person could solve it, and how hard that would be.</p>}
      <StepList steps={steps ?? []} step={step} />
      {(question !== undefined || (!walk && !state.activities.steps)) && (
        <button class="primary" onClick={() => walkThrough()}>
          {question ? "Find all the steps" : "Find the steps"}
        </button>
      )}
    </>
  );
}
