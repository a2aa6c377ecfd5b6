// Receiving keys and text.
//
// The focus stays in one invisible text field, because only a text field gets dead keys, input
// methods and a phone's own keyboard. The field points a screen reader at the cursor's cell.

/** @import { State } from "../types.js" */
/** @import { Game } from "./game.js" */
import { element } from "../shared/dom.js";
import { phrase } from "../shared/page-data.js";
import { goToEndOfEntry, goToNextEntry, moveByArrow, turn } from "./cursor.js";
import { isSolved } from "./marking.js";
import { puzzle } from "./puzzle.js";
import { backspace, erase, type } from "./writing.js";

const RIGHTWARDS = puzzle.isRightToLeft ? -1 : 1;

/** @type {Record<string, ((state: State, step: 1 | -1) => State) | undefined>} */
const KEY_MOVES = {
  ArrowLeft: (state) => moveByArrow(state, "across", -RIGHTWARDS),
  ArrowRight: (state) => moveByArrow(state, "across", RIGHTWARDS),
  ArrowUp: (state) => moveByArrow(state, "down", -1),
  ArrowDown: (state) => moveByArrow(state, "down", 1),
  Home: (state) => goToEndOfEntry(state, "start"),
  End: (state) => goToEndOfEntry(state, "end"),
  Tab: goToNextEntry,
  Enter: goToNextEntry,
  " ": turn,
  Backspace: backspace,
  Delete: erase,
};

/** These turn off a phone's corrections and suggestions. */
export const PLAIN_TEXT_FIELD = {
  autocomplete: "off",
  autocorrect: "off",
  autocapitalize: "none",
  spellcheck: "false",
};

export class TypingField {
  element = element("input", {
    ...PLAIN_TEXT_FIELD,
    class: "typing-field",
    "aria-label": phrase("typing_field"),
    "aria-controls": "grid",
  });
  #game;
  /**
   * The state before an input method began to compose. Each new draft of its text is typed afresh
   * from there, so the player sees it in the grid.
   * @type {State | undefined}
   */
  #beforeComposing;

  /**
   * @param {Game} game
   * @param {Record<string, (() => void) | undefined>} otherKeys What Escape and Insert do.
   */
  constructor(game, otherKeys) {
    this.#game = game;
    const field = this.element;
    field.addEventListener("keydown", (event) => {
      if (!event.isComposing && this.#obeyKey(event, otherKeys)) {
        event.preventDefault();
      }
    });
    field.addEventListener("compositionstart", () => {
      this.#beforeComposing = isSolved(game.state) ? undefined : game.state;
    });
    field.addEventListener("compositionend", (event) => {
      this.#showComposed(event.data);
      this.#endComposing();
    });
    field.addEventListener("input", (event) => {
      this.#takeText(/** @type {InputEvent} */ (event));
    });
  }

  /** Takes the focus back after a tap. Whatever was being composed stays as it is. */
  focus() {
    this.#endComposing();
    this.element.focus({ preventScroll: true });
  }

  /**
   * Lays the field over a cell, so that an input method shows its choices there.
   * @param {HTMLElement} cell
   */
  moveTo(cell) {
    this.element.setAttribute("aria-activedescendant", cell.id);
    this.element.style.setProperty("translate", `${cell.offsetLeft}px ${cell.offsetTop}px`);
  }

  /**
   * @param {KeyboardEvent} event
   * @param {Record<string, (() => void) | undefined>} otherKeys
   * @returns {boolean} Whether the key meant anything.
   */
  #obeyKey(event, otherKeys) {
    const game = this.#game;
    const shortcut = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
    if (shortcut === "z" && !event.shiftKey) {
      game.undo();
      return true;
    }
    if (shortcut === "z" || shortcut === "y") {
      game.redo();
      return true;
    }
    if (event.ctrlKey || event.metaKey || event.altKey) {
      return false;
    }

    const move = KEY_MOVES[event.key];
    if (move !== undefined) {
      game.apply(move(game.state, event.shiftKey ? -1 : 1));
    }
    otherKeys[event.key]?.();
    return move !== undefined || event.key in otherKeys;
  }

  /** @param {InputEvent} event */
  #takeText(event) {
    const game = this.#game;
    const text = this.element.value;
    if (event.isComposing) {
      this.#showComposed(text);
      return;
    }
    this.element.value = "";
    // A phone's keyboard sends a space as text, and not as a key.
    if (text === " ") {
      game.apply(turn(game.state));
    } else if (text !== "") {
      game.apply(type(game.state, text, game));
    }
  }

  /** @param {string} text */
  #showComposed(text) {
    const game = this.#game;
    const before = this.#beforeComposing;
    if (before === undefined) {
      return;
    }
    // Only the first draft that writes anything is a step for undo.
    if (game.state.squares === before.squares) {
      game.apply(type(before, text, game));
    } else {
      game.amend(type(before, text, game));
    }
  }

  #endComposing() {
    this.#beforeComposing = undefined;
    this.element.value = "";
  }
}
