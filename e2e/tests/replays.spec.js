import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SMALL, link } from "../support/boards.js";
import { file, rawvf } from "../support/files.js";
import { expect, test } from "../support/test.js";

const TOOLLIB = `
import json, sys, ms_toollib
video = ms_toollib.EvfVideo(sys.argv[1])
video.parse()
video.analyse()
video.current_time = 1e9
print(json.dumps([f"{video.rtime:.3f}", *map(str, [video.bbbv, video.left, video.right, video.double]), video.is_completed, video.mode]))`;

test.describe("with mouse, keys and touch", () => {
  test.use({ hasTouch: true });
  test.skip(!process.env.TOOLLIB_PYTHON, "TOOLLIB_PYTHON does not name a Python with ms-toollib");

  /** `mode` is the code that the EVF format gives to this kind of game. */
  async function expectAgreement(game, mode) {
    const [figures, path] = [await game.figures("result-figures"), test.info().outputPath("game.evf")];
    writeFileSync(path, (await game.evf()).buffer);
    const theirs = JSON.parse(execFileSync(process.env.TOOLLIB_PYTHON, ["-c", TOOLLIB, path]));
    expect(theirs).toEqual([figures.Time, figures["3BV"], figures.Left, figures.Right, figures.Double, true, mode]);
  }

  test("an exported EVF gives ms-toollib the same mode, time, 3BV and clicks", async ({ game, page }) => {
    const [UPK, WINDOWS_7] = [1, 4];
    await game.open(SMALL);
    await game.flag([1, 0]);
    await game.click([0, 0]);
    await game.click([0, 0], { clickCount: 2 });
    await game.hover([0, 2]);
    await page.keyboard.press("f");
    await game.click([1, 1], { button: "middle" });
    await game.clear(SMALL, (at) => game.tap(at));
    await expectAgreement(game, UPK);
    await game.open();
    await game.win();
    await expectAgreement(game, WINDOWS_7);
  });
});

test("a game from the history can be watched, stepped, scrubbed and played on", async ({ game, page }) => {
  await page.clock.install();
  await game.open(SMALL);
  await game.click([0, 0]);
  await page.clock.runFor(60_000);
  await game.hover([4, 0]);
  await page.mouse.down();
  await page.clock.runFor(60_000);
  await page.mouse.up();
  await game.click([0, 2]);
  await game.menu("History");
  await game.press(page.locator("#history-rows a"));
  await game.press("Pause");
  await expect(page.locator("#review-summary")).toContainText("Forced guesses: 1. Needless guesses: 1. Luck");
  await expect(page.locator("#review-notes")).toContainText(/Hesitated for 1\d\d/);
  await expect(page.locator("#replay-line")).toHaveAttribute("d", /H.*V.*H.*V/);

  await page.locator("#review-notes .needless").click();
  await expect(page.locator("#coach-steps")).toBeVisible();
  expect(await game.cells(".mark-safe")).toHaveLength(1);

  await page.locator("#replay-seek").fill("100000");
  expect(await game.cells(".sunk")).toEqual([[4, 0]]);
  await expect(page.locator(".arrow")).toHaveAttribute("data-left");
  await game.press("Next move");
  expect((await game.rows())[0]).toBe("1.1   ");
  await expect(game.coach).toContainText("Forced guess");
  await game.press("Previous move");
  expect((await game.rows())[0]).toBe("1.....");
  await page.getByLabel("Speed").selectOption("16×");
  await game.press("Play");
  await page.clock.runFor(10_000);
  await expect(game.cell([0, 2])).toHaveAccessibleName("exploded mine");

  await game.press("Play on from here");
  await expect(game.status).toHaveText("Playing");
  await game.clear(SMALL);
  await expect(game.note).toHaveText("Not ranked: retried");
});

