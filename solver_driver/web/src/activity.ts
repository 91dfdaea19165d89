import type { Answer, Request, Step } from "./api";
import { ask, Refusal } from "./engine/engine";
import { messageOf, state, update } from "./state";

/** Asks about the text as it stood when the work began. */
export type Ask = <Result>(
  request: Request,
  onStep?: (step: Step) => void,
) => Promise<Answer<Result>>;

/** What follows each edit, and what the setter has asked for. Each has one piece of work at a time. */
type Lane = "analysis" | "job";
const controllers = new Map<Lane, AbortController>();

export function stop(lane: Lane): void {
  controllers.get(lane)?.abort();
  update({ [lane]: undefined });
}

/** Once the work is stopped its questions throw, so that it can show nothing stale. */
export async function work(
  lane: Lane,
  name: string,
  task: (ask: Ask) => Promise<void>,
  onRefusal = ({ message }: Refusal): void => update({ notice: message }),
): Promise<void> {
  stop(lane);
  const controller = new AbortController();
  const { signal } = controller;
  const puzzle = state.draft.text;
  controllers.set(lane, controller);
  const onProgress = (progress?: string) => update({ [lane]: { name, progress } });
  onProgress();
  try {
    await task((request, onStep) =>
      ask(
        { ...("template" in request ? {} : { puzzle }), ...request },
        { signal, onProgress, onStep },
      ),
    );
  } catch (error) {
    if (signal.aborted) return;
    if (error instanceof Refusal) onRefusal(error);
    else update({ failure: messageOf(error) });
  }
  if (!signal.aborted) update({ [lane]: undefined });
}
