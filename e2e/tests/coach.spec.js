import { COIN, SMALL, WALL } from "../support/boards.js";
import { saolei } from "../support/servers.js";
import { expect, test } from "../support/test.js";

const ONE_TWO_ONE = ["..*", "*.*", "...", "..."];

test("a hint comes in three steps, names its pattern, and matches the command line's", async ({ game, page }) => {
  await game.open(ONE_TWO_ONE);
  await game.click([0, 3]);
  await game.press("Hint");
  await expect(game.coach).toHaveText("There is a safe move. Can you find it?");
  expect(await game.cells(".mark")).toEqual([]);
  await game.press("Hint");
  await expect(game.coach).toHaveText("Look at the ringed numbers.");
  expect(await game.cells(".mark-safe")).toEqual([]);
  await game.press("Hint");
  await expect(game.coach).toContainText("1-2-1 pattern");
  await expect(game.heard).toContainText(/A: row 3 column \d/);
  while ((await game.cells(".mark-safe")).length === 0) await game.press("Next step");
  await expect(game.cell([1, 1])).toHaveAccessibleName("covered, ticked as safe");
  expect(saolei(["solve", "-"], "3x4x3\n...\n...\n121\n000\n").replace(/\s+/g, " ")).toContain("1-2-1 pattern");
  await page.getByRole("grid").press("Enter");
  await expect(game.cell([1, 1])).toHaveAccessibleName("3");
});

test("a wrong flag is pointed out, and a needed guess comes with its odds", async ({ game }) => {
  await game.open(ONE_TWO_ONE);
  await game.click([0, 3]);
  await game.flag([1, 1]);
  await game.press("Hint");
  await expect(game.coach).toContainText("flag is provably wrong");
  expect(await game.cells(".mark-fault")).toEqual([[1, 1]]);
  await game.open(COIN);
  await game.click([3, 0]);
  await game.press("Hint");
  await expect(game.coach).toContainText(/you have to guess.*50% chance of a mine.*winning from here is 50%/);
});

test("the odds follow the game, and undo takes moves back", async ({ game }) => {
  await game.open(SMALL);
  await game.click([0, 0]);
  await expect(game.button("Undo")).toBeDisabled();
  await game.press("Odds");
  await expect(game.cell([1, 1])).toHaveAccessibleName("covered, 33% chance of a mine");
  await game.click([1, 1]);
  await expect(game.cell([1, 0])).toHaveAccessibleName("covered, 50% chance of a mine");
  await game.press("Undo");
  await expect(game.cell([1, 1])).toHaveAccessibleName("covered, 33% chance of a mine");
});

for (const [verdict, board, play, mark] of [
  [/^Wrong flag/, WALL, (game) => game.flag([0, 1]).then(() => game.click([0, 2], { button: "middle" })), ".mark-fault"],
  [/^Known mine/, WALL, (game) => game.click([1, 1]), ".exploded.mark-mine"],
  [/^Needless guess: you took a risk of 20%/, WALL, (game) => game.click([0, 0]), ".mark-safe"],
  [/^Forced guess: .* risk of 25%, and nothing on offer was safer/, ["*...", "..*."], (game) => game.click([0, 0]), ".exploded"],
  [/^Forced guess: this 50\/50 was unavoidable/, COIN, (game) => game.click([0, 0]), ".exploded"],
]) {
  test(`a loss is explained unasked (${verdict.source.slice(1, 19)}), and can be taken back`, async ({ game }) => {
    await game.open(board);
    await game.click([3, board.length - 1]);
    await play(game);
    await expect(game.coach).toHaveText(verdict);
    expect(await game.cells(mark)).toHaveLength(1);
    await game.press("Take it back");
    await expect(game.status).toHaveText("Playing");
    await game.reload();
    await expect(game.status).toHaveText("Playing");
  });
}

test("a loss that is taken back stays a loss in the statistics", async ({ game }) => {
  await game.open();
  await game.lose();
  await game.press("Take it back");
  await game.clear(await game.peek());
  await expect(game.status).toHaveText(/^Won/);
  await game.expectStatistics("1 0 0% 0 1 -1");
});

