// Importing replays, and the tabs of Progress with a long history. `run.js` runs them, and lends its tools.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { backupOfGames } from "./backup.js";
import { board } from "./player.js";

/**
 * @typedef {import("./player.js").Player} Player
 * @typedef {object} Tools
 * @property {(name: string, pair: number[], unit?: string) => void} row
 * @property {(players: Player[], rounds: number, measure: (player: Player, round: number) => Promise<number>) => Promise<number[][]>} inTurn
 * @property {(values: number[]) => number} median
 */

const REPLAYS = 400;
const ROUNDS = 3;
/** With this many moves of the pointer before each click, a replay has about 10,000 events, as a real one does. */
const MOVES = 55;

/**
 * @param {string[]} rows
 * @returns {number[][]} Cells whose clicks clear the board, from its opening on.
 */
function clearing(rows) {
  const [width, cells] = [rows[0].length, rows.join("")];
  const around = [...cells].map((_, at) => [-width, 0, width].flatMap((down) => [-1, 0, 1].filter((across) => rows[0][(at % width) + across] && cells[at + down]).map((across) => at + down + across)));
  const isZero = (/** @type {number} */ at) => around[at].every((near) => cells[near] !== "*");
  const [open, clicks] = [new Set(), /** @type {number[][]} */ ([])];
  const flood = (/** @type {number} */ at) => {
    if (open.size < open.add(at).size && isZero(at)) around[at].forEach(flood);
  };
  const safe = [...around.keys()].filter((at) => cells[at] !== "*");
  for (const at of [4 * width + 4, ...safe.filter(isZero), ...safe]) {
    if (!open.has(at)) clicks.push([at % width, Math.floor(at / width)]);
    flood(at);
  }
  return clicks;
}

/**
 * @param {string[]} rows
 * @param {(place: number) => number} bit The value in its byte of a mine at this place in eight.
 * @returns {number[]}
 */
const bitmap = (rows, bit) => (rows.join("").match(/.{1,8}/g) ?? []).map((eight) => [...eight].reduce((byte, cell, place) => byte + (cell === "*" ? bit(place) : 0), 0));

/**
 * @param {number} seed
 * @returns {Buffer} A won Expert game, as EVF version 3.
 */
function expertReplay(seed) {
  const rows = board([30, 16, 99], seed);
  const wide = (/** @type {number} */ value, /** @type {number} */ bytes) => Array.from({ length: bytes }, (_, i) => (value >> (8 * (bytes - 1 - i))) & 255);
  const clicks = clearing(rows);
  const events = Buffer.alloc(8 * clicks.length * (MOVES + 2));
  let [ms, end] = [0, 0];
  clicks.forEach(([x, y], click) => {
    const [fromX, fromY] = clicks[click - 1] ?? [x, y];
    for (let step = 0; step < MOVES + 2; step++) {
      const share = Math.min(1, step / MOVES);
      if (click > 0) ms += 7;
      // A move, a left press or a left release, over its time.
      end = events.writeUInt32BE((1 + Math.max(0, step + 1 - MOVES)) * 2 ** 24 + ms, end);
      end = events.writeUInt16BE(Math.round(16 * (fromX + (x - fromX) * share) + 8), end);
      end = events.writeUInt16BE(Math.round(16 * (fromY + (y - fromY) * share) + 8), end);
    }
  });
  const start = (1_600_000_000 + seed * 600) * 1e6;
  const texts = Buffer.from(["Bench", "Mei", "", "", start, start + ms * 1000, "", "", ""].join("\0"));
  const head = [3, 0x80, 0x80, 16, 30, ...wide(99, 2), 16, 0, 0, ...wide(clicks.length, 2), ...wide(ms, 3)];
  return Buffer.concat([head, texts, bitmap(rows, (place) => 128 >> place), events, [255]].map((part) => Buffer.from(part)));
}

/**
 * @param {Player} player
 * @param {string} button
 * @param {Parameters<import("@playwright/test").FileChooser["setFiles"]>[0]} files
 * @param {string} said
 * @returns {Promise<number>} The milliseconds from when the page has the files until its notice says so.
 */
async function give({ page }, button, files, said) {
  await page.goto("./");
  await page.getByRole("button", { name: "Menu" }).click();
  await page.locator("dialog[open]").getByText("History", { exact: true }).click();
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.getByRole("button", { name: button }).first().click()]);
  const timed = await page.evaluateHandle((said) => {
    let began = 0;
    addEventListener("change", () => (began = performance.now()), { capture: true });
    const isSaid = () => [...document.querySelectorAll("[role=alert], [role=status], [aria-live]")].some((part) => part.textContent?.includes(said));
    return { ms: new Promise((done) => new MutationObserver(() => isSaid() && done(performance.now() - began)).observe(document, { subtree: true, childList: true, characterData: true })) };
  }, said);
  await chooser.setFiles(files);
  return timed.evaluate(({ ms }) => ms);
}

