import { WALL } from "../support/boards.js";
import { byFinger, byKeys, byMouse, chapter, playThrough } from "../support/course.js";
import { saolei } from "../support/servers.js";
import { expect, test } from "../support/test.js";

const CHAPTERS = ["basics", "patterns", "shapes", "guessing", "speed"];
const heading = (page) => page.getByRole("heading", { level: 1 });

test("a newcomer takes the offer, and finishes every lesson with the mouse", async ({ game, page }) => {
  await game.open();
  await game.press("Learn to play");
  await expect(heading(page)).toHaveText("What a number means");
  await playThrough(game, byMouse(game), CHAPTERS.flatMap(chapter));
  await page.reload();
  await expect(page.locator("#course-progress")).toHaveText(/^(\d\d) of \1 lessons done$/);
  await game.menu("Play");
  await expect(game.button("Learn to play")).toHaveCount(0);
});

test("the offer covers nothing, moves nothing, and is gone once declined", async ({ game }) => {
  await game.open();
  await expect(game.grid).toBeInViewport({ ratio: 1 });
  const box = await game.grid.boundingBox();
  await game.press("No thanks");
  expect(await game.grid.boundingBox()).toEqual(box);
  await game.reload();
  await expect(game.button("Learn to play")).toHaveCount(0);
});

test("the first lessons can be done by keyboard, and a screen reader hears each task and slip", async ({ game, page }) => {
  await game.open(undefined, "./#/learn/numbers");
  const [hands, exercises] = [byKeys(game), chapter("basics")];
  await playThrough(game, hands, exercises.slice(0, 4));
  await expect(game.heard).toHaveText(/^From now on .* Press F to flag, and Enter to open\. Ringed: row 4 column 4\.$/);
  await hands.open([2, 2]);
  await expect(game.heard).toHaveText(/^That cell is a mine\. .* Crossed: row 3 column 3\.$/);
  await playThrough(game, hands, exercises.slice(4, 14));
  await expect(heading(page)).toHaveText("Chords");
});

test.describe("on a phone, in Chinese", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, locale: "zh-CN", serviceWorkers: "allow" });

  test("flags and chords are taught by finger, offline", async ({ game, page, context }) => {
    await game.open();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    await game.open(undefined, "./#/learn/flags");
    await expect(page.locator("#lesson-how")).toHaveText("长按插旗，轻点翻开。");
    await expect(page.locator("#lesson-how")).toBeInViewport({ ratio: 1 });
    await playThrough(game, await byFinger(game), chapter("basics").slice(10, 16));
    await expect(heading(page)).toHaveText("第一局完整的游戏");
  });
});

test("the 1.5 click is recognised", async ({ game, page }) => {
  await game.open(undefined, "./#/learn/one-and-a-half-click");
  await game.hover([2, 2]);
  await page.mouse.down({ button: "right" });
  await game.hover([3, 2]);
  await page.mouse.down();
  await page.mouse.up();
  await page.mouse.up({ button: "right" });
  await expect(page.locator(".passed")).toHaveText("Well doneContinue");
});

test("a verdict that names a pattern links to its lesson, as the gallery does", async ({ game, page }) => {
  await game.open(WALL);
  await game.click([0, 3]);
  await game.click([1, 1]);
  await game.press("Next step");
  const [, name] = (await game.coach.textContent()).match(/the ([\d-]+) pattern/);
  await game.press("Lesson on this");
  await expect(heading(page)).toHaveText(name);
  await game.menu("Learn");
  await game.press(page.getByRole("link", { name: /^Pattern gallery/ }));
  await expect(page.locator(".pattern", { hasText: "Lesson: 1-2-2-1" }).getByRole("img")).toHaveAccessibleName(/Ticked: row 3 column 1, row 3 column 4\./);
  await game.press("Lesson: Holes");
  await expect(heading(page)).toHaveText("Holes");
});

test("puzzles of each kind are explained, and move the rating", async ({ game, page }) => {
  await game.open(undefined, "./#/learn/puzzles");
  await expect(page.locator("#practice-rating")).toHaveText("Rating 800");
  for (const [kind, task] of [["One number", "One number"], ["Two numbers", "Compare two"], ["Several numbers", "three or more"], ["Mine count", "counter"]]) {
    await game.press(kind);
    await expect(page.locator("#practice-task")).toContainText(task);
    await game.press("Give up");
    while ((await game.button("Next step").getAttribute("aria-disabled")) === "false") await game.press("Show why");
    await game.click((await game.cells(".mark-safe"))[0]);
    await expect(game.coach).toContainText("Right");
  }
  await game.press("Best guess");
  await expect(game.grid.locator(".mark-clue")).toHaveCount(3);
  await game.click((await game.cells(".mark-clue"))[0]);
  await expect(game.coach).toContainText("starred");
  await expect(page.locator("#practice-rating")).not.toHaveText("Rating 800");
});

test("a lost game comes back mirrored", async ({ game, page }) => {
  await game.open(WALL);
  await game.click([0, 3]);
  await game.click([1, 1]);
  await game.menu("Learn");
  await game.press(page.getByRole("link", { name: /^My mistakes/ }));
  await expect(page.locator("#practice-task")).toContainText("You lost a game here");
  await game.click([2, 1]);
  await expect(page.locator("#practice-streak")).toHaveText("It comes back in 3 days · Solved in a row: 1");
  await game.press("Next puzzle");
  await expect(page.getByRole("main")).toContainText("Nothing to practise today");
});

test("a rush ends after three minutes, and its misses can be studied", async ({ game, page }) => {
  await page.clock.install();
  await page.goto("./#/learn/rush");
  await game.press("Start");
  await game.ready();
  const rows = await game.rows();
  const position = `${rows[0].length}x${rows.length}x7\n${rows.join("\n").replaceAll(" ", "0")}\n`;
  const { safe } = JSON.parse(saolei(["solve", "-", "--json"], position));
  await game.click((await game.cells(".covered")).find((cell) => !safe.map(String).includes(String(cell))));
  await expect.poll(() => game.rows()).not.toEqual(rows);
  await page.clock.fastForward(171_000);
  await expect(page.locator("#rush-title")).toHaveText("Time is up");
  await game.press("Miss 1");
  await game.expectRows(rows);
});
