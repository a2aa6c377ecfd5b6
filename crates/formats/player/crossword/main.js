// Puts the page of a crossword or a fill-in together.

import { button, element, isTouchDevice, mayTakeFocus } from "../shared/dom.js";
import { countedPhrase, phrase } from "../shared/page-data.js";
import { Shell } from "../shared/shell.js";
import { icon, menu, tool } from "../shared/tools.js";
import { ClueView } from "./clue-view.js";
import { goToEntry, goToNextEntry } from "./cursor.js";
import { Game } from "./game.js";
import { GridView } from "./grid-view.js";
import { isSolved } from "./marking.js";
import { answerCells, answers, isFillIn, puzzle, whiteCells } from "./puzzle.js";
import { RebusField } from "./rebus-field.js";
import { ScreenKeyboard } from "./screen-keyboard.js";
import { SecretView } from "./secret-view.js";
import { TypingField } from "./typing.js";
import { WordView } from "./word-view.js";

const game = new Game(() => {
  render();
  shell.save();
});
const shell = new Shell({
  help: [isFillIn ? "help_fill_in" : "help_crossword", "help_keys", "help_marks"].map((key) =>
    phrase(key),
  ),
  progress: () => game.progress(),
});

const typingField = new TypingField(game, {
  // Tab moves between clues, so another key must lead out of the grid.
  Escape: () => shell.toolbar.querySelector("button")?.focus(),
  Insert: () => rebusField.open(),
});
const rebusField = new RebusField(game, () => typingField.focus());
const screenKeyboard = new ScreenKeyboard(game, typingField);
const gridView = new GridView((cell) => inGrid(() => game.tapCell(cell))());
const secretView = new SecretView();
const listView = isFillIn
  ? new WordView((word) => inGrid(() => game.tapWord(word))())
  : new ClueView((entry) => inGrid(() => game.apply(goToEntry(game.state, entry)))());

const pencilTool = tool(
  "pencil",
  "pencil",
  inGrid(() => game.togglePencil()),
);
const listTool = tool("list", isFillIn ? "word_list" : "clues", () => {
  showLists(!document.body.classList.contains("shows-lists"));
});

/**
 * Wraps an action so that the player can go on typing in the grid afterwards.
 * @param {() => void} action
 */
function inGrid(action) {
  return () => {
    showLists(false);
    typingField.focus();
    action();
  };
}

/**
 * A phone has no room for the lists beside the grid, so they take its place when asked for.
 * @param {boolean} isShown
 */
function showLists(isShown) {
  document.body.classList.toggle("shows-lists", isShown);
  listTool.setAttribute("aria-pressed", String(isShown));
  if (isShown) {
    render();
  }
}

function render() {
  const { state } = game;
  pencilTool.setAttribute("aria-pressed", String(game.isPencil));
  const hasEnded = isSolved(state);
  const revealed = state.squares.filter((square) => square.mark === "revealed").length;
  if (!hasEnded) {
    shell.say(game.status());
  }
  shell.setSolved(hasEnded, revealed > 0 ? countedPhrase("revealed_letters", revealed) : "");

  secretView.render(state);
  gridView.render(state);
  listView.render(game);
  typingField.moveTo(gridView.cellElement(state.cell));
}

/** @param {"check" | "reveal"} action */
function scopeMenu(action) {
  return menu(action, action, {
    [`${action}_letter`]: inGrid(() => game[action]([game.state.cell])),
    [`${action}_word`]: inGrid(() => game[action](answerCells(game.state))),
    [`${action}_grid`]: inGrid(() => game[action](whiteCells)),
  });
}

function fillToolbar() {
  const { toolbar } = shell;
  toolbar.append(
    tool(
      "undo",
      "undo",
      inGrid(() => game.undo()),
    ),
    pencilTool,
  );
  if (!isFillIn) {
    const openRebus = () => {
      showLists(false);
      rebusField.open();
    };
    toolbar.append(tool("rebus", "rebus", openRebus));
  } else if (puzzle.canReveal) {
    toolbar.append(
      tool(
        "hint",
        "hint",
        inGrid(() => game.hint()),
      ),
    );
  }
  if (puzzle.canReveal && answers.solutions.length > 0) {
    toolbar.append(scopeMenu("check"), scopeMenu("reveal"));
  }

  /** @type {Record<string, () => void>} */
  const others = {
    how_to_play: () => shell.showHelp(),
    redo: inGrid(() => game.redo()),
    start_again: inGrid(() => game.startAgain()),
    print: () => print(),
  };
  if (screenKeyboard.isUseful) {
    others.switch_keyboard = () => screenKeyboard.toggle();
  }
  toolbar.append(listTool, menu("more", "more", others));
}

/**
 * @param {"previous" | "next"} name
 * @param {1 | -1} step
 */
function stepButton(name, step) {
  const attributes = { class: "step", "aria-label": phrase(`${name}_entry`) };
  return button(
    attributes,
    [icon(name)],
    inGrid(() => game.apply(goToNextEntry(game.state, step))),
  );
}

function makeMain() {
  gridView.element.append(typingField.element);
  const bar = element("div", { class: "bar" }, [
    stepButton("previous", -1),
    listView.current,
    stepButton("next", 1),
    rebusField.element,
  ]);
  const parts = [gridView.element, bar, secretView.element, shell.status, listView.lists];
  const attributes = { class: "crossword", dir: puzzle.isRightToLeft ? "rtl" : "ltr" };
  return element("main", attributes, [...parts, screenKeyboard.element]);
}

fillToolbar();
showLists(false);
shell.start(makeMain(), (progress) => {
  game.restore(progress);
  render();
});
if (mayTakeFocus() && !isTouchDevice()) {
  typingField.focus();
}
