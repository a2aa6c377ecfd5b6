// The browser's database, as promises.
//
// Later releases must be able to read what is stored here. To change its form, raise `VERSION`, and
// convert the older forms in `upgrade`.

const NAME = "crossbox";
const VERSION = 1;

/** `items` has drafts, worksheets and lists. `scores` has the personal list, a word to a record. */
export type StoreName = "items" | "scores" | "settings";

function upgrade(database: IDBDatabase): void {
  database.createObjectStore("items", { keyPath: "id" }).createIndex("kind", "kind");
  database.createObjectStore("scores", { keyPath: "word" });
  database.createObjectStore("settings", { keyPath: "name" });
}

export function resultOf<Value>(request: IDBRequest<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

let opened: Promise<IDBDatabase> | undefined;

async function open(): Promise<IDBDatabase> {
  const request = indexedDB.open(NAME, VERSION);
  request.onupgradeneeded = () => upgrade(request.result);
  const database = await resultOf(request);
  // A later release in another tab must not be kept from upgrading.
  database.onversionchange = () => database.close();
  return database;
}

/** Runs `work` as one transaction. It settles only once that has been written, or has failed. */
export async function transact<Value>(
  name: StoreName,
  mode: IDBTransactionMode,
  work: (store: IDBObjectStore) => Promise<Value>,
): Promise<Value> {
  const transaction = (await (opened ??= open())).transaction(name, mode);
  const completion = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const [value] = await Promise.all([work(transaction.objectStore(name)), completion]);
  return value;
}
