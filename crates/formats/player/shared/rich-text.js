// Showing styled text, such as a clue with a word in italics.

/** @import { RichPart, RichText } from "../types.js" */
import { element } from "./dom.js";

/** @type {(keyof HTMLElementTagNameMap)[]} */
const STYLE_TAGS = ["i", "b", "u", "s", "sup", "sub", "small"];

/**
 * A link cannot stand inside a button, so `hasLinks` can turn links into plain text.
 * @param {RichText} text
 * @param {{hasLinks: boolean}} options
 * @returns {(Node | string)[]}
 */
export function richNodes(text, options) {
  return text.map((part) => richNode(part, options));
}

/**
 * @param {RichPart} part
 * @param {{hasLinks: boolean}} options
 * @returns {Node | string}
 */
function richNode(part, options) {
  if (typeof part === "string") {
    return part;
  }
  if ("image" in part) {
    return element("img", { src: part.image, alt: part.description });
  }

  const children = richNodes(part.children, options);
  if (part.link && options.hasLinks) {
    return element("a", { href: part.link, target: "_blank", rel: "noreferrer" }, children);
  }
  const made = element(STYLE_TAGS.find((tag) => tag === part.tag) ?? "span", {}, children);
  if (part.light && part.dark) {
    made.className = "coloured";
    made.style.setProperty("--on-light", part.light);
    made.style.setProperty("--on-dark", part.dark);
  }
  return made;
}

/**
 * @param {RichText} text
 * @returns {string}
 */
export function plainText(text) {
  const parts = text.map((part) => {
    if (typeof part === "string") {
      return part;
    }
    return "image" in part ? part.description : plainText(part.children);
  });
  return parts.join("");
}
