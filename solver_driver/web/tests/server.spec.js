// What only the program's own server does.
import { once } from "node:events";
import { readFile, writeFile } from "node:fs/promises";
import { request } from "node:http";
import { expect } from "@playwright/test";
import { Editor, run, startServer, test } from "./editor.js";

test("answers only its own page", async ({ host }) => {
  const { origin, port, searchParams } = new URL(host.address);
  const good = { Authorization: `Bearer ${searchParams.get("token")}`, Origin: origin };
  const statusOf = (method, path, headers) =>
    new Promise((resolve, reject) => {
      const sent = request({ host: "127.0.0.1", port, method, path, headers }, (response) =>
        resolve(response.resume().statusCode),
      );
      sent.on("error", reject).end(method === "POST" ? "{}" : undefined);
    });
  expect(await statusOf("POST", "/api/answer", good)).toBe(200);
  expect(await statusOf("POST", "/api/answer", { Origin: origin })).toBe(403);
  expect(await statusOf("GET", "/api/file", { Authorization: "Bearer 0" })).toBe(403);
  expect(await statusOf("POST", "/api/answer", { ...good, Origin: "http://example.test" })).toBe(
    403,
  );
  expect(await statusOf("GET", "/", { Host: `example.test:${port}` })).toBe(403);
  expect(await statusOf("POST", "/api/answer", { ...good, "Content-Length": 50_000_000 })).toBe(
    413,
  );
  expect(await statusOf("POST", "/api/answer", { ...good, "Transfer-Encoding": "chunked" })).toBe(
    411,
  );
  expect(await statusOf("GET", "/../CMakeCache.txt", good)).toBe(404);
  expect(await statusOf("POST", "/api/file", good)).toBe(400);
  expect(run(["edit", "--no-open", "--port", port]).stderr).toContain("cannot listen");
  expect(run(["edit", "--no-open", "no-such-file.txt"]).status).toBe(2);
});

/** A question that the server never gets to the end of. Nobody reads its answer. */
async function askForever(address, options) {
  const { origin, searchParams } = new URL(address);
  const headers = { Authorization: `Bearer ${searchParams.get("token")}` };
  const sent = request(`${origin}/api/answer`, { method: "POST", headers, agent: false });
  sent.end(JSON.stringify({ command: "count", puzzle: "rules: classic\nsize: 9", ...options }));
  const [response] = await once(sent, "response");
  // The server may be stopped first.
  for (const stream of [sent, response]) stream.on("error", () => {});
  return response;
}

test("saves and serves the page while it is full of long questions", async ({ page }, info) => {
  const path = info.outputPath("puzzle.txt");
  await writeFile(path, "rules: classic\nsize: 4\n");
  const server = await startServer(path);
  try {
    // These soon wait for their readers, and then leave the processor to the page.
    const answers = [];
    for (let i = 0; i < 10; i++) answers.push(await askForever(server.address, { list: true }));
    expect(answers.map(({ statusCode }) => statusCode)).toEqual(Array(10).fill(200));
    const editor = new Editor(page);
    await editor.visit(server.address);
    await editor.write("rules: classic\nsize: 6\n");
    await editor.button("Save").click();
    await expect(editor.button("Saved")).toBeVisible();
    expect(await readFile(path, "utf8")).toContain("size: 6");
  } finally {
    await server.stop();
  }
});

test("does not run ahead of a listing's reader", async ({ host }) => {
  const response = await askForever(host.address, { list: true, limit: 200_000, time_limit: 4 });
  await new Promise((resolve) => setTimeout(resolve, 5000));
  let text = "";
  for await (const chunk of response) text += chunk;
  // Unhindered, it gets to the limit well within the time.
  expect(JSON.parse(text.trimEnd().split("\n").at(-1)).answer.result.count).toBeLessThan(100_000);
});

test("leaves the browser connections for an edit, however many tabs are busy", async ({
  context,
  host,
}) => {
  const editor = new Editor(await context.newPage());
  await editor.visit(host.address);
  const busy = [];
  await context.route("**/api/answer", (route) =>
    route.request().postDataJSON().command === "solve" ? busy.push(route) : route.continue(),
  );
  for (let i = 0; i < 5; i++) await new Editor(await context.newPage()).visit(host.address);
  const waiting = () =>
    editor.page.evaluate(async () => (await navigator.locks.query()).pending.length);
  await expect.poll(waiting).toBeGreaterThan(0);
  await expect.poll(() => busy.length).toBe(4);
  await editor.board.press("3");
  await editor.holds("3 . 2 |");
});
