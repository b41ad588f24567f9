import { expect, test } from "../support/test.js";

test("a 1,000 x 1,000 board floods from one click", async ({ game, page }) => {
  await game.open();
  await game.custom(1000, 1000, 1);
  await game.click([3, 3]);
  await expect(game.cell([3, 3])).toHaveAccessibleName("empty");
  await page.keyboard.press("Control+End");
  await expect(game.cell([990, 990])).not.toHaveAccessibleName("covered");
  expect(await page.getByRole("gridcell").count()).toBeLessThan(1500);
});

test("a move on a huge board saves a few bytes, and comes back after a reload", async ({ game, page }) => {
  await game.open();
  await game.custom(1000, 1000, 300_000);
  await game.click([3, 3]);
  await page.mouse.wheel(5600, 2800);
  await game.flag([210, 110]);
  await expect(game.cell([210, 110])).toHaveAccessibleName("flag");
  const sizes = await game.database(async ({ store, done }) => (await done(store("journals").getAll(IDBKeyRange.bound(["journal "], ["journal~"])))).map((bytes) => bytes.length));
  expect(Math.max(...sizes.slice(1))).toBeLessThan(100);
  await game.reload();
  await expect(game.counter).toHaveAccessibleName("Mines left: 299999");
  await expect(game.cell([210, 110])).toHaveAccessibleName("flag");
});

test("Ctrl with the wheel zooms about the pointer", async ({ game, page }) => {
  await game.open();
  await game.custom(200, 200, 5000);
  await game.hover([20, 12]);
  const before = await game.point([20, 12]);
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -100);
  await expect.poll(async () => (await game.cell([20, 12]).boundingBox()).width).toBeGreaterThan(28);
  const after = await game.point([20, 12]);
  expect(Math.hypot(after[0] - before[0], after[1] - before[1])).toBeLessThan(3);
});
