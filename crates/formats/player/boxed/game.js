// One box being played: the words so far, the word being spelled, and the last message.

import { countedPhrase, phrase } from "../shared/page-data.js";
import { spellCharacter, typedCharacters } from "../shared/spelling.js";
import { nextWord } from "./hints.js";
import { box, carriedLetter, dotOf, faultOfLetter, faultOfWord, usesEveryLetter } from "./rules.js";

const boxAlphabet = new Set(dotOf.keys());

export class BoxGame {
  /** @type {string[]} */
  chain = [];
  /** The word being spelled. After the first word, it starts with the letter that is carried over. */
  word = "";
  message = "";
  /** How many letters of the next word the hints have shown. */
  #hintedLetters = 0;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  isSolved() {
    return usesEveryLetter(this.chain);
  }

  /**
   * Makes `text` the word being spelled. It stops at a letter that breaks a rule, and says why.
   * @param {string} text
   */
  spell(text) {
    const carried = carriedLetter(this.chain);
    const letters = typedCharacters(text).flatMap((typed) => [
      ...spellCharacter(typed, boxAlphabet),
    ]);
    // The player may or may not type the carried letter again. It can never be doubled.
    while (letters[0] === carried) {
      letters.shift();
    }

    let word = carried;
    let fault;
    for (const letter of letters) {
      fault = faultOfLetter(word, letter);
      if (fault !== undefined) {
        break;
      }
      word += letter;
    }
    this.#show(word, fault);
  }

  /** Takes back a letter. With only the carried letter left, it opens the last word again. */
  deleteLetter() {
    if (this.word === carriedLetter(this.chain) || this.isSolved()) {
      const lastWord = this.chain.at(-1) ?? "";
      this.#setChain(this.chain.slice(0, -1), lastWord);
    } else {
      this.#show([...this.word].slice(0, -1).join(""));
    }
  }

  enterWord() {
    const fault = faultOfWord(this.chain, this.word);
    if (fault === undefined) {
      const chain = [...this.chain, this.word];
      const unused = box.letters.length - new Set(chain.join("")).size;
      this.#setChain(chain, carriedLetter(chain), countedPhrase("letters_left", unused));
    } else {
      this.#show(this.word, fault);
    }
  }

  startAgain() {
    this.#setChain([], "");
  }

  /** Each hint shows one more letter of a word that leads to the end by a shortest way. */
  hint() {
    const next = nextWord(this.chain);
    if (next === undefined) {
      this.#show(this.word, phrase("no_way_on"));
      return;
    }
    this.#hintedLetters += 1;
    const letters = [...next.word];
    const masked = letters.map((letter, index) => (index < this.#hintedLetters ? letter : "_"));
    const hint = phrase("hint_box", { word: masked.join(" "), count: letters.length });
    this.#show(this.word, `${hint} ${countedPhrase("words_to_go", next.wordsToGo)}`);
  }

  /** The game's part of the stored progress. */
  progress() {
    return { chain: this.chain, word: this.word };
  }

  /**
   * The stored words are played again, so only a legal chain comes back.
   * @param {Record<string, unknown>} progress
   */
  restore({ chain, word }) {
    this.chain = [];
    for (const played of Array.isArray(chain) ? chain : []) {
      if (typeof played !== "string" || faultOfWord(this.chain, played) !== undefined) {
        break;
      }
      this.chain.push(played);
    }
    const carried = carriedLetter(this.chain);
    const isOnBox = typeof word === "string" && [...word].every((letter) => dotOf.has(letter));
    this.word = isOnBox && word.startsWith(carried) ? word : carried;
  }

  /**
   * @param {string[]} chain
   * @param {string} word
   * @param {string} [message]
   */
  #setChain(chain, word, message) {
    this.chain = chain;
    // The letter that is carried over is no news.
    this.#hintedLetters = Math.min(1, chain.length);
    this.#show(word, message);
  }

  /**
   * @param {string} word
   * @param {string} message
   */
  #show(word, message = "") {
    this.word = this.isSolved() ? "" : word;
    this.message = message;
    this.#onChange();
  }
}
