// Finding the word that a hint should lead to.

import { box, boxAnswers, carriedLetter, lastLetter } from "./rules.js";

/** The search gives up after trying this many words, which takes well under a second. */
const MAX_TRIES = 20_000_000;

/**
 * A word, with its set of letters as bits.
 * @typedef {{word: string, last: string, letters: number}} Move
 */

/**
 * The next word on a shortest way to finish, and how many words that way has. Returns `undefined`
 * if no way is found.
 * @param {string[]} chain
 * @returns {{word: string, wordsToGo: number} | undefined}
 */
export function nextWord(chain) {
  const intended = boxAnswers.chain;
  if (chain.length < intended.length && chain.every((word, index) => word === intended[index])) {
    return { word: intended[chain.length], wordsToGo: intended.length - chain.length };
  }
  return searchForNextWord(chain);
}

/**
 * A breadth-first search, in which a state is the last letter and the set of letters used. Familiar
 * words are tried first, so the first way that is found starts with one.
 * @param {string[]} chain
 */
function searchForNextWord(chain) {
  const movesFrom = movesByFirstLetter();
  const allLetters = 2 ** box.letters.length - 1;
  /** @type {Map<string, Set<number>>} */
  const seen = new Map(box.letters.map(({ letter }) => [letter, new Set()]));
  let states = [{ word: "", last: carriedLetter(chain), letters: letterSet(chain.join("")) }];

  let tries = 0;
  for (let wordsToGo = 1; states.length > 0; wordsToGo += 1) {
    const nextStates = [];
    for (const state of states) {
      for (const move of movesFrom.get(state.last) ?? []) {
        const word = state.word || move.word;
        const letters = state.letters | move.letters;
        if (letters === allLetters) {
          return { word, wordsToGo };
        }
        if (!seen.get(move.last)?.has(letters)) {
          seen.get(move.last)?.add(letters);
          nextStates.push({ word, last: move.last, letters });
        }
        tries += 1;
      }
      if (tries > MAX_TRIES) {
        return undefined;
      }
    }
    states = nextStates;
  }
  return undefined;
}

function movesByFirstLetter() {
  /** @type {Map<string, Move[]>} */
  const moves = new Map(box.letters.map(({ letter }) => [letter, []]));
  // The first word of a chain follows no letter, and may be any word.
  moves.set("", []);
  for (const word of boxAnswers.words) {
    const [first] = word;
    const move = { word, last: lastLetter(word), letters: letterSet(word) };
    moves.get(first)?.push(move);
    moves.get("")?.push(move);
  }
  return moves;
}

/** @param {string} text */
function letterSet(text) {
  let set = 0;
  for (const [index, { letter }] of box.letters.entries()) {
    if (text.includes(letter)) {
      set |= 1 << index;
    }
  }
  return set;
}
