// A setter's work, which must go the same way in both builds.
import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { expect } from "@playwright/test";
import { unzipSync } from "fflate";
import { Editor, run, test } from "./editor.js";

const small = "# keep me\nrules: classic\nsize: 4\n";

test("finishes the first draft, walks through it, and exports it", async ({
  editor,
  page,
}, info) => {
  await expect(page.getByText("This draft is nearly done")).toBeVisible();
  await expect(editor.verdict).toHaveText("4 solutions");
  await expect(page.getByText("The clued digit can be")).toContainText("5 or 7");
  await expect(editor.marked("targets").first()).toBeAttached();
  await expect(editor.marked("differ").first()).toBeAttached();

  await editor.tab("Finish");
  await editor.button("Suggest").click();
  await editor.button("Apply given: r2c1 = 4").click();
  await expect(editor.verdict).toHaveText("Unique");
  await editor.button("Find redundant clues").click();
  await expect(page.getByLabel("Redundant clues").getByRole("listitem").first()).toContainText(
    "given",
  );

  await editor.tab("Steps");
  await editor.button("Find the steps").click();
  await expect(page.getByText("Rating:")).toContainText("not calibrated");
  await editor.button("Next").click();
  await expect(page.locator(".step")).toContainText("The only place for 9 in box 3 is r1c8.");
  await expect(editor.marked("lit")).toHaveCount(9);

  await editor.tab("Share");
  const link = await editor.exported("SudokuPad", "SudokuPad link");
  expect(link).toMatch(/^https:\/\/sudokupad\.app\/sclN/);
  expect(run(["solve", link]).stdout).toMatch(/unique\n$/);
  expect(run(["convert", link, "--to", "text"]).stdout).toContain("solution: ");
  expect(run(["solve", "-"], await editor.exported("ISS", "ISS string")).stdout).toMatch(
    /unique\n$/,
  );
  await expect(page.getByText("too long for a link")).toBeVisible();
  expect(String(await editor.download("Text file"))).toMatch(/^# .*\ntitle: Nearly home/);
  expect(String(await editor.download("SVG"))).toContain("</svg>");
  expect(String((await editor.download("PNG")).subarray(1, 4))).toBe("PNG");
  for (const [name, bytes] of Object.entries(unzipSync(await editor.download("Certificate")))) {
    await mkdir(dirname(info.outputPath(name)), { recursive: true });
    if (!name.endsWith("/")) await writeFile(info.outputPath(name), bytes);
  }
  expect(run(["verify", info.outputPath("certificate")]).stdout).toContain("verified: unique");
});

test("draws, changes, switches off and deletes with the mouse, and undoes it all", async ({
  editor,
  page,
}) => {
  await editor.open(small);
  await expect(editor.verdict).toHaveText("288 solutions");
  await editor.tool("thermometer");
  await editor.drag("r1c1 r2c2 r2c3");
  await editor.holds("thermo: r1c1 r2c2 r2c3");
  await editor.tool("cage");
  await editor.drag("r4c1 r4c2");
  await editor.keys("5 Enter");
  await editor.holds("cage: r4c1 r4c2 = 5");
  await page.getByLabel("Change its cells or its value").fill("cage: r4c1 r4c2 = 3");
  await editor.keys("Enter");
  await editor.holds("cage: r4c1 r4c2 = 3");
  await expect(editor.verdict).toHaveText(
    run(["count", "-"], await editor.text.inputValue()).stdout.split("\n")[1],
  );
  await page.getByLabel("Switch cage").click();
  await editor.holds("# off: cage: r4c1 r4c2 = 3");
  await editor.button("Delete cage: r4c1 r4c2 = 3").click();
  await editor.lacks("cage");
  await editor.tool("sandwich");
  await editor.drag("r0c4");
  await editor.keys("0 Enter");
  await editor.holds("sandwich: r0c4 = 0");
  await editor.tool("regions");
  await editor.drag("r1c2 r1c3");
  await editor.holds("regions: 1 1 1 2 / 1 1 2 2");
  await expect(page.getByLabel("Warnings")).toContainText("has 5 cells");
  await editor.tool("new region");
  await editor.drag("r4c3 r4c4");
  await editor.holds("/ 3 3 4 4 / 3 3 5 5");
  await editor.holds("# keep me");

  const last = await editor.text.inputValue();
  await page.reload();
  for (let i = 0; i < 8; i++) await editor.button("Undo").click();
  await expect(editor.text).toHaveValue(small);
  await editor.keys(`${"Control+y ".repeat(7)}Control+Shift+z`);
  await expect(editor.text).toHaveValue(last);
});

test("takes an area as a set, replaces a clue drawn over, and erases only what is meant", async ({
  editor,
}) => {
  await editor.open(small);
  await editor.tool("cage");
  await editor.drag("r4c3 r4c4");
  await editor.drag("r1c1 r1c2 r2c2 r1c2 r1c3");
  await editor.keys("9 Enter");
  await editor.holds("cage: r1c1 r1c2 r2c2 r1c3 = 9");
  await editor.drag("r1c3 r1c2 r2c2 r1c2 r1c1");
  await editor.keys("1 0 Enter");
  await editor.holds("= 10");
  await editor.lacks("= 9");
  await editor.tool("given");
  await editor.keys("2 Backspace");
  await editor.keys("Backspace ArrowDown 3");
  await editor.holds("3 . | . .");
  await editor.holds("= 10");
});

test("works by keyboard alone, and mends a conflict", async ({ editor, page }) => {
  await editor.open(small);
  await editor.board.focus();
  await editor.keys("1 ArrowRight 2 ArrowRight 1");
  await expect(editor.verdict).toHaveText("No solution");
  await expect(editor.marked("conflict")).toHaveCount(2);
  await editor.button("Fix it").press("Enter");
  await expect(editor.verdict).toHaveText(/\d+ solutions/);
  await page.getByLabel("Find a tool").focus();
  await editor.keys("c a g e Tab Enter");
  await editor.keys("ArrowDown ArrowDown Shift+ArrowDown Shift+ArrowLeft 7 Enter");
  await editor.holds("cage: r3c3 r4c3 r4c2 = 7");
  await expect(page.locator(".paper [aria-live]")).toContainText("r4c2; cage");
  await editor.keys("Delete");
  await editor.lacks("cage");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });
  test("draws by taps and with a finger, and fits the screen", async ({ editor, page }) => {
    await editor.open(small);
    await page.touchscreen.tap(...(await editor.middleOf("r2c2")));
    await editor.button("3").tap();
    await editor.holds(". 3 | . .");
    await editor.button("arrow").tap();
    await editor.board.scrollIntoViewIfNeeded();
    for (const cell of ["r4c1", "r4c2", "r4c3"])
      await page.touchscreen.tap(...(await editor.middleOf(cell)));
    await editor.button("Add").tap();
    await editor.holds("arrow: r4c1 -> r4c2 r4c3");
    await editor.swipe("r3c4 r2c4 r1c4");
    await editor.holds("arrow: r3c4 -> r2c4 r1c4");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});

test("underlines a slip in a rule, and makes a tool of a new kind", async ({ editor, page }) => {
  const kind =
    "kind: reef(cells) = sum(cells) == 3\n  says: A reef adds up to 3.\n  looks: teal line\n";
  await editor.text.fill(small + kind.replace("sum", "summ"));
  await expect(page.locator(".source mark")).toHaveText("summ");
  await expect(editor.verdict).toHaveText("No verdict");
  await editor.text.fill(`${small}require: r1c1 + r1c2 == 3\nrequire: r1c2 > r2c2 + 1\n`);
  await expect(editor.verdict).toHaveText("No solution");
  await expect
    .poll(() => editor.marked("conflict").evaluateAll((all) => all.map((one) => one.dataset.cell)))
    .toEqual(["r1c1", "r1c2", "r2c2"]);
  await editor.text.fill(small + kind);
  await editor.button("reef").click();
  await expect(page.locator(".toolbar")).toContainText("A reef adds up to 3.");
  await editor.drag("r1c1 r1c2");
  await editor.holds("reef: r1c1 r1c2");
  await expect(editor.verdict).toHaveText("48 solutions");
  await editor.tab("Rules");
  await page.getByLabel("anti-knight", { exact: true }).click();
  await expect(editor.verdict).toHaveText("4 solutions");
});

test("starts from an empty grid or an example, estimates, and generates", async ({
  editor,
  page,
}) => {
  for (const [name, verdict] of [
    ["Killer", "Unique"],
    ["Dots", "Unique"],
    ["A rule of one's own", /solutions/],
  ]) {
    await editor.button("Drafts").click();
    await editor.button(name).first().click();
    await expect(page.getByRole("dialog")).toBeHidden();
    await expect(editor.verdict).toHaveText(verdict);
  }
  await editor.button("Drafts").click();
  await page.getByLabel("Rows", { exact: true }).fill("6");
  await page.getByLabel("Columns", { exact: true }).fill("6");
  await editor.button("Start").click();
  await expect(editor.verdict).toHaveText(/About \d\d,000,000 solutions/);
  await editor.tab("Finish");
  await page.getByLabel("Kind of clue to generate").selectOption("cage");
  await editor.button("Generate").click();
  await expect(editor.verdict).toHaveText("Unique");
});

test("drops long work for a new edit", async ({ editor, page }) => {
  await editor.text.fill("rules: nobody-home\nsize: 25\n");
  await expect(editor.button("Stop")).toBeVisible();
  await editor.text.fill(small);
  await expect(editor.verdict).toHaveText("288 solutions");
  await expect(editor.button("Stop")).toBeHidden();
  await expect(page.locator("#board .digits text")).toHaveCount(64);
});

test("keeps drafts through a reload, a second tab and a bad paste", async ({
  editor,
  page,
  context,
  host,
}) => {
  await editor.open(`title: Mine\n${small}`);
  const other = new Editor(await context.newPage());
  await other.visit(host.address);
  await other.text.fill(`title: Mine\n${small}odd: r1c1\n`);
  await editor.holds("odd: r1c1");
  await other.open("title: Another\nrules: classic\nsize: 6\n");

  await editor.button("Drafts").click();
  await page.getByLabel("A link from").fill("https://www.f-puzzles.com/?load=broken");
  await editor.button("Open").click();
  await expect(page.getByRole("dialog").getByRole("alert")).not.toBeEmpty();
  await expect(page.getByLabel("Your drafts").getByRole("listitem")).toHaveText([
    /Another/,
    /Mine/,
    /Nearly home/,
  ]);
  await editor.button("Close").click();
  await editor.text.fill("not: a puzzle");
  await expect(editor.verdict).toHaveText("No verdict");
  await page.reload();
  await editor.button("Go back to the last text that could be read").click();
  await expect(editor.verdict).toHaveText("144 solutions");
  await editor.holds("title: Mine");
});

// These two forms fall under the promise that what was stored opens in every later release.
test("opens drafts and addresses of version 1, and leaves later ones alone", async ({
  editor,
  page,
  host,
}) => {
  const later = '{"version":2,"id":"b","body":"?"}';
  await page.evaluate((value) => {
    localStorage.setItem(
      "nobodyhome.draft.a",
      '{"version":1,"id":"a","text":"rules: classic\\nsize: 4\\n","readable":"rules: classic\\nsize: 4\\n","title":"Old","changed":1,"notes":["a note"]}',
    );
    localStorage.setItem("nobodyhome.draft.b", value);
  }, later);
  await editor.button("Drafts").click();
  await editor.button("Old").click();
  await expect(editor.verdict).toHaveText("288 solutions");
  await expect(page.getByLabel("Warnings")).toContainText("a note");
  expect(await page.evaluate(() => localStorage.getItem("nobodyhome.draft.b"))).toBe(later);
  const address = `${host.address}#v=1&text=%23+c%0Arules%3A+classic%0Asize%3A+4%0Aodd%3A+r1c1%0A&end=1`;
  await page.goto(address.slice(0, -20));
  await expect(page.getByRole("alert")).toContainText("cut short");
  await page.goto(address);
  await expect(editor.text).toHaveValue("# c\nrules: classic\nsize: 4\nodd: r1c1\n");
});

test("shows a link's words only as text, and shares all of a draft", async ({
  editor,
  page,
  context,
}) => {
  const title = '<img src=x onerror="alert(1)"></svg>';
  await editor.open(
    run(["convert", "-", "--to", "fpuzzles"], `title: ${title}\nruleset: <b>bold</b>\n${small}`)
      .stdout,
  );
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
  await expect(page.getByLabel("Warnings")).toContainText("not enforced");
  await expect(page.locator("img[src=x], b")).toHaveCount(0);
  const text = await editor.text.inputValue();
  await editor.tab("Share");
  await editor.button("This draft").click();
  const address = await page.getByLabel("Address of this draft").inputValue();
  expect(address).not.toContain("token");
  expect(JSON.parse(run(["solve", address, "--json"]).stdout).title).toBe(title);
  await editor.open(small);
  const other = new Editor(await context.newPage());
  await other.visit(address);
  await expect(other.text).toHaveValue(text);
});
