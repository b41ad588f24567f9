import { SMALL } from "../support/boards.js";
import { expect, test } from "../support/test.js";

const RIGHT = { button: "right" };
const MIDDLE = { button: "middle" };
const CHORDED = "22....";

test.beforeEach(({ game }) => game.open(SMALL));

/** Leaves the pointer on a 1 that has its flag. */
async function readyToChord(game) {
  await game.click([0, 0]);
  await game.flag([1, 0]);
  await game.hover([0, 0]);
}

/** Left, right and double clicks, read from the result after one more left click that loses. */
async function clicks(game) {
  await game.click([3, 3]);
  const { Left, Right, Double } = await game.figures("result-figures");
  return [Left - 1, Number(Right), Number(Double)];
}

test("hover highlights a covered cell", async ({ game }) => {
  const colour = () => game.cell([2, 2]).evaluate((cell) => getComputedStyle(cell).backgroundColor);
  const before = await colour();
  await game.hover([2, 2]);
  expect(await colour()).not.toBe(before);
});

test("a left press sinks a cell that follows the pointer, and acts where it is released", async ({ game, page }) => {
  await game.hover([1, 0]);
  await page.mouse.down();
  expect(await game.cells(".sunk")).toEqual([[1, 0]]);
  await expect(game.frame).toHaveAttribute("data-mood", "wary");
  await game.hover([0, 0]);
  expect(await game.cells(".sunk")).toEqual([[0, 0]]);
  await page.mouse.up();
  expect((await game.rows())[0]).toBe("1.....");
  await expect(game.frame).toHaveAttribute("data-mood", "calm");

  await game.hover([1, 0]);
  await page.mouse.down();
  await page.mouse.move(5, 300);
  expect(await game.cells(".sunk")).toEqual([]);
  await page.mouse.up();
  await expect(game.status).toHaveText("Playing");
});

test("the right button marks on press, and neither it nor the middle one does the browser's thing", async ({ game, page }) => {
  await page.evaluate(() => {
    window.unprevented = [];
    for (const type of ["contextmenu", "mousedown", "auxclick"]) addEventListener(type, (event) => window.unprevented.push(!event.defaultPrevented));
  });
  await game.hover([2, 2]);
  await page.mouse.down(RIGHT);
  await expect(game.cell([2, 2])).toHaveAccessibleName("flag");
  await page.mouse.up(RIGHT);
  await game.click([2, 2], MIDDLE);
  await expect(game.cell([2, 2])).toHaveAccessibleName("flag");
  expect(await page.evaluate(() => window.unprevented)).toEqual(Array(5).fill(false));
});

for (const presses of [["left", "right"], ["right", "left"]]) {
  for (const releases of [["left", "right"], ["right", "left"]]) {
    test(`pressing ${presses} and releasing ${releases} chords once, on the first release`, async ({ game, page }) => {
      await readyToChord(game);
      for (const button of presses) await page.mouse.down({ button });
      expect(await game.cells(".sunk")).toEqual([[0, 1], [1, 1]]);
      await page.mouse.up({ button: releases[0] });
      expect((await game.rows())[1]).toBe(CHORDED);
      await game.hover([0, 2]);
      expect(await game.cells(".sunk")).toEqual([]);
      await page.mouse.up({ button: releases[1] });
      await expect(game.status).toHaveText("Playing");
      expect(await clicks(game)).toEqual([1, 1, 1]);
    });
  }
}

for (const [name, chord] of Object.entries({
  "the middle button": (game) => game.click([0, 0], MIDDLE),
  "Shift with a click": (game) => game.cell([0, 0]).click({ modifiers: ["Shift"] }),
  "a double click": (game) => game.click([0, 0], { clickCount: 2 }),
  "a single click, as an option": (game) => game.options({ "Chord with a single click": true }).then(() => game.click([0, 0])),
})) {
  test(`${name} chords`, async ({ game }) => {
    await readyToChord(game);
    await game.click([0, 0]);
    expect((await game.rows())[1]).toBe("......");
    await chord(game);
    expect((await game.rows())[1]).toBe(CHORDED);
  });
}

test("a double click on a covered cell only opens it", async ({ game }) => {
  await game.flag([0, 1]);
  await game.click([0, 0], { clickCount: 2 });
  await expect(game.status).toHaveText("Playing");
});

test("the 1.5 click flags and chords", async ({ game, page }) => {
  await game.click([0, 0]);
  await game.hover([1, 0]);
  await page.mouse.down(RIGHT);
  await game.hover([0, 0]);
  await page.mouse.down();
  await page.mouse.up();
  await page.mouse.up(RIGHT);
  expect((await game.rows()).slice(0, 2)).toEqual(["1F....", CHORDED]);
  expect(await clicks(game)).toEqual([1, 1, 1]);
});

test("Ctrl+click marks once and never opens", async ({ game }) => {
  for (const shown of ["flag", "covered"]) {
    await game.cell([1, 0]).click({ modifiers: ["Control"] });
    await expect(game.cell([1, 0])).toHaveAccessibleName(shown);
  }
});

for (const type of ["blur", "pointercancel"]) {
  test(`nothing stays sunken or acts after ${type}`, async ({ game, page }) => {
    await game.hover([1, 0]);
    await page.mouse.down();
    await page.evaluate((type) => dispatchEvent(type === "blur" ? new Event(type) : new PointerEvent(type, { pointerType: "mouse" })), type);
    expect(await game.cells(".sunk")).toEqual([]);
    await page.mouse.up();
    await expect(game.status).toHaveText("Ready");
  });
}

test("500 rapid clicks are 500 actions", async ({ game, page }) => {
  await game.click([0, 0]);
  const [x, y] = await game.point([2, 2]);
  const session = await page.context().newCDPSession(page);
  const types = Array(500).fill(["mousePressed", "mouseReleased"]).flat();
  await Promise.all(types.map((type) => session.send("Input.dispatchMouseEvent", { type, x, y, button: "right", clickCount: 1 })));
  await expect(game.cell([2, 2])).toHaveAccessibleName("covered");
  expect(await clicks(game)).toEqual([1, 500, 0]);
});

test("the face looks pressed, and starts a new game", async ({ game, page }) => {
  await game.click([0, 0]);
  const face = game.button("New game");
  const edge = () => face.evaluate((element) => getComputedStyle(element).borderTopColor);
  const raised = await edge();
  await face.hover();
  await page.mouse.down();
  expect(await edge()).not.toBe(raised);
  await page.mouse.up();
  await expect(game.status).toHaveText("Ready");
});
