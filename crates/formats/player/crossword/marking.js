// Comparing the player's letters with the answers.

/** @import { Solution, State } from "../types.js" */
import { areAllWordsPlaced } from "./fill-in.js";
import { answers, isFillIn, whiteCells } from "./puzzle.js";
import { write } from "./writing.js";

/** @param {State} state */
export function isFull(state) {
  return whiteCells.every((cell) => state.squares[cell].text !== "");
}

/**
 * A fill-in is solved by any placing of its words, and a crossword only by its own answers.
 * @param {State} state
 */
export function isSolved(state) {
  if (isFillIn) {
    return areAllWordsPlaced(state);
  }
  return (
    isFull(state) && answers.solutions.length > 0 && wrongCells(state, whiteCells).length === 0
  );
}

/**
 * Those of `cells` whose letters must change.
 * @param {State} state
 * @param {number[]} cells
 */
export function wrongCells(state, cells) {
  const solution = nearestSolution(state);
  return [...new Set(cells)].filter((cell) => isWrongIn(solution, state, cell));
}

/**
 * @param {State} state
 * @param {number[]} cells
 */
export function markWrong(state, cells) {
  let next = state;
  for (const cell of cells) {
    next = write(next, cell, { ...state.squares[cell], mark: "wrong" });
  }
  return next;
}

/**
 * Writes the answers into those of `cells` that are empty or wrong.
 * @param {State} state
 * @param {number[]} cells
 */
export function reveal(state, cells) {
  const solution = nearestSolution(state);
  let next = state;
  for (const cell of cells) {
    const accepted = solution[cell];
    if (accepted.length > 0 && !accepted.includes(state.squares[cell].text)) {
      next = write(next, cell, { text: accepted[0], mark: "revealed" });
    }
  }
  return next;
}

/**
 * A fill-in may have several solutions. The player is judged by the one that they are nearest to.
 * @param {State} state
 * @returns {Solution}
 */
function nearestSolution(state) {
  const mistakes = answers.solutions.map(
    (solution) => whiteCells.filter((cell) => isWrongIn(solution, state, cell)).length,
  );
  return answers.solutions[mistakes.indexOf(Math.min(...mistakes))];
}

/**
 * @param {Solution} solution
 * @param {State} state
 * @param {number} cell
 */
function isWrongIn(solution, state, cell) {
  const { text } = state.squares[cell];
  return text !== "" && solution[cell].length > 0 && !solution[cell].includes(text);
}
