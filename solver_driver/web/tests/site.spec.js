// What only the static site does.
import { existsSync } from "node:fs";
import { expect } from "@playwright/test";
import { corpus, recordsOf, sizeOfTheSite, solverUnderNode, test } from "./editor.js";

test("works offline after the first visit", async ({ editor, page, host }) => {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await host.stop();
  await page.reload();
  await editor.write("rules: classic\nsize: 4\n");
  await expect(editor.verdict).toHaveText("288 solutions");
});

test("opens again at an address that the host redirects", async ({ editor, page, host }) => {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await editor.visit(`${host.address}index.html`);
  await expect(editor.verdict).toHaveText("4 solutions");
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
  await editor.write("rules: classic\nsize: 4\n");
  await expect(page.getByRole("alert")).toContainText("crashed");
  await editor.button("Try again").click();
  await expect(editor.verdict).toHaveText("288 solutions");
});

test("stays under 2.5 MB compressed", async () => {
  expect(await sizeOfTheSite()).toBeLessThan(2.5e6);
});

function answersOf(name, check, isWanted = () => true) {
  test(`gives the answers of ${name} under Node`, async () => {
    test.skip(!existsSync(corpus), "there is no corpus");
    test.setTimeout(0);
    const ask = await solverUnderNode();
    const records = (await recordsOf(name)).filter(isWanted);
    expect(records.length).toBeGreaterThan(0);
    for (const record of records)
      check(
        record,
        (command, options) => ask({ command, puzzle: record.puzzle, ...options }).result,
      );
  });
}

const gridsIn = (result) => result.solutions?.map(({ grid }) => grid.flat());

function hasItsAnswer({ id, count, solution }, ask) {
  expect(solution ? gridsIn(ask("solve")) : ask("count").count, id).toEqual(
    solution ? [solution] : count,
  );
}

for (const name of [
  "nobody-home",
  "nobody-home-edges",
  "numbered-rooms",
  "published",
  "published-hard",
  "variant-edges",
  "iss-small",
  "counts",
])
  answersOf(name, hasItsAnswer);

// These are cut short, and must only not be wrong.
const outOfReach = [
  "iss/chaos-construction-x-sums",
  "iss/pencilmark-sudoku-3",
  "iss/rectangle-sums",
];
answersOf(
  "iss",
  ({ id, status }, ask) => {
    if (!outOfReach.includes(id)) expect(ask("solve").status, id).toBe(status);
    else expect([status, "unknown"], id).toContain(ask("solve", { time_limit: 3 }).status);
  },
  ({ status }) => status,
);

answersOf(
  "sudokumaker",
  ({ id, expect: status, solution }, ask) => {
    const result = ask("solve");
    if (status === "custom-code") expect(result.error, id).toContain("custom-");
    else expect(gridsIn(result), id).toEqual([solution]);
  },
  (record) => record.expect !== "solvable",
);

// A batch is the command line's own work.
answersOf(
  "saved-files",
  ({ id, args, count = 1, solution, warns }, ask) => {
    const options = args.length > 0 ? { rules: args[1] } : {};
    if (warns) expect(ask("solve", options).warnings.length, id).toBeGreaterThan(0);
    if (!solution) return expect(ask("count", options).count, id).toBe(count);
    const fromOne = (grid) => grid.map((digit) => digit + 1 - Math.min(...grid));
    expect(gridsIn(ask("solve", options)).map(fromOne), id).toEqual([solution]);
  },
  (record) => !record.batch && !record.or_refusal,
);
