// The boxes of a worksheet's secret word, which fill in as their cells do.

/** @import { State } from "../types.js" */
import { element } from "../shared/dom.js";
import { phrase } from "../shared/page-data.js";
import { puzzle } from "./puzzle.js";

export class SecretView {
  #boxes = puzzle.secretCells.map((_, index) => element("span", { "data-text": `${index + 1}` }));
  element = element("p", { class: "secret" }, [
    element("b", {}, [phrase("secret_word")]),
    ...this.#boxes,
  ]);

  /** @param {State} state */
  render(state) {
    this.element.hidden = this.#boxes.length === 0;
    for (const [index, cell] of puzzle.secretCells.entries()) {
      this.#boxes[index].textContent = state.squares[cell].text;
    }
  }
}
