import { readFileSync } from "node:fs";
import { SMALL } from "../support/boards.js";
import { file } from "../support/files.js";
import { Game } from "../support/game.js";
import { seal } from "../support/sealed.js";
import { expect, test } from "../support/test.js";

const backup = (content) => file("backup.saolei", content);
const dump = (game, name) => game.database(async ({ store, done }, name) => (await done(store(name).getAll())).map((value) => [...value]), name);

const gamesIn = ({ buffer }) => buffer[19];
const fromTheFuture = (sealed) => seal(99, sealed.slice(1, -4));

async function playTwo(game) {
  await game.open();
  await game.win();
  await game.lose();
  await game.expectStatistics("2 1 50% 1 1 -1");
}

test("a backup restores elsewhere as a merge, and a bad one changes nothing", async ({ game, browser, baseURL }) => {
  await playTwo(game);
  await game.options({ Look: "dark" });
  await game.menu("History");
  const { buffer } = await game.download(() => game.press("Back up"));

  const other = new Game(await browser.newPage({ baseURL }));
  await other.open();
  await other.menu("History");
  const flipped = Buffer.from(buffer);
  flipped[flipped.length - 9] ^= 1;
  const headerEnd = 18 + buffer.readUInt32LE(14);
  const newer = Buffer.concat([buffer.subarray(0, 18), fromTheFuture([...buffer.subarray(18, headerEnd)]), buffer.subarray(headerEnd)]);
  for (const [bad, message] of [[buffer.subarray(0, -1), "damaged"], [Buffer.from("{}"), "not a Saolei backup"], [flipped, "damaged"], [newer, "newer version"]]) {
    await other.pick("Restore", backup(bad));
    await expect(other.notice).toContainText(message);
    expect(await dump(other, "games")).toEqual([]);
  }
  for (const added of [2, 0]) {
    await other.pick("Restore", backup(buffer));
    await expect(other.notice).toContainText(`Games added: ${added}.`);
    await expect(other.listed).toHaveText("2 games");
  }
  await expect(other.page.locator("html")).toHaveAttribute("data-look", "dark");
  await other.expectStatistics("2 1 50% 1 1 -1");
  await other.page.close();
});

test("a version 1 backup restores", async ({ game }) => {
  await game.open();
  await game.menu("History");
  await game.pick("Restore", backup(readFileSync(new URL("../../crates/saolei-app/tests/fixtures/v1/backup.saolei", import.meta.url))));
  await expect(game.listed).toHaveText("1 game");
});

test("a damaged record is set aside, and the rest load", async ({ game }) => {
  await playTwo(game);
  await game.press("New game");
  await game.database(async ({ store, done }) => {
    const [key] = await done(store("games").getAllKeys());
    await done(store("games").put(new Uint8Array([1, 2, 3]), key));
    await done(store("journals").put("rubbish", ["summaries 2", 0]));
  });
  await game.reload();
  await game.menu("History");
  await expect(game.notice).toContainText("set aside");
  await expect(game.listed).toHaveText("1 game");
  expect(await dump(game, "set-aside")).toEqual([[1, 2, 3]]);
});

test("a damaged saved game is set aside, and a new one starts", async ({ game, page }) => {
  await game.open();
  await game.begin();
  await page.goto("./icon.svg");
  await game.database(async ({ store, done }) => {
    const [key] = await done(store("journals").getAllKeys());
    await done(store("journals").put(new Uint8Array([9]), key));
  });
  await game.open();
  await expect(game.notice).toContainText("set aside");
  await expect(game.status).toHaveText("Ready");
  expect(await dump(game, "set-aside")).toContainEqual([9]);
});

test("a record from a newer version is left untouched", async ({ game }) => {
  await playTwo(game);
  const newer = [...fromTheFuture((await dump(game, "games"))[0])];
  await game.database(({ store, done }, newer) => done(store("games").put(new Uint8Array(newer), "ffffffffffffffff")), newer);
  await game.menu("History");
  await expect(game.notice).toContainText("newer version");
  await expect(game.listed).toHaveText("2 games");
  expect((await dump(game, "games")).at(-1)).toEqual(newer);
});

