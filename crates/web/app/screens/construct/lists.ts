// Which words and earlier clues the editor works with.

import type { ListsRequest, Reading, Score, WordSources } from "engine";
import { fileOf, listItems, type Item } from "../../storage/items";
import {
  loadScores,
  loadWordSettings,
  saveScores,
  saveWordSettings,
  type WordSettings,
} from "../../storage/preferences";

export class Lists {
  settings!: WordSettings;
  personal: Score[] = [];
  /** The words that the editor has. Its searches must be given the same. */
  words!: WordSources;
  /** Stands for what `readIfChanged` last returned. */
  #lastRead = "";

  async load(): Promise<void> {
    [this.settings, this.personal] = await Promise.all([loadWordSettings(), loadScores()]);
    this.#lastRead = "";
  }

  changeSettings(changes: Partial<WordSettings>): void {
    this.settings = { ...this.settings, ...changes };
    void saveWordSettings(changes);
  }

  changeScores(changes: Score[]): void {
    void saveScores(changes);
    const others = this.personal.filter(({ word }) =>
      changes.every((change) => change.word !== word),
    );
    this.personal = [...others, ...changes.filter(({ score }) => score !== null)];
    this.words = { ...this.words, personal: this.personal };
  }

  /** Reads the stored lists that are in use. It returns nothing if they are as they were last time. */
  async readIfChanged(reading: Reading, isBritish: boolean): Promise<ListsRequest | undefined> {
    const { unused, withBuiltin, minScore } = this.settings;
    // A newer list comes later, so that it overrides the older ones.
    const inUse = (items: Item[]) => items.filter(({ id }) => !unused.includes(id)).reverse();
    const lists = inUse(await listItems("words"));
    const clues = inUse(await listItems("clues"));

    const ids = [...lists, ...clues].map(({ id }) => id);
    const read = JSON.stringify([ids, withBuiltin, minScore, isBritish]);
    if (read === this.#lastRead) {
      return undefined;
    }
    this.#lastRead = read;
    const { personal } = this;
    return {
      words: { lists: lists.map(fileOf), withBuiltin, minScore, isBritish, personal, reading },
      clues: clues.map(fileOf),
    };
  }
}
