// Plays the page through its accessibility contract, with real input events.
import { expect } from "@playwright/test";
import { link, safeOf } from "./boards.js";

const SYMBOLS = { covered: ".", flag: "F", "question mark": "?", empty: " ", mine: "*", "exploded mine": "X", "wrong flag": "W" };

export class Game {
  constructor(page) {
    this.page = page;
    this.status = page.locator("[role=status]").first();
    this.clock = page.getByRole("timer");
    this.counter = page.locator("[aria-label^='Mines left']");
    this.notice = page.locator("#notice-text");
    this.coach = page.locator("#coach-text");
  }

  /** Opens the page, on a board drawn as text if one is given. */
  async open(rows, address = "./") {
    await this.page.goto(address + (rows ? link(rows) : ""));
    await this.ready();
    if (rows) await expect(this.page.getByRole("grid")).toHaveAttribute("aria-colcount", String(rows[0].length));
  }

  async ready() {
    await this.page.locator("[role=gridcell]").first().waitFor();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  cell([x, y]) {
    return this.page.locator(`[role=gridcell][aria-colindex="${x + 1}"][aria-rowindex="${y + 1}"]`);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true }).last();
  }

  async point(at) {
    const box = await this.cell(at).boundingBox();
    return [box.x + box.width / 2, box.y + box.height / 2];
  }

  async hover(at) {
    await this.page.mouse.move(...(await this.point(at)));
  }

  async click(at, options) {
    await this.page.mouse.click(...(await this.point(at)), options);
  }

  async flag(at) {
    await this.click(at, { button: "right" });
  }

  /** The cells in view, as rows of text. */
  async rows() {
    const labels = await this.page.evaluate(() =>
      [...document.querySelectorAll("#board [role=row]")].map((row) => [...row.children].map((cell) => cell.getAttribute("aria-label"))),
    );
    return labels.map((row) => row.map((label) => label.split(",")[0]).map((name) => SYMBOLS[name] ?? name).join(""));
  }

  async expectRows(rows) {
    await expect.poll(() => this.rows()).toEqual(rows);
  }

  /** The cells that match a CSS selector. */
  async cells(selector) {
    return this.page.locator(`#board ${selector}`).evaluateAll((cells) => cells.map((cell) => [cell.ariaColIndex - 1, cell.ariaRowIndex - 1]));
  }

  async menu(item) {
    await this.button("Menu").click();
    await this.page.locator("#menu").getByRole("button", { name: item, exact: true }).click();
  }

  /** Changes options, by their labels. */
  async options(values) {
    await this.menu("Options");
    for (const [label, value] of Object.entries(values)) {
      const control = this.page.locator("#options").getByLabel(label);
      if (typeof value === "boolean") await control.setChecked(value);
      else if (await control.evaluate((element) => element.tagName === "SELECT")) await control.selectOption(value);
      else await control.fill(value).then(() => control.blur());
    }
    await this.page.keyboard.press("Escape");
  }

  async custom(width, height, mines) {
    await this.button("Custom").click();
    for (const [id, value] of Object.entries({ width, height, mines })) await this.page.locator(`#${id}`).fill(String(value));
    await this.button("Start").click();
  }

  /** A description list as an object. */
  async figures(id) {
    await this.page.locator(`#${id} dd`).first().waitFor({ state: "attached" });
    return Object.fromEntries(await this.page.locator(`#${id} div`).evaluateAll((pairs) => pairs.map((pair) => [...pair.children].map((part) => part.textContent))));
  }

  /** Played, won, percentage, longest winning and losing streaks, and current streak. */
  async statistics(level = "beginner", mode = "classic") {
    await this.page.keyboard.press("F4");
    await this.page.locator("#statistics-level").selectOption(level);
    await this.page.locator("#statistics-mode").selectOption(mode);
    const figures = Object.values(await this.figures("statistics-figures"));
    await this.page.keyboard.press("Escape");
    return figures.join(" ");
  }

  async expectStatistics(figures, level, mode) {
    await expect.poll(() => this.statistics(level, mode)).toBe(figures);
  }

  /** The mines of a game on a random board, which the page never shows, read from its saved record. */
  async peek() {
    const read = () => this.page.evaluate(savedMines);
    await expect.poll(async () => (await read()).join("")).toContain("*");
    return read();
  }

  /** Clicks every safe cell that is still covered. */
  async clear(mines, act = (at) => this.click(at)) {
    let rows = await this.rows();
    for (const [x, y] of safeOf(mines)) {
      if (rows[y][x] !== ".") continue;
      await act([x, y]);
      rows = await this.rows();
    }
  }

  /** Starts a new game of the level in hand, and gives its mines. The first click has not won it. */
  async begin() {
    for (;;) {
      await this.button("New game").click();
      await this.click([4, 4]);
      await expect(this.status).not.toHaveText(/^Ready/);
      if ((await this.status.textContent()) === "Playing") return this.peek();
    }
  }

  async win() {
    await this.clear(await this.begin());
    await expect(this.status).toHaveText(/^Won/);
  }

  async lose() {
    const mines = await this.begin();
    const y = mines.findIndex((row) => row.includes("*"));
    await this.click([mines[y].indexOf("*"), y]);
    await expect(this.status).toHaveText(/^Lost/);
  }

  /** The name and content of the file that `act` downloads. */
  async download(act) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), act()]);
    const buffer = Buffer.concat(await (await download.createReadStream()).toArray());
    return { name: download.suggestedFilename(), mimeType: "application/octet-stream", buffer };
  }

  async pick(button, files) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.button(button).click()]);
    await chooser.setFiles(files);
  }

  /** Runs in the page, with the database open and `done(request)` to await a request. */
  async database(work, argument) {
    return this.page.evaluate(
      `(async () => {
        const done = (request) => new Promise((resolve, reject) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }));
        const db = await done(indexedDB.open("saolei"));
        const store = (name) => db.transaction(name, "readwrite").objectStore(name);
        try { return await (${work})({ store, done }, ${JSON.stringify(argument)}); } finally { db.close(); }
      })()`,
    );
  }
}

/** Runs in the page. It follows the record format in docs/storage.md. */
export async function savedMines() {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const db = await done(indexedDB.open("saolei"));
  const bytes = await done(db.transaction("journals").objectStore("journals").get([sessionStorage["saolei.journal"] ?? "", 0]));
  db.close();
  if (!bytes) return [];
  let at = 1;
  const number = () => {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      value += (bytes[at] & 127) * scale;
      if (bytes[at++] < 128) return value;
    }
  };
  const skip = (count) => Array.from({ length: count }, number);
  skip(6); // id, date, width, height, mines, mode
  if (number() === 1) skip(1); // origin, and a daily board's day
  skip(1); // assisted
  skip(number()); // grade
  skip(number() + 1); // player, time
  skip(2 * number()); // start
  const [width, height] = skip(3);
  const isMine = (i) => (bytes[at + (i >> 3)] >> (i & 7)) & 1;
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => (isMine(y * width + x) ? "*" : ".")).join(""));
}
