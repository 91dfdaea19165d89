// What the setter asks for.
import { zipSync } from "fflate";
import { work } from "./activity";
import type { Answer, Redundancy, Step, Suggestions, Verdict, View, Walk } from "./api";
import { setText } from "./editing";
import { Refusal, refusalIn } from "./engine/engine";
import { noteOnRedundancy, noteOnSuggestions } from "./notes";
import { find, state, update } from "./state";

export function suggest(kind: string): void {
  const best = 12;
  const isQuestion = state.view?.clues.some(({ is_question, is_off }) => is_question && !is_off);
  void work("job", "Looking for clues", async (ask) => {
    const { result } = await ask<Suggestions>({
      command: "suggest",
      kinds: isQuestion ? null : kind || null,
      top: isQuestion ? null : best,
      time_limit: 30,
    });
    const list = result.suggestions;
    const more = !isQuestion && list.length === best ? ` These are the best ${best} clues.` : "";
    find({ suggestions: { list, note: noteOnSuggestions(result) + more } });
  });
}

export function findRedundant(): void {
  void work("job", "Trying each clue", async (ask) => {
    const { result } = await ask<Redundancy>({ command: "redundant" });
    find({ redundant: { list: result.redundant, note: noteOnRedundancy(result) } });
  });
}

/** The clues are added to the text, so that its comments stay. */
export function generate(kind: string, level: string): void {
  void work("job", "Generating", async (ask) => {
    const template = state.draft.text;
    const seed = crypto.getRandomValues(new Uint32Array(1))[0];
    const made = await ask({
      command: "generate",
      template,
      seed,
      kinds: kind || null,
      level: level || null,
    });
    if (made.output === undefined) throw refusalIn(made);
    const { clues } = (await ask<View>({ command: "draft", puzzle: made.output })).result;
    const old = new Set(state.view?.clues.map(({ line }) => line));
    const add = clues.map(({ line }) => line).filter((line) => !old.has(line));
    if (add.length === 0) throw new Refusal("The puzzle is unique already, so nothing was added.");
    const { result } = await ask<View>({ command: "draft", change: { add } });
    setText(result.text, result);
  });
}

export function walkThrough(): void {
  find({ steps: [], step: 0, walk: undefined });
  void work("job", "Solving as a person would", async (ask) => {
    const onStep = (step: Step) => find({ steps: [...(state.findings.steps ?? []), step] });
    // The steps of a finished puzzle come at the end, so Stop would lose them and a limit does not.
    find({ walk: (await ask<Walk>({ command: "steps", "time-limit": 30 }, onStep)).result });
  });
}

export function download(content: BlobPart, ending: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content]));
  link.download = `${state.view?.title?.replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, 60) ?? "puzzle"}.${ending}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function outputOf(answer: Answer<unknown>): string {
  if (answer.output === undefined) throw refusalIn(answer);
  return answer.output.trim();
}

/** The warnings that are about what was made. Those about the draft are on show already. */
const newsIn = ({ result }: Answer<unknown>): string[] =>
  result.warnings.filter((one) => !state.view?.warnings.includes(one));

export function exportSudokuPad(): void {
  void work("job", "Making a link", async (ask) => {
    const { status } = (await ask<Verdict>({ command: "solve" })).result;
    const isUnique = status === "unique";
    const answer = await ask({
      command: "convert",
      to: "scl",
      with_solution: isUnique,
      without_solution: !isUnique,
    });
    const lack = status === "none" ? "cannot be solved" : "is not unique";
    const warnings = [
      ...(isUnique ? [] : [`the puzzle ${lack}, so the link has no solution in it`]),
      ...newsIn(answer),
    ];
    const link = outputOf(answer);
    find({ exported: { label: "SudokuPad link", text: link, link, warnings } });
  });
}

export function exportIss(): void {
  const iss = "https://sigh.github.io/Interactive-Sudoku-Solver/";
  // What web hosts commonly take.
  const longestAddress = 8000;
  void work("job", "Making a link", async (ask) => {
    const answer = await ask({ command: "convert", to: "iss" });
    const [text, { warnings }] = [outputOf(answer), answer.result];
    const link = `${iss}?${new URLSearchParams({ q: text })}`;
    const hint =
      "This is too long for a link. Copy it, open ISS, and paste it under “Load constraint from text”.";
    find({
      exported:
        link.length <= longestAddress
          ? { label: "ISS link", text: link, link, warnings }
          : { label: "ISS string", text, link: iss, warnings, hint },
    });
  });
}

async function pngOf(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(2 * image.width, 2 * image.height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

export function exportPicture(format: "svg" | "png", solution: boolean): void {
  void work("job", "Drawing", async (ask) => {
    const answer = await ask({ command: "render", solution });
    const svg = outputOf(answer);
    download(format === "svg" ? svg : await pngOf(svg), format);
    const news = newsIn(answer);
    if (news.length > 0) update({ notice: `${news.join("; ")}.` });
  });
}

export function exportCertificate(): void {
  void work("job", "Proving", async (ask) => {
    const answer = await ask({ command: "prove" });
    if (answer.exit !== 0 || !answer.files) throw refusalIn(answer);
    const bytes = Object.entries(answer.files).map(
      ([name, text]) => [name, new TextEncoder().encode(text)] as const,
    );
    // Packing a long proof would freeze the page.
    download(zipSync({ certificate: Object.fromEntries(bytes) }, { level: 0 }), "zip");
  });
}
