import { SMALL, WALL, link } from "../support/boards.js";
import { test as base, expect } from "../support/test.js";
import { withWebKit } from "../support/webkit.js";

const STATUS = "[role=status]";
const cell = ([x, y]) => `[role=gridcell][aria-colindex="${x + 1}"][aria-rowindex="${y + 1}"]`;

/** Plays through the accessibility contract, and waits for each move to show before the next. */
class WebKitGame {
  constructor(window, baseURL) {
    Object.assign(this, { window, baseURL });
  }

  async open(rows) {
    await this.window.goto(this.baseURL + link(rows));
    await expect.poll(() => this.window.evaluate(() => document.querySelectorAll("[role=gridcell]").length)).toBe(rows.join("").length);
  }

  async shows(selector, start) {
    const read = (selector) => {
      const element = document.querySelector(selector);
      return (element?.role === "status" ? element.textContent : element?.ariaLabel) ?? "";
    };
    await expect.poll(() => this.window.evaluate(read, selector)).toMatch(new RegExp(`^${start}`));
  }

  async move(at, label, button) {
    await this.window.click(cell(at), button);
    await this.shows(cell(at), label);
  }
}

const test = base.extend({
  webkit: async ({ baseURL }, use, info) => {
    let log = "";
    const play = async (window) => {
      await use(new WebKitGame(window, baseURL));
      if (info.status !== info.expectedStatus) await info.attach("screen", { body: await window.screenshot(), contentType: "image/png" });
    };
    await withWebKit(play, (text) => (log += text)).finally(() => log && info.attach("log", { body: log }));
  },
});

test.skip(process.platform !== "linux", "WebKitGTK runs only on Linux");

test("WebKit wins a game", async ({ webkit }) => {
  await webkit.open(WALL);
  await webkit.shows(STATUS, "Ready");
  await webkit.move([0, 3], "empty");
  await webkit.shows(cell([2, 2]), "2");
  await webkit.shows(STATUS, "Playing");
  for (const [at, label] of [[[0, 1], "2"], [[2, 1], "2"], [[4, 1], "1"], [[1, 0], "2"], [[2, 0], "2"], [[3, 0], "1"], [[4, 0], "1"]]) await webkit.move(at, label);
  await webkit.shows(STATUS, "Won");
});

test("WebKit loses a game", async ({ webkit }) => {
  await webkit.open(SMALL);
  await webkit.move([0, 0], "1");
  await webkit.move([1, 0], "exploded mine");
  await webkit.shows(STATUS, "Lost");
});

test("WebKit flags, and resumes after a reload", async ({ webkit }) => {
  await webkit.open(SMALL);
  await webkit.move([0, 0], "1");
  await webkit.move([1, 0], "flag", "right");
  await webkit.shows("[aria-label^='Mines left']", "Mines left\\D*3");
  await webkit.window.reload();
  await webkit.shows(cell([1, 0]), "flag");
  await webkit.shows(cell([0, 0]), "1");
});

// WebKit freezes a page that is left, with any transaction that is still open, and the next visit waits on it for ever.
test("WebKit starts again after the page was left in the middle of a save", async ({ webkit }) => {
  for (let visit = 0; visit < 6; visit++) {
    await webkit.open(visit % 2 ? SMALL : WALL);
    await webkit.window.click(cell(visit % 2 ? [1, 0] : [0, 0]));
    await webkit.window.goto("about:blank");
  }
});
