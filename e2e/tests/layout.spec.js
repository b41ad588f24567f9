import { SMALL, WALL, link, minesOf } from "../support/boards.js";
import { PHONE } from "../support/browser.js";
import { tourChallenge } from "../support/challenge.js";
import { replays } from "../support/files.js";
import { expect, test } from "../support/test.js";

const phone = (width, height) => ({ ...PHONE, viewport: { width, height } });

for (const [device, use] of Object.entries({ "a desktop": {}, "a phone": PHONE, "a phone held sideways": phone(844, 390) })) {
  test.describe(`on ${device}`, () => {
    test.use(use);
    for (const level of ["Beginner", "Expert"]) {
      test(`${level} neither moves nor shrinks when a panel appears`, async ({ game, page }) => {
        await game.open();
        await game.press(level);
        const box = await game.grid.boundingBox();
        const stays = async (panel) => {
          await expect(panel).toBeVisible();
          expect(await game.grid.boundingBox()).toEqual(box);
        };
        const mines = await game.begin();
        await stays(game.button("Pause"));
        await game.press("Hint");
        await stays(game.button("Show the hint"));
        await game.press("Show the hint");
        await stays(game.coach);
        await page.goto("./#b=3&m=zz");
        await stays(game.notice);
        await game.click(minesOf(mines)[0]);
        await stays(game.coach);
        await game.press(page.getByText("Figures", { exact: true }));
        await stays(page.locator("#result-figures"));
      });
    }
  });
}

/** Runs in the page. Names whatever reaches past a side of the window or scrolls sideways, and each control that is too small for a finger. */
function misfits() {
  const name = (element) => `${element.localName}.${element.className} ${(element.ariaLabel ?? element.textContent).slice(0, 30)}`;
  const shown = (selector) => [...(document.querySelector("dialog[open]") ?? document.body).querySelectorAll(selector)].filter((element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest(".unseen, .well"));
  const overflows = (element) => {
    const { left, right } = element.getBoundingClientRect();
    return left < -0.5 || right > innerWidth + 0.5 || (getComputedStyle(element).overflowY === "auto" && element.scrollWidth > element.clientWidth);
  };
  const isSmall = (control) => {
    // A small picture may have a larger area to hit.
    const areas = [(control.closest("label") ?? control).getBoundingClientRect(), ...["::before", "::after"].map((part) => getComputedStyle(control, part))];
    return !areas.some(({ width, height }) => Math.min(parseFloat(width), parseFloat(height)) > 43.5);
  };
  return [...shown(":not(svg *)").filter(overflows).map((element) => `too wide: ${name(element)}`), ...shown("a, button, input, select, summary").filter(isSmall).map((control) => `too small: ${name(control)}`)];
}

for (const locale of ["en-US", "zh-CN"]) {
  test.describe(`at 320 px, in ${locale}`, () => {
    test.use({ ...phone(320, 568), locale });
    test("nothing overflows sideways, and touch targets are 44 px", async ({ game, page }) => {
      const found = [];
      const measure = async (screen, ready) => {
        await page.locator(ready).first().waitFor();
        found.push(...new Set((await page.evaluate(misfits)).map((misfit) => `${screen}: ${misfit}`)));
      };
      const visit = (address, ready) => page.goto(`./${address}`).then(() => measure(address, ready));
      await visit("", "[role=gridcell]");
      await game.press(page.getByRole("switch").first());
      await measure("no-guess", ".mode select");
      for (const [dialog, button] of [["custom", ".levels button:last-child"], ["open", ".setup .i-open"], ["menu", "header .i-menu"], ["options", "#menu .i-options"]]) {
        await game.press(page.locator(button));
        await measure(dialog, `#${dialog}`);
        if (dialog !== "menu") await page.keyboard.press("Escape");
      }
      await page.keyboard.press("F1");
      await measure("help", "#help");
      await page.keyboard.press("Escape");
      await visit(link(WALL), "[aria-colcount='5']");
      await game.tap([0, 3]);
      await page.keyboard.press("h");
      await measure("hint", "#coach-text");
      await game.tap([1, 1]);
      await game.press(page.locator("summary"));
      await measure("result", "#coach-text");
      await game.press(page.locator(".links .i-play"));
      await measure("replay", "#review-notes button");
      await game.press(page.locator(".lenses button").nth(1));
      await measure("pauses", "#pauses-summary");
      await visit("#/progress/habits", "#time-verdict, .empty");
      await visit("#/daily", ".date");
      await visit("#/daily/2025-01-31/expert", ".mark-start");
      await visit("#/learn", ".chapter");
      await visit("#/learn/patterns", ".diagram");
      await visit("#/learn/when-to-guess", "#lesson-task");
      await visit("#/learn/one-number", "#practice-task");
      await visit("#/analyse", ".brushes");
      await visit("#/analyse/9x9/f2--hh3", ".guesses");
      await visit("#/progress", "#statistics-figures");
      await visit("#/progress/history", "#history-rows");
      await game.pick(page.locator(".toolbar .i-plus"), replays(3));
      await measure("import", ".notice");
      await visit("#/progress/records", ".empty, .bests");
      await visit("#/progress/trends", ".months");
      await tourChallenge(game, measure);
      expect(found).toEqual([]);
    });
  });
}

test("a desktop window that has room for Expert does not turn it", async ({ game, page }) => {
  await page.setViewportSize({ width: 945, height: 950 });
  await game.open();
  await game.press("Expert");
  const { width, height } = await game.grid.boundingBox();
  expect(width).toBeGreaterThan(height);
  await expect(game.grid).toBeInViewport({ ratio: 1 });
});

test.describe("on a small phone held sideways", () => {
  test.use(phone(568, 280));

  test("Menu is on the screen with No-guess on", async ({ game }) => {
    await game.open();
    await game.toggle("No-guess");
    await expect(game.button("Menu")).toBeInViewport({ ratio: 1 });
  });

  test("each step of a hint can be read to its end", async ({ game, page }) => {
    await game.open(SMALL);
    await game.tap([4, 0]);
    await game.press("Hint", "tap");
    const steps = Number((await page.locator("#coach-count").textContent()).split("/")[1]);
    for (let step = 2; step <= steps; step++) {
      await game.press("Next step", "tap");
      await expect(game.coach).toBeInViewport({ ratio: 0.99 });
    }
  });
});
