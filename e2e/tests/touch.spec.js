import { SMALL } from "../support/boards.js";
import { PHONE } from "../support/browser.js";
import { expect, test } from "../support/test.js";
import { fingers } from "../support/touch.js";

test.use(PHONE);

const tap = async (game, at) => game.page.touchscreen.tap(...(await game.point(at)));
const opened = (game) => game.cells("[role=gridcell]:not([aria-label=covered])");

/** Stops the page's time, so that a slow machine cannot turn a tap into a hold. */
async function open(game, rows) {
  await game.page.clock.install({ time: 0 });
  await game.open(rows);
  await game.page.clock.pauseAt(1e7);
  const hand = await fingers(game.page);
  hand.hold = async (at, ms = 400) => {
    await hand.down(await game.point(at));
    await game.page.clock.runFor(ms);
  };
  return hand;
}

test("a tap opens at once, and on a number it chords", async ({ game }) => {
  const hand = await open(game, SMALL);
  await tap(game, [0, 0]);
  expect((await game.rows())[0]).toBe("1.....");
  await hand.hold([1, 0]);
  await hand.up();
  await tap(game, [0, 0]);
  expect((await game.rows()).slice(0, 2)).toEqual(["1F....", "22...."]);
});

test("a hold marks with a cue and a vibration, lifting does nothing, and its time is adjustable", async ({ game, page }) => {
  await page.addInitScript(() => (navigator.vibrate = () => (window.buzzed = true)));
  const hand = await open(game, SMALL);
  await hand.hold([1, 0]);
  await expect(game.cell([1, 0])).toHaveAccessibleName("flag");
  await expect(page.locator("#touch-cue")).toHaveClass("done");
  expect((await page.locator("#touch-cue").boundingBox()).width).toBeGreaterThan(80);
  expect(await page.evaluate(() => window.buzzed)).toBe(true);
  await hand.up();
  await game.options({ "Touch hold time": "800" });
  await hand.hold([1, 0], 700);
  await expect(game.cell([1, 0])).toHaveAccessibleName("flag");
  await page.clock.runFor(200);
  await hand.up();
  expect(await opened(game)).toEqual([]);
});

test("the dig and flag switch swaps tap and hold, and is remembered", async ({ game }) => {
  const hand = await open(game, SMALL);
  await game.button("Flag").tap();
  await game.reload();
  await expect(game.button("Flag")).toHaveAttribute("aria-pressed", "true");
  await tap(game, [1, 0]);
  await hand.hold([0, 0]);
  await hand.up();
  await tap(game, [0, 0]);
  expect((await game.rows()).slice(0, 2)).toEqual(["1F....", "22...."]);
});

test("a drag, a second finger or a cancelled touch changes no cell", async ({ game, page }) => {
  const hand = await open(game, SMALL);
  const [x, y] = await game.point([2, 2]);
  await hand.down([x, y]);
  await hand.slide([[x, y]], [[x + 12, y]], 12);
  await page.clock.runFor(2000);
  await hand.up();
  for (const second of [[x + 60, y], [20, 20]]) {
    await hand.down([x, y]);
    await hand.down([x, y], second);
    await page.clock.runFor(2000);
    await hand.up();
  }
  await hand.down([x, y]);
  await hand.cancel();
  await page.clock.runFor(2000);
  expect(await opened(game)).toEqual([]);
  expect(await game.cells(".sunk")).toEqual([]);
});

test("a slow drag that outlasts the hold time changes no cell", async ({ game, page }) => {
  const hand = await open(game, SMALL);
  const [x, y] = await game.point([2, 2]);
  for (const [msPerPixel, tool] of [[120, "Dig"], [300, "Dig"], [300, "Flag"]]) {
    await game.button(tool).tap();
    await hand.down([x, y]);
    for (let step = 1; step <= 15; step++) {
      await hand.move([x + step, y]);
      await page.clock.runFor(msPerPixel);
    }
    await hand.up();
    expect(await opened(game)).toEqual([]);
  }
});

test("cells stay under the fingers in a pan and a pinch, and Fit undoes it", async ({ game, page }) => {
  const hand = await open(game);
  await game.custom(100, 100, 1500);
  const near = async (at, point, pixels) => {
    await expect.poll(async () => Math.hypot(...(await game.point(at)).map((value, axis) => value - point[axis]))).toBeLessThan(pixels);
  };
  const from = await game.point([10, 18]);
  await hand.down(from);
  await hand.slide([from], [[from[0] - 150, from[1] - 250]]);
  await hand.up();
  await near([10, 18], [from[0] - 150, from[1] - 250], 2);

  const pair = [await game.point([10, 18]), await game.point([12, 20])];
  const spread = [pair[0].map((value) => value - 28), pair[1].map((value) => value + 28)];
  await hand.down(...pair);
  await hand.slide(pair, spread);
  await hand.up();
  await near([10, 18], spread[0], 3);
  await near([12, 20], spread[1], 3);
  await game.button("Fit").tap();
  expect((await page.getByRole("gridcell").first().boundingBox()).width).toBe(12);
  await expect(game.status).toHaveText("Ready");
  expect(await opened(game)).toEqual([]);
});

test("double taps never zoom the page", async ({ game, page }) => {
  await game.open(SMALL);
  const session = await page.context().newCDPSession(page);
  for (const [x, y] of [await game.point([0, 0]), [195, 130]]) {
    await session.send("Input.synthesizeTapGesture", { x, y, tapCount: 2, gestureSourceType: "touch" });
  }
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
});

test("Expert stands upright with its controls in view, survives rotation, and can be won", async ({ game, page }) => {
  await open(game);
  await game.button("Expert").tap();
  await tap(game, [4, 4]);
  const [mines, rows] = [await game.peek(), await game.rows()];
  for (const [width, height] of [[844, 390], [390, 844]]) {
    await page.setViewportSize({ width, height });
    await expect.poll(async () => page.getByRole("grid").boundingBox().then((box) => box.height > box.width)).toBe(height > width);
    for (const part of [page.getByRole("grid"), game.clock, game.counter, game.button("New game"), game.button("Flag")]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    expect(await game.rows()).toEqual(rows);
  }
  await game.clear(mines, (at) => tap(game, at));
  await expect(game.status).toHaveText(/^Won/);
  await expect(game.button("Play again")).toBeInViewport();
  await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });
});
