// The words of a fill-in on the screen: those of the current slot's length, and the whole list.

/** @import { Word } from "../types.js" */
/** @import { Game } from "./game.js" */
import { button, element, setAttributes } from "../shared/dom.js";
import { phrase } from "../shared/page-data.js";
import { listedWords, placedWords, splitAcross } from "./fill-in.js";
import { puzzle } from "./puzzle.js";

export class WordView {
  /** What goes into the bar beside the grid. */
  current = element("div", { class: "current-words" });
  lists = element("div", { class: "lists word-lists" });
  /** @type {Map<Word, HTMLElement>} */
  #inLists = new Map();
  /** @type {Map<Word, HTMLElement>} */
  #inBar = new Map();
  /** @type {number | undefined} */
  #shownEntry;
  #onTap;

  /** @param {(word: Word) => void} onTap */
  constructor(onTap) {
    this.#onTap = onTap;
    for (const { heading, words } of puzzle.wordLists) {
      const list = element("ul");
      for (const word of words) {
        const item = this.#makeButton(word);
        this.#inLists.set(word, item);
        list.append(element("li", {}, [item]));
      }
      this.lists.append(element("section", {}, [element("h2", {}, [heading]), list]));
    }
  }

  /** @param {Game} game */
  render({ state, chosenWord }) {
    const { entry } = state;
    if (entry !== this.#shownEntry) {
      this.#shownEntry = entry;
      const words = listedWords.filter((word) => entry !== undefined && splitAcross(word, entry));
      this.#inBar = new Map(words.map((word) => [word, this.#makeButton(word)]));
      this.current.replaceChildren(...this.#inBar.values());
      this.current.scrollTo(0, 0);
    }

    const placed = placedWords(state);
    for (const [word, item] of [...this.#inLists, ...this.#inBar]) {
      const isPlaced = placed.has(word);
      item.classList.toggle("is-placed", isPlaced);
      setAttributes(item, {
        "aria-label": isPlaced ? `${word.text}, ${phrase("is_placed")}` : undefined,
        "aria-current": word === chosenWord ? "true" : undefined,
      });
    }
  }

  /** @param {Word} word */
  #makeButton(word) {
    return button({ class: "word" }, [word.text], () => this.#onTap(word));
  }
}
