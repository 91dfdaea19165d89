// Links and files that are made of the draft.
import { zipSync } from "fflate";
import { work } from "./activity";
import type { Answer, Verdict } from "./api";
import { refusalIn } from "./engine/engine";
import { find, state, update } from "./state";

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
  work("link", "Making a link", async (ask) => {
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
      ...(state.view?.clues.some(({ lacks_value }) => lacks_value)
        ? ["the clues that have no value yet are left out"]
        : []),
      ...(["stuck", "unsure"].includes(state.findings.fog?.status ?? "")
        ? [`the fog is ${state.findings.fog?.status}, so a player may be unable to finish`]
        : []),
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
  work("link", "Making a link", async (ask) => {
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
  work("picture", "Drawing", async (ask) => {
    const answer = await ask({ command: "render", solution });
    const svg = outputOf(answer);
    download(format === "svg" ? svg : await pngOf(svg), format);
    const news = newsIn(answer);
    if (news.length > 0) update({ notice: `${news.join("; ")}.` });
  });
}

export function exportCertificate(): void {
  work("certificate", "Proving", async (ask) => {
    const answer = await ask({ command: "prove" });
    if (answer.exit !== 0 || !answer.files) throw refusalIn(answer);
    const bytes = Object.entries(answer.files).map(
      ([name, text]) => [name, new TextEncoder().encode(text)] as const,
    );
    // Packing a long proof would freeze the page.
    download(zipSync({ certificate: Object.fromEntries(bytes) }, { level: 0 }), "zip");
  });
}
