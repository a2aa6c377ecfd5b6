// One crossword being played: its state, the states that undo goes back to, and the last message.

/** @import { Square, State, Word } from "../types.js" */
import { countedPhrase, phrase } from "../shared/page-data.js";
import { goToCell, goToEntry, turn } from "./cursor.js";
import { nextHint, placeWord } from "./fill-in.js";
import { isFull, isSolved, markWrong, reveal, wrongCells } from "./marking.js";
import { answers, entriesAt, isFillIn, whiteCells } from "./puzzle.js";
import { firstState, isLocked, write } from "./writing.js";

const MAX_UNDO_STEPS = 2000;

export class Game {
  state = firstState();
  isPencil = false;
  message = "";
  /**
   * A word of a fill-in that has been tapped, and is waiting for a place.
   * @type {Word | undefined}
   */
  chosenWord;
  /** @type {State[]} */
  #past = [];
  /** @type {State[]} */
  #undone = [];
  /** The first click chooses a cell, even if the cursor happens to start there. */
  #hasActed = false;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /**
   * Goes to another state. Once the puzzle is solved, only the cursor can move.
   * @param {State} next
   * @param {string} message
   */
  apply(next, message = "") {
    if (next.squares === this.state.squares) {
      this.#show(next, message);
    } else if (!isSolved(this.state)) {
      this.#remember();
      this.#show(next, message);
    }
  }

  /**
   * Replaces the last change, as happens while an input method is composing a letter.
   * @param {State} next
   */
  amend(next) {
    this.#show(next, "");
  }

  undo() {
    this.#travel(this.#past, this.#undone);
  }

  redo() {
    this.#travel(this.#undone, this.#past);
  }

  startAgain() {
    this.#remember();
    this.#show(firstState(), phrase("cleared"));
  }

  togglePencil() {
    this.isPencil = !this.isPencil;
    this.#onChange();
  }

  /** @param {number} cell */
  tapCell(cell) {
    const word = this.chosenWord;
    const isTurn = cell === this.state.cell && this.#hasActed && word === undefined;
    this.apply(isTurn ? turn(this.state) : goToCell(this.state, cell));
    if (word !== undefined && !this.#placeAtCursor(word)) {
      this.apply(this.state, phrase("word_does_not_fit", { word: word.text }));
    }
  }

  /**
   * Places a word at the cursor. If it does not fit there, it waits for a tap on another cell.
   * @param {Word} word
   */
  tapWord(word) {
    if (!this.#placeAtCursor(word)) {
      this.apply(this.state, phrase("choose_a_place", { word: word.text }));
      this.chosenWord = word;
      this.#onChange();
    }
  }

  /** @param {number[]} cells */
  check(cells) {
    const wrong = wrongCells(this.state, cells);
    if (wrong.length > 0) {
      this.apply(markWrong(this.state, wrong), countedPhrase("wrong_letters", wrong.length));
    } else {
      const isEmpty = cells.every((cell) => this.state.squares[cell].text === "");
      this.apply(this.state, phrase(isEmpty ? "nothing_to_check" : "no_mistakes"));
    }
  }

  /** @param {number[]} cells */
  reveal(cells) {
    this.apply(reveal(this.state, cells));
  }

  /** Points out any mistakes. If there are none, it writes in the next entry and says why. */
  hint() {
    if (answers.solutions.length > 0 && wrongCells(this.state, whiteCells).length > 0) {
      this.check(whiteCells);
      return;
    }
    const hint = nextHint(this.state);
    if (hint === undefined) {
      this.apply(this.state, phrase("no_hint"));
      return;
    }

    const atEntry = goToEntry(this.state, hint.entry);
    const placed = placeWord(atEntry, hint.word, hint.entry, { isPencil: false });
    this.apply(
      placed ?? atEntry,
      phrase("hint_word", { word: hint.word.text, reason: hint.reason }),
    );
  }

  /** The game's part of the stored progress. */
  progress() {
    const { squares, cell, entry } = this.state;
    return { squares: whiteCells.map((white) => squares[white]), cell, entry };
  }

  /**
   * Anything that does not fit this puzzle is left out, since other programs can change the storage.
   * @param {Record<string, unknown>} progress
   */
  restore({ squares, cell, entry }) {
    let state = firstState();
    if (Array.isArray(squares) && squares.length === whiteCells.length && squares.every(isSquare)) {
      for (const [index, white] of whiteCells.entries()) {
        if (squares[index].text !== "" && !isLocked(state, white)) {
          state = write(state, white, squares[index]);
        }
      }
    }

    if (this.#hasActed) {
      this.state = { ...this.state, squares: state.squares };
    } else if (typeof cell === "number" && whiteCells.includes(cell)) {
      const storedEntry = entriesAt[cell].find((each) => each === entry);
      this.state = goToCell({ ...state, entry: storedEntry }, cell);
    } else {
      this.state = state;
    }
  }

  /** What the page says: the last message, or else why a full grid has not ended the puzzle. */
  status() {
    if (this.message !== "" || whiteCells.length === 0 || !isFull(this.state)) {
      return this.message;
    }
    return phrase(isFillIn || answers.solutions.length > 0 ? "full_but_wrong" : "full_unchecked");
  }

  /** @param {Word} word */
  #placeAtCursor(word) {
    const { cell, entry } = this.state;
    const entries = entry === undefined ? [] : [entry, ...entriesAt[cell]];
    for (const each of entries) {
      const placed = placeWord(this.state, word, each, this);
      if (placed !== undefined) {
        const message = isFull(placed) ? "" : phrase("placed", { word: word.text });
        this.apply(placed, message);
        return true;
      }
    }
    return false;
  }

  #remember() {
    this.#past = [...this.#past.slice(1 - MAX_UNDO_STEPS), this.state];
    this.#undone = [];
  }

  /**
   * @param {State[]} from
   * @param {State[]} to
   */
  #travel(from, to) {
    const state = from.pop();
    if (state !== undefined) {
      to.push(this.state);
      this.#show(state, "");
    }
  }

  /**
   * @param {State} state
   * @param {string} message
   */
  #show(state, message) {
    this.state = state;
    this.message = message;
    this.chosenWord = undefined;
    this.#hasActed = true;
    this.#onChange();
  }
}

/**
 * @param {Partial<Square> | null} stored
 * @returns {boolean}
 */
function isSquare(stored) {
  const isMark = ["none", "wrong", "revealed"].includes(stored?.mark ?? "");
  return isMark && typeof stored?.text === "string" && typeof stored.isPencil === "boolean";
}
