// Each way to draw and to change a clue on the grid.
import { expect } from "@playwright/test";
import { phone, test } from "./editor.js";

// It is solved at once, whatever is drawn on it.
const empty = "rules: classic\nsize: 6\n";

/** The same strokes by a mouse that reports often, by one that jumps, and by a finger. */
const hands = {
  "a slow mouse": { stroke: (editor, places) => editor.drag(places, { steps: 5 }) },
  "a quick mouse": { stroke: (editor, places) => editor.drag(places) },
  "a finger": { stroke: (editor, places) => editor.swipe(places), device: phone },
};

for (const [hand, { stroke, device = {} }] of Object.entries(hands)) {
  test.describe(`with ${hand}`, () => {
    test.use(device);

    test("draws each shape, and loses no stroke", async ({ editor }) => {
      await editor.open(empty);
      const draw = async (tool, ...strokes) => {
        await editor.tool(tool);
        for (const places of strokes) await stroke(editor, places);
      };
      await draw("German whisper", "r1c1 r1c4 r3c6", "r6c1 r6c3");
      await editor.has("whispers: ", "r1c1 r1c2 r1c3 r1c4 r2c5 r3c6 = 3", "r6c1 r6c2 r6c3 = 3");
      await draw("killer cage", "r2c1 r3c1", "r4c1 r4c2 r5c2");
      await editor.has("cage: ", "r2c1 r3c1", "r4c1 r4c2 r5c2");
      await draw("thermometer", "r6c6", "r5c3 r5c5");
      await editor.has("thermo: ", "r5c3 r5c4 r5c5");
      await draw("pill arrow", "r3c3 r3c2 r2c2", "r3c3 r4c4 r4c5");
      await editor.has("arrow: ", "r3c2 r3c3 -> r2c2", "r3c2 r3c3 -> r4c4 r4c5");
      await draw("white Kropki dot", "r2c3.5", "r5.1c1 r5.9c1");
      await editor.has("difference: ", "r2c3 r2c4 = 1", "r5c1 r6c1 = 1");
      await draw("inequality", "r6c5 r6c4");
      await editor.has("greater-than: ", "r6c5 r6c4");
      await draw("quadruple", "r3c4 r4c5");
      await editor.keys("1 2");
      await editor.has("quadruple: ", "r3c4 r3c5 r4c4 r4c5 = 1 2");
      await draw("little killer", "r0c4 r1c5");
      await editor.has("# off: little-killer: ", "r0c4 -> r1c5 r2c6");
      await draw("odd", "r1c5 r1c6");
      await editor.has("odd: ", "r1c5", "r1c6");
      await draw("clone", "r2c1 r2c2", "r6c4");
      await editor.has("clone: ", "r2c1 r2c2 -> r6c4 r6c5");
    });

    test("goes on with a line, and changes the one that is chosen", async ({ editor }) => {
      await editor.open(`${empty}renban: r1c1 r1c2\n`);
      await editor.tool("renban line");
      await stroke(editor, "r1c2 r1c4");
      await stroke(editor, "r1c1 r2c1");
      await editor.has("renban: ", "r2c1 r1c1 r1c2 r1c3 r1c4");
      await editor.tool("select");
      await stroke(editor, "r1c4 r1c3");
      await stroke(editor, "r2c1 r3c1");
      await editor.has("renban: ", "r3c1 r2c1 r1c1 r1c2 r1c3");
      await stroke(editor, "r1c2 r3c4");
      await editor.has("renban: ", "r5c3 r4c3 r3c3 r3c4 r3c5");
    });
  });
}

test("follows a pointer along an edge, back over a cell, and off the grid", async ({ editor }) => {
  await editor.open(empty);
  await editor.tool("thermometer");
  await editor.drag("r1c1 r1.47c1.4 r1.47c4.6 r1c5");
  await editor.drag("r3c1 r3c3 r3c2 r4c2");
  await editor.drag("r6c4 r6c7");
  await editor.has("thermo: ", "r1c1 r1c2 r1c3 r1c4 r1c5", "r3c1 r3c2 r4c2", "r6c4 r6c5 r6c6");
});

test("keeps the order of gestures that come faster than their answers", async ({
  editor,
  page,
}) => {
  await editor.open(empty);
  await editor.tool("killer cage");
  const points = await editor.middlesOf("r1c1 r1c2 r1c2 r2c2 r4c4 r4c6");
  await editor.board.evaluate((svg, all) => {
    svg.setPointerCapture = () => {};
    for (const [i, [clientX, clientY]] of all.entries()) {
      const event = { clientX, clientY, isPrimary: true, bubbles: true };
      svg.dispatchEvent(new PointerEvent(i % 2 === 0 ? "pointerdown" : "pointerup", event));
      for (const key of ["", "7", "", "", "", "12"][i])
        svg.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    }
  }, points);
  await editor.has("cage: ", "r1c1 r1c2 r2c2 = 7", "r4c4 r4c5 r4c6 = 12");
  await expect(page.getByRole("alert")).toBeHidden();
});

