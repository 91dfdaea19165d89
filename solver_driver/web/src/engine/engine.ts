import { inWords } from "../advice";
import type { Answer, Diagnostic, Request, ShownStep } from "../api";
import { askServer } from "./server";
import { askWorker } from "./worker";

export interface Listeners<Result> {
  signal?: AbortSignal;
  onProgress?: (progress: string) => void;
  onStep?: (step: ShownStep) => void;
  /** Hears what is known so far. */
  onPartial?: (result: Result) => void;
}

/** The solver has turned the request down, and says why. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly diagnostic?: Diagnostic,
  ) {
    super(message);
  }
}

/** For an answer that lacks what was asked for. */
export function refusalIn({ diagnostics = [] }: Answer<unknown>): Refusal {
  const causes = diagnostics.filter(({ severity }) => severity !== "warning");
  return new Refusal(causes.map(inWords).join(" "), causes.at(-1));
}

/** Throws a Refusal for bad input, and any other error if the solver could not be reached. */
export async function ask<Result>(
  request: Request,
  listeners: Listeners<Result> = {},
): Promise<Answer<Result>> {
  let answer: Answer<Result> | undefined;
  const hear = (line: string) => {
    const event = JSON.parse(line) as {
      progress?: string;
      step?: { result: ShownStep };
      partial?: Result;
      answer?: Answer<Result>;
    };
    if (listeners.signal?.aborted) return false;
    if (event.progress !== undefined) listeners.onProgress?.(event.progress);
    if (event.step) listeners.onStep?.(event.step.result);
    if (event.partial) listeners.onPartial?.(event.partial);
    answer = event.answer;
    return answer !== undefined;
  };
  listeners.signal?.throwIfAborted();
  const whole = { ...request, ids: true, pictures: true };
  await (IS_SITE ? askWorker : askServer)(whole, hear, listeners.signal);
  listeners.signal?.throwIfAborted();
  const [badInput, internalError, interrupted] = [2, 70, 130];
  if (answer === undefined || answer.exit === interrupted)
    throw new Error("The server has stopped.");
  if (answer.exit === badInput) throw refusalIn(answer);
  if (answer.exit === internalError) throw new Error(answer.result.error);
  const warnings = answer.diagnostics?.filter(({ severity }) => severity === "warning") ?? [];
  return { ...answer, result: { ...answer.result, warnings: warnings.map(inWords) } };
}
