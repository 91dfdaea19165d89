// What only the static site does.
import { existsSync } from "node:fs";
import { expect } from "@playwright/test";
import { corpus, recordsOf, solverUnderNode, test } from "./editor.js";

test("works offline after the first visit", async ({ editor, page, host }) => {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await host.stop();
  await page.reload();
  await editor.text.fill("rules: classic\nsize: 4\n");
  await expect(editor.verdict).toHaveText("288 solutions");
});

test("tells of a crashed worker, and goes on", async ({ editor, page }) => {
  await expect(editor.verdict).toHaveText("4 solutions");
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      if (!String(message).includes('"solve"')) return postMessage.call(this, message);
      Worker.prototype.postMessage = postMessage;
      setTimeout(() => this.dispatchEvent(new ErrorEvent("error")));
    };
  });
  await editor.text.fill("rules: classic\nsize: 4\n");
  await expect(page.getByRole("alert")).toContainText("crashed");
  await editor.button("Try again").click();
  await expect(editor.verdict).toHaveText("288 solutions");
});

for (const name of [
  "nobody-home",
  "nobody-home-edges",
  "numbered-rooms",
  "published",
  "published-hard",
  "variant-edges",
  "iss-small",
]) {
  test(`gives the answers of ${name} under Node`, async () => {
    test.skip(!existsSync(corpus), "there is no corpus");
    const ask = await solverUnderNode();
    const records = await recordsOf(name);
    expect(records.length).toBeGreaterThan(0);
    for (const { id, puzzle, count, solution } of records) {
      const { result } = ask({ command: solution ? "solve" : "count", puzzle });
      const found = solution ? result.solutions?.map(({ grid }) => grid.flat()) : result.count;
      expect(found, id).toEqual(solution ? [solution] : count);
    }
  });
}
