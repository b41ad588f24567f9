// Plays the page through its accessibility contract, with real input events.
import { expect } from "@playwright/test";
import { link, minesOf, safeOf } from "./boards.js";
import { file } from "./files.js";
import { savedMines } from "./saved.js";

const SYMBOLS = { covered: ".", flag: "F", "question mark": "?", empty: " ", mine: "*", "exploded mine": "X", "wrong flag": "W" };

export class Game {
  /** The board is the first that is `within` a part of the page. */
  constructor(page, within = page) {
    this.page = page;
    this.grid = within.locator("[role=grid]").first();
    this.frame = within.locator(".frame").first();
    this.status = page.locator("[role=status]").first();
    this.clock = within.locator("[role=timer]").first();
    this.counter = within.locator("[aria-label^='Mines left']").first();
    this.caption = page.locator("#caption");
    this.note = page.locator("#result-note");
    this.heard = page.locator("#announcer");
    this.listed = page.locator("#history-count");
    this.notice = page.locator("#notice-text");
    this.coach = page.locator("#coach-text");
  }

  /** Opens the page, on a board drawn as text if one is given. */
  async open(rows, address = "./") {
    await this.page.goto(address + (rows ? link(rows) : ""));
    await this.ready();
    if (rows) await expect(this.grid).toHaveAttribute("aria-colcount", String(rows[0].length));
    await this.rethink();
  }

  async ready() {
    await this.grid.locator("[role=gridcell]").first().waitFor();
  }

  /** Opens the site in another tab of the same browser. */
  async newTab(rows, address) {
    const other = new this.constructor(await this.page.context().newPage());
    await other.open(rows, address);
    return other;
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  cell([x, y]) {
    return this.grid.locator(`[role=gridcell][aria-colindex="${x + 1}"][aria-rowindex="${y + 1}"]`);
  }

  /** A button, or a link that looks like one. */
  button(name) {
    const [button, link] = ["button", "link"].map((role) => this.page.getByRole(role, { name, exact: true }));
    return button.or(link).last();
  }

  /** Tests are quicker than hands, so the page would take two of their presses at one spot for a double click. Any key parts them. */
  async rethink() {
    await this.page.keyboard.press("Shift");
  }

  /** Clicks or taps a control, given by its name or as a locator, as a deliberate act of its own. */
  async press(control, how = "click") {
    await this.rethink();
    await (control.click ? control : this.button(control))[how]();
    await this.rethink();
  }

  async toggle(mode) {
    await this.press(this.page.getByRole("switch", { name: mode }));
  }

  /** The middle of a cell. Games take many clicks, and `evaluateAll` asks the browser only once. */
  async point(at) {
    const [box] = await this.cell(at).evaluateAll((cells) => cells.map((cell) => cell.getBoundingClientRect().toJSON()));
    if (box) return [box.x + box.width / 2, box.y + box.height / 2];
    await this.cell(at).waitFor();
    return this.point(at);
  }

  async hover(at) {
    await this.page.mouse.move(...(await this.point(at)));
  }

  async click(at, options) {
    await this.page.mouse.click(...(await this.point(at)), options);
  }

  async tap(at) {
    await this.page.touchscreen.tap(...(await this.point(at)));
  }

  async flag(at) {
    await this.click(at, { button: "right" });
  }

  /** The cells in view, as rows of text. */
  async rows() {
    const labels = await this.grid.locator("[role=row]").evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.ariaLabel)));
    return labels.map((row) => row.map((label) => label.split(",")[0]).map((name) => SYMBOLS[name] ?? name).join(""));
  }

  async expectRows(rows) {
    await expect.poll(() => this.rows()).toEqual(rows);
  }

  /** The cells that match a CSS selector. */
  async cells(selector) {
    return this.grid.locator(selector).evaluateAll((cells) => cells.map((cell) => [cell.ariaColIndex - 1, cell.ariaRowIndex - 1]));
  }

  async menu(item) {
    await this.press("Menu");
    await this.press(this.page.locator("#menu").getByText(item, { exact: true }));
  }

  /** Closes the dialog that was asked for. The first one comes only once its code has been fetched. */
  async dismiss() {
    await this.page.locator("dialog[open]").waitFor();
    await this.page.keyboard.press("Escape");
  }

  /** Chooses from the list of this name. */
  async choose(name, value) {
    await this.page.getByRole("combobox", { name, exact: true }).selectOption(value);
  }

  /** Asks for help in a ranked game, and agrees that it will not count. */
  async accept(help) {
    await this.press(help);
    await this.press(this.page.locator(".warning .primary"));
    await expect(this.caption).toContainText("assisted");
  }

  /** Opens today's board of a level, and gives its mines. */
  async daily(level = "Beginner") {
    await this.menu("Daily");
    await this.press(this.page.getByRole("link", { name: new RegExp(`^${level}`) }));
    await this.ready();
    return this.peek();
  }

  /** Opens the marked cell that a daily or no-guess board starts from. */
  async start() {
    await this.click((await this.cells(".mark-start"))[0]);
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
    await this.press("Custom");
    for (const [id, value] of Object.entries({ width, height, mines })) await this.page.locator(`#${id}`).fill(String(value));
    await this.press("Start");
  }

  /** A description list as an object. */
  async figures(id) {
    await this.page.locator(`#${id} dd`).first().waitFor({ state: "attached" });
    return Object.fromEntries(await this.page.locator(`#${id} div`).evaluateAll((pairs) => pairs.map((pair) => [...pair.children].map((part) => part.textContent))));
  }

  /** Played, won, percentage, longest winning and losing streaks, and current streak. It comes back to where it was. */
  async statistics(level = "beginner", mode = "classic") {
    const hadBoard = await this.grid.isVisible();
    await this.page.keyboard.press("F4");
    await this.page.locator("#statistics-figures").waitFor();
    await this.choose("Level", level);
    await this.choose("Mode", mode);
    const figures = Object.values(await this.figures("statistics-figures"));
    await this.page.goBack();
    await this.page.locator("#statistics-figures").waitFor({ state: "detached" });
    if (hadBoard) await this.ready();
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
      await this.press("New game");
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
    await this.click(minesOf(await this.begin())[0]);
    await expect(this.status).toHaveText(/^Lost/);
  }

  /** The name and content of the file that `act` downloads. */
  async download(act) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), act()]);
    const buffer = Buffer.concat(await (await download.createReadStream()).toArray());
    return file(download.suggestedFilename(), buffer);
  }

  /** The replay of the game on show. */
  async evf() {
    await this.press("Download");
    const replay = await this.download(() => this.press(this.page.getByRole("button", { name: /^EVF/ })));
    await this.page.keyboard.press("Escape");
    return replay;
  }

  async pick(button, files) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.press(button)]);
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
