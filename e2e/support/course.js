// The course's boards, read from its source, and hands that play them.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { saolei } from "./servers.js";
import { fingers } from "./touch.js";

/** A chapter's exercises in order, each with its goal and its rows. */
export function chapter(name) {
  const source = readFileSync(new URL(`../../crates/saolei-app/src/activities/learn/course/${name}.rs`, import.meta.url), "utf8");
  return [...source.matchAll(/Goal::(\w+).*?rows: &\[(.*?)\]/gs)].map(([, goal, rows]) => ({ goal, rows: rows.match(/[^\s",]+/g) }));
}

const cellsOf = (rows, signs) => rows.flatMap((row, y) => [...row].flatMap((sign, x) => (signs.includes(sign) ? [[x, y]] : [])));

export const byMouse = (game) => ({
  open: (at) => game.click(at),
  flag: (at) => game.flag(at),
  chord: (at) => game.click(at, { clickCount: 2 }),
  press: (button) => game.press(button),
});

export async function byFinger(game) {
  const hand = await fingers(game.page);
  const flag = async (at) => {
    const before = await game.cell(at).getAttribute("aria-label");
    await hand.down(await game.point(at));
    await expect(game.cell(at)).not.toHaveAttribute("aria-label", before);
    await hand.up();
  };
  return { open: (at) => game.tap(at), flag, chord: (at) => game.tap(at), press: (button) => game.press(button, "tap") };
}

export function byKeys({ page: { keyboard } }) {
  const on = (key) => async ([x, y]) => {
    for (const step of ["Control+Home", ...Array(x).fill("ArrowRight"), ...Array(y).fill("ArrowDown"), key]) await keyboard.press(step);
  };
  return { open: on("Enter"), flag: on("f"), chord: on("Enter"), press: () => keyboard.press("Enter") };
}

/** Opens what the command line proves safe, round after round. */
async function clear(game, hands, rows) {
  const mines = cellsOf(rows, "*").length;
  let safe = cellsOf(rows, "S");
  for (;;) {
    const open = new Set();
    for (const at of safe) {
      if (open.has(String(at))) continue;
      await hands.open(at);
      await expect(game.cell(at)).toHaveClass(/open/);
      (await game.cells(".open")).forEach((cell) => open.add(String(cell)));
    }
    if (open.size + mines === rows.length * rows[0].length) return;
    const classes = await game.grid.locator("[role=row]").evaluateAll((lines) => lines.map((line) => [...line.children].map((cell) => cell.className)));
    const seen = classes.map((line) => line.map((names) => (names.includes("open") ? (names.match(/\bn(\d)/)?.[1] ?? "0") : ".")).join(""));
    ({ safe } = JSON.parse(saolei(["solve", "-", "--json"], `${rows[0].length}x${rows.length}x${mines}\n${seen.join("\n")}\n`)));
  }
}

/** Does what the exercise on show asks. */
export async function solve(game, hands, { goal, rows }) {
  await expect(game.page.locator("#lesson-task")).toBeVisible();
  await expect(game.grid).toHaveAttribute("aria-colcount", String(rows[0].length));
  const [safe, mines, rings] = ["oW", "x", "abcdefgh"].map((signs) => cellsOf(rows, signs));
  if (goal === "Clear") return clear(game, hands, rows);
  if (["Shows", "Safest", "FiftyFifty", "Opening"].includes(goal)) return hands.open(safe[0]);
  if (goal === "Decide" && safe.length === 0) return hands.press(game.page.locator(".aids .primary"));
  for (const at of [...cellsOf(rows, "W"), ...mines]) await hands.flag(at);
  if (["Chord", "OneAndAHalf"].includes(goal)) return hands.chord(rings[0]);
  for (const at of safe) if (!(await game.cell(at).getAttribute("class")).includes("open")) await hands.open(at);
}

/** Plays exercises one after another, going on from each as the page offers to. */
export async function playThrough(game, hands, exercises) {
  for (const exercise of exercises) {
    await solve(game, hands, exercise);
    await expect(game.page.locator("#lesson-done"), exercise.rows.join("\n")).toBeVisible();
    await hands.press(game.page.locator(".passed .primary"));
  }
}
