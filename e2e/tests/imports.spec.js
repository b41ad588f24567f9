import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { file, replays, zip } from "../support/files.js";
import { Game } from "../support/game.js";
import { expect, test } from "../support/test.js";

/** Writes `files` to the disk, and drags the file or folder called `name` onto the page. */
async function drop(page, name, files) {
  for (const { name, buffer } of files) {
    const path = test.info().outputPath(name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, buffer);
  }
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [test.info().outputPath(name)], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) await session.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
}

const nested = (files) => files.map(({ name, buffer }, depth) => file(`games/${"older/".repeat(depth)}${name}`, buffer));

test.beforeEach(({ game }) => game.open());

for (const [kind, name, files] of [
  ["folder", "games", [...nested(replays(3)), file("games/.DS_Store", "x")]],
  ["zip", "games.zip", [file("games.zip", zip(nested(replays(3))))]],
]) {
  test(`a dropped ${kind} of replays is imported`, async ({ game, page }) => {
    await drop(page, name, files);
    await expect(game.notice).toHaveText("Games added: 3. Already here: 0. Files not read: 0.");
    await expect(game.listed).toHaveText("3 games");
  });
}

test("a backup given to Import is restored", async ({ game, browser, baseURL }) => {
  await game.lose();
  await game.menu("History");
  const backup = await game.download(() => game.press("Back up"));
  const other = new Game(await browser.newPage({ baseURL }));
  await other.open();
  await other.menu("History");
  await other.pick("Import replays", backup);
  await expect(other.notice).toHaveText(/^Restored.*Games added: 1\./);
  await other.expectStatistics("1 0 0% 0 1 -1");
  await other.page.close();
});

test("an import is shown whatever the filter was, and its errors can be dismissed", async ({ game, page }) => {
  await game.lose();
  await game.menu("History");
  await game.choose("Level", "expert");
  await game.pick("Import replays", [...replays(1), file("bad.avf", "x")]);
  await expect(page.locator("#history-rows")).toContainText("Player 0");
  await expect(page.locator("#import-errors")).toContainText("bad.avf");
  await game.press("Dismiss these errors");
  await expect(page.locator("#import-errors")).toBeHidden();
});