test("a database and settings from a newer version are left untouched", async ({ game, page }) => {
  await page.goto("./icon.svg");
  await page.evaluate(async () => {
    localStorage["saolei.settings"] = "version=2\nnovelty=on\n";
    const request = indexedDB.open("saolei", 2);
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.close();
  });
  await game.open();
  await expect(game.notice).toContainText("newer version");
  await game.press("Expert");
  await game.click([4, 4]);
  await expect(game.status).toHaveText("Playing");
  expect(await page.evaluate(async () => [localStorage["saolei.settings"], await indexedDB.databases()])).toEqual([
    "version=2\nnovelty=on\n",
    [{ name: "saolei", version: 2 }],
  ]);
});

test("with storage blocked the game plays, and says that it is not saving", async ({ game, page }) => {
  await page.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, { get: () => { throw new DOMException("denied", "SecurityError"); } });
    }
  });
  await game.open(SMALL);
  await expect(game.notice).toContainText("not being saved");
  await game.clear(SMALL);
  await expect(game.status).toHaveText(/^Won/);
  await expect(page.getByText("Not saving")).toBeVisible();
  await game.menu("History");
  await expect(game.listed).toHaveText("1 game");
  expect(gamesIn(await game.download(() => game.press("Back up")))).toBe(1);
});

test("with storage full the game says so, and catches up once there is room", async ({ game, page }) => {
  await page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...values) {
      if (window.full) throw new DOMException("full", "QuotaExceededError");
      return put.apply(this, values);
    };
  });
  await game.open();
  const mines = await game.begin();
  await page.evaluate(() => (window.full = true));
  await game.clear(mines);
  await expect(game.notice).toContainText("Storage is full");
  await expect(page.getByText("Not saving")).toBeVisible();
  await game.menu("History");
  expect(gamesIn(await game.download(() => game.press("Back up")))).toBe(1);
  await game.menu("Play");
  await page.evaluate(() => (window.full = false));
  await game.lose();
  await expect(page.getByText("Not saving")).toBeHidden();
  await game.expectStatistics("2 1 50% 1 1 -1");
});

test("the browser is asked to keep the history", async ({ game, page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.asked = true)));
  await game.open();
  await game.lose();
  expect(await page.evaluate(() => window.asked)).toBe(true);
});

test("if it will not, the page says so once there is something to lose, and only once", async ({ game, page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => false));
  await game.open();
  await game.lose();
  await expect(game.coach).toBeVisible();
  await expect(game.notice).toBeHidden();
  await game.win();
  await expect(game.notice).toContainText("may delete");
  await expect(game.button("Install")).toBeVisible();
  expect(gamesIn(await game.download(() => game.press("Back up")))).toBe(2);
  await game.reload();
  await game.win();
  await expect(game.note).toContainText("best");
  await expect(game.notice).toBeHidden();
});

test("a database that the browser closes is opened again", async ({ game, page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...values) {
      (window.connections ??= new Set()).add(this);
      return transaction.apply(this, values);
    };
  });
  await game.open(SMALL);
  // iOS closes it without a word, and other browsers with an event.
  for (const [at, isAnnounced] of [[[0, 0], false], [[0, 1], true]]) {
    await page.evaluate((isAnnounced) => {
      for (const database of window.connections) {
        database.close();
        if (isAnnounced) database.dispatchEvent(new Event("close"));
      }
    }, isAnnounced);
    await game.click(at);
    const rows = await game.rows();
    await game.expectStatistics("0 0 0% 0 0 0");
    await expect(page.getByText("Not saving")).toBeHidden();
    await game.reload();
    expect(await game.rows()).toEqual(rows);
  }
});
