// The buttons and menus of the toolbar.

import { button, element, svgElement } from "./dom.js";
import { phrase } from "./page-data.js";

/** Each icon is one SVG path, on a square of 24 units. */
const ICONS = {
  backspace: "M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6",
  check: "M4 13l5 5L20 6",
  clock: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 7v5l3 3",
  hint: "M9 17h6M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8",
  keyboard: "M2 6h20v12H2zM6 10h1M11.5 10h1M17 10h1M7 14h10",
  list: "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
  more: "M4 12h2M11 12h2M18 12h2",
  next: "M9 5l7 7-7 7",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  previous: "M15 5l-7 7 7 7",
  rebus: "M4 4h16v16H4zM8 12h1M11.5 12h1M15 12h1",
  reveal: "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zM12 9a3 3 0 100 6 3 3 0 000-6z",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-4",
};

/** @typedef {keyof typeof ICONS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const attributes = { class: `icon icon-${name}`, viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svgElement("svg", attributes, [svgElement("path", { d: ICONS[name] })]);
}

/**
 * @param {IconName} iconName
 * @param {string} labelKey
 * @param {() => void} onPress
 */
export function tool(iconName, labelKey, onPress) {
  const label = element("span", {}, [phrase(labelKey)]);
  return button({ class: `tool tool-${iconName}` }, [icon(iconName), label], onPress);
}

/**
 * Makes a tool that opens a short list of choices.
 * @param {IconName} iconName
 * @param {string} labelKey
 * @param {Record<string, () => void>} choices What each choice does, by the key of its phrase.
 */
export function menu(iconName, labelKey, choices) {
  const list = element("div", { class: "choices" });
  const opener = tool(iconName, labelKey, () => {
    setOpen(opener.getAttribute("aria-expanded") === "false");
    opener.focus();
  });
  const setOpen = (/** @type {boolean} */ isOpen) => {
    list.hidden = !isOpen;
    opener.setAttribute("aria-expanded", String(isOpen));
  };
  setOpen(false);

  for (const [key, choose] of Object.entries(choices)) {
    const choice = button({}, [phrase(key)], () => {
      setOpen(false);
      choose();
    });
    list.append(choice);
  }

  const whole = element("div", { class: "menu" }, [opener, list]);
  const closeIfOutside = (/** @type {Event} */ event) => {
    if (!event.composedPath().includes(whole)) {
      setOpen(false);
    }
  };
  addEventListener("pointerdown", closeIfOutside);
  addEventListener("focusin", closeIfOutside);
  whole.addEventListener("keydown", (event) => {
    if (event.key === "Escape") {
      setOpen(false);
      opener.focus();
    }
  });
  return whole;
}
