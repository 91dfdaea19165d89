import type { Answer, Request, Step } from "../api";
import { askServer } from "./server";
import { askWorker } from "./worker";

export interface Listeners {
  signal?: AbortSignal;
  onProgress?: (progress: string) => void;
  onStep?: (step: Step) => void;
}

/** The solver has turned the request down, and says why. */
export class Refusal extends Error {}

/** Throws a Refusal for bad input, and any other error if the solver could not be reached. */
export async function ask<Result>(
  request: Request,
  listeners: Listeners = {},
): Promise<Answer<Result>> {
  let answer: Answer<Result> | undefined;
  const hear = (line: string) => {
    const event = JSON.parse(line) as {
      progress?: string;
      step?: { result: Step };
      answer?: Answer<Result>;
    };
    if (listeners.signal?.aborted) return false;
    if (event.progress !== undefined) listeners.onProgress?.(event.progress);
    if (event.step) listeners.onStep?.(event.step.result);
    answer = event.answer;
    return answer !== undefined;
  };
  listeners.signal?.throwIfAborted();
  await (IS_SITE ? askWorker : askServer)(request, hear, listeners.signal);
  listeners.signal?.throwIfAborted();
  const [badInput, internalError, interrupted] = [2, 70, 130];
  if (answer === undefined || answer.exit === interrupted)
    throw new Error("The server has stopped.");
  if (answer.exit === badInput) throw new Refusal(answer.result.error);
  if (answer.exit === internalError) throw new Error(answer.result.error);
  return answer;
}
