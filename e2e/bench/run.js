// The page's benchmarks. Each prints a row of a Markdown table; docs/performance.md gives the method.
import { readFileSync } from "node:fs";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { minesOf, safeOf } from "../support/boards.js";
import { launchOptions } from "../support/browser.js";
import { Game } from "../support/game.js";
import { play, siteFiles } from "../support/servers.js";
import { backupOf } from "./backup.js";
import { probe } from "./probe.js";

const server = await play();
const row = (name, value) => console.log(`| ${name} | ${value} |`);
const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
const median = (values) => quantile(values, 0.5);
const ms = (value) => `${value.toFixed(value < 10 ? 2 : 0)} ms`;

async function newGame(browser) {
  const page = await browser.newPage({ baseURL: server.url, viewport: { width: 1280, height: 720 }, serviceWorkers: "block" });
  page.setDefaultTimeout(300_000);
  await page.addInitScript(probe);
  const game = new Game(page);
  game.take = (name) => page.evaluate((name) => window.probe[name].splice(0), name);
  return game;
}

async function download(browser) {
  const [game, files, names] = [await newGame(browser), siteFiles(), new Set()];
  game.page.on("request", (request) => names.add(new URL(request.url()).pathname.slice(1) || "index.html"));
  await game.open();
  await game.click([4, 4]);
  const size = (names, pack) => `${([...names].reduce((sum, name) => sum + pack(files.get(name)).length, 0) / 1000).toFixed(0)} KB`;
  const both = (names) => `${size(names, (bytes) => gzipSync(bytes, { level: 9 }))} gzip, ${size(names, brotliCompressSync)} brotli`;
  row("Download until playable", both(names));
  row("Solver and file readers, loaded on demand", both([...files.keys()].filter((name) => name.startsWith("worker"))));
}

/** Clicks safe cells in view, one at a time, and gives the probe's record of each. */
async function clicks(game, level) {
  await game.custom(...level);
  const timings = [];
  while (timings.length < 300) {
    const mines = await game.begin();
    await game.take("clicks");
    for (const [x, y] of safeOf(mines).filter(([x, y]) => x < 30 && y < 16).slice(0, 200)) {
      if ((await game.cell([x, y]).getAttribute("aria-label")) !== "covered") continue;
      await game.click([x, y]);
      await game.page.waitForFunction(() => window.probe.clicks.length > 0);
      timings.push(...(await game.take("clicks")));
    }
  }
  return timings;
}

async function clicking(browser) {
  const game = await newGame(browser);
  await game.open();
  let expert;
  for (const level of [[30, 16, 99], [250, 250, 12890], [1000, 1000, 206_250]]) {
    const timings = await clicks(game, level);
    const [handled, frame] = ["handled", "frame"].map((key) => timings.map((timing) => timing[key]));
    expert ??= median(frame);
    const drawn = timings.filter((timing) => timing.drawn).length;
    row(`Click on ${level[0]}x${level[1]}: handled, median and p99`, `${ms(median(handled))}, ${ms(quantile(handled, 0.99))}`);
    row(`Click on ${level[0]}x${level[1]}: to the end of the next frame`, `${ms(median(frame))} (${(median(frame) / expert).toFixed(2)}x Expert); ${drawn} of ${timings.length} drawn in it`);
  }
}

async function flood(browser) {
  const game = await newGame(browser);
  await game.open();
  const frames = [];
  for (let round = 0; round < 5; round++) {
    await game.custom(1000, 1000, 1);
    await game.click([3, 3]);
    await game.figures("result-figures");
    frames.push((await game.take("clicks")).at(-1).frame);
  }
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const peak = ({ id }) => Number(readFileSync(`/proc/${id}/status`, "utf8").match(/VmHWM:\s*(\d+)/)[1]) / 1024;
  const memory = process.platform === "linux" ? `${Math.max(...processInfo.filter(({ type }) => type === "renderer").map(peak)).toFixed(0)} MB` : "not measured";
  row("Laying and flooding 1000x1000, to the end of the frame", `${ms(median(frames))} (first ${ms(frames[0])}, slowest ${ms(Math.max(...frames))}); peak memory of the tab ${memory}`);
}

