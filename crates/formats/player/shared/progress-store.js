// Keeping a player's progress in the browser, separately for each puzzle.

import { pageData } from "./page-data.js";

/** Raise this if the stored form changes, and go on reading the older forms. */
const PROGRESS_VERSION = 1;

export class ProgressStore {
  #key;
  #onAvailability;

  /**
   * @param {"progress" | "time"} part
   * @param {(isAvailable: boolean) => void} onAvailability Is told whether each save has worked.
   */
  constructor(part, onAvailability) {
    this.#key = `crossbox-${part}-${pageData.id}`;
    this.#onAvailability = onAvailability;
    // A trial save lets the page warn the player before they have put in any work.
    this.#write(`${this.#key}-trial`, "", { isTrial: true });
  }

  /** @returns {Record<string, unknown>} It is empty if nothing usable is stored. */
  load() {
    try {
      const stored = JSON.parse(localStorage.getItem(this.#key) ?? "{}");
      return stored.version === PROGRESS_VERSION ? stored : {};
    } catch {
      return {};
    }
  }

  /** @param {Record<string, unknown>} progress */
  save(progress) {
    const text = JSON.stringify({ version: PROGRESS_VERSION, ...progress });
    this.#write(this.#key, text, { isTrial: false });
  }

  /**
   * Two tabs with the same puzzle follow each other, so that neither overwrites the other's work.
   * @param {() => void} listener
   */
  whenChangedElsewhere(listener) {
    addEventListener("storage", (event) => {
      if (event.key === this.#key && event.newValue !== null) {
        listener();
      }
    });
  }

  /**
   * @param {string} key
   * @param {string} text
   * @param {{isTrial: boolean}} options
   */
  #write(key, text, { isTrial }) {
    try {
      localStorage.setItem(key, text);
      if (isTrial) {
        localStorage.removeItem(key);
      }
      this.#onAvailability(true);
    } catch {
      this.#onAvailability(false);
    }
  }
}
