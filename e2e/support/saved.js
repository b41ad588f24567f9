// Reads saved games by the formats in docs/storage.md.

/** Runs in the page, of this release or of 62d8ce8. Gives the mines of the game on show, as rows of text. */
export async function savedMines() {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const reader = (bytes) => {
    let at = 1;
    const big = () => {
      let value = 0n;
      for (let shift = 0n; ; shift += 7n) {
        value += BigInt(bytes[at] & 127) << shift;
        if (bytes[at++] < 128) return value;
      }
    };
    const number = () => Number(big());
    return { big, number, take: (count) => Array.from({ length: count }, number), rest: () => bytes.subarray(at) };
  };

  /** The journal of the game that this tab holds for its address. */
  const journalOnShow = (values) => {
    const [ORDINARY, DAILY, LINKED, RACE, REMATCH, ASIDE] = [0, 1, 2, 3, 4, 2];
    const held = sessionStorage["saolei.held"].split(" ");
    const [, date, level] = location.hash.match(/^#\/daily\/(.*)\/(.*)/) ?? [];
    const wanted = date ? DAILY : ({ race: RACE, rematch: REMATCH }[location.hash.split("/")[3]] ?? (location.hash ? LINKED : ORDINARY));
    const heads = values.map(reader).flatMap(({ big, number, take }) => {
      const [save, journal, slot] = [big().toString(16).padStart(16, "0"), number(), number()];
      const [day] = take(slot === ORDINARY ? 0 : 1);
      const [width, , , stage, written] = take(5);
      const isOtherDaily = date && (day !== Date.parse(date) / 86_400_000 || width !== { beginner: 9, intermediate: 16, expert: 30 }[level]);
      return held.includes(save) && slot === wanted && stage !== ASIDE && !isOtherDaily ? [{ journal, written }] : [];
    });
    return `journal ${heads.sort((a, b) => b.written - a.written)[0]?.journal.toString(16).padStart(8, "0")}`;
  };

  const db = await done(indexedDB.open("saolei"));
  const lists = db.transaction("journals").objectStore("journals");
  const heads = await done(lists.getAll(IDBKeyRange.bound(["saved", 0], ["saved", Infinity])));
  const bytes = await done(lists.get([sessionStorage["saolei.held"] === undefined ? (sessionStorage["saolei.journal"] ?? "") : journalOnShow(heads), 0]));
  db.close();
  if (!bytes) return [];

  const { number, take, rest } = reader(bytes);
  if (bytes[0] === 1) {
    take(6); // id, date, level, mode
    if (number() === 1) take(1); // origin, and a daily board's day
    take(1); // assisted
    take(number()); // grade
    take(number() + 1); // player, time
  } else {
    take(6); // id, date, dated, level
    take({ 5: 1, 6: 2 }[number()] ?? 0); // mode, and its target
    take({ 1: 2, 4: 1, 5: 2 }[number()] ?? 0); // origin
    take(1); // player, who in a live game has no name
    take(number() + 1); // help, known
    take(number()); // first click
    take(number()); // grade
    if (number()) take(number()); // pauses
    take(2); // marks, time
  }
  take(2 * number()); // start
  const [[width, height], bits] = [take(3), rest()];
  const isMine = (i) => (bits[i >> 3] >> (i & 7)) & 1;
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => (isMine(y * width + x) ? "*" : ".")).join(""));
}
