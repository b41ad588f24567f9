import { Game } from "../support/game.js";
import { expect, test } from "../support/test.js";

for (const [where, owner, method] of [["in the game", "Performance", "now"], ["in drawing", "Element", "setAttribute"]]) {
  // The usual `game` would fail the test at the exception.
  test(`an exception ${where} shows the crash notice, and the game comes back`, async ({ page }) => {
    const game = new Game(page);
    await game.open();
    const mines = await game.begin();
    const rows = await game.rows();
    const sabotage = ([owner, method]) => {
      const [{ prototype }, working] = [window[owner], window[owner].prototype[method]];
      prototype[method] = () => {
        prototype[method] = working;
        throw new Error("forced");
      };
    };
    await page.evaluate(sabotage, [owner, method]);
    await page.keyboard.press("F1");
    const notice = page.getByRole("alertdialog", { name: "Something went wrong" });
    await expect(notice).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(notice).toBeVisible();
    await Promise.all([page.waitForEvent("load"), game.button("Reload").click()]);
    await game.expectRows(rows);
    await game.clear(mines);
    await game.expectStatistics("1 1 100% 1 0 1");
  });
}
