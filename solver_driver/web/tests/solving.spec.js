// What the grid shows of the solver's findings, and solving along.
import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { run, test } from "./editor.js";

const small = "rules: classic\nsize: 4\n";
const inFog = `${small}cage: r1c1 r2c1 r3c1 = 7
cage: r1c4 r2c4 = 7
cage: r2c2 r2c3 = 3
cage: r3c3 r3c4 = 4
fog: r1c1..r2c2
message: Well done.
`;

test("draws what is forced of a shading, in candidates, solutions and steps", async ({
  editor,
  page,
}) => {
  await editor.open(`${small}unknown: dark[cell] in 0..1
  looks: #112233 square
  value-words: light, dark
unknown: lucky in 1..9
require: all(dark[c] == (c > 2) for c in cells) and lucky == r1c1 + r1c2 + r2c1
given: r1c1 = 4
given: r1c2 = 1
given: r3c3 = 3
`);
  const squares = page.locator('#board .unknowns [stroke="#112233"]');
  const forced = JSON.parse(run(["candidates", "-", "--json"], await editor.source()).stdout)
    .unknowns.dark.flat()
    .filter((values) => String(values) === "1");
  expect(forced.length).toBeGreaterThan(1);
  await expect(squares).toHaveCount(forced.length);
  await expect(page.getByText("lucky can be")).toContainText("7 or 8");
  await editor.show("The second solution");
  await expect(squares).toHaveCount(8);
  await editor.show("Two solutions");
  await expect(squares).toHaveCount(16);
  await expect(page.getByText(/lucky is [78]/)).toBeVisible();

  await editor.click("r3c3");
  await editor.button("Why is r3c3 dark?").click();
  await expect(page.locator(".step")).toContainText("r3c3 is dark");
  await editor.button("Find all the steps").click();
  await expect(page.getByText("Stuck after")).toBeVisible();
  await page.locator(".steps button").last().click();
  await expect(squares.first()).toBeAttached();
});

test("draws the forced edges of a path whose direction is open, and of regions", async ({
  editor,
  page,
}) => {
  await editor.open(`rules: classic
size: 2
unknown: way is a path
require: len(way) == 2 and among(r1c1, way) and among(r1c2, way)
`);
  await expect(editor.verdict).toHaveText("4 solutions");
  await expect(page.locator("#board .unknowns :is(path, polyline)")).toHaveCount(1);
  await editor.open("size: 4\nrules: chaos-construction\nborder: r2c2 r2c3\n");
  await expect(page.locator('#board .unknowns [stroke="#000000"]').first()).toBeAttached();
});

test("says why a candidate is gone, and why a digit is forced", async ({ editor, page }) => {
  await editor.open(
    "rules: classic\nsize: 9\nwhispers: r1c1-r1c6\ngiven: r5c5 = 1\nallowed: r1c1 = 1 2 3\n",
  );
  await editor.click("r1c6");
  await expect(editor.button("Why is r1c6 not 9?")).toHaveCount(0);
  await editor.button("Why is r1c6 not 2?").click();
  await expect(page.getByText(/That takes \d steps?/)).toBeVisible();
  await expect(page.locator("#board .removed")).not.toHaveCount(0);
  await editor.open("rules: classic\nsize: 9\ncage: r1c1..r2c3 = 21\ncage: r3c1 r3c2 = 17\n");
  await editor.click("r3c3");
  await editor.button("Why is r3c3 7?").click();
  await expect(page.locator("#board .placed")).toHaveText("7");
});

test("shows the colours that a step argues with", async ({ editor, page }) => {
  const [, whispers] = /'END'\n(.*?)END/s.exec(await readFile("../../docs/steps.md", "utf8"));
  await editor.open(whispers);
  await editor.tab("Steps");
  await editor.button("Find the steps").click();
  await editor.button("step 8").click();
  const groups = () =>
    page
      .locator("#board .group")
      .evaluateAll((all) =>
        all.map((group) => [...group.children].map(({ dataset }) => dataset.cell)),
      );
  await expect.poll(groups).toEqual([
    ["r2c4", "r4c4", "r5c4"],
    ["r3c4", "r6c4"],
  ]);
  await expect(page.locator(".legend")).toContainText("all from 123, or all from 456");
  await expect(page.locator("#board .removed")).toHaveText(["3", "4", "1", "6"]);
});

test("counts for each candidate, and shows what simple steps leave", async ({ editor, page }) => {
  await editor.open("rules: classic\n12..\n34..\n2...\n....\n");
  await editor.show("Counts of candidates");
  await editor.click("r3c2");
  const { counts } = JSON.parse(
    run(["candidates", "-", "--json", "--counts", "99"], await editor.source()).stdout,
  );
  await expect(page.locator(".why small")).toHaveText(counts[2][1].map(String));
  await expect(page.locator("#board .just-one")).toHaveCount(
    counts.flat(2).filter((count) => count === 1).length,
  );

  await editor.open(await readFile("../../instances/nobody-home-9x9-13-givens.txt", "utf8"));
  await editor.show("After simple steps");
  await expect(editor.verdict).toHaveText("Unique");
  await expect.poll(() => page.locator("#board .digits g").count()).toBeGreaterThan(50);
});

