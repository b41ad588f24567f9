import { bytesOf, call, checked, read, seedOf } from "./engine.js";
import { ReadError } from "./errors.js";
import { Game } from "./game.js";

/** @import * as T from "./types.js" */

export { BudgetError, ContradictionError, ReadError, SaoleiError } from "./errors.js";
export { Game } from "./game.js";
export * from "./types.js";

/** @typedef {Game | T.PartialPosition | T.Rows | T.Content} PositionLike */

/** A covered cell in a row of numbers, where an open one is its number. */
export const COVERED = 9;
/** A flag in a row of numbers. */
export const FLAG = 10;

const OPTIONS = ["trustFlags", "density", "guesses"];

/**
 * The moves of each replay, in a form that only the module reads.
 * @type {WeakMap<object, string>}
 */
const recordings = new WeakMap();

/**
 * @param {T.Position} position
 * @returns {T.Position}
 */
function positionOf({ rows, mines, cut, notes }) {
  return { rows, mines, cut, notes };
}

/**
 * @param {unknown} row
 * @returns {unknown} The row as a string, if it is a list of numbers or of signs.
 */
function rowOf(row) {
  if (!Array.isArray(row) && !ArrayBuffer.isView(row)) return row;
  const signs = Array.from(/** @type {ArrayLike<unknown>} */ (row), (cell) => {
    const sign = typeof cell === "number" ? "012345678.F"[cell] : cell;
    if (typeof sign === "string" && sign.length === 1) return sign;
    throw new ReadError(`a cell is 0 to 8, ${COVERED} (covered) or ${FLAG} (a flag), not ${cell}`);
  });
  return signs.join("");
}

/**
 * @param {string} name
 * @param {PositionLike} position
 * @param {T.PositionOptions} options
 */
function about(name, position, options) {
  if (position instanceof Game) position = position.position;
  if (Array.isArray(position)) position = { rows: position };
  if (typeof position !== "object" || !position || !("rows" in position)) return read(name, options, position);
  const rows = Array.isArray(position.rows) ? position.rows.map(rowOf) : position.rows;
  const mines = checked(options)?.mines ?? position.mines;
  const cut = options?.cut?.length === 0 ? [] : [position.cut ?? [], options?.cut ?? []].flat();
  // A position may carry keys of its own, but none may pass for an option or an unknown total.
  const isSettled = "mines" in position || mines !== undefined || cut.length > 0;
  for (const key of Object.keys(position)) {
    if (OPTIONS.includes(key)) throw new TypeError(`${key} is an option, so it goes after the position`);
    if (isSettled || ["rows", "cut", "notes", "id"].includes(key)) continue;
    throw new TypeError(`found ${key} but no mines: write mines: null if the total is not known`);
  }
  return call(name, { ...options, rows, mines, cut });
}

/**
 * Finds the safe cells, the mines, the odds of the rest, and the best move with its reason.
 * @param {PositionLike} position A game, a position or its rows. Or a position however it is
 *   written, as text or bytes. For a game that has not begun, `best` is its `start`.
 * @param {T.SolveOptions} [options]
 * @returns {T.Solution}
 * @throws {ContradictionError} If no layout of mines fits.
 * @throws {ReadError} If it is not a position.
 */
export function solve(position, options = {}) {
  const answer = about("solve", position, options);
  if (position instanceof Game && position.status === "ready" && position.start) {
    const hint = "Open the start, which the game keeps safe.";
    Object.assign(answer, { best: position.start, hint, proof: null, winChance: null, guesses: [] });
  }
  const { safe, mines, best, probabilities, exact, hint, proof, winChance, wrongFlags } = answer;
  const { density = null, guesses = [], wrongFlagProofs } = answer;
  const advice = { best, hint, proof, winChance, guesses, wrongFlags, wrongFlagProofs };
  return { position: positionOf(answer.position), safe, mines, probabilities, exact, density, ...advice };
}

/**
 * The exact chance of a mine in each cell, indexed `[y][x]`, and `null` where a cell is open. It is
 * the quick part of `solve`, for a whole board whose total is known. Flags are not trusted.
 * @param {PositionLike} position
 * @param {Pick<T.PositionOptions, "mines">} [options]
 * @returns {(number | null)[][]}
 * @throws {BudgetError} If the position is too hard to count. `solve` then gives an estimate.
 * @throws {ContradictionError} If no layout of mines fits.
 * @throws {ReadError} If it is not a position.
 */
export function odds(position, options = {}) {
  return about("odds", position, options);
}

/**
 * Reads a position however it is written: typed rows, a table, JSON or a save of Tatham's Mines.
 * @param {T.Content} content
 * @param {T.PositionOptions} [options]
 * @returns {T.Position}
 * @throws {ReadError} If it holds no position.
 */
export function readPosition(content, options = {}) {
  return positionOf(read("position", options, content));
}

/**
 * Makes the board that `saolei generate` would.
 * @param {T.Size} size
 * @param {T.GenerateOptions} [options]
 * @returns {T.Board & { start: T.Cell, seed: number | bigint, index: number }}
 * @throws {BudgetError} If no such board turns up.
 */
export function generate(size, options = {}) {
  const seed = seedOf(options);
  return { ...call("generate", { ...options, size, seed }), seed };
}

/**
 * Reads the mines of a board file, a link or a replay, or lines of `*` and `.`.
 * @param {T.Content} content
 * @param {T.FileOptions} [options]
 * @returns {T.Board}
 * @throws {ReadError} If it does not give every mine.
 */
export function readBoard(content, options = {}) {
  return read("board", options, content);
}

/**
 * Reads the games of an AVF, RMV, MVF, EVF, EVFS or RAWVF file. Only EVFS has more than one.
 * @param {T.Content} content
 * @param {T.FileOptions} [options]
 * @returns {T.Replay[]}
 * @throws {ReadError} If it is damaged, or is no replay.
 */
export function readReplays(content, options = {}) {
  /** @type {(T.Replay & { recording: string })[]} */
  const answers = read("replays", options, content);
  return answers.map(({ recording, ...replay }) => {
    recordings.set(replay, recording);
    return replay;
  });
}

/**
 * @param {string} name
 * @param {object} replay
 * @param {object} options
 */
function ask(name, replay, options) {
  const recording = recordings.get(replay);
  if (!recording) throw new TypeError("expected one replay of readReplays(), and not a copy of it");
  return call(name, { ...options }, bytesOf(recording));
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
  const { clicks, proven, lowerBound, bbbv, zini, moves, played = null, won = null, wasted = null } =
    typeof board === "object" && board && "rows" in board
      ? call("clicks", { ...checked(options), rows: board.rows })
      : ask("clicks", board, checked(options));
  return { clicks, proven, lowerBound, bbbv, zini, moves, played, won, wasted };
}
