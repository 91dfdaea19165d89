// What the page says of a draft must be so, and whole.
import { expect } from "@playwright/test";
import { run, test } from "./editor.js";

const small = "rules: classic\nsize: 4\n";

test("shares no solution that is no longer the only one", async ({ editor, page }) => {
  const unique = "rules: classic\n1234\n3412\n21..\n..21\n";
  await editor.open(run(["convert", "-", "--to", "sudokupad", "--with-solution"], unique).stdout);
  await editor.holds("solution: ");
  await editor.write(
    (await editor.source()).replace("2 1 | . .", ". . | . .").replace(". . | 2 1", ". . | . ."),
  );
  await expect(editor.verdict).toHaveText(/\d solutions/);
  const link = await editor.exported("SudokuPad", "SudokuPad link");
  await expect(page.getByText("the link has no solution in it")).toBeVisible();
  expect(run(["convert", link, "--to", "text"]).stdout).not.toContain("solution:");
  const count = run(["count", link]).stdout;
  expect(run(["count", await editor.exported("ISS", "ISS link")]).stdout).toBe(count);

  await page.getByLabel("pictures show a solution").check();
  await editor.download("SVG");
  await expect(page.getByRole("alert")).toContainText("several solutions; one of them is drawn");

  await editor.tab("Text");
  await editor.write("rules: classic\nsolution: 1234341221434321\n1234\n3412\n43..\n....\n");
  const other = await editor.exported("SudokuPad", "SudokuPad link");
  expect(run(["convert", other, "--to", "text"]).stdout).toContain("solution: 1234341243212143");
  await expect(page.getByRole("tabpanel").getByRole("listitem")).toHaveText([/takes its place/]);
});

test("shows both digits of a Schrödinger cell", async ({ editor, page }) => {
  const text = "size: 4\ndigits: 0-4\nrules: schrodinger\n";
  const puzzle = run(["generate", "-", "--seed", "1"], text).stdout;
  const [{ grid, second_digits }] = JSON.parse(
    run(["solve", "-", "--json"], puzzle).stdout,
  ).solutions;
  const pairs = second_digits
    .flat()
    .flatMap((second, i) => (second === null ? [] : `${grid.flat()[i]}&${second}`));
  expect(pairs).toHaveLength(4);
  await editor.open(puzzle);
  await expect(page.locator("#board .pair")).toHaveText(pairs);

  // r2c4 has a 1 in every solution, and in some a 2 as well.
  await editor.open("digits: 0-4\nrules: schrodinger\n1 2 0 3\n3 0 . .\n0 1 . 4\n. . 1 0\n");
  await expect(page.locator("#board .under").first()).toBeVisible();
  await expect(page.locator("#board .sure")).toHaveCount(0);
});

test("lists every value for a ?, and says when it lists only the best", async ({
  editor,
  page,
}) => {
  const text = "rules: classic\nsize: 6\n123456\n456123\n......\n......\n......\n......\n";
  const question = `${text}product-cage: r3c1 r4c4 r5c2 = ?\n`;
  const { suggestions } = JSON.parse(run(["suggest", "-", "--json"], question).stdout);
  expect(suggestions.length).toBeGreaterThan(12);
  await editor.open(question);
  await editor.tab("Finish");
  await editor.button("Suggest").click();
  await expect(page.getByLabel("Suggestions").getByRole("listitem")).toHaveCount(
    suggestions.length,
  );
  await editor.open(small);
  await editor.button("Suggest").click();
  await expect(page.getByText("These are the best 12 clues.")).toBeVisible();
});

test("lists a redundant requirement", async ({ editor, page }) => {
  await editor.open("rules: classic\nrequire: r1c1 + r4c4 == 2\n1234\n3412\n21..\n..21\n");
  await editor.tab("Finish");
  await editor.button("Find redundant clues").click();
  await expect(page.getByLabel("Redundant lines")).toHaveText("require: r1c1 + r4c4 == 2");
});

test("says that the steps were stopped", async ({ editor, page }) => {
  await editor.open("rules: nobody-home\nsize: 16\n");
  await editor.tab("Steps");
  await editor.button("Find the steps").click();
  await page.locator(".jobs").getByRole("button", { name: "Stop" }).click();
  await expect(page.locator(".jobs")).toContainText("was stopped.Go on");
});

test("drops a warning of an import with its cause, and keeps others in view", async ({
  editor,
  page,
}) => {
  await editor.open(
    run(["convert", "-", "--to", "fpuzzles"], `ruleset: Be nice.\n${small}`).stdout,
  );
  const warnings = page.getByLabel("Warnings");
  await expect(warnings).toContainText("not enforced");
  await editor.write(small);
  await expect(editor.verdict).toHaveText("288 solutions");
  await expect(warnings).toBeHidden();

  const chain = "r1c1 r1c2 r1c3 r2c3 r2c2 r2c1 r3c1 r3c2 r3c3 r4c3".split(" ");
  const thermos = chain.slice(1).map((cell, i) => `thermo: ${chain[i]} ${cell}\n`);
  await editor.write(`ruleset: Be nice.\nrules: classic\nsize: 9\n${thermos.join("")}`);
  await expect(page.getByLabel("Conflict").getByRole("listitem")).toHaveCount(9);
  await expect(warnings).toBeInViewport({ ratio: 1 });
});

test("says when a bare grid is a classic sudoku", async ({ editor }) => {
  await editor.write("1234\n3412\n21..\n..21\n");
  await expect(editor.verdict).toHaveText("No solution as Nobody Home");
  await editor.button("Make it a classic sudoku").click();
  await expect(editor.verdict).toHaveText("Unique");
});

test("solves and edits two grids with holes between them", async ({ editor, page }) => {
  const head = "rules: classic\nsize: 6\nsubgrid: r1c1 r4c4\nsubgrid: r3c3 r6c6\nholes: outside\n";
  await editor.open(`${head}....\n....\n......\n......\n  ....\n  ....\n`);
  await expect(editor.verdict).toHaveText("3,456 solutions");
  await editor.click("r6c6");
  await editor.keys("1");
  await editor.holds("\n  ....\n  ...1\n");
  await expect(editor.verdict).toHaveText("864 solutions");
  await editor.click("r6c1");
  await editor.keys("1");
  await expect(page.getByRole("alert")).toContainText("hole");
});

test("gives advice in its own words", async ({ editor, page }) => {
  await editor.write("1234\n3412\n21..\n..21\n");
  await expect(page.getByLabel("Warnings")).toContainText('write the line "rules: classic"');
  await editor.tab("Finish");
  await editor.button("Suggest").click();
  await expect(page.getByText("Make it a classic sudoku first.")).toBeVisible();
});
