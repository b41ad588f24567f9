import { call, checked, held, randomSeed } from "./engine.js";

/** @import { Board, Cell, GameOptions, Position, Status } from "./types.js" */

/**
 * One game, by the rules of the page. A move that is not legal, or that comes after the end, does
 * nothing. A cell off the board is a `RangeError`.
 */
export class Game {
  /** @type {GameOptions} */
  #start;
  /** @type {[action: string, cell: Cell][]} */
  #moves = [];
  /** @type {Status} */
  #status = "ready";
  /** @type {Board | null} */
  #board = null;

  /**
   * @param {string | { rows: readonly string[] }} board A board, or a size as for `generate`. The
   *   mines of a size are laid at the first reveal, as `generate` lays them for that start.
   * @param {GameOptions} [options] For a size only.
   */
  constructor(board, options = {}) {
    const { rows, start } = typeof board === "string" ? {} : /** @type {Board} */ (board ?? {});
    const mines = rows ? { rows, start } : { size: board, seed: options?.seed ?? randomSeed() };
    this.#start = structuredClone({ ...checked(options), ...mines });
    this.#board = this.#call("board");
    if (this.#board && typeof board === "object") Object.assign(this.#board, structuredClone(board));
  }

  /**
   * Games take turns in the module, so none has memory there that would have to be freed.
   * @param {string} verb
   * @param {Cell} [cell]
   */
  #call(verb, cell) {
    if (held.game !== this) {
      held.game = null;
      const start = this.#board ? { rows: this.#board.rows } : this.#start;
      call("game.start", { ...start, moves: this.#moves });
      held.game = this;
    }
    return call(`game.${verb}`, { cell });
  }

  /**
   * @param {string} action
   * @param {Cell} cell
   * @returns {Cell[]}
   */
  #apply(action, cell) {
    const [opened, status] = this.#call(action, cell);
    this.#moves.push([action, [cell[0], cell[1]]]);
    this.#status = status;
    // Then a turn of another game does not cost a second search for the board.
    if (this.#start.noGuess) this.#keepBoard();
    return opened;
  }

  /**
   * Opens a cell, and gives all the safe cells that this opened.
   * @param {Cell} cell
   */
  reveal(cell) {
    return this.#apply("reveal", cell);
  }

  /**
   * Puts a flag on a covered cell, or takes it off.
   * @param {Cell} cell
   */
  flag(cell) {
    this.#apply("flag", cell);
  }

  /**
   * Opens the neighbours of a number that has all its flags, and gives the safe cells.
   * @param {Cell} cell
   */
  chord(cell) {
    return this.#apply("chord", cell);
  }

  /** It is `ready` until a cell is open. */
  get status() {
    return this.#status;
  }

  /** Whether the game is won or lost. */
  get over() {
    return this.#status === "won" || this.#status === "lost";
  }

  /**
   * What the player sees. A loss shows no mine, and a win flags them all.
   * @returns {Position}
   */
  get position() {
    const [rows, mines] = this.#call("position");
    return { rows, mines, cut: [], notes: [] };
  }

  /**
   * The hidden mines, or `null` until they are laid.
   * @returns {Board | null}
   */
  get board() {
    this.#keepBoard();
    return structuredClone(this.#board);
  }

  #keepBoard() {
    if (this.#board || this.#status === "ready") return;
    this.#board = { ...this.#call("board"), seed: this.#start.seed };
  }
}
