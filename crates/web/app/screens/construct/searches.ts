// The editor's searches, which run in the pool of workers.

import type { SearchOrder, WordSources } from "engine";
import { startJob, type Job } from "../../engine/pool";

/** Updates are gathered for this long, as they can come by the thousand. */
const UPDATE_INTERVAL_MILLISECONDS = 15;

/** To cancel a long search costs a worker, so one that can wait is not started between two keys. */
const TYPING_PAUSE_MILLISECONDS = 300;

interface Listeners {
  /** There are updates to take. */
  onUpdates: () => void;
  /** A search has failed, and so has its second try. */
  onFailure: (reason: string) => void;
}

export class Searches {
  #running = new Map<number, Job<unknown>>();
  #updates: Uint8Array[] = [];
  #listeners: Listeners;

  constructor(listeners: Listeners) {
    this.#listeners = listeners;
  }

  start(order: SearchOrder, words: WordSources, isSecondTry = false): void {
    const isWanted = () => this.#running.get(order.id) === search;
    const search: Job<unknown> = startJob("runSearch", order, {
      words,
      delay: order.canWait ? TYPING_PAUSE_MILLISECONDS : 0,
      onUpdate: (update) => {
        if (isWanted() && this.#updates.push(update) === 1) {
          setTimeout(this.#listeners.onUpdates, UPDATE_INTERVAL_MILLISECONDS);
        }
      },
    });
    this.#running.set(order.id, search);

    void search.outcome.then(({ failure }) => {
      if (!isWanted()) {
        return;
      }
      this.#running.delete(order.id);
      if (failure?.kind === "error" && isSecondTry) {
        this.#listeners.onFailure(failure.text);
      } else if (failure?.kind === "error") {
        this.start(order, words, true);
      }
    });
  }

  takeUpdates(): Uint8Array[] {
    return this.#updates.splice(0);
  }

  cancel(id: number): void {
    this.#running.get(id)?.cancel();
  }

  cancelAll(): void {
    this.#running.forEach((search) => search.cancel());
    this.#running.clear();
    this.#updates = [];
  }
}
