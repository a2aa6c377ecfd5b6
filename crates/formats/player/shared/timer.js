// The timer. It runs only while the page is in sight and the puzzle is unfinished.

import { button, setAttributes } from "./dom.js";
import { phrase } from "./page-data.js";
import { icon } from "./tools.js";

export class Timer {
  seconds = 0;
  isHidden = false;
  isRunning = true;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.element = button({ class: "timer" }, [], () => {
      this.isHidden = !this.isHidden;
      this.#render();
      onChange();
    });
    setInterval(() => {
      if (this.isRunning && !document.hidden) {
        this.seconds += 1;
        this.#render();
        onChange();
      }
    }, 1000);
  }

  /** @param {Record<string, unknown>} progress */
  restore({ seconds, isTimerHidden }) {
    this.seconds = typeof seconds === "number" ? seconds : 0;
    this.isHidden = isTimerHidden === true;
    this.#render();
  }

  /** The timer's part of the stored progress. */
  progress() {
    return { seconds: this.seconds, isTimerHidden: this.isHidden };
  }

  /** The time so far, such as `4:07` or `1:04:07`. */
  text() {
    const twoDigits = (/** @type {number} */ count) => String(count % 60).padStart(2, "0");
    const minutes = Math.floor(this.seconds / 60);
    const hours = Math.floor(minutes / 60);
    const start = hours > 0 ? `${hours}:${twoDigits(minutes)}` : minutes;
    return `${start}:${twoDigits(this.seconds)}`;
  }

  #render() {
    const action = phrase(this.isHidden ? "show_timer" : "hide_timer");
    this.element.replaceChildren(this.isHidden ? icon("clock") : this.text());
    setAttributes(this.element, {
      title: action,
      "aria-label": this.isHidden ? action : `${this.text()}, ${action}`,
    });
  }
}
