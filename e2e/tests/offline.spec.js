import { readdirSync } from "node:fs";
import { SMALL, WALL } from "../support/boards.js";
import { Game } from "../support/game.js";
import { fileServer, releasedSite } from "../support/servers.js";
import { expect, test } from "../support/test.js";

test.use({ serviceWorkers: "allow" });

let host;
test.beforeEach(async () => (host = await fileServer()));
test.afterEach(() => host.stop());

/** Waits until the page is served by its own copy's service worker. */
async function controlled(page) {
  const controller = () => page.evaluate(() => [navigator.serviceWorker.controller?.scriptURL, navigator.serviceWorker.controller?.state]);
  await expect.poll(controller).toEqual([new URL("sw.js", page.url()).href, "activated"]);
}

const loaderOf = (page) => page.locator("script[src]").getAttribute("src");
const NEXT_LOADER = "loader-ffffffffffffffff.js";

/** A board for each of two tabs, since only one tab may have a game. */
const BOARDS = [SMALL, [".*..", "...*"]];

/** Visits `url` afresh, and makes a move. */
async function visit(game, url, tab = 0) {
  await game.page.goto("about:blank");
  await game.open(BOARDS[tab], url);
  await game.click([0, 0]);
  await expect(game.cell([0, 0])).toHaveAttribute("aria-label", /^1/);
}

