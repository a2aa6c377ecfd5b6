// The small form in which several letters are typed into one cell.

/** @import { Game } from "./game.js" */
import { button, element } from "../shared/dom.js";
import { phrase } from "../shared/page-data.js";
import { PLAIN_TEXT_FIELD } from "./typing.js";
import { typeRebus } from "./writing.js";

export class RebusField {
  #field = element("input", { ...PLAIN_TEXT_FIELD, maxlength: "255", dir: "auto" });
  #game;
  #onClose;

  /**
   * @param {Game} game
   * @param {() => void} onClose
   */
  constructor(game, onClose) {
    this.#game = game;
    this.#onClose = onClose;
    this.element = element("div", { class: "rebus-form", hidden: "" }, [
      element("label", {}, [phrase("rebus_field"), this.#field]),
      button({ class: "action" }, [phrase("enter")], () => this.#accept()),
    ]);

    this.#field.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && !event.isComposing) {
        event.preventDefault();
        this.#accept();
      } else if (event.key === "Escape") {
        this.#onClose();
      }
    });
    this.element.addEventListener("focusout", (event) => {
      this.element.hidden = !this.element.contains(/** @type {Node} */ (event.relatedTarget));
    });
  }

  open() {
    const { squares, cell } = this.#game.state;
    this.element.hidden = false;
    this.#field.value = squares[cell].text;
    this.#field.focus();
    this.#field.select();
  }

  #accept() {
    this.#game.apply(typeRebus(this.#game.state, this.#field.value, this.#game));
    this.#onClose();
  }
}
