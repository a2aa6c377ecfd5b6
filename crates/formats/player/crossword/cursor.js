// Moving the cursor. Each function takes a state, and returns the next one.

/** @import { State } from "../types.js" */
import { entriesAt, partsOf, puzzle } from "./puzzle.js";

/**
 * Goes to a cell, and keeps the direction if that cell has an entry in it.
 * @param {State} state
 * @param {number} cell
 * @param {string | undefined} direction
 * @returns {State}
 */
export function goToCell(state, cell, direction = directionOf(state)) {
  const through = entriesAt[cell];
  const sameWay = through.filter((entry) => puzzle.entries[entry].direction === direction);
  const entry = sameWay.find((each) => each === state.entry) ?? sameWay.at(0) ?? through.at(0);
  return { squares: state.squares, cell, entry };
}

/**
 * Goes to an entry's first empty cell, or to its start if it has none.
 * @param {State} state
 * @param {number} entry
 * @returns {State}
 */
export function goToEntry({ squares }, entry) {
  const { cells } = puzzle.entries[entry];
  const cell = cells.find((each) => squares[each].text === "") ?? cells[0];
  return { squares, cell, entry };
}

/**
 * Turns to the next entry that passes through the cursor's cell.
 * @param {State} state
 * @returns {State}
 */
export function turn({ squares, cell, entry }) {
  const through = entriesAt[cell];
  const next = through.findIndex((each) => each === entry) + 1;
  return { squares, cell, entry: through.at(next % through.length) };
}

/**
 * Goes to the next entry that has an empty cell, or simply to the next if all are full.
 * @param {State} state
 * @param {1 | -1} step
 */
export function goToNextEntry(state, step) {
  const count = puzzle.entries.length;
  const from = state.entry ?? -1;
  const inTurn = puzzle.entries
    .map((_, distance) => (from + step * (distance + 1) + 2 * count) % count)
    .filter((entry) => puzzle.entries[entry].cells.length > 0);

  const isUnfinished = (/** @type {number} */ entry) =>
    entry !== from && puzzle.entries[entry].cells.some((cell) => state.squares[cell].text === "");
  const next = inTurn.find(isUnfinished) ?? inTurn.at(0);
  return next === undefined ? state : goToEntry(state, next);
}

/**
 * Obeys an arrow key. One that points across the current entry only turns the cursor. Any other
 * goes to the next white cell, past any blocks.
 * @param {State} state
 * @param {"across" | "down"} direction
 * @param {number} step It is 1 for forwards in reading order, and -1 for backwards.
 */
export function moveByArrow(state, direction, step) {
  const turned = goToCell(state, state.cell, direction);
  if (directionOf(turned) === direction && turned.entry !== state.entry) {
    return turned;
  }

  const rowOf = (/** @type {number} */ cell) => Math.floor(cell / puzzle.width);
  const isInLine = (/** @type {number} */ cell) =>
    cell in puzzle.cells && (direction === "down" || rowOf(cell) === rowOf(state.cell));
  const stride = direction === "across" ? step : step * puzzle.width;
  for (let cell = state.cell + stride; isInLine(cell); cell += stride) {
    if (puzzle.cells[cell].kind === "white") {
      return goToCell(state, cell, direction);
    }
  }
  return state;
}

/**
 * Moves one cell along the answer, through all the parts of a linked clue. It stays at either end.
 * @param {State} state
 * @param {1 | -1} step
 * @returns {State}
 */
export function stepAlongAnswer(state, step) {
  if (state.entry === undefined) {
    return state;
  }
  const places = partsOf(state.entry).flatMap((entry) =>
    puzzle.entries[entry].cells.map((cell) => ({ cell, entry })),
  );
  const index = places.findIndex(({ cell, entry }) => cell === state.cell && entry === state.entry);
  return { squares: state.squares, ...(places[index + step] ?? places[index]) };
}

/**
 * @param {State} state
 * @param {"start" | "end"} end
 */
export function goToEndOfEntry(state, end) {
  const cells = state.entry === undefined ? [state.cell] : puzzle.entries[state.entry].cells;
  return goToCell(state, cells[end === "start" ? 0 : cells.length - 1]);
}

/** @param {State} state */
function directionOf({ entry }) {
  return entry === undefined ? undefined : puzzle.entries[entry].direction;
}
