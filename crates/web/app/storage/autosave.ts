// Saving one item as it changes.

import { saveItem, type Item, type Kind } from "./items";

type Contents = Partial<Pick<Item, "name" | "file" | "reading" | "form">>;

export class Autosave {
  item: Item;
  #onSaved: (item: Item, wasCopied: boolean) => void;
  /** The latest contents that have not been handed to the database. */
  #pending?: Contents;
  #isSaving = false;

  /** `wasCopied` says that another tab had changed the item, so this tab now works on a copy. */
  constructor(item: Item, onSaved: (item: Item, wasCopied: boolean) => void) {
    this.item = item;
    this.#onSaved = onSaved;
  }

  /** Saves run one after another, so that each knows the revision that the last one made. */
  async save(contents: Contents): Promise<void> {
    this.#pending = { ...this.#pending, ...contents };
    if (this.#isSaving) {
      return;
    }
    this.#isSaving = true;
    while (this.#pending) {
      const changed = { ...this.item, ...this.#pending };
      this.#pending = undefined;
      this.item = await saveItem(changed);
      rememberOpen(this.item.kind, this.item.id);
      this.#onSaved(this.item, this.item.id !== changed.id);
    }
    this.#isSaving = false;
  }
}

export function copiedMessage(item: Item): string {
  return `Another tab has changed this too. So that neither is lost, this tab now saves as “${item.name}”.`;
}

/** Keeps the id of the item that this tab has open, so that a reload opens it again. */
export function rememberOpen(kind: Kind, id: string | undefined): void {
  // Safari throws if the history is written too often.
  if (openIds[kind] !== id) {
    openIds[kind] = id;
    history.replaceState(openIds, "");
  }
}

export function rememberedId(kind: Kind): string | undefined {
  return openIds[kind];
}

// The history's state survives a reload even where storage is blocked. Each new entry needs it too.
const openIds: Partial<Record<Kind, string>> = { ...history.state };
addEventListener("hashchange", () => history.replaceState(openIds, ""));
