// What the setter asks for.
import { work } from "./activity";
import type { Hint, Redundancy, Suggestions, View, Walk } from "./api";
import { change } from "./editing";
import { Refusal, refusalIn } from "./engine/engine";
import { noteOnRedundancy, noteOnSuggestions } from "./notes";
import { stateOf } from "./solving/marks";
import { find, state, update } from "./state";

export function suggest(kind: string, seconds = 30): void {
  const best = 12;
  const isQuestion = state.view?.clues.some(({ is_question, is_off }) => is_question && !is_off);
  work("suggest", "Looking for clues", async (ask) => {
    const { result } = await ask<Suggestions>({
      command: "suggest",
      kinds: isQuestion ? null : kind || null,
      top: isQuestion ? null : best,
      time_limit: seconds,
    });
    const list = result.suggestions;
    const more = !isQuestion && list.length === best ? ` These are the best ${best} clues.` : "";
    find({ suggestions: { list, note: noteOnSuggestions(result) + more } });
    return result.complete ? undefined : () => suggest(kind, 4 * seconds);
  });
}

export function findRedundant(): void {
  work("redundant", "Trying each clue", async (ask) => {
    const { result } = await ask<Redundancy>({ command: "redundant" });
    find({ redundant: { list: result.redundant, note: noteOnRedundancy(result) } });
  });
}

/** The clues are added to the text, so that its comments stay. */
export function generate(options: { kinds: string[]; level: string; symmetry: string }): void {
  work("generate", "Generating", async (ask) => {
    const made = await ask({
      command: "generate",
      template: state.draft.text,
      seed: crypto.getRandomValues(new Uint32Array(1))[0],
      kinds: options.kinds.length > 0 ? options.kinds : null,
      level: options.level || null,
      symmetry: options.symmetry || null,
    });
    if (made.output === undefined) throw refusalIn(made);
    const { clues } = (await ask<View>({ command: "draft", puzzle: made.output })).result;
    const old = new Set(state.view?.clues.map(({ line }) => line));
    const add = clues.map(({ line }) => line).filter((line) => !old.has(line));
    if (add.length === 0) throw new Refusal("The puzzle is unique already, so nothing was added.");
    // An edit stops all work, so this one waits until its own is done.
    void change({ add });
  });
}

/** With a goal, only the steps that answer its question. The last of those is shown first. */
export function walkThrough(goal?: { text: string; question: string }, seconds = 30): void {
  update({ tab: "Steps" });
  work("steps", "Solving as a person would", async (ask) => {
    find({ steps: [], step: 0, walk: undefined, stage: undefined, question: goal?.question });
    // The steps of a finished puzzle come at the end, so Stop would lose them and a limit does not.
    const { result: walk } = await ask<Walk>(
      { command: "steps", goal: goal?.text, time_limit: seconds },
      { onStep: (step) => find({ steps: [...(state.findings.steps ?? []), step] }) },
    );
    find({ walk, ...(goal && { step: Math.max(0, (state.findings.steps?.length ?? 0) - 1) }) });
    return walk.status === "unknown" ? () => walkThrough(goal, 4 * seconds) : undefined;
  });
}

export function findHint(view: View, isWhole: boolean): void {
  work("hint", "Looking for the next step", async (ask) => {
    find({ hint: { ...(await ask<Hint>({ command: "hint", ...stateOf(view) })).result, isWhole } });
  });
}
