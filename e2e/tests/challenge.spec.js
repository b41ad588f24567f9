import { minesOf } from "../support/boards.js";
import { Game } from "../support/game.js";
import { fileServer, saolei } from "../support/servers.js";
import { expect, test } from "../support/test.js";

const ANN = "<i>Ann</i>";

/**
 * The link on the page, once it has the sender's name in it.
 * @param {Game} game
 * @param {string} name
 * @returns {Promise<string>}
 */
async function linkAs(game, name) {
  await game.page.getByLabel("Your name").fill(name);
  const link = () => game.page.getByLabel("Challenge link").inputValue();
  await expect.poll(async () => (await link()) && JSON.parse(saolei(["inspect", "--json", await link()])).player).toBe(name);
  return link();
}

test("two profiles go through challenge, race, answer and rematch, one on a phone and offline", async ({ game: ann, browser }) => {
  const host = await fileServer();
  const phone = await browser.newContext({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, serviceWorkers: "allow" });
  const bo = new Game(await phone.newPage());
  const faults = [];
  phone.on("weberror", (fault) => faults.push(fault.error().message));
  try {
    await bo.open(undefined, host.url);
    await expect.poll(() => bo.page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
    await bo.page.goto("about:blank");
  } finally {
    host.stop();
  }
  await phone.setOffline(true);
  const score = (game) => game.page.locator(".running-score");

  // Ann's page is on loopback, so she gives the address of the copy that Bo has.
  await ann.open();
  const mines = await ann.begin();
  await ann.click(minesOf(mines)[0]);
  await ann.press("Challenge a friend");
  await expect(ann.page.getByText("leads to your own computer")).toBeVisible();
  await ann.page.getByLabel("Public address").fill(host.url);
  const challenge = await linkAs(ann, ANN);
  expect(challenge.startsWith(`${host.url}#/challenge/`)).toBe(true);
  const picture = await ann.download(() => ann.press("Save the picture"));
  expect(picture.buffer.subarray(1, 4).toString()).toBe("PNG");

  await bo.page.goto(challenge);
  await expect(bo.page.getByRole("heading", { name: `${ANN} challenges you` })).toBeVisible();
  await bo.press("Accept the challenge", "tap");
  await bo.ready();
  expect(await bo.cells(".mark-start")).toEqual([[4, 4]]);
  await bo.tap([4, 4]);
  await expect(bo.page.getByRole("progressbar", { name: "Solved 3BV: You" })).not.toHaveAttribute("value", "0");
  await expect(bo.page.locator("#race-gap")).toHaveText("Tied");
  await expect(bo.page.getByRole("progressbar", { name: `Solved 3BV: ${ANN}` })).toHaveAttribute("value", /^[1-9]/);
  await bo.reload();
  await bo.clear(mines, (at) => bo.tap(at));
  await expect(bo.page.locator("#race-verdict")).toHaveText("You win!");
  await bo.press("Send your answer", "tap");
  const answer = await linkAs(bo, "Bo");

  await ann.page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", `Got you: ${text}.`);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, answer);
  await expect(ann.page.locator("#race-verdict")).toHaveText("Bo wins");
  await expect(score(ann)).toHaveText("You 0 – 1 Bo");
  await ann.page.getByRole("slider").press("End");
  const side = (name) => new Game(ann.page, ann.page.getByRole("region", { name, exact: true }));
  await expect.poll(async () => (await side("You").rows()).join("")).toContain("X");
  expect((await side("Bo").rows()).join("")).toMatch(/^[ 1-8F]{81}$/);
  await expect(ann.page.getByRole("list", { name: "Where the lead changed" })).toContainText("Bo");

  await ann.press("Rematch");
  await expect(ann.page.getByRole("heading", { name: "Rematch" })).toBeVisible();
  await ann.start();
  const next = await ann.peek();
  expect(next).not.toEqual(mines);
  await ann.clear(next);
  await ann.press("Send the rematch");
  await bo.page.goto(await linkAs(ann, ANN));
  await expect(bo.page.getByRole("heading", { name: `${ANN} wants a rematch` })).toBeVisible();
  await expect(score(bo)).toHaveText(`You 1 – 0 ${ANN}`);
  await bo.press("Accept the challenge", "tap");
  await bo.ready();
  await bo.tap([4, 4]);
  // Bo waits until Ann's ghost has cleared the board, and so must be the slower.
  await expect(bo.page.locator(".track .ended")).toBeVisible({ timeout: 30_000 });
  await expect(bo.page.locator("#race-gap")).toHaveText(/^[\d.]+ s behind$/);
  await bo.clear(next, (at) => bo.tap(at));
  await expect(bo.page.locator(".ruling")).toContainText(new RegExp(`^${ANN} winsBy [\\d.]+ s$`));
  await expect(score(bo)).toHaveText(`You 1 – 1 ${ANN}`);
  expect(faults).toEqual([]);
  await phone.close();
});
