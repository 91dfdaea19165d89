// Work for the solver. Each lane has one piece at a time, and the lanes run side by side.
import type { Answer, Request } from "./api";
import { ask, type Listeners, Refusal } from "./engine/engine";
import { type Activity, messageOf, state, update } from "./state";

/** Asks about the text as it stood when the work began. */
export type Ask = <Result>(
  request: Request,
  listeners?: Pick<Listeners<Result>, "onStep" | "onPartial">,
) => Promise<Answer<Result>>;

/** These follow each edit by themselves. */
export const analysisLanes = ["verdict", "candidates", "count", "fog", "shown", "play"] as const;
/** The setter asks for these. */
export const jobLanes = [
  "suggest",
  "redundant",
  "generate",
  "steps",
  "hint",
  "link",
  "picture",
  "certificate",
] as const;
export type Lane = (typeof analysisLanes | typeof jobLanes)[number];

const running = new Map<Lane, { controller: AbortController; goOn: () => void }>();

function show(lane: Lane, activity?: Activity) {
  update({ activities: { ...state.activities, [lane]: activity } });
}

export function drop(lane: Lane): void {
  running.get(lane)?.controller.abort();
  running.delete(lane);
  show(lane);
}

/** Says that the work is not done, and offers to take it up again. */
export function stop(lane: Lane, by: "the setter" | "an edit"): void {
  const [goOn, name] = [running.get(lane)?.goOn, state.activities[lane]?.name];
  drop(lane);
  if (goOn && name) show(lane, { name, stopped: { by, goOn } });
}

/** If the task gives a function, a limit has cut it short, and that goes on with it. */
export type Task = (ask: Ask) => Promise<void | (() => void)>;

/** Once the work is stopped its questions throw, so that it can show nothing stale. */
export function work(
  lane: Lane,
  name: string,
  task: Task,
  onRefusal = ({ message }: Refusal): void => update({ notice: message }),
): void {
  drop(lane);
  const controller = new AbortController();
  const { signal } = controller;
  const puzzle = state.draft.text;
  running.set(lane, { controller, goOn: () => work(lane, name, task, onRefusal) });
  const onProgress = (progress?: string) => show(lane, { name, progress });
  onProgress();
  const end = (goOn?: void | (() => void)) => {
    if (signal.aborted) return;
    running.delete(lane);
    show(lane, goOn ? { name, stopped: { by: "a limit", goOn } } : undefined);
  };
  task((request, listeners) =>
    ask(
      { ...("template" in request ? {} : { puzzle }), ...request },
      { signal, onProgress, ...listeners },
    ),
  ).then(end, (error) => {
    if (signal.aborted) return;
    end();
    if (error instanceof Refusal) onRefusal(error);
    else update({ failure: messageOf(error) });
  });
}
