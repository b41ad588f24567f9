// Playwright needs a patched Firefox, so the stock one is driven through WebDriver BiDi instead.
import puppeteer from "puppeteer-core";
import { WALL, link } from "../support/boards.js";
import { expect, test } from "../support/test.js";

test("Firefox plays, coaches, resumes and keeps a history", async ({ baseURL }, info) => {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX, timeout: 120_000 });
  try {
    const page = await browser.newPage();
    await page.setViewport({ width: 1280, height: 720 });
    const cell = ([x, y]) => `[aria-colindex="${x + 1}"][aria-rowindex="${y + 1}"]`;
    const click = async (at, options) => (await page.waitForSelector(cell(at))).click(options);
    const text = (selector) => expect.poll(() => page.$eval(selector, (element) => element.textContent));
    await page.goto(baseURL + link(WALL));
    await click([0, 3]);
    await click([1, 1], { button: "right" });
    await click([1, 2], { button: "middle" });
    await page.waitForSelector(`${cell([2, 1])}[aria-label="2"]`);
    await page.reload();
    await page.waitForSelector(`${cell([1, 1])}[aria-label="flag"]`);
    await click([3, 1]);
    await page.waitForSelector("#coach-text");
    await text("#coach-text").toContain("Known mine");
    await page.screenshot({ path: info.outputPath("firefox.png") });
    await page.locator("button::-p-text(Take it back)").click();
    for (const at of [[4, 1], [1, 0], [2, 0], [3, 0], [4, 0]]) await click(at);
    await text("#status").toMatch(/^Won/);
    await page.click("header [aria-label=Menu]");
    await page.locator("#menu a::-p-text(History)").click();
    await page.waitForSelector("#history-count");
    await text("#history-count").toBe("2 games");
  } finally {
    await browser.close();
  }
});
