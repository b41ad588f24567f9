import { SMALL, WALL } from "../support/boards.js";
import { fileServer } from "../support/servers.js";
import { expect, test } from "../support/test.js";

test.use({ serviceWorkers: "allow" });

let host;
test.beforeEach(async () => (host = await fileServer()));
test.afterEach(() => host.stop());

const controlled = (page) => expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");

/** The same site as another release, with every hashed name changed. */
function nextRelease(files) {
  const rename = (text) => text.replace(/\b[0-9a-f]{16}\b/g, "ffffffffffffffff");
  return new Map([...files].map(([name, bytes]) => [rename(name), /\.(html|js)$/.test(name) && !/^(page|worker)-[0-9a-f]{16}/.test(name) ? rename(String(bytes)) : bytes]));
}

/** Looks for an update, and gives the state that the new service worker ends in. */
const update = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) await new Promise((resolve) => (worker.onstatechange = resolve));
    return worker.state;
  });

test("the written site plays under a sub-path, is installable, and works offline with its solver", async ({ game, page }) => {
  await game.open(undefined, host.url);
  await controlled(page);
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter((error) => error.errorId !== "in-incognito")).toEqual([]);
  host.stop();
  await page.goto("about:blank");
  await game.open(WALL, host.url);
  await game.click([0, 3]);
  await game.click([1, 1]);
  await expect(game.coach).toContainText("Known mine");
});

test("an update arrives whole, and never interrupts a game", async ({ game, page }) => {
  const loader = () => page.locator("script[src]").getAttribute("src");
  await game.open(SMALL, host.url);
  await controlled(page);
  await game.click([0, 0]);
  const [old, next] = [await loader(), nextRelease(host.files)];

  host.files = new Map([...next].filter(([name]) => !name.endsWith(".wasm")));
  expect(await update(page)).toBe("redundant");
  await game.reload();
  expect(await loader()).toBe(old);

  host.files = next;
  await page.evaluate(() => (window.undisturbed = true));
  expect(await update(page)).toBe("activated");
  await game.button("Hint").click();
  await expect(game.coach).toContainText("guess");
  expect(await page.evaluate(() => window.undisturbed)).toBe(true);

  await game.reload();
  expect(await loader()).toBe("loader-ffffffffffffffff.js");
  expect((await game.rows())[0]).toBe("1.....");
  await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(1);
});
