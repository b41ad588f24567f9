import { PNG } from "pngjs";
import { audit as auditPage } from "../support/axe.js";
import { SMALL, WALL } from "../support/boards.js";
import { PHONE } from "../support/browser.js";
import { tourChallenge } from "../support/challenge.js";
import { expect, test } from "../support/test.js";

const LOOKS = ["classic", "glossy-blue", "glossy-green", "dark"];

/** The relative luminance of each pixel of an element, by row. */
async function greys(locator) {
  const { width, height, data } = PNG.sync.read(await locator.screenshot({ animations: "disabled" }));
  const linear = (at) => (data[at] <= 10 ? data[at] / 3294.6 : ((data[at] / 255 + 0.055) / 1.055) ** 2.4);
  const grey = (at) => 0.2126 * linear(at) + 0.7152 * linear(at + 1) + 0.0722 * linear(at + 2);
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => grey((y * width + x) * 4)));
}

/** The share of pixels that can be told apart. */
const difference = (pixels, others) => pixels.filter((grey, at) => Math.abs(Math.sqrt(grey) - Math.sqrt(others[at])) > 0.12).length / pixels.length;

const auditor = (page) => (screen) => auditPage(page, screen);

async function auditGame(game) {
  const audit = auditor(game.page);
  await game.click([0, 3]);
  await game.press("Odds");
  await game.press("Hint");
  await expect(game.coach).toContainText("safe move");
  await audit("play");
  await game.click([1, 1]);
  await expect(game.coach).toContainText("Known mine");
  await audit("result");
}

async function auditTheRest(game) {
  const [{ page }, audit] = [game, auditor(game.page)];
  await game.press("Watch replay");
  await expect(page.locator("#review-summary")).toContainText("Proven moves");
  await audit("replay");
  await game.press("Download");
  await page.getByRole("dialog").waitFor();
  await audit("download");
  await page.keyboard.press("Escape");
  for (const item of ["Analyse", "Learn", "Daily", "Progress", "History", "Play", "Open a replay or board", "Options", "How to play"]) {
    await game.menu(item);
    await page.getByRole("heading", { name: item === "History" ? "Progress" : item, exact: true }).waitFor({ state: "attached" });
    await expect(page.locator(".waiting")).toHaveCount(0);
    await audit(item);
    await page.keyboard.press("Escape");
  }
  for (const dialog of ["Custom", "Menu"]) {
    await game.press(dialog);
    await audit(dialog);
    await page.keyboard.press("Escape");
  }
  await game.menu("Learn");
  await game.press(page.getByRole("link", { name: "One number" }));
  await game.ready();
  await audit("puzzle");
  for (const [address, ready] of [["patterns", ".diagram"], ["1-2", "#lesson-task"]]) {
    await page.goto(`./#/learn/${address}`);
    await page.locator(ready).first().waitFor();
    await audit(address);
  }
}

for (const [look, use] of [...LOOKS.map((look) => [look, {}]), ["classic", { colorScheme: "dark", ...PHONE }]]) {
  test.describe(`${look}${use.isMobile ? " on a phone at night" : ""}`, () => {
    test.use(use);
    // A look changes only the board, and whether the rest is light or dark.
    const isWhole = look === "classic";
    test(`axe-core finds nothing ${isWhole ? "on any screen" : "in a game"}`, async ({ game }) => {
      await game.open(WALL);
      await game.options({ Look: look });
      await auditGame(game);
      if (isWhole) await auditTheRest(game);
      if (use.isMobile) await tourChallenge(game, (screen, ready) => game.page.locator(ready).waitFor().then(() => auditor(game.page)(screen)));
    });
  });
}

