import { COIN, SMALL, WALL } from "../support/boards.js";
import { saolei } from "../support/servers.js";
import { expect, test } from "../support/test.js";

const ONE_TWO_ONE = ["..*", "*.*", "...", "..."];

test("a hint comes in three steps, names its pattern, and matches the command line's", async ({ game, page }) => {
  await game.open(ONE_TWO_ONE);
  await game.click([0, 3]);
  await game.button("Hint").click();
  await expect(game.coach).toHaveText("There is a safe move. Can you find it?");
  expect(await game.cells(".mark")).toEqual([]);
  await game.button("Hint").click();
  await expect(game.coach).toHaveText("Look at the ringed numbers.");
  expect(await game.cells(".mark-safe")).toEqual([]);
  await game.button("Hint").click();
  await expect(game.coach).toContainText("1-2-1 pattern");
  await expect(page.locator("#announcer")).toContainText(/A: row 3 column \d/);
  while ((await game.cells(".mark-safe")).length === 0) await game.button("Next step").click();
  await expect(game.cell([1, 1])).toHaveAccessibleName("covered, ticked as safe");
  expect(saolei(["solve", "-"], "3x4x3\n...\n...\n121\n000\n").replace(/\s+/g, " ")).toContain("1-2-1 pattern");
  await page.getByRole("grid").press("Enter");
  await expect(game.cell([1, 1])).toHaveAccessibleName("3");
});

test("a wrong flag is pointed out, and a needed guess comes with its odds", async ({ game }) => {
  await game.open(ONE_TWO_ONE);
  await game.click([0, 3]);
  await game.flag([1, 1]);
  await game.button("Hint").click();
  await expect(game.coach).toContainText("flag is provably wrong");
  expect(await game.cells(".mark-fault")).toEqual([[1, 1]]);
  await game.open(COIN);
  await game.click([3, 0]);
  await game.button("Hint").click();
  await expect(game.coach).toContainText(/you have to guess.*50% chance of a mine.*winning from here is 50%/);
});

test("the odds follow the game, and undo takes moves back", async ({ game }) => {
  await game.open(SMALL);
  await game.click([0, 0]);
  await expect(game.button("Undo")).toBeDisabled();
  await game.button("Odds").click();
  await expect(game.cell([1, 1])).toHaveAccessibleName("covered, 33% chance of a mine");
  await game.click([1, 1]);
  await expect(game.cell([1, 0])).toHaveAccessibleName("covered, 50% chance of a mine");
  await game.button("Undo").click();
  await expect(game.cell([1, 1])).toHaveAccessibleName("covered, 33% chance of a mine");
});

for (const [verdict, board, play, mark] of [
  [/^Wrong flag/, WALL, (game) => game.flag([0, 1]).then(() => game.click([0, 2], { button: "middle" })), ".mark-fault"],
  [/^Known mine/, WALL, (game) => game.click([1, 1]), ".mark-fault"],
  [/^Needless guess: you took a 20% risk/, WALL, (game) => game.click([0, 0]), ".mark-safe"],
  [/^Forced guess: .* 50% risk, and nothing on offer was safer/, COIN, (game) => game.click([0, 0]), ".exploded"],
]) {
  test(`a loss is explained unasked (${verdict.source.slice(1, 11)}), and can be taken back`, async ({ game }) => {
    await game.open(board);
    await game.click([3, board.length - 1]);
    await play(game);
    await expect(game.coach).toHaveText(verdict);
    expect(await game.cells(mark)).toHaveLength(1);
    await game.button("Take it back").click();
    await expect(game.status).toHaveText("Playing");
    await game.reload();
    await expect(game.status).toHaveText("Playing");
  });
}

test("a loss that is taken back stays a loss in the statistics", async ({ game }) => {
  await game.open();
  await game.lose();
  await game.button("Take it back").click();
  await game.clear(await game.peek());
  await expect(game.status).toHaveText(/^Won/);
  await game.expectStatistics("1 0 0% 0 1 -1");
});

test("the analysis board takes the current position, drawing and pasted text, and shows contradictions", async ({ game, page }) => {
  await game.open(ONE_TWO_ONE);
  await game.click([0, 3]);
  await game.button("Pause").click();
  await game.menu("Analysis board");
  await expect(game.coach).toContainText("Safe cells: 1. Certain mines: 2.");
  await game.button("3").click();
  await game.click([1, 2]);
  await expect(game.coach).toContainText("contradict each other");
  expect(await game.cells(".mark-fault")).toContainEqual([1, 2]);
  await page.keyboard.press("2");
  await expect(game.cell([0, 1])).toHaveAccessibleName("covered, certain mine");
  await page.locator("#analysis-mines").fill("9");
  await page.keyboard.press("Enter");
  await expect(game.coach).toContainText("cannot be met with 9 mines");

  await game.button("Open or paste").click();
  await page.locator("#paste-text").fill("2x2x1\n1 .\n1 x");
  await game.button("Open").click();
  await expect(game.notice).toContainText("line 3, column 3");
  await page.locator("#paste-text").fill("2x2x1\n1 .\n1 h");
  await game.button("Open").click();
  await expect(game.coach).toContainText("winning from here is 50%");
  const { buffer } = await game.download(() => game.button("Save position").click());
  expect(String(buffer)).toBe("2x2x1\n1H\n1H\n");
  await game.button("Back to the game").click();
  await expect(game.status).toHaveText("Paused");
});

test("practice sets puzzles of each kind, and from the player's own mistakes", async ({ game, page }) => {
  await game.open(WALL);
  await game.menu("Practice");
  await game.button("My mistakes").click();
  await expect(game.notice).toContainText("nothing to practise");
  for (const [kind, task] of [["One number", "One number"], ["Two numbers", "Compare two"], ["Several numbers", "three or more"], ["Mine count", "counter"]]) {
    await game.button(kind).click();
    await expect(game.coach).toContainText(task);
    do await game.button("Show why").click();
    while ((await page.locator("#coach-next").getAttribute("aria-disabled")) === "false");
    await game.click((await game.cells(".mark-safe"))[0]);
    await expect(game.coach).toContainText("Right");
  }
  await game.button("Back to the game").click();
  await game.click([0, 3]);
  await game.click([1, 1]);
  await game.menu("Practice");
  await game.button("My mistakes").click();
  await game.expectRows([".....", ".....", "11211", "     "]);
  await game.click([2, 1]);
  await expect(page.locator("#practice-streak")).toHaveText("Solved in a row: 1");
  await game.click([0, 0]);
  await expect(game.coach).toContainText("could be a mine");
});
