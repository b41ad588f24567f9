// Goes through the screens of a challenge, in any language.
import { readFileSync } from "node:fs";

const FIXTURE = new URL("../../crates/saolei-formats/tests/challenges/v1-challenge.txt", import.meta.url);

/**
 * @param {import("./game.js").Game} game
 * @param {(screen: string, ready: string) => Promise<void>} look Is called at each, with a selector to wait for.
 * @returns {Promise<void>}
 */
export async function tourChallenge(game, look) {
  const { page } = game;
  await page.goto(`./${new URL(readFileSync(FIXTURE, "utf8").trim()).hash}`);
  for (const [screen, ready, ...steps] of [
    ["invitation", ".summons", ".summons .primary", ".mark-start"],
    ["race", ".resign", ".resign", ".track .buttons > :last-child"],
    ["duel", ".lead-chart", ".duel-head .primary"],
    ["link", ".dispatch img"],
  ]) {
    await look(screen, ready);
    for (const step of steps) await game.press(page.locator(step));
  }
  await page.goto("./#/progress/challenges");
  await look("challenges", "#challenges");
}
