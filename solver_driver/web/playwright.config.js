import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const inBoth = ["setter", "keeping", "findings", "solving"].map((name) => `${name}.spec.js`);

export default defineConfig({
  testDir: "tests",
  workers: 1,
  reporter: "list",
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 20_000,
    viewport: { width: 1366, height: 800 },
    launchOptions: {
      executablePath:
        process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim(),
      args: ["--disable-background-networking", "--disable-component-update"],
    },
  },
  projects: [
    {
      name: "server",
      testMatch: [...inBoth, "gestures.spec.js", "server.spec.js", "file.spec.js", "api.spec.js"],
    },
    { name: "site", testMatch: [...inBoth, "tutorials.spec.js", "site.spec.js"] },
    { name: "browsers", testMatch: "browsers.spec.js", timeout: 180_000 },
    { name: "measure", testMatch: "measure.spec.js" },
  ],
});
