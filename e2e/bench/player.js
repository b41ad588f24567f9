// Plays either site, the present one or the last release's, by what the two have in common.
import { link } from "../support/boards.js";
import { Game } from "../support/game.js";
import { probe } from "./probe.js";

/** A board as rows of text, with an opening at [4, 4]. The same seed gives the same board. */
export function board([width, height, mines], seed) {
  const cells = Array(width * height).fill(".");
  const next = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  while (mines > 0) {
    const at = Math.floor(next() * cells.length);
    const isNearStart = Math.abs((at % width) - 4) < 2 && Math.abs(Math.floor(at / width) - 4) < 2;
    if (cells[at] === "." && !isNearStart) [cells[at], mines] = ["*", mines - 1];
  }
  return Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width).join(""));
}

export class Player extends Game {
  static async on(browser, url) {
    const page = await browser.newPage({ baseURL: url, viewport: { width: 1280, height: 720 }, serviceWorkers: "block" });
    page.setDefaultTimeout(300_000);
    await page.addInitScript(probe);
    const player = new Player(page);
    await page.goto("./");
    await player.ready();
    return player;
  }

  /** The probe's records of one kind, once there are any. */
  async take(name) {
    return this.page.evaluate(async (name) => {
      for (let waits = 0; window.probe[name].length === 0; waits++) {
        if (waits > 30_000) throw new Error(`no ${name} came within five minutes`);
        await new Promise((wake) => setTimeout(wake, 10));
      }
      return window.probe[name].splice(0);
    }, name);
  }

  async forget() {
    await this.page.evaluate(() => ["clicks", "shown", "answers", "requests"].forEach((name) => window.probe[name].splice(0)));
  }

  /** Opens a board by its link, and makes the first click. */
  async start(rows) {
    await this.page.goto("./" + link(rows));
    await this.page.waitForFunction((width) => document.querySelector("[role=grid]")?.ariaColCount === `${width}` && document.querySelector("[role=status]").textContent === "Ready", rows[0].length);
    await this.click([4, 4]);
    await this.take("clicks");
  }

  /** Clicks a cell if it is covered, and gives its timing if so. Searching the page for it would slow the page. */
  async timeClick(at) {
    const point = await this.page.evaluate(([x, y]) => {
      const cell = document.querySelector(`[role=row][aria-rowindex="${y + 1}"]`).querySelector(`[aria-colindex="${x + 1}"]`);
      const { left, top, width, height } = cell.getBoundingClientRect();
      return cell.ariaLabel === "covered" && [left + width / 2, top + height / 2];
    }, at);
    if (!point) return [];
    await this.page.mouse.click(...point);
    return this.take("clicks");
  }

  async startCustom(...values) {
    await this.page.getByRole("button", { name: "Custom" }).click();
    for (const [i, id] of ["#width", "#height", "#mines"].entries()) await this.page.locator(id).fill(String(values[i]));
    await this.page.keyboard.press("Enter");
    await this.page.locator("dialog[open]").waitFor({ state: "detached" });
  }

  /** The time from `act` until the element that `selector` finds matches `pattern`. */
  async time(act, selector, pattern) {
    await this.forget();
    await this.page.evaluate((values) => window.probe.await(...values), [selector, pattern]);
    await act();
    return (await this.take("shown"))[0];
  }

  /** The cells that have a class, or whose label begins with a word. */
  async find(selector) {
    return this.page.locator(`[role=gridcell]${selector}`).evaluateAll((cells) => cells.map((cell) => [cell.ariaColIndex - 1, cell.ariaRowIndex - 1]));
  }
}
