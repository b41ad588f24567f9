import { SMALL } from "../support/boards.js";
import { Game } from "../support/game.js";
import { expect, test } from "../support/test.js";

test.describe("east of Greenwich", () => {
  test.use({ timezoneId: "Asia/Shanghai" });
  test("statistics follow the worked example, with local dates, and reset asks first", async ({ game, page }) => {
    await page.clock.install({ time: new Date("2027-01-30T17:00:00Z") });
    await game.open();
    await page.clock.pauseAt(new Date("2027-01-30T18:00:00Z"));
    for (const seconds of [40, 35, 0, 0, 0, 50]) {
      await page.clock.runFor(1000);
      if (seconds === 0) {
        await game.lose();
        continue;
      }
      const mines = await game.begin();
      await page.clock.runFor(seconds * 1000);
      await game.clear(mines);
    }
    await expect.poll(() => game.figures("result-figures")).toMatchObject({ Time: "50.000", "Best time": "35.000", Played: "6", Won: "3", "Win rate": "50%" });
    await game.expectStatistics("6 3 50% 2 3 1");
    await page.keyboard.press("F4");
    await expect(page.locator("#best-times li")).toHaveText([35, 40, 50].map((seconds) => new RegExp(`^${seconds}.000 s.*Jan 31, 2027$`)));
    await game.press("Reset…");
    await game.press("Cancel");
    await expect(page.locator("#best-times li")).toHaveCount(3);
    await game.press("Reset…");
    await game.press("Reset");
    await expect(page.locator("#best-times li")).toHaveCount(0);
    await game.press("History");
    await expect(game.listed).toHaveText("6 games");
  });
});

test("abandoning a started game is a loss, and unranked games are only in the history", async ({ game, page }) => {
  await game.open();
  await game.flag([0, 0]);
  await game.begin();
  await game.press("New game");
  await game.expectStatistics("0 0 0% 0 0 0");
  const mines = await game.begin();
  await game.expectStatistics("1 0 0% 0 1 -1");

  await game.accept("Odds");
  await game.clear(mines);
  await game.press("Retry this board");
  await game.clear(mines);
  await game.open(mines.toReversed());
  await game.clear(mines.toReversed());
  await game.custom(4, 4, 7);
  await game.click([1, 1]);
  await game.expectStatistics("1 0 0% 0 1 -1");
  await game.menu("History");
  await expect(page.locator("#history-rows small")).toHaveText(["Classic", "shared board", "retried", "assisted", "Classic"]);
  await game.press("Trends");
  await game.choose("Level", "beginner");
  const charted = page.getByRole("table", { name: "Time of each win" }).locator("tbody tr");
  await expect(charted).toHaveCount(1);
  await page.getByLabel("Include 2 games with help").check();
  await expect(charted).toHaveCount(3);
  await game.press("History");
  await game.choose("Level", "custom");
  await expect(game.listed).toHaveText("1 game");
  await game.choose("Mode", "fair");
  await expect(game.listed).toHaveText("0 games");
});

test("a reload brings back every state", async ({ game }) => {
  const survives = async () => {
    const state = async () => [await game.rows(), await game.status.textContent(), await game.caption.textContent()];
    const before = await state();
    await game.reload();
    expect(await state()).toEqual(before);
  };
  await game.open();
  await game.press("Intermediate");
  await game.flag([2, 2]);
  await survives();
  await game.click([8, 8]);
  await survives();
  await game.open(SMALL);
  await game.flag([1, 0]);
  await survives();
  await game.click([0, 0]);
  await game.press("Odds");
  await expect.poll(async () => Number(await game.clock.textContent())).toBeGreaterThanOrEqual(2);
  await survives();
  expect(Number(await game.clock.textContent())).toBeGreaterThanOrEqual(2);
  await expect(game.caption).toContainText("shared");
  await game.press("Pause");
  await survives();
  await game.press("Resume");
  await game.click([0, 2]);
  await survives();
  await game.menu("History");
  await expect(game.listed).toHaveText("1 game");
});

test("a killed tab's game comes back in a new tab, still assisted", async ({ game, page, context }) => {
  await game.open();
  await game.begin();
  await game.accept("Odds");
  await game.press("Odds");
  const [[x, y]] = await game.cells("[aria-label=covered]");
  await game.flag([x, y]);
  const rows = await game.rows();
  await game.peek();
  const session = await context.newCDPSession(page);
  await Promise.all([page.waitForEvent("crash"), void session.send("Page.crash").catch(() => {})]);
  await page.close();
  const next = new Game(await context.newPage());
  await next.open();
  expect(await next.rows()).toEqual(rows);
  await expect(next.caption).toContainText("assisted");
});

test("a link in a new tab leaves the saved game for later, and resumes its own", async ({ game, page, context }) => {
  await game.open();
  await game.begin();
  const rows = await game.rows();
  await page.close();
  const visit = async (board) => {
    const visitor = new Game(await context.newPage());
    await visitor.open(board);
    return visitor;
  };
  const linked = await visit(SMALL);
  await linked.flag([1, 0]);
  await linked.expectStatistics("0 0 0% 0 0 0");
  await linked.page.close();
  expect((await (await visit(SMALL)).rows())[0]).toBe(".F....");
  expect(await (await visit()).rows()).toEqual(rows);
});

test("leaving puts a game aside, and Back to your game restores it, even after a reload", async ({ game, page }) => {
  await game.open();
  const mines = await game.begin();
  const rows = await game.rows();
  const fair = page.getByRole("switch", { name: "Fair" });
  const leavings = [() => page.keyboard.press("r"), () => game.press("Beginner"), () => game.toggle("Fair").then(() => expect(fair).toBeChecked())];
  for (const leave of leavings) {
    await leave();
    await expect(game.status).toHaveText("Ready");
    await game.press("Back to your game");
    await game.expectRows(rows);
  }
  await expect(fair).not.toBeChecked();
  await page.keyboard.press("n");
  await game.expectStatistics("0 0 0% 0 0 0");
  await game.reload();
  await game.press("Back to your game");
  await game.clear(mines);
  await game.expectStatistics("1 1 100% 1 0 1");
});
