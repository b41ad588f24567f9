// Calls the WebAssembly module. `src/lib.rs` is the other side.

import { BudgetError, ContradictionError, ReadError } from "./errors.js";

/** @import { Cell } from "./types.js" */

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

/** @type {Uint8Array[]} */
let question = [];
let answer = "";

/** The host's side of `wasm-minimal-protocol`, which gives these their names. */
export const imports = {
  typst_env: {
    /** @param {number} start */
    wasm_minimal_protocol_write_args_to_buffer(start) {
      let at = start >>> 0;
      for (const part of question) {
        bytes(at, part.length).set(part);
        at += part.length;
      }
    },
    /**
     * @param {number} start
     * @param {number} length
     */
    wasm_minimal_protocol_send_result_to_host(start, length) {
      answer = decoder.decode(bytes(start >>> 0, length >>> 0));
    },
  },
};

/** @type {WebAssembly.Module} */
let compiled;
/** @type {WebAssembly.Instance} */
let instance;

/**
 * @param {WebAssembly.Module} module
 * @param {WebAssembly.Instance} [running]
 */
export function use(module, running = new WebAssembly.Instance(module, imports)) {
  [compiled, instance] = [module, running];
}

/**
 * @param {number} start
 * @param {number} length
 */
function bytes(start, length) {
  const memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
  return new Uint8Array(memory.buffer, start, length);
}

/**
 * JSON has no `BigInt`, and would turn `NaN` into an argument that was left out.
 * @param {string} _key
 * @param {unknown} value
 */
function plain(_key, value) {
  const isOdd = typeof value === "number" && !Number.isFinite(value);
  if (isOdd || typeof value === "bigint") return String(value);
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value;
}

/**
 * @param {any} value
 * @returns {any}
 */
function inCamelCase(value) {
  if (value === null || typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map(inCamelCase);
  const named = Object.entries(value).map(([key, item]) => [
    key.replace(/[_-](.)/g, (_, letter) => letter.toUpperCase()),
    inCamelCase(item),
  ]);
  return Object.fromEntries(named);
}

/** @param {{ kind: string, message: string, cells: Cell[] }} failure */
function errorOf({ kind, message, cells }) {
  if (kind === "contradiction") return new ContradictionError(message, cells);
  if (kind === "read") return new ReadError(message);
  if (kind === "budget") return new BudgetError(message);
  return kind === "type" ? new TypeError(message) : new RangeError(message);
}

/**
 * @param {string} name
 * @param {object} args
 * @param {Uint8Array} [file]
 * @returns {any}
 */
export function call(name, args, file = new Uint8Array()) {
  question = [encoder.encode(name), encoder.encode(JSON.stringify(args, plain)), file];
  const run = /** @type {(...lengths: number[]) => number} */ (instance.exports.call);
  let failed;
  try {
    failed = run(...question.map((part) => part.length));
  } catch (error) {
    // A trap, such as for want of memory, leaves the module's heap in no state to go on.
    use(compiled);
    throw error;
  }
  const reply = JSON.parse(answer);
  [question, answer] = [[], ""];
  if (failed) throw errorOf(reply);
  return inCamelCase(reply);
}

/**
 * @param {unknown} content
 * @returns {Uint8Array}
 */
export function bytesOf(content) {
  if (typeof content === "string") return encoder.encode(content);
  if (content instanceof ArrayBuffer) return new Uint8Array(content);
  if (ArrayBuffer.isView(content)) {
    return new Uint8Array(content.buffer, content.byteOffset, content.byteLength);
  }
  throw new TypeError("expected a file's content, as a string, a Uint8Array or an ArrayBuffer");
}

/** @param {Uint8Array} file */
function isPicture(file) {
  return /^(\x89PNG|\xFF\xD8\xFF|RIFF.{4}WEBP)/s.test(String.fromCharCode(...file.subarray(0, 12)));
}

/**
 * A call that reads a file, which says so if it was given a picture or a file's name.
 * @param {string} name
 * @param {object} options
 * @param {unknown} content
 * @returns {any}
 */
export function read(name, options, content) {
  const file = bytesOf(content);
  try {
    return call(name, { ...checked(options) }, file);
  } catch (error) {
    if (!(error instanceof ReadError)) throw error;
    if (isPicture(file)) {
      throw new ReadError("this package does not read pictures: `saolei scan --json` gives their rows");
    }
    if (typeof content === "string" && /^(?!https?:).*\.[a-z]{3,5}$/.test(content)) {
      throw new ReadError(`a string is a file's content, not its name: read ${content} first`);
    }
    throw error;
  }
}

/**
 * Keeps `solve(rows, 99)` from passing for a call without options.
 * @template {object} T
 * @param {T} options
 */
export function checked(options) {
  if (typeof options === "object" && !Array.isArray(options)) return options;
  throw new TypeError(`the options must be an object, not ${JSON.stringify(options, plain)}`);
}

/**
 * The seed that was asked for, as a number if one can hold it. A new one has 48 bits, as the
 * command line's have.
 * @param {{ seed?: number | bigint, index?: number }} options
 */
export function seedOf(options) {
  const seed = checked(options)?.seed ?? Math.floor(Math.random() * 2 ** 48);
  if (Number(options?.index) > Number.MAX_SAFE_INTEGER) throw new RangeError("index must be at most 2 ** 53 - 1");
  if (Number.isSafeInteger(Number(seed))) return typeof seed === "bigint" ? Number(seed) : seed;
  if (!Number.isInteger(seed)) return seed;
  throw new RangeError(`a seed above 2 ** 53 - 1 must be a BigInt, since ${seed} has lost digits`);
}
