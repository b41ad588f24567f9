import { SMALL, link, minesOf } from "../support/boards.js";
import { expect, test } from "../support/test.js";

for (const [level, width, height, mines] of [["Beginner", 9, 9, 10], ["Intermediate", 16, 16, 40], ["Expert", 30, 16, 99]]) {
  test(`${level} can be won and lost`, async ({ game, page }) => {
    await game.open();
    await game.press(level);
    await expect(page.getByRole("gridcell")).toHaveCount(width * height);
    await expect(game.counter).toHaveAccessibleName(`Mines left: ${mines}`);
    await game.win();
    expect(await game.cells("[aria-label=flag]")).toHaveLength(mines);
    await expect(game.counter).toHaveAccessibleName("Mines left: 0");
    await expect(game.frame).toHaveAttribute("data-mood", "won");
    await game.lose();
    expect(await game.cells("[aria-label=mine]")).toHaveLength(mines - 1);
    await expect(game.frame).toHaveAttribute("data-mood", "lost");
    await game.expectStatistics("2 1 50% 1 1 -1", level.toLowerCase());
  });
}

test("the Custom form names the field at fault, never clamps, and reads full-width digits", async ({ game, page }) => {
  await game.open();
  for (const [values, field, message] of [
    [[1, 9, 5], "#width", "Width must be a whole number from 2 to 1000."],
    [[9, 1001, 5], "#height", "Height must be a whole number from 2 to 1000."],
    [[9, 9, 73], "#mines", "Mines must be a whole number from 1 to 72."],
    [[2, 2, 1], "#mines", /set First click to Safe/],
  ]) {
    await game.custom(...values);
    await expect(page.locator("#custom-error")).toHaveText(message);
    await expect(page.locator(field)).toBeFocused();
    await page.keyboard.press("Escape");
    await expect(page.getByRole("gridcell")).toHaveCount(81);
  }
  await game.custom("１２", " 7 ", "２０");
  await expect(page.getByRole("gridcell")).toHaveCount(84);
  await expect(game.counter).toHaveAccessibleName("Mines left: 20");
});

test("the first click opens an area, or with the XP rule only itself, and can win", async ({ game }) => {
  await game.open();
  await game.custom(4, 4, 7);
  await game.click([1, 1]);
  await game.expectRows(["  2F", "  3F", "235F", "FFFF"]);
  await expect(game.status).toHaveText("Won in 0.000 seconds");
  await game.options({ "First click": "safe" });
  await game.custom(2, 2, 3);
  await game.click([1, 0]);
  await game.expectRows(["F3", "FF"]);
});

test("a fixed board is never altered, so its first click can lose", async ({ game }) => {
  await game.open(SMALL);
  await game.click([1, 0]);
  await expect(game.status).toHaveText(/^Lost/);
});

test("a flood stops at flags, passes question marks, and marks cycle", async ({ game }) => {
  await game.open(SMALL);
  await game.flag([0, 4]);
  await game.flag([0, 4]);
  expect((await game.rows())[4]).toBe("......");
  await game.options({ "Question marks": true });
  await game.flag([5, 1]);
  await game.flag([3, 1]);
  await game.flag([3, 1]);
  await game.click([5, 1]);
  await game.expectRows(["......", "...?.F", "......", "......", "......"]);
  await expect(game.status).toHaveText("Ready");
  await expect(game.counter).toHaveAccessibleName("Mines left: 3");
  await game.click([4, 0]);
  await game.expectRows(["..1   ", "..1  F", "..1121", "......", "......"]);
  for (const shown of ["flag", "question mark", "covered"]) {
    await game.flag([0, 0]);
    await expect(game.cell([0, 0])).toHaveAccessibleName(shown);
  }
});

test("a chord needs exactly its flags, and cues when refused", async ({ game }) => {
  await game.open(SMALL);
  await game.click([0, 0]);
  await game.page.evaluate(() => new MutationObserver(() => (window.cued ||= !!document.querySelector(".refused"))).observe(document.body, { attributes: true, subtree: true }));
  await game.click([0, 0], { button: "middle" });
  expect(await game.page.evaluate(() => window.cued)).toBe(true);
  await expect(game.cell([0, 0])).not.toHaveClass(/refused/);
  await game.flag([1, 0]);
  await game.flag([0, 1]);
  await game.click([0, 0], { button: "middle" });
  expect((await game.rows())[1]).toBe("F.....");
  await game.flag([0, 1]);
  await game.click([0, 0], { button: "middle" });
  expect((await game.rows())[1]).toBe("22....");
});

test("a loss shows mines and wrong flags, then the whole board, and nothing changes it", async ({ game }) => {
  await game.open(SMALL);
  await game.click([1, 1]);
  for (const at of [[0, 0], [0, 1], [3, 3]]) await game.flag(at);
  await game.click([1, 1], { button: "middle" });
  const lost = ["WX1...", "W21...", "X11...", "...F.*", "......"];
  await game.expectRows(lost);
  await game.click([5, 0]);
  await game.flag([5, 0]);
  await game.flag([3, 3]);
  await game.expectRows(lost);
  await game.press("Show whole board");
  await game.expectRows(["WX1   ", "W21   ", "X11121", "111F2*", "  1121"]);
});

