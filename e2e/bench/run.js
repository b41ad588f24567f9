// The page's benchmarks, each side by side with release 62d8ce8 in one run. docs/performance.md gives the method.
import { readFileSync } from "node:fs";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { safeOf } from "../support/boards.js";
import { launchOptions } from "../support/browser.js";
import { paste } from "../support/pictures.js";
import { fileServer, releasedSite, siteFiles } from "../support/servers.js";
import { backupOf } from "./backup.js";
import { Player, board } from "./player.js";
import { importing, tabs } from "./progress.js";

/** The release, then the present site. Every pair below is in this order. */
const sites = await Promise.all([releasedSite(), siteFiles()].map((files) => fileServer({ files })));
const EXPERT = [30, 16, 99];

const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
const median = (values) => quantile(values, 0.5);
const p99 = (values) => quantile(values, 0.99);
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

function row(name, pair, unit = "ms") {
  const shown = pair.map((value) => `${value.toFixed(value < 10 ? 2 : 0)} ${unit}`);
  console.log(`| ${name} | ${shown.join(" | ")} | ${(pair[1] / pair[0]).toFixed(2)} |`);
}

/** A player on each site, in a browser of its own. */
async function withPlayers(work) {
  const browsers = await Promise.all(sites.map(() => chromium.launch(launchOptions)));
  await work(await Promise.all(sites.map((site, i) => Player.on(browsers[i], site.url))), browsers, { row, inTurn, median });
  await Promise.all(browsers.map((browser) => browser.close()));
}

/** Measures the two in turn, round after round, so that both meet the same load. Gives each one's results. */
async function inTurn(players, rounds, measure) {
  const results = [[], []];
  for (let round = 0; round < rounds; round++) {
    for (const i of round % 2 ? [1, 0] : [0, 1]) results[i].push(await measure(players[i], round));
  }
  return results.map((each) => each.flat());
}

async function download(players) {
  const fetched = await inTurn(players, 1, ({ page }) => page.evaluate(() => ["index.html", ...performance.getEntriesByType("resource").map(({ name }) => name.split("/").pop())]));
  const solver = sites.map(({ files }) => [...files.keys()].filter((name) => name.startsWith("worker")));
  for (const [what, names] of [["Download until playable", fetched], ["The solver and the file readers", solver]]) {
    for (const [coding, pack] of [["brotli", brotliCompressSync], ["gzip", (bytes) => gzipSync(bytes, { level: 9 })]]) {
      row(`${what}, ${coding}`, sites.map(({ files }, i) => [...new Set(names[i])].reduce((sum, name) => sum + pack(files.get(name)).length, 0) / 1000), "KB");
    }
  }
}

async function clicking(players) {
  for (const level of [EXPERT, [250, 250, 12890], [1000, 1000, 206_250]]) {
    const timings = await inTurn(players, 6, async (player, round) => {
      const [mines, timings] = [board(level, round + 1), []];
      await player.start(mines);
      for (const at of safeOf(mines.slice(0, 16).map((row) => row.slice(0, 28))).slice(0, 120)) timings.push(...(await player.timeClick(at)));
      return timings;
    });
    const [name, of] = [`Click on ${level[0]}x${level[1]}`, (key, pick) => timings.map((each) => pick(each.map((timing) => timing[key])))];
    // The browser's clock has steps of 0.1 ms, so the mean tells more than the median.
    row(`${name}: handled, mean of ${timings[1].length}`, of("handled", mean));
    row(`${name}: handled, p99`, of("handled", p99));
    row(`${name}: to the end of the next frame`, of("frame", median));
    row(`${name}: drawn in that frame`, of("drawn", (drawn) => 100 * mean(drawn.map(Number))), "%");
  }
}

