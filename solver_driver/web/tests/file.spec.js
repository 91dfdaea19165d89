// The file that `edit` is started with.
import { link, readFile, rm, writeFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { Editor, startServer, test } from "./editor.js";

const small = "rules: classic\nsize: 4\n";
const samePort = ({ address }) => ["--port", new URL(address).port];

test("writes its file only on Save, and loses nothing when it stops", async ({ page }, info) => {
  const [path, text] = [info.outputPath("puzzle.txt"), "# mine\nrules: classic\nsize: 4\n"];
  await writeFile(path, text);
  let server = await startServer(path);
  try {
    const editor = new Editor(page);
    await editor.visit(server.address);
    await editor.board.press("1");
    await expect(editor.verdict).toHaveText("72 solutions");
    expect(await readFile(path, "utf8")).toBe(text);

    await server.stop();
    await editor.write(`${text}odd: r4c4\n`);
    await expect(page.getByRole("alert")).toContainText("The server has stopped");
    await expect(editor.verdict).toHaveText("Not solved");
    server = await startServer(path, ...samePort(server));
    await editor.visit(server.address);
    await expect(editor.verdict).toHaveText("144 solutions");
    await expect(page.getByRole("alert")).toContainText("from an earlier visit");
    await editor.button("Save").click();
    await expect(editor.button("Saved")).toBeVisible();
    expect(await readFile(path, "utf8")).toBe(`${text}odd: r4c4\n`);

    await editor.tab("Rules");
    await page.getByLabel("Author").pressSequentially("Me");
    await editor.keys("Control+s");
    await expect.poll(() => readFile(path, "utf8")).toContain("author: Me");

    await writeFile(path, "# changed elsewhere\n");
    await editor.board.press("2");
    const asked = page.waitForEvent("dialog").then((dialog) => dialog.dismiss());
    await editor.button("Save").click();
    await asked;
    expect(await readFile(path, "utf8")).toBe("# changed elsewhere\n");
  } finally {
    await server.stop();
  }
});

test("never saves into the file of a later server", async ({ page, context }, info) => {
  const [first, second] = [info.outputPath("a.txt"), info.outputPath("b.txt")];
  for (const path of [first, second]) await writeFile(path, small);
  let server = await startServer(first);
  try {
    const editor = new Editor(page);
    await editor.visit(server.address);
    await editor.write(`${small}odd: r1c1\n`);
    await server.stop();
    server = await startServer(second, ...samePort(server));
    await new Editor(await context.newPage()).visit(server.address);
    await editor.button("Save").click();
    await expect(page.getByRole("alert")).toContainText(/Nothing was saved.*b\.txt/);
    await expect(editor.button("Save")).toBeEnabled();
    expect(await readFile(second, "utf8")).toBe(small);

    await server.stop();
    server = await startServer(first, ...samePort(server));
    await new Editor(await context.newPage()).visit(server.address);
    await editor.button("Save").click();
    await expect(editor.button("Saved")).toBeVisible();
    await expect(page.getByText("Nothing was saved")).toBeHidden();
    expect(await readFile(first, "utf8")).toContain("odd");
  } finally {
    await server.stop();
  }
});

test("says Saved only while the file holds the draft", async ({ page }, info) => {
  const [path, twin] = [info.outputPath("a.txt"), info.outputPath("twin.txt")];
  await writeFile(path, small);
  await link(path, twin);
  const server = await startServer(path);
  try {
    const editor = new Editor(page);
    await editor.visit(server.address);
    await expect(editor.button("Saved")).toBeVisible();
    await writeFile(path, `${small}odd: r1c1\n`);
    await expect(page.getByRole("alert")).toContainText("Something else has changed the file");
    await expect(editor.button("Save")).toBeEnabled();
    await editor.button("Load the file").click();
    await editor.holds("odd: r1c1");
    await expect(editor.button("Saved")).toBeVisible();

    await editor.button("Undo").click();
    await editor.lacks("odd");
    await editor.button("Revert").click();
    await editor.holds("odd: r1c1");
    await editor.write(`${small}even: r1c1\n`);
    await editor.button("Save").click();
    await expect(editor.button("Saved")).toBeVisible();
    expect(await readFile(twin, "utf8")).toContain("even");

    await rm(path);
    await editor.button("Save").waitFor();
  } finally {
    await server.stop();
  }
});

test("tells of unsaved edits if the file changed while it was stopped", async ({ page }, info) => {
  const path = info.outputPath("a.txt");
  await writeFile(path, small);
  let server = await startServer(path);
  try {
    const editor = new Editor(page);
    await page.setViewportSize({ width: 360, height: 800 });
    await editor.visit(server.address);
    await expect(editor.button("Saved")).toBeVisible();
    await expect(editor.button("Drafts")).toBeInViewport({ ratio: 1 });
    await server.stop();
    await expect(editor.button("Save")).toBeEnabled();

    await editor.write(`${small}odd: r1c1\n`);
    await writeFile(path, `${small}even: r1c1\n`);
    server = await startServer(path, ...samePort(server));
    await editor.visit(server.address);
    await editor.holds("even: r1c1");
    await expect(page.getByRole("alert")).toContainText("did not save is under Drafts");
    await editor.button("Drafts").click();
    await expect(page.getByLabel("Your drafts").getByText("a.txt, not saved")).toHaveCount(1);
  } finally {
    await server.stop();
  }
});
