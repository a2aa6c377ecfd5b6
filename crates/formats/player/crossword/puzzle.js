// The crossword itself, which never changes while it is played.

/** @import { CrosswordAnswers, CrosswordData, RichText, State } from "../types.js" */
import { pageData, readAnswers } from "../shared/page-data.js";

export const puzzle = /** @type {CrosswordData} */ (pageData);
export const answers = /** @type {CrosswordAnswers} */ (readAnswers());
export const alphabet = new Set(answers.alphabet);
export const isFillIn = puzzle.wordLists.length > 0;

/** The indices of the cells that can hold a letter. */
export const whiteCells = [...puzzle.cells.keys()].filter(
  (cell) => puzzle.cells[cell].kind === "white",
);

/**
 * For each cell, the entries that pass through it.
 * @type {number[][]}
 */
export const entriesAt = puzzle.cells.map(() => []);
for (const [index, entry] of puzzle.entries.entries()) {
  for (const cell of entry.cells) {
    entriesAt[cell].push(index);
  }
}

/**
 * The entries of a linked clue, or else the one entry.
 * @param {number} entry
 */
export function partsOf(entry) {
  return puzzle.entries[entry].parts ?? [entry];
}

/**
 * The cells of the whole answer that the cursor is in.
 * @param {State} state
 */
export function answerCells({ cell, entry }) {
  if (entry === undefined) {
    return [cell];
  }
  return partsOf(entry).flatMap((part) => puzzle.entries[part].cells);
}

/**
 * A later part of a linked clue only says "See 1", so it is shown with the first part's clue.
 * @param {number} entry
 * @returns {{name: string, clue: RichText}}
 */
export function shownClue(entry) {
  return puzzle.entries[partsOf(entry)[0]];
}
