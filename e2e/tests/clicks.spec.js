import { safeOf } from "../support/boards.js";
import { expect, test } from "../support/test.js";

const RING = ["...", ".*.", "..."];

test("a win leads to its wasted clicks and to a shortest solution", async ({ game, page }) => {
  await game.open(RING);
  for (const cell of safeOf(RING)) await game.click(cell);
  await game.press(page.getByRole("link", { name: "8 clicks; 5 were enough" }));
  await game.press(page.getByRole("list", { name: "Wasted clicks" }).getByRole("button").first());
  await expect(game.coach).toContainText("missed a chord on the ringed cell");

  await game.button("Clicks").focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(page.locator("#clicks-summary")).toHaveText("A shortest solution: 5 clicks");
  await expect(game.button("Shortest")).toBeFocused();
  await expect(page).toHaveURL(/\/shortest$/);
});
