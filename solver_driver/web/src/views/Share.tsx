import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { download, exportCertificate, exportIss, exportPicture, exportSudokuPad } from "../exports";
import { addressOf } from "../opening";
import { find, state, update } from "../state";

function shareAddress() {
  const warnings = IS_SITE
    ? []
    : ["this address leads to your own machine; others can paste it into Drafts in their editor"];
  const link = addressOf(state.draft.text);
  const hint = "It holds the whole text, with your comments and any “solution:” line.";
  find({ exported: { label: "Address of this draft", text: link, link, warnings, hint } });
}

async function copy(text: string) {
  try {
    await navigator.clipboard.writeText(text);
    update({ notice: "Copied." });
  } catch {
    update({ notice: "The browser did not allow that. Select the text, and copy it by hand." });
  }
}

export function Share(): VNode {
  const [solution, setSolution] = useState(false);
  const { exported, verdict } = state.findings;
  return (
    <>
      <h2>Links</h2>
      <div class="buttons">
        <button onClick={exportSudokuPad}>SudokuPad</button>
        <button onClick={exportIss}>ISS</button>
        <button onClick={shareAddress}>This draft</button>
      </div>
      {exported && (
        <>
          <label class="field">
            {exported.label}
            <textarea
              readOnly
              rows={3}
              value={exported.text}
              onFocus={(event) => event.currentTarget.select()}
            />
          </label>
          {exported.hint && <p class="hint">{exported.hint}</p>}
          <div class="buttons">
            <button onClick={() => void copy(exported.text)}>Copy</button>
            <a href={exported.link} target="_blank" rel="noreferrer">
              {exported.link === exported.text ? "Open it" : "Open the site"}
            </a>
          </div>
          <ul class="warnings">
            {exported.warnings.map((warning) => (
              <li key={warning}>Warning: {warning}</li>
            ))}
          </ul>
        </>
      )}
      <h2>Files</h2>
      <div class="buttons">
        <button onClick={() => download(state.draft.text, "txt")}>Text file</button>
        <button onClick={() => exportPicture("svg", solution)}>SVG</button>
        <button onClick={() => exportPicture("png", solution)}>PNG</button>
        <label>
          <input type="checkbox" checked={solution} onChange={() => setSolution(!solution)} />{" "}
          pictures show {verdict?.status === "unique" ? "the" : "a"} solution
        </label>
      </div>
      <h2>Proof</h2>
      <p class="hint">
        A certificate proves that the solution is unique. Anyone can unpack it and check it, with
        this project&apos;s program or with other tools.
      </p>
      <button onClick={exportCertificate}>Certificate</button>
    </>
  );
}
