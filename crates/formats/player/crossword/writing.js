// Writing in the grid. Each function takes a state, and returns the next one.

/** @import { Square, State } from "../types.js" */
import { spellCharacter, typedCharacters } from "../shared/spelling.js";
import { goToNextEntry, stepAlongAnswer } from "./cursor.js";
import { alphabet, puzzle, whiteCells } from "./puzzle.js";

/** @type {Square} */
const EMPTY_SQUARE = { text: "", isPencil: false, mark: "none" };

/** @returns {State} */
export function firstState() {
  const squares = puzzle.cells.map(({ given }) => ({ ...EMPTY_SQUARE, text: given ?? "" }));
  return goToNextEntry({ squares, cell: whiteCells.at(0) ?? 0, entry: undefined }, 1);
}

/**
 * Whether the cell's letter is given or has been revealed.
 * @param {State} state
 * @param {number} cell
 */
export function isLocked(state, cell) {
  const { kind, given } = puzzle.cells[cell];
  return kind !== "white" || given !== undefined || state.squares[cell].mark === "revealed";
}

/**
 * Changes one cell, unless it is locked.
 * @param {State} state
 * @param {number} cell
 * @param {Partial<Square>} square
 * @returns {State}
 */
export function write(state, cell, square) {
  if (isLocked(state, cell)) {
    return state;
  }
  const squares = [...state.squares];
  squares[cell] = { ...EMPTY_SQUARE, ...square };
  return { squares, cell: state.cell, entry: state.entry };
}

/**
 * Types each letter of a text in turn. A locked cell uses up a letter too, so that a whole answer
 * can always be typed from its start.
 * @param {State} state
 * @param {string} text
 * @param {{isPencil: boolean}} pen
 */
export function type(state, text, { isPencil }) {
  let next = state;
  for (const letter of spellText(text)) {
    const last = next.lastTyped;
    const joined = last === undefined ? undefined : joinLetters(next.squares[last].text, letter);
    if (last !== undefined && joined !== undefined) {
      next = { ...write(next, last, { text: joined, isPencil }), lastTyped: last };
    } else {
      const written = write(next, next.cell, { text: letter, isPencil });
      next = { ...stepAlongAnswer(written, 1), lastTyped: next.cell };
    }
  }
  return next;
}

/**
 * Puts several letters into the cursor's cell.
 * @param {State} state
 * @param {string} text
 * @param {{isPencil: boolean}} pen
 */
export function typeRebus(state, text, { isPencil }) {
  // Some puzzles have a symbol in a cell, so nothing but space is dropped here.
  const characters = [...text.normalize("NFC").replace(/\s/g, "")];
  const spelled = characters.map((typed) => spellCharacter(typed, alphabet)).join("");
  return stepAlongAnswer(write(state, state.cell, { text: spelled, isPencil }), 1);
}

/**
 * Erases the cursor's letter. If there is none to erase, it steps back and erases that one.
 * @param {State} state
 */
export function backspace(state) {
  const canErase = state.squares[state.cell].text !== "" && !isLocked(state, state.cell);
  return erase(canErase ? state : stepAlongAnswer(state, -1));
}

/** @param {State} state */
export function erase(state) {
  return state.squares[state.cell].text === "" ? state : write(state, state.cell, {});
}

/** @param {string} text */
function spellText(text) {
  // Some puzzles have a symbol in a cell.
  if (alphabet.has(text)) {
    return [spellCharacter(text, alphabet)];
  }
  return typedCharacters(text).flatMap((typed) => [...spellCharacter(typed, alphabet)]);
}

/**
 * Returns what one cell holds if `next` belongs in the same cell as `last`. That is so for an
 * accent, for the rest of an Indic cluster, and for the J of a Dutch Ĳ.
 * @param {string} last
 * @param {string} next
 */
function joinLetters(last, next) {
  const both = (last + next).normalize("NFC");
  if (/\p{M}/u.test(next)) {
    return [...both].length === 1 ? spellCharacter(both, alphabet) : both;
  }
  if (puzzle.hasClusters && [...new Intl.Segmenter().segment(both)].length === 1) {
    return both;
  }
  return [...alphabet].find((letter) => letter !== both && letter.normalize("NFKC") === both);
}
