// The manual's tutorials for the editor, step by step, each to a link that holds a unique puzzle.
import { readFile, writeFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { run, test } from "./editor.js";

/** The blocks that a page has its reader type, and a check that it quotes what the editor says. */
async function pageOf(name) {
  const text = await readFile(`../../docs/${name}.md`, "utf8");
  const blocks = [...text.matchAll(/^```(\w*)\n(.*?)^```/gms)];
  return {
    typed: blocks.filter(([, language]) => language === "").map(([, , block]) => block),
    quotes: async (locator, words) => {
      expect(text).toContain(words);
      await expect(locator).toContainText(words);
    },
  };
}

async function start(editor, size, rules = "Classic sudoku") {
  await editor.button("Drafts").click();
  for (const name of ["Rows", "Columns"])
    await editor.page.getByLabel(name, { exact: true }).fill(size);
  await editor.page.getByLabel("Rules to start with").selectOption({ label: rules });
  await editor.button("Start").click();
  await editor.holds(`size: ${size}x${size}`);
}

async function append(editor, lines) {
  await editor.tab("Text");
  await editor.text.focus();
  await editor.keys("Control+End");
  await editor.page.keyboard.insertText(lines);
}

async function publish(editor, info) {
  await expect(editor.verdict).toHaveText("Unique");
  const link = await editor.exported("SudokuPad", "SudokuPad link");
  await expect(editor.page.getByRole("tabpanel").getByRole("listitem")).toHaveCount(0);
  expect(run(["solve", link]).stdout).toMatch(/unique\n$/);
  await writeFile(info.outputPath("link.txt"), link);
}

test("a Nobody Home", async ({ editor, page }, info) => {
  const { typed, quotes } = await pageOf("walkthrough");
  const findings = page.getByLabel("Findings");
  await start(editor, "9", "Nobody Home");
  await editor.button("Lines").click();
  await editor.button("thermometer").click();
  await editor.drag("r5c3 r5c6");
  await editor.button("Cages and areas").click();
  await editor.button("killer cage").click();
  await editor.drag("r7c7 r7c8 r8c8");
  await editor.keys("8 Escape Escape");
  await editor.click("r1c3");
  await editor.keys("2");
  await editor.click("r2c1");
  await editor.keys("3");
  await quotes(findings, "r1c3=2 and r2c1=3 both point at r2c3.");
  await editor.keys("Delete");

  const rows = typed[0].split("\n").filter((row) => row.includes("."));
  for (const [r, row] of rows.entries()) {
    for (const [c, digit] of row.match(/[\d.]/g).entries()) {
      if (digit === ".") continue;
      await editor.click(`r${r + 1}c${c + 1}`);
      await editor.keys(digit);
    }
  }
  await quotes(editor.verdict, "4 solutions");
  await editor.click("r2c1");
  await editor.button("Why is r2c1 not 3?").click();
  await quotes(page.locator(".step"), "A 3 in r2c1 would point at r2c3, as the 2 in r1c3 does.");
  await editor.tab("Finish");
  await editor.button("Suggest").click();
  await editor.button("Apply given: r2c1 = 4").click();
  await expect(editor.verdict).toHaveText("Unique");
  await editor.tab("Steps");
  await editor.button("Find the steps").click();
  await quotes(page.getByRole("tabpanel"), "Solved in 81 steps.");
  await editor.mode("Playtest");
  await editor.button("Hint").click();
  await quotes(page.getByLabel("Hint"), "Look at box 3.");
  await editor.mode("Set");
  await publish(editor, info);
});

test("a rule of one's own", async ({ editor, page }, info) => {
  const { typed, quotes } = await pageOf("own-rules");
  const findings = page.getByLabel("Findings");
  await start(editor, "6");
  await append(editor, typed[0]);
  await quotes(findings, 'the name "domino" is not known; did you mean "dominoes"?');
  await editor.write((await editor.source()).replace("domino)", "dominoes)"));
  await quotes(editor.verdict, "2,304 solutions");
  await append(editor, typed[1]);
  await editor.button("lighthouse").click();
  for (const cell of ["r2c2", "r3c5", "r5c3", "r1c1"]) await editor.click(cell);
  await quotes(editor.verdict, "No solution");
  await editor.keys("Delete");
  await quotes(editor.verdict, "90 solutions");
  await append(editor, typed[2]);
  await quotes(editor.verdict, "96 solutions");
  await editor.mode("Solve");
  await editor.click("r1c2");
  await editor.keys("Digit2 ArrowDown Digit5");
  await editor.button("Next step").click();
  await expect(page.getByLabel("Hint")).toContainText(/mistake|cannot all be right/);
  await editor.mode("Set");
  await editor.tab("Finish");
  await editor.button("Generate").click();
  await publish(editor, info);
});

test("a shading", async ({ editor, page }, info) => {
  const { typed, quotes } = await pageOf("own-rules");
  await start(editor, "6");
  await editor.tab("Rules");
  await page.getByLabel("yin-yang", { exact: true }).click();
  await editor.holds("yin-yang");
  await append(editor, typed[3]);
  await editor.button("beacon").click();
  for (const cell of ["r2c2", "r5c5"]) await editor.click(cell);
  await editor.keys("Escape Escape 1");
  await editor.click("r2c2");
  await editor.keys("6");
  await quotes(page.getByLabel("Findings"), "What is drawn of the unknowns is forced.");
  await editor.tab("Finish");
  await page.getByLabel("Another kind of clue to generate").selectOption("beacon");
  await editor.button("Generate").click();
  await publish(editor, info);
});

test("a puzzle in fog", async ({ editor, page }, info) => {
  const { quotes } = await pageOf("fog");
  const findings = page.getByLabel("Findings");
  await start(editor, "4");
  await editor.tool("killer cage");
  for (const [cells, total] of Object.entries({
    "r1c1 r3c1": "7",
    "r1c4 r2c4": "7",
    "r2c2 r2c3": "3",
    "r3c3 r3c4": "4",
  })) {
    await editor.drag(cells);
    await editor.keys(total);
  }
  await editor.button("Fog").click();
  await editor.button("light in the fog").click();
  await editor.drag("r1c1 r1c4");
  await quotes(
    findings,
    "Fog: unsure. It can be finished if a player knows the hidden part of 2 clues.",
  );
  await editor.drag("r1c3 r1c4");
  await editor.drag("r2c1 r2c2");
  await quotes(findings, "Fog: fair. Every digit follows from what a player can see.");
  await publish(editor, info);
});
