// The keyboard that a touch screen shows. It is shorter than a phone's own, and corrects nothing.

/** @import { Game } from "./game.js" */
/** @import { TypingField } from "./typing.js" */
import { button, element, isTouchDevice } from "../shared/dom.js";
import { phrase } from "../shared/page-data.js";
import { icon } from "../shared/tools.js";
import { puzzle } from "./puzzle.js";
import { backspace, type } from "./writing.js";

export class ScreenKeyboard {
  element = element("div", {
    class: "keyboard",
    dir: "ltr",
    role: "group",
    "aria-label": phrase("keyboard"),
  });
  /** Whether the device and the puzzle's script call for this keyboard at all. */
  isUseful = isTouchDevice() && puzzle.keyboard.length > 0;
  #field;

  /**
   * @param {Game} game
   * @param {TypingField} field
   */
  constructor(game, field) {
    this.#field = field;
    const rows = puzzle.keyboard.map((letters) => {
      const keys = letters.map((letter) =>
        button({ tabindex: "-1" }, [letter], () => game.apply(type(game.state, letter, game))),
      );
      return element("div", {}, keys);
    });

    const switchLabel = { class: "wide", tabindex: "-1", "aria-label": phrase("switch_keyboard") };
    const eraseLabel = { class: "wide", tabindex: "-1", "aria-label": phrase("delete") };
    rows.at(-1)?.prepend(button(switchLabel, [icon("keyboard")], () => this.toggle()));
    rows
      .at(-1)
      ?.append(button(eraseLabel, [icon("backspace")], () => game.apply(backspace(game.state))));
    this.element.append(...rows);
    this.#setShown(this.isUseful);
  }

  /** Changes between this keyboard and the device's own, which can type any letter. */
  toggle() {
    this.#setShown(this.element.hidden !== false);
    // A device looks at `inputmode` only when a field gets the focus.
    this.#field.element.blur();
    this.#field.focus();
  }

  /** @param {boolean} isShown */
  #setShown(isShown) {
    this.element.hidden = !isShown;
    this.#field.element.inputMode = isShown ? "none" : "text";
  }
}
