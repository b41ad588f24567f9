// IndexedDB, with promises in place of its events. `database.rs` is the other half.

const NAME = "saolei";
const STORES = ["games", "summaries", "saves", "journals", "set-aside"];
/** Some browsers never answer when storage is blocked, and the game must start regardless. */
const OPEN_TIMEOUT_MS = 5000;

let hasOpened = false;
/** @type {Promise<IDBDatabase> | undefined} The first is opened while the page's code is still being fetched. */
let connection = connect();
const first = connection;
// If it fails before it is wanted, the page has a try of its own.
first.catch(() => connection === first && (connection = undefined));

/**
 * No version is asked for, so that this release and a later one can share the database.
 * @returns {Promise<IDBDatabase>}
 */
function connect() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME);
    setTimeout(() => reject(new DOMException("", "TimeoutError")), OPEN_TIMEOUT_MS);
    request.onerror = () => reject(request.error);
    request.onupgradeneeded = () => STORES.forEach((store) => request.result.createObjectStore(store));
    request.onsuccess = () => {
      const database = request.result;
      hasOpened = true;
      database.onclose = database.onversionchange = () => {
        database.close();
        connection = undefined;
      };
      if (STORES.every((store) => database.objectStoreNames.contains(store))) return resolve(database);
      database.close();
      reject(new DOMException("", "VersionError"));
    };
  });
}

/**
 * A connection that the browser has closed, as iOS does in the background, is opened again.
 * @param {string[]} stores
 * @param {boolean} write
 * @returns {Promise<Transaction>}
 */
export async function begin(stores, write) {
  for (let mayRetry = hasOpened && Boolean(connection); ; mayRetry = false) {
    const used = (connection ??= connect());
    try {
      return new Transaction((await used).transaction(stores, write ? "readwrite" : "readonly"));
    } catch (error) {
      if (connection === used) connection = undefined;
      if (!mayRetry) throw error;
    }
  }
}

/** @type {Set<IDBTransaction>} The transactions that have neither ended nor been committed. */
const unsettled = new Set();

// WebKit keeps the locks of a page that left in the middle of a transaction, and the next visit hangs.
addEventListener("pagehide", () => {
  for (const transaction of unsettled) {
    try {
      transaction.abort();
    } catch {
      // It was ending by itself.
    }
  }
});

/** @typedef {IDBValidKey | IDBKeyRange | undefined} Query */

class Transaction {
  /** @param {IDBTransaction} inner */
  constructor(inner) {
    this.inner = inner;
    /** @type {Promise<void>} */
    this.outcome = new Promise((resolve, reject) => {
      inner.oncomplete = () => resolve();
      inner.onabort = () => reject(inner.error);
    });
    const forget = () => unsettled.delete(inner);
    unsettled.add(inner);
    this.outcome.then(forget, forget);
  }

  /**
   * @param {"get" | "getAll" | "getAllKeys" | "count"} method
   * @param {string} store
   * @param {Query} query
   * @returns {Promise<unknown>}
   */
  read(method, store, query) {
    return new Promise((resolve, reject) => {
      const request = this.inner.objectStore(store)[method](/** @type {IDBValidKey} */ (query));
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  }

  /**
   * @param {string} store
   * @param {IDBValidKey} key
   * @param {Uint8Array} value A view of the whole of the page's memory, which must not be what is stored.
   */
  put(store, key, value) {
    this.inner.objectStore(store).put(value.slice(), key);
  }

  /**
   * @param {string} store
   * @param {IDBValidKey | IDBKeyRange} query
   */
  remove(store, query) {
    this.inner.objectStore(store).delete(query);
  }

  /** @returns {Promise<void>} */
  async commit() {
    unsettled.delete(this.inner);
    this.inner.commit();
    return this.outcome;
  }

  abort() {
    if (this.inner.mode === "readwrite") this.inner.abort();
  }
}

/**
 * @param {string} name
 * @returns {IDBKeyRange} The keys of all the values of a list.
 */
export function list(name) {
  return IDBKeyRange.bound([name, 0], [name, Infinity]);
}
