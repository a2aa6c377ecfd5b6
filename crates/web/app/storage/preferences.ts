// The constructor's personal scores, and which of their lists are in use.

import type { NamedBytes, Score } from "engine";
import { textFile } from "../files";
import { resultOf, transact } from "./database";
import { keepInMemory, newItem, reportStorageError } from "./items";

export interface WordSettings {
  /** The ids of the stored lists that are switched off. */
  unused: string[];
  withBuiltin: boolean;
  minScore: number;
}

const DEFAULT_SETTINGS: WordSettings = { unused: [], withBuiltin: false, minScore: 0 };

export async function loadWordSettings(): Promise<WordSettings> {
  const stored = await transact("settings", "readonly", (store) =>
    resultOf(store.get("words")),
  ).catch(reportStorageError);
  return { ...DEFAULT_SETTINGS, ...stored?.value };
}

/** Only the changes are written, so that another tab's changes to other settings stay. */
export async function saveWordSettings(changes: Partial<WordSettings>): Promise<void> {
  await transact("settings", "readwrite", async (store) => {
    const stored = await resultOf(store.get("words"));
    await resultOf(store.put({ name: "words", value: { ...stored?.value, ...changes } }));
  }).catch(reportStorageError);
}

/** The changes to the personal list that could not be stored, by their words. */
const unsavedScores = new Map<string, Score>();

/** The personal list as a file that the command line reads too. */
export function personalFile(scores: Score[]): NamedBytes {
  const lines = scores.map(({ word, score }) => `${word};${score}\n`);
  return textFile("personal.dict", lines.sort().join(""));
}

export async function loadScores(): Promise<Score[]> {
  const scores = await transact("scores", "readonly", (store) => resultOf(store.getAll())).catch(
    reportStorageError,
  );
  const stored: Score[] = (scores ?? []).filter(({ word }) => !unsavedScores.has(word));
  return [...stored, ...unsavedScores.values()].filter(({ score }) => score !== null);
}

/** Each word is a record of its own, so two tabs never undo each other's changes to other words. */
export async function saveScores(changes: Score[]): Promise<void> {
  try {
    await transact("scores", "readwrite", async (store) => {
      for (const change of changes) {
        await (change.score === null
          ? resultOf(store.delete(change.word))
          : resultOf(store.put(change)));
      }
    });
    changes.forEach(({ word }) => unsavedScores.delete(word));
  } catch (error) {
    changes.forEach((change) => unsavedScores.set(change.word, change));
    const file = personalFile(await loadScores());
    keepInMemory({ ...newItem("scores", "Your bans and scores", file), id: "scores" }, error);
  }
}