for (const look of LOOKS) {
  test(`${look}: digits reach 4.5:1, and every state differs in greyscale`, async ({ game, page }) => {
    await game.open(SMALL);
    await game.options({ Look: look, "Question marks": true });
    await game.click([4, 0]);
    for (const at of [[0, 0], [3, 3], [0, 4], [0, 4]]) await game.flag(at);
    await game.click([1, 0]);
    await expect(game.coach).not.toBeEmpty();
    await game.grid.locator(".mark").evaluateAll((cells) => cells.forEach((cell) => cell.classList.remove("mark")));
    const states = [];
    for (const name of ["covered", "flag", "question mark", "empty", "1", "mine", "exploded mine", "wrong flag"]) {
      states.push([name, (await greys(game.grid.locator(`[aria-label^='${name}']`).last())).flat()]);
    }
    for (const [i, [name, pixels]] of states.entries()) {
      for (const [other, others] of states.slice(0, i)) {
        expect(difference(pixels, others), `${name} against ${other}`).toBeGreaterThan(0.04);
      }
    }
    await game.menu("Analyse");
    for (let digit = 1; digit <= 8; digit++) {
      const inside = (await greys(page.locator(`.brushes .n${digit}`))).slice(3, -3).flatMap((row) => row.slice(3, -3));
      expect((Math.max(...inside) + 0.05) / (Math.min(...inside) + 0.05), `digit ${digit}`).toBeGreaterThanOrEqual(4.5);
    }
  });
}

for (const deviceScaleFactor of [1, 1.25, 1.5, 2, 3]) {
  test.describe(`at pixel ratio ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor });
    test("every cell is drawn with the same pixels", async ({ game, page }) => {
      await game.open();
      await game.press("Expert");
      const [board, pixels] = [await page.getByRole("grid").boundingBox(), await greys(page)];
      const [left, top, pitch] = [board.x, board.y, board.width / 30].map((length) => Math.round(length * deviceScaleFactor));
      const picture = (x, y) => pixels.slice(top + y * pitch, top + (y + 1) * pitch).map((row) => row.slice(left + x * pitch, left + (x + 1) * pitch)).join();
      const pictures = new Set(Array.from({ length: 28 }, (_, i) => picture(i + 1, (i % 14) + 1)));
      expect(pictures.size).toBe(1);
    });
  });
}

test.describe("at 200% zoom", () => {
  test.use({ viewport: { width: 640, height: 360 }, deviceScaleFactor: 2 });
  test("Expert and its controls fit, and can be played", async ({ game, page }) => {
    await game.open();
    await game.press("Expert");
    for (const part of [page.getByRole("grid"), game.button("Menu"), game.button("Beginner"), game.button("Hint")]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    await game.lose();
    await game.press("Play again");
    await game.options({ Sounds: true });
  });
});

test("the page follows the system's light or dark setting", async ({ game, page }) => {
  await game.open();
  const corner = async () => (await greys(page.locator("header")))[0][0];
  expect(await corner()).toBeGreaterThan(0.9);
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await corner()).toBeLessThan(0.05);
});

test("openings are animated, unless motion is reduced", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await game.open(SMALL);
  await game.click([0, 0]);
  await expect(game.cell([0, 0])).toHaveCSS("animation-name", "open");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(game.cell([0, 0])).toHaveCSS("animation-name", "none");
});

test("a hint's ticks and crosses are told from those of the odds", async ({ game, page }) => {
  await game.open(WALL);
  await game.click([0, 3]);
  await game.press("Hint");
  await expect(game.coach).toBeVisible();
  while ((await game.cells(".mark-safe")).length === 0) await game.press("Next step");
  const [safe] = await game.cells(".mark-safe");
  await game.press("Odds");
  await expect(game.cell(safe)).toHaveAccessibleName("covered, ticked as safe, safe");
  const hinted = (await greys(game.cell(safe))).flat();
  await game.press("Close the coach");
  await expect(game.cell(safe)).toHaveAccessibleName("covered, safe");
  await page.mouse.move(0, 0);
  expect(difference(hinted, (await greys(game.cell(safe))).flat())).toBeGreaterThan(0.15);
});

test("flowers can stand in for mines", async ({ game }) => {
  await game.open(SMALL);
  await game.click([1, 0]);
  const picture = () => game.cell([0, 2]).evaluate((cell) => getComputedStyle(cell).backgroundImage);
  const mine = await picture();
  await game.options({ "Flowers instead of mines": true });
  expect(await picture()).not.toBe(mine);
});

test("sounds are off until asked for", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.notes = 0;
    OscillatorNode.prototype.start = () => window.notes++;
  });
  await game.open(SMALL);
  await game.click([0, 0]);
  expect(await page.evaluate(() => window.notes)).toBe(0);
  await game.options({ Sounds: true });
  await game.click([0, 1]);
  expect(await page.evaluate(() => window.notes)).toBe(1);
});