/**
 * @param {Player[]} players
 * @param {unknown} _browsers
 * @param {Tools} tools
 */
export async function importing(players, _browsers, { row, inTurn, median }) {
  const folder = mkdtempSync(join(tmpdir(), "saolei-"));
  const paths = Array.from({ length: REPLAYS * ROUNDS }, (_, i) => join(folder, `${i}.evf`));
  paths.forEach((path, i) => writeFileSync(path, expertReplay(i + 1)));
  const times = await inTurn(players, ROUNDS, (player, round) => give(player, "Import", paths.slice(round * REPLAYS, (round + 1) * REPLAYS), `added: ${REPLAYS}`));
  row(`Importing ${REPLAYS} Expert replays, each second`, times.map((each) => (REPLAYS * 1000) / median(each)), "replays");
  rmSync(folder, { recursive: true });
}

/**
 * @param {number} games
 * @returns {Buffer} Ranked Beginner games over three years, each on a board of its own. Two in three are won, ever faster.
 */
export function longHistory(games) {
  const record = (/** @type {number} */ id) => {
    const rows = board([9, 9, 10], id * 7919);
    const clicks = clearing(rows).slice(0, id % 3 === 0 ? 1 : undefined);
    const ms = Math.round(clicks.length * (900 - (400 * id) / games) * (0.7 + ((id * 7919) % 1000) / 1600));
    const zigzag = (/** @type {number} */ value) => (value < 0 ? -2 * value - 1 : 2 * value);
    const event = (/** @type {number[]} */ cell, /** @type {number} */ i) => [10, i && Math.floor(ms / (clicks.length - 1)), ...cell.map((place, axis) => zigzag(16 * (place - (clicks[i - 1]?.[axis] ?? 0))))];
    const about = [(id * 2654435761) % 2 ** 32, 2 * (1_700_000_000_000 + Math.floor((id * 1e11) / games)), 9, 9, 10, 0, 0, 0, 0, 0, ms];
    return [...about, 0, 9, 9, 11, bitmap(rows, (place) => 1 << place), 16, 0, clicks.length, ...clicks.flatMap(event)];
  };
  return backupOfGames(Array.from({ length: games }, (_, i) => record(i + 1)));
}

/**
 * The release has none of these tabs.
 * @param {Player[]} players
 * @param {unknown} _browsers
 * @param {Tools} tools
 */
export async function tabs([, player], _browsers, { median }) {
  const { page } = player;
  await give(player, "Restore", { name: "many.saolei", mimeType: "application/octet-stream", buffer: longHistory(50_000) }, "added: 50000");
  const follow = (/** @type {string} */ name) => () => page.getByRole("link", { name, exact: true }).click();
  /** @type {[string, () => Promise<void>, string, string][]} */
  const steps = [
    ["Opening Progress", () => page.keyboard.press("F4"), "#statistics-figures", "50000"],
    ["Then Records", follow("Records"), "#by-bbbv", "\\d"],
    ["Then Trends", follow("Trends"), "#trend-lead", "\\d"],
    ["Then History", follow("History"), "#history-count", "50000"],
    ["Sorting it by time", () => page.getByRole("button", { name: "Time", exact: true }).click(), "th[aria-sort]", "Time"],
    // The first round analyses the games, and the median is of rounds that find them in the cache.
    ["Then Habits", follow("Habits"), "#time-verdict", "1000"],
    ["Habits of all games but the restarts", async () => void (await page.getByLabel("Period").selectOption("all")), "#time-verdict", "3333\\d"],
  ];
  const times = steps.map(() => /** @type {number[]} */ ([]));
  for (let round = 0; round < 7; round++) {
    await page.goto("about:blank");
    await page.goto("./");
    await player.ready();
    for (const [i, [, act, selector, pattern]] of steps.entries()) times[i].push(await player.time(act, selector, pattern));
  }
  steps.forEach(([name], i) => console.log(`| ${name}, with 50,000 games | | ${median(times[i]).toFixed(0)} ms | |`));
  console.log(`| The first time, Habits; and of all games | | ${times.slice(-2).map(([ms]) => ms.toFixed(0)).join("; ")} ms | |`);
}
