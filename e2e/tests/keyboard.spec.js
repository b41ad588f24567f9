import { SMALL, safeOf } from "../support/boards.js";
import { expect, test } from "../support/test.js";

const press = async (page, keys) => {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
};
const cursor = (page) =>
  page.getByRole("grid").evaluate((grid) => {
    const cell = document.getElementById(grid.getAttribute("aria-activedescendant"));
    return [cell.ariaColIndex - 1, cell.ariaRowIndex - 1];
  });

test("the accessibility tree keeps its contract", async ({ game, page }) => {
  await game.open(SMALL);
  const grid = page.getByRole("grid");
  await expect(grid).toHaveAttribute("aria-rowcount", "5");
  await expect(grid).toHaveAttribute("aria-colcount", "6");
  await expect(grid.getByRole("gridcell", { name: "covered" })).toHaveCount(30);
  await expect(game.status).toHaveText("Ready");
  await expect(game.clock).toHaveText("0");
  await expect(game.counter).toHaveAccessibleName("Mines left: 4");
  await expect(game.cell([0, 0])).toHaveAttribute("aria-rowindex", "1");
});

test("keys move the cursor, even across a board that scrolls", async ({ game, page }) => {
  await game.open();
  await game.custom(300, 200, 5000);
  for (const [keys, at] of [
    ["ArrowRight ArrowDown ArrowDown ArrowUp", [1, 1]],
    ["End", [299, 1]],
    ["PageDown PageDown PageUp ArrowLeft", [298, 11]],
    ["Home", [0, 11]],
    ["Control+End", [299, 199]],
  ]) {
    await press(page, keys);
    expect(await cursor(page)).toEqual(at);
    await expect(game.cell(at)).toBeInViewport({ ratio: 1 });
  }
  await expect(page.getByRole("grid")).toBeFocused();
  expect(await page.getByRole("gridcell").count()).toBeLessThan(1500);
});

test("a screen reader user hears each move, and can win", async ({ game, page }) => {
  await game.open(SMALL);
  const heard = game.heard;
  for (const [keys, words] of [
    ["Home Enter", "1"],
    ["Space", "The flags do not match this number"],
    ["ArrowRight f", "flag, 3 left"],
    ["ArrowLeft Enter", "2 cells opened"],
    ["End Space", "12 cells opened"],
  ]) {
    await press(page, keys);
    await expect(heard).toHaveText(words);
  }
  for (const [x, y] of safeOf(SMALL)) {
    if ((await game.rows())[y][x] === ".") await press(page, `Control+Home ${"ArrowRight ".repeat(x)}${"ArrowDown ".repeat(y)}Enter`);
  }
  await expect(game.status).toHaveText(/^Won in/);
});

test("a screen reader's own click opens a cell", async ({ game }) => {
  await game.open(SMALL);
  await game.cell([0, 0]).evaluate((cell) => cell.click());
  await expect(game.cell([0, 0])).toHaveAccessibleName("1");
});

test("F and Space act under the pointer while the mouse was used last", async ({ game, page }) => {
  await game.open(SMALL);
  await game.hover([3, 3]);
  await press(page, "f");
  await game.hover([4, 3]);
  await press(page, "Space ArrowRight f");
  expect((await game.rows())[3]).toBe("...F2F");
});

test("shortcuts work, and the browser's are left alone", async ({ game, page }) => {
  await game.open(SMALL);
  await page.evaluate(() => addEventListener("keydown", (event) => (window.taken = event.defaultPrevented)));
  await game.click([0, 0]);
  for (const keys of ["Control+f", "Control+p", "Alt+n", "Control+0", "F12"]) {
    await press(page, keys);
    expect(await page.evaluate(() => window.taken), keys).toBe(false);
  }
  await expect(game.status).toHaveText("Playing");
  await press(page, "h");
  await expect(game.coach).toBeVisible();
  await press(page, "r");
  await expect(game.caption).toHaveText("6×5/4 · retried");
  for (const key of ["n", "F2"]) {
    await game.flag([0, 0]);
    await press(page, key);
    await expect(game.cell([0, 0])).toHaveAccessibleName("covered");
  }
});

test("dialogs trap focus, close on Escape and never touch the game", async ({ game, page }) => {
  await game.open(SMALL);
  await game.click([0, 0]);
  const rows = await game.rows();
  for (const [open, name] of [
    [() => press(page, "F1"), "How to play"],
    [() => press(page, "?"), "How to play"],
    [() => game.press("Menu"), "Menu"],
    [() => game.menu("Options"), "Options"],
    [() => game.press("Custom"), "Custom board"],
  ]) {
    await open();
    const dialog = page.getByRole("dialog", { name });
    await expect(dialog).toBeVisible();
    // Until its first frame measures the room, Help's board has zoom buttons, which no player sees.
    await expect(dialog.locator(".zoom")).toHaveCount(0);
    for (const key of [...Array(15).fill("Tab"), ...Array(15).fill("Shift+Tab")]) {
      await press(page, key);
      expect(await dialog.evaluate((element) => element.contains(document.activeElement))).toBe(true);
    }
    await press(page, "F2 Escape");
    await expect(dialog).toBeHidden();
    await expect(game.status).toHaveText("Playing");
    expect(await game.rows()).toEqual(rows);
  }
});