test("keeps a line that a stroke runs along, and tells of cells that it loses", async ({
  editor,
  page,
}) => {
  await editor.open(`${empty}palindrome: r1c1-r1c4\n`);
  await editor.tool("palindrome");
  await editor.drag("r1c3 r1c5");
  await editor.drag("r1c3 r1c2");
  await editor.drag("r1c2 r1c1 r2c1");
  await editor.has("palindrome: ", "r2c1 r1c1 r1c2 r1c3 r1c4 r1c5");
  await expect(page.getByRole("alert")).toBeHidden();
  await editor.drag("r1c2 r1c3 r2c3");
  await editor.has("palindrome: ", "r2c1 r1c1 r1c2 r1c3 r2c3");
  await expect(page.getByRole("alert")).toContainText("took r1c4, r1c5 out of the palindrome");
});

test("branches each sort of line as its rule means it", async ({ editor }) => {
  await editor.open(`${empty}thermo: r1c1-r1c3\nrenban: r3c1-r3c3\narrow: r5c1 -> r5c2 r5c3\n`);
  await editor.tool("thermometer");
  await editor.drag("r1c2 r2c2");
  await editor.drag("r1c1 r1c4");
  await editor.has("thermo: ", "r1c1 r1c2 r1c3 r1c4", "r1c1 r1c2 r2c2");
  await editor.tool("renban line");
  await editor.drag("r3c2 r4c2");
  await editor.has("renban: ", "r3c1 r3c2 r4c2 r3c2 r3c3");
  await editor.tool("select");
  await editor.doubleClick("r5c2");
  await editor.button("Branch").click();
  await editor.drag("r5c2 r6c2");
  await editor.has("arrow: ", "r5c1 -> r5c2 r5c3", "r5c1 -> r5c2 r6c2");
  await editor.button("Move").click();
  await editor.button("Move it right").click();
  await editor.has("arrow: ", "r5c2 -> r5c3 r5c4", "r5c2 -> r5c3 r6c3");
});

test("redraws a cage, takes cells from another, and leaves both with Shift", async ({
  editor,
  page,
}) => {
  await editor.open(`${empty}cage: r1c1 r1c2 r1c3 = 9\ncage: r3c1 r3c2 = 5\n`);
  await editor.tool("killer cage");
  await editor.drag("r1c1 r1c2 r2c2");
  await editor.has("cage: ", "r1c1 r1c2 r2c2 = 9", "r3c1 r3c2 = 5");
  await editor.drag("r3c3 r3c2");
  await editor.has("cage: ", "r1c1 r1c2 r2c2 = 9", "r3c1 = 5", "r3c2 r3c3");
  await page.keyboard.down("Shift");
  await editor.drag("r3c3 r3c4");
  await page.keyboard.up("Shift");
  await editor.has("cage: ", "r1c1 r1c2 r2c2 = 9", "r3c1 = 5", "r3c2 r3c3", "r3c3 r3c4");
  await editor.click("r1c2");
  await editor.keys("1 1");
  await editor.holds("cage: r1c1 r1c2 r2c2 = 11");
  await editor.button("Move or change it").click();
  await editor.button("Add or remove cells").click();
  await editor.click("r2c1");
  await editor.click("r1c2");
  await editor.holds("cage: r1c1 r2c1 r2c2 = 11");
});

test("gives the selected cells a digit, a colour or a clue", async ({ editor, page }) => {
  await editor.open(empty);
  await editor.drag("r1c1 r1c3");
  await page.getByLabel("Shade the cells").getByLabel("blue").click();
  await editor.has("draw: shade ", "r1c1 r1c2 r1c3 fill=#3C9BE860");
  await editor.tool("killer cage");
  await editor.button("Add on the 3 selected cells").click();
  await editor.has("cage: ", "r1c1 r1c2 r1c3");
  await editor.tool("select");
  await editor.click("r2c5");
  await page.keyboard.down("Control");
  await editor.click("r4c1");
  await page.keyboard.up("Control");
  await editor.keys("4");
  await editor.holds(". . . | . 4 .\n------+------\n. . . | . . .\n4 . . | . . .");
  await editor.keys("Delete");
  await editor.lacks("4");
});

