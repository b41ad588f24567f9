// One tab owns a game.
import { minesOf, safeOf } from "../support/boards.js";
import { expect, test } from "../support/test.js";

const ELSEWHERE = "Paused: open in another tab";

/** Begins a game in the first tab, and opens a second. */
async function twoTabs(game) {
  await game.open();
  await game.press("Intermediate");
  const mines = await game.begin();
  const other = await game.newTab();
  await expect(other.status).toHaveText(ELSEWHERE);
  return [other, mines];
}

async function takeOver(taker, owner) {
  const rows = await owner.rows();
  await taker.press("Play here");
  await taker.expectRows(rows);
  await expect(owner.status).toHaveText(ELSEWHERE);
}

test("a game played on in a second tab comes back to the first when that closes, as it was left", async ({ game }) => {
  const [other, mines] = await twoTabs(game);
  await takeOver(other, game);
  const before = await other.rows();
  await other.click(safeOf(mines).find(([x, y]) => before[y][x] === "."));
  const rows = await other.rows();
  expect(rows).not.toEqual(before);
  await other.peek();
  await other.page.close();
  await game.expectRows(rows);
  await game.reload();
  expect(await game.rows()).toEqual(rows);
});

test("a game won in a second tab cannot be won again in the first, and counts once", async ({ game }) => {
  const [other, mines] = await twoTabs(game);
  await takeOver(other, game);
  await other.clear(mines);
  await expect(other.note).toHaveText("New best time");
  await game.press("Play here");
  await expect(game.status).toHaveText(/^(Won|Ready)/);
  await game.expectStatistics("1 1 100% 1 0 1", "intermediate");
});

test("another level in a second tab costs the first nothing, and two tabs finishing at once both count", async ({ game }) => {
  await game.open();
  await game.press("Intermediate");
  const mines = await game.begin();
  const other = await game.newTab();
  await other.press("Beginner");
  const theirs = await other.begin();
  await other.expectStatistics("0 0 0% 0 0 0", "intermediate");
  await expect(game.status).toHaveText("Playing");
  await Promise.all([game.clear(mines), other.clear(theirs)]);
  await game.expectStatistics("1 1 100% 1 0 1");
  await other.expectStatistics("1 1 100% 1 0 1", "intermediate");
});

test("a second tab cannot show the mines of a game that goes on in the first", async ({ game }) => {
  const [other, mines] = await twoTabs(game);
  await other.page.keyboard.press("r");
  await expect(other.status).toHaveText(ELSEWHERE);
  await takeOver(other, game);
  await other.page.keyboard.press("r");
  await other.click(minesOf(mines)[0]);
  await expect(other.status).toHaveText(/^Lost/);
  await other.expectStatistics("1 0 0% 0 1 -1", "intermediate");
  await other.page.close();
  await expect(game.status).toHaveText(/^(Lost|Ready)/);
  await game.expectStatistics("1 0 0% 0 1 -1", "intermediate");
});

test("two tabs that share an unstarted game play two games", async ({ game }) => {
  await game.open();
  await game.press("Intermediate");
  await game.statistics();
  for (const player of [game, await game.newTab()]) {
    await player.click([4, 4]);
    await player.click(minesOf(await player.peek())[0]);
  }
  await game.expectStatistics("2 0 0% 0 2 -2", "intermediate");
});

test("help in a second tab counts in the first", async ({ game }) => {
  const [other, mines] = await twoTabs(game);
  await takeOver(other, game);
  await other.accept("Odds");
  await game.press("Play here");
  await expect(game.status).toHaveText("Playing");
  await game.clear(mines);
  await expect(game.note).toHaveText("Not ranked: assisted");
});
