// Every answer is plain data. Its fields have the names of the command line's JSON, in camel case.

/** A column and a row, from 0 at the top left. */
export type Cell = readonly [x: number, y: number];
export type Side = "top" | "right" | "bottom" | "left";
/** `safe` keeps the first cell clear, as in Windows XP; `opening`, its neighbours too. */
export type FirstClick = "safe" | "opening";
/** The hardest reasoning that a no-guess board needs. */
export type Difficulty = "easy" | "medium" | "hard" | "expert";
/** `beginner`, `intermediate`, `expert`, or such as `30x20/130`; or those three numbers. */
export type Size =
  | string
  | readonly [width: number, height: number, mines: number]
  | { width: number; height: number; mines: number };
/** Each is a string of signs, or a list of signs or of 0 to 8, `COVERED` and `FLAG`. */
export type Rows = readonly (string | ArrayLike<number | string>)[];
export type Status = "ready" | "playing" | "won" | "lost";
/** The name of a method of `Game`. */
export type Action = "reveal" | "flag" | "chord";
/** What a file holds. */
export type Content = string | Uint8Array | ArrayBuffer;

export interface Click {
  action: Action;
  cell: Cell;
}

export interface FileOptions {
  /** The file's name, whose extension helps with the formats that have no signature. */
  name?: string;
}

export interface PositionOptions {
  /** The mines on the whole board, flagged or not, in place of any count in the position. */
  mines?: number | null;
  /** The sides past which the board runs on. The total is then not used. As an option, `[]` says that it is whole. */
  cut?: readonly Side[];
}

export interface PartialPosition extends PositionOptions {
  /** `0` to `8`, `.` (covered), `F` (a flag), `M` (a known mine) and `S` (safe). */
  rows: Rows;
}

/** What a player sees. */
export interface Position extends PartialPosition {
  rows: string[];
  mines: number | null;
  cut: Side[];
  /** What had to be chosen in reading it. */
  notes: string[];
}

export interface SolveOptions extends PositionOptions {
  /** Take flags and known mines as true. Otherwise only the numbers count. */
  trustFlags?: boolean;
  /** The share of cells that are mines, where no total is used, to a whole percent. It is 0.2. */
  density?: number;
  /** How many guesses to compare, if no cell is safe. It is 0. */
  guesses?: number;
}

export interface Solution {
  /** The position as it was read. */
  position: Position;
  /** The covered cells that are certainly safe, in row order. */
  safe: Cell[];
  /** The cells that are certainly mines, with any that were trusted. */
  mines: Cell[];
  /** The chance of a mine, indexed `[y][x]`. It is `null` where a cell is open. */
  probabilities: (number | null)[][];
  /** False if the budget ran out and the odds are estimates. 0 and 1 are always proven. */
  exact: boolean;
  /** The density that the odds rest on, or `null` if they rest on the total. */
  density: number | null;
  /** The safe cell with the simplest proof, or else the best guess, or `null` if all is done. */
  best: Cell | null;
  /** Why `best` is best, in English, a line for each step. */
  hint: string;
  /** Why `best` is safe. It is `null` for a guess. */
  proof: Proof | null;
  /** For a guess, the chance of winning with perfect play, if the endgame could be searched. */
  winChance: number | null;
  /** If `best` is a guess, as many of the best as were asked for, `best` first. */
  guesses: Guess[];
  /** The flags on cells that are provably safe. */
  wrongFlags: Cell[];
  /** The proofs for the first of those, in the same order. */
  wrongFlagProofs: Proof[];
}

/** A cell that is worth a guess. Every chance but the first includes surviving it. */
export interface Guess {
  cell: Cell;
  mineOdds: number;
  /** The chance that a cell is then provably safe, unless the budget ran out. */
  progress: number | null;
  /** The chance that it shows a zero, unless the budget ran out. */
  opening: number | null;
  winChance: number | null;
  /** What it is best at: `fifty-fifty`, `winning`, `safest`, `progress` or `opening`. */
  merits: string[];
}

export interface Proof {
  cell: Cell;
  /** The last proves the cell. */
  steps: Step[];
}

export interface Step {
  /** The cells that it proves. */
  safe: Cell[];
  mines: Cell[];
  /** The proven cells that it leans on. */
  givenSafe: Cell[];
  givenMines: Cell[];
  /** The numbers that it reads. */
  numbers: Clue[];
  reason:
    | "satisfied"
    | "full"
    | "together"
    | { overlap: { shared: Cell[]; pattern: string | null } }
    | { count: Tally }
    | { countTogether: Tally };
  /** The cases that prove a step over many numbers. */
  walk: { rule: string | Record<string, unknown>; numbers: Clue[]; safe: Cell[]; mines: Cell[] }[];
}

