// What only the program's own server does.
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
    await editor.text.fill(`${text}odd: r4c4\n`);
    await expect(page.getByRole("alert")).toContainText("The server has stopped");
    await expect(editor.verdict).toHaveText("Not solved");
    server = await startServer(path, "--port", new URL(server.address).port);
    await editor.visit(server.address);
    await expect(editor.verdict).toHaveText("144 solutions");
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
