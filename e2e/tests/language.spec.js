import { WALL } from "../support/boards.js";
import { PHONE } from "../support/browser.js";
import { file } from "../support/files.js";
import { expect, test } from "../support/test.js";

test.use({ locale: "zh-CN" });

test("the page and the coach speak Chinese, until English is chosen", async ({ game, page }) => {
  await game.open(WALL);
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
  await game.click([0, 3]);
  await game.click([1, 1]);
  await expect(game.coach).toContainText("已知的雷");
  await expect(game.cell([0, 3])).toHaveAccessibleName("空白");
  await game.press("选项");
  await page.getByLabel("语言").selectOption("en");
  await expect(game.coach).toContainText("Known mine");
  await game.reload();
  await expect(game.status).toHaveText(/^Lost/);
});

test("errors in files, text and links are in Chinese", async ({ game, page }) => {
  await game.open(undefined, "./#b=3&m=zz");
  await expect(game.notice).toHaveText(/^[^a-z]*链接[^a-z]*$/);
  await game.press("打开录像或棋盘");
  await page.locator("#paste-text").fill("2x2x1\n1 .\n1 ?!");
  await game.press("打开");
  await expect(game.notice).toHaveText(/^无法打开粘贴的内容：/);
  await expect(game.notice).not.toHaveText(/[a-z]{3}/);
  await game.pick(page.locator("#open .i-open"), file("坏.avf", [1, 2, 3]));
  await expect(game.notice).toContainText("坏.avf");
  await expect(game.notice).not.toHaveText(/[a-z]{4}/);
});

test("Fit, the current streak and Not saving read well", async ({ game, page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await game.open(Array(100).fill("*".padEnd(100, ".")));
  await expect(game.button("全盘")).toBeVisible();
  await expect(page.locator("#unsaved")).toHaveText("未保存");
  await page.keyboard.press("F4");
  expect(await game.figures("statistics-figures")).toHaveProperty(["当前连胜/连败"]);
});

test("the installed app is named 扫雷", async ({ game, page, context }) => {
  await game.open();
  const { data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect(JSON.parse(data)).toMatchObject({ name: "扫雷", short_name: "扫雷" });
});

for (const [device, use, order] of [["a desktop", {}, ["鼠标", "触屏"]], ["a phone", PHONE, ["触屏", "鼠标"]]]) {
  test.describe(`on ${device}`, () => {
    test.use(use);
    test("Help begins with the controls that are at hand", async ({ game, page }) => {
      await game.open();
      await page.keyboard.press("F1");
      const [first, second] = await Promise.all(order.map((name) => page.getByRole("heading", { name }).boundingBox()));
      expect(Math.round(second.y - first.y) || second.x - first.x).toBeGreaterThan(0);
    });
  });
}