test("the analysis board takes the current position, drawing and pasted text, and shows contradictions", async ({ game, page }) => {
  await game.open(ONE_TWO_ONE);
  await game.click([0, 3]);
  await game.press("Pause");
  await game.press("Analyse position");
  await expect(page.locator("#assumed")).toContainText("1 safe cell · 2 certain mines");
  await game.press("Draw");
  await game.press("3");
  await game.click([1, 2]);
  await expect(game.coach).toContainText("contradict each other");
  expect(await game.cells(".mark-fault")).toContainEqual([1, 2]);
  await page.keyboard.press("2");
  // A reason over several numbers opens at its first step.
  await expect(game.cell([0, 1])).toHaveAccessibleName("covered, hatched");
  await game.press("Next step");
  await expect(game.cell([0, 1])).toHaveAccessibleName(/^covered, (certain|known) mine$/);
  await page.getByLabel("Mines", { exact: true }).fill("9");
  await page.keyboard.press("Enter");
  await expect(game.coach).toContainText("cannot be met with 9 mines");

  await game.menu("Open a replay or board");
  await page.locator("#paste-text").fill("2x2x1\n1 .\n1 9");
  await game.press("Open");
  await expect(game.notice).toContainText("line 3, column 3");
  await page.locator("#paste-text").fill("2x2x1\n1 .\n1 h");
  await game.press("Open");
  await expect(game.coach).toContainText("winning from here is 50%");
  const { buffer } = await game.download(() => game.press("Save position"));
  expect(String(buffer)).toBe("2x2x1\n1H\n1H\n");
  await page.goBack();
  await page.goBack();
  await expect(game.status).toHaveText("Paused");
});

test("a screen reader hears each step of a hint with its places, and the verdict on a loss", async ({ game, page }) => {
  await game.open(ONE_TWO_ONE);
  await expect(game.heard).toHaveAttribute("aria-live", "polite");
  await game.click([0, 3]);
  const heardAsShown = async () => {
    await expect(game.heard).toContainText(await game.coach.textContent());
    const marked = await game.cells(".mark:not(.mark-known, .mark-cleared)");
    for (const [x, y] of marked) await expect(game.heard).toContainText(`row ${y + 1} column ${x + 1}`);
    return marked.length;
  };
  await page.keyboard.press("h");
  const steps = Number((await page.locator("#coach-count").textContent()).split("/")[1]);
  expect(steps).toBeGreaterThan(2);
  expect(await heardAsShown()).toBe(0);
  for (let step = 2; step <= steps; step++) {
    await page.keyboard.press("h");
    await expect(page.locator("#coach-count")).toHaveText(`${step}/${steps}`);
    expect(await heardAsShown()).toBeGreaterThan(0);
  }
  await game.click([0, 1]);
  await expect(game.heard).toContainText("Known mine");
  expect(await heardAsShown()).toBeGreaterThan(0);
});

test("help in a ranked game warns first, and only once", async ({ game, page }) => {
  await game.open();
  await game.begin();
  const warning = page.getByRole("main").getByText("this game will not count");
  await game.press("Odds");
  await expect(warning).toBeVisible();
  await game.press("Not now");
  expect(await game.cells(".odds")).toEqual([]);
  await expect(game.caption).not.toContainText("assisted");
  await game.accept("Hint");
  await game.press("Odds");
  await expect(game.grid.locator(".odds").first()).toBeVisible();
  await expect(warning).toBeHidden();
});

test("a loss on a large board shows the mine first, and then brings each step of its proof into view", async ({ game, page }) => {
  // A safe cell can be proved in the top left corner, and the far corner is a mine.
  const top = ["..*", "*.*"].map((row) => row.padEnd(100, "*"));
  await game.open([...top, ...Array(3).fill("....".padEnd(100, "*")), ...Array(94).fill("*.".repeat(50)), ".*".repeat(50)]);
  await game.click([0, 3]);
  await page.keyboard.press("Control+End");
  await page.keyboard.press("Enter");
  await expect(game.coach).toContainText("Needless guess");
  await expect(game.cell([99, 99])).toHaveAccessibleName(/^exploded mine/);
  await expect(game.cell([99, 99])).toBeInViewport({ ratio: 1 });
  while ((await game.button("Next step").getAttribute("aria-disabled")) === "false") {
    await game.press("Next step");
    const places = [...(await game.heard.textContent()).matchAll(/row (\d+) column (\d+)/g)];
    expect(places).not.toEqual([]);
    for (const [, row, column] of places) await expect(game.cell([column - 1, row - 1])).toBeInViewport({ ratio: 1 });
  }
  await expect(game.grid.locator(".mark-safe").first()).toBeInViewport();
});
