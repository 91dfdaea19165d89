// What a setter can do about an error or a warning, here in the editor.
import type { Diagnostic } from "./api";

function adviceOn({ code, facts }: Diagnostic): string | undefined {
  const ignorable = code === "custom-code" ? code : facts.ignorable;
  if (ignorable)
    return `to open the rest, first rewrite it with nobodyhome convert --ignore ${ignorable}`;
  if (facts.instead) return `for an ordinary sudoku, write the line "rules: ${facts.instead}"`;
  switch (code) {
    case "several-puzzles":
      return "open one at a time";
    case "text-after-link":
      return "open the link alone, and add the rest afterwards";
    case "unknown-rule":
      return facts.nearest === "" ? "the Rules tab lists them" : undefined;
    case "numbers-around-grid":
      return "if they are Numbered Rooms clues, draw them with that tool";
    case "gave-up":
      return facts.kind && `try ${facts.kind} as the kind of clue`;
    default:
      return undefined;
  }
}

export function inWords(diagnostic: Diagnostic): string {
  const { line, message } = diagnostic;
  const advice = adviceOn(diagnostic);
  return (line ? `line ${line}: ` : "") + message + (advice ? `; ${advice}` : "");
}
