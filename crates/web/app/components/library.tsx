// A list of stored items, each of which can be renamed, downloaded and deleted.

import type { ComponentChildren } from "preact";
import { download } from "../files";
import { deleteItem, fileOf, renameItem, type Item } from "../storage/items";

interface Props {
  items: Item[];
  /** The control that stands for an item, such as a button that opens it. */
  main: (item: Item) => ComponentChildren;
  onDelete?: (item: Item) => void;
}

export function Library({ items, main, onDelete }: Props) {
  function rename(item: Item) {
    const name = prompt("New name", item.name)?.trim();
    if (name) {
      void renameItem(item.id, name);
    }
  }

  function remove(item: Item) {
    if (confirm(`Delete “${item.name}”? This cannot be undone.`)) {
      void deleteItem(item.id).then(() => onDelete?.(item));
    }
  }

  return (
    <ul class="library">
      {items.map((item) => (
        <li key={item.id}>
          <span class="name">
            {main(item)}
            <small>
              {new Date(item.savedAt).toLocaleString([], {
                dateStyle: "medium",
                timeStyle: "short",
              })}
            </small>
          </span>
          <span class="row">
            <button
              type="button"
              class="quiet"
              aria-label={`Rename ${item.name}`}
              onClick={() => rename(item)}
            >
              Rename
            </button>
            <button
              type="button"
              class="quiet"
              aria-label={`Download ${item.name}`}
              onClick={() => download(fileOf(item))}
            >
              Download
            </button>
            <button
              type="button"
              class="quiet"
              aria-label={`Delete ${item.name}`}
              onClick={() => remove(item)}
            >
              Delete
            </button>
          </span>
        </li>
      ))}
    </ul>
  );
}
