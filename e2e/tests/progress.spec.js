import { audit } from "../support/axe.js";
import { file } from "../support/files.js";
import { expect, test } from "../support/test.js";

/**
 * @param {string} player
 * @param {number} seconds
 * @returns {ReturnType<typeof file>} A Beginner win, with a wall of mines between two openings.
 */
function win(player, seconds) {
  const rows = ["0000*000*", ...Array(8).fill("0000*0000")].join("\n");
  const events = `0.00 lc (8 136)\n0.00 lr (8 136)\n${seconds}.00 lc (136 136)\n${seconds}.00 lr (136 136)\n`;
  return file(`${seconds}.rawvf`, `Player: ${player}\nWidth: 9\nHeight: 9\nBoard:\n${rows}\nEvents:\n${events}`);
}

test("imported games are claimed, charted, sorted and deleted", async ({ game, page }) => {
  const times = page.locator("#history-rows .time");
  await game.open();
  await game.menu("History");
  await game.pick("Import replays", [win("Mei", 9), win("<b>Li", 3), win("Mei", 7)]);
  await expect(page.getByLabel("<b>Li · 1 game")).not.toBeChecked();
  await page.getByLabel("Mei · 2 games").check();
  await game.press("Done");
  await game.press("Time");
  await expect(times).toHaveText(["3.000", "7.000", "9.000"]);

  await game.press(page.getByRole("button", { name: "Delete this game" }).nth(1));
  await expect(times).toHaveText(["3.000", "9.000"]);
  await page.reload();
  await game.press("Undo");
  await expect(times).toHaveCount(3);

  await game.press("Records");
  await expect(page.locator("#best-time .top")).toHaveText(/^7\.000.*imported$/);
  await audit(page, "Records");
  await game.press("Trends");
  await expect(page.getByRole("table", { name: "Time of each win" }).locator("tbody tr")).toHaveCount(2);
  await audit(page, "Trends");
  const chart = page.getByRole("group", { name: "Time of each win" });
  await chart.hover({ position: { x: 5, y: 5 } });
  await expect(chart).toContainText("9.000 s");
  await chart.press("End");
  await chart.press("Enter");
  await expect(page.getByText("Won in 7.000 s")).toBeVisible();
});
