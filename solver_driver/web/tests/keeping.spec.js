// Nothing that a setter has typed or chosen may get lost.
import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { test } from "./editor.js";

const small = "rules: classic\nsize: 4\n";

test("keeps a half-made clue and a half-typed field over a reload", async ({ editor, page }) => {
  page.on("dialog", (dialog) => dialog.accept());
  await editor.open(small);
  await editor.tool("clone");
  await editor.drag("r4c1 r4c2");
  await expect(editor.marked("first-half")).toHaveCount(2);
  await editor.button("Drafts").click();
  await page.getByLabel("A link from").fill("title: Not yet");
  await page.reload();
  await expect(editor.verdict).toHaveText("288 solutions");
  await editor.click("r1c3");
  await editor.holds("clone: r4c1 r4c2 -> r1c3 r1c4");
  await editor.button("Drafts").click();
  await expect(page.getByLabel("A link from")).toHaveValue("title: Not yet");
  await editor.button("Close").click();

  await editor.tab("Rules");
  await page.getByLabel("Title").pressSequentially("Half a na");
  await page.reload();
  await expect(page.getByLabel("Title")).toHaveValue("Half a na");
  await page.getByLabel("Title").press("Enter");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Half a na");
});

test("keeps the undo of each draft", async ({ editor, page }) => {
  await editor.open(`title: First\n${small}`);
  await editor.write(`title: First\n${small}odd: r1c1\n`);
  await editor.open(`title: Second\n${small}`);
  await expect(editor.button("Undo")).toBeDisabled();
  await editor.open(`title: Third\n${small}`);
  await page.reload();
  await editor.button("Drafts").click();
  await editor.button("First").click();
  await editor.button("Undo").click();
  await editor.is(`title: First\n${small}`);
});

test("keeps what full storage turns down, until there is room", async ({ editor, page }) => {
  await editor.open(`title: First\n${small}`);
  await expect(editor.verdict).toHaveText("288 solutions");
  await page.evaluate(() => {
    for (let size = 2 ** 20, key = 0; size >= 1;) {
      try {
        localStorage.setItem(`filler${key++}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  const longer = `title: First\n${small}# ${"words ".repeat(20)}\nodd: r1c1\n`;
  await editor.write(longer);
  await expect(page.getByRole("alert")).toContainText("cannot store the draft");
  await editor.open(`title: Second\n${small}`);
  await expect(page.getByRole("alert")).toContainText('the draft "First"');
  await editor.button("Drafts").click();
  await editor.button("First").click();
  await editor.is(longer);

  await page.evaluate(() => localStorage.removeItem("filler0"));
  await editor.board.press("1");
  await expect(page.getByRole("alert")).toBeHidden();
  await page.reload();
  await editor.holds("words words");
});

test("asks the browser to keep the storage once there is work in it", async ({ editor, page }) => {
  await page.evaluate(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked > 0;
  });
  await editor.write(small);
  await editor.write(`${small}odd: r1c1\n`);
  expect(await page.evaluate(() => window.asked)).toBe(1);
});

test("keeps windoku when another rule is ticked", async ({ editor, page }) => {
  await editor.open("rules: classic\nsize: 9\n");
  await editor.tab("Rules");
  for (const name of ["windoku", "anti-king"]) {
    await page.getByLabel(name, { exact: true }).click();
    await expect(page.getByLabel(name, { exact: true })).toBeChecked();
  }
  await editor.tab("Text");
  await editor.holds("rules: windoku, anti-king");
});

test("keeps a clue that is switched off in its row, and through a slip", async ({
  editor,
  page,
}) => {
  await editor.open(`${small}cage: r1c1 r1c2 = 3\ncage: r2c1 r2c2 = 7\ncage: r3c1 r3c2 = 5\n`);
  await editor.tab("Clues");
  await page.getByLabel("Switch cage: r1c1").click();
  const rows = page.getByLabel("All clues").getByRole("listitem");
  await expect(rows.locator(".off")).toHaveCount(1);
  await expect(rows).toHaveText([/r1c1/, /r2c1/, /r3c1/]);

  await editor.button("cage: r1c1 r1c2 = 3").click();
  const field = page.getByLabel("Change its cells or its value");
  await field.fill("cage: r1c1 rc2 = 3");
  await field.press("Enter");
  await expect(page.getByRole("alert")).toContainText("rc2");
  await expect(rows).toHaveText([/r1c1 r1c2/, /r2c1/, /r3c1/]);
  await expect(field).toHaveValue("cage: r1c1 rc2 = 3");
});

test("opens the drafts and the address that the second release stored", async ({
  editor,
  page,
  host,
}) => {
  const fixture = (name) => readFile(`../../tests/fixtures/release-2/${name}`, "utf8");
  const stored = JSON.parse(await fixture("editor/local-storage.json"));
  await page.goto(host.address + new URL(await fixture("editor/own.address")).hash);
  await editor.is(await fixture("texts/own.txt"));
  await expect(editor.verdict).toHaveText("Unique");

  await page.evaluate(
    (items) => (localStorage.clear(), Object.assign(localStorage, items), null),
    stored,
  );
  const drafts = Object.values(stored).map((draft) => JSON.parse(draft));
  expect(drafts).toHaveLength(4);
  for (const { title, text } of drafts) {
    await editor.button("Drafts").click();
    await page
      .getByLabel("Your drafts")
      .getByRole("button", { name: title, exact: true })
      .first()
      .click();
    await editor.is(text);
    await expect(editor.board).toBeVisible();
  }
});
