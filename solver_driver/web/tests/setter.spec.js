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
  await editor.button("step 31").click();
  await expect(page.locator(".step")).toContainText("31. Chain");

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

test("draws, changes, switches off and deletes, and undoes it all", async ({ editor, page }) => {
  await editor.open(small);
  await expect(editor.verdict).toHaveText("288 solutions");
  await editor.tool("thermometer");
  await editor.drag("r1c1 r2c2 r2c3");
  await editor.holds("thermo: r1c1 r2c2 r2c3");
  await editor.tool("killer cage");
  await editor.drag("r4c1 r4c2");
  await editor.keys("5 Enter");
  await editor.holds("cage: r4c1 r4c2 = 5");
  await editor.tab("Clues");
  await page.getByLabel("Change its cells or its value").fill("cage: r4c1 r4c2 = 3");
  await editor.keys("Enter");
  await editor.holds("cage: r4c1 r4c2 = 3");
  await expect(editor.verdict).toHaveText(
    run(["count", "-"], await editor.source()).stdout.split("\n")[1],
  );
  await page.getByLabel("Switch cage").click();
  await editor.holds("# off: cage: r4c1 r4c2 = 3");
  await editor.button("Delete cage: r4c1 r4c2 = 3").click();
  await editor.lacks("cage");

  const last = await editor.source();
  await editor.tab("Text");
  await page.reload();
  for (let i = 0; i < 6; i++) await editor.button("Undo").click();
  await editor.is(small);
  await editor.keys(`${"Control+y ".repeat(5)}Control+Shift+z`);
  await editor.is(last);
});

test("underlines a slip in a rule, and makes a tool of a new kind", async ({ editor, page }) => {
  const kind =
    "kind: reef(cells) = sum(cells) == 3\n  says: A reef adds up to 3.\n  looks: teal line\n";
  await editor.write(small + kind.replace("sum", "summ"));
  await expect(page.locator(".cm-lintRange-error")).toHaveText("summ");
  await expect(editor.verdict).toHaveText("No verdict");
  await editor.write(`${small}require: r1c1 + r1c2 == 3\nrequire: r1c2 > r2c2 + 1\n`);
  await expect(editor.verdict).toHaveText("No solution");
  await expect
    .poll(() => editor.marked("conflict").evaluateAll((all) => all.map((one) => one.dataset.cell)))
    .toEqual(["r1c1", "r1c2", "r2c2"]);
  await editor.write(small + kind);
  await editor.button("reef").click();
  await expect(page.getByLabel("Controls")).toContainText("A reef adds up to 3.");
  await editor.drag("r1c1 r1c2");
  await editor.holds("reef: r1c1 r1c2");
  await expect(editor.verdict).toHaveText("48 solutions");
  await editor.tab("Rules");
  await page.getByLabel("anti-knight", { exact: true }).click();
  await expect(editor.verdict).toHaveText("4 solutions");
});

test("completes a key, and takes no half-typed word as the title", async ({ editor, page }) => {
  await editor.open(small);
  await editor.text.focus();
  await editor.keys("Control+End r e n b");
  await expect(page.getByLabel("Findings")).toContainText('line 4: "renb" has no key');
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Untitled");
  expect((await editor.draft()).readable).toBe(small);
  await expect(page.getByRole("listbox").getByRole("option")).toHaveText(["renban"]);
  // The list takes no key in its first moments, lest one be meant for the text.
  await page.getByRole("listbox").getByRole("option").click();
  await page.keyboard.type("r1c1 r1c2");
  await editor.is(`${small}renban: r1c1 r1c2`);
  await expect(editor.verdict).toHaveText("144 solutions");
});

test("asks what a link or a grid leaves open, and opens a slip for mending", async ({
  editor,
  page,
}) => {
  await editor.open("1234\n3412\n21..\n..21\n", "Classic sudoku");
  await expect(editor.verdict).toHaveText("Unique");

  const json = JSON.parse(run(["convert", "-", "--to", "json"], small).stdout);
  await editor.open(
    JSON.stringify({ ...json, wormhole: [{ cells: ["R1C1"] }] }),
    "Open it without wormhole",
  );
  await expect(editor.verdict).toHaveText("288 solutions");
  await expect(page.getByLabel("Warnings")).toContainText("wormhole");
  await expect(page.locator("body")).not.toContainText(/--[a-z]/);

  const puzzle = "rules: classic\nthermo: r1c1-r1c4\n....\n3...\n21..\n..2.\n";
  const link = run(["convert", "-", "--to", "scl", "--picture-only", "--with-solution"], puzzle);
  await editor.open(link.stdout, "Guess the rules");
  await editor.holds("thermo: r1c1 r1c2 r1c3 r1c4");

  await editor.button("Drafts").click();
  await page.getByLabel("A link from").fill(`${small}termo: r1c1 r1c2\n`);
  await editor.button("Open").click();
  await expect(page.locator(".cm-lintRange-error")).toHaveText("termo");
  await editor.write(`${small}thermo: r1c1 r1c2\n`);
  await expect(editor.verdict).toHaveText("144 solutions");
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
  await expect(editor.verdict).toHaveText(/About \d\d,000,000 solutions|28,200,960 solutions/);
  await editor.tab("Finish");
  const kinds = page.getByLabel("Another kind of clue to generate");
  await expect(kinds.locator("[value=clone], [value=mark]")).toHaveCount(0);
  await kinds.selectOption("cage");
  await kinds.selectOption("thermo");
  await editor.button("Leave out given").click();
  await editor.button("Generate").click();
  await expect(editor.verdict).toHaveText("Unique");
  await editor.holds("cage: ");
  await editor.lacks("|");
});

test("drops long work for a new edit", async ({ editor, page }) => {
  await editor.write("rules: nobody-home\nsize: 25\n");
  await expect(editor.button("Stop").first()).toBeVisible();
  await editor.write(small);
  await expect(editor.verdict).toHaveText("288 solutions");
  await expect(editor.button("Stop")).toHaveCount(0);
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
  await other.write(`title: Mine\n${small}odd: r1c1\n`);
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
  await editor.write("not: a puzzle");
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
  await editor.is("# c\nrules: classic\nsize: 4\nodd: r1c1\n");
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
  const text = await editor.source();
  await editor.tab("Share");
  await editor.button("This draft").click();
  const address = await page.getByLabel("Address of this draft").inputValue();
  expect(address).not.toContain("token");
  expect(JSON.parse(run(["solve", address, "--json"]).stdout).title).toBe(title);
  await editor.open(small);
  const other = new Editor(await context.newPage());
  await other.visit(address);
  await other.is(text);
});
