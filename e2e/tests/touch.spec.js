import { SMALL } from "../support/boards.js";
import { PHONE } from "../support/browser.js";
import { expect, test } from "../support/test.js";
import { fingers } from "../support/touch.js";

test.use(PHONE);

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
  await game.tap([0, 0]);
  expect((await game.rows())[0]).toBe("1.....");
  await hand.hold([1, 0]);
  await hand.up();
  await game.tap([0, 0]);
  expect((await game.rows()).slice(0, 2)).toEqual(["1F....", "22...."]);
});

test("a hold marks with a cue and a vibration, lifting does nothing, and its time is adjustable", async ({ game, page }) => {
  await page.addInitScript(() => (navigator.vibrate = () => (window.buzzed = true)));
  const hand = await open(game, SMALL);
  await hand.hold([1, 0]);
  await expect(game.cell([1, 0])).toHaveAccessibleName("flag");
  await expect(page.locator(".touch-cue")).toHaveAttribute("data-state", "done");
  expect((await page.locator(".touch-cue").boundingBox()).width).toBeGreaterThan(80);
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
  await game.press("Flag", "tap");
  await game.reload();
  await expect(game.button("Flag")).toHaveAttribute("aria-pressed", "true");
  await game.tap([5, 4]);
  await expect(game.status, "the first tap starts the game").toHaveText("Playing");
  await game.tap([1, 0]);
  await hand.hold([0, 0]);
  await hand.up();
  await game.tap([0, 0]);
  expect((await game.rows()).slice(0, 2)).toEqual(["1F....", "22...."]);
});

test("a hold that digs waits for the finger to lift in place", async ({ game }) => {
  const hand = await open(game, SMALL);
  await game.press("Flag", "tap");
  await game.tap([0, 0]);
  const [x, y] = await game.point([2, 2]);
  await hand.hold([2, 2], 420);
  expect(await opened(game)).toEqual([[0, 0]]);
  await hand.slide([[x, y]], [[x + 40, y]]);
  await hand.up();
  expect(await opened(game)).toEqual([[0, 0]]);
});

test("a pinch that begins beside the board zooms it, and changes no cell", async ({ game, page }) => {
  const hand = await open(game);
  await game.press("Intermediate", "tap");
  const width = async () => (await page.getByRole("gridcell").first().boundingBox()).width;
  const [fitted, counter, cell] = [await width(), await game.counter.boundingBox(), await game.point([5, 5])];
  for (const [first, spread] of [
    [[1, cell[1] + 60], [1, cell[1] + 200]],
    [[counter.x + counter.width - 5, counter.y + counter.height - 5], [2, 2]],
  ]) {
    await hand.down(first);
    await hand.down(first, cell);
    await hand.slide([first, cell], [spread, cell]);
    await page.clock.runFor(2000);
    await hand.up();
    expect(await opened(game)).toEqual([]);
    await expect.poll(width).toBeGreaterThan(fitted * 1.2);
    await game.press("Fit", "tap");
  }
});

test("a message takes its own taps, and covers neither board nor counters", async ({ game, page }) => {
  await game.open();
  await game.press("Expert", "tap");
  await game.tap([4, 4]);
  const rows = await game.rows();
  await page.goto("./#b=3&m=zz");
  await expect(game.notice).toContainText("link is broken");
  const [message, frame] = [await page.locator(".notice").boundingBox(), await game.frame.boundingBox()];
  expect(message.y).toBeGreaterThanOrEqual(frame.y + frame.height);
  await game.press(game.notice, "tap");
  await expect(game.status).toHaveText("Playing");
  expect(await game.rows()).toEqual(rows);
});

test("turning the phone while zoomed keeps the place", async ({ game, page }) => {
  await game.open();
  await game.press("Expert", "tap");
  for (let step = 0; step < 5; step++) await page.keyboard.press("+");
  for (const key of ["Control+End", "ArrowLeft", "ArrowLeft"]) await page.keyboard.press(key);
  const { x, y, width, height } = await page.locator(".well").boundingBox();
  const middle = await page.evaluate((at) => {
    const cell = document.elementFromPoint(...at);
    return [cell.ariaColIndex - 1, cell.ariaRowIndex - 1];
  }, [x + width / 2, y + height / 2]);
  for (const [width, height] of [[844, 390], [390, 844]]) {
    await page.setViewportSize({ width, height });
    await expect.poll(() => page.locator(".well").boundingBox().then((box) => box.height > box.width)).toBe(height > width);
    await expect(game.cell(middle)).toBeInViewport({ ratio: 1 });
  }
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
    await game.press(tool, "tap");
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
  await game.press("Fit", "tap");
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
  await game.press("Expert", "tap");
  await game.tap([4, 4]);
  const [mines, rows] = [await game.peek(), await game.rows()];
  for (const [width, height] of [[844, 390], [390, 844]]) {
    await page.setViewportSize({ width, height });
    await expect.poll(async () => page.getByRole("grid").boundingBox().then((box) => box.height > box.width)).toBe(height > width);
    for (const part of [page.getByRole("grid"), game.clock, game.counter, game.button("New game"), game.button("Flag")]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    expect(await game.rows()).toEqual(rows);
  }
  await game.clear(mines, (at) => game.tap(at));
  await expect(game.status).toHaveText(/^Won/);
  await expect(game.button("Play again")).toBeInViewport();
  await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });
});
