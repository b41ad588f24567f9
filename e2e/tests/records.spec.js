import { SMALL, minesOf } from "../support/boards.js";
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
    await expect(page.locator("#best-times li")).toHaveText([35, 40, 50].map((seconds) => `${seconds}.000 sJan 31, 2027`));
    await game.button("Reset…").click();
    await game.button("Cancel").click();
    await expect(page.locator("#best-times li")).toHaveCount(3);
    await game.button("Reset…").click();
    await game.button("Reset").click();
    await expect(page.locator("#best-times li")).toHaveCount(0);
    await game.button("History").click();
    await expect(page.locator("#history-count")).toHaveText("6 games");
  });
});

test("abandoning a started game is a loss, and unranked games are only in the history", async ({ game, page }) => {
  await game.open();
  await game.flag([0, 0]);
  await game.begin();
  await game.button("New game").click();
  await game.expectStatistics("1 0 0% 0 1 -1");

  const mines = await game.begin();
  await game.button("Odds").click();
  await game.clear(mines);
  await game.button("Retry this board").click();
  await game.clear(mines);
  await game.open(mines.toReversed());
  await game.clear(mines.toReversed());
  await game.custom(4, 4, 7);
  await game.click([1, 1]);
  await game.expectStatistics("1 0 0% 0 1 -1");
  await game.menu("History");
  await expect(page.locator("#history-rows small")).toHaveText(["Classic", "shared board", "retried", "assisted", "Classic"]);
  await page.locator("#history-level").selectOption("beginner");
  for (const [chart, points] of [["time", 3], ["rate", 4]]) {
    await expect(page.locator(`#chart-${chart}-line`)).toHaveAttribute("d", new RegExp(`^([ML][\\d. ]+h0){${points}}$`));
  }
  await page.locator("#history-level").selectOption("custom");
  await expect(page.locator("#history-count")).toHaveText("1 game");
  await page.locator("#history-mode").selectOption("fair");
  await expect(page.locator("#history-count")).toHaveText("0 games");
});

test("a reload brings back every state", async ({ game, page }) => {
  const survives = async () => {
    const state = async () => [await game.rows(), await game.status.textContent(), await page.locator("#caption").textContent()];
    const before = await state();
    await game.reload();
    expect(await state()).toEqual(before);
  };
  await game.open();
  await game.button("Intermediate").click();
  await game.flag([2, 2]);
  await survives();
  await game.click([8, 8]);
  await survives();
  await game.open(SMALL);
  await game.flag([1, 0]);
  await survives();
  await game.click([0, 0]);
  await game.button("Odds").click();
  await expect.poll(async () => Number(await game.clock.textContent())).toBeGreaterThanOrEqual(2);
  await survives();
  expect(Number(await game.clock.textContent())).toBeGreaterThanOrEqual(2);
  await expect(page.locator("#caption")).toContainText("shared");
  await game.button("Pause").click();
  await survives();
  await game.button("Resume").click();
  await game.click([0, 2]);
  await survives();
  await game.menu("History");
  await expect(page.locator("#history-count")).toHaveText("2 games");
});

test("a killed tab's game comes back in a new tab, still assisted", async ({ game, page, context }) => {
  await game.open();
  await game.begin();
  await game.button("Odds").click();
  await game.button("Odds").click();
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
  await expect(next.page.locator("#caption")).toContainText("assisted");
});

test("two tabs finishing at once both count, and one game resumed in both counts once", async ({ game, context }) => {
  const other = new Game(await context.newPage());
  await game.open();
  await other.open();
  const boards = [await game.begin(), await other.begin()];
  await Promise.all([game.clear(boards[0]), other.clear(boards[1])]);
  await game.expectStatistics("2 2 100% 2 0 2");

  for (const leave of [(twin, mines) => twin.clear(mines), (twin) => twin.button("New game").click()]) {
    const mines = await game.begin();
    const twin = new Game(await context.newPage());
    await twin.open();
    expect(await twin.rows()).toEqual(await game.rows());
    await leave(twin, mines);
    await twin.statistics();
    await game.clear(mines);
    await twin.page.close();
  }
  await game.expectStatistics("4 4 100% 4 0 4");
});

test("two tabs that share an unstarted game play two games", async ({ game, context }) => {
  await game.open();
  await game.button("Intermediate").click();
  await game.statistics();
  const other = new Game(await context.newPage());
  await other.open();
  for (const player of [game, other]) {
    await player.click([4, 4]);
    await player.click(minesOf(await player.peek())[0]);
  }
  await game.expectStatistics("2 0 0% 0 2 -2", "intermediate");
});

test("help in a second tab counts in the first", async ({ game, context }) => {
  await game.open();
  const mines = await game.begin();
  const other = new Game(await context.newPage());
  await other.open();
  await other.button("Odds").click();
  await expect.poll(() => game.page.evaluate(() => localStorage["saolei.helped"])).toBeTruthy();
  await game.clear(mines);
  await expect(game.page.locator("#result-note")).toHaveText("Not ranked: assisted");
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
  expect((await (await visit(SMALL)).rows())[0]).toBe(".F....");
  expect(await (await visit()).rows()).toEqual(rows);
});

test("a mode switch asks before it costs a ranked game", async ({ game, page }) => {
  await game.open();
  await game.begin();
  for (const [answer, status] of [["Cancel", "Playing"], ["Leave it", "Ready"]]) {
    await page.getByRole("switch", { name: "Fair" }).click();
    await game.button(answer).click();
    await expect(game.status).toHaveText(status);
  }
  await expect(page.getByRole("switch", { name: "Fair" })).toBeChecked();
});
