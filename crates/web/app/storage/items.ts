// The user's drafts, worksheets and lists.
//
// Each item has a revision. A tab may replace only the revision that it last saw, so two tabs cannot
// overwrite each other: the slower one saves a copy. An item that cannot be stored is kept in
// memory, and the page offers it as a download.

import type { NamedBytes, Reading } from "engine";
import { useEffect, useState } from "preact/hooks";
import { resultOf, transact } from "./database";

/** The personal list is an item of the kind `scores` only while it cannot be stored. */
export type Kind = "draft" | "worksheet" | "words" | "clues" | "scores";

export interface Item {
  id: string;
  kind: Kind;
  name: string;
  /** Whether the name is to stay, whatever name a save comes with. */
  isRenamed?: boolean;
  /** A draft is ipuz, a worksheet is CSV, and a list is the file that the user gave. */
  file: NamedBytes;
  /** How a draft is spelled. */
  reading?: Reading;
  /** All that a worksheet's screen holds. */
  form?: unknown;
  /** It is 0 until the item has been stored. */
  revision: number;
  /** When it was last saved, in milliseconds since 1970. */
  savedAt: number;
}

/** The items that could not be stored, by their ids. */
const unsaved = new Map<string, Item>();
let problem = "";

const changes = new EventTarget();
const otherTabs = new BroadcastChannel("crossbox");
otherTabs.onmessage = () => changes.dispatchEvent(new Event("change"));

function announce(): void {
  changes.dispatchEvent(new Event("change"));
  otherTabs.postMessage("change");
}

/** Records that the browser has refused to read or write. */
export function reportStorageError(error: unknown): void {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  problem = isFull ? "This browser’s storage is full" : "This browser’s storage is not available";
  changes.dispatchEvent(new Event("problem"));
}

/** Keeps an item that could not be stored, so that the page offers it as a download. */
export function keepInMemory(item: Item, error: unknown): void {
  unsaved.set(item.id, item);
  reportStorageError(error);
}

addEventListener("beforeunload", (event) => {
  if (unsaved.size > 0) {
    event.preventDefault();
  }
});

export function newItem(kind: Kind, name: string, file: NamedBytes): Item {
  const id = crypto.getRandomValues(new Uint32Array(4)).join("-");
  return { id, kind, name, file, revision: 0, savedAt: Date.now() };
}

/** The items of one kind, with the latest first. */
export async function listItems(kind: Kind): Promise<Item[]> {
  let stored: Item[] = [];
  try {
    stored = await transact("items", "readonly", (store) =>
      resultOf(store.index("kind").getAll(kind)),
    );
  } catch (error) {
    reportStorageError(error);
  }
  const items = [...stored.filter(({ id }) => !unsaved.has(id)), ...unsaved.values()];
  return items.filter((item) => item.kind === kind).sort((a, b) => b.savedAt - a.savedAt);
}

/** Stores an item, and returns it as it then stands. It has another id if it had to be copied. */
export async function saveItem(item: Item): Promise<Item> {
  let saved = { ...item, savedAt: Date.now() };
  try {
    saved = await transact("items", "readwrite", async (store) => {
      const stored: Item | undefined = await resultOf(store.get(item.id));
      const isOutdated = stored !== undefined && stored.revision !== item.revision;
      const next = { ...saved, revision: item.revision + 1 };
      if (isOutdated) {
        Object.assign(next, newItem(item.kind, `${stored.name} (copy)`, item.file), {
          revision: 1,
          isRenamed: true,
        });
      } else if (stored?.isRenamed) {
        Object.assign(next, { name: stored.name, isRenamed: true });
      }
      await resultOf(store.put(next));
      return next;
    });
    if (unsaved.delete(item.id) && unsaved.size === 0) {
      problem = "";
    }
  } catch (error) {
    keepInMemory(saved, error);
  }
  announce();
  return saved;
}

/** A new name is no new revision, so it never gets in the way of a tab that has the item open. */
export async function renameItem(id: string, name: string): Promise<void> {
  const inMemory = unsaved.get(id);
  if (inMemory) {
    inMemory.name = name;
  }
  await transact("items", "readwrite", async (store) => {
    const stored: Item | undefined = await resultOf(store.get(id));
    if (stored) {
      await resultOf(store.put({ ...stored, name, isRenamed: true }));
    }
  }).catch(reportStorageError);
  announce();
}

export async function deleteItem(id: string): Promise<void> {
  unsaved.delete(id);
  await transact("items", "readwrite", (store) => resultOf(store.delete(id))).catch(
    reportStorageError,
  );
  announce();

  // There may now be room for a list. A draft or a worksheet is tried again at its next change.
  for (const item of [...unsaved.values()]) {
    if (item.kind === "words" || item.kind === "clues") {
      await saveItem(item);
    }
  }
}

/** The item as a file, under the name that the user has given it. */
export function fileOf({ name, file }: Item): NamedBytes {
  const extension = /\.\w+$/.exec(file.name)?.[0] ?? "";
  return { name: name.endsWith(extension) ? name : name + extension, bytes: file.bytes };
}

function useEvents(names: string[], listener: () => void): void {
  useEffect(() => {
    listener();
    names.forEach((name) => changes.addEventListener(name, listener));
    return () => names.forEach((name) => changes.removeEventListener(name, listener));
  }, []);
}

/** The items of one kind, kept up to date. It is undefined until they have been read. */
export function useItems(kind: Kind): Item[] | undefined {
  const [items, setItems] = useState<Item[]>();
  useEvents(["change"], () => void listItems(kind).then(setItems));
  return items;
}

/** What is wrong with the storage, if anything, and the items that are at risk. */
export function useStorageProblem(): { problem: string; atRisk: Item[] } {
  const [state, setState] = useState({ problem, atRisk: [] as Item[] });
  useEvents(["change", "problem"], () => setState({ problem, atRisk: [...unsaved.values()] }));
  return state;
}
