import { cellsOf, minesOf } from "../support/boards.js";
import { Game } from "../support/game.js";
import { saolei } from "../support/servers.js";
import { expect, test } from "../support/test.js";

const noGuess = (page) => page.getByRole("switch", { name: "No-guess" });

/** The command line's answer for the position on the page. */
async function solve(game, mines) {
  const rows = (await game.rows()).map((row) => row.replaceAll(" ", "0").replaceAll("F", "."));
  return JSON.parse(saolei(["solve", "--stream"], JSON.stringify({ mines, rows })));
}

test("the solver is not downloaded until it is needed", async ({ game, page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await game.open();
  await game.win();
  expect(fetched.filter((url) => url.includes("worker"))).toEqual([]);
});

test("a no-guess Expert board is won by following hints alone", async ({ game, page }) => {
  await game.open();
  await noGuess(page).click();
  await game.button("Expert").click();
  await game.click([0, 0]);
  await expect(game.status).toHaveText("Playing");
  while ((await game.status.textContent()) === "Playing") {
    await page.keyboard.press("h");
    await page.waitForFunction(() => !document.querySelector("#coach").hidden && !document.querySelector("#coach-text").textContent.startsWith("Ask"));
    await expect(game.coach).toContainText("There is a safe move");
    const steps = Number((await page.locator("#coach-count").textContent()).split("/")[1]);
    for (let step = 1; step < steps; step++) {
      await page.keyboard.press("h");
      for (const mine of await game.cells(".mark-mine.covered")) await game.flag(mine);
    }
    for (const safe of await game.cells(".mark-safe")) await game.click(safe);
  }
  await expect(game.status).toHaveText(/^Won/);
});

test("no-guess games have the grade asked for, and their own statistics", async ({ game, page }) => {
  await game.open();
  await noGuess(page).click();
  await page.getByLabel("Grade of no-guess boards").selectOption("hard");
  const mines = await game.begin();
  await expect(page.locator("#caption")).toHaveText("Beginner · No-guess · Hard");
  await game.clear(mines);
  await game.expectStatistics("1 1 100% 1 0 1", "beginner", "no-guess");
  await game.expectStatistics("0 0 0% 0 0 0");
});

test("an impossible no-guess request gets advice, never an ordinary board", async ({ game, page }) => {
  await game.open();
  await noGuess(page).click();
  await game.custom(251, 10, 100);
  await game.click([1, 1]);
  await expect(game.notice).toContainText("at most 250×250");
  await expect(game.status).toHaveText("Ready");
});

test("waiting for the solver never blocks input, and can be cancelled", async ({ game, page, context }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await context.route("**/worker-*.wasm", (route) => held.then(() => route.continue()).catch(() => {}));
  await game.open();
  await noGuess(page).click();
  await game.click([4, 4]);
  await game.button("Cancel").click();
  await game.flag([0, 0]);
  await expect(game.cell([0, 0])).toHaveAccessibleName("flag");
  await expect(game.status).toHaveText("Ready");
  release();
  await game.click([4, 4]);
  await expect(game.cell([4, 4])).toHaveAccessibleName("empty");
});

test("a seed gives the same no-guess board in the page as on the command line", async ({ game, page }) => {
  await page.addInitScript(() => (crypto.getRandomValues = (bytes) => Object.assign(bytes.fill(0), [42])));
  await game.open();
  await noGuess(page).click();
  for (const size of ["30x16/99", "30x16/170"]) {
    await game.custom(...size.split(/\D/));
    await game.click([3, 5]);
    await expect(game.status).toHaveText("Playing");
    const board = JSON.parse(saolei(["generate", "--size", size, "--no-guess", "--start", "3,5", "--seed", "42", "--json"]));
    expect(await game.peek()).toEqual(board.rows);
  }
});

test("the daily board is the same for everyone, has a marked start, and keeps a streak", async ({ game, page, browser, baseURL }) => {
  const openDaily = async (player, date) => {
    await player.page.clock.setFixedTime(new Date(date));
    await player.menu("Daily boards");
    await player.page.locator("#daily").getByRole("button", { name: /^Beginner/ }).click();
    await expect(player.page.getByRole("gridcell", { name: "covered, start here" })).toBeVisible();
    return player.peek();
  };
  const other = new Game(await browser.newPage({ baseURL, timezoneId: "Asia/Tokyo" }));
  await other.open();
  const theirs = await openDaily(other, "2027-03-01T03:00:00Z");
  await other.page.close();

  await game.open();
  for (const [date, streak] of [["2027-03-01", "1 day"], ["2027-03-02", "2 days"], ["2027-03-04", "1 day"]]) {
    const mines = await openDaily(game, `${date}T12:00:00`);
    expect(mines.join() === theirs.join()).toBe(date === "2027-03-01");
    await game.click(minesOf(mines)[0]);
    await expect(game.notice).toHaveText("Start at the cell with the target.");
    await game.click((await game.cells(".mark-start"))[0]);
    await game.clear(mines);
    await game.menu("Daily boards");
    await expect(page.locator("#daily-beginner")).toHaveText(`Cleared · Streak: ${streak}`);
    await page.keyboard.press("Escape");
  }
});

test("Fair mode forgives a forced guess, not a needless one, and its records stay consistent", async ({ game, page }) => {
  await game.open();
  await game.options({ "First click": "safe" });
  await page.getByRole("switch", { name: "Fair" }).click();
  const startWhere = async (wanted) => {
    for (;;) {
      const mines = await game.begin();
      const answer = await solve(game, 10);
      const guess = minesOf(mines).find(([x, y]) => answer.probabilities[y][x] < 1);
      if (guess && wanted(answer)) return guess;
    }
  };
  const mine = await startWhere((answer) => answer.safe.length === 0);
  await game.click(mine);
  await expect(game.cell(mine)).toHaveAccessibleName(/^(empty|\d)$/);
  const rows = await game.rows();
  await game.reload();
  expect(await game.rows()).toEqual(rows);
  await game.clear(await game.peek());
  await game.button("Download").click();
  const replay = await game.download(() => page.getByRole("button", { name: /^EVF/ }).click());
  expect(JSON.parse(saolei(["inspect", "--json", "-"], replay.buffer))).toMatchObject({ won: true });
  await page.keyboard.press("Escape");
  expect(await game.statistics("beginner", "fair")).toMatch(/^\d+ [1-9]/);

  await game.click(await startWhere((answer) => answer.safe.length > 0));
  await expect(game.coach).toContainText("Needless guess");
});

test("the solver can be watched playing a game out", async ({ game, page }) => {
  await game.open();
  await noGuess(page).click();
  await game.menu("Watch the solver play");
  await expect(game.status).toHaveText(/^Won/, { timeout: 60_000 });
  expect(cellsOf(await game.rows(), (c) => c === "F")).toHaveLength(10);
  await expect(page.locator("#result-note")).toHaveText("Not ranked: assisted");
});