async function flood(players, browsers) {
  const frames = await inTurn(players, 7, async (player) => {
    await player.startCustom(1000, 1000, 1);
    await player.forget();
    await player.click([3, 3]);
    const [{ frame }] = await player.take("clicks");
    await player.page.locator("#result-figures dd").first().waitFor({ state: "attached" });
    return frame;
  });
  row("Laying and flooding 1000x1000, to the end of the frame", frames.map(median));
  if (process.platform !== "linux") return;
  const peak = ({ id }) => Number(readFileSync(`/proc/${id}/status`, "utf8").match(/VmHWM:\s*(\d+)/)[1]) / 1024;
  const peaks = browsers.map(async (browser) => {
    const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
    return Math.max(...processInfo.filter(({ type }) => type === "renderer").map(peak));
  });
  row("Peak memory of that tab", await Promise.all(peaks), "MB");
}

async function panning(players) {
  for (const player of players) await player.start(board([1000, 1000, 120_000], 1));
  for (const motion of ["Panning", "Zooming"]) {
    const gaps = await inTurn(players, 3, ({ page }) =>
      page.evaluate(async (motion) => {
        const [grid, times] = [document.querySelector("[role=grid]"), []];
        for (let frame = 0; frame < 80; frame++) {
          if (motion === "Panning") grid.parentElement.scrollBy(12, 9);
          else grid.dispatchEvent(new WheelEvent("wheel", { ctrlKey: true, deltaY: frame % 40 < 20 ? -1 : 1, clientX: 400, clientY: 400, cancelable: true }));
          times.push(await new Promise(requestAnimationFrame));
        }
        return times.slice(1).map((time, i) => time - times[i]);
      }, motion),
    );
    row(`${motion} 1000x1000: mean time between frames`, gaps.map(mean));
  }
}

async function history(players) {
  const file = { name: "many.saolei", mimeType: "application/octet-stream", buffer: backupOf(50_000) };
  const restores = await inTurn(players, 1, async ({ page }) => {
    await page.getByRole("button", { name: "Menu" }).click();
    await page.locator("dialog[open]").getByText("History", { exact: true }).click();
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.getByRole("button", { name: "Restore" }).click()]);
    const began = performance.now();
    await chooser.setFiles(file);
    await page.getByText("50000 games").waitFor();
    return (performance.now() - began) / 1000;
  });
  row("Restoring 50,000 games", restores.map(median), "s");
  const times = await inTurn(players, 15, async (player) => {
    const visit = async (waitMs) => {
      await player.page.goto("about:blank");
      await player.page.goto("./");
      const [start] = await player.take("starts");
      await new Promise((wake) => setTimeout(wake, waitMs));
      return [start, await player.time(() => player.page.keyboard.press("F4"), "#statistics-figures", "50000")];
    };
    const [[start, atOnce], [, later]] = [await visit(0), await visit(700)];
    return { start, atOnce, later };
  });
  const of = (key) => times.map((each) => median(each.map((time) => time[key])));
  row("Start-up with 50,000 games, to the end of the board's first frame", of("start"));
  row("Opening statistics with 50,000 games, straight after that frame", of("atOnce"));
  row("The same, 0.7 s later", of("later"));
}

/** A player who follows hints, and is lucky in every guess, plays a whole game and then watches it. */
async function coached(player, round) {
  const [{ page }, mines, times] = [player, board(EXPERT, round + 1), []];
  await player.start(mines);
  while ((await player.status.textContent()) === "Playing") {
    // No hand is as quick as a script, which often asks before the last click's frame is drawn.
    const isHuman = times.length % 2 === 1;
    if (isHuman) await new Promise((wake) => setTimeout(wake, 100));
    times.push({ [isHuman ? "hint" : "hastyHint"]: await player.time(() => page.keyboard.press("h"), "#coach-text", "safe move|guess") });
    const steps = Number((await page.locator("#coach-steps:visible #coach-count").allTextContents())[0]?.split("/")[1] ?? 1);
    for (let step = 1; step < steps; step++) await page.keyboard.press("h");
    const [safe, open] = [await player.find(".mark-safe"), new Set((await player.find(".open")).map(String))];
    const lucky = [...(await player.find(".mark-guess")), ...safeOf(mines)].find(([x, y]) => mines[y][x] === "." && !open.has(`${x},${y}`));
    for (const at of safe.length > 0 ? safe : [lucky]) await player.click(at);
  }
  for (let viewing = 0; viewing < 5; viewing++) {
    const review = await player.time(() => player.press("Watch replay"), "#review-summary", "Proven");
    const [reviewTrip] = await player.take("answers");
    await page.keyboard.press("Space");
    await new Promise((wake) => setTimeout(wake, 300));
    await page.evaluate(() => (window.probe.answers.splice(0), window.probe.requests[0]()));
    times.push({ review, reviewTrip, idleTrip: (await player.take("answers"))[0] });
    await page.keyboard.press("Escape");
    await player.button("Watch replay").waitFor();
  }
  // The first hint includes loading the solver.
  return [{ first: times[0].hastyHint }, ...times.slice(1)];
}

