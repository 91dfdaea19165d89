// Prints the figures of docs/performance.md, and renews docs/editor.png. It is no test of speed.
import { expect, test } from "@playwright/test";
import {
  Editor,
  recordsOf,
  run,
  sizeOfTheSite,
  solverUnderNode,
  startHost,
  startServer,
} from "./editor.js";

// In the page, from the key to the frame after the new verdict.
function timeOneKey(key) {
  const verdict = document.querySelector(".verdict");
  const text = () =>
    document.getElementById("text").shadowRoot.querySelector(".cm-content").textContent;
  const [before, start] = [text(), performance.now()];
  document
    .getElementById("board")
    .dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  return new Promise((resolve) => {
    const look = () =>
      text() === before || verdict.matches(".unknown")
        ? requestAnimationFrame(look)
        : resolve(performance.now() - start);
    look();
  });
}

async function timeKeys(page, name) {
  const times = [];
  for (let i = 0; i < 40; i++) {
    // The work that follows a verdict is under way when the next key comes.
    await page.waitForTimeout(200);
    times.push(await page.evaluate(timeOneKey, i % 2 === 0 ? String(1 + ((i / 2) % 9)) : "Delete"));
  }
  times.sort((a, b) => a - b);
  console.log(`${name}: median ${times[20].toFixed(0)} ms, slowest ${times[39].toFixed(0)} ms`);
}

for (const [name, start] of Object.entries({ server: startServer, site: startHost })) {
  test(`from an edit to its verdict, ${name}`, async ({ page }) => {
    const host = await start();
    const editor = new Editor(page);
    await editor.visit(host.address);
    await expect(page.getByText("The clued digit can be")).toBeVisible();
    await expect(editor.verdict).toHaveText("4 solutions");
    if (name === "server") await page.screenshot({ path: "../../docs/editor.png" });
    await timeKeys(page, `${name}, nearly done`);
    await editor.open("rules: classic\nsize: 9\nthermo: r5c3-r5c6\ncage: r7c7 r7c8 r8c8 = 8\n");
    await expect(editor.verdict).toContainText("solutions");
    await timeKeys(page, `${name}, nearly empty`);
    await host.stop();
  });
}

test("the site's size and speed", async () => {
  const size = await sizeOfTheSite();
  console.log(`${(size / 1e6).toFixed(2)} MB under gzip`);
  const ask = await solverUnderNode();
  for (const name of ["nobody-home", "published", "published-hard"]) {
    const puzzles = (await recordsOf(name)).map(({ puzzle }) => puzzle);
    const sum = (results) => results.reduce((total, { ms }) => total + ms, 0);
    const lines = run(
      ["solve", "--batch", "-", "--json", "--jobs", "1"],
      puzzles.map((puzzle) => JSON.stringify({ puzzle })).join("\n"),
    );
    const native = sum(
      lines.stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
    );
    const ours = sum(puzzles.map((puzzle) => ask({ command: "solve", puzzle }).result));
    console.log(`${name}: ${(ours / native).toFixed(1)} times the native ${native.toFixed(0)} ms`);
  }
});
