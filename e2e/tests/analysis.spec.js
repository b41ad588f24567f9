// What only a browser can show of Analyse: real pictures, drags and keys. The rest is tested natively.
import AxeBuilder from "@axe-core/playwright";
import { SMALL } from "../support/boards.js";
import { PHONE } from "../support/browser.js";
import { file } from "../support/files.js";
import { STUCK, paste, screenshotOf } from "../support/pictures.js";
import { fileServer } from "../support/servers.js";
import { expect, test } from "../support/test.js";
import { fingers } from "../support/touch.js";

const rowsOf = (page) => page.url().split("/analyse/")[1].split("/")[1];
const STUCK_ROWS = STUCK.split("/").at(-1);

test("a pasted screenshot is explained, can be corrected, and leaves the game waiting", async ({ game, page, context }) => {
  const fetched = [];
  context.on("request", (request) => fetched.push(request));
  const picture = await screenshotOf(page, STUCK, { type: "jpeg" });
  await game.open(SMALL);
  await game.click([0, 0]);
  expect(fetched.map((request) => request.url()).join()).not.toContain("scanner");

  await page.evaluate(paste, picture.toString("base64"));
  await expect(page.getByRole("img", { name: "Your picture" })).toBeVisible();
  await expect(page.locator("#verdict")).toHaveText(/^Open row/);
  await expect(game.coach).toContainText(/So the \w+ cells? (is|are)/);
  expect(rowsOf(page)).toBe(STUCK_ROWS);

  await game.click([3, 1]);
  await game.press("3");
  await expect(page.getByRole("alert")).toContainText("the same in the picture");
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
  await game.press("Change to 3 too");
  await expect.poll(() => rowsOf(page)).toBe(STUCK_ROWS.replaceAll("2", "3"));

  await game.press("Adjust the grid");
  await page.getByLabel("Rows").waitFor();
  await page.goBack();
  await game.press("Adjust the grid");
  await page.getByLabel("Rows").fill("4");
  await game.press("Read the cells");
  await expect(game.grid).toHaveAttribute("aria-rowcount", "4");
  await page.goBack();
  await expect(game.grid).toHaveAttribute("aria-rowcount", "9");
  await page.goBack();
  await expect(game.cell([0, 0])).toHaveAccessibleName("1");

  // Nothing was sent: every request only fetched one of the site's own files.
  const isFetch = (request) => {
    const { origin, search } = new URL(request.url());
    return request.method() === "GET" && !request.postData() && !search && origin === new URL(page.url()).origin;
  };
  expect(fetched.filter((request) => !request.url().startsWith("data:") && !isFetch(request)).map((request) => request.url())).toEqual([]);
});

test("a picture that is too large, damaged or without a board says so", async ({ game, page }) => {
  await page.goto("./#/analyse");
  const corner = await page.screenshot({ clip: { x: 0, y: 0, width: 600, height: 45 } });
  const huge = Buffer.from(corner);
  [16, 20].forEach((at) => huge.writeUInt32BE(8000, at));
  for (const [bytes, why] of [[huge, "more than 50 megapixels"], [corner.subarray(0, 40), "damaged"], [corner, "No Minesweeper board was found"]]) {
    await game.pick("Picture or file", file("picture.png", bytes));
    await expect(page.getByRole("main")).toContainText(why);
  }
});

test("the mouse paints by dragging, keys type along a row, and Ctrl+Z undoes", async ({ game, page }) => {
  await game.open(undefined, "./#/analyse/4x3x1");
  await game.hover([0, 2]);
  await page.mouse.down();
  await game.hover([3, 2]);
  await page.mouse.up();
  await expect.poll(() => rowsOf(page)).toBe("--1111");
  await game.hover([2, 0]);
  await page.keyboard.type("2f.3");
  await page.keyboard.press("Backspace");
  await expect.poll(() => rowsOf(page)).toBe("hh2f--1111");
  await page.keyboard.press("Control+z");
  await expect.poll(() => rowsOf(page)).toBe("hh2f-h3-1111");
});

test.describe("on a phone", () => {
  test.use(PHONE);
  test("one finger paints, and two do not", async ({ game, page }) => {
    await game.open(undefined, "./#/analyse/4x3x1");
    const hand = await fingers(page);
    const points = (...cells) => Promise.all(cells.map((cell) => game.point(cell)));
    for (const [from, to] of [[await points([0, 0], [0, 1]), await points([2, 0], [2, 1])], [await points([0, 2]), await points([2, 2])]]) {
      await hand.down(...from);
      await hand.slide(from, to);
      await hand.up();
    }
    await expect.poll(() => rowsOf(page)).toBe("--111");
  });
});

test.describe("installed", () => {
  test.use({ serviceWorkers: "allow" });
  test("a picture that is shared to the app is read with the host gone", async ({ game, page }) => {
    const [host, picture] = [await fileServer(), await screenshotOf(page, STUCK)];
    try {
      await game.open(undefined, host.url);
      await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    } finally {
      host.stop();
    }
    // The system shares by sending this form, which the page's own policy would not allow.
    const { action, method, enctype, params } = JSON.parse(host.files.get("manifest.webmanifest")).share_target;
    await page.goto("about:blank");
    await page.setContent(`<form action="${host.url}${action}" method="${method}" enctype="${enctype}"><input type="file" name="${params.files[0].name}"><button>Share</button></form>`);
    await page.locator("input").setInputFiles(file("picture.png", picture));
    await game.press("Share");
    await expect(page.locator("#verdict")).toHaveText(/^Open row/);
    expect([page.url().split("#")[0], rowsOf(page)]).toEqual([host.url, STUCK_ROWS]);
    expect((await page.evaluate(() => caches.keys())).join()).not.toContain("saolei-share");

    await page.goto(`${host.url}?shared#/analyse`);
    await expect(page.getByRole("main")).toContainText("The shared picture did not arrive");
  });
});
