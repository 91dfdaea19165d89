// Starts either build of the editor, and works it as a setter would.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdir, readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { test as base, expect } from "@playwright/test";

export const build = resolve(process.env.NOBODYHOME_BUILD ?? "../../build");
const program = join(build, "nobodyhome");

export const run = (words, input) => spawnSync(program, words, { input, encoding: "utf8" });

export async function startServer(...words) {
  const child = spawn(program, [
    "edit",
    "--no-open",
    ...(words.includes("--port") ? [] : ["--port", "0"]),
    ...words,
  ]);
  const ended = once(child, "exit");
  const [address] = await once(createInterface(child.stdout), "line");
  let errors = "";
  child.stderr.on("data", (chunk) => (errors += chunk));
  // Another status, such as a sanitizer's, is a fault of the server.
  const stop = async () => {
    child.kill();
    expect((await ended)[0], errors).toBe(130);
  };
  return { address, stop };
}

/** A plain web host, with the site in a folder. As many do, it redirects index.html to the folder. */
export async function startHost() {
  const types = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
  };
  const host = createServer(async (request, response) => {
    if (request.url === "/editor/index.html")
      return response.writeHead(308, { Location: "/editor/" }).end();
    const name = /^\/editor\/([\w.]*)$/.exec(request.url)?.[1] || "index.html";
    const content = await readFile(join(build, "site", name)).catch(() => undefined);
    response
      .writeHead(content ? 200 : 404, {
        "Content-Type": types[extname(name)] ?? "application/octet-stream",
      })
      .end(content);
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  return {
    address: `http://127.0.0.1:${host.address().port}/editor/`,
    stop: () => (host.close(), host.closeAllConnections()),
  };
}

/** In bytes, under gzip. */
export async function sizeOfTheSite() {
  let size = 0;
  for (const file of await readdir(join(build, "site")))
    size += gzipSync(await readFile(join(build, "site", file))).length;
  return size;
}

/** The site's solver, as a function from a request to its answer. */
export async function solverUnderNode() {
  const code = await WebAssembly.compile(await readFile(join(build, "site/solver.wasm")));
  const { default: load } = await import(pathToFileURL(join(build, "wasm/solver.mjs")));
  const solver = await load({
    instantiateWasm: (imports, done) => WebAssembly.instantiate(code, imports).then(done),
  });
  return (request) => {
    let last;
    solver.converse(JSON.stringify(request), (line) => (last = line));
    return JSON.parse(last).answer;
  };
}

export const corpus = resolve(process.env.NOBODYHOME_CORPUS ?? "../../../shared/corpus");
export const recordsOf = async (name) =>
  (await readFile(join(corpus, `${name}.jsonl`), "utf8"))
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

export const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export class Editor {
  constructor(page) {
    this.page = page;
    this.verdict = page.getByRole("status").locator("strong");
    this.text = page.getByLabel("The puzzle as text");
    this.board = page.locator("#board");
  }

  button = (name) => this.page.getByRole("button", { name, exact: true });
  tab = (name) => this.page.getByRole("tab", { name }).click();
  marked = (name) => this.page.locator(`#board .${name} [data-cell]`);

  async visit(address) {
    await this.page.goto(address);
    await this.board.waitFor();
  }

  /** The answer is for a question that the input raises. */
  async open(input, answer) {
    await this.button("Drafts").click();
    await this.page.getByLabel("A link from").fill(input);
    await this.button("Open").click();
    if (answer) await this.button(answer).click();
    await expect(this.page.getByRole("dialog")).toBeHidden();
    await this.board.waitFor();
  }

  async tool(name) {
    if (await this.button("All tools").isVisible()) await this.button("All tools").click();
    await this.page.getByLabel("Find a tool").fill(name);
    await this.page.locator(".families").getByText(name, { exact: true }).click();
  }

  /** A place may have fractions: r1c1.5 is the edge between the first two cells. */
  middlesOf(places) {
    return this.board.evaluate(
      (svg, all) =>
        all.map(([row, column]) => {
          const point = new DOMPoint(60 * column - 30, 60 * row - 30);
          const { x, y } = point.matrixTransform(svg.getScreenCTM());
          return [x, y];
        }),
      places.split(" ").map((place) => place.match(/[\d.]+/g)),
    );
  }

  middleOf = async (place) => (await this.middlesOf(place))[0];

  /** With one step, the pointer jumps from place to place, as it does in a quick hand. */
  async drag(places, { steps = 1, lifts = true } = {}) {
    for (const [i, point] of (await this.middlesOf(places)).entries()) {
      await this.page.mouse.move(...point, { steps: i === 0 ? 1 : steps });
      if (i === 0) await this.page.mouse.down();
    }
    if (lifts) await this.page.mouse.up();
  }

  click = async (place) => this.page.mouse.click(...(await this.middleOf(place)));
  doubleClick = async (place) => this.page.mouse.dblclick(...(await this.middleOf(place)));
  tap = async (place) => this.page.touchscreen.tap(...(await this.middleOf(place)));

  /** Playwright's own touchscreen can only tap. */
  async swipe(places) {
    const screen = await this.page.context().newCDPSession(this.page);
    const send = (type, touchPoints) =>
      screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    for (const [i, [x, y]] of (await this.middlesOf(places)).entries())
      await send(i === 0 ? "touchStart" : "touchMove", [{ x, y }]);
    await send("touchEnd", []);
  }

  async keys(keys) {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key);
  }

  /** The draft as the browser has stored it, whichever panel is open. */
  draft = () =>
    this.page.evaluate(() =>
      JSON.parse(localStorage[`nobodyhome.draft.${sessionStorage["nobodyhome.current"]}`]),
    );
  source = async () => (await this.draft()).text;
  /** The text as its panel shows it. */
  shownText = async () => (await this.text.locator(".cm-line").allTextContents()).join("\n");

  is = (text) => expect.poll(this.shownText).toBe(text);
  holds = (line) => expect.poll(this.source).toContain(line);
  lacks = (line) => expect.poll(this.source).not.toContain(line);
  /** All the lines that start so, in any order. */
  has = (start, ...lines) =>
    expect
      .poll(async () =>
        (await this.source())
          .split("\n")
          .filter((line) => line.startsWith(start))
          .sort(),
      )
      .toEqual(lines.map((line) => start + line).sort());

  /** Replaces the text in one go, as pasting does. */
  async write(text) {
    await this.text.focus();
    await this.page.keyboard.press("Control+a");
    await this.page.keyboard.insertText(text);
  }

  mode = (name) => this.page.getByLabel("Mode").getByRole("button", { name }).click();
  show = (label) => this.page.getByLabel("Show in the grid").selectOption({ label });

  async exported(button, label) {
    await this.tab("Share");
    await this.button(button).click();
    return this.page.getByLabel(label).inputValue();
  }

  async download(name) {
    const [file] = await Promise.all([
      this.page.waitForEvent("download"),
      this.button(name).click(),
    ]);
    return readFile(await file.path());
  }
}

/** Each test also fails on an error in the page, a breach of its policy, or a call to another site. */
export const test = base.extend({
  host: async ({ browserName }, use, { project }) => {
    expect(browserName).toBe("chromium");
    const host = await (project.name === "site" ? startHost() : startServer());
    await use(host);
    await host.stop();
  },
  editor: async ({ page, context, host }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on(
      "console",
      (message) => message.text().includes("Content Security") && faults.push(message.text()),
    );
    context.on(
      "request",
      (request) =>
        /^https?:\/\/(?!127\.0\.0\.1:)/.test(request.url()) && faults.push(request.url()),
    );
    const editor = new Editor(page);
    await editor.visit(host.address);
    await use(editor);
    expect(faults).toEqual([]);
  },
});
