// What a setter can do about an error or a warning, here in the editor.
import type { Diagnostic } from "./api";

function adviceOn({ code, facts }: Diagnostic): string | undefined {
  if (facts.instead) return `for an ordinary sudoku, write the line "rules: ${facts.instead}"`;
  switch (code) {
    case "several-puzzles":
      return "open one at a time";
    case "text-after-link":
      return "open the link alone, and add the rest afterwards";
    case "unknown-rule":
      return facts.nearest === "" ? "the Rules tab lists them" : undefined;
    case "gave-up":
      return facts.kind && `tick ${facts.kind} too`;
    default:
      return undefined;
  }
}

export function inWords(diagnostic: Diagnostic): string {
  const { line, message } = diagnostic;
  const advice = adviceOn(diagnostic);
  return (line ? `line ${line}: ` : "") + message + (advice ? `; ${advice}` : "");
}
