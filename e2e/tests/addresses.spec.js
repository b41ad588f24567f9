import { SMALL } from "../support/boards.js";
import { file, replays, zip } from "../support/files.js";
import { expect, test } from "../support/test.js";

const PLACES = { Daily: "#/daily", Learn: "#/learn", Analyse: "#/analyse", Progress: "#/progress", Play: "" };
const heading = (page) => page.getByRole("heading", { level: 1 });
const place = (page, name) => page.getByRole("navigation", { name: "Places" }).getByRole("link", { name });

test.beforeEach(({ game }) => game.open());

test("each place has an address and a heading, survives a reload, and is reached by Back and Forward", async ({ game, page, baseURL }) => {
  const expectPlace = async (name) => {
    await expect(heading(page)).toHaveText(name);
    await expect(place(page, name)).toHaveAttribute("aria-current", "page");
    // Analyse adds its position.
    expect(page.url().replace(/(analyse).*/, "$1")).toBe(baseURL + PLACES[name]);
  };
  const names = Object.keys(PLACES);
  for (const name of names) {
    await game.press(place(page, name));
    await expectPlace(name);
    await page.reload();
    await expectPlace(name);
  }
  for (const name of ["Play", ...names].toReversed().slice(1)) await page.goBack().then(() => expectPlace(name));
  for (const name of names) await page.goForward().then(() => expectPlace(name));
});

test("what is within a place survives a reload too", async ({ game, page }) => {
  const survives = async (name, state = () => game.rows()) => {
    await expect(heading(page)).toHaveText(name);
    const before = [await state(), page.url()];
    await page.reload();
    await expect(heading(page)).toHaveText(name);
    await expect.poll(async () => [await state(), page.url()]).toEqual(before);
  };
  await game.daily();
  await game.start();
  await survives("Daily");
  await game.menu("Learn");
  await game.press(page.getByRole("link", { name: "Two numbers" }));
  await game.ready();
  await survives("Two numbers");
  await game.menu("Analyse");
  await game.press("2");
  await game.click([3, 3]);
  await expect(game.cell([3, 3])).toHaveAccessibleName(/^2/);
  await survives("Analyse");
  const choices = () => Promise.all(["Level", "Mode"].map((name) => page.getByRole("combobox", { name, exact: true }).inputValue()));
  await game.menu("Progress");
  await game.choose("Level", "expert");
  await game.choose("Mode", "fair");
  await survives("Progress", choices);
  await game.menu("History");
  await game.pick("Import replays", replays(1));
  await game.choose("Mode", "imported");
  await survives("Progress", choices);
  await game.press(page.locator("#history-rows a"));
  await survives("Replay", () => page.locator("#replay-player").textContent());
});

test("an address that leads nowhere says so", async ({ game, page }) => {
  await page.goto("./#/nowhere");
  await expect(game.notice).toHaveText("Saolei has no page at that address.");
  await expect(heading(page)).toHaveText("Play");
  await page.goto("./#/replay/ff");
  await expect(page.getByRole("main")).toContainText("This game is not in this browser");
});

test("when the other places cannot be fetched, the page says so, plays on, and gets them at the next try", async ({ game, page, context }) => {
  await context.route("**/split_rest-*.wasm", (route) => route.abort());
  await game.reload();
  const mines = await game.begin();
  for (const control of ["Options", place(page, "Daily")]) {
    await game.press(control);
    await expect(game.notice).toContainText("could not be loaded");
    await game.press("Dismiss");
    await expect(game.status).toHaveText("Playing");
    expect(page.url()).not.toContain("#");
  }
  await game.clear(mines);
  await expect(game.status).toHaveText(/^Won/);
  await context.unrouteAll();
  await game.press(place(page, "Daily"));
  await expect(heading(page)).toHaveText("Daily");
});

test("Back closes a dialog or the menu, and after Escape one Back leaves the place", async ({ game, page }) => {
  await game.press(place(page, "Daily"));
  for (const open of [() => game.press("Menu"), () => game.press("Options"), () => game.menu("How to play")]) {
    await game.press(place(page, "Learn"));
    await open();
    await expect(page.getByRole("dialog")).toBeVisible();
    await page.goBack();
    await expect(page.getByRole("dialog")).toBeHidden();
    await expect(heading(page)).toHaveText("Learn");
    await open();
    await game.dismiss();
    await page.goBack();
    await expect(heading(page)).toHaveText("Daily");
  }
});

test("leaving a replay returns to its list as it was", async ({ game, page }) => {
  await game.open(SMALL);
  await game.click([1, 0]);
  await game.menu("History");
  await game.pick("Import replays", file("games.zip", zip(replays(50))));
  await expect(game.listed).toHaveText("51 games");
  await game.choose("Mode", "imported");
  const rows = page.locator("#history-rows a");
  const shortest = await rows.count();
  await game.press("Show more");
  expect(await rows.count()).toBeGreaterThan(shortest);
  const list = async () => [page.url(), await rows.count(), await page.getByRole("main").evaluate((main) => main.scrollTop)];
  for (const leave of [() => game.press("Close the replay"), () => page.keyboard.press("Escape"), () => page.goBack()]) {
    await rows.nth(shortest + 5).scrollIntoViewIfNeeded();
    const before = await list();
    expect(before[2]).toBeGreaterThan(500);
    await game.press(rows.nth(shortest + 5));
    await game.ready();
    await leave();
    await expect.poll(list).toEqual(before);
    await expect(game.listed).toHaveText("50 games");
  }
});
