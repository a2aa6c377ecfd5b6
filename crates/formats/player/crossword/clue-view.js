// The clues on the screen: the current one, and the lists.

/** @import { Entry } from "../types.js" */
/** @import { Game } from "./game.js" */
import { button, element, scrollToShow, setAttributes } from "../shared/dom.js";
import { countedPhrase, phrase } from "../shared/page-data.js";
import { richNodes } from "../shared/rich-text.js";
import { wordIn } from "./fill-in.js";
import { entriesAt, partsOf, puzzle, shownClue } from "./puzzle.js";

export class ClueView {
  /** What goes into the bar beside the grid. */
  current = element("p", { class: "current-clue", tabindex: "0" });
  lists = element("div", { class: "lists clue-lists" });
  /** @type {Map<number, HTMLElement>} */
  #items = new Map();
  /** @type {number | undefined} */
  #shownEntry;

  /** @param {(entry: number) => void} onTap */
  constructor(onTap) {
    for (const { heading, entries } of puzzle.clueLists) {
      // The grid's own keys reach every clue, so only the list as a whole is a stop for Tab.
      const list = element("ol", { tabindex: "0", "aria-label": heading });
      for (const entry of entries) {
        const item = makeClueItem(puzzle.entries[entry], () => onTap(entry));
        this.#items.set(entry, item);
        list.append(item);
      }
      this.lists.append(element("section", {}, [element("h2", {}, [heading]), list]));
    }
    if (puzzle.wordBank.length > 0) {
      this.lists.append(makeWordBank());
    }
  }

  /** @param {Game} game */
  render({ state }) {
    const parts = state.entry === undefined ? [] : partsOf(state.entry);
    const crossing = entriesAt[state.cell].filter((entry) => !parts.includes(entry));
    for (const [entry, item] of this.#items) {
      const hasCells = puzzle.entries[entry].cells.length > 0;
      item.classList.toggle("is-filled", hasCells && wordIn(state, entry) !== undefined);
      item.classList.toggle("is-crossing", crossing.includes(entry));
      setAttributes(item, { "aria-current": parts.includes(entry) ? "true" : undefined });
    }
    if (state.entry !== this.#shownEntry) {
      this.#shownEntry = state.entry;
      this.#showCurrent(state.entry);
    }

    for (const entry of [...crossing, ...parts.slice(0, 1)]) {
      const item = this.#items.get(entry);
      if (item?.parentElement) {
        scrollToShow(item.parentElement, item);
      }
    }
  }

  /** @param {number | undefined} entry */
  #showCurrent(entry) {
    if (entry === undefined) {
      this.current.replaceChildren();
      return;
    }
    const { name, clue } = shownClue(entry);
    const length = countedPhrase("letters", puzzle.entries[entry].cells.length);
    const text = clue.length > 0 ? richNodes(clue, { hasLinks: true }) : [length];
    this.current.replaceChildren(element("b", {}, [name]), element("span", { dir: "auto" }, text));
  }
}

/**
 * @param {Entry} entry
 * @param {() => void} onTap
 */
function makeClueItem({ label, clue, cells }, onTap) {
  const children = [
    element("b", {}, [label]),
    element("span", { dir: "auto" }, richNodes(clue, { hasLinks: cells.length === 0 })),
  ];
  const content =
    cells.length > 0
      ? button({ class: "clue", tabindex: "-1" }, children, onTap)
      : element("div", { class: "clue" }, children);
  return element("li", {}, [content]);
}

function makeWordBank() {
  const words = puzzle.wordBank.map((word) => element("li", {}, [word]));
  return element("section", { class: "word-bank" }, [
    element("h2", {}, [phrase("word_bank")]),
    element("ul", { tabindex: "0", "aria-label": phrase("word_bank") }, words),
  ]);
}