async function panning(browser) {
  const game = await newGame(browser);
  await game.open();
  await game.custom(1000, 1000, 120_000);
  await game.click([3, 3]);
  for (const motion of ["Panning", "Zooming"]) {
    const gaps = await game.page.evaluate(async (motion) => {
      const [scroller, board] = ["scroller", "board"].map((id) => document.getElementById(id));
      const times = [];
      for (let frame = 0; frame < 180; frame++) {
        if (motion === "Panning") scroller.scrollBy(12, 9);
        else board.dispatchEvent(new WheelEvent("wheel", { ctrlKey: true, deltaY: frame % 40 < 20 ? -1 : 1, clientX: 400, clientY: 400, cancelable: true }));
        times.push(await new Promise(requestAnimationFrame));
      }
      return times.slice(1).map((time, i) => time - times[i]);
    }, motion);
    row(`${motion} 1000x1000: time between frames, median and p95`, `${ms(median(gaps))}, ${ms(quantile(gaps, 0.95))}`);
  }
}

async function history(browser) {
  const [empty, full] = [await newGame(browser), await newGame(browser)];
  await empty.open();
  await full.open();
  await full.menu("History");
  const began = performance.now();
  await full.pick("Restore", { name: "many.saolei", mimeType: "application/octet-stream", buffer: backupOf(50_000) });
  await full.page.getByText("Games added: 50000").waitFor();
  row("Restoring 50,000 games", `${((performance.now() - began) / 1000).toFixed(0)} s`);
  const [starts, opens] = [[[], []], []];
  for (let round = 0; round < 21; round++) {
    for (const [i, game] of [empty, full].entries()) {
      await game.reload();
      starts[i].push(...(await game.take("starts")));
    }
    await full.page.keyboard.press("F4");
    await full.figures("statistics-figures");
    opens.push(...(await full.take("statistics")));
  }
  row("Start-up with 50,000 games", `${ms(median(starts[1]))} (${(median(starts[1]) / median(starts[0])).toFixed(2)}x an empty history)`);
  row("Opening statistics with 50,000 games", ms(median(opens)));
}

async function coach(browser) {
  const game = await newGame(browser);
  await game.open();
  await game.button("Expert").click();
  const [hints, guesses, reviews] = [[], [], []];
  const answer = async () => {
    await game.page.waitForFunction(() => window.probe.answers.length > 0);
    return (await game.take("answers"))[0];
  };
  for (let round = 0; round < 6; round++) {
    const mines = await game.begin();
    const isMine = new Set(minesOf(mines).map(String));
    // A player who follows hints, and is lucky in every guess, plays whole games.
    while ((await game.status.textContent()) === "Playing") {
      await game.page.keyboard.press("h");
      const time = await answer();
      if (await game.page.locator("#coach-steps").isVisible()) await game.page.locator("#coach-last").dispatchEvent("click");
      const [safe, rows] = [await game.cells(".mark-safe"), await game.rows()];
      (safe.length > 0 ? hints : guesses).push(time);
      const lucky = [...(await game.cells(".mark-guess")), ...safeOf(mines)].find(([x, y]) => rows[y][x] === "." && !isMine.has(`${x},${y}`));
      for (const at of safe.length > 0 ? safe : [lucky]) await game.click(at);
    }
    await game.button("Watch replay").click();
    reviews.push(await answer());
    await game.button("Back to the game").click();
  }
  hints.shift(); // It includes loading the solver.
  const spread = (times) => `${ms(median(times))} (p99 ${ms(quantile(times, 0.99))}, slowest ${ms(Math.max(...times))}, of ${times.length})`;
  row("Expert hint with a safe cell, there and back", spread(hints));
  row("Expert hint with the best guess", spread(guesses));
  row("Review of a whole Expert game", spread(reviews));
}

console.log("| Page | Result |\n|---|---|");
const chosen = process.argv.slice(2);
for (const benchmark of [download, clicking, flood, panning, history, coach].filter(({ name }) => chosen.length === 0 || chosen.includes(name))) {
  const browser = await chromium.launch(launchOptions);
  await benchmark(browser);
  await browser.close();
}
server.stop();
