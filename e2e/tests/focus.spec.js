// Where the focus goes, and what stays on show.
import { SMALL, WALL } from "../support/boards.js";
import { expect, test } from "../support/test.js";

test("the board has the focus after Resume, Play again and Custom's Start", async ({ game }) => {
  await game.open(SMALL);
  await game.click([0, 0]);
  await game.press("Pause");
  await game.press("Resume");
  await expect(game.grid).toBeFocused();
  await game.click([1, 0]);
  await game.press("Play again");
  await expect(game.grid).toHaveAttribute("aria-colcount", "9");
  await expect(game.grid).toBeFocused();
  await game.custom(10, 10, 10);
  await expect(game.grid).toBeFocused();
});

test("a click outside a dialog closes it, and opens no cell", async ({ game, page }) => {
  await game.open();
  await game.press("Expert");
  const corner = await game.point([0, 15]);
  await game.press("Options");
  await page.getByRole("heading", { name: "Options" }).click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.mouse.click(...corner);
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(game.status).toHaveText("Ready");
});

test("the notice that the solver could not run goes once it has", async ({ game, context }) => {
  await context.route("**/worker-loader-*.js", (route) => route.abort());
  await game.open(WALL);
  await game.click([0, 3]);
  await game.press("Hint");
  await expect(game.notice).toContainText("The solver could not run");
  await context.unrouteAll();
  await game.press("Hint");
  await expect(game.coach).toContainText("safe move");
  await expect(game.notice).toBeHidden();
});

test("a switch to Opening that the mines leave no room for is not ignored in silence", async ({ game, page }) => {
  await game.open();
  await game.options({ "First click": "safe" });
  await game.custom(9, 9, 76);
  await game.options({ "First click": "opening" });
  await expect(page.getByRole("main")).toContainText("no room for an opening");
});

test.describe("a replay", () => {
  test.use({ viewport: { width: 1280, height: 560 } });
  test.beforeEach(async ({ game, page }) => {
    await page.clock.install({ time: 0 });
    await game.open(SMALL);
    await page.clock.pauseAt(1e7);
    for (const at of [[0, 0], [4, 0]]) await game.click(at).then(() => page.clock.runFor(10_000));
    await game.click([0, 2]);
    await game.press("Watch replay");
    await expect(page.locator("#review-summary")).toContainText("Proven moves");
  });

  test("opens at its title and outcome, and its notes stay under the pointer", async ({ game, page }) => {
    const outcome = page.getByText("Lost after 20.000 s");
    for (const part of [page.getByRole("heading", { name: "Replay" }), game.button("Close the replay"), outcome]) await expect(part).toBeInViewport({ ratio: 1 });
    for (const note of await page.locator("#review-notes button").all()) {
      await note.scrollIntoViewIfNeeded();
      const box = await note.boundingBox();
      await game.press(note);
      await expect(game.coach).toBeAttached();
      expect(await note.boundingBox()).toEqual(box);
    }
  });

  test("keeps its keys after a click on the seek bar", async ({ game, page }) => {
    const bar = page.locator("#replay-seek");
    await game.press("Pause");
    await game.press(bar);
    const time = Number(await bar.inputValue());
    await page.keyboard.press("ArrowRight");
    await expect(bar).toHaveValue(String(time + 1000));
    await page.keyboard.press("Space");
    await expect(game.button("Pause")).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(game.status).toHaveText(/^Lost/);
  });
});
