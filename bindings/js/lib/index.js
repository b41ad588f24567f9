import { bytesOf, call, checked, randomSeed } from "./engine.js";
import { Game } from "./game.js";

/** @import * as T from "./types.js" */

export { BudgetError, ContradictionError, ReadError, SaoleiError } from "./errors.js";
export { Game } from "./game.js";
export * from "./types.js";

/**
 * The file that each replay came from, which is read again when it is reviewed.
 * @type {WeakMap<object, { file: Uint8Array, name?: string, game: number }>}
 */
const origins = new WeakMap();

/**
 * @param {T.Position} position
 * @returns {T.Position}
 */
function positionOf({ rows, mines, cut, notes }) {
  return { rows, mines, cut, notes };
}

/**
 * Finds the safe cells, the mines, the odds of the rest, and the best move with its reason.
 * @param {Game | T.PartialPosition | readonly string[] | T.Content} position A game, a position or
 *   its rows. Or a position however it is written, as text or bytes.
 * @param {T.SolveOptions} [options]
 * @returns {T.Solution}
 * @throws {ContradictionError} If no layout of mines fits.
 * @throws {ReadError} If it is not a position.
 */
export function solve(position, options = {}) {
  if (position instanceof Game) position = position.position;
  if (Array.isArray(position)) position = { rows: position };
  let answer;
  if (typeof position === "object" && position && "rows" in position) {
    const mines = checked(options)?.mines ?? position.mines;
    const cut = [position.cut ?? [], options?.cut ?? []].flat();
    answer = call("solve", { ...options, rows: position.rows, mines, cut });
  } else {
    answer = call("solve", { ...checked(options) }, bytesOf(position));
  }
  const { safe, mines, best, probabilities, exact, hint, proof, winChance, wrongFlags } = answer;
  const { density = null, guesses = [] } = answer;
  const advice = { best, hint, proof, winChance, guesses, wrongFlags };
  return { position: positionOf(answer.position), safe, mines, probabilities, exact, density, ...advice };
}

/**
 * Reads a position however it is written: typed rows, a table, JSON or a save of Tatham's Mines.
 * @param {T.Content} content
 * @param {T.PositionOptions} [options]
 * @returns {T.Position}
 * @throws {ReadError} If it holds no position.
 */
export function readPosition(content, options = {}) {
  return positionOf(call("position", { ...checked(options) }, bytesOf(content)));
}

/**
 * Makes the board that `saolei generate` would.
 * @param {string} size `beginner`, `intermediate`, `expert` or `WxH/M`, such as `30x20/130`.
 * @param {T.GenerateOptions} [options]
 * @returns {T.Board & { start: T.Cell }}
 * @throws {BudgetError} If no such board turns up.
 */
export function generate(size, options = {}) {
  const seed = checked(options)?.seed ?? randomSeed();
  return { ...call("generate", { ...options, size, seed }), seed };
}

/**
 * Reads the mines of a board file, a link or a replay.
 * @param {T.Content} content
 * @param {T.FileOptions} [options]
 * @returns {T.Board}
 * @throws {ReadError} If it does not give every mine.
 */
export function readBoard(content, options = {}) {
  return call("board", { ...checked(options) }, bytesOf(content));
}

/**
 * Reads the games of an AVF, RMV, MVF, EVF, EVFS or RAWVF file. Only EVFS has more than one.
 * @param {T.Content} content
 * @param {T.FileOptions} [options]
 * @returns {T.Replay[]}
 * @throws {ReadError} If it is damaged, or is no replay.
 */
export function readReplays(content, options = {}) {
  const file = new Uint8Array(bytesOf(content));
  /** @type {T.Replay[]} */
  const replays = call("replays", { ...checked(options) }, file);
  replays.forEach((replay, game) => origins.set(replay, { file, name: options?.name, game }));
  return replays;
}

/**
 * @param {string} name
 * @param {object} replay
 * @param {object} options
 */
function ask(name, replay, options) {
  const origin = origins.get(replay);
  if (!origin) throw new TypeError("expected one replay of readReplays(), and not a copy of it");
  return call(name, { ...options, name: origin.name, game: origin.game }, origin.file);
}

/**
 * Judges each move of a replay, and says why it was lost.
 * @param {T.Replay} replay
 * @returns {T.Review}
 */
export function review(replay) {
  return ask("review", replay, {});
}

/**
 * Finds the fewest reveals, flags and chords that clear a board.
 * @param {{ rows: readonly string[] } | T.Replay} board A board, or a replay of a game on one.
 * @param {{ audit?: boolean }} [options] `audit` also finds what each click of a replay cost.
 * @returns {T.FewestClicks}
 */
export function fewestClicks(board, options = {}) {
  const { clicks, proven, lowerBound, bbbv, zini, moves, wasted } =
    typeof board === "object" && board && "rows" in board
      ? call("clicks", { ...checked(options), rows: board.rows })
      : ask("clicks", board, checked(options));
  return { clicks, proven, lowerBound, bbbv, zini, moves, wasted: wasted ?? null };
}
