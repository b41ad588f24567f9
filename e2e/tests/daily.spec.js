import { minesOf } from "../support/boards.js";
import { Game } from "../support/game.js";
import { expect, test } from "../support/test.js";

const standing = (page) => page.locator("#daily-beginner");

test("the daily board is the same for everyone, has a marked start, and keeps a streak", async ({ game, page, browser, baseURL }) => {
  const openDaily = async (player, date) => {
    await player.page.clock.setFixedTime(new Date(date));
    const mines = await player.daily();
    await expect(player.page.getByRole("gridcell", { name: "covered, start here" })).toBeVisible();
    return mines;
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
    await expect(game.notice).toHaveText("Everyone starts this board at the same cell.");
    await game.start();
    await game.clear(mines);
    await game.menu("Daily");
    await expect(standing(page)).toHaveText(new RegExp(`^Cleared in [\\d.]+ s · Streak: ${streak}$`));
    await game.menu("Play");
  }
});

test("a past board is reached from the calendar, is marked as late, and its result can be shared", async ({ game, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.clock.setFixedTime(new Date("2027-03-01T12:00:00"));
  await page.goto("./#/daily");
  await expect(game.button("Next month")).toBeDisabled();
  await game.press("Previous month");
  await expect(page.locator("#calendar-month")).toHaveText("February 2027");
  await game.press("Feb 14, 2027");
  await game.press(page.getByRole("link", { name: /^Beginner/ }));
  await game.ready();
  const mines = await game.peek();
  await game.start();
  await game.clear(mines);
  await expect(game.note).toHaveText("Not ranked: played after its day");
  await game.press("Share your result");
  await expect(game.notice).toContainText("copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^Saolei daily 2027-02-14\n.* Beginner: played late\nhttp.*#\/daily\/2027-02-14$/);
  await game.press("Calendar");
  await expect(game.button("Feb 14, 2027 · Beginner: Played late")).toHaveAttribute("aria-current", "page");
});

test.describe("when the day changes", () => {
  test.use({ timezoneId: "Asia/Shanghai" });
  test.beforeEach(async ({ game, page }) => {
    await page.clock.install({ time: new Date("2027-03-01T23:00:00+08:00") });
    await game.open();
  });
  const sleepUntil = (page, time) => page.clock.pauseAt(new Date(`${time}+08:00`)).then(() => page.clock.resume());

  test("the open list turns to the new boards at local midnight, and the streak lasts one more day", async ({ game, page }) => {
    const mines = await game.daily();
    await game.start();
    await game.clear(mines);
    await expect(game.note).toContainText("Day 1 of your streak");
    await game.press("Today’s boards");
    await page.clock.pauseAt(new Date("2027-03-01T23:59:58+08:00"));
    await expect(page.locator(".date")).toHaveText("Mar 1, 2027");
    await page.clock.runFor(3000);
    await expect(page.locator(".date")).toHaveText("Mar 2, 2027");
    await expect(standing(page)).toHaveText("Not played yet · Streak: 1 day");
    await expect(page.getByRole("link", { name: /^Beginner/ })).toHaveAttribute("href", "#/daily/2027-03-02/beginner");
    await sleepUntil(page, "2027-03-03T08:00:00");
    await expect(standing(page)).toHaveText("Not played yet · Streak: 0 days");
  });

  test("a board begun before midnight counts for its own day", async ({ game, page }) => {
    const mines = await game.daily();
    await game.start();
    await sleepUntil(page, "2027-03-02T00:01:00");
    await game.menu("Daily");
    await game.press("Mar 1, 2027 · Beginner");
    await game.clear(mines);
    await expect(game.note).toContainText("Day 1 of your streak");
    const next = await game.daily();
    await game.start();
    await game.clear(next);
    await expect(game.note).toContainText("Day 2 of your streak");
  });
});
