// Making elements. Text is only ever added as text nodes, so it cannot become markup.

/** @typedef {Record<string, string | undefined>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, attributes = {}, children = []) {
  const made = document.createElement(tag);
  setAttributes(made, attributes);
  for (const child of children) {
    made.append(child);
  }
  return made;
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Node[]} children
 * @returns {SVGElement}
 */
export function svgElement(tag, attributes = {}, children = []) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(made, attributes);
  made.append(...children);
  return made;
}

/**
 * An attribute whose value is `undefined` is removed.
 * @param {Element} target
 * @param {Attributes} attributes
 */
export function setAttributes(target, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) {
      target.removeAttribute(name);
    } else {
      target.setAttribute(name, value);
    }
  }
}

/**
 * Makes a button that a click does not move the focus to, so that typing can go on afterwards.
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 * @param {() => void} onPress
 */
export function button(attributes, children, onPress) {
  const made = element("button", { type: "button", ...attributes }, children);
  made.addEventListener("mousedown", (event) => event.preventDefault());
  made.addEventListener("click", onPress);
  return made;
}

/**
 * Scrolls `pane` just enough to show `target`. Unlike `scrollIntoView`, this never scrolls a page
 * that has ours in a frame.
 * @param {Element} pane
 * @param {Element} target
 */
export function scrollToShow(pane, target) {
  const outer = pane.getBoundingClientRect();
  const inner = target.getBoundingClientRect();
  const left = Math.min(inner.left - outer.left, Math.max(0, inner.right - outer.right));
  const top = Math.min(inner.top - outer.top, Math.max(0, inner.bottom - outer.bottom));
  pane.scrollBy(left, top);
}

/** Whether the player most likely has a touch screen and no keys. */
export function isTouchDevice() {
  return matchMedia("(pointer: coarse)").matches;
}

/**
 * In a frame, taking the focus would pull it from the page around us, unless that page asks for it.
 * @returns {boolean}
 */
export function mayTakeFocus() {
  return window.parent === window || window.name === "takes-focus";
}
