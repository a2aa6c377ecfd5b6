// Placing the words of a fill-in, and telling which have been placed.

/** @import { State, Word } from "../types.js" */
import { answers, entriesAt, puzzle } from "./puzzle.js";
import { isLocked, write } from "./writing.js";

export const listedWords = puzzle.wordLists.flatMap((list) => list.words);

/**
 * What an entry spells, or `undefined` if it has an empty cell.
 * @param {State} state
 * @param {number} entry
 */
export function wordIn(state, entry) {
  const texts = puzzle.entries[entry].cells.map((cell) => state.squares[cell].text);
  return texts.includes("") ? undefined : texts.join("");
}

/**
 * The listed words that stand in the grid. A word that is listed twice must stand there twice.
 * @param {State} state
 * @returns {Set<Word>}
 */
export function placedWords(state) {
  /** @type {Map<string | undefined, number>} */
  const unmatched = new Map();
  for (const entry of puzzle.entries.keys()) {
    const text = wordIn(state, entry);
    unmatched.set(text, (unmatched.get(text) ?? 0) + 1);
  }

  const placed = new Set();
  for (const word of listedWords) {
    const copies = unmatched.get(word.text) ?? 0;
    if (copies > 0) {
      unmatched.set(word.text, copies - 1);
      placed.add(word);
    }
  }
  return placed;
}

/** @param {State} state */
export function areAllWordsPlaced(state) {
  return placedWords(state).size === listedWords.length;
}

/**
 * Cuts a word into the text of each cell of an entry. A given rebus takes several of its letters.
 * Returns `undefined` if the word is too long or too short.
 * @param {Word} word
 * @param {number} entry
 */
export function splitAcross(word, entry) {
  const rest = [...word.letters];
  const texts = [];
  for (const cell of puzzle.entries[entry].cells) {
    let text = rest.shift();
    while (text !== undefined && text.length < (puzzle.cells[cell].given?.length ?? 0)) {
      const more = rest.shift();
      text = more === undefined ? undefined : text + more;
    }
    if (text === undefined) {
      return undefined;
    }
    texts.push(text);
  }
  return rest.length === 0 ? texts : undefined;
}

/**
 * Writes a word into an entry. Returns `undefined` if it has the wrong length, or if it would
 * change a locked letter or spoil a crossing word that has been placed.
 * @param {State} state
 * @param {Word} word
 * @param {number} entry
 * @param {{isPencil: boolean}} pen
 * @returns {State | undefined}
 */
export function placeWord(state, word, entry, { isPencil }) {
  const texts = splitAcross(word, entry);
  if (texts === undefined) {
    return undefined;
  }
  const holdsListedWord = (/** @type {number} */ other) => {
    const text = wordIn(state, other);
    return other !== entry && listedWords.some((listed) => listed.text === text);
  };

  let next = state;
  for (const [index, cell] of puzzle.entries[entry].cells.entries()) {
    if (state.squares[cell].text === texts[index]) {
      continue;
    }
    if (isLocked(state, cell) || entriesAt[cell].some(holdsListedWord)) {
      return undefined;
    }
    next = write(next, cell, { text: texts[index], isPencil });
  }
  return { squares: next.squares, cell: state.cell, entry };
}

/**
 * The first hint whose word is not in place. Every word before it is, so its reason holds.
 * @param {State} state
 */
export function nextHint(state) {
  return answers.hints.find(({ entry, word }) => wordIn(state, entry) !== word.text);
}
