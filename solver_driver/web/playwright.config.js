import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const inBoth = ["setter.spec.js", "keeping.spec.js", "findings.spec.js"];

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
    { name: "server", testMatch: [...inBoth, "server.spec.js", "file.spec.js", "api.spec.js"] },
    { name: "site", testMatch: [...inBoth, "site.spec.js"] },
    { name: "measure", testMatch: "measure.spec.js" },
  ],
});