/** How the mines that are left follow from the counter: `left = counter - unflagged + unproven`. */
export interface Tally {
  counter: number;
  unflagged: number;
  unproven: number;
  left: number;
}

/** An open number, which still `needs` that many mines among its `undecided` neighbours. */
export interface Clue {
  cell: Cell;
  shows: number;
  needs: number;
  undecided: Cell[];
}

export interface GameOptions {
  /** Without it, the first click is an opening if the mines leave room. */
  firstClick?: FirstClick;
  /** Make a board of up to 250x250 that logic clears from the start, which opens an area if there is room. */
  noGuess?: boolean;
  /** With `noGuess`, the hardest reasoning that it must need. */
  difficulty?: Difficulty;
  /** The lowest and highest 3BV allowed. */
  bbbv?: readonly [min: number | null, max: number | null];
  /** From 0 to 2 ** 64 - 1, as a `BigInt` above 2 ** 53 - 1. It is random by default. */
  seed?: number | bigint;
  /** Which board of the seed to make, from 0. */
  index?: number;
}

export interface GenerateOptions extends GameOptions {
  /** The first click. By default the centre, or with `firstClick`, the solver's. */
  start?: Cell;
}

/** The mines of one game. */
export interface Board {
  width: number;
  height: number;
  mines: number;
  /** `*` (a mine) and `.` (safe). */
  rows: string[];
  /** The first click that it was made for. From any other, a no-guess board may need a guess. */
  start: Cell | null;
  /** The 3BV: the clicks that clear it without flags. */
  bbbv: number;
  /** The grade of a board that was made free of guesses. */
  difficulty: Difficulty | null;
  /** Whether mines were moved to remove guesses, so that it is not a uniform draw. */
  repaired: boolean;
  /** The seed that it was made from. */
  seed: number | bigint | null;
  /** Which board of that seed it is, from 0. */
  index: number | null;
  /** Put it after the `#` of the game's address to play the board. */
  link: string;
}

/** One game, with the fields of `saolei inspect`. A figure that is undefined is `null`. */
export interface Replay {
  board: Board;
  /** Those that changed a cell. A `Game` on `board` can play them again. */
  moves: Click[];
  format: string;
  version: string;
  program: string | null;
  /** It is the file's text, so escape it before showing it. */
  player: string;
  playerHex: string;
  /** The start in ISO 8601. Without a final `Z` it is the player's local time. */
  date: string | null;
  mode: string;
  width: number;
  height: number;
  mines: number;
  won: boolean;
  result: "won" | "lost" | "unfinished";
  timeMs: number;
  bbbv: number;
  bbbvSolved: number;
  bbbvPerSecond: number | null;
  openings: number;
  islands: number;
  zini: number;
  left: number;
  right: number;
  double: number;
  clicks: number;
  effective: number;
  storedRight: number | null;
  ioe: number | null;
  correctness: number | null;
  throughput: number | null;
  /** How far the mouse went, in pixels. */
  path: number;
  rqp: number | null;
  stnb: number | null;
}

export interface Review {
  verdict: "won" | "unfinished" | "wrong-flag" | "known-mine" | "needless-guess" | "forced-guess" | "out-of-budget";
  /** Why the game was lost, in English. */
  reason: string | null;
  /** The chance of surviving all the guesses. */
  luck: number;
  /** False if the budget left a move unjudged. */
  complete: boolean;
  /** The indexes in `moves` of the three longest pauses of a second or more. */
  hesitations: number[];
  moves: Move[];
}

/** A move that opened a cell, judged by what could be seen before it. */
export interface Move {
  timeMs: number;
  /** The longest wait since the move before. */
  pauseMs: number;
  action: "reveal" | "chord";
  cell: Cell;
  judgement: "first-click" | "proven" | "forced-guess" | "needless-guess" | "known-mine" | "unknown";
  mineOdds: number | null;
  /** The lowest risk that was on offer. */
  lowestOdds: number | null;
  /** Before a forced guess, the chance of winning with perfect play, if it could be found. */
  winChance: number | null;
  /** Whether it was a guess that nothing could ever have resolved. */
  unavoidable: boolean;
}

/** The shortest solution that was found, for a player who knows the mines. */
export interface FewestClicks {
  clicks: number;
  /** False if the budget ran out before they were shown to be the fewest possible. */
  proven: boolean;
  lowerBound: number;
  bbbv: number;
  zini: number;
  moves: Click[];
  /** For a replay, the clicks that the player made. */
  played: number | null;
  /** For a replay, whether the player won. */
  won: boolean | null;
  /** After an audit, the player's clicks that had a cost, unless the budget ran out. */
  wasted: WastedClick[] | null;
}

/** A player's click that made the game longer. One that was aimed at nothing has no cell. */
export interface WastedClick {
  timeMs: number;
  action: Action | null;
  cell: Cell | null;
  cost: number;
  waste: string;
}
