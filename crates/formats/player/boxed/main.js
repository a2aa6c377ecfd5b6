// Puts the page of a Letter Boxed puzzle together.

import { button, element, isTouchDevice, mayTakeFocus } from "../shared/dom.js";
import { countedPhrase, phrase } from "../shared/page-data.js";
import { Shell } from "../shared/shell.js";
import { menu, tool } from "../shared/tools.js";
import { BoxView } from "./box-view.js";
import { BoxGame } from "./game.js";
import { box, carriedLetter } from "./rules.js";

const game = new BoxGame(() => {
  render();
  shell.save();
});
const rules = ["box_rule_words", "box_rule_sides", "box_rule_links", "box_rule_goal"].map((key) =>
  phrase(key),
);
const shell = new Shell({ help: [...rules, phrase("help_box")], progress: () => game.progress() });

const boxView = new BoxView((letter) => thenType(() => game.spell(game.word + letter))());
const playedList = element("ol", { class: "played-words", "aria-label": phrase("played_words") });
const tally = element("p", { class: "tally" });
const wordField = element("input", {
  class: "word-field",
  "aria-label": phrase("your_word"),
  placeholder: phrase("your_word"),
  autocomplete: "off",
  autocorrect: "off",
  spellcheck: "false",
  // The box is the keyboard of a touch screen.
  inputmode: isTouchDevice() ? "none" : "text",
  dir: "auto",
});

/**
 * Wraps an action so that the player can go on typing afterwards. Someone who has reached a button
 * with Tab stays on it.
 * @param {() => void} action
 */
function thenType(action) {
  return () => {
    action();
    if (!(
      document.activeElement instanceof HTMLButtonElement && document.activeElement.offsetParent
    )) {
      wordField.focus({ preventScroll: true });
    }
  };
}

function render() {
  const count = game.chain.length;
  const isSolved = game.isSolved();
  wordField.value = game.word;
  playedList.replaceChildren(...game.chain.map((word) => element("li", {}, [word])));
  playedList.hidden = count === 0;
  tally.textContent =
    count === 0
      ? countedPhrase("box_goal", box.fewest)
      : phrase("tally", { count, fewest: box.fewest });
  boxView.render(game);

  if (!isSolved) {
    shell.say(game.message);
  }
  const comparison =
    count > box.fewest ? phrase("could_be", { count: box.fewest }) : phrase("is_fewest");
  shell.setSolved(isSolved, `${countedPhrase("took_words", count)} ${comparison}`);
}

function listenToWordField() {
  wordField.addEventListener("input", (event) => {
    if (!(/** @type {InputEvent} */ (event).isComposing)) {
      game.spell(wordField.value);
    }
  });
  wordField.addEventListener("compositionend", () => game.spell(wordField.value));
  wordField.addEventListener("keydown", (event) => {
    const isAtStartOfWord = game.isSolved() || wordField.value === carriedLetter(game.chain);
    if (event.isComposing) {
      return;
    }
    if (event.key === "Enter" && !game.isSolved()) {
      game.enterWord();
    } else if (event.key === "Backspace" && isAtStartOfWord) {
      event.preventDefault();
      game.deleteLetter();
    }
  });
}

function makeMain() {
  const actions = element("div", { class: "actions" }, [
    button(
      { class: "action" },
      [phrase("delete")],
      thenType(() => game.deleteLetter()),
    ),
    button(
      { class: "action primary" },
      [phrase("enter")],
      thenType(() => game.enterWord()),
    ),
  ]);
  const words = element("div", { class: "words-pane" }, [
    wordField,
    tally,
    playedList,
    shell.status,
  ]);
  const printedRules = element("p", { class: "rules" }, [rules.join(" ")]);
  return element("main", { class: "boxed" }, [words, boxView.element, actions, printedRules]);
}

shell.toolbar.append(
  tool(
    "undo",
    "start_again",
    thenType(() => game.startAgain()),
  ),
);
if (box.canReveal) {
  shell.toolbar.append(
    tool(
      "hint",
      "hint",
      thenType(() => game.isSolved() || game.hint()),
    ),
  );
}
shell.toolbar.append(
  menu("more", "more", { how_to_play: () => shell.showHelp(), print: () => print() }),
);

listenToWordField();
shell.start(makeMain(), (progress) => {
  game.restore(progress);
  render();
});
if (mayTakeFocus()) {
  wordField.focus({ preventScroll: true });
}
