// What a player made with release 62d8ce8 is whole in this one.
import { SMALL } from "../support/boards.js";
import { replays } from "../support/files.js";
import { Game } from "../support/game.js";
import { fileServer, releasedSite, siteFiles } from "../support/servers.js";
import { expect, test } from "../support/test.js";

let host;
test.beforeEach(async ({ game }) => {
  host = await fileServer({ files: releasedSite() });
  await game.open(undefined, host.url);
});
test.afterEach(() => host.stop());

const publish = () => (host.files = siteFiles());

/** Flags a cell, and waits until the game so far is in the database. Gives the board. */
async function leaveOff(game) {
  await game.flag((await game.cells("[aria-label=covered]"))[0]);
  const rows = await game.rows();
  await game.reload();
  await game.expectRows(rows);
  return rows;
}

/** The history of a win, a loss and an import, and the options that go with it. */
async function expectWhole(game, time) {
  await expect(game.page.locator("html")).toHaveAttribute("data-look", "dark");
  await game.press("Options");
  await expect(game.page.getByLabel("Name in replays")).toHaveValue("小明");
  await expect(game.page.getByLabel("Question marks")).toBeChecked();
  await game.page.keyboard.press("Escape");
  await game.expectStatistics("2 1 50% 1 1 -1");
  await game.menu("History");
  const rows = game.page.locator("#history-rows tr");
  await expect(rows).toHaveCount(3);
  for (const row of [`BeginnerClassicYouWon${time}`, "BeginnerClassicYouLost", "Player 0Won4.000"]) await expect(rows.filter({ hasText: row })).toHaveCount(1);
  await game.press(rows.filter({ hasText: "YouWon" }).getByRole("link"));
  await expect(game.page.locator(".outcome")).toHaveText(`Won in ${time} s`);
  await game.menu("Play");
}

const ARRIVALS = {
  "after a reload": (game) => game.reload().then(() => game),
  "in a new tab": (game) => game.page.close().then(() => game.newTab(undefined, host.url)),
};

for (const [how, arrive] of Object.entries(ARRIVALS)) {
  test(`the saved game, options, history and a backup are whole ${how}`, async ({ game: old, browser }) => {
    await old.options({ Look: "dark", "Question marks": true, "Name in replays": "小明" });
    await old.win();
    const { Time } = await old.figures("result-figures");
    await old.lose();
    await old.menu("History");
    await old.pick("Import replays", replays(1));
    await expect(old.listed).toHaveText("3 games");
    const backup = await old.download(() => old.press("Back up"));
    await old.page.keyboard.press("Escape");
    const mines = await old.begin();
    await expect.poll(async () => Number(await old.clock.textContent())).toBeGreaterThanOrEqual(2);
    const rows = await leaveOff(old);

    publish();
    const game = await arrive(old);
    await expect(game.button("Progress")).toBeVisible();
    await game.expectRows(rows);
    expect(Number(await game.clock.textContent())).toBeGreaterThanOrEqual(2);
    expect(await game.peek()).toEqual(mines);
    await expectWhole(game, Time);
    await game.expectRows(rows);
    const [flag] = await game.cells("[aria-label=flag]");
    for (const shown of ["question mark", "covered"]) await game.flag(flag).then(() => expect(game.cell(flag)).toHaveAccessibleName(shown));
    await game.clear(mines);
    await game.expectStatistics("3 2 67% 1 1 1");

    const elsewhere = new Game(await browser.newPage());
    await elsewhere.open(undefined, host.url);
    await elsewhere.menu("History");
    await elsewhere.pick("Restore", backup);
    await expect(elsewhere.notice).toContainText("Games added: 3.");
    await expectWhole(elsewhere, Time);
    await elsewhere.page.close();
  });

  test(`a daily board in progress is found ${how}, and keeps its streak`, async ({ game: old, context }) => {
    await context.clock.setFixedTime(new Date("2027-03-01T12:00:00"));
    await old.menu("Daily boards");
    await old.press(old.page.locator("#daily").getByRole("button", { name: /^Beginner/ }));
    await expect(old.grid.locator(".mark-start")).toBeVisible();
    await old.start();
    const [mines, rows] = [await old.peek(), await leaveOff(old)];
    publish();
    const game = await arrive(old);
    await game.expectRows(rows);
    await expect(game.page).toHaveURL(/#\/daily\/2027-03-01\/beginner$/);
    await game.flag((await game.cells("[aria-label=flag]"))[0]);
    await game.clear(mines);
    await expect(game.note).toContainText("Day 1 of your streak");
  });

  test(`a linked game in progress is found ${how}`, async ({ game: old }) => {
    await old.open(SMALL, host.url);
    await old.click([0, 0]);
    const rows = await leaveOff(old);
    publish();
    const game = await arrive(old);
    await game.expectRows(rows);
    await game.clear(SMALL);
    await expect(game.note).toHaveText("Not ranked: shared board");
  });
}

test("an old and a new copy under one origin both keep working", async ({ game: old }) => {
  for (const [name, bytes] of siteFiles()) host.files.set(`new/${name}`, bytes);
  await old.win();
  const game = await old.newTab(undefined, `${host.url}new/`);
  await game.lose();
  await game.expectStatistics("2 1 50% 1 1 -1");
  await game.begin();
  const rows = await leaveOff(game);

  await old.reload();
  await old.win();
  await expect(old.page.getByText("Not saving")).toBeHidden();
  await old.menu("History");
  await expect(old.listed, "it lists its own games").toHaveText("2 games");

  await game.reload();
  await game.expectRows(rows);
  await game.expectStatistics("3 2 67% 1 1 1");
  expect(await game.database(({ store, done }) => done(store("set-aside").count()))).toBe(0);
});
