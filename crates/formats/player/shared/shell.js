// What every page has around its puzzle: the heading, the toolbar, messages, help and saving.

import { button, element } from "./dom.js";
import { pageData, phrase } from "./page-data.js";
import { ProgressStore } from "./progress-store.js";
import { richNodes } from "./rich-text.js";
import { Timer } from "./timer.js";

export class Shell {
  toolbar = element("div", { class: "toolbar" });
  /** Each kind of puzzle puts this where its player is looking. */
  status = element("p", { class: "status", role: "status" });
  #storageWarning = element("p", { class: "storage-warning" }, [phrase("not_kept")]);
  #store = new ProgressStore(
    "progress",
    (isAvailable) => (this.#storageWarning.hidden = isAvailable),
  );
  /** The time is kept apart, or else its ticks in one tab would overwrite the letters of another. */
  #timeStore = new ProgressStore("time", () => {});
  #timer = new Timer(() => this.#timeStore.save(this.#timer.progress()));
  #isLoading = false;
  #help;
  #progress;

  /**
   * @param {object} puzzle
   * @param {string[]} puzzle.help The paragraphs that say how to play.
   * @param {() => Record<string, unknown>} puzzle.progress Gives what should be stored.
   */
  constructor({ help, progress }) {
    this.#progress = progress;
    this.#help = element("dialog", { "aria-labelledby": "help-heading" }, [
      element("h2", { id: "help-heading" }, [phrase("how_to_play")]),
      ...help.map((paragraph) => element("p", {}, [paragraph])),
      button({ class: "action" }, [phrase("close")], () => this.#help.close()),
    ]);
  }

  /**
   * Shows the page, and calls `restore` with the stored progress now and whenever that changes.
   * @param {HTMLElement} main
   * @param {(progress: Record<string, unknown>) => void} restore
   */
  start(main, restore) {
    const footer = element("footer", { dir: "auto" }, [pageData.copyright]);
    footer.hidden = pageData.copyright === "";
    document.body.append(this.#header(), main, footer, this.#help);

    const load = () => {
      this.#isLoading = true;
      this.#timer.restore(this.#timeStore.load());
      restore(this.#store.load());
      this.#isLoading = false;
    };
    load();
    this.#store.whenChangedElsewhere(load);
    keepAboveDeviceKeyboard();
  }

  save() {
    // To write back what has just been read could undo another tab's next change.
    if (!this.#isLoading) {
      this.#store.save(this.#progress());
      this.#timeStore.save(this.#timer.progress());
    }
  }

  showHelp() {
    this.#help.showModal();
  }

  /** @param {string} message */
  say(message) {
    // A screen reader would read the same message again.
    if (this.status.textContent !== message) {
      this.status.textContent = message;
    }
  }

  /**
   * Stops the timer and shows the ending, or takes that back.
   * @param {boolean} isSolved
   * @param {string} remark Follows the word "Solved".
   */
  setSolved(isSolved, remark) {
    this.#timer.isRunning = !isSolved;
    document.body.classList.toggle("is-solved", isSolved);
    if (isSolved) {
      const time = this.#timer.text();
      const ending = this.#timer.isHidden ? phrase("solved") : phrase("solved_in", { time });
      this.say(`${ending} ${remark}`.trim());
    }
  }

  #header() {
    const title = element("h1", { dir: "auto" }, richNodes(pageData.title, { hasLinks: true }));
    const author = element("p", { class: "author", dir: "auto" }, [pageData.author]);
    const paragraphs = pageData.notes.map((note) =>
      element("p", { dir: "auto" }, richNodes(note, { hasLinks: true })),
    );
    // Long notes scroll, so a keyboard must be able to reach them.
    const notes = element("div", { class: "notes", tabindex: "0" }, paragraphs);
    notes.hidden = paragraphs.length === 0;

    const masthead = element("div", { class: "masthead" }, [title, author, this.#timer.element]);
    return element("header", {}, [masthead, notes, this.#storageWarning, this.toolbar]);
  }
}

/** Safari lays its keyboard over the page without making the page shorter, so we do that. */
function keepAboveDeviceKeyboard() {
  const viewport = window.visualViewport;
  viewport?.addEventListener("resize", () => {
    const height = Math.round(viewport.height * viewport.scale);
    document.body.style.setProperty("--visible-height", `${height}px`);
  });
}
