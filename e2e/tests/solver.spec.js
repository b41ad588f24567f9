import { cellsOf, minesOf } from "../support/boards.js";
import { saolei } from "../support/servers.js";
import { expect, test } from "../support/test.js";

/** The command line's answer for the position on the page. */
async function solve(game, mines) {
  const rows = (await game.rows()).map((row) => row.replaceAll(" ", "0").replaceAll("F", "."));
  return JSON.parse(saolei(["solve", "--stream"], JSON.stringify({ mines, rows })));
}

/** Holds back the download of the solver, until the function that this gives is called. */
async function stallWorker(context) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await context.route("**/worker-*.wasm", (route) => held.then(() => route.continue()).catch(() => {}));
  return release;
}

/** Begins Beginner games until the solver's answer is `wanted`, and gives a mine that could have been safe. */
async function startWhere(game, wanted) {
  for (;;) {
    const mines = await game.begin();
    const answer = await solve(game, 10);
    const guess = minesOf(mines).find(([x, y]) => answer.probabilities[y][x] < 1);
    if (guess && wanted(answer)) return guess;
  }
}

test("the solver is not downloaded until it is needed", async ({ game, page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await game.open();
  const mines = await game.begin();
  expect(fetched.filter((url) => url.includes("worker"))).toEqual([]);
  await game.clear(mines);
  await expect.poll(() => fetched.some((url) => url.includes("worker"))).toBe(true);
});

test("a no-guess Expert board is won by following hints alone", async ({ game, page }) => {
  await game.open();
  await game.toggle("No-guess");
  await game.options({ "Ask before help unranks a game": false });
  await game.press("Expert");
  await game.click([0, 0]);
  await expect(game.status).toHaveText("Playing");
  while ((await game.status.textContent()) === "Playing") {
    await page.keyboard.press("h");
    await expect(game.coach).toContainText("There is a safe move");
    const steps = Number((await page.locator("#coach-count").textContent()).split("/")[1]);
    for (let step = 1; step < steps; step++) {
      await page.keyboard.press("h");
      for (const mine of await game.cells(".mark-mine.covered")) await game.flag(mine);
    }
    for (const safe of await game.cells(".mark-safe")) await game.click(safe);
  }
  await expect(game.status).toHaveText(/^Won/);
});

test("no-guess games have the grade asked for, and their own statistics", async ({ game, page }) => {
  await game.open();
  await game.toggle("No-guess");
  await page.getByLabel("Grade of no-guess boards").selectOption("hard");
  const mines = await game.begin();
  await expect(game.caption).toHaveText("Beginner · No-guess · Hard logic");
  await game.clear(mines);
  await game.expectStatistics("1 1 100% 1 0 1", "beginner", "no-guess");
  await game.expectStatistics("0 0 0% 0 0 0");
});

test("an impossible no-guess request gets advice, never an ordinary board", async ({ game, page }) => {
  await game.open();
  await game.toggle("No-guess");
  await game.custom(251, 10, 100);
  await expect(page.locator("#custom-error")).toHaveText("With No-guess on, Width must be a whole number from 2 to 250.");
  await page.keyboard.press("Escape");
  await game.toggle("No-guess");
  await game.custom(251, 10, 100);
  await game.toggle("No-guess");
  await expect(page.getByRole("main")).toContainText("at most 250×250");
  await game.click([1, 1]);
  await expect(game.notice).toContainText("at most 250×250");
  await expect(game.status).toHaveText("Ready");
});

test("waiting for the solver never blocks input, and can be cancelled", async ({ game, context }) => {
  const release = await stallWorker(context);
  await game.open();
  await game.toggle("No-guess");
  await game.click([4, 4]);
  await game.press("Cancel");
  await game.flag([0, 0]);
  await expect(game.cell([0, 0])).toHaveAccessibleName("flag");
  await expect(game.status).toHaveText("Ready");
  release();
  await game.click([4, 4]);
  await expect(game.cell([4, 4])).toHaveAccessibleName("empty");
});

for (const size of ["30x16/99", "30x16/170"]) {
  test(`a seed gives the same no-guess board of ${size} in the page as on the command line`, async ({ game, page }) => {
    await game.open();
    await game.toggle("No-guess");
    // The seed also names the game, so only one game may have it.
    await page.evaluate(() => void (crypto.getRandomValues = (bytes) => Object.assign(bytes.fill(0), [42])));
    await game.custom(...size.split(/\D/));
    await game.click([3, 5]);
    await expect(game.status).toHaveText("Playing");
    const board = JSON.parse(saolei(["generate", "--size", size, "--no-guess", "--start", "3,5", "--seed", "42", "--json"]));
    expect(await game.peek()).toEqual(board.rows);
  });
}

test("Fair mode forgives a forced guess, not a needless one, and its records stay consistent", async ({ game }) => {
  await game.open();
  await game.options({ "First click": "safe" });
  await game.toggle("Fair");
  const mine = await startWhere(game, (answer) => answer.safe.length === 0);
  await game.click(mine);
  await expect(game.cell(mine)).toHaveAccessibleName(/^(empty|\d)$/);
  const rows = await game.rows();
  await game.reload();
  expect(await game.rows()).toEqual(rows);
  await game.clear(await game.peek());
  const replay = await game.evf();
  expect(JSON.parse(saolei(["inspect", "--json", "-"], replay.buffer))).toMatchObject({ won: true });
  expect(await game.statistics("beginner", "fair")).toMatch(/^\d+ [1-9]/);

  await game.click(await startWhere(game, (answer) => answer.safe.length > 0));
  await expect(game.coach).toContainText("Needless guess");
});

test("a Fair click that waits for the solver's download says so, and survives a reload", async ({ game, page, context }) => {
  const release = await stallWorker(context);
  await game.open();
  await game.toggle("Fair");
  const mine = await startWhere(game, (answer) => answer.safe.length > 0);
  await game.click(mine);
  const waiting = page.getByText("Waiting for the solver");
  await expect(waiting).toBeVisible();
  await game.reload();
  await expect(waiting).toBeVisible();
  release();
  await expect(game.status).toHaveText(/^Lost/);
  await expect(game.cell(mine)).toHaveAccessibleName(/^exploded mine/);
});

test("the solver can be watched playing a game out", async ({ game }) => {
  await game.open();
  await game.toggle("No-guess");
  await game.menu("Watch the solver play");
  await expect(game.status).toHaveText(/^Won/, { timeout: 60_000 });
  expect(cellsOf(await game.rows(), (c) => c === "F")).toHaveLength(10);
  await expect(game.note).toHaveText("Not ranked: played by the solver");
});