/** The same site as another release, with every hashed name changed. */
function nextRelease(files) {
  const rename = (text) => text.replace(/\b[0-9a-f]{16}\b/g, "ffffffffffffffff");
  // Generated scripts have hashes that are not of files, which their modules must still find.
  const rewrite = (name, text) => (/^(page|worker|scanner)-[0-9a-f]{16}/.test(name) ? text.replace(/-[0-9a-f]{16}\.wasm/g, rename) : rename(text));
  return new Map([...files].map(([name, bytes]) => [rename(name), /\.(html|js)$/.test(name) ? rewrite(name, String(bytes)) : bytes]));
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

test("the written site plays under a sub-path, is installable, and works offline with its solver and its other places", async ({ game, page }) => {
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
  await game.menu("History");
  await expect(game.listed).toHaveText("1 game");
});

test("an update arrives whole, and never interrupts a game", async ({ game, page }) => {
  await game.open(SMALL, host.url);
  await controlled(page);
  await game.click([0, 0]);
  const [old, next] = [await loaderOf(page), nextRelease(host.files)];

  host.files = new Map([...next].filter(([name]) => !name.endsWith(".wasm")));
  expect(await update(page)).toBe("redundant");
  await game.reload();
  expect(await loaderOf(page)).toBe(old);

  host.files = next;
  await page.evaluate(() => (window.undisturbed = true));
  expect(await update(page)).toBe("activated");
  await game.press("Hint");
  await expect(game.coach).toContainText("guess");
  expect(await page.evaluate(() => window.undisturbed)).toBe(true);

  await game.reload();
  expect(await loaderOf(page)).toBe(NEXT_LOADER);
  expect((await game.rows())[0]).toBe("1.....");
  await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(1);
});

for (const [habit, address, redirect] of [
  ["redirects ./ to index.html", "", ["", "index.html"]],
  ["redirects index.html to ./", "index.html", ["index.html", ""]],
  ["has no page at ./", "index.html", ["", "missing"]],
]) {
  test(`on a host that ${habit}, later visits work at both addresses, offline too`, async ({ game, page }) => {
    host.redirects.set(...redirect);
    await visit(game, host.url + address);
    await controlled(page);
    await visit(game, host.url + address);
    host.stop();
    for (const name of ["", "index.html", "?from=a/friend"]) await visit(game, host.url + name);
  });
}

test("a visitor whom release 62d8ce8 locked out of a redirecting host gets back in", async ({ game, page }) => {
  const current = host.files;
  host.files = releasedSite();
  host.redirects.set("", "index.html");
  await page.goto(host.url);
  await controlled(page);
  await expect(page.goto(host.url)).rejects.toThrow("ERR_FAILED");
  host.files = current;
  // The browser looks for a new service worker some time after a visit, even one that failed.
  await expect(() => visit(game, host.url)).toPass({ intervals: [3000], timeout: 90_000 });
});

for (const [where, folders] of [
  ["side by side", ["one/", "two/"]],
  ["the second inside the first", ["", "beta/"]],
  ["the first inside the second", ["beta/", ""]],
]) {
  test(`two copies, ${where}, update apart and both work offline`, async ({ game, page, context }) => {
    const site = host.files;
    const publish = (...releases) => (host.files = new Map(releases.flatMap((files, copy) => [...files].map(([name, bytes]) => [folders[copy] + name, bytes]))));
    const [games, urls] = [[game, new Game(await context.newPage())], folders.map((folder) => host.url + folder)];
    const kept = async () => {
      const names = await page.evaluate(() => caches.keys());
      return urls.map((url) => names.filter((name) => name.includes(` ${url} `)).length);
    };
    publish(site, site);
    for (const copy of [0, 1]) {
      await visit(games[copy], urls[copy], copy);
      await controlled(games[copy].page);
    }

    publish(nextRelease(site), site);
    expect(await update(page)).toBe("activated");
    expect(await kept()).toEqual([2, 1]);
    // The other copy's tab is no reason to keep this copy's earlier release.
    await game.reload();
    await expect.poll(kept).toEqual([1, 1]);

    host.stop();
    for (const copy of [0, 1]) {
      await visit(games[copy], urls[copy], copy);
      expect((await loaderOf(games[copy].page)) === NEXT_LOADER).toBe(copy === 0);
    }
  });
}

test("an earlier release is kept for as long as a tab of it is open", async ({ game, page, context }) => {
  await visit(game, host.url);
  await controlled(page);
  const solver = [...host.files.keys()].find((name) => /^worker-.*\.wasm$/.test(name));
  host.files = nextRelease(host.files);
  expect(await update(page)).toBe("activated");
  const newer = new Game(await context.newPage());
  await visit(newer, host.url, 1);
  expect(await loaderOf(newer.page)).toBe(NEXT_LOADER);
  expect(await page.evaluate(async (name) => (await fetch(name)).status, solver)).toBe(200);
  await page.close();
  await newer.reload();
  await expect.poll(() => newer.page.evaluate(() => caches.keys())).toHaveLength(1);
});

test("a language that was never used works offline", async ({ game, page }) => {
  await game.open(undefined, host.url);
  await controlled(page);
  host.stop();
  for (const code of readdirSync(new URL("../../crates/saolei-api/locales", import.meta.url))) {
    const text = [...host.files.keys()].find((name) => new RegExp(`^text-${code}-[0-9a-f]{16}\\.txt$`).test(name));
    expect(text, `the texts of ${code}`).toBeDefined();
    for (const name of [text, code === "en" ? "manifest.webmanifest" : `manifest-${code}.webmanifest`]) {
      expect(await page.evaluate(async (name) => (await fetch(name)).text(), name)).toBe(String(host.files.get(name)));
    }
  }
  await page.addInitScript(() => Object.defineProperties(navigator, { language: { value: "zh-CN" }, languages: { value: ["zh-CN"] } }));
  await game.reload();
  await expect(page.getByRole("grid")).toHaveAccessibleName(/\p{Script=Han}/u);
});

test("every language's manifest is of the same app", async ({ game, page }) => {
  await game.open(undefined, host.url);
  const session = await page.context().newCDPSession(page);
  const manifests = [...host.files.keys()].filter((name) => name.endsWith(".webmanifest"));
  expect(manifests.length).toBeGreaterThan(1);
  for (const name of manifests) {
    await page.locator("link[rel=manifest]").evaluate((link, name) => (link.href = name), name);
    const { url, manifest, errors } = await session.send("Page.getAppManifest");
    expect({ url, id: manifest.id, errors }).toEqual({ url: host.url + name, id: host.url, errors: [] });
  }
});
