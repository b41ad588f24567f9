// The tests run on the package as it is installed in `SAOLEI_INSTALLED`, and compare it with the
// program that `SAOLEI` names.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { extname, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { inspect } from "node:util";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../../e2e/support/browser.js";

const { SAOLEI = "", SAOLEI_INSTALLED: INSTALLED = "" } = process.env;
const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const FILES = join(ROOT, "crates/saolei-formats/tests/fixtures");
const README = readFileSync(join(INSTALLED, "node_modules/saolei/README.md"), "utf8");
const ROWS = ["...", "121"];

/** @type {typeof import("../lib/index.js")} */
const saolei = await import(pathToFileURL(createRequire(`${INSTALLED}/`).resolve("saolei")).href);
const { Game, fewestClicks, generate, odds, readBoard, readPosition, readReplays, review, solve } = saolei;

/**
 * The program's answers, with their keys in camel case.
 * @param {string} line
 * @param {{ paths?: string[], input?: string }} [given]
 * @returns {any[]}
 */
function program(line, { paths = [], input } = {}) {
  const words = [...line.split(" "), ...paths, "--json"];
  const text = execFileSync(SAOLEI, words, { input, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28 });
  const renamed = text.replace(/"[a-z_-]+":/g, (key) => key.replace(/[_-](.)/g, (_, it) => it.toUpperCase()));
  return renamed.trim().split("\n").map((answer) => JSON.parse(answer));
}

// The program leaves out the first two when they are empty. The rest repeat what was asked.
const SOLVED = { density: null, guesses: [] };
const ASKED = ["position", "total", "cut", "flagsTrusted", "notes"];

/**
 * Both have the same fields and values, but for those that are set `apart`.
 * @param {object} ours
 * @param {object} theirs
 * @param {string[]} apart
 */
function assertSame(ours, theirs, ...apart) {
  const rest = (/** @type {object} */ all) => Object.fromEntries(Object.entries(all).filter(([key]) => !apart.includes(key)));
  assert.deepEqual(rest(ours), rest(theirs));
}