test("the counter goes negative, and widens for large boards", async ({ game }) => {
  await game.open(SMALL);
  for (let x = 0; x < 6; x++) await game.flag([x, 4]);
  await expect(game.counter).toHaveAccessibleName("Mines left: -2");
  const narrow = (await game.counter.boundingBox()).width;
  await game.custom(200, 200, 12345);
  await expect(game.counter).toHaveText("12345");
  expect((await game.counter.boundingBox()).width).toBeGreaterThan(narrow * 1.4);
});

test.describe("the clock", () => {
  test.beforeEach(async ({ game, page }) => {
    await page.clock.install({ time: 0 });
    await game.open(SMALL);
    await page.clock.pauseAt(1e7);
  });

  test("starts at the first open cell, passes 999, and ignores the system clock and sleep", async ({ game, page }) => {
    await game.flag([1, 0]);
    await page.clock.runFor(3000);
    await game.click([0, 0]);
    await page.clock.runFor(2500);
    await expect(game.clock).toHaveText("2");
    await page.clock.setSystemTime(9e11);
    await page.clock.fastForward(3_600_000);
    await page.clock.runFor(1000);
    await expect(game.clock).toHaveText("3");
    await page.clock.runFor(1_000_000);
    await game.click([0, 2]);
    await expect(game.status).toHaveText("Lost after 1003.500 seconds");
    await page.clock.runFor(5000);
    await expect(game.clock).toHaveText("1003");
  });

  test("stops, with the board hidden, while paused, in a hidden tab or under a dialog, and can be hidden", async ({ game, page }) => {
    const hide = (hidden) =>
      page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, hidden);
    await game.click([0, 0]);
    for (const toggle of [() => page.keyboard.press("p"), hide]) {
      await toggle(true);
      await expect(game.status).toHaveText("Paused");
      await page.keyboard.press("ArrowDown");
      await page.keyboard.press("Enter");
      await game.expectRows(Array(5).fill("......"));
      await page.clock.runFor(3000);
      await toggle(false);
      await page.clock.runFor(1100);
      expect((await game.rows()).join("")).toBe("1".padEnd(30, "."));
    }
    await expect(game.clock).toHaveText("2");
    await game.press("Options");
    await expect(game.status).toHaveText("Paused");
    await page.clock.runFor(3000);
    await game.dismiss();
    await page.clock.runFor(1000);
    await expect(game.clock).toHaveText("3");
    await game.options({ "Show the clock": false });
    await expect(game.clock).toBeHidden();
  });
});

test("the result gives the figures beside the board, and offers a retry", async ({ game, page }) => {
  await game.open(SMALL);
  await game.click([1, 1]);
  await game.click([4, 0]);
  await game.click([4, 0]);
  await game.clear(SMALL);
  await expect(game.status).toHaveText(/^Won/);
  const figures = await game.figures("result-figures");
  expect(figures).toMatchObject({ Score: "15", "3BV": "10", Clicks: "14", Efficiency: "71%" });
  expect(Object.keys(figures)).toEqual(expect.arrayContaining(["Time", "3BV/s"]));
  for (const untrue of ["Best time", "Played", "Won", "Win rate"]) expect(figures).not.toHaveProperty(untrue);
  await expect(page.locator("#result-figures")).toBeHidden();
  await game.press(page.getByText("Figures", { exact: true }));
  await expect(page.locator("#result-figures")).toBeVisible();
  const [board, panel] = [await page.getByRole("grid").boundingBox(), await page.locator(".side").boundingBox()];
  expect(panel.x).toBeGreaterThan(board.x + board.width);
  await game.press("Retry this board");
  await game.click([1, 0]);
  expect(await game.cells("[aria-label$=mine], [aria-label^='exploded mine']")).toEqual(minesOf(SMALL));
  await expect(page.locator("#result-figures")).toBeVisible();
  await game.press("Play again");
  await expect(game.status).toHaveText("Ready");
  expect(page.url()).not.toContain("#");
});

test("the page gives away no covered mine", async ({ game }) => {
  const markup = async (rows) => {
    await game.open(rows);
    await game.click([0, 0]);
    await game.press("Pause");
    await game.press("Resume");
    // Each board that is mounted has a number of its own in its cells' ids.
    return (await game.grid.innerHTML()).replace(/id="c\d+/g, 'id="c');
  };
  expect(await markup([".*..", "...*"])).toBe(await markup(["..*.", "*..."]));
});

test("a link opens its board, and a broken one leaves the game alone", async ({ game, page }) => {
  await game.open(undefined, "./#b=0503&m=g01");
  await game.click([2, 1]);
  await expect(game.status).toHaveText(/^Won/);
  await game.open(SMALL);
  await game.click([0, 0]);
  for (const broken of ["#b=0503", "#b=0503&m=g0", "#b=0503&m=gz1", "#b=99999999&m=0", link(SMALL).slice(0, -1)]) {
    await page.goto("about:blank");
    await game.open(undefined, "./" + broken);
    await expect(game.notice).toContainText("link is broken");
    expect((await game.rows())[0]).toBe("1.....");
  }
});