test("shows open candidates apart, and goes on after Stop", async ({ editor, page }) => {
  // To rule out the 4, the solver must show that 16 pigeons do not fit into 15 holes.
  await editor.open(`${small}helper: hole[cell] in 1..15
require: all(r1c1 != 4 or hole[a] < hole[b] or hole[a] > hole[b] for a, b in pairs(cells))
`);
  await expect(page.locator("#board .open").first()).toBeAttached();
  const search = page.locator(".progress", { hasText: "Finding the candidates" });
  await search.getByRole("button", { name: "Stop" }).click();
  await expect(page.locator("#board .open").first()).toBeAttached();
  await search.getByRole("button", { name: "Go on" }).click();
  await expect(search.getByRole("button", { name: "Go on" })).toBeHidden();
});

test("offers fixes, the latest edit first, and the totals that would do", async ({
  editor,
  page,
}) => {
  await editor.open(`${small}cage: r1c1 r1c2 = 3\ncage: r1c3 r1c4 = 7\nodd: r4c4\n`);
  await editor.tool("killer cage");
  await editor.click("r1c4");
  await editor.keys("6");
  const fixes = page.getByLabel("Fix it").getByRole("listitem");
  await expect(fixes).toHaveText([/r1c3 r1c4 = 6last edit.*7/, /r1c1 r1c2 = 3.*4/]);
  await expect(fixes.first()).toBeInViewport({ ratio: 1 });
  await editor.button("Make it 4").click();
  await editor.has("cage: ", "r1c1 r1c2 = 4", "r1c3 r1c4 = 6");

  await editor.write("rules: classic\n11..\n....\n....\n..22\n");
  await editor.button("Switch these off").click();
  await expect(editor.verdict).toHaveText(/\d+ solutions/);
});

test("keeps marks on SudokuPad's keys with the draft, as no clues", async ({ editor, page }) => {
  await editor.open(small);
  await editor.mode("Solve");
  await editor.keys(
    "Digit1 ArrowRight Shift+Digit2 Shift+Digit3 KeyS Control+Digit3 Control+Digit4",
  );
  await editor.keys("KeyV Digit4 KeyZ KeyA Control+Shift+Digit9 Space Digit1 Digit1 KeyB");
  await editor.drag("r3c1 r3c2");
  await editor.drag("r3.5c2.5 r3.5c3.5");
  const line = (x, y, toX) => ({ from: { x, y }, to: { x: toX, y }, colour: 6 });
  await expect
    .poll(async () => (await editor.draft()).solving)
    .toEqual({
      digits: { r1c1: [1] },
      corner: { r1c2: [2, 3] },
      centre: { r2c2: [3, 4] },
      colours: { r2c2: [4], r2c1: [9] },
      lines: [line(0.5, 2.5, 1.5), line(2, 3, 3)],
    });
  await page.reload();
  await expect(page.locator("#board .own-digits text")).toHaveText(["1", "2", "3", "34"]);
  await expect(editor.verdict).toHaveText("288 solutions");
  expect(await editor.source()).toBe(small);
  await editor.keys("Control+z");
  await expect(page.locator("#board .own-colours polyline")).toHaveCount(1);
});

test("follows trial digits, gives the next step, and makes a given of one", async ({
  editor,
  page,
}) => {
  await editor.open(small);
  await editor.mode("Solve");
  await editor.keys("Digit1 ArrowRight Digit2 ArrowRight Digit3");
  await editor.show("Candidates that follow");
  await expect(page.locator("#board .sure")).toHaveText(["4"]);
  await editor.button("Next step").click();
  await expect(page.getByLabel("Hint")).toContainText("r1c4");
  await editor.keys("Digit2");
  await expect(page.getByText("leave no solution")).toBeVisible();
  await editor.keys("Control+z");
  await editor.button("Make it a given").click();
  await editor.holds(". . | 3 .");
  await expect(editor.verdict).toHaveText("72 solutions");
  await editor.keys("Control+z");
  await expect(page.locator("#board .trial")).toHaveText(["1", "2", "3"]);
  expect(await editor.source()).toBe(small);
});

