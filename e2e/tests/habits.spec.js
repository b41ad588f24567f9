import { audit } from "../support/axe.js";
import { file } from "../support/files.js";
import { expect, test } from "../support/test.js";

/**
 * @param {number} seconds
 * @returns {ReturnType<typeof file>} A game that is lost on a mine of a 1-2-1, after so long.
 */
function loss(seconds) {
  const events = `0.00 lc (8 56)\n0.00 lr (8 56)\n${seconds}.00 lc (40 24)\n${seconds}.00 lr (40 24)\n`;
  return file(`${seconds}.rawvf`, `Player: Mei\nWidth: 7\nHeight: 4\nBoard:\n0*000*0\n*0*0*0*\n0000000\n0000000\nEvents:\n${events}`);
}

test("advice leads to a moment of a replay and to a drill", async ({ game, page }) => {
  await game.open();
  await game.menu("History");
  await game.pick("Import replays", Array.from({ length: 10 }, (_, i) => loss(10 + i)));
  await game.press("Yes, that is me");
  await game.press("Habits");
  const advice = page.locator("#advice > li");
  await expect(advice.getByRole("heading")).toHaveText(["Opening a known mine"]);
  await audit(page);

  await game.press(advice.getByRole("list", { name: "Moments to watch" }).getByRole("link").first());
  await expect(page.getByText("Lost after 19.000 s")).toBeVisible();
  await expect(game.coach).toContainText("mine");
  await audit(page);
  await page.setViewportSize({ width: 390, height: 600 });
  await page.reload();
  await expect(game.coach).toBeInViewport();
  await expect(page.getByRole("button", { name: "Play", exact: true })).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("slider")).toBeInViewport();
  await page.goBack();

  await game.choose("Period", "days-7");
  await expect(page.getByText("No game fits this choice")).toBeVisible();
  await game.choose("Period", "all");

  await game.press(advice.getByRole("link", { name: "Drill it" }));
  await expect(page.locator(".overlay .drill-area")).toBeVisible();
  await game.click([3, 1]);
  await expect(page.locator("#drill-remark")).toContainText("You took");
  await game.press("Show why");
  await expect(game.coach).toBeInViewport();
  await expect(page.getByText("1/10")).toBeInViewport({ ratio: 1 });
  await audit(page);
});
