// A press acts only on what the player could see and meant.
import { SMALL } from "../support/boards.js";
import { Game } from "../support/game.js";
import { expect, test } from "../support/test.js";

test.use({ hasTouch: true });

const BUTTON = { button: "left", clickCount: 1 };

/** Presses twice at one spot. The events carry their own times, 120 ms apart, so a slow machine cannot part them. */
async function twice(page, how, [x, y]) {
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const timestamp of [start, start + 0.12]) {
    const events = {
      click: ["mouseMoved", "mousePressed", "mouseReleased"].map((type, i) => ["Input.dispatchMouseEvent", { type, x, y, ...(i > 0 && BUTTON) }]),
      tap: [["touchStart", [{ x, y }]], ["touchEnd", []]].map(([type, touchPoints]) => ["Input.dispatchTouchEvent", { type, touchPoints }]),
    };
    for (const [method, event] of events[how]) await session.send(method, { ...event, timestamp });
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
  }
}

/** A point of a control, this far across it. */
async function spot(control, across = 0.5) {
  const { x, y, width, height } = await control.boundingBox();
  return [x + width * across, y + height / 2];
}

const labelAt = (page, point) => page.evaluate((point) => document.elementFromPoint(...point).ariaLabel, point);

/** Its first cell is a 3, and any other that opens would show. */
const CROWDED = Array.from({ length: 16 }, (_, y) => (y === 0 ? "." : "").padEnd(29, "*") + (y === 15 ? "." : "*"));

for (const how of ["click", "tap"]) {
  for (const [name, uncover] of Object.entries({
    Resume: (game) => game.press("Pause"),
    Close: (game) => game.menu("Open a replay or board"),
  })) {
    test(`a double ${how} on ${name} does not open the cell beneath`, async ({ game, page }) => {
      await game.open(CROWDED);
      await game.click([0, 0]);
      const rows = await game.rows();
      await uncover(game);
      const point = await spot(game.button(name));
      await twice(page, how, point);
      await expect(game.status).toHaveText("Playing");
      expect(await labelAt(page, point)).toBe("covered");
      expect(await game.rows()).toEqual(rows);
    });
  }

  test(`a double ${how} on Play again does not press what takes its place`, async ({ game, page }) => {
    await game.open();
    for (const across of [0.25, 0.9]) {
      await game.win();
      await game.rethink();
      await twice(page, how, await spot(game.button("Play again"), across));
      await expect(game.status).toHaveText("Ready");
      await expect(game.coach).toBeHidden();
      await expect(game.caption).toHaveText("Beginner");
      await expect(game.button("Beginner")).toHaveAttribute("aria-pressed", "true");
    }
  });
}

test("F2 and a click at once works, even where the last click was", async ({ game, page }) => {
  await game.open();
  await game.press("Expert");
  await game.click([4, 4]);
  for (let round = 0; round < 3; round++) {
    await page.keyboard.press("F2");
    await page.mouse.down();
    await page.mouse.up();
    await expect(game.cell([4, 4])).toHaveAccessibleName("empty");
  }
  await game.expectStatistics("3 0 0% 0 3 -3", "expert");
});

test("Space opens the ring's cell after the mouse is nudged, and the pointer's after it is moved", async ({ game, page }) => {
  await game.open(SMALL);
  const [x, y] = await game.point([3, 3]);
  await page.mouse.move(x, y);
  await page.keyboard.press("ArrowDown");
  await page.mouse.move(x + 1, y);
  await expect(game.grid).toHaveAttribute("data-ring");
  await page.keyboard.press("Space");
  await game.expectRows(["......", "2.....", "......", "......", "......"]);
  await game.hover([4, 3]);
  await expect(game.grid).not.toHaveAttribute("data-ring");
  await page.keyboard.press("Space");
  await expect(game.cell([4, 3])).toHaveAccessibleName("2");
});

test("a middle click while the left button is held is a chord, which opens no covered cell", async ({ game, page }) => {
  await game.open(SMALL);
  await game.hover([0, 0]);
  await page.mouse.down();
  await page.mouse.down({ button: "middle" });
  await page.mouse.up({ button: "middle" });
  await page.mouse.up();
  await expect(game.status).toHaveText("Ready");
  expect(await game.cells(".sunk")).toEqual([]);
});

test("with single-click chord, holding a number sinks its neighbours", async ({ game, page }) => {
  await game.open(SMALL);
  await game.options({ "Chord with a single click": true });
  await game.click([0, 0]);
  await page.mouse.down();
  expect(await game.cells(".sunk")).toEqual([[1, 0], [0, 1], [1, 1]]);
});

test("the board in Help and the game's each take their own input", async ({ game, page }) => {
  await game.open(SMALL);
  await game.click([0, 0]);
  const rows = await game.rows();
  await page.keyboard.press("F1");
  const example = new Game(page, page.getByRole("dialog"));
  await example.ready();
  await expect(page.locator("[role=grid]")).toHaveCount(2);
  const fresh = await example.rows();
  await example.flag([1, 0]);
  await example.tap([0, 1]);
  for (const key of ["ArrowUp", "Enter"]) await page.keyboard.press(key);
  expect((await example.rows()).slice(0, 2).map((row) => row.slice(0, 2))).toEqual(["1F", "22"]);
  await expect(example.counter).toHaveAccessibleName("Mines left: 2");
  await expect(game.counter).toHaveAccessibleName("Mines left: 4");
  await game.press("Start the example again");
  await example.expectRows(fresh);
  await page.keyboard.press("Escape");
  await game.expectRows(rows);
  await game.flag([1, 0]);
  await expect(game.counter).toHaveAccessibleName("Mines left: 3");
});
