// Turning what a player types into the letters that the puzzle uses.

/** Crosswords in Hebrew usually write each final letter in its ordinary form. */
const ORDINARY_FORMS = new Map([
  ["ך", "כ"],
  ["ם", "מ"],
  ["ן", "נ"],
  ["ף", "פ"],
  ["ץ", "צ"],
]);

/**
 * Spells one typed character as a capital. It loses its accent only if the puzzle has the plain
 * letter and lacks the accented one. The result can be two letters, as SS is for ß.
 * @param {string} typed
 * @param {Set<string>} alphabet
 */
export function spellCharacter(typed, alphabet) {
  const capital = typed.toLocaleUpperCase(document.body.dataset.language);
  const withoutAccents = capital.normalize("NFD").replace(/[\u0300-\u036f]/g, "");
  // In Turkish, the capital of i has a dot.
  const dotted = typed === "i" ? "İ" : capital;
  const forms = [dotted, capital, typed, withoutAccents, ORDINARY_FORMS.get(typed) ?? capital];
  return forms.find((form) => alphabet.has(form)) ?? capital;
}

/**
 * The letters, digits and combining marks of a text, one at a time.
 * @param {string} text
 * @returns {string[]}
 */
export function typedCharacters(text) {
  return text.normalize("NFC").match(/[\p{L}\p{N}\p{M}]/gu) ?? [];
}