test("draws by keys alone, diagonally too", async ({ editor, page }) => {
  await editor.open(empty);
  await page.getByLabel("Find a tool").focus();
  await editor.keys("k i l l e r Enter Shift+ArrowDown Shift+ArrowRight 7");
  await editor.has("cage: ", "r1c1 r2c1 r2c2 = 7");
  await expect(page.locator(".paper [aria-live]")).toContainText("r2c2; cage");
  await editor.keys("Delete");
  await editor.lacks("cage");
  await page.getByLabel("Find a tool").focus();
  await editor.keys("t h e r m o Enter Space ArrowDown ArrowRight Space ArrowDown Space Enter");
  await editor.has("thermo: ", "r2c2 r3c3 r4c3");
});

test("drops a stroke on Esc, acts once on a double click, and undoes 12 at once", async ({
  editor,
  page,
}) => {
  await editor.open("rules: classic\nsize: 4\ndigits: 1-12\nodd: r4c3\nodd: r4c4\n");
  await editor.keys("1 2");
  await editor.holds("12  . |");
  await editor.keys("Control+z");
  await editor.lacks("|");
  await editor.tool("thermometer");
  await editor.drag("r2c1 r2c3", { lifts: false });
  await expect(editor.marked("stroke")).toHaveCount(3);
  await editor.keys("Escape");
  await page.mouse.up();
  await editor.tool("holes");
  await editor.doubleClick("r1c4");
  await editor.has("holes: ", "r1c4");
  await editor.lacks("thermo");
  await editor.tab("Clues");
  await editor.button("Delete odd: r4c3").dblclick({ delay: 100 });
  await editor.has("odd: ", "r4c4");
  await editor.button("Delete odd: r4c4").click();
  await expect(editor.board).toBeFocused();
});

test("keeps a clue that has no value yet, and says why one is not taken", async ({
  editor,
  page,
}) => {
  await editor.open(empty);
  await editor.tool("sandwich");
  await editor.click("r0c2");
  await editor.click("r3c7");
  await editor.keys("5");
  await editor.has("sandwich: ", "r3c7 = 5");
  await expect(page.getByText("A clue with a ? has no value yet")).toBeVisible();
  await page.reload();
  await editor.click("r0c2");
  await editor.keys("x");
  await expect(page.getByLabel("The chosen clue")).toContainText("not a whole number");
  await editor.keys("Backspace 0");
  await editor.has("sandwich: ", "r3c7 = 5", "r0c2 = 0");
  await editor.lacks("# off");
});

test("restyles a clue, and its look moves, is copied and goes with it", async ({
  editor,
  page,
}) => {
  await editor.open(`${empty}renban: r1c1 r1c2\nrenban: r6c1 r6c2\n`);
  await editor.button("Choose the renban line").click();
  await editor.button("Move it down").click();
  await editor.button("Look").click();
  await page.getByLabel("Its colour").getByLabel("blue").click();
  await editor.has("restyle: renban ", "r2c1 r2c2 #3C9BE8");
  await editor.button("Look").click();
  await editor.button("Move it right").click();
  await editor.keys("Control+c");
  await editor.click("r4c4");
  await editor.keys("Control+v");
  await editor.has("renban: ", "r2c2 r2c3", "r6c1 r6c2", "r4c4 r4c5");
  await editor.has("restyle: renban ", "r2c2 r2c3 #3C9BE8", "r4c4 r4c5 #3C9BE8");
  await editor.keys("Delete");
  await editor.has("restyle: renban ", "r2c2 r2c3 #3C9BE8");
});

test("says what a paste has replaced", async ({ editor, page }) => {
  await editor.open("rules: classic\nsize: 6\ngiven: r1c1 = 1\ngiven: r4c4 = 2\n");
  await editor.click("r1c1");
  await editor.keys("Control+c");
  await editor.click("r4c4");
  await editor.keys("Control+v");
  await expect(page.getByText('took the place of "given: r4c4 = 2"')).toBeVisible();
});

test("mirrors what is drawn, changed and erased", async ({ editor, page }) => {
  await editor.open(empty);
  await page.getByLabel("Mirror what is drawn").selectOption("half-turn");
  await editor.tool("thermometer");
  await editor.drag("r1c1 r1c2");
  await editor.drag("r1c2 r2c2");
  await editor.has("thermo: ", "r1c1 r1c2 r2c2", "r6c6 r6c5 r5c5");
  await editor.keys("Delete");
  await editor.lacks("thermo");
});

