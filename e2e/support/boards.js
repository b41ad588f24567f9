// Boards drawn as text, with * for a mine.

export const cellsOf = (rows, keep) => rows.flatMap((row, y) => [...row].flatMap((c, x) => (keep(c) ? [[x, y]] : [])));
export const minesOf = (rows) => cellsOf(rows, (c) => c === "*");
export const safeOf = (rows) => cellsOf(rows, (c) => c !== "*");

/** The end of an address that opens this board. */
export function link(rows) {
  const sides = [rows[0].length, rows.length].map(String);
  const digits = Math.max(2, ...sides.map((side) => side.length));
  const bits = rows.join("").replace(/[^*]/g, "0").replaceAll("*", "1");
  const mines = bits.match(/.{1,5}/g).map((five) => parseInt(five.padEnd(5, "0"), 2).toString(32));
  return `#b=${sides.map((side) => side.padStart(digits, "0")).join("")}&m=${mines.join("")}`;
}

/** Opening [0, 0] shows a 1, and [4, 0] an opening that leaves the left and the bottom covered. */
export const SMALL = [
  ".*....",
  "......",
  "*.....",
  "...*.*",
  "......",
];

/** Opening the bottom row shows 1 1 2 1 1 along a wall. */
export const WALL = [
  "*....",
  ".*.*.",
  ".....",
  ".....",
];

/** Opening the right side leaves a coin flip in the left column. */
export const COIN = [
  "*...",
  "....",
];
