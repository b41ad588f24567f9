// A large backup, written from docs/storage.md.
import { seal } from "../support/sealed.js";

const number = (value) => (value < 128 ? [value] : [(value % 128) + 128, ...number(Math.floor(value / 128))]);

function frame(body) {
  const sealed = seal(1, body.flatMap((part) => (Array.isArray(part) ? part : number(part))));
  return Buffer.concat([Buffer.from(Uint32Array.of(sealed.length).buffer), sealed]);
}

/** A ranked Beginner game with its mines in the first ten cells: a click far from them wins, and one on them loses. */
function record(id) {
  const pixel = id % 3 === 0 ? 8 : 136;
  const about = [id, 2 * (1_700_000_000_000 + id * 60_000), 9, 9, 10, 0, 0, 0, 0, 0, 5000 + ((id * 7919) % 30_000)];
  const minefield = [9, 9, 11, [255, 3, ...Array(9).fill(0)]];
  return [...about, 0, ...minefield, 16, 0, 1, [10], 0, 2 * pixel, 2 * pixel];
}

/** Each record is a list of numbers, and of lists of bytes. */
export function backupOfGames(records) {
  return Buffer.concat([Buffer.from("Saolei backup\n"), ...[[records.length, 0, 0], ...records].map(frame)]);
}

export const backupOf = (games) => backupOfGames(Array.from({ length: games }, (_, i) => record(i + 1)));
