// The rules of Letter Boxed. A chain is the list of words that have been played.

/** @import { BoxAnswers, BoxData } from "../types.js" */
import { pageData, phrase, readAnswers } from "../shared/page-data.js";

export const box = /** @type {BoxData} */ (pageData);
export const boxAnswers = /** @type {BoxAnswers} */ (readAnswers());
export const dotOf = new Map(box.letters.map((dot) => [dot.letter, dot]));
const playableWords = new Set(boxAnswers.words);

/**
 * @param {string} word
 * @returns {string} It is empty if the word is.
 */
export function lastLetter(word) {
  return [...word].at(-1) ?? "";
}

/**
 * The letter that the next word must start with. It is empty for the first word.
 * @param {string[]} chain
 */
export function carriedLetter(chain) {
  return lastLetter(chain.at(-1) ?? "");
}

/** @param {string[]} chain */
export function usesEveryLetter(chain) {
  return new Set(chain.join("")).size === box.letters.length;
}

/**
 * Says why a letter cannot follow the start of a word, or returns `undefined` if it can.
 * @param {string} start
 * @param {string} letter
 */
export function faultOfLetter(start, letter) {
  const dot = dotOf.get(letter);
  if (dot === undefined) {
    return phrase("not_on_box", { letter });
  }
  const before = lastLetter(start);
  if (before === letter) {
    return phrase("doubled", { letter });
  }
  if (dotOf.get(before)?.side === dot.side) {
    return phrase("same_side", { first: before, second: letter });
  }
  return undefined;
}

/**
 * Says why a word cannot be played next, or returns `undefined` if it can.
 * @param {string[]} chain
 * @param {string} word
 */
export function faultOfWord(chain, word) {
  const letter = carriedLetter(chain);
  if (!word.startsWith(letter)) {
    return phrase("must_start_with", { letter });
  }
  if ([...word].length < box.minWordLength) {
    return phrase("too_short", { count: box.minWordLength });
  }
  return playableWords.has(word) ? undefined : phrase("not_listed", { word });
}
