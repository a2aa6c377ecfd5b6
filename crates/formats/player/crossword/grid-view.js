// The grid on the screen.

/** @import { Cell, Square, State } from "../types.js" */
import { element, scrollToShow, setAttributes } from "../shared/dom.js";
import { countedPhrase, phrase } from "../shared/page-data.js";
import { plainText } from "../shared/rich-text.js";
import { answerCells, entriesAt, isFillIn, puzzle, shownClue, whiteCells } from "./puzzle.js";

// The side of a cell, in pixels. A grid that does not fit at the least size scrolls.
const MIN_CELL_SIZE = 16;
const MAX_CELL_SIZE = 72;
/** The grid's border on both sides, in pixels. */
const GRID_BORDERS = 4;

export class GridView {
  #cells = puzzle.cells.map(makeCell);
  /** @type {State | undefined} */
  #shown;

  /** @param {(cell: number) => void} onTap */
  constructor(onTap) {
    const rows = [];
    for (let start = 0; start < this.#cells.length; start += puzzle.width) {
      rows.push(element("div", { role: "row" }, this.#cells.slice(start, start + puzzle.width)));
    }
    this.grid = element("div", { id: "grid", role: "grid", "aria-label": phrase("grid") }, rows);
    this.grid.classList.toggle(
      "is-loose",
      puzzle.cells.some(({ kind }) => kind === "void"),
    );
    this.grid.classList.toggle("is-unnumbered", isFillIn);
    this.element = element("div", { class: "grid-pane" }, [this.grid]);
    this.element.style.setProperty("--columns", String(puzzle.width));
    this.element.style.setProperty("--rows", String(rows.length));

    this.grid.addEventListener("mousedown", (event) => event.preventDefault());
    for (const cell of whiteCells) {
      this.#cells[cell].addEventListener("click", () => onTap(cell));
    }

    // Whole pixels keep every line of the grid equally sharp.
    new ResizeObserver(([{ contentRect }]) => {
      const across = (contentRect.width - GRID_BORDERS) / puzzle.width;
      const down = (contentRect.height - GRID_BORDERS) / rows.length;
      const size = Math.max(MIN_CELL_SIZE, Math.floor(Math.min(across, down, MAX_CELL_SIZE)));
      this.element.style.setProperty("--cell", `${size}px`);
      this.#scrollToCursor();
    }).observe(this.element);
  }

  /** @param {number} cell */
  cellElement(cell) {
    return this.#cells[cell];
  }

  /**
   * Only the cells that have changed are touched, so a key shows at once in a large grid too.
   * @param {State} state
   */
  render(state) {
    const before = this.#shown;
    this.#shown = state;
    const inAnswer = new Set(answerCells(state));
    const wasInAnswer = new Set(before === undefined ? [] : answerCells(before));

    for (const cell of whiteCells) {
      const square = state.squares[cell];
      if (square === before?.squares[cell] && !inAnswer.has(cell) && !wasInAnswer.has(cell)) {
        continue;
      }
      const shown = this.#cells[cell];
      showSquare(shown, square);
      shown.classList.toggle("in-answer", inAnswer.has(cell));
      setAttributes(shown, {
        "aria-selected": String(cell === state.cell),
        "aria-label": describeCell(state, cell),
      });
    }
    this.#scrollToCursor();
  }

  #scrollToCursor() {
    if (this.#shown !== undefined) {
      scrollToShow(this.element, this.#cells[this.#shown.cell]);
    }
  }
}

/**
 * Numbers and corner marks are drawn by the style sheet, so a cell's text is only its letter.
 * @param {Cell} cell
 * @param {number} index
 */
function makeCell(cell, index) {
  const made = element("div", { id: `cell-${index}`, role: "gridcell", class: cell.kind });
  if (cell.background !== undefined) {
    made.style.setProperty("--cell-paper", cell.background);
  }
  if (cell.kind !== "white") {
    made.setAttribute("aria-label", `${positionOf(index)}, ${phrase("block")}`);
    return made;
  }

  if (cell.colour !== undefined) {
    made.style.setProperty("--cell-ink", cell.colour);
  }
  made.classList.toggle("given", cell.given !== undefined);
  made.classList.toggle("shaded", cell.isShaded === true);
  made.append(element("span", { class: "letter" }));

  const decorations = {
    circle: cell.isCircled,
    "bar-after": cell.hasBarAfter,
    "bar-below": cell.hasBarBelow,
  };
  for (const [name, isPresent] of Object.entries(decorations)) {
    if (isPresent) {
      made.append(element("span", { class: name }));
    }
  }
  if (cell.label !== undefined) {
    made.append(element("span", { class: "corner number", "data-text": cell.label }));
  }
  for (const [corner, text] of Object.entries(cell.marks ?? {})) {
    made.append(element("span", { class: "corner", "data-corner": corner, "data-text": text }));
  }
  return made;
}

/**
 * @param {HTMLElement} shown
 * @param {Square} square
 */
function showSquare(shown, square) {
  const letter = /** @type {HTMLElement} */ (shown.firstChild);
  letter.textContent = square.text;
  const letterCount = [...square.text.replace(/\p{M}/gu, "")].length;
  letter.style.setProperty("--letters", String(Math.max(1, letterCount)));
  shown.classList.toggle("pencil", square.isPencil);
  shown.dataset.mark = square.mark;
}

/**
 * What a screen reader says of a cell: its letter, its place in its entry, the clue, and its place
 * in the grid.
 * @param {State} state
 * @param {number} cell
 */
function describeCell(state, cell) {
  const { given, isCircled, isShaded, marks } = puzzle.cells[cell];
  const square = state.squares[cell];
  const traits = {
    given: given !== undefined,
    in_pencil: square.isPencil && square.text !== "",
    wrong: square.mark === "wrong",
    revealed: square.mark === "revealed",
    circled: isCircled,
    shaded: isShaded,
  };
  const parts = [square.text === "" ? phrase("empty") : square.text];
  for (const [key, applies] of Object.entries(traits)) {
    if (applies) {
      parts.push(phrase(key));
    }
  }
  parts.push(...Object.values(marks ?? {}));

  const through = entriesAt[cell];
  for (const entry of through.filter((each) => each === state.entry || cell !== state.cell)) {
    const { name, cells } = puzzle.entries[entry];
    const place = phrase("letter_of", { place: cells.indexOf(cell) + 1, count: cells.length });
    const clue = plainText(shownClue(entry).clue) || countedPhrase("letters", cells.length);
    parts.push(place, `${name}: ${clue}`);
  }
  return [...parts, positionOf(cell)].join(", ");
}

/** @param {number} cell */
function positionOf(cell) {
  const row = Math.floor(cell / puzzle.width) + 1;
  return phrase("position", { row, column: (cell % puzzle.width) + 1 });
}