/** @param {string} language */
const examples = (language) => [...README.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs"))].map((it) => it[1]);

test("the reference positions have the program's answers", () => {
  const input = readFileSync(join(ROOT, "crates/saolei-solver/tests/fixtures/positions.jsonl"), "utf8");
  const [lines, answers] = [input.trim().split("\n"), program("solve --stream", { input })];
  assert.equal(answers.length, lines.length);
  lines.forEach((line, at) => {
    assertSame(solve(JSON.parse(line)), { ...SOLVED, ...answers[at] }, ...ASKED, "guesses");
    if (at % 10 === 0) assert.deepEqual(odds(JSON.parse(line)), answers[at].probabilities);
  });
});

test("every form of a position has the same odds, and of a size the same board", () => {
  const numbers = [[saolei.COVERED, saolei.COVERED, saolei.FLAG], [1, 2, 1]];
  const lists = [numbers, numbers.map((row) => Int8Array.from(row)), ROWS.map((row) => [...row])];
  for (const form of [ROWS, { rows: numbers }, "???\n121", Buffer.from("...\n121"), ...lists]) {
    for (const found of [odds(form, { mines: 2 }), solve(form, { mines: 2 }).probabilities]) {
      assert.deepEqual(found, [[1, 0, 1], [null, null, null]]);
    }
  }
  const board = JSON.stringify(generate("7x5/6", { seed: 1 }));
  assert.equal(JSON.stringify(generate([7, 5, 6], { seed: 1n })), board);
  assert.equal(JSON.stringify(generate({ width: 7, height: 5, mines: 6 }, { seed: 1 })), board);
});

test("options and boards are the program's", () => {
  const input = ".1???\n.1!??\n.1???";
  const [answer] = program("solve - --cut right --trust-flags --density 30", { input });
  const options = { trustFlags: true, density: 0.3, guesses: 4 };
  for (const solution of [solve(input, { ...options, cut: ["right"] }), solve(readPosition(input, { cut: ["right"] }), options)]) {
    assertSame(solution, { ...SOLVED, ...answer }, ...ASKED);
  }
  assert.deepEqual(solve({ rows: ROWS, mines: 2, cut: ["left"] }, { cut: [] }), solve(ROWS, { mines: 2 }));
  const seed = 2n ** 64n - 1n;
  const [, board] = program(`generate --size beginner --no-guess --difficulty medium --count 2 --seed ${seed}`);
  assert.deepEqual(generate("beginner", { noGuess: true, difficulty: "medium", index: 1, seed }), { ...board, seed });
});

test("replays have the program's figures, reviews and clicks", () => {
  const names = readdirSync(FILES).filter((name) => /\.(avf|evf|mvf|rawvf|rmv)$/.test(name));
  assert.ok(names.length > 10);
  for (const name of names) {
    const paths = [join(FILES, name)];
    const [replay] = readReplays(readFileSync(paths[0]), { name });
    assertSame(replay, { storedRight: null, ...program("inspect", { paths })[0] }, "board", "moves", "file");
    const game = new Game(replay.board);
    for (const { action, cell } of replay.moves) game[action](cell);
    assert.equal(game.over ? game.status : "unfinished", replay.result);
    assert.deepEqual(review(replay), program("review", { paths })[0]);
    assertSame(fewestClicks(replay, { audit: true }), program("clicks --audit", { paths })[0], "file", "width", "height", "mines");
  }
  const set = join(FILES, "two.evfs");
  assert.deepEqual(readReplays(readFileSync(set)).map(review), program("review", { paths: [set] }));
});

test("the released exports are there, for `require` too", () => {
  const released = `BudgetError COVERED ContradictionError FLAG Game ReadError SaoleiError fewestClicks generate odds
    readBoard readPosition readReplays review solve`;
  const loaded = process.features.require_module ? createRequire(`${INSTALLED}/`)("saolei") : saolei;
  assert.deepEqual(released.split(/\s+/).filter((name) => !(name in loaded)), []);
});

test("a bundler can find the module", () => {
  assert.ok(WebAssembly.validate(readFileSync(createRequire(`${INSTALLED}/`).resolve("saolei/saolei.wasm"))));
});

test("the first move is the start of the board, or the solver's for the rule", () => {
  assert.deepEqual(solve(new Game(generate("beginner", { noGuess: true, start: [6, 2] }))).best, [6, 2]);
  const options = /** @type {const} */ ({ firstClick: "opening" });
  assert.deepEqual(solve(new Game("expert", options)).best, generate("expert", options).start);
  assert.equal(new Game({ rows: ["*."] }).start, null);
});

test("games can take turns", () => {
  const [first, second] = [new Game({ rows: ["*...", "....", "...*"] }), new Game("beginner", { seed: 2, noGuess: true })];
  assert.deepEqual(first.reveal([1, 0]), [[1, 0]]);
  assert.equal(second.board, null);
  first.flag([0, 0]);
  second.reveal([1, 2]);
  assert.deepEqual(first.position.rows, ["F1..", "....", "...."]);
  assert.deepEqual(second.board, generate("beginner", { seed: 2, noGuess: true, start: [1, 2] }));
  assert.equal(second.position.rows[2][1], "0");
  assert.deepEqual(new Game(generate("expert", { seed: 3 })).board, generate("expert", { seed: 3 }));
  assert.ok(first.chord([1, 0]).length > 3);
  first.reveal([3, 2]);
  assert.deepEqual([first.status, first.over, second.status], ["lost", true, "playing"]);
});

test("a copy of a game goes its own way", () => {
  const game = new Game({ rows: ["*...", "....", "...*"] });
  game.reveal([1, 0]);
  const twin = new Game(game);
  twin.reveal([0, 0]);
  game.flag([0, 0]);
  assert.deepEqual([twin.status, `${twin}`, twin.board], ["lost", ".1..\n....\n....", game.board]);
  assert.equal(inspect(game), "Game 4x3/2, playing\nF1..\n....\n....");
  assert.deepEqual(JSON.parse(JSON.stringify(game)), { status: "playing", position: game.position });
});

test("a game goes on after the module has forgotten it", () => {
  const games = [{}, { noGuess: true }].map((options) => new Game("expert", { ...options, seed: 4 }));
  const seen = games.map((game) => {
    game.flag([0, 0]);
    game.reveal([9, 9]);
    return `${game}`;
  });
  const large = new Game("1000x1000/1");
  for (let copies = 0; copies < 12; copies++) new Game(large);
  assert.deepEqual(games.map(String), seen);
});

test("errors name their cause", () => {
  /** @type {any} */
  const untyped = saolei;
  /** @type {[() => unknown, string, RegExp][]} */
  const cases = [
    [() => solve(ROWS, { mines: 1 }), "ContradictionError", /1 in all/],
    [() => solve([".F.", "121"], { trustFlags: true }), "ContradictionError", /leave out trustFlags/],
    [() => solve(["..", "121"]), "ReadError", /line 2/],
    [() => solve(ROWS, { mines: NaN }), "TypeError", /mines must be a whole number/],
    [() => untyped.solve(ROWS, 2), "TypeError", /options must be an object/],
    [() => untyped.solve(), "TypeError", /expected a file's content/],
    [() => untyped.generate("expert", { no_guess: true }), "TypeError", /unexpected option no_guess/],
    [() => generate("expert", { difficulty: "hard" }), "RangeError", /needs noGuess/],
    [() => generate("expert", { seed: -1 }), "RangeError", /seed must be/],
    [() => readReplays(readFileSync(join(FILES, "board.mbf"))), "ReadError", /try readBoard\(\)/],
    [() => generate("expert", { seed: 2 ** 60 }), "RangeError", /must be a BigInt/],
    [() => untyped.generate([9, 9]), "TypeError", /size must be beginner/],
    [() => untyped.solve({ rows: ROWS, total: 2 }), "TypeError", /found total but no mines/],
    [() => untyped.solve({ rows: ROWS, mines: 2, trustFlags: true }), "TypeError", /trustFlags is an option/],
    [() => new Game(readReplays(readFileSync(join(FILES, "standard.avf")))[0]), "TypeError", /a replay's `board`/],
    [() => generate(generate("expert")), "TypeError", /size must be/],
    [() => generate("expert", { index: 2 ** 60 }), "RangeError", /index must be/],
    [() => odds(ROWS), "RangeError", /needs the number of mines/],
    [() => odds({ rows: ROWS, mines: 2, cut: ["left"] }), "RangeError", /needs a whole board/],
    [() => solve([[-1, 1]]), "ReadError", /9 \(covered\)/],
    [() => solve(readFileSync(join(ROOT, "crates/saolei-scan/examples/board.png"))), "ReadError", /not read pictures/],
    [() => readReplays("game.avf"), "ReadError", /read game.avf first/],
    [() => readBoard(""), "ReadError", /empty/],
    [() => untyped.review({}), "TypeError", /one replay of readReplays/],
    [() => new Game("expert").reveal([30, 0]), "RangeError", /off the 30x16 board/],
    [() => new untyped.Game(), "TypeError", /size is required/],
  ];
  for (const [call, name, message] of cases) assert.throws(call, { name, message });
});

test("the README's examples print what they say, and they and real answers fit the types", () => {
  copyFileSync(join(FILES, "standard.avf"), join(INSTALLED, "game.avf"));
  const files = examples("js").map((code, at) => {
    writeFileSync(join(INSTALLED, `example-${at}.js`), code);
    writeFileSync(join(INSTALLED, `example-${at}.ts`), code);
    const printed = execFileSync(process.execPath, [`example-${at}.js`], { cwd: INSTALLED, encoding: "utf8" });
    assert.equal(printed, [...code.matchAll(/; \/\/ (.*\n)/g)].map((it) => it[1]).join(""));
    return `example-${at}.ts`;
  });
  assert.ok(files.length >= 5);

  const [replay] = readReplays(readFileSync(join(FILES, "standard.avf")));
  const answers = {
    Solution: [solve(ROWS), solve(["1..", "..."], { mines: 2, guesses: 2 })],
    Board: [generate("beginner", { noGuess: true })],
    Replay: [replay],
    Review: [review(replay)],
    FewestClicks: [fewestClicks(replay, { audit: true })],
  };
  const typed = Object.entries(answers).map(([type, all]) => `(${JSON.stringify(all)}) satisfies import("saolei").${type}[];`);
  // Node's own types take longer to load than all the rest.
  const node = 'declare module "node:fs/promises" { function readFile(path: string): Promise<Uint8Array>; }';
  writeFileSync(join(INSTALLED, "answers.ts"), typed.join("\n"));
  writeFileSync(join(INSTALLED, "node.d.ts"), `${node}\ndeclare const console: { log(...all: unknown[]): void };`);
  const flags = "--strict --noEmit --module nodenext --target es2022 --lib es2022 answers.ts node.d.ts".split(" ");
  const tsc = [join(ROOT, "node_modules/typescript/bin/tsc"), ...flags, ...files];
  const { stdout, status } = spawnSync(process.execPath, tsc, { cwd: INSTALLED, encoding: "utf8" });
  assert.equal(status, 0, stdout);
});

test("the README's page works in a browser", async (context) => {
  writeFileSync(join(INSTALLED, "index.html"), `<!doctype html><body>${examples("html")[0]}`);
  /** @type {Record<string, string>} */
  const types = { ".html": "text/html", ".js": "text/javascript" };
  const server = createServer(({ url = "" }, response) => {
    response.setHeader("content-type", types[extname(url)] ?? "application/octet-stream");
    readFile(join(INSTALLED, url)).then((file) => response.end(file), () => response.writeHead(404).end());
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  context.after(() => server.close());
  const browser = await chromium.launch(launchOptions);
  context.after(() => browser.close());
  const [page, { port }] = [await browser.newPage(), /** @type {{ port: number }} */ (server.address())];
  await page.goto(`http://127.0.0.1:${port}/index.html`);
  await page.waitForFunction(() => !document.querySelector("script"));
  assert.equal(await page.textContent("body"), solve("???\n121").hint);
});