test("a replay opens when picked, dropped or pasted", async ({ game, page }) => {
  let seconds = 4;
  const arrive = (type, name) =>
    page.evaluate(
      ([type, text]) => {
        const data = new DataTransfer();
        if (type === "drop") data.items.add(new File([text], "NO-EXTENSION"));
        else data.setData("text", text);
        document.body.dispatchEvent(type === "drop" ? new DragEvent(type, { dataTransfer: data, bubbles: true }) : new ClipboardEvent(type, { clipboardData: data, bubbles: true }));
      },
      [type, rawvf(name, ++seconds)],
    );
  await game.open();
  await game.menu("Open a replay or board");
  await game.pick("Choose files…", file("game.AVF", Buffer.from(rawvf("\xc9\xa8\xc0\xd7"), "latin1")));
  await expect(page.locator("#replay-player")).toHaveText("扫雷");
  expect(await game.figures("replay-figures")).toMatchObject({ Time: "4.000", "3BV": "2", Left: "2", Path: "32" });
  for (const type of ["drop", "paste"]) {
    await arrive(type, type);
    await expect(page.locator("#replay-player")).toHaveText(type);
  }
  await game.press("Close the replay");
  await expect(page.getByRole("gridcell")).toHaveCount(81);
  await arrive("paste", "again");
  await game.press("Play this board");
  await game.expectRows(["..."]);
});

test("many files import past a bad one, once each, and names stay text in the page and the CSV", async ({ game, page }) => {
  const [markup, formula] = ["<img src=x onerror=alert(1)>", '=HYPERLINK("x"),1'];
  const files = [file("a.rawvf", rawvf(markup)), file("<b>bad</b>.avf", "x"), file("c.rawvf", rawvf(formula, 5))];
  await game.open();
  await game.menu("History");
  for (const added of [2, 0]) {
    await game.pick("Import replays", files);
    await expect(game.notice).toHaveText(`Games added: ${added}. Already here: ${2 - added}. Files not read: 1.`);
  }
  await expect(page.locator("#import-errors")).toContainText("Could not open <b>bad</b>.avf");
  await expect(page.locator("#history-rows")).toContainText(markup);
  await expect(page.locator("main img, #import-errors b")).toHaveCount(0);
  const csv = String((await game.download(() => game.press("Export CSV"))).buffer);
  expect(csv).toContain(`,custom,3,1,1,imported,imported,won,5.000,2,2,0.400,2,"'=HYPERLINK(""x""),1",`);
});

test("real players' files import with the agreed times", async ({ game, page }) => {
  const folder = process.env.SAOLEI_SAMPLES;
  test.skip(!folder, "SAOLEI_SAMPLES is not set");
  const names = readdirSync(folder).filter((name) => /\.(avf|rmv|mvf|evf|rawvf)$/.test(name));
  await game.open();
  await game.menu("History");
  await game.pick("Import replays", names.map((name) => join(folder, name)));
  await expect(game.notice).toContainText("Files not read: 0.");
  await expect(page.locator("#history-rows")).toBeVisible();
  const csv = String((await game.download(() => game.press("Export CSV"))).buffer);
  for (const { time_ms, bbbv, player } of JSON.parse(readFileSync(join(folder, "expected.json"))).filter((entry) => entry.time_ms)) {
    expect(csv.split("\r\n").filter((line) => line.includes(`,${(time_ms / 1000).toFixed(3)},${bbbv},`) && line.includes(`,${player},`))).not.toEqual([]);
  }
});

test("a finished game's link is copied", async ({ game, page, context, baseURL }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open();
  await game.custom(6, 5, 4);
  await game.click([4, 4]);
  const mines = await game.peek();
  await game.clear(mines);
  await game.press("Copy link");
  await expect(game.notice).toContainText("copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(baseURL + link(mines));
});

test("the live panel shows only figures that give nothing away", async ({ game }) => {
  await game.open(SMALL);
  await game.options({ "Show live figures": true });
  await game.click([0, 0]);
  await game.flag([1, 0]);
  await expect.poll(() => game.figures("live")).toMatchObject({ Left: "1", Right: "1", Double: "0" });
  await game.options({ IOE: true, Left: false });
  await expect.poll(() => game.figures("live")).toHaveProperty("IOE");
  expect(await game.figures("live")).not.toHaveProperty("Left");
});