async function coach(players) {
  const times = await inTurn(players, 3, coached);
  const of = (key, pick) => times.map((each) => pick(each.map((time) => time[key]).filter((time) => time !== undefined)));
  for (const [key, when] of [["hint", "0.1 s after a click"], ["hastyHint", "straight after a click"]]) {
    row(`Expert hint, ${when}, from the key to its text, median of ${of(key, (all) => all.length)[1]}`, of(key, median));
    row("The same, p99", of(key, p99));
  }
  row("A visit's first hint, with all that it fetches", of("first", (all) => all[0]));
  row("Review of a won Expert game, from asking the worker to its answer", of("reviewTrip", median));
  row("The same request, while the page is not drawing the replay", of("idleTrip", median));
  // The release keeps the last review's text in the document, so it has no such figure.
  console.log(`| Opening that replay, until its review is shown | | ${of("review", median)[1].toFixed(0)} ms | |`);
}

/** The release has no such figure. The first game loads the solver, and is left out. */
async function fewest([, player]) {
  const times = [];
  for (let seed = 0; seed <= 40; seed++) {
    const mines = board(EXPERT, 1000 + seed);
    await player.start(mines);
    await player.page.evaluate(async (safe) => {
      const rows = document.querySelectorAll("[role=row]");
      for (const [x, y] of safe) {
        if (rows[y].children[x].ariaLabel === "covered") rows[y].children[x].click();
        await new Promise((wake) => (x === 0 ? requestAnimationFrame(wake) : wake()));
      }
    }, safeOf(mines));
    await player.page.locator("#result-clicks", { hasText: "enough" }).waitFor();
    times.push((await player.take("answers")).at(-1));
  }
  console.log(`| Fewest clicks of a won Expert game, from asking the worker to its answer, median of ${times.length - 1} | | ${median(times.slice(1)).toFixed(0)} ms | |`);
}

/** The release cannot read pictures. Each is of a whole 1920 x 1080 window, with an Expert game under way. */
async function picture([, player], [, browser]) {
  const times = { cold: [], warm: [] };
  await player.page.setViewportSize({ width: 1920, height: 1080 });
  for (let round = 1; round <= 7; round++) {
    const mines = board(EXPERT, round);
    await player.start(mines);
    for (let click = 0; click < 30; click++) {
      const rows = await player.rows();
      const covered = safeOf(mines).filter(([x, y]) => rows[y][x] === ".");
      await player.click(covered.reduce((leftmost, at) => (at[0] < leftmost[0] ? at : leftmost)));
    }
    const shot = (await player.page.screenshot({ animations: "disabled" })).toString("base64");
    const reader = await Player.on(browser, sites[1].url);
    for (const taken of Object.values(times)) {
      taken.push(await reader.time(() => reader.page.evaluate(paste, shot), ".side:has(.shot) #coach-text", "\\w"));
      await reader.page.goBack();
      await reader.status.waitFor();
    }
    await reader.page.close();
  }
  console.log(`| Paste to explanation, the first time, with all that it fetches | | ${median(times.cold).toFixed(0)} ms | |`);
  console.log(`| Paste to explanation, after that | | ${median(times.warm).toFixed(0)} ms | |`);
}

console.log("| Page | Release 62d8ce8 | Now | Ratio |\n|---|---|---|---|");
const chosen = process.argv.slice(2);
for (const benchmark of [download, clicking, flood, panning, history, importing, tabs, coach, fewest, picture]) {
  if (chosen.length === 0 || chosen.includes(benchmark.name)) await withPlayers(benchmark);
}
sites.forEach((site) => site.stop());
