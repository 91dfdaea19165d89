// The site in Firefox and in WebKitGTK, which Playwright can drive only in builds of its own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { expect, test } from "@playwright/test";
import { Builder, By, Key, until } from "selenium-webdriver";
import { run, startHost } from "./editor.js";

const browsers = {
  Firefox: {
    driver: "geckodriver",
    capabilities: {
      browserName: "firefox",
      "moz:firefoxOptions": { binary: "/usr/bin/firefox-esr" },
    },
  },
  WebKitGTK: { driver: "WebKitWebDriver", capabilities: { browserName: "MiniBrowser" } },
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function setAPuzzle(browser, address) {
  const patience = 40_000;
  const find = (path) => browser.wait(until.elementLocated(By.xpath(path)), patience);
  const press = async (name) => (await find(`//button[.="${name}" or span="${name}"]`)).click();
  const verdictIs = (words) => find(`//*[@role="status"]/strong[.="${words}"]`);
  const at = (row, column) =>
    browser.executeScript(
      `const board = document.getElementById("board").getScreenCTM();
       const { x, y } = new DOMPoint(${60 * column - 30}, ${60 * row - 30}).matrixTransform(board);
       return { x: Math.round(x), y: Math.round(y), duration: 0 };`,
    );
  const text = () =>
    browser.executeScript(
      'return document.getElementById("text").shadowRoot.querySelector(".cm-content").innerText',
    );

  await browser.manage().window().setRect({ width: 1280, height: 900 });
  await browser.get(`${address}#v=1&text=rules%3A+classic%0Asize%3A+4%0A&end=1`);
  await verdictIs("288 solutions");
  await press("Cages and areas");
  await press("killer cage");
  await browser
    .actions()
    .move(await at(1, 1))
    .press()
    .move(await at(1, 3))
    .release()
    .perform();
  await browser.actions().sendKeys("6").perform();
  await verdictIs("72 solutions");
  expect(await text()).toContain("cage: r1c1 r1c2 r1c3 = 6");

  await (await find('//*[@id="text"]')).click();
  await browser.actions().sendKeys("odd: r1c1", Key.ENTER).perform();
  await verdictIs("48 solutions");
  await press("Finish");
  await press("Generate");
  await verdictIs("Unique");
  await browser.navigate().refresh();
  await verdictIs("Unique");
  await press("Share");
  await press("SudokuPad");
  const link = await (await find("//textarea[@readonly]")).getProperty("value");
  expect(run(["solve", link]).stdout).toMatch(/unique\n$/);
}

for (const [name, { driver, capabilities }] of Object.entries(browsers)) {
  test(`a puzzle is set in ${name}`, async () => {
    const [host, port] = await Promise.all([startHost(), freePort()]);
    const server = `http://127.0.0.1:${port}`;
    const child = spawn(driver, [`--port=${port}`], { stdio: "ignore" });
    let browser;
    try {
      await expect.poll(() => fetch(`${server}/status`).then(({ ok }) => ok, String)).toBe(true);
      browser = await new Builder().usingServer(server).withCapabilities(capabilities).build();
      await setAPuzzle(browser, host.address);
    } finally {
      if (browser)
        await writeFile(
          test.info().outputPath("last.png"),
          await browser.takeScreenshot(),
          "base64",
        );
      await browser?.quit();
      child.kill();
      host.stop();
    }
  });
}
