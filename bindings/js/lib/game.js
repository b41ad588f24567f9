import { call, checked, seedOf } from "./engine.js";

/** @import { Board, Cell, GameOptions, Position, Size, Status } from "./types.js" */

let lastId = 0;

/**
 * One game, by the rules of the page. A move that is not legal, or that comes after the end, does
 * nothing. A cell off the board is a `RangeError`.
 */
export class Game {
  #id = ++lastId;
  /** @type {GameOptions} */
  #start;
  /** @type {[width: number, height: number, mines: number, start: Cell | null]} */
  #level;
  /** @type {[action: string, cell: Cell][]} */
  #moves = [];
  /** @type {Status} */
  #status = "ready";
  /** @type {Board | null} */
  #board = null;

  /**
   * @param {Size | { rows: readonly string[] } | Game} board A board; a size, whose mines are laid
   *   at the first reveal, as `generate` lays them for that start; or a game to copy.
   * @param {GameOptions} [options] For a size only.
   */
  constructor(board, options = {}) {
    if (board instanceof Game) {
      for (const name in checked(options)) throw new TypeError(`unexpected option ${name}`);
      this.#start = board.#start;
      this.#level = board.#level;
      this.#moves = [...board.#moves];
      this.#status = board.#status;
      this.#board = board.#board;
      board.#call("copy", { to: this.#id });
      return;
    }
    if (Object(board).board) throw new TypeError("expected a size or a board: pass a replay's `board`");
    const { rows, start } = /** @type {Partial<Board>} */ (board ?? {});
    const mines = rows ? { rows, start } : { size: board, seed: seedOf(options) };
    this.#start = structuredClone({ ...checked(options), ...mines });
    this.#level = this.#begin();
    if (rows) this.#board = { ...this.#call("board"), ...structuredClone(/** @type {Board} */ (board)) };
  }

  #begin() {
    const start = this.#board ? { rows: this.#board.rows } : this.#start;
    return call("game.start", { ...start, id: this.#id, moves: this.#moves });
  }

  /**
   * The module forgets a game that is long out of use, so that none has to be freed.
   * @param {string} verb
   * @param {object} [args]
   */
  #call(verb, args) {
    const ask = () => call(`game.${verb}`, { ...args, id: this.#id });
    const answer = ask();
    if (answer !== null) return answer;
    this.#begin();
    return ask();
  }

  /**
   * @param {string} action
   * @param {Cell} cell
   * @returns {Cell[]}
   */
  #apply(action, cell) {
    const [opened, status] = this.#call(action, { cell });
    this.#moves.push([action, [cell[0], cell[1]]]);
    this.#status = status;
    // Then starting again does not cost a second search for the board.
    if (this.#start.noGuess || this.#start.bbbv) this.#keepBoard();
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

  get width() {
    return this.#level[0];
  }

  get height() {
    return this.#level[1];
  }

  /** How many mines the board has. */
  get mines() {
    return this.#level[2];
  }

  /**
   * Where to click first: the board's start, or until it is laid, that of `generate`.
   * @returns {Cell | null}
   */
  get start() {
    this.#keepBoard();
    return structuredClone(this.#board ? this.#board.start : this.#level[3]);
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
    return { rows: this.#call("rows"), mines: this.mines, cut: [], notes: [] };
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

  /** The rows that the player sees. */
  toString() {
    return this.position.rows.join("\n");
  }

  /** The status and the position, and not the mines. */
  toJSON() {
    return { status: this.#status, position: this.position };
  }
}

// What `console.log` shows in Node.js.
Object.defineProperty(Game.prototype, Symbol.for("nodejs.util.inspect.custom"), {
  /** @this {Game} */
  value() {
    return `Game ${this.width}x${this.height}/${this.mines}, ${this.status}\n${this}`;
  },
});
