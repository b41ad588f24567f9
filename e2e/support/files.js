// Files for the page to open.
import { crc32 } from "node:zlib";

export const file = (name, content) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });

/** A replay, as text, of a win in `seconds` on a board of three cells. */
export const rawvf = (player, seconds = 4) =>
  `Player: ${player}\nWidth: 3\nHeight: 1\nBoard:\n0*0\nEvents:\n0.00 lc (8 8)\n0.00 lr (8 8)\n2.00 mv (24 8)\n3.00 lc (40 8)\n${seconds}.00 lr (40 8)\n`;

/** A zip of `files`, which are stored as they are. */
export function zip(files) {
  const numbers = (bytes, ...values) => Buffer.from((bytes === 2 ? Uint16Array : Uint32Array).from(values).buffer);
  let [body, directory] = [Buffer.alloc(0), Buffer.alloc(0)];
  for (const { name, buffer } of files) {
    const about = Buffer.concat([numbers(2, 20, 0, 0, 0, 33), numbers(4, crc32(buffer), buffer.length, buffer.length), numbers(2, name.length, 0)]);
    directory = Buffer.concat([directory, Buffer.from("PK\x01\x02\x14\0"), about, numbers(2, 0, 0, 0), numbers(4, 0, body.length), Buffer.from(name)]);
    body = Buffer.concat([body, Buffer.from("PK\x03\x04"), about, Buffer.from(name), buffer]);
  }
  const end = [Buffer.from("PK\x05\x06"), numbers(2, 0, 0, files.length, files.length), numbers(4, directory.length, body.length), numbers(2, 0)];
  return Buffer.concat([body, directory, ...end]);
}

/** Replays of `count` different games. */
export const replays = (count) => Array.from({ length: count }, (_, i) => file(`${i}.rawvf`, rawvf(`Player ${i}`, 4 + i)));
