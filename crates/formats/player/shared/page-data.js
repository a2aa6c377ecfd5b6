// The puzzle that the page holds, and the page's words in its language.

/** @import { PageData } from "../types.js" */

/** @type {PageData} */
export const pageData = JSON.parse(document.getElementById("puzzle-data")?.textContent ?? "");

/**
 * The answers are in Base64 only so that nobody sees them by accident.
 * @returns {unknown}
 */
export function readAnswers() {
  const bytes = Uint8Array.from(atob(pageData.answers), (byte) => byte.charCodeAt(0));
  return JSON.parse(new TextDecoder().decode(bytes));
}

/**
 * Returns a phrase from `data/phrases.json`, with each `{name}` filled in.
 * @param {string} key
 * @param {Record<string, string | number>} values
 */
export function phrase(key, values = {}) {
  return pageData.phrases[key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * Returns the singular or the plural form of a phrase.
 * @param {string} key
 * @param {number} count
 */
export function countedPhrase(key, count) {
  return phrase(count === 1 ? `${key}_one` : `${key}_many`, { count });
}