test("keeps later marks when a turn or a given is undone", async ({ editor }) => {
  const digits = async () => (await editor.draft()).solving.digits;
  await editor.open(small);
  await editor.mode("Solve");
  await editor.keys("Digit1");
  await editor.button("Make it a given").click();
  await editor.holds("1 . |");
  await editor.mode("Set");
  await editor.tab("Grid");
  await editor.button("Turn right").click();
  await editor.holds("| . 1");
  await editor.mode("Solve");
  await editor.click("r2c4");
  await editor.keys("Digit2");
  await editor.click("r3c4");
  await editor.keys("Digit3");
  await editor.mode("Set");
  await editor.keys("Control+z Control+z");
  await expect.poll(async () => (await editor.draft()).text).toBe(small);
  expect(await digits()).toEqual({ r1c1: [1], r1c2: [2], r1c3: [3] });
  await editor.mode("Solve");
  await editor.keys("Control+z");
  await expect.poll(digits).toEqual({ r1c1: [1], r1c2: [2] });
  await editor.mode("Set");
  await editor.keys("Control+y Control+y");
  await expect.poll(digits).toEqual({ r1c4: [1], r2c4: [2] });
  await editor.mode("Solve");
  await editor.keys("Control+y");
  await expect.poll(digits).toEqual({ r1c4: [1], r2c4: [2], r3c4: [3] });
});

test("does not reason from a trial digit that a given covers", async ({ editor, page }) => {
  await editor.open(small);
  await editor.mode("Solve");
  await editor.keys("Digit4 ArrowRight Digit2 ArrowRight Digit3");
  await editor.mode("Set");
  await editor.click("r1c1");
  await editor.keys("1");
  await editor.holds("1 . |");
  await editor.mode("Solve");
  await editor.show("Candidates that follow");
  await expect(page.locator("#board .sure")).toHaveText(["4"]);
});

test("undoes in each mode only what that mode has done", async ({ editor }) => {
  await editor.open(small);
  await editor.keys("1 ArrowRight");
  await editor.mode("Solve");
  await editor.keys("Digit2");
  await editor.mode("Playtest");
  await expect(editor.button("Undo")).toBeDisabled();
  await editor.mode("Set");
  await editor.keys("Control+z");
  await editor.is(small);
  expect((await editor.draft()).solving.digits).toEqual({ r1c2: [2] });
  await editor.mode("Solve");
  await editor.keys("Control+z");
  await expect.poll(async () => (await editor.draft()).solving.digits).toEqual({});
  await editor.mode("Set");
  await editor.keys("Control+y");
  await editor.holds("1 . |");
});

test("gives the fog's verdict, and plays its stages", async ({ editor, page }) => {
  await editor.open(inFog.replace("r1c1..r2c2", "r1c1..r1c4"));
  await expect(page.getByText("Fog: unsure.")).toBeVisible();
  await editor.button("Play its stages").click();
  const dark = page.locator('#board .clues [fill="#AFAFAF"]');
  await expect(dark).toHaveCount(12);
  await editor.button("Next").click();
  await expect(dark).toHaveCount(8);
  await expect(page.locator(".step")).toContainText("r2c1, r3c1 still dark");
  await expect(page.locator("#board .sure")).toHaveCount(1);
});

test("lifts the fog in a playtest for right digits alone, and hides the answers", async ({
  editor,
  page,
}) => {
  await editor.open(inFog);
  await expect(page.getByText("Fog: fair.")).toBeVisible();
  const { grid } = JSON.parse(run(["solve", "-", "--json"], inFog).stdout).solutions[0];
  await editor.mode("Playtest");
  const dark = page.locator('#board .clues [fill="#AFAFAF"]');
  await expect(dark).toHaveCount(12);
  await expect(page.locator("#board .digits text, .verdict, #text")).toHaveCount(0);
  await expect(page.getByLabel("Rules for the player")).toContainText("Digits in a cage");
  await editor.click("r4c4");
  await editor.keys(`Digit${(grid[3][3] % 4) + 1}`);
  await editor.button("Hint").click();
  await expect(page.getByText("There is a mistake in r4c4.")).toBeVisible();
  await expect(dark).toHaveCount(12);
  await editor.keys(`Digit${grid[3][3]}`);
  await expect(dark).toHaveCount(8);
  await editor.button("Hint").click();
  await editor.button("Show the whole step").click();
  await expect(editor.marked("changed")).not.toHaveCount(0);
  await editor.keys("Delete ArrowDown ArrowRight");
  for (const row of grid)
    await editor.keys(`${row.map((digit) => `Digit${digit} ArrowRight`).join(" ")} ArrowDown`);
  await expect(page.getByRole("status")).toHaveText("Solved! Well done.");
  expect((await editor.draft()).solving).toBeUndefined();
});

test("runs a link beside a Generate, and says when an edit stops that", async ({
  editor,
  page,
}) => {
  await editor.open("rules: classic\nsize: 16\n");
  await editor.tab("Finish");
  await page.getByLabel("Another kind of clue to generate").selectOption("cage");
  await editor.button("Leave out given").click();
  await editor.button("Generate").click();
  const job = page.locator(".progress", { hasText: "Generating" });
  await expect(job).toContainText("Generating: ");
  expect(await editor.exported("ISS", "ISS link")).toContain("16x16");
  await expect(job).toContainText("Stop");
  await editor.tab("Text");
  await editor.write(small);
  await expect(job).toContainText("stopped by an edit");
});