test("draws what is no clue, the fog and its triggers", async ({ editor }) => {
  await editor.open(empty);
  await editor.tool("plain line");
  await editor.drag("r1c1 r1c2");
  await editor.button("Along edges").click();
  await editor.drag("r2.5c1.5 r2.5c2.5");
  await editor.has("draw: line ", "r1c1 r1c2 colour=#E5484D", "r2.5c1.5 r2.5c2.5 colour=#E5484D");
  await editor.tool("text");
  await editor.click("r4c4.5");
  await editor.keys('H " #');
  await editor.has("draw: text ", 'r4c4.5 "H\\"#" ink=#E5484D');
  await editor.tool("light in the fog");
  await editor.drag("r1c1 r1c3");
  await editor.drag("r1c2");
  await editor.has("fog: ", "r1c1 r1c3");
  await editor.tool("fog trigger");
  await editor.drag("r1c1");
  await editor.drag("r6c5 r6c6");
  await editor.has("reveal: ", "r1c1 -> r6c5-r6c6");
  await editor.tab("Grid");
  await editor.page.getByLabel("The grid is in fog").click();
  await editor.has("# off: ", "fog: r1c1 r1c3", "reveal: r1c1 -> r6c5-r6c6");
});

test("resizes, divides and turns the grid, with the setter's marks", async ({ editor, page }) => {
  await editor.open("# mine\nrules: classic\nsize: 4\nthermo: r1c1 r1c2\nsandwich: r5c1 = 0\n");
  await editor.mode("Solve");
  await editor.click("r1c2");
  await editor.keys("3");
  await editor.mode("Set");
  await editor.tab("Grid");
  await editor.button("Turn right").click();
  await editor.has("thermo: ", "r1c4 r2c4");
  expect((await editor.draft()).solving.digits).toEqual({ r2c4: [3] });
  for (const name of ["Rows", "Columns"]) await page.getByLabel(name, { exact: true }).fill("6");
  await editor.button("Apply").click();
  await editor.has("size: ", "6");
  await editor.tool("subgrid");
  await editor.drag("r1c1 r4c4");
  await editor.drag("r3c3 r6c6");
  await editor.has("subgrid: ", "r1c1 r4c4", "r3c3 r6c6");
  await editor.tool("holes");
  await editor.drag("r1c5 r1c6 r2c6 r2c5");
  await editor.has("holes: ", "r1c5-r1c6 r2c5-r2c6");
  await editor.holds("# mine");
});

test("draws regions", async ({ editor, page }) => {
  await editor.open("rules: classic\nsize: 4\n");
  await editor.tool("regions");
  await editor.drag("r1c2 r1c3");
  await editor.holds("regions: 1 1 1 2 / 1 1 2 2");
  await expect(page.getByLabel("Warnings")).toContainText("has 5 cells");
  await editor.tool("new region");
  await editor.drag("r4c3 r4c4");
  await editor.holds("/ 3 3 4 4 / 3 3 5 5");
});

test("shows the tools of the draft, those used lately, and the rest by family", async ({
  editor,
  page,
}) => {
  await editor.open(`${empty}odd: r1c1\n`);
  const shelf = (name) => page.getByRole("group", { name }).getByRole("button");
  await expect(shelf("In this draft")).toHaveText(["odd"]);
  await editor.button("Lines").click();
  await editor.button("zipper line").click();
  await expect(page.getByLabel("Controls")).toContainText("equally far from the middle");
  await editor.drag("r2c1 r2c3");
  await editor.keys("Delete");
  await expect(shelf("Used lately")).toHaveText(["zipper line"]);
});

test.describe("on a phone", () => {
  test.use(phone);
  test("needs no keyboard, and keeps the grid still and in view", async ({ editor, page }) => {
    await editor.open(`title: A title that is too long for the head of a small page\n${empty}`);
    const place = await editor.board.boundingBox();
    await editor.tap("r2c2");
    await page.getByLabel("Keypad").getByText("3").tap();
    await editor.holds(". 3 . |");
    await editor.tool("killer cage");
    await editor.button("Pick one by one").tap();
    for (const cell of ["r4c1", "r6c3"]) await editor.tap(cell);
    await editor.button("Add on the 2 selected cells").tap();
    await editor.button("1").tap();
    await editor.has("cage: ", "r4c1 r6c3 = 1");
    await expect(editor.verdict).toHaveText("No solution");
    await expect(page.getByLabel("Fix it").getByRole("listitem").first()).toBeInViewport();
    expect(await editor.board.boundingBox()).toEqual(place);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

    await editor.open("rules: classic\n1234\n3412\n21..\n..21\n");
    await editor.tab("Steps");
    await editor.button("Find the steps").tap();
    await expect(page.locator(".step")).toBeInViewport();
    const [step, grid] = await Promise.all([
      page.locator(".step").boundingBox(),
      editor.board.boundingBox(),
    ]);
    expect(step.y).toBeGreaterThan(grid.y + grid.height);
    await expect(editor.board).toBeInViewport({ ratio: 1 });
  });
});

test("gives the grid the room that there is", async ({ editor, page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  const [[left], [right]] = await editor.middlesOf("r1c0.5 r1c9.5");
  expect(right - left).toBeGreaterThan(600);
});
