/** @import { Cell } from "./types.js" */

/** The base of this package's own errors. A bad argument is a `TypeError` or a `RangeError`. */
export class SaoleiError extends Error {
  name = "SaoleiError";
}

/** A file, a text or a list of rows does not hold what was asked for. */
export class ReadError extends SaoleiError {
  name = "ReadError";
}

/** No layout of mines fits the position. */
export class ContradictionError extends SaoleiError {
  name = "ContradictionError";

  /**
   * @param {string} message
   * @param {Cell[]} cells
   */
  constructor(message, cells) {
    super(message);
    /** The numbers and trusted flags that clash. It is empty if the total is at fault. */
    this.cells = cells;
  }
}

/** No answer was found within the work that is allowed, which is the same on every machine. */
export class BudgetError extends SaoleiError {
  name = "BudgetError";
}
